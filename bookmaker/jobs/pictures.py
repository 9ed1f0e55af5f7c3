"""A contact sheet of built-in pictures, each with its name."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from bookmaker.jobs.outputs import Result, document_files, write_all
from bookmaker.problems import Where, counted
from bookmaker.typeset.fonts import bundled_font
from bookmaker.typeset.marks import Document, Group, Page
from bookmaker.typeset.pictures import load_picture
from bookmaker.typeset.text import CENTRE, Type, fit
from bookmaker.units import PaperSize

_PAPER = PaperSize(595, 792)  # as narrow as A4 and as short as Letter, to suit both
_COLUMNS, _ROWS = 6, 7
_MARGIN, _PICTURE, _AIR = 36, 60, 6


def contact_sheet(names: Sequence[str], output: Path) -> Result:
    per_page = _COLUMNS * _ROWS
    pages = [
        Page([_cell(name, index) for index, name in enumerate(names[start : start + per_page])])
        for start in range(0, len(names), per_page)
    ]
    write_all(document_files(Document(_PAPER, pages, "Pictures"), output))
    sizes = f"{counted(len(names), 'picture')} on {counted(len(pages), 'page')}"
    return Result((output,), (f"Wrote {output}: {sizes}.",))


def _cell(name: str, index: int) -> Group:
    width = (_PAPER.width - 2 * _MARGIN) / _COLUMNS
    height = (_PAPER.height - 2 * _MARGIN) / _ROWS
    picture = load_picture(name, Path(), Where("")).marks(_PICTURE, _PICTURE)
    label = fit(name, Type(bundled_font("noto-sans"), 9, 7), width - _AIR, 2).block(width, CENTRE)
    row, column = divmod(index, _COLUMNS)
    marks = [Group((width - _PICTURE) / 2, 0, picture), Group(0, _PICTURE + _AIR, label.marks)]
    return Group(_MARGIN + column * width, _MARGIN + row * height, marks)
