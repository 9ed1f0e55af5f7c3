"""Why a puzzle cannot be made, and what would let it be."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from bookmaker import limits
from bookmaker.problems import Advice, InputError, Setting, counted, one_of, quoted
from bookmaker.puzzles.model import GridSize, Recipe, Word
from bookmaker.puzzles.sizes import Sizes, area

LARGEST = GridSize(limits.GRID_SIDE, limits.GRID_SIDE)
STRAIGHT = ("use ", Setting("kind", "straight"))
_GRID = Setting("grid")
_LOOSE = ("use ", Setting("message_fit", "loose"))
ROOMY = 0.8  # below this many letters a cell, a failure is not for want of room
PLENTY = 2  # letters a cell: a pool with so many is not short of words


def explain(sizes: Sizes, works: GridSize | None, spelt: list[str]) -> InputError:
    """Say why every try failed, given a grid that does work and the accidents last seen."""
    recipe = sizes.recipe
    size = recipe.size or LARGEST
    if not sizes.holds_longest(size):
        return too_long(sizes, size, works)
    if recipe.leaves_no_filler:
        return inexact(sizes, works, spelt)
    if spelt and sizes.load(size) < ROOMY:
        return accidental(recipe, works, spelt)
    if recipe.choose and recipe.message:
        what = f"the message leaves no room for words in {grid(recipe, size)}."
        return InputError(what, advice(works, "shorten the message"), code="message-does-not-fit")
    words = counted(len(recipe.words), "word") + (" and the message" if recipe.message else "")
    return InputError(
        f"{words} ({sizes.letters:,} letters) would not fit in {grid(recipe, size)}.",
        advice(works, ("have fewer words (from a list, set ", Setting("words_per_puzzle"), ")")),
        code="words-do-not-fit",
        letters=sizes.letters,
    )


def too_short(words: Sequence[Word], shortest: int) -> InputError:
    return InputError(
        f"{names(words)} cannot turn a corner, which takes {shortest} letters.",
        one_of(f"leave {'them' if words[1:] else 'it'} out", STRAIGHT),
        code="word-too-short",
        shortest=shortest,
    )


def too_long(sizes: Sizes, size: GridSize, works: GridSize | None) -> InputError:
    recipe, longest = sizes.recipe, sizes.longest_word(size)
    long = [word for word in recipe.words if length(word) > longest]
    if recipe.choose:
        what = f"the shortest word has {min(map(length, long))} letters"
    else:
        what = (
            f"{names(long)} {'have up to' if long[1:] else 'has'} {max(map(length, long))} letters"
        )
    what += f", but the {'grid' if recipe.size else 'largest grid'} is {size}"
    if longest < max(size.cols, size.rows):
        where = "in this shape" if recipe.shape else "in the directions allowed"
        what += f" and its longest line {where} has {longest}"
    elif longest > max(size.cols, size.rows):
        what += f" and has room for {longest}"
    if works is None:
        keep = f"Keep to words of at most {counted(longest, 'letter')}."
        return InputError(f"{what}.", keep, code="word-too-long-for-any-grid", longest=longest)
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
    remedy: Advice
    if in_message(text, recipe):
        cause, remedy = "the message spells it", "reword the message"
    elif listed:
        cause, remedy = "there are too few different letters", "leave that word out"
    else:
        cause = "too much is ruled out"
        remedy = ("take the shortest words out of ", Setting("avoid"))
    what = f"{quoted(text)} {fault}, because {cause}."
    return InputError(what, advice(works, remedy), code="keeps-turning-up", text=text)


def inexact(sizes: Sizes, works: GridSize | None, spelt: list[str]) -> InputError:
    recipe = sizes.recipe
    size = recipe.size or next(iter(sizes.exact()), None) or smallest_for(sizes)
    cells, letters = sizes.area(size), sizes.letters
    room = f"the {cells:,} cells of {grid(recipe, size)}"
    both = f"the words and the message have {letters:,} letters"
    surplus = letters - round(sizes.shared) - cells
    leeway = len(recipe.words) // 2 if sizes.shared else 0
    # A loose message needs no fewer cells, so it helps a crowded grid only if that can grow.
    loose = (*_LOOSE, " and leave ", _GRID, " out") if recipe.size else _LOOSE
    what = f"the words could not be made to leave just the message in {room}."
    if letters < cells:
        what, loose = f"{both}, too few to fill {room}.", _LOOSE
        remedy = f"add at least {counted(cells - letters, 'letter')} to the message or the words"
    elif recipe.choose and sizes.load(size) > 1:
        what = f"the message has {len(recipe.message):,} letters, too many for {room}."
        remedy = f"shorten the message to about {counted(cells // 2, 'letter')}"
    elif spelt and all(in_message(text, recipe) for text in spelt):
        return accidental(recipe, works, spelt)
    elif not recipe.choose and surplus > leeway:
        what = f"{both}, too many for {room}."
        remedy = f"take about {counted(surplus, 'letter')} out of the words or the message"
    elif recipe.choose and letters >= PLENTY * cells:
        remedy, loose = "make the message longer", _LOOSE
    else:
        remedy = "add words to the list" if recipe.choose else "make the message longer"
    return InputError(what, advice(works, remedy, loose), code="message-does-not-fit")


def smallest_for(sizes: Sizes) -> GridSize:
    """Return the least grid that has room for the longest word and a cell for every letter."""
    enough = []
    for size in sizes.near_squares(area(LARGEST, None)):
        if sizes.area(size) >= sizes.letters and sizes.holds_longest(size):
            enough.append(size)
            if size.cols == size.rows:  # every later grid is larger than this square
                break
    return min(enough, key=sizes.area, default=LARGEST)


def in_message(text: str, recipe: Recipe) -> bool:
    return text in "".join(recipe.message) or text in "".join(recipe.message[::-1])


def length(word: Word) -> int:
    return len(word.letters)


def names(words: Sequence[Word]) -> str:
    *others, last = (quoted(word.text.upper()) for word in words)
    return f"{', '.join(others)} and {last}" if others else last


def grid(recipe: Recipe, size: GridSize) -> str:
    return f"the {size} {'shape' if recipe.shape else 'grid'}"


def setting(size: GridSize) -> Setting:
    return Setting("grid", size.cols if size.cols == size.rows else str(size))


def advice(works: GridSize | None, *remedies: Advice) -> Advice:
    return one_of(*[("use ", setting(works))] if works else [], *remedies)
