"""A file with a mistake is mended as text: in the page, or in the user's own editor."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Box, Drawing, Layer, Rect, Text, faded
from tombtumble.files.lines import split_lines
from tombtumble.files.rewriting import FileText
from tombtumble.session.packs.broken_texts import BrokenText
from tombtumble.session.packs.disk import Disk, FileWatch, file_name
from tombtumble.session.packs.origins import Download, File
from tombtumble.session.packs.pack import Pack
from tombtumble.session.packs.stored import LONGEST_STORED
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import GAP, TOUCH_TARGET
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.dialogs import Choice, complain
from tombtumble.ui.widgets.file_browser import as_file_name, ask_where, write_file
from tombtumble.ui.widgets.lists import draw_page

Show = Callable[[Pack], object]  # opens the file, once it is sound

LETTER, LINE = 11, 22  # the room for each in an excerpt


def offer_mending(game: Game, name: str, file: FileText, run: Callable[[], None]) -> None:
    assert file.mistake
    words = file.mistake.describe(name)
    game.push(Choice(game, "That file has a mistake", words, Command("Mend the text", "edit", run)))


def mend_file(game: Game, name: str, file: FileText, path: str | None, show: Show) -> None:
    """It carries on from any work that was done on that file here."""
    session = game.session
    begun = session.broken_texts.begun_on(file.text)
    if game.host.disk and path:
        game.push(MendingOnDisk(game, game.host.disk, path, file, show))
    elif text := session.broken_texts.get(begun):
        mend(game, text, show, begun)
    elif pack := session.library.owner_of(name, file.text):
        show(pack)
        game.notify(f"You have mended that file here, as {pack.name}.")
    else:
        mend(game, BrokenText(name, file.text).in_a_file(), show)


def mend(game: Game, text: BrokenText, show: Show, save_name: str = "", into: str = "") -> None:
    """`save_name` is that of its save, if it has one. `into` is any pack that it was pasted in."""
    disk = game.host.disk

    def save_and_mend(path: str) -> None:
        if disk and write_file(game, disk, path, text.text.encode()):
            if save_name:
                game.session.broken_texts.remove(save_name)
            game.push(MendingOnDisk(game, disk, path, text.file, show))

    if disk:
        game.notify("Choose a file for the text, so that your own editor can open it.")
        ask_where(game, disk, as_file_name(text.name), save_and_mend)
    elif len(text.text) > LONGEST_STORED:
        words = f"The page edits up to {LONGEST_STORED:,} characters. Mend it in a text editor."
        game.push(Choice(game, "Too long to mend here", words))
    else:
        game.push(MendingInThePage(game, text, show, save_name, into))


class Mending(Screen):
    def __init__(self, game: Game, name: str, file: FileText) -> None:
        super().__init__(game)
        self.name, self.file = name, file

    @property
    def line(self) -> int:
        return (self.file.mistake and self.file.mistake.line) or 1

    def status(self) -> str:
        mistake = self.file.mistake
        return mistake.describe(self.name) if mistake else f"{self.name} has no mistake left."

    def draw(self, ui: Ui) -> None:
        """The text comes last, as a phone's keyboard covers the lower half of the window."""
        ui.shapes += scenery.backdrop(ui.window)
        body = draw_page(ui, self, "Mend the text", 900)
        words, body = body.cut_top(40 if ui.short else 62, 4)
        ui.paragraph(self.status(), words, 16, theme.DANGER if self.file.mistake else theme.SAND)
        (row, body), tools = body.cut_top(TOUCH_TARGET, 8), self.commands()
        ui.focus_starts_here()
        ui.row(
            row.narrowed(250 * len(tools)), tools, primary=tools[0] if tools[0].enabled else None
        )
        self.draw_text(ui, body)

    def draw_text(self, ui: Ui, area: Rect) -> None:
        raise NotImplementedError


