import pytest
from driver import Driver
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.core.distances import Distances
from tombtumble.core.search import solve


def hint(game):
    return game.press("h").finish_work().screen.playthrough.hints


def test_a_hint_gives_the_idea_then_the_position_then_the_move():
    game = Driver().open(STAGE)
    assert hint(game).idea.name == "perch"
    assert "Hint: What a switch opens is a place to stand, too." in game.status
    shapes = len(game.wait(1).app.frame(0).drawing)
    hints = hint(game)
    assert (hints.target.player, hints.move) == ([(1, 7)], "")
    assert len(game.app.frame(0).drawing) > shapes
    assert "Hint: go right." in game.press("h").status
    assert "aim for" in game.move("R").status
    assert "Hint: go right." in game.press("h").status
    assert "Hint" not in game.move("RRR").status
    assert game.screen.attempt.helped


def test_an_idea_that_has_been_told_and_used_is_not_told_again_until_a_restart():
    game = Driver().click("Rolling Block").press("Enter").finish_work()
    hints, told = game.screen.playthrough.hints, []
    for move in solve(game.screen.rules).moves[:-1]:
        if not hints.idea and hint(game).idea:
            told.append(hints.idea)
        game.move(move)
    assert len(told) == len(set(told))
    assert hint(game.press("r")).idea is told[0]


def test_where_no_idea_is_needed_the_first_hint_is_a_position():
    hints = hint(Driver().open("1 7 2\nS.....G"))
    assert (hints.idea, hints.target.player) == (None, [(0, 4), (0, 5)])


def test_a_move_made_while_the_idea_is_sought_is_played_and_ends_the_search():
    game = Driver().open(STAGE).press("h")
    assert "Thinking" in game.status
    assert game.move("R").finish_work().status.endswith("At 2,3 to 2,4.")


@pytest.mark.parametrize("limit", [3, 10_000])
@pytest.mark.parametrize("text", [MAZE, SPLIT])
def test_hints_alone_win_in_par_even_past_the_distances_limit(text, limit):
    game = Driver()
    game.app.paste(text)
    guide = game.screen.playthrough.guide
    guide.distances = Distances(guide.rules, limit)
    while "Solved" not in game.status:
        game.move(next(move for _ in range(3) if (move := hint(game).move)))
    assert f"Solved in {solve(guide.rules).answer} moves" in game.status


def test_a_way_from_the_start_is_known_before_the_distances():
    game = Driver()
    game.app.paste(SPLIT)
    guide = game.screen.playthrough.guide
    while guide.par is None:
        game.app.work()
    assert not guide.distances.to_win
    assert guide.way(guide.rules.opening.state) == solve(level_of(SPLIT).plan.rules()).moves


def test_pasted_moves_play_from_here_and_a_whole_solution_from_the_start():
    game = Driver().open("1 7 2\nS.....G").move("R")
    game.screen.aids.paste("right")
    assert "Move 2" in game.status
    game = Driver().open(MAZE).move("L")
    game.screen.aids.paste(solve(game.screen.rules).moves)
    assert "move 0 of 4" in game.finish_work().status
