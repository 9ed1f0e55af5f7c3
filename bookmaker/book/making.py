"""From a plan to a book of verified puzzles."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import count
from random import Random

from bookmaker.book.banks import word_bank
from bookmaker.book.model import Book, BookPuzzle, BookSection
from bookmaker.book.pools import with_bonus
from bookmaker.book.remarks import summary_notes, warn_of_words
from bookmaker.book.requests import BookPlan, PuzzleRequest
from bookmaker.book.saved import SavedPuzzle, keep_saved
from bookmaker.book.tasks import run, tasks_for
from bookmaker.book.workers import results
from bookmaker.language.loading import load_language
from bookmaker.problems import InputError, Report, counted
from bookmaker.puzzles.model import Puzzle

Progress = Callable[[int, int], None]  # puzzles made, and puzzles to make

_FAILURES_TRIED = 5


def make_book(
    plan: BookPlan,
    report: Report,
    *,
    saved: Sequence[SavedPuzzle] | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Book:
    """Make every puzzle that can be made, then stop if anything at all was wrong."""
    requests = plan.requests
    kept = keep_saved(requests, saved or (), report)
    made = _make(requests, kept, report, jobs, progress)
    notes = list(summary_notes(made))
    if saved is not None:
        total = counted(sum(request.count for request in requests), "puzzle")
        notes.append(f"Kept {sum(map(len, kept))} of {total} from the saved book.")
    numbers, finished = count(1), iter(made)
    sections = tuple(
        BookSection(
            section.title or None,
            tuple(each for _ in taken for each in _numbered(*next(finished), numbers, report)),
            section.where("title"),
        )
        for section, taken in plan.sections
    )
    report.stop_on_errors()
    return Book(plan.title, plan.seed, plan.language or load_language("en"), sections, tuple(notes))


def _make(
    requests: Sequence[PuzzleRequest],
    kept: Sequence[Mapping[int, Puzzle]],
    report: Report,
    jobs: int | None,
    progress: Progress | None,
) -> list[tuple[PuzzleRequest, list[Puzzle]]]:
    """Return each request with its puzzles, or stop with the problems of every one that failed."""
    owners, tasks = [], []
    for index, request in enumerate(requests):
        with report.catching(request.where):
            for task in tasks_for(request, kept[index]):
                owners.append(index)
                tasks.append(task)
    fresh: list[list[Puzzle]] = [[] for _ in requests]
    done, failures, total = 0, 0, sum(len(task.seeds) for task in tasks)
    with closing(results(run, tasks, jobs)) as outcomes:
        for index, outcome in zip(owners, outcomes, strict=True):
            request = requests[index]
            if isinstance(outcome, InputError):
                report.errors += outcome.at(request.where).problems
                failures += 1
                if request.count > 1 or failures == _FAILURES_TRIED:
                    break  # the rest would each take seconds to fail in the same way
                continue
            fresh[index] += outcome
            done += len(outcome)
            if progress:
                progress(done, total)
    report.stop_on_errors()
    made = []
    for request, saved, new in zip(requests, kept, map(iter, fresh), strict=True):
        with report.catching(request.where):
            puzzles = [
                saved.get(i) or _with_bonus(next(new), request) for i in range(request.count)
            ]
            warn_of_words(request, puzzles, report)
            made.append((request, puzzles))
    report.stop_on_errors()
    return made


def _with_bonus(puzzle: Puzzle, request: PuzzleRequest) -> Puzzle:
    """Pick the bonus words of a grid that chose its own words. Others had theirs dealt."""
    if request.word_counts or not request.pool.rules.settings.bonus:
        return puzzle
    placements = Random(str(puzzle.grid)).sample(puzzle.placements, len(puzzle.placements))
    words = with_bonus([placed.word for placed in placements], request.pool.rules)
    marked = (replace(placed, word=word) for placed, word in zip(placements, words, strict=True))
    return replace(puzzle, placements=tuple(marked))


def _numbered(
    request: PuzzleRequest, puzzles: Sequence[Puzzle], numbers: Iterator[int], report: Report
) -> Iterator[BookPuzzle]:
    rules = request.pool.rules
    for index, puzzle in enumerate(puzzles):
        with report.catching(request.where):
            yield BookPuzzle(
                number=next(numbers),
                title=request.title_of(index),
                note=request.note,
                puzzle=puzzle,
                bank=word_bank(puzzle, rules),
                rules=rules,
                source=request.pool.digest,
                where=request.where,
                version=str(index + 1) if request.copies else None,
            )
