"""Turns a file's bytes into word lists. A list with no name of its own is named "".

Each format's reader is imported when it is needed, as most runs read one text file or none.
"""

from __future__ import annotations

import gc
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from bookmaker.files.text import check_size, decode
from bookmaker.problems import InputError, quoted
from bookmaker.words.model import Term, WordList
from bookmaker.words.readers.reading import Reading, check_count, merged

FORMATS = "Word lists can be text, CSV, TSV, XLSX, YAML, JSON or SQLite files."
_TEXT = (".txt", ".text", ".md", ".list", ".lst")
_DELIMITED = (".csv", ".tsv", ".tab")
_YAML = (".yaml", ".yml")
_WORKBOOK = (".xlsx", ".xlsm")
_DATABASE = (".db", ".sqlite", ".sqlite3", ".db3")
SUFFIXES = frozenset([*_TEXT, *_DELIMITED, *_YAML, ".json", *_WORKBOOK, *_DATABASE])

# Some of these would pass for text, and their markup for words.
_SAVE_AS = {
    **dict.fromkeys([".xls", ".xlsb", ".ods", ".numbers"], "XLSX or CSV"),
    **dict.fromkeys([".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf"], "plain text"),
    **dict.fromkeys([".html", ".htm", ".xml", ".toml", ".ini", ".py", ".js"], "plain text"),
    **dict.fromkeys([".jsonl", ".ndjson"], "one JSON list"),
    ".sql": "a database, with: sqlite3 words.db < words.sql",
}
_WIDE_GAP = re.compile(r"(?<=\w) {3,}+(?=\w)")
_HTML = re.compile(r"</?[a-z]{1,6}( ?/)?>|&(nbsp|amp|quot|#[0-9]+)\b")


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Reading makes no cycles, and looking for them doubles the time that a long list takes."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read(data: bytes, suffix: str, reading: Reading) -> tuple[WordList, ...]:
    """Read any format. A database or a workbook is known by its first bytes, whatever its name."""
    suffix = suffix.lower()
    check_size(len(data), reading.at())
    if not data:
        raise InputError("this file is empty.", "Put some words in it.", reading.at())
    if suffix in _SAVE_AS:
        advice = f"Save it as {_SAVE_AS[suffix]}"
        raise InputError(f"{suffix} files cannot be read.", f"{advice}.", reading.at())
    if data.startswith(b"SQLite format 3\0"):
        from bookmaker.words.readers import database

        return _finished(database.read(data, reading), reading)
    if suffix in _DATABASE:
        raise InputError("this is not an SQLite database.", FORMATS, reading.at())
    if data.startswith(b"PK\3\4"):
        from bookmaker.words.readers import workbook

        return _finished(workbook.read(data, reading), reading)
    content = decode(data, reading.at(), reading.report, reading.code_page)
    # Some programs export CSV or a web page under the name of a workbook.
    return read_text(content, reading, ".csv" if suffix in _WORKBOOK else suffix)


def read_text(content: str, reading: Reading, suffix: str = "") -> tuple[WordList, ...]:
    if "```" in content:  # copied from a chat or a web page, fence and all
        content = re.sub(r"(?m)^```\w* *$", "", content)
    start = "".join(content[:200].split())
    if not content or content.isspace():
        return _finished([], reading)
    if suffix not in _YAML and start.startswith(('["', "[{", '{"', "['")):
        suffix = ".yaml" if start.startswith("['") else ".json"
    if suffix in (".json", *_YAML):
        from bookmaker.words.readers import tree

        read_tree = tree.read_yaml if suffix in _YAML else tree.read_json
        return _finished(read_tree(content, reading), reading)
    if start.lower().startswith(("<?xml", "<!doctype", "<html")):
        raise InputError("this is a web page or XML.", "Save it as plain text.", reading.at())

    from bookmaker.words.readers import delimited, text

    sample = content[:10_000].strip()
    if suffix not in _DELIMITED and 2 * len(_WIDE_GAP.findall(sample)) > sample.count("\n") + 1:
        content = _WIDE_GAP.sub("\t", content)  # columns that were lined up with spaces
    read_table = delimited.read if suffix in _DELIMITED else delimited.read_pasted
    lists = read_table(content, reading)
    return _finished(text.read(content, reading) if lists is None else lists, reading)


def _finished(found: Iterable[WordList], reading: Reading) -> tuple[WordList, ...]:
    if not (lists := merged(found)):
        raise InputError("there are no words here.", "Write one word on each line.", reading.at())
    check_count(sum(len(one.terms) for one in lists), reading.at())
    _note_oddities([term for one in lists for term in one.terms], reading)
    return tuple(lists)


def _note_oddities(terms: Sequence[Term], reading: Reading) -> None:
    """Point out text that is kept as typed, but was probably not meant for the grid."""
    suspects = (term for term in terms if "<" in term.text or "&" in term.text)
    if marked := next((term for term in suspects if _HTML.search(term.text)), None):
        what = f"{quoted(marked.text)} seems to hold HTML, whose letters would go in the grid."
        reading.report.warn(what, "Delete the markup.", marked.where)
    bracketed = [term for term in terms if term.text.endswith(")")]
    if 2 * len(bracketed) > len(terms):
        what = f"the brackets in {quoted(bracketed[0].text)} were read as part of the word."
        reading.report.warn(what, "For a clue, write: word = clue", bracketed[0].where)
