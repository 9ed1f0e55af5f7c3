"""The page that shows a book, and follows its files."""

from __future__ import annotations

from pathlib import Path

from flask import Flask, Response, abort, render_template

from bookmaker.files.text import read_bytes
from bookmaker.jobs.outputs import default_path
from bookmaker.problems import printable
from bookmaker.web.guards import as_json, download, guarded_app
from bookmaker.web.live import LiveBook
from bookmaker.web.viewer import add_viewer, edition_of


def book_app(spec: Path) -> Flask:
    read_bytes(spec)  # a mistyped name is for the terminal; any other mistake is for the page
    app, book = guarded_app(), LiveBook(spec)
    add_viewer(app, book, as_json)

    @app.get("/")
    def page() -> str:
        return render_template("book.html", spec=printable(str(spec)))

    @app.get("/book.pdf")
    @app.get("/book/<digest>.pdf")
    def pdf(digest: str | None = None) -> Response:
        now = book.refresh()  # the files may have changed since the page last asked
        if now.problems or now.edition is None:
            abort(409, "the book has a mistake, so nothing was saved.")
        wanted = edition_of(now, digest or now.edition.digest)
        return download(wanted.pdf, default_path(wanted.draft.output_name).name)

    return app
