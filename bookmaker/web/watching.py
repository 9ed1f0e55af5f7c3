"""Notices when a book's files change.

It compares what the file system says of them each time the page asks, which works alike on
every system, on network drives, and with editors that save by renaming.
"""

from __future__ import annotations

import glob
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bookmaker import limits
from bookmaker.files import yamltree
from bookmaker.files.yamltree import Items, Node, Pairs
from bookmaker.problems import InputError, Report

Stamp = tuple[int, ...]  # empty for a file that is not there

_NAMING_FILES = ("puzzles", "list", "shape", "language", "fonts")
_NAMING_THEMES = ("theme", "base")


@dataclass(frozen=True)
class Name:
    """A file, a folder or a glob, which need not exist yet."""

    text: str
    base: Path = Path()

    @property
    def path(self) -> Path:
        return self.base / os.path.expanduser(self.text)  # noqa: PTH111 (Path's raises for ~nobody)

    def stamps(self) -> dict[Path, Stamp]:
        folder, pattern = self.base, os.path.expanduser(self.text)  # noqa: PTH111
        if os.path.isdir(self.path):  # noqa: PTH112 (Path's raises for a name that is too long)
            folder, pattern = self.path, "*"
        elif found := stamp(self.path):
            return {self.path: found}
        try:
            # Unlike Path.glob, this passes over hidden files, such as an editor's own.
            matches = glob.iglob(pattern, root_dir=folder, recursive=True)  # noqa: PTH207
            return {folder / name: stamp(folder / name) for name in islice(matches, limits.PUZZLES)}
        except (ValueError, RecursionError):
            return {}


class Watch:
    def __init__(self) -> None:
        self._seen: dict[Name, dict[Path, Stamp]] = {}

    def add(self, names: Iterable[Name]) -> None:
        for name in names:
            if name not in self._seen:
                self._seen[name] = name.stamps()

    def changed(self) -> bool:
        return any(name.stamps() != seen for name, seen in self._seen.items())


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def named_by(spec: Path) -> Iterator[Name]:
    """Yield a spec and whatever it or its themes name, even if the book cannot be built.

    Each is yielded before it is read, so that a watch cannot miss a save in between.
    """
    yield Name(spec.name, spec.parent)
    files = [spec]
    for file in islice(files, limits.NESTING):  # a theme can be its own base
        with suppress(InputError):
            for key, text in _values(yamltree.load(file, Report())):
                if text and key in (*_NAMING_FILES, *_NAMING_THEMES):
                    yield (name := Name(text.replace("\\", "/"), file.parent))
                    files += [name.path] if key in _NAMING_THEMES else []


def _values(node: Node, key: str = "") -> Iterator[tuple[str, str]]:
    """Yield each piece of text with the key that it is under."""
    if isinstance(node, Pairs):
        for name, value in node.pairs:
            yield from _values(value, key if key == "fonts" else name.text)
    elif isinstance(node, Items):
        for item in node.items:
            yield from _values(item, key)
    else:
        yield key, node.text
