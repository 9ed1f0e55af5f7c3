"""The bullets and numbering in front of a list's lines."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from bookmaker.words.readers.reading import Reading, listed

# A word processor's bullets paste as letters of a symbol font, each with a tab after it.
BULLET = re.compile(
    r"""(?: [-*+–—>]\s+ | -(?=[^\W\d]) | \*(?=[^*]++$) | \[[ xX]?\]\s* | [oØü§](?:\t|\ \ )\s*
          | [•‣⁃·∙→⇒■-◿★☆☐-☒✓-➿⭐\uf000-\uf0ff]\ufe0f?\s* ){1,3}(?=\S)""",
    re.VERBOSE,
)
NUMBER = re.compile(
    r"""(?P<open>[(\#\[]?) (?: (?P<figure>[0-9]{1,6}) | (?P<letter>[a-zA-Z]|[ivx]+|[IVX]+) )
        (?P<close> \.?[)\]]\s* | \.(?:\s+|(?<=[0-9]\.)(?![0-9])) | \t\s*
                 | (?<=[0-9]) (?: \ ?[-–:]\ + | [-–:](?=[^\W\d]) | \ + ) ) (?=\S)""",
    re.VERBOSE,
)
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = ["x" * tens + units for tens in range(4) for units in _UNITS]


@dataclass(slots=True)
class Line:
    number: int
    text: str
    indent: int = 0  # -1 for a line in bold
    marked: bool = False  # it had a bullet or a number
    is_heading: bool = False


def strip_markers(lines: Sequence[Line], reading: Reading) -> None:
    """Take off the bullets, and the numbers and letters that number the lines."""
    kinds: dict[tuple[bool, str], list[tuple[Line, re.Match[str]]]] = defaultdict(list)
    for line in lines:
        if line.text.isalpha():
            continue
        if bullet := BULLET.match(line.text):
            line.text, line.marked = line.text[bullet.end() :], True
        if found := NUMBER.match(line.text):
            kinds[bool(found["figure"]), found["open"] + found["close"].strip()].append(
                (line, found)
            )
    doubtful: list[tuple[Line, str]] = []
    bracketed = sum(len(kind) for (_, mark), kind in kinds.items() if mark[-1:] in (".", ")"))
    for (is_figure, mark), kind in kinds.items():
        rests = [line.text[found.end() :] for line, found in kind]
        counts = _counts_up([found["figure"] or found["letter"].lower() for _, found in kind])
        if len(kind) > 1 and 2 * len(set(rests)) <= len(rests) + (not mark):
            continue  # the numbers are all that tells 1 Kings from 2 Kings
        if mark.endswith((")", "]")) or (is_figure and mark == "."):
            sure = counts and (len(kind) > 1 or len(lines) < 3 or kind[0][1]["figure"] == "1")
            strip = sure or (bracketed > 1 and 2 * bracketed >= len(lines)) or mark != "."
        else:  # 7 Up, 3-D, E. coli
            first = kind[0][1]
            from_start = first["figure"] == "1" or first["letter"] in ("a", "A", "i", "I")
            spaced = not mark and "\t" not in first[0]
            fills = 2 * len(kind) > len(lines) or (counts and not spaced)
            strip = (
                counts and len(kind) > 1 and fills and (from_start or (is_figure and not spaced))
            )
            sure = not spaced and first["letter"] not in ("A", "I")
            if counts and len(kind) > 1 and fills and not strip:
                what = f"the numbering of {listed([line.text for line, _ in kind])} was kept."
                advice = "If it is no part of the words, start it at 1 or a."
                reading.note("numbering-kept", what, advice, kind[0][0].number)
        for (line, _), rest in zip(kind, rests, strict=True) if strip else ():
            doubtful += [] if sure else [(line, line.text)]
            line.text, line.marked = rest, True
    if doubtful:
        what = f"what seemed to be numbering was taken off {listed([t for _, t in doubtful])}."
        advice = "To keep it as part of a word, put the word in double quotes in a text file."
        reading.note("numbering-dropped", what, advice, doubtful[0][0].number)


def _counts_up(labels: Sequence[str]) -> bool:
    """Whether each label follows the last, or starts again."""
    if labels[0].isdigit():
        values = list(map(int, labels))
    elif labels[0] == "i":
        values = [_ROMAN.index(label) if label in _ROMAN else -1 for label in labels]
    else:
        values = [ord(label[0]) - ord("a") + 1 for label in labels]
    steps = [after in (before + 1, 1) for before, after in pairwise(values)]
    return all(steps) and (len(values) == 1 or len(set(values)) > 1)
