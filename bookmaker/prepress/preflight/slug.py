"""Tells what lies wholly outside the trim, as printer's marks and slug text do."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import pikepdf
from pikepdf import Matrix

from bookmaker.prepress.pdffile import Box
from bookmaker.prepress.preflight.lines import Segment

UNIT_SQUARE = Box(0, 0, 1, 1)  # where a picture is drawn
TEXT_MOVES = frozenset(["BT", "Tm", "Td", "TD", "TL", "T*", "'", '"'])

_CAP_HEIGHT = 0.75


def is_cut_off(boxes: Iterable[Box], matrix: Matrix, trim: Box) -> bool:
    placed = (box.transformed(matrix).within(trim).size for box in boxes)
    return all(min(kept.width, kept.height) < 0 for kept in placed)


def pieces(path: Sequence[Segment]) -> Iterable[Box]:
    """Return a box round each piece of a path: all of a page's crop marks may be one path."""
    found: list[list[float]] = [[]]
    for operator, operands in path:
        numbers = list(map(float, operands))
        if operator == "re":
            x, y, width, height = numbers
            numbers = [x, y, x + width, y + height]
        if operator in ("m", "re"):
            found.append([])
        found[-1] += numbers
    points = ((piece[::2], piece[1::2]) for piece in found if piece)
    return (Box(min(xs), min(ys), max(xs), max(ys)) for xs, ys in points)


class TextLine:
    """Follows where text is set. With no font's widths to hand, a byte is taken to be an em."""

    def __init__(self) -> None:
        self.x = self.y = self.leading = self.length = 0.0

    def move(self, operator: str, operands: Any) -> None:
        if operator == "TL":
            self.leading = float(operands[0])
            return
        self.length = 0
        if operator in ("BT", "Tm"):
            self.x = self.y = 0
        elif operator in ("Td", "TD"):
            across, up = map(float, operands)
            self.x, self.y = self.x + across, self.y + up
            self.leading = -up if operator == "TD" else self.leading
        else:
            self.y -= self.leading

    def show(self, parts: Iterable[Any], size: float) -> Box:
        """Return a box, in text space, that holds the line so far."""
        for part in parts:
            ems = len(bytes(part)) if isinstance(part, pikepdf.String) else -float(part) / 1000
            self.length += size * max(ems, 0)
        return Box(self.x, self.y, self.x + self.length, self.y + _CAP_HEIGHT * size)
