"""Words and options to a handout."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bookmaker.book.fits import in_proportion
from bookmaker.book.making import MakingOptions
from bookmaker.book.model import Book
from bookmaker.book.planning import plan_handout
from bookmaker.book.saved import to_json
from bookmaker.config.sheet import SheetOptions
from bookmaker.config.theme import load_theme
from bookmaker.config.values import new_seed
from bookmaker.export.pdf import render
from bookmaker.jobs.fitting import PageMaker, Pages, larger_papers, make_to_fit
from bookmaker.jobs.outputs import Result, default_path, write_all
from bookmaker.pages.handout import Handout, lay_out_handout
from bookmaker.pages.printable import check_pictures, check_printable
from bookmaker.problems import Problem, Report, counted, in_order
from bookmaker.units import PaperSize
from bookmaker.words.model import WordList


@dataclass(frozen=True)
class Words:
    """Where a handout's words come from: a list's name or path, or lists already read."""

    source: str | Sequence[WordList]
    typed: bool = False  # they all go into the puzzle, however many there are
    warnings: Sequence[Problem] = ()


@dataclass(frozen=True)
class SheetDraft:
    book: Book
    handout: Handout
    inputs: frozenset[Path]
    warnings: tuple[Problem, ...]


def draft_sheet(
    words: Words, options: SheetOptions, *, answers: bool = True, keys_apart: bool = False
) -> SheetDraft:
    report = Report(warnings=list(words.warnings))
    theme = load_theme(options.theme, Path(), report)
    # Lists that are already read have no name to go by, but can still be drawn from.
    name, lists = (words.source, None) if isinstance(words.source, str) else ("", words.source)
    entry = options.entry(None if words.typed else name)
    seed = new_seed() if options.seed is None else options.seed
    plan = plan_handout(entry, lists, theme, report, seed=seed, copies=options.copies)
    check_printable(entry.node, plan, theme, report)
    inputs = plan.inputs.union(theme.files, check_pictures(plan, report))
    plan = plan.with_requests(map(in_proportion, plan.requests))
    keys, per_page = options.answers if answers else None, options.per_page

    def lay_out(book: Book, report: Report) -> Handout:
        return lay_out_handout(
            book, theme, options.size, per_page=per_page, answers=keys, keys_apart=keys_apart
        )

    def page_maker(paper: PaperSize, book: Book | None) -> PageMaker:
        return lambda puzzle: lay_out_handout(
            plan.book_of(puzzle), theme, paper, per_page=per_page, answers=None, keys_apart=False
        )

    pages = Pages(options.size, larger_papers(options.size), page_maker)
    _, book, handout = make_to_fit(plan, pages, lay_out, report, MakingOptions())
    return SheetDraft(book, handout, inputs, tuple(in_order(report.warnings)))


def write_sheet(
    draft: SheetDraft,
    output: Path | None = None,
    *,
    keys: Path | None = None,
    json: Path | None = None,
) -> Result:
    book, handout = draft.book, draft.handout
    pdf, pages = output or default_path(book.title, f"-{book.seed}"), len(handout.sheets.pages)
    files = [(pdf, render(handout.sheets))]
    summary = [f"Wrote {pdf}: {counted(len(book.puzzles), 'puzzle')} on {counted(pages, 'page')}."]
    if keys and handout.keys:
        files.append((keys, render(handout.keys)))
        summary.append(f"Wrote the answers to {keys}.")
    if json:
        files.append((json, to_json(book, handout.folios, pages).encode()))
    write_all(files, draft.inputs)
    summary += book.notes
    return Result(tuple(path for path, _ in files), tuple(summary), draft.warnings)


def as_text(book: Book) -> Iterator[str]:
    """Yield each grid and its answers for a terminal, counting rows and columns from 1."""
    for puzzle in book.puzzles:
        grid = puzzle.printed_grid
        widest = max(len(cell) for row in grid for cell in row if cell)
        yield f"{puzzle.title} (version {puzzle.version})" if puzzle.version else puzzle.title
        yield ""
        yield from (" ".join((cell or "").ljust(widest) for cell in row).rstrip() for row in grid)
        yield ""
        language = puzzle.rules.language
        placements = sorted(puzzle.puzzle.placements, key=lambda p: language.sort_key(p.word.text))
        names = [language.upper(placed.word.text) for placed in placements]
        for name, placed in zip(names, placements, strict=True):
            places = [f"row {row + 1}, column {col + 1}" for row, col in placed.cells]
            way = placed.direction.label if placed.direction else f"bending to {places[-1]}"
            yield f"{name.ljust(max(map(len, names)))}  {places[0]}, {way}"
        yield ""
