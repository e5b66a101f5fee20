"""Every way into a level of the player's own: a file, a paste, a link, or where they left off."""

from __future__ import annotations

from functools import partial

from game.model.files import check_size, decode
from game.model.links import is_link, read_link
from game.model.puzzle import Level
from game.model.source import InputError
from game.play.draft import Draft, new_draft, unsaved_drafts
from game.play.progress import fingerprint, is_export
from game.play.shelf import Place, Shelf
from game.screens.actions import Command
from game.screens.dialogs import Choice, complain
from game.screens.editor import Editor
from game.screens.files import FileBrowser
from game.screens.game import Game
from game.screens.level_list import LevelList
from game.screens.map import Map
from game.screens.play import Play
from game.screens.reading import file_name, read_text
from game.screens.ui import counted
from game.view.puzzles import LOOKS

DRAFTS_TO_A_PAGE = 4


def choose_file(game: Game) -> None:
    if game.host.chooser:
        game.host.chooser.pick_file()
    elif game.host.disk and not isinstance(game.stack[-1], FileBrowser):
        game.push(FileBrowser(game, game.host.disk, partial(open_path, game)))


def open_path(game: Game, path: str) -> None:
    assert game.host.disk
    try:
        data = game.host.disk.read(path)
    except OSError as error:
        complain(game, path, error)
    else:
        open_bytes(game, file_name(path), data, path)


def open_bytes(game: Game, name: str, data: bytes, path: str | None = None) -> None:
    try:
        _open_text(game, name, decode(data), path)
    except InputError as error:
        complain(game, name, error)


def open_pasted(game: Game, text: str) -> None:
    name = "Link" if is_link(text) else "Pasted text"
    try:
        check_size(len(text))
        _open_text(game, name, text, None)
    except InputError as error:
        complain(game, name, error)


def open_place(game: Game, place: Place) -> Play:
    """Play a level, with its map or its list to go back to."""
    game.go_home()
    if place.shelf.chapter:
        game.push(Map(game, place.shelf.chapter))
    elif len(place.shelf.levels) > 1:
        game.push(LevelList(game, place.shelf))
    play = Play(game, place)
    game.push(play)
    return play


def open_editor(game: Game, draft: Draft) -> None:
    game.push(Editor(game, draft, Play))


def offer_editor(game: Game, path: str | None = None, first: int = 0) -> None:
    """Offer a new level, to be saved at `path` if there is one, or any unsaved work."""

    def begin(puzzle: str) -> None:
        open_editor(game, new_draft(game.saves, puzzle, path))

    drafts = unsaved_drafts(game.saves, game.campaign)
    options = [
        Command(f"New {look.level_noun}", look.icon, partial(begin, puzzle))
        for puzzle, look in LOOKS.items()
    ]
    options += [
        Command(f"Unsaved: {_draft_name(draft)}", "edit", partial(open_editor, game, draft))
        for draft in drafts[first : first + DRAFTS_TO_A_PAGE]
    ]
    if drafts[first + DRAFTS_TO_A_PAGE :]:
        more = partial(offer_editor, game, path, first + DRAFTS_TO_A_PAGE)
        options.append(Command("More unsaved work", "next", more))
    advice = "To change an existing level, open it and choose Edit."
    game.push(Choice(game, "Editor", advice, *options))


def resume(game: Game) -> None:
    if game.saves.names("draft-"):
        game.notify("The editor holds unsaved work.")
    if game.place and game.progress.is_under_way(fingerprint(game.place.level.plan)):
        open_place(game, game.place)


def _draft_name(draft: Draft) -> str:
    plan = draft.level.plan
    return draft.level.title or "{} × {} {}".format(*plan.shape, LOOKS[plan.puzzle].level_noun)


def _open_text(game: Game, name: str, text: str, path: str | None) -> None:
    if is_export(text):
        game.notify(f"Imported {counted(game.progress.merge(text), 'win')}.")
        game.stack[-1].shown()
    elif is_link(text):
        level, moves = read_link(text)
        open_place(game, Place(Shelf.of("Shared level", level))).aids.receive(moves)
    else:

        def play(levels: list[Level]) -> None:
            open_place(game, Place(Shelf(name, text, levels, path)))

        read_text(game, text, play, partial(complain, game, name))
