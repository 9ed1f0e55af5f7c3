"""The smaller grids and fewer words that a request could make do with, best first."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, sqrt

from bookmaker.book.model import Fit
from bookmaker.book.requests import WORDS_PER_PUZZLE, PuzzleRequest
from bookmaker.puzzles.model import DEFAULT_SIZE, GridSize

_SMALLEST_SIDE, _FEWEST_WORDS = 5, 3
_ROOMY = 0.8  # of what a grid can hold: words of any length can still run in every direction
_TIGHTEST = 1.2
_FEW_WORDS, _SPARSE = 8, 0.3  # a sheet of so few words has a grid that they fill this much of
_SMALL_SIDES = range(7, 13)


def in_proportion(request: PuzzleRequest) -> PuzzleRequest:
    """Return a sheet of a few short words on a grid that does not dwarf them."""
    rules, words = request.rules, request.pool.words
    if rules.size or rules.shape or rules.exact or request.pool.drawn or len(words) > _FEW_WORDS:
        return request
    lengths = [len(word.letters) for word in words]
    cells = sum(lengths) / _SPARSE + len(rules.message_letters)
    side = max(ceil(sqrt(cells)), max(lengths) + 2, _SMALL_SIDES[0])
    return request.fitted(Fit(GridSize(side, side))) if side in _SMALL_SIDES else request


def smaller_fits(
    request: PuzzleRequest, largest: GridSize, *, any_grid: bool = False, any_count: bool = False
) -> Iterator[PuzzleRequest]:
    """Yield the request with other values for what is unset, with the most words first.

    `any_grid` and `any_count` vary those that are set as well, to find a value to advise.
    """
    request = request.unset(grid=any_grid, count=any_count)
    settings, pool = request.rules.settings, request.pool
    # Round an exact message, words that are dealt beforehand decide their own grid.
    by_message = request.rules.exact and pool.drawn and not request.chooses
    sizes = [None] if settings.grid or by_message else list(_grids(request, largest))
    on_grids = [each for size in sizes if (each := request.fitted(Fit(size))).pool.words]
    if request.chooses:
        yield from on_grids
    elif not pool.drawn:
        yield from (each for each in on_grids if _holds(each, len(pool.words), _TIGHTEST))
    else:
        usual = min(WORDS_PER_PUZZLE, len(pool.words))
        counts = [None] if settings.words_per_puzzle else range(usual, _FEWEST_WORDS - 1, -1)
        fits = [
            each.fitted(Fit(each.fit.grid, None if words == usual else words))
            for words in counts or [None]
            for each in on_grids
        ]
        roomy = [_holds(each, each.most_words, _ROOMY) for each in fits]
        yield from (each for each, is_roomy in zip(fits, roomy, strict=True) if is_roomy)
        # A tight grid has to pass over its pool's longer words.
        tight = (each for each, is_roomy in zip(fits, roomy, strict=True) if not is_roomy)
        yield from (each for each in tight if _holds(each, each.most_words, 1.5 * _TIGHTEST))


def _grids(request: PuzzleRequest, largest: GridSize) -> Iterator[GridSize]:
    """Yield grids of the same proportions, and then, for words that must all go in, of others."""
    longer = max(largest.cols, largest.rows)
    sides = range(longer, _SMALLEST_SIDE - 1, -1)
    if request.rules.shape:
        scaled = ((largest.cols * side / longer, largest.rows * side / longer) for side in sides)
        yield from (GridSize(max(round(cols), 2), max(round(rows), 2)) for cols, rows in scaled)
        return
    yield from (GridSize(side, side) for side in sides)
    if not request.pool.drawn:
        pairs = [(a, b) for a in sides for b in sides if 0 < abs(a - b) <= DEFAULT_SIZE.cols // 2]
        yield from (GridSize(*pair) for pair in sorted(pairs, key=lambda p: -p[0] * p[1]))


def _holds(request: PuzzleRequest, words: int, share: float) -> bool:
    pool, rules = request.pool, request.rules
    letters = min(words, len(pool.words)) * pool.mean_length + len(rules.message_letters)
    short = pool.drawn or all(len(word.letters) <= rules.longest_word for word in pool.words)
    return short and letters <= share * rules.room