class MendingInThePage(Mending):
    """What is typed goes straight into the saves, so a reload or another tab finds it."""

    has_board = True

    def __init__(self, game: Game, text: BrokenText, show: Show, save_name: str, into: str) -> None:
        super().__init__(game, text.name, text.file)
        self._texts, self._text, self._show = game.session.broken_texts, text, show
        self._save_name, self._into = save_name, into  # it has no save until it is typed in

    @property
    def address(self) -> str:
        return json.dumps(["mending", self._save_name, self._into])

    def shown(self) -> None:
        self.game.text_area = self._retype
        self._show_mistake()

    def closed(self) -> None:
        self.game.text_area = None

    def storage_changed(self) -> None:
        if (stored := self._texts.get(self._save_name)) and stored != self._text:
            self._text, self.file = stored, stored.file
            self._show_mistake()

    def _retype(self, text: str) -> None:
        typed = self._text._replace(text=text.replace("\n", self._text.file.line_end))
        self.file = typed.file
        if text.strip():
            self._keep(typed)

    def commands(self) -> list[Command]:
        sound = not self.file.mistake
        line = "Mistake" if sound else f"Line {self.line}"
        return [
            Command("Open it", "check", self._finish, Action.FINISH_MENDING, sound),
            Command(line, "search", self._show_mistake, enabled=not sound),
            Command("Save", "save", self._download, Action.SAVE),
        ]

    def draw_text(self, ui: Ui, area: Rect) -> None:
        ui.text_area, ui.marked_line = area, self.line if self.file.mistake else 0

    def _show_mistake(self) -> None:
        assert self.game.host.chooser
        self.game.host.chooser.edit_lines("\n".join(split_lines(self.file.text + "\n")), self.line)

    def _download(self) -> None:
        assert self.game.host.chooser
        self.game.host.chooser.download(as_file_name(self.name), self._text.text)
        if self._save_name:
            self._keep(self._text.in_a_file())

    def _keep(self, text: BrokenText) -> None:
        self._save_name = self._texts.keep(self._save_name, text, self._text)
        self._text = text

    def _finish(self) -> None:
        self.game.pop()
        self._show(Pack.from_file(self.name, self.file, Download(self._text.earlier, retyped=True)))
        if self._texts.get(self._save_name) == self._text:  # or another tab has typed more
            self._texts.remove(self._save_name)


class MendingOnDisk(Mending):
    def __init__(self, game: Game, disk: Disk, path: str, file: FileText, show: Show) -> None:
        super().__init__(game, file_name(path), file)
        self._disk, self._path, self._show = disk, path, show
        self._watch = FileWatch(disk, path, file)

    def status(self) -> str:
        return self._watch.trouble or super().status()

    def tick(self, seconds: float) -> None:
        self.file = self._watch.changed(self.game.clock) or self.file
        if not self.file.mistake:
            self.game.pop()
            self._show(Pack.from_file(self.name, self.file, File(self._path)))

    def commands(self) -> list[Command]:
        return [Command("Open in your editor", "edit", self._open_editor, Action.EDIT)]

    def draw_text(self, ui: Ui, area: Rect) -> None:
        advice, area = area.cut_foot(44, GAP)
        ui.paragraph(f"It opens here once you save it with no mistake: {self._path}", advice, 14)
        ui.panel(area)
        ui.shapes.append(Layer(self.file.text, area, partial(self._excerpt, area)))

    def _excerpt(self, area: Rect) -> Drawing:
        """The lines round the mistake, with each character in a cell of its own."""
        rows, columns = int((area.height - 16) // LINE), int((area.width - 76) // LETTER)
        column = (self.file.mistake and self.file.mistake.column) or 0
        first, skipped = max(1, self.line - rows // 2), max(0, column + 4 - columns)
        shapes: Drawing = []
        for row, line in enumerate(split_lines(self.file.text)[first - 1 : first - 1 + rows]):
            top = 8 + row * LINE
            if first + row == self.line:
                shapes.append(Box(Rect(6, top, area.width - 12, LINE), theme.RAISED, 4))
                cell = Rect(64 + (column - 1 - skipped) * LETTER, top, LETTER, LINE)
                shapes += [Box(cell, faded(theme.DANGER, 0.6), 2)] if column else []
            shapes.append(Text(str(first + row), (52, top + 16), 13, theme.MUTED, anchor=1))
            for place, letter in enumerate(line[skipped : skipped + columns]):
                if letter.isprintable() and letter != " ":
                    at = 64 + (place + 0.5) * LETTER, top + 16
                    shapes.append(Text(letter, at, 15, theme.SAND, anchor=0.5))
        return shapes

    def _open_editor(self) -> None:
        try:
            self._disk.open_in_editor(self._path)
        except OSError as error:
            complain(self.game, self._path, error)
