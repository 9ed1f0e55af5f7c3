"""Notices when a book's files change.

It compares what the file system says of them each time the page asks, which works alike on
every system, on network drives, and with editors that save by renaming.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from bookmaker.jobs.editing.names import Name

Stamp = tuple[int, ...]  # empty for a file that is not there


class Watch:
    def __init__(self) -> None:
        self._seen: dict[Name, dict[Path, Stamp]] = {}

    def add(self, names: Iterable[Name]) -> None:
        for name in names:
            if name not in self._seen:
                self._seen[name] = _stamps(name)

    def changed(self) -> bool:
        return any(_stamps(name) != seen for name, seen in self._seen.items())


def _stamps(name: Name) -> dict[Path, Stamp]:
    return {file: stamp(file) for file in name.files()}


def stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
