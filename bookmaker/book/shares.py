"""Decides which words go into each of a request's puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache, partial
from random import Random

from bookmaker.book.dealing import deal, short_enough
from bookmaker.book.pools import with_bonus
from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.reuse import Kept
from bookmaker.puzzles.letters import nested
from bookmaker.puzzles.model import Letters, Word

_MOST_CORRECTIONS = 3  # a puzzle that has lost more words than this was not merely misspelt


def drawable(request: PuzzleRequest, words: Sequence[Word], at_least: int) -> Sequence[Word]:
    """Return the words, less the longest if those would overfill a fixed grid."""
    if request.rules.size is None or request.chooses or not request.pool.drawn or not words:
        return words
    levels = {copy.difficulty for copy in request.copies} or {None}
    room = min(request.rules.at_level(level).room for level in levels)
    return short_enough(words, room / request.word_counts[0], at_least)


def shares_for(
    request: PuzzleRequest, kept: Kept, supply: Sequence[Word] | None = None
) -> dict[int, Sequence[Word]]:
    """Return the words of each puzzle to be made. A `supply` is this request's alone."""
    pool, rules = request.pool, request.rules
    if not pool.drawn:
        return {index: pool.words for index in request.printed if index not in kept.puzzles}
    words = pool.words if supply is None else supply
    if request.wanted is None:
        _make_room(request, kept, words)
    # A puzzle that is not printed is dealt all the same, so that the others stay as they are.
    whole_set = supply is None and not (kept.puzzles or kept.words)
    counts = request.word_counts
    waiting = [
        i for i in (range(len(counts)) if whole_set else request.printed) if i not in kept.puzzles
    ]
    if not waiting:
        return {}
    used = kept.letters()
    shares = {index: _survivors(request, kept.words.get(index, ()), used) for index in waiting}
    if request.wanted is None and not whole_set and (supply is not None or request.only is None):
        left = sum(word.letters not in used for word in words) + sum(map(len, shares.values()))
        sizes = dict(zip(waiting, _spread(left, [len(shares[i]) for i in waiting]), strict=True))
    else:
        sizes = {index: counts[index] for index in waiting}
    needed = sum(counts) if supply is None else sum(sizes.values()) + len(kept.letters())
    words = drawable(request, words, needed)
    rng = Random(request.seed)
    for index in (index for index in waiting if shares[index]):
        lost = [word for word in kept.words[index] if word.letters not in pool.terms]
        shares[index] = _topped_up(shares[index], sizes[index], lost, words, used, rng)
    fresh = [index for index in waiting if not shares[index]]
    seen = partial(rules.kind.as_seen, recipe=rules.bare_recipe)
    wanted, dealt = tuple(sizes[i] for i in fresh), None
    if whole_set and request.only is not None:
        looks = tuple(seen(word.letters) for word in words)
        dealt = _whole_set(tuple(words), looks, wanted, request.seed)
    shares |= zip(fresh, dealt or deal(words, wanted, rng, used, seen), strict=True)
    return {index: with_bonus(share, rules) for index, share in shares.items()}


@lru_cache(maxsize=64)  # each entry that prints `only` part of a set deals all of it
def _whole_set(
    words: tuple[Word, ...], looks: tuple[Letters, ...], sizes: tuple[int, ...], seed: str
) -> list[list[Word]]:
    seen = {word.letters: look for word, look in zip(words, looks, strict=True)}
    return deal(words, sizes, Random(seed), (), seen.__getitem__)


def _make_room(request: PuzzleRequest, kept: Kept, words: Sequence[Word]) -> None:
    """Give up saved puzzles until the words that none holds share out well among the rest."""
    while kept.puzzles and request.only is None:
        left = len({word.letters for word in words} - kept.letters())
        puzzles = request.count - len(kept.puzzles)
        fewest = max(request.word_counts[-1] // 2, request.rules.settings.bonus + 1)
        if puzzles * fewest <= left <= puzzles * request.most_words:
            return
        kept.release(min(kept.puzzles, key=lambda i: (len(kept.puzzles[i].placements), -i)))
        if left < puzzles * fewest:
            kept.words.clear()  # they are needed elsewhere


def _spread(total: int, least: Sequence[int]) -> list[int]:
    """Return sizes that add up to `total`, as even as their least values allow."""
    level = total // len(least)
    while sum(max(each, level) for each in least) > total:
        level -= 1
    sizes = [max(each, level) for each in least]
    lowest = [at for at, size in enumerate(sizes) if size == level]
    for at in lowest[: total - sum(sizes)]:
        sizes[at] += 1
    return sizes


def _survivors(request: PuzzleRequest, saved: Sequence[Word], used: set[Letters]) -> list[Word]:
    """Return those of a saved puzzle's words that the pool still offers, and mark them used."""
    offered, longest = request.pool.by_letters, request.rules.longest_word
    ordered = dict.fromkeys(word.letters for word in sorted(saved, key=lambda word: word.bonus))
    words = [offered[each] for each in ordered if each in offered and len(each) <= longest]
    if request.wanted is None:  # each word comes once, however often it came before
        words = [word for word in words if word.letters not in used]
    words = words[: request.word_counts[0]]
    used.update(word.letters for word in words)
    return words


def _topped_up(
    share: list[Word],
    size: int,
    lost: Sequence[Word],
    pool: Sequence[Word],
    used: set[Letters],
    rng: Random,
) -> list[Word]:
    """Fill a share up, first with the words that look like corrections of those that it lost."""
    if len(share) >= size:
        return share
    unused = {"".join(word.letters): word for word in pool if word.letters not in used}
    corrections = [
        unused[text]
        for word in (lost if len(lost) <= _MOST_CORRECTIONS else ())
        for text in get_close_matches("".join(word.letters), unused, n=1, cutoff=0.65)
    ]

    def objection(word: Word) -> tuple[bool, bool]:
        return word.letters in used, any(nested(word.letters, each.letters) for each in share)

    others = sorted(rng.sample(pool, min(len(pool), len(used) + 10 * size)), key=objection)
    added = [word for word in dict.fromkeys([*corrections, *others]) if word not in share]
    used.update(word.letters for word in added[: size - len(share)])
    return [*added[: size - len(share)], *share]  # its bonus words stay at the end
