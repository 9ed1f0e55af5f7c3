"""A puzzle's grid at any size: to solve, or with its answers marked."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bookmaker.book.model import BookPuzzle
from bookmaker.config.printing import Answers
from bookmaker.pages.grid.rings import RingPen
from bookmaker.pages.style import PageStyle
from bookmaker.puzzles.model import Cell, Grid
from bookmaker.typeset.blocks import Block
from bookmaker.typeset.figures import box, line
from bookmaker.typeset.fonts import Font
from bookmaker.typeset.marks import Figure, Group, Ink, LetterGrid, Mark, Stamp

_FRAME_PAD, _OUTLINE_PAD = 0.22, 0.6  # cells between the outer letters' cells and the edge
_WIDEST_LETTER = 0.9  # of a cell
_TILE = 0.9
_HEAVIEST_RING = 1.5


def letters(grid: Grid, pitch: float, font: Font, size: float, case: str, ink: Ink = 1.0) -> Mark:
    return LetterGrid(grid, pitch, pitch / 2 + size * _middle(font, case), font, size, ink)


def _middle(font: Font, case: str) -> float:
    """Return the height that the eye takes for the letters' centre, in ems."""
    return font.height_of("x" if case == "lower" else "H") / 2


@lru_cache(maxsize=4096)
def far_corner(cell: str, font: Font, case: str) -> tuple[float, float]:
    """Return how far a cell's ink reaches from its centre, across and up or down, in ems."""
    left, bottom, right, top = font.extent(cell)
    x, y = font.width(cell) / 2, _middle(font, case)
    return max(x - left, right - x), max(y - bottom, top - y)


