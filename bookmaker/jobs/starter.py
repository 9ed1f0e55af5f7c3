"""A starter spec and word list that build as they are."""

from __future__ import annotations

import json
import os
import shlex
from pathlib import Path

from bookmaker.config.spec import spec_schema
from bookmaker.config.values import new_seed
from bookmaker.jobs.outputs import Result, write_all
from bookmaker.problems import InputError, Where
from bookmaker.resources import data_folder


def schema_text() -> str:
    return json.dumps(spec_schema(), indent=2) + "\n"


def init(folder: Path) -> Result:
    starter = data_folder("starter")
    seed = str(new_seed())
    texts = {
        folder / "book.yaml": (starter / "book.yaml").read_text("utf-8").replace("$SEED", seed),
        folder / "my-words.txt": (starter / "my-words.txt").read_text("utf-8"),
    }
    for path in texts:
        if os.path.lexists(path):
            advice = "Name a new folder, as in bookmaker init my-book."
            raise InputError(
                "this is already there, so nothing was written.", advice, Where(str(path))
            )
    texts[folder / "bookmaker.schema.json"] = schema_text()
    write_all([(path, text.encode()) for path, text in texts.items()])
    spec = shlex.quote((folder / "book.yaml").as_posix())
    return Result(
        tuple(texts), (f"Wrote {', '.join(map(str, texts))}.", f"Next: bookmaker build {spec}")
    )
