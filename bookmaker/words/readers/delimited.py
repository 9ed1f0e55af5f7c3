"""CSV and TSV files, and tables that were pasted as text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from bookmaker import limits
from bookmaker.problems import InputError, quoted
from bookmaker.words.model import WordList
from bookmaker.words.readers import headers, outline, table, text
from bookmaker.words.readers.columns import Row, Table
from bookmaker.words.readers.layout import Layout, find_layout
from bookmaker.words.readers.markers import BULLET, NUMBER
from bookmaker.words.readers.reading import Reading

_SAMPLE = 20_000  # characters enough to tell a file's shape by
_QUOTED = re.compile(r'"[^"]*"')
_NOT_TYPED_CLUE = re.compile(r"(?m)^[^,\n]*+,(?: |.*,(?! ))")
_RULE = re.compile(r"[-:=+| ]+")


def read(content: str, reading: Reading) -> list[WordList]:
    reading.check_lines(content)
    delimiter = _delimiter(content) or ","
    firsts = [line.split(delimiter)[0] for line in content[:_SAMPLE].split("\n")]
    if not reading.columns and delimiter == "," and text.has_pairs(firsts):
        return text.read(content, reading)
    return table.read(_table(content, delimiter, reading), reading)


def read_pasted(content: str, reading: Reading) -> list[WordList]:
    """Read text as a table if it plainly is one. Otherwise its separators only part words."""
    is_table = reading.columns or _is_table(content, reading)
    return (read if is_table else text.read)(content, reading)


def has_roles(rows: Sequence[Row], layout: Layout) -> bool:
    return layout.headed and any(map(headers.names_role, rows[layout.start].cells))


def _is_table(content: str, reading: Reading) -> bool:
    sample = content if len(content) <= _SAMPLE else content[:_SAMPLE].rpartition("\n")[0]
    if not (delimiter := _delimiter(sample)):
        return False
    lines = [line.strip() for line in _QUOTED.sub("x", sample).split("\n") if line.strip()]
    lines = [line for line in lines if not outline.heading(line)]
    markers = (BULLET.match(line) or NUMBER.match(line) for line in lines)
    lines = [line[mark.end() if mark else 0 :] for line, mark in zip(lines, markers, strict=True)]
    split = [line for line in lines if delimiter in line.strip(delimiter)]
    if len(split) < 2 or 2 * len(split) <= len(lines):
        return False
    if text.has_pairs([line.partition(delimiter)[0] for line in split]):
        return False
    if delimiter == "\t" and all(NUMBER.match(line.split("\t", 1)[1]) for line in split):
        return False  # a numbered list, set in columns
    try:
        start = _table(sample, delimiter, reading)
        layout = find_layout(start, {}) if start.rows else None
    except InputError:  # a stray quote, say, which is no fault in plain text
        return False
    if not layout:
        return False
    headed = has_roles(start.rows, layout)
    even = len({line.count(delimiter) for line in split}) == 1
    if delimiter != ",":
        clue = layout.roles.get("clue")
        listing = clue is not None and any("," in cell for cell in (clue.top, *clue.sample))
        is_table = headed or layout.evident or listing or delimiter == "|"
    else:  # commas part plain words far more often, and people type a space after them
        plain = bool(layout.roles) or (layout.themed and not split[0].islower())
        by_cells = layout.evident and plain and even and len(split) > 2 and not layout.unread
        by_header = headed and (", " not in split[0] or _cells_agree(layout))
        is_table = not reading.typed and (by_header if headed else by_cells)
    if not is_table and (headed or (even and (delimiter != "," or split[0].count(",") == 1))):
        reading.note(
            "table-as-words",
            f"this could be a table, but all of it was read as words, from {quoted(split[0])} on.",
            "For clues, write word = clue. For a table, use a CSV file or paste from a "
            "spreadsheet, with columns headed word, clue and category.",
        )
    return is_table


def _cells_agree(layout: Layout) -> bool:
    clue, category = layout.roles.get("clue"), layout.roles.get("category")
    return bool((clue and clue.wordiness >= 2) or (category and category.repetition > 0))


def _delimiter(content: str) -> str | None:
    if declared := re.match(r'"?sep=([^\w\n"])', content):  # Excel's own hint
        return declared[1]
    sample = _QUOTED.sub("x", content[:_SAMPLE])
    lines = [line for line in sample.split("\n") if not line.startswith("# ")]
    # A rarer mark must show itself, between the names in a header or next to a quoted cell.
    rare = [mark for mark in "/\\~^*@#!$%¦" if mark in sample]
    rare = [m for m in rare if _heads(lines, m) or re.search(rf'\w\{m}"\w', content[:_SAMPLE])]

    def fit(delimiter: str) -> tuple[bool, int, int]:
        spaced = sample.count(f"{delimiter} ") if delimiter in ",;" else 0
        return _heads(lines, delimiter), sum(delimiter in line for line in lines), -spaced

    used = (mark for mark in [*"\t;|,", *rare] if any(mark in line for line in lines))
    return max(used, key=fit, default=None)


def _heads(lines: Sequence[str], delimiter: str) -> bool:
    cells = next((line for line in lines if delimiter in line), "").split(delimiter)
    return sum(headers.names_role(cell.strip()) for cell in cells) > 1


def _table(content: str, delimiter: str, reading: Reading) -> Table:
    if content.count(delimiter) > limits.YAML_VALUES or content.count("\n") < 2:
        reading.check_count(content.count(delimiter))
    # In `robin,Red, small` a space follows every comma but the first, so the rest are the clue's.
    if delimiter == "," and '"' not in content and not _NOT_TYPED_CLUE.search(content):
        content = re.sub(r"(?m)^([^,\n]*+),([^,\n]*+,.*)$", r'\1,"\2"', content)
    rows = []
    for number, cells in _records(content, delimiter, reading):
        cells = [" ".join(cell.split()) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not (cells[0].startswith("sep=") or _RULE.fullmatch("".join(cells))):
            rows.append(Row(number, cells))
    # Under a header, # starts a comment. With none, it starts a heading.
    kept = [row for row in rows if not row.cells[0].startswith(("# ", "//"))]
    headed = kept and len(kept[0].cells) > 1 and any(map(headers.names_role, kept[0].cells))
    return Table(_with_clues_joined(kept if headed else rows, delimiter, reading))


def _records(content: str, delimiter: str, reading: Reading) -> Iterator[tuple[int, list[str]]]:
    """Yield each record with the line that it starts on."""
    if '="' in content:  # how a spreadsheet is told to keep the zeros of 007
        content = re.sub(r'=("[0-9]+")', r"\1", content)
    records = csv.reader(io.StringIO(content), delimiter=delimiter, skipinitialspace=True)
    lines = content.split("\n") if '"' in content else []
    number = 1
    try:
        for cells in records:
            if lines and any("\n" in cell for cell in cells):
                # The module forgives a quote left open, and takes the rows below for one cell.
                span = (f"{line}\n" for line in lines[number - 1 : records.line_num])
                next(csv.reader(span, delimiter=delimiter, skipinitialspace=True, strict=True))
            yield number, cells
            number = records.line_num + 1
    except csv.Error:
        what = "a quote here is never closed, or a cell is far too long."
        advice = 'Close the quote, or double it ("") if it is part of the text.'
        raise reading.error("syntax", what, advice, number) from None


def _with_clues_joined(rows: list[Row], delimiter: str, reading: Reading) -> list[Row]:
    """A clue typed with a comma and no quotes spills into the cells beyond the header."""
    top = next((row for row in islice(rows, 20) if len(row.cells) > 1), None)
    roles = [headers.header(cell).role for cell in top.cells] if top else []
    if "clue" not in roles or roles.count("") > 1:
        return rows
    width = len(roles)
    for index, row in ((i, row) for i, row in enumerate(rows) if len(row.cells) > width):
        if roles[-1] != "clue":
            what = f"this row has {len(row.cells)} cells, but the header has {width}."
            advice = f'Put quotes round a cell that holds "{delimiter}".'
            raise reading.error("syntax", what, advice, row.number)
        clue = f"{delimiter} ".replace("\t", "").join(filter(None, row.cells[width - 1 :]))
        rows[index] = Row(row.number, [*row.cells[: width - 1], " ".join(clue.split())])
    return rows
