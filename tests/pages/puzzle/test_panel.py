"""Pictures, picture banks, passages and blanks on a puzzle's page."""

import pytest
from PIL import Image
from reader import centre, encloses, printed_grid

BARE = "front: []\nanswers: false\n"
POND = "A *heron* stood among the *reeds*, watching a *frog*."


def drawings(page):
    """Return the boxes of the built-in drawings, which are the only intricate filled curves."""
    return [curve for curve in page.curves if curve["fill"] and len(curve["pts"]) > 25]


def clear_of_the_text(page, marks):
    return not any(
        char["x0"] < mark["x1"]
        and mark["x0"] < char["x1"]
        and char["top"] < mark["bottom"]
        and mark["top"] < char["bottom"]
        for char in page.chars
        for mark in marks
    )


@pytest.mark.parametrize(
    ("theme", "setting", "shown"),
    [("kids", "", True), ("kids", "none", False), ("classic", "", False), ("classic", "cow", True)],
)
def test_only_children_get_a_picture_unasked(build, theme, setting, shown):
    picture = f", picture: {setting}" if setting else ""
    page = build(BARE + f"theme: {theme}\npuzzles: [{{list: farm{picture}}}]").page(1)
    assert bool(drawings(page)) == shown and clear_of_the_text(page, drawings(page))


@pytest.mark.parametrize(("pixels", "soft"), [(80, True), (1500, False)])
def test_an_own_picture_prints_in_grey_with_one_warning_if_soft(build, pixels, soft):
    Image.new("RGB", (pixels, pixels), "red").save("art.png")
    built = build(BARE + "puzzles: [{list: farm, picture: art.png, count: 2}]")
    (image,) = built.page(2).images
    assert image["colorspace"][0].name == "DeviceGray" and clear_of_the_text(built.page(2), [image])
    assert built.stderr.count("300 dpi") == soft


def test_a_picture_gives_way_before_large_print_does(build):
    book = BARE + "theme: large-print\nprint: {size: 6x9}\npuzzles: [{list: farm, picture: %s}]"
    plain, built = build(book % "none"), build(book % "cow")
    sizes = {char["size"] for char in printed_grid(built.page(1), built.grids[0]).values()}
    assert built.grids == plain.grids and min(sizes) >= 18
    assert "no room for its picture" in built.stderr and not drawings(built.page(1))


def test_a_picture_bank_has_no_words_but_a_blank_for_each_letter(build):
    words = ["cat", "whale", "tractor"]
    built = build(f"front: []\ntheme: kids\npuzzles: [{{words: {words}, bank: pictures}}]")
    page = built.page(1)
    assert not any(word in built.text(1) for word in words)
    assert all(word in built.text(2) for word in words)
    assert len(page.lines) == len("".join(words)) and clear_of_the_text(page, drawings(page))


def test_a_passage_is_printed_whole_with_its_words_in_bold(build):
    page = build(BARE + f"puzzles: [{{passage: '{POND}'}}]").page(1)
    (passage,) = page.search(POND.replace("*", ""), regex=False)
    bold = "".join(char["text"] for char in passage["chars"] if "Bold" in char["fontname"])
    assert bold == "heronreedsfrog"


def test_a_passage_is_underlined_in_a_theme_without_a_bold(build):
    built = build(BARE + f"theme: {{fonts: {{bold: noto-sans}}}}\npuzzles: [{{passage: '{POND}'}}]")
    words = [built.page(1).search(word)[0] for word in ("heron", "reeds", "frog")]
    spans = [end for line in built.page(1).lines for end in (line["x0"], line["x1"])]
    assert spans == pytest.approx([word[end] for word in words for end in ("x0", "x1")], abs=0.5)
    assert "underlined" in built.text(1)


def test_each_vowel_is_an_empty_circle_until_the_key(build):
    built = build("front: []\npuzzles: [{list: birds, kind: missing-vowels}]")
    grid, page = built.grids[0], built.page(1)
    consonants = [[cell not in "AEIOU" and cell for cell in row] for row in grid]
    _frame, *circles = page.curves
    assert len(circles) == sum(not cell for row in consonants for cell in row)
    shown = printed_grid(page, consonants).values()
    assert not any(encloses(circle, *centre(char)) for circle in circles for char in shown)
    assert len(printed_grid(built.page(2), grid)) == 225


def test_a_blocked_out_cell_is_a_dark_square(build):
    entry = "{words: [heron, otter, newt], grid: 5, message: pond dipper}"
    built = build(BARE + f"puzzles: [{entry}]")
    squares = [curve for curve in built.page(1).curves if curve["fill"]]
    assert len(squares) == sum(row.count(None) for row in built.grids[0]) > 0
    assert clear_of_the_text(built.page(1), squares)
