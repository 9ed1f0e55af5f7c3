"""The ring round an answer. Lengths are in cells unless they are multiplied by a pitch.

A true ellipse would cut the first and last letters, so this one has full ends.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from bookmaker.puzzles.kind import Ring
from bookmaker.typeset.figures import ARC
from bookmaker.typeset.marks import Figure, Ink, Stamp

_DIAGONALS_APART = math.sqrt(0.5)
_AIR = 0.005


@dataclass(frozen=True, slots=True)
class _Profile:
    end: float  # half-width at the first and last letters
    middle: float
    reach: float  # past those letters' centres


_PROFILES = {"ellipse": _Profile(0.32, 0.46, 0.48), "capsule": _Profile(0.37, 0.37, 0.39)}


@dataclass(frozen=True, slots=True)
class RingPen:
    shape: str
    pitch: float
    weight: float
    ink: Ink = 1.0
    fill: Ink | None = None

    def ring(self, ring: Ring) -> Stamp:
        (row, col), second = ring.cells[:2]
        down, across = second[0] - row, second[1] - col
        figure = _figure(self, len(ring.cells), diagonal=bool(down and across))
        x, y = (col + 0.5) * self.pitch, (row + 0.5) * self.pitch
        return Stamp(figure, x, y, math.degrees(math.atan2(down, across)))

    def largest_letter(self, corners: Iterable[tuple[float, float]]) -> float:
        """Return the largest type size at which no ring cuts a letter.

        `corners` are the letters' farthest points from their cells' centres, in ems.
        """
        stroke = self.weight / self.pitch / 2 + _AIR
        straight, diagonal = self.profile(diagonal=False), self.profile(diagonal=True)

        def strain(along: float, across: float, profile: _Profile) -> float:
            return math.hypot(along / (profile.reach - stroke), across / (profile.end - stroke))

        worst = max(
            max(
                strain(x, y, straight),
                strain(y, x, straight),
                strain((x - y) * _DIAGONALS_APART, (x + y) * _DIAGONALS_APART, diagonal),
            )
            for x, y in corners
        )
        return self.pitch / worst

    def profile(self, *, diagonal: bool) -> _Profile:
        profile = _PROFILES[self.shape]
        if not diagonal:
            return profile
        # Slim enough that the rings of two neighbouring diagonals do not overlap.
        middle = (_DIAGONALS_APART - min(self.weight / self.pitch, 0.08)) / 2
        return _Profile(min(profile.end, middle), middle, profile.reach)


@lru_cache(maxsize=1024)
def _figure(pen: RingPen, letters: int, *, diagonal: bool) -> Figure:
    """Return a ring that runs along the x axis from its first letter's centre."""
    profile = pen.profile(diagonal=diagonal)
    length = (letters - 1) * (math.sqrt(2) if diagonal else 1)
    end, reach = profile.end, profile.reach
    bulge = (profile.middle - end) * min(1, length / 3)
    side = end + bulge * 4 / 3  # the handles' height that puts the curve's middle at the bulge
    handle = ARC * reach
    shoulder = end - handle * 4 * bulge / length  # keeps the side's slope, so there is no kink
    tip = length + reach
    half = [
        (length / 3, side, 2 * length / 3, side, length, end),
        (length + handle, shoulder, tip, ARC * end, tip, 0),
        (tip, -ARC * end, length + handle, -shoulder, length, -end),
    ]
    other_half = [[-v if i % 2 else length - v for i, v in enumerate(step)] for step in half]
    path = tuple(tuple(v * pen.pitch for v in step) for step in [(0, end), *half, *other_half])
    return Figure(path, weight=pen.weight, ink=pen.ink, fill=pen.fill)
