"""Choosing words from a pool until the grid is full, or only the message's cells are left."""

from __future__ import annotations

from bookmaker.puzzles.model import Puzzle
from bookmaker.puzzles.straight.draft import Draft
from bookmaker.puzzles.straight.placing import narrowed
from bookmaker.puzzles.track import covering, pick

SHAKEN = 3
TEMPERATURE = 0.7
SHORTLIST = 200  # the most words that one move tries


def choose(draft: Draft) -> Puzzle | None:
    """Return the fullest puzzle found, or with an exact message, only one that comes out."""
    board, recipe = draft.board, draft.recipe
    target = len(recipe.message)
    draft.placer.place(
        word
        for word, letters in enumerate(board.words)
        if board.spare - len(letters) >= target and is_available(draft, word)
    )
    best, to_beat = None, target + 1 if recipe.leaves_no_filler else board.track.gap
    while draft.has_steps():
        if board.spare < to_beat and board.starts and (puzzle := draft.finish()):
            best, to_beat = puzzle, board.spare
            if board.spare == target or not any(is_available(draft, w) for w in board.waiting()):
                break
        before, holes = board.save(), board.empty
        limit = board.spare + draft.tolerance(TEMPERATURE)
        draft.shake(SHAKEN)
        refill(draft, target, holes)
        if board.spare > limit:
            board.restore(before)
    # Words that are much alike cause accidents whenever they are packed, so thin them out.
    while not best and not recipe.leaves_no_filler and board.starts:
        best = draft.finish()
    return best


def is_available(draft: Draft, word: int) -> bool:
    return draft.board.starts.keys().isdisjoint(draft.nests[word])


def refill(draft: Draft, target: int, holes: int) -> None:
    """Put in whatever fits and leaves `target` cells, favouring the words most wanted."""
    board, rng = draft.board, draft.rng
    queue = board.waiting()
    queue.sort(key=lambda word: rng.random() * (word + len(board.words)))
    del queue[SHORTLIST:]
    draft.steps -= 10 + len(queue) // 2  # most fail within a few letters
    closed = board.along(board.starts)
    for word in queue:
        letters = board.words[word]
        if not (starts := board.fits(letters, closed)) or not is_available(draft, word):
            continue
        draft.steps -= 2
        levels = board.sharing(letters, starts & ~draft.banned[word])
        must_share = max(0, len(letters) - (board.spare - target))
        if must_share < len(levels) and (starts := levels[must_share]):
            for wishes in ([covering(holes, len(letters))], levels[1:2], draft.placer.ways()):
                starts = narrowed(starts, wishes)
            board.put(word, pick(starts, rng))
            closed |= board.lanes[word]
