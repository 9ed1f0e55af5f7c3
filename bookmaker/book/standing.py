"""Judges a saved puzzle against today's entry: does it still stand, and is it sound?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.rules import Rules, Source
from bookmaker.book.saved import AFRESH, SavedPuzzle
from bookmaker.problems import InputError, Report, Setting, quoted
from bookmaker.puzzles.model import (
    DEFAULT_SIZE,
    DIFFICULTIES,
    Letters,
    Puzzle,
    Word,
    lost_directions,
)

# The first release counted these printing options in a puzzle's source.
_PRINTINGS = [
    {"bank": bank, "case": case, "tick_boxes": ticks}
    for bank, case, ticks in product(
        (None, "clues", "scrambled", "no-vowels", "hidden"), (None, "lower"), (None, True)
    )
]


def first_release_digests(source: Source, **changes: object) -> Iterator[str]:
    return (source.digest_with(printing | changes) for printing in _PRINTINGS)


def in_capitals(saved: SavedPuzzle, rules: Rules) -> Puzzle:
    puzzle, upper = saved.puzzle, rules.language.upper
    capitals = {cell: cell and upper(cell) for cell in set().union(*puzzle.grid)}
    placements = (
        replace(placed, word=replace(placed.word, letters=letters_of(placed.word, rules)))
        for placed in puzzle.placements
    )
    return Puzzle(tuple(tuple(capitals[c] for c in row) for row in puzzle.grid), (*placements,))


def letters_of(word: Word, rules: Rules) -> Letters:
    return tuple(map(rules.language.upper, word.letters))


def holds_its_words(saved: SavedPuzzle, request: PuzzleRequest) -> bool:
    """Say whether the entry could give just these words."""
    pool, words = request.pool, [placed.word for placed in saved.puzzle.placements]
    spelled = sorted((letters_of(word, request.rules), word.bonus) for word in words)
    if not pool.drawn:
        return tuple(spelled) == pool.source.words
    distinct = {letters for letters, _ in spelled}
    return 0 < len(distinct) == len(words) and distinct <= pool.by_letters.keys()


def has_its_settings(saved: SavedPuzzle, request: PuzzleRequest) -> bool:
    """Say whether a puzzle from a list that has since changed was made under today's settings."""
    source, rules, puzzle = request.pool.source, request.rules, saved.puzzle
    if saved.settings:
        return saved.settings == source.settings_digest
    # The first release did not save them, so the puzzle itself has to show them.
    grids = {source.settings.get("grid"), str(puzzle.size), None}
    levels = (None if level == "hard" else level for level in DIFFICULTIES)
    if any(
        saved.source in first_release_digests(source, difficulty=level, grid=grid)
        for level, grid in product(levels, grids)
    ):
        return False  # the words are as they were, so it is a setting that has changed
    directions = [placed.direction for placed in puzzle.placements if placed.direction]
    small = min(puzzle.size.cols, puzzle.size.rows) < DEFAULT_SIZE.cols
    return (
        rules.settings.kind == "straight"
        and len(directions) == len(puzzle.placements)
        and set(directions) <= set(rules.directions)
        and not (len(directions) > len(rules.directions) and _too_easy(puzzle, rules))
        and not (small and not rules.size and not rules.exact)
        and _has_its_counts(saved, request)
        and not _outline_fault(puzzle, rules)
        and saved.message == rules.settings.message
    )


def _too_easy(puzzle: Puzzle, rules: Rules) -> bool:
    return lost_directions([placed.heading for placed in puzzle.placements], rules.directions)


def _has_its_counts(saved: SavedPuzzle, request: PuzzleRequest) -> bool:
    words = [placed.word for placed in saved.puzzle.placements]
    if sum(word.bonus for word in words) != request.rules.settings.bonus:
        return False
    if saved.word_count is not None:
        return len(words) == saved.word_count
    if request.chooses or not request.pool.drawn:
        return True
    # Sharing out a list that is a word or two longer or shorter can give any size up to the most.
    most = min(request.most_words, len(request.pool.words))
    return len(words) == most if request.wanted else len(words) <= most


