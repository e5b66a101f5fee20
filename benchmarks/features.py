"""A tour of the game's features. Both hosts take it: the page is sent this file's text."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial

from tombtumble.files.rewriting import cut_into_levels
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.packs import Pack
from tombtumble.ui.actions import MOVES
from tombtumble.ui.app import App
from tombtumble.ui.host import Key
from tombtumble.ui.menus.opening import open_level, open_list

MOVE_KEYS = {move: action.keys[0] for action, move in MOVES.items()} | dict.fromkeys("WX", " ")


def press(app: App, *names: str) -> None:
    for name in names:
        app.key_down(Key(name))
        app.key_up()


def places(app: App) -> dict[str, Bookmark]:
    """The last Expedition level in each place."""
    campaign = app.game.session.campaign
    acts = (act for each in campaign.chapters.values() for act in each if act.expedition)
    return {act.place: Bookmark(campaign.pack(act), len(act.pars) - 1) for act in acts}


def tour(app: App, large: dict[str, str]) -> list[tuple[str, Callable[[], object]]]:
    """Things to do in order, each once the last has settled. Those with a name are timed."""
    bookmarks, game = places(app), app.game
    steps: list[tuple[str, Callable[[], object]]] = [
        (f"an Expedition level, {place}", partial(open_level, game, bookmark))
        for place, bookmark in bookmarks.items()
    ]
    openings: dict[str, Callable[[], object]] = {
        f"Expedition {each.level.plan.puzzle}": partial(open_level, game, each)
        for each in bookmarks.values()
    }
    for name, opening in (openings | {n: partial(app.paste, t) for n, t in large.items()}).items():
        steps += [
            (f"opening, {name}" * (name in large), opening),
            (f"a hint's idea, {name}", partial(press, app, "h")),
            (f"the search view, {name}", partial(press, app, "b")),
            (f"the editor's report, {name}", partial(press, app, "Escape", "e")),
            (f"Make harder, {name}", partial(press, app, "h")),
            ("", game.go_home),
        ]
    pack = Pack(
        "A pack", cut_into_levels("".join(each.level.text() for each in bookmarks.values()))
    )
    return [*steps, ("a pack's list", partial(open_list, game, pack))]


def saving_a_move(app: App) -> float:
    """The mean seconds that a move or an undo takes to be played and stored."""
    play = open_level(app.game, next(iter(places(app).values())))
    move = next(turn.move for turn in play.playthrough.options if turn.outcome.name == "PLAYING")
    start = time.perf_counter()
    press(app, *[MOVE_KEYS[move], "z"] * 10)
    return (time.perf_counter() - start) / 20
