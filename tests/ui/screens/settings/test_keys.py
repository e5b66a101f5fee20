import pytest
from driver import Driver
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
    assert other.finish_work().app.game.session.settings.keys == {"Undo": "X"}


@pytest.mark.parametrize("wanted", [False, True])
def test_sound_stops_in_the_background_unless_it_is_wanted(wanted):
    game = Driver().open(MAZE)
    game.app.game.session.change_settings(background_sound=wanted)
    game.app.set_in_front(False)
    frame = game.app.frame(0)
    assert (frame.volume > 0, frame.music_volume > 0) == (wanted, wanted)
    game.app.set_in_front(True)
    assert game.app.frame(0).music_volume > 0
