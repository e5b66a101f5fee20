"""Real events through the pygame host."""

import pygame
import pytest
from samples import CASES

from tombtumble.files.reader import read_levels


@pytest.mark.parametrize("name", ["judge-mummy", "judge-block"])
def test_keys_win_a_judge_sample_dropped_on_the_window(window, name):
    levels = read_levels((CASES / f"{name}.txt").read_text())
    answers = (CASES / f"{name}.answers").read_text().split()
    window.send(pygame.DROPFILE, file=str(CASES / f"{name}.txt"))
    for level, answer in zip(levels, answers, strict=True):
        assert window.app.screen.level == level
        assert "Move 0" in window.window.title
        assert answer == "-1" or f"Solved in {answer} move" in window.win()
        window.press(pygame.K_PAGEDOWN)


@pytest.mark.parametrize(
    ("kind", "strokes"),
    [
        ("chamber", {"exit": (0, 2.5), "explorer": (2.5, 2.5), "white scorpion": (5.5, 5.5)}),
        ("stage", {"block": (1.5, 1.5), "goal": (1.5, 4.5), "trap": (1.5, 2.5)}),
    ],
)
def test_a_level_is_built_played_saved_reopened_and_linked(window, tmp_path, kind, strokes):
    window.click("Your levels")
    window.click(f"New {kind}")
    for brush, place in strokes.items():
        window.click(brush)
        window.click_at(window.app.screen.board.point(*place))
    window.press(pygame.K_t)
    window.send(pygame.TEXTINPUT, text="Größe!")
    window.press(pygame.K_BACKSPACE, pygame.K_RETURN, pygame.K_e)
    assert "Größe. Solved in 2" in window.win()

    window.press(pygame.K_e)
    window.press(pygame.K_s, mod=pygame.KMOD_CTRL)
    window.press(pygame.K_RETURN, pygame.K_RETURN)
    (saved,) = read_levels((tmp_path / "größe.txt").read_text(encoding="utf-8"))

    window.press(pygame.K_ESCAPE, pygame.K_o, pygame.K_END, pygame.K_RETURN)
    assert (window.app.screen.level, window.app.screen.bookmark.pack.name) == (saved, "größe.txt")

    window.press(pygame.K_l, pygame.K_ESCAPE)
    window.press(pygame.K_v, mod=pygame.KMOD_CTRL)
    assert (window.app.screen.level, window.app.screen.bookmark.pack.name) == (
        saved,
        "Shared level",
    )
    assert "Solved in 2" in window.win()


def test_any_title_can_be_painted(window):
    window.app.paste("; \x00\u200d<b>日本語🙂</b> " + "wide " * 500 + "\n; \u0301\n1 4 2\nS..G")
    window.step(0)
    window.app.game.notify("Saved caf\udce9/m.txt.")
    window.step(0)
    assert "日本語" in window.window.title


def test_the_question_mark_opens_the_help(window):
    window.press(pygame.K_SLASH, mod=pygame.KMOD_SHIFT)
    assert window.window.title.startswith("Help")


def test_closing_the_window_ends_the_game(window):
    window.send(pygame.QUIT)
    assert not window.running


def test_the_screensaver_may_start(window):
    assert pygame.display.get_allow_screensaver()
