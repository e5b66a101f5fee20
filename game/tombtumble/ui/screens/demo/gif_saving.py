"""Saving a GIF from inside the game, in either host."""

from __future__ import annotations

import re

from tombtumble.core.model import Level, Work
from tombtumble.core.source import InputError
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject
from tombtumble.ui.screens.demo.film import GIF_SIZE, SEARCH_SIZE, Film, prepare
from tombtumble.ui.screens.demo.moves import MovesDemonstration
from tombtumble.ui.widgets.dialogs import EAGER_SLICES, complain, wait_for


def gif_command(game: Game, level: Level, place: str = "", enabled: bool = True) -> Command:
    """Saves the level's solution."""

    def run() -> None:
        save_gif(game, MovesDemonstration(Subject(level, place=place)))

    return Command("Save GIF", "export", run, enabled=enabled)


def save_gif(game: Game, demonstration: Demonstration) -> None:
    """Of a demonstration that nothing else is showing, between frames and under a progress bar."""
    size = SEARCH_SIZE if demonstration.is_for_slides else GIF_SIZE
    name = "-".join(re.findall(r"\w+", demonstration.title.lower()))[:60] or "level"

    def paint() -> Work[str | InputError | OSError]:
        yield from [None] * EAGER_SLICES  # this is never a small job, so let the dialog show first
        try:
            writer = game.host.gif_writer(size)
            yield from Film(demonstration, size, game.host.text_width).record(writer)
            return writer.save(f"{name}.gif")
        except (InputError, OSError) as error:
            return error

    def progress() -> tuple[float, str]:
        return demonstration.cursor / max(1, demonstration.length), "Painting the frames"

    def tell(outcome: str | InputError | OSError) -> None:
        if isinstance(outcome, str):
            game.notify(outcome)
        else:
            complain(game, "GIF", outcome)

    def begin(_: None) -> None:
        wait_for(game, "Making a GIF", paint(), progress, tell)

    wait_for(game, "Searching", prepare(demonstration), demonstration.progress, begin)
