"""What the play screen offers without a button of its own."""

from __future__ import annotations

from functools import partial

from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui import actions
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game
from tombtumble.ui.screens.demo.gif_saving import gif_command
from tombtumble.ui.screens.settings.settings import SettingsScreen
from tombtumble.ui.widgets.dialogs import Choice
from tombtumble.ui.widgets.sharing import copy_link, sharing_commands


def more_commands(game: Game, playthrough: Playthrough, *own: Command) -> list[Command]:
    """`own` are those that need the screen."""
    preview = "Hide preview" if game.session.settings.preview else "Preview"
    share = partial(Choice, game, "Share", "", *share_commands(game, playthrough))
    return [
        game.everywhere[actions.HELP],
        *own,
        Command(preview, "preview", partial(_toggle_preview, game, playthrough), actions.PREVIEW),
        Command("Share", "link", lambda: game.push(share())),
        Command("Settings", "settings", lambda: game.push(SettingsScreen(game))),
    ]


def share_commands(game: Game, playthrough: Playthrough) -> list[Command]:
    level, moves = playthrough.level, playthrough.attempt.moves
    link = partial(copy_link, game, level, moves)
    return [
        *sharing_commands(game, level),
        Command("Link with moves", "link", link, enabled=bool(moves)),
        gif_command(game, level, playthrough.bookmark.pack.place),
    ]


def _toggle_preview(game: Game, playthrough: Playthrough) -> None:
    game.session.change_settings(preview=not game.session.settings.preview)
    if game.session.settings.preview:
        game.notify("The preview counts as help.")
        playthrough.note_help()
    else:
        game.say("The preview is off.")
