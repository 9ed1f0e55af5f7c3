"""Running text whose type changes along the line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bookmaker.typeset.blocks import Block
from bookmaker.typeset.figures import line
from bookmaker.typeset.marks import Mark
from bookmaker.typeset.text import LEFT, Type

_UNDERLINE = 0.16  # ems under the baseline
# What stays on one line: a word with its spaces and any French punctuation, up to a dash or slash.
_PIECE = re.compile(r"\n|[^\n]+?(?:(?<= )(?![ !?:;»])|(?<=[^ ][-–—/])(?=[^\W0-9])|(?=\n)|\Z)")


@dataclass(frozen=True, slots=True)
class Run:
    text: str  # "\n" ends a line
    type: Type
    slant: float = 0.0
    underline: float = 0.0  # the line's weight


_Letters = list[tuple[str, Run]]


def rich_lines(runs: Sequence[Run], width: float, align: float = LEFT) -> list[Block]:
    """Wrap runs into lines. A word wider than a line, such as an address, is cut where it must."""
    lines: list[_Letters] = [[]]
    for piece in _pieces(runs, width):
        if piece[0][0] == "\n":
            lines.append([])
        elif lines[-1] and _width(lines[-1] + piece) > width:
            lines.append(piece)
        else:
            lines[-1] += piece
    return [_line(each, runs[0].type, width, align) for each in lines] if runs else []


def _pieces(runs: Iterable[Run], width: float) -> Iterator[_Letters]:
    letters = [(char, run) for run in runs for char in run.text]
    for found in _PIECE.finditer("".join(char for char, _ in letters)):
        piece = letters[found.start() : found.end()]
        if found[0] == "\n" or _width(piece) <= width:
            yield piece
        else:
            yield from ([letter] for letter in piece)


def _stretches(letters: _Letters) -> Iterator[Run]:
    """Yield each stretch in one type, without the spaces that end the line."""
    end = len("".join(char for char, _ in letters).rstrip(" "))
    for run, same in groupby(letters[:end], key=lambda letter: letter[1]):
        yield replace(run, text="".join(char for char, _ in same))


def _width(letters: _Letters) -> float:
    return sum(run.type.width(run.text) for run in _stretches(letters))


def _line(letters: _Letters, body: Type, width: float, align: float) -> Block:
    x = align * (width - _width(letters))
    marks: list[Mark] = []
    for run in _stretches(letters):
        mark = run.type.mark(run.text, x, body.baseline - run.type.baseline)
        marks.append(replace(mark, slant=run.slant))
        x += run.type.width(run.text)
        if run.underline:
            y = mark.baseline + _UNDERLINE * run.type.size
            marks.append(line(mark.x, y, x, y, run.underline, run.type.ink))
    return Block(body.line_height, marks)
