"""Chooses the pictures that go with a puzzle and its words."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bookmaker.book.model import PictureChoice
from bookmaker.config.settings import Settings
from bookmaker.config.spec import Entry
from bookmaker.config.theme import Style
from bookmaker.language.model import Language
from bookmaker.problems import Where
from bookmaker.words.model import Term, WordList
from bookmaker.words.pictures import picture_for

# For words that have no drawings of their own.
_NEUTRAL = (
    "magnifying-glass-tilted-left",
    "pencil",
    "light-bulb",
    "star",
    "puzzle-piece",
    "balloon",
    "books",
    "kite",
)


@dataclass(frozen=True)
class Illustrations:
    """How one list's puzzles are illustrated."""

    named: PictureChoice | None
    automatic: bool  # each puzzle gets one of its drawings
    drawings: tuple[str, ...]  # a built-in list's own
    where: Where

    def drawings_for(self, texts: Iterable[str], language: Language, turn: int) -> tuple[str, ...]:
        """Return a puzzle's drawings, best first. Each `turn` of a list starts with another."""
        if not self.drawings:
            found = (picture_for(text, language.code) for text in texts)
            if own := tuple(dict.fromkeys(filter(None, found))):
                return own
        drawings = self.drawings or _NEUTRAL
        start = turn % len(drawings)
        return drawings[start:] + drawings[:start]

    def picture(self, drawings: tuple[str, ...]) -> PictureChoice | None:
        return PictureChoice(drawings[0], Path(), self.where) if self.automatic else self.named


def illustrations_for(
    entry: Entry, settings: Settings, word_list: WordList, theme: Style, base: Path
) -> Illustrations:
    """The entry's own choice comes first, then its list's, then the defaults and the theme."""
    source, where = settings.picture or theme.picture, settings.where("picture")
    if word_list.picture and not entry.picture and (settings.picture or "").lower() != "none":
        source, where = word_list.picture, word_list.terms[0].where
        base = _folder(word_list, base)
    automatic = source.lower() == "auto"
    named = None if automatic or source.lower() == "none" else PictureChoice(source, base, where)
    return Illustrations(named, automatic, word_list.drawings, entry.where())


def word_picture(
    term: Term, word_list: WordList, language: Language, base: Path
) -> PictureChoice | None:
    """Return what shows a word. A built-in list has chosen its own, in the sense that it means."""
    source = term.picture or (None if word_list.group else picture_for(term.text, language.code))
    return PictureChoice(source, _folder(word_list, base), term.where) if source else None


def _folder(word_list: WordList, base: Path) -> Path:
    return word_list.path.parent if word_list.path else base
