"""Saves a draft as plain text, keeping the other levels of its file."""

from __future__ import annotations

from functools import partial

from game.model.files import read_levels
from game.model.rewriting import nearest, with_level
from game.play.draft import Draft
from game.play.shelf import Place, Shelf
from game.screens.files import ask_where, rewrite
from game.screens.game import Game
from game.screens.host import Chooser, Disk
from game.screens.reading import file_name


def save(game: Game, draft: Draft, elsewhere: bool = False) -> None:
    if game.host.chooser:
        _download(game, game.host.chooser, draft)
    elif disk := game.host.disk:
        if draft.path and not elsewhere:
            _write(game, disk, draft, draft.path)
        else:
            write = partial(_write, game, disk, draft)
            ask_where(game, disk, _name(draft), "Save the level in it", write)


def _name(draft: Draft) -> str:
    if draft.origin and "." in draft.origin.shelf.name:
        return draft.origin.shelf.name
    words = "".join(letter if letter.isalnum() else " " for letter in draft.level.title).split()
    return f"{'-'.join(words).lower()[:60] or draft.level.plan.puzzle}.txt"


def _write(game: Game, disk: Disk, draft: Draft, path: str) -> None:
    level, origin = draft.finished, draft.origin if path == draft.path else None
    old, index = (origin.level, origin.index) if origin else (None, 0)
    if text := rewrite(game, disk, path, lambda text: with_level(text, index, old, level)):
        levels = read_levels(text)
        draft.mark_saved(
            Place(Shelf(file_name(path), text, levels, path), nearest(levels, level, index))
        )


def _download(game: Game, chooser: Chooser, draft: Draft) -> None:
    level, origin, name = draft.finished, draft.origin, _name(draft)
    if origin and not origin.shelf.chapter:
        shelf = origin.shelf
        shelf.text = with_level(shelf.text, origin.index, origin.level, level)
        shelf.levels[origin.index] = level
    else:
        origin = Place(Shelf.of(name, level))
    chooser.download(name, origin.shelf.text)
    draft.mark_saved(origin)
    game.notify(f"Downloaded {name}.")
