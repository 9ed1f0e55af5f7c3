"""Sets a finished book two pages to a side, in the order that folds into a booklet."""

from __future__ import annotations

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Dictionary, Matrix, Name, Operator

from bookmaker.prepress.pdffile import Box, open_pdf, page_boxes
from bookmaker.units import PaperSize


@dataclass(frozen=True, slots=True)
class Booklet:
    pdf: bytes
    pages: int  # in the book as it was given
    sheets: int  # of paper; the PDF has a page for each side
    blanks: int  # added at the end
    scale: float
    size: PaperSize  # of a sheet

    @property
    def advice(self) -> str:
        return (
            f"Print on both sides at 100% (actual size), flipping on the {_flip(self.size)} edge. "
            "Fold the stack in half and staple it through the fold."
        )


@dataclass(frozen=True, slots=True)
class _Page:
    form: pikepdf.Object
    upright: Matrix
    trim: Box


def booklet(path: Path, sheet: PaperSize | None) -> Booklet:
    """Impose a PDF. With no `sheet`, the paper is the size of two trimmed pages."""
    with open_pdf(path) as book, pikepdf.new() as imposed:
        # Filled-in fields and stamps are meant to print. Links have no appearance, so they go.
        book.flatten_annotations("print")
        pages = [_copy_page(page, imposed) for page in book.pages]
        spread = PaperSize(
            2 * max(page.trim.size.width for page in pages),
            max(page.trim.size.height for page in pages),
        )
        size = _landscape(sheet) if sheet else spread
        scale = min(1.0, size.width / spread.width, size.height / spread.height)
        blanks = -len(pages) % 4
        padded: list[_Page | None] = [*pages, *[None] * blanks]
        for left, right in _sides(len(padded)):
            _add_side(imposed, padded[left], padded[right], size, scale)
        _describe(imposed, book, size)
        output = io.BytesIO()
        imposed.save(output, deterministic_id=True, min_version=max("1.7", book.pdf_version))
    return Booklet(output.getvalue(), len(pages), len(padded) // 4, blanks, scale, size)


def _landscape(size: PaperSize) -> PaperSize:
    return PaperSize(max(size.width, size.height), min(size.width, size.height))


def _flip(sheet: PaperSize) -> str:
    """Name the edge that runs beside the fold. Two very narrow pages make an upright sheet."""
    return "short" if sheet.width > sheet.height else "long"


def _sides(page_count: int) -> list[tuple[int, int]]:
    """Return the left and right page of each side, counting from 0, outermost sheet first."""
    pairs = ((early, page_count - 1 - early) for early in range(page_count // 2))
    return [(early, late) if early % 2 else (late, early) for early, late in pairs]


def _copy_page(page: pikepdf.Page, imposed: pikepdf.Pdf) -> _Page:
    boxes = page_boxes(page)
    trim = boxes.trim or boxes.paper
    pikepdf.parse_content_stream(page)  # so that a damaged page is refused, not printed blank
    form = imposed.copy_foreign(page.as_form_xobject(handle_transformations=False))
    # The box clips, which keeps bleed and crop marks off the facing page.
    form.BBox = pikepdf.Array(trim.transformed(boxes.upright.inverse()).edges)
    return _Page(form, boxes.upright, trim)


def _add_side(
    imposed: pikepdf.Pdf, left: _Page | None, right: _Page | None, size: PaperSize, scale: float
) -> None:
    forms = Dictionary()
    drawing: list[tuple[list[Any], Operator]] = []
    for name, page in ((Name.Left, left), (Name.Right, right)):
        if page is None:
            continue
        spine = page.trim.right if page is left else page.trim.left
        middle = (page.trim.bottom + page.trim.top) / 2
        place = (
            page.upright
            @ Matrix(1, 0, 0, 1, -spine, -middle)
            @ Matrix(scale, 0, 0, scale, size.width / 2, size.height / 2)
        )
        forms[name] = page.form
        drawing += [
            ([], Operator("q")),
            (list(place.shorthand), Operator("cm")),
            ([name], Operator("Do")),
            ([], Operator("Q")),
        ]
    side = Dictionary(
        Type=Name.Page,
        MediaBox=[0, 0, size.width, size.height],
        Resources=Dictionary(XObject=forms),
        Contents=imposed.make_stream(pikepdf.unparse_content_stream(drawing)),
    )
    imposed.pages.append(pikepdf.Page(side))


def _describe(imposed: pikepdf.Pdf, book: pikepdf.Pdf, size: PaperSize) -> None:
    for name in ("/Title", "/Author"):
        if isinstance(value := book.docinfo.get(name), pikepdf.String):
            imposed.docinfo[name] = str(value)
    # Without this list, layers that were switched off would print.
    if (layers := book.Root.get("/OCProperties")) is not None:
        imposed.Root.OCProperties = imposed.copy_foreign(book.make_indirect(layers))
    imposed.Root.ViewerPreferences = Dictionary(
        PrintScaling=Name("/None"), Duplex=Name(f"/DuplexFlip{_flip(size).title()}Edge")
    )
