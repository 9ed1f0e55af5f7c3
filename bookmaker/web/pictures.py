"""Pictures of a PDF's pages, and where on them the trim lies."""

from __future__ import annotations

import io
import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

import pypdfium2

SIZES = {"page": 1800, "thumbnail": 280}  # pixels along the longer side
_LEAST_DRAWN = 840  # PDFium draws no line under a pixel wide, which would blacken a small key

# PDFium is not thread-safe, even between documents. Whatever it hands out is closed under this
# lock too, or the garbage collector would close it from any thread.
_ONE_AT_A_TIME = threading.Lock()


@dataclass(frozen=True)
class Box:
    """In points from the top left corner of the PDF's page."""

    left: float
    top: float
    width: float
    height: float


def picture(pdf: bytes, number: int, size: str = "page") -> bytes:
    """Return a page as a PNG. Pages count from 1."""
    oversize = math.ceil(_LEAST_DRAWN / SIZES[size])
    with _page(pdf, number) as page:
        scale = oversize * SIZES[size] / max(page.get_size())
        with closing(page.render(scale=scale, grayscale=True)) as bitmap:
            image = bitmap.to_pil().reduce(oversize)  # a copy, even at 1
    png = io.BytesIO()
    image.save(png, "PNG", compress_level=1)  # it has no distance to travel
    return png.getvalue()


def boxes(pdf: bytes, number: int) -> tuple[Box, Box]:
    """Return the whole page and its trim, which bleed and crop marks move inwards."""
    with _page(pdf, number) as page:
        (width, height), (left, bottom, right, top) = page.get_size(), page.get_trimbox()
    return Box(0, 0, width, height), Box(left, height - top, right - left, top - bottom)


@contextmanager
def _page(pdf: bytes, number: int) -> Iterator[pypdfium2.PdfPage]:
    with (
        _ONE_AT_A_TIME,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[number - 1]) as page,
    ):
        yield page
