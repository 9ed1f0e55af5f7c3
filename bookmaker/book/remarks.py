"""Tells the user what was decided for them: warnings, and notes for the summary."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from bookmaker.book.banks import looks_rude, without_vowels
from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.tasks import drawable
from bookmaker.problems import Report, Setting, counted, quoted
from bookmaker.puzzles.letters import nests
from bookmaker.puzzles.model import DEFAULT_SIZE, Puzzle

_ROUTINE_NOTES = 6
_PAIRS_NAMED = 10


def warn_of_words(request: PuzzleRequest, puzzles: Sequence[Puzzle], report: Report) -> None:
    shares = [[placed.word for placed in puzzle.placements] for puzzle in puzzles]
    pairs = {
        (inner.text, share[other].text)
        for share in shares
        for inner, others in zip(share, nests([word.letters for word in share]), strict=True)
        for other in others
        if (len(inner.letters), inner.text) < (len(share[other].letters), share[other].text)
    }
    for inner, outer in sorted(pairs)[:_PAIRS_NAMED]:
        report.warn(
            f"{quoted(inner.upper())} can also be read inside {quoted(outer.upper())}.",
            "Each has a place of its own, and the key rings that one.",
            request.where,
        )
    rules = request.pool.rules
    if rules.settings.bank == "no-vowels":
        listed = dict.fromkeys(word for share in shares for word in share if not word.bonus)
        for word in (word for word in listed if looks_rude(word, rules)):
            blanked = without_vowels(word.letters, rules.language)
            what = (
                f"{quoted(word.text)} is printed as {blanked}, which could be read as a rude word."
            )
            report.warn(what, "If that matters, leave it out or use another bank.", request.where)
    repeats = sum(map(len, shares)) - len({word.letters for share in shares for word in share})
    if repeats and request.pool.drawn and not request.copies:
        report.warn(
            f"{quoted(request.title)} ran out of words, so its {request.count} puzzles hold "
            f"{counted(repeats, 'repeat')}.",
            (f"Add to its {len(request.pool.words)} words, or lower ", Setting("count"), "."),
            request.where,
        )


def summary_notes(made: Sequence[tuple[PuzzleRequest, Sequence[Puzzle]]]) -> Iterator[str]:
    """Yield a line for each entry whose words or grid were chosen for it."""
    routine = 0
    for request, puzzles in made:
        surprises = [*_passed_over(request), *_grown(request, puzzles)]
        if request.pool.drawn and not surprises:
            routine += 1
        if surprises or (request.pool.drawn and routine <= _ROUTINE_NOTES):
            drawn = [_drawn(request, puzzles)] if request.pool.drawn else []
            yield f"{request.title}: {'; '.join(drawn + surprises)}."
    if routine > _ROUTINE_NOTES:
        yield f"Words were drawn likewise from {counted(routine - _ROUTINE_NOTES, 'more list')}."


def _drawn(request: PuzzleRequest, puzzles: Sequence[Puzzle]) -> str:
    counts = [len(puzzle.placements) for puzzle in puzzles]
    each = str(counts[0]) if min(counts) == max(counts) else f"{min(counts)} to {max(counts)}"
    drawn = f"{each} of {len(request.pool.source.words)} words"
    return drawn if len(puzzles) == 1 else f"{drawn} in each of {len(puzzles)} puzzles"


def _passed_over(request: PuzzleRequest) -> Iterator[str]:
    reasons = list(request.pool.passed_over)
    if crowded := len(request.pool.words) - len(drawable(request)):
        reasons.append(f"{crowded} of the longest to leave room in {request.pool.rules.size}")
    if reasons:
        yield f"passed over {' and '.join(reasons)}"


def _grown(request: PuzzleRequest, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    sizes = sorted({puzzle.size for puzzle in puzzles}, key=lambda size: (size.cols, size.rows))
    if request.pool.rules.size is None and sizes != [DEFAULT_SIZE]:
        if request.pool.rules.exact:
            yield f"the grid is {' or '.join(map(str, sizes))} to fit the message"
        else:
            largest = sizes[-1] if len(sizes) == 1 else f"as much as {sizes[-1]}"
            yield f"the grid grew to {largest} to fit the words"
