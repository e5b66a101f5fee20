"""Plays the game's screens without a window."""

from tombtumble.files.links import LOCAL_SITE
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.export import PillowGif
from tombtumble.resources import shipped_levels
from tombtumble.ui.app import App
from tombtumble.ui.host import Key

MOVE_KEYS = {
    "U": "ArrowUp",
    "D": "ArrowDown",
    "L": "ArrowLeft",
    "R": "ArrowRight",
    "W": " ",
    "X": " ",
}


class MemoryStorage(dict):
    def names(self):
        return list(self)

    def read(self, name):
        return self.get(name)

    def write(self, name, text):
        self[name] = text

    def rename(self, name, new_name):
        self[new_name] = self.pop(name)

    def remove(self, name):
        self.pop(name, None)


class Driver:
    """A host like the browser's or, given a disk, like the desktop's."""

    site = LOCAL_SITE
    prefers_reduced_motion = False
    storage_may_vanish = is_apart_from_its_site = False
    touch = has_zoom = False
    control_key = "Ctrl"
    quit = None
    gif_writer = PillowGif
    shipped_levels = staticmethod(shipped_levels)
    text_width = staticmethod(art.text_width)

    def __init__(self, storage=None, disk=None, address=""):
        self.storage = MemoryStorage() if storage is None else storage
        self.disk = disk
        self.chooser = None if disk else self
        self.clipboard = ""
        self.downloads = {}
        self.app = App(self)
        self.app.resume(address)

    def reloaded(self):
        return Driver(self.storage, self.disk, self.app.frame(0).address)

    def wake(self):
        pass

    def make_ahead(self, drawing, scale):
        return iter(())

    def today(self):
        return "2027-01-03"

    def copy(self, text):
        self.clipboard = text

    def paste(self):
        self.app.paste(self.clipboard)

    def download(self, name, contents):
        self.downloads[name] = contents

    def save_game_file(self, name, edition):
        self.downloads[name] = edition

    def pick_file(self):
        pass

    def edit_text(self, text, anchor=0, caret=0):
        pass

    def edit_lines(self, text, line):
        self.lines, self.line = text, line

    def toggle_fullscreen(self):
        pass

    @property
    def screen(self):
        return self.app.screen

    @property
    def status(self):
        return self.app.frame(0).status

    @property
    def news(self):
        """What a screen reader has been told since the last frame."""
        return self.app.frame(0).news

    @property
    def labels(self):
        self.app.frame(0)
        return [command.label for _, command in self.app.buttons]

    def open(self, text, name="levels.txt"):
        self.app.open_bytes(name, text.encode())
        return self.finish_work()

    def pasting(self, text):
        self.app.paste(text)
        return self.finish_work()

    def typing(self, text):
        """In a dialog's field, or else in the page's text area."""
        self.app.retype(text)
        self.app.retype_lines(text)
        return self

    def finish_work(self):
        while self.app.work():
            pass
        return self

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.app.frame(0.05)
        return self

    def press(self, *names):
        for name in names:
            key = Key(name.removeprefix("Ctrl+"), control=name.startswith("Ctrl+"))
            self.app.key_down(key)
            self.app.key_up(key)
        return self

    def pad(self, *buttons):
        for button in buttons:
            self.app.gamepad([button])
            self.app.gamepad([])
        return self

    def move(self, moves):
        return self.press(*(MOVE_KEYS[move] for move in moves))

    def click_at(self, point):
        scale = self.app.frame(0).scale
        self.app.pointer_move(-100, -100)  # as a hand would, so that it is no double click
        self.app.pointer_down(point[0] * scale, point[1] * scale)
        self.app.pointer_up(point[0] * scale, point[1] * scale)
        return self

    def click(self, label):
        self.app.frame(0)
        rect = next(rect for rect, command in self.app.buttons if command.label == label)
        return self.click_at(rect.centre)

    def click_board(self, row, column):
        self.app.frame(0)
        return self.click_at(self.screen.board.point(row, column))
