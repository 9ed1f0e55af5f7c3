"""Where an outline may go."""

from __future__ import annotations

import math
from itertools import pairwise

from bookmaker.pages.grid.outline.geometry import Line, between, distance

_FROM_LETTER = 0.6
_FROM_RING = 0.45  # from the line between two neighbouring letters


class Room:
    """Where the line may go: clear of letters and rings, and at most a cell beyond them all."""

    def __init__(self, centres: Line) -> None:
        self.centres = set(centres)
        xs, ys = [c.real for c in centres], [c.imag for c in centres]
        self.left, self.right = min(xs) - 1, max(xs) + 1
        self.top, self.bottom = min(ys) - 1, max(ys) + 1

    def clamp(self, point: complex) -> complex:
        x = min(max(point.real, self.left), self.right)
        return complex(x, min(max(point.imag, self.top), self.bottom))

    def overshoot(self, line: Line) -> float:
        return max(abs(point - self.clamp(point)) for point in line)

    def clashes(self, line: Line) -> Line:
        points = (point for a, b in pairwise(line) for point in between(a, b, 0.1))
        return [point for point in points if not self._is_clear(point)]

    def _is_clear(self, point: complex) -> bool:
        square = complex(math.floor(point.real), math.floor(point.imag))
        near = [square + step for step in (0, 1, 1j, 1 + 1j) if square + step in self.centres]
        slack = 0.004  # for the stretch between one tested point and the next
        return len(near) < 4 and all(
            abs(point - a) >= _FROM_LETTER + slack
            and all(distance(point, a, b) >= _FROM_RING + slack for b in near[:i])
            for i, a in enumerate(near)
        )
