"""Copying a level, or a whole pack, for someone else."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from tombtumble.core.model import Level
from tombtumble.core.source import InputError
from tombtumble.files.links import LOCAL_NOTE, is_local, make_link, make_pack_link
from tombtumble.session.packs.pack import Pack
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import Action
from tombtumble.ui.widgets.dialogs import Prompt, complain


def sharing_commands(game: Game, level: Level, link_key: Action) -> list[Command]:
    return [
        Command("Copy as text", "copy", partial(_copy_text, game, level), Action.COPY),
        Command("Copy link", "link", partial(copy_link, game, level), link_key),
    ]


def site_command(game: Game) -> Command:
    """Asks for the address of the published game that copied links should lead to."""

    def accept(text: str) -> None:
        site = text.partition("#")[0]
        if site and "://" not in site:
            site = f"https://{site}"
        if site and not re.fullmatch(r"https?://[^\s/]\S*", site):
            game.notify("That is not a web address, such as https://example.org/game/.")
        else:
            game.session.change_settings(site=site)
            game.notify(f"Links now lead to {_site(game)}")

    def ask() -> None:
        game.push(Prompt(game, "The site that links lead to", game.session.settings.site, accept))

    return Command("Site for links", "link", ask)


def copy_link(game: Game, level: Level, moves: str = "", **view: Any) -> None:
    what = "this view" if view else "this level, with the moves" if moves else "this level"
    _copy_link(game, what, lambda site: make_link(site, level, moves, **view))


def copy_pack_link(game: Game, pack: Pack) -> None:
    _copy_link(game, "the whole pack", lambda site: make_pack_link(site, pack.name, pack.text))


def _site(game: Game) -> str:
    return game.session.settings.site or game.host.site


def _copy_link(game: Game, what: str, make: Callable[[str], str]) -> None:
    try:
        link = make(_site(game))
    except InputError as error:
        complain(game, "Link", error)
    else:
        game.host.copy(link)
        local = f" {LOCAL_NOTE} Settings can name a published site." if is_local(link) else ""
        game.notify(f"Copied a link to {what}.{local}", topic="copied")


def _copy_text(game: Game, level: Level) -> None:
    game.host.copy(level.text())
    game.notify("Copied this level as text.", topic="copied")
