"""The packs that the player has opened or made. Each is one `Pack` here, and one document."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import chain, count

from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.contents import checksum
from tombtumble.session.packs.disk import Disk
from tombtumble.session.packs.origins import origin_at
from tombtumble.session.packs.pack import Pack
from tombtumble.session.packs.stored import (
    LONGEST_STORED,
    StoredPack,
    combined,
    combined_documents,
    first_changed,
    is_large,
)
from tombtumble.session.saves import Document, Saves, items, new_name, optional

MOST_UNCHANGED = 8  # recent packs that are kept though they hold none of the player's work


class Library:
    def __init__(self, saves: Saves, disk: Disk | None) -> None:
        self._saves, self._disk = saves, disk
        self._open: dict[str, Pack] = {}
        self._last_seen: dict[str, StoredPack] = {}  # to tell what another window has changed
        self._last_open: dict[str, Bookmark] = {}  # by pack

    def last_open(self, pack: Pack) -> int:
        """The index of the level that was last open, or else of the first that is unsaved."""
        if bookmark := self._last_open.get(pack.id):
            return bookmark.index
        return first_changed(pack.saved.sources, pack.sources)

    def note_open(self, bookmark: Bookmark) -> None:
        self._last_open[bookmark.pack.id] = bookmark

    def stored(self) -> dict[str, StoredPack]:
        """By id, the most recently used first."""
        order = {name: place for place, name in enumerate(self._recent())}
        names = sorted(self._saves.names("pack-"), key=lambda name: order.get(name, len(order)))
        return {name: each for name in names if (each := self._saves.load(name, StoredPack.read))}

    def get(self, name: str) -> Pack | None:
        def read(document: Document) -> None:
            stored = StoredPack.read(document)
            pack = stored.pack()
            pack.id, self._last_seen[name] = name, stored
            self.adopt(pack)

        if name not in self._open and name.startswith("pack-"):
            self._saves.load(name, read)
        return self._open.get(name)

    def claim(self, bookmark: Bookmark) -> Bookmark:
        """Of a link or a paste: the same level in a pack that holds just what its sender saw."""
        new = bookmark.pack
        for name, each in self.stored().items() if self._is_new(new) else ():
            same = (each.name, each.text, each.path) == (new.name, new.saved.text, None)
            if same and not each.unsaved and (owner := self.get(name)):
                return bookmark.moved_to(owner)
        self.adopt(new)
        return bookmark

    def claim_file(self, bookmark: Bookmark) -> Bookmark:
        """The same level in the pack that already owns its file, with any unsaved changes."""
        new = bookmark.pack
        owner = self.owner_of(new.name, new.saved.text, new.path) if self._is_new(new) else None
        if not owner:
            self.adopt(new)
            return bookmark
        if new.path and new.path == owner.path:
            owner.reload(new.saved)
        elif new.path or new.saved.text != owner.saved.text:
            owner.compare_with(new.saved, origin_at(new.path))
        return bookmark.moved_to(owner)

    def owner_of(self, name: str, text: str, path: str | None = None) -> Pack | None:
        """A file is known by its path, or else by its text, since it may have been renamed.

        A download may have been cancelled, so the text may be an earlier one.
        """

        def owns(each: StoredPack) -> bool:
            if each.path and self._disk and self._disk.stamp(each.path) is not None:
                return each.path == path
            same_text = each.text == text or checksum(text) in each.download.earlier
            return same_text or bool(path and each.path == path)

        def rank(each: StoredPack) -> tuple[bool, ...]:
            return each.path != path, each.name != name, not each.unsaved

        owners = {key: each for key, each in self.stored().items() if owns(each)}
        owner = self.get(min(owners, key=lambda key: rank(owners[key]), default=""))
        if owner:
            self._write(owner)  # which takes in what another window has stored
        return owner

    def editable(self, bookmark: Bookmark) -> Bookmark:
        """The game's own levels are edited as copies, a new one each time."""
        if not bookmark.pack.is_players:
            bookmark = Bookmark(Pack.of(self.unused_name(bookmark.title), bookmark.level))
        self.adopt(bookmark.pack)
        return bookmark

    def unused_name(self, name: str) -> str:
        taken = {each.name for each in self.stored().values()}
        names = chain([name], (f"{name} {number}" for number in count(2)))
        return next(each for each in names if each not in taken)

    def is_stored(self, pack: Pack) -> bool:
        return pack.id in self._last_seen

    def keep(self, pack: Pack) -> None:
        """Store it, as the most recent."""
        self.adopt(pack)
        self._write(pack)
        if self._recent()[:1] != [pack.id]:
            stored = self.stored()
            self._saves.store("recent", {"packs": list(dict.fromkeys([pack.id, *stored]))})
            self._prune({name: each for name, each in stored.items() if name != pack.id})

    def id_for(self, wanted: str, new: StoredPack) -> str:
        """For a pack from elsewhere: that of one with the same levels, or else one that is free."""
        stored = self.stored()
        for name, each in sorted(stored.items(), key=lambda item: item[0] != wanted):
            safe = each.only_copy or not new.only_copy
            if safe and each.name == new.name and each.contents.sources == new.contents.sources:
                return name
        is_free = wanted not in stored and re.fullmatch("pack-[0-9a-f]{1,16}", wanted)
        return wanted if is_free else new_name("pack")

    def take_in(self, name: str, new: StoredPack) -> None:
        if not self._saves.load(name, StoredPack.read):
            self._saves.store(name, new.document(), combined_documents)

    def take_in_order(self, names: Iterable[str]) -> None:
        self._saves.store("recent", {"packs": list(dict.fromkeys([*names, *self._recent()]))})

    def remove(self, name: str) -> None:
        self._last_open.pop(name, None)
        self._open.pop(name, None)
        self._last_seen.pop(name, None)
        self._saves.discard(name)

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        for name, pack in self._open.items():
            if self._saves.load(name, StoredPack.read) not in (None, self._last_seen.get(name)):
                self._write(pack)

    def adopt(self, pack: Pack) -> None:
        """Store it from its first change on."""
        if pack.is_players:
            self._open[pack.id], pack.on_change = pack, self.keep

    def _is_new(self, pack: Pack) -> bool:
        return pack.is_players and pack.id not in self._open

    def _write(self, pack: Pack) -> None:
        mine = both = StoredPack.of(pack, self.last_open(pack))
        theirs, base = self._saves.load(pack.id, StoredPack.read), self._last_seen.get(pack.id)
        if theirs and base and theirs != base:
            both = combined(base, theirs, mine)
            if not is_large(pack):
                both.put_into(pack)
                mine = both = StoredPack.of(pack)
        self._last_seen[pack.id] = mine
        if both != theirs:
            self._saves.store(pack.id, both.document(), combined_documents)

    def _recent(self) -> list[str]:
        return list(self._saves.load("recent", read_order) or ())

    def _prune(self, others: dict[str, StoredPack]) -> None:
        """Forget old packs that hold none of the player's work, but never the one to continue."""
        continued = self._saves.load("bookmark", lambda document: optional(document, "pack", str))
        spare = {name: each for name, each in others.items() if not each.only_copy}
        size = 0
        for number, (name, each) in enumerate(spare.items(), 1):
            size += len(each.text)
            if (number > MOST_UNCHANGED or size > LONGEST_STORED) and name != continued:
                self.remove(name)


def read_order(document: Document) -> tuple[str, ...]:
    return items(document, "packs", str)
