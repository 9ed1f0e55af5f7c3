import pickle
from pathlib import Path

import pytest

from bookmaker.config.shapes import load_shape, shape_names
from bookmaker.problems import InputError
from bookmaker.puzzles.model import GridSize

SIZES = [GridSize(side, side) for side in (9, *range(15, 22), 30)]
SIZES += [GridSize(15, 20), GridSize(20, 15), GridSize(13, 18), GridSize(17, 15)]


def shape(name):
    return load_shape(name, Path())


def extent(cells):
    rows, cols = zip(*cells, strict=True)
    return min(rows), max(rows), min(cols), max(cols)


def test_the_classic_shapes_are_built_in():
    assert {"heart", "circle", "star", "diamond", "tree"} <= set(shape_names())
    assert len(shape_names()) >= 14


@pytest.mark.parametrize("name", shape_names())
def test_a_shape_is_one_centred_piece_that_spans_its_grid(name):
    for size in SIZES:
        cells = shape(name).cells(size)
        top, bottom, left, right = extent(cells)
        margins = top, size.rows - 1 - bottom, left, size.cols - 1 - right
        assert 0 <= min(margins) <= 1, size
        assert abs(margins[0] - margins[1]) <= 1 and abs(margins[2] - margins[3]) <= 1, size
        reached, fringe = set(), [min(cells)]
        while fringe:
            row, col = cell = fringe.pop()
            if cell in cells and cell not in reached:
                reached.add(cell)
                fringe += [(row + a, col + b) for a in (-1, 0, 1) for b in (-1, 0, 1)]
        assert reached == cells, size


@pytest.mark.parametrize("name", shape_names())
def test_a_shape_has_room_for_words(name):
    for side in range(15, 22):
        assert len(shape(name).cells(GridSize(side, side))) > side * side / 3


@pytest.mark.parametrize("name", sorted(set(shape_names()) - {"apple", "moon"}))
def test_symmetrical_shapes_stay_symmetrical(name):
    for size in SIZES:
        cells = shape(name).cells(size)
        if name != "fish":
            assert {(row, size.cols - 1 - col) for row, col in cells} == cells, size
        if name in ("fish", "circle", "diamond", "hexagon", "cross"):
            assert {(size.rows - 1 - row, col) for row, col in cells} == cells, size


def test_a_diamond_has_exact_diagonals():
    cells = {(r, c) for r in range(15) for c in range(15) if abs(r - 7) + abs(c - 7) <= 7}
    assert shape("Diamond").cells(GridSize(15, 15)) == cells


def test_a_circle_stays_round_in_a_tall_grid():
    assert extent(shape("circle").cells(GridSize(15, 25))) == (5, 19, 0, 14)


@pytest.mark.parametrize("name", shape_names())
def test_the_smallest_grids_give_what_cells_they_can(name):
    for cols, rows in [(1, 1), (1, 9), (2, 2), (9, 2), (3, 3)]:
        cells = shape(name).cells(GridSize(cols, rows))
        assert all(0 <= row < rows and 0 <= col < cols for row, col in cells)


def test_a_shape_survives_being_sent_to_another_process():
    heart = pickle.loads(pickle.dumps(shape("heart")))
    assert {shape("heart"): "found"}[heart] == "found"
    assert (heart.fingerprint, heart.path, heart.natural_size) == ("heart", None, None)


@pytest.mark.parametrize(
    ("name", "says"),
    [("haert", 'Did you mean "heart"'), ("dog.png", "no shape file"), ("x" * 999, "no shape")],
)
def test_an_unknown_shape_is_reported(name, says):
    with pytest.raises(InputError, match=says):
        shape(name)
