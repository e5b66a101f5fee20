"""The levels that come with the game: the Expedition's acts, and the archive."""

from __future__ import annotations

import tomllib
from collections.abc import Callable
from functools import cached_property
from typing import Any

from tombtumble.files.rewriting import cut_into_levels
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.origins import Chapter
from tombtumble.session.packs.pack import Pack
from tombtumble.session.play.progress import fingerprint

ACTS_BEFORE_THE_DOOR = 9


class Campaign:
    def __init__(self, read: Callable[[str], str]) -> None:
        self.read = read
        self._packs: dict[str, Pack] = {}
        self._fingerprints: dict[tuple[str, int], str] = {}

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
            file = cut_into_levels(self.read(chapter.file))
            self._packs[chapter.file] = Pack(chapter.name, file, chapter)
        return self._packs[chapter.file]

    def pack_in(self, file: str) -> Pack | None:
        return next((self.pack(each) for each in self.chapters if each.file == file), None)

    def fingerprint(self, chapter: Chapter, index: int) -> str:
        if (chapter.file, index) not in self._fingerprints:
            plan = self.pack(chapter).levels[index].plan
            self._fingerprints[chapter.file, index] = fingerprint(plan)
        return self._fingerprints[chapter.file, index]

    def find(self, level: str) -> Bookmark | None:
        """Where the level with that fingerprint is now."""
        for chapter in self.chapters:
            for index in range(len(chapter.pars)):
                if self.fingerprint(chapter, index) == level:
                    return Bookmark(self.pack(chapter), index)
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
        return tomllib.loads(self.read("campaign.toml"))
