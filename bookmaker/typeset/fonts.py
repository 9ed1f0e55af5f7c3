"""TrueType fonts and their glyph metrics. Measures are in ems."""

from __future__ import annotations

import hashlib
import io
import struct
import threading
import unicodedata
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from bookmaker.config.theme import Theme
from bookmaker.files.text import read_bytes
from bookmaker.problems import InputError, Report, quoted, suggest
from bookmaker.resources import data_folder

_BUNDLED = {
    "noto-sans": "NotoSans-Regular.ttf",
    "noto-sans-bold": "NotoSans-Bold.ttf",
    "noto-serif": "NotoSerif-Regular.ttf",
    "noto-serif-bold": "NotoSerif-Bold.ttf",
    "andika": "Andika-Regular.ttf",
    "andika-bold": "Andika-Bold.ttf",
}


class Font:
    """One font file, parsed when it is first measured. Any thread may measure."""

    def __init__(self, key: str, data: Path | bytes) -> None:
        self.key = key
        self._data = data
        self._embeddable: Any = None
        self._parsing = threading.Lock()

    @property
    def embeddable(self) -> Any:
        """ReportLab's own object, which `render` embeds. A document must see only one."""
        with self._parsing:
            self._embeddable = self._embeddable or self._parse()
        return self._embeddable

    def _parse(self) -> Any:
        from reportlab.pdfbase.ttfonts import TTFont

        if isinstance(self._data, Path):
            return TTFont(self.key, str(self._data))
        font = TTFont(self.key, io.BytesIO(self._data))
        # Two files that claim one name would be taken for each other inside the PDF.
        font.face.name += f"-{self.key}".encode()
        return font

    @cached_property
    def _advances(self) -> dict[str, float]:
        face = self.embeddable.face
        return {
            chr(code): width / 1000
            for code, width in face.charWidths.items()
            if face.charToGlyph[code] and code >= ord(" ")
        }

    def width(self, text: str) -> float:
        """Return how far `text` advances. Nothing is printed unmeasured, so gaps show up here."""
        try:
            return sum(map(self._advances.__getitem__, text))
        except KeyError as error:
            char = error.args[0]
            name = f"U+{ord(char):04X} {unicodedata.name(char, '')}".strip()
            family = self.embeddable.face.familyName.decode(errors="replace")
            raise InputError(
                f'{quoted(text)} holds "{char}" ({name}), which the font {family} cannot print.',
                "Remove it, or use a theme whose fonts have it.",
            ) from None

    def extent(self, text: str) -> tuple[float, float, float, float]:
        """Return the left, bottom, right and top of the ink, from the start of the baseline."""
        boxes = [(self.width(text[:at]), self._glyph_box(char)) for at, char in enumerate(text)]
        return (
            min(x + box[0] for x, box in boxes),
            min(box[1] for _, box in boxes),
            max(x + box[2] for x, box in boxes),
            max(box[3] for _, box in boxes),
        )

    def height_of(self, char: str) -> float:
        """Return a letter's height, or a usual one if the font is for another script."""
        return self.extent(char)[3] if char in self._advances else 0.7

    def _glyph_box(self, char: str) -> list[float]:
        self.width(char)
        face = self.embeddable.face
        glyph = face.charToGlyph[ord(char)]
        start, end = face.glyphPos[glyph : glyph + 2]
        if start == end:
            return [0.0] * 4
        # Not through the face's reading methods: they move a position that embedding also uses.
        header = struct.unpack_from(">5h", face._ttf_data, face.get_table_pos("glyf")[0] + start)
        return [side / face.unitsPerEm for side in header[1:]]


_FONTS = {name: Font(name, data_folder("fonts") / file) for name, file in _BUNDLED.items()}


def bundled_font(name: str) -> Font:
    if name not in _FONTS:
        advice = f"{suggest(name, _FONTS)} Or give the path of a .ttf file."
        raise InputError(f"no bundled font is called {quoted(name)}.", advice)
    return _FONTS[name]


def theme_fonts(theme: Theme) -> dict[str, Font]:
    """Return a theme's fonts by role."""
    fonts, report = {}, Report()
    for role, choice in theme.fonts.items():
        with report.catching(choice.where):
            name = choice.source
            fonts[role] = font_from_file(name) if isinstance(name, Path) else bundled_font(name)
    report.stop_on_errors()
    return fonts


def font_from_file(path: Path) -> Font:
    try:
        data = read_bytes(path)
    except InputError as error:
        problem = error.problems[0]
        raise InputError(f"the font {path}: {problem.what}", problem.advice) from None
    try:
        return _parsed(data)
    except Exception as error:  # ReportLab's parser fails in many ways on a damaged file
        raise InputError(
            f"{path.name} cannot be used as a font: {error}.",
            "Use a static TrueType file (.ttf) whose licence allows embedding.",
        ) from None


@lru_cache(maxsize=32)
def _parsed(data: bytes) -> Font:
    font = Font(hashlib.sha256(data).hexdigest()[:8], data)
    face = font.embeddable.face
    if "fvar" in face.table:
        raise ValueError("it is a variable font, which would print in an arbitrary weight")
    face.makeSubset(list(range(32, 127)))  # fail now, not after the puzzles are made
    font.height_of("H")
    return font
