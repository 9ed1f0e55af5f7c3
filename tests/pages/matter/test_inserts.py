from pathlib import Path

import pytest
from PIL import ImageChops
from reader import picture
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from bookmaker.config.printers import load_printer
from bookmaker.prepress.preflight import preflight
from bookmaker.resources import data_folder

BOOK = """
    print: {printer: %s, size: 6x9}
    back: [{title: Also, pdf: advert.pdf}, {title: Last, text: The end}]
    puzzles: [{words: [cat, dog], grid: 5, count: 20}]
"""


def advert(size=(432, 648), *, font="Own", x=100, pages=2):
    registerFont(TTFont("Own", data_folder("fonts") / "NotoSans-Regular.ttf"))
    canvas = Canvas("advert.pdf", size)
    for number in range(pages):
        canvas.setFillColorRGB(0.8, 0, 0)
        canvas.setFont(font, 24)
        canvas.drawString(x, 300, f"Advert {number + 1}")
        canvas.linkURL("https://example.org", (x, 300, x + 50, 320))
        canvas.showPage()
    canvas.save()


def first_page(built):
    return built.puzzles[-1]["answer_page"] + 1


@pytest.mark.parametrize("printer", ["kdp", "ingramspark"])
def test_own_pages_keep_their_text_and_place_and_turn_grey(build, printer):
    advert()
    built = build(BOOK % printer)
    page = first_page(built)
    assert [built.text(page), built.text(page + 1)] == ["Advert 1", "Advert 2"]
    assert built.page(page).chars[0]["x0"] == pytest.approx(100, abs=0.1)
    assert any(f"Also {page} Last {page + 2}" in built.text(n) for n in (3, 4))
    assert b"Helvetica" not in built.pdf  # which ReportLab names in every file
    red, green, _ = picture(built.pdf, page).split()
    assert ImageChops.difference(red, green).getbbox() is None
    assert not preflight(Path("out.pdf"), load_printer(printer)).faults


@pytest.mark.parametrize(
    ("made", "warning"),
    [
        ({"font": "Helvetica"}, "a font that is not embedded (Helvetica)"),
        ({"size": (612, 792)}, "is printed at 71%"),
        ({"x": 2}, ""),
    ],
)
def test_pages_that_the_printer_would_refuse_are_mended(build, made, warning):
    advert(**made)
    built = build(BOOK % "kdp")
    assert warning in built.stderr
    assert picture(built.pdf, first_page(built)).convert("L").getextrema()[0] < 100
    assert not preflight(Path("out.pdf"), load_printer("kdp")).faults


def test_the_same_pages_give_the_same_bytes(build):
    advert(font="Helvetica")
    assert build(BOOK % "home").pdf == build(BOOK % "home").pdf


def test_a_whole_other_book_is_refused(refusal):
    advert(pages=201)
    assert "201 pages, and the limit is 200" in refusal(BOOK % "home")
