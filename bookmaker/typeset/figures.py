"""Plain geometry as figures."""

from __future__ import annotations

from collections.abc import Sequence

from bookmaker.typeset.marks import Figure, Ink, Step

ARC = 0.5523  # how far along its tangents a Bézier's handles go to draw a quarter circle


def line(x1: float, y1: float, x2: float, y2: float, weight: float, ink: Ink = 1.0) -> Figure:
    return Figure(((x1, y1), (x2, y2)), closed=False, weight=weight, ink=ink)


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    radius: float = 0.0,
    weight: float = 0.0,
    ink: Ink = 1.0,
    fill: Ink | None = None,
) -> Figure:
    """Return a box whose ink, stroke included, stays inside the given rectangle."""
    left, top = x + weight / 2, y + weight / 2
    right, bottom = x + width - weight / 2, y + height - weight / 2
    path: tuple[Step, ...] = ((left, top), (right, top), (right, bottom), (left, bottom))
    if radius:
        r, h = radius, radius * (1 - ARC)
        path = (
            (left + r, top),
            (right - r, top),
            (right - h, top, right, top + h, right, top + r),
            (right, bottom - r),
            (right, bottom - h, right - h, bottom, right - r, bottom),
            (left + r, bottom),
            (left + h, bottom, left, bottom - h, left, bottom - r),
            (left, top + r),
            (left, top + h, left + h, top, left + r, top),
        )
    return Figure(path, weight=weight, ink=ink, fill=fill)


def circle(
    x: float, y: float, radius: float, weight: float = 0.0, ink: Ink = 1.0, fill: Ink | None = None
) -> Figure:
    square = [(complex(x, y) + radius * (1 + 1j) * 1j**turn, radius) for turn in range(4)]
    return Figure(rounded(square), weight=weight, ink=ink, fill=fill)


def rounded(corners: Sequence[tuple[complex, float]]) -> tuple[Step, ...]:
    """Return a closed path through square corners, each x + y * 1j with a radius to round it."""
    path: list[Step] = []
    for index, (at, radius) in enumerate(corners):
        before, after = corners[index - 1][0] - at, corners[(index + 1) % len(corners)][0] - at
        back, ahead = radius * before / abs(before), radius * after / abs(after)
        start, *curve = at + back, at + (1 - ARC) * back, at + (1 - ARC) * ahead, at + ahead
        path += [(start.real, start.imag), tuple(v for p in curve for v in (p.real, p.imag))]
    return tuple(path)


def arrow(start: float, end: float, thickness: float) -> Figure:
    """Return a solid arrow along the x axis."""
    neck, shaft, barb = end - 3.4 * thickness, thickness / 2, 1.7 * thickness
    side = [(start, shaft), (neck, shaft), (neck, barb)]
    return Figure((*side, (end, 0.0), *((x, -y) for x, y in reversed(side))), fill=1.0)
