"""`edit`: the editor, on a file's levels, on its text if that has a mistake, or on a new level."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from tombtumble.cli.failure import Failure
from tombtumble.cli.options import add_level
from tombtumble.cli.play import open_window, pack_of
from tombtumble.cli.sources import STANDARD_INPUT, read_source, reported
from tombtumble.files.links import is_link
from tombtumble.session.bookmark import Bookmark
from tombtumble.ui.menus.opening import edit_file, offer_editor
from tombtumble.ui.menus.recent_packs import edit_pack


def add_options(parser: ArgumentParser) -> None:
    add_level(parser, optional=True)


def run(arguments: Namespace) -> int:
    word = arguments.file
    if word and (is_link(word) or word == STANDARD_INPUT or _has_content(Path(word))):
        source = read_source(word)
        pack = pack_of(source)
        if not pack.sources:
            source.levels()  # says why there are none
        if arguments.level and arguments.level > len(pack.levels) and not pack.is_text:
            last = len(pack.levels)
            raise Failure(f"{source.name}: there is no level {arguments.level}; the last is {last}")
        desktop = open_window()
        if pack.is_text:
            edit_pack(desktop.app.game, pack)
        else:
            bookmark = Bookmark(pack, (arguments.level or 1) - 1)
            edit_file(desktop.app.game, bookmark, to_the_list=not arguments.level)
    else:
        desktop = open_window()
        offer_editor(desktop.app.game, word and str(Path(word).resolve()))
    desktop.run()
    return 0


def _has_content(path: Path) -> bool:
    with reported(str(path)):
        return path.exists() and bool(read_source(str(path)).text.strip())
