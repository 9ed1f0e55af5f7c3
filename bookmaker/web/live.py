"""A book that is built again whenever its files have changed."""

from __future__ import annotations

import hashlib
import logging
import secrets
import threading
from dataclasses import dataclass, field
from pathlib import Path

from bookmaker.config.spec import SpecSource
from bookmaker.export.pdf import render
from bookmaker.jobs.books import Draft, draft_book
from bookmaker.problems import InputError, Problem
from bookmaker.web.guards import OUR_FAULT
from bookmaker.web.watching import Name, Watch, named_by


@dataclass(frozen=True)
class Edition:
    """One good build."""

    draft: Draft
    pdf: bytes
    digest: str


@dataclass(frozen=True)
class State:
    edition: Edition | None = None  # the last good one
    problems: tuple[Problem, ...] = ()
    # Not a count, which would start again under a page left open from an earlier run.
    revision: str = field(default_factory=lambda: secrets.token_hex(8))


class LiveBook:
    def __init__(self, spec: Path) -> None:
        self.spec = spec
        self.state = State()
        self._watch: Watch | None = None
        self._lock = threading.Lock()

    def refresh(self) -> State:
        with self._lock:
            if self._watch is None or self._watch.changed():
                # Files are stamped before they are read, so a save during the build is seen.
                self._watch = Watch()
                self._watch.add(named_by(self.spec))
                self._watch.add(_files_of(self.state))
                self.state = self._build()
                self._watch.add(_files_of(self.state))
            return self.state

    def _build(self) -> State:
        try:
            draft = draft_book(SpecSource(self.spec))
            pdf = render(draft.interior.document)
        except InputError as error:
            return State(self.state.edition, error.problems)
        except Exception:  # or the page would go on showing the old book as if it were the new
            logging.getLogger(__name__).exception("Building %s failed.", self.spec)
            return State(self.state.edition, (OUR_FAULT,))
        return State(Edition(draft, pdf, hashlib.sha256(pdf).hexdigest()[:16]))


def _files_of(state: State) -> list[Name]:
    inputs = state.edition.draft.inputs if state.edition else ()
    blamed = (problem.where.file for problem in state.problems if problem.where)
    return [Name(str(file)) for file in (*inputs, *blamed) if file]
