"""The game never volunteers what the player came to find out."""

import json

import pytest
from driver import Driver, MemoryStorage
from samples import STAGE

from tombtumble.core.solver.search import solve
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.ui.screens.play.captions import NO_WAY
from tombtumble.ui.screens.play.play import Play

# The switch takes the only bridge away, and leaves room to roll about.
TRAP = "4 7 2\nSA.____\n...____\n...____\n...a..G\na: bridge open\nA: soft closes a\n"
ASKING = f"; Mine\n; Ask: What does the switch take?\n; Hint: The bridge is needed.\n{TRAP}"


def in_a_dead_end(text=TRAP, **settings):
    storage = MemoryStorage(settings=json.dumps({"version": 2, **settings}))
    game = Driver(storage).open(text).move("R").wait(1)
    assert game.screen.playthrough.hopeless
    return game


def test_nothing_is_said_for_ten_moves_and_then_the_move_is_not_named():
    game = in_a_dead_end()
    for move in "DUDUDUDUDU":
        assert "way to win" not in game.status
        game.move(move)
    assert "There is no way to win from here." in game.status
    assert "since" not in game.status
    assert not game.screen.attempt.helped
    assert "way to win" not in game.move("D").press("z").status


def test_the_menu_is_the_same_in_a_dead_end_and_asking_is_help_either_way():
    lost, sound = in_a_dead_end(), Driver().open(TRAP).move("D").wait(1)
    assert lost.press("n").labels == sound.press("n").labels
    assert "Move 0" in lost.click("Rewind to my mistake").status
    assert "can still be won" in sound.click("Rewind to my mistake").status
    assert lost.screen.attempt.helped and sound.screen.attempt.helped


def test_the_instant_ankh_is_off_even_for_those_who_had_it_and_counts_as_help():
    assert "way to win" not in in_a_dead_end(ankh=True).status
    game = in_a_dead_end(instant_ankh=True)
    assert "No way to win since move 1 (right)." in game.status
    assert game.screen.attempt.helped


def test_in_the_first_act_it_is_instant_and_no_help():
    game = Driver()
    campaign = game.app.game.session.campaign
    game.app.game.push(Play(game.app.game, Bookmark(campaign.pack(campaign.acts[0]), 1)))
    guide = game.finish_work().screen.playthrough.guide
    moves = next(
        one + two
        for one in "UDLRW"
        for two in "UDLRW"
        if (turn := guide.rules.play(guide.rules.opening.state, one)).outcome.value == "playing"
        if (turn := guide.rules.play(turn.state, two)).outcome.value == "playing"
        if not guide.can_win(turn.state)
    )
    assert "No way to win since move" in game.move(moves).wait(2).status
    assert not game.screen.attempt.helped


@pytest.mark.parametrize("more", ["", "R"], ids=["dead end", "lost"])
@pytest.mark.parametrize("instant", [False, True])
def test_the_question_and_the_hint_come_before_the_way_back(more, instant):
    game = in_a_dead_end(ASKING, instant_ankh=instant).move(more).wait(3)
    for words in "What does the switch take?", "Hint: The bridge is needed.":
        assert game.press("h").news.count(words) == 1
        assert game.wait(0.1).screen.caption.text == words + f" {NO_WAY}" * (not more)
    assert "No way to win since move 1" in game.press("h").status
    assert "Move 0" in game.press("r").status


def test_a_question_with_no_hint_leads_on_to_the_games_own():
    game = Driver().open(f"; ask: Which wall?\n{STAGE}")
    assert game.press("h").finish_work().status.endswith("Which wall?")
    assert "Hint: What a switch opens" in game.press("h").finish_work().status
    assert game.press("h").finish_work().screen.playthrough.hints.target


def test_the_editor_sets_a_question_and_refuses_a_title_that_would_become_one():
    game = Driver().open(STAGE).press("e", "n").click("Question").typing("Hint: why?")
    game.press("Enter", "t").typing("ASK: me").press("Enter")
    assert "read as the level's question" in game.status
    game.press("Escape", "Ctrl+s")
    assert [*game.downloads.values()] == [f"; Ask: Hint: why?\n{STAGE}"]


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
def test_the_victory_card_covers_no_monster_in_the_expedition(size):
    game = Driver()
    game.app.resize(*size)
    campaign, covered = game.app.game.session.campaign, []
    for level in (x for act in campaign.acts for x in campaign.pack(act).levels):
        screen = game.open(level.text()).screen
        game.move(solve(screen.rules).moves).screen._scene.show(None)
        button = game.wait(0.1).app.buttons[-1].rect
        card = button.inset(-15, 0).moved(0, -70).top(64)
        for row, column in screen.view.monsters(screen.playthrough.turn):
            middle = screen.board.point(row + 0.4, column + 0.5)
            covered += [level.title] * (card.holds(middle) or button.holds(middle))
    assert covered == []
