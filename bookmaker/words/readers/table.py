"""Turns the rows of a CSV file, a sheet, a database table or a list of records into word lists."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bookmaker.problems import InputError, Setting, counted, quoted
from bookmaker.words.model import Term, WordList
from bookmaker.words.readers import headers, outline, text
from bookmaker.words.readers.columns import Column, Row, Table, is_theme, letter
from bookmaker.words.readers.layout import Layout, find_layout, named_columns
from bookmaker.words.readers.markers import BULLET, NUMBER, Line, strip_markers
from bookmaker.words.readers.reading import Reading, listed, name_key, word_list

_NAME_COLUMNS = (
    "If that is wrong, head the columns word, clue and category, or name them, as in ",
    Setting("columns", "word=A,clue=B"),
    "; category=header takes a theme from each.",
)
_PLURALS = {"clue": "clues", "category": "categories", "note": "notes", "picture": "pictures"}
_NOTHING = frozenset(["", "-", "–", "—", "N/A", "n/a", "NA", "NULL", "null", "NaN", "#N/A", "\\N"])
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!)")
_TOTAL = re.compile(r"(grand )?(totals?|totale|totaal|summe|gesamt):?( [0-9]+)+", re.IGNORECASE)

Group = tuple[str, Sequence[Column], Sequence[Row]]  # a category, its word columns and its rows


def read_tables(tables: Sequence[Table], reading: Reading) -> list[WordList]:
    """Read a workbook's sheets or a database's tables, passing over any without a named column."""
    tables = [table for table in tables if table.rows]
    if len(tables) == 1:
        return read(tables[0], reading)
    fitting = [table for table in tables if _has_columns(table, reading)] or tables
    if len(fitting) < len(tables):
        names = listed([table.name for table in tables if table not in fitting])
        advice = ("Add it there, or change ", Setting("columns"), ".")
        reading.note("sheet-unread", f"passed over {names}, which lacks a named column.", advice)
    return [one for table in fitting for one in read(table, reading.within(table.name))]


def read(table: Table, reading: Reading) -> list[WordList]:
    if not table.rows:
        return []
    reading.check_count(len(table.rows) - 1)
    try:
        layout = find_layout(table, reading.columns, reading.stem)
    except InputError as error:
        raise error.at(reading.at()) from None
    reading.check_count(sum(len(column.cells) for column in layout.words))
    _note_layout(table, layout, reading)
    rows = _body(table, layout, reading)
    if layout.themed:
        groups = _by_column(table.rows[layout.start], rows, layout, reading)
    elif "category" in layout.roles:
        groups = _by_category(rows, layout, table.keyed, reading)
    elif len(layout.words) == 1 and not table.keyed:
        groups = _by_heading(rows, layout, reading)
    else:
        groups = iter([("", layout.words, rows)])
    split = "clue" not in layout.roles and _holds_lists(layout, reading)
    return [
        _word_list(name, replace(layout, words=words), part, split, table, reading)
        for name, words, part in groups
    ]


def _has_columns(table: Table, reading: Reading) -> bool:
    try:
        named_columns(table, reading.columns)
    except InputError:
        return False
    return True


def _body(table: Table, layout: Layout, reading: Reading) -> Sequence[Row]:
    """Return the rows of words, with their markers off."""
    rows = table.rows[layout.start + layout.headed :]
    top = table.rows[layout.start]
    if layout.headed and len(top.filled()) > 1 and not table.keyed:  # tables pasted together
        rows = [row for row in rows if row.cells != top.cells]
    if rows and not table.keyed and _TOTAL.fullmatch(total := " ".join(rows[-1].filled())):
        what = f"{quoted(total)} was taken for a total, not a word."
        reading.note("row-unread", what, "If it is a word, move it up.", rows[-1].number)
        rows = rows[:-1]
    for index in (column.index for column in layout.words):
        for row in (row for row in rows if _FORMULA_ERROR.fullmatch(row.cell(index))):
            what = f"column {letter(index)} holds {row.cell(index)}, a formula's error."
            raise reading.error("formula", what, "Mend it or empty the cell.", row.number)
    if "clue" in layout.roles:
        clue, word = layout.roles["clue"].index, layout.words[0].index
        if lone := [row for row in rows if row.cell(clue) and not row.cell(word)]:
            what = f"the clue {listed([row.cell(clue) for row in lone])} has no word."
            reading.note("row-unread", what, "Add its word.", lone[0].number)
    return rows


def _word_list(
    name: str, layout: Layout, rows: Sequence[Row], split: bool, table: Table, reading: Reading
) -> WordList:
    clue, note, picture = (
        layout.roles[role].index if role in layout.roles else None
        for role in ("clue", "note", "picture")
    )
    notes, pictures = (
        {row.cell(index): row.number for row in rows if row.cell(index) not in _NOTHING}
        for index in (note, picture)
    )
    if len(notes) > 1:
        first, *rest = notes
        what = f"a list has one note, so {quoted(first)} was kept and not {listed(rest)}."
        advice = ("Keep one in each category, or use ", Setting("columns", "note=none"), ".")
        reading.note("several-notes", what, advice, notes[rest[0]])
    cells = [(row, cell) for row in rows for c in layout.words if (cell := row.cell(c.index))]
    lines = [Line(row.number, cell) for row, cell in cells]
    strip_markers(lines, reading)
    # Records repeat a category's picture, so one that some lack is a word's.
    partial = table.own_pictures and not all(row.cell(picture) for row in rows)
    own = len(pictures) > 1 or partial or (table.own_pictures and "category" not in layout.roles)
    terms = [
        Term(
            word,
            None if row.cell(clue) in _NOTHING else row.cell(clue),
            reading.at(row.number),
            row.cell(picture) if own and row.cell(picture) in pictures else None,
        )
        for (row, _), line in zip(cells, lines, strict=True)
        for word in (text.items(line.text) if split else [line.text])
    ]
    shared = None if own else next(iter(pictures), None)
    return replace(
        word_list(name or table.name, terms), note=next(iter(notes), None), picture=shared
    )


def _by_column(top: Row, rows: Sequence[Row], layout: Layout, reading: Reading) -> Iterator[Group]:
    """Yield each column's list. A row of themes below an empty one starts more of them."""
    blocks: list[tuple[Row, list[Row]]] = [(top, [])]
    for above, row in pairwise([top, *rows]):
        names = row.filled() if row.number > above.number + 1 else []
        if len(names) > 1 and all(is_theme(name) and not name.islower() for name in names):
            what = f"{listed(names)} were taken for more themes, not words."
            reading.note("heading-guessed", what, "Delete the empty row above them.", row.number)
            blocks.append((row, []))
        else:
            blocks[-1][1].append(row)
    for head, part in blocks:
        yield from ((head.cell(c.index) or c.top, [c], part) for c in layout.words)


