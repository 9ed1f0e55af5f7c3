"""Shares a book's words among its entries so that none is in two puzzles."""

from __future__ import annotations

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import ceil
from random import Random

from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.reuse import Kept
from bookmaker.book.shares import drawable
from bookmaker.problems import Advice, Problem, Report, Setting, counted, one_of, quoted
from bookmaker.puzzles.model import Letters, Word

_MOST_TOLD = 20
_FEWEST_TO_CHOOSE_FROM = 10
_ALLOW = ("use ", Setting("repeats", "allow"))


@dataclass(eq=False)
class _Claim:
    """What the requests that draw on one pool want from it."""

    requests: list[PuzzleRequest] = field(default_factory=list)
    needs: list[int] = field(default_factory=list)  # the fewest words that each can do with
    choices: list[Word] = field(default_factory=list)  # the best for it first
    passed: int = 0  # so many of those are known to be taken

    @property
    def need(self) -> int:
        return sum(self.needs)

    @property
    def wants_more(self) -> bool:
        return any(map(_wants_more, self.requests))


def share_out(
    requests: Sequence[PuzzleRequest], kept: Sequence[Kept], report: Report
) -> list[Sequence[Word]]:
    """Return the words that are each request's alone to draw from."""
    taken = _reserved(requests, kept, report)
    claims: dict[int, _Claim] = defaultdict(_Claim)
    for request, held in zip(requests, kept, strict=True):
        if request.pool.drawn:
            claims[id(request.pool)].requests.append(request)
            claims[id(request.pool)].needs.append(_need(request, held))
    owners = _allot(list(claims.values()), taken, report)
    supplies: dict[int, list[Word]] = {}
    for claim in claims.values():
        own = [word for word in claim.choices if owners.get(word.letters) is claim]
        supplies |= dict(zip(map(id, claim.requests), _divided(own, claim), strict=True))
    return [
        [*supplies.get(id(request), ()), *_held(request, held)]
        for request, held in zip(requests, kept, strict=True)
    ]


def _held(request: PuzzleRequest, kept: Kept) -> list[Word]:
    """Return the words that a request has from a saved book, which it may yet deal again."""
    held = kept.letters().union(word.letters for words in kept.words.values() for word in words)
    return [word for word in request.pool.words if word.letters in held] if held else []


def _wants_more(request: PuzzleRequest) -> bool:
    return request.chooses or request.wanted is None


def _reserved(
    requests: Sequence[PuzzleRequest], kept: Sequence[Kept], report: Report
) -> set[Letters]:
    """Return the words that already have a puzzle. A saved one gives way to words given by name."""
    homes: dict[Letters, str] = {}
    clashes = []
    for request in (request for request in requests if not request.pool.drawn):
        for title in map(request.title_of, request.printed[:2]):
            for word in request.pool.words:
                if word.letters in homes:
                    what = (
                        f"{quoted(word.text)} is in both {homes[word.letters]} and {quoted(title)}."
                    )
                    advice = one_of("remove it from one of them", _ALLOW)
                    where = request.pool.place_of(word) or request.where
                    clashes.append(Problem(what, advice, where, "word-repeats"))
                homes.setdefault(word.letters, quoted(title))
    report.errors += clashes[:_MOST_TOLD]
    taken = set(homes)
    drawn = [
        (request, held) for request, held in zip(requests, kept, strict=True) if request.pool.drawn
    ]
    for _, held in drawn:
        for index, puzzle in list(held.puzzles.items()):
            letters = {placed.word.letters for placed in puzzle.placements}
            if taken.isdisjoint(letters):
                taken |= letters
            else:
                held.release(index)
    for request, held in drawn:
        most = request.word_counts[0]
        for index, words in held.words.items():
            free = [w for w in sorted(words, key=lambda w: w.bonus) if w.letters not in taken]
            offered = [word for word in free if word.letters in request.pool.by_letters]
            spare = offered[most:]  # a puzzle that shrinks leaves them to others
            held.words[index] = [word for word in free if word not in spare]
            taken.update(word.letters for word in offered[:most])
    return taken


