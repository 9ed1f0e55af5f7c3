"""Text as PDF operators, through ReportLab's font subsetting.

A grid row is one `TJ` with the gaps between its letters, which is several times faster than a
call for each cell.
"""

from __future__ import annotations

from functools import lru_cache

from bookmaker.export.pdf.canvas import PdfCanvas
from bookmaker.typeset.fonts import Font
from bookmaker.typeset.marks import LetterGrid, Text


class Glyphs:
    def __init__(self, canvas: PdfCanvas) -> None:
        self.canvas = canvas
        self.cells: dict[tuple[Font, float, float], dict[str | None, str]] = {}

    def text(self, mark: Text, x: float, y: float) -> str:
        kerns = iter(mark.font.kerning(mark.text))
        shown = " ".join(
            f"{subset} {mark.size:.3f} Tf [<{''.join(map(_kerned, codes, kerns))}>] TJ"
            for subset, codes in self.canvas.runs(mark.font, mark.text)
        )
        at = f"{x + mark.x:.2f} {y - mark.baseline:.2f}"
        start = f"1 0 {mark.slant:g} 1 {at} Tm" if mark.slant else f"{at} Td"
        return f"BT {mark.tracking * mark.size:.3f} Tc {start} {shown} ET"

    def grid(self, mark: LetterGrid, x: float, y: float) -> str:
        cells = self.cells.setdefault((mark.font, mark.size, mark.pitch), {})
        for cell in sorted(set().union(*mark.rows) - cells.keys(), key=str):
            cells[cell] = self._cell(cell, mark)
        rows = (f"[{''.join(map(cells.__getitem__, row))}] TJ" for row in mark.rows)
        start = f"{x:.2f} {y - mark.baseline:.2f} Td"
        next_row = f" 0 {-mark.pitch:.4f} Td "
        return f"BT 0 Tc {self._first_subset(mark)} {start} {next_row.join(rows)} ET"

    def _cell(self, cell: str | None, mark: LetterGrid) -> str:
        """Return a piece of `TJ` array that shows one cell and moves on exactly one pitch."""
        spare = 1000 * (mark.pitch / mark.size - sum(map(mark.font.width, cell or "")))
        before = round(spare / 2)
        first = self._first_subset(mark)
        shown = ""
        for subset, codes in self.canvas.runs(mark.font, cell or ""):
            # A subset holds 256 glyphs. The rare letter beyond the first has to switch to its own.
            own = f"{subset} {mark.size:.3f} Tf"
            string = f"<{codes.hex()}>"
            shown += string if own == first else f"] TJ {own} {string} Tj {first} ["
        return f"{-before}{shown or ' '}{before - spare:.1f} "

    def _first_subset(self, mark: LetterGrid) -> str:
        return f"{self.canvas.subset_name(mark.font, 0)} {mark.size:.3f} Tf"


@lru_cache(maxsize=4096)
def _kerned(code: int, kern: float) -> str:
    return f"{code:02x}>{-1000 * kern:g}<" if kern else f"{code:02x}"
