import io

import pdfplumber
import pikepdf
import pypdfium2
import pytest
from pikepdf import Dictionary, Name
from PIL import ImageChops
from sample_pdfs import SQUARE, Sample, summary, text

from bookmaker.config.printers import load_printer
from bookmaker.prepress.impose import booklet
from bookmaker.prepress.preflight import preflight
from bookmaker.problems import InputError
from bookmaker.units import PaperSize, parse_paper_size


@pytest.fixture
def sample(tmp_path):
    return Sample(tmp_path)


def numbered(sample, pages):
    for number in range(1, pages + 1):
        sample.page(text(number, font="Bare"))
    return sample.save()


def printed_numbers(result):
    with pdfplumber.open(io.BytesIO(result.pdf)) as pdf:
        return [
            tuple(side.crop((x, 0, x + 432, 648)).extract_text() for x in (0, 432))
            for side in pdf.pages
        ]


def inked(result, side):
    """Return the ink's left, top, right and bottom, in points from the top left."""
    with pypdfium2.PdfDocument(result.pdf) as document:
        return ImageChops.invert(document[side].render(grayscale=True).to_pil()).getbbox()


def test_eight_pages_fold_into_reading_order_and_stay_text(sample):
    result = booklet(numbered(sample, 8), None)
    assert printed_numbers(result) == [("8", "1"), ("2", "7"), ("6", "3"), ("4", "5")]
    assert (result.pages, result.sheets, result.blanks, result.scale) == (8, 2, 0, 1)
    assert result.size == PaperSize(864, 648)


def test_blanks_are_added_at_the_end(sample):
    result = booklet(numbered(sample, 5), None)
    assert printed_numbers(result) == [("", "1"), ("2", ""), ("", "3"), ("4", "5")]
    assert (result.pages, result.sheets, result.blanks) == (5, 2, 3)


@pytest.mark.parametrize(
    ("sheet", "scale", "first", "second"),
    [
        ("6x9", 2 / 3, (324, 0, 612, 432), (36, 0, 324, 432)),
        ("9x6", 2 / 3, (324, 0, 612, 432), (36, 0, 324, 432)),
        ("tabloid", 1, (612, 72, 1044, 720), (180, 72, 612, 720)),
    ],
)
def test_pages_shrink_but_never_grow_and_meet_at_the_fold(sample, sheet, scale, first, second):
    result = booklet(sample.page("0 0 432 648 re f", times=2).save(), parse_paper_size(sheet))
    assert result.scale == pytest.approx(scale)
    assert inked(result, 0) == pytest.approx(first, abs=1)
    assert inked(result, 1) == pytest.approx(second, abs=1)


def test_bleed_is_cut_off(sample):
    sample.page("0 0 450 666 re f", (450, 666), TrimBox=[9, 9, 441, 657])
    assert inked(booklet(sample.save(), parse_paper_size("tabloid")), 0) == (612, 72, 1044, 720)


@pytest.mark.parametrize(
    ("rotate", "corner"),
    [(0, (200, 280)), (90, (300, 0)), (180, (390, 0)), (270, (580, 190)), (-90, (580, 190))],
)
def test_a_rotated_page_is_placed_as_it_is_shown(sample, rotate, corner):
    sample.page("10 30 10 20 re f", (400, 400), TrimBox=[10, 30, 210, 330], Rotate=rotate)
    assert inked(booklet(sample.save(), None), 0)[:2] == corner


def test_a_smaller_page_still_meets_the_fold(sample):
    sample.page().page("0 0 216 324 re f", (216, 324))
    assert inked(booklet(sample.save(), None), 1) == (216, 162, 432, 486)


@pytest.mark.parametrize(("size", "edge"), [((432, 648), "short"), ((288, 648), "long")])
def test_the_advice_names_the_edge_beside_the_fold(sample, size, edge):
    advice = booklet(sample.page(SQUARE, size).save(), None).advice
    assert f"{edge} edge" in advice and "100%" in advice


