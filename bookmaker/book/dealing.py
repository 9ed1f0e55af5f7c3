"""Deals a pool of words into hands, one for each puzzle."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, chain, islice
from random import Random

from bookmaker.puzzles.letters import nested, nests
from bookmaker.puzzles.model import Letters, Word

_SWAPS_TRIED = 200


def deal(
    pool: Sequence[Word], sizes: Sequence[int], rng: Random, used: Collection[Letters] = ()
) -> list[list[Word]]:
    """Return hands of the given sizes, none of which may be larger than the pool.

    The pool is dealt in shuffled rounds, so no word comes twice until all have come once;
    `used` words count as dealt already. A word that lies inside another of its hand is swapped
    for one from the same round, where there is one that suits.
    """
    total = sum(sizes)
    cards: list[Word] = []
    round_of: list[range] = []
    left = [word for word in pool if word.letters not in used] if used else pool
    while len(cards) < total:
        drawn = rng.sample(left, min(len(left), total - len(cards) + _SWAPS_TRIED))
        round_of += [range(len(cards), len(cards) + len(drawn))] * len(drawn)
        cards += drawn
        left = pool
    hands = [range(end - size, end) for size, end in zip(sizes, accumulate(sizes), strict=True)]
    hand_of = [hand for hand in hands for _ in hand]

    def suits(word: Word, at: int, others: Iterable[int]) -> bool:
        return not any(nested(word.letters, cards[i].letters) for i in others if i != at)

    def replacement(at: int) -> int:
        hand, turn = hand_of[at], round_of[at]
        held = range(hand.start, at)
        later, earlier = range(hand.stop, turn.stop), range(hand.start - 1, turn.start - 1, -1)
        for other in islice(chain(later, earlier), _SWAPS_TRIED):
            settled = hand_of[other] if other < at else ()
            if suits(cards[other], at, held) and suits(cards[at], other, settled):
                return other
        # A nested pair can be lived with, and gets a warning. The same word twice cannot.
        taken = {cards[i].letters for i in held}
        return next(i for i in range(at, turn.stop) if cards[i].letters not in taken)

    for hand in hands:
        for at in hand if any(nests([cards[i].letters for i in hand])) else ():
            if not suits(cards[at], at, range(hand.start, at)):
                other = replacement(at)
                cards[at], cards[other] = cards[other], cards[at]
    return [cards[hand.start : hand.stop] for hand in hands]


def even_shares(words: int, most: int) -> list[int]:
    """Return the fewest hand sizes of at most `most` that use every word."""
    hands = -(-words // most)
    return [words // hands + (hand < words % hands) for hand in range(hands)]


def short_enough(pool: Sequence[Word], mean: float, at_least: int) -> Sequence[Word]:
    """Drop the longest words until the rest average `mean` letters, or only `at_least` remain."""
    lengths = sorted(len(word.letters) for word in pool)
    fitting = sum(total <= mean * count for count, total in enumerate(accumulate(lengths), 1))
    longest = lengths[min(max(fitting, at_least, 1), len(lengths)) - 1]
    return [word for word in pool if len(word.letters) <= longest]
