"""The commands that work on a spec."""

from pathlib import Path
from typing import Annotated

import typer

from bookmaker.cli.options import Jobs, Json, Output, Reuse, Seed, SpecPath
from bookmaker.cli.terminal import progress_bar, show
from bookmaker.config.spec import SpecSource


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to put them.")] = Path(),
) -> None:
    """Write a starter spec and word list that build as they are."""
    from bookmaker.jobs import starter

    show(starter.init(folder))


def build(
    spec: SpecPath,
    output: Output = None,
    seed: Seed = None,
    json: Json = None,
    reuse: Reuse = None,
    jobs: Jobs = None,
) -> None:
    """Build a book's pages as one PDF."""
    from bookmaker.jobs import books

    with progress_bar() as progress:
        result = books.build(
            spec, output, seed=seed, json=json, reuse=reuse, jobs=jobs, progress=progress
        )
    show(result)


def check(spec: SpecPath, jobs: Jobs = None) -> None:
    """Report every problem that build would find. Writes nothing."""
    from bookmaker.jobs import books

    with progress_bar() as progress:
        result = books.check(spec, jobs=jobs, progress=progress)
    show(result)


def cover(
    spec: SpecPath,
    output: Output = None,
    guides: Annotated[
        bool, typer.Option("--guides", help="Write a proof with trim, spine and safe lines.")
    ] = False,
    seed: Seed = None,
    reuse: Reuse = None,
    jobs: Jobs = None,
) -> None:
    """Make a book's one-piece cover, sized for its pages and printer."""
    from bookmaker.jobs import covers

    with progress_bar() as progress:
        result = covers.cover(
            SpecSource(spec),
            output,
            guides=guides,
            seed=seed,
            reuse=reuse,
            jobs=jobs,
            progress=progress,
        )
    show(result)


COMMANDS = [init, build, check, cover]
