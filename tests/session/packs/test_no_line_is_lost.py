"""A file is damaged at random, then mended, edited, pasted into, saved and reopened in two tabs."""

import random
from itertools import count

import pytest
from driver import Driver, MemoryStorage

from tombtumble.files.reader import read_levels
from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.ui.screens.editor.editor import Editor
from tombtumble.ui.screens.editor.mending import MendingInThePage
from tombtumble.ui.screens.menus.level_list import LevelList


def stage(number):
    """Each of its lines is in no other level, so that a lost one is missed."""
    width, letter = 6 + number, "abcdef"[number]
    rows = [row.ljust(width, ".") for row in ("S..G", "", f"{letter}{letter.upper()}")]
    title = [f"; Title {number}", f"#{number} of many", f"Level {number}"][number % 3]
    legend = [f"{letter}: bridge open", f"{letter.upper()}: soft"]
    return [title, f"3 {width} 2", rows[0], f"; note {number}", *rows[1:], *legend]


LINES = [line for number in range(4) for line in stage(number)] + ["; the end"]


class Author:
    """Knows which lines it has typed and not taken away."""

    def __init__(self, seed, path):
        self.random, self.path, self.numbers = random.Random(seed), path, count()
        self.slips = {}  # each damaged line, and what it should be
        lines = list(LINES)
        for place in self.random.sample(range(len(lines)), self.random.choice((0, 1, 1, 2, 3))):
            line, at = lines[place], self.random.randrange(1, len(lines[place]))
            lines[place] = line[:at] + self.random.choice(["?", " ?", "?!\n?"]) + line[at + 1 :]
            self.slips[lines[place]] = line
        self.file = "\n".join(lines) + "\n"
        self.wanted = set(self.file.splitlines())
        if path:
            path.write_text(self.file)
        self.storage = MemoryStorage()
        self.tabs, self.downloads = [self.new_tab(), self.new_tab()], []

    def new_tab(self):
        return Driver(self.storage, LocalDisk() if self.path else None)

    def texts(self):
        session = self.new_tab().app.game.session
        stored = [session.library.get(name).text for name in session.library.stored()]
        stored += [each.text for each in session.broken_texts.stored().values()]
        return stored + ([self.path.read_text()] if self.path else [] if stored else [self.file])

    def open(self, tab):
        tab.app.game.go_home()
        tab.app.open_path(str(self.path)) if self.path else tab.open(self.file, "pack.txt")
        if "That file has a mistake" in tab.status:
            tab.click("Mend the text")

    def mend(self, tab):
        in_the_page = isinstance(tab.screen, MendingInThePage)
        text = self.path.read_text() if self.path else tab.lines if in_the_page else None
        if text is None:
            return
        note = f"; typed {next(self.numbers)}"
        text, self.wanted = f"{text.rstrip()}\n{note}\n", self.wanted | {note}
        for slip in [each for each in self.slips if each in text][:1]:
            text = text.replace(slip, self.slips[slip])
            self.wanted = self.wanted - set(slip.split("\n")) | {self.slips[slip]}
        if self.path:
            self.path.write_text(text)
            tab.wait(0.5)
        else:
            tab.app.retype_lines(text)
            tab.lines = tab.screen.file.text
            tab.press("Ctrl+Enter")

    def in_list(self, tab):
        while len(tab.app.game.stack) > 2:
            tab.app.game.pop()
        if not isinstance(tab.screen, LevelList) or not isinstance(tab.wait(0.1).screen, LevelList):
            return False
        tab.screen.select(self.random.randrange(len(tab.screen)))
        return True

    def changing_a_level(self, tab, change):
        if self.in_list(tab) and isinstance(tab.press("e").wait(0.05).screen, Editor):
            bookmark = tab.screen.bookmark
            level, before = bookmark.level, set(bookmark.source.splitlines())
            replaced = change(level)
            after = set(bookmark.source.splitlines())
            self.wanted -= before - after if replaced is None else replaced
            self.wanted |= set() if replaced is None else after - before

    def paint(self, tab):
        def change(level):
            tab.click("trap").click_board(1.5, self.random.randrange(4) + 0.5)
            return {level.plan.rows[1]}

        self.changing_a_level(tab, change)

    def retitle(self, tab):
        def change(level):
            tab.press("t").app.retype(f"Made {next(self.numbers)}")
            tab.press("Enter")
            above = [level.title, *level.intro]
            return {mark + line for line in above for mark in ("", ";", "; ")}

        self.changing_a_level(tab, change)

    def discard(self, tab):
        self.changing_a_level(tab, lambda _: tab.press("n").click("Discard changes") and None)

    def reorder(self, tab):
        if self.in_list(tab):
            tab.press(self.random.choice(",."))

    def save(self, tab):
        tab.press("Ctrl+s")
        for text in tab.downloads.values() if not tab.app.frame(0).text_area else ():
            assert read_levels(text)
        self.downloads += tab.downloads.values()
        tab.downloads.clear()

    def reopen_a_download(self, tab):
        """Under the name that a browser gives a second one."""
        if self.downloads:
            before = len(tab.app.game.session.library.stored())
            tab.app.game.go_home()
            tab.open(self.random.choice(self.downloads), "pack (1).txt")
            if "That file has a mistake" in tab.status:
                tab.click("Mend the text")
            assert len(tab.app.game.session.library.stored()) <= max(1, before)

    def paste(self, tab):
        """The same faulty text each time, mended in a new way."""
        if self.in_list(tab) and not self.path:
            pack, title = tab.screen.pack, f"; Pasted {next(self.numbers)}"
            tab.pasting("; Pasted\n3 9\nS.....G..\n.........\n.........").click("Mend the text")
            tab.typing(f"{title}\n3 9 2\nS.....G..\n.........\n.........").press("Ctrl+Enter")
            assert tab.screen.pack is pack
            self.wanted.add(title)

    def rename(self, tab):
        if self.in_list(tab) and not self.path:
            tab.click("Rename the pack").typing(f"Name {next(self.numbers)}").press("Enter")

    def notice(self, tab):
        tab.app.storage_changed()

    def reload(self, tab):
        self.tabs[self.tabs.index(tab)] = tab.reloaded()


@pytest.mark.parametrize("on_disk", [False, True])
@pytest.mark.parametrize("seed", range(30))
def test_no_line_is_lost_that_the_user_did_not_delete(seed, on_disk, tmp_path):
    author = Author(seed, tmp_path / "pack.txt" if on_disk else None)
    for tab in author.tabs:
        author.open(tab)
    acts = ["mend"] * 4 + ["paint", "retitle", "reorder", "notice"] * 2
    acts += ["open", "discard", "save", "save", "reload", "reopen_a_download", "paste", "rename"]
    for act in author.random.choices(acts, k=40):
        getattr(author, act)(author.random.choice(author.tabs))
        kept = {line for text in author.texts() for line in text.splitlines()}
        lost = author.wanted - kept
        assert not lost, act
