"""Reads a change that the page asks for, and saves it."""

from __future__ import annotations

import re
from collections.abc import Callable

from flask import Flask, request
from werkzeug.exceptions import BadRequest

from bookmaker import limits
from bookmaker.config.matter import USUAL_FRONT
from bookmaker.jobs.editing import changes
from bookmaker.jobs.editing.puzzles import Puzzles
from bookmaker.jobs.editing.yamledit import Plain, value_at
from bookmaker.problems import KeyPath
from bookmaker.web.editor.book import EditedBook, rows_of
from bookmaker.web.guards import Json

Edit = Callable[[str], str]

_NOT_A_CHANGE = "this is not a change that the editor knows."
_DEEPEST = 6


def add_changes(app: Flask, book: EditedBook) -> None:
    @app.post("/change")
    def change() -> Json:
        match asked := request.get_json():
            case {"version": str(version), "do": "undo" | "redo" as way}:
                saved = book.file.travel(version, -1 if way == "undo" else 1)
            case {"version": str(version), "label": str(label)}:
                edit = _puzzle_edit(asked, book) if "row" in asked else _book_edit(asked)
                saved = book.file.change(version, edit, label[:200], merge="merge" in asked)
            case _:
                raise BadRequest(_NOT_A_CHANGE)
        return {"version": saved.version, "undo": saved.undo, "redo": saved.redo}


def _book_edit(asked: Json) -> Edit:
    path, value = _path(asked.get("path")), _value(asked.get("value"))
    match asked, path:
        case {"do": "set"}, _:
            return lambda text: changes.set_value(text, path, value)
        case {"do": "add"}, ("front" | "back", int()) if value:
            return lambda text: changes.add_items(_listed(text, path), path, [value])
        case {"do": "remove"}, ("front" | "back", int()):
            return lambda text: changes.remove_item(_listed(text, path), path)
        case {"do": "move", "to": int(to)}, ("front" | "back" as end, int()):
            return lambda text: changes.move_item(_listed(text, path), path, (end, to))
    raise BadRequest(_NOT_A_CHANGE)


def _listed(text: str, page: KeyPath) -> str:
    """Write out the usual front pages, so that one of them can change."""
    unsaid = page[0] == "front" and value_at(text, ("front",)) is None
    return changes.set_value(text, ("front",), list(USUAL_FRONT)) if unsaid else text


def _puzzle_edit(asked: Json, book: EditedBook) -> Edit:
    state = book.refresh()  # only a build can say which entry a row is from

    def puzzles(text: str) -> Puzzles:
        return Puzzles(text, rows_of(text, state))

    match asked:
        case {"do": "set", "row": int(row), "key": str(key)} if key:
            return lambda text: puzzles(text).set(row, key, _value(asked.get("value")))
        case {"do": "again", "row": int(row)}:
            return lambda text: puzzles(text).redo(row)
        case {"do": "remove", "row": int(row)}:
            return lambda text: puzzles(text).remove(row)
        case {"do": "move", "row": int(row), "to": int(to)}:
            return lambda text: puzzles(text).move(row, to)
        case {"do": "section", "row": int(row), "title": str(title)}:
            return lambda text: puzzles(text).start_section(row, _value(title))
        case {"do": "add", "row": int(row), "entries": list(entries), "titles": list(titles)} if (
            0 < len(entries) == len(titles) <= limits.PUZZLES
            and all(isinstance(each, dict) for each in entries)
            and all(isinstance(each, str) for each in titles)
        ):
            return lambda text: puzzles(text).add(row, _value(entries), _value(titles))
    raise BadRequest(_NOT_A_CHANGE)


def _path(path: object) -> KeyPath:
    if not (isinstance(path, list) and 0 < len(path) <= _DEEPEST and isinstance(path[0], str)):
        raise BadRequest(_NOT_A_CHANGE)
    return tuple(key if type(key) is int else _text(key) for key in path)


def _value(value: object, depth: int = 0) -> Plain:
    """Return text, or lists and dicts of it, as a spec is read. None leaves a key out."""
    if isinstance(value, list) and depth < _DEEPEST:
        return [_value(each, depth + 1) for each in value]
    if isinstance(value, dict) and depth < _DEEPEST:
        return {_text(key): _value(each, depth + 1) for key, each in value.items()}
    return None if value is None and depth == 0 else _text(value)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise BadRequest(_NOT_A_CHANGE)
    whole = value.encode(errors="replace").decode()  # JSON can carry half of a character
    return re.sub("\r\n?|\x85", "\n", whole)
