"""Colours, which only covers use."""

from __future__ import annotations

import re

from bookmaker.files.fields import scalar
from bookmaker.problems import InputError, quoted

Rgb = tuple[float, float, float]
Cmyk = tuple[float, float, float, float]

BLACK: Rgb = (0.0, 0.0, 0.0)
WHITE: Rgb = (1.0, 1.0, 1.0)


def _parse_colour(text: str) -> Rgb:
    match = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower())
    if not match:
        raise InputError(f"{quoted(text)} is not a colour.", 'Write it in hex, like "#1d4e6b".')
    digits = match[1] if len(match[1]) == 6 else "".join(digit * 2 for digit in match[1])
    red, green, blue = (byte / 255 for byte in bytes.fromhex(digits))
    return red, green, blue


COLOUR = scalar(_parse_colour, type="string")


def mix(colour: Rgb, other: Rgb, share: float) -> Rgb:
    """Return `colour` with `share` of `other` stirred in."""
    red, green, blue = (a + (b - a) * share for a, b in zip(colour, other, strict=True))
    return red, green, blue


def contrast(one: Rgb, other: Rgb) -> float:
    """Return the contrast ratio, from 1 to 21; large text needs 3 to be read with ease."""

    def luminance(colour: Rgb) -> float:
        weights = (0.2126, 0.7152, 0.0722)
        return float(sum(w * part**2.2 for w, part in zip(weights, colour, strict=True))) + 0.05

    darker, lighter = sorted((luminance(one), luminance(other)))
    return lighter / darker


def to_cmyk(colour: Rgb, max_ink: float | None) -> Cmyk:
    """Separate a colour without a press profile: greys go to black ink alone."""
    light = max(colour)
    black = 1 - light
    inks = [1 - part / light if light else 0.0 for part in colour]
    if max_ink and sum(inks) + black > max_ink:
        inks = [ink * (max_ink - black) / sum(inks) for ink in inks]
    return inks[0], inks[1], inks[2], black
