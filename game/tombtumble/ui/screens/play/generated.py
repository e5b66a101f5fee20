"""Getting generated levels, daily and endless: ahead of time if possible, or else after a wait."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from datetime import date

from tombtumble.core.model import Level
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.dailies import PACK_NAME
from tombtumble.session.campaign.orders import Order
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.origins import Generated
from tombtumble.session.packs.pack import Pack
from tombtumble.ui.game import Game
from tombtumble.ui.jobs import Priority
from tombtumble.ui.widgets.dialogs import Choice, wait_for

Begin = Callable[[Bookmark], object]


def prepare_dailies(game: Game, day: date) -> None:
    def work() -> Iterator[None]:
        for puzzle in PUZZLES:
            if not game.session.dailies.level(puzzle, day):
                yield from game.session.orders.daily(puzzle, day).slices

    game.jobs.start(None, "dailies", work(), Priority.SPARE)


def prepare_endless(game: Game, puzzle: str, difficulty: str) -> None:
    def work() -> Iterator[None]:
        yield from game.session.orders.endless(puzzle, difficulty).slices

    game.jobs.start(None, "endless", work(), Priority.SPARE)


def begin_daily(game: Game, puzzle: str, day: date, begin: Begin) -> None:
    name = f"{PACK_NAME}{day}"

    def play(level: Level) -> None:
        begin(Bookmark(Pack.of(name, level, Generated())))

    if level := game.session.dailies.level(puzzle, day):
        play(level)
    else:
        _collect(game, game.session.orders.daily(puzzle, day), name, play)


def begin_endless(game: Game, puzzle: str, difficulty: str, begin: Begin) -> None:
    orders = game.session.orders

    def play(level: Level) -> None:
        orders.use_up(puzzle, difficulty)
        begin(endless_level(level, difficulty))

    if orders.endless(puzzle, difficulty).generation.failure:
        orders.use_up(puzzle, difficulty)
    _collect(game, orders.endless(puzzle, difficulty), difficulty, play)


def endless_level(level: Level, difficulty: str) -> Bookmark:
    return Bookmark(Pack.of(f"Endless, {difficulty.lower()}", level, Generated(difficulty)))


def _collect(game: Game, order: Order, name: str, then: Callable[[Level], None]) -> None:
    generation = order.generation

    def finish(_: None) -> None:
        if generation.level:
            then(generation.level)
        else:
            game.push(Choice(game, "No level was found", generation.failure))

    heading = f"Building a {PUZZLES[generation.request.recipe.puzzle].view().level_noun}"
    wait_for(game, heading, order.slices, lambda: (generation.progress, name), finish)
