"""Follows a page's drawing instructions and notes what they use: fonts, inks, lines and type."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pikepdf
from pikepdf import Matrix, Name

from bookmaker.prepress.preflight import colour
from bookmaker.prepress.preflight.colour import Paint
from bookmaker.prepress.preflight.lines import Segment, rule_width, stroke_width, type_size

# Forms that call one another can multiply without end, and rendering them would never finish.
_DEEPEST = 40
_MOST_FORMS_ON_A_PAGE = 50_000

_DEVICE_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}
_DEFAULT_SPACES = {name: name.replace("Device", "Default") for name in _DEVICE_SPACES.values()}
_FILLS = ("f", "F", "f*", "B", "B*", "b", "b*")
_STROKES = ("S", "s", "B", "B*", "b", "b*")
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3")


@dataclass
class Usage:
    """What one page uses. Sizes are as printed, after every transform."""

    missing_fonts: set[str] = field(default_factory=set)
    other_inks: set[str] = field(default_factory=set)
    thinnest_line: float = math.inf
    smallest_type: float = math.inf
    lightest_tint: float = math.inf
    transparent: bool = False


@dataclass(frozen=True, slots=True)
class _Pen:
    space: Any = "/DeviceGray"
    paint: Paint = Paint(black=1)  # noqa: RUF009
    pattern: Any = None
    alpha: float = 1


@dataclass(frozen=True, slots=True)
class _State:
    """The part of PDF's graphics state that matters here."""

    matrix: Matrix
    fill: _Pen = _Pen()
    stroke: _Pen = _Pen()
    line_width: float = 1
    font: Any = None
    font_size: float = 0
    text_mode: int = 0
    blended: bool = False
    masked: bool = False


class Reader:
    """Reads the pages of one PDF; a form or picture that they share is decoded once."""

    def __init__(self) -> None:
        self.parsed: dict[tuple[int, int], list[tuple[str, Any]]] = {}
        self.image_inks: dict[tuple[int, int], str] = {}
        self.usage = Usage()
        self.forms = 0

    def read(self, page: pikepdf.Page, upright: Matrix) -> Usage:
        self.usage, self.forms = Usage(), 0
        _Drawing(self, page.obj.get("/Resources", {}), _State(upright), 0).run(_parse(page))
        return self.usage

    def enter(self, form: Any, resources: Any, state: _State, depth: int) -> None:
        self.forms += 1
        if depth > _DEEPEST or self.forms > _MOST_FORMS_ON_A_PAGE:
            raise pikepdf.PdfError("forms call one another without end")
        if form.objgen not in self.parsed:
            self.parsed[form.objgen] = _parse(form)
        if "/Matrix" in form:
            state = replace(state, matrix=_matrix(form.Matrix) @ state.matrix)
        _Drawing(self, form.get("/Resources", resources), state, depth).run(
            self.parsed[form.objgen]
        )


