import io

import docx
import openpyxl
import pytest

from bookmaker.config.pupils.lines import as_typed
from bookmaker.config.pupils.sources import read_class, typed_class, uploaded_class
from bookmaker.problems import InputError, Where

FLAG = Where("--names")
BOTH = [("Ana Silva", "easy"), ("Zoë O'Neil", None)]


def people(found):
    return [(each.name, each.level) for each in found.pupils]


@pytest.mark.parametrize(
    "text",
    [
        "Ana Silva: easy, Zoë O'Neil",
        "Ana Silva (Easy); Zoë O'Neil;",
        "Ana Silva, easy\nZoë O'Neil",
        "Ana Silva - easy\n\nZoë O'Neil\n",
        "1. Ana Silva easy\n2. Zoë O'Neil",
        "Ana Silva\teasy\nZoë O'Neil\t",
        "```csv\nName,Level\nAna\tSilva,easy.\nZoë O'Neil,\n```",
        "Class 4B:\n• Ana Silva = easy\n• Zoë O'Neil",
        "Name,Level\nAna Silva,easy\nZoë O'Neil,",
        "Register\n\nNo;Surname;First name;Born;Set\n1;Silva;Ana;2017-01-02;EASY\n2;O'Neil;Zoë;;",
    ],
)
def test_names_and_levels_are_read_as_people_write_them(text):
    assert people(typed_class(text, FLAG)) == BOTH


@pytest.mark.parametrize(
    "names",
    [["Smith, John", "Okoro, Ben"], ["Jo Hard", "Al Easy"], ["A. Silva", "B. Okoro", "C. Lee"]],
)
def test_a_name_is_kept_whole_and_can_be_typed_again(names):
    found = typed_class("\n".join(names), FLAG)
    assert people(found) == [(name, None) for name in names]
    assert people(typed_class(as_typed(found.pupils).replace("\n", "; "), FLAG)) == people(found)


ROWS = [["Pupil", "Level"], ["Ana Silva", "easy"], ["Zoë O'Neil", ""]]


def test_a_workbook_and_a_word_table_read_alike():
    book, document = openpyxl.Workbook(), docx.Document()
    for row, texts in zip(document.add_table(3, 2).rows, ROWS, strict=True):
        book.active.append(texts)
        row.cells[0].text, row.cells[1].text = texts
    for name, made in (("a.xlsx", book), ("a.docx", document)):
        made.save(buffer := io.BytesIO())
        assert people(uploaded_class(name, buffer.getvalue(), 30)) == BOTH


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ana\nBen: hrad", '--names:2: "hrad" is not a level'),
        ("Ana, eazy", 'Did you mean "easy"'),
        (" , ", "no names"),
        ("Name,Level", "no names"),
        ("Level\neasy\nhard", "no names"),
        ("Level\t\neasy\t\nhard\t", "no names"),
        ("clas.csv", "no such file"),
        (", ".join(f"P{n}" for n in range(501)), "501 names here, and the limit is 500"),
    ],
)
def test_a_mistake_is_refused_with_its_place(text, said):
    with pytest.raises(InputError, match=said):
        read_class(text, FLAG)


@pytest.mark.parametrize(
    ("text", "code"),
    [("Ana, Ana", "same-name"), ("Name,Level\nAna,3b\nBen,4a", "levels-unread")],
)
def test_what_may_be_a_slip_gets_a_note(text, code):
    assert [note.code for note in typed_class(text, FLAG).warnings] == [code]