def _need(request: PuzzleRequest, kept: Kept) -> int:
    pool, waiting = request.pool, [i for i in request.printed if i not in kept.puzzles]
    if request.chooses:
        each = ceil(request.rules.cells / pool.mean_length)
        each = each if request.count > 1 else min(each, _FEWEST_TO_CHOOSE_FROM, len(pool.words))
    else:
        each = request.word_counts[-1]
        # Using every word that is left, a puzzle may be short of some, but not of most.
        each = each if request.wanted else max(each // 2, request.rules.settings.bonus + 1)
    if request.wanted is None and not request.chooses:  # saved puzzles give way to short ones
        return max(each * len(request.printed) - len(_held(request, kept)), 0)
    held = (sum(w.letters in pool.by_letters for w in kept.words.get(i, ())) for i in waiting)
    return sum(max(each - words, 0) for words in held)


def _allot(claims: Sequence[_Claim], taken: set[Letters], report: Report) -> dict[Letters, _Claim]:
    """Give every word to one claim, serving first those with the fewest words of their own."""
    holders: dict[Letters, list[_Claim]] = defaultdict(list)
    for claim in claims:
        claim.choices = [word for word in claim.requests[0].pool.words if word.letters not in taken]
        for word in claim.choices:
            holders[word.letters].append(claim)
    for claim in claims:
        first = claim.requests[0]
        suited = set(drawable(first, claim.choices, claim.need))
        Random(first.seed).shuffle(claim.choices)
        claim.choices.sort(key=lambda word: (word not in suited, len(holders[word.letters])))

    def own_to_spare(claim: _Claim) -> int:
        return sum(len(holders[word.letters]) == 1 for word in claim.choices) - claim.need

    owners: dict[Letters, _Claim] = {}
    shortfalls = ((claim, _serve(claim, owners)) for claim in sorted(claims, key=own_to_spare))
    dry = (_ran_dry(claim, short) for claim, short in shortfalls if short)
    report.errors += islice(dry, _MOST_TOLD)
    report.stop_on_errors()
    has = Counter(owners.values())
    rank = {claim: (not claim.wants_more, claim.need or 1) for claim in claims}
    for letters in sorted(holders.keys() - owners.keys()):
        owners[letters] = min(holders[letters], key=lambda c: (rank[c][0], has[c] / rank[c][1]))
        has[owners[letters]] += 1
    return owners


def _serve(claim: _Claim, owners: dict[Letters, _Claim]) -> int:
    """Give a claim the words that it needs, and return how many it must go without."""
    need = claim.need
    return next((need - served for served in range(need) if not _take_one(claim, owners)), 0)


def _take_one(claim: _Claim, owners: dict[Letters, _Claim]) -> bool:
    """Take a free word, or another claim's if that can take a free one or a third's in turn."""
    asked_by: dict[_Claim, tuple[_Claim, Letters] | None] = {claim: None}
    waiting = deque([claim])
    while waiting:
        each = waiting.popleft()
        while each.passed < len(each.choices) and each.choices[each.passed].letters in owners:
            each.passed += 1
        if each.passed < len(each.choices):
            owners[each.choices[each.passed].letters] = each
            while handed := asked_by[each]:
                each, letters = handed
                owners[letters] = each
            return True
        for word in each.choices:
            if (owner := owners[word.letters]) not in asked_by:
                asked_by[owner] = each, word.letters
                waiting.append(owner)
    return False


def _ran_dry(claim: _Claim, short: int) -> Problem:
    request, need = claim.requests[-1], claim.need
    puzzles = sum(len(each.printed) for each in claim.requests)
    each = ceil(need / puzzles)
    remedies: list[Advice] = [f"add {counted(short, 'word')} to it"]
    if request.wanted and (count := request.count - ceil(short / each)) > 0:
        remedies.append(("use ", Setting("count", count)))
    if not claim.wants_more and (words := request.most_words - ceil(short / request.count)) > 3:
        remedies.append(("use ", Setting("words_per_puzzle", words - request.rules.settings.bonus)))
    pool = request.pool
    elsewhere = len(pool.words) - (need - short)
    reasons = [*([f"{elsewhere:,} in other puzzles"] * bool(elsewhere)), *pool.passed_over]
    return Problem(
        f"{quoted(request.title)} is {counted(short, 'word')} short: it needs {need:,} for "
        f"{counted(puzzles, 'puzzle')} and has {need - short:,}"
        + (f", besides {' and '.join(reasons)}." if reasons else "."),
        one_of(*remedies, _ALLOW),
        request.where,
        "pool-ran-dry",
        {"short": short},
    )


def _divided(words: list[Word], claim: _Claim) -> Iterator[list[Word]]:
    """Give each request the words that it needs, and share the rest among those that want them."""
    best, spare = words[: claim.need], words[claim.need :]
    Random(claim.requests[0].seed).shuffle(best)
    takers = [_wants_more(request) or not claim.wants_more for request in claim.requests]
    start, turn, turns = 0, 0, sum(takers)
    for need, takes in zip(claim.needs, takers, strict=True):
        yield best[start : start + need] + (spare[turn::turns] if takes else [])
        start, turn = start + need, turn + takes
