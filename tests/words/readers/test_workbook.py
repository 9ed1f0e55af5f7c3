import contextlib
import datetime
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.styles import Font

from bookmaker import limits
from bookmaker.problems import InputError, Report
from bookmaker.words.sources import read_lists, read_upload

HIDING = [["word", "clue"], ["owl", "Hoots"], ["dodo", "Gone"], [0.5, "Half"]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def changed(data, part, change):
    buffer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(buffer, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return buffer.getvalue()


def read(data):
    report = Report()
    lists = read_upload("list.xlsx", data, report)
    found = {one.name: [(t.text, t.clue) if t.clue else t.text for t in one.terms] for one in lists}
    return found, " ".join(note.what for note in report.warnings)


SMALL = saved(workbook(Sheet1=[["word"], ["robin"], ["wren"]]))


def test_every_sheet_is_read_and_names_its_list():
    birds = [["Our birds"], [], [None, "Word", "Clue"], [None, "robin", "Red\nbreast"]]
    data = saved(workbook(Birds=birds, Empty=[], Fish=[["Word"], ["cod"]]))
    found, notes = read(data)
    assert found == {"Birds": [("robin", "Red breast")], "Fish": ["cod"]}
    assert '"Our birds" above it' in notes
    assert str(read_upload("a.xlsx", data, Report())[0].terms[0].where) == "a.xlsx (Birds):4"


@pytest.mark.parametrize("name", ["Sheet1", "Tabelle1", "Лист1"])
def test_a_lone_sheet_with_a_default_name_is_named_by_its_file(name):
    assert read(saved(workbook(**{name: [["word"], ["owl"]]})))[0] == {"list": ["owl"]}


def test_values_read_as_the_spreadsheet_shows_them():
    values = ["Word", 12.0, 7, "007", 0.1 + 0.2, True, datetime.datetime(2027, 3, 1), " a\xa0b "]
    book = workbook(Sheet1=[[value] for value in values])
    book.active["A3"].number_format = "000"
    assert read(saved(book))[0] == {
        "list": ["12", "007", "007", "0.3", "TRUE", "2027-03-01", "a b"]
    }


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (0.5, "0%", "50%"),
        (0.125, "0.0%", "12.5%"),
        (1.5, "0.00", "1.50"),
        (1200, "#,##0", "1,200"),
        (5, '"$"#,##0.00', "$5.00"),
        (5, "[$£-809]#,##0", "£5"),
        (datetime.date(1989, 7, 14), "d mmmm yyyy", "14 July 1989"),
        (datetime.time(12, 30), "h:mm", "12:30"),
        ("barn_x000B_owl", "General", "barn owl"),
    ],
)
def test_a_number_format_is_followed(value, code, shown):
    book = workbook(Sheet1=[["word"], ["owl"], [value]])
    book.active["A3"].number_format = code
    assert read(saved(book))[0] == {"list": ["owl", shown]}


def hidden_xlsx():
    book = workbook(Birds=HIDING)
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True
    book.active["A4"].number_format = "0%"
    return saved(book)


def hidden_strict_xlsx():
    def strict(xml):
        old = b"schemas.openxmlformats.org/%b/2006/"
        for kind in (b"spreadsheetml", b"officeDocument"):
            xml = xml.replace(old % kind, b"purl.oclc.org/ooxml/%b/" % kind)
        return xml

    data = hidden_xlsx()
    for part in zipfile.ZipFile(io.BytesIO(data)).namelist():
        data = changed(data, part, strict)
    return data


def test_an_old_workbook_is_read_and_says_what_cannot_be_seen_in_it():
    found, notes = read(Path(__file__).with_name("birds.xls").read_bytes())
    assert found == {"Birds": [("owl", "Hoots"), ("Möwe", "Cries"), ("12", "A dozen")]}
    assert "hidden" in notes


def hidden_ods():
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = ["".join(map(text.format, cells)) for cells in HIDING]
    rows[3] = rows[3].replace('"string"><text:p>0.5', '"percentage" office:value="0.5"><text:p>50%')
    hide = ' table:visibility="collapse"'
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Birds"><table:table-column/><table:table-column{hide}/>'
        + "".join(
            f"<table:table-row{hide * (i == 2)}>{r}</table:table-row>" for i, r in enumerate(rows)
        )
        + '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
        "</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content)
    return buffer.getvalue()


