"""The commands that work on a finished PDF, ours or not."""

from pathlib import Path
from typing import Annotated

import typer

from bookmaker.cli.options import Output
from bookmaker.cli.terminal import reading_flags, say, show

Pdf = Annotated[Path, typer.Argument(metavar="PDF", help="A book's pages.", readable=False)]


def preflight(
    pdf: Pdf,
    printer: Annotated[
        str, typer.Option(metavar="P", help="home, kdp, ingramspark, lulu or shop.")
    ],
    paper: Annotated[str, typer.Option(metavar="NAME", help="white or cream.")] = "white",
) -> None:
    """Check a PDF against a printer's rules. Exits with 1 on a fault."""
    from bookmaker.config.printers import PAPERS, load_printer, printer_names
    from bookmaker.files.fields import choice, read_flag
    from bookmaker.prepress.preflight import preflight

    with reading_flags():
        rules = load_printer(read_flag(choice(*printer_names()), "--printer", printer))
        paper = read_flag(choice(*PAPERS), "--paper", paper)
    findings = preflight(pdf, rules, paper=paper)
    say(part for line in findings.lines() for part in line.split("\n"))
    raise typer.Exit(1 if findings.faults else 0)


def booklet(
    pdf: Pdf,
    output: Output = None,
    size: Annotated[
        str | None,
        typer.Option(metavar="S", help="The paper to print on. Left out: two pages side by side."),
    ] = None,
) -> None:
    """Set a book two-up, for folding and stapling."""
    from bookmaker.files.fields import read_flag, scalar
    from bookmaker.jobs import booklets
    from bookmaker.units import parse_paper_size

    with reading_flags():
        sheet = read_flag(scalar(parse_paper_size), "--size", size) if size else None
    show(booklets.booklet(pdf, output, sheet))


COMMANDS = [preflight, booklet]
