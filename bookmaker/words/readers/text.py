"""Word lists as people type them: lines, commas, headings and clues."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bookmaker.problems import quoted
from bookmaker.words.model import Term, WordList
from bookmaker.words.readers import headers, outline
from bookmaker.words.readers.columns import is_theme
from bookmaker.words.readers.markers import BULLET, Line, strip_markers
from bookmaker.words.readers.reading import Reading, listed, word_list

_NO_WORDS = re.compile(r"[-=_*~–—.`|•:,; \t]*|//.*|[0-9]{1,3}[.)][ \t_]*")
_BLANKS = re.compile(r"(?:[^\W_][\w' ]{0,20}?:? ?_{3,}+[ \t/0-9]*+)++")  # Name: ____ Date: ____
_AFTERWORD = re.compile(r"\s#\s.*|(?<![\s_])[ \t]*+_{3,}+[ \t_]*+$")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_NEXT_MARKER = re.compile(r"[,;\s]\s*+(?=(?:[0-9]{1,3}[.)]|[a-z]\))\s*[^\W\d]|•)")
_FIRST_MARKER = re.compile(r"[0-9]{1,3}[.)]|[a-z]\)|•")
_PAIR = re.compile(r"=>?|:(?![0-9/])|(?<![0-9]):(?=[0-9])| (?:--?|–|—|->|→) ")
_QUOTED = re.compile(r'["“„][^"“”]{1,200}["”“]')
_ITEM = re.compile(
    r"""\s*+
    (?: (?: ["“„]([^"“”]{1,200})["”“] | ['‘]([^'‘’]{1,200})['’] | \*\*([^*]{1,200})\*\*
          | (?<!,)([1-9][0-9]?(?:,[0-9]{3}){1,2})(?!,[0-9]) )  # wrapped, or 1,000
        \ *+(?=[,;|\t]|$)
      | (?:(?<=,\ )and\ (?=[^,]{1,40}$))?  # the "and" of "robin, wren, and crow"
        ((?: [^,;|\t(]++ | \([^()]{0,200}+\) | \( )++)
    )?""",
    re.VERBOSE,
)
_SEPARATED = re.compile("[,;|\t\"“„'‘*]")
_CLUE_START = re.compile(r"(an?|the|it|its|has|is|to|in|with|but|or|often|usually) ", re.IGNORECASE)


class _Entry(NamedTuple):
    """A line of words, or two parts with a mark between them, as in "robin: a bird"."""

    line: int
    text: str
    mark: str = ""
    rest: str = ""


def read(content: str, reading: Reading) -> list[WordList]:
    reading.check_lines(content)
    # Refuse too many words before splitting them. Only a long line's commas can't be a clue's.
    separators = sum(map(content.count, ",;|\t"))
    clues = sum(map(content.count, (":", "=", " - ", " – ")))
    reading.check_count(separators - 5 * clues - content.count("\n"))

    lines = _lines(content, reading)
    sections = [
        (name, [entry for line in part for entry in _entries(line, alone=len(lines) == 1)])
        for name, part in outline.sections(lines, reading)
    ]
    entries = [entry for _, part in sections for entry in part]
    categories = _pairs_are_categories(entries, reading)
    lists: list[tuple[str, list[Term]]] = []
    for name, part in sections:
        lists.append((name, []))
        for line, text, mark, rest in part:
            where = reading.at(line)
            if mark not in ("", "=") and (categories or _names_list(text)):
                lists.append(("" if headers.names_words(text) else text, []))
                text, rest = rest, ""
            words = items(text) or [text] * bool(rest)
            lists[-1][1].extend(Term(word, None, where) for word in words)
            if rest:
                lists[-1][1][-1] = Term(words[-1], " ".join(rest.split()), where)
    _note_separators(entries, reading)
    return [word_list(name, terms) for name, terms in lists]


def items(text: str) -> list[str]:
    """Split at commas, semicolons and tabs, but not inside quotes or brackets, nor in 1,000."""
    if not _SEPARATED.search(text):
        return [word] if (word := " ".join(text.split())) else []
    words = (" ".join("".join(found).split()) for found in _ITEM.findall(text))
    found = [word[mark.end() :] if (mark := BULLET.match(word)) else word for word in words if word]
    if len(found) > 1 and text.find(".") == len(text) - 1:  # a list typed as a sentence
        found[-1] = found[-1].rstrip(". ") or found[-1]
    return found


def has_pairs(texts: Sequence[str]) -> bool:
    """Whether most lines are of the form `word: clue` or `category: words`."""
    texts = [text for text in texts if text.strip() and outline.heading(text.strip()) is None]
    return 2 * sum(bool(_PAIR.search(text)) for text in texts) > len(texts)


def are_lists(pairs: Sequence[Sequence[str]], longest: int) -> bool:
    """Whether most names are paired with a list rather than a clue, and one has `longest` words."""
    sizes = [_list_size(name, text) for name, text in pairs[:1000]]
    lead = 2 * sum(size > 1 for size in sizes) - len(sizes)
    return lead >= 0 and max(sizes, default=0) >= (longest if lead else 3)


def _lines(content: str, reading: Reading) -> list[Line]:
    """Return the lines that hold text, without their markers, and with written headings found."""
    lines: list[Line] = []
    for number, typed in enumerate(content.split("\n"), 1):
        if not (text := typed.strip()):
            continue
        indent = typed.index(text[0])
        if text.isalpha():  # most lines, and no pattern need be tried
            lines.append(Line(number, text, indent))
        elif _NO_WORDS.fullmatch(text):
            if lines and lines[-1].number == number - 1 and _UNDERLINE.fullmatch(text):
                lines[-1].is_heading |= text[0] == "=" or len(text) >= len(lines[-1].text) - 1
        elif text[:2] == text[-2:] == "**" and text.count("**") == 2:
            lines.append(Line(number, text[2:-2].strip(), -1))
        elif _FIRST_MARKER.match(text) and not _PAIR.search(text):  # 1. robin  2. wren
            lines += (Line(number, part.strip(), indent) for part in _NEXT_MARKER.split(text))
        else:
            lines.append(Line(number, text, indent))
    strip_markers(lines, reading)
    blanks = [line for line in lines if "___" in line.text and _is_form(line)]
    for line in (line for line in lines if not line.text.isalpha()):
        if (name := outline.heading(line.text)) is not None:
            line.text = f"# {name}" if line.text.startswith(("# ", "##")) else line.text
            line.is_heading = True
        elif "#" in line.text or not _PAIR.search(line.text):
            line.text = _AFTERWORD.sub("", line.text).rstrip() or line.text
    if blanks and (2 * len(blanks) < len(lines) or ":" in blanks[0].text):
        what = f"passed over {listed([line.text for line in blanks])}, as a blank to fill in."
        reading.note("line-unread", what, "For a word, delete the blank.", blanks[0].number)
        skipped = set(map(id, blanks))
        lines = [line for line in lines if id(line) not in skipped]
    top = lines[0].text if len(lines) > 2 and not lines[0].marked else ""
    if top.isalpha() and headers.names_words(top) and headers.heads_words(top, lines[1].text):
        advice = "If it is a word, put it in double quotes."
        reading.note(
            "header-guessed", f"{quoted(top)} was taken for a header.", advice, lines[0].number
        )
        return lines[1:]
    return lines


def _is_form(line: Line) -> bool:
    return not line.marked and len(line.text) < 300 and bool(_BLANKS.fullmatch(line.text))


def _entries(line: Line, *, alone: bool) -> Iterator[_Entry]:
    """Yield the line split at its colon, dash or equals sign, once for each pair in it."""
    text = line.text
    pair = not text.isalpha() and _PAIR.search(_QUOTED.sub(lambda m: "x" * len(m[0]), text))
    # In a lone line of words with commas, a dash is part of a name, and hides nothing after it.
    in_name = pair and alone and pair[0].strip() in "-–—" and len(items(text)) > 1
    if not pair or in_name or not text[: pair.start()].strip("* \t"):
        yield _Entry(line.number, text)
        return
    mark = "=" if pair[0][0] == "=" else pair[0].strip()
    pieces = [text[: pair.start()], text[pair.end() :]]
    if mark == "=" or (alone and mark == ":"):  # robin = red, shy; wren = tiny
        pieces[1:] = re.split(rf"[,;] ?([^\W_][^,;:=]{{0,40}}){mark}(?![0-9/])", pieces[1])
    for left, right in zip(pieces[::2], pieces[1::2], strict=True):
        yield _Entry(line.number, " ".join(left.strip("* \t").split()), mark, right.strip("* \t"))


def _names_list(text: str) -> bool:
    return outline.is_label(text) or (headers.names_words(text) and text.endswith("s"))


def _pairs_are_categories(entries: Sequence[_Entry], reading: Reading) -> bool:
    """Choose between `Birds: robin, wren` and `robin: a bird` for the whole text, and say so."""
    pairs = [entry for entry in entries if entry.mark not in ("", "=")]
    among_words = any(not entry.mark for entry in entries[:1000])
    categories = are_lists([(pair.text, pair.rest) for pair in pairs], 3 if among_words else 2)
    reading.check_count(categories * sum(pair.rest.count(",") + 1 for pair in pairs))
    if lists := [pair for pair in pairs if categories or _names_list(pair.text)]:
        names = listed([pair.text for pair in lists])
        what = f"{names} was read as a category, and the rest of the line as its words."
        advice = "For a word and its clue, write: word = clue"
        reading.note("pair-guessed", what, advice, lists[0].line)
    if clued := [pair for pair in pairs if not (categories or _names_list(pair.text))]:
        reading.note(
            "pair-guessed",
            f"{quoted(clued[0].text)} was read as a word, and {quoted(clued[0].rest)} as its clue"
            + (", and other such lines likewise." if len(clued) > 1 else "."),
            "To keep a line whole, put it in double quotes. Write word = clue to silence this.",
            clued[0].line,
        )
    return categories


def _list_size(name: str, text: str) -> int:
    """Return how many words the text lists, or 0 if it reads more like a clue for `name`."""
    words = items(text[:2000])
    long = sum(word.count(" ") > 2 or bool(_CLUE_START.match(word)) for word in words)
    sentence = text[:1].isupper() and text[1:].islower()  # Robin: Small, brown
    phrase = name.islower() and any(" " in word for word in words)  # robin: small, brown bird
    if len(words) < 4 and (sentence or phrase) and not is_theme(name):
        return 0
    return 0 if 4 * long > len(words) else len(words)


def _note_separators(entries: Sequence[_Entry], reading: Reading) -> None:
    """Point out a rare comma that may be part of a name, and a line that may lack its commas."""
    split = [entry for entry in entries if "," in entry.text and len(items(entry.text)) > 1]
    if 0 < 2 * len(split) < len(entries):
        what = f"{listed([entry.text for entry in split])} was split at its comma."
        advice = "Put it in double quotes to keep it whole."
        reading.note("split-at-comma", what, advice, split[0].line)
    if len(entries) == 1 and [word.count(" ") > 1 for word in items(entries[0].text)] == [True]:
        what = f"{quoted(entries[0].text)} was read as one phrase."
        reading.note("one-phrase", what, "Put commas between separate words.", entries[0].line)
