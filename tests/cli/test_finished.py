import pikepdf
import pytest
from sample_pdfs import SQUARE, Sample
from typer.testing import CliRunner

from bookmaker.cli import app


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Sample(tmp_path).page(SQUARE, (612, 792), times=40).save().rename("book.pdf")
    Sample(tmp_path).page(SQUARE, (1242, 810)).save().rename("cover.pdf")
    return lambda line: CliRunner().invoke(app, line.split())


@pytest.mark.parametrize(
    ("flags", "status", "words"),
    [
        ("--printer lulu --binding saddle --cover-of book.pdf", 0, "no faults for Lulu"),
        ("--printer lulu --cover-of book.pdf", 1, "40 pages on white paper need 0.15 in"),
        ("--printer lulu --cover-of book.pdf --spine 0", 0, "no faults"),
        ("--printer lulu", 1, "with --cover-of."),
        ("--printer lulu --cover-of lost.pdf", 1, "lost.pdf: there is no such file"),
        ("--printer kdp --binding coil", 2, "use --printer lulu"),
        ("--printer lulu --paper groundwood", 2, "Use --paper white"),
        ("--printer lulu --cover-of book.pdf --spine 0.42", 2, "with its unit"),
        ("--printer lulu --spine 1in", 2, "with --cover-of."),
    ],
)
def test_preflight_of_a_cover(command, flags, status, words):
    result = command(f"preflight cover.pdf {flags}")
    assert (result.exit_code, words in result.output) == (status, True), result.output


def test_booklet_says_how_much_it_shrinks_and_what_to_build(command):
    told = command("booklet book.pdf --size letter").stdout
    assert "at 65% of their size" in told and "Build the book at size 5.5x8.5" in told


def test_letter_pages_and_their_marks_fit_sra3(command):
    assert "of their size" not in command("booklet book.pdf --size SRA3 --marks --creep 1mm").stdout
    with pikepdf.open("output/book-booklet.pdf") as pdf:
        assert [round(side) for side in pdf.pages[0].MediaBox] == [0, 0, 1276, 907]


@pytest.mark.parametrize("creep", ["2", "-1mm", "2in", "some"])
def test_a_creep_needs_a_unit_and_a_sensible_size(command, creep):
    assert command(f"booklet book.pdf --creep={creep}").exit_code == 2
