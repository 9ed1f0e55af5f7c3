import pdfplumber
from typer.testing import CliRunner

from bookmaker.cli import app


def pictures(*arguments):
    return CliRunner().invoke(app, ["pictures", *map(str, arguments)])


def test_pictures_lists_the_best_match_first():
    assert pictures("apple").stdout.split()[0] == "red-apple"


def test_a_word_with_no_picture_is_refused():
    result = pictures("zzyzx")
    assert result.exit_code == 1
    assert 'no built-in picture matches "zzyzx"' in result.output


def test_the_contact_sheet_names_every_match(tmp_path):
    names = pictures("animal").stdout.split()
    assert pictures("animal", "-o", tmp_path / "sheet.pdf").exit_code == 0
    with pdfplumber.open(tmp_path / "sheet.pdf") as pdf:
        assert len(pdf.pages) > 1
        text = "".join(char["text"] for page in pdf.pages for char in page.chars)
    assert text == "".join(names)
