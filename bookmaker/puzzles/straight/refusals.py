"""Why a puzzle cannot be made, and what would let it be."""

from __future__ import annotations

from collections import Counter

from bookmaker import limits
from bookmaker.problems import Advice, InputError, Setting, counted, one_of, quoted
from bookmaker.puzzles.model import GridSize, Recipe, Word
from bookmaker.puzzles.sizes import (
    SHARED_BY_A_WORD,
    area,
    exact_sizes,
    holds_longest,
    letter_count,
    load,
    longest_run,
    near_squares,
)

LARGEST = GridSize(limits.GRID_SIDE, limits.GRID_SIDE)
_GRID = Setting("grid")
_LOOSE = ("use ", Setting("message_fit", "loose"))
ROOMY = 0.8  # below this many letters a cell, a failure is not for want of room


def explain(recipe: Recipe, works: GridSize | None, spelt: list[str]) -> InputError:
    """Say why every try failed, given a grid that does work and the accidents last seen."""
    size = recipe.size or LARGEST
    if not holds_longest(recipe, size):
        return too_long(recipe, size, works)
    if recipe.leaves_no_filler:
        return inexact(recipe, works, spelt)
    if spelt and load(recipe, size) < ROOMY:
        return accidental(recipe, works, spelt)
    if recipe.choose:
        what = f"the message leaves no room for words in {grid(recipe, size)}."
        return InputError(what, advice(works, "shorten the message"))
    words = counted(len(recipe.words), "word") + (" and the message" if recipe.message else "")
    return InputError(
        f"{words} ({letter_count(recipe):,} letters) would not fit in {grid(recipe, size)}.",
        advice(works, ("have fewer words (from a list, set ", Setting("words_per_puzzle"), ")")),
        code="words-do-not-fit",
        letters=letter_count(recipe),
    )


def too_long(recipe: Recipe, size: GridSize, works: GridSize | None) -> InputError:
    longest = longest_run(size, recipe.shape, recipe.directions)
    long = [word for word in recipe.words if length(word) > longest]
    if recipe.choose:
        what = f"the shortest word has {min(map(length, long))} letters"
    else:
        *others, last = (quoted(word.text.upper()) for word in long)
        names = f"{', '.join(others)} and {last} have up to" if others else f"{last} has"
        what = f"{names} {max(map(length, long))} letters"
    what += f", but the {'grid' if recipe.size else 'largest grid'} is {size}"
    if longest < max(size.cols, size.rows):
        where = "in this shape" if recipe.shape else "in the directions allowed"
        what += f" and its longest line {where} has {longest}"
    if works is None:
        return InputError(f"{what}.", f"Keep to words of at most {counted(longest, 'letter')}.")
    larger = "" if recipe.leaves_no_filler else " or larger"
    return InputError(
        f"{what}.",
        ("Use ", setting(works), f"{larger}, or leave ", _GRID, " out and it will grow to fit."),
        code="word-too-long",
        longest=longest,
    )


def accidental(recipe: Recipe, works: GridSize | None, spelt: list[str]) -> InputError:
    text = Counter(spelt).most_common(1)[0][0]
    listed = any(text == "".join(word.letters) for word in recipe.words)
    fault = "keeps turning up twice" if listed else "keeps turning up by accident"
    if in_message(text, recipe):
        cause, remedy = "the message spells it", "reword the message"
    elif listed:
        cause, remedy = "there are too few different letters", "leave that word out"
    else:
        cause, remedy = "too much is ruled out", "take the shortest words out of avoid"
    return InputError(f"{quoted(text)} {fault}, because {cause}.", advice(works, remedy))


def inexact(recipe: Recipe, works: GridSize | None, spelt: list[str]) -> InputError:
    size = recipe.size or next(iter(exact_sizes(recipe)), None) or smallest_for(recipe)
    cells, letters = area(size, recipe.shape), letter_count(recipe)
    room = f"the {cells:,} cells of {grid(recipe, size)}"
    both = f"the words and the message have {letters:,} letters"
    surplus = letters - round(SHARED_BY_A_WORD * len(recipe.words)) - cells
    # A loose message needs no fewer cells, so it helps a crowded grid only if that can grow.
    loose = (*_LOOSE, " and leave ", _GRID, " out") if recipe.size else _LOOSE
    if letters < cells:
        what, loose = f"{both}, too few to fill {room}.", _LOOSE
        remedy = f"add at least {counted(cells - letters, 'letter')} to the message or the words"
    elif recipe.choose and load(recipe, size) > 1:
        what = f"the message has {len(recipe.message):,} letters, too many for {room}."
        remedy = f"shorten the message to about {counted(cells // 2, 'letter')}"
    elif spelt and all(in_message(text, recipe) for text in spelt):
        return accidental(recipe, works, spelt)
    elif not recipe.choose and surplus > len(recipe.words) // 2:
        what = f"{both}, too many for {room}."
        remedy = f"take about {counted(surplus, 'letter')} out of the words or the message"
    else:
        what = f"the words could not be made to leave just the message in {room}."
        remedy = "add words to the list" if recipe.choose else "make the message longer"
    return InputError(what, advice(works, remedy, loose), code="message-does-not-fit")


def smallest_for(recipe: Recipe) -> GridSize:
    """Return the least grid that has a line for the longest word and a cell for every letter."""
    sizes = []
    for size in near_squares(recipe, area(LARGEST, None)):
        if area(size, recipe.shape) >= letter_count(recipe) and holds_longest(recipe, size):
            sizes.append(size)
            if size.cols == size.rows:  # every later grid is larger than this square
                break
    return min(sizes, key=lambda size: area(size, recipe.shape), default=LARGEST)


def in_message(text: str, recipe: Recipe) -> bool:
    return text in "".join(recipe.message) or text in "".join(recipe.message[::-1])


def length(word: Word) -> int:
    return len(word.letters)


def grid(recipe: Recipe, size: GridSize) -> str:
    return f"the {size} {'shape' if recipe.shape else 'grid'}"


def setting(size: GridSize) -> Setting:
    return Setting("grid", size.cols if size.cols == size.rows else str(size))


def advice(works: GridSize | None, *remedies: Advice) -> Advice:
    return one_of(*[("use ", setting(works))] if works else [], *remedies)
