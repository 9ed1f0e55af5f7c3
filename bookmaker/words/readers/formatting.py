"""What a sheet shows that its values do not: hidden cells, bold type and number formats."""

from __future__ import annotations

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring, iterparse

_BUILT_IN_FORMATS = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%"}
_BUILT_IN_FORMATS |= {15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy"}
_MOST_COLUMNS = 16_384
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


@dataclass
class Formatting:
    """Rows and columns count from 0."""

    height: int = 0  # down to the last full cell
    width: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    bold: dict[int, bool] = field(default_factory=dict)  # of each row's first full cell
    formats: dict[tuple[int, int], str] = field(default_factory=dict)
    texts: dict[tuple[int, int], str] = field(default_factory=dict)  # shown in place of a value
    uncalculated: list[int] = field(default_factory=list)

    def add_cell(self, row: int, column: int, bold: bool = False, code: str = "") -> None:
        self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
        self.bold.setdefault(row, bold)
        if code:
            self.formats[row, column] = code


def formatting_of(data: bytes) -> dict[str, Formatting]:
    """Return each sheet's formatting by its name."""
    if not data.startswith(b"PK"):
        return defaultdict(lambda: Formatting(1, 1))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        read = _of_ods if "content.xml" in archive.namelist() else _of_xlsx
        return defaultdict(Formatting, read(archive))


def _of_xlsx(archive: zipfile.ZipFile) -> Iterator[tuple[str, Formatting]]:
    parts = {
        name.replace("\\", "/").lower().rpartition("xl/")[2]: name for name in archive.namelist()
    }

    def part(name: str) -> io.BytesIO:
        return io.BytesIO(archive.read(parts[name.lower().rpartition("xl/")[2]]))

    styles = _styles(fromstring(part("styles.xml").read())) if "styles.xml" in parts else []
    links = fromstring(part("_rels/workbook.xml.rels").read())
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in fromstring(part("workbook.xml").read()).iterfind("{*}sheets/{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        yield sheet.get("name", ""), _of_sheet(part(targets[link]), styles)


def _styles(root: Element) -> list[tuple[bool, str]]:
    """Return whether each cell style is bold, and its number format."""
    bolds = [font.find("{*}b") for font in root.iterfind("{*}fonts/{*}font")]
    bold = {i for i, b in enumerate(bolds) if b is not None and b.get("val") not in ("0", "false")}
    own = root.iterfind("{*}numFmts/{*}numFmt")
    codes = _BUILT_IN_FORMATS | {int(f.get("numFmtId", 0)): f.get("formatCode", "") for f in own}
    return [
        (int(style.get("fontId", 0)) in bold, codes.get(int(style.get("numFmtId", 0)), ""))
        for style in root.iterfind("{*}cellXfs/{*}xf")
    ]


def _of_sheet(xml: io.BytesIO, styles: list[tuple[bool, str]]) -> Formatting:
    sheet, row = Formatting(), -1
    for _, element in iterparse(xml):
        hidden = element.get("hidden") in ("1", "true")
        if hidden and element.tag.endswith("}col"):
            last = min(int(element.get("max", 0)), _MOST_COLUMNS)
            sheet.hidden_columns.update(range(max(int(element.get("min", 1)) - 1, 0), last))
        elif element.tag.endswith("}row"):
            row, column = int(element.get("r", row + 2)) - 1, -1
            sheet.hidden_rows.update([row] * hidden)
            sheet.height = max(sheet.height, (row + 1) * any(map(len, element)))
            for cell in element:
                line, column = _position(cell.get("r", ""), row, column + 1)
                if len(cell):
                    style = int(cell.get("s", 0))
                    sheet.add_cell(line, column, *(styles[style] if style < len(styles) else ()))
                    if cell.get("t") == "e":
                        sheet.texts[line, column] = cell.findtext("{*}v", "")
                    elif cell[0].tag.endswith("}f") and cell.get("t") != "str":
                        sheet.uncalculated += [] if cell.findtext("{*}v") else [line]
            element.clear()
    return sheet


def _position(reference: str, row: int, column: int) -> tuple[int, int]:
    """Return the row and column of "B7". A cell that gives none follows the one before."""
    if not (found := re.fullmatch("([A-Z]+)([0-9]+)", reference.upper())):
        return row, column
    places = enumerate(reversed(found[1]))
    return int(found[2]) - 1, sum((ord(char) - 64) * 26**place for place, char in places) - 1


def _of_ods(archive: zipfile.ZipFile) -> Iterator[tuple[str, Formatting]]:
    root = fromstring(archive.read("content.xml"))
    bold = {
        value
        for style in root.iterfind("{*}automatic-styles/{*}style")
        if any("bold" in part.attrib.values() for part in style)
        for key, value in style.items()
        if key.endswith("}name")
    }
    for table in root.iterfind("{*}body/{*}spreadsheet/{*}table"):
        sheet = Formatting()
        for columns, element in _repeated(table.iter(f"{_TABLE}table-column"), "columns"):
            if element.get(f"{_TABLE}visibility", "visible") != "visible":
                sheet.hidden_columns.update(columns[:_MOST_COLUMNS])
        for rows, element in _repeated(table.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in _repeated(iter(element), "columns"):
                if len(cell) or cell.get(_VALUE_TYPE):
                    sheet.add_cell(rows[-1], columns[-1], cell.get(f"{_TABLE}style-name") in bold)
                    if cell.get(_VALUE_TYPE) != "string" or cell.get(f"{_TABLE}formula"):
                        shown = "".join(t for p in cell.iterfind("{*}p") for t in p.itertext())
                        sheet.texts |= {(r, c): shown for r in rows[:20] for c in columns[:20]}
                    if element.get(f"{_TABLE}visibility", "visible") != "visible":
                        sheet.hidden_rows.update(rows[:_MOST_COLUMNS])
        yield table.get(f"{_TABLE}name", ""), sheet


def _repeated(elements: Iterator[Element], unit: str) -> Iterator[tuple[range, Element]]:
    """Yield each element with the rows or columns that it stands for."""
    end = 0
    for element in elements:
        start, end = end, end + int(element.get(f"{_TABLE}number-{unit}-repeated", 1))
        yield range(start, end), element
