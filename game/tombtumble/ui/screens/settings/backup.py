"""Exporting and importing everything, and offering to where the browser may delete it."""

from __future__ import annotations

from functools import partial

from tombtumble.drawing.narrator import listed
from tombtumble.session import backup
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.wording import counted
from tombtumble.ui.widgets.dialogs import Choice
from tombtumble.ui.widgets.file_browser import ask_where, write_file

EXPORT_NAME = "tomb-and-tumble-progress.json"
MOST_NAMED = 6  # saves that are left out


def export_command(game: Game) -> Command:
    return Command("Export progress", "export", partial(_export, game))


def export_offer(game: Game) -> Command | None:
    """A button for a menu's corner, while a copy is due. It never opens by itself."""

    def explain() -> None:
        backup.note_offer(game.session)
        words = (
            "This browser may delete your wins and levels if you stay away for a week. "
            "An export keeps them in a file, which Open brings back."
        )
        game.push(Choice(game, "Keep a copy?", words, export_command(game)))

    due = game.host.storage_may_vanish and backup.is_due(game.session)
    return (
        Command("Keep a copy", "export", explain, spoken="Keep a copy of your progress")
        if due
        else None
    )


def offer_import(game: Game) -> None:
    """For as long as an installed app, which starts with no saves, has none."""
    if not game.session.saves.names():
        words = (
            "This app cannot see what you played in the browser. To bring it here, open the game "
            "there, choose Settings > Export progress, and save the file. Then open that file here."
        )
        choose = game.everywhere[Action.OPEN]._replace(label="Open an export", action=None)
        game.push(Choice(game, "Played before?", words, choose))


def take_in(game: Game, text: str) -> None:
    counts, left_out = backup.take_in(game.session, text)
    counts["pack"] += counts["text"]
    found = listed([counted(counts[kind], kind) for kind in ("win", "attempt", "pack")])
    found += ", with the settings" * counts["settings"]
    game.storage_changed()
    if game.unsaved:
        words = f"{found} will be gone when the game closes, so keep the file. {game.unsaved}"
        game.push(Choice(game, "Imported, but not stored", f"{words} {_named(left_out)}".strip()))
    elif left_out:
        game.push(Choice(game, "Imported in part", f"Imported {found}. {_named(left_out)}"))
    else:
        game.notify(f"Imported {found}.")


def tell_news(game: Game) -> None:
    """Once, on the first menu after an upgrade."""
    if game.session.news:
        game.push(Choice(game, "The Expedition has changed", game.session.take_news()))


def _named(left_out: list[str]) -> str:
    others = [f"{len(left_out) - MOST_NAMED} more"] * (len(left_out) > MOST_NAMED)
    names = listed([name[:60] for name in left_out[:MOST_NAMED]] + others)
    return (
        f"It leaves out {counted(len(left_out), 'save')} that the game cannot use: {names}."
        if names
        else ""
    )


def _export(game: Game) -> None:
    text, left_out = backup.export(game.session)
    backup.note_offer(game.session)
    if left_out:
        game.notify(f"The export is made. {_named(left_out)}")
    if game.host.chooser:
        game.host.chooser.download(EXPORT_NAME, text)
    elif disk := game.host.disk:
        ask_where(game, disk, EXPORT_NAME, partial(write_file, game, disk, data=text.encode()))
