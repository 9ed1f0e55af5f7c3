"""Holds a book's length and margins against a printer's rules. Pages are numbered from 1."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from bookmaker.config.printers import Printer
from bookmaker.prepress.pdffile import Box
from bookmaker.prepress.preflight.findings import Fault, inches, on_pages, runs
from bookmaker.prepress.preflight.ink import Ink
from bookmaker.prepress.preflight.rendering import SLACK
from bookmaker.prepress.preflight.sizes import Leaf
from bookmaker.problems import counted
from bookmaker.units import INCH, PaperSize


def safe_area(leaf: Leaf, printer: Printer, page_count: int) -> Box:
    margins = [printer.margin(leaf.bleeds)] * 4
    margins[leaf.spine_side] = printer.gutter(page_count)
    return leaf.trim.inset(*margins)


def count_faults(count: int, size: PaperSize, printer: Printer, paper: str) -> Iterator[Fault]:
    fewest, most = printer.page_limits(size, paper)
    has = f"{counted(count, 'page')}; {printer.label}"
    if count < fewest:
        more = counted(fewest - count, "page")
        yield Fault(
            "page-count", f"{has} needs at least {fewest}{printer.in_binding}.", f"Add {more}."
        )
    elif count > most:
        yield Fault(
            "page-count",
            f"{has} binds at most {most:,} of this size on {paper} paper{printer.in_binding}.",
            f"Remove {counted(count - most, 'page')}, or split the book.",
        )
    elif short := -count % printer.page_multiple:
        yield Fault(
            "page-count",
            f"{has} needs a multiple of {printer.page_multiple}{printer.in_binding}.",
            f"Add {counted(short, 'blank page')} at the end.",
        )


def blank_faults(inks: Mapping[int, Ink], printer: Printer) -> Iterator[Fault]:
    last = len(inks)
    blanks = [number for number, ink in inks.items() if ink.blank]
    for run in runs(blanks):
        at_end = run[-1] == last
        most = printer.max_blank_run_at_end if at_end else printer.max_blank_run
        if most is not None and len(run) > most:
            yield Fault(
                "blank-pages",
                f"{len(run)} blank pages in a row; {printer.label} allows {most}"
                f"{' at the end' if at_end else ''}.",
                "Remove some, or put something on them.",
                tuple(run),
            )
    share = printer.max_blank_share
    if share is not None and len(blanks) / last > share:
        yield from on_pages(
            blanks,
            "blank-pages",
            f"{len(blanks)} of {last} pages are blank; {printer.label} allows {share:.0%}.",
            "Remove some, or put something on them.",
        )
    if printer.last_page_blank and last not in blanks:
        yield Fault(
            "last-page",
            f"{printer.label} needs the last page blank.",
            f"Add {counted(-last % printer.page_multiple or printer.page_multiple, 'blank page')}.",
            (last,),
        )


def margin_faults(
    leaves: Sequence[Leaf], inks: Mapping[int, Ink], printer: Printer
) -> Iterator[Fault]:
    # By page: how far the nearest mark is from the trim, and how far it should be.
    tight: dict[str, dict[int, tuple[float, float]]] = {"margin": {}, "gutter": {}}
    for leaf in leaves:
        if marks := inks[leaf.number].marks:
            wanted = leaf.trim.gaps(safe_area(leaf, printer, len(leaves)))
            for side, pair in enumerate(zip(leaf.trim.gaps(marks), wanted, strict=True)):
                if pair[0] < pair[1] - SLACK:
                    pages = tight[
                        "gutter" if printer.bound and side == leaf.spine_side else "margin"
                    ]
                    pages[leaf.number] = min(pair, pages.get(leaf.number, pair))
    if pages := tight["margin"]:
        gap, least = min(pages.values())
        bleed = f", or run art off the page into {inches(printer.bleed)} of bleed"
        advice = f"Move it inwards{bleed if printer.bleed else ''}."
        if printer.crop_marks and not all(leaf.boxes.trim for leaf in leaves):
            advice += " If it is crop marks, export as PDF/X, which records where the trim is."
        yield from on_pages(
            pages,
            "margin",
            f"ink {_nearness(gap)} the edge; {printer.label} needs a margin of {inches(least)}.",
            advice,
        )
    if pages := tight["gutter"]:
        gap, least = min(pages.values())
        yield from on_pages(
            pages,
            "gutter",
            f"ink {_nearness(gap)} the spine; {printer.label} needs a gutter of {inches(least)}"
            f" for {counted(len(leaves), 'page')}.",
            "Widen the inside margin: the left on odd pages, the right on even ones"
            " (mirror margins, in a word processor).",
        )
    yield from on_pages(
        (leaf.number for leaf in leaves if _stops_short(inks[leaf.number].art, leaf)),
        "bleed",
        "art reaches the trim but not the edge of the bleed, so a white sliver may show.",
        f"Extend it {inches(printer.bleed)} past the trim.",
    )
    yield from on_pages(
        (number for number, ink in inks.items() if ink.outside and not printer.crop_marks),
        "crop-marks",
        "crop marks or other ink outside the page and its bleed.",
        "Export without printer's marks.",
    )


def _nearness(gap: float) -> str:
    return f"as near as {gap / INCH:.2f} in to" if gap > SLACK else "right up to"


def _stops_short(art: Box | None, leaf: Leaf) -> bool:
    if art is None:
        return False
    sides = enumerate(zip(leaf.trim.gaps(art), leaf.bleed.gaps(art), strict=True))
    return any(
        from_trim <= SLACK and from_bleed > 2 * SLACK
        for side, (from_trim, from_bleed) in sides
        if side != leaf.spine_side
    )
