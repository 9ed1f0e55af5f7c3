"""A finished PDF to a booklet."""

from __future__ import annotations

from pathlib import Path

from bookmaker.jobs.outputs import Result, default_path, write_all
from bookmaker.prepress import impose
from bookmaker.problems import counted
from bookmaker.units import PaperSize


def booklet(path: Path, output: Path | None = None, sheet: PaperSize | None = None) -> Result:
    made = impose.booklet(path, sheet)
    pdf = output or default_path(path.stem, "-booklet")
    write_all([(pdf, made.pdf)], [path])
    blanks = f" and {counted(made.blanks, 'blank')}" if made.blanks else ""
    shrunk = f", at {made.scale:.0%} of their size" if made.scale < 0.995 else ""
    summary = (
        f"Wrote {pdf}: {counted(made.pages, 'page')}{blanks} on {counted(made.sheets, 'sheet')} "
        f"of {made.size}{shrunk}."
    )
    return Result((pdf,), (summary, made.advice))
