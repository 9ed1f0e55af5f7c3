"""The editor's fields, which come from the table of options: a new option appears by itself."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from bookmaker import limits
from bookmaker.config.colour import COLOUR
from bookmaker.config.cover import Cover
from bookmaker.config.matter import PAGES, USUAL_FRONT, Copyright
from bookmaker.config.options import Option, labelled, options_of
from bookmaker.config.printers import load_printer, printer_names
from bookmaker.config.printing import Answers, Print
from bookmaker.config.settings import Settings
from bookmaker.config.spec import Entry, Spec
from bookmaker.config.theme import Style
from bookmaker.files.fields import PARAGRAPHS, TEXT, keys_of
from bookmaker.problems import Setting
from bookmaker.units import PAPER_SIZES
from bookmaker.web.guards import Json

_RECORDS = {
    "book": Spec,
    "print": Print,
    "copyright": Copyright,
    "answers": Answers,
    "cover": Cover,
    "defaults": Settings,
    "entry": Entry,
    "page": PAGES.records[0],
}
# These have a place of their own on the page, or are kept by it.
_NOT_FIELDS = {
    "book": {*_RECORDS, "front", "back", "puzzles", "sections"},
    "entry": {"words", "count", "only", "redo"},
}
# Where an option's name alone would not do in a form.
_LABELS = {
    "print.size": "Page size",
    "print.intent": "Output condition",
    "copyright.isbn": "ISBN",
    "answers.per_page": "Keys on a page",
    "answers.filler": "Show the other letters",
    "cover.count": "Say how many puzzles",
    "cover.sample": "Puzzle on the back",
    "cover.image": "Picture on the front",
    "cover.front": "Front",
    "cover.wrap": "Whole cover",
    "cover.text": "Put the title over my art",
    "cover.spine": "Spine width",
    "page.markdown": "Text",
    "page.text": "Plain text",
    "page.image": "Picture",
    "page.qr": "QR code",
    "page.pdf": "PDF",
    "words_per_puzzle": "Number of words",
    "min_length": "Shortest word",
    "max_length": "Longest word",
    "message": "Hidden message",
    "bonus": "Bonus words",
    "list": "Word list",
}
_CONTROLS = {
    **dict.fromkeys(["theme", "kind", "shape", "cover.design"], "gallery"),
    **dict.fromkeys(["picture", "page.image"], "picture"),
    **dict.fromkeys(["cover.image", "cover.front", "cover.back", "cover.wrap", "page.pdf"], "file"),
    "passage": "paragraphs",
}


@cache
def form() -> Json:
    """Return each record's fields, and the built-in front and back pages."""
    fields = {
        record: [_field(record, each) for each in _options(record).values()] for record in _RECORDS
    }
    pages = labelled(PAGES.schema["items"]["anyOf"][0]["enum"])
    fields["theme"] = [_field("theme", _border())]
    return {**fields, "pages": pages, "front": USUAL_FRONT, "largestFile": limits.FILE_BYTES}


def label_of(setting: Setting) -> str:
    """Name a setting as the form does."""
    record, _, name = setting.key.rpartition(".")
    records = [record] if record else ["entry", "book", "page"]
    fields = (each for one in records for each in form().get(one, ()))
    field: Json = next((each for each in fields if each["name"] == name), {})
    label = field.get("label") or labelled([name])[name]
    if setting.value is None:
        return label
    return f"{label}: {dict(field.get('menu', ())).get(str(setting.value), setting.value)}"


def is_puzzle_setting(key: str) -> bool:
    return key in options_of(Entry)


def _options(record: str) -> dict[str, Option]:
    hidden = _NOT_FIELDS.get(record, set())
    return {name: each for name, each in options_of(_RECORDS[record]).items() if name not in hidden}


def _border() -> Option:
    about = keys_of(Style)["border"].metadata["about"]
    border = Option(TEXT, about, unset="the theme's", name="border", label="Page border")
    return replace(border, built_in=lambda: labelled(["none", "rule", "pictures"]))


def _field(record: str, option: Option) -> Json:
    key = f"{record}.{option.name}"
    menu = _menu(key, option)
    return {
        "name": option.name,
        "label": _LABELS.get(key) or _LABELS.get(option.name) or option.label,
        "about": option.about,
        "unset": option.left_out,
        "control": _CONTROLS.get(key) or _CONTROLS.get(option.name) or _control(option, menu),
        "menu": list(menu.items()),  # a JSON object would not keep the order
        "open": "enum" not in option.type.schema
        and not option.is_switch,  # it takes values that are not on the menu
    }


def _menu(key: str, option: Option) -> Mapping[str, str]:
    if key == "print.printer":
        labels = {name: load_printer(name).label for name in printer_names()}
        return {name: label[0].upper() + label[1:] for name, label in labels.items()}
    if key == "print.size":
        trims = (str(size) for size in load_printer("kdp").sizes if size != PAPER_SIZES["a4"])
        return {**option.menu, **{each: f"{each.replace('x', ' × ')} in" for each in trims}}
    if option.is_switch or "boolean" in option.type.schema.get("type", ())[:1]:
        return {"true": "Yes", "false": "No"}
    return option.menu


def _control(option: Option, menu: Mapping[str, str]) -> str:
    if option.is_switch and option.default is not None:
        return "switch"
    if option.type.schema.get("type") == "array":
        return "several"
    if menu:
        return "menu"
    return {id(COLOUR): "colour", id(PARAGRAPHS): "paragraphs"}.get(id(option.type), "text")
