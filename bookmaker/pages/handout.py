"""Handouts: sheets with name and date lines, and their keys."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from bookmaker.book.model import Book, BookPuzzle
from bookmaker.book.saved import Folios
from bookmaker.config.printers import load_printer
from bookmaker.config.printing import Answers
from bookmaker.config.theme import Theme
from bookmaker.pages.answers import AnswerPages, Key, answer_pages
from bookmaker.pages.content import PageContent
from bookmaker.pages.headings import heading
from bookmaker.pages.ornaments import ornaments_of
from bookmaker.pages.puzzle.instructions import directions_sentence
from bookmaker.pages.puzzle.page import puzzle_page
from bookmaker.pages.style import PageStyle
from bookmaker.pages.template import PageTemplate, page_template
from bookmaker.problems import Report
from bookmaker.typeset.blocks import Block, stack
from bookmaker.typeset.figures import line
from bookmaker.typeset.marks import Document, Group, Mark, Page
from bookmaker.units import PaperSize

_NAME_SHARE = 0.62  # of the line that name and date share
_DASH = 5.0


@dataclass(frozen=True)
class Handout:
    sheets: Document
    keys: Document | None  # when they go in a file of their own
    folios: dict[int, Folios]


def lay_out_handout(
    book: Book,
    theme: Theme,
    paper: PaperSize,
    *,
    per_page: int,
    answers: Answers | None,
    keys_apart: bool,
) -> Handout:
    if per_page == 2:
        paper = PaperSize(max(paper.width, paper.height), min(paper.width, paper.height))
    part = PaperSize(paper.width / per_page, paper.height)
    ornaments = ornaments_of(theme, numbered=False)
    template = page_template(theme, part, load_printer("home"), book.language, ornaments)
    style, puzzles, report = template.style, book.puzzles, Report()
    blocks = []
    for puzzle in puzzles:
        with report.catching(puzzle.where):
            blocks.append(_sheet(puzzle, style))
    report.stop_on_errors()
    # A lone half-sheet is printed twice, since the other half would be waste paper.
    sheets = _pages(blocks * per_page if len(blocks) == 1 else blocks, per_page, template)
    found = AnswerPages()
    if answers:
        labelled = [Key(each, each.title, _version(each, style) or "") for each in puzzles]
        found = answer_pages(labelled, answers, style, style.height, most=len(puzzles))
    keys = _pages(found.pages, per_page, template)
    together = bool(keys) and not keys_apart
    folios = {
        puzzle.number: Folios(
            1 + index // per_page,
            len(sheets) + 1 + found.page_of[index] // per_page if together else None,
        )
        for index, puzzle in enumerate(puzzles)
    }
    return Handout(
        Document(paper, sheets + keys if together else sheets, book.title),
        Document(paper, keys, book.title) if keys and keys_apart else None,
        folios,
    )


def _version(puzzle: BookPuzzle, style: PageStyle) -> str | None:
    return style.language.say("version", mark=puzzle.version) if puzzle.version else None


def _sheet(puzzle: BookPuzzle, style: PageStyle) -> Block:
    title = heading(puzzle.title, style, label=_version(puzzle, style))
    hints = [directions_sentence(puzzle, style.language)]
    return puzzle_page(
        puzzle, stack(_name_and_date(style), 0.7 * style.gap, title), hints, style, style.height
    )


def _name_and_date(style: PageStyle) -> Block:
    type, split = style.note, _NAME_SHARE * style.width
    marks: list[Mark] = []
    for phrase, left, right in (("name", 0.0, split - type.size), ("date", split, style.width)):
        label = type.mark(type.recase(style.language.say(phrase)), left, 0)
        start, y = left + type.width(f"{label.text}  "), label.baseline + 1
        marks += [label, line(min(start, right), y, right, y, style.hairline)]
    return Block(type.line_height, marks)


def _pages(blocks: Sequence[Block], per_page: int, template: PageTemplate) -> list[Page]:
    width, box = template.style.paper.width, template.recto
    cut_line: list[Mark] = []
    if per_page == 2:
        starts = (box.top + 2 * _DASH * n for n in range(int((box.height + _DASH) / (2 * _DASH))))
        cut_line += (line(width, y, width, y + _DASH, template.style.hairline, 0.6) for y in starts)
    parts = [
        Group(index % per_page * width, 0, template.page(PageContent(block), 1).marks)
        for index, block in enumerate(blocks)
    ]
    return [Page([*parts[n : n + per_page], *cut_line]) for n in range(0, len(parts), per_page)]
