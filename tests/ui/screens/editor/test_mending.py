"""A file with a mistake is mended as text."""

import pytest
from driver import Driver
from samples import MAZE, STAGE

from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.ui.screens.editor import mending

TWO = "; One\n3 5 2\nS..G.\n.....\n.....\n; Two\n4 7\nS..#...\n..^#..G\n.......\n..#....\n"
FAULTS = {  # the text, the line of its mistake, and the text mended
    "header": (TWO, 7, TWO.replace("4 7", "4 7 2")),
    "legend": (f"{STAGE}A sotf\n{MAZE}", 5, f"{STAGE}A: soft\n{MAZE}"),
    "missing row": ("2 4 2\nS..G\n", 2, "1 4 2\nS..G\n"),
    "indent": (MAZE.replace("|K", " |K"), 5, MAZE),
    "no goal": ("1 4 2\nS...\n", 1, "1 4 2\nS..G\n"),
    "no level": ("S..G\n", 1, "1 4 2\nS..G\n"),
    "outside": ("1B11\n1?1X\n", 2, "1B11\n111X\n"),
    "late": (STAGE * 2000 + "1 3 2\nS..\n", 8001, STAGE * 2000),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_every_kind_of_mistake_leads_to_its_line_in_the_page(fault):
    text, line, mended = FAULTS[fault]
    game = Driver().open(text).click("Mend the text")
    assert (game.lines, game.line) == (text, line)
    assert game.app.frame(0).text_area
    assert f"levels.txt:{line}" in game.press("Ctrl+Enter").status
    game.app.retype_lines(mended)
    assert "Move 0" in game.press("Ctrl+Enter").status
    assert fault == "outside" or game.screen.bookmark.pack.text == mended


@pytest.mark.parametrize("fault", FAULTS)
def test_on_the_desktop_the_file_opens_once_its_own_editor_has_mended_it(fault, tmp_path):
    (text, line, mended), path, opened = FAULTS[fault], tmp_path / "mine.txt", []
    path.write_text(text)
    game = Driver(disk=LocalDisk())
    game.disk.open_in_editor = opened.append
    game.app.open_path(str(path))
    game.finish_work().click("Mend the text").click("Open in your editor").wait(0.5)
    assert f"mine.txt:{line}" in game.status
    assert (opened, path.read_text()) == ([str(path)], text)
    path.write_text(mended)
    assert "Move 0" in game.wait(0.5).status


def test_half_mended_text_survives_a_reload_and_reaches_another_tab():
    first = Driver().open(TWO.replace("\n", "\r\n")).click("Mend the text")
    second = first.typing(TWO + "; mo").reloaded()
    first.typing(TWO + "; more")
    second.app.storage_changed()
    assert second.lines == first.reloaded().lines == TWO + "; more"
    again = Driver(first.storage).open(TWO.replace("\n", "\r\n")).click("Mend the text")
    assert again.press("Ctrl+s").downloads == {"levels.txt": (TWO + "; more").replace("\n", "\r\n")}
    assert "Text to mend" in again.press("Escape", "e").status


def test_text_that_is_pasted_on_the_desktop_is_first_given_a_file(tmp_path):
    game = Driver(disk=LocalDisk())
    game.app.paste(TWO)
    game.click("Mend the text").press("Enter").app.retype(str(tmp_path / "new.txt"))
    assert "new.txt:7" in game.press("Enter").status
    assert (tmp_path / "new.txt").read_text() == TWO


def test_a_mistake_made_in_an_open_file_is_never_taken_in_or_written_over(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text(STAGE)
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(path))
    game.press("e").click("trap").click_board(1.5, 2.5)
    path.write_text(STAGE + "4 7\nS..G\n")
    assert "mine.txt:5" in game.wait(0.5).press("Ctrl+s").status
    game.click("Mend the text")
    path.write_text(STAGE + "1 4 2\nS..G\n")
    game.wait(0.5)
    assert path.read_text() == STAGE.replace("S.", "S^") + "1 4 2\nS..G\n"


def test_a_text_that_the_saves_could_not_hold_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(mending, "LONGEST_STORED", 50)
    assert "up to 50 characters" in Driver().open(TWO).click("Mend the text").status
