"""A spec to a cover that fits its interior."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from bookmaker.book.making import Progress
from bookmaker.config.spec import SpecSource
from bookmaker.export.pdf import render
from bookmaker.files.text import read_bytes
from bookmaker.jobs.books import Draft, draft_book
from bookmaker.jobs.outputs import Result, default_path, write_all
from bookmaker.pages.cover.layout import CoverLayout, spine_width
from bookmaker.pages.cover.picture import open_picture
from bookmaker.problems import Report, counted
from bookmaker.typeset.marks import Document, Group, Page
from bookmaker.units import INCH


def cover_document(draft: Draft, report: Report, *, guides: bool = False) -> Document:
    """Return back, spine and front as one page. `report` gets the warnings."""
    spec, style = draft.spec, draft.interior.template.style
    spine = spine_width(spec, style.printer, draft.pages)
    picture = None
    if spec.cover.image:
        file = Path(spec.where().file).parent / spec.cover.image
        background = spec.cover.background
        picture = open_picture(read_bytes(file), file, background or style.theme.cover.background)
    layout = CoverLayout(draft.book, spec, style, draft.pages, spine, picture, report)
    return layout.document(guides=guides)


def front_cover(draft: Draft, report: Report) -> Document:
    """Return the trimmed front alone, as a shop shows it."""
    whole, trim = cover_document(draft, report), draft.spec.print.size
    front = Group(trim.width - whole.size.width, 0, whole.pages[0].marks)
    return replace(whole, size=trim, pages=[Page([front])], bleed=0.0, pdfx=False)


def cover(
    source: SpecSource,
    output: Path | None = None,
    *,
    guides: bool = False,
    seed: int | None = None,
    reuse: Path | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Result:
    draft = draft_book(source, seed=seed, reuse=reuse, jobs=jobs, progress=progress)
    spec, report = draft.spec, Report()
    document = cover_document(draft, report, guides=guides)
    spine = document.size.width - 2 * spec.print.size.width
    # A proof has a name of its own, so that it cannot be uploaded by mistake.
    pdf = output or default_path(spec.title, "-cover-proof" if guides else "-cover")
    write_all([(pdf, render(document))], [*draft.inputs, *([reuse] if reuse else [])])
    width, height = (
        (side + 2 * document.bleed) / INCH for side in (document.size.width, document.size.height)
    )
    summary = [
        f"Wrote {pdf}: {width:.3f}x{height:.3f} in with bleed; the spine is {spine / INCH:.3f} in "
        f"for {counted(draft.pages, 'page')} on {spec.print.paper} paper."
    ]
    if guides:
        summary.append(
            "Trim is magenta, the spine blue, safe areas green. Do not upload this proof."
        )
    return Result((pdf,), tuple(summary), tuple(report.warnings))
