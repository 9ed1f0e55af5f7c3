"""Turns a request into tasks: pieces of work that any process can do, in any order."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from bookmaker.book.dealing import deal, short_enough
from bookmaker.book.pools import cell_count, with_bonus
from bookmaker.book.requests import PuzzleRequest
from bookmaker.problems import InputError
from bookmaker.puzzles.kinds import make_puzzle
from bookmaker.puzzles.model import DEFAULT_SIZE, Letters, Puzzle, Recipe, Word

_CHOICE = 400  # words offered to a grid that chooses its own; more is slower and no better
_PLENTY = 1.6  # letters a cell: with fewer left, a pool cannot fill another grid well
_TRIES_FOR_ANOTHER = 30


@dataclass(frozen=True)
class Single:
    """One puzzle."""

    recipe: Recipe
    seeds: tuple[str]

    def puzzles(self) -> Iterator[Puzzle]:
        yield make_puzzle(self.recipe, self.seeds[0])


@dataclass(frozen=True)
class ClassSet:
    """Puzzles of the same words, no two with all of them in the same places."""

    recipe: Recipe
    seeds: tuple[str, ...]

    def puzzles(self) -> Iterator[Puzzle]:
        seen: set[frozenset[object]] = set()
        for seed in self.seeds:
            for attempt in range(_TRIES_FOR_ANOTHER):
                puzzle = make_puzzle(self.recipe, f"{seed}/{attempt}" if attempt else seed)
                if frozenset(puzzle.placements) not in seen:
                    break
            else:
                raise InputError(
                    f"only {len(seen)} different grids of these words were found.",
                    "Use a larger grid, more directions or fewer copies.",
                )
            seen.add(frozenset(puzzle.placements))
            yield puzzle


@dataclass(frozen=True)
class Series:
    """Puzzles that choose their own words, each from what the ones before it left."""

    recipe: Recipe  # its words are the whole pool
    seeds: tuple[str, ...]
    used: frozenset[Letters]
    cells: int

    def puzzles(self) -> Iterator[Puzzle]:
        pool = self.recipe.words
        rng = Random(self.seeds[0])
        queue = [word for word in rng.sample(pool, len(pool)) if word.letters not in self.used]
        offer = max(_CHOICE, self.cells // 2)
        for seed in self.seeds:
            fresh = queue[:offer]
            puzzle = self._from_fresh(fresh, seed)
            if puzzle is None:
                waiting = set(fresh)
                again = [word for word in rng.sample(pool, len(pool)) if word not in waiting]
                queue = fresh + again
                puzzle = make_puzzle(replace(self.recipe, words=tuple(queue[:offer])), seed)
            taken = {placed.word for placed in puzzle.placements}
            queue[:offer] = [word for word in queue[:offer] if word not in taken]
            yield puzzle

    def _from_fresh(self, words: list[Word], seed: str) -> Puzzle | None:
        whole_pool = len(words) == len(self.recipe.words)
        if whole_pool or sum(len(word.letters) for word in words) >= _PLENTY * self.cells:
            try:
                return make_puzzle(replace(self.recipe, words=tuple(words)), seed)
            except InputError:
                if whole_pool:
                    raise
        return None


Task = Single | ClassSet | Series


def tasks_for(request: PuzzleRequest, kept: Mapping[int, Puzzle]) -> list[Task]:
    """Return tasks for the request's puzzles, but for those that are `kept` from a saved book."""
    pool, rules = request.pool, request.pool.rules
    wanted = [index for index in range(request.count) if index not in kept]
    seeds = tuple(f"{request.seed}/{index}" for index in wanted)
    used = frozenset(placed.word.letters for each in kept.values() for placed in each.placements)
    if not wanted:
        return []
    if request.word_counts is None:
        cells = cell_count(rules.size or DEFAULT_SIZE, rules)
        return [Series(rules.recipe(pool.words, choose=True), seeds, used, cells)]
    sizes = (
        request.word_counts if request.copies else [request.word_counts[index] for index in wanted]
    )
    shares: Sequence[Sequence[Word]] = [pool.words] * len(sizes)
    if pool.drawn:
        dealt = deal(drawable(request), sizes, Random(request.seed), used)
        shares = [with_bonus(share, rules) for share in dealt]
    recipes = [rules.recipe(sorted(share, key=lambda word: word.letters)) for share in shares]
    if request.copies:
        return [ClassSet(recipes[0], seeds)]
    return [Single(recipe, (seed,)) for recipe, seed in zip(recipes, seeds, strict=True)]


def drawable(request: PuzzleRequest) -> Sequence[Word]:
    """Return the pool, less its longest words if they would overfill a fixed grid."""
    rules, pool = request.pool.rules, request.pool.words
    if rules.size is None or request.word_counts is None or not request.pool.drawn:
        return pool
    # Words can share letters, but far less often when they run in only a few directions.
    room = cell_count(rules.size, rules) * (0.95 if len(rules.directions) > 2 else 0.8)
    return short_enough(pool, room / request.word_counts[0], sum(request.word_counts))


def run(task: Task) -> list[Puzzle] | InputError:
    try:
        return list(task.puzzles())
    except InputError as error:
        return error
