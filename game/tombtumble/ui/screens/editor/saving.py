"""Writes a pack as one plain file. Saving never deletes the copy in the saves."""

from __future__ import annotations

from functools import partial

from tombtumble.core.source import InputError
from tombtumble.files.reader import decode
from tombtumble.files.rewriting import FileText, cut_into_levels, encoded_like
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.disk import Disk, file_name
from tombtumble.session.packs.origins import File
from tombtumble.session.packs.pack import Pack
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.screens.editor.mending import Show, mend_file, offer_mending
from tombtumble.ui.toolkit.wording import in_plain_words
from tombtumble.ui.widgets.dialogs import Choice, complain
from tombtumble.ui.widgets.file_browser import ask_where, suggested_name, write_file
from tombtumble.ui.widgets.reloading import reload


def save_as_commands(game: Game, pack: Pack) -> list[Command]:
    """None in a browser, which chooses the place itself."""
    return [Command("Save as", "save", partial(save, game, pack, True))] if game.host.disk else []


def save(game: Game, pack: Pack, elsewhere: bool = False) -> None:
    if not is_finished(game, pack):
        return
    if game.host.chooser:
        name = suggested_name(pack)
        game.host.chooser.download(name, pack.text)
        pack.mark_saved(pack.name, None)
        game.notify(f"Downloading {name}. A copy stays here, under Your levels.")
    elif disk := game.host.disk:
        if pack.path and not elsewhere:
            _update(game, disk, pack, pack.path)
        else:
            replace, add = partial(_replace, game, disk, pack), partial(_add, game, disk, pack)
            ask_where(game, disk, suggested_name(pack), replace, add)


def is_finished(game: Game, pack: Pack) -> bool:
    """If the pack's text would not read back as its levels, says why."""
    if fault := pack.first_unwritable():
        index, mistake = fault
        where = f"Level {index + 1}: " if len(pack.levels) > 1 else ""
        game.push(Choice(game, "Not finished yet", where + in_plain_words(mistake)))
    return not fault


def _update(game: Game, disk: Disk, pack: Pack, path: str) -> None:
    """Write the pack's changes into its file as that now is."""
    try:
        old = disk.read(path) if disk.stamp(path) is not None else b""
        text = decode(old) if old else ""
        if text.strip() and text != pack.saved.text:
            file = cut_into_levels(text)
            if file.mistake:
                _mend_first(game, file, path, lambda _: save(game, pack))
                return
            reload(game, pack, file)
            if text != pack.saved.text:
                raise InputError(
                    "it is now in another program's format; Save as writes them elsewhere"
                )
        data = encoded_like(old, pack.text)
    except (OSError, InputError) as error:
        complain(game, path, error)
    else:
        if is_finished(game, pack) and write_file(game, disk, path, data):
            pack.mark_saved(pack.name, path)


def _replace(game: Game, disk: Disk, pack: Pack, path: str) -> None:
    if write_file(game, disk, path, pack.text.encode()):
        pack.mark_saved(file_name(path), path)


def _add(game: Game, disk: Disk, pack: Pack, path: str) -> None:
    """Put the levels that the other file lacks at its end."""
    try:
        file = cut_into_levels(decode(disk.read(path)))
        if file.outside:
            raise InputError("it is in another program's format, which the game does not write")
    except (OSError, InputError) as error:
        complain(game, path, error)
        return
    if not file.text.strip():
        _replace(game, disk, pack, path)
    elif file.mistake:
        _mend_first(game, file, path, lambda _: _add(game, disk, pack, path))
    else:
        other = Pack(file_name(path), file, File(path))
        other = game.session.library.claim_file(Bookmark(other)).pack
        new = [source for source in pack.sources if source not in (*file.sources, *other.sources)]
        other.insert(len(other.sources), *new)
        _update(game, disk, other, path)


def _mend_first(game: Game, file: FileText, path: str, then: Show) -> None:
    name = file_name(path)
    offer_mending(game, name, file, partial(mend_file, game, name, file, path, then))
