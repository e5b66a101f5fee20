"""A pack's undo history."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.session.packs.contents import Contents, merged


class Change(NamedTuple):
    contents: Contents  # after it
    at: int  # the index of the level that it concerned


class History:
    def __init__(self, contents: Contents) -> None:
        self._changes, self._cursor = [Change(contents, 0)], 0

    @property
    def now(self) -> Contents:
        return self._changes[self._cursor].contents

    def record(self, change: Change, amend: bool) -> None:
        """With `amend`, it is undone together with the last change."""
        if not (amend and self._cursor):
            self._cursor += 1
        self._changes[self._cursor :] = [change]

    def peek(self, step: int) -> Change | None:
        """What a step of -1 would undo, or of 1 redo: where that leads, and the level concerned."""
        cursor = self._cursor + step
        if not 0 <= cursor < len(self._changes):
            return None
        return self._changes[cursor]._replace(at=self._changes[max(cursor, self._cursor)].at)

    def rebase(self, now: Contents) -> None:
        """Take a change from elsewhere into every step, so that undo leaves that alone."""
        base = self.now
        self._changes = [x._replace(contents=merged(base, now, x.contents)) for x in self._changes]

    def step(self, step: int) -> None:
        self._cursor += step
