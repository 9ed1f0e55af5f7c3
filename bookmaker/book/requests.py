"""Reads each entry's lists and works out which puzzles it asks for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bookmaker import limits
from bookmaker.book.dealing import even_shares
from bookmaker.book.pools import WordPool, word_pool
from bookmaker.book.rules import digest, resolve
from bookmaker.config.settings import Settings
from bookmaker.config.spec import Entry, Section, Spec, too_many
from bookmaker.config.theme import Theme
from bookmaker.language.choice import folding_hint
from bookmaker.language.loading import load_language
from bookmaker.language.model import Language
from bookmaker.problems import InputError, Problem, Report, Setting, Where
from bookmaker.words.model import WordList
from bookmaker.words.sources import read_lists

_WORDS_PER_PUZZLE = 20


@dataclass(frozen=True)
class PuzzleRequest:
    """The puzzles that one entry wants from one list."""

    title: str
    note: str | None
    pool: WordPool
    count: int
    word_counts: tuple[int, ...] | None  # words in each puzzle; None when the grid decides
    seed: str
    where: Where
    copies: bool = False  # a class set: the same words in many grids

    def title_of(self, index: int) -> str:
        return self.title if self.count == 1 or self.copies else f"{self.title} {index + 1}"


@dataclass(frozen=True)
class BookPlan:
    """A book whose lists are read, and whose puzzles are still to be made."""

    title: str
    seed: int
    language: Language | None  # None when the book states none
    sections: Sequence[tuple[Section, Sequence[PuzzleRequest]]]
    inputs: frozenset[Path]  # every file that was read

    @property
    def requests(self) -> list[PuzzleRequest]:
        return [request for _, requests in self.sections for request in requests]


def plan_book(spec: Spec, theme: Theme, base: Path, report: Report) -> BookPlan:
    seed = int(digest(spec.title), 16) % 1_000_000 if spec.seed is None else spec.seed
    reader = _Reader(seed, _language(spec, base, report), theme, base, report)
    sections = spec.sections or (Section(title="", puzzles=spec.puzzles, node=spec.node),)
    planned = []
    for section in sections:
        defaults = section.defaults.within(spec.defaults)
        requests = [each for entry in section.puzzles for each in reader.requests(entry, defaults)]
        planned.append((section, requests))
    return BookPlan(spec.title, seed, reader.language, planned, frozenset(reader.inputs))


def plan_handout(
    entry: Entry,
    lists: Sequence[WordList] | None,
    theme: Theme,
    report: Report,
    *,
    seed: int,
    copies: int,
) -> BookPlan:
    """Plan a sheet for each of `lists`, or if that is None, of the lists that the entry names."""
    language = _language(entry, Path(), report)
    reader = _Reader(seed, language, theme, Path(), report, copies)
    requests = list(reader.requests(entry, Settings(), lists))
    report.stop_on_errors()
    first, section = requests[0], Section(title="", puzzles=(entry,), node=entry.node)
    title, language = entry.title or first.title, language or first.pool.rules.language
    return BookPlan(title, seed, language, [(section, requests)], frozenset(reader.inputs))


def _language(stating: Spec | Entry, base: Path, report: Report) -> Language | None:
    with report.catching(stating.where("language")):
        return load_language(stating.language, base) if stating.language else None
    return None


@dataclass
class _Reader:
    """Reads the entries of one book, spelling each list only once."""

    seed: int
    language: Language | None
    theme: Theme
    base: Path
    report: Report
    copies: int | None = None  # of a handout; None in a book
    inputs: set[Path] = field(default_factory=set)
    _total: int = 0
    _lists: dict[str, tuple[WordList, ...]] = field(default_factory=dict)
    _pools: dict[tuple[object, ...], WordPool] = field(default_factory=dict)
    _hints: dict[object, Problem | None] = field(default_factory=dict)
    _twins: Counter[str] = field(default_factory=Counter)

    def _lists_of(self, entry: Entry, defaults: Settings) -> tuple[WordList, ...]:
        if entry.list is None:
            if entry.words == ():
                raise InputError("there are no words here.", "Add some.", entry.where("words"))
            # With neither, the spec's reader has already said what is wrong.
            return (WordList("", "", entry.words),) if entry.words else ()
        stated = self._stated(entry, defaults, None)
        code_page = stated.code_page if stated else None
        request = repr((entry.list, entry.category, entry.columns, code_page))
        if request not in self._lists:
            self._lists[request] = read_lists(
                entry.list,
                self.base,
                self.report,
                category=entry.category,
                columns=entry.columns,
                code_page=code_page,
            )
        return self._lists[request]

    def requests(
        self, entry: Entry, defaults: Settings, lists: Sequence[WordList] | None = None
    ) -> Iterator[PuzzleRequest]:
        if lists is None:
            lists = ()
            with self.report.catching(entry.where("list")):
                lists = self._lists_of(entry, defaults)
        told = self.language or any(each.language or each.letters for each in (entry, defaults))
        if not told and (hint := self._folding_hint(entry, lists)):
            self.report.warnings.append(replace(hint, where=entry.where()))
        for word_list in lists:
            title = word_list.title
            if entry.title:
                title = f"{entry.title}: {title}" if title and len(lists) > 1 else entry.title
            with self.report.catching(entry.where()):
                yield self._request(entry, title, self._pool(entry, defaults, word_list))
            self._check_total(entry)
        self._total += not lists  # a list that cannot be read is still asked for
        self._check_total(entry)

    def _check_total(self, entry: Entry) -> None:
        if self._total > limits.PUZZLES:
            self.report.errors.append(too_many(entry.where("copies" if self.copies else "count")))
            self.report.stop_on_errors()

    def _folding_hint(self, entry: Entry, lists: Sequence[WordList]) -> Problem | None:
        """Many entries can draw on one long file, which is looked through only once."""
        request = entry.words or (entry.list, entry.category, repr(entry.columns))
        if request not in self._hints:
            texts = [term.text for each in lists if not each.language for term in each.terms]
            self._hints[request] = folding_hint(texts)
        return self._hints[request]

    def _stated(
        self, entry: Entry, defaults: Settings, word_list: WordList | None
    ) -> Language | None:
        """Return the language that someone has named. A list's own is nearer than a default."""
        own = word_list.language if word_list else None
        name = entry.language or own or defaults.language
        if name is None:
            return self.language
        try:
            return load_language(name, self.base)
        except InputError as error:
            where = (entry if entry.language or own else defaults).where("language")
            raise error.at(where) from None

    def _pool(self, entry: Entry, defaults: Settings, word_list: WordList) -> WordPool:
        settings = entry.within(defaults)
        if entry.list is None:
            draw = "whole"
            if entry.words_per_puzzle:
                what = "words given one by one all go into the puzzle."
                advice = "To draw only some of them, put them in a list file."
                self.report.warn(what, advice, entry.where("words_per_puzzle"))
        elif entry.count == "all":
            draw = "all"
        else:
            draw = "pool" if entry.count or settings.words_per_puzzle else "auto"
        stated = self._stated(entry, defaults, word_list)
        # Lists from files live in `_lists`, so their identity is enough, and is quick to hash.
        which = word_list if entry.list is None else id(word_list)
        request = (which, draw, repr(settings), stated.fingerprint if stated else "")
        if request not in self._pools:
            texts = [term.text for term in word_list.terms]
            rules = resolve(
                settings,
                texts,
                stated=stated,
                readers=self.language or load_language("en"),
                case=self.theme.style.case,
                base=self.base,
            )
            files = word_list.path, stated and stated.path, rules.shape and rules.shape.path
            self.inputs.update(path for path in files if path)
            pool = word_pool(word_list.terms, rules, self.report, draw=draw)
            self._pools[request] = pool
        return self._pools[request]

    def _request(self, entry: Entry, title: str, pool: WordPool) -> PuzzleRequest:
        title = title or (self.language or pool.rules.language).say("word_search")
        copies = self.copies or 1
        sizes = _word_counts(entry, pool, copies, self.report)
        count = copies if copies > 1 else len(sizes) if sizes else int(entry.count or 1)
        self._total += count
        # The entry's own content, never its position, decides its puzzles. A handout has no other
        # entries to be told from, so its title can change and leave the grid alone. The None is
        # where the first release had the note, and keeps its seeds.
        wording = None if self.copies else (title, None)
        identity = digest(self.seed, pool.digest, wording, entry.count or 1)
        self._twins[identity] += 1
        seed = f"{identity}/{self._twins[identity]}"
        return PuzzleRequest(title, entry.note, pool, count, sizes, seed, entry.where(), copies > 1)


