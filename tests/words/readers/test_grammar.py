"""The one rule: what is not read is either syntax or quoted in a note."""

import csv
import io
import json
import random
from pathlib import Path

import docx
import openpyxl
import pytest
import yaml

from bookmaker.problems import InputError, Report, Where
from bookmaker.words.sources import read_lists, read_typed, read_upload

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text(encoding="utf-8"))


def texts(lists):
    return [[term.text for term in one.terms] for one in lists]


def typed(text):
    report = Report()
    lists = read_typed(text, Where("--words"), report)
    return lists, " ".join(note.what for note in report.warnings)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_small_lists_that_invite_a_wrong_guess(case):
    data = case["text"].encode(case.get("encoding", "utf-8"))
    if case["expect"]:
        assert texts(read_upload(case["name"], data, Report())) == case["expect"]
    else:
        with pytest.raises(InputError, match="not a word list"):
            read_upload(case["name"], data, Report())


@pytest.mark.parametrize(
    "text",
    [
        "1 Peter\n2 Peter\n1 John\n2 John\n3 John",
        "1 John\n2 John\n3 John\nJude",
        "Ruth\n1 Samuel\n2 Samuel\nEzra",
        "7 Up\n8 Mile\n9 Lives",
        "1. Advent\n2. Advent\n3. Advent",
        "C. difficile\nD. melanogaster\nE. coli",
        "a. afarensis\nyeast\nvirus",
        "J. Smith\nT. rex\nV. Woolf",
        "3-D\n4-H\n5-a-side",
        "1st\n2nd\n3rd",
        "a cat\nb movie\nc clef",
        "o gato\no cão\no rato",
        "1. FC Köln\nBayern\nMainz\nBremen",
        "Week 1\nWeek 2\nWeek 3",
        "Break a leg!\nIt is raining cats and dogs.\nThe early bird gets the worm.",
        "term\nlesson\npencil",
    ],
)
def test_what_only_resembles_syntax_is_kept(text):
    assert texts(typed(text)[0]) == [text.split("\n")]


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("1. owl\n2) jay\n(3) cod", ["2) jay"]),
        ("1. owl\n2. jay\n4. cod", ["4. cod"]),
        ("1. owl\n1. jay\n1. cod", ["1. jay"]),
        ("1 owl\n2 jay\n3 cod", ["1 owl"]),
        ("A. owl\nB. jay\nC. cod", ["A. owl"]),
        ("Spellings for Friday\nowl\njay\ncod", ["Spellings for Friday"]),
        ("Year 2 Spelling List\nowl, jay, cod", ["Year 2"]),
        ("Name: ________ Date: ______\nowl\njay\ncod", ["Name"]),
        ("Name ________\nWeek 3 - long vowels\n• owl\n• jay\n• cod", ["Name", "long vowels"]),
        ("Class 4B\nTest: Friday\nLearn these\nGood luck\n1. owl\n2. jay\n3. cod", ["4B", "luck"]),
        ("Name:\nDate:\n1. owl\n2. jay\n3. cod", ["Name:", "Date:"]),
        ("Word = Clue\nowl = Hoots\njay = Calls\ncod = Swims", ["Word = Clue"]),
        ("Please learn these words for Friday.\nowl\njay\ncod", ["Please"]),
        ("1. owl\n2. jay\n3. cod\nTest on Friday!", ["Test on Friday!"]),
        ("1. owl\n2. jay\n3. cod\nRemember to practise every day", ["Remember"]),
        ("This week's words are:\nowl, jay, cod\nExtra:", ["Extra"]),
        ("Words to learn: owl, jay, cod", ["Words to learn"]),
    ],
)
def test_what_is_guessed_away_is_quoted(text, quotes):
    lists, notes = typed(text)
    assert texts(lists) == [["owl", "jay", "cod"]]
    assert all(quote in notes for quote in quotes)


@pytest.mark.parametrize(
    "text",
    [
        "1. owl\n2. jay\nChallenge words\n3. cod\n4. eel",
        "1. owl\n2. jay\nHarder ones\n1. cod\n2. eel",
        "1 owl\n2 jay\nBonus\n3 cod\n4 eel",
        "a. owl\nb. jay\nBonus\nc. cod\nd. eel",
        "• owl\n• jay\n\nExtension\n• cod\n• eel",
        "owl\njay\nChallenge words\ncod\neel",
        "1. owl\n2. jay\nTricky Words\ncod\neel",
        "1. owl\n2. jay\nChallenge words: cod, eel",
        "Week 1\nowl\njay\nWeek 2\ncod\neel",
        "Group A\nowl\njay\nGroup B\ncod\neel",
    ],
)
@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_a_subheading_starts_a_list(text, name):
    if name == "a.csv":
        text = text.replace(": cod, eel", "\ncod\neel")
    assert texts(read_upload(name, text.encode(), Report())) == [["owl", "jay"], ["cod", "eel"]]


@pytest.mark.parametrize(
    "text", ["word,clue\nowl,hoots\njay,calls", "Birds,Fish\nowl,cod\njay,eel"]
)
@pytest.mark.parametrize("where", [Where("--words"), Where("", key=("words",))])
def test_typed_words_are_never_a_comma_table(text, where):
    (found,) = read_typed(text, where, Report())
    assert [term.text for term in found.terms] == text.replace("\n", ",").split(",")
    assert {term.where.key for term in found.terms} == {where.key}


def test_quotes_keep_a_line_whole():
    words = ["1. Mai", "2. Juni", "Star Wars: Andor", "Challenge words", "Bath, Avon"]
    lists, notes = typed("\n".join(f'"{word}"' for word in words))
    assert (texts(lists), notes) == ([words], "")


