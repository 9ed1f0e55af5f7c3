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
_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_DEEPEST = 50  # the renderer recurses, and some hundreds of levels overflow its stack
PAGE_SIDE = 1200  # a drawing's page is fitted in a square of this side, from its top left


def read_svg(data: bytes, where: Where) -> str:
    """Return the drawing at the size of its page, once it is known to stand alone."""
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _unreadable(where) from None
    if _tag(root) != "svg":
        raise _unreadable(where)
    if _is_too_deep(root):
        raise InputError(
            f"this SVG has groups nested over {_DEEPEST} deep.",
            "Ungroup them, or save it as PNG.",
            where,
            "picture-nesting",
        )
    for element in root.iter():
        for target in _links(element) if _tag(element) in ("image", "feImage") else ():
            if not _INSIDE_THE_FILE.match(target):
                raise InputError(
                    f"this SVG links to {quoted(target)}, and links are not followed.",
                    "Embed that picture in it, or save the whole as PNG.",
                    where,
                    "picture-link",
                )
    left, top, width, height = _page(root)
    scale = PAGE_SIDE / max(width, height)
    root.set("viewBox", f"{left} {top} {width} {height}")
    for key, value in {"x": 0, "y": 0, "width": width * scale, "height": height * scale}.items():
        root.set(key, str(value))
    return ElementTree.tostring(root, encoding="unicode")


def draw_svg(svg: str, part: tuple[int, int, int, int], zoom: float, where: Where) -> Image.Image:
    """Return a part of the drawing's page on white, at `zoom` pixels to the unit."""
    left, top, right, bottom = part
    across, down = (max(1, round(side * zoom)) for side in (right - left, bottom - top))
    framed = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}"'
        f' viewBox="{left} {top} {right - left} {bottom - top}" preserveAspectRatio="none">'
        f"{svg}</svg>"
    )
    try:
        png = resvg_py.svg_to_bytes(
            framed,
            background="white",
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


def _page(root: ElementTree.Element) -> list[float]:
    """Return the left, top, width and height of the page, in the drawing's own units."""
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if len(box) == 4 and min(box[2:]) > 0:
        return box
    return [0, 0, *(_pixels(root.get(side, "")) or PAGE_SIDE for side in ("width", "height"))]


def _pixels(length: str) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})([a-z]*)\s*", length)
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0


def _is_too_deep(root: ElementTree.Element) -> bool:
    by_link = {f"#{element.get('id')}": element for element in root.iter()}
    level = {root}
    for _ in range(_DEEPEST):
        used = (link for each in level if _tag(each) == "use" for link in _links(each))
        children = {child for each in level for child in each}
        level = children | {by_link[link] for link in used if link in by_link}
    return bool(level)


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _links(element: ElementTree.Element) -> list[str]:
    return [target for key, target in element.items() if key.endswith("href")]


def _unreadable(where: Where) -> InputError:
    return InputError(
        "this file is damaged, or is not an SVG drawing.",
        "Save it again as plain SVG, or as PNG.",
        where,
        "picture-unreadable",
    )