def _by_heading(rows: Sequence[Row], layout: Layout, reading: Reading) -> Iterator[Group]:
    """Yield the lists under the headings that stand among the words, as they do in text."""
    index = layout.words[0].index
    lines, row_of = [], {}
    for row in rows:
        # Only a cell that is alone in its row can be a heading, and no quoted text is one.
        cell = row.cell(index) if len(row.filled()) == 1 else ""
        marked = bool(BULLET.match(cell) or (NUMBER.match(cell) and re.match(r"\S+[.)] ", cell)))
        is_heading = outline.heading(cell) is not None
        lines.append(Line(row.number, cell or '"', -(row.bold and bool(cell)), marked, is_heading))
        row_of[id(lines[-1])] = row
    guess = not (layout.stated or reading.columns)
    for name, part in outline.sections(lines, reading, guess=guess):
        yield name, layout.words, [row_of[id(line)] for line in part]


def _by_category(
    rows: Sequence[Row], layout: Layout, keyed: bool, reading: Reading
) -> Iterator[Group]:
    names = [row.cell(layout.roles["category"].index) for row in rows]
    blank = [row for row, name in zip(rows, names, strict=True) if not name]
    named_once = not keyed and len(set(names) - {""}) == len(rows) - len(blank)
    if 0 < len(blank) < len(rows):
        fate = "the category above" if named_once else "a list of their own"
        what = f"words with no category ({counted(len(blank), 'row')}) were put in {fate}."
        advice = "If that is wrong, fill in their category."
        reading.note("no-category", what, advice, blank[0].number)
    groups: dict[str, tuple[str, list[Row]]] = {}
    above = ""
    for row, name in zip(rows, names, strict=True):
        above = name or (above if named_once else "")
        groups.setdefault(name_key(above), (above, []))[1].append(row)
    return ((name, layout.words, part) for name, part in groups.values())


def _holds_lists(layout: Layout, reading: Reading) -> bool:
    """Whether cells hold several words each. A comma in a few is part of a name."""
    column = layout.words[0]
    counts = [len(text.items(cell)) for cell in column.sample]
    plural = layout.headed and column.top.lower().endswith("s")
    if layout.themed or 2 * sum(n > 1 for n in counts) <= len(counts) or max(counts) + plural < 3:
        return False
    reading.check_count(sum(cell.count(",") + cell.count(";") + 1 for cell in column.cells))
    what = f"most cells hold several words, as {quoted(column.sample[0])} does, so they were split."
    reading.note("split-at-comma", what, "To keep a cell whole, take out its commas.")
    return True


def _note_layout(table: Table, layout: Layout, reading: Reading) -> None:
    """Say how the table was read, unless its header or the user has settled all of it."""
    top = table.rows[layout.start]

    def named(columns: Sequence[Column]) -> str:
        names = [
            quoted(c.top) if layout.headed and c.top else f"column {letter(c.index)}"
            for c in columns
        ]
        return ", ".join(names[:12]) + ", …" * (len(names) > 12)

    above = [cell for row in table.rows[: layout.start] for cell in row.filled()]
    word = layout.words[0]
    # Is a lone "name" or "term" a header, or the first of the words?
    lone = len(top.filled()) == 1 and not (table.keyed or reading.columns)
    unsure = lone and (
        word.top.lower() not in ("word", "words") or any(map(headers.is_known, word.sample[:20]))
    )
    settled = layout.stated and not unsure and len(above) < 2
    if not layout.unread and (settled or len(table.rows) == 1):
        return
    parts = [f"{named(layout.words)} as {'a theme each' if layout.themed else 'words'}"]
    parts += [f"{named([column])} as {_PLURALS[role]}" for role, column in layout.roles.items()]
    what = f"read {' and '.join(parts)}"
    if layout.unread:
        what += f", passing over {named(layout.unread)}"
    if not layout.headed and word.top:
        what += f"; there seems to be no header, so {quoted(word.top)} is a word"
    elif layout.headed and not table.keyed:
        what += "; this row was taken for a header"
    if above:
        what += f", and {listed(above)} above it for a title"
    reading.note("columns-guessed", f"{what}.", _NAME_COLUMNS, top.number)
