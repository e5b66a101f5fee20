"""One level of a pack, held by its identity."""

from __future__ import annotations

from tombtumble.core.model import Level
from tombtumble.core.source import Mistake
from tombtumble.files.rewriting import rewritten
from tombtumble.session.packs.contents import NOTHING, Contents, identified
from tombtumble.session.packs.pack import Pack, reading_of


class Bookmark:
    """It follows its level through edits and moves, and outlasts it: a change brings it back."""

    def __init__(self, pack: Pack, index: int = 0) -> None:
        self.pack, self.identity = pack, pack.contents.identities[index]
        self._seen, self._gone = pack.contents, False
        self._index, self._source = index, pack.sources[index]

    @property
    def is_gone(self) -> bool:
        self._catch_up()
        return self._gone

    @property
    def index(self) -> int:
        """Of a level that is gone, that of the one in its place."""
        self._catch_up()
        return min(self._index, len(self.pack.sources) - 1)

    @property
    def source(self) -> str:
        self._catch_up()
        return self._source

    @property
    def level(self) -> Level:
        return reading_of(self.source).level

    @property
    def title(self) -> str:
        return self.level.title or f"Level {self.index + 1}"

    @property
    def mistake(self) -> Mistake | None:
        return reading_of(self.source).mistake

    @property
    def saved_source(self) -> str:
        """The level as it was last saved, if it has changed since."""
        saved = self.pack.saved_contents
        index = saved.index_of(self.identity)
        return "" if index is None or saved.sources[index] == self.source else saved.sources[index]

    def or_nearest(self) -> Bookmark:
        return Bookmark(self.pack, self.index) if self.is_gone else self

    def neighbour(self, step: int) -> Bookmark | None:
        """The nearest level that way that can be played."""
        pack = self.pack
        indexes = range(self.index + step, len(pack.sources) if step > 0 else -1, step)
        return next((Bookmark(pack, index) for index in indexes if not pack.mistake(index)), None)

    def moved_to(self, pack: Pack) -> Bookmark:
        """The same level in the pack that owns its file."""
        same = identified(self.pack.sources, pack.saved_contents).identities[self.index]
        index = pack.contents.index_of(same)
        return Bookmark(pack, min(self.index, len(pack.sources) - 1) if index is None else index)

    def rewrite(self, level: Level, amend: bool = False) -> None:
        if reading_of(self.source).whole:
            line_end = self.pack.saved.line_end
            self._put(rewritten(self.source, self.level, level, line_end), amend)

    def discard_changes(self) -> None:
        self._put(self.saved_source or self.source)

    def delete(self) -> None:
        self._splice(NOTHING)

    def _put(self, source: str, amend: bool = False) -> None:
        self._splice(Contents((self.identity,), (source,)), amend)

    def _splice(self, new: Contents, amend: bool = False) -> None:
        start = min(self._index, len(self.pack.sources)) if self.is_gone else self.index
        stop = start if self.is_gone else start + 1
        self.pack.change(self.pack.contents.spliced(start, stop, new), start, amend)

    def _catch_up(self) -> None:
        if (contents := self.pack.contents) is not self._seen:
            index = contents.index_of(self.identity)
            self._seen, self._gone = contents, index is None
            if index is not None:
                self._index, self._source = index, contents.sources[index]
