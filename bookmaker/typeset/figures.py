"""Plain geometry as figures."""

from __future__ import annotations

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


def arrow(start: float, end: float, thickness: float) -> Figure:
    """Return a solid arrow along the x axis."""
    neck, shaft, barb = end - 3.4 * thickness, thickness / 2, 1.7 * thickness
    side = [(start, shaft), (neck, shaft), (neck, barb)]
    return Figure((*side, (end, 0.0), *((x, -y) for x, y in reversed(side))), fill=1.0)
