"""Text as PDF operators, through ReportLab's font subsetting.

A grid row is one `TJ` with the gaps between its letters, which is several times faster than a
call for each cell.
"""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import zip_longest

from bookmaker.export.pdf.canvas import PdfCanvas
from bookmaker.typeset.fonts import Font
from bookmaker.typeset.marks import LetterGrid, Text


class Glyphs:
    def __init__(self, canvas: PdfCanvas) -> None:
        self.canvas = canvas
        self.cells: dict[tuple[Font, float, float], dict[str | None, str]] = {}
        # A character of a font's first subset, kerned against the next one.
        self.pairs: dict[Font, dict[tuple[str, str | None], str]] = defaultdict(dict)
        self.first_subsets: dict[Font, str] = {}

    def text(self, mark: Text, x: float, y: float) -> str:
        runs = self._runs(mark.font, mark.text)
        shown = " ".join([f"{subset} {mark.size:.3f} Tf [<{codes}>] TJ" for subset, codes in runs])
        at = f"{x + mark.x:.2f} {y - mark.baseline:.2f}"
        start = f"1 0 {mark.slant:g} 1 {at} Tm" if mark.slant else f"{at} Td"
        return f"BT {mark.tracking * mark.size:.3f} Tc {start} {shown} ET"

    def _runs(self, font: Font, text: str) -> list[tuple[str, str]]:
        """Return each stretch of `text` as its subset's name and its kerned codes."""
        known, pairs = self.pairs[font], list(zip_longest(text, text[1:]))
        if pairs and all(shown := [*map(known.get, pairs)]):
            return [(self.first_subsets[font], "".join(filter(None, shown)))]
        kerns = iter(font.kerning(text))
        runs = [
            (name, [*map(_kerned, codes, kerns)]) for name, codes in self.canvas.runs(font, text)
        ]
        if [name for name, _ in runs] == [self._first_subset(font)]:
            known.update(zip(pairs, runs[0][1], strict=True))
        return [(name, "".join(codes)) for name, codes in runs]

    def grid(self, mark: LetterGrid, x: float, y: float) -> str:
        cells = self.cells.setdefault((mark.font, mark.size, mark.pitch), {})
        for cell in sorted(set().union(*mark.rows) - cells.keys(), key=str):
            cells[cell] = self._cell(cell, mark)
        rows = (f"[{''.join(map(cells.__getitem__, row))}] TJ" for row in mark.rows)
        start = f"{x:.2f} {y - mark.baseline:.2f} Td"
        next_row = f" 0 {-mark.pitch:.4f} Td "
        font = f"{self._first_subset(mark.font)} {mark.size:.3f} Tf"
        return f"BT 0 Tc {font} {start} {next_row.join(rows)} ET"

    def _cell(self, cell: str | None, mark: LetterGrid) -> str:
        """Return a piece of `TJ` array that shows one cell and moves on exactly one pitch."""
        spare = 1000 * (mark.pitch / mark.size - sum(map(mark.font.width, cell or "")))
        before = round(spare / 2)
        first = f"{self._first_subset(mark.font)} {mark.size:.3f} Tf"
        shown = ""
        for subset, codes in self.canvas.runs(mark.font, cell or ""):
            # A subset holds 256 glyphs. The rare letter beyond the first has to switch to its own.
            own = f"{subset} {mark.size:.3f} Tf"
            string = f"<{codes.hex()}>"
            shown += string if own == first else f"] TJ {own} {string} Tj {first} ["
        return f"{-before}{shown or ' '}{before - spare:.1f} "

    def _first_subset(self, font: Font) -> str:
        if font not in self.first_subsets:
            self.first_subsets[font] = self.canvas.subset_name(font, 0)
        return self.first_subsets[font]


@lru_cache(maxsize=4096)
def _kerned(code: int, kern: float) -> str:
    return f"{code:02x}>{-1000 * kern:g}<" if kern else f"{code:02x}"
