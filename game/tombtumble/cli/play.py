"""`play`: the game in a window."""

from __future__ import annotations

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

import pygame

from tombtumble.cli.failure import Failure
from tombtumble.cli.options import add_level
from tombtumble.cli.sources import Source, level_index, read_source, reported
from tombtumble.files.rewriting import FileText, cut_into_levels
from tombtumble.hosts.desktop.window import Desktop
from tombtumble.session.backup import is_backup
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.origins import origin_at
from tombtumble.session.packs.pack import Pack


def add_options(parser: ArgumentParser) -> None:
    add_level(parser, optional=True)


def run(arguments: Namespace) -> int:
    if arguments.file is None:
        desktop = open_window()
        desktop.app.resume()
    elif is_backup((source := read_source(arguments.file)).text):
        desktop = open_window()
        desktop.app.open_bytes(source.name, source.text.encode())
    else:
        # This brings most of the screens, which the title does without.
        from tombtumble.ui.screens.menus.opening import open_file, open_level, open_list

        bookmark = bookmark_in(source, arguments.level)
        desktop = open_window()
        if not source.link:
            open_file(desktop.app.game, bookmark)
        elif source.link.pack_name is not None and not arguments.level:
            open_list(desktop.app.game, bookmark.pack)
        else:
            open_level(desktop.app.game, bookmark).aids.follow(source.link)
    desktop.run()
    return 0


def bookmark_in(source: Source, number: int | None) -> Bookmark:
    levels = source.levels()
    name, file, path = file_of(source)
    pack = Pack.from_file(name, file, origin_at(path))
    return Bookmark(pack, level_index(source, levels, number))


def file_of(source: Source) -> tuple[str, FileText, str | None]:
    """Its name, its text, and its path if it has one."""
    path = Path(source.name)
    on_disk = str(path.resolve()) if source.is_file and path.is_file() else None
    name = path.name if source.is_file else source.link and source.link.pack_name
    with reported(source.name):
        return name or "Shared level", cut_into_levels(source.text), on_disk


def open_window(size: tuple[int, int] | None = None) -> Desktop:
    advice = "Without a display, use `solve`, `demo --out` or `web`."
    try:
        pygame.display.init()
        if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
            raise pygame.error("there is no display")
        return Desktop(size)
    except pygame.error as error:
        raise Failure(f"cannot open a window: {error}. {advice}") from None
