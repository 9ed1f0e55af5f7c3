"""Finds which puzzles of a saved book belong to today's entries."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from bookmaker.book.model import Fit
from bookmaker.book.requests import PuzzleRequest
from bookmaker.book.saved import SavedPuzzle
from bookmaker.book.standing import (
    first_release_digests,
    has_its_settings,
    holds_its_words,
    letters_of,
    sound_puzzle,
)
from bookmaker.problems import Report
from bookmaker.puzzles.model import Letters, Puzzle, Word


@dataclass
class Kept:
    """What one request takes over from a saved book, by index."""

    puzzles: dict[int, Puzzle] = field(default_factory=dict)
    # The words of a puzzle that is made again, so that it changes no more than it must.
    words: dict[int, list[Word]] = field(default_factory=dict)

    def release(self, index: int) -> None:
        self.words[index] = [placed.word for placed in self.puzzles.pop(index).placements]

    def letters(self) -> set[Letters]:
        return {p.word.letters for puzzle in self.puzzles.values() for p in puzzle.placements}


def refitted(
    requests: Sequence[PuzzleRequest], saved: Sequence[SavedPuzzle]
) -> Iterator[PuzzleRequest]:
    """Yield each request as it was fitted to its page when the book was saved."""
    by_title = {(each.settings, each.title): each.fit for each in saved}
    by_source = {each.source: each.fit for each in saved}
    for request in requests:
        source = request.pool.source
        titles = ((source.settings_digest, t) for t in (request.title_of(0), f"{request.title} 1"))
        fits = (by_title[title] for title in titles if title in by_title)
        fit = next(fits, by_source.get(source.digest, Fit()))
        fitted = request.fitted(fit)
        # Fixed words that have changed may no longer suit that grid.
        suits = fitted.pool.words if request.pool.drawn else source.digest in by_source
        yield fitted if suits else request


def from_these_lists(requests: Sequence[PuzzleRequest], saved: Sequence[SavedPuzzle]) -> int:
    """Count the saved puzzles that came from just these words and settings."""
    sources = {request.pool.source.digest for request in requests}
    return sum(source in sources for source in _Matcher(requests, saved).source_of.values())


def keep_saved(
    requests: Sequence[PuzzleRequest], saved: Sequence[SavedPuzzle], report: Report
) -> list[Kept]:
    """Keep each saved puzzle whose own words and settings still stand."""
    matcher = _Matcher(requests, saved)
    kept = [Kept() for _ in requests]
    for (which, index), (each, stands) in sorted(matcher.matches().items()):
        request, puzzle = requests[which], None
        if stands:
            with report.catching(each.where):
                puzzle = sound_puzzle(each, request, report)
        if puzzle and each.redo == request.redo.get(index, 0):
            kept[which].puzzles[index] = puzzle
        elif request.pool.drawn:
            words = (placed.word for placed in each.puzzle.placements)
            kept[which].words[index] = [
                replace(word, letters=letters_of(word, request.rules)) for word in words
            ]
    return kept


_Slot = tuple[int, int]  # a request's place in the plan, and a puzzle's index in that
_Test = Callable[[SavedPuzzle, PuzzleRequest], bool]


class _Matcher:
    """Pairs saved puzzles with today's, on the strongest evidence first."""

    def __init__(self, requests: Sequence[PuzzleRequest], saved: Sequence[SavedPuzzle]) -> None:
        self.requests, self.saved = requests, saved
        self.claimed: set[SavedPuzzle] = set()
        self.found: dict[_Slot, tuple[SavedPuzzle, bool]] = {}
        self.by_title = _grouped((each.title, each) for each in saved)
        sources = {request.pool.source.digest: request.pool.source for request in requests}
        old = any(not each.settings and each.source not in sources for each in saved)
        renamed = {
            earlier: digest
            for digest, source in (sources.items() if old else ())
            for earlier in first_release_digests(source)
        }
        self.source_of = {each: renamed.get(each.source, each.source) for each in saved}
        self.by_source = _grouped((source, each) for each, source in self.source_of.items())
        self.by_word: dict[str, dict[object, list[SavedPuzzle]]] = {}  # for each language

    def matches(self) -> dict[_Slot, tuple[SavedPuzzle, bool]]:
        """Return each slot's saved puzzle, and whether it should stand as it is."""
        # Titles come first, to tell apart entries that have the same words.
        self._by_title(self._has_its_source)
        self._in_turn(lambda request: self.by_source[request.pool.source.digest], lambda *_: True)
        self._by_title(self._stands)
        self._in_turn(self._sharing_a_word, self._stands)
        self._by_title(lambda *_: True, stands=False)
        return self.found

    def _has_its_source(self, saved: SavedPuzzle, request: PuzzleRequest) -> bool:
        return self.source_of[saved] == request.pool.source.digest

    def _stands(self, saved: SavedPuzzle, request: PuzzleRequest) -> bool:
        return holds_its_words(saved, request) and has_its_settings(saved, request)

    def _open(self) -> Iterator[tuple[PuzzleRequest, list[_Slot]]]:
        for which, request in enumerate(self.requests):
            slots = ((which, index) for index in request.printed)
            if waiting := [slot for slot in slots if slot not in self.found]:
                yield request, waiting

    def _by_title(self, test: _Test, *, stands: bool = True) -> None:
        for request, slots in self._open():
            for slot in slots:
                titled = self._unclaimed(self.by_title[request.title_of(slot[1])])
                if each := next((each for each in titled if test(each, request)), None):
                    self._claim(slot, each, stands)

    def _in_turn(self, offer: Callable[[PuzzleRequest], list[SavedPuzzle]], test: _Test) -> None:
        for request, slots in self._open():
            passed = (each for each in self._unclaimed(offer(request)) if test(each, request))
            for slot, each in zip(slots, passed, strict=False):
                self._claim(slot, each, True)

    def _unclaimed(self, group: list[SavedPuzzle]) -> Iterator[SavedPuzzle]:
        while group and group[0] in self.claimed:
            del group[0]
        return (each for each in group if each not in self.claimed)

    def _claim(self, slot: _Slot, saved: SavedPuzzle, stands: bool) -> None:
        request = self.requests[slot[0]]
        pool, words = request.pool, (placed.word for placed in saved.puzzle.placements)
        spelled = (letters_of(word, request.rules) for word in words)
        # The list may still have a word that today's bank cannot use.
        lapsed = any(each in pool.terms and each not in pool.by_letters for each in spelled)
        self.claimed.add(saved)
        self.found[slot] = saved, stands and not lapsed

    def _sharing_a_word(self, request: PuzzleRequest) -> list[SavedPuzzle]:
        """Return the saved puzzles whose first word this request has."""
        if len(self.claimed) == len(self.saved):
            return []
        if (language := request.rules.language.fingerprint) not in self.by_word:
            self.by_word[language] = _grouped(
                (letters_of(each.puzzle.placements[0].word, request.rules), each)
                for each in self.saved
                if each.puzzle.placements and each not in self.claimed
            )
        index = self.by_word[language]
        shared = (each for word in index.keys() & request.pool.by_letters for each in index[word])
        return sorted(shared, key=lambda each: each.number)


def _grouped(pairs: Iterable[tuple[object, SavedPuzzle]]) -> dict[object, list[SavedPuzzle]]:
    groups = defaultdict(list)
    for key, saved in pairs:
        groups[key].append(saved)
    return groups
