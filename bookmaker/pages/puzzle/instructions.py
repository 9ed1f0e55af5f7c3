"""The sentences that tell a reader how a puzzle works. They say only what is true of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bookmaker.book.model import BookPuzzle
from bookmaker.language.model import Language
from bookmaker.puzzles.model import Recipe


def instruction(puzzle: BookPuzzle, hints: Sequence[str], language: Language) -> str:
    """Return the line above a grid: the user's own, or else its rule, `hints` and its bank's."""
    if (own := puzzle.rules.settings.instruction) is not None:
        return "" if own == "none" else own
    rule = puzzle.rules.kind.instruction(_recipe(puzzle), language, puzzle.puzzle)
    unsaid = (hint for hint in hints if hint not in rule)
    return " ".join(filter(None, [rule, *unsaid, *bank_sentences(puzzle, language)]))


def directions_sentence(puzzle: BookPuzzle, language: Language) -> str:
    """Say which ways the words run, promising no diagonal that this grid lacks."""
    kind, recipe = puzzle.rules.kind, _recipe(puzzle)
    used = kind.directions_used(puzzle.puzzle, recipe)
    return kind.describe(replace(recipe, directions=used), language)


def _recipe(puzzle: BookPuzzle) -> Recipe:
    words = tuple(placed.word for placed in puzzle.puzzle.placements)
    return replace(puzzle.rules.recipe([]), words=words)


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
