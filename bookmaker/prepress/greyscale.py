"""Turns a PDF's plain colours into greys, so that its text and lines stay sharp."""

from __future__ import annotations

from typing import Any

import pikepdf

_GREY_OPERATORS = {"rg": "g", "RG": "G", "k": "g", "K": "G"}
_BRIGHTNESS = (0.3, 0.59, 0.11)  # of red, green and blue, as the PDF standard has them


def make_grey(pdf: pikepdf.Pdf) -> None:
    """Pictures, gradients and colours with a profile are left as they are."""
    for page in pdf.pages:
        page.obj.Contents = pdf.make_stream(_greyed(page))
    for each in pdf.objects:
        if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == pikepdf.Name.Form:
            each.write(_greyed(each))


def _greyed(source: Any) -> bytes:
    steps: list[Any] = []
    for step in pikepdf.parse_content_stream(source):
        if operator := _GREY_OPERATORS.get(str(step.operator)):
            steps.append(([_level(*map(float, step.operands))], pikepdf.Operator(operator)))
        else:
            steps.append(step)
    return pikepdf.unparse_content_stream(steps)


def _level(*parts: float) -> float:
    mixed = sum(share * part for share, part in zip(_BRIGHTNESS, parts, strict=False))
    return round(mixed if len(parts) == 3 else max(0, 1 - mixed - parts[3]), 3)
