"""Tells the user what was decided for them: warnings, and notes for the summary."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from bookmaker.book.banks import looks_rude, without_vowels
from bookmaker.book.model import BookPuzzle
from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.shares import drawable
from bookmaker.problems import Problem, Report, Setting, counted, quoted
from bookmaker.puzzles.letters import nested, nests
from bookmaker.puzzles.model import DEFAULT_SIZE, Recipe, Word

Made = tuple[PuzzleRequest, Sequence[BookPuzzle]]

_ROUTINE_NOTES = 6
_MOST_NAMED = 10
_WORDS_FOR_EVERY_WAY = 8  # fewer words than this may miss the diagonals by chance


def warn_of_puzzles(request: PuzzleRequest, puzzles: Sequence[BookPuzzle], report: Report) -> None:
    recipe = request.rules.bare_recipe
    told = puzzles[:1] if request.copies else puzzles  # a class set has the same words throughout
    for warnings in (_nested, _rude_blanks):
        found = (each for puzzle in told for each in warnings(request, puzzle, recipe))
        report.warnings += islice(found, _MOST_NAMED)
    report.warnings += islice(filter(None, map(_no_diagonal, puzzles)), _MOST_NAMED)
    words = [word.letters for puzzle in told for word in _words(puzzle)]
    if request.pool.drawn and (repeats := len(words) - len(set(words))):
        report.warn(
            f"{quoted(request.title)} ran out of words, so its {len(puzzles)} puzzles hold "
            f"{counted(repeats, 'repeat')}.",
            (f"Add to its {len(request.pool.words)} words, or lower ", Setting("count"), "."),
            request.where,
            "ran-out-of-words",
        )


def _words(puzzle: BookPuzzle) -> list[Word]:
    return [placed.word for placed in puzzle.puzzle.placements]


def _nested(request: PuzzleRequest, puzzle: BookPuzzle, recipe: Recipe) -> Iterator[Problem]:
    words = sorted(_words(puzzle), key=lambda word: (len(word.letters), word.text))
    seen = [puzzle.rules.kind.as_seen(word.letters, recipe) for word in words]
    for at, (inner, others) in enumerate(zip(words, nests(seen), strict=True)):
        for outer in (words[other] for other in sorted(others) if other > at):
            first, second = quoted(inner.text.upper()), quoted(outer.text.upper())
            what = f"{first} can also be read inside {second}"
            if not nested(inner.letters, outer.letters):
                what = f"{first} looks the same in the grid as {second}, or a part of it"
            yield Problem(
                f"in {quoted(puzzle.title)}, {what}.",
                "Each has a place of its own, and the key rings that one.",
                request.pool.place_of(inner) or request.where,
                "nested-words",
            )


def _rude_blanks(request: PuzzleRequest, puzzle: BookPuzzle, recipe: Recipe) -> Iterator[Problem]:
    rules = puzzle.rules
    listed = [item.word for item in puzzle.bank] if rules.settings.bank == "no-vowels" else []
    for word in (word for word in listed if looks_rude(word, rules)):
        yield Problem(
            f"in {quoted(puzzle.title)}, {quoted(word.text)} is printed as "
            f"{without_vowels(word.letters, rules.language)}, which could be read as a rude word.",
            "If that matters, leave it out or use another bank.",
            request.pool.place_of(word) or request.where,
            "looks-rude",
        )


def _no_diagonal(puzzle: BookPuzzle) -> Problem | None:
    rules, placements = puzzle.rules, puzzle.puzzle.placements
    if any(placed.heading.is_diagonal for placed in placements):
        return None
    recipe = replace(rules.bare_recipe, words=tuple(_words(puzzle)))
    letters = sum(len(placed.cells) for placed in placements)
    crowded = len(placements) >= _WORDS_FOR_EVERY_WAY or rules.exact or letters > rules.cells / 2
    if not crowded or rules.kind.directions_used(puzzle.puzzle, recipe) == recipe.directions:
        return None
    return Problem(
        f"{quoted(puzzle.title)} is so crowded that no word runs diagonally.",
        ("Its page promises none. To have some, use a larger ", Setting("grid"), "."),
        puzzle.where,
        "no-diagonal",
    )


def repeats_note(puzzles: Sequence[BookPuzzle]) -> str:
    uses = Counter(word.letters for puzzle in puzzles for word in _words(puzzle))
    repeated = sum(times > 1 for times in uses.values())
    return f"Repeated words: {repeated:,} of {len(uses):,}."


def summary_notes(made: Sequence[Made]) -> Iterator[str]:
    """Yield a line for each entry whose words or grid were chosen for it."""
    routine = []
    for request, puzzles in (each for each in made if each[1]):
        surprises = [*_passed_over(request), *_grid(request, puzzles)]
        drawn = [_drawn(request, puzzles)] if request.pool.drawn else []
        # In a book of many lists, each is apt to be filtered and fitted like the one before.
        usual = request.pool.drawn and (request.pool.word_list.group or not surprises)
        routine += [request] if usual else []
        if (surprises or drawn) and (not usual or len(routine) <= _ROUTINE_NOTES):
            yield f"{request.title}: {'; '.join(drawn + surprises)}."
    if rest := routine[_ROUTINE_NOTES:]:
        fitted = sum(bool(request.fit) for request in rest)
        aside = f", {fitted} of them cut down to suit the page" if fitted else ""
        yield f"Words were drawn likewise from {counted(len(rest), 'more list')}{aside}."


def _drawn(request: PuzzleRequest, puzzles: Sequence[BookPuzzle]) -> str:
    counts = [len(each.puzzle.placements) for each in puzzles]
    each = str(counts[0]) if min(counts) == max(counts) else f"{min(counts)} to {max(counts)}"
    drawn = f"{each} of {len(request.pool.terms)} words"
    return drawn if len(puzzles) == 1 else f"{drawn} in each of {len(puzzles)} puzzles"


def _passed_over(request: PuzzleRequest) -> Iterator[str]:
    pool = request.pool
    reasons = pool.passed_over
    if crowded := len(pool.words) - len(drawable(request, pool.words, sum(request.word_counts))):
        reasons.append(f"{crowded} of the longest to leave room in {pool.rules.size}")
    if reasons:
        yield f"passed over {' and '.join(reasons)}"


def _grid(request: PuzzleRequest, puzzles: Sequence[BookPuzzle]) -> Iterator[str]:
    rules, fit = request.rules, request.fit
    sizes = sorted({each.puzzle.size for each in puzzles}, key=lambda size: (size.cols, size.rows))
    if fit:
        chosen = [fit.grid and f"a grid of {fit.grid}", fit.words and counted(fit.words, "word")]
        suited = "the page" if request.pool.drawn else "the words and the page"
        yield f"chose {' and '.join(each for each in chosen if each)} to suit {suited}"
    if rules.size is None and sizes != [DEFAULT_SIZE]:
        if rules.exact:
            yield f"the grid is {' or '.join(map(str, sizes))} to fit the message"
        else:
            largest = sizes[-1] if len(sizes) == 1 else f"as much as {sizes[-1]}"
            yield f"the grid grew to {largest} to fit the words"
    if rules.exact and not rules.shape and any(None in row for row in puzzles[0].puzzle.grid):
        yield "a few cells are blocked out, so that the message takes all the rest"
