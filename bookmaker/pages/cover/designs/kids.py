"""Sunshine over a hill, a title in sweet-shop colours, and stickers round a puzzle."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from bookmaker.config.colour import WHITE, Rgb, mix
from bookmaker.pages.cover.card import card
from bookmaker.pages.cover.grids import showpiece
from bookmaker.pages.cover.lettering import SEAL, author, headline, seal, subtitle, tabs
from bookmaker.pages.cover.model import CoverPage, Design, Panel, between, centre, inset, narrowed
from bookmaker.pages.cover.palette import palettes
from bookmaker.pages.cover.stickers import sticker
from bookmaker.typeset.blocks import Block, Box, spaced
from bookmaker.typeset.marks import Figure, Group, Mark, Stamp, Text
from bookmaker.typeset.outlines import outlined
from bookmaker.typeset.text import CENTRE

_FONT = "lilita-one"
_INK: Rgb = (0.11, 0.13, 0.36)
_GRASS: Rgb = (0.42, 0.78, 0.25)
_RED: Rgb = (0.92, 0.2, 0.27)
_SWEETS: tuple[Rgb, ...] = ((1, 0.55, 0.68), (0.62, 0.9, 0.35), (1, 0.66, 0.22), (0.55, 0.88, 1))
_RAYS = 14
# Where stickers go round the card: across and down from its centre in half rooms, and their tilt.
_PLACES = ((-1, -1, -12), (1, -1, 10), (-1, 1, 8), (-1.12, 0, 6), (1.12, -0.15, -8), (1, 1, -6))


def _sunshine(cover: CoverPage, panel: Panel) -> Iterator[Mark]:
    ground, face = panel.ground, panel.face
    sun, reach = complex(centre(face)[0], face.top + 0.64 * face.height), 2 * ground.height
    light = cover.ink(mix(cover.palette.background, WHITE, 0.3))
    for ray in range(_RAYS):
        ends = (sun + cmath.rect(reach, math.tau * (ray + edge) / _RAYS) for edge in (0.25, 0.75))
        yield Figure(tuple((point.real, point.imag) for point in (sun, *ends)), fill=light)
    for rise, lean, colour in ((0.25, -1, mix(_GRASS, _INK, 0.2)), (0.19, 1, _GRASS)):
        y, swell, third = face.bottom - rise * face.height, lean * 9 * cover.unit, ground.width / 3
        brow = (
            ground.left + third,
            y - 2 * swell,
            ground.right - third,
            y + swell,
            ground.right,
            y,
        )
        foot = (ground.right, ground.bottom), (ground.left, ground.bottom)
        yield Figure(((ground.left, y), brow, *foot), fill=cover.ink(colour))


def _front(cover: CoverPage) -> Iterator[Mark]:
    palette, unit, inner = cover.palette, cover.unit, cover.front.inner
    labels = (cover.spec.cover.badge, _RED), (cover.volume, WHITE)
    head = spaced(
        [
            _title(cover, inner.width),
            subtitle(cover, palette.on(palette.background, _INK), inner.width, _FONT),
            tabs(cover, labels, inner.width, font=_FONT),
        ],
        2.4 * unit,
    )
    foot = author(cover, _INK, inner.width, _FONT)
    room = between(inner, inner.top + head.height + 3 * unit, inner.bottom - foot.height - unit)
    room = narrowed(room, 2.3)
    (x, y), side = centre(room), min(room.height, 0.8 * room.width)
    yield from _sunshine(cover, cover.front)
    if image := cover.art.get("image"):
        area = inset(Box(-side / 2, -side / 2, side, side), side / 14)
        frame = cover.filled(inset(area, -1.6 * unit), WHITE, 2 * unit)
        yield Group(x, y, [frame, image.filling(area, cover)], -4)
    else:
        colours = palette.accent, *_SWEETS
        yield Group(
            x, y, card(cover, showpiece(cover.book, 6, 4, hidden=(5, 5)), side, colours, _RED)
        )
    yield from _stickers(cover, room)
    radius = 1.08 * SEAL * unit
    yield from seal(
        cover, room.right + 2 * unit - radius, room.bottom - radius, palette.accent, _FONT, 14
    )
    yield head.at(inner.left, inner.top)
    yield foot.at(inner.left, inner.bottom - foot.height)


def _stickers(cover: CoverPage, room: Box) -> Iterator[Mark]:
    (x, y), side = centre(room), min(21 * cover.unit, room.height / 3.3)
    fills = cycle([cover.palette.accent, *_SWEETS])
    places = _PLACES[:-1] if cover.count else _PLACES
    for drawing, (across, down, tilt), fill in zip(cover.drawings, places, fills, strict=False):
        size = side if abs(across) == 1 else 0.75 * side
        mark = sticker(drawing, size, cover.ink(_INK), cover.ink(fill), edge=cover.ink(WHITE))
        left, top = (
            x + across * (room.width - 0.8 * side) / 2,
            y + down * (room.height - 1.1 * side) / 2,
        )
        yield Group(left, top, [mark], tilt)


def _title(cover: CoverPage, width: float) -> Block:
    """Return the title with each line in a colour of its own, thickly outlined."""
    lines = headline(cover, 28, WHITE, width - 3 * cover.unit, 0.3)
    block, size = lines.block(width, CENTRE), lines.type.size
    colours = cycle([cover.palette.accent, WHITE, _SWEETS[0], WHITE])
    texts = [
        replace(mark, ink=cover.ink(colour))
        for mark, colour in zip(block.marks, colours, strict=False)
        if isinstance(mark, Text)
    ]
    edges = [
        replace(
            stamp, figure=replace(stamp.figure, weight=size / 6 / stamp.scale, ink=cover.ink(_INK))
        )
        for text in texts
        for stamp in outlined(replace(text, ink=cover.ink(_INK)))
        if isinstance(stamp, Stamp)
    ]
    return Block(block.height, [Group(size / 50, size / 18, edges), *edges, *texts])


DESIGN = Design(
    _front,
    _FONT,
    palettes("38b9f2 ffdd2e", "ff9f43 fff05a", "b28cf5 ffe23d", "35d0ba ffe23d", "ff86b3 fff05a"),
    _sunshine,
)
