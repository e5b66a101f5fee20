"""What App does for every screen: notices, jobs, prompts and music."""

from driver import Driver
from samples import MAZE

from tombtumble.drawing.shapes import Text
from tombtumble.ui.commands import Command
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import TOUCH_TARGET
from tombtumble.ui.widgets.dialogs import Choice, Prompt


def words_drawn(game):
    return " ".join(shape.text for shape in game.app.frame(0).drawing if isinstance(shape, Text))


def test_notices_stack_and_none_is_lost():
    game, texts = Driver(), [f"Notice {number}." for number in range(5)]
    for text in texts:
        game.app.game.notify(text)
    assert all(text in words_drawn(game) for text in texts[:3])
    game.wait(3.5)
    assert game.app.game.notices.shown == texts[3:]
    game.screen.quiet = True
    assert "Notice" not in words_drawn(game)


def test_a_notice_replaces_one_on_its_own_topic():
    assert Driver().press("m", "m").app.game.notices.shown == ["Sound on."]


def controls_help(game):
    game.app.game.everywhere[Action.HELP].run()
    next(command for _, command in game.app.buttons if command.label == "Controls").run()
    return game.status


def test_the_help_names_what_the_device_has():
    mac, phone = Driver(), Driver()
    mac.control_key, phone.touch = "Cmd", True
    assert "Copy: Cmd+C" in controls_help(mac)
    assert not any(key in controls_help(phone) for key in ("Ctrl", "Space", "WASD", "Esc", ": Z"))
    assert "Undo: X" in controls_help(Driver().pad("Down"))


def test_music_is_asked_for_only_after_the_first_move_and_obeys_mute():
    game = Driver().open(MAZE)
    game.screen.music = "crypt"
    assert game.app.frame(0).music == ""
    frame = game.move("L").app.frame(0)
    assert (frame.music, frame.music_volume > 0) == ("crypt", True)
    assert game.press("m").app.frame(0).music_volume == 0


def test_dialogs_and_the_help_fit_a_phone_with_room_for_a_finger():
    for size in ((360, 640), (640, 360)):
        game = Driver()
        game.app.resize(*size)
        shared, options = game.app.game, [Command("Option", "check", print)] * 17
        for show in (
            shared.everywhere[Action.HELP].run,
            lambda shared=shared: shared.push(Prompt(shared, "Title", "", print)),
            lambda shared=shared, many=options: shared.push(Choice(shared, "More", "", *many)),
        ):
            show()
            for rect, _ in game.app.buttons:
                assert min(rect.width, rect.height) >= TOUCH_TARGET
                assert min(rect.x, rect.y, size[0] - rect.right, size[1] - rect.bottom) >= 0
