"""Follows a page's drawing instructions and notes what they use: fonts, inks, lines and type."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import pikepdf
from pikepdf import Matrix, Name

from bookmaker.prepress.pdffile import Box
from bookmaker.prepress.preflight import colour, slug
from bookmaker.prepress.preflight.lines import Segment, dpi, rule_width, stroke_width, type_size
from bookmaker.prepress.preflight.resources import Resources
from bookmaker.prepress.preflight.state import Pen, State, Usage

# Forms that call one another can multiply without end, and rendering them would never finish.
_DEEPEST = 40
_MOST_FORMS_ON_A_PAGE = 50_000

_FILLS = ("f", "F", "f*", "B", "B*", "b", "b*")
_STROKES = ("S", "s", "B", "B*", "b", "b*")
_IDENTITY, _FORM = Matrix(), Name.Form
_FEWEST_PIXELS = 4  # a picture with a shorter side is a flat colour or a gradient


class Reader:
    """Reads the pages of one PDF. A form that they draw in the same way is followed once."""

    def __init__(self) -> None:
        self.shared: dict[Any, Any] = {}
        self.parsed: dict[tuple[int, int], Sequence[Segment]] = {}
        self.followed: dict[tuple[Any, ...], tuple[Usage, int]] = {}
        self.forms = 0

    def read(self, page: pikepdf.Page, upright: Matrix, trim: Box | None = None) -> Usage:
        """Given a `trim`, leave out what lies wholly outside it."""
        self.forms = 0
        resources = Resources(page.obj.get("/Resources", {}), self.shared)
        return _Drawing(self, resources, State(upright), trim, 0).run(_parse(page))

    def follow(self, form: Any, caller: _Drawing, state: State, trim: Box | None) -> Usage:
        number = form.objgen
        way = (number, state.matrix.shorthand[:4], state.apart_from_matrix())
        usage, forms = self.followed.get(way, (None, 1)) if trim is None else (None, 1)
        before, self.forms = self.forms, self.forms + forms
        if caller.depth >= _DEEPEST or self.forms > _MOST_FORMS_ON_A_PAGE:
            raise pikepdf.PdfError("forms call one another without end")
        if usage:
            return usage
        if number not in self.parsed:
            self.parsed[number] = _parse(form)
        state = state.copy()
        state.matrix = _form_matrix(form) @ state.matrix
        resources = Resources(form.get("/Resources", caller.resources.entries), self.shared)
        usage = _Drawing(self, resources, state, trim, caller.depth + 1).run(self.parsed[number])
        # A group can reset the alpha that it is itself drawn with.
        if "/Group" in form:
            usage.transparent |= caller.state.effects.is_transparent()
        if trim is None and "/Resources" in form:
            self.followed[way] = usage, self.forms - before
        return usage


class _Drawing:
    """One run through the instructions of a page, a form or a pattern's tile."""

    def __init__(
        self, reader: Reader, resources: Resources, state: State, trim: Box | None, depth: int
    ) -> None:
        self.reader, self.resources, self.state = reader, resources, state
        self.trim, self.depth = trim, depth
        self.usage = Usage()
        self.origin = state.matrix
        self.saved: list[State] = []
        self.text_matrix, self.line = _IDENTITY, slug.TextLine()
        self.path: list[Segment] = []
        self.patterns_seen: set[tuple[int, int]] = set()
        self.text_seen: set[tuple[Any, ...]] = set()

    def run(self, instructions: Sequence[Segment]) -> Usage:
        for operator, operands in instructions:
            if self.trim and operator in slug.TEXT_MOVES:
                self.line.move(operator, operands)
            state = self.state
            match operator:
                case "Td" | "Tc" | "ET":  # common, and so best passed over first
                    pass
                case "Tj" | "TJ" | "'" | '"':
                    self.show_text(operands)
                case "m" | "l" | "c" | "v" | "y" | "h" | "re":
                    self.path.append((operator, operands))
                case "BT":
                    self.text_matrix = _IDENTITY
                case "Tf":
                    state.face = self.resources.face(operands[0])
                    state.font_size = float(operands[1])
                case "g" | "rg" | "k" | "cs" | "sc" | "scn":
                    state.fill = self.resources.pen(state.fill, operator, operands)
                case "q":
                    self.saved.append(state.copy())
                case "Q" if self.saved:
                    self.state = self.saved.pop()
                case "cm":
                    state.matrix = Matrix(operands) @ state.matrix
                case "Do":
                    self.place(self.resources.get("/XObject", operands[0]))
                case "G" | "RG" | "K" | "CS" | "SC" | "SCN":
                    state.stroke = self.resources.pen(state.stroke, operator.lower(), operands)
                case "S" | "s" | "f" | "F" | "f*" | "B" | "B*" | "b" | "b*" | "n":
                    self.paint_path(operator)
                case "Tm":
                    self.text_matrix = Matrix(operands)
                case "Tr":
                    state.text_mode = int(operands[0])
                case "w":
                    state.line_width = float(operands[0])
                case "gs":
                    self.apply(self.resources.get("/ExtGState", operands[0]))
                case "INLINE IMAGE":
                    self.show_image(operands[0].obj, operands[0])
                case "sh":
                    self.shade(self.resources.get("/Shading", operands[0]))
        return self.usage

    def apply(self, settings: Any) -> None:
        state = self.state
        state.effects = state.effects.after(settings)
        state.line_width = float(settings.get("/LW", state.line_width))
        if "/Font" in settings:
            state.face = self.resources.face_of(settings.Font[0])
            state.font_size = float(settings.Font[1])

    def use(self, pen: Pen, *, stroking: bool = False) -> None:
        usage, paint, effects = self.usage, pen.paint, self.state.effects
        self.note(paint.other_ink, stroking=stroking)
        usage.heaviest_ink = max(usage.heaviest_ink, paint.all_inks)
        if paint.black:
            usage.lightest_tint = min(usage.lightest_tint, paint.black)
        elif paint.black == 0:
            usage.white_overprint |= effects.overprints(stroking=stroking)
        if isinstance(pen.pattern, pikepdf.Stream):
            if pen.pattern.objgen not in self.patterns_seen:
                self.patterns_seen.add(pen.pattern.objgen)
                usage.add(self.reader.follow(pen.pattern, self, State(self.origin), None))
        elif pen.pattern is not None:
            self.shade(pen.pattern.Shading)

    def note(self, other_ink: str, *, stroking: bool = False) -> None:
        if other_ink:
            self.usage.other_inks.add(other_ink)
        self.usage.transparent |= self.state.effects.is_transparent(stroking=stroking)

    def paint_path(self, operator: str) -> None:
        state, path, self.path = self.state, self.path, []
        if not path or (self.trim and slug.is_cut_off(slug.pieces(path), state.matrix, self.trim)):
            return
        width = math.inf
        if operator in _FILLS:
            self.use(state.fill)
            if state.fill.paint.black != 0:
                width = rule_width(path, state.matrix)
        if operator in _STROKES:
            self.use(state.stroke, stroking=True)
            width = stroke_width(path, state.line_width, state.matrix)
        self.usage.thinnest_line = min(self.usage.thinnest_line, width)

    def show_text(self, operands: Any) -> None:
        state = self.state
        matrix = self.text_matrix @ state.matrix
        way = (matrix.shorthand[:4], state.apart_from_matrix())
        if way in self.text_seen:
            return
        shown = operands[-1]
        parts = shown if isinstance(shown, pikepdf.Array) else [shown]
        if self.trim and slug.is_cut_off(
            [self.line.show(parts, state.font_size)], matrix, self.trim
        ):
            return
        if state.face is None:
            raise pikepdf.PdfError("text has no font")
        self.usage.missing_fonts.update(state.face.missing)
        strings = (bytes(part) for part in parts if isinstance(part, pikepdf.String))
        mode = state.text_mode % 4  # fill, stroke, both or neither; 4 more also clips
        if mode == 3 or not any(string.strip(b" ") for string in strings):
            return
        self.text_seen.add(way)
        if mode != 1:
            self.use(state.fill)
        if mode != 0:
            self.use(state.stroke, stroking=True)
        if state.face.sized:
            size = type_size(state.font_size, matrix)
            self.usage.smallest_type = min(self.usage.smallest_type, size)

    def place(self, xobject: Any) -> None:
        kind = xobject.Subtype
        if kind == _FORM:
            trim = self.trim
            if trim and "/BBox" in xobject:
                box = Box(*map(float, xobject.BBox))
                placed = box.transformed(_form_matrix(xobject) @ self.state.matrix)
                trim = None if min(trim.gaps(placed)) >= 0 else trim
            self.usage.add(self.reader.follow(xobject, self, self.state, trim))
        elif kind == Name.Image:
            self.show_image(xobject, pikepdf.PdfImage(xobject))

    def show_image(self, entries: Any, image: pikepdf.PdfImage | pikepdf.PdfInlineImage) -> None:
        usage, matrix = self.usage, self.state.matrix
        if self.trim and slug.is_cut_off([slug.UNIT_SQUARE], matrix, self.trim):
            return
        if min(image.size) >= _FEWEST_PIXELS:
            usage.lowest_dpi = min(usage.lowest_dpi, dpi(*image.size, matrix))
        if entries.get("/ImageMask"):
            self.use(self.state.fill)
            return
        self.note(self.resources.image_ink(entries, image))
        usage.transparent |= "/SMask" in entries or bool(entries.get("/SMaskInData"))

    def shade(self, shading: Any) -> None:
        self.note(colour.shading_ink(self.resources.space(shading.ColorSpace), shading))


def _parse(source: Any) -> list[Segment]:
    return [(str(step.operator), step.operands) for step in pikepdf.parse_content_stream(source)]


def _form_matrix(form: Any) -> Matrix:
    return Matrix(*map(float, form.Matrix)) if "/Matrix" in form else _IDENTITY
