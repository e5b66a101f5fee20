import json
from itertools import pairwise

import pytest
from driver import Driver, MemoryStorage
from samples import MAZE

from tombtumble.ui.host import Key


def at_the_keys(game=None):
    return (game or Driver()).click("Settings").click("Keys")


def test_a_chosen_key_plays_is_shown_and_replaces_the_old_one():
    game = at_the_keys().click("Left: Left arrow").press("j").click("Undo: Z").press("x")
    game = Driver(game.storage).open(MAZE)
    assert game.move("L").screen.attempt.count == 0
    assert game.press("j").screen.attempt.count == 1
    assert game.press("z").screen.attempt.count == 1
    assert game.press("x").screen.attempt.count == 0
    assert "Undo: X" in game.press("?").click("Controls").status


def test_a_clash_is_asked_about_and_swaps_the_keys():
    game = at_the_keys().click("Undo: Z").press("h")
    assert "H is for Hint. Undo would be H. Hint would be Z." in game.status
    assert {"Undo: Z", "Hint: H"} <= set(game.press("Escape").labels)
    game.click("Undo: Z").press("h").click("Give it")
    assert {"Undo: H", "Hint: Z"} <= set(game.labels)
    assert {"Undo: Z", "Hint: H"} <= set(game.click("Reset all").click("Reset").labels)


def test_the_keys_that_every_screen_needs_cannot_be_given_away():
    game = at_the_keys().click("Undo: Z").press("m")
    assert "M is kept for Mute" in game.status
    assert "Undo: Z" in game.press("Shift", "Escape").labels


def test_a_key_chosen_in_the_wasd_position_no_longer_moves():
    game = at_the_keys().click("Hint: H")
    game.app.key_down(Key("a", "KeyA"))
    game.app.key_up()
    game.click("Give it").open(MAZE).app.key_down(Key("a", "KeyA"))
    assert (game.screen.attempt.count, game.screen.attempt.helped) == (0, True)


def test_a_swap_gives_one_key_and_leaves_the_arrows_to_menus():
    game = at_the_keys().click("Left: Left arrow").press("h").click("Give it").open(MAZE)
    game.app.key_down(Key("a", "KeyA"))
    game.app.key_up()
    game.press("n", "ArrowLeft")
    assert "More" in game.status
    assert not game.press("Escape").screen.attempt.helped
    assert game.press("ArrowLeft").screen.attempt.helped


def test_a_pad_button_can_be_chosen():
    game = at_the_keys().click("Undo: Z").pad("LT").click("Give it").open(MAZE).move("L")
    assert game.pad("LT").screen.attempt.runs() == ["L"]
    assert game.screen.attempt.count == 0


def test_an_export_carries_the_keys():
    game = at_the_keys().click("Undo: Z").press("x", "Escape").click("Export progress")
    [(name, contents)] = game.finish_work().downloads.items()
    other = Driver()
    other.app.open_bytes(name, contents.encode())
    assert other.finish_work().app.game.session.settings.keys == {"Undo": ("X", "")}


@pytest.mark.parametrize("wanted", [False, True])
def test_sound_stops_in_the_background_unless_it_is_wanted(wanted):
    game = Driver().open(MAZE)
    game.app.game.session.change_settings(background_sound=wanted)
    game.app.set_in_front(False)
    frame = game.app.frame(0)
    assert (frame.volume > 0, frame.music_volume > 0) == (wanted, wanted)
    game.app.set_in_front(True)
    assert game.app.frame(0).music_volume > 0


def tap(game, key):
    game.app.key_down(key)
    game.app.key_up()
    return game


@pytest.mark.parametrize(
    ("chosen", "label", "later"),
    [
        (Key("[", "BracketLeft"), "[", Key("х", "BracketLeft")),
        (Key("ж", "Semicolon"), "Ж", Key(";", "Semicolon")),
        (Key("ö", "Semicolon"), "Ö", Key("ö", "Semicolon")),
        (Key("ß", "Minus"), "ß", Key("-", "Minus")),
        (Key("0", "Numpad0"), "Keypad 0", Key("Insert", "Numpad0")),
        (Key("+", "NumpadAdd"), "Keypad +", Key("+", "NumpadAdd")),
    ],
)
def test_a_chosen_key_is_a_place_and_is_shown_by_its_own_label(chosen, label, later):
    game = tap(at_the_keys().click("Undo: Z"), chosen)
    assert f"Undo: {label}" in game.labels
    assert tap(Driver(game.storage).open(MAZE).move("L"), later).screen.attempt.count == 0


@pytest.mark.parametrize(
    "key", [Key("CapsLock", "CapsLock"), Key("Dead", "Equal"), Key("!", "Digit1", shift=True)]
)
def test_a_key_that_cannot_be_taken_says_so(key):
    assert "Try another" in tap(at_the_keys().click("Undo: Z"), key).status


def test_the_keys_that_the_third_release_stored_still_work():
    keys = {"Undo": "Q", "Hint": "Semicolon", "Redo": "[", "Restart": "SS", "Inspect": "Numpad5"}
    game = Driver(MemoryStorage(settings=json.dumps({"version": 1, "keys": keys}))).open(MAZE)
    assert tap(game.move("L"), Key("q", "KeyQ")).screen.attempt.count == 0
    assert tap(game, Key("х", "BracketLeft")).screen.attempt.count == 1
    assert tap(game, Key("ß", "Minus")).screen.attempt.count == 0
    assert tap(game, Key("ö", "Semicolon")).screen.attempt.helped
    assert "Inspecting" in tap(game, Key("Clear", "Numpad5")).news


def test_sentences_name_the_chosen_key_and_none_on_a_phone():
    game = at_the_keys().click("Next: PgDn").press("j").open(MAZE)
    assert "J finds the pieces" in game.press("i").news
    phone = Driver()
    phone.touch = True
    assert "cancels" not in at_the_keys(phone).click("Undo: Z").status


def test_the_pads_a_goes_on_from_a_win_even_when_it_is_given_to_undo():
    game = (
        at_the_keys().click("Undo: Z").pad("A").click("Give it").open(MAZE + MAZE.replace("M", "S"))
    )
    assert game.move("L").pad("A").screen.attempt.count == 0
    assert "Level 2. Move 0" in game.move("LDDR").wait(3).pad("A").status


def test_zoom_enlarges_everything_in_a_browser_and_the_desktop_has_it_as_a_setting():
    page, scales = Driver(), []
    page.has_zoom = True
    for zoom in 1, 1.1, 1.25, 1.5, 2:
        page.app.resize(1920, 950, zoom)
        scales.append(page.app.frame(0).scale)
    assert all(later > 1.04 * earlier for earlier, later in pairwise(scales))
    assert "Size" not in page.click("Settings").status

    desktop = Driver().click("Settings")
    plus = next(rect for rect, x in desktop.app.buttons if x.name == "Size 100%, change to 110%")
    assert desktop.click_at(plus.centre).app.frame(0).scale == pytest.approx(1.1)


def test_a_usual_key_that_was_already_chosen_for_another_action_is_not_shown():
    saved = {"version": 2, "keys": {"Hint": ["P", "KeyP"]}}
    game = at_the_keys(Driver(MemoryStorage(settings=json.dumps(saved))))
    assert {"Hint: P", "Preview: none"} <= set(game.labels)
