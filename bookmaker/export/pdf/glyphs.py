"""Text as PDF operators, through ReportLab's font subsetting.

A grid row is one `TJ` with the gaps between its letters, which is several times faster than a
call for each cell. That needs the canvas's private document, and this is the only file to use it.
"""

from __future__ import annotations

from reportlab.pdfgen.canvas import Canvas

from bookmaker.typeset.fonts import Font
from bookmaker.typeset.marks import LetterGrid, Text


class Glyphs:
    def __init__(self, canvas: Canvas) -> None:
        self.document = canvas._doc
        self.cells: dict[tuple[Font, float, float], dict[str | None, str]] = {}

    def text(self, mark: Text, x: float, y: float) -> str:
        shown = " ".join(
            f"{subset} {mark.size:.3f} Tf <{codes}> Tj"
            for subset, codes in self._runs(mark.font, mark.text)
        )
        start = f"{x + mark.x:.2f} {y - mark.baseline:.2f} Td"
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
        spare = 1000 * (mark.pitch / mark.size - mark.font.width(cell or ""))
        before = round(spare / 2)
        first = self._first_subset(mark)
        shown = ""
        for subset, codes in self._runs(mark.font, cell or ""):
            # A subset holds 256 glyphs. The rare letter beyond the first has to switch to its own.
            own = f"{subset} {mark.size:.3f} Tf"
            shown += f"<{codes}>" if own == first else f"] TJ {own} <{codes}> Tj {first} ["
        return f"{-before}{shown or ' '}{before - spare:.1f} "

    def _first_subset(self, mark: LetterGrid) -> str:
        return f"{mark.font.embeddable.getSubsetInternalName(0, self.document)} {mark.size:.3f} Tf"

    def _runs(self, font: Font, text: str) -> list[tuple[str, str]]:
        """Return each stretch of `text` as its subset's name and its codes in hex."""
        embedded = font.embeddable
        return [
            (embedded.getSubsetInternalName(subset, self.document), codes.hex())
            for subset, codes in embedded.splitString(text, self.document)
        ]
