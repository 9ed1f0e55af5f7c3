"""The `lists` command."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bookmaker.cli.terminal import FLAGS, reading_flags, say, warn
from bookmaker.problems import InputError, Report, counted, quoted

if TYPE_CHECKING:
    from bookmaker.words.model import Term, WordList


def lists(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[LIST]", help="A built-in list or group, or a file, folder or glob."
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    search: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Find built-in lists by name, title or a word in them."),
    ] = None,
    category: Annotated[
        str | None, typer.Option(metavar="NAME", help="One list of the file.")
    ] = None,
    columns: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="A table's columns, such as word=B,clue=Hint."),
    ] = None,
    language: Annotated[
        str | None, typer.Option(metavar="CODE", help="Helps to read a file that is not Unicode.")
    ] = None,
) -> None:
    """Show the built-in word lists, or what is read from a file."""
    from bookmaker.config.settings import COLUMNS
    from bookmaker.files.fields import TEXT, read_flag
    from bookmaker.language.loading import load_language
    from bookmaker.words.library import built_in_lists, search_lists
    from bookmaker.words.sources import read_lists

    with reading_flags():
        if source and search:
            raise InputError(
                "--search looks through the built-in lists.", "Leave LIST out.", code="usage"
            )
        named = read_flag(COLUMNS, "--columns", columns) if columns else None
        spoken = read_flag(TEXT.then(load_language), "--language", language) if language else None
    report = Report()
    if source:
        code_page = spoken.code_page if spoken else None
        found = read_lists(
            source, Path(), report, category=category, columns=named, code_page=code_page
        )
    else:
        found = search_lists(search) if search else built_in_lists()
    report.stop_on_errors()
    warn(report.warnings, FLAGS)
    if as_json:
        print(json.dumps([_as_json(each) for each in found]))
    elif not found:
        say([f"No built-in list matches {quoted(search or '')}."])
    else:
        say(_in_full(found) if source else _by_group(found))


def _as_json(word_list: "WordList") -> dict[str, object]:
    terms = [
        {"text": term.text, "clue": term.clue, **_given(picture=term.picture)}
        for term in word_list.terms
    ]
    about = {"title": word_list.title, "group": word_list.group, "language": word_list.language}
    extras = _given(note=word_list.note, picture=word_list.picture)
    return {"name": word_list.name, **(about if word_list.group else {}), **extras, "words": terms}


def _given(**values: str | None) -> dict[str, str]:
    return {key: value for key, value in values.items() if value}


def _size(word_list: "WordList") -> str:
    clued = all(term.clue for term in word_list.terms)
    return counted(len(word_list.terms), "word") + (", with clues" if clued else "")


def _in_full(found: Sequence["WordList"]) -> Iterator[str]:
    for index, each in enumerate(found):
        yield from [""] * bool(index)
        yield f"{each.title} ({_size(each)})"
        extras = _given(Note=each.note, Picture=each.picture)
        yield from (f"  {label}: {value}" for label, value in extras.items())
        words = [_in_words(term) for term in each.terms]
        if any(term.clue or term.picture for term in each.terms):
            yield from (f"  {word}" for word in words)
        else:
            yield from textwrap.wrap(
                ", ".join(words),
                96,
                initial_indent="  ",
                subsequent_indent="  ",
                break_on_hyphens=False,
            )


def _in_words(term: "Term") -> str:
    text = f'"{term.text}"' if "," in term.text else term.text
    return text + f" [{term.picture}]" * bool(term.picture) + f": {term.clue}" * bool(term.clue)


def _by_group(found: Sequence["WordList"]) -> Iterator[str]:
    names, titles = (max(len(getattr(each, part)) for each in found) for part in ("name", "title"))
    for group, members in groupby(found, key=lambda each: each.group):
        yield f"{group}/*"
        yield from (
            f"  {each.name:{names}}  {each.title:{titles}}  {_size(each)}" for each in members
        )
        yield ""
    yield f"{counted(len(found), 'list')}. To see one: bookmaker lists {found[0].name}"


COMMANDS = [lists]
