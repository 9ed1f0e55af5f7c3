"""A grid while words are being put into it and lifted out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import Any

from bookmaker.puzzles.model import Direction, Letters
from bookmaker.puzzles.track import Track, covering


class Board:
    """Words are known by their index in `words`, and their places by a start on the track."""

    def __init__(
        self, track: Track, words: Sequence[Letters], directions: Iterable[Direction]
    ) -> None:
        self.track = track
        self.words = words
        self.headings = {direction: track.heading[direction] for direction in directions}
        self.allowed = sum(self.headings.values())
        # By word.
        self.starts: dict[int, int] = {}
        self.lanes: dict[int, int] = {}  # its positions, both ways round
        # By cell. The gap has an item too, which stays empty.
        self.letters = [""] * (track.gap + 1)
        self.owners = [0] * (track.gap + 1)  # one bit for each word through the cell
        self.spare = track.gap  # how many cells are empty
        # Sets of positions.
        self.empty = track.inside
        self.holding: defaultdict[str, int] = defaultdict(int)  # each letter
        self.first_letters = 0

    def cells(self, word: int) -> list[int]:
        start = self.starts[word]
        return self.track.cell_at[start : start + len(self.words[word])]

    def empty_cells(self) -> list[int]:
        return [cell for cell in range(self.track.gap) if not self.owners[cell]]

    def waiting(self) -> list[int]:
        return sorted(self.starts.keys() ^ range(len(self.words)))

    def put(self, word: int, start: int) -> None:
        self.starts[word] = start
        self.lanes[word] = self.track.both_ways(start, len(self.words[word]))
        self._toggle(word)

    def lift(self, word: int) -> int:
        """Take a word out, and return where it started."""
        self._toggle(word)
        del self.lanes[word]
        return self.starts.pop(word)

    def _toggle(self, word: int) -> None:
        """Write the cells that no other word uses, or rub them out if they are written."""
        owners, letters, holding, bit = self.owners, self.letters, self.holding, 1 << word
        bits_of, changed, count = self.track.bits, 0, 0
        for cell, letter in zip(self.cells(word), self.words[word]):  # noqa: B905 (speed)
            before = owners[cell]
            owners[cell] = before ^ bit
            if not before or before == bit:
                bits = bits_of(cell)
                holding[letter] ^= bits
                letters[cell] = "" if before else letter
                changed |= bits
                count += 1 if before else -1
        self.empty ^= changed
        self.spare += count
        self.first_letters ^= 1 << self.starts[word]

    def save(self) -> tuple[Any, ...]:
        """Return what `restore` needs to go back, once, to the board as it is now."""
        tables = (self.starts, self.lanes, self.letters, self.owners, self.holding)
        return (*[table.copy() for table in tables], self.spare, self.empty, self.first_letters)

    def restore(self, saved: tuple[Any, ...]) -> None:
        self.starts, self.lanes, self.letters, self.owners, self.holding = saved[:5]
        self.spare, self.empty, self.first_letters = saved[5:]

    def fits(self, letters: Letters, closed: int = 0) -> int:
        """Return every start at which these letters fit without using a closed position."""
        starts, empty, holding = self.allowed, self.empty, self.holding
        for offset, letter in enumerate(letters):
            starts &= (empty | holding[letter]) >> offset
            if not starts:
                return 0
        return starts & ~covering(closed, len(letters)) if closed else starts

    def sharing(self, letters: Letters, starts: int) -> list[int]:
        """Sort starts by the letters they share: item N holds those that share N or more."""
        levels = [starts]
        for offset, letter in enumerate(letters):
            if rising := self.holding[letter] >> offset & starts:
                for count, level in enumerate(levels):
                    levels[count] = level | rising
                    rising &= level
                if rising:
                    levels.append(rising)
        return levels

    def along(self, words: Iterable[int]) -> int:
        """Return the positions that would overlap these words along their own lines."""
        return reduce(or_, filter(None, map(self.lanes.get, words)), 0)
