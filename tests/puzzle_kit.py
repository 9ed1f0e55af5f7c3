"""Words, recipes and a naive proofreader for the puzzle tests."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from bookmaker.puzzles.kinds import make_puzzle
from bookmaker.puzzles.model import Direction, Recipe, Word

WORDS = """
acorn anchor apple badger bakery balloon basket beach beetle bicycle blanket blossom bottle bridge
bucket butter cabbage camera candle canyon carpet castle cherry chimney circus cloud compass copper
cottage crayon curtain daisy desert dolphin dragon drum eagle engine falcon feather fiddle forest
fountain frog garden ginger glacier goat guitar hammer harbour harvest hedgehog helmet honey island
jacket jungle kettle kitchen kite ladder lantern lemon library lighthouse lizard magnet marble
meadow mirror monkey mountain muffin needle nest ocean onion orchard otter oven paddle parrot pebble
pencil pepper piano pillow planet pocket potato pumpkin rabbit raven ribbon river robin rocket
saddle salmon sandwich scarf shadow shell silver sparrow spider spoon squirrel station stream
sunflower table teapot temple thunder tiger tomato tractor trumpet tulip tunnel turtle umbrella
valley village violin wagon walnut waterfall whistle willow window winter wolf yacht zebra
""".upper().split()
FREQUENCIES = dict(Counter("".join(WORDS)))
# Harmless stand-ins, which turn up about as often as the real ones.
FORBIDDEN = frozenset(map(tuple, ["EAT", "TEA", "SEA", "ROT", "TIN", "NOR", "ALE", "RENT"]))


@dataclass(frozen=True)
class Diamond:
    def cells(self, size):
        return frozenset(
            (row, col)
            for row in range(size.rows)
            for col in range(size.cols)
            if abs((2 * row + 1) / size.rows - 1) + abs((2 * col + 1) / size.cols - 1) <= 1
        )


def sample(count, seed=0):
    return Random(seed).sample(WORDS, count)


def recipe(words, **settings):
    settings = {"frequencies": FREQUENCIES, "forbidden": FORBIDDEN, **settings}
    settings["message"] = tuple(settings.get("message", ()))
    return Recipe(tuple(Word("".join(word).lower(), tuple(word)) for word in words), **settings)


def made(words, seed="1", **settings):
    """Make a puzzle, and hold it to the promises by the slowest and plainest means."""
    wanted = recipe(words, **settings)
    puzzle = make_puzzle(wanted, str(seed))
    cells = cells_of(puzzle)
    places = [set(placement.cells) for placement in puzzle.placements]
    if not wanted.choose:
        assert tuple(placement.word for placement in puzzle.placements) == wanted.words
    for placement, place in zip(puzzle.placements, places, strict=True):
        assert tuple(cells[cell] for cell in placement.cells) == placement.word.letters
        assert placement.direction in wanted.directions
        assert sum(place <= other for other in places) == 1
    spelt = [cells[cell] for cell in leftover(puzzle)]
    if wanted.message:
        assert tuple(spelt if wanted.exact else spelt[: len(wanted.message)]) == wanted.message
    listed = {placement.word.letters for placement in puzzle.placements}
    forbidden = {"".join(word) for word in wanted.forbidden}
    for run, letters in readings(cells, max(map(len, listed | forbidden))):
        if letters in listed or "".join(letters) in forbidden:
            assert any(set(run) <= place for place in places), letters
    return puzzle


def cells_of(puzzle):
    rows = enumerate(puzzle.grid)
    return {(row, col): text for row, line in rows for col, text in enumerate(line) if text}


def leftover(puzzle):
    used = {cell for placement in puzzle.placements for cell in placement.cells}
    return [cell for cell in cells_of(puzzle) if cell not in used]


def readings(cells, longest):
    for down, across in (direction.value for direction in Direction):
        for row, col in cells:
            run, letters = (), ()
            while (row, col) in cells and len(run) < longest:
                run, letters = (*run, (row, col)), (*letters, cells[row, col])
                yield run, letters
                row, col = row + down, col + across
