"""Where a new level starts from: an empty board, or one from the generator."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tombtumble.core.generate import generator
from tombtumble.core.model import Level
from tombtumble.puzzles import PUZZLES, views
from tombtumble.session.campaign.endless import request_for
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.widgets.dialogs import Choice, wait_for

TakeLevel = Callable[[Level], object]


def blank_commands(begin: TakeLevel) -> list[Command]:
    def blank(puzzle: str) -> None:
        begin(Level(PUZZLES[puzzle].brushes().BLANK))

    return [
        Command(f"New {view.level_noun}", PUZZLES[puzzle].icon, partial(blank, puzzle))
        for puzzle, view in views().items()
    ]


def generate_command(game: Game, begin: TakeLevel) -> Command:
    offer = partial(Choice, game, "Start from a generated level", "", *_generated(game, begin))
    return Command("Generate", "wand", lambda: game.push(offer()))


def offer_new_level(game: Game, begin: TakeLevel) -> None:
    words = "Start from an empty board, or from a generated level."
    game.push(Choice(game, "Add a level", words, *blank_commands(begin), *_generated(game, begin)))


def _generated(game: Game, begin: TakeLevel) -> list[Command]:
    def generate(puzzle: str, grade: str) -> None:
        job = generator.Generation(request_for(puzzle, grade))

        def finish(_: None) -> None:
            if job.level:
                begin(Level(job.level.plan))
            else:
                game.push(Choice(game, "No level was found", job.failure))

        wait_for(game, "Building", job.slices(), lambda: (job.progress, grade), finish)

    return [
        Command(f"{grade} {view.level_noun}", "wand", partial(generate, puzzle, grade))
        for grade in generator.DIFFICULTIES
        for puzzle, view in views().items()
    ]
