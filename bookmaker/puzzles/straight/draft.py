"""One try at a puzzle on one grid: what every way of arranging words has in common."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property, reduce
from math import log
from operator import or_
from random import Random

from bookmaker.puzzles.accidents import Lookout, Run
from bookmaker.puzzles.board import Board
from bookmaker.puzzles.filler import fill
from bookmaker.puzzles.letters import nests
from bookmaker.puzzles.model import GridSize, Placement, Puzzle, Recipe
from bookmaker.puzzles.sizes import cells_of
from bookmaker.puzzles.straight.placing import Placer
from bookmaker.puzzles.track import pick, track_of

REACH = 3  # how far from a hole, in cells, a shake lifts words
READINGS_IN_STEP = 5
STRICT_FINISHES = 8  # before a forbidden word may stand in a row of the user's own message
DEARER_FROM = 900  # on a grid of this many cells, a step costs twice what it does on a tiny one


class Draft:
    """A step is the work of trying one word everywhere. A draft has only so many."""

    def __init__(self, recipe: Recipe, size: GridSize, steps: int, rng: Random) -> None:
        self.recipe = recipe
        self.size = size
        self.rng = rng
        track = track_of(cells_of(size, recipe.shape))
        self.steps = steps * DEARER_FROM // (DEARER_FROM + track.gap)
        self.board = Board(track, [word.letters for word in recipe.words], recipe.directions)
        self.lookout = Lookout(self.board, recipe)
        self.placer = Placer(self.board, recipe.expert, rng)
        self.banned: defaultdict[int, int] = defaultdict(int)  # starts that led to an accident
        self.finishes = 0
        self.accidents: list[Run] = []  # those that spoilt the latest finish
        self.spelt: list[str] = []  # and what they said

    @cached_property
    def nests(self) -> list[list[int]]:
        return nests(self.board.words)

    def has_steps(self) -> bool:
        return self.steps * READINGS_IN_STEP > self.lookout.readings

    def finish(self) -> Puzzle | None:
        """Add the filler and return the puzzle, or else lift the words that spoil it."""
        self.steps -= self.board.track.gap
        self.finishes += 1
        lenient = self.finishes > STRICT_FINISHES
        letters, self.accidents = fill(self.board, self.recipe, self.lookout, lenient, self.rng)
        if not self.accidents:
            return self._puzzle(letters)
        self.spelt = ["".join(letters[cell] for cell in run) for run in self.accidents]
        self.evict(self.accidents)
        return None

    def evict(self, accidents: list[Run]) -> None:
        """Lift a word from each accident, or any word if it lies among the leftover cells."""
        board = self.board
        lifted = 0
        for culprits in [reduce(or_, (board.owners[cell] for cell in run)) for run in accidents]:
            if board.starts and not culprits & lifted:
                word = pick(culprits, self.rng) if culprits else self.rng.choice([*board.starts])
                self.banned[word] = 1 << board.lift(word)
                lifted |= 1 << word

    def shake(self, most: int) -> None:
        """Lift a few words from around one empty cell, so that they can settle differently."""
        board, track, random = self.board, self.board.track, self.rng.random
        hole = track.cell_at[pick(board.empty or track.inside, self.rng)]
        wanted = 1 + int(random() * most)
        for _ in range(4 * most):
            position = track.positions[hole][int(random() * 8)] - 1 - int(random() * REACH)
            if owners := board.owners[track.cell_at[position]]:
                board.lift(pick(owners, self.rng))
                self.steps -= 1
                if not (wanted := wanted - 1):
                    return
        if board.starts and random() < 0.5:  # on a sparse grid there may be no word nearby
            board.lift(self.rng.choice(list(board.starts)))

    def tolerance(self, temperature: float) -> float:
        """Return how much worse a move may leave things, so that a search can leave a dead end."""
        return -temperature * log(1 - self.rng.random())

    def _puzzle(self, letters: list[str]) -> Puzzle:
        track = self.board.track
        grid: list[list[str | None]] = [[None] * self.size.cols for _ in range(self.size.rows)]
        for (row, col), letter in zip(track.cells, letters, strict=False):
            grid[row][col] = letter
        placements = (
            Placement.along(
                self.recipe.words[word], *track.cells[track.cell_at[start]], track.direction(start)
            )
            for word, start in sorted(self.board.starts.items())
        )
        return Puzzle(tuple(map(tuple, grid)), tuple(placements))
