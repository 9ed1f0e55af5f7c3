"""The page of instructions, true to the puzzles that the book has."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bookmaker.book.model import BookPuzzle
from bookmaker.pages.matter.text_pages import headed, measure
from bookmaker.pages.puzzle.instructions import message_sentence
from bookmaker.pages.style import PageStyle
from bookmaker.puzzles.model import DIFFICULTIES, Direction
from bookmaker.typeset.blocks import Block, stack
from bookmaker.typeset.figures import arrow
from bookmaker.typeset.marks import Stamp
from bookmaker.typeset.text import running

_COMPASS = 5.5  # ems


def how_to_play(
    puzzles: Sequence[BookPuzzle], answers_at: int | None, style: PageStyle
) -> list[Block]:
    say, text = style.language.say, style.text

    def paragraph(sentence: str) -> list[Block | float]:
        return [*running(sentence, text, measure(style)), text.line_height / 2]

    opening = " ".join(dict.fromkeys(each.rules.kind.rule(style.language) for each in puzzles))
    if any(not each.word.text.isalnum() for puzzle in puzzles for each in puzzle.bank):
        opening += " " + say("no_spaces")
    parts = paragraph(opening)
    described = {(each.rules.level, each.rules.directions): each.rules for each in puzzles}
    levels = sorted(
        described,
        key=lambda level: ([*DIFFICULTIES, None].index(level[0]), [d.value for d in level[1]]),
    )
    for level, directions in levels:
        name = say(level) if level and len(levels) > 1 else None
        sentence = described[level, directions].describe(style.language)
        parts += [style.gap / 2, _level(name, sentence, directions, style), style.gap]
    for sentence in _twists(puzzles, style):
        parts += paragraph(sentence)
    if answers_at is not None:
        # While the page is unknown (0), a stand-in keeps the sentence its real length.
        parts += paragraph(say("answers_start", page=answers_at or len(puzzles) + 5))
    return headed(say("how_to_play"), parts, style)


def _twists(puzzles: Sequence[BookPuzzle], style: PageStyle) -> Iterator[str]:
    """Yield the rules that hold for every puzzle. Rarer ones stand on their own puzzles' pages."""
    if len(banks := {puzzle.rules.settings.bank for puzzle in puzzles}) == 1 and banks != {"words"}:
        yield style.language.say(banks.pop())
    fits = {each.rules.exact if each.rules.settings.message else None for each in puzzles}
    if len(fits) == 1 and None not in fits:
        yield message_sentence(puzzles[0], style.language)


def _level(
    name: str | None, sentence: str, directions: Sequence[Direction], style: PageStyle
) -> Block:
    side = min(_COMPASS * style.text.size, measure(style) / 4)
    pointer = arrow(0.1 * side, 0.5 * side, max(side / 30, style.hairline))
    arrows = [
        Stamp(pointer, side / 2, side / 2, math.degrees(math.atan2(*direction.value)))
        for direction in directions
    ]
    indent = side + 1.5 * style.text.size
    width = measure(style) - indent
    words = stack(
        *(running(name, replace(style.text, font=style.title.font), width) if name else []),
        *running(sentence, style.text, width),
    )
    height = max(side, words.height)
    compass = Block(side, arrows).at(0, (height - side) / 2)
    return Block(height, [compass, words.at(indent, (height - words.height) / 2)])
