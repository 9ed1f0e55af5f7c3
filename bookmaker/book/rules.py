"""A puzzle's settings once every default is filled in and every name looked up."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from bookmaker.config.options import options_of
from bookmaker.config.settings import Settings
from bookmaker.config.shapes import load_shape
from bookmaker.language.choice import language_for
from bookmaker.language.model import Language
from bookmaker.language.scripts import script_of
from bookmaker.problems import InputError, Report, quoted
from bookmaker.puzzles.kind import Kind
from bookmaker.puzzles.kinds import KINDS
from bookmaker.puzzles.model import DIFFICULTIES, Direction, GridSize, Letters, Recipe, Word
from bookmaker.puzzles.silhouette import Silhouette


@dataclass(frozen=True)
class Source:
    """An entry's words, and those of its settings that change a puzzle and are not the default."""

    words: tuple[tuple[Letters, bool], ...]  # each with whether it is a bonus word
    settings: Mapping[str, object]

    def digest(self, **more: object) -> str:
        return digest(self.words, {**self.settings, **more})[:8]


@dataclass(frozen=True)
class Rules:
    settings: Settings  # as written, with their lines
    language: Language
    forbidden: frozenset[Letters]
    shape: Silhouette | None
    case: str
    message_letters: Letters

    @property
    def kind(self) -> Kind:
        return KINDS[self.settings.kind]

    @property
    def directions(self) -> tuple[Direction, ...]:
        return self.settings.directions or DIFFICULTIES[self.settings.difficulty]

    @property
    def size(self) -> GridSize | None:
        return self.settings.grid or (self.shape.natural_size if self.shape else None)

    @property
    def exact(self) -> bool:
        return bool(self.settings.message) and self.settings.message_fit == "exact"

    @property
    def level(self) -> str | None:
        """The difficulty, unless `directions` has made its name untrue."""
        name = self.settings.difficulty
        return name if self.directions == DIFFICULTIES[name] or name == "expert" else None

    def describe(self, language: Language) -> str:
        return self.kind.describe(self.recipe([]), language)

    def recipe(self, words: Sequence[Word], *, choose: bool = False) -> Recipe:
        return Recipe(
            words=tuple(words),
            frequencies=self._filler(words),
            kind=self.settings.kind,
            forbidden=self.forbidden,
            directions=self.directions,
            size=self.size,
            shape=self.shape,
            choose=choose,
            expert=self.settings.difficulty == "expert",
            message=self.message_letters,
            exact=self.exact,
        )

    def _filler(self, words: Sequence[Word]) -> Mapping[str, float]:
        """One R2D2 in a pool should not put digits into the puzzles that did not draw it."""
        cells = set(self.message_letters).union(*(word.letters for word in words))
        scripts = {script_of(cell[0]) for cell in cells}
        shares = self.language.frequencies.items()
        return {cell: share for cell, share in shares if script_of(cell[0]) in scripts}

    def source(self, words: Iterable[Word], draw: str | None) -> Source:
        """`draw` is how the words are used. Their order, capitals and clues change no grid."""
        given, language = self.settings, self.language.fingerprint
        custom = self.directions != DIFFICULTIES[given.difficulty]
        # These count by what they mean, however they were written.
        meant = {
            "directions": sorted(each.label for each in self.directions) if custom else None,
            "grid": given.grid and str(given.grid),
            "words_per_puzzle": given.words_per_puzzle if draw else None,
            "avoid": tuple(sorted(set(given.avoid))),
            "language": None if language == "en" else language,
            "shape": self.shape and self.shape.fingerprint,
        }
        settings = {
            name: value
            for name, option in options_of(Settings).items()
            if option.changes_puzzle
            and (value := meant.get(name, getattr(given, name))) != option.default
        }
        letters = tuple(sorted((word.letters, word.bonus) for word in words))
        return Source(letters, settings | ({"draw": draw} if draw else {}))


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def resolve(
    settings: Settings,
    texts: Sequence[str],
    *,
    stated: Language | None,
    readers: Language,
    case: str,
    base: Path,
) -> Rules:
    """Return the rules for a list of `texts`, in a book for `readers` whose theme has `case`."""
    report = Report()
    language = language_for(texts, stated)
    if settings.letters:
        with report.catching(settings.where("letters")):
            language = language.with_letters(settings.letters)
    avoided: list[Letters] = []
    for text in settings.avoid:
        with report.catching(settings.where("avoid")):
            avoided.append(_spell_some(text, language))
    letters, shape = Letters(), None
    if settings.message:
        with report.catching(settings.where("message")):
            letters = _spell_some(settings.message, language)
    if settings.shape:
        with report.catching(settings.where("shape")):
            shape = load_shape(settings.shape, base)
    report.stop_on_errors()
    forbidden = _forbidden(language.offensive, readers.offensive, frozenset(avoided))
    return Rules(settings, language, forbidden, shape, settings.case or case, letters)


def _spell_some(text: str, language: Language) -> Letters:
    if letters := language.spell(text):
        return letters
    raise InputError(f"{quoted(text)} has no letters.", "Give it some, or remove it.")


@lru_cache(maxsize=64)
def _forbidden(*lists: frozenset[Letters]) -> frozenset[Letters]:
    """Return one shared set, which the puzzle maker then has to index only once."""
    return frozenset().union(*lists)
