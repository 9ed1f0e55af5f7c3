"""The word bank, in balanced columns."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import accumulate, pairwise

from bookmaker.book.model import BookPuzzle
from bookmaker.pages.style import PageStyle
from bookmaker.typeset.blocks import Block
from bookmaker.typeset.figures import box
from bookmaker.typeset.marks import Mark, Stamp
from bookmaker.typeset.text import RIGHT, Type, too_long, wrap

# Lengths in ems.
_BETWEEN_COLUMNS = 1.3
_TICK_BOX, _TICK_INDENT = 0.78, 1.3
_NARROWEST_CLUES = 16
_SPELLED_OUT = 0.18  # tracking that keeps two blanks, or a jumble's letters, apart

_COMFORTABLE_ROWS = 6
_FEW_WORDS, _FEW_WORDS_SCALE = 12, 1.2  # a short bank would look lost at the usual size


@dataclass(frozen=True)
class BankOption:
    """The bank at one type size. Only the option that is chosen gets drawn."""

    scale: float  # 1 at the theme's size; a short bank can be larger
    height: float
    draw: Callable[[], Block]


def bank_options(puzzle: BookPuzzle, style: PageStyle) -> Iterator[BankOption]:
    """Yield the bank at each size that fits the page's width, largest first."""
    rules = puzzle.rules
    if rules.settings.bank == "hidden":
        yield BankOption(1, 0, Block)
        return
    if rules.settings.bank == "clues":
        type, arrange = style.clue, _clue_columns
        texts = [type.recase(item.text) for item in puzzle.bank]
    else:
        type, arrange = style.bank, _word_columns
        texts = [as_listed(item.text, puzzle, style) for item in puzzle.bank]
        if rules.settings.bank != "words":
            type = replace(type, tracking=max(type.tracking, _SPELLED_OUT))
    options = 0
    largest = type.sized(_FEW_WORDS_SCALE * type.size) if len(texts) <= _FEW_WORDS else type
    for sized in largest.shrinking():
        if columns := arrange(texts, sized, style, rules.settings.tick_boxes):
            options += 1
            lines = max(sum(map(len, column.items)) for column in columns)
            draw = partial(_draw, columns, sized, style, puzzle)
            yield BankOption(sized.size / type.size, lines * sized.line_height, draw)
    if not options:
        raise too_long(max(texts, key=type.width), type)


def as_listed(text: str, puzzle: BookPuzzle, style: PageStyle) -> str:
    """Return a word in the case of the bank, by the rules of its own language."""
    if puzzle.rules.case == "lower":
        return puzzle.in_case(text)
    return puzzle.rules.language.upper(text) if style.theme.type.bank.case == "upper" else text


@dataclass(frozen=True)
class _Column:
    left: float
    indent: float  # room for a tick box and a number
    items: Sequence[Sequence[str]]  # each item's lines


def _word_columns(texts: Sequence[str], type: Type, style: PageStyle, ticks: bool) -> list[_Column]:
    indent, between = _TICK_INDENT * type.size * ticks, _BETWEEN_COLUMNS * type.size
    widths = [type.width(text) + indent for text in texts]
    words = len(texts)
    most = max(min(style.theme.bank_columns, -(-words // 2)), -(-words // _COMFORTABLE_ROWS))
    for count in range(min(most, 12), 0, -1):
        rows = -(-words // count)
        if count > 1 and -(-words // (count - 1)) == rows:
            continue  # fewer columns are no taller, and are fuller
        cuts = [0, *accumulate(words // count + (i < words % count) for i in range(count))]
        needs = [max(widths[start:end]) for start, end in pairwise(cuts)]
        if sum(needs) + between * (count - 1) <= style.width:
            lefts = _spread(needs, between, style)
            return [
                _Column(left, indent, [[text] for text in texts[start:end]])
                for left, (start, end) in zip(lefts, pairwise(cuts), strict=True)
            ]
    return []


def _spread(needs: Sequence[float], between: float, style: PageStyle) -> list[float]:
    """Return the columns' left edges: evenly stepped if their words allow, else evenly spaced."""
    count = len(needs)
    step = style.width / count
    if max(needs[:-1], default=0) + between <= step and needs[-1] <= step:
        return [style.align * (step - needs[-1]) + index * step for index in range(count)]
    spare = style.width - sum(needs) - between * (count - 1)
    extra = spare / count
    return list(
        accumulate((need + between + extra for need in needs[:-1]), initial=style.align * extra)
    )


def _clue_columns(texts: Sequence[str], type: Type, style: PageStyle, ticks: bool) -> list[_Column]:
    between = _BETWEEN_COLUMNS * type.size
    count = max(1, min(3, len(texts) // 3, int(style.width / (_NARROWEST_CLUES * type.size))))
    step = (style.width + between) / count
    indent = _TICK_INDENT * type.size * ticks + type.width(f"{len(texts)}.  ")
    wrapped = [wrap(text, type, step - between - indent) for text in texts]
    items = [lines for lines in wrapped if lines]
    if len(items) < len(texts):
        return []
    rows = -(-sum(map(len, items)) // count)
    while len(columns := _poured(items, rows)) > count:
        rows += 1
    return [_Column(index * step, indent, column) for index, column in enumerate(columns)]


def _poured(items: Sequence[list[str]], rows: int) -> list[list[list[str]]]:
    columns: list[list[list[str]]] = [[]]
    for item in items:
        if columns[-1] and sum(map(len, columns[-1])) + len(item) > rows:
            columns.append([])
        columns[-1].append(item)
    return columns


def _draw(columns: Sequence[_Column], type: Type, style: PageStyle, puzzle: BookPuzzle) -> Block:
    side = _TICK_BOX * type.size
    tick_box = box(
        0, (type.line_height - side) / 2, side, side, radius=side / 6, weight=style.hairline
    )
    marks: list[Mark] = []
    number, height = 0, 0.0
    for column in columns:
        x, y = column.left + column.indent, 0.0
        for lines in column.items:
            number += 1
            if puzzle.rules.settings.tick_boxes:
                marks.append(Stamp(tick_box, column.left, y))
            if puzzle.rules.settings.bank == "clues":
                marks.append(type.mark(f"{number}.", x - type.width("  "), y, RIGHT))
            for text in lines:
                marks.append(type.mark(text, x, y))
                y += type.line_height
        height = max(height, y)
    return Block(height, marks)
