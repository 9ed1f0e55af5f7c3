"""Letters as shapes, for formats and places in which they must not be text."""

from collections.abc import Iterator
from functools import lru_cache

from bookmaker.typeset.fonts import Font
from bookmaker.typeset.marks import Figure, Ink, LetterGrid, Mark, Stamp, Step, Text

_EM = 1000  # a glyph is drawn this large and then scaled, so that rounding does not show
Point = tuple[float, float]


def outlined(mark: Text | LetterGrid) -> list[Mark]:
    """Return marks that look the same, and need no font."""
    lines = [mark] if isinstance(mark, Text) else _cells(mark)
    return [stamp for line in lines for stamp in _stamps(line)]


def _cells(grid: LetterGrid) -> Iterator[Text]:
    for row, cells in enumerate(grid.rows):
        for col, cell in enumerate(cells):
            if cell:
                x = (col + 0.5) * grid.pitch - grid.size * grid.font.width(cell) / 2
                yield Text(
                    x, grid.baseline + row * grid.pitch, cell, grid.font, grid.size, grid.ink
                )


def _stamps(line: Text) -> Iterator[Stamp]:
    x = line.x
    for char, kern in zip(line.text, line.font.kerning(line.text), strict=True):
        if (figure := _glyph(line.font, char, line.ink, line.slant)).path:
            yield Stamp(figure, x, line.baseline, scale=line.size / _EM)
        x += line.size * (line.font.width(char) + kern + line.tracking)


@lru_cache(maxsize=2048)
def _glyph(font: Font, char: str, ink: Ink, slant: float) -> Figure:
    pen = _Pen(_EM / font.units, slant)
    font.draw(char, pen)
    return Figure(tuple(pen.path[:-1]), fill=ink)


class _Pen:
    """Gathers a glyph's contours, with y running down."""

    def __init__(self, scale: float, slant: float) -> None:
        self.scale, self.slant = scale, slant
        self.path: list[Step] = []
        self.at: Point = (0, 0)

    def curveTo(self, *points: Point) -> None:
        self.path.append(tuple(v * self.scale for x, y in points for v in (x + self.slant * y, -y)))
        self.at = points[-1]

    moveTo = lineTo = curveTo

    def qCurveTo(self, control: Point, end: Point) -> None:
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self.at, end))
        self.curveTo(*handles, end)

    def closePath(self) -> None:
        self.path.append(())
