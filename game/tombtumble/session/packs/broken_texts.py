"""Text with a mistake, which is no pack: it is never played or rewritten, only retyped."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.files.rewriting import FileText, cut_into_levels
from tombtumble.session.packs.contents import checksum
from tombtumble.session.saves import Document, Saves, field, items, new_name


class BrokenText(NamedTuple):
    name: str
    text: str
    earlier: tuple[int, ...] = ()  # checksums of texts that its file may hold; a paste has none

    @classmethod
    def read(cls, document: Document) -> BrokenText:
        name, text = field(document, "name", str), field(document, "text", str)
        return cls(name, text, items(document, "earlier", int))

    @property
    def file(self) -> FileText:
        return cut_into_levels(self.text or " ")

    def in_a_file(self) -> BrokenText:
        """It will be known again when a file with this text is opened."""
        return self._replace(earlier=tuple(dict.fromkeys([*self.earlier, checksum(self.text)])))


class BrokenTexts:
    """Those that the player has typed in, until they open."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def stored(self) -> dict[str, BrokenText]:
        return {name: each for name in self._saves.names("text-") if (each := self.get(name))}

    def get(self, name: str) -> BrokenText | None:
        return self._saves.load(name, BrokenText.read) if name.startswith("text-") else None

    def begun_on(self, text: str) -> str:
        """The name of the save in which a file with this text is being mended, if there is one."""
        known = checksum(text)
        return next((name for name, each in self.stored().items() if known in each.earlier), "")

    def keep(self, name: str, text: BrokenText, last_seen: BrokenText | None) -> str:
        """Gives the save's name: a new one if it had none, or if another tab has typed in it."""
        if not name or self.get(name) not in (None, last_seen):
            name = new_name("text")
        self._saves.store(name, text._asdict())
        return name

    def take_in(self, name: str, text: BrokenText) -> None:
        if text not in self.stored().values():
            self.keep(name, text, None)

    def remove(self, name: str) -> None:
        self._saves.retire(name)
