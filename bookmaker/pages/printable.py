"""Finds text that cannot be printed early, while other mistakes are still being gathered.

Layout has the last word, since only it knows which font each text is set in.
"""

from collections.abc import Iterator, Mapping
from itertools import islice

from bookmaker.book.requests import BookPlan
from bookmaker.config.theme import Theme
from bookmaker.files.yamltree import Items, Node, Pairs, Scalar
from bookmaker.language.scripts import check_script
from bookmaker.pages.style import language_fonts
from bookmaker.problems import InputError, Problem, Report, Where
from bookmaker.typeset.fonts import Font, theme_fonts

_BOOK_KEYS = ("title", "subtitle", "author", "text", "holder")
_PRINTED_KEYS = (*_BOOK_KEYS, "note", "message", "instruction", "passage")
_MOST_TOLD = 20


def check_printable(spec: Node, plan: BookPlan, theme: Theme, report: Report) -> None:
    """Report each text of the spec and its lists that none of the theme's fonts can set."""
    fonts = language_fonts(theme, plan.language) if plan.language else theme_fonts(theme)
    unusual = (
        (text, where)
        for text, where in (*_spec_texts(spec), *_list_texts(plan))
        if not (text.isascii() and text.isprintable())
    )
    faults = (problem for text, where in unusual for problem in _faults(text, where, fonts))
    report.errors += islice(faults, _MOST_TOLD)


def _faults(text: str, where: Where, fonts: Mapping[str, Font]) -> tuple[Problem, ...]:
    errors = []
    for role in dict.fromkeys(["label", *fonts]):
        try:
            check_script(text)
            fonts[role].width(text)
        except InputError as error:
            errors.append(error)
        else:
            return ()
    return errors[0].at(where).problems


def _spec_texts(node: Node) -> Iterator[tuple[str, Where]]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _spec_texts(item)
    elif isinstance(node, Pairs):
        for name, value in node.pairs:
            if name.text in _PRINTED_KEYS and isinstance(value, Scalar):
                yield " ".join(value.text.split()), value.where
            elif name.text not in ("theme", "words"):
                yield from _spec_texts(value)


def _list_texts(plan: BookPlan) -> Iterator[tuple[str, Where]]:
    for pool in {id(request.pool): request.pool for request in plan.requests}.values():
        for term in pool.terms:
            yield term.text, term.where
            if term.clue and pool.rules.settings.bank == "clues":
                yield term.clue, term.where
