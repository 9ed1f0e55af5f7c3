"""From a recipe to a puzzle: which grids to try, and how hard."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from bookmaker.puzzles.model import DEFAULT_SIZE, GridSize, Puzzle, Recipe
from bookmaker.puzzles.sizes import (
    TIGHTEST,
    area,
    exact_sizes,
    growing,
    holds_longest,
    is_plain,
    letter_count,
    load,
)
from bookmaker.puzzles.straight import refusals
from bookmaker.puzzles.straight.choosing import choose
from bookmaker.puzzles.straight.draft import Draft
from bookmaker.puzzles.straight.packing import pack


@dataclass(frozen=True, slots=True)
class Effort:
    steps: int
    merge: bool  # words may overlap along one line, though their rings will run together


QUICK = Effort(60_000, merge=False)
THOROUGH = Effort(620_000, merge=True)
MANY_WORDS = 30  # fewer words have fewer arrangements to try, and get fewer steps
ALWAYS_FIT = 30  # so many everyday words stay on the default grid
# Only a large pool is likely to fill the very last cell, so a small one stops trying sooner.
FILLING_STEPS = 0.3  # times the cube of the number of words in the pool
FILLING_MOST = {True: 2_400_000, False: 600_000}  # for a plain recipe, and for any other

Plan = Iterable[tuple[GridSize, Effort]]


def generate(recipe: Recipe, seed: str) -> Puzzle:
    puzzle, spelt = follow(plan(recipe), recipe, seed)
    if puzzle is None:
        # A grid that the advice names has been tried, and works with this seed.
        other, _ = follow(alternatives(recipe), recipe, seed)
        raise refusals.explain(recipe, other.size if other else None, spelt)
    return puzzle


def plan(recipe: Recipe) -> Iterator[tuple[GridSize, Effort]]:
    """Yield the tries to make, in order, until one succeeds."""
    if recipe.size or recipe.leaves_no_filler:
        sizes = [recipe.size] if recipe.size else exact_sizes(recipe)
        yield from ((size, QUICK) for size in sizes)
        roomiest = min(sizes, key=lambda size: load(recipe, size), default=None)
        if roomiest and load(recipe, roomiest) <= TIGHTEST:
            yield roomiest, THOROUGH
        return
    for size in growing(recipe, DEFAULT_SIZE):
        yield size, QUICK
        # With more words or less freedom, growing beats a long search for a cramped puzzle.
        if size == DEFAULT_SIZE and is_plain(recipe) and len(recipe.words) <= ALWAYS_FIT:
            yield size, THOROUGH


def alternatives(recipe: Recipe) -> Plan:
    if recipe.size is None:
        return []
    sizes = exact_sizes(recipe) if recipe.leaves_no_filler else growing(recipe, recipe.size)
    return ((size, QUICK) for size in sizes if size != recipe.size)


def follow(tries: Plan, recipe: Recipe, seed: str) -> tuple[Puzzle | None, list[str]]:
    """Return the first puzzle made, or else the accidents that spoilt the last try."""
    spelt: list[str] = []
    for size, effort in tries:
        cells = area(size, recipe.shape)
        if cells <= len(recipe.message) or not holds_longest(recipe, size):
            continue
        if recipe.leaves_no_filler and cells > letter_count(recipe):
            continue
        steps = effort.steps * min(len(recipe.words), MANY_WORDS) // MANY_WORDS
        if recipe.choose and not recipe.leaves_no_filler:
            wanted = int(FILLING_STEPS * len(recipe.words) ** 3)
            steps = max(steps, min(wanted, FILLING_MOST[is_plain(recipe)]))
        # Each try has its own dice, so that it goes the same way whatever was tried before it.
        draft = Draft(recipe, size, steps, Random(f"{seed} {size} {effort.merge}"))
        if puzzle := choose(draft) if recipe.choose else pack(draft, effort.merge):
            return puzzle, []
        spelt = draft.spelt
    return None, spelt
