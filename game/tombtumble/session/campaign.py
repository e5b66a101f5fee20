"""The levels that come with the game."""

from __future__ import annotations

import tomllib
from collections.abc import Callable
from functools import cached_property

from tombtumble.files.rewriting import cut_into_levels
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.chapter import Chapter
from tombtumble.session.packs import Pack


class Campaign:
    def __init__(self, read: Callable[[str], str]) -> None:
        self._read = read
        self._packs: dict[str, Pack] = {}

    @cached_property
    def chapters(self) -> dict[str, list[Chapter]]:
        """By puzzle."""
        return {
            puzzle: [Chapter(puzzle, number, **table) for number, table in enumerate(tables)]
            for puzzle, tables in tomllib.loads(self._read("campaign.toml")).items()
        }

    def pack(self, chapter: Chapter) -> Pack:
        if chapter.file not in self._packs:
            self._packs[chapter.file] = pack = Pack(
                chapter.name, cut_into_levels(self._read(chapter.file))
            )
            pack.chapter = chapter
        return self._packs[chapter.file]

    def pack_in(self, file: str) -> Pack | None:
        chapters = (chapter for each in self.chapters.values() for chapter in each)
        return next((self.pack(chapter) for chapter in chapters if chapter.file == file), None)

    def world_of(self, chapter: Chapter) -> list[Chapter]:
        """The acts of its puzzle's Expedition, if it is one of them, or else the other chapters."""
        chapters = self.chapters[chapter.puzzle]
        return [each for each in chapters if each.expedition == chapter.expedition]

    def after(self, chapter: Chapter) -> Chapter | None:
        return next(iter(self.chapters[chapter.puzzle][chapter.number + 1 :]), None)

    def level_after(self, bookmark: Bookmark) -> Bookmark | None:
        """The next level of its pack, or else the first of the next chapter."""
        chapter = bookmark.pack.chapter and self.after(bookmark.pack.chapter)
        return bookmark.neighbour(1) or (Bookmark(self.pack(chapter)) if chapter else None)
