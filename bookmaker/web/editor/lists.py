"""Shows what a list holds before it joins the book. Nothing here writes a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from flask import Flask, request

from bookmaker.problems import Problem, Report, Where
from bookmaker.web.guards import MOST_PROBLEMS, Json
from bookmaker.words.library import search_lists
from bookmaker.words.model import WordList
from bookmaker.words.sources import read_typed, read_upload

_WORDS_SHOWN = 200  # of a file. Pasted words all go back, since the page is what saves them.


def add_lists(app: Flask, say: Callable[[Problem], Json]) -> None:
    def read(lists: Sequence[WordList], report: Report, most: int | None = _WORDS_SHOWN) -> Json:
        report.stop_on_errors()
        notes = [say(each) for each in report.warnings[:MOST_PROBLEMS]]
        return {"lists": [_described(each, most) for each in lists], "notes": notes}

    @app.get("/lists")
    def built_in() -> Json:
        return read(search_lists(request.args.get("search", "")[:100]), Report())

    @app.post("/lists/file")
    def dropped() -> Json:
        report = Report()
        return read(read_upload(request.args.get("name", ""), request.get_data(), report), report)

    @app.post("/lists/pasted")
    def pasted() -> Json:
        report = Report()
        return read(read_typed(request.get_data(as_text=True), Where(""), report), report, None)


def _described(one: WordList, most: int | None) -> Json:
    return {
        "name": one.name,
        "title": one.title,
        "group": one.group,
        "note": one.note,
        "drawing": next(iter(one.drawings), None),
        "count": len(one.terms),
        "words": [[term.text, term.clue] for term in one.terms[:most]],
    }
