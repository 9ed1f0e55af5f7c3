"""The built-in line drawings, coloured in."""

from __future__ import annotations

from functools import cache
from itertools import groupby

from bookmaker.typeset.marks import Figure, Group, Ink, Mark, Stamp, Step
from bookmaker.typeset.pictures import Drawing


def sticker(
    drawing: Drawing, side: float, line: Ink, fill: Ink, *, edge: Ink | None = None
) -> Mark:
    """Return a drawing centred on the origin, with a border of `edge` as if it were cut out."""
    longest = max(drawing.width, drawing.height)
    shape = _silhouette(drawing.outline)
    figures = [
        Figure(shape, fill=fill),
        Figure(drawing.outline, weight=longest / 90, ink=line, fill=line),
    ]
    if edge is not None:
        figures.insert(0, Figure(shape, weight=longest / 7, ink=edge, fill=edge))
    stamps = [Stamp(each, -drawing.width / 2, -drawing.height / 2) for each in figures]
    return Group(0, 0, stamps, scale=side / longest)


@cache
def _silhouette(outline: tuple[Step, ...]) -> tuple[Step, ...]:
    """Leave out the holes, which run the other way round from the largest contour."""
    contours = [tuple(steps) for drawn, steps in groupby(outline, key=bool) if drawn]
    outer = max(map(_area, contours), key=abs)
    kept = [step for each in contours if _area(each) * outer > 0 for step in (*each, ())]
    return tuple(kept[:-1])


def _area(contour: tuple[Step, ...]) -> float:
    points = [point for step in contour for point in zip(step[::2], step[1::2], strict=True)]
    pairs = zip(points, [*points[1:], points[0]], strict=True)
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in pairs) / 2
