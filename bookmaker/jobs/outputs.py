"""Names outputs, and writes them all or not at all."""

from __future__ import annotations

import errno
import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from bookmaker.problems import InputError, Problem, Where

_LONGEST_SLUG = 60
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
_ADVICE = {
    errno.ENOSPC: "Free some space on the disk.",
    errno.EACCES: "Close it if another program has it open, or choose another place.",
}


@dataclass(frozen=True)
class Result:
    """What a job did."""

    files: tuple[Path, ...]
    summary: tuple[str, ...]
    warnings: tuple[Problem, ...] = ()


def slug(title: str) -> str:
    letters = unicodedata.normalize("NFKD", title.casefold())
    plain = "".join(
        char for char in letters if not unicodedata.combining(char) and char not in "'’"
    )
    # Less whatever this system's file names cannot hold.
    plain = os.fsdecode(plain.encode(sys.getfilesystemencoding(), "ignore"))
    name = "-".join(re.findall(r"[^\W_]+", plain))[:_LONGEST_SLUG].rstrip("-") or "word-search"
    return f"{name}-puzzles" if _RESERVED_ON_WINDOWS.fullmatch(name) else name


def default_path(title: str, ending: str = "") -> Path:
    return Path("output") / f"{slug(title)}{ending}.pdf"


def write_all(files: Sequence[tuple[Path, bytes]], inputs: Collection[Path] = ()) -> None:
    """Write each file beside its target, then rename them. A failure changes no target."""
    targets = [Path(os.path.realpath(path)) for path, _ in files]
    with ExitStack() as tidy:
        drafts = []
        for index, ((path, data), target) in enumerate(zip(files, targets, strict=True)):
            try:
                _refuse_unsafe(path, target, targets[:index], inputs)
                target.parent.mkdir(parents=True, exist_ok=True)
                drafts.append(_scratch(target, tidy))
                _write(drafts[-1], data)
            except (OSError, ValueError) as error:
                raise _unwritable(path, error) from None
        with ExitStack() as undo:
            for (path, _), target, draft in zip(files, targets, drafts, strict=True):
                try:
                    if not target.exists():
                        undo.callback(_remove, target)
                    elif target != targets[-1]:  # nothing can fail after the last
                        backup = shutil.copy2(target, _scratch(target, tidy))
                        undo.callback(_restore, Path(backup), target)
                    draft.replace(target)
                except OSError as error:
                    raise _unwritable(path, error) from None
            undo.pop_all()


def _refuse_unsafe(
    path: Path, target: Path, others: Iterable[Path], inputs: Iterable[Path]
) -> None:
    what = None
    if target in others:
        what = "is named for two outputs."
    elif path.is_dir():
        what = "is a folder, not a file."
    elif path.exists():
        if not path.is_file():
            what = "is not an ordinary file."
        elif any(each.exists() and path.samefile(each) for each in inputs):
            what = "is one of the inputs, and writing it would destroy it."
        elif not os.access(path, os.W_OK):
            what = "is read-only."
    if what:
        raise InputError(f"this {what}", "Give the output another name.", Where(str(path)))


def _scratch(target: Path, tidy: ExitStack) -> Path:
    path = target.with_name(f".bookmaker-{os.urandom(6).hex()}.tmp")
    tidy.callback(_remove, path)
    return path


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # a full disk may only show here


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _restore(backup: Path, target: Path) -> None:
    with suppress(OSError):
        backup.replace(target)


def _unwritable(path: Path, error: OSError | ValueError) -> InputError:
    code = getattr(error, "errno", None)
    reason = (
        "part of its path is a file" if code == errno.EEXIST else getattr(error, "strerror", error)
    )
    advice = _ADVICE.get(code or 0, "Choose another place.")
    return InputError(f"cannot be written: {reason}.", advice, Where(str(path)))
