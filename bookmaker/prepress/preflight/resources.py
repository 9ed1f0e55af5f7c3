"""Looks up the fonts, colours and pictures that a page or a form names."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

import pikepdf
from pikepdf import Name

from bookmaker.prepress.preflight import colour
from bookmaker.prepress.preflight.colour import Paint
from bookmaker.prepress.preflight.state import Face, Pen

_DEVICE_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}
_DEFAULT_SPACES = {name: name.replace("Device", "Default") for name in _DEVICE_SPACES.values()}


class Resources:
    """`shared` keeps what has been worked out, for all the pages of one PDF."""

    def __init__(self, entries: Any, shared: dict[Any, Any]) -> None:
        self.entries, self.shared = entries, shared
        self.spaces = entries.get("/ColorSpace")
        self.faces: dict[bytes, Face] = {}

    def get(self, kind: str, name: Any) -> Any:
        return self.entries[kind][name]

    def face(self, name: Any) -> Face:
        key = name.unparse()
        if key not in self.faces:
            self.faces[key] = self.face_of(self.get("/Font", name))
        return self.faces[key]

    def face_of(self, font: Any) -> Face:
        known = self.shared if font.is_indirect else {}
        if font.objgen not in known:
            known[font.objgen] = Face.of(font)
        face: Face = known[font.objgen]
        return face

    def image_ink(self, entries: Any, image: pikepdf.PdfImage | pikepdf.PdfInlineImage) -> str:
        known = self.shared if entries.is_indirect else {}
        if entries.objgen not in known:
            known[entries.objgen] = colour.image_ink(self.space(entries.get("/ColorSpace")), image)
        return str(known[entries.objgen])

    def space(self, given: Any) -> Any:
        """Look up a colour space. A page may swap a device space for a profile of its own."""
        if not isinstance(given, Name | str):
            return given
        name = str(given)
        return (self.spaces or {}).get(_DEFAULT_SPACES.get(name, name), name)

    def pen(self, before: Pen, operator: str, operands: Any) -> Pen:
        """Return the pen that one of the operators that choose a colour leaves."""
        if operator in _DEVICE_SPACES and self.spaces is None:
            return _plain_pen(_DEVICE_SPACES[operator], tuple(map(float, operands)))
        if operator == "cs":
            space = self.space(operands[0])
            return Pen(space, colour.first_paint(space))
        space = self.space(_DEVICE_SPACES[operator]) if operator in _DEVICE_SPACES else before.space
        if not isinstance(operands[-1], Name):
            return Pen(space, colour.paint(space, list(map(float, operands))))
        *tint, name = operands
        paint = colour.paint(self.space(space[1]), list(map(float, tint))) if tint else Paint()
        return Pen(space, paint, self.get("/Pattern", name))


@lru_cache(maxsize=256)
def _plain_pen(space: str, values: tuple[float, ...]) -> Pen:
    return Pen(space, colour.paint(space, values))
