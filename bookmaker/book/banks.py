"""What a puzzle's word bank says."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from random import Random

from bookmaker.book.model import BankItem, PictureChoice
from bookmaker.book.rules import Rules
from bookmaker.config.passage import Passage
from bookmaker.language.model import Language
from bookmaker.problems import InputError, quoted
from bookmaker.puzzles.letters import scramble
from bookmaker.puzzles.model import Letters, Puzzle, Word

_BLANK = "_"


def word_bank(
    puzzle: Puzzle, rules: Rules, pictures: Mapping[Letters, PictureChoice]
) -> tuple[BankItem, ...]:
    """Return the items in the order of their own text, which gives no answer away."""
    items = [
        BankItem(
            _listed(placed.word, puzzle, rules), placed.word, pictures.get(placed.word.letters)
        )
        for placed in puzzle.placements
        if not placed.word.bonus
    ]
    if (
        all("".join(item.word.letters).isdigit() for item in items)
        and rules.settings.bank != "clues"
    ):
        return tuple(sorted(items, key=lambda each: (len(each.word.letters), each.text)))
    sort_key = rules.language.sort_key
    return tuple(sorted(items, key=lambda each: (sort_key(each.text), each.word.letters)))


def without_bonus_marks(passage: Passage, puzzle: Puzzle, language: Language) -> Passage:
    """A bonus word is listed only in the key, so a passage does not point it out."""
    bonus = {placed.word.letters for placed in puzzle.placements if placed.word.bonus}
    return tuple(
        replace(part, marked=False) if part.marked and language.spell(part.text) in bonus else part
        for part in passage
    )


def _listed(word: Word, puzzle: Puzzle, rules: Rules) -> str:
    match rules.settings.bank:
        case "clues":
            return f"{word.clue} ({letter_counts(word.text, rules.language)})"
        case "scrambled":
            # Seeded by the grid, so that a reused puzzle keeps its scrambles too.
            mixed = scramble(word.letters, rules.forbidden, Random(f"{puzzle.grid}{word.letters}"))
            if mixed is None:
                raise InputError(
                    f"{quoted(word.text)} has no other order that is fit to print.",
                    "Remove it, or use another bank.",
                    code="no-scramble",
                )
            return "".join(mixed)
        case "no-vowels":
            return without_vowels(word.text, rules.language)
    return word.text


def without_vowels(letters: Iterable[str], language: Language) -> str:
    return "".join(_BLANK if language.is_vowel(letter) else letter for letter in letters)


def looks_rude(word: Word, rules: Rules) -> bool:
    """Say whether a word without its vowels could as well be an offensive one."""
    blanked = without_vowels(word.letters, rules.language)
    return word.letters not in rules.forbidden and blanked in _blanked(
        rules.forbidden, rules.language
    )


@lru_cache(maxsize=16)
def _blanked(forbidden: frozenset[Letters], language: Language) -> frozenset[str]:
    # Three letters, one of them blank, suggest nothing in particular.
    return frozenset(without_vowels(each, language) for each in forbidden if len(each) > 3)


def letter_counts(text: str, language: Language) -> str:
    """Count cells as crosswords do: `4, 6` for two words and `3-3` for a hyphenated one."""
    phrase = [
        [str(count) for part in re.split("[-‐‑–]", word) if (count := len(language.spell(part)))]
        for word in text.split()
    ]
    return ", ".join("-".join(counts) for counts in phrase if counts)
