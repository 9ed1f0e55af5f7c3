"""Plane geometry on complex numbers. Lengths are in cells and angles in radians."""

from __future__ import annotations

import cmath
import math
from itertools import chain, pairwise
from typing import TypeVar

Line = list[complex]
T = TypeVar("T", float, complex)

SPACING = 0.2  # between the points of a curve
BAND = 0.95  # the cells of any true line or curve lie in a band less than a cell wide


def straight_fit(cells: Line) -> tuple[complex, Line] | None:
    """If cells lie along a line, return its heading, and the cells with that line as x axis."""
    middle = sum(cells) / len(cells)
    along = cmath.sqrt(unit(sum((cell - middle) ** 2 for cell in cells)))
    along *= math.copysign(1, ((cells[-1] - cells[0]) / along).real)
    flat = [(cell - middle) / along for cell in cells]
    band = max(cell.imag for cell in flat) - min(cell.imag for cell in flat)
    onward = all((b - a).real > 0.5 for a, b in pairwise(flat))
    return (along, flat) if onward and band <= BAND else None


def least_squares(rows: list[tuple[float, float, float, T]]) -> tuple[T, T, T]:
    """Return the a, b and c for which a + bu + cv best fits rows of weight, u, v and a value."""
    n = su = sv = uu = uv = vv = 0.0
    sy = uy = vy = rows[0][3] * 0
    for w, u, v, y in rows:
        n, su, sv, sy = n + w, su + w * u, sv + w * v, sy + w * y
        uu, uv, vv = uu + w * u * u, uv + w * u * v, vv + w * v * v
        uy, vy = uy + w * u * y, vy + w * v * y
    uu, uv, vv = uu - su * su / n, uv - su * sv / n, vv - sv * sv / n
    uy, vy = uy - su * sy / n, vy - sv * sy / n
    determinant = uu * vv - uv * uv or 1e-9
    b, c = (uy * vv - vy * uv) / determinant, (vy * uu - uy * uv) / determinant
    return (sy - b * su - c * sv) / n, b, c


def crossing(a: complex, b: complex, c: complex, d: complex) -> complex | None:
    """Return where the segment from a to b meets the one from c to d."""
    one, two, gap = b - a, d - c, (c - a).conjugate()
    cross = (one.conjugate() * two).imag
    if abs(cross) < 1e-9:
        return None
    s, t = (gap * two).imag / cross, (gap * one).imag / cross
    return a + one * s if max(abs(s - 0.5), abs(t - 0.5)) < 0.5 + 1e-9 else None


def crossings(loops: list[Line]) -> Line:
    """Return the points where loops run over themselves or each other."""
    squares: dict[complex, list[tuple[complex, complex]]] = {}
    closed = ([*loop, loop[0]] for loop in map(trimmed, loops))
    for a, b in chain.from_iterable(map(pairwise, closed)):
        for square in {nearest_cell(2 * point) for point in between(a, b, SPACING)}:
            squares.setdefault(square, []).append((a, b))
    return [
        point
        for segments in squares.values()
        for i, (a, b) in enumerate(segments)
        for c, d in segments[:i]
        if a != d and b != c and (point := crossing(a, b, c, d)) is not None
    ]


def trimmed(loop: Line) -> Line:
    """Leave out the points that lie along straight stretches."""
    loop = [a for a, b in pairwise([*loop, loop[0]]) if abs(b - a) > 1e-9]
    return [
        b for i, b in enumerate(loop) if distance(b, loop[i - 1], loop[i + 1 - len(loop)]) > 1e-9
    ]


def area(loop: Line) -> float:
    """Return the area inside a loop, which is negative for a hole."""
    return sum((loop[i - 1].conjugate() * point).imag for i, point in enumerate(loop)) / 2


def turn_between(before: complex, after: complex) -> float:
    """Return the angle turned. Turning right back counts as going round a tip."""
    angle = cmath.phase(after / before)
    return math.pi if angle < 1e-9 - math.pi else angle


def nearest_cell(point: complex) -> complex:
    return complex(round(point.real), round(point.imag))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def between(a: complex, b: complex, spacing: float) -> Line:
    steps = math.ceil(abs(b - a) / spacing - 1e-9) or 1
    return [a + (b - a) * step / steps for step in range(steps + 1)]


def distance(point: complex, a: complex, b: complex) -> float:
    """Return the distance from a point to the segment from a to b."""
    along = min(max(((point - a) / (b - a or 1)).real, 0), 1)
    return abs(point - a - (b - a) * along)
