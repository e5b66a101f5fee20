"""Keys, the mouse, a gamepad and typing, as real events through the pygame host."""

import pygame
import pytest
from samples import MAZE, STAGE

from tombtumble.drawing.shapes import Rect
from tombtumble.hosts.desktop.keys import key_of
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Drag
from tombtumble.ui.widgets.dialogs import Prompt

FIELD = "25 25 2\n" + "\n".join(["." * 25] * 12 + ["..S".ljust(25, ".")] + ["." * 25] * 11)
FIELD += "\n" + "G".rjust(25, ".")
CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


def play(window, text):
    window.send(pygame.DROPTEXT, text=text)
    window.step(0)
    return window.app.screen.attempt


def tap(window, point, button=pygame.BUTTON_LEFT):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        window.send(kind, button=button, pos=point)


def centre(window, name):
    return next(rect.centre for rect, command in window.app.buttons if name in command[:2])


def pad(window, *names):
    for name in names:
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name}")
        window.send(pygame.CONTROLLERBUTTONDOWN, button=button)
        window.send(pygame.CONTROLLERBUTTONUP, button=button)


def lean(window, share):
    axis = pygame.CONTROLLER_AXIS_LEFTX
    window.send(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(share * 32767))


def test_a_double_click_does_not_act_on_the_next_screen(window):
    play(window, STAGE + STAGE)
    back = centre(window, "back")
    tap(window, back)
    below = window.app.screen
    assert any(rect.holds(back) for rect, _ in window.app.buttons)
    tap(window, back)
    assert window.app.screen is below
    window.wait(0.6)
    tap(window, back)
    assert window.app.screen is not below


def test_quick_taps_on_one_button_all_count(window):
    window.touch = True
    attempt = play(window, FIELD)
    for _ in range(3):
        tap(window, centre(window, "right"))
    assert attempt.moves == "RRR"


def test_a_button_that_appears_under_a_tapping_finger_is_not_pressed(window):
    window.touch = True
    attempt, pressed = play(window, FIELD), []
    spot, draw = centre(window, "right"), window.app.screen.draw

    def draw_with_one_more(ui):
        draw(ui)
        ui.button(Rect.around(spot, 80, 60), Command("New", "", lambda: pressed.append(True)))

    tap(window, spot)
    window.wait(0.7)
    window.app.screen.draw = draw_with_one_more
    window.wait(0.2)
    tap(window, spot)
    assert (attempt.moves, pressed) == ("R", [])
    window.wait(0.4)
    tap(window, spot)
    assert pressed


def test_a_held_key_carries_on_after_another_is_tapped(window):
    attempt = play(window, FIELD)
    window.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    window.press(pygame.K_UP)
    window.wait(1)
    assert attempt.moves.startswith("RURR")
    window.send(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    moves = attempt.moves
    window.wait(0.5)
    assert attempt.moves == moves


def test_the_keypad_moves(window):
    attempt = play(window, FIELD)
    for digit in "6842":
        key, place = getattr(pygame, f"K_KP_{digit}"), getattr(pygame, f"KSCAN_KP_{digit}")
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            window.send(kind, key=key, scancode=place, mod=0)
    assert attempt.moves == "RULD"


def test_the_right_button_reaches_a_screen_that_wants_it(window):
    window.touch = True
    attempt = play(window, FIELD)
    tap(window, centre(window, "right"), pygame.BUTTON_RIGHT)
    tap(window, (600, 300), pygame.BUTTON_RIGHT)
    assert not attempt.moves
    seen, screen = [], window.app.screen
    screen.press_right = lambda point: seen.append(point) or Drag(release=seen.append)
    tap(window, (600, 300), pygame.BUTTON_RIGHT)
    assert seen == [(600, 300)] * 2


def test_a_drag_that_is_cut_off_is_no_tap_and_the_screen_is_told(window):
    attempt, told = play(window, FIELD), []
    press = window.app.screen.press
    window.app.screen.press = lambda at: press(at)._replace(cancel=lambda: told.append(True))
    window.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(600, 300))
    window.send(pygame.WINDOWLEAVE)
    window.send(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT, pos=(600, 300))
    assert (attempt.moves, told) == ("", [True])


