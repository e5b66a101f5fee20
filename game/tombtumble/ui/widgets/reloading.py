"""Keeps a pack that is on screen as its file is, with any unsaved changes on top."""

from __future__ import annotations

from tombtumble.files.rewriting import FileText
from tombtumble.session.packs.disk import FileWatch
from tombtumble.session.packs.pack import Pack
from tombtumble.ui.game import Game


class Reloader:
    def __init__(self, game: Game, pack: Pack) -> None:
        self._game, self._pack = game, pack
        self._watch: FileWatch | None = None

    @property
    def trouble(self) -> str:
        """What is wrong with the file. The pack stays as the file last was without it."""
        return self._watch.trouble if self._watch else ""

    def tick(self) -> None:
        game, pack = self._game, self._pack
        if game.host.disk and pack.path:
            if not self._watch or self._watch.path != pack.path:
                self._watch = FileWatch(game.host.disk, pack.path, pack.saved)
            if file := self._watch.changed(game.clock):
                reload(game, pack, file)


def reload(game: Game, pack: Pack, file: FileText) -> None:
    before = pack.saved.text
    if pack.reload(file):
        game.notify(f"A level was changed both here and in {pack.name}. Both versions are kept.")
    elif pack.saved.text != before:
        game.notify(f"Reloaded {pack.name}.")
