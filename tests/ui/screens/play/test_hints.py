import pytest
from driver import Driver
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.core.model import Level
from tombtumble.core.solver.distances import Distances
from tombtumble.core.solver.search import solve


def hint(game):
    return game.press("h").finish_work().screen.playthrough.hints


def test_a_hint_gives_the_idea_then_the_position_then_the_move():
    game = Driver().open(STAGE)
    assert not hint(game).target
    assert "Hint: What a switch opens is a place to stand, too." in game.status
    shapes = len(game.wait(1).app.frame(0).drawing)
    hints = hint(game)
    assert (hints.target.player, hints.move) == ([(1, 7)], "")
    assert len(game.app.frame(0).drawing) > shapes
    assert "Hint: go right." in game.press("h").status
    assert "a place to stand" in game.move("R").status
    assert "Hint: go right." in game.press("h").status
    assert "Hint" not in game.move("RRR").status
    assert game.screen.attempt.helped


def test_an_idea_that_has_been_told_and_used_is_not_told_again_until_a_restart():
    game = Driver().open("4 7 2\n.......\nS......\n.......\n.....G.")
    hints, told = game.screen.playthrough.hints, []
    for move in solve(game.screen.rules).moves[:-1]:
        if not hints.words and hint(game).words:
            told.append(hints.words)
        game.move(move)
    assert len(told) == len(set(told)) > 0
    assert hint(game.press("r")).words == told[0]


def test_an_authors_hint_comes_first_and_stays_beside_the_ghosts_of_its_move():
    game = Driver().open(f"; Mine\n; Hint: Mind the wall. (move 3)\n; Welcome\n{STAGE}")
    assert game.screen.level.intro == ("Welcome",)
    assert (hint(game).words, game.screen.playthrough.hints.target) == ("Mind the wall.", None)
    assert hint(game).target.player == [(1, 5), (1, 6)]
    assert "Hint: Mind the wall." in game.move("R").status
    assert "Hint: go right." in game.press("h").status


def test_the_editor_sets_a_hint_and_it_travels_in_the_text():
    game = Driver().open(STAGE).press("e", "n").click("Hint")
    game.app.retype("Stand on it.")
    game.press("Enter", "Ctrl+s")
    assert [*game.downloads.values()] == [f"; Hint: Stand on it.\n{STAGE}"]


@pytest.mark.parametrize(("title", "named"), [("Two's a Crowd", False), ("Across the Pit", True)])
def test_an_idea_is_named_only_if_it_matters(title, named):
    campaign = Driver().app.game.session.campaign
    levels = (level for each in campaign.chapters for level in campaign.pack(each).levels)
    level = next(level for level in levels if level.title == title)
    words = hint(Driver().open(Level(level.plan).text())).words
    assert (words == "Two of them will have to meet.") == named


def test_where_no_idea_is_needed_the_first_hint_is_a_position():
    hints = hint(Driver().open("1 7 2\nS.....G"))
    assert (hints.words, hints.target.player) == ("", [(0, 4), (0, 5)])


def test_a_move_made_while_the_idea_is_sought_is_played_and_ends_the_search():
    game = Driver().open(STAGE).press("h")
    assert "Thinking" in game.status
    assert game.move("R").finish_work().status.endswith("Right: lying 2,3–2,4.")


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
    assert "An attempt from move 1" in game.status
    assert "Move 2" in game.press("End", "Enter").status
    game = Driver().open(MAZE).move("L")
    game.screen.aids.paste(solve(game.screen.rules).moves)
    assert "move 0 of 4" in game.finish_work().status
