"""The page that shows a book, and follows its files."""

from __future__ import annotations

from pathlib import Path

from flask import Flask, Response, abort, render_template, request

from bookmaker.files.text import read_bytes
from bookmaker.jobs.outputs import default_path
from bookmaker.pages.template import PageTemplate
from bookmaker.problems import printable
from bookmaker.web.guards import MOST_PROBLEMS, Json, as_json, download, guarded_app
from bookmaker.web.live import Edition, LiveBook
from bookmaker.web.pictures import SIZES, Box, boxes, picture


def book_app(spec: Path) -> Flask:
    read_bytes(spec)  # a mistyped name is for the terminal; any other mistake is for the page
    app, book = guarded_app(), LiveBook(spec)

    def edition(digest: str) -> Edition:
        latest = book.state.edition
        if latest is None or latest.digest != digest:
            abort(404, "the book has changed since then.")
        return latest

    @app.get("/")
    def page() -> str:
        return render_template("book.html", spec=printable(str(spec)))

    @app.get("/book")
    def state() -> Json | Response:
        now = book.refresh()
        if request.args.get("since") == now.revision:
            return Response(status=204)
        warnings = now.edition.draft.warnings if now.edition and not now.problems else ()
        return {
            "revision": now.revision,
            "book": _described(now.edition) if now.edition else None,
            "problems": [as_json(each) for each in now.problems[:MOST_PROBLEMS]],
            "problemCount": len(now.problems),
            "warnings": [as_json(each) for each in warnings[:MOST_PROBLEMS]],
            "warningCount": len(warnings),
        }

    @app.get("/book/<digest>.pdf")
    def pdf(digest: str) -> Response:
        wanted = edition(digest)
        return download(wanted.pdf, default_path(wanted.draft.spec.title).name)

    @app.get("/book/<digest>/<size>/<int:number>.png")
    def page_picture(digest: str, size: str, number: int) -> Response:
        wanted = edition(digest)
        if size not in SIZES or not 1 <= number <= wanted.draft.pages:
            abort(404, "the book has no such page.")
        keep = {"Cache-Control": "private, max-age=3600, immutable"}  # the digest is in its address
        return Response(picture(wanted.pdf, number, size), mimetype="image/png", headers=keep)

    return app


def _described(edition: Edition) -> Json:
    draft = edition.draft
    interior = draft.interior
    return {
        "digest": edition.digest,
        "title": draft.spec.title,
        "extent": draft.extent,
        "pages": draft.pages,
        "recto": _guides(edition.pdf, 1, interior.template),
        "verso": _guides(edition.pdf, min(2, draft.pages), interior.template),
        "puzzles": [
            {
                "number": each.number,
                "title": each.title,
                "page": interior.folios[each.number].page,
                "answerPage": interior.folios[each.number].answer_page,
            }
            for each in draft.book.puzzles
        ],
    }


def _guides(pdf: bytes, number: int, template: PageTemplate) -> dict[str, Box]:
    whole, trim = boxes(pdf, number)
    inner = template.margins(number)
    margins = Box(trim.left + inner.left, trim.top + inner.top, inner.width, inner.height)
    return {"whole": whole, "trim": trim, "margins": margins}
