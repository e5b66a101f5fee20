"""The desktop loses nothing, and damages no file."""

import errno
from argparse import Namespace

import pygame
import pytest
from samples import MAZE, STAGE

from tombtumble.cli import edit as edit_command
from tombtumble.hosts.desktop.storage import FolderStorage, LocalDisk

TRAPPED = STAGE.replace("S.", "S^")


def edit(window, path, data, brush="trap", place=(1.5, 2.5)):
    path.write_bytes(data)
    window.send(pygame.DROPFILE, file=str(path))
    window.press(pygame.K_e)
    window.click(brush)
    window.click_at(window.app.screen.board.point(*place))


def save(window):
    window.press(pygame.K_s, mod=pygame.KMOD_CTRL)


@pytest.mark.parametrize(
    "title",
    ["Привет".encode("cp1251"), "Größe".encode() + b" Gr\xf6\xdfe", b"tab\vand\ffeed"],
)
def test_save_changes_only_the_painted_square(window, tmp_path, title):
    data = b"; %s\n%s\n; %s\n%s" % (title, STAGE.encode(), title, MAZE.encode())
    edit(window, tmp_path / "mine.txt", data)
    save(window)
    assert (tmp_path / "mine.txt").read_bytes() == data.replace(b"S.", b"S^")


def test_save_in_the_frame_of_painting_over_the_goal_writes_nothing(window, tmp_path):
    edit(window, tmp_path / "mine.txt", STAGE.encode())
    goal = window.app.screen.board.point(1.5, 10.5)
    button = next(rect for rect, command in window.app.buttons if command.label == "Save")
    for point in (goal, button.centre):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, button=pygame.BUTTON_LEFT, pos=point))
    window.wait(0.1)
    assert "no goal" in window.window.title
    assert (tmp_path / "mine.txt").read_text() == STAGE


def test_a_level_inserted_by_a_text_editor_is_not_replaced(window, tmp_path):
    path = tmp_path / "mine.txt"
    edit(window, path, STAGE.encode())
    path.write_text(f"{MAZE}\n; Retitled\n{STAGE}")
    save(window)
    assert all(part in path.read_text() for part in (MAZE, f"; Retitled\n{STAGE}", TRAPPED))


@pytest.mark.parametrize(
    ("answer", "text"),
    [("Close", MAZE), ("Add to it", f"{MAZE}\n{TRAPPED}"), ("Replace all of it", TRAPPED)],
)
def test_save_as_asks_about_a_file_that_exists(window, tmp_path, answer, text):
    (tmp_path / "a.txt").write_text(MAZE)
    edit(window, tmp_path / "b.txt", STAGE.encode())
    window.press(pygame.K_n)
    window.click("Save as")
    window.press(pygame.K_END, pygame.K_UP, pygame.K_RETURN)
    window.click(answer)
    assert (tmp_path / "a.txt").read_text() == text
    assert (tmp_path / "b.txt").read_text() == STAGE


def test_a_sign_stays_up_through_each_outage_and_the_win_is_written_after(
    window, home, monkeypatch
):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    for number, level in enumerate([STAGE, MAZE], 1):
        with monkeypatch.context() as outage:
            outage.setattr(FolderStorage, "write", refuse)
            window.app.paste(level)
            window.press(pygame.K_m)
            window.win()
            window.app.game.tick(60)
            assert "Not saved: no space left" in window.app.frame(0).status
        window.app.game.tick(3)
        assert "Not saved" not in window.app.frame(0).status
        assert len(list(home.glob("win-*"))) == number


def test_a_looping_link_leaves_the_rest_of_its_folder(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "mine.txt").write_text(STAGE)
    assert LocalDisk().listing(str(tmp_path)).files == ["mine.txt"]


def test_edit_opens_a_file_at_its_mistake(window, tmp_path, monkeypatch):
    monkeypatch.setattr(edit_command, "open_window", lambda: window)
    monkeypatch.setattr(window, "run", lambda: window.step(0))
    (tmp_path / "mine.txt").write_text(f"{STAGE}; Bad\n2 5 2\nS...G\n..G..\n")
    edit_command.run(Namespace(file="mine.txt", level=None))
    assert "mine.txt:8:3: a second goal" in window.window.title
    (tmp_path / "mine.txt").write_text(f"; Good\n{STAGE}")
    window.wait(0.5)
    assert "Editing Good" in window.window.title


def test_undo_during_a_drag_leaves_the_first_level_in_the_history(window, tmp_path):
    edit(window, tmp_path / "mine.txt", STAGE.encode())
    editor = window.app.screen
    first, second, third = (editor.board.point(1.5, column) for column in (5.5, 6.5, 9.5))
    window.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=first)
    window.send(pygame.MOUSEMOTION, pos=second)
    assert editor.level.text().count("^") == 3
    window.press(pygame.K_z, pygame.K_z)
    window.send(pygame.MOUSEMOTION, pos=third)
    window.send(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=third)
    window.press(pygame.K_z, pygame.K_z)
    assert editor.pack.text == STAGE


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (1280, 720)])
def test_a_thumb_that_taps_on_after_a_loss_does_not_restart(window, size):
    window.touch = True
    window.app.resize(*size)
    window.send(pygame.DROPTEXT, text="1 5 2\nG.S__")
    spot = next(rect for rect, each in window.app.buttons if each.icon == "right").centre
    for _ in range(8):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.send(kind, button=pygame.BUTTON_LEFT, pos=spot)
        window.wait(0.25)
    assert window.app.screen.attempt.runs() == ["R"]
    assert "Restart" in [command.label for _, command in window.app.buttons]