def test_one_cause_is_told_once():
    report = Report()
    read_upload("a.csv", b"word,clue\n,red\nowl,hoots\n,blue", report)
    (note,) = report.warnings
    assert ('"red", "blue"' in note.what, note.where.line) == (True, 2)


FACTS = [
    {"word": "owl", "category": "Birds", "note": "Birds lay eggs.", "picture": "owl"},
    {"word": "jay", "category": "Birds", "note": "", "picture": "owl"},
    {"word": "cod", "category": "Fish", "note": "Fish have gills.", "picture": "fish"},
    {"word": "eel", "category": "Fish", "note": "Fish have gills.", "picture": "eel.png"},
]
HOLDERS = [
    {"title": "Birds", "note": "Birds lay eggs.", "picture": "owl", "words": ["owl", "jay"]},
    {
        "title": "Fish",
        "note": "Fish have gills.",
        "words": [{"word": "cod", "picture": "fish"}, {"word": "eel", "picture": "eel.png"}],
    },
]
FACT_ROWS = "\n".join(",".join(row.values()) for row in FACTS)


@pytest.mark.parametrize(
    ("name", "text", "columns"),
    [
        ("a.csv", f"Word,Category,Note,Picture\n{FACT_ROWS}", {}),
        ("a.csv", f"Word,Theme,Fact,Art\n{FACT_ROWS}", {"note": "Fact", "picture": "Art"}),
        ("a.json", json.dumps(FACTS), {}),
        ("a.yaml", yaml.dump(HOLDERS), {}),
    ],
)
def test_notes_and_pictures_belong_to_a_category_or_to_each_word(tmp_path, name, text, columns):
    (tmp_path / name).write_text(text)
    report = Report()
    lists = read_lists(name, tmp_path, report, columns=columns)
    assert [(one.name, one.note, one.picture, [t.picture for t in one.terms]) for one in lists] == [
        ("Birds", "Birds lay eggs.", "owl", [None, None]),
        ("Fish", "Fish have gills.", None, ["fish", "eel.png"]),
    ]
    assert not report.warnings


def test_a_second_note_in_a_category_is_quoted():
    report = Report()
    (found,) = read_upload("a.csv", b"word,note\nowl,First\njay,Second", report)
    assert (found.note, '"Second"' in report.warnings[0].what) == ("First", True)


ORDINARY = """
    owl|jay|Oak|PARIS|blue tit|Great Barrier Reef|fish and chips|café|o'clock|dik-dik|Birds|colours
    |term|question|answer|name|title|note|clue|theme|list|number|total|date|English|picture|NO|null
    |1 Samuel|2 Samuel|2 Kings|3 Musketeers|7 Up|101 Dalmatians|1066|007|e. coli|T. rex|St. Ives
    |a cat|I spy|vitamin C|Week 4|Last words|Apollo 11|and|Ox|AC/DC|Wham!
    |A stitch in time saves nine.
"""
WORDS = [word.strip() for word in ORDINARY.split("|")]


def as_csv(rows):
    buffer = io.StringIO()
    csv.writer(buffer).writerows(rows)
    return buffer.getvalue()


def saved(document):
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def as_xlsx(words):
    book = openpyxl.Workbook()
    for word in words:
        book.active.append([word])
    return saved(book)


def as_docx(words):
    document = docx.Document()
    for word in words:
        document.add_paragraph(word, "List Bullet")
    return saved(document)


SHAPES = {
    "lines.txt": "\n".join,
    "commas.txt": ", ".join,
    "pairs.txt": lambda ws: "\n".join(", ".join(ws[i : i + 2]) for i in range(0, len(ws), 2)),
    "tabs.txt": lambda ws: "\n".join("\t".join(ws[i : i + 3]) for i in range(0, len(ws), 3)),
    "bullets.txt": lambda ws: "\n".join(f"- {word}" for word in ws),
    "numbers.txt": lambda ws: "\n".join(f"{n}. {word}" for n, word in enumerate(ws, 1)),
    "heading.txt": lambda ws: "\n".join(["# Ours", *ws]),
    "clues.txt": lambda ws: "\n".join(f"{word} = Its clue" for word in ws),
    "column.csv": lambda ws: as_csv([word] for word in ws),
    "row.csv": lambda ws: as_csv([ws]),
    "headed.csv": lambda ws: as_csv([["word", "clue"], *([word, "Its clue"] for word in ws)]),
    "clues.csv": lambda ws: as_csv([word, f"The clue to word {n}"] for n, word in enumerate(ws)),
    "list.json": json.dumps,
    "records.json": lambda ws: json.dumps([{"word": word} for word in ws]),
    "named.yaml": lambda ws: yaml.dump({"Ours": ws}),
    "column.xlsx": as_xlsx,
    "list.docx": as_docx,
}


@pytest.mark.parametrize("name", SHAPES)
def test_any_ordinary_list_reads_back_whole_or_with_a_note(name):
    rng = random.Random(name)
    for _ in range(30 if name.endswith("x") else 400):
        words = rng.sample(WORDS, rng.randint(3, 9))
        data, report = SHAPES[name](words), Report()
        try:
            lists = read_upload(name, data if isinstance(data, bytes) else data.encode(), report)
        except InputError as error:  # "term,clue,note" is a header with nothing under it
            assert name in ("row.csv", "tabs.txt") and "no words" in str(error), words
            continue
        found = [term.text for one in lists for term in one.terms]
        notes = " ".join(note.what for note in report.warnings)
        lost = [word for word in words if word not in found and word not in notes]
        # A column that is given another part is named rather than quoted.
        assert not lost or any(n.code == "columns-guessed" for n in report.warnings), words
        assert found == words or report.warnings, words
