"""Plans a book's pages: which comes where, and so how many there are and how wide the gutter is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from pathlib import Path

from bookmaker.book.model import Book, BookPuzzle, BookSection
from bookmaker.book.saved import Folios
from bookmaker.config.matter import TextPage
from bookmaker.config.printers import Printer
from bookmaker.config.printing import Answers
from bookmaker.config.spec import Spec
from bookmaker.config.theme import Theme
from bookmaker.pages.answers import AnswerPages, Key, answer_pages
from bookmaker.pages.binding import Extent, check_blanks, check_length, padded
from bookmaker.pages.content import BLANK, ContentsEntry, PageContent, PageNumbers
from bookmaker.pages.matter import text_pages as matter
from bookmaker.pages.matter.contents import contents
from bookmaker.pages.matter.how_to_play import how_to_play
from bookmaker.pages.ornaments import ornaments_of
from bookmaker.pages.puzzle.page import book_page, mixes_levels
from bookmaker.pages.style import PageStyle
from bookmaker.pages.template import PageTemplate, page_template
from bookmaker.problems import InputError, Report
from bookmaker.typeset.blocks import Block
from bookmaker.typeset.marks import Document

_MOST_KEYS_UNASKED = 4
_AT_LEAST = "That is the fewest pages that it could have: contents and large keys add more."


@dataclass(frozen=True)
class Interior:
    document: Document
    folios: dict[int, Folios]  # by puzzle number
    template: PageTemplate
    answers: Document | None = None  # when they are printed apart
    inputs: frozenset[Path] = frozenset()  # the files that the front and back pages are made from


def lay_out_book(
    book: Book,
    spec: Spec,
    theme: Theme,
    printer: Printer,
    *,
    folder: Path = Path(),
    report: Report | None = None,
    answers_apart: bool = False,
    sampler: bool = False,
) -> Interior:
    """`folder` is where the spec's files lie, and `report` hears the warnings.

    A `sampler` has only some of the book's puzzles and will not be bound, so it may be any length.
    """
    # The gutter narrows the text, which can add pages, which can widen the gutter. It only ever
    # grows, and a printer has few steps.
    planned, ornaments = len(book.puzzles), ornaments_of(theme, numbered=True)
    bound_in = replace(spec, answers=None) if answers_apart else spec
    while True:
        size, bleed = spec.print.size, spec.print.bleed
        template = page_template(
            theme, size, printer, book.language, ornaments, page_count=planned, bleed=bleed
        )
        planner = _Planner(book, bound_in, template.style, Report())
        sequence, folios, extent = planner.plan()
        planner.report.stop_on_errors()
        if printer.gutter(len(sequence)) <= printer.gutter(planned):
            break
        planned = len(sequence)
    if not sampler:
        check_length(extent, spec.print, printer)
        check_blanks([content is BLANK for content in sequence], spec.print, printer)
    answers = {each.page: each.answer_page for each in folios.values()}
    pages = [
        template.page(replace(content, answer_page=answers[n]) if n in answers else content, n)
        for n, content in enumerate(sequence, 1)
    ]
    document = Document(
        size,
        pages,
        spec.title,
        spec.author,
        spec.date,
        bleed=printer.bleed if bleed else 0.0,
        bleed_at_gutter=printer.bleed_at_gutter,
        crop_marks=spec.print.crop_marks,
        links=printer.links,
        bookmarks=printer.links,
        pdfx=printer.pdfx,
        language=book.language.tag,
    )
    key = None
    if answers_apart:
        planner = replace(planner, spec=replace(spec, answers=spec.answers or Answers()))
        keys = planner._answers([each.page for each in folios.values()])
        planner.report.stop_on_errors()
        key = replace(
            document,
            pages=[template.page(PageContent(each), n) for n, each in enumerate(keys.pages, 1)],
            title=f"{spec.title}: {book.language.say('answers')}",
        )
    if report:
        report.warnings += planner.report.warnings
    return Interior(document, folios, template, key)


def check_page_count(
    spec: Spec, printer: Printer, puzzles: int, sections: int, *, answers_apart: bool = False
) -> None:
    """Refuse, before any puzzle is made, a book that must be too long for its printer."""
    keys_a_page = None
    if spec.answers and not answers_apart:
        keys_a_page = spec.answers.per_page or _MOST_KEYS_UNASKED
    extent = Extent(
        sections + sum(part != "copyright" for part in (*spec.front, *spec.back)),
        puzzles,
        2 if spec.print.blank_backs else 1,
        ceil(puzzles / keys_a_page) if keys_a_page else 0,
        keys_a_page,
    )
    if extent.pages(printer) > printer.page_limits(spec.print.size, spec.print.paper)[1]:
        try:
            check_length(extent, spec.print, printer)
        except InputError as error:
            problem = error.problems[0]
            guidance = (*problem.guidance, " " * bool(problem.guidance), _AT_LEAST)
            raise InputError.of([replace(problem, guidance=guidance)]) from None


@dataclass(frozen=True)
class _Planner:
    book: Book
    spec: Spec
    style: PageStyle
    report: Report

    def plan(self) -> tuple[list[PageContent], dict[int, Folios], Extent]:
        """The contents come first but need every page number, so the matter is set twice."""
        spec, puzzles = self.spec, self.book.puzzles
        sequence = list(self._matter(spec.front, {}, at_front=True))
        front = len(sequence)
        self._add_sections(sequence)
        pages = {content.entry.number: n for n, content in enumerate(sequence, 1) if content.entry}
        first_key = len(sequence) + 1
        keys = self._answers([pages.get(puzzle.number, 0) for puzzle in puzzles])
        sequence += _pages_under(keys.pages, self._answers_entry)
        back = len(sequence)
        sequence += self._matter(spec.back, {})
        numbers = {content.entry: n for n, content in enumerate(sequence, 1) if content.entry}
        sequence[back:] = self._matter(spec.back, numbers)
        sequence[:front] = self._matter(spec.front, numbers, at_front=True)
        folios = {
            puzzle.number: Folios(
                pages.get(puzzle.number, 0), first_key + keys.page_of[i] if keys.pages else None
            )
            for i, puzzle in enumerate(puzzles)
        }
        each = 2 if spec.print.blank_backs else 1
        others = len(sequence) - each * len(puzzles) - len(keys.pages)
        extent = Extent(others, len(puzzles), each, len(keys.pages), keys.per_page)
        sequence += [BLANK] * (padded(len(sequence), self.style.printer) - len(sequence))
        return sequence, folios, extent

    def _add_sections(self, sequence: list[PageContent]) -> None:
        def turn_to_recto() -> None:
            if len(sequence) % 2:
                sequence.append(BLANK)

        blank_backs, mixed = self.spec.print.blank_backs, mixes_levels(self.book.puzzles)
        for section in self.book.sections:
            if section.title:
                turn_to_recto()
                with self.report.catching(section.where):
                    first, last = section.puzzles[0].number, section.puzzles[-1].number
                    opener = matter.section_opener(section.title, first, last, self.style)
                    sequence.append(PageContent(opener, _section_entry(section), numbered=False))
            for puzzle in section.puzzles:
                if blank_backs:
                    turn_to_recto()
                with self.report.catching(puzzle.where):
                    sequence.append(
                        PageContent(
                            book_page(puzzle, self.style, mixed),
                            _puzzle_entry(puzzle, section),
                            drawings=puzzle.drawings,
                        )
                    )
        if blank_backs:
            turn_to_recto()

    def _answers(self, pages: Sequence[int]) -> AnswerPages:
        if answers := self.spec.answers:
            keys = [
                Key(
                    each, f"{each.number}. {each.title}", self.style.language.say("page", page=page)
                )
                for each, page in zip(self.book.puzzles, pages, strict=True)
            ]
            with self.report.catching(self.spec.where("answers")):
                return answer_pages(keys, answers, self.style, self.style.height)
        return AnswerPages()

    @cached_property
    def _answers_entry(self) -> ContentsEntry:
        return ContentsEntry(self.style.language.say("answers"))

    def _entries(self) -> Iterator[ContentsEntry]:
        for section in self.book.sections:
            if section.title:
                yield _section_entry(section)
            yield from (_puzzle_entry(puzzle, section) for puzzle in section.puzzles)
        if self.spec.answers:
            yield self._answers_entry
        for serial, part in enumerate(self._printed(self.spec.back)):
            if isinstance(part, TextPage) and part.title:
                yield ContentsEntry(part.title, serial=-1 - serial)

    def _printed(self, parts: Sequence[str | TextPage]) -> list[str | TextPage]:
        """Leave out a copyright page that would have nothing on it."""
        has_copyright = self.spec.copyright or self.spec.author
        return [part for part in parts if part != "copyright" or has_copyright]

    def _matter(
        self, parts: Sequence[str | TextPage], numbers: PageNumbers, *, at_front: bool = False
    ) -> Iterator[PageContent]:
        spec, printer = self.spec, self.style.printer
        parts = self._printed(parts)
        for serial, part in enumerate(parts):
            where = part.where() if isinstance(part, TextPage) else spec.where(part)
            with self.report.catching(where):
                yield from self._part(part, numbers, -1 - serial)
            # Nothing but the copyright goes on the back of a bound book's title page, unless the
            # printer rations blank pages.
            bare = part == "title" and at_front and parts[serial + 1 : serial + 2] != ["copyright"]
            if bare and serial == 0 and printer.bound and printer.max_blank_share is None:
                yield BLANK

    def _part(self, part: str | TextPage, numbers: PageNumbers, serial: int) -> list[PageContent]:
        style, say = self.style, self.style.language.say
        match part:
            case TextPage(title=None):
                return [
                    PageContent(page, numbered=False) for page in matter.text_pages(part, style)
                ]
            case TextPage(title=str(title)):
                return _pages_under(
                    matter.text_pages(part, style), ContentsEntry(title, serial=serial)
                )
            case "title":
                return [PageContent(matter.title_page(self.spec, style), numbered=False)]
            case "copyright":
                return [
                    PageContent(page, numbered=False)
                    for page in matter.copyright_page(self.spec, style)
                ]
            case "instructions":
                answers_at = numbers.get(self._answers_entry, 0) if self.spec.answers else None
                pages = how_to_play(self.book.puzzles, answers_at, style)
                return _pages_under(pages, ContentsEntry(say("how_to_play")))
        return _pages_under(
            contents(list(self._entries()), numbers, style), ContentsEntry(say("contents"))
        )


def _pages_under(blocks: Sequence[Block], entry: ContentsEntry) -> list[PageContent]:
    return [PageContent(block, None if index else entry) for index, block in enumerate(blocks)]


def _section_entry(section: BookSection) -> ContentsEntry:
    return ContentsEntry(section.title or "", serial=section.puzzles[0].number)


def _puzzle_entry(puzzle: BookPuzzle, section: BookSection) -> ContentsEntry:
    return ContentsEntry(puzzle.title, puzzle.number, depth=1 if section.title else 0)
