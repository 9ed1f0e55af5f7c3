"""The command that writes a book as pictures."""

from pathlib import Path
from typing import Annotated

import typer

from bookmaker.cli.options import Jobs, Reuse, Seed, Set, SpecPath, spec_source
from bookmaker.cli.terminal import progress_bar, reading_flags, show
from bookmaker.files.fields import choice, read_flag, whole
from bookmaker.problems import InputError, Setting, Where

_FORMATS, _PARTS = ("png", "svg"), ("pages", "grids", "listing")
_FILE_ENDINGS = (".png", ".svg", ".pdf", ".jpg", ".jpeg", ".zip")


def export(
    spec: SpecPath,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="DIR", readable=False, help="Left out: a folder in output/."
        ),
    ] = None,
    format: Annotated[
        str, typer.Option(metavar="|".join(_FORMATS), help="The files' format.")
    ] = "png",
    parts: Annotated[
        str,
        typer.Option(
            metavar="|".join(_PARTS),
            help="Every page, bare grids and keys, or a shop's pictures. Join several with commas.",
        ),
    ] = "pages",
    dpi: Annotated[str, typer.Option(metavar="N", help="A PNG's pixels to the inch.")] = "300",
    seed: Seed = None,
    reuse: Reuse = None,
    changes: Set = None,
    jobs: Jobs = None,
) -> None:
    """Write a book's pages, grids or shop pictures as PNG or SVG."""
    from bookmaker.jobs import export as job
    from bookmaker.jobs.drafts import draft_book

    with reading_flags():
        format = read_flag(choice(*_FORMATS), "--format", format)
        wanted = {read_flag(choice(*_PARTS), "--parts", part): 0 for part in parts.split(",")}
        pixels = read_flag(whole(10, 2400), "--dpi", dpi)
        if output and output.suffix.lower() in _FILE_ENDINGS and not output.is_dir():
            advice = ("Name a folder, and choose PNG or SVG with ", Setting("format"), ".")
            raise InputError(
                "export writes many files.", advice, Where(str(output)), "not-a-folder"
            )
    with progress_bar() as progress:
        source = spec_source(spec, changes)
        draft = draft_book(source, seed=seed, reuse=reuse, jobs=jobs, progress=progress)
    with progress_bar("Drawing") as progress:
        result = job.export(
            draft, output, format=format, parts=list(wanted), dpi=pixels, progress=progress
        )
    show(result)


COMMANDS = [export]
