"""One puzzle's page: heading, grid, word bank and the blanks of a hidden message."""

from __future__ import annotations

from collections.abc import Sequence

from bookmaker.book.model import BookPuzzle
from bookmaker.pages.grid.plan import GridPlan
from bookmaker.pages.headings import heading
from bookmaker.pages.puzzle.bank import BankOption, bank_options
from bookmaker.pages.puzzle.instructions import directions_sentence, instruction, message_sentence
from bookmaker.pages.style import PageStyle
from bookmaker.problems import InputError, counted, quoted
from bookmaker.typeset.blocks import Block, spaced, stack
from bookmaker.typeset.figures import line
from bookmaker.typeset.marks import Mark
from bookmaker.typeset.text import CENTRE, fit

_NOTE_LINES = 4
_BLANK, _BETWEEN_BLANKS, _BETWEEN_WORDS, _BLANK_ROW = 1.15, 0.4, 1.0, 1.9  # in the bank's ems
_GRID_PRIORITY = 2.2  # how much more a smaller grid is regretted than a smaller bank


def mixes_levels(puzzles: Sequence[BookPuzzle]) -> bool:
    return len({(each.rules.level, each.rules.directions) for each in puzzles}) > 1


def book_page(puzzle: BookPuzzle, style: PageStyle, mixed: bool) -> Block:
    """Lay out a book's puzzle. A book of `mixed` levels names each puzzle's."""
    level = puzzle.rules.level
    label = style.language.say(level) if level and mixed else None
    # Where no level's name tells the reader which ways to look, the page itself does.
    unnamed = mixed and puzzle.rules.settings.directions
    hints = [directions_sentence(puzzle, style.language)] if unnamed else []
    head = heading(puzzle.title, style, number=puzzle.number, label=label)
    return puzzle_page(puzzle, head, hints, style, style.height)


def puzzle_page(
    puzzle: BookPuzzle, head: Block, hints: Sequence[str], style: PageStyle, height: float
) -> Block:
    """Lay a puzzle out under `head`. `hints` are sentences to print above its grid."""
    notes = (puzzle.note or "", instruction(puzzle, hints, style.language))
    top = spaced([head, *(_note(text, style) for text in notes if text)], style.gap / 6)
    message = _message(puzzle, style)
    gaps = [0.8 * style.gap, style.gap, 0.8 * style.gap if message.height else 0]
    room = height - top.height - message.height - sum(gaps)
    grid = GridPlan(puzzle, style)
    bank, pitch = _share_out(grid, room, style)
    middle = grid.block(pitch, style.width)
    # A little of any spare height opens the gaps; the rest stays at the foot.
    air = min((room - bank.height - middle.height) / 4, style.gap)
    return stack(top, gaps[0] + air, middle, gaps[1] + air, bank.draw(), gaps[2] + air, message)


def _share_out(grid: GridPlan, room: float, style: PageStyle) -> tuple[BankOption, float]:
    """Share the height between the grid and the bank, so that neither gives up too much."""
    puzzle, full = grid.puzzle, grid.pitch_within(style.width, room)
    best: tuple[float, BankOption, float] | None = None
    for bank in bank_options(puzzle, style):
        scale = min(
            bank.scale, 1
        )  # larger than usual is welcome only when it costs the grid nothing
        if best and scale <= best[0]:
            break  # even with a full-width grid, no smaller bank could score higher
        pitch = grid.pitch_within(style.width, room - bank.height)
        if grid.letter_size(pitch) >= style.grid.min_size:
            score = scale * (pitch / full) ** _GRID_PRIORITY
            if best is None or score > best[0]:
                best = score, bank, pitch
    if best is None:
        raise InputError(
            f"{quoted(puzzle.title)} does not fit the page: a {puzzle.puzzle.size} grid and "
            f"{counted(len(puzzle.bank), 'word')} would need type smaller than the "
            f"{style.grid.min_size:g} pt (grid) and {style.bank.min_size:g} pt (words) allowed.",
            "Use a smaller grid, fewer words or a larger page size.",
            code="page-too-full",
        )
    return best[1:]


def _note(text: str, style: PageStyle) -> Block:
    lines = fit(text, style.note, style.width, _NOTE_LINES, even=style.align == CENTRE)
    return lines.block(style.width, style.align)


def _message(puzzle: BookPuzzle, style: PageStyle) -> Block:
    """Return a blank for each letter of the hidden message, word by word."""
    if not puzzle.rules.settings.message:
        return Block()
    em = min(style.bank.size, 15)
    step = (_BLANK + _BETWEEN_BLANKS) * em
    rows: list[list[float]] = [[]]
    x = 0.0
    for word in puzzle.rules.settings.message.split():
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
    blanks = Block(len(rows) * _BLANK_ROW * em, marks)
    return stack(_note(message_sentence(puzzle, style.language), style), blanks)
