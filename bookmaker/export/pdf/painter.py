"""Writes marks as PDF operators.

The canvas's own drawing calls format every number in Python and set colours as RGB, so they are
both too slow and the wrong ink. The canvas still owns pages, forms, images and links.
"""

from __future__ import annotations

import io
import math
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from reportlab.lib.utils import ImageReader

from bookmaker.export.pdf.canvas import PdfCanvas
from bookmaker.export.pdf.glyphs import Glyphs
from bookmaker.typeset.marks import (
    Figure,
    Group,
    Ink,
    LetterGrid,
    Link,
    Mark,
    PdfPage,
    Picture,
    Stamp,
    Text,
)

_CURVE = "%.2f %.2f %.2f %.2f %.2f %.2f c"


def destination(page: int) -> str:
    return f"page-{page}"


class Painter:
    def __init__(self, canvas: PdfCanvas, *, links: bool) -> None:
        self.canvas = canvas
        self.links = links
        self.glyphs = Glyphs(canvas)
        self.forms: dict[Figure, str] = {}
        # By id, which is quicker than by value. Each is held, so that no id is used again.
        self.stamped: dict[int, tuple[str, Figure]] = {}
        self.images: dict[int, tuple[str, Picture]] = {}
        self.placed: dict[PdfPage, str] = {}

    def paint(self, marks: Iterable[Mark], x: float, y: float) -> None:
        """Paint marks whose origin is at `x`, `y` in the PDF's own space, where y runs up."""
        write = self.canvas.addLiteral
        for mark in marks:
            match mark:
                case Text():
                    write(f"{_fill(mark.ink)} {self.glyphs.text(mark, x, y)}")
                case Stamp():
                    self.canvas.stamp(self._form(mark.figure), _moved(mark, x, y))
                case Group(angle=0, scale=1, clip=None):
                    self.paint(mark.marks, x + mark.x, y - mark.y)
                case Group():
                    write(_moved(mark, x, y))
                    if mark.clip:
                        write(f"{_path(mark.clip, 0, 0)} W n")
                    self.paint(mark.marks, 0, 0)
                    write("Q")
                case LetterGrid():
                    write(f"{_fill(mark.ink)} {self.glyphs.grid(mark, x, y)}")
                case Figure():
                    write(_figure(mark, x, y))
                case Picture():
                    write(
                        f"q {mark.width:.3f} 0 0 {mark.height:.3f} {x:.3f} {y - mark.height:.3f} cm"
                    )
                    self._image(mark)
                    write("Q")
                case PdfPage():
                    moved = f"q 1 0 0 1 {x:.2f} {y - mark.height:.2f} cm"
                    self.canvas.stamp(self._stand_in(mark), moved)
                case Link() if self.links:
                    left, top = x + mark.x, y - mark.y
                    box = (left, top - mark.height, left + mark.width, top)
                    self.canvas.linkAbsolute("", destination(mark.page), box, thickness=0)

    def _form(self, figure: Figure) -> str:
        if known := self.stamped.get(id(figure)):
            return known[0]
        name = self.forms.get(figure)
        if name is None:
            name = self.forms[figure] = f"S{len(self.forms)}"
            xs = [x for step in figure.path for x in step[::2]]
            ys = [-y for step in figure.path for y in step[1::2]]
            air = figure.weight + 1
            box = min(xs) - air, min(ys) - air, max(xs) + air, max(ys) + air
            self.canvas.beginForm(name, *map(round, box))
            self.canvas.addLiteral(_figure(figure, 0, 0))
            self.canvas.endForm()
        self.stamped[id(figure)] = name, figure
        return name

    def _image(self, picture: Picture) -> None:
        """Draw it one point square. The canvas would read every pixel again on each page."""
        if known := self.images.get(id(picture.image)):
            self.canvas.doForm(known[0])
            return
        image = ImageReader(io.BytesIO(picture.jpeg) if picture.jpeg else picture.image)
        told = {"name": ""}
        self.canvas.drawImage(image, 0, 0, 1, 1, extraReturn=told)
        self.images[id(picture.image)] = told["name"], picture

    def _stand_in(self, page: PdfPage) -> str:
        """Return an empty form, which `finishing` swaps for the page."""
        if page not in self.placed:
            self.placed[page] = f"P{len(self.placed)}"
            self.canvas.beginForm(self.placed[page])
            self.canvas.endForm()
        return self.placed[page]


def _moved(mark: Stamp | Group, x: float, y: float) -> str:
    return f"q {_turn(mark.angle, mark.scale)} {x + mark.x:.2f} {y - mark.y:.2f} cm"


@lru_cache(maxsize=1024)
def _turn(degrees: float, scale: float) -> str:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return " ".join(
        f"{round(part * scale, 6) + 0:.6f}".rstrip("0").rstrip(".")
        for part in (cos, -sin, sin, cos)
    )


@cache
def _fill(ink: Ink) -> str:
    if isinstance(ink, tuple):
        return " ".join(f"{part:.3f}" for part in ink) + (" rg" if len(ink) == 3 else " k")
    return f"{round(1 - ink, 3):g} g"


def _figure(figure: Figure, x: float, y: float) -> str:
    operators = []
    if figure.weight:
        # Upper case turns a fill colour into a stroke colour. Joins are round.
        operators.append(f"{_fill(figure.ink).upper()} {figure.weight:.3f} w 1 j")
    if figure.fill is not None:
        operators.append(_fill(figure.fill))
    paint = "S" if figure.fill is None else "B" if figure.weight else "f"
    return " ".join([*operators, _path(figure, x, y), paint])


def _path(figure: Figure, x: float, y: float) -> str:
    operators = []
    for before, step in pairwise([(), *figure.path]):
        if len(step) == 6:
            x1, y1, x2, y2, x3, y3 = step
            operators.append(_CURVE % (x + x1, y - y1, x + x2, y - y2, x + x3, y - y3))
        elif step:
            operators.append(f"{x + step[0]:.2f} {y - step[1]:.2f} {'l' if before else 'm'}")
        else:
            operators.append("h")
    return " ".join(operators + ["h"] * figure.closed)
