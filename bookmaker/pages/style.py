"""A theme fitted to one page size, printer and language."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields

from bookmaker.config.printers import Printer
from bookmaker.config.theme import Style, Theme, TypeStyle
from bookmaker.language.model import Language
from bookmaker.problems import InputError
from bookmaker.typeset.fonts import Font, theme_fonts
from bookmaker.typeset.text import CENTRE, LEFT, Type
from bookmaker.units import INCH, PAPER_SIZES, PaperSize

_OVERHANG = 3.0  # the tail of a J or the arm of an f reaches past its own width
_SMALLEST_AREA = 1.5 * INCH


@dataclass(frozen=True)
class PageStyle:
    theme: Theme
    fonts: Mapping[str, Font]  # by role
    printer: Printer
    language: Language
    paper: PaperSize
    top: float
    inner: float
    outer: float
    width: float  # inside the margins
    height: float
    gap: float

    book_title: Type
    subtitle: Type
    title: Type
    label: Type
    note: Type
    grid: Type
    bank: Type
    clue: Type
    footer: Type
    text: Type
    key_grid: Type
    key_title: Type
    key_note: Type

    @property
    def style(self) -> Style:
        return self.theme.style

    @property
    def align(self) -> float:
        return CENTRE if self.style.heading.align == "centre" else LEFT

    @property
    def body_height(self) -> float:
        """What is left above the page number."""
        return self.height - self.footer.line_height - 0.8 * self.gap

    @property
    def hairline(self) -> float:
        return self.weight(self.style.line)

    def weight(self, wanted: float) -> float:
        return max(wanted, self.printer.min_line)

    def tint(self, wanted: float) -> float:
        return max(wanted, self.printer.min_tint)

    def left(self, page: int) -> float:
        return self.inner if page % 2 else self.outer


def fit_theme(
    theme: Theme,
    paper: PaperSize,
    printer: Printer,
    language: Language,
    *,
    page_count: int = 1,
    bleed: bool = False,
) -> PageStyle:
    style, letter = theme.style, PAPER_SIZES["letter"]
    fonts = theme_fonts(theme)
    scale = min(paper.width / letter.width, paper.height / letter.height)
    # A small page is held no nearer than a large one, so its type shrinks less than it does.
    type_scale = scale**0.5

    def sized(wanted: TypeStyle) -> Type:
        least = max(min(wanted.min_size, wanted.size), printer.min_type)
        size = (
            wanted.size if abs(type_scale - 1) < 0.02 else round(2 * wanted.size * type_scale) / 2
        )
        ink = max(wanted.ink, printer.min_tint)
        recase = language.upper if wanted.case == "upper" else str
        font = fonts[wanted.font]
        return Type(font, max(size, least), least, wanted.leading, ink, wanted.tracking, recase)

    top, bottom, outer = (
        max(margin * scale, printer.margin(bleed) + _OVERHANG)
        for margin in (style.margins.top, style.margins.bottom, style.margins.outer)
    )
    inner = outer
    if printer.bound:
        inner = max(style.margins.inner * scale, printer.gutter(page_count) + _OVERHANG, outer)
    width, height = paper.width - inner - outer, paper.height - top - bottom
    if min(width, height) < _SMALLEST_AREA:
        raise InputError(
            f"the margins leave almost no room on a page of {paper}.",
            "Use a larger page size, or a theme with narrower margins.",
        )
    types = {each.name: sized(getattr(style.type, each.name)) for each in fields(style.type)}
    gap = style.gap * scale
    return PageStyle(
        theme, fonts, printer, language, paper, top, inner, outer, width, height, gap, **types
    )
