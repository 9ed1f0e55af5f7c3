"""Tells the headings and remarks in a list from its words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bookmaker.words.readers import headers
from bookmaker.words.readers.columns import Column
from bookmaker.words.readers.markers import Line
from bookmaker.words.readers.reading import Reading, listed

_HEADING = re.compile(r"#+(?![0-9])(.*)|\[([^,;]+)\]|([^:=]+):\**|==+([^=]+)==+")
# What school lists call their parts: Challenge words, Week 4.
_LABEL = re.compile(
    r"""(?: \S+\ (?:words|spellings|vocabulary|word\ ?(?:list|search|bank)|spelling\ (?:list|test))
          | \b(?:week|unit|lesson|year|grade|term|list|group|set|stage|chapter)\ [0-9]{1,2}
          | ^spellings\ .* ) (?: \ ?[-–:(].* | \ for\ .* | !)? $""",
    re.IGNORECASE | re.VERBOSE,
)
_SENTENCE = re.compile(r"[^\W_][^\s=,:]*,?(?: [^\s=,:–-]+){3,}[^=]*[.!?]")
_FORM_FIELD = re.compile(r"(name|date|class|teacher|score|due|test date) ?:.*", re.IGNORECASE)
_QUOTE_IT = "If it is a word, set it out like the others, or in quotes. For a heading, put # first."

Section = tuple[str, list[Line]]


def heading(text: str) -> str | None:
    """Return the name in `# Birds`, `Birds:` or `[Birds]`."""
    found = _HEADING.fullmatch(text)
    return found and " ".join(found[found.lastindex or 0].strip("#*: \t").split())


def is_label(text: str) -> bool:
    plain = " " in text and len(text) < 80 and text[0].isalpha() and "=" not in text
    return plain and text.count(",") < 2 and bool(_LABEL.search(text))


def sections(lines: Sequence[Line], reading: Reading, *, guess: bool = True) -> list[Section]:
    """Return the lines of words under each heading. A guess at a heading gets a note."""
    guessed = {id(line) for line in _standing_out(lines, guess)}
    found: list[Section] = [("", [])]
    above: list[Line] = []  # the headings and remarks since the last word
    titles: list[Line] = []
    unread: list[Line] = []
    for line in lines:
        if line.is_heading or id(line) in guessed:
            above.append(line)
            continue
        if above:
            if title := _best_title(above):
                found.append((_name(title), []))
                titles += [] if title.is_heading else [title]
            unread += [one for one in above if one is not title]
            above = []
        found[-1][1].append(line)
    _note_titles(titles, reading)
    note_unread([*unread, *above], reading)
    return found


def title_among(lines: Sequence[Line], reading: Reading) -> str:
    """Return the name that the lines above a table give it."""
    for line in lines:
        line.is_heading = heading(line.text) is not None
    title = _best_title(lines)
    _note_titles([title] if title and not title.is_heading else [], reading)
    note_unread([line for line in lines if line is not title], reading)
    return _name(title) if title else ""


def note_unread(lines: Sequence[Line], reading: Reading) -> None:
    if unread := [line for line in lines if not line.text.startswith("# ")]:
        what = f"passed over {listed([line.text for line in unread])}, as no part of the list."
        reading.note("line-unread", what, _QUOTE_IT, unread[0].number)


def _note_titles(titles: Sequence[Line], reading: Reading) -> None:
    if titles:
        what = f"{listed([line.text for line in titles])} was taken for a title, not a word."
        reading.note("heading-guessed", what, _QUOTE_IT, titles[0].number)


def _best_title(lines: Sequence[Line]) -> Line | None:
    """Return the last written heading, or else the first line that could be one."""
    titles = [line for line in lines if not _is_remark(line)]
    written = [line for line in titles if line.is_heading and _name(line)]
    return next(iter(written[::-1] or titles), None)


def _name(line: Line) -> str:
    name = heading(line.text)
    if name is None:
        key, _, value = line.text.partition(": ")
        name = value if value and headers.names_categories(key) else line.text
    return "" if headers.names_words(name) else " ".join(name.replace(" - ", " – ").split())


def _is_remark(line: Line) -> bool:
    return not line.text.startswith("#") and bool(
        _SENTENCE.fullmatch(line.text) or _FORM_FIELD.fullmatch(line.text)
    )


def _standing_out(lines: Sequence[Line], guess: bool) -> Iterator[Line]:
    """Yield the lines that are unlike a list's words, though nothing marks them as headings."""
    plain = [line for line in lines if not line.is_heading]
    if len(lines) < 3 or not plain:
        return
    found = _outer(plain)
    if guess:
        loose = [line for line in plain if " " in line.text and not line.marked]
        named = [line for line in loose if line is not lines[-1] and _is_named(line.text)]
        remarks = [line for line in loose if _is_remark(line)]
        found += [line for kind in (named, remarks) if 2 * len(kind) < len(plain) for line in kind]
        if not found and len(plain) == len(lines):
            found = _block_tops(lines)
        found = found or _title(lines)
    yield from (line for line in found if line.text[0] not in '"“„')


def _is_named(text: str) -> bool:
    key, colon, value = text.partition(": ")
    if colon and "," in value:  # Challenge words: nation, section
        return False
    return is_label(text) or (bool(colon) and headers.names_categories(key))


def _outer(lines: Sequence[Line]) -> list[Line]:
    """Return the lines that stand above lines that are marked, indented or less bold."""
    depths = [2 * line.indent + line.marked for line in lines]
    least = min(depths)
    inner = [depth > least for depth in depths]
    if 2 * sum(inner) < len(lines) or (True, True) not in pairwise(inner):
        return []
    last = len(inner) - inner[::-1].index(True)
    return [
        line
        for line, is_inner in zip(lines[:last], inner, strict=False)
        # Under no title, a line in lower case has only lost its bullet.
        if not is_inner and not (inner[0] and line.text.islower())
        if "=" not in line.text and (line.text.count(",") < 2 or _is_remark(line))
    ]


def _block_tops(lines: Sequence[Line]) -> list[Line]:
    """Return the first lines of the blocks between blank lines, if each is unlike its block."""
    gaps = [i for i in range(1, len(lines)) if lines[i].number > lines[i - 1].number + 1]
    for start, end in pairwise([0, *gaps, len(lines)]):
        block = _as_column(lines[start:end])
        signs = block.top_is_styled + block.top_names_theme + all("," in t for t in block.sample)
        if not block.cells or not _may_be_title(lines[start]) or signs < (1 if gaps else 2):
            return []
    return [lines[index] for index in (0, *gaps)]


def _title(lines: Sequence[Line]) -> list[Line]:
    """Return the first line if it stands alone above the rest."""
    first, *rest = lines[:200]
    together = all(below.number == above.number + 1 for above, below in pairwise(rest))
    unlike = together and (" " in first.text or _as_column(lines).top_is_styled)
    apart = rest[0].number > first.number + 1 and (rest[0].is_heading or unlike)
    return [first] if apart and _may_be_title(first) else []


def _may_be_title(line: Line) -> bool:
    return not (line.marked or line.text.islower() or re.search("[,;=\t|]", line.text))


def _as_column(lines: Sequence[Line]) -> Column:
    return Column(0, lines[0].text, [line.text for line in lines[1:200]], 0)
