"""Turns a word list into the words that its puzzles can use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bookmaker import limits
from bookmaker.book.rules import Rules, Source
from bookmaker.problems import Advice, InputError, Problem, Report, Setting, Where, counted, quoted
from bookmaker.puzzles.model import DEFAULT_SIZE, GridSize, Letters, Word
from bookmaker.words.model import Term

WHOLE_LIST = 40  # a list no longer than this goes into one puzzle, unless told otherwise
_ERRORS_SHOWN = 20
_NO_CLUE = "without a clue"


@dataclass(frozen=True)
class WordPool:
    terms: Sequence[Term]  # as they were read
    words: tuple[Word, ...]  # those that can be used
    rules: Rules
    source: Source
    drawn: bool  # False: every puzzle holds every word
    passed_over: tuple[str, ...] = ()  # how many and why, for the summary

    @cached_property
    def digest(self) -> str:
        return self.source.digest()


def word_pool(terms: Sequence[Term], rules: Rules, report: Report, *, draw: str) -> WordPool:
    """`draw` is `whole`, `pool`, `all`, or `auto` to go by the list's length."""
    spelled = _spell(terms, rules, report)
    if draw == "whole" or (draw == "auto" and len(spelled) <= WHOLE_LIST):
        words = _whole(spelled, rules)
        return WordPool(terms, words, rules, rules.source(words, None), drawn=False)
    size = rules.size or DEFAULT_SIZE
    longest = rules.kind.longest_word(size, rules.shape, rules.directions)
    usable, passed = [], Counter[str]()
    for word in spelled:
        flaw = _flaw(word, rules) or (len(word.letters) > longest and f"too long for {size}")
        if flaw:
            passed[flaw] += 1
        else:
            usable.append(word)
    reasons = tuple(f"{number:,} {flaw}" for flaw, number in passed.items())
    if not usable:
        raise InputError(
            f"none of this list's words can be used: {', '.join(reasons)}.",
            "Use another list, a larger grid or another bank.",
        )
    # Sorted, so that reordering a list does not change its puzzles.
    usable.sort(key=lambda word: word.letters)
    source = rules.source(spelled, "all" if draw == "all" else "pool")
    return WordPool(terms, tuple(usable), rules, source, True, reasons)


def _spell(terms: Sequence[Term], rules: Rules, report: Report) -> dict[Word, Where]:
    """Return each distinct word, with where it was typed."""
    firsts: dict[Letters, Term] = {}
    faults = Report()
    for term in terms:
        if len(faults.errors) >= _ERRORS_SHOWN:
            faults.error("checking stopped here.", "Mend the words above first.", term.where)
            break
        with faults.catching(term.where):
            letters = rules.language.spell(term.text)
            first = firsts.setdefault(letters, term)
            if term.clue and not first.clue:
                firsts[letters] = replace(first, clue=term.clue)
            if letters and first.text.casefold() != term.text.casefold():
                what = f"{quoted(term.text)} has the same letters as {quoted(first.text)}."
                report.warn(what, "They count as one word.", term.where)
    faults.stop_on_errors()
    return {Word(term.text, letters, term.clue): term.where for letters, term in firsts.items()}


def _flaw(word: Word, rules: Rules) -> str | None:
    if len(word.letters) < 2:
        return "with fewer than 2 letters"
    if rules.settings.bank == "clues" and not word.clue and not word.bonus:
        return _NO_CLUE
    if rules.settings.bank == "scrambled" and len(set(word.letters)) == 1 and not word.bonus:
        return "with no other order to scramble into"
    return None


def _whole(spelled: dict[Word, Where], rules: Rules) -> tuple[Word, ...]:
    """Return every word for one puzzle; the last ones are its bonus words."""
    if len(spelled) > limits.WORDS_IN_PUZZLE:
        raise InputError(
            f"{len(spelled):,} words are too many for one puzzle: "
            f"the limit is {limits.WORDS_IN_PUZZLE:,}.",
            "Put them in a list file, and puzzles will be drawn from it.",
        )
    words = with_bonus(list(spelled), rules)
    if problems := list(_unusable(dict(zip(words, spelled.values(), strict=True)), rules)):
        raise InputError.of(problems)
    return words


def _unusable(words: dict[Word, Where], rules: Rules) -> Iterator[Problem]:
    for word, where in words.items():
        if flaw := _flaw(word, rules):
            advice: Advice = "Change it or remove it."
            if flaw == _NO_CLUE:
                example = "Give it one, as in robin: A red-breasted bird. Or use "
                advice = (example, Setting("bank", "words"), ".")
            what = f"{quoted(word.text)} is a word {flaw}."
            yield Problem(what, advice, where, "unusable-word", {"word": word.text})


def with_bonus(words: Sequence[Word], rules: Rules) -> tuple[Word, ...]:
    listed = len(words) - rules.settings.bonus
    if listed < 1:
        only = counted(len(words), "word")
        raise InputError(
            f"bonus is {rules.settings.bonus}, but the puzzle has only {only}.",
            (
                "They come from the entry's own words: add more, or lower ",
                Setting("bonus"),
                ".",
            ),
            rules.settings.where("bonus"),
        )
    return (*words[:listed], *(replace(word, bonus=True) for word in words[listed:]))


def cell_count(size: GridSize, rules: Rules) -> int:
    return len(rules.shape.cells(size)) if rules.shape else size.cols * size.rows
