"""The book is 200 cream pages of 6x9. At KDP its cover is 918 by 666, folded at 441 and 477."""

import pytest
from pikepdf import Name
from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget
from sample_pdfs import Sample, text

from bookmaker.config.printers import load_printer
from bookmaker.prepress.preflight import preflight_cover
from bookmaker.problems import InputError

RIGHT = (918, 666)
BACKGROUND = "0.8 0.3 0 0.2 k 0 0 2000 2000 re f 0 0 0 0 k"


def on_spine(x, size=12):
    return f"BT /Sans {size} Tf 0 -1 1 0 {x} 500 Tm (TITLE) Tj ET"


def barcode():
    shapes = Ean13BarcodeWidget("978030640615", humanReadable=False).draw().contents
    bars = (each for each in shapes if each.fillColor)
    drawn = " ".join(f"{300 + bar.x} 42 {bar.width} 60 re f" for bar in bars)
    return f"279 27 144 86 re f 0 g {drawn} {text('9780306406157', 9, 310, 31)}"


@pytest.fixture
def check(sample, tmp_path):
    def run(drawing="", size=RIGHT, printer="kdp", pages=200, boxes=None, **options):
        book = Sample(tmp_path).page(times=pages).save().rename(tmp_path / "book.pdf")
        sample.page(f"{BACKGROUND} {drawing}", size, **boxes or {})
        rules = load_printer(*printer.split())
        return preflight_cover(sample.save(), book, rules, **{"paper": "cream"} | options)

    return run


def named(findings):
    notes = (f"note:{note.check}" for note in findings.notes)
    return " ".join([*(fault.check for fault in findings.faults), *notes])


@pytest.mark.parametrize(
    ("size", "options", "found"),
    [
        (RIGHT, {}, ""),
        ((918.5, 666), {}, ""),
        ((920, 666), {}, "spine"),
        (RIGHT, {"paper": "white"}, "spine"),
        (RIGHT, {"pages": 180}, "spine"),
        (RIGHT, {"pages": 180, "spine": 36}, ""),
        ((900, 648), {}, "size"),
        ((441, 666), {}, "size"),
        (RIGHT, {"printer": "kdp hardcover"}, "size"),
        ((14.214 * 72, 10.417 * 72), {"printer": "kdp hardcover", "paper": "white"}, ""),
        ((882, 666), {"printer": "lulu coil"}, ""),
        (RIGHT, {"printer": "shop"}, "note:spine"),
        ((917, 665), {"printer": "shop", "spine": 36}, ""),
        ((885, 666), {"printer": "ingramspark"}, "spine"),
        (RIGHT, {"printer": "ingramspark", "spine": 33}, "spine"),
        (
            (972, 720),
            {"printer": "shop", "spine": 36, "boxes": {"TrimBox": [36, 36, 936, 684]}},
            "",
        ),
        ((972, 720), {"boxes": {"TrimBox": [36, 36, 936, 684]}}, "size"),
    ],
)
def test_a_cover_must_fit_its_book(check, size, options, found):
    assert named(check(size=size, **options)) == found


def test_a_wrong_spine_gets_both_widths_and_the_size_to_make(check):
    assert check(pages=100).lines() == [
        "cover: its spine comes to 0.5 in, but 100 pages on cream paper need 0.25 in. Make it"
        " 12.5 in wide and 9.25 in high, which includes 0.125 in beyond the book on every side.",
        "Cover for 100 pages of 6x9: 1 fault for KDP.",
    ]


@pytest.mark.parametrize(
    ("drawing", "found"),
    [
        (f"{text('HEX', x=18, y=18)} {text(x=600)} {on_spine(455)}", ""),
        ("0 g 0 0 2000 99 re f 1 g 5 5 9 600 re f", ""),
        (text(x=12), "safe-zone"),
        (text(x=600, y=645), "safe-zone"),
        (text(x=479), "safe-zone"),
        (f"600 99 99 99 re W n {text('H' * 40, x=600, y=120)}", ""),
        (on_spine(443), "spine-text"),
        (text(x=320, y=60), "barcode"),
        (barcode(), ""),
        ("1 0 0 rg 99 99 9 9 re f", "note:colour"),
        (text(font="Bare"), "font"),
        ("144 0 0 144 99 99 cm /Picture Do", "resolution"),
        ("0 0 918 9 re f", "bleed"),
    ],
)
def test_text_keeps_to_its_places_and_art_goes_anywhere(check, sample, drawing, found):
    sample.image("Picture", Name.DeviceGray, [0, 99] * 200, width=20, square=True)
    assert named(check(drawing)) == found


def test_a_thin_book_may_have_no_text_on_its_spine(check):
    assert "from 80 pages" in check(on_spine(445, 7), (896, 666), pages=78).lines()[0]


@pytest.mark.parametrize(("x", "found"), [(567, ""), (545, "safe-zone")])
def test_text_keeps_off_a_hardcovers_hinge(check, x, found):
    # The front's hinge runs from 538 to 566.6.
    size = (14.263 * 72, 10.417 * 72)
    assert named(check(text(x=x), size, "kdp hardcover")) == found


@pytest.mark.parametrize(("ink", "found"), [("0.6 0.4 0.4 1", ""), ("1 1 1 1", "ink")])
def test_ingramspark_limits_ink(check, ink, found):
    drawing = f"297 27 126 72 re f {ink} k 600 99 9 9 re f"
    assert named(check(drawing, printer="ingramspark", spine=36)) == found


def test_a_cover_given_as_the_book_is_refused(sample):
    path = sample.page(size=RIGHT).save()
    with pytest.raises(InputError, match="this is a cover, not a book's pages"):
        preflight_cover(path, path, load_printer("kdp"))
