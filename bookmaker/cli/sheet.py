"""The `sheet` command."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from bookmaker import limits
from bookmaker.cli.options import Json, Output, flag_texts, with_flags
from bookmaker.cli.terminal import FLAGS, reading_flags, say, show
from bookmaker.config.options import options_of
from bookmaker.config.sheet import SheetOptions, read_sheet_options
from bookmaker.files.text import decode
from bookmaker.language.loading import load_language
from bookmaker.problems import InputError, Report, Where
from bookmaker.words.sources import read_typed

if TYPE_CHECKING:
    from bookmaker.jobs.sheets import Words


@with_flags(options_of(SheetOptions).values())
def sheet(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[LIST]", help="A built-in list or a file. Left out: standard input."
        ),
    ] = None,
    words: Annotated[
        str | None, typer.Option(metavar="TEXT", help='The words themselves: "apple, pear, plum".')
    ] = None,
    output: Output = None,
    answers: Annotated[
        Path | None,
        typer.Option(metavar="PDF", readable=False, help="Put the key in a file of its own."),
    ] = None,
    no_answers: Annotated[bool, typer.Option("--no-answers", help="Leave the key out.")] = False,
    json: Json = None,
    text: Annotated[
        bool, typer.Option("--text", help="Also print the grid and answers here.")
    ] = False,
    **flags: Any,
) -> None:
    """Make a one-page handout and its answer key.

    \b
    bookmaker sheet animals --difficulty easy --theme kids
    bookmaker sheet spellings.txt --copies 30 --answers keys.pdf
    """
    from bookmaker.jobs import sheets

    with reading_flags():
        options = read_sheet_options(flag_texts(options_of(SheetOptions), flags))
        if answers and no_answers:
            raise InputError("--answers and --no-answers contradict each other.", "Give only one.")
        if source is not None and words is not None:
            raise InputError("both a list and --words are given.", "Give only one.")
        if source in (None, "-") and (options.columns or options.category):
            raise InputError("--category and --columns pick from a file.", "Name the file.")
    chosen = sheets.Words(source) if source not in (None, "-") else _typed_words(words, options)
    draft = sheets.draft_sheet(chosen, options, answers=not no_answers, keys_apart=bool(answers))
    result = sheets.write_sheet(draft, output, keys=answers, json=json)
    if text:
        say(sheets.as_text(draft.book))
    show(result, FLAGS)
    if (lists := len(draft.book.puzzles) // options.copies) > 1:
        say([f"There is a sheet for each of {lists} lists; --category picks one."])
    say([f"Seed {draft.book.seed}: add --seed {draft.book.seed} to make this sheet again."])


def _typed_words(words: str | None, options: SheetOptions) -> "Words":
    from bookmaker.jobs.sheets import Words

    report, where = Report(), Where("standard input" if words is None else "--words")
    piped = words is None and not (sys.stdin and sys.stdin.isatty())
    if piped:
        data = sys.stdin.buffer.read(limits.FILE_BYTES + 1) if sys.stdin else b""
        if not data.strip():
            raise InputError("no words were given.", 'Name a list, or use --words "apple, pear".')
        words = decode(data, where, report, load_language(options.language or "en").code_page)
    lists = read_typed(_ask() if words is None else words, where, report)
    report.stop_on_errors()
    return Words(lists, typed=not piped, warnings=report.warnings)


def _ask() -> str:
    print("Type the words, one a line or with commas. An empty line finishes.", file=sys.stderr)
    lines: list[str] = []
    while True:
        print("> ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.readline().strip()):
            return "\n".join(lines)
        lines.append(line)


COMMANDS = [sheet]