def test_a_busy_clipboard_is_tried_again_and_then_reported(window, monkeypatch):
    copied, refusals = [], [pygame.error("Couldn't open clipboard")] * 7

    def put_text(text):
        if refusals:
            raise refusals.pop()
        copied.append(text)

    monkeypatch.setattr(pygame.scrap, "put_text", put_text)
    play(window, MAZE)
    window.press(pygame.K_c, mod=CTRL)
    assert "using the clipboard" in window.window.title
    assert "Copied" not in window.window.title
    window.press(pygame.K_c, mod=CTRL)
    assert MAZE in copied[0]


def test_a_gamepad_plays_undoes_and_reaches_any_button(window):
    attempt = play(window, FIELD)
    pad(window, "DPAD_RIGHT", "DPAD_UP", "X")
    assert attempt.moves == "R"
    pad(window, "BACK", "DPAD_DOWN")
    assert attempt.moves == "R"
    window.app.screen.focus = [each.label for _, each in window.app.buttons].index("Restart")
    pad(window, "A", "B", "DPAD_UP")
    assert attempt.moves == "U"
    pad(window, "START")
    assert window.window.title.startswith("More")
    pad(window, "B", "B")
    assert window.window.title.startswith("Main menu")


def test_the_stick_moves_once_a_push_repeats_when_held_and_stops_when_unplugged(window):
    attempt = play(window, FIELD)
    for share in (0.3, 0.7, 0.5, 0.7, 0):
        lean(window, share)
    assert attempt.moves == "R"
    lean(window, 1)
    window.wait(1)
    window.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    moves = attempt.moves
    window.wait(0.5)
    assert attempt.moves == moves
    assert len(moves) > 3


@pytest.fixture
def field(window):
    window.app.game.push(Prompt(window.app.game, "Title", "the old tomb", print))
    window.step(0)
    return window.app.screen.field


def test_keys_edit_anywhere_in_a_text_field(window, field):
    window.press(pygame.K_LEFT, mod=CTRL)
    window.press(pygame.K_LEFT)
    window.press(pygame.K_LEFT, mod=CTRL | SHIFT)
    window.press(pygame.K_x, mod=CTRL)
    window.send(pygame.TEXTINPUT, text="new")
    window.press(pygame.K_HOME, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_END)
    window.press(pygame.K_v, mod=CTRL)
    assert field.text == "he new tombold"
    window.press(pygame.K_a, mod=CTRL)
    pygame.scrap.put_text("two\r\nlines")
    window.click("Paste")
    assert field.text == "two lines"


def test_an_input_method_composes_in_place(window, field):
    for text in ("は", "はか"):
        window.send(pygame.TEXTEDITING, text=text)
    assert field.text == "the old tombはか"
    window.send(pygame.TEXTEDITING, text="")
    window.send(pygame.TEXTINPUT, text="墓")
    assert field.text == "the old tomb墓"


def test_the_mouse_places_the_caret_and_selects(window, field):
    start, inside_old = (245, 289), (292, 289)
    tap(window, inside_old)
    assert 4 < field.anchor == field.caret < 7
    tap(window, inside_old)
    assert field.span == (4, 7)
    window.send(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT, pos=(600, 289))
    window.send(pygame.MOUSEMOTION, pos=start)
    assert (field.anchor, field.caret) == (12, 0)


@pytest.mark.parametrize(
    ("key", "scancode", "spelled"),
    [
        (pygame.K_KP_0, pygame.KSCAN_KP_0, ("0", "Numpad0")),
        (pygame.K_KP_PLUS, pygame.KSCAN_KP_PLUS, ("+", "NumpadAdd")),
        (pygame.K_KP_PERIOD, pygame.KSCAN_KP_PERIOD, (".", "NumpadDecimal")),
        (ord("х"), pygame.KSCAN_LEFTBRACKET, ("х", "BracketLeft")),
        (ord("ö"), pygame.KSCAN_SEMICOLON, ("ö", "Semicolon")),
    ],
)
def test_a_key_is_spelled_as_in_a_browser(key, scancode, spelled):
    assert key_of(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode))[:2] == spelled
