"""What every reader is told, and the steps that they all end with."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from bookmaker import limits
from bookmaker.files.text import mend
from bookmaker.problems import Advice, InputError, Problem, Report, Where
from bookmaker.words.model import Term, WordList

_SMALL_WORDS = frozenset(["a", "an", "and", "at", "by", "for", "in", "of", "on", "the", "to"])


@dataclass(frozen=True, slots=True)
class Reading:
    """One file being read, and what the user has said about it."""

    file: str
    report: Report
    stem: str = ""
    columns: Mapping[str, str] = field(default_factory=dict)
    code_page: str | None = None
    path: Path | None = None
    fixed_place: Where | None = None  # for text with no lines of its own, such as a flag's

    def at(self, line: int | None = None) -> Where:
        return self.fixed_place or Where(self.file, line)

    def note(self, what: str, advice: Advice = "", line: int | None = None) -> None:
        if Problem(what, advice, self.at(line)) not in self.report.warnings[-1:]:
            self.report.warn(what, advice, self.at(line))


def check_count(words: int, where: Where) -> None:
    if words > limits.WORDS_IN_LIST:
        raise InputError(
            f"this holds over {limits.WORDS_IN_LIST:,} words or rows, the most that can be read.",
            "Split it into smaller files.",
            where,
        )


def check_lines(content: str, where: Where) -> None:
    """Refuse text with too many full lines, without the time that reading them would take."""
    lines = content.count("\n")
    check_count(lines // 4, where)  # even blank lines take time
    if lines > limits.WORDS_IN_LIST:
        full = islice(re.finditer(r"\S.*", content), limits.WORDS_IN_LIST + 2)
        check_count(sum(1 for _ in full) - 1, where)  # one may be a header


def tidy(text: str, where: Where) -> str:
    """Return a cell or value on one line, mended as a text file is."""
    if not (text.isascii() and text.isprintable()):
        text = mend(text, where)
    return " ".join(text.split())


def word_list(name: str, terms: Iterable[Term]) -> WordList:
    return WordList(name, _capitalised(name) if name.islower() else name, tuple(terms))


def title_of_stem(stem: str) -> str:
    """Return "Garden Birds" for garden_birds, and for 01-garden-birds."""
    stem = re.sub(r"^(0[0-9]*[-_. ]+|[0-9]{1,3}[_.] ?)(?=[^\W\d])", "", stem)
    words = " ".join(re.split("[-_ ]+" if " " not in stem else "[_ ]+", stem)).strip()
    return _capitalised(words) or stem


def _capitalised(name: str) -> str:
    return " ".join(
        word.capitalize() if word.islower() and not (index and word in _SMALL_WORDS) else word
        for index, word in enumerate(name.replace("_", " ").split())
    )


def name_key(name: str) -> str:
    """Return what Birds, BIRDS and "birds." have in common."""
    return unicodedata.normalize("NFKC", name).casefold().rstrip(".:")


def merged(lists: Iterable[WordList]) -> list[WordList]:
    """Join the lists that share a name, and drop those with no words."""
    by_name: dict[str, list[WordList]] = {}
    for one in lists:
        if one.terms:
            by_name.setdefault(name_key(one.name), []).append(one)
    return [
        replace(parts[0], terms=tuple(term for part in parts for term in part.terms))
        for parts in by_name.values()
    ]