def sound_puzzle(saved: SavedPuzzle, request: PuzzleRequest, report: Report) -> Puzzle | None:
    """Return a saved puzzle in today's spellings and clues, or refuse one that was tampered with.

    None means that it was sound when it was saved, but shows a word that is now to be avoided.
    """
    rules, words = replace(request.rules, fitted_size=saved.fit.grid), request.pool.by_letters
    if not holds_its_words(saved, request) or not _has_its_counts(saved, request):
        raise _spoilt(saved, f"does not hold its entry's words: {_word_fault(saved, request)}")
    puzzle = in_capitals(saved, rules)
    placements = tuple(
        replace(placed, word=replace(words[placed.word.letters], bonus=placed.word.bonus))
        for placed in puzzle.placements
    )
    recipe = rules.recipe([placed.word for placed in placements])
    puzzle = Puzzle(puzzle.grid, placements, rules.kind.blanks(puzzle.grid, recipe))
    if fault := _cell_fault(puzzle, rules) or _outline_fault(puzzle, rules):
        raise _spoilt(saved, f"fails its check: {fault}")
    if not (found := rules.kind.verify(puzzle, recipe)):
        return puzzle
    if grave := rules.kind.verify(puzzle, replace(recipe, forbidden=rules.offensive)):
        raise _spoilt(saved, f"fails its check: {grave[0]}")
    avoiding = replace(recipe, forbidden=rules.avoided)
    if rules.settings.audience or rules.kind.verify(puzzle, avoiding):
        return None
    # Only the theme says that this is for children, and it did not when the book was saved.
    report.warn(
        f"{saved} is kept, though {found[0]}.",
        ("To make such puzzles again, set ", Setting("audience", "children"), "."),
        saved.where,
        "kept-unkind",
    )
    return puzzle


def _spoilt(saved: SavedPuzzle, fault: str) -> InputError:
    return InputError(f"{saved} {fault}.", AFRESH, saved.where, "damaged-puzzle")


def _word_fault(saved: SavedPuzzle, request: PuzzleRequest) -> str:
    pool = request.pool
    held = {
        letters_of(placed.word, request.rules): placed.word for placed in saved.puzzle.placements
    }
    if stray := next((word for each, word in held.items() if each not in pool.by_letters), None):
        return f"{quoted(stray.text)} is not one of them"
    if not pool.drawn and (lost := next((w for w in pool.words if w.letters not in held), None)):
        return f"{quoted(lost.text)} is missing"
    wanted = saved.word_count or min(request.most_words, len(pool.words))
    if len(held) != wanted:
        return f"it has {len(held)} where it should have {wanted}"
    return "a word is there twice, or its bonus words have been changed"


def _cell_fault(puzzle: Puzzle, rules: Rules) -> str | None:
    spelled = (placed.word.letters for placed in puzzle.placements)
    known = set(rules.language.frequencies).union(rules.message_letters, *spelled)
    for row, line in enumerate(puzzle.grid, 1):
        for col, cell in enumerate(line, 1):
            if cell and len(cell) > 1 and cell not in known:
                return f"row {row}, column {col} holds {quoted(cell)}, which is not one letter"
    return None


def _outline_fault(puzzle: Puzzle, rules: Rules) -> str | None:
    size = puzzle.size
    if rules.size and size != rules.size:
        return f"its grid is {size}, not {rules.size}"
    inside = rules.shape.cells(size) if rules.shape else None
    for row, line in enumerate(puzzle.grid):
        for col, cell in enumerate(line):
            place, belongs = f"row {row + 1}, column {col + 1}", not inside or (row, col) in inside
            if cell and not belongs:
                return f"{place} is outside its shape"
            if belongs and not cell and not rules.exact:  # a message may have cells blocked out
                return f"{place} is empty"
    return None
