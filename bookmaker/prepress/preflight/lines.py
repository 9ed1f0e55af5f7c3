"""How wide a line, how tall a letter and how sharp a picture come out under a transform."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

from pikepdf import Matrix

from bookmaker.units import INCH

Segment = tuple[str, Any]  # a path operator and its operands

_SLENDER = 10  # a filled box this many times as long as it is wide reads as a line


def type_size(font_size: float, matrix: Matrix) -> float:
    return abs(font_size) * _across(matrix, 1, 0)


def dpi(width: int, height: int, matrix: Matrix) -> float:
    """Return a picture's resolution in the direction where it is lowest."""
    a, b, c, d, _, _ = matrix.shorthand
    pixel = max(math.hypot(a, b) / width, math.hypot(c, d) / height)
    return INCH / pixel if pixel else math.inf


def stroke_width(path: Sequence[Segment], width: float, matrix: Matrix) -> float:
    """Return the stroke's width where it is thinnest."""
    a, b, c, d, _, _ = matrix.shorthand
    even, uneven = math.hypot(a + d, b - c) / 2, math.hypot(a - d, b + c) / 2
    least = abs(even - uneven)  # the smaller singular value
    # Squeezing a drawing one way thins only the lines that cross that way. A curve may go any way.
    if min(even, uneven) < 1e-6 or any(operator in ("c", "v", "y") for operator, _ in path):
        return abs(width) * least
    scales = (_across(matrix, x, y) for x, y in _directions(path) if x or y)
    return abs(width) * min(scales, default=least)


def rule_width(path: Sequence[Segment], matrix: Matrix) -> float:
    """Return the width of a line drawn as a filled box, as word processors do; else infinity."""
    if len(path) != 1 or path[0][0] != "re":
        return math.inf
    _, _, width, height = (abs(float(number)) for number in path[0][1])
    thin, long = sorted((width * _across(matrix, 0, 1), height * _across(matrix, 1, 0)))
    return thin if long > _SLENDER * thin else math.inf


def _across(matrix: Matrix, x: float, y: float) -> float:
    """Return the factor by which `matrix` scales distances across the direction x, y."""
    a, b, c, d, _, _ = matrix.shorthand
    along = math.hypot(a * x + c * y, b * x + d * y) / math.hypot(x, y)
    return abs(a * d - b * c) / along if along else 0


def _directions(path: Sequence[Segment]) -> Iterator[tuple[float, float]]:
    start = here = (0.0, 0.0)
    for operator, operands in path:
        to = start if operator == "h" else (float(operands[0]), float(operands[1]))
        if operator == "re":
            yield from ((1, 0), (0, 1))
        if operator in ("m", "re"):
            start = to
        else:
            yield to[0] - here[0], to[1] - here[1]
        here = to
