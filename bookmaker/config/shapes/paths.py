"""Fills the SVG path of a built-in shape. It can use the commands M, L, C and Z."""

import math
import re
from itertools import pairwise

from bookmaker.puzzles.silhouette import DETAIL, Bitmap

_STEPS = 16  # straight pieces to a curve


def read_path(path: str) -> Bitmap:
    loops = _loops(path)
    xs = [point.real for loop in loops for point in loop]
    ys = [point.imag for loop in loops for point in loop]
    corner, extent = complex(min(xs), min(ys)), complex(max(xs) - min(xs), max(ys) - min(ys))
    scale = DETAIL / max(extent.real, extent.imag)
    rows = [0] * round(extent.imag * scale)
    for loop in loops:
        for a, b in pairwise((point - corner) * scale for point in [*loop, loop[0]]):
            top, bottom = sorted((math.ceil(a.imag - 0.5), math.ceil(b.imag - 0.5)))
            for row in range(top, min(bottom, len(rows))):
                x = a.real + (b - a).real * (row + 0.5 - a.imag) / (b - a).imag
                rows[row] ^= (1 << round(x)) - 1  # each edge flips all that lies left of it
    return Bitmap(round(extent.real * scale), tuple(rows))


def _loops(path: str) -> list[list[complex]]:
    loops: list[list[complex]] = []
    for command, pairs in re.findall(r"([MLC])([^A-Z]*)", path):
        points = [complex(*map(float, pair.split(","))) for pair in pairs.split()]
        if command == "M":
            loops.append([])
        if command == "C":
            a, (b, c, d) = loops[-1][-1], points
            points = [
                (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
                for t in (step / _STEPS for step in range(1, _STEPS + 1))
            ]
        loops[-1] += points
    return loops
