import cmath
import math
from itertools import pairwise, product
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from bookmaker.config.shapes import load_shape, shape_names
from bookmaker.pages.grid.outline import outline
from bookmaker.puzzles.model import GridSize


def drawn(*rows):
    return frozenset((r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "#")


def built_in(name, side):
    return load_shape(name, Path()).cells(GridSize(side, side))


def segments(cells):
    loops = [[complex(*point) for point in loop] for loop in outline(cells)]
    return [pair for loop in loops for pair in pairwise([*loop, loop[0]])]


def distance(point, a, b):
    along = ((point - a) * (b - a).conjugate()).real / abs(b - a) ** 2
    return abs(point - (a + (b - a) * min(max(along, 0), 1)))


def turns(cells):
    lines = segments(cells)
    pairs = pairwise([*lines, lines[0]])
    return [math.degrees(cmath.phase((d - c) / (b - a))) for (a, b), (c, d) in pairs]


def assert_encloses_and_clears(cells, side):
    lines = segments(cells)
    centres = {complex(col + 0.5, row + 0.5) for row, col in cells}
    for a, b in lines:
        assert min(a.real, a.imag) >= -0.5 and max(a.real, a.imag) <= side + 0.5
        for centre in centres:
            if abs(centre - a) < abs(b - a) + 2:
                assert distance(centre, a, b) >= 0.6
                for other in {centre + step for step in (1, 1j, 1 + 1j, -1 + 1j)} & centres:
                    assert distance(a, centre, other) >= 0.45
    for row in range(side):
        y = row + 0.5
        crossed = [
            a.real + (b - a).real * (y - a.imag) / (b - a).imag
            for a, b in lines
            if (a.imag > y) != (b.imag > y)
        ]
        assert all(sum(x < col + 0.5 for x in crossed) % 2 for r, col in cells if r == row)


@pytest.mark.parametrize("name", shape_names())
def test_a_built_in_shapes_outline_holds_every_letter_and_touches_no_ring(name):
    for side in (15, 18):
        assert_encloses_and_clears(built_in(name, side), side)


@settings(max_examples=40, deadline=None)
@given(st.frozensets(st.sampled_from(list(product(range(7), repeat=2)))), st.booleans())
@example(drawn("####.", "#####", "#####", "#####", ".####"), False)
@example(drawn("#.#", ".#.", "#.#"), False)
def test_any_cells_get_such_an_outline(cells, inverted):
    cells = frozenset(product(range(7), repeat=2)) - cells if inverted else cells
    assert_encloses_and_clears(cells, 7)


def test_holes_and_islands_get_loops_of_their_own():
    assert len(outline(drawn("#####..##", "#...#..##", "#...#....", "#####...."))) == 3


@pytest.mark.parametrize("cells", [frozenset(product(range(6), range(9))), built_in("diamond", 15)])
def test_straight_sides_meet_at_four_crisp_corners(cells):
    assert turns(cells) == pytest.approx([90] * 4)


@pytest.mark.parametrize("side", [15, 16, 21, 30])
def test_a_circle_is_round_and_smooth(side):
    cells = built_in("circle", side)
    radii = [abs(a - complex(side, side) / 2) for a, _ in segments(cells)]
    assert max(radii) - min(radii) < 0.25
    assert max(map(abs, turns(cells))) < 6


@pytest.mark.parametrize("side", range(15, 22))
@pytest.mark.parametrize(("name", "notches"), [("heart", 1), ("fish", 2), ("star", 5), ("moon", 0)])
def test_notches_are_crisp_and_there_are_no_steps(name, notches, side):
    assert sum(turn < -20 for turn in turns(built_in(name, side))) == notches


@pytest.mark.parametrize("side", [15, 16, 24])
def test_a_symmetrical_shape_has_a_symmetrical_outline(side):
    lines = segments(built_in("heart", side))
    for point, _ in lines[::7]:
        assert min(distance(side - point.conjugate(), a, b) for a, b in lines) < 0.02
