"""Reads level text between frames, and notices when a file has changed on disk."""

from __future__ import annotations

from collections.abc import Callable, Iterator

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


def watch_file(game: Game, place: Place) -> None:
    """Keep the place's shelf as its file is, and the place on the same level if that is left."""
    shelf, disk = place.shelf, game.host.disk
    if not disk or not shelf.path or game.clock < shelf.next_look:
        return
    shelf.next_look = game.clock + SECONDS_BETWEEN_LOOKS
    stamp = disk.stamp(shelf.path)
    if stamp is None or stamp == shelf.stamp:
        return
    shelf.stamp, shelf.trouble = stamp, ""

    def note(error: InputError | OSError) -> None:
        shelf.trouble = describe(shelf.name, error)

    def reload(levels: list[Level]) -> None:
        old, index = place.level, min(place.index, len(levels) - 1)
        place.index = nearest(levels, old, index) if old in levels else index
        shelf.text, shelf.levels = text, levels
        game.notify(f"Reloaded {shelf.name}.")

    try:
        text = decode(disk.read(shelf.path))
    except (OSError, InputError) as error:
        note(error)
        return
    if text and text != shelf.text:  # editors empty a file before they write it
        read_text(game, text, reload, note)
