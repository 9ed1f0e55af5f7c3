"""A sample of each theme: one puzzle page and its key."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bookmaker.config.spec import SpecSource
from bookmaker.export.pdf import render
from bookmaker.jobs.drafts import draft_book
from bookmaker.jobs.outputs import Result, write_all
from bookmaker.problems import counted
from bookmaker.typeset.marks import Page


def theme_samples(names: Sequence[str], output: Path) -> Result:
    pages: list[Page] = []
    inputs: list[Path] = []
    for name in names:
        entry = {
            "list": "nature/garden",
            "title": Path(name).stem,
            "grid": 13,
            "words_per_puzzle": 15,
        }
        spec = {"title": "Themes", "seed": 1, "theme": name, "front": [], "puzzles": [entry]}
        text = json.dumps(spec | {"answers": {"per_page": 1}}, ensure_ascii=False)
        draft = draft_book(SpecSource(Path("sample"), text))
        document = draft.interior.document
        pages += document.pages
        inputs += draft.inputs
    write_all(
        [(output, render(replace(document, pages=pages, links=False, bookmarks=False)))], inputs
    )
    return Result(
        (output,), (f"Wrote {output}: a puzzle and its key in {counted(len(names), 'theme')}.",)
    )
