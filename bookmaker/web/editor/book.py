"""The book that is being edited: built from its own folder only, and remade only where it changed."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from bookmaker.config.spec import SpecSource
from bookmaker.jobs.books import Draft
from bookmaker.jobs.editing.names import Name, named_by
from bookmaker.jobs.editing.outline import Row, outline
from bookmaker.jobs.editing.specfile import SpecFile
from bookmaker.problems import InputError
from bookmaker.web.live import LiveBook, State

_EARLIER_TRIED = 10


class EditedBook(LiveBook):
    def __init__(self, file: SpecFile) -> None:
        super().__init__(file.path)
        self.file = file

    def _named(self) -> Iterator[Name]:
        return named_by(SpecSource(self.spec), self.file.folder.holds)

    def _build(self) -> State:
        try:
            saved = self.file.read()
        except InputError as error:
            return State(self.state.edition, error.problems)
        state = self._tried(SpecSource(self.spec, saved.text))
        if self.state.saved is None and state.edition is None:
            # Started on a mistake: the last good pages are those of a version that undo keeps.
            texts = self.file.earlier(_EARLIER_TRIED)
            editions = (self._tried(SpecSource(self.spec, text)).edition for text in texts)
            state = replace(state, edition=next(filter(None, editions), None))
        return replace(state, saved=saved)

    def _draft(self, source: SpecSource) -> Draft:
        if strays := self.file.folder.strays(source):
            raise InputError.of(strays)
        draft = super()._draft(source)
        self.file.folder.check_read(draft.inputs)
        return draft


def rows_of(text: str, state: State) -> list[Row]:
    if (edition := state.edition) is None:
        return outline(text)
    return outline(text, edition.source.text or "", edition.draft.book.puzzles)
