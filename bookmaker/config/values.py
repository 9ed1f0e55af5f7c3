"""Kinds of value that only a spec holds."""

from __future__ import annotations

import datetime
from dataclasses import dataclass
from random import SystemRandom

from bookmaker.files.fields import (
    TEXT,
    ValueType,
    either,
    key,
    list_of,
    record,
    scalar,
    whole,
)
from bookmaker.files.yamltree import Node, Pairs, Scalar
from bookmaker.problems import InputError, Report, quoted
from bookmaker.words.model import Term
from bookmaker.words.sources import read_typed


def new_seed() -> int:
    """Return a seed that is short enough to copy from a terminal."""
    return SystemRandom().randrange(100_000, 1_000_000)


def _parse_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        advice = "Write year, month, day, like 2027-03-01."
        raise InputError(f"{quoted(text)} is not a date.", advice) from None


@dataclass(frozen=True)
class _Clued:
    word: str = key(TEXT, "The word or phrase.")
    clue: str | None = key(TEXT, "Printed in its place with bank: clues.", None)


def _read_term(node: Node, report: Report) -> Term:
    if isinstance(node, Pairs):
        clued = _CLUED.read(node, report)
        return Term(clued.word, clued.clue, node.where)
    return Term(TEXT.read(node, report), None, node.where)


def _read_typed_terms(node: Node, report: Report) -> tuple[Term, ...]:
    assert isinstance(node, Scalar)
    lists = read_typed(node.text, node.where, report)
    return tuple(Term(term.text, term.clue, node.where) for each in lists for term in each.terms)


_CLUED = record(_Clued)

DATE = scalar(_parse_date, type="string", format="date")
SEED = whole(-(2**63), 2**64)
TERMS = either(
    ValueType(_read_typed_terms, {"type": "string"}),
    list_of(ValueType(_read_term, {"anyOf": [TEXT.schema, _CLUED.schema]})),
)
