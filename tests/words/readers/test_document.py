import io

import docx
import pytest

from bookmaker.problems import Report
from bookmaker.words.sources import read_upload


def read(*blocks):
    """Read a document of paragraphs, (paragraph, style) pairs and tables."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(len(block), len(block[0]))
            for row, texts in zip(table.rows, block, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        elif isinstance(block, tuple):
            document.add_paragraph(*block)
        else:
            document.add_paragraph().add_run(block.strip("*")).bold = block.startswith("*")
    buffer = io.BytesIO()
    document.save(buffer)
    report = Report()
    lists = read_upload("list.docx", buffer.getvalue(), report)
    found = {one.name: [(t.text, t.clue) if t.clue else t.text for t in one.terms] for one in lists}
    return found, " ".join(note.what for note in report.warnings)


def numbered(*words):
    return [(word, "List Number") for word in words]


@pytest.mark.parametrize(
    "blocks",
    [
        [("Birds", "Heading 1"), "owl", "jay", ("Fish", "Heading 1"), "cod, eel"],
        ["Birds", *numbered("owl", "jay"), "", "Fish", *numbered("cod", "eel")],
        ["*Birds", "owl", "jay", "*Fish", "cod", "eel"],
        [[["Birds", "Fish"], ["owl", "cod"], ["jay", "eel"]]],
        ["Birds", [["Word"], ["owl"], ["jay"]], "Fish", [["Word"], ["cod"], ["eel"]]],
        [("Birds", "Title"), [["owl", "jay"]], ("Fish", "Heading 2"), [["cod\neel"]]],
    ],
)
def test_headings_lists_and_tables_give_categories(blocks):
    assert read(*blocks)[0] == {"Birds": ["owl", "jay"], "Fish": ["cod", "eel"]}


def test_a_grid_of_words_is_all_words_and_the_text_round_it_is_quoted():
    grid = [["1. owl", "3. cod"], ["2. jay", "4. eel"]]
    found, notes = read("Week 4", "Please learn these for Friday.", grid, "Good luck, everyone!")
    assert found == {"Week 4": ["owl", "cod", "jay", "eel"]}
    assert "Please learn" in notes and "Good luck" in notes


def test_a_table_gives_clues_and_the_text_round_it_is_quoted():
    found, notes = read("Our Birds", [["Word", "Meaning"], ["owl", "Hoots"]], "Hand in on Friday")
    assert found == {"Our Birds": [("owl", "Hoots")]}
    assert "Hand in" in notes
