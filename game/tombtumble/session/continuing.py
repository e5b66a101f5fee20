"""The level that Continue leads to, as a document in the saves."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.campaign.dailies import read_level
from tombtumble.session.campaign.endless import InHand
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.library import Library
from tombtumble.session.packs.origins import Generated
from tombtumble.session.packs.pack import Pack
from tombtumble.session.saves import Document, field, optional


class StoredBookmark(NamedTuple):
    """It has one of `pack`, `chapter` and `generated`."""

    place: int  # in its pack, from 0
    finished: bool  # whether it was left at a win
    pack: str | None = None  # its id
    identity: int | None = None  # in that pack
    chapter: str | None = None  # its file
    level: str | None = None  # its fingerprint, in case the chapters change
    generated: Document | None = None  # its name, its text and, if it is endless, its kind

    @classmethod
    def of(cls, bookmark: Bookmark, finished: bool, campaign: Campaign) -> StoredBookmark:
        pack, stored = bookmark.pack, cls(bookmark.index, finished)
        if chapter := pack.chapter:
            level = campaign.fingerprint(chapter, bookmark.index)
            return stored._replace(chapter=chapter.file, level=level)
        if pack.is_players:
            return stored._replace(pack=pack.id, identity=bookmark.identity)
        generated = {"name": pack.name, "text": pack.saved.text, "kind": pack.endless}
        return stored._replace(generated=generated)

    @classmethod
    def read(cls, document: Document) -> StoredBookmark:
        if generated := optional(document, "generated", dict):
            _generated_pack(generated)  # raises ValueError if it is damaged
        return cls(
            field(document, "place", int),
            field(document, "finished", bool),
            optional(document, "pack", str),
            optional(document, "identity", int),
            optional(document, "chapter", str),
            optional(document, "level", str),
            generated,
        )

    def bookmark(self, campaign: Campaign, library: Library) -> Bookmark | None:
        """A level that was deleted gives way to the one in its place."""
        if self.generated:
            return Bookmark(_generated_pack(self.generated))
        pack = campaign.pack_in(self.chapter) if self.chapter else library.get(self.pack or "")
        index = max(0, min(self.place, len(pack.sources) - 1)) if pack else 0
        there = pack and pack.chapter and campaign.fingerprint(pack.chapter, index)
        if self.level and self.level != there:
            return campaign.find(self.level)
        if not pack:
            return None
        known = pack.contents.index_of(self.identity)
        return Bookmark(pack, index if known is None else known)


def _generated_pack(document: Document) -> Pack:
    kind = InHand.read(document).kind if document.get("kind") else None
    return Pack.of(field(document, "name", str), read_level(document), Generated(kind))
