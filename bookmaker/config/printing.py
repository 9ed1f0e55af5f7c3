"""A spec's `print` and `answers`."""

from dataclasses import dataclass

from bookmaker.config.options import Located, labelled, option
from bookmaker.config.printers import PAPERS, printer_names
from bookmaker.files.fields import BOOLEAN, ValueType, choice, scalar
from bookmaker.units import PAPER_SIZES, PaperSize, parse_paper_size


@dataclass(frozen=True, kw_only=True)
class Print(Located):
    size: PaperSize = option(
        scalar(parse_paper_size, type="string"),
        f"The page: {', '.join(PAPER_SIZES)}, inches such as 6x9, or 170x240mm.",
        PAPER_SIZES["letter"],
        unset="letter",
        label="Paper",
        metavar="S",
        built_in=lambda: labelled(PAPER_SIZES),
    )
    printer: str = option(choice(*printer_names()), "Whose rules the PDF keeps.", "home")
    paper: str = option(choice(*PAPERS), "Decides the spine and the page limit.", "white")
    bleed: bool = option(BOOLEAN, "Add the printer's bleed round each page.", False)
    crop_marks: bool = option(BOOLEAN, "Add crop marks, for a print shop.", False)
    blank_backs: bool = option(BOOLEAN, "Leave the back of each puzzle blank.", False)


@dataclass(frozen=True, kw_only=True)
class Answers(Located):
    per_page: int | None = option(
        ValueType(choice("1", "2", "4", "6", "9").then(int).read, {"enum": [1, 2, 4, 6, 9]}),
        "Answer keys on a page.",
        unset="as many as stay readable, at most 4",
    )
    style: str = option(
        choice("ellipse", "capsule", "bold"), "How each answer is marked.", "ellipse"
    )
    filler: bool = option(BOOLEAN, "The key's filler; without it, only the words' letters.", True)
