"""Checks a finished interior, ours or not, against a printer's rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import pikepdf
import pypdfium2

from bookmaker.config.printers import PAPERS, Printer
from bookmaker.prepress.pdffile import LockedError, open_pdf, page_boxes
from bookmaker.prepress.preflight import checks, sizes
from bookmaker.prepress.preflight.content import Reader
from bookmaker.prepress.preflight.findings import Fault, Findings, on_pages
from bookmaker.prepress.preflight.ink import find_ink, shows_colour
from bookmaker.problems import InputError, quoted, suggest
from bookmaker.units import PaperSize

__all__ = ["Fault", "Findings", "preflight"]

_NO_SECURITY = "Export it with no password and no restrictions."
_LOCKED = Fault("encryption", "a password locks it, so nothing else was checked.", _NO_SECURITY)
_ENCRYPTED = Fault("encryption", "it is encrypted.", _NO_SECURITY)
_COVER = Fault(
    "cover",
    "this is one wide page, like a cover, and preflight checks interiors.",
    "Give it the PDF of the book's pages.",
)


def preflight(path: Path, printer: Printer, *, paper: str = "white") -> Findings:
    """Return every fault that `printer` would find. An unreadable file is an `InputError`."""
    if paper not in PAPERS:
        raise InputError(f"no paper is called {quoted(paper)}.", suggest(paper, PAPERS))
    try:
        with open_pdf(path) as pdf:
            leaves = [
                sizes.leaf(number, page_boxes(page), printer)
                for number, page in enumerate(pdf.pages, 1)
            ]
            size = sizes.book_size(leaves)
            if sizes.is_cover(leaves, printer):
                return Findings(printer.label, 1, size, (_COVER,))
            faults = (
                *sizes.size_faults(leaves, printer),
                *checks.count_faults(len(leaves), size, printer, paper),
                *_extras(pdf, printer),
                *_page_faults(path, pdf, leaves, printer),
            )
            return Findings(printer.label, len(leaves), size, faults)
    except LockedError:
        return Findings(printer.label, 0, PaperSize(0, 0), (_LOCKED,))


def _extras(pdf: pikepdf.Pdf, printer: Printer) -> Iterator[Fault]:
    """Find what a file carries besides ink."""
    if pdf.is_encrypted:
        yield _ENCRYPTED
    if not printer.links and "/First" in pdf.Root.get("/Outlines", {}):
        yield Fault("bookmarks", "it has bookmarks.", "Export it without them.")
    links: set[int] = set()
    others: set[int] = set()
    for number, page in enumerate(pdf.pages, 1):
        for note in filter(None, page.obj.get("/Annots", ())):
            (links if note.get("/Subtype") == pikepdf.Name.Link else others).add(number)
    if not printer.links:
        yield from on_pages(links, "annotations", "clickable links.", "Export without them.")
    yield from on_pages(
        others, "annotations", "comments, form fields or the like.", "Remove or flatten them."
    )


def _page_faults(
    path: Path, pdf: pikepdf.Pdf, leaves: Sequence[sizes.Leaf], printer: Printer
) -> Iterator[Fault]:
    # Reading comes first, since it refuses the pages that would never finish rendering.
    reader = Reader()
    usages = {
        leaf.number: reader.read(page, leaf.boxes.upright)
        for leaf, page in zip(leaves, pdf.pages, strict=True)
    }
    inks, coloured = {}, []
    with closing(pypdfium2.PdfDocument(path)) as document:
        for leaf in leaves:
            with closing(document[leaf.number - 1]) as page:
                if printer.rgb_grey and usages[leaf.number].other_inks and shows_colour(page):
                    coloured.append(leaf.number)
                safe = checks.safe_area(leaf, printer, len(leaves))
                inks[leaf.number] = find_ink(page, leaf, safe)
    yield from checks.blank_faults(inks, printer)
    yield from checks.margin_faults(leaves, inks, printer)
    yield from checks.usage_faults(usages, printer)
    if printer.rgb_grey:
        yield from on_pages(coloured, "colour", "colour.", "Export in greyscale.")
    else:
        yield from checks.ink_faults(usages, printer)
