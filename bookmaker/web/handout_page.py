"""The page that makes a handout. It keeps no sheets: the same form always gives the same one."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from flask import Flask, Response, render_template, request

from bookmaker.export.pdf import render
from bookmaker.jobs.outputs import default_path
from bookmaker.jobs.sheets import draft_sheet
from bookmaker.problems import InputError, Problem, counted
from bookmaker.web import form
from bookmaker.web.catalogue import Catalogue, Offer
from bookmaker.web.guards import LARGEST_UPLOAD, MOST_PROBLEMS, Json, as_json, download, guarded_app
from bookmaker.web.pictures import picture

_FIRST_SHOWN = "nature/animals"
# A class set starts with the same versions however long it is, so its first sheet and its first
# page of keys can be shown without making the rest.
_VERSIONS_DRAWN = {"puzzle": 2, "answers": 4}


def handout_app(sources: Sequence[str] = ()) -> Flask:
    """Offer the built-in lists, and those of each source: a file, a folder or a glob."""
    app, catalogue = guarded_app(), Catalogue(sources)
    first = catalogue.offers()[0].key if sources else _FIRST_SHOWN

    @app.get("/")
    def page() -> str:
        return render_template(
            "handout.html",
            groups=_groups(catalogue.offers()),
            first=first,
            form=form,
            largest_upload=LARGEST_UPLOAD,
        )

    @app.post("/sheet/<any(puzzle, answers):view>")
    def sheet(view: str) -> Json:
        return _shown(form.read_form(request.form, catalogue), view)

    @app.post("/sheet.pdf")
    def pdf() -> Response:
        wanted = form.read_form(request.form, catalogue)
        draft = draft_sheet(wanted.words, wanted.options)
        return download(render(draft.handout.sheets), _file_name(draft.book.title, draft.book.seed))

    @app.post("/lists")
    def upload() -> Json:
        request.max_content_length = LARGEST_UPLOAD
        added = catalogue.upload(request.args.get("name", ""), request.get_data())
        return {"groups": _groups(catalogue.offers()), "first": added[0].key}

    @app.errorhandler(InputError)
    def mistake(error: InputError) -> tuple[Json, int]:
        return {"problems": _beside_fields(error.problems)}, 422

    return app


def _shown(wanted: form.Wanted, view: str) -> Json:
    copies, offer = wanted.options.copies, wanted.offer
    options = replace(wanted.options, copies=min(copies, _VERSIONS_DRAWN[view]))
    draft = draft_sheet(wanted.words, options)
    book, pdf = draft.book, render(draft.handout.sheets)
    puzzle, folios = book.puzzles[0], draft.handout.folios[1]
    number = folios.page if view == "puzzle" else folios.answer_page
    assert number
    grid = puzzle.printed_grid
    facts = [counted(len(puzzle.puzzle.placements), "word"), f"{len(grid[0])} × {len(grid)} grid"]
    if (sheets := copies * len(wanted.words.source)) > 1:
        facts.append(f"first of {sheets} different sheets")
    return {
        "title": puzzle.title,
        "seed": str(book.seed),  # too long for one of JavaScript's numbers, at times
        "picture": _data_url(picture(pdf, number)),
        "facts": facts,
        "command": wanted.command,
        "upload": offer.file if offer and offer.upload else None,
        "file": _file_name(book.title, book.seed),
        "warnings": _beside_fields(draft.warnings),
    }


def _file_name(title: str, seed: int) -> str:
    return default_path(title, f"-{seed}").name


def _data_url(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def _beside_fields(problems: Sequence[Problem]) -> list[Json]:
    placed = []
    for problem in problems[:MOST_PROBLEMS]:
        said = as_json(problem, form.label_of) | {"field": form.field_of(problem, request.form)}
        if problem.where and not problem.where.file:  # the field is its place
            said["place"] = f"Line {problem.where.line}" if problem.where.line else ""
        placed.append(said)
    return placed


def _groups(offers: Iterable[Offer]) -> list[Json]:
    return [
        {"label": group, "lists": [[each.key, each.word_list.title] for each in members]}
        for group, members in groupby(offers, key=lambda offer: offer.group)
    ]
