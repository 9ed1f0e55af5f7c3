"""The one-piece cover: back, spine and front."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from bookmaker.book.model import Book
from bookmaker.config.colour import BLACK, WHITE, Rgb, contrast, to_cmyk
from bookmaker.config.printers import Printer
from bookmaker.config.spec import Spec
from bookmaker.pages.cover.card import best_piece, card
from bookmaker.pages.style import PageStyle
from bookmaker.problems import InputError, Report
from bookmaker.typeset.blocks import Block, spaced, stack
from bookmaker.typeset.figures import box, line
from bookmaker.typeset.marks import Document, Group, Ink, Mark, Page
from bookmaker.typeset.text import CENTRE, RIGHT, Type, fit, running
from bookmaker.units import INCH, PaperSize

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALLEST_TYPE = 7.0
_SPINE_INK = 1.3  # ems from the top of an accent to the foot of a descender
_GUIDES = {"trim": (1.0, 0.0, 1.0), "spine": (0.0, 0.8, 1.0), "safe": (0.2, 0.9, 0.2)}


def spine_width(spec: Spec, printer: Printer, pages: int) -> float:
    given, where = spec.cover.spine, spec.cover.where("spine")
    if given is not None and not INCH / 72 <= given <= 4 * INCH:
        what = f"a spine of {given:g} pt is not a book's."
        raise InputError(what, "Give its unit, as in 0.42in or 11mm.", where)
    if width := given or printer.cover.spine(pages, spec.print.paper):
        return width
    raise InputError(
        f"{printer.label} publishes no formula for the spine.",
        f"Ask it for the spine of {pages} pages on {spec.print.paper} paper, and give that width "
        "as cover.spine, such as cover: {spine: 0.42in}.",
        spec.where("cover"),
    )


@dataclass(frozen=True)
class CoverLayout:
    """x runs from the back's trimmed edge, across the spine, to the front's."""

    book: Book
    spec: Spec
    style: PageStyle
    pages: int
    spine: float
    picture: Image | None
    report: Report

    def document(self, *, guides: bool) -> Document:
        printer, spec = self.style.printer, self.spec
        size, bleed = PaperSize(self._front + self._width, self._height), printer.cover.bleed
        everywhere = (-bleed, -bleed, size.width + 2 * bleed, size.height + 2 * bleed)
        marks: list[Mark] = [box(*everywhere, fill=self._ink(self._background))]
        faults = Report()
        for panel, key in (
            (self._back_marks, "cover"),
            (self._spine_marks, "title"),
            (self._front_marks, "title"),
        ):
            with faults.catching(spec.where(key)):
                marks += panel()
        faults.stop_on_errors()
        if guides:
            marks += self._guides(size)
        pdfx = printer.pdfx and printer.cover.cmyk
        return Document(size, [Page(marks)], spec.title, spec.author, spec.date, bleed, pdfx=pdfx)

    @property
    def _width(self) -> float:
        return self.style.paper.width

    @property
    def _height(self) -> float:
        return self.style.paper.height

    @property
    def _front(self) -> float:
        return self._width + self.spine

    @property
    def _unit(self) -> float:
        """A hundredth of the cover, so that the design is the same at every trim size."""
        return min(self._width, self._height / 1.3) / 100

    @property
    def _margin(self) -> float:
        return max(8 * self._unit, self.style.printer.cover.safe + 3)

    @property
    def _measure(self) -> float:
        return self._width - 2 * self._margin

    @property
    def _background(self) -> Rgb:
        return self.spec.cover.background or self.style.theme.cover.background

    @property
    def _lettering(self) -> Rgb:
        return WHITE if contrast(WHITE, self._background) >= 3 else BLACK

    @property
    def _highlight(self) -> Rgb:
        accent = self.style.theme.cover.accent
        return accent if contrast(accent, self._background) >= 3 else self._lettering

    def _ink(self, colour: Rgb) -> Ink:
        rules = self.style.printer.cover
        return to_cmyk(colour, rules.max_ink) if rules.cmyk else colour

    def _type(self, role: str, units: float, colour: Rgb, leading: float = 1.3) -> Type:
        size = max(units * self._unit, _SMALLEST_TYPE)
        least = max(size / 3, _SMALLEST_TYPE)
        return Type(self.style.fonts[role], size, least, leading, self._ink(colour))

    def _centred(self, text: str | None, type: Type, lines: int, share: float) -> Block:
        """Return display text that takes at most `share` of the cover's height."""
        if not text:
            return Block()
        fitted = fit(text, type, self._measure, lines, share * self._height)
        return fitted.block(self._measure, CENTRE)

    def _card(self, x: float, y: float, side: float, *, back: bool = False) -> Mark:
        puzzles = self.book.puzzles
        piece = best_piece(puzzles[len(puzzles) // 2 :] if back else puzzles)
        font, accent = self.style.fonts["bold"], self.style.theme.cover.accent
        return Group(x, y, card(piece, side, font, self._background, accent, self._ink))

    def _front_marks(self) -> Iterator[Mark]:
        spec, unit, margin = self.spec, self._unit, self._margin
        title = self._centred(spec.title, self._type("title", 15, self._lettering, 1.12), 6, 0.28)
        subtitle = self._centred(spec.subtitle, self._type("label", 4.6, self._highlight), 3, 0.09)
        author = self._centred(spec.author, self._type("title", 4.4, self._lettering), 2, 0.07)
        head = spaced([title, subtitle], 2.2 * unit)
        top = margin + head.height + 4 * unit
        bottom = self._height - margin - (author.height + 3 * unit if author.height else 0)
        if self.picture:
            from bookmaker.pages.cover.picture import fill_with

            rules = self.style.printer.cover
            height = (bottom if author.height else self._height + rules.bleed) - top
            where = spec.cover.where("image")
            art = fill_with(
                self.picture, self._width + rules.bleed, height, rules, self.report, where
            )
            yield Group(self._front, top, [art])
        else:
            side = min(self._measure, bottom - top)
            yield self._card(self._front + self._width / 2, (top + bottom) / 2, side)
        yield head.at(self._front + margin, margin)
        yield author.at(self._front + margin, self._height - margin - author.height)

    def _back_marks(self) -> Iterator[Mark]:
        unit, margin, rules = self._unit, self._margin, self.style.printer.cover
        bottom = self._height - margin
        if zone := self._barcode_zone():
            bottom = min(bottom, zone[1] - 3 * unit)
            if rules.barcode_on_white:
                yield box(*zone, fill=self._ink(WHITE))
        title = self._centred(
            self.spec.title, self._type("title", 6.5, self._highlight, 1.2), 4, 0.14
        )
        top = margin + 4 * unit
        words = spaced([title, self._blurb(bottom - top - title.height - 4 * unit)], 4 * unit)
        yield words.at(margin, top)
        top += words.height + 4 * unit
        if (side := min(bottom - top, 56 * unit)) >= 36 * unit:
            yield self._card(self._width / 2, (top + bottom) / 2, side, back=True)

    def _blurb(self, room: float) -> Block:
        blurb = self.spec.cover.blurb or self.spec.subtitle or ""
        width = 0.9 * self._measure
        type = replace(self._type("text", 2.9, self._lettering, 1.5), min_size=_SMALLEST_TYPE + 1)
        for sized in type.shrinking():
            block = stack(*running(blurb, sized, width, CENTRE if len(blurb) < 160 else 0))
            if block.height <= room:
                return block.indented((self._measure - width) / 2)
        what = "the blurb is too long for the back cover."
        raise InputError(what, "Shorten it.", self.spec.cover.where("blurb"))

    def _barcode_zone(self) -> tuple[float, float, float, float] | None:
        rules = self.style.printer.cover
        if not (size := rules.barcode):
            return None
        right, bottom = self._width - rules.barcode_inset, self._height - rules.barcode_inset
        return right - size.width, bottom - size.height, size.width, size.height

    def _spine_marks(self) -> Iterator[Mark]:
        printer = self.style.printer
        if self.pages < printer.cover.spine_text_from:
            allowed = (
                f"{printer.label} allows text on it from {printer.cover.spine_text_from} pages"
            )
            self.report.warn(f"the spine is left plain: {allowed}, and this book has {self.pages}.")
            return
        across = (self.spine - 2 * printer.cover.spine_clearance(self.spine)) / _SPINE_INK
        length = self._height - 2 * self._margin
        unit = Type(self.style.fonts["title"], 1, 0, ink=self._ink(self._lettering))
        for author in (self.spec.author or "", ""):
            size = min(
                across,
                4.5 * self._unit,
                length / unit.width(self.spec.title + "    " * bool(author) + author),
            )
            if size >= max(_SMALLEST_TYPE, printer.min_type):
                type = unit.sized(size)
                top = -type.line_height / 2
                marks = [
                    type.mark(
                        self.spec.title, 0 if author else length / 2, top, 0 if author else CENTRE
                    )
                ]
                if author:
                    marks.append(
                        replace(type, ink=self._ink(self._highlight)).mark(
                            author, length, top, RIGHT
                        )
                    )
                yield Group(self._width + self.spine / 2, self._margin, marks, 90)
                return
        self.report.warn("the spine is left plain: the title would not fit on it in readable type.")

    def _guides(self, size: PaperSize) -> Iterator[Mark]:
        rules, inks = (
            self.style.printer.cover,
            {name: self._ink(rgb) for name, rgb in _GUIDES.items()},
        )
        safe, clearance = rules.safe, rules.spine_clearance(self.spine)
        yield box(-0.5, -0.5, size.width + 1, size.height + 1, weight=1, ink=inks["trim"])
        for x in (self._width, self._front):
            yield line(x, -rules.bleed, x, size.height + rules.bleed, 1, inks["spine"])
        areas = [
            (x + safe, safe, self._width - 2 * safe, size.height - 2 * safe)
            for x in (0, self._front)
        ]
        if self.spine > 2 * clearance:
            areas.append(
                (self._width + clearance, safe, self.spine - 2 * clearance, size.height - 2 * safe)
            )
        if zone := self._barcode_zone():
            areas.append(zone)
        yield from (box(*area, weight=0.75, ink=inks["safe"]) for area in areas)
