"""The JSON form of a book, and the way back from it for `--reuse`."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any

from bookmaker import limits
from bookmaker.book.model import Book, BookPuzzle
from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.rules import Rules
from bookmaker.files.text import read_text
from bookmaker.problems import InputError, Report, Where, quoted
from bookmaker.puzzles.model import DIRECTIONS, Letters, Placement, Puzzle, Word

FORMAT = 1
_AFRESH = "Restore the file, or delete this puzzle from it to have a new one made."


@dataclass(frozen=True, slots=True)
class Folios:
    """Where a puzzle was printed."""

    page: int
    answer_page: int | None


def to_json(book: Book, folios: Mapping[int, Folios], pages: int) -> str:
    """Return the book as printed, one puzzle a line."""
    head = {"format": FORMAT, "title": book.title, "seed": book.seed, "pages": pages}
    puzzles = ",\n".join(
        json.dumps(_puzzle_json(puzzle, folios[puzzle.number]), ensure_ascii=False)
        for puzzle in book.puzzles
    )
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "puzzles": [\n{puzzles}\n]}}\n'


def _puzzle_json(puzzle: BookPuzzle, folios: Folios) -> dict[str, Any]:
    grid = puzzle.printed_grid
    order = {item.word.letters: index for index, item in enumerate(puzzle.bank)}
    placements = sorted(
        puzzle.puzzle.placements,
        key=lambda placed: (order.get(placed.word.letters, len(order)), placed.word.text),
    )
    words = [
        {
            "text": placed.word.text,
            "letters": [grid[row][col] for row, col in placed.cells],
            "row": placed.cells[0][0],
            "col": placed.cells[0][1],
            "direction": placed.direction and placed.direction.label,
            "cells": placed.cells,
            **_those_set(clue=placed.word.clue, bonus=placed.word.bonus),
        }
        for placed in placements
    ]
    return {
        "number": puzzle.number,
        "title": puzzle.title,
        "kind": puzzle.rules.settings.kind,
        "source": puzzle.source,
        "page": folios.page,
        "answer_page": folios.answer_page,
        "bank": puzzle.rules.settings.bank,
        **_those_set(message=puzzle.rules.settings.message, version=puzzle.version),
        "grid": grid,
        "words": words,
    }


def _those_set(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value}


@dataclass(frozen=True)
class SavedPuzzle:
    number: int
    title: str
    source: str
    puzzle: Puzzle  # in the case that it was printed in
    where: Where


def read_saved(path: Path, report: Report) -> list[SavedPuzzle]:
    where = Where(str(path))
    advice = "Give --reuse a file that --json wrote."
    try:
        book = json.loads(read_text(path, report))
        if (version := _typed(book["format"], int)) != FORMAT:
            what = f"this book is in format {version}, and this bookmaker reads format {FORMAT}."
            raise InputError(what, "Upgrade bookmaker.", where)
        return [_read_puzzle(each, where) for each in _typed(book["puzzles"], list)]
    except json.JSONDecodeError as error:
        where = replace(where, line=error.lineno)
        raise InputError(f"this is not valid JSON: {error.msg}.", advice, where) from None
    except KeyError as error:
        raise InputError(f"this is not a saved book: {error} is missing.", advice, where) from None
    except (TypeError, ValueError, RecursionError):
        raise InputError("this is not a saved book, or it is damaged.", advice, where) from None


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError
    return value


def _cell(value: Any) -> str:
    if not _typed(value, str).isalnum():
        raise ValueError
    return str(value)


def _read_puzzle(saved: Any, where: Where) -> SavedPuzzle:
    grid = tuple(
        tuple(cell if cell is None else _cell(cell) for cell in _typed(row, list))
        for row in saved["grid"]
    )
    if len(set(map(len, grid))) != 1 or max(len(grid), len(grid[0])) > limits.GRID_SIDE:
        raise ValueError
    placements = tuple(map(_read_placement, saved["words"]))
    title, source = _typed(saved["title"], str), _typed(saved["source"], str)
    return SavedPuzzle(_typed(saved["number"], int), title, source, Puzzle(grid, placements), where)


def _read_placement(saved: Any) -> Placement:
    letters = tuple(map(_cell, saved["letters"]))
    word = Word(_typed(saved["text"], str), letters, bonus=bool(saved.get("bonus")))
    if saved["direction"] is None:
        return Placement(word, tuple((_typed(r, int), _typed(c, int)) for r, c in saved["cells"]))
    row, col = _typed(saved["row"], int), _typed(saved["col"], int)
    return Placement.along(word, row, col, DIRECTIONS[saved["direction"]])


def keep_saved(
    requests: Sequence[PuzzleRequest], saved: Sequence[SavedPuzzle], report: Report
) -> list[dict[int, Puzzle]]:
    """Return, for each request, the saved puzzles that still belong to it, by index."""
    renamed = _first_release_digests(requests, saved)
    unclaimed: dict[str, list[SavedPuzzle]] = defaultdict(list)
    for each in saved:
        unclaimed[renamed.get(each.source, each.source)].append(each)
    claims: list[dict[int, SavedPuzzle]] = [{} for _ in requests]
    # Titles come first, to tell apart entries that have the same words.
    for by_title in (True, False):
        for request, claimed in zip(requests, claims, strict=True):
            candidates = unclaimed[request.pool.digest]
            for index in (index for index in range(request.count) if index not in claimed):
                for position, each in enumerate(candidates):
                    if not by_title or each.title == request.title_of(index):
                        claimed[index] = candidates.pop(position)
                        break
    kept: list[dict[int, Puzzle]] = []
    for request, claimed in zip(requests, claims, strict=True):
        words = {word.letters: word for word in request.pool.words} if claimed else {}
        kept.append({})
        for index, each in claimed.items():
            with report.catching(each.where):
                if puzzle := _verified(each, request, words):
                    kept[-1][index] = puzzle
    return kept


def _first_release_digests(
    requests: Sequence[PuzzleRequest], saved: Sequence[SavedPuzzle]
) -> dict[str, str]:
    """Return today's digest for each that the first release, which counted printing, gave."""
    sources = {request.pool.digest: request.pool.source for request in requests}
    if all(each.source in sources for each in saved):
        return {}
    banks = [{}, *({"bank": bank} for bank in ("clues", "scrambled", "no-vowels", "hidden"))]
    printings = list(product(banks, [{}, {"case": "lower"}], [{}, {"tick_boxes": True}]))
    return {
        source.digest(**bank, **case, **ticks): digest
        for digest, source in sources.items()
        for bank, case, ticks in printings
    }


