"""Copying a level, or a whole pack, for someone else."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from tombtumble.core.model import Level
from tombtumble.core.source import InputError
from tombtumble.files.edition import GAME_FILE, Edition
from tombtumble.files.links import LOCAL_NOTE, is_local, is_web_address, make_link, make_pack_link
from tombtumble.session.packs.pack import Pack
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import Action
from tombtumble.ui.widgets.dialogs import Prompt, complain
from tombtumble.ui.widgets.file_browser import file_stem


def sharing_commands(game: Game, level: Level, link_key: Action) -> list[Command]:
    text = Command("Copy as text", "copy", lambda: _copy(game, level.text(), "level"), Action.COPY)
    link = Command("Copy link", "link", partial(copy_link, game, level), link_key)
    return _best_first(
        game, link, *_as_a_game(game, "level", level.title or "A level", level.text), text
    )


def pack_sharing_commands(game: Game, pack: Pack) -> list[Command]:
    text = Command("Copy as text", "copy", lambda: _copy(game, pack.text, "pack"))
    link = Command("Copy link", "link", partial(copy_pack_link, game, pack), Action.SHARE)
    return _best_first(game, link, *_as_a_game(game, "pack", pack.heading, lambda: pack.text), text)


def download_commands(game: Game) -> list[Command]:
    """None on the desktop, which has no page to copy."""
    save = partial(_save_game, game, GAME_FILE, Edition())
    download = Command("Download", "export", save, spoken="Download the game as one file")
    return [download] if game.host.chooser else []


def site_command(game: Game) -> Command:
    """Asks for the address of the published game that copied links should lead to."""

    def accept(text: str) -> None:
        site = text.partition("#")[0]
        if site and "://" not in site:
            site = f"https://{site}"
        if site and not is_web_address(site):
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
    _copy_link(game, "the whole pack", lambda site: make_pack_link(site, pack.heading, pack.text))


def _best_first(game: Game, link: Command, *others: Command) -> list[Command]:
    """With no site, a link is no use to someone who lacks the game."""
    return [*others, link] if is_local(_site(game)) else [link, *others]


def _as_a_game(game: Game, what: str, name: str, text: Callable[[], str]) -> list[Command]:
    def save(typed: str) -> None:
        _save_game(game, f"{file_stem(typed or name)}.html", Edition(typed or name, text()))

    def ask() -> None:
        game.push(Prompt(game, "Name the game to download", name, save))

    return [Command(f"Save {what} as a game", "export", ask)] if game.host.chooser else []


def _save_game(game: Game, file: str, edition: Edition) -> None:
    assert game.host.chooser
    site = "" if is_local(_site(game)) else _site(game)
    game.host.chooser.save_game_file(file, edition._replace(site=site).element())
    game.notify(f"Downloading {file}. It plays in any browser, and holds none of your saves.")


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


def _copy(game: Game, text: str, what: str) -> None:
    game.host.copy(text)
    game.notify(f"Copied this {what} as text.", topic="copied")
