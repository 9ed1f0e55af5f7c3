"""Renders pages to see where ink really lands: what is white, hidden or clipped leaves none."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import pypdfium2.raw as pdfium
from pikepdf import Matrix
from PIL import Image, ImageChops

from bookmaker.prepress.pdffile import Box
from bookmaker.prepress.preflight.sizes import Leaf

SLACK = 0.75  # a mark is measured to the pixel, and a soft edge reaches into the next one

_PIXELS_PER_POINT = 2
_MOST_PIXELS = 16_000_000
_FAINT = 3  # of 255: anything paler is rounding, or a JPEG's noise
_OFF_GREY = 16  # of 255: black ink alone is shown a little warm or cool


@dataclass(frozen=True, slots=True)
class Ink:
    """Where one page is inked."""

    marks: Box | None  # round everything up to the bleed's edge, but for art that bleeds
    art: Box | None  # round the art that bleeds
    outside: bool  # whether there is ink beyond the bleed, such as crop marks

    @property
    def blank(self) -> bool:
        return self.marks is None and self.art is None


def find_ink(page: Any, leaf: Leaf, safe: Box) -> Ink:
    """Measure a pdfium page. Art that bleeds is told from marks only if ink leaves `safe`."""
    whole = _Picture.of(page, leaf)
    anywhere = whole.ink_within(leaf.boxes.paper)
    if anywhere is None or _holds(safe, anywhere):
        return Ink(anywhere, None, False)
    outside = not _holds(leaf.bleed, anywhere)
    # Crop marks may start at the bleed's very edge.
    page_area = leaf.bleed.grown(-SLACK) if outside else leaf.bleed
    marks = whole.ink_within(page_area)
    if marks is None or _holds(safe, marks) or not leaf.bleeds:
        return Ink(marks, None, outside)
    for thing, box in _things(page.get_objects(max_depth=1), leaf.boxes.upright):
        if thing.type == pdfium.FPDF_PAGEOBJ_TEXT or not _reaches_bleed(box, leaf):
            pdfium.FPDFPageObj_SetIsActive(thing, False)
    backdrop = _Picture.of(page, leaf)
    art = backdrop.ink_within(page_area)
    if art is None or not _reaches_bleed(art, leaf):  # it was clipped, or white at its edges
        return Ink(marks, None, outside)
    # A difference also finds white lettering on a dark band.
    on_top = _Picture(ImageChops.difference(whole.ink, backdrop.ink), whole.paper)
    return Ink(on_top.ink_within(page_area), art, outside)


def shows_colour(page: Any) -> bool:
    red, green, blue = _render(page, grayscale=False).convert("RGB").split()
    pairs = ((red, green), (green, blue), (red, blue))
    return any(_above(ImageChops.difference(*pair), _OFF_GREY).getbbox() for pair in pairs)


@dataclass(frozen=True, slots=True)
class _Picture:
    ink: Image.Image  # 0 is bare paper
    paper: Box

    @classmethod
    def of(cls, page: Any, leaf: Leaf) -> _Picture:
        return cls(ImageChops.invert(_render(page, grayscale=True)), leaf.boxes.paper)

    def ink_within(self, area: Box) -> Box | None:
        across, down = self.ink.width / self.paper.right, self.ink.height / self.paper.top
        to_pixels = Matrix(across, 0, 0, -down, 0, self.ink.height)
        x0, y0, x1, y1 = map(round, area.transformed(to_pixels).edges)
        found = _above(self.ink.crop((x0, y0, x1, y1)), _FAINT).getbbox()
        if found is None:
            return None
        return Box(*found).transformed(Matrix(1, 0, 0, 1, x0, y0) @ to_pixels.inverse())


def _render(page: Any, *, grayscale: bool) -> Image.Image:
    width, height = page.get_size()
    scale = min(_PIXELS_PER_POINT, math.sqrt(_MOST_PIXELS / (width * height)))
    bitmap = page.render(scale=scale, grayscale=grayscale, draw_annots=False, may_draw_forms=False)
    picture: Image.Image = bitmap.to_pil()
    return picture


def _above(picture: Image.Image, level: int) -> Image.Image:
    return picture.point([0] * (level + 1) + [255] * (255 - level))


def _holds(outer: Box, inner: Box) -> bool:
    return min(outer.gaps(inner)) >= -SLACK


def _reaches_bleed(box: Box, leaf: Leaf) -> bool:
    gaps = leaf.bleed.gaps(box)
    return any(gap <= 2 * SLACK for side, gap in enumerate(gaps) if side != leaf.spine_side)


def _things(objects: Any, to_page: Matrix) -> Iterator[tuple[Any, Box]]:
    """Yield each text, path, picture and gradient with its box, looking inside forms."""
    for thing in objects:
        if thing.type == pdfium.FPDF_PAGEOBJ_FORM:
            inside = thing.page.get_objects(max_depth=1, form=thing)
            yield from _things(inside, Matrix(*thing.get_matrix().get()) @ to_page)
        else:
            yield thing, Box(*thing.get_bounds()).transformed(to_page)
