"""Turns the rows of a CSV file, a sheet, a database table or a list of records into word lists."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bookmaker.problems import InputError, Setting, counted, quoted
from bookmaker.words.model import Term, WordList
from bookmaker.words.readers import text
from bookmaker.words.readers.columns import Row, Table, is_plural, is_theme, letter
from bookmaker.words.readers.layout import Layout, find_layout, has_columns
from bookmaker.words.readers.reading import Reading, check_count, name_key, word_list

_NAME_COLUMNS = (
    "If that is wrong, head the columns word, clue and category, or name them, as in ",
    Setting("columns", "word=A,clue=B"),
    "; category=header takes a theme from each.",
)
_NOTHING = frozenset(["-", "–", "—", "N/A", "n/a", "NA", "NULL", "null", "NaN", "#N/A", "\\N"])
_FORMULA_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)")
_TOTAL = re.compile(
    r"(grand )?(total|totals|totale|totaal|summe|gesamt):?( [0-9]+)?", re.IGNORECASE
)


def read_tables(tables: Sequence[Table], reading: Reading) -> list[WordList]:
    """Read a workbook's sheets or a database's tables, passing over any without a named column."""
    tables = [table for table in tables if table.rows]
    if len(tables) == 1:
        return read(tables[0], reading)
    fits = [has_columns(table, reading.columns) for table in tables]
    lists: list[WordList] = []
    for table, fit in zip(tables, fits, strict=True):
        if fit or not any(fits):
            lists += read(table, replace(reading, file=f"{reading.file} ({table.name})"))
        else:
            reading.note(f"passed over {quoted(table.name)}, which lacks a column that was named.")
    return lists


def read(table: Table, reading: Reading) -> list[WordList]:
    if not table.rows:
        return []
    check_count(len(table.rows) - 1, reading.at())
    layout = layout_of(table, reading)
    top = table.rows[layout.start]
    body = _body(table, layout, reading)
    if len(layout.words) > 1:
        wanted = set(layout.words)
        check_count(sum(len(wanted.intersection(row.filled())) for row in body), reading.at())
    if layout.doubtful and not (table.keyed and len(top.cells) == 1):
        reading.note(_describe(layout, table), _NAME_COLUMNS, None if table.keyed else top.number)
    if layout.themed:
        return _by_column(top, body, layout, reading)
    lists: dict[str, tuple[str, list[Term]]] = {}
    split = layout.clue is None and _holds_lists(top, body, layout, reading)
    for category, row in _categorised(table, body, layout, reading):
        name = category or table.name
        _, terms = lists.setdefault(name_key(name), (name, []))
        clue = row.cell(layout.clue)
        words = _words(row, layout, reading)
        if clue and not words:
            reading.note(f"the clue {quoted(clue)} has no word.", "Add its word.", row.number)
        where = reading.at(row.number)
        for word in (w for cell in words.values() for w in (text.items(cell) if split else [cell])):
            terms.append(Term(word, clue if clue and clue not in _NOTHING else None, where))
    return [word_list(name, terms) for name, terms in lists.values()]


def layout_of(table: Table, reading: Reading) -> Layout:
    try:
        return find_layout(table, reading.columns, reading.stem)
    except InputError as error:
        raise error.at(reading.at()) from None


def _body(table: Table, layout: Layout, reading: Reading) -> Sequence[Row]:
    rows = table.rows[layout.start + layout.headed :]
    if table.keyed or not rows:
        return rows
    if layout.headed and not layout.themed:  # pasted-together tables repeat their header
        top = table.rows[layout.start].cells
        rows = [row for row in rows if row.cells != top or len(top) == 1]
    label, *figures = rows[-1].filled().values() if rows else [""]
    if _TOTAL.fullmatch(label) and (figures or " " in label) and all(map(str.isdigit, figures)):
        reading.note("this row was taken for a total, not a word.", line=rows[-1].number)
        return rows[:-1]
    return rows


def _words(row: Row, layout: Layout, reading: Reading) -> dict[int, str]:
    """Return a row's words by column."""
    words = {}
    for index in layout.words:
        if index >= len(row.cells):
            break
        if word := row.cells[index]:
            if word[0] == "#" and _FORMULA_ERROR.fullmatch(word):
                raise InputError(
                    f"column {letter(index)} holds {word}, a formula's error, in place of a word.",
                    "Mend the formula or empty the cell.",
                    reading.at(row.number),
                )
            words[index] = text.without_bullet(word)
    return words


