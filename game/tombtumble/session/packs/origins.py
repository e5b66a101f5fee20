"""Where a pack comes from: the game's own levels, its generator, a file, or text with no path."""

from __future__ import annotations

from typing import NamedTuple


class Chapter(NamedTuple):
    """What `levels/campaign.toml` says of an act of the Expedition, or a chapter of the archive."""

    is_act: bool
    number: int  # from 0, among the acts or in the archive
    name: str
    puzzle: str
    file: str
    treasure: str  # an act's is its seal
    prize: str
    pars: list[int]
    place: str
    journal: str = ""
    afterword: str = ""  # the journal's line when its seal is won


class Generated(NamedTuple):
    """A daily or an endless level."""

    endless: str | None = None  # the kind of level that follows it; None for a daily


class File(NamedTuple):
    path: str


class Download(NamedTuple):
    """Text that has no path: a browser's file, a link, a paste, or levels that were begun here."""

    earlier: tuple[int, ...] = ()  # checksums of texts that its file may still hold
    downloaded: bool = False  # a page cannot know that it was kept, so this may be the only copy
    retyped: bool = False  # it was mended here, and is in no file yet


Origin = Chapter | Generated | File | Download
NOWHERE = Download()


def origin_at(path: str | None) -> File | Download:
    return File(path) if path else NOWHERE
