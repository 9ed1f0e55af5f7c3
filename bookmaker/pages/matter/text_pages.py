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


def title_page(spec: Spec, style: PageStyle) -> Block:
    def shown(lines: Lines) -> Block:
        return lines.block(style.width, style.align)

    title = shown(fit(spec.title, style.book_title, style.width, 6, 0.36 * style.height))
    subtitle, author = (
        shown(fit(text, style.subtitle, style.width, 4, 0.12 * style.height)) if text else Block()
        for text in (spec.subtitle, spec.author)
    )
    upper = stack(spaced([title, subtitle], style.gap), 3 * style.gap, _emblem(style))
    spare = 0.94 * style.height - upper.height - author.height
    if spare < 0:
        advice = "Shorten the title, subtitle or author, or use a larger page size."
        raise InputError("the title page is too full.", advice)
    return stack(_OPTICAL_CENTRE * spare, upper, (1 - _OPTICAL_CENTRE) * spare, author)


def _emblem(style: PageStyle) -> Block:
    """Return the language's name for these puzzles, ringed like answers."""
    language, case = style.language, style.theme.case
    words = [
        cells for text in language.say("word_search").split() if (cells := language.spell(text))
    ]
    longest = max(map(len, words), default=1)
    pitch = min(
        0.7 * style.book_title.size, style.width / longest, 0.2 * style.height / max(len(words), 1)
    )
    if pitch / 2 < style.key_grid.min_size:
        return Block()
    pen = RingPen("ellipse", pitch, style.weight(pitch / 28))
    rows = []
    for cells in words:
        row = tuple(map(language.lower, cells)) if case == "lower" else cells
        marks = [letters((row,), pitch, style.grid.font, pitch / 2, case)]
        if len(cells) > 1:
            marks.append(pen.ring(Ring(tuple((0, col) for col in range(len(cells))))))
        rows.append(
            Block(pitch, (Group(style.align * (style.width - pitch * len(cells)), 0, marks),))
        )
    return spaced(rows, pitch / 8)


def copyright_page(spec: Spec, style: PageStyle) -> list[Block]:
    notice = spec.copyright or Copyright()
    owner = " ".join(str(part) for part in (notice.year, notice.holder or spec.author) if part)
    paragraphs = [
        spec.title,
        "\n".join(
            filter(None, [owner and f"© {owner}", notice.text or style.language.say("rights")])
        ),
        f"ISBN {notice.isbn}" if notice.isbn else "",
    ]
    type = style.text.sized(0.8 * style.text.size)
    lines = running("\n\n".join(paragraphs), type, min(style.width, _MEASURE * type.size))
    pages = flow(lines, style.height)
    return [stack(style.height - page.height, page) for page in pages]


def text_pages(page: TextPage, style: PageStyle) -> list[Block]:
    if page.title:
        return headed(page.title, running(page.text, style.text, measure(style)), style)
    lines = running(page.text, style.text, measure(style), CENTRE)
    return [
        stack(
            _OPTICAL_CENTRE * (style.height - each.height),
            each.indented((style.width - measure(style)) / 2),
        )
        for each in flow(lines, style.height)
    ]


def measure(style: PageStyle) -> float:
    """Return the width of running text."""
    return min(style.width, _MEASURE * style.text.size)


def headed(title: str, parts: Iterable[Block | float], style: PageStyle) -> list[Block]:
    """Flow running text, already set to `measure`, under a heading."""

    def column() -> Iterator[Block | float]:
        yield stack(_SINK * style.height, heading(title, style), 1.5 * style.gap)
        indent = style.align * (style.width - measure(style))
        yield from (part.indented(indent) if isinstance(part, Block) else part for part in parts)

    return flow(column(), style.height)


def section_opener(title: str, first: int, last: int, style: PageStyle) -> Block:
    """Return a section's own page, which says which puzzles it holds."""
    name = fit(title, style.book_title, style.width, 5, 0.5 * style.height)
    span = fit(f"{first} – {last}" if last > first else str(first), style.subtitle, style.width, 1)
    short = 4 * style.gap
    left = style.align * (style.width - short)
    block = spaced(
        [
            name.block(style.width, style.align),
            rule(left, left + short, style.weight(style.theme.grid.frame or 2)),
            span.block(style.width, style.align),
        ],
        style.gap,
    )
    return stack(_OPTICAL_CENTRE * (style.height - block.height), block)
