"""A run of levels: a file, a link or a chapter. A pack is the one owner of its levels' text."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tombtumble.core.model import Level
from tombtumble.core.source import Mistake
from tombtumble.files.lines import is_comment, plain_text, split_lines, written_lines
from tombtumble.files.reader import entries, read_levels
from tombtumble.files.rewriting import NO_FILE, FileText, Sources, cut_into_levels, source_of
from tombtumble.puzzles import PUZZLES
from tombtumble.session.packs.contents import Contents, checksum, identified, merged
from tombtumble.session.packs.history import Change, History
from tombtumble.session.packs.origins import (
    NOWHERE,
    Chapter,
    Download,
    File,
    Generated,
    Origin,
    origin_at,
)
from tombtumble.session.saves import new_name

NEW_NAME = "My levels"


def heading_of(file_name: str) -> str:
    return re.sub(r"(?i)(?<=.)\.txt$", "", file_name)


class Levels:
    """A pack's levels, each read when it is first asked for."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources

    def __len__(self) -> int:
        return len(self._sources)

    def __getitem__(self, index: int) -> Level:
        return reading_of(self._sources[index]).level

    def __iter__(self) -> Iterator[Level]:
        return (reading_of(source).level for source in self._sources)


class Pack:
    def __init__(self, name: str, file: FileText, origin: Origin = NOWHERE) -> None:
        self.id, self.name, self.origin = new_name("pack"), name, origin
        self.saved = file  # as it was last opened, saved or downloaded
        self.saved_contents = Contents.numbered(file.sources)
        self.history = History(self.saved_contents)
        self.made: set[str] = set()  # every source that was written here
        self.on_change: Callable[[Pack], None] = lambda _: None

    @classmethod
    def of(cls, name: str, level: Level, origin: Origin = NOWHERE) -> Pack:
        return cls(name, cut_into_levels(level.text()), origin)

    @classmethod
    def begun_with(cls, name: str, level: Level, path: str | None) -> Pack:
        pack = cls(name, NO_FILE, origin_at(path))
        pack.history = History(Contents.new(source_of(level)))
        return pack

    @classmethod
    def from_file(cls, name: str, file: FileText, origin: File | Download) -> Pack:
        """Of a file with no mistake. One in someone else's format becomes a new file in ours."""
        if not file.outside:
            return cls(name, file, origin)
        converted = cut_into_levels("\n".join(level.text() for level in read_levels(file.text)))
        name = f"{name.rpartition('.')[0] or name} (converted).txt"
        return cls(name, converted, NOWHERE if isinstance(origin, File) else origin)

    @property
    def heading(self) -> str:
        return heading_of(self.name)

    @property
    def chapter(self) -> Chapter | None:
        return self.origin if isinstance(self.origin, Chapter) else None

    @property
    def endless(self) -> str | None:
        return self.origin.endless if isinstance(self.origin, Generated) else None

    @property
    def path(self) -> str | None:
        return self.origin.path if isinstance(self.origin, File) else None

    @property
    def download(self) -> Download:
        return self.origin if isinstance(self.origin, Download) else NOWHERE

    @property
    def is_players(self) -> bool:
        """The game's own levels are never kept as packs, and are edited as copies."""
        return isinstance(self.origin, File | Download)

    @property
    def contents(self) -> Contents:
        return self.history.now

    @property
    def sources(self) -> Sources:
        return self.history.now.sources

    @property
    def levels(self) -> Levels:
        """Any that was changed may be unfinished: see `mistake`."""
        return Levels(self.sources)

    @property
    def text(self) -> str:
        return self.saved.holding(self.sources)

    @property
    def unsaved(self) -> bool:
        return self.download.retyped or self.sources != self.saved.sources

    @property
    def place(self) -> str:
        """Where its boards stand."""
        return self.chapter.place if self.chapter else self.name

    def title(self, index: int) -> str:
        return self.levels[index].title or f"Level {index + 1}"

    def mistake(self, index: int) -> Mistake | None:
        """Why a level cannot be played."""
        return reading_of(self.sources[index]).mistake

    def with_its_line_ends(self, sources: Sources) -> list[str]:
        return [self.saved.line_end.join(split_lines(source)) for source in sources]

    def first_unwritable(self) -> tuple[int, Mistake] | None:
        """The first level that would not read back from `text` as it is here."""
        old = set(self.saved.sources)
        for index, source in enumerate(self.sources):
            if source not in old and (mistake := self.mistake(index)):
                return index, mistake
        file = self.saved if self.sources == self.saved.sources else cut_into_levels(self.text)
        if not file.mistake and file.sources == self.sources:
            return None
        sound = 0
        for entry, level in zip(entries(file.text), self.levels, strict=False):
            if entry.mistakes or entry.level != level:
                break
            sound += 1
        index = min(sound + 1, len(self.sources) - 1)
        return index, Mistake("its title would be taken for part of the level above")

    def change(self, contents: Contents, index: int, amend: bool = False) -> None:
        """With `amend`, it is undone together with the last change. A pack is never empty."""
        if contents.sources and contents != self.contents:
            self.made.update(set(contents.sources).difference(self.sources))
            self.history.record(Change(contents, index), amend)
            self.on_change(self)

    def insert(self, index: int, *sources: str) -> None:
        self.change(self.contents.spliced(index, index, Contents.new(*sources)), index)

    def move(self, index: int, to: int) -> None:
        levels = list(self.contents.by_identity().items())
        levels.insert(to, levels.pop(index))
        self.change(Contents.of(dict(levels)), to)

    def discard_changes(self) -> None:
        self.change(self.saved_contents, 0)

    def step(self, step: int) -> None:
        """Undo, or redo."""
        if self.history.peek(step):
            self.history.step(step)
            self.on_change(self)

    def rename(self, name: str) -> None:
        """The name is in no file, so the pack is kept as a downloaded one is."""
        self.name, self.origin = name, self.download._replace(downloaded=True)
        self.on_change(self)

    def take_up(self, file: FileText, saved: Contents, contents: Contents) -> None:
        """Become what was made elsewhere."""
        self.saved, self.saved_contents = file, saved
        if contents != self.contents:
            self.history.rebase(contents)

    def reload(self, file: FileText) -> bool:
        """Take in what the file now holds, if that is sound, and keep the unsaved changes.

        Tells whether both had changed one level, which is then here twice.
        """
        if file.mistake or file.outside or not file.sources or file.text == self.saved.text:
            return False
        base, mine = self.saved_contents, self.contents
        theirs = identified(file.sources, base)
        both = merged(base, theirs, mine)
        self.take_up(file, theirs, both)
        self.on_change(self)
        return bool(set(both.identities).difference(theirs.identities, mine.identities))

    def mark_saved(self, name: str, path: str | None) -> None:
        """With no path, it was downloaded."""
        file = cut_into_levels(self.text)
        self.name, self.origin = name, File(path) if path else Download(self._versions(), True)
        contents = identified(file.sources, self.contents)
        self.take_up(file, contents, contents)
        self.on_change(self)

    def compare_with(self, file: FileText, origin: File | Download) -> None:
        """Its file has turned up, perhaps in an earlier version. All that differs is unsaved."""
        known = Download(self._versions(), self.download.downloaded)
        self.origin = origin if isinstance(origin, File) else known
        self.take_up(file, identified(file.sources, self.contents), self.contents)
        self.on_change(self)

    def _versions(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys([*self.download.earlier, checksum(self.saved.text)]))


class Reading(NamedTuple):
    level: Level
    mistake: Mistake | None
    whole: bool  # whether writing the level would lose nothing, as with one drawn in the editor


@lru_cache(maxsize=1024)
def reading_of(source: str) -> Reading:
    (level, mistakes, _), *others = entries(source)
    if level is None or others:  # an empty board stands in
        blank = Level(next(iter(PUZZLES.values())).brushes().BLANK)
        return Reading(blank, next(iter(mistakes), Mistake("this is not one level")), False)
    if not mistakes:
        return Reading(level, None, True)
    typed = [line.text for line in written_lines(plain_text(source)) if not is_comment(line)]
    drawn = [line.rstrip() for line in level.plan.lines() if line.strip()]
    return Reading(level, mistakes[0], typed[-len(drawn) :] == drawn)
