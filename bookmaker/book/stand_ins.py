"""Puzzles whose grids are not made yet, for seeing whether their pages will have room."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from math import isqrt

from bookmaker.book.making import MakingOptions, book_puzzle, make_book
from bookmaker.book.model import Book, BookPuzzle
from bookmaker.book.requests import BookPlan, PuzzleRequest
from bookmaker.book.reuse import Kept
from bookmaker.book.shares import shares_for
from bookmaker.problems import Report
from bookmaker.puzzles.model import DEFAULT_SIZE, Direction, GridSize, Placement, Puzzle, Word

# Of the letters that a grid comfortably holds: rather more than it is likely to choose.
_FULL, _ROUND_A_MESSAGE = 1.45, 0.9
_SMALLEST_SIDE = 5


def stand_in(request: PuzzleRequest, *, full: bool = True) -> BookPuzzle:
    """Return a stand-in for a request's first puzzle.

    A grid that chooses its own words gets rather more than it will, or if not `full`, very few.
    """
    pool, rules = request.pool, request.rules
    if not request.chooses:
        first = replace(request, only=frozenset(request.printed[:1]))
        return _of_words(request, next(iter(shares_for(first, Kept()).values())))
    fewest = rules.settings.bonus + 1
    if not full:
        return _of_words(request, sorted(pool.words, key=lambda word: len(word.text))[:fewest])
    letters = rules.room * (_ROUND_A_MESSAGE if rules.exact else _FULL)
    words = fewest + int(letters / pool.mean_length)
    return _of_words(request, pool.words[:: max(len(pool.words) // words, 1)][:words])


def _of_words(request: PuzzleRequest, words: Sequence[Word]) -> BookPuzzle:
    rules = request.rules
    size, shape = rules.size or DEFAULT_SIZE, rules.shape
    if rules.exact and not rules.size and not request.chooses:  # the words will decide it
        cells = _ROUND_A_MESSAGE * sum(len(word.letters) for word in words)
        side = max(isqrt(int(cells) + len(rules.message_letters)), _SMALLEST_SIDE)
        size = GridSize(side, side)
    inside, letter = shape and shape.cells(size), words[0].letters[0]
    grid = tuple(
        tuple(letter if not inside or (row, col) in inside else None for col in range(size.cols))
        for row in range(size.rows)
    )
    placements = tuple(Placement.along(word, 0, 0, Direction.DOWN_RIGHT) for word in words)
    return book_puzzle(request, request.printed[0], Puzzle(grid, placements), 1)


def dummy_book(plan: BookPlan, options: MakingOptions) -> Book:
    """Return a book of the real one's length, making only the first grid of each slow series."""
    shortened = plan.with_requests(
        replace(each, only=frozenset([0] * bool(each.printed))) if each.chooses else each
        for each in plan.requests
    )
    book = make_book(replace(shortened, repeats=True), Report(), options)
    made, numbers = iter(book.puzzles), count(1)

    def puzzles(requests: Sequence[PuzzleRequest]) -> Iterator[BookPuzzle]:
        for request in (each for each in requests if each.printed):
            wanted = len(request.printed)
            own = [next(made)] * wanted if request.chooses else islice(made, wanted)
            yield from (replace(each, number=next(numbers)) for each in own)

    sections = (
        replace(section, puzzles=tuple(puzzles(requests)))
        for section, (_, requests) in zip(book.sections, plan.sections, strict=True)
    )
    return replace(book, sections=tuple(sections))
