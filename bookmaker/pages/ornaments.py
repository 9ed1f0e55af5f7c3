"""What the template puts round a page's content."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from bookmaker.config.theme import Theme
from bookmaker.pages.borders import FrameBorder, MotifBorder, RuleBorder
from bookmaker.pages.content import PageContent
from bookmaker.pages.style import PageStyle
from bookmaker.problems import Where
from bookmaker.typeset.blocks import Box
from bookmaker.typeset.marks import Link, Mark
from bookmaker.typeset.pictures import Drawing, load_picture
from bookmaker.typeset.text import LEFT, RIGHT, fit


class Ornament(Protocol):
    @property
    def beneath(self) -> bool:
        """Whether it is drawn before the content, which it might otherwise cover."""

    def inside(self, box: Box, style: PageStyle) -> Box:
        """Return what it leaves of `box`, which is the same on every page."""

    def marks(self, page: PageContent, number: int, box: Box, style: PageStyle) -> Iterator[Mark]:
        """Yield its marks for one page."""


def ornaments_of(theme: Theme, *, numbered: bool) -> list[Ornament]:
    """Return a book's or a handout's ornaments, outermost first."""
    ornaments: list[Ornament] = [Footer()] if numbered else []
    return ornaments if theme.style.border == "none" else [*ornaments, _border(theme)]


def _border(theme: Theme) -> Ornament:
    match theme.style.border:
        case "rule":
            return RuleBorder()
        case "pictures":
            return MotifBorder()
    picture = load_picture(theme.style.border, Path(), theme.border_at or Where(""))
    if isinstance(picture, Drawing):
        return MotifBorder(picture)
    opening = picture.opening()
    return FrameBorder(picture, opening) if opening else MotifBorder(picture)


class Footer:
    """The folio at the outer edge, and at the inner one where the answer is."""

    beneath = False

    def inside(self, box: Box, style: PageStyle) -> Box:
        return box.inset(0, 0, 0, style.footer.line_height + 0.8 * style.gap)

    def marks(self, page: PageContent, number: int, box: Box, style: PageStyle) -> Iterator[Mark]:
        type, top = style.footer, box.bottom - style.footer.line_height
        outside, inside = (RIGHT, LEFT) if number % 2 else (LEFT, RIGHT)
        if page.numbered:
            yield type.mark(str(number), box.left + outside * box.width, top, outside)
        if page.answer_page:
            said = style.language.say("answer_on", page=page.answer_page)
            pointer = fit(said, type, box.width - type.width(f"{number}  "), 1)
            x = box.left + inside * (box.width - pointer.width)
            yield pointer.block().at(x, top)
            yield Link(x, top, pointer.width, pointer.height, page.answer_page)