def test_links_and_bookmarks_go_and_the_ink_stays_black(sample, tmp_path):
    sample.page(text(), times=4, Annots=[Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9])])
    with sample.pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem("Start", 0))
    (tmp_path / "booklet.pdf").write_bytes(booklet(sample.save(), None).pdf)
    assert summary(preflight(tmp_path / "booklet.pdf", load_printer("shop"))) == []


def test_a_stamp_that_prints_is_kept(sample):
    look = sample.stream("0 0 9 9 re f", Subtype=Name.Form, BBox=[0, 0, 9, 9])
    stamp = Dictionary(Subtype=Name.Stamp, Rect=[0, 0, 9, 9], F=4, AP=Dictionary(N=look))
    assert inked(booklet(sample.page("", Annots=[stamp]).save(), None), 0) == (432, 639, 441, 648)


def test_a_hidden_layer_stays_hidden(sample):
    layer = sample.pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Answers"))
    sample.pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    sample.add("Properties", "Answers", layer).page(f"/OC /Answers BDC {SQUARE} EMC")
    assert inked(booklet(sample.save(), None), 0) is None


def test_the_same_book_gives_the_same_bytes_with_each_font_once(sample):
    path = sample.page(text(), times=8).save()
    assert booklet(path, None).pdf == booklet(path, None).pdf
    assert len(booklet(path, None).pdf) < path.stat().st_size


def test_a_locked_book_is_refused(sample):
    path = sample.page().save(encryption=pikepdf.Encryption(owner="a", user="b"))
    with pytest.raises(InputError, match="needs a password"):
        booklet(path, None)


def strokes(result):
    with pdfplumber.open(io.BytesIO(result.pdf)) as pdf:
        return {
            (*(round(line[edge]) for edge in ("x0", "y0", "x1", "y1")), bool(line["dash"]))
            for line in pdf.pages[0].lines
        }


def test_marks_point_at_the_corners_and_the_fold_from_outside_the_bleed(sample):
    result = booklet(sample.page().save(), None, marks=True)
    upright = {(x, y, x, y + 18, x == 459) for x in (27, 459, 891) for y in (0, 684)}
    level = {(x, y, x + 18, y, False) for x in (0, 900) for y in (27, 675)}
    assert (result.size, strokes(result)) == (PaperSize(918, 702), upright | level)


def test_with_marks_the_bleed_is_kept_but_never_crosses_the_fold(sample):
    sample.page("0 0 450 666 re f", (450, 666), TrimBox=[9, 9, 441, 657])
    with pypdfium2.PdfDocument(booklet(sample.save(), None, marks=True).pdf) as document:
        assert document[0].get_trimbox() == (27, 27, 891, 675)
        page = document[0].render(grayscale=True).to_pil()
    assert [page.getpixel((x, 300)) for x in (457, 460, 899, 901)] == [255, 0, 0, 255]


def test_creep_grows_evenly_from_the_outer_sheet_to_the_middle(sample):
    result = booklet(sample.page("200 0 32 9 re f", times=12).save(), None, creep=8)
    spans = [inked(result, side)[::2] for side in range(6)]
    assert spans == [(200, 664)] * 2 + [(204, 660)] * 2 + [(208, 656)] * 2


@pytest.mark.parametrize(
    ("paper", "marks", "page", "larger"),
    [
        ("letter", False, "5.5x8.5", "tabloid"),
        ("a4", False, "a5", "tabloid"),
        ("a3", True, "201x279mm", "sra3"),
        ("letter", True, "5.125x7.75", "sra3"),
    ],
)
def test_a_sheet_that_shrinks_names_sizes_that_would_not(
    sample, tmp_path, paper, marks, page, larger
):
    sheet = parse_paper_size(paper)
    shrunk = booklet(sample.page(SQUARE, (612, 792)).save(), sheet, marks=marks).sheet
    assert (shrunk.page_that_fits(), shrunk.paper_that_fits()) == (page, larger)
    size = parse_paper_size(page)
    rebuilt = Sample(tmp_path).page(SQUARE, (size.width, size.height)).save()
    assert booklet(rebuilt, sheet, marks=marks).scale == pytest.approx(1)
