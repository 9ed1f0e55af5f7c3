"""The cover's picture, and the last step: both files written and preflighted."""

from __future__ import annotations

import base64
from collections.abc import Callable
from contextlib import suppress

from flask import Flask, Response, abort, request

from bookmaker.config.printers import BINDINGS
from bookmaker.jobs.covers import cover_document, front_cover
from bookmaker.jobs.drafts import Draft
from bookmaker.jobs.editing.finishing import FinishedFile, finish
from bookmaker.problems import InputError, Problem, Report, printable
from bookmaker.web.editor.book import EditedBook
from bookmaker.web.editor.fields import label_of
from bookmaker.web.guards import Json, download
from bookmaker.web.live import WORKING
from bookmaker.web.pictures import picture_of
from bookmaker.web.viewer import edition_of

# Where each printer's form takes the interior and the cover.
_UPLOADS = {
    "kdp": ("Upload it under “Manuscript”.", "Choose “Upload a cover you already have”."),
    "ingramspark": ("Upload it as the interior.", "Upload it as the cover."),
    "lulu": ("Upload it under “Interior File”.", "Upload it under “Upload Your Cover”."),
    "home": (
        "Print it at 100% (actual size), not “fit to page”.",
        "Print it on card, if you like.",
    ),
}
_TO_A_SHOP = ("Send it as the book’s pages.", "Send it as the cover: back, spine and front in one.")


def add_finishing(app: Flask, book: EditedBook, say: Callable[[Problem], Json]) -> None:
    finished: dict[str, dict[str, FinishedFile]] = {}  # the latest, by its edition's digest

    @app.get("/book/<digest>/cover")
    def cover(digest: str) -> Json:
        draft, report = edition_of(book.state, digest).draft, Report()
        guides, document = request.args.get("guides") == "true", None
        with WORKING:
            with report.catching():
                document = cover_document(draft, report, guides=guides, for_screen=True)
            if report.errors:
                with suppress(InputError):  # the front needs no spine's width
                    document = front_cover(draft, Report())
            png = document and picture_of(document, 1, "page", colour=True)
        return {
            "picture": png and f"data:image/png;base64,{base64.b64encode(png).decode()}",
            "problems": list(map(say, report.errors)),
            "warnings": list(map(say, report.warnings)),
        }

    @app.post("/finish")
    def make_files() -> Json:
        state, report = book.refresh(), Report()
        if state.problems or state.edition is None:
            abort(409, "the book has a mistake, so nothing was written.")
        draft, digest = state.edition.draft, state.edition.digest
        with WORKING:
            files = finish(draft, book.file.folder, report)
        finished.clear()
        finished[digest] = files
        uploads = _UPLOADS.get(draft.spec.print.printer, _TO_A_SHOP)
        return {
            "digest": digest,
            "facts": _facts(draft),
            "warnings": [say(each) for each in (*draft.warnings, *report.warnings)],
            "files": [
                {"part": part, "upload": upload, **_described(file)}
                for (part, file), upload in zip(files.items(), uploads, strict=True)
            ],
        }

    @app.get("/finished/<digest>/<any(interior, cover):part>.pdf")
    def pdf(digest: str, part: str) -> Response:
        if (files := finished.get(digest)) is None:
            abort(404, "the book has changed since then. Make the files again.")
        return download(files[part].pdf, files[part].path.name)


def _facts(draft: Draft) -> list[tuple[str, str]]:
    """What a printer's form asks."""
    settings = draft.spec.print
    return [
        ("Pages", f"{draft.pages:,}"),
        ("Page size", str(settings.size)),
        ("Binding", BINDINGS[settings.binding].capitalize()),
        ("Ink and paper", f"Black on {settings.paper}"),
        ("Bleed", "Yes" if settings.bleed else "No"),
    ]


def _described(file: FinishedFile) -> Json:
    *lines, verdict = file.findings.lines(lambda setting: f"“{label_of(setting)}”")
    return {
        "path": printable(str(file.path.absolute())),
        "faults": len(file.findings.faults),
        "lines": lines,
        "verdict": verdict,
    }
