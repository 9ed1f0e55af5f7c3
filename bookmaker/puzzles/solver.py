"""The proofreader. It reads a finished grid as text, and shares no code with what made it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, chain
from operator import itemgetter

from bookmaker.problems import quoted
from bookmaker.puzzles.model import Cell, Grid, Letters, Puzzle, Recipe

Place = frozenset[Cell]
BREAK = "\n"
OUTSIDE = (-1, -1)
KEY_LENGTH = 4


def faults(puzzle: Puzzle, recipe: Recipe) -> list[str]:
    """Return each way in which a puzzle breaks a promise. `recipe.words` is not consulted."""
    if not puzzle.grid or len({len(row) for row in puzzle.grid}) != 1 or not puzzle.grid[0]:
        return ["the grid is not a rectangle"]
    if not puzzle.placements:
        return ["the puzzle has no words"]
    reader = Reader(puzzle.grid)
    places = [frozenset(placement.cells) for placement in puzzle.placements]
    used = frozenset().union(*places)
    leftover = [cell for cell in reader.letters if cell not in used]
    message = frozenset(leftover[: len(recipe.message)])
    found = [
        *word_faults(puzzle, recipe, reader, places),
        *forbidden_faults(recipe.forbidden, reader, places, message),
    ]
    spelt = tuple(reader.letters[cell] for cell in leftover)
    if recipe.message and recipe.message != spelt[: None if recipe.exact else len(recipe.message)]:
        found.append(f"the leftover letters do not spell {quoted(''.join(recipe.message))}")
    return found


class Reader:
    """All that a grid says in all eight directions, as one text."""

    def __init__(self, grid: Grid) -> None:
        self.letters = {
            (row, col): letter
            for row, line in enumerate(grid)
            for col, letter in enumerate(line)
            if letter
        }
        self.route, numbers = route(len(grid), len(grid[0]))
        by_number = [letter or BREAK for line in grid for letter in line] + [BREAK]
        self.seen: Letters = itemgetter(*numbers)(by_number)
        self.text = "".join(self.seen)
        # A cell can hold several characters, and a reading takes whole cells.
        self.step_at: dict[int, int] | None = None
        if len(self.text) != len(self.seen):
            offsets = accumulate(map(len, self.seen), initial=0)
            self.step_at = {offset: step for step, offset in enumerate(offsets)}

    def find(self, text: str) -> Iterator[slice]:
        """Yield each stretch of the route whose cells show this text."""
        start = -1
        while text and (start := self.text.find(text, start + 1)) >= 0:
            end = start + len(text)
            if self.step_at is None:
                yield slice(start, end)
            elif start in self.step_at and end in self.step_at:
                yield slice(self.step_at[start], self.step_at[end])


@lru_cache(maxsize=16)
def route(rows: int, cols: int) -> tuple[list[Cell], list[int]]:
    """Return the cells of every line, there and back, and the same as numbers in reading order."""
    lines = defaultdict(list)
    for row in range(rows):
        for col in range(cols):
            for line in enumerate((row, col, row - col, row + col)):
                lines[line].append((row, col))
    there = [cell for line in lines.values() for cell in (*line, OUTSIDE)]
    cells = there + there[::-1]
    return cells, [-1 if cell == OUTSIDE else cell[0] * cols + cell[1] for cell in cells]


def word_faults(
    puzzle: Puzzle, recipe: Recipe, reader: Reader, places: list[Place]
) -> Iterator[str]:
    for placement, own in zip(puzzle.placements, places, strict=True):
        letters = placement.word.letters
        readings = [
            reader.route[stretch]
            for stretch in reader.find("".join(letters))
            if reader.seen[stretch] == letters
        ]
        if list(placement.cells) not in readings:
            fault = "is not where the answer says"
        elif (direction := placement.direction) and direction not in recipe.directions:
            fault = f"runs {direction.label}, which is not allowed"
        elif sum(map(own.issubset, places)) > 1:
            fault = "has no place of its own"
        elif len(readings) > 1 and not all(within(cells, places) for cells in readings):
            fault = "can be found twice"
        else:
            continue
        yield f"{quoted(placement.word.text)} {fault}"


def forbidden_faults(
    forbidden: frozenset[Letters], reader: Reader, places: list[Place], message: Place
) -> list[str]:
    short, by_key = keyed(forbidden)
    keys = zip(*(reader.text[offset:] for offset in range(KEY_LENGTH)), strict=False)
    suspects = chain(short, *map(by_key.__getitem__, by_key.keys() & keys))
    found = set()
    for text in filter(reader.text.__contains__, suspects):
        for stretch in reader.find(text):
            cells = reader.route[stretch]
            # A row of the user's own message is no more an accident than a listed word is.
            in_message = cells[0][0] == cells[-1][0] and message.issuperset(cells)
            if not in_message and not within(cells, places):
                found.add((min(cells[0], cells[-1]), text))
    return [
        f"{quoted(text)} appears by accident at row {row + 1}, column {col + 1}"
        for (row, col), text in sorted(found)
    ]


@lru_cache(maxsize=16)
def keyed(forbidden: frozenset[Letters]) -> tuple[list[str], dict[tuple[str, ...], list[str]]]:
    """Return the short words, and the rest by their first characters, to save looking for most."""
    by_key: dict[tuple[str, ...], list[str]] = defaultdict(list)
    short: list[str] = []
    for text in map("".join, forbidden):
        (short if len(text) < KEY_LENGTH else by_key[tuple(text[:KEY_LENGTH])]).append(text)
    return short, dict(by_key)


def within(cells: list[Cell], places: list[Place]) -> bool:
    return any(map(frozenset(cells).issubset, places))
