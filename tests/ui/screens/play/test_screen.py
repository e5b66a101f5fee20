from itertools import combinations

import pytest
from driver import Driver
from samples import MAZE, SPLIT, STAGE

from tombtumble.core.solver.search import solve
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import mixed, rgb
from tombtumble.ui.screens.play.victory import praise
from tombtumble.ui.toolkit.plates import PLATE

SIZES = [(1280, 720), (360, 640), (640, 360)]


def first_piece(game):
    game.wait(1)
    centre, sentence = game.screen.board.inspectable()[0]
    return game.screen.board.point(*centre), sentence


def luminance(colour):
    red, green, blue = (((value / 255 + 0.055) / 1.055) ** 2.4 for value in colour[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_hovering_over_a_piece_says_what_it_does():
    game = Driver().open(SPLIT)
    point, sentence = first_piece(game)
    game.app.pointer_move(*point)
    assert sentence in game.status


@pytest.mark.parametrize("text", [MAZE, SPLIT])
def test_holding_a_finger_on_a_piece_says_what_it_does_and_makes_no_move(text):
    game = Driver().open(text)
    game.touch = True
    point, sentence = first_piece(game)
    game.app.pointer_down(*point)
    assert sentence not in game.status
    assert sentence in game.wait(0.5).status
    game.app.pointer_up(*point)
    assert game.screen.attempt.runs() == [""]


def test_a_tap_on_a_distant_piece_says_what_it_does_and_on_a_near_one_moves():
    game = Driver().open("1 7 2\nS.....G")
    game.touch = True
    assert "The goal." in game.click_board(0.5, 6.5).wait(1).status
    assert game.screen.attempt.count == 0
    assert "The goal." not in game.move("RRR").wait(1).status
    assert "Solved" in game.click_board(0.5, 6.5).status


def test_keys_and_a_gamepad_reach_every_piece_without_a_move():
    game = Driver().open(SPLIT).wait(0.1)
    sentences = [sentence for _, sentence in game.screen.board.inspectable()]
    game.press("i")
    for sentence in sentences:
        assert sentence in game.pad("RB").status
    assert "Move 0" in game.pad("B").status
    assert "Move 1" in game.pad("Right").status


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("text", [MAZE, SPLIT])
@pytest.mark.parametrize("touch", [False, True])
def test_buttons_fit_a_finger_leave_the_board_clear_and_stay_put_after_a_win(text, size, touch):
    game = Driver().open(text)
    game.touch = touch
    game.app.resize(*size)
    before = {rect: command.icon for rect, command in game.wait(0.05).app.buttons}
    assert min(min(rect.width, rect.height) for rect in before) >= 44
    assert not any(a.meets(b) for a, b in combinations([*before, game.screen.camera.area], 2))
    assert max(game.screen.camera.area[2:]) > 0.9 * min(size)
    *after, (rect, onward) = game.move(solve(game.screen.rules).moves).wait(4).app.buttons
    assert {rect: command.icon for rect, command in after}.items() <= before.items()
    assert onward.label == "Done"
    assert game.screen.camera.area.holds(rect.centre)


def test_a_level_shows_few_controls_and_only_fingers_have_arrows():
    game = Driver().open(MAZE)
    assert game.labels == ["", "Undo", "Restart", "Hint", "More", "Wait"]
    game.touch = True
    assert len(game.labels) == 10


def test_words_go_once_play_has_begun_and_the_goal_is_told_only_to_a_newcomer():
    stages = "".join(f"; Two\n1 {length} 2\nS{'.' * (length - 2)}G\n" for length in (4, 10))
    game = Driver().open(f"; One\n; Welcome.\n{STAGE}{stages}; Four\n{MAZE}")
    assert game.status.endswith("Welcome. Move with the arrow keys.")
    assert "Welcome" not in game.move("RR").status
    second = game.move("RRRR").press("Enter").finish_work().status
    assert "hole" in second and "arrow keys" not in second
    game.move("RR").press("Enter").move("RRRRRR").press("Enter").finish_work()
    assert game.status == "Four. Move 0. Par 4. At 1,2."


@pytest.mark.parametrize(
    ("keys", "word"), [((), "Perfect!"), ("h", "Solved"), (("e", "Escape"), "Solved")]
)
def test_a_win_is_perfect_only_without_help(keys, word):
    game = Driver().open(STAGE).press(*keys).finish_work().move("RRRRRR")
    assert praise(game.screen.playthrough.win) == word


def test_the_editors_solution_counts_as_help_from_a_packs_list_too():
    game = Driver().open(STAGE + MAZE).press("Escape", "ArrowRight", "e", "Escape", "Enter")
    assert game.move("LDDR").screen.playthrough.win.helped


@pytest.mark.parametrize("ink", ["SAND", "MUTED", "GOLD", "TURQUOISE", "DANGER"])
def test_captions_can_be_read_over_white(ink):
    ground = mixed(rgb(0xFFFFFF), PLATE, PLATE[3] / 255)
    assert (luminance(getattr(theme, ink)) + 0.05) / (luminance(ground) + 0.05) >= 4.5


def test_the_next_level_takes_a_move_at_once():
    game = Driver().open(f"{MAZE}; Second\n{STAGE}")
    assert "Second. Move 1" in game.wait(1).press("PageDown").move("R").status


def test_saving_from_a_test_play_returns_to_the_editor_and_saves():
    game = Driver().open(STAGE).press("e").finish_work().press("e", "Ctrl+s")
    assert list(game.downloads.values()) == [STAGE]


def test_the_buttons_keep_their_places_from_a_wide_stage_to_a_tall_one():
    wide, tall = (
        Driver().open(text).wait(0.05).app.buttons for text in (STAGE, "4 1 2\nG\n.\n.\nS")
    )
    assert [rect for rect, _ in wide] == [rect for rect, _ in tall]
