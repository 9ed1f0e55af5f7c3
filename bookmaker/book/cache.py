"""Remembers puzzles, so that drafting a book again makes only those that have changed."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable, Sequence
from dataclasses import fields, is_dataclass

from bookmaker.book.tasks import Task
from bookmaker.puzzles.model import Puzzle, Recipe

_SPARE = 1_000  # tasks remembered beyond the book's own, for undoing changes


class PuzzleCache:
    def __init__(self) -> None:
        self._puzzles: OrderedDict[Hashable, Sequence[Puzzle]] = OrderedDict()

    def get(self, task: Task) -> Sequence[Puzzle] | None:
        if puzzles := self._puzzles.get(key := _key(task)):
            self._puzzles.move_to_end(key)
        return puzzles

    def put(self, task: Task, puzzles: Sequence[Puzzle]) -> None:
        self._puzzles[_key(task)] = puzzles

    def trim(self, tasks: int) -> None:
        """Forget the least recent, after a book of so many tasks."""
        while len(self._puzzles) > tasks + _SPARE:
            self._puzzles.popitem(last=False)


def _key(value: object) -> Hashable:
    """Return everything that decides a task's puzzles."""
    if isinstance(value, Recipe):
        shape = getattr(value.shape, "fingerprint", None)
        named = vars(value) | {"shape": shape, "frequencies": tuple(value.frequencies.items())}
        return tuple(named.values())
    if isinstance(value, tuple):
        return tuple(map(_key, value))
    if is_dataclass(value):
        return tuple(_key(getattr(value, each.name)) for each in fields(value))
    return value
