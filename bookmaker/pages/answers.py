"""The answer pages: as many keys to a page as were asked for, or as stay readable."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bookmaker.book.model import BookPuzzle
from bookmaker.config.printing import Answers
from bookmaker.pages.grid.plan import GridPlan
from bookmaker.pages.headings import heading
from bookmaker.pages.puzzle.bank import as_listed
from bookmaker.pages.style import PageStyle
from bookmaker.problems import InputError, Setting, one_of, quoted
from bookmaker.typeset.blocks import Block, spaced, stack
from bookmaker.typeset.marks import Mark
from bookmaker.typeset.text import LEFT, RIGHT, fit_title, running

_ARRANGEMENTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3), 9: (3, 3)}  # on an upright page
_UNASKED = (4, 2, 1)
_NARROWEST_TEXT = 0.62  # of a key's share of the page's width
_ALONE = 1.3
_TIED = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True)
class Key:
    puzzle: BookPuzzle
    title: str
    aside: str  # at the right of the title: the puzzle's page, or its version


@dataclass(frozen=True)
class AnswerPages:
    pages: Sequence[Block] = ()
    page_of: Sequence[int] = ()  # for each key, its index in `pages`
    per_page: int | None = None  # the most that any page is divided into


def answer_pages(
    keys: Sequence[Key], answers: Answers, style: PageStyle, height: float, *, most: int = 4
) -> AnswerPages:
    """Without `answers.per_page`, each page takes as many as stay readable, up to `most`.

    So one large grid gets a page to itself, and costs the others nothing.
    """
    small = style.title.sized(0.72 * style.title.size)
    head = stack(heading(style.language.say("answers"), style, type=small), style.gap * 0.7)
    choices = [answers.per_page] if answers.per_page else [n for n in _UNASKED if n <= most]
    readable = max(style.theme.keys.readable, style.key_grid.min_size)
    pages: list[Block] = []
    page_of: list[int] = []
    fullest = 1
    while (done := len(page_of)) < len(keys):
        for per_page in choices:
            last = per_page == choices[-1]
            some, least = (
                keys[done : done + per_page],
                style.key_grid.min_size if last else readable,
            )
            try:
                block = _page(some, answers, style, height - head.height, per_page, least)
                break
            except InputError:
                if last:
                    raise
        page_of += [len(pages)] * len(some)
        pages.append(stack(head, block))
        fullest = max(fullest, per_page)
    return AnswerPages(pages, page_of, fullest)


def _page(
    keys: Sequence[Key],
    answers: Answers,
    style: PageStyle,
    height: float,
    per_page: int,
    least: float,
) -> Block:
    cols, rows = _ARRANGEMENTS[per_page]
    if style.width > height:
        cols, rows = rows, cols
    if per_page == 1 and style.key_title.size > style.key_title.min_size:
        # Labels that suit a quarter of a page look lost on a whole one.
        title, note = (each.sized(_ALONE * each.size) for each in (style.key_title, style.key_note))
        style = replace(style, key_title=title, key_note=note)
    across, down = (style.width + style.gap) / cols, (height + style.gap) / rows
    width, slot = across - style.gap, down - style.gap
    plans = [_KeyPlan.of(key, answers, style, width, slot) for key in keys]
    label_height = max(plan.label.height for plan in plans)
    blocks = [plan.block(width, slot, label_height, least, per_page) for plan in plans]
    tallest = max(block.height for block in blocks)
    air = min(slot - tallest, 3 * style.gap)
    down = tallest + air + style.gap
    marks = [
        block.at(index % cols * across, air / 3 + index // cols * down)
        for index, block in enumerate(blocks)
    ]
    return Block(height, marks)


@dataclass(frozen=True)
class _KeyPlan:
    grid: GridPlan
    label: Block
    caption: Block

    @classmethod
    def of(
        cls, key: Key, answers: Answers, style: PageStyle, width: float, height: float
    ) -> _KeyPlan:
        """Set a key's text as wide as its grid will be, so that their edges line up."""
        grid, measure = GridPlan(key.puzzle, style, answers), width
        try:
            for _ in range(3):
                label = _label(key, style, measure)
                caption = spaced(_captions(key.puzzle, style, measure), 0)
                caption = stack(style.gap / 4, caption) if caption.height else caption
                plan = cls(
                    grid, *(each.indented((width - measure) / 2) for each in (label, caption))
                )
                pitch = grid.pitch_within(width, height - label.height - caption.height)
                wide = max(pitch * grid.bounds[2], _NARROWEST_TEXT * width)
                if abs(wide - measure) < 0.5:
                    break
                measure = wide
        except InputError as error:
            raise error.at(key.puzzle.where) from None
        return plan

    def block(
        self, width: float, height: float, label_height: float, least: float, per_page: int
    ) -> Block:
        puzzle = self.grid.puzzle
        pitch = self.grid.pitch_within(width, height - label_height - self.caption.height)
        if (size := self.grid.letter_size(pitch)) < least:
            fewer = ("put fewer keys on a page (", Setting("answers.per_page"), ")")
            raise InputError(
                f"at {per_page} to a page, the key to {quoted(puzzle.title)} would have "
                f"{int(size * 10) / 10:g} pt letters, and the smallest allowed is {least:g} pt.",
                one_of(*[fewer] * (per_page > 1), "use a smaller grid or a larger page size"),
                puzzle.where,
            )
        grid = self.grid.block(pitch, width)
        return stack(label_height - self.label.height, self.label, grid, self.caption)


def _label(key: Key, style: PageStyle, width: float) -> Block:
    aside = style.key_note.recase(key.aside)
    reserved = style.key_note.width(aside) + style.key_title.size if aside else 0
    title = fit_title(key.title, style.key_title, width - reserved)
    marks: list[Mark] = [*title.block(align=LEFT).marks]
    if aside:
        # On the baseline of the title's last line.
        top = title.height - title.type.line_height + title.type.baseline - style.key_note.baseline
        marks.append(style.key_note.mark(aside, width, top, RIGHT))
    return Block(title.height + style.gap / 5, marks)


def _captions(puzzle: BookPuzzle, style: PageStyle, width: float) -> Iterator[Block]:
    """Yield whatever the puzzle's page held back: its words, bonus words and message."""
    say, rules = style.language.say, puzzle.rules
    words = [as_listed(item.word.text, puzzle, style) for item in puzzle.bank]
    texts = []
    if rules.settings.bank == "clues":
        texts.append(", ".join(f"{n}{_TIED}{word}" for n, word in enumerate(words, 1)))
    elif rules.settings.bank != "words":
        texts.append(", ".join(words))
    if bonus := [as_listed(word.text, puzzle, style) for word in puzzle.bonus_words]:
        texts.append(f"{say('bonus')}: {', '.join(bonus)}")
    if rules.settings.message:
        texts.append(f"{say('message')}: {rules.settings.message}")
    for text in texts:
        yield stack(
            *running(text, style.key_note.sized(min(style.key_note.size, width / 32)), width)
        )
