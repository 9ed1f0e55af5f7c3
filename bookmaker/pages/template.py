"""Pages before they have numbers, and the footer that numbering gives them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from bookmaker.pages.style import PageStyle
from bookmaker.typeset.blocks import Block
from bookmaker.typeset.marks import Bookmark, Link, Mark, Page
from bookmaker.typeset.text import LEFT, RIGHT, fit


@dataclass(frozen=True, slots=True)
class Landmark:
    """Something that the contents page and the bookmarks point to."""

    title: str
    number: int | None = None  # a puzzle's
    depth: int = 0
    serial: int = 0  # tells apart two sections or text pages with one title


PageNumbers = Mapping[Landmark, int]


@dataclass(frozen=True, slots=True)
class Leaf:
    block: Block
    landmark: Landmark | None = None
    numbered: bool = True


BLANK = Leaf(Block(), numbered=False)


def finish(leaf: Leaf, number: int, look: PageStyle, answer_page: int | None = None) -> Page:
    """Put a leaf on the page with `number`, with that number at the outer edge."""
    if leaf is BLANK:
        return Page()
    left, top = look.left(number), look.top + look.height - look.footer.line_height
    marks: list[Mark] = [leaf.block.at(left, look.top)]
    outside, inside = (RIGHT, LEFT) if number % 2 else (LEFT, RIGHT)
    if leaf.numbered:
        marks.append(look.footer.mark(str(number), left + outside * look.width, top, outside))
    if answer_page:
        said = look.language.say("answer_on", page=answer_page)
        pointer = fit(said, look.footer, look.width - look.footer.width(f"{number}  "), 1)
        x = left + inside * (look.width - pointer.width)
        marks += [
            pointer.block().at(x, top),
            Link(x, top, pointer.width, pointer.height, answer_page),
        ]
    if not (mark := leaf.landmark):
        return Page(marks)
    return Page(
        marks, Bookmark(f"{mark.number}. {mark.title}" if mark.number else mark.title, mark.depth)
    )
