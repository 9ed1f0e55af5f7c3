"""A cover's titles, tabs and seals. Sizes are in the cover's units.

A shop first shows a cover 160 pixels wide, where bold type of under `LEGIBLE` units is a smudge.
"""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Iterable
from dataclasses import replace

from bookmaker.config.colour import Rgb
from bookmaker.pages.cover.model import SANS, CoverPage
from bookmaker.problems import InputError
from bookmaker.typeset.blocks import Block, Box, spaced, stack
from bookmaker.typeset.figures import circle
from bookmaker.typeset.marks import Figure, Group, Mark
from bookmaker.typeset.text import CENTRE, Lines, fit

LEGIBLE = 5.6
SEAL = 14  # its radius


def fitted(
    cover: CoverPage, text: str, font: str | None, units: float, colour: Rgb, room: Box, lines: int
) -> Lines:
    return fit(text, cover.type(text, font, units, colour), room.width, lines, room.height)


def headline(cover: CoverPage, units: float, colour: Rgb, width: float, share: float) -> Lines:
    """Return the title, as large as it can be in `share` of the cover's height."""
    title = cover.spec.title
    type = replace(cover.type(title, cover.design.font, units, colour), leading=1.1)
    face = cover.front.face
    squat = min(1, face.height / face.width) ** 1.5  # a wide cover has longer lines, and so fewer
    return fit(title, type, width, 8, share * squat * face.height)


def subtitle(cover: CoverPage, colour: Rgb, width: float, font: str = SANS) -> Block:
    """Without one, say what sort of book this is."""
    units = 4.6 if cover.spec.subtitle else 8
    return _minor(cover, "subtitle", cover.spec.subtitle or cover.genre, font, units, colour, width)


def author(cover: CoverPage, colour: Rgb, width: float, font: str | None = SANS) -> Block:
    return _minor(cover, "author", cover.spec.author, font, 4.4, colour, width)


def _minor(
    cover: CoverPage,
    key: str,
    text: str | None,
    font: str | None,
    units: float,
    colour: Rgb,
    width: float,
) -> Block:
    if not text:
        return Block()
    room = Box(0, 0, width, 0.085 * cover.front.face.height)
    try:
        return fitted(cover, text, font, units, colour, room, 4).block(width, CENTRE)
    except InputError as error:
        raise error.at(cover.spec.where(key)) from None


def tabs(
    cover: CoverPage,
    labels: Iterable[tuple[str | None, Rgb]],
    width: float,
    *,
    font: str = SANS,
    roundness: float = 0.5,
) -> Block:
    """Return each text on a tab of its colour, centred, in as many rows as they need."""
    gap = 1.6 * cover.unit
    rows: list[list[tuple[Block, float]]] = []
    for text, colour in labels:
        if text:
            try:
                made = tab(cover, text, colour, width, font=font, roundness=roundness)
            except InputError as error:  # the others are our own words
                raise error.at(cover.spec.cover.where("badge")) from None
            if not rows or sum(wide + gap for _, wide in rows[-1]) + made[1] > width:
                rows.append([])
            rows[-1].append(made)
    return spaced((_centred_row(row, width, gap) for row in rows), gap)


def _centred_row(row: list[tuple[Block, float]], width: float, gap: float) -> Block:
    x, marks = (width - sum(wide + gap for _, wide in row) + gap) / 2, []
    height = max(block.height for block, _ in row)
    for block, wide in row:
        marks.append(block.at(x, (height - block.height) / 2))
        x += wide + gap
    return Block(height, marks)


def tab(
    cover: CoverPage,
    text: str,
    colour: Rgb,
    width: float,
    *,
    font: str = SANS,
    units: float = LEGIBLE,
    roundness: float = 0.5,
) -> tuple[Block, float]:
    """Return a tab no wider than `width`, and its own width."""
    em = units * cover.unit
    room = Box(0, 0, width - 1.1 * em, 2.4 * em)
    lines = fitted(cover, text, font, units, cover.palette.on(colour), room, 3)
    wide, high = lines.width + 1.1 * em, lines.height + 0.4 * em
    ground = cover.filled(Box(0, 0, wide, high), colour, roundness * min(high, 1.6 * em))
    ground = replace(ground, weight=em / 14, ink=cover.ink(cover.palette.dark))
    return Block(high, [ground, lines.block(wide, CENTRE).at(0, 0.2 * em)]), wide


def counted(cover: CoverPage, font: str, units: float, colour: Rgb, width: float) -> Block:
    """Return the number of puzzles, `units` high, with its words in smaller type."""
    blocks = []
    for part in filter(None, map(str.strip, re.split(r"([0-9]+)", cover.count or ""))):
        size = units if part.isdigit() else max(LEGIBLE, units / 3.6)
        type = replace(cover.type(part, font, size, colour), leading=0.92 if part.isdigit() else 1)
        blocks.append(fit(part, type, width, 2, 0.95 * units * cover.unit).block(width, CENTRE))
    return stack(*blocks)


def seal(cover: CoverPage, x: float, y: float, colour: Rgb, font: str, points: int) -> list[Mark]:
    """Return the number of puzzles on a disc centred at `x`, `y`, or on a star of `points`."""
    if not cover.count:
        return []
    radius, palette = SEAL * cover.unit, cover.palette
    disc = circle(0, 0, radius, fill=cover.ink(colour))
    if points:
        tips = (
            cmath.rect(radius * (0.92 if step % 2 else 1.08), math.pi * step / points)
            for step in range(2 * points)
        )
        disc = replace(disc, path=tuple((tip.real, tip.imag) for tip in tips))
    rim: Figure = replace(disc, weight=0.7 * cover.unit, ink=cover.ink(palette.dark))
    words = counted(cover, font, 11.5, palette.on(colour), 1.64 * radius)
    return [Group(x, y, [rim, words.at(-0.82 * radius, -0.54 * words.height)])]
