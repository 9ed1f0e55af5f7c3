"""Draws the sides between a shape's corners, and joins them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import accumulate, pairwise, product

from bookmaker.pages.grid.outline.corners import Corner
from bookmaker.pages.grid.outline.geometry import (
    BAND,
    SPACING,
    Line,
    T,
    between,
    crossing,
    least_squares,
    straight_fit,
    turn_between,
    unit,
)
from bookmaker.pages.grid.outline.room import Room

GAP = 0.68  # the least at which a notch can come to a point and still clear the rings
_SOFTNESS = (5.0, 3.8, 2.9, 2.2, 1.7, 1.3, 1.0)  # lengths to smooth a curve over, best first
_REACH = 1.7  # how far a side can be carried on to meet the next


def drawn(edge: Line, corners: set[Corner], room: Room) -> Line:
    if not corners:
        return [room.clamp(point) for point in _curve([*edge, edge[0]], room, closed=True)[:-1]]
    count = len(edge)
    ordered = sorted((i, i + (j - i) % count) for i, j in corners)
    ends = [end for end, _ in ordered[1:]] + [ordered[0][0] + count]
    sides = [
        _side([edge[i % count] for i in range(start, end + 1)], room)
        for (_, start), end in zip(ordered, ends, strict=True)
        if end > start
    ]
    joints = [_joint(first, second, room) for first, second in pairwise([*sides, sides[0]])]
    line: Line = []
    for i, (side, (dropped, added, _)) in enumerate(zip(sides, joints, strict=True)):
        line += side[joints[i - 1][2] : len(side) - dropped] + added
    return [room.clamp(point) for point in line]


def _side(cells: Line, room: Room) -> Line:
    if not (fit := straight_fit(cells)):
        return _curve(cells, room, closed=False)
    along, flat = fit
    out = min(cell.imag for cell in flat) - GAP
    start, end = (cells[i] + 1j * along * (out - flat[i].imag) for i in (0, -1))
    return between(start, end, SPACING / 2)


def _curve(cells: Line, room: Room, *, closed: bool) -> Line:
    """Return the smoothest curve that follows the cells, moved out to clear them."""
    places = [0, *accumulate(abs(b - a) for a, b in pairwise(cells))]
    length = places[-1]

    def placed(values: list[T]) -> list[tuple[float, T]]:
        pairs = list(zip(places, values, strict=True))
        laps = (-length, 0, length)
        return [(at + lap, value) for lap in laps for at, value in pairs[:-1]] if closed else pairs

    def moved_out(place: float, point: complex, way: complex) -> complex:
        near = _near(peaks, place, 0.6 * softness)
        out = sum(weight * far for weight, _, far in near) / sum(weight for weight, _, _ in near)
        return point - 1j * way * (GAP + out)

    known = placed(cells)
    for softness in _SOFTNESS:
        fits = [_parabola(known, place, softness) for place in places]
        beyond = [((at - cell) / way).imag for cell, (at, way) in zip(cells, fits, strict=True)]
        bulges = placed(beyond)
        peaks = placed([max(far for _, _, far in _near(bulges, p, softness / 4)) for p in places])
        draft = [moved_out(place, *fit) for place, fit in zip(places, fits, strict=True)]
        if max(beyond) - min(beyond) <= BAND and room.overshoot(draft) < (softness < 2) / 8 + 0.05:
            break
    steps = 2 * math.ceil(length / SPACING / 2)
    marks = (length * step / steps for step in range(steps + 1))
    return [moved_out(place, *_parabola(known, place, softness)) for place in marks]


def _near(
    known: Iterable[tuple[float, T]], place: float, softness: float
) -> list[tuple[float, float, T]]:
    """Return the weight, distance and value of all that is near a place along a side."""
    return [
        (math.exp(-(((at - place) / softness) ** 2) / 2), at - place, value)
        for at, value in known
        if abs(at - place) < 4 * softness + 0.01
    ]


def _parabola(
    known: list[tuple[float, complex]], place: float, softness: float
) -> tuple[complex, complex]:
    """Return the position and heading of the parabola that best fits the cells near a place."""
    rows = [(weight, s, s * s, cell) for weight, s, cell in _near(known, place, softness)]
    point, heading, _ = least_squares(rows)
    return point, unit(heading)


def _joint(first: Line, second: Line, room: Room) -> tuple[int, Line, int]:
    """Join two sides: the points to drop from the first, to add, and to drop from the second."""
    end, start = first[-1], second[0]
    arrive, leave = unit(end - first[-2]), unit(second[1] - start)
    turn = turn_between(arrive, leave)
    if turn < -2 and ((start - end) / arrive).imag > 0.5:  # more than half-way round a thin tip
        turn += math.tau
    # Sides that cross are cut short there; sides that fall short are carried on to a point.
    spare = 1 / 3 if first is second else 2 / 3  # a teardrop has one side
    back = [end + _REACH * arrive, *reversed(first)][: min(int(len(first) * spare), 25) + 2]
    on = [start - _REACH * leave, *second][: min(int(len(second) * spare), 25) + 2]
    for (i, one), (j, two) in product(enumerate(pairwise(back)), enumerate(pairwise(on))):
        point = crossing(*one, *two)
        if point is not None and turn < 1.9 and room.overshoot([point]) < 0.06:
            return _notch(first, second, (i, [point], j), room)
    if turn <= 0:
        return _notch(first, second, (0, [], 0), room)
    handle = abs(start - end) / (3 * math.cos(turn / 4) ** 2)  # as in a circular arc
    for shorter in (1, 0.9, 0.8, 0.7):
        b, c = end + arrive * handle * shorter, start - leave * handle * shorter
        cap = [
            (1 - t) ** 3 * end + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * start
            for t in (step / 16 for step in range(1, 16))
        ]
        if not room.overshoot(cap):
            break
    return 0, cap, 0


def _notch(
    first: Line, second: Line, joint: tuple[int, Line, int], room: Room
) -> tuple[int, Line, int]:
    """Return a joint as it is, or blunted until it has no barb and keeps off the rings."""
    i, added, j = joint
    while i + 1 < len(first) and j + 1 < len(second):
        end, start = first[-i - 1], second[j]
        ways = end - first[-i - 2], second[j + 1] - start
        barbed = not added and any(((start - end) / way).real < -1e-9 for way in ways)
        if not barbed and not room.clashes([end, *added, start]):
            return i, added, j
        i, added, j = (i, [], j) if added else (i + 1, [], j + 1)
    return joint
