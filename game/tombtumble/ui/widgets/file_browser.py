"""Choosing a file to open or to write: a browser's own way, or the in-game file browser."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Box
from tombtumble.session.packs.disk import Disk, Listing
from tombtumble.session.packs.pack import NEW_NAME, Pack
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.dialogs import Choice, Prompt, complain
from tombtumble.ui.widgets.lists import ListScreen, draw_page

LONGEST_HEADING = 48
_EXTENSION = r"\.\w{1,4}$"


class FileBrowser(ListScreen):
    def __init__(
        self, game: Game, disk: Disk, accept: Callable[[str], None], new_name: str = ""
    ) -> None:
        """With a `new_name` it asks where to save; without, what to open."""
        super().__init__(game)
        self._disk, self._accept, self._new_name = disk, accept, new_name
        self._listing = Listing("", None, [], [])
        self._enter("")

    def __len__(self) -> int:
        return len(self._rows_offered)

    def heading(self) -> str:
        folder = self._listing.folder
        return folder if len(folder) <= LONGEST_HEADING else f"…{folder[-LONGEST_HEADING:]}"

    def status(self) -> str:
        return (
            f"Files in {self._listing.folder}. Selected: {self._rows_offered[self.selected].label}."
        )

    def keys(self) -> BareKeys:
        parent = self._listing.parent
        ways_up = (Action.LEFT, Action.UNDO_CHANGE) if parent else ()
        return super().keys() | dict.fromkeys(ways_up, partial(self._enter, parent or ""))

    def choose(self, index: int) -> None:
        self._rows_offered[index].run()

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.backdrop(ui.window)
        body = draw_page(ui, self, self.heading(), font="text")  # names keep their case
        ui.panel(body)
        for index, rect in self.cells(ui, body.inset(8)).items():
            if index == self.selected or (ui.pointer and rect.holds(ui.pointer)):
                ui.shapes.append(Box(rect, theme.RAISED, 10))
            if index == self.selected:
                ui.shapes.append(Box(rect, theme.GOLD, 10, 2))
            row = self._rows_offered[index]
            ui.icon(row.icon, (rect.x + 26, rect.centre[1]), 22)
            ui.text(row.label, rect.inset(52, 0), 17, anchor=0)

    def _enter(self, folder: str) -> None:
        try:
            self._listing = self._disk.listing(folder)
        except OSError as error:
            self.game.notify(f"{folder}: {error.strerror}")
        _, parent, folders, files = self._listing
        typing = ("Save here as…", "save") if self._new_name else ("Type a name or a path…", "edit")
        rows = [Command(*typing, self._ask_name)]
        if parent:
            rows.append(Command("Up one folder", "up", partial(self._enter, parent)))
        for icon, names in (("folder", folders), ("file", files)):
            rows += [Command(name, icon, partial(self._pick, name)) for name in names]
        self._rows_offered = rows
        self.select(0 if self._new_name else 2)

    def _ask_name(self) -> None:
        self.game.push(Prompt(self.game, "File name", self._new_name, self._pick))

    def _pick(self, name: str) -> None:
        path = self._disk.join(self._listing.folder, name)
        if self._disk.is_folder(path):
            self._enter(path)
        else:
            self.game.pop()
            self._accept(path)


def suggested_name(pack: Pack) -> str:
    level, alone = pack.levels[0], len(pack.levels) == 1
    if alone and not re.search(_EXTENSION, pack.name):
        name = level.title or (level.plan.puzzle if pack.name.startswith(NEW_NAME) else pack.name)
        return as_file_name(name.replace(".", " "))
    return as_file_name(pack.name)


def as_file_name(name: str) -> str:
    return name if re.search(_EXTENSION, name) else f"{file_stem(name)}.txt"


def file_stem(name: str) -> str:
    words = "".join(letter if letter.isalnum() else " " for letter in name).split()
    return "-".join(words).lower()[:60] or "levels"


def write_file(game: Game, disk: Disk, path: str, data: bytes) -> bool:
    try:
        disk.write(path, data)
    except OSError as error:
        complain(game, path, error)
        return False
    game.notify(f"Saved {path}.")
    return True


def ask_where(
    game: Game,
    disk: Disk,
    name: str,
    save: Callable[[str], object],
    add: Callable[[str], object] | None = None,
) -> None:
    """Ask for a path to save at. If it exists, offer to replace it, or to `add` to it."""

    def accept(path: str) -> None:
        if disk.stamp(path) is None:
            save(path)
        else:
            options = [Command("Add to it", "plus", partial(add, path))] if add else []
            options.append(Command("Replace all of it", "save", partial(save, path)))
            game.push(Choice(game, "That file exists", path, *options))

    game.push(FileBrowser(game, disk, accept, name))
