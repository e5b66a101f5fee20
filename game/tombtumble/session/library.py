"""The packs that the player has opened or made. Each is one `Pack` here, and one document."""

from __future__ import annotations

from tombtumble.session.bookmark import Bookmark
from tombtumble.session.contents import checksum
from tombtumble.session.packs import Pack
from tombtumble.session.saves import Document, Saves, field, optional
from tombtumble.session.stored_packs import (
    LONGEST_STORED,
    StoredPack,
    combined,
    combined_documents,
    first_changed,
    is_large,
)

MOST_UNCHANGED = 8  # recent packs that are kept though they hold none of the player's work


class Library:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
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

    def claim(self, bookmark: Bookmark, with_changes: bool = False) -> Bookmark:
        """The same level in the pack that already owns this file or text, if one does.

        A file with no path is known only by its name and text. Its unsaved changes are taken up
        only `with_changes`, since a link should show what its sender saw.
        """
        new = bookmark.pack
        if not new.is_players or new.id in self._open:
            return bookmark
        for name, each in sorted(self.stored().items(), key=lambda item: not item[1].unsaved):
            if _owns(each, new, with_changes) and (owner := self.get(name)):
                self._write(owner)
                if new.path:
                    owner.reload(new.saved)
                elif not new.is_text and new.saved.text != owner.saved.text:
                    owner.compare_with(new.saved)
                return bookmark.moved_to(owner)
        self.adopt(new)
        return bookmark

    def editable(self, bookmark: Bookmark) -> Bookmark:
        """The game's own levels are edited as copies."""
        if not bookmark.pack.is_players:
            bookmark = Bookmark(Pack.of(bookmark.title, bookmark.level))
        return self.claim(bookmark, with_changes=True)

    def keep(self, pack: Pack) -> None:
        """Store it, as the most recent."""
        self.adopt(pack)
        self._write(pack)
        if self._recent()[:1] != [pack.id]:
            stored = self.stored()
            self._saves.store("recent", {"packs": list(dict.fromkeys([pack.id, *stored]))})
            self._prune({name: each for name, each in stored.items() if name != pack.id})

    def add(self, new: StoredPack) -> str:
        """Store a pack from elsewhere, unless its levels are here already. Gives its id."""
        for name, each in self.stored().items():
            safe = each.only_copy or not new.only_copy
            if safe and each.name == new.name and each.contents.sources == new.contents.sources:
                return name
        pack = new.pack()
        self.adopt(pack)
        self._write(pack)
        return pack.id

    def remove(self, name: str) -> None:
        self._last_open.pop(name, None)
        self._open.pop(name, None)
        self._saves.discard(name)

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        for name, pack in self._open.items():
            if self._saves.load(name, StoredPack.read) not in (None, self._last_seen.get(name)):
                self._write(pack)

    def adopt(self, pack: Pack) -> None:
        """Store it from its first change on."""
        self._open[pack.id], pack.on_change = pack, self.keep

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
        names = self._saves.load("recent", lambda document: field(document, "packs", list))
        return [name for name in names or [] if isinstance(name, str)]

    def _prune(self, others: dict[str, StoredPack]) -> None:
        """Forget old packs that hold none of the player's work, but never the one to continue."""
        continued = self._saves.load("bookmark", lambda document: optional(document, "pack", str))
        spare = {name: each for name, each in others.items() if not each.only_copy}
        size = 0
        for count, (name, each) in enumerate(spare.items(), 1):
            size += len(each.text)
            if (count > MOST_UNCHANGED or size > LONGEST_STORED) and name != continued:
                self.remove(name)


def _owns(stored: StoredPack, new: Pack, with_changes: bool) -> bool:
    if stored.path or new.path:
        return stored.path == new.path
    if stored.name != new.name:
        return False
    if with_changes:  # a download may have been cancelled, so the file may be an earlier one
        return stored.text == new.saved.text or checksum(new.saved.text) in stored.earlier
    return stored.text == new.saved.text and not stored.unsaved
