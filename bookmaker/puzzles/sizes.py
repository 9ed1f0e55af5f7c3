"""How much room a grid has, and which grids are worth trying."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product

from bookmaker import limits
from bookmaker.puzzles.model import DEFAULT_SIZE, Cell, Direction, GridSize, Recipe, Shape
from bookmaker.puzzles.track import lines

# Loads, in letters for each cell. For a plain recipe and for any other: the most that a grid which
# has grown should bear, and the most that the first choice of grid is tried with.
LOADS = {True: (0.95, 1.15), False: (0.87, 1.0)}
TIGHTEST = 1.5  # above this, a long search is not worth starting
SPARSE = 0.1  # below this, more room will not help

SHARED_BY_A_WORD = 0.8  # letters, on average, when most words cross another
POOL_USED = 0.75  # the share of a pool that can go in while leaving enough to choose among
EXACT_TRIES = 6


def cells_of(size: GridSize, shape: Shape | None) -> frozenset[Cell]:
    return shape.cells(size) if shape else rectangle(size)


@lru_cache(maxsize=16)
def rectangle(size: GridSize) -> frozenset[Cell]:
    return frozenset(product(range(size.rows), range(size.cols)))


def longest_run(size: GridSize, shape: Shape | None, directions: Iterable[Direction]) -> int:
    """Return the length of the longest word that can fit."""
    return longest_line(cells_of(size, shape), tuple(directions))


@lru_cache(maxsize=16)
def longest_line(cells: frozenset[Cell], directions: tuple[Direction, ...]) -> int:
    return max((len(line) for way in directions for line in lines(list(cells), way)), default=0)


def area(size: GridSize, shape: Shape | None) -> int:
    return len(shape.cells(size)) if shape else size.cols * size.rows


def holds_longest(recipe: Recipe, size: GridSize) -> bool:
    """Say whether every word is short enough for a grid; of a pool, whether any is."""
    length = (min if recipe.choose else max)(len(word.letters) for word in recipe.words)
    return length <= max(size.cols, size.rows) and (
        length <= longest_run(size, recipe.shape, recipe.directions)
    )


def letter_count(recipe: Recipe) -> int:
    """Return the cells that the words and the message would take if nothing crossed."""
    return sum(len(word.letters) for word in recipe.words) + len(recipe.message)


def load(recipe: Recipe, size: GridSize) -> float:
    """Return the letters that must go in for each cell. Over 1, words have to share some."""
    # A pool gives way to its message, but should keep as much of the grid again.
    letters = 2 * len(recipe.message) if recipe.choose else letter_count(recipe)
    return letters / max(area(size, recipe.shape), 1)


def is_plain(recipe: Recipe) -> bool:
    """Say whether words have all the freedom there is: no shape, and every direction."""
    return not recipe.shape and len(recipe.directions) == len(Direction)


def growing(recipe: Recipe, first: GridSize) -> Iterator[GridSize]:
    """Yield a grid and ever larger ones, passing over those that would be a struggle."""
    comfortable, tight = LOADS[is_plain(recipe)]
    due, stride = 0, 1
    last = limits.GRID_SIDE - min(first.cols, first.rows)
    for extra in range(last + 1):
        size = GridSize(*(min(side + extra, limits.GRID_SIDE) for side in (first.cols, first.rows)))
        most = tight if extra in (0, last) else comfortable
        if extra >= min(due, last) and load(recipe, size) <= most and holds_longest(recipe, size):
            yield size
            if stride > 1 and load(recipe, size) < SPARSE:
                return
            due, stride = extra + stride, stride + (stride + 1) // 2


def exact_sizes(recipe: Recipe) -> list[GridSize]:
    """Return grids on which the words could leave just the message, best first."""
    letters, message = letter_count(recipe), len(recipe.message)
    ideal = max(letters - SHARED_BY_A_WORD * len(recipe.words), 1)
    if recipe.choose:
        usual = area(DEFAULT_SIZE, recipe.shape)
        usable = message + POOL_USED * (letters - message)
        if 2 * message <= usual <= usable and holds_longest(recipe, DEFAULT_SIZE):
            return [DEFAULT_SIZE]
        ideal = min(usable, max(usual, 2.5 * message))

    def awkwardness(size: GridSize) -> float:
        stretch = max(size.cols, size.rows) / min(size.cols, size.rows) - 1
        return abs(area(size, recipe.shape) / ideal - 1) + stretch / 8

    sizes = [
        size
        for size in near_squares(recipe, min(letters, round(2 * ideal)))
        if message < area(size, recipe.shape) <= letters and load(recipe, size) <= TIGHTEST
    ]
    sizes.sort(key=awkwardness)
    by_area: dict[int, GridSize] = {}  # a grid on its side is no new chance
    for size in sizes:
        if len(by_area) < EXACT_TRIES and holds_longest(recipe, size):
            by_area.setdefault(area(size, recipe.shape), size)
    return list(by_area.values())


def near_squares(recipe: Recipe, most_cells: int) -> Iterator[GridSize]:
    """Yield grids up to twice as long as wide, or for a shape, all but square."""
    for short in range(2, limits.GRID_SIDE + 1):
        if area(GridSize(short, short), recipe.shape) > most_cells:
            return
        yield GridSize(short, short)
        for long in range(short + 1, short + 3 if recipe.shape else 2 * short + 1):
            if long <= limits.GRID_SIDE:
                yield GridSize(long, short)
                yield GridSize(short, long)