@pytest.mark.parametrize("make", [hidden_xlsx, hidden_strict_xlsx, hidden_ods])
def test_each_kind_of_workbook_reads_as_it_is_seen(make):
    report = Report()
    (birds,) = read_upload("a.xlsx", make(), report)
    assert [(t.text, t.clue, t.where.line) for t in birds.terms] == [
        ("owl", None, 2),
        ("50%", None, 4),
    ]
    rows, columns = report.warnings
    assert ("dodo" in rows.what, rows.where.line, "clue" in columns.what) == (True, 3, True)


def test_a_formula_error_is_not_read_as_an_empty_cell():
    with pytest.raises(InputError, match=r"xlsx:3: column A holds #REF!"):
        read(saved(workbook(Sheet1=[["word"], ["owl"], ["#REF!"]])))


def test_plain_text_under_a_workbooks_name_gets_a_note():
    found, notes = read(b"word\nowl")
    assert found == {"list": ["owl"]}
    assert "plain text" in notes


def test_a_bold_first_row_is_a_header():
    book = workbook(Sheet1=[["Ferme", "Mer"], ["Vache", "Crabe"], ["Poule", "Thon"]])
    book.active["A1"].font = book.active["B1"].font = Font(bold=True)
    assert read(saved(book))[0] == {"Ferme": ["Vache", "Poule"], "Mer": ["Crabe", "Thon"]}


def test_bold_cells_down_one_column_head_categories():
    book = workbook(Sheet1=[[word] for word in ["Ferme", "Oie", "Coq", "Mer", "Thon", "Raie"]])
    book.active["A1"].font = book.active["A4"].font = Font(bold=True)
    assert read(saved(book))[0] == {"Ferme": ["Oie", "Coq"], "Mer": ["Thon", "Raie"]}


def test_a_merged_category_covers_its_rows():
    book = workbook(Sheet1=[["Theme", "Word"], ["Birds", "owl"], [None, "jay"], ["Fish", "cod"]])
    book.active.merge_cells("A2:A3")
    assert read(saved(book))[0] == {"Birds": ["owl", "jay"], "Fish": ["cod"]}


def test_hidden_sheets_and_notes_are_passed_over_aloud():
    book = workbook(Notes=[["Type here"]], Birds=[["word"], ["owl"]], Old=[["dodo"]])
    book["Old"].sheet_state = "hidden"
    found, notes = read(saved(book))
    assert found == {"Birds": ["owl"]}
    assert '"Notes"' in notes and '"Old"' in notes


def test_a_formula_with_no_result_is_not_dropped_in_silence():
    assert "never been calculated" in read(saved(workbook(A=[["word"], ["owl"], ["=A2"]])))[1]


def test_a_sheet_without_the_named_column_is_passed_over(tmp_path):
    workbook(Birds=[["Latin", "Common"], ["Strix", "owl"]], Costs=[["ink"]]).save(
        tmp_path / "a.xlsx"
    )
    report = Report()
    (birds,) = read_lists("a.xlsx", tmp_path, report, columns={"word": "Common"})
    assert birds.terms[0].text == "owl"
    assert '"Costs"' in report.warnings[0].what


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_the_declared_size_of_a_sheet_is_not_believed(size):
    data = changed(SMALL, SHEET, lambda xml: xml.replace(b"A1:A3", size))
    assert read(data)[0] == {"list": ["robin", "wren"]}


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        (SHEET, lambda xml: xml.replace(b'<row r="3"', b'<row r="999999999999"'), "very far"),
        (SHEET, lambda xml: xml.replace(b'r="A3"', b'r="XFD1048576"'), "very far"),
        (SHEET, lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml, "unpacks"),
        ("xl/styles.xml", lambda xml: xml + b" " * 6_000_000, "unpacks"),
        (SHEET, lambda xml: xml[:-40], "damaged"),
    ],
)
def test_a_hostile_or_damaged_workbook_is_refused(part, change, message):
    with pytest.raises(InputError, match=message):
        read(changed(SMALL, part, change))


def test_too_many_rows_are_refused_before_they_are_parsed(monkeypatch):
    monkeypatch.setattr(limits, "WORDS_IN_LIST", 1)
    monkeypatch.delattr("bookmaker.words.readers.workbook.CalamineWorkbook")
    with pytest.raises(InputError, match="over 1 words"):
        read(SMALL)


@settings(max_examples=50)
@given(st.sampled_from([SHEET, "xl/workbook.xml"]), st.integers(0, 700), st.binary(max_size=4))
def test_any_damage_gives_lists_or_a_problem(part, at, junk):
    data = changed(SMALL, part, lambda xml: xml[:at] + junk + xml[at + len(junk) :])
    with contextlib.suppress(InputError):
        assert all(read(data)[0].values())
