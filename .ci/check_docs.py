"""Runs every command, spec and Python example in the docs: check_docs.py BOOKMAKER

Each page gets an empty folder with a copy of examples/. A YAML block is saved under the name that
the paragraph before it gives ("saved as `x.yaml`"), and is built if it is a spec.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"((?:[^\n`].*\n)*)\n```(\w+)\n((?:.*\n)*?)```")
SAVED_AS = re.compile(r"saved\s+as\s+`(.+?)`", re.IGNORECASE)


def commands(page: Path, bookmaker: Path, folder: Path) -> Iterator[list[str]]:
    for before, language, code in BLOCK.findall(page.read_text("utf-8")):
        if language == "python":
            yield [str(bookmaker.with_name("python")), "-c", code]
        elif language == "yaml":
            name = named[1] if (named := SAVED_AS.search(before)) else "block.yaml"
            (folder / name).write_text(code, "utf-8")
            is_spec = re.search(r"^(puzzles|sections):", code, re.MULTILINE)
            if is_spec or not named:
                yield [str(bookmaker), "build" if is_spec else "lists", name]
        elif language == "sh":
            for words in (shlex.split(line, comments=True) for line in code.splitlines()):
                # These run until they are stopped, and have tests of their own.
                if words[:1] == ["bookmaker"] and words[1] not in ("preview", "edit"):
                    yield [str(bookmaker), *words[1:]]


def main(bookmaker: Path) -> int:
    passed = failed = 0
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        with tempfile.TemporaryDirectory() as name:
            shutil.copytree(ROOT / "examples", Path(name, "examples"))
            for command in commands(page, bookmaker, Path(name)):
                done = subprocess.run(
                    command, cwd=name, capture_output=True, text=True, check=False
                )
                if done.returncode:
                    print(f"{page.name}: {shlex.join(command[1:])}\n{done.stdout}{done.stderr}")
                passed, failed = passed + (not done.returncode), failed + bool(done.returncode)
    print(f"{passed} examples in the docs ran, and {failed} did not.")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).absolute()))
