"""A handout's options, read from flags or a form by the same rules as a spec's keys."""

from collections.abc import Mapping
from dataclasses import dataclass

from bookmaker import limits
from bookmaker.config.options import Option, option, options_of, same_as
from bookmaker.config.printing import Answers, Print
from bookmaker.config.settings import Settings
from bookmaker.config.spec import Entry, Spec
from bookmaker.files.fields import choice, read_whole, record, whole
from bookmaker.files.yamltree import Node, Pairs, Scalar
from bookmaker.problems import Where
from bookmaker.units import PaperSize


@dataclass(frozen=True, kw_only=True)
class SheetOptions(Settings):
    title: str | None = same_as(Entry, "title")
    note: str | None = same_as(Entry, "note")
    category: str | None = same_as(Entry, "category")
    columns: dict[str, str] | None = same_as(Entry, "columns")
    seed: int | None = same_as(Spec, "seed", unset="a new one")
    theme: Node | None = same_as(Spec, "theme")
    size: PaperSize = same_as(Print, "print.size")
    copies: int = option(whole(1, limits.COPIES), "Different grids of the same words.", 1)
    per_page: int = option(
        choice("1", "2").then(int), "Sheets on a page; 2 has a cut line.", 1, label="Sheets a page"
    )
    answer_style: str = same_as(Answers, "answers.style", label="")
    answers_per_page: int | None = same_as(Answers, "answers.per_page", label="Keys a page")
    answer_filler: bool = same_as(Answers, "answers.filler", label="")

    def entry(self, source: str | None) -> Entry:
        shared = options_of(Entry).keys() & options_of(SheetOptions)
        return Entry(**{name: getattr(self, name) for name in shared}, list=source, node=self.node)

    @property
    def answers(self) -> Answers:
        style, filler = self.answer_style, self.answer_filler
        return Answers(per_page=self.answers_per_page, style=style, filler=filler)


def sheet_option(key: str) -> Option | None:
    """Return the option that has this name, or that a spec has at this key."""
    options = options_of(SheetOptions).values()
    return next((each for each in options if key in (each.name, each.spec_key)), None)


def read_sheet_options(texts: Mapping[str, str]) -> SheetOptions:
    """Read options by name, such as `words_per_puzzle`. A problem's place is that name."""
    places = {name: Where("", key=(name,)) for name in texts}
    pairs = tuple((Scalar(name, at), Scalar(texts[name], at)) for name, at in places.items())
    return read_whole(record(SheetOptions), Pairs(pairs, Where("")))
