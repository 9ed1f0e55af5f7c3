"""The bullets and numbering in front of a list's lines."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from bookmaker.words.readers.reading import Line, Reading

# A word processor's bullets paste as letters of a symbol font, each with a tab after it.
BULLET = re.compile(
    r"""(?: [-*+–—>]\s+ | -(?=[^\W\d]) | \*(?=[^*]++$) | \[[ xX]?\]\s* | [oØü§](?:\t|\ \ )\s*
          | [•‣⁃·∙→⇒■-◿★☆☐-☒✓-➿⭐\uf000-\uf0ff]\ufe0f?\s* ){1,3}(?=\S)""",
    re.VERBOSE,
)
NUMBER = re.compile(
    r"""(?P<open>[(\#\[]?) (?P<label> [0-9]{1,6} | [a-zA-Z] | [ivx]+ | [IVX]+ )
        (?P<close> \.?[)\]]\s* | \.(?:\s+|(?<=[0-9]\.)(?![0-9])) | \t\s*
                 | (?<=[0-9]) (?: \ ?[-–:]\ + | [-–:](?=[^\W\d]) | \ + ) ) (?=\S)""",
    re.VERBOSE,
)
_PLAIN = re.compile(r"\W?(?:[0-9]+\.|\w+\.?[)\]])")  # unlike 7 Up, 3-D and E. coli
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = {"x" * (number // 10) + _UNITS[number % 10]: number for number in range(40)}


def strip_markers(lines: Sequence[Line], reading: Reading) -> None:
    """Take off the bullets, and the numbers and letters that number the lines."""
    kinds: dict[object, list[tuple[Line, re.Match[str]]]] = defaultdict(list)
    for line in (line for line in lines if not line.text.isalpha()):
        if bullet := BULLET.match(line.text):
            line.text, line.marked = line.text[bullet.end() :], True
        if (found := NUMBER.match(line.text)) and not line.marked:
            kind = found["label"].isdigit(), found["open"], found["close"].strip()
            kinds[kind].append((line, found))
    plain = sum(len(run) for run in kinds.values() if _PLAIN.match(run[0][1][0]))
    doubtful, kept = [], []
    for run in kinds.values():
        first, rests = run[0][1], [line.text[found.end() :] for line, found in run]
        bare = not (first["open"] or first["close"].strip(" -") or " -" in first[0])
        if len(run) > 1 and 2 * len(set(rests)) <= len(run) + bare:
            continue  # the numbers are all that tells 1 Kings from 2 Kings
        counts = _counts_up([found["label"].lower() for _, found in run])
        from_start = first["label"].lower() in ("1", "a", "i")
        if _PLAIN.match(first[0]):
            strip, sure = counts or 2 * plain >= len(lines) or ")" in first[0], counts
        else:
            counts = counts and (2 * len(run) > len(lines) or not bare)
            strip = counts and (from_start or (first["label"].isdigit() and not bare))
            sure = not (bare or first["label"].isupper())
        kept += [line for line, _ in run if counts and not strip]
        for (line, _), rest in zip(run, rests, strict=True) if strip else ():
            doubtful += [] if sure else [Line(line.number, line.text)]
            line.text, line.marked = rest, True
    advice = "If it is no part of the words, start it at 1 or a."
    reading.quote("numbering-kept", kept, "what may be numbering was kept in {}.", advice)
    advice = "To keep it as part of a word, put the word in double quotes in a text file."
    reading.quote("numbering-dropped", doubtful, "numbering was taken off {}.", advice)


def _counts_up(labels: Sequence[str]) -> bool:
    """Whether each label follows the last, or starts again."""
    if labels[0].isdigit():
        values = list(map(int, labels))
    else:
        values = [_ROMAN.get(n, -1) if labels[0] == "i" else ord(n[0]) - 96 for n in labels]
    return len(set(values)) > 1 and all(b in (a + 1, 1) for a, b in pairwise(values))
