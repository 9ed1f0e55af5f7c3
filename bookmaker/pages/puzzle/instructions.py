"""The sentences that tell a reader how a puzzle works. They say only what is true of it."""

from __future__ import annotations

from collections.abc import Iterator

from bookmaker.book.model import BookPuzzle
from bookmaker.language.model import Language


def bank_sentences(puzzle: BookPuzzle, language: Language) -> Iterator[str]:
    rules = puzzle.rules
    if rules.settings.bank != "words":
        yield language.say(rules.settings.bank)
    if rules.settings.bank == "hidden":
        yield language.say("to_find", count=len(puzzle.bank)) + "."
    if bonus := len(puzzle.bonus_words):
        yield language.say("bonus_to_find", count=bonus) + "."


def message_sentence(puzzle: BookPuzzle, language: Language) -> str:
    return language.say("message_exact" if puzzle.rules.exact else "message_loose")
