"""Reads level text between frames, and notices when a file has changed on disk."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from game.model.files import decode, entries
from game.model.puzzle import Level
from game.model.rewriting import nearest
from game.model.source import InputError, Mistake, describe
from game.play.shelf import Place
from game.screens.dialogs import wait_for
from game.screens.game import Game
from game.screens.ui import counted

SECONDS_BETWEEN_LOOKS = 0.4


def file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def read_text(
    game: Game,
    text: str,
    then: Callable[[list[Level]], object],
    failed: Callable[[InputError], object],
) -> None:
    levels: list[Level] = []
    faults: list[Mistake] = []
    line_count, reached = text.count("\n") + 1, 0

    def slices() -> Iterator[None]:
        nonlocal reached
        for level, mistakes, lines in entries(text):
            if mistakes or level is None:
                faults.extend(mistakes)
                return
            levels.append(level)
            reached = lines.stop
            yield

    def report() -> tuple[float, str]:
        return min(1, reached / line_count), counted(len(levels), "level")

    def finish() -> None:
        if faults:
            failed(InputError(*faults[0]))
        else:
            then(levels)

    wait_for(game, "Reading", slices(), report, finish)


class FileWatch:
    """Keeps a shelf as its file is, and reports the place that the player should then be at."""

    def __init__(self, game: Game, place: Place, moved: Callable[[Place], None]) -> None:
        self._game, self._place, self._moved = game, place, moved
        self._next_look = 0.0
        self.trouble = ""  # why the file as it now is cannot be played

    def tick(self) -> None:
        game, shelf, disk = self._game, self._place.shelf, self._game.host.disk
        if not disk or not shelf.path or game.clock < self._next_look:
            return
        self._next_look = game.clock + SECONDS_BETWEEN_LOOKS
        stamp = disk.stamp(shelf.path)
        if stamp is None or stamp == shelf.stamp:
            return
        shelf.stamp = stamp
        try:
            text = decode(disk.read(shelf.path))
        except (OSError, InputError) as error:
            self._note(error)
            return
        self.trouble = ""
        if text and text != shelf.text:  # editors empty a file before they write it
            read_text(game, text, partial(self._reload, text), self._note)

    def _note(self, error: InputError | OSError) -> None:
        self.trouble = describe(self._place.shelf.name, error)

    def _reload(self, text: str, levels: list[Level]) -> None:
        shelf, index, old = self._place.shelf, self._place.index, self._place.level
        index = nearest(levels, old, index) if old in levels else min(index, len(levels) - 1)
        shelf.text, shelf.levels = text, levels
        self._game.notify(f"Reloaded {shelf.name}.")
        self._moved(Place(shelf, index))
