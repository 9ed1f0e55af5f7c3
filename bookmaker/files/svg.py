"""Turns a user's SVG into pixels, reading nothing outside it."""

from __future__ import annotations

import io
import re
from xml.etree import ElementTree

import resvg_py
from PIL import Image

from bookmaker.problems import InputError, Where, quoted
from bookmaker.resources import data_folder

_INSIDE_THE_FILE = re.compile(r"\s*data:image/(png|jpe?g|gif|webp)[;,]")
_SANS, _SERIF = "Noto Sans", "Noto Serif"


def read_svg(data: bytes, where: Where) -> str:
    """Return the drawing with its entities spelled out, once it is known to stand alone."""
    try:
        root = ElementTree.fromstring(data.lstrip())
        svg = ElementTree.tostring(root, encoding="unicode")
    except (ElementTree.ParseError, LookupError, RecursionError, ValueError):
        raise _unreadable(where) from None
    for element in root.iter():
        if element.tag.rpartition("}")[2] in ("image", "feImage"):
            for key, target in element.items():
                if key.endswith("href") and not _INSIDE_THE_FILE.match(target):
                    raise InputError(
                        f"this SVG links to {quoted(target)}, and links are not followed.",
                        "Embed that picture in it, or save the whole as PNG.",
                        where,
                        "picture-link",
                    )
    return svg


def draw_svg(svg: str, side: int, where: Where) -> Image.Image:
    """Return the drawing on white, `side` pixels along its longer side."""
    try:
        png = resvg_py.svg_to_bytes(
            svg,
            background="white",
            width=side,
            height=side,
            dpi=96,
            # The computer's own fonts would make the same book differ from one to the next.
            skip_system_fonts=True,
            font_dirs=[str(data_folder("fonts"))],
            font_family=_SANS,
            sans_serif_family=_SANS,
            serif_family=_SERIF,
        )
    except ValueError:
        raise _unreadable(where) from None
    return Image.open(io.BytesIO(png)).convert("L")


def _unreadable(where: Where) -> InputError:
    return InputError(
        "this file is damaged, or is not an SVG drawing.",
        "Save it again as plain SVG, or as PNG.",
        where,
        "picture-unreadable",
    )
