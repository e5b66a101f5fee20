"""A mouse or a gamepad makes only the moves that are meant."""

import pytest
from driver import Driver
from samples import MAZE, STAGE

from tombtumble.drawing import marks

FIELD = "7 7 2\n" + ".......\n" * 3 + "...S...\n" + ".......\n" * 2 + "G......\n"


@pytest.mark.parametrize("touch", [False, True])
@pytest.mark.parametrize(
    ("text", "place"),
    [
        (STAGE, (1.5, 4.5)),
        (STAGE, (1.5, 10.5)),
        (MAZE, (2.4, 2.5)),
        (MAZE, (2.5, 1.5)),
        (MAZE, (3.3, 1.5)),
    ],
)
def test_a_click_on_a_far_switch_mummy_or_goal_is_no_move(touch, text, place):
    game = Driver()
    game.touch = touch
    assert game.open(text).wait(1).click_board(*place).screen.attempt.moves == ""


def test_a_click_on_the_goal_that_a_roll_reaches_wins():
    assert Driver().open("1 3 2\nSSG").wait(1).click_board(0.5, 2.5).screen.attempt.won


def test_a_click_in_inspect_picks_the_piece():
    game = Driver().open(MAZE).wait(1).press("i").click_board(1.5, 0.5)
    assert "key" in game.status.lower()
    assert "Done" in [command.label for _, command in game.click_board(0.5, 0.5).app.buttons]


def test_the_hints_arrow_can_be_clicked_where_it_covers_the_block():
    game = Driver().open("4 3 2\n.G.\n...\n...\n.S.").finish_work().wait(1)
    while not game.screen.playthrough.hints.move:
        game.press("h").finish_work()
    game.click_at(marks.towards(game.screen.board, [(3, 1)], "U"))
    assert game.screen.attempt.moves == "U"


def test_a_hint_after_a_winning_swipe_does_nothing():
    game = Driver().open("1 3 2\nSSG").wait(1)
    hint = next(command for _, command in game.app.buttons if command.label == "Hint")
    game.move("R")
    hint.run()
    assert "Solved in 1" in game.status


def test_the_solution_of_a_level_that_starts_won_is_shown():
    game = Driver().open("1\n+ +\n|E|\n+-+").press("v").finish_work().wait(1)
    assert "Won in 0 moves" in game.status
    assert not game.press("Escape").screen.playthrough.hopeless


@pytest.mark.parametrize(
    ("states", "moves"),
    [
        ([([], 1, 0), ([], -0.7, 0), ([], 0, 0)], "R"),  # it springs back
        ([([], 1, 0), *[([], -1, 0)] * 10, ([], 0, 0)], "RL"),  # it is pushed back
        ([(["Right"], 0, 0), (["Right", "Up"], 0, 0), (["Up"], 0, 0), ([], 0, 0)], "R"),
        ([(["Right"], 0, 0), (["Up"], 0, 0), ([], 0, 0)], "RU"),
    ],
)
def test_a_stick_that_springs_back_or_a_brushed_diagonal_makes_one_move(states, moves):
    game = Driver().open(FIELD)
    for state in states:
        game.app.gamepad(*state)
        game.app.frame(1 / 60)
    assert game.wait(0.5).screen.attempt.moves == moves
