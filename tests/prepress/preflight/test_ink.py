"""KDP's figures in points: margin 18, or 27 with bleed; gutter 27; bleed 9."""

import pytest
from pikepdf import Name
from sample_pdfs import SQUARE, text

BLED = (441, 666)  # 6x9 with KDP's bleed; on page 1 the trim is 0 9 432 657
BAND = "0 600 441 66 re f"
CROP_MARKS = "0 36 m 27 36 l 36 0 m 36 27 l 477 684 m 504 684 l S"
ROOMY = {"size": (504, 720), "TrimBox": [36, 36, 468, 684]}


@pytest.mark.parametrize(
    ("drawing", "faults"),
    [
        ("27 18 387 612 re f", []),
        ("26 18 388 612 re f", [("gutter", 1)]),
        ("27 17 387 613 re f", [("margin", 1)]),
        ("27 18 388 612 re f", [("margin", 1)]),
        ("27 18 387 613 re f", [("margin", 1)]),
        ("4 w 27 100 99 99 re S", [("gutter", 1)]),
        ("0 0 432 648 re f", [("margin", 1), ("gutter", 1)]),
        ("0.9 g 99 5 99 99 re f", [("margin", 1)]),
        (text("page", y=19), [("margin", 1)]),
        (text("HEX", y=18), []),
        (f"1 g 0 0 432 648 re f 0 g {SQUARE}", []),
        ("99 99 99 99 re W n 0 0 432 648 re f", []),
        (f"{SQUARE} 900 900 9 9 re f", []),
    ],
)
def test_only_real_ink_counts_in_the_margins(sample, drawing, faults):
    assert sample.page(drawing).faults() == faults


def test_the_gutter_changes_side_with_the_page(sample):
    sample.page("20 99 9 9 re f", times=2).page("403 99 9 9 re f", times=2)
    assert sample.faults() == [("gutter", 1, 4)]


@pytest.mark.parametrize(("pages", "faults"), [(60, []), (61, [("gutter", 1)])])
def test_the_gutter_follows_the_page_count(sample, pages, faults):
    sample.page("36 99 9 9 re f", (306, 495)).page(SQUARE, (306, 495), times=pages - 1)
    assert sample.faults("lulu") == faults


def test_a_desktop_printer_has_margins_but_no_gutter(sample):
    assert sample.page("18 18 396 612 re f").page("405 99 12 9 re f").faults("home") == [
        ("margin", 2)
    ]


@pytest.mark.parametrize(
    ("drawing", "faults"),
    [
        (BAND, []),
        (f"0.8 g 0 0 441 666 re f 0 g {text()}", []),
        ("/Wrapped Do", []),
        ("441 0 0 66 0 600 cm /Picture Do", []),
        ("27 36 378 594 re f", []),
        ("27 36 380 594 re f", [("margin", 1)]),
        (f"{BAND} {text(y=15)}", [("margin", 1)]),
        (f"{BAND} 1 g {text(y=640)}", [("margin", 1)]),
        (f"{BAND} {text(x=10)}", [("gutter", 1)]),
        (text("Hello", size=40, x=400), [("margin", 1)]),
        ("99 600 99 57 re f", [("margin", 1)]),
        (f"99 0 99 650 re W n {BAND}", [("margin", 1)]),
        ("0 600 432 66 re f", [("bleed", 1)]),
    ],
)
def test_art_may_cross_the_margin_if_it_bleeds(sample, drawing, faults):
    sample.form("Band", "0 0 882 132 re f", Matrix=[0.5, 0, 0, 0.5, 0, 0])
    sample.form("Wrapped", f"{text()} 1 0 0 1 0 600 cm /Band Do")
    sample.image("Picture", Name.DeviceGray, [0, 99])
    assert sample.page(drawing, BLED).faults() == faults


@pytest.mark.parametrize("bleed", [[36, 36, 468, 684], [27, 27, 477, 693], None])
def test_only_a_shop_takes_crop_marks(sample, bleed):
    sample.page(f"{SQUARE} {CROP_MARKS}", **ROOMY, **({"BleedBox": bleed} if bleed else {}))
    assert sample.faults("shop") == []
    assert sample.faults("lulu") == [("bleed", 1), ("crop-marks", 1)]


def test_crop_marks_do_not_excuse_the_margin(sample):
    assert sample.page(f"{CROP_MARKS} {text(y=42)}", **ROOMY).faults("shop") == [("margin", 1)]


def test_a_page_with_only_white_on_it_is_blank(sample):
    sample.page(SQUARE).page(f"1 g {text()}", times=5).page(SQUARE)
    assert sample.faults() == [("blank-pages", 2, 3, 4, 5, 6)]


@pytest.mark.parametrize(
    ("rotate", "size", "near_the_spine"),
    [(90, (648, 432), "300 20"), (180, (432, 648), "407 300"), (270, (648, 432), "300 407")],
)
def test_margins_are_those_of_the_page_as_shown(sample, rotate, size, near_the_spine):
    sample.page(f"{near_the_spine} 5 5 re f", size, Rotate=rotate, times=2)
    assert sample.faults() == [("gutter", 1)]


def test_the_paper_need_not_start_at_the_origin(sample):
    box = [100, -50, 532, 598]
    sample.page("127 -32 387 612 re f", MediaBox=box).page("127 -32 387 612 re f", MediaBox=box)
    assert sample.faults() == [("gutter", 2)]


def test_crop_marks_may_start_inside_the_bleed(sample):
    marks = "0.1 w 12 36 m 30 36 l 474 684 m 492 684 l S"
    sample.page(f"{SQUARE} {marks}", **ROOMY, BleedBox=[27, 27, 477, 693])
    assert sample.faults("shop") == []


def test_a_shop_takes_art_in_a_narrower_bleed(sample):
    sample.page("0 600 444 60 re f", (444, 660), TrimBox=[6, 6, 438, 654])
    assert sample.faults("shop") == []


def test_crop_marks_without_a_trim_box_get_advice_of_their_own(sample):
    assert "If it is crop marks" in sample.page(CROP_MARKS, (504, 720)).findings("shop").lines()[0]
