"""Plans a book's pages: which comes where, and so how many there are and how wide the gutter is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from bookmaker.book.model import Book, BookPuzzle, Chapter
from bookmaker.book.saved import Folios
from bookmaker.config.matter import TextPage
from bookmaker.config.printers import Printer
from bookmaker.config.spec import Spec
from bookmaker.config.theme import Theme
from bookmaker.pages.answers import AnswerPages, Key, answer_pages
from bookmaker.pages.binding import Extent, check_blanks, check_length, padded
from bookmaker.pages.headings import heading
from bookmaker.pages.matter import text_pages as matter
from bookmaker.pages.matter.contents import contents
from bookmaker.pages.matter.how_to_play import how_to_play
from bookmaker.pages.puzzle.page import puzzle_page
from bookmaker.pages.style import PageStyle, fit_theme
from bookmaker.pages.template import BLANK, Landmark, Leaf, PageNumbers, finish
from bookmaker.problems import Report
from bookmaker.typeset.blocks import Block
from bookmaker.typeset.marks import Document


@dataclass(frozen=True)
class Interior:
    document: Document
    folios: dict[int, Folios]  # by puzzle number
    look: PageStyle


def lay_out_book(book: Book, spec: Spec, theme: Theme, printer: Printer) -> Interior:
    # The gutter narrows the text, which can add pages, which can widen the gutter. It only ever
    # grows, and a printer has few steps.
    planned = len(book.puzzles)
    while True:
        size, bleed = spec.print.size, spec.print.bleed
        look = fit_theme(theme, size, printer, book.language, page_count=planned, bleed=bleed)
        planner = _Planner(book, spec, look, Report())
        leaves, folios, extent = planner.plan()
        planner.report.stop_on_errors()
        if printer.gutter(len(leaves)) <= printer.gutter(planned):
            break
        planned = len(leaves)
    check_length(extent, spec.print, printer)
    check_blanks([leaf is BLANK for leaf in leaves], spec.print, printer)
    answers = {each.page: each.answer_page for each in folios.values()}
    pages = [finish(leaf, n, look, answers.get(n)) for n, leaf in enumerate(leaves, 1)]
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
        pdfx=printer.pdfx,
    )
    return Interior(document, folios, look)


@dataclass(frozen=True)
class _Planner:
    book: Book
    spec: Spec
    look: PageStyle
    report: Report

    def plan(self) -> tuple[list[Leaf], dict[int, Folios], Extent]:
        """The contents come first but need every page number, so the matter is set twice."""
        spec, puzzles = self.spec, self.book.puzzles
        leaves = list(self._matter(spec.front, {}, at_front=True))
        front = len(leaves)
        self._add_chapters(leaves)
        pages = {leaf.landmark.number: n for n, leaf in enumerate(leaves, 1) if leaf.landmark}
        first_key = len(leaves) + 1
        keys = self._answers([pages.get(puzzle.number, 0) for puzzle in puzzles])
        leaves += _leaves(keys.pages, self._answers_landmark)
        back = len(leaves)
        leaves += self._matter(spec.back, {})
        numbers = {leaf.landmark: n for n, leaf in enumerate(leaves, 1) if leaf.landmark}
        leaves[back:] = self._matter(spec.back, numbers)
        leaves[:front] = self._matter(spec.front, numbers, at_front=True)
        folios = {
            puzzle.number: Folios(
                pages.get(puzzle.number, 0), first_key + keys.page_of[i] if keys.pages else None
            )
            for i, puzzle in enumerate(puzzles)
        }
        each = 2 if spec.print.blank_backs else 1
        others = len(leaves) - each * len(puzzles) - len(keys.pages)
        extent = Extent(others, len(puzzles), each, len(keys.pages), keys.per_page)
        leaves += [BLANK] * (padded(len(leaves), self.look.printer) - len(leaves))
        return leaves, folios, extent

    def _add_chapters(self, leaves: list[Leaf]) -> None:
        def turn_to_recto() -> None:
            if len(leaves) % 2:
                leaves.append(BLANK)

        blank_backs = self.spec.print.blank_backs
        for chapter in self.book.chapters:
            if chapter.title:
                turn_to_recto()
                with self.report.catching(chapter.where):
                    first, last = chapter.puzzles[0].number, chapter.puzzles[-1].number
                    opener = matter.section_opener(chapter.title, first, last, self.look)
                    leaves.append(Leaf(opener, _section_landmark(chapter), numbered=False))
            for puzzle in chapter.puzzles:
                if blank_backs:
                    turn_to_recto()
                with self.report.catching(puzzle.where):
                    leaves.append(Leaf(self._puzzle(puzzle), _puzzle_landmark(puzzle, chapter)))
        if blank_backs:
            turn_to_recto()

    @cached_property
    def _mixes_levels(self) -> bool:
        return len({(each.rules.level, each.rules.directions) for each in self.book.puzzles}) > 1

    def _puzzle(self, puzzle: BookPuzzle) -> Block:
        look, level = self.look, puzzle.rules.level
        label = look.language.say(level) if level and self._mixes_levels else None
        # Where no level's name tells the reader which ways to look, the page itself does.
        unnamed = self._mixes_levels and puzzle.rules.settings.directions
        hints = [puzzle.rules.describe(look.language)] if unnamed else []
        head = heading(puzzle.title, look, number=puzzle.number, label=label)
        return puzzle_page(puzzle, head, hints, look, look.body_height)

    def _answers(self, pages: Sequence[int]) -> AnswerPages:
        if answers := self.spec.answers:
            keys = [
                Key(each, f"{each.number}. {each.title}", self.look.language.say("page", page=page))
                for each, page in zip(self.book.puzzles, pages, strict=True)
            ]
            with self.report.catching(self.spec.where("answers")):
                return answer_pages(keys, answers, self.look, self.look.body_height)
        return AnswerPages()

    @cached_property
    def _answers_landmark(self) -> Landmark:
        return Landmark(self.look.language.say("answers"))

    def _landmarks(self) -> Iterator[Landmark]:
        for chapter in self.book.chapters:
            if chapter.title:
                yield _section_landmark(chapter)
            yield from (_puzzle_landmark(puzzle, chapter) for puzzle in chapter.puzzles)
        if self.spec.answers:
            yield self._answers_landmark
        for serial, part in enumerate(self._printed(self.spec.back)):
            if isinstance(part, TextPage) and part.title:
                yield Landmark(part.title, serial=-1 - serial)

    def _printed(self, parts: Sequence[str | TextPage]) -> list[str | TextPage]:
        """Leave out a copyright page that would have nothing on it."""
        has_copyright = self.spec.copyright or self.spec.author
        return [part for part in parts if part != "copyright" or has_copyright]

    def _matter(
        self, parts: Sequence[str | TextPage], numbers: PageNumbers, *, at_front: bool = False
    ) -> Iterator[Leaf]:
        spec, printer = self.spec, self.look.printer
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

    def _part(self, part: str | TextPage, numbers: PageNumbers, serial: int) -> list[Leaf]:
        look, say = self.look, self.look.language.say
        match part:
            case TextPage(title=None):
                return [Leaf(page, numbered=False) for page in matter.text_pages(part, look)]
            case TextPage(title=str(title)):
                return _leaves(matter.text_pages(part, look), Landmark(title, serial=serial))
            case "title":
                return [Leaf(matter.title_page(self.spec, look), numbered=False)]
            case "copyright":
                return [
                    Leaf(page, numbered=False) for page in matter.copyright_page(self.spec, look)
                ]
            case "instructions":
                answers_at = numbers.get(self._answers_landmark, 0) if self.spec.answers else None
                pages = how_to_play(self.book.puzzles, answers_at, look)
                return _leaves(pages, Landmark(say("how_to_play")))
        return _leaves(contents(list(self._landmarks()), numbers, look), Landmark(say("contents")))


def _leaves(blocks: Sequence[Block], landmark: Landmark) -> list[Leaf]:
    return [Leaf(block, None if index else landmark) for index, block in enumerate(blocks)]


def _section_landmark(chapter: Chapter) -> Landmark:
    return Landmark(chapter.title or "", serial=chapter.puzzles[0].number)


def _puzzle_landmark(puzzle: BookPuzzle, chapter: Chapter) -> Landmark:
    return Landmark(puzzle.title, puzzle.number, depth=1 if chapter.title else 0)
