"""A spec's `front`, `back` and `copyright`."""

import re
from dataclasses import MISSING, dataclass

from bookmaker.config.options import Located, option
from bookmaker.files.fields import PARAGRAPHS, TEXT, choice, either, list_of, record, scalar, whole
from bookmaker.problems import InputError, quoted

USUAL_FRONT = ("title", "copyright", "instructions", "contents")


def _parse_isbn(text: str) -> str:
    typed = re.sub(r"(?i)^isbn(-1[03])?:?\s*", "", text)
    code = re.sub(r"[\s\-‐-―]", "", typed).upper()
    if re.fullmatch(r"97[89][0-9]{10}", code):
        valid = sum(int(digit) * (3 if i % 2 else 1) for i, digit in enumerate(code)) % 10 == 0
    elif re.fullmatch(r"[0-9]{9}[0-9X]", code):
        valid = sum("0123456789X".index(digit) * (10 - i) for i, digit in enumerate(code)) % 11 == 0
    else:
        raise InputError(
            f"{quoted(text)} is not an ISBN.", "An ISBN has 13 digits and starts with 978 or 979."
        )
    if not valid:
        raise InputError(
            f"the ISBN {typed} fails its check digit.", "Compare it with the one you were given."
        )
    return typed


@dataclass(frozen=True, kw_only=True)
class TextPage(Located):
    title: str | None = option(
        TEXT, "The page's heading.", unset="the text is centred, as a dedication is"
    )
    text: str = option(
        PARAGRAPHS, "Plain text. Line breaks are kept; a blank line parts paragraphs.", MISSING
    )


@dataclass(frozen=True, kw_only=True)
class Copyright(Located):
    year: int | None = option(whole(1000, 9999), "Printed after the © sign.")
    holder: str | None = option(TEXT, "Who holds the copyright.", unset="the author")
    isbn: str | None = option(
        scalar(_parse_isbn, type=["string", "integer"]), "Checked against its check digit."
    )
    text: str | None = option(PARAGRAPHS, 'Printed in place of "All rights reserved."')


PAGES = list_of(either(choice(*USUAL_FRONT), record(TextPage)))
