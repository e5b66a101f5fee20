"""Going back to where the player was, after a reload or a new start.

A screen's address is a link to what it shows, or a JSON list that starts with a name in `SCREENS`.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from tombtumble.core.source import InputError
from tombtumble.files.links import parse_link
from tombtumble.files.rewriting import NO_FILE, cut_into_levels
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.contents import Contents
from tombtumble.session.packs.history import History
from tombtumble.session.packs.pack import Pack, reading_of
from tombtumble.ui.game import Game
from tombtumble.ui.screens.editor.editor import Editor
from tombtumble.ui.screens.editor.mending import mend
from tombtumble.ui.screens.menus import opening
from tombtumble.ui.screens.menus.level_list import LevelList
from tombtumble.ui.screens.menus.map import Map
from tombtumble.ui.screens.menus.recent_packs import open_in_editor
from tombtumble.ui.screens.play.play import Play
from tombtumble.ui.widgets.dialogs import complain


def reopen(game: Game, address: str) -> None:
    last, prizes = game.session.bookmark, game.session.standing.prizes
    if address.startswith("["):
        name, *details = json.loads(address)
        SCREENS[name](game, *details)
    elif address:
        _link(game, address)
    elif prizes.to_be_shown:  # the map shows them
        game.push(Map(game))
    elif last:
        opening.go_to(game, last)


def _link(game: Game, text: str) -> None:
    """It stands over the level last opened, if that is its own."""
    last = game.session.bookmark
    try:
        link = parse_link(text)
        if not last or last.mistake or last.level.plan != link.level.plan:
            last = Bookmark(Pack.of(opening.SHARED, link.level))
        opening.open_level(game, last).aids.follow(link)
    except InputError as error:
        complain(game, "Link", error)


def _editor(game: Game, pack_id: str, identity: int, name: str, unstored: str) -> None:
    """A level is not stored until it is changed, so until then its address holds it."""
    last, pack = game.session.bookmark, game.session.library.get(pack_id)
    if not pack and unstored:
        pack = Pack(name, NO_FILE if reading_of(unstored).mistake else cut_into_levels(unstored))
        pack.history = History(Contents.numbered((unstored,)))
    if not pack:  # another tab has removed it
        opening.offer_editor(game)
        return
    bookmark = Bookmark(pack, pack.contents.index_of(identity) or 0)
    if last and not last.mistake and last.level == bookmark.level:
        opening.go_to(game, last)
        game.push(Editor(game, bookmark, Play))
    else:
        opening.offer_editor(game)
        open_in_editor(game, bookmark)


def _mending(game: Game, name: str, into: str) -> None:
    opening.offer_editor(game)
    show: Callable[[Pack], None] = partial(opening.play_file, game)
    if pack := game.session.library.get(into):
        game.push(level_list := LevelList(game, pack, editing=True))
        show = level_list.add_pasted
    if text := game.session.broken_texts.get(name):
        mend(game, text, show, name, into)


SCREENS: dict[str, Callable[..., None]] = {"editor": _editor, "mending": _mending}