def _word_counts(
    entry: Entry, pool: WordPool, copies: int, report: Report
) -> tuple[int, ...] | None:
    rules, words = pool.rules, len(pool.words)
    wanted = rules.settings.words_per_puzzle
    count = entry.count if isinstance(entry.count, int) else 1
    if not pool.drawn:
        return (words,) * count
    if wanted == "max" and copies > 1:
        raise InputError(
            "a full grid chooses its own words, so copies could not all have the same ones.",
            ("Give ", Setting("words_per_puzzle"), " a number."),
            rules.settings.where("words_per_puzzle"),
        )
    if wanted == "max" or (rules.exact and copies == 1):
        if entry.count == "all":
            raise InputError(
                "every word is to be shared out, but here each grid chooses its own.",
                (
                    "Give ",
                    Setting("count"),
                    " a number, or do without a full grid and an exact message.",
                ),
                entry.where("count"),
            )
        return None
    size = int(wanted or _WORDS_PER_PUZZLE) + rules.settings.bonus
    if entry.count == "all":
        return tuple(even_shares(words, size))
    if wanted and words < size:
        report.warn(
            f"{size} words a puzzle are wanted, but the list has only {words} that can be used.",
            "Each puzzle has them all.",
            entry.where(),
        )
    return (min(size, words),) * count
