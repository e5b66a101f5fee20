"""Random work in two tabs. Every title that is given must stay within the player's reach."""

import random
from itertools import count

import pytest
from driver import Driver, MemoryStorage
from samples import MAZE, SPLIT, STAGE

from tombtumble.files.reader import read_levels
from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.session import backup
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.session import Session
from tombtumble.ui.screens.menus.opening import edit_file

FILE = f"; One\n{STAGE}\n; Two\n{MAZE}\n; Three\n{SPLIT}"


class Flaky(MemoryStorage):
    full = False

    def write(self, name, text):
        if self.full:
            raise OSError("the storage is full")
        super().write(name, text)


class Author:
    def __init__(self, seed, path):
        self.random, self.path = random.Random(seed), path
        self.storage, self.numbers = Flaky(), count()
        self.made, self.exports, self.downloads = set(), [], []
        if path:
            path.write_text(FILE)
        self.tabs = [self.new_tab(), self.new_tab()]

    def new_tab(self):
        return Driver(self.storage, LocalDisk() if self.path else None)

    def open(self, tab):
        if self.path:
            tab.app.open_path(str(self.path))
        else:
            tab.open(self.random.choice([FILE, *self.downloads]), "pack.txt")

    def open_others(self, tab):
        for _ in range(5):
            tab.open(f"; Other {next(self.numbers)}\n{STAGE}", "other.txt")

    def edit(self, tab):
        """In any pack that the tab's list offers."""
        game = tab.app.game
        names = [n for n, each in game.session.library.stored().items() if each.name == "pack.txt"]
        if names:
            pack = game.session.library.get(self.random.choice(names))
            game.go_home()
            edit_file(game, Bookmark(pack, self.random.randrange(len(pack.levels))))
            old, new = tab.screen.level.title, f"Made {next(self.numbers)}"
            tab.press("t").app.retype(new)
            tab.press("Enter")
            self.made = self.made - {old} | {new}

    def edit_outside(self, tab):
        if self.path:
            new = f"Made {next(self.numbers)}"
            self.path.write_text(f"; {new}\n{STAGE}\n{self.path.read_text()}")
            self.made.add(new)

    def save(self, tab):
        tab.press("Ctrl+s")
        if self.random.random() < 0.5:  # otherwise the download is refused
            self.downloads += tab.downloads.values()
        tab.downloads.clear()

    def export(self, tab):
        self.exports.append(backup.export(tab.app.game.session).text)

    def take_in(self, tab):
        if self.exports:
            tab.open(self.random.choice(self.exports))

    def notice(self, tab):
        tab.app.game.storage_changed()

    def fill_or_free(self, tab):
        self.storage.full = not self.storage.full

    def reload(self, tab):
        """The player heeds the sign, and waits for it to go."""
        self.storage.full = False
        tab.app.game.tick(5)
        assert not tab.app.game.unsaved
        self.tabs[self.tabs.index(tab)] = self.new_tab()

    def reachable(self, session):
        stored = session.library.stored().values()
        texts = [source for each in stored for source in each.contents.sources]
        texts += [self.path.read_text()] if self.path else []
        return {level.title for text in texts for level in read_levels(text)}


@pytest.mark.parametrize("on_disk", [False, True])
@pytest.mark.parametrize("seed", range(20))
def test_nothing_that_was_made_is_ever_out_of_reach(seed, on_disk, tmp_path):
    author = Author(seed, tmp_path / "pack.txt" if on_disk else None)
    acts = ["open", "save"] * 2 + ["edit"] * 6 + ["open_others", "edit_outside", "export"]
    acts += ["take_in", "notice", "fill_or_free", "reload"]
    for act in ["open", *author.random.choices(acts, k=50)]:
        getattr(author, act)(author.random.choice(author.tabs))
        sessions = [tab.app.game.session for tab in author.tabs]
        assert author.made <= author.reachable(sessions[0]) | author.reachable(sessions[1])
    for tab in list(author.tabs):
        author.reload(tab)
    session = author.new_tab().app.game.session
    elsewhere = Session(MemoryStorage(), Campaign(Driver.shipped_levels), print)
    backup.take_in(elsewhere, backup.export(session).text)
    assert author.made <= author.reachable(session) & author.reachable(elsewhere)
