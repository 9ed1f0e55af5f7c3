"""The cover's emblem: a real piece of one of the book's puzzles, with some words ringed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bookmaker.book.model import BookPuzzle
from bookmaker.config.colour import BLACK, WHITE, Rgb, mix
from bookmaker.pages.grid.plan import far_corner, letters
from bookmaker.pages.grid.rings import RingPen
from bookmaker.puzzles.model import DIFFICULTIES, Grid, Placement, Puzzle
from bookmaker.typeset.figures import box
from bookmaker.typeset.fonts import Font
from bookmaker.typeset.marks import Group, Ink, Mark

_SIDE = 8  # cells: large enough to read in a shop's thumbnail
_PUZZLES_TRIED, _PIECES_TRIED = 12, 20
_MOST_RINGS, _ENOUGH_RINGS = 5, 3
_PAD = 0.45  # cells


@dataclass(frozen=True)
class Piece:
    puzzle: BookPuzzle
    grid: Grid  # in capitals
    ringed: tuple[Placement, ...]

    @property
    def appeal(self) -> tuple[bool, int, int, int]:
        """No holes first, then many words that read forwards, in many directions, and long."""
        return (
            all(map(all, self.grid)),
            sum(2 if placed.direction in DIFFICULTIES["medium"] else 1 for placed in self.ringed),
            len({placed.direction for placed in self.ringed}),
            sum(len(placed.word.letters) for placed in self.ringed),
        )

    def is_clean(self) -> bool:
        """Cutting the end off an innocent word can leave a rude one."""
        recipe = replace(self.puzzle.rules.recipe([]), message=())
        return not self.puzzle.rules.kind.verify(Puzzle(self.grid, self.ringed), recipe)


def best_piece(puzzles: Sequence[BookPuzzle]) -> Piece:
    """Return the smallest piece that holds a few whole words, or else a whole grid."""
    puzzles = puzzles[:_PUZZLES_TRIED]
    side, largest = (
        _SIDE,
        max(max(each.puzzle.size.cols, each.puzzle.size.rows) for each in puzzles),
    )
    while True:
        pieces = [piece for each in puzzles for piece in _pieces(each, side)]
        pieces.sort(key=lambda piece: piece.appeal, reverse=True)
        if side >= largest:
            return pieces[0]
        for piece in pieces[:_PIECES_TRIED]:
            if len(piece.ringed) >= min(_ENOUGH_RINGS, len(piece.puzzle.bank)) and piece.is_clean():
                return piece
        side += 1 + side // 15


def _pieces(puzzle: BookPuzzle, side: int) -> Iterator[Piece]:
    grid, size = puzzle.puzzle.grid, puzzle.puzzle.size
    rows, cols = min(side, size.rows), min(side, size.cols)
    listed = [placed for placed in puzzle.puzzle.placements if not placed.word.bonus]
    stride = 1 + max(size.rows, size.cols) // 25
    for top in range(0, size.rows - rows + 1, stride):
        for left in range(0, size.cols - cols + 1, stride):
            inside = [
                replace(placed, cells=tuple((row - top, col - left) for row, col in placed.cells))
                for placed in listed
                if all(
                    0 <= row - top < rows and 0 <= col - left < cols for row, col in placed.cells
                )
            ]
            window = tuple(row[left : left + cols] for row in grid[top : top + rows])
            yield Piece(puzzle, window, tuple(inside[:_MOST_RINGS]))


def card(
    piece: Piece, side: float, font: Font, background: Rgb, accent: Rgb, ink: Callable[[Rgb], Ink]
) -> list[Mark]:
    """Return the piece on a tilted card, centred on the origin and within a square of `side`."""
    rows, cols = len(piece.grid), len(piece.grid[0])
    pitch = side / 1.13 / (max(rows, cols) + 2 * _PAD)  # the tilt takes the rest
    width, height = (cols + 2 * _PAD) * pitch, (rows + 2 * _PAD) * pitch

    def sheet(colour: Rgb) -> Mark:
        return box(-width / 2, -height / 2, width, height, radius=side / 28, fill=ink(colour))

    case, black = piece.puzzle.rules.case, ink(BLACK)
    outline = RingPen("ellipse", pitch, max(pitch / 24, 0.75), black)
    wash = replace(outline, weight=0, fill=ink(mix(accent, WHITE, 0.25)))
    grid = piece.puzzle.grid_in_case(piece.grid)
    corners = (far_corner(cell, font, case) for row in grid for cell in row if cell)
    size = min(0.56 * pitch, outline.largest_letter(corners))
    rings = list(map(piece.puzzle.rules.kind.mark, piece.ringed))
    puzzle = [
        *map(wash.ring, rings),
        *map(outline.ring, rings),
        letters(grid, pitch, font, size, case, black),
    ]
    shadow = Group(side / 90, side / 70, [sheet(mix(background, BLACK, 0.4))])
    face = Group(-cols * pitch / 2, -rows * pitch / 2, puzzle)
    return [Group(0, 0, [sheet(accent)], 5), Group(0, 0, [shadow, sheet(WHITE), face], -4)]