def _by_column(top: Row, body: Sequence[Row], layout: Layout, reading: Reading) -> list[WordList]:
    current: dict[int, list[Term]] = {index: [] for index in layout.words}
    lists = [(top.cell(index), terms) for index, terms in current.items()]
    for above, row in pairwise([top, *body]):
        words = _words(row, layout, reading)
        apart = row.number > above.number + 1 and len(words) > 1
        if apart and all(is_theme(word) and not word.islower() for word in words.values()):
            reading.note("this row was taken for more themes, not words.", line=row.number)
            current |= {index: [] for index in words}
            lists += [(name, current[index]) for index, name in words.items()]
            continue
        where = reading.at(row.number)
        for index, word in words.items():
            current[index].append(Term(word, None, where))
    return [word_list(name, terms) for name, terms in lists]


def _holds_lists(top: Row, body: Sequence[Row], layout: Layout, reading: Reading) -> bool:
    """Whether cells hold several words each. A comma in a few is part of a name."""
    counts = [len(text.items(row.cell(layout.words[0]))) for row in body[:200]]
    if 2 * sum(count > 1 for count in counts) <= len(counts):
        return False
    if max(counts) < 3 and not (layout.headed and is_plural(top.cell(layout.words[0]))):
        return False
    cells = (row.cell(index) for row in body for index in layout.words[:1])
    check_count(sum(cell.count(",") + cell.count(";") + 1 for cell in cells), reading.at())
    reading.note("most cells hold several words, so they were split at the commas.")
    return True


def _categorised(
    table: Table, body: Sequence[Row], layout: Layout, reading: Reading
) -> Iterator[tuple[str, Row]]:
    """Yield each row that is not a heading, with its category."""
    if layout.category is None:
        category = ""
        # Bold for emphasis falls anywhere; bold headings start at the top.
        bold_heads = bool(body) and body[0].bold and 3 * sum(row.bold for row in body) <= len(body)
        for row in body:
            first = row.cell(layout.words[0])
            name = text.heading(first) if not _FORMULA_ERROR.fullmatch(first) else None
            if (name or (row.bold and bold_heads)) and list(row.filled().values()) == [first]:
                category = name or first
                if not name:
                    reading.note(
                        f"{quoted(first)} is bold, so it heads a category.", line=row.number
                    )
            else:
                yield category, row
        return
    names = [row.cell(layout.category) for row in body]
    blank = [row for row, name in zip(body, names, strict=True) if not name]
    given = [name for name in names if name]
    named_once = not table.keyed and len(given) == len(set(given))
    if blank and given:
        fate = "the category above" if named_once else "a list of their own"
        reading.note(
            f"words with no category ({counted(len(blank), 'row')}) were put in {fate}.",
            "If that is wrong, fill in their category.",
            blank[0].number,
        )
    above = ""
    for row, name in zip(body, names, strict=True):
        above = name or (above if named_once else "")
        yield above, row


def _describe(layout: Layout, table: Table) -> str:
    top = table.rows[layout.start]

    def named(*indexes: int) -> str:
        names = [
            quoted(top.cell(index))
            if layout.headed and top.cell(index)
            else f"column {letter(index)}"
            for index in indexes[:6]
        ]
        return ", ".join(names) + (", …" if len(indexes) > 6 else "")

    parts = [f"{named(*layout.words)} as {'a theme each' if layout.themed else 'words'}"]
    if layout.clue is not None:
        parts.append(f"{named(layout.clue)} as clues")
    if layout.category is not None:
        parts.append(f"{named(layout.category)} as categories")
    said = f"read {' and '.join(parts)}"
    if layout.unread:
        said += f", passing over {named(*layout.unread)}"
    if table.keyed:
        return f"{said}."
    if layout.headed:
        above = ", and what is above it for a title" if layout.start else ""
        return f"{said}; this row was taken for a header{above}."
    said += f"; there seems to be no header, so {quoted(top.cell(layout.words[0]))} is a word"
    if layout.start:
        said += f" and {quoted(next(iter(table.rows[0].filled().values())))} above it is not"
    return f"{said}."
