"""A spec to a book's interior."""

from __future__ import annotations

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path

from bookmaker.book.making import Progress, make_book
from bookmaker.book.model import Book
from bookmaker.book.requests import plan_book
from bookmaker.book.saved import read_saved, to_json
from bookmaker.config.printing import printer_for
from bookmaker.config.spec import Spec, SpecSource, load_spec
from bookmaker.config.theme import load_theme
from bookmaker.export.pdf import render
from bookmaker.jobs.matter import read_matter
from bookmaker.jobs.outputs import Result, default_path, write_all
from bookmaker.pages.binding import check_print
from bookmaker.pages.interior import Interior, lay_out_book
from bookmaker.pages.printable import check_printable
from bookmaker.problems import Problem, Report, counted, in_order

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Draft:
    """A book that is checked and laid out, and has only to be drawn."""

    spec: Spec
    book: Book
    interior: Interior
    inputs: frozenset[Path]
    warnings: tuple[Problem, ...]

    @property
    def pages(self) -> int:
        return len(self.interior.document.pages)

    @property
    def extent(self) -> str:
        printer = self.interior.template.style.printer
        return (
            f"{counted(len(self.book.puzzles), 'puzzle')} on {counted(self.pages, 'page')} "
            f"of {self.spec.print.size}{f' for {printer.label}' if printer.bound else ''}"
        )


def draft_book(
    source: SpecSource,
    *,
    seed: int | None = None,
    reuse: Path | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Draft:
    report, folder = Report(), source.path.parent
    spec = load_spec(source, report)
    spec = spec if seed is None else replace(spec, seed=seed)
    printer = printer_for(spec.print, report)
    check_print(spec, printer, report)
    theme, saved = load_theme(None, folder, report), None  # so that checking can go on
    with report.catching(spec.where("theme")):
        theme = load_theme(spec.theme, folder, report)
    if reuse:
        with report.catching():
            saved = read_saved(reuse, report)
    matter = read_matter(spec, printer, folder, report)
    plan = plan_book(spec, theme, folder, report)
    with report.catching():
        check_printable(spec.node, plan, theme, report)
    book = make_book(plan, report, saved=saved, jobs=jobs, progress=progress)
    if spec.seed is None:
        tip = f"Tip: add seed: {book.seed} to keep these puzzles if the title changes."
        book = replace(book, notes=(*book.notes, tip))
    interior = lay_out_book(book, spec, theme, printer, matter=matter, report=report)
    named = [source.path, book.language.path, spec.cover.image and folder / spec.cover.image]
    inputs = plan.inputs.union(theme.files, matter.inputs, (each for each in named if each))
    return Draft(spec, book, interior, inputs, tuple(in_order(report.warnings)))


def _source(spec: StrPath | SpecSource) -> SpecSource:
    return spec if isinstance(spec, SpecSource) else SpecSource(Path(spec))


def build(
    spec: StrPath | SpecSource,
    output: StrPath | None = None,
    *,
    seed: int | None = None,
    json: StrPath | None = None,
    reuse: StrPath | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Result:
    """Build a book's PDF, as `bookmaker build` does. Raises `InputError` for a user's mistakes.

    `jobs` above 1, or None for automatic, starts processes, so the calling script then needs the
    usual `if __name__ == "__main__":` guard.
    """
    saved = Path(reuse) if reuse else None
    draft = draft_book(_source(spec), seed=seed, reuse=saved, jobs=jobs, progress=progress)
    pdf = Path(output) if output else default_path(draft.spec.title)
    files = [(pdf, render(draft.interior.document))]
    inputs = set(draft.inputs)
    if json:
        files.insert(
            0, (Path(json), to_json(draft.book, draft.interior.folios, draft.pages).encode())
        )
    if saved and not (json and Path(json).exists() and saved.samefile(json)):
        inputs.add(saved)
    write_all(files, inputs)
    summary = (f"Wrote {pdf}: {draft.extent}, seed {draft.book.seed}.", *draft.book.notes)
    return Result((pdf, *([Path(json)] if json else [])), summary, draft.warnings)


def check(
    spec: StrPath | SpecSource, *, jobs: int | None = 1, progress: Progress | None = None
) -> Result:
    """Find every problem that `build` would, and write nothing."""
    draft = draft_book(_source(spec), jobs=jobs, progress=progress)
    return Result(
        (),
        (f"{_source(spec).path} is ready to build: {draft.extent}.", *draft.book.notes),
        draft.warnings,
    )
