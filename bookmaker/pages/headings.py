"""What stands at the top of a page."""

from __future__ import annotations

from dataclasses import replace

from bookmaker.pages.style import PageStyle
from bookmaker.typeset.blocks import Block, stack
from bookmaker.typeset.figures import box, line
from bookmaker.typeset.marks import Mark
from bookmaker.typeset.text import CENTRE, LEFT, Type, fit, fit_title


def heading(
    title: str,
    look: PageStyle,
    *,
    number: int | None = None,
    label: str | None = None,
    type: Type | None = None,
) -> Block:
    """Return a title with its puzzle's number, and a label such as its level or version."""
    type = type or look.title
    if number and look.style.heading.badge != "none":
        block = _with_badge(title, number, label, look)
    else:
        numbered = look.language.say("puzzle", number=number) if number else None
        above = "  ·  ".join(part for part in (numbered, label) if part)
        block = stack(
            fit(above, look.label, look.width, 1).block(look.width, look.align) if above else 0,
            fit_title(title, type, look.width).block(look.width, look.align),
        )
    if weight := look.style.heading.rule:
        return stack(block, look.gap / 3, rule(0, look.width, look.weight(weight)))
    return block


def rule(left: float, right: float, weight: float) -> Block:
    return Block(weight, (line(left, weight / 2, right, weight / 2, weight),))


def _with_badge(title: str, number: int, label: str | None, look: PageStyle) -> Block:
    digits = replace(look.title.sized(0.66 * look.title.size), ink=0.0)
    side = look.title.line_height
    wide = max(side, digits.width(str(number)) + digits.size * 0.7)
    radius = side / 2 if look.style.heading.badge == "circle" else 0
    indent = wide + 0.4 * look.title.size
    level = fit(label, look.label, look.width / 3, 1) if label else None
    at_right = level.width + look.gap if level else 0
    lines = fit_title(title, look.title, look.width - indent - at_right)
    height = max(side, lines.height)
    left = min(
        look.align * (look.width - indent - lines.width),
        look.width - at_right - indent - lines.width,
    )
    marks: list[Mark] = [
        box(left, (height - side) / 2, wide, side, radius=radius, fill=1.0),
        digits.mark(str(number), left + wide / 2, (height - digits.line_height) / 2, CENTRE),
        lines.block(align=LEFT).at(left + indent, (height - lines.height) / 2),
    ]
    if level:
        marks.append(level.block().at(look.width - level.width, (height - level.height) / 2))
    return Block(height, marks)
