"""Works out which puzzles each entry asks for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookmaker import limits
from bookmaker.book.exclusions import Exclusions
from bookmaker.book.illustrations import illustrations_for
from bookmaker.book.lists import ListFinder
from bookmaker.book.pools import WordPool, word_pool
from bookmaker.book.requests import BookPlan, Copy, PuzzleRequest
from bookmaker.book.reuse import from_these_lists
from bookmaker.book.rules import digest, resolve
from bookmaker.book.saved import SavedBook
from bookmaker.config.changes import seed_of
from bookmaker.config.settings import Settings
from bookmaker.config.spec import Entry, Section, Spec, too_many
from bookmaker.config.theme import Theme
from bookmaker.language.loading import load_language
from bookmaker.language.model import Language
from bookmaker.problems import InputError, Report, Setting, Where, counted
from bookmaker.words.model import WordList

_NO_DEFAULTS = Settings()


def plan_book(
    spec: Spec, theme: Theme, base: Path, report: Report, saved: SavedBook | None = None
) -> BookPlan:
    """A book that was `saved` before its region had its own wording keeps the words that it had."""
    plan, localised = _plan(spec, theme, base, report, localise=True)
    if saved and localised and not report.errors:
        earlier, _ = _plan(spec, theme, base, Report(), localise=False)
        return max(plan, earlier, key=lambda each: from_these_lists(each.requests, saved.puzzles))
    return plan


def _plan(
    spec: Spec, theme: Theme, base: Path, report: Report, *, localise: bool
) -> tuple[BookPlan, bool]:
    seed = seed_of(spec.title) if spec.seed is None else spec.seed
    language = _language(spec.language, spec.where("language"), base, report)
    # The first volume has the puzzles of a book that names none.
    series_seed = seed if spec.volume in (None, 1) else f"{seed} volume {spec.volume}"
    finder = ListFinder(language, base, report, localise)
    planner = _Planner(series_seed, theme, finder, language)
    planned = []
    for section in spec.sections or (Section(title="", puzzles=spec.puzzles, node=spec.node),):
        defaults = section.defaults.within(spec.defaults)
        requests = [each for entry in section.puzzles for each in planner.requests(entry, defaults)]
        planned.append((section, requests))
    inputs, repeats = planner.finish(), spec.repeats == "allow"
    plan = BookPlan(spec.title, seed, language, planned, inputs, spec.volume, repeats)
    return plan, finder.localised


def plan_handout(
    entry: Entry,
    lists: Sequence[WordList] | None,
    theme: Theme,
    report: Report,
    *,
    seed: int,
    copies: int | Sequence[Copy],
    page_language: str | None = None,
    defaults: Settings = _NO_DEFAULTS,
) -> BookPlan:
    """Plan sheets for each of `lists`, or if that is None, of the lists that the entry names."""
    language = _language(entry.language, entry.where("language"), Path(), report)
    phrases = _language(page_language, entry.where("page_language"), Path(), report) or language
    sheets = (Copy(),) * copies if isinstance(copies, int) else tuple(copies)
    planner = _Planner(seed, theme, ListFinder(language, Path(), report), phrases, sheets)
    requests = planner.requests(entry, defaults, lists)
    inputs = planner.finish()
    report.stop_on_errors()
    first, section = requests[0], Section(title="", puzzles=(entry,), node=entry.node)
    title, language = entry.title or first.title, phrases or first.rules.language
    return BookPlan(title, seed, language, [(section, requests)], inputs)


def _language(name: str | None, where: Where, base: Path, report: Report) -> Language | None:
    with report.catching(where):
        return load_language(name, base) if name else None
    return None


@dataclass
class _Planner:
    """Plans the entries of one book, spelling each list only once."""

    seed: int | str
    theme: Theme
    finder: ListFinder
    readers: Language | None  # the language of the fixed phrases
    copies: tuple[Copy, ...] = ()  # of a handout
    _inputs: set[Path] = field(default_factory=set)
    _total: int = 0
    _pools: dict[tuple[object, ...], WordPool] = field(default_factory=dict)
    _twins: Counter[tuple[str, int]] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self.report, self.base = self.finder.report, self.finder.base
        self.exclusions = Exclusions(self.base, self.report)

    def finish(self) -> frozenset[Path]:
        """Return every file that was read."""
        self.exclusions.warn_of_idle()
        own = [self.readers.path] if self.readers and self.readers.path else []
        return frozenset([*self._inputs, *self.exclusions.files, *own])

    def requests(
        self, entry: Entry, defaults: Settings, lists: Sequence[WordList] | None = None
    ) -> list[PuzzleRequest]:
        if lists is None:
            lists = ()
            with self.report.catching(entry.where("list")):
                lists = self.finder.lists_of(entry, defaults)
        self.finder.warn_of_accents(lists, entry, defaults)
        requests: list[PuzzleRequest] = []
        first = 1
        for word_list in lists:
            title = word_list.title
            if entry.title:
                title = f"{entry.title}: {title}" if title and len(lists) > 1 else entry.title
            with self.report.catching(entry.where()):
                pool = self._pool(entry, defaults, word_list, title)
                requests.append(request := self._request(entry, title, word_list, pool, first))
                first += request.count
            self._check_total(entry)
        self._total += not lists  # a list that cannot be read is still asked for
        self._check_total(entry)
        if lists and len(requests) == len(lists):
            _check_numbers(entry, first - 1, self.report)
        return requests

    def _check_total(self, entry: Entry) -> None:
        if self._total > limits.PUZZLES:
            self.report.errors.append(too_many(entry.where("copies" if self.copies else "count")))
            self.report.stop_on_errors()

    def _pool(self, entry: Entry, defaults: Settings, word_list: WordList, title: str) -> WordPool:
        settings = _settings(entry, defaults)
        if entry.list is None:
            draw = "whole"
            for name in filter(entry.is_set, ("words_per_puzzle", "min_length", "max_length")):
                what = "words given one by one all go into the puzzle."
                advice = "To draw only some of them, put them in a list file."
                self.report.warn(what, advice, entry.where(name), "nothing-to-draw")
        elif entry.count == "all":
            draw = "all"
        else:
            draw = "pool" if entry.count or settings.words_per_puzzle else "auto"
        stated = self.finder.language_of(word_list, entry, defaults)
        # Lists from files live in the finder, so their identity is enough, and is quick to hash.
        which = word_list if entry.list is None else id(word_list)
        request = (which, draw, repr(settings), stated.fingerprint if stated else "")
        if request not in self._pools:
            rules = resolve(
                settings,
                [term.text for term in word_list.terms],
                stated=stated,
                readers=self.readers or load_language("en"),
                theme=self.theme.style,
                base=self.base,
            )
            files = word_list.path, stated and stated.path, rules.shape and rules.shape.path
            self._inputs.update(path for path in files if path)
            self._pools[request] = word_pool(
                replace(word_list, title=title),
                rules,
                self.report,
                draw=draw,
                base=self.base,
                excluded=self.exclusions.among(word_list, rules),
            )
        return self._pools[request]

    def _request(
        self, entry: Entry, title: str, word_list: WordList, pool: WordPool, first: int
    ) -> PuzzleRequest:
        title = title or (self.readers or pool.rules.language).say("word_search")
        count = entry.count or 1
        # The entry's own content, never its position, decides its puzzles. A handout has no other
        # entries to be told from, so its title can change and leave the grid alone. The None is
        # where the first release had the note, and keeps its seeds.
        wording = None if self.copies else (title, None)
        identity = digest(self.seed, pool.source.digest, wording, count)
        tries = {1: entry.redo} if isinstance(entry.redo, int) else entry.redo or {}
        request = PuzzleRequest(
            title,
            entry.note or word_list.note,
            pool,
            count if isinstance(count, int) else None if pool.drawn else 1,
            identity,
            entry.where(),
            illustrations_for(entry, pool.rules.settings, word_list, self.theme.style, self.base),
            entry.passage or (),
            self.copies,
            first,
            {number - first: each for number, each in tries.items()},
            frozenset(number - first for number in entry.only) if entry.only else None,
        )
        _check_counts(request, entry, self.report)
        self._total += len(request.printed)
        # Entries that print different puzzles of one set are its parts, and not its twins.
        places = [(identity, index) for index in request.printed]
        twin = 1 + max(map(self._twins.__getitem__, places), default=0)
        for place in places:
            self._twins[place] = twin
        return replace(request, seed=f"{identity}/{twin}")


def _settings(entry: Entry, defaults: Settings) -> Settings:
    settings = entry.within(defaults)
    if entry.passage and not entry.is_set("bank"):
        return replace(settings, bank="passage")
    if settings.bank == "passage" and not entry.passage:
        raise InputError(
            "the bank is a passage, but this puzzle has none.",
            ("Give it a ", Setting("passage"), ", or use ", Setting("bank", "words"), "."),
            entry.where("bank"),
            "no-passage",
        )
    return settings


def _check_numbers(entry: Entry, puzzles: int, report: Report) -> None:
    has = f"this entry has {counted(puzzles, 'puzzle')}"
    if isinstance(entry.redo, int) and puzzles > 1:
        advice = ("Say which to try again, as in ", Setting("redo", f"{{1: {entry.redo}}}"), ".")
        report.error(f"{has}.", advice, entry.where("redo"), "which-puzzle")
    named = {"redo": entry.redo if isinstance(entry.redo, dict) else (), "only": entry.only or ()}
    for name, numbers in named.items():
        if (last := max(numbers, default=0)) > puzzles:
            advice_text = "Count from 1 within the entry, and not through the book."
            report.error(
                f"{has}, so no puzzle {last}.", advice_text, entry.where(name), "no-puzzle"
            )


def _check_counts(request: PuzzleRequest, entry: Entry, report: Report) -> None:
    settings, words = request.rules.settings, len(request.pool.words)
    if request.chooses and request.is_class_set:
        raise InputError(
            "a full grid chooses its own words, so copies could not all have the same ones.",
            ("Give ", Setting("words_per_puzzle"), " a number."),
            settings.where("words_per_puzzle"),
            "copies-of-full-grid",
        )
    if request.chooses and request.wanted is None:
        raise InputError(
            "every word is to be shared out, but here each grid chooses its own.",
            (
                "Give ",
                Setting("count"),
                " a number, or do without a full grid and an exact message.",
            ),
            entry.where("count"),
            "all-of-full-grid",
        )
    if request.wanted and settings.words_per_puzzle and words < request.most_words:
        report.warn(
            f"{request.most_words} words a puzzle are wanted, "
            f"but the list has only {words} that can be used.",
            "Each puzzle has them all.",
            entry.where(),
            "few-words",
        )
