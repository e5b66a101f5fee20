"""The levels that come with the game: the Expedition's acts, and the archive."""

from __future__ import annotations

import tomllib
from collections.abc import Callable
from functools import cached_property
from typing import Any

from tombtumble.files.rewriting import cut_into_levels
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.chapter import Chapter
from tombtumble.session.packs import Pack

ACTS_BEFORE_THE_DOOR = 9


class Campaign:
    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._packs: dict[str, Pack] = {}

    @cached_property
    def acts(self) -> list[Chapter]:
        return [Chapter(True, n, **table) for n, table in enumerate(self._index["act"])]

    @cached_property
    def archive(self) -> list[Chapter]:
        return [Chapter(False, n, **table) for n, table in enumerate(self._index["archive"])]

    @property
    def chapters(self) -> list[Chapter]:
        return self.acts + self.archive

    def pack(self, chapter: Chapter) -> Pack:
        if chapter.file not in self._packs:
            self._packs[chapter.file] = pack = Pack(
                chapter.name, cut_into_levels(self._read(chapter.file))
            )
            pack.chapter = chapter
        return self._packs[chapter.file]

    def pack_in(self, file: str) -> Pack | None:
        return next((self.pack(each) for each in self.chapters if each.file == file), None)

    def formerly_at(self, file: str, index: int) -> Bookmark | None:
        """Where a level is now, whose file is no longer shipped."""
        title = dict(enumerate(self._index["former"].get(file, []))).get(index)
        for pack in map(self.pack, self.chapters) if title else ():
            if title in (titles := [level.title for level in pack.levels]):
                return Bookmark(pack, titles.index(title))
        return None

    def world_of(self, chapter: Chapter) -> list[Chapter]:
        return self.acts if chapter.is_act else self.archive

    def level_after(self, bookmark: Bookmark) -> Bookmark | None:
        """The next level of its pack, or else the first of the next chapter."""
        chapter = bookmark.pack.chapter
        later = self.world_of(chapter)[chapter.number + 1 :] if chapter else []
        return bookmark.neighbour(1) or (Bookmark(self.pack(later[0])) if later else None)

    @cached_property
    def _index(self) -> dict[str, Any]:
        return tomllib.loads(self._read("campaign.toml"))
