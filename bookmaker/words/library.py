"""The built-in word lists: wordlists/<group>/<name>.yaml."""

from __future__ import annotations

import unicodedata
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

from bookmaker import resources
from bookmaker.files import fields, yamltree
from bookmaker.files.yamltree import Items, Node, Pairs, Scalar
from bookmaker.problems import InputError, Report
from bookmaker.words.model import Term, WordList


def built_in_lists() -> tuple[WordList, ...]:
    """Return every built-in list, by group and then by name."""
    return tuple(_load(name, path) for name, path in built_in_paths().items())


def search_lists(query: str) -> tuple[WordList, ...]:
    """Return the lists with `query` in their name, title or group, then those with it as a word."""
    wanted = _plain(query)
    lists = built_in_lists()
    named = [one for one in lists if wanted in _plain(f"{one.group}/{one.name} {one.title}")]
    holding = [
        one
        for one in lists
        if one not in named and any(f" {wanted} " in f" {_plain(t.text)} " for t in one.terms)
    ]
    return (*named, *holding)


def find_lists(pattern: str) -> tuple[WordList, ...]:
    """Return the lists that `animals`, `nature/animals` or `nature/*` means, reading no others."""
    group, _, stem = pattern.lower().rpartition("/")
    return tuple(
        _load(name, path)
        for name, path in built_in_paths().items()
        if fnmatchcase(path.parent.name, group or "*")
        and (fnmatchcase(path.stem, stem) if group else name == stem)
    )


def built_in_paths() -> dict[str, Path]:
    """Return each list's file by the name that a spec uses: with its group if two share a stem."""
    paths = sorted(resources.data_folder("wordlists").glob("*/*.yaml"))
    uses = Counter(path.stem for path in paths)
    return {
        path.stem if uses[path.stem] == 1 else f"{path.parent.name}/{path.stem}": path
        for path in paths
    }


def _load(name: str, path: Path) -> WordList:
    report = Report()
    root = yamltree.load(path, report)
    report.stop_on_errors()
    keys = {key.text: value for key, value in root.pairs} if isinstance(root, Pairs) else {}
    words = keys.get("words")
    if "title" not in keys or not isinstance(words, Items) or not words.items:
        raise InputError("a built-in list needs title: and words:.", "Add them.", root.where)
    title = fields.read_whole(fields.TEXT, keys["title"])
    language = fields.read_whole(fields.TEXT, keys["language"]) if "language" in keys else "en"
    return WordList(name, title, tuple(map(_term, words.items)), language, path.parent.name, path)


def _term(node: Node) -> Term:
    match node:
        case Scalar(text) if text:
            return Term(text, None, node.where)
        case Pairs([(word, Scalar(clue))]):
            return Term(word.text, clue or None, node.where)
    raise InputError("expected a word here, or word: clue.", "Check the colons.", node.where)


def _plain(text: str) -> str:
    """Return text without its case, accents and punctuation."""
    letters = (c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))
    return " ".join("".join(c if c.isalnum() else " " for c in letters).casefold().split())
