"""Puzzles with no grid made yet, for seeing whether their pages will have room."""

from __future__ import annotations

from collections.abc import Sequence

from bookmaker.book.making import book_puzzle
from bookmaker.book.model import BookPuzzle
from bookmaker.book.requests import PuzzleRequest
from bookmaker.puzzles.model import DEFAULT_SIZE, Direction, Placement, Puzzle, Word


def stand_in(request: PuzzleRequest, words: Sequence[Word]) -> BookPuzzle:
    """Return what a puzzle of these words would put on its page, with one letter in every cell."""
    size, shape = request.rules.size or DEFAULT_SIZE, request.rules.shape
    inside, letter = shape and shape.cells(size), words[0].letters[0]
    grid = tuple(
        tuple(letter if not inside or (row, col) in inside else None for col in range(size.cols))
        for row in range(size.rows)
    )
    placements = tuple(Placement.along(word, 0, 0, Direction.DOWN_RIGHT) for word in words)
    return book_puzzle(request, request.printed[0], Puzzle(grid, placements), 1)
