"""What a kind of puzzle must say for itself. Nothing outside asks which kind it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bookmaker.language.model import Language
from bookmaker.puzzles.model import Cell, Direction, GridSize, Placement, Puzzle, Recipe, Shape


@dataclass(frozen=True, slots=True)
class Ring:
    """How the key marks one answer: a closed line round a path of cells."""

    cells: tuple[Cell, ...]


class Kind(Protocol):
    def generate(self, recipe: Recipe, seed: str) -> Puzzle:
        """Return a puzzle, or raise `InputError` saying what to change."""

    def verify(self, puzzle: Puzzle, recipe: Recipe) -> list[str]:
        """Return each promise that a puzzle breaks, by code that `generate` does not share."""

    def longest_word(
        self, size: GridSize, shape: Shape | None, directions: Sequence[Direction]
    ) -> int:
        """Return the most letters that a word can have."""

    def rule(self, language: Language) -> str:
        """Tell the reader what to do."""

    def describe(self, recipe: Recipe, language: Language) -> str:
        """Tell the reader which ways the words of this recipe run."""

    def mark(self, placement: Placement) -> Ring:
        """Return the mark of one answer."""