class _Drawing:
    """One run through the instructions of a page, a form or a pattern's tile."""

    def __init__(self, reader: Reader, resources: Any, state: _State, depth: int) -> None:
        self.reader, self.usage = reader, reader.usage
        self.resources, self.state, self.depth = resources, state, depth
        self.origin = state.matrix
        self.saved: list[_State] = []
        self.text_matrix = Matrix()
        self.path: list[Segment] = []
        self.patterns_seen: set[tuple[int, int]] = set()

    def run(self, instructions: Sequence[tuple[str, Any]]) -> None:
        for operator, operands in instructions:
            match operator:
                case "m" | "l" | "c" | "v" | "y" | "h" | "re":
                    self.path.append((operator, operands))
                case "Tj" | "TJ" | "'" | '"':
                    self.show_text(operands[-1])
                case "BT":
                    self.text_matrix = Matrix()
                case "Tm":
                    self.text_matrix = _matrix(operands)
                case "Tf":
                    font = self.resource("/Font", operands[0])
                    self.change(font=font, font_size=float(operands[1]))
                case "Tr":
                    self.change(text_mode=int(operands[0]))
                case "q":
                    self.saved.append(self.state)
                case "Q" if self.saved:
                    self.state = self.saved.pop()
                case "cm":
                    self.change(matrix=_matrix(operands) @ self.state.matrix)
                case "w":
                    self.change(line_width=float(operands[0]))
                case "gs":
                    self.apply(self.resource("/ExtGState", operands[0]))
                case "g" | "rg" | "k" | "cs" | "sc" | "scn":
                    self.change(fill=self.dipped(self.state.fill, operator, operands))
                case "G" | "RG" | "K" | "CS" | "SC" | "SCN":
                    self.change(stroke=self.dipped(self.state.stroke, operator.lower(), operands))
                case "S" | "s" | "f" | "F" | "f*" | "B" | "B*" | "b" | "b*" | "n":
                    self.paint_path(operator)
                case "Do":
                    self.place(self.resource("/XObject", operands[0]))
                case "INLINE IMAGE":
                    self.show_image(operands[0].obj, operands[0])
                case "sh":
                    self.shade(self.resource("/Shading", operands[0]))

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def resource(self, kind: str, name: Any) -> Any:
        return self.resources[kind][name]

    def space(self, given: Any) -> Any:
        """Look up a colour space. A page may swap a device space for a profile of its own."""
        if not isinstance(given, Name | str):
            return given
        name = str(given)
        return self.resources.get("/ColorSpace", {}).get(_DEFAULT_SPACES.get(name, name), name)

    def apply(self, settings: Any) -> None:
        state = self.state
        self.change(
            line_width=float(settings.get("/LW", state.line_width)),
            fill=replace(state.fill, alpha=float(settings.get("/ca", state.fill.alpha))),
            stroke=replace(state.stroke, alpha=float(settings.get("/CA", state.stroke.alpha))),
        )
        if "/BM" in settings:
            mode = settings.BM[0] if isinstance(settings.BM, pikepdf.Array) else settings.BM
            self.change(blended=mode not in (Name.Normal, Name.Compatible))
        if "/SMask" in settings:
            self.change(masked=isinstance(settings.SMask, pikepdf.Dictionary))
        if "/Font" in settings:
            self.change(font=settings.Font[0], font_size=float(settings.Font[1]))

    def dipped(self, pen: _Pen, operator: str, operands: Any) -> _Pen:
        """Return `pen` after one of the operators that choose a colour."""
        if operator == "cs":
            space = self.space(operands[0])
            return _Pen(space, colour.first_paint(space), None, pen.alpha)
        space = self.space(_DEVICE_SPACES[operator]) if operator in _DEVICE_SPACES else pen.space
        if not isinstance(operands[-1], Name):
            return _Pen(space, colour.paint(space, list(map(float, operands))), None, pen.alpha)
        *tint, name = operands
        paint = colour.paint(self.space(space[1]), list(map(float, tint))) if tint else Paint()
        return _Pen(space, paint, self.resource("/Pattern", name), pen.alpha)

    def use(self, pen: _Pen) -> None:
        self.note(pen.paint.other_ink, pen.alpha)
        if pen.paint.black:
            self.usage.lightest_tint = min(self.usage.lightest_tint, pen.paint.black)
        if isinstance(pen.pattern, pikepdf.Stream):
            if pen.pattern.objgen not in self.patterns_seen:
                self.patterns_seen.add(pen.pattern.objgen)
                self.reader.enter(pen.pattern, self.resources, _State(self.origin), self.depth + 1)
        elif pen.pattern is not None:
            self.shade(pen.pattern.Shading)

    def note(self, other_ink: str, alpha: float) -> None:
        if other_ink:
            self.usage.other_inks.add(other_ink)
        self.usage.transparent |= alpha < 1 or self.state.blended or self.state.masked

    def paint_path(self, operator: str) -> None:
        state, path, self.path = self.state, self.path, []
        if not path:
            return
        width = math.inf
        if operator in _FILLS:
            self.use(state.fill)
            if state.fill.paint.black != 0:
                width = rule_width(path, state.matrix)
        if operator in _STROKES:
            self.use(state.stroke)
            width = stroke_width(path, state.line_width, state.matrix)
        self.usage.thinnest_line = min(self.usage.thinnest_line, width)

    def show_text(self, shown: Any) -> None:
        state = self.state
        parts = shown if isinstance(shown, pikepdf.Array) else [shown]
        strings = (bytes(part) for part in parts if isinstance(part, pikepdf.String))
        self.usage.missing_fonts.update(_missing_fonts(state.font))
        mode = state.text_mode % 4  # fill, stroke, both or neither; 4 more also clips
        if mode == 3 or not any(string.strip(b" ") for string in strings):
            return
        if mode != 1:
            self.use(state.fill)
        if mode != 0:
            self.use(state.stroke)
        # A Type 3 font drawn in whole pixels has a size that says nothing of its letters' height.
        if abs(float(state.font.get("/FontMatrix", [0])[0])) < 0.1:
            size = type_size(state.font_size, self.text_matrix @ state.matrix)
            self.usage.smallest_type = min(self.usage.smallest_type, size)

    def place(self, xobject: Any) -> None:
        if xobject.Subtype == Name.Form:
            # A group can reset the alpha that it is itself drawn with.
            self.note("", self.state.fill.alpha if "/Group" in xobject else 1)
            self.reader.enter(xobject, self.resources, self.state, self.depth + 1)
        elif xobject.Subtype == Name.Image:
            self.show_image(xobject, pikepdf.PdfImage(xobject))

    def show_image(self, entries: Any, image: pikepdf.PdfImage | pikepdf.PdfInlineImage) -> None:
        if entries.get("/ImageMask"):
            self.use(self.state.fill)
            return
        known = self.reader.image_inks if entries.is_indirect else {}
        if entries.objgen not in known:
            known[entries.objgen] = colour.image_ink(self.space(entries.get("/ColorSpace")), image)
        self.note(known[entries.objgen], self.state.fill.alpha)
        self.usage.transparent |= "/SMask" in entries or bool(entries.get("/SMaskInData"))

    def shade(self, shading: Any) -> None:
        ink = colour.shading_ink(self.space(shading.ColorSpace), shading)
        self.note(ink, self.state.fill.alpha)


def _parse(source: Any) -> list[tuple[str, Any]]:
    return [(str(step.operator), step.operands) for step in pikepdf.parse_content_stream(source)]


def _matrix(numbers: Any) -> Matrix:
    return Matrix(*map(float, numbers))


def _missing_fonts(font: Any) -> Iterator[str]:
    if font.Subtype == Name.Type3:
        return
    for face in font.get("/DescendantFonts", [font]):
        descriptor = face.get("/FontDescriptor", {})
        if not any(name in descriptor for name in _FONT_FILES):
            yield face.get("/BaseFont", Name.unnamed).unparse()[1:].decode("latin-1")
