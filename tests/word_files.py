"""Word lists for tests. No word lies inside another."""

from itertools import product
from pathlib import Path
from random import Random

_WORDS = ["".join(p) for p in product("bdfghlmn", "aeiou", "lmnrv", "aeou", "vwzx")]
Random(1).shuffle(_WORDS)


def made_up(count, start=0):
    return _WORDS[start : start + count]


def write_words(name, words):
    Path(name).write_text("\n".join(words) + "\n", "utf-8")
    return words
