"""The pages round the puzzles: title, copyright, the user's own text and section openers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from bookmaker.config.matter import Copyright, TextPage
from bookmaker.config.spec import Spec
from bookmaker.pages.grid.plan import letters
from bookmaker.pages.grid.rings import RingPen
from bookmaker.pages.headings import heading, rule
from bookmaker.pages.style import PageStyle
from bookmaker.problems import InputError
from bookmaker.puzzles.kind import Ring
from bookmaker.typeset.blocks import Block, flow, spaced, stack
from bookmaker.typeset.marks import Group
from bookmaker.typeset.text import CENTRE, Lines, fit, running

_MEASURE = 34  # ems: longer lines are hard to follow
_SINK = 0.1  # of the page, left clear above a heading
_OPTICAL_CENTRE = 0.36  # the share of spare height that goes above a centred block


def title_page(spec: Spec, look: PageStyle) -> Block:
    def shown(lines: Lines) -> Block:
        return lines.block(look.width, look.align)

    title = shown(fit(spec.title, look.book_title, look.width, 6, 0.36 * look.height))
    subtitle, author = (
        shown(fit(text, look.subtitle, look.width, 4, 0.12 * look.height)) if text else Block()
        for text in (spec.subtitle, spec.author)
    )
    upper = stack(spaced([title, subtitle], look.gap), 3 * look.gap, _emblem(look))
    spare = 0.94 * look.height - upper.height - author.height
    if spare < 0:
        advice = "Shorten the title, subtitle or author, or use a larger page size."
        raise InputError("the title page is too full.", advice)
    return stack(_OPTICAL_CENTRE * spare, upper, (1 - _OPTICAL_CENTRE) * spare, author)


def _emblem(look: PageStyle) -> Block:
    """Return the language's name for these puzzles, ringed like answers."""
    language, case = look.language, look.style.case
    words = [
        cells for text in language.say("word_search").split() if (cells := language.spell(text))
    ]
    longest = max(map(len, words), default=1)
    pitch = min(
        0.7 * look.book_title.size, look.width / longest, 0.2 * look.height / max(len(words), 1)
    )
    if pitch / 2 < look.key_grid.min_size:
        return Block()
    pen = RingPen("ellipse", pitch, look.weight(pitch / 28))
    rows = []
    for cells in words:
        row = tuple(map(language.lower, cells)) if case == "lower" else cells
        marks = [letters((row,), pitch, look.grid.font, pitch / 2, case)]
        if len(cells) > 1:
            marks.append(pen.ring(Ring(tuple((0, col) for col in range(len(cells))))))
        rows.append(
            Block(pitch, (Group(look.align * (look.width - pitch * len(cells)), 0, marks),))
        )
    return spaced(rows, pitch / 8)


def copyright_page(spec: Spec, look: PageStyle) -> list[Block]:
    notice = spec.copyright or Copyright()
    owner = " ".join(str(part) for part in (notice.year, notice.holder or spec.author) if part)
    paragraphs = [
        spec.title,
        "\n".join(
            filter(None, [owner and f"© {owner}", notice.text or look.language.say("rights")])
        ),
        f"ISBN {notice.isbn}" if notice.isbn else "",
    ]
    type = look.text.sized(0.8 * look.text.size)
    lines = running("\n\n".join(paragraphs), type, min(look.width, _MEASURE * type.size))
    pages = flow(lines, look.body_height)
    return [stack(look.body_height - page.height, page) for page in pages]


def text_pages(page: TextPage, look: PageStyle) -> list[Block]:
    if page.title:
        return headed(page.title, running(page.text, look.text, measure(look)), look)
    lines = running(page.text, look.text, measure(look), CENTRE)
    return [
        stack(
            _OPTICAL_CENTRE * (look.body_height - each.height),
            each.indented((look.width - measure(look)) / 2),
        )
        for each in flow(lines, look.body_height)
    ]


def measure(look: PageStyle) -> float:
    """Return the width of running text."""
    return min(look.width, _MEASURE * look.text.size)


def headed(title: str, parts: Iterable[Block | float], look: PageStyle) -> list[Block]:
    """Flow running text, already set to `measure`, under a heading."""

    def column() -> Iterator[Block | float]:
        yield stack(_SINK * look.height, heading(title, look), 1.5 * look.gap)
        indent = look.align * (look.width - measure(look))
        yield from (part.indented(indent) if isinstance(part, Block) else part for part in parts)

    return flow(column(), look.body_height)


def section_opener(title: str, first: int, last: int, look: PageStyle) -> Block:
    """Return a section's own page, which says which puzzles it holds."""
    name = fit(title, look.book_title, look.width, 5, 0.5 * look.height)
    span = fit(f"{first} – {last}" if last > first else str(first), look.subtitle, look.width, 1)
    short = 4 * look.gap
    left = look.align * (look.width - short)
    block = spaced(
        [
            name.block(look.width, look.align),
            rule(left, left + short, look.weight(look.style.grid.frame or 2)),
            span.block(look.width, look.align),
        ],
        look.gap,
    )
    return stack(_OPTICAL_CENTRE * (look.height - block.height), block)
