"""`edit`: the editor, on a file's levels, on its text if that has a mistake, or on a new level."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from tombtumble.cli.options import add_level
from tombtumble.cli.play import bookmark_in, file_of, open_window
from tombtumble.cli.sources import STANDARD_INPUT, read_source, reported
from tombtumble.files.links import is_link
from tombtumble.ui.screens.editor.mending import mend_file
from tombtumble.ui.screens.menus.opening import edit_file, offer_editor
from tombtumble.ui.screens.menus.recent_packs import edit_pack


def add_options(parser: ArgumentParser) -> None:
    add_level(parser, optional=True)


def run(arguments: Namespace) -> int:
    word = arguments.file
    if word and (is_link(word) or word == STANDARD_INPUT or _has_content(Path(word))):
        source = read_source(word)
        name, file, path = file_of(source)
        if file.mistake:
            desktop = open_window()
            mend_file(desktop.app.game, name, file, path, partial(edit_pack, desktop.app.game))
        else:
            bookmark = bookmark_in(source, arguments.level)
            desktop = open_window()
            edit_file(desktop.app.game, bookmark, to_the_list=not arguments.level)
    else:
        desktop = open_window()
        offer_editor(desktop.app.game, word and str(Path(word).resolve()))
    desktop.run()
    return 0


def _has_content(path: Path) -> bool:
    with reported(str(path)):
        return path.exists() and bool(read_source(str(path)).text.strip())