@dataclass(frozen=True)
class GridPlan:
    """The measures of one puzzle's grid, in cells, before its size is chosen."""

    puzzle: BookPuzzle
    style: PageStyle
    answers: Answers | None = None  # None: the grid to solve

    @cached_property
    def grid(self) -> Grid:
        return self.puzzle.printed_grid

    @cached_property
    def cells(self) -> frozenset[Cell]:
        rows = enumerate(self.grid)
        return frozenset((r, c) for r, row in rows for c, cell in enumerate(row) if cell)

    @cached_property
    def shaped(self) -> bool:
        return self.puzzle.rules.shape is not None

    @cached_property
    def bounds(self) -> tuple[float, float, float, float]:
        """Left, top, columns and rows, with the frame and without a shape's empty edges."""
        if self.shaped:
            rows, cols = zip(*self.cells, strict=True)
            left, top, pad = min(cols), min(rows), _OUTLINE_PAD
            wide, high = max(cols) + 1 - left, max(rows) + 1 - top
        else:
            drawn = self.style.theme.grid
            pad = _FRAME_PAD if self.answers or (drawn.frame and drawn.cells != "lines") else 0
            left, top, wide, high = 0, 0, len(self.grid[0]), len(self.grid)
        return left - pad, top - pad, wide + 2 * pad, high + 2 * pad

    def pitch_within(self, width: float, height: float) -> float:
        return min(width / self.bounds[2], height / self.bounds[3])

    def letter_size(self, pitch: float) -> float:
        """Return the type size for cells of `pitch`, which may be under the theme's minimum."""
        style = self.style
        if pitch <= 1:
            return 0.0
        if self.answers is None:
            return min(style.grid.size, pitch * min(style.theme.grid.letter, self._widest_share))
        size = min(style.key_grid.size, pitch * min(style.theme.keys.letter, self._widest_share))
        if self.answers.style == "bold":
            return size
        return min(size, self._pen(pitch).largest_letter(self._answer_corners))

    def block(self, pitch: float, width: float) -> Block:
        """Return the grid, centred in `width`."""
        left, top, cols, rows = self.bounds
        if self.answers is None:
            type = self.style.grid
            shown = letters(
                self.grid, pitch, type.font, self.letter_size(pitch), self._case, type.ink
            )
            marks = [*self._cell_marks(pitch), *self._edge(pitch), shown]
        else:
            marks = [*self._edge(pitch), *self._answer_marks(self.answers, pitch)]
        x = (width - cols * pitch) / 2 - left * pitch
        return Block(rows * pitch, (Group(x, -top * pitch, marks),))

    @property
    def _case(self) -> str:
        return self.puzzle.rules.case

    @cached_property
    def _widest_share(self) -> float:
        font = (self.style.key_grid if self.answers else self.style.grid).font
        return _WIDEST_LETTER / max(font.width(cell) for cell in set().union(*self.grid) if cell)

    @cached_property
    def _answer_corners(self) -> list[tuple[float, float]]:
        used = set().union(*(placed.word.letters for placed in self.puzzle.puzzle.placements))
        font = self.style.key_grid.font
        return [far_corner(self.puzzle.in_case(cell), font, self._case) for cell in used]

    def _pen(self, pitch: float) -> RingPen:
        assert self.answers
        weight = self.style.weight(min(self.style.theme.keys.ring * pitch, _HEAVIEST_RING))
        return RingPen(self.answers.style, pitch, weight)

    def _edge(self, pitch: float) -> Iterator[Mark]:
        style, drawn = self.style, self.style.theme.grid
        weight = style.weight(min(drawn.frame or style.theme.line, pitch / 12))
        if self.answers:
            weight = style.weight(min(weight, 0.05 * pitch))
        if self.shaped:
            from bookmaker.pages.grid.outline import outline

            weight = max(weight, min(0.06 * pitch, 2))
            for loop in outline(self.cells):
                yield Figure(tuple((x * pitch, y * pitch) for x, y in loop), weight=weight)
        elif drawn.frame or self.answers:
            x, y, width, height = (side * pitch for side in self.bounds)
            yield box(x, y, width, height, radius=drawn.corner * min(pitch, 40), weight=weight)

    def _cell_marks(self, pitch: float) -> Iterator[Mark]:
        style, drawn = self.style, self.style.theme.grid
        tint = style.tint(drawn.tint)
        if self.shaped:
            return  # its outline is pattern enough
        if drawn.cells == "tiles":
            side, edge = _TILE * pitch, (1 - _TILE) * pitch / 2
            tile = box(edge, edge, side, side, radius=side / 4, fill=tint)
            yield from (Stamp(tile, col * pitch, row * pitch) for row, col in sorted(self.cells))
        elif drawn.cells == "lines":
            cols, rows = len(self.grid[0]), len(self.grid)
            for x in (col * pitch for col in range(1, cols)):
                yield line(x, 0, x, rows * pitch, style.hairline, tint)
            for y in (row * pitch for row in range(1, rows)):
                yield line(0, y, cols * pitch, y, style.hairline, tint)

    def _answer_marks(self, answers: Answers, pitch: float) -> Iterator[Mark]:
        type, size = self.style.key_grid, self.letter_size(pitch)
        placements = self.puzzle.puzzle.placements
        if answers.style == "bold":
            if answers.filler:
                ink = self.style.tint(self.style.theme.keys.filler)
                yield letters(self._only(used=False), pitch, type.font, size, self._case, ink)
            bold = self.style.fonts["bold"]
            yield letters(self._only(used=True), pitch, bold, size, self._case)
        else:
            grid = self.grid if answers.filler else self._only(used=True)
            yield letters(grid, pitch, type.font, size, self._case, type.ink)
            yield from map(self._pen(pitch).ring, map(self.puzzle.rules.kind.mark, placements))

    def _only(self, *, used: bool) -> Grid:
        in_words = {cell for placed in self.puzzle.puzzle.placements for cell in placed.cells}
        return tuple(
            tuple(cell if ((r, c) in in_words) == used else None for c, cell in enumerate(row))
            for r, row in enumerate(self.grid)
        )
