"""Margins and borders."""

import pytest
from PIL import Image, ImageDraw

BOOK = "front: []\nanswers: false\npuzzles: [farm]\n"
MM = 72 / 25.4


def extent(marks):
    return (
        min(mark["x0"] for mark in marks),
        min(mark["top"] for mark in marks),
        max(mark["x1"] for mark in marks),
        max(mark["bottom"] for mark in marks),
    )


def body_text(page):
    folio = max(char["bottom"] for char in page.chars)
    return [char for char in page.chars if char["bottom"] < folio - 1]


@pytest.mark.parametrize("size", ["a5", "5x8", "a4"])
def test_a_margin_with_a_unit_is_exact_on_any_page(build, size):
    theme = "theme: {margins: {outer: 25mm, inner: 25mm}}\n"
    page = build(BOOK + theme + f"print: {{size: {size}}}").page(1)
    frame = page.curves[0]
    for side in (frame["x0"], page.width - frame["x1"]):
        assert side - frame["linewidth"] / 2 == pytest.approx(25 * MM, abs=0.05)


@pytest.mark.parametrize("border", ["rule", "pictures", "star"])
def test_a_border_goes_all_round_the_content(build, border):
    page = build(BOOK + f"theme: {{border: {border}}}").page(1)
    left, top, right, bottom = extent(body_text(page))
    outer = extent(page.curves)
    assert outer[0] < left - 15 and outer[1] < top - 15
    assert outer[2] > right + 15 and outer[3] > bottom + 15


def test_a_picture_of_a_frame_holds_the_page_in_its_opening(build):
    frame = Image.new("RGB", (400, 500), "navy")
    ImageDraw.Draw(frame).rectangle((40, 50, 359, 449), fill="white")
    frame.save("frame.png")
    built = build(BOOK + "theme: {border: frame.png}")
    (drawn,) = built.page(1).images
    left, top, right, _ = extent(body_text(built.page(1)))
    assert left > drawn["x0"] + drawn["width"] / 10 and right < drawn["x1"] - drawn["width"] / 10
    assert top > drawn["top"] + drawn["height"] / 10
    assert drawn["colorspace"][0].name == "DeviceGray" and built.stderr.count("300 dpi") == 1


def test_any_other_picture_is_repeated_round_the_page_and_held_once(build):
    Image.effect_noise((300, 300), 40).save("motif.png")
    built = build(BOOK + "theme: {border: motif.png}")
    assert len(built.page(1).images) > 40 and built.pdf.count(b"/Subtype /Image") == 1


def test_a_border_that_is_not_there_is_refused_at_its_line(refusal):
    said = refusal("puzzles: [farm]\ntheme:\n  border: gone.png")
    assert "book.yaml:3" in said and "gone.png" in said
