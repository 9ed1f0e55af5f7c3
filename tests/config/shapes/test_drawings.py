import pytest

from bookmaker.config.shapes import load_shape
from bookmaker.problems import InputError
from bookmaker.puzzles.model import GridSize

BOOT = {(0, 0), (0, 1), (1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (2, 3)}


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "boot.txt").write_bytes(text.encode())
        return load_shape("boot.txt", tmp_path)

    return load


@pytest.mark.parametrize(
    "text",
    [
        "##..\n##..\n####\n",
        "\r\n   XX\r\n   XX \r\n   XXXX\r\n\r\n",
        "# # . .\n# # . .\n# # # #",
        "1100\n1100\n1111",
        "⬛️⬛️⬜️⬜️\n⬛⬛⬜⬜\n⬛⬛⬛⬛",
    ],
)
def test_a_drawing_is_used_cell_for_cell(load, tmp_path, text):
    boot = load(text)
    assert (boot.natural_size, boot.path) == (GridSize(4, 3), tmp_path / "boot.txt")
    assert boot.cells(GridSize(4, 3)) == BOOT
    assert boot.fingerprint == load("##\n##\n####").fingerprint != load("####\n##\n##").fingerprint


def test_a_drawing_is_centred_in_a_taller_grid(load):
    assert load("##\n##\n####").cells(GridSize(4, 7)) == {(row + 2, col) for row, col in BOOT}


def test_a_drawing_grows_with_the_grid(load):
    cells = load("##\n##\n####").cells(GridSize(16, 12))
    assert {(row // 4, col // 4) for row, col in cells if row % 4 == col % 4 == 2} == BOOT


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("...\n...", "no cells"),
        ("##\n\t#", "boot.txt:2: a tab"),
        ("apple\nbanana", "too many characters"),
        ("#" * 101, "over 100"),
    ],
)
def test_what_is_not_a_drawing_is_refused(load, text, says):
    with pytest.raises(InputError, match=says):
        load(text)
