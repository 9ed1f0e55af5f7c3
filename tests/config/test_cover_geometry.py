from dataclasses import astuple

import pytest

from bookmaker.config.cover_geometry import cover_geometry
from bookmaker.config.printers import load_printer
from bookmaker.problems import InputError
from bookmaker.units import parse_paper_size


def geometry(book, pages=200, paper="white", spine=None):
    name, binding, size = book.split()
    width = None if spine is None else spine * 72
    return cover_geometry(load_printer(name, binding), parse_paper_size(size), pages, paper, width)


def inches(*lengths):
    return pytest.approx(tuple(length * 72 for length in lengths), abs=0.05)


@pytest.mark.parametrize(
    ("book", "pages", "paper", "spine", "width", "height"),
    [
        ("kdp paperback 6x9", 200, "white", None, 12.7004, 9.25),
        ("kdp paperback 6x9", 200, "groundwood", None, 12.72, 9.25),
        ("kdp paperback 6x9", 200, "white", 0, 12.25, 9.25),
        ("kdp hardcover 6x9", 200, "white", None, 14.214, 10.417),
        ("ingramspark paperback 6x9", 200, "white", 0.424, 12.674, 9.25),
        ("ingramspark hardcover 6x9", 200, "white", 0.5, 2 * (0.625 + 5.815 + 0.5) + 0.5, 10.5),
        ("lulu paperback 6x9", 444, "white", None, 13.31, 9.25),
        ("lulu hardcover letter", 84, "white", None, 19, 12.75),
        ("lulu hardcover 6x9", 86, "white", None, 14.25, 10.75),
        ("lulu hardcover 6x9", 194, "cream", None, 14.438, 10.75),
        ("lulu hardcover 6x9", 196, "cream", None, 14.5, 10.75),
        ("lulu saddle 6x9", 48, "white", None, 12.25, 9.25),
        ("lulu coil letter", 200, "white", None, 17.25, 11.25),
        ("shop saddle 6x9", 24, "white", None, 12.25, 9.25),
    ],
)
def test_the_sheet_is_the_size_that_the_printer_gives(book, pages, paper, spine, width, height):
    whole = geometry(book, pages, paper, spine).whole
    assert (whole.width, whole.height) == inches(width, height)


def test_a_paperbacks_areas():
    cover = geometry("kdp paperback 6x9", paper="cream")
    assert astuple(cover.whole) == inches(-0.125, -0.125, 12.75, 9.25)
    assert astuple(cover.back_safe) == inches(0.125, 0.125, 5.75, 8.75)
    assert astuple(cover.spine_safe) == inches(6.0625, 0.125, 0.375, 8.75)
    assert astuple(cover.front_safe) == inches(6.625, 0.125, 5.75, 8.75)
    assert astuple(cover.barcode) == inches(3.75, 7.55, 2, 1.2)


def test_text_and_barcode_keep_off_a_hardcovers_hinges():
    cover = geometry("kdp hardcover 6x9")
    gaps = (
        cover.spine.x - cover.back_safe.right,
        cover.front_safe.x - cover.spine.right,
        cover.spine.x - cover.barcode.right,
    )
    assert gaps == inches(0.394, 0.394, 0.644)


@pytest.mark.parametrize(
    ("book", "pages", "lettered"),
    [
        ("kdp paperback 6x9", 78, False),
        ("kdp paperback 6x9", 80, True),
        ("lulu coil a4", 400, False),
    ],
)
def test_only_a_thick_enough_spine_takes_text(book, pages, lettered):
    assert bool(geometry(book, pages).spine_safe) == lettered


@pytest.mark.parametrize(("spine", "code"), [(None, "spine-unknown"), (11, "spine-out-of-range")])
def test_a_spine_that_is_unknown_or_absurd_is_refused(spine, code):
    with pytest.raises(InputError) as caught:
        geometry("ingramspark hardcover 6x9", spine=spine)
    assert caught.value.problems[0].code == code
