"""What play and its demonstrations say is so."""

import pytest
from driver import Driver
from samples import MAZE, STAGE, level_of

from tombtumble.core.solver.search import solve
from tombtumble.resources import shipped_levels
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.ui.screens.menus.opening import go_to

CAMPAIGN = Campaign(shipped_levels)
LEVELS = {level.title: level for each in CAMPAIGN.chapters for level in CAMPAIGN.pack(each).levels}


CUBES = "3 9 2\n....#....\nS..A#...G\n....#....\nA: splits 1,9 3,6\n"


def chamber(*rows):
    return "\n".join([str(len(rows) // 2), *rows])


def in_act(game, act, index):
    campaign = game.app.game.session.campaign
    pack = campaign.pack(campaign.acts[act])
    go_to(game.app.game, Bookmark(pack, index % len(pack.levels)))
    return game


def win(game):
    return game.move(solve(game.screen.rules).moves)


def test_pasted_moves_change_the_attempt_only_through_play_on():
    game = Driver().open(MAZE).pasting("LDD").press("Escape")
    assert game.screen.attempt.runs() == [""]
    assert "do not win" in game.pasting("RLLD").press("End").status
    assert game.pasting("LDD").press("End", "Enter").screen.attempt.moves == "LDD"


@pytest.mark.parametrize(
    ("moves", "flaw"), [("LDDRUU", "go on after the win, with 2 more"), ("ULDDR", "is refused")]
)
def test_moves_that_a_marker_rejects_are_not_called_a_solution(moves, flaw):
    status = Driver().open(MAZE).pasting(moves).press("End").status
    assert "An attempt" in status
    assert "as an answer they are wrong" in status
    assert flaw in status
    assert "shorter" not in status


@pytest.mark.parametrize("text", ["LD\nDR\nLDDR", "2 LD\n2 DR\n4 LDDR", "1. LD\n2. DR\n3. LDDR"])
def test_answers_on_several_lines_are_not_joined_unasked(text):
    game = Driver().open(MAZE).pasting(text)
    assert "These 3 lines may be one answer or several" in game.status
    assert (
        "No solution is shorter" in game.click("Answer 3: LDDR").finish_work().press("End").status
    )


@pytest.mark.parametrize("text", ["L\nD\nD\nR", "left\ndown x 2\nright", "L, D\nD, R"])
def test_a_walkthrough_on_several_lines_is_one_answer(text):
    assert "A solution" in Driver().open(MAZE).pasting(text).status


def test_a_screen_numbers_moves_in_one_way_though_cubes_are_swapped():
    best = solve(level_of(CUBES).plan.rules()).moves
    status = Driver().open(CUBES).pasting(f"{best[:2]}XXR{best[2:]}").wait(9).status
    assert "Move 3 (R) is refused" in status


def test_a_link_to_a_solution_from_here_opens_as_a_solution_at_the_same_step():
    game = Driver().open(MAZE).finish_work().move("RL").press("v").finish_work()
    other = Driver().pasting(game.press("PageDown", "l").clipboard)
    assert "A solution from move 2: move 1 of 4, paused" in other.status


def test_the_slide_says_why_it_counts_more_states_than_solve():
    status = Driver().open(CUBES).press("b").finish_work().press("End").status
    assert f"The solver counts {solve(level_of(CUBES).plan.rules()).states:,}, as it" in status


@pytest.mark.parametrize("title", ["Second Helping", "One Too Many", "Room Service"])
def test_after_undo_no_destroyed_monster_is_listed(title):
    game = Driver().open(LEVELS[title].text())
    for move in solve(game.screen.rules).moves:
        alive = sum(each.survives for each in game.screen.playthrough.turn.beats[-1].figures[1:])
        news = game.move(move).press("z").app.game.said[-1]
        assert news.count("mummy") + news.count("scorpion") == alive
        game.move(move)


def test_a_stone_that_falls_through_a_trap_is_not_said_to_stand():
    walls = "+ + + + + +"
    rows = ["+-+-+-+-+-+", "|E B     T|", *[walls, "|         |"] * 4, "+-+ +-+-+-+"]
    game = Driver().open(chamber(*rows)).move("R")
    assert "falls through the trap at 1,5" in game.move("R").news
    assert "stands" not in game.status


def test_why_a_push_is_refused_is_shown_until_the_next_move():
    game = Driver().open(chamber("+-+-+", "|E B|", "+ + +", "|   |", "+-+ +")).move("R")
    shown = [getattr(shape, "text", "") for shape in game.app.frame(0).drawing]
    assert "stops the stone" in " ".join(shown)
    assert "stops the stone" not in game.move("D").status


def test_every_hints_ghosts_can_be_seen():
    for level in (level for act in CAMPAIGN.acts for level in CAMPAIGN.pack(act).levels):
        game = Driver().open(level.text()).press(*"hh" + "h" * bool(level.question))
        game.finish_work().wait(0.05)
        hints = game.screen.playthrough.hints
        assert hints.move or game.screen.board.ghosts(hints.target), level.title


def test_a_hint_takes_the_place_of_a_description():
    for look in lambda x: x.click_board(1.5, 10.5), lambda x: x.press("i"):
        game = look(Driver().open(f"; Hint: Stand on it.\n{STAGE}").wait(1))
        assert "Hint: Stand on it." in game.click("Hint").status


def test_an_authors_hint_needs_no_search():
    game = Driver()
    game.app.open_bytes("a.txt", f"; Hint: Stand on it.\n{STAGE}".encode())
    game.screen.playthrough.guide.way = None  # so that any search would raise
    assert "Hint: Stand on it." in game.press("h").status


def test_skipping_an_acts_last_level_does_not_promise_its_seal():
    game = in_act(Driver(), 0, -1).press("PageDown")
    assert "seal takes its last level" in game.status


def test_a_reload_on_the_victory_card_skips_no_scene():
    game = Driver()
    acts = game.app.game.session.campaign.acts
    for act in acts:
        for index in range(len(act.pars)):
            win(in_act(game, act.number, index))
        game = game.reloaded().wait(0.1).reloaded()
        assert "The Seal of" in game.status
        game = game.press("Enter").reloaded()
        if act.number == 8:
            assert "The door opens" in game.status
            game.press("Enter")
    assert "The End" in game.status
    assert "12 of 12 seals" in game.press("Escape", "Escape").reloaded().finish_work().status


def test_an_endless_level_that_is_restarted_and_left_waits():
    game = Driver().click("Endless").click("Rolling Block").click("Easy").finish_work()
    level = game.move(solve(game.screen.rules).moves[0]).press("r").screen.level
    assert game.press("Escape").click("Easy").finish_work().screen.level == level


def test_named_answers_are_told_apart_and_a_mistyped_one_is_no_level():
    assert "These 2 lines" in Driver().open(MAZE).pasting("Ann: LDDR\nBo 2: LDD").status
    assert "'LDQR', which is no move" in Driver().open(MAZE).pasting("LDQR").status
