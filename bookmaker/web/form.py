"""Reads the handout form by the rules of `bookmaker sheet`, within what a request may ask."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from bookmaker.config.options import Option, options_of
from bookmaker.config.sheet import SheetOptions, read_sheet_options, sheet_option
from bookmaker.config.values import new_seed
from bookmaker.jobs.sheets import Words
from bookmaker.language.loading import load_language
from bookmaker.problems import InputError, Problem, Report, Setting, Where, quoted, suggest
from bookmaker.web.catalogue import Catalogue, Offer
from bookmaker.web.command import sheet_command
from bookmaker.words.sources import read_typed

# The list menu stands for the other two.
FIELDS = {
    name: option
    for name, option in options_of(SheetOptions).items()
    if name not in ("category", "columns")
}

MOST_COPIES = 100

_MOST_WORDS = 150
_MOST_WORDS_IN_ALL = 4_000
_LONGEST_SIDE = 40
_LONGEST_FIELD = 200
_LONGEST_PASTE = 20_000
_MOST_PASTED_LISTS = 10


@dataclass(frozen=True)
class Wanted:
    words: Words
    options: SheetOptions
    command: str
    offer: Offer | None  # None for pasted words


def read_form(form: Mapping[str, str], catalogue: Catalogue) -> Wanted:
    """Read `words` or else `list`, and the fields of `FIELDS`."""
    flags, report = _flags(form), Report()
    options, pasted = SheetOptions(), form.get("words")
    with report.catching():
        options = read_sheet_options(flags)
    with report.catching():
        if pasted is None:
            offer = catalogue.find(form.get("list", ""))
            code_page = load_language(options.language).code_page if options.language else None
            words = offer.words(code_page)
            picked = {"category": offer.category} if offer.category else {}
        else:
            offer, words, picked = None, _pasted(pasted), {"words": pasted}
    report.stop_on_errors()
    _limit_work(options, words)
    command = sheet_command(offer.source if offer else None, picked | flags)
    return Wanted(words, options, command, offer)


def field_of(problem: Problem, form: Mapping[str, str]) -> str:
    """Return the field beside which a problem belongs: its own, or that of its remedy."""
    where = problem.where or Where("")
    keys = [] if where.file else [*where.key, *(each.key for each in problem.remedies)]
    fields = (option.name for key in keys if (option := sheet_option(str(key))))
    return next(filter(FIELDS.__contains__, fields), "words" if "words" in form else "list")


def label_of(setting: Setting) -> str:
    """Name a setting as the form does."""
    option = sheet_option(setting.key)
    label = option.label if option else setting.key.capitalize()
    if setting.value is None:
        return f"“{label}”"
    menu = option.menu if option else {}
    return f"“{label}: {menu.get(str(setting.value), setting.value)}”"


def _flags(form: Mapping[str, str]) -> dict[str, str]:
    report = Report()
    for name in form:
        if name not in (*FIELDS, "list", "words"):
            report.error(f"there is no field called {quoted(name)}.", suggest(name, FIELDS))
    typed = {name: form.get(name, "").strip() for name in FIELDS}
    flags = {
        name: text for name, text in typed.items() if text not in ("", default_of(FIELDS[name]))
    }
    for name, value in flags.items():
        if len(value) > _LONGEST_FIELD:
            report.errors.append(_too_much(f"{_LONGEST_FIELD} characters", name))
        # The command would take a path for a shape, a theme or a language. A request must not.
        elif (menu := FIELDS[name].menu) and value not in menu:
            where = Where("", key=(name,))
            report.error(f"{quoted(value)} is not on offer.", suggest(value, menu), where)
    report.stop_on_errors()
    return flags | {"seed": flags.get("seed") or str(new_seed())}


def default_of(option: Option) -> str:
    """Return the value that the command takes when it is not told, if the field can show it."""
    shown = option.left_out in option.menu or option.default is not None
    return option.left_out if shown else ""


def _pasted(text: str) -> Words:
    report, where = Report(), Where("", key=("words",))
    if len(text) > _LONGEST_PASTE:
        raise InputError.of([_too_much(f"{_LONGEST_PASTE:,} characters", "words")])
    lists = read_typed(text, where, report)
    report.stop_on_errors()
    if len(lists) > _MOST_PASTED_LISTS:
        raise InputError.of([_too_much(f"{_MOST_PASTED_LISTS} headings", "words")])
    return Words(lists, typed=True, warnings=report.warnings)


def _limit_work(options: SheetOptions, words: Words) -> None:
    assert not isinstance(words.source, str)
    grid, copies = options.grid, options.copies
    drawn = options.words_per_puzzle if isinstance(options.words_per_puzzle, int) else 0
    pasted = sum(len(each.terms) for each in words.source) if words.typed else 0
    for field, amount, most, unit in (
        ("grid", max(grid.cols, grid.rows) if grid else 0, _LONGEST_SIDE, "cells a side"),
        ("words", pasted, _MOST_WORDS, "words"),
        ("words_per_puzzle", drawn, _MOST_WORDS, "words"),
        ("copies", copies * len(words.source), MOST_COPIES, "sheets"),
        ("copies", copies * (pasted or drawn), _MOST_WORDS_IN_ALL, "words in all the copies"),
    ):
        if amount > most:
            raise InputError.of([_too_much(f"{most:,} {unit}", field)])


def _too_much(limit: str, field: str) -> Problem:
    advice = "For more, use the bookmaker sheet command."
    return Problem(f"the preview stops at {limit}.", advice, Where("", key=(field,)))
