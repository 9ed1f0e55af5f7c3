"""Draws a fair line round the cells of a shaped grid.

The cells along an edge are traced in straight lines and arcs, to find the shape's corners. Each
side between two corners becomes the smoothest line that follows its cells, moved out until it
clears them, and the sides are joined at points. Where the result would still come too near a
letter, the line follows the cells step by step instead.

A point is a complex number, and a cell's centre is col + row * 1j. Edges run with the outside on
their left, so a positive turn goes round a tip and a negative one into a notch.
"""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise, product

from bookmaker.pages.grid.outline.corners import find_corners
from bookmaker.pages.grid.outline.geometry import Line, area, crossings, nearest_cell, trimmed
from bookmaker.pages.grid.outline.room import Room
from bookmaker.pages.grid.outline.sides import GAP, drawn

Loop = tuple[tuple[float, float], ...]

_REPAIRS = 4


@lru_cache(maxsize=256)
def outline(cells: frozenset[tuple[int, int]]) -> tuple[Loop, ...]:
    """Return closed loops of (x, y) in cells, y down, round every island and hole."""
    centres = [complex(col, row) for row, col in sorted(cells)]
    if not centres:
        return ()
    room, edges = Room(centres), list(_edges(centres))
    loops = [_loop(edge, room) for edge in edges]
    # Two curves that face each other across a narrow gap can both swell into it.
    spots = {nearest_cell(point) for point in crossings(loops)} if loops[1:] else set()
    loops = [
        loop if spots.isdisjoint(map(nearest_cell, loop)) else _stepwise(edge, room)
        for edge, loop in zip(edges, loops, strict=True)
    ]
    return tuple(tuple((p.real + 0.5, p.imag + 0.5) for p in trimmed(loop)) for loop in loops)


def _edges(centres: Line) -> Iterator[Line]:
    """Walk round each island and hole, from centre to centre."""
    inside, seen = set(centres), set()
    for here, out in product(centres, (-1j, 1 + 0j, 1j, -1 + 0j)):
        walk = []
        while here + out not in inside and (here, out) not in seen:
            seen.add((here, out))
            walk.append(here)
            ahead = out * 1j
            if here + ahead + out in inside:
                here, out = here + ahead + out, -ahead
            elif here + ahead in inside:
                here += ahead
            else:
                out = ahead
        if walk:
            yield [a for a, b in pairwise([*walk, walk[0]]) if a != b] or walk[:1]


def _loop(edge: Line, room: Room) -> Line:
    count = len(edge)
    if count < 8:
        return _stepwise(edge, room)
    corners = find_corners(edge)
    for _ in range(_REPAIRS):
        line = drawn(edge, corners, room)
        if area(line) <= area(edge):  # the joints have eaten the sides
            break
        faults = room.clashes([*line, line[0]]) or crossings([line])
        if not faults:
            return line
        spots = set(map(nearest_cell, faults))
        added = {i for i in range(count) if any(abs(edge[i] - spot) < 1.5 for spot in spots)}
        kept = {(i, j) for i, j in corners if added.isdisjoint((i, j))}
        added |= {i for corner in corners - kept for i in corner}
        corners = kept | {(i, i) for i in added}
    return _stepwise(edge, room)


def _stepwise(edge: Line, room: Room) -> Line:
    """Follow an edge cell by cell, which is plain but always clear of the letters."""
    if len(edge) == 1:
        return [edge[0] + cmath.rect(GAP, math.tau * step / 32) for step in range(32)]
    return drawn(edge, {(i, i) for i in range(len(edge))}, room)
