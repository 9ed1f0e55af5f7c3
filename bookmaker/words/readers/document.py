"""Word documents. Paragraphs are read as lines of text, and tables as pasted ones are."""

from __future__ import annotations

import io
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from bookmaker.files.text import mend
from bookmaker.words.model import WordList
from bookmaker.words.readers import delimited, outline, table, text
from bookmaker.words.readers.columns import Row, Table
from bookmaker.words.readers.layout import find_layout
from bookmaker.words.readers.reading import Line, Reading

# A text box is saved twice, the second time for old programs.
_SHOWN = "not(ancestor::w:tbl or ancestor::*[local-name()='Fallback'])"
_OWN_RUNS = "./w:r | ./*[not(self::w:del or self::w:moveFrom)]/w:r | ./w:sdt/w:sdtContent/w:r"

Block = str | list[list[str]]  # a line of text, or a table's rows


def blocks(data: bytes, reading: Reading) -> list[Block]:
    import docx

    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: str(style.name).lower() for style in document.styles}
    found: list[Block] = []
    for element in document.element.body.xpath(f".//w:p[{_SHOWN}] | .//w:tbl[{_SHOWN}]"):
        if element.tag.endswith("}p"):
            found += _lines(element, styles.get(element.style, ""), reading)
        else:
            rows = [row.xpath(".//w:tc[count(ancestor::w:tbl) = 1]") for row in element.tr_lst]
            found.append([[t for cell in row for t in _cell(cell, reading)] for row in rows])
    return found


def read(found: Sequence[Block], reading: Reading) -> list[WordList]:
    """Each paragraph, and each row of a table, counts as a line."""
    lists: list[WordList] = []
    lines: list[str] = []
    start = 0  # of the lines that are still to be read

    def prose() -> list[Line]:
        """Read the lines since the last table, or return them if they are too few for a list."""
        full = [
            Line(n, line.strip("* ")) for n, line in enumerate(lines[start:], start + 1) if line
        ]
        if len(full) < 5 and not any(line.startswith(("•", " ")) for line in lines[start:]):
            return full
        lists.extend(text.read("\n" * start + "\n".join(lines[start:]), reading))
        return []

    if all(isinstance(block, str) for block in found):
        return delimited.read_pasted("\n".join(map(str, found)), replace(reading, typed=True))
    for block in found:
        if isinstance(block, str):
            lines.append(block)
            continue
        numbered = enumerate(block, len(lines) + 1)
        rows = [Row(n, [" ".join(c.split()) for c in cells]) for n, cells in numbered if any(cells)]
        if _has_columns(rows, reading):
            name = outline.title_among(prose(), reading)
            lists += table.read(Table(rows, name), reading)
            lines += [""] * len(block)
            start = len(lines)
        else:  # only a way to set out words
            lines += ["  " + "\t".join(cells).replace("\n", "\t") for cells in block]
    outline.note_unread(prose(), reading)
    return lists


def _has_columns(rows: Sequence[Row], reading: Reading) -> bool:
    if not rows or reading.columns:
        return bool(rows)
    layout = find_layout(Table(rows), {})
    return delimited.has_roles(rows, layout) or (
        layout.evident and bool(layout.roles or layout.themed)
    )


def _lines(paragraph: Any, style: str, reading: Reading) -> Iterator[str]:
    """Yield a paragraph's lines, with its formatting written as a text file would have it."""
    listed = paragraph.xpath("./w:pPr/w:numPr[not(w:numId/@w:val='0')]")
    listed = listed or style.startswith(("list bullet", "list number"))
    level = int(next(iter(paragraph.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")), 0))
    runs = [run for run in paragraph.xpath(_OWN_RUNS) if run.text.strip()]
    bold = all(run.xpath("./w:rPr/w:b[not(@w:val='0' or @w:val='false')]") for run in runs)
    for line in _text(paragraph, reading).split("\n"):
        if not line.strip():
            yield ""
        elif style.startswith(("heading", "title", "subtitle")):
            yield f"# {line}"
        elif listed:
            yield f"{' ' * min(level, 9)}• {line}"
        else:
            yield f"**{line.strip()}**" if bold else line


def _cell(cell: Any, reading: Reading) -> list[str]:
    lines = (_text(paragraph, reading) for paragraph in cell.xpath(".//w:p"))
    return ["\n".join(lines).strip(), *[""] * (min(cell.grid_span, 64) - 1)]


def _text(paragraph: Any, reading: Reading) -> str:
    return mend("".join(run.text for run in paragraph.xpath(_OWN_RUNS)), reading.at())
