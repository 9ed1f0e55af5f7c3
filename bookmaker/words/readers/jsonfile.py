"""JSON as the same tree of text and lines that YAML gives."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from bookmaker import limits
from bookmaker.files.yamltree import Items, Node, Pairs, Scalar
from bookmaker.problems import InputError, Where, quoted
from bookmaker.words.readers.reading import Reading

# What starts a key or a value. The json module keeps no lines, but these come in the same order.
_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[{]|[^ \t\n,:\]}]+')


def parse(content: str, reading: Reading) -> Node:
    # Building the tree is slow, so first count the commas that no record or row accounts for.
    commas = content.count(",")
    reading.check_count(max(commas // 6, commas - 5 * sum(map(content.count, ":["))))
    try:
        root = json.loads(
            content, object_pairs_hook=tuple, parse_int=str, parse_float=_number, strict=False
        )
    except json.JSONDecodeError as error:
        raise InputError(
            f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}.",
            "Use straight double quotes, no comments, and no comma before a closing bracket.",
            reading.at(error.lineno),
            "syntax",
        ) from None
    except RecursionError:
        raise _too_deep(reading.at()) from None
    return _node(root, _places(content, reading), 0, reading)


def _number(text: str) -> str:
    return text.removesuffix(".0")


def _places(content: str, reading: Reading) -> Iterator[Where]:
    where, line, last = reading.at(1), 1, 0
    for token in _TOKEN.finditer(content):
        if breaks := content.count("\n", last, token.start()):
            line += breaks
            where = reading.at(line)
        last = token.start()
        yield where


def _node(value: object, places: Iterator[Where], depth: int, reading: Reading) -> Node:
    where = next(places)
    if isinstance(value, str):
        return Scalar(value, where)
    if not isinstance(value, list | tuple):
        return Scalar(str(value).lower() if isinstance(value, bool) else "", where)
    if depth >= limits.NESTING:
        raise _too_deep(where)
    reading.check_count(len(value))
    if isinstance(value, list):
        return Items(tuple(_node(item, places, depth + 1, reading) for item in value), where)
    pairs: dict[str, tuple[Scalar, Node]] = {}
    for name, item in value:
        key = Scalar(name, next(places))
        if name in pairs:
            raise InputError(
                f"{quoted(name)} is given twice.", "Keep one of them.", key.where, "syntax"
            )
        pairs[name] = key, _node(item, places, depth + 1, reading)
    return Pairs(tuple(pairs.values()), where)


def _too_deep(where: Where) -> InputError:
    return InputError(
        f"this is nested over {limits.NESTING} deep.", "Flatten it.", where, "too-large"
    )
