"""Finds a shape's corners by tracing its edge in straight lines and arcs."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from bookmaker.pages.grid.outline.geometry import (
    BAND,
    Line,
    least_squares,
    straight_fit,
    turn_between,
    unit,
)

Corner = tuple[int, int]  # where along an edge one side ends, and where the next starts

# What each kind of stroke adds to a tracing's squared error. Few shapes have hollow curves.
_LINE, _ARC, _HOLLOW, _SKIP = 0.65, 0.8, 1.5, 0.14
# The least turn that is a corner: between two straight strokes, at a tip and in a notch.
_BEND, _TIP, _NOTCH = 0.6, 1.25, 1.1


class _Stroke(NamedTuple):
    """A straight line or an arc, fitted to a run of edge cells."""

    start: int
    steps: int
    cost: float
    setting_off: complex
    arriving: complex


def find_corners(edge: Line) -> set[Corner]:
    """Trace the edge as cheaply as can be, and return where the strokes meet at an angle."""
    count = len(edge)
    strokes = [list(_strokes_from(edge, start)) for start in range(count)]
    # Two laps from anywhere find a good place to start the one lap that counts.
    trial = _cheapest(strokes, 0, 2 * count)
    start = trial[len(trial) // 2].start
    traced = _cheapest(strokes, start, start + count)
    corners = set()
    for before, after in pairwise([traced[-1], *traced]):
        turn = turn_between(before.arriving, after.setting_off)
        straight = before.setting_off == before.arriving and after.setting_off == after.arriving
        least = _BEND if straight else _TIP if turn > 0 else _NOTCH
        if abs(turn) > least or _is_square(edge, after.start):
            corners.add(((before.start + before.steps) % count, after.start))
    return _mirrored(corners, edge)


def _is_square(edge: Line, i: int) -> bool:
    """Say whether the edge turns a right angle between a row and a column, as no curve does."""
    steps = [edge[(i + k + 1) % len(edge)] - edge[(i + k) % len(edge)] for k in range(-2, 2)]
    return abs(steps[0]) == 1 and steps[0] * 1j == steps[1] * 1j == steps[2] == steps[3]


def _strokes_from(edge: Line, start: int) -> Iterator[_Stroke]:
    cells = [edge[start]]
    for steps in range(1, min(len(edge), 40)):
        cells.append(edge[(start + steps) % len(edge)])
        if cells[-1] in cells[:-1] or (steps > 1 and _is_square(edge, start + steps - 1)):
            return
        if fit := straight_fit(cells):
            along, flat = fit
            error = sum(cell.imag**2 for cell in flat)
            yield _Stroke(start, steps, _LINE + error, along, along)
        if steps < 4:
            continue
        # With the chord as the x axis, y = a(x² + y²) + bx + c is any circle, however large.
        along = unit(cells[-1] - cells[0])
        flat = [(cell - cells[0]) / along for cell in cells]
        c, b, a = least_squares([(1, p.real, abs(p) ** 2, p.imag) for p in flat])
        scale = math.sqrt(abs(1 + b * b - 4 * a * c))
        errors = [(c + b * p.real + a * abs(p) ** 2 - p.imag) / scale for p in flat]
        if max(errors) - min(errors) > 1.4 * BAND:
            return
        if max(errors) - min(errors) <= BAND and scale > 4 * abs(a):  # a radius of over 2
            first, last = (complex(1 - 2 * a * p.imag, b + 2 * a * p.real) for p in flat[::steps])
            cost = (_ARC if a > 0 else _HOLLOW) + sum(error**2 for error in errors)
            yield _Stroke(start, steps, cost, first * along, last * along)


def _cheapest(strokes: list[list[_Stroke]], start: int, end: int) -> list[_Stroke]:
    """Return strokes that lead from one cell to another. A step between two can be skipped,
    because a corner that falls between cells shows as one blunt step."""
    best: dict[int, tuple[float, list[_Stroke]]] = {start: (0, [])}
    for i in range(start, end):
        spent, path = best[i]
        for stroke, skip in product(strokes[i % len(strokes)], (0, 1)):
            reach, cost = i + stroke.steps + skip, spent + stroke.cost + skip * _SKIP
            if reach not in best or cost < best[reach][0] - 1e-9:
                best[reach] = cost, [*path, stroke]
    return best[end][1]


def _mirrored(corners: set[Corner], edge: Line) -> set[Corner]:
    """Give both halves of a symmetrical edge the same corners."""
    count = len(edge)
    for axis in (1, 1j):
        along = [(cell / axis).real for cell in edge]
        middle = (min(along) + max(along)) / 2
        image = [cell + 2 * (middle - x) * axis for cell, x in zip(edge, along, strict=True)]
        for k in range(count):
            if all(edge[k - i] == image[i] for i in range(count)):
                corners = {(i, j) for i, j in corners if along[i] + along[j] <= 2 * middle}
                corners |= {((k - j) % count, (k - i) % count) for i, j in corners}
    return corners
