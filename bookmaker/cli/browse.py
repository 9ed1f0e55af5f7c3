"""The commands that show what there is: themes, pictures and the schema."""

from pathlib import Path
from typing import Annotated

import typer

from bookmaker.cli.terminal import say, show
from bookmaker.problems import InputError, Report, quoted


def themes(
    theme: Annotated[
        str | None,
        typer.Argument(metavar="[THEME]", help="Only this one; it can be your own file."),
    ] = None,
    sample: Annotated[
        Path | None,
        typer.Option(
            "--sample",
            "-o",
            metavar="PDF",
            readable=False,
            help="Write a puzzle and its key in each.",
        ),
    ] = None,
) -> None:
    """Show the themes, or write a sample of them."""
    from bookmaker.config.theme import load_theme, theme_names
    from bookmaker.typeset.fonts import theme_fonts

    names, report = [theme] if theme else theme_names(), Report()
    about = {}
    for name in names:
        theme_fonts(loaded := load_theme(name, Path(), report))
        about[name] = loaded.style.description
    report.stop_on_errors()
    say(f"{name:{max(map(len, names))}}  {description}" for name, description in about.items())
    if sample:
        from bookmaker.jobs.samples import theme_samples

        show(theme_samples(names, sample))


def pictures(
    word: Annotated[
        str | None, typer.Argument(metavar="[WORD]", help="Only those that match this word.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="PDF", readable=False, help="Draw them, with their names."
        ),
    ] = None,
) -> None:
    """Find a built-in picture, or write a sheet of them."""
    from bookmaker.words.pictures import find_pictures, picture_names

    names = find_pictures(word) if word else picture_names()
    if not names:
        raise InputError(
            f"no built-in picture matches {quoted(word or '')}.",
            "Try a broader word, such as animal or food, or leave it out to see them all.",
            code="unknown-picture",
        )
    if output:
        from bookmaker.jobs.pictures import contact_sheet

        show(contact_sheet(names, output))
    else:
        say(names)


def schema() -> None:
    """Print the spec's JSON Schema, for editors."""
    from bookmaker.jobs.starter import schema_text

    print(schema_text(), end="")


COMMANDS = [themes, pictures, schema]
