"""The level that Continue leads to, as a document in the saves."""

from __future__ import annotations

from tombtumble.session.bookmark import Bookmark
from tombtumble.session.campaign import Campaign
from tombtumble.session.contents import checksum
from tombtumble.session.dailies import read_level
from tombtumble.session.endless import kinds_of
from tombtumble.session.library import Library
from tombtumble.session.packs import Pack
from tombtumble.session.saves import Document, field, optional


def bookmark_document(bookmark: Bookmark, finished: bool) -> Document:
    pack = bookmark.pack
    generated = {"name": pack.name, "text": pack.saved.text, "endless": pack.endless}
    return {
        "pack": pack.id if pack.is_players else None,
        "chapter": pack.chapter and pack.chapter.file,
        "generated": generated if pack.generated else None,
        "identity": bookmark.identity,
        "index": bookmark.index,
        "finished": finished,
    }


def read_bookmark(document: Document, campaign: Campaign, library: Library) -> Bookmark | None:
    if generated := optional(document, "generated", dict):
        return Bookmark(read_generated(generated))
    file, name = optional(document, "chapter", str), optional(document, "pack", str)
    pack = campaign.pack_in(file) if file else library.get(name or "")
    if not pack:
        return campaign.formerly_at(file, field(document, "index", int)) if file else None
    index = pack.contents.index_of(optional(document, "identity", int))
    if index is None:  # it was deleted; or this is from version 2.0.0, which kept a checksum
        old, known = field(document, "index", int), optional(document, "checksum", int)
        same = [n for n, source in enumerate(pack.sources) if checksum(source) == known]
        index = min(same or range(len(pack.sources)), key=lambda n: abs(n - old))
    return Bookmark(pack, index)


def read_generated(document: Document) -> Pack:
    endless, level = optional(document, "endless", str), read_level(document)
    if endless not in (None, *kinds_of(level.plan.puzzle)):
        raise ValueError("it names an unknown difficulty")
    return Pack.of_generated(field(document, "name", str), level, endless)
