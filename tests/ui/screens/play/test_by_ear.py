import pytest
from driver import Driver
from hypothesis import given, settings
from samples import HOPELESS, MAZE, SPLIT, STAGE, level_texts


def opened(text):
    game = Driver().open(text)
    assert "Move 0" in game.news
    return game


def test_each_turn_is_told_once_and_again_on_request():
    game = opened(MAZE)
    assert game.move("U").news == "The explorer tries up, but meets a wall."
    assert game.move("U").news == "The explorer tries up, but meets a wall."
    assert game.move("L").news == "Left to 1,1. Mummy to 2,3."
    assert game.wait(2).news == ""
    assert game.press("t").news.startswith("Move 1. Left to 1,1. Mummy to 2,3.")
    assert "gate opens" in game.move("D").news.lower()
    assert game.press("z").news.startswith("Undone. Explorer 1,1")
    assert "Solved in 4 moves, for 3 stars." in game.move("DDR").news


def test_a_levels_trick_is_told_once_and_its_move_on_every_request():
    game = opened(f"; Hint: Take the key. (move 2)\n{MAZE}")
    assert game.press("h").finish_work().news == "Hint: Take the key."
    assert "Explorer 2,1" in game.press("h").finish_work().news
    assert [game.press("h").finish_work().news for _ in range(2)] == ["Hint: go left."] * 2
    assert "key" not in game.move("L").news


def test_a_loss_is_told_with_its_cause():
    game = opened(HOPELESS.replace("S.G", "S_G"))
    assert f"Lost. {game.move('R').screen.playthrough.turn.cause}" in game.news


def test_the_board_is_described_with_its_walls_and_gates():
    assert opened(MAZE).press("g").news == (
        "A chamber of 3 by 3. Explorer at 1,2. Exit at 3,2, 2 down. "
        "White mummy at 3,3, 2 down and 1 right. Key at 2,1, 1 down and 1 left. "
        "Shut gate between 1,3 and 2,3. Wall below row 1, at column 2. "
        "Wall below row 2, at column 2. Wall right of column 2, at row 2 to 3."
    )


def test_the_cursor_tells_squares_and_makes_no_move():
    game = opened(MAZE)
    assert game.press("i").news.endswith("1,2: Explorer. Open left and right. Wall up and down.")
    assert game.move("U").news == "The edge of the board."
    assert "Shut gate down. 1 right from you." in game.move("R").news
    assert "3,2: Exit. Open left. Wall up and right. Stairs down." in game.move("LDD").news
    assert (game.press("Escape").news, game.screen.attempt.moves) == ("Back in play.", "")


def test_ghosts_and_the_preview_have_words():
    game = opened("1 7 2\nS.....G")
    assert "where to get to. Block lying 1,5 to 1,6." in game.press("h").finish_work().news
    assert "Right: lying 1,2 to 1,3." in game.press("p").news


@settings(max_examples=25)
@given(level_texts)
def test_every_square_of_any_level_has_words(text):
    game = Driver().open(text)
    narrator, turn = game.screen.view.narrator(game.screen.level.plan), game.screen.rules.opening
    rows, columns = game.screen.level.plan.shape
    told = [
        narrator.square(turn, (row, column)) for row in range(rows) for column in range(columns)
    ]
    assert all(each.endswith(".") for each in [*told, narrator.board(turn)])


@pytest.mark.parametrize("text", [MAZE, STAGE, SPLIT])
def test_tab_reaches_every_control_and_comes_back_to_the_board(text):
    game = opened(text)
    buttons, _ = game.app.controls
    assert [game.press("Tab").app.controls[1] for _ in buttons] == list(range(len(buttons)))
    assert game.press("Tab").app.controls[1] is None
