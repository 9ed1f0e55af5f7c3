"""What the puzzles are like, judged by plain scanning that shares no code with either side."""

import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import peer
from speed import write_spec
from words import sample

import bookmaker
from bookmaker.language.loading import load_language
from bookmaker.puzzles.model import DIRECTIONS

PUZZLES, WORDS, SIDE = 100, 20, 15
Cell = tuple[int, int]


@dataclass(frozen=True)
class Solved:
    grid: list[list[str]]
    places: dict[str, list[Cell]]

    def readings(self, wanted: set[str]) -> list[tuple[str, frozenset[Cell]]]:
        """Return each distinct place where one of `wanted` can be read."""
        found = set()
        for row in range(SIDE):
            for col in range(SIDE):
                for down, across in (direction.value for direction in DIRECTIONS.values()):
                    text, cells = "", []
                    r, c = row, col
                    while 0 <= r < SIDE and 0 <= c < SIDE:
                        text += self.grid[r][c]
                        cells.append((r, c))
                        if text in wanted:
                            found.add((text, frozenset(cells)))
                        r, c = r + down, c + across
        return list(found)

    def accidents(self, wanted: set[str]) -> set[str]:
        """Return the words of `wanted` that can be read outside any one answer."""
        places = [set(cells) for cells in self.places.values()]
        return {
            text for text, cells in self.readings(wanted) if not any(cells <= own for own in places)
        }

    def spread(self) -> float:
        """Return the emptiest quarter's cover over the whole grid's."""
        used = {cell for cells in self.places.values() for cell in cells}
        halves = (range(SIDE // 2 + 1), range(SIDE // 2 + 1, SIDE))
        quarters = [{(r, c) for r in rows for c in cols} for rows in halves for cols in halves]
        return min(len(used & each) / len(each) for each in quarters) / (len(used) / SIDE**2)


def _ours(lists: list[list[str]]) -> Iterator[Solved]:
    with tempfile.TemporaryDirectory() as folder:
        spec, saved = Path(folder, "book.yaml"), Path(folder, "book.json")
        write_spec(spec, lists)
        bookmaker.build(spec, Path(folder, "book.pdf"), json=saved)
        puzzles = json.loads(saved.read_text("utf-8"))["puzzles"]
    for puzzle in puzzles:
        places = {}
        for word in puzzle["words"]:
            down, across = DIRECTIONS[word["direction"]].value
            steps = range(len(word["letters"]))
            places["".join(word["letters"])] = [
                (word["row"] + i * down, word["col"] + i * across) for i in steps
            ]
        yield Solved(puzzle["grid"], places)


def _theirs(lists: list[list[str]]) -> Iterator[Solved]:
    random.seed(0)
    for made in map(peer.puzzle, lists):
        yield Solved(
            made.puzzle,
            {word.text: list(map(tuple, word.coordinates)) for word in made.placed_words},
        )


def _figures(puzzles: list[Solved]) -> dict[str, str]:
    offensive = {"".join(letters) for letters in load_language("en").offensive}
    places = [cells for puzzle in puzzles for cells in puzzle.places.values()]
    steps = Counter((cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]) for cells in places)
    shares = [steps[direction.value] / len(places) for direction in DIRECTIONS.values()]
    crossing = 0
    for puzzle in puzzles:
        uses = Counter(cell for cells in puzzle.places.values() for cell in cells)
        crossing += sum(any(uses[cell] > 1 for cell in cells) for cells in puzzle.places.values())
    return {
        "Words left out": str(PUZZLES * WORDS - len(places)),
        "Crossing": f"{crossing / len(places):.2f}",
        "Spread, in the worst puzzle": f"{min(puzzle.spread() for puzzle in puzzles):.2f}",
        "Each direction's share": f"{min(shares):.1%} to {max(shares):.1%}",
        "Diagonal words": f"{sum(n for step, n in steps.items() if all(step)) / len(places):.0%}",
        "Words found twice": str(
            sum(len(puzzle.accidents(set(puzzle.places))) for puzzle in puzzles)
        ),
        "Grids with an offensive word by accident": str(
            sum(bool(each.accidents(offensive)) for each in puzzles)
        ),
    }


def rows() -> Iterator[list[str]]:
    yield [f"{PUZZLES} puzzles of {WORDS} words", "Peer", "bookmaker"]
    lists = [sample(WORDS, seed) for seed in range(PUZZLES)]
    theirs, ours = _figures(list(_theirs(lists))), _figures(list(_ours(lists)))
    yield from ([name, theirs[name], ours[name]] for name in ours)