def _verified(
    saved: SavedPuzzle, request: PuzzleRequest, words: Mapping[Letters, Word]
) -> Puzzle | None:
    """Return a saved puzzle in capitals and with today's spellings and clues, if it is sound."""
    rules = request.pool.rules
    name = f"saved puzzle {saved.number} ({quoted(saved.title)})"
    capitals = _capitals(rules, saved.puzzle)
    spelled = [tuple(map(capitals.__getitem__, p.word.letters)) for p in saved.puzzle.placements]
    if any(each not in words and (each, False) in request.pool.source.words for each in spelled):
        return None  # the list still has that word, but today's bank cannot use it
    expected = words.keys() & spelled if request.pool.drawn else words.keys()
    if not spelled or sorted(spelled) != sorted(expected):
        raise InputError(f"{name} does not hold its entry's words.", _AFRESH)
    placements = tuple(
        replace(placed, word=replace(words[letters], bonus=placed.word.bonus))
        for placed, letters in zip(saved.puzzle.placements, spelled, strict=True)
    )
    grid = tuple(tuple(cell and capitals[cell] for cell in row) for row in saved.puzzle.grid)
    puzzle = Puzzle(grid, placements)
    if found := rules.kind.verify(puzzle, rules.recipe([placed.word for placed in placements])):
        raise InputError(f"{name} fails its check: {found[0]}.", _AFRESH)
    return puzzle


def _capitals(rules: Rules, puzzle: Puzzle) -> dict[str, str]:
    """Return the capital of each cell in a saved puzzle, which may be printed in lower case."""
    cells = set().union(*puzzle.grid, *(placed.word.letters for placed in puzzle.placements))
    return {cell: rules.language.upper(cell) for cell in cells if cell}
