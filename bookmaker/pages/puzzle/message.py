"""The blanks in which a reader writes the hidden message."""

from __future__ import annotations

from bookmaker.book.model import BookPuzzle
from bookmaker.pages.style import PageStyle
from bookmaker.typeset.blocks import Block
from bookmaker.typeset.figures import line
from bookmaker.typeset.marks import Mark

_BLANK, _BETWEEN_BLANKS, _BETWEEN_WORDS, _BLANK_ROW = 1.15, 0.4, 1.0, 1.9  # in the bank's ems


def message_blanks(message: str, puzzle: BookPuzzle, style: PageStyle) -> Block:
    """Return a blank for each letter, word by word."""
    em = min(style.bank.size, 15)
    step = (_BLANK + _BETWEEN_BLANKS) * em
    rows: list[list[float]] = [[]]
    x = 0.0
    for word in message.split():
        count = len(puzzle.rules.language.spell(word))
        for index in range(count):
            # A word moves down whole, unless it is too long for any row.
            needed = count if index == 0 and count * step <= style.width else 1
            if rows[-1] and x + (needed - 1) * step + _BLANK * em > style.width:
                rows.append([])
                x = 0.0
            rows[-1].append(x)
            x += step
        x += _BETWEEN_WORDS * em * bool(count)
    marks: list[Mark] = []
    for number, row in enumerate(rows, 1):
        left = style.align * (style.width - row[-1] - _BLANK * em)
        y = number * _BLANK_ROW * em - style.hairline
        marks += (line(left + x, y, left + x + _BLANK * em, y, style.hairline) for x in row)
    return Block(len(rows) * _BLANK_ROW * em, marks)
