"""A spec's `cover`."""

from dataclasses import dataclass

from bookmaker.config.colour import COLOUR, Rgb
from bookmaker.config.options import Located, option
from bookmaker.files.fields import LENGTH, PARAGRAPHS, TEXT


@dataclass(frozen=True, kw_only=True)
class Cover(Located):
    background: Rgb | None = option(COLOUR, 'A colour in quotes, such as "#1d4e6b".')
    image: str | None = option(TEXT, "A picture for the front, beside the spec.")
    blurb: str | None = option(PARAGRAPHS, "Text for the back.")
    spine: float | None = option(LENGTH, "The spine's width from your printer, such as 0.42in.")
