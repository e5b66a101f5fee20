from itertools import combinations

import pytest
from driver import Driver

from tombtumble.core.solver.search import solve
from tombtumble.session.campaign.standing import Prizes
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.progress import Win, fingerprint
from tombtumble.ui.screens.menus.opening import go_to


def win(game):
    return game.move(solve(game.screen.rules).moves)


def having_won(*acts, but=()):
    """`but` are the act and index of each level that is left."""
    game = Driver()
    session = game.app.game.session
    for act in acts:
        for index, level in enumerate(session.campaign.pack(session.campaign.acts[act]).levels):
            if (act, index) not in but:
                session.progress.record(fingerprint(level.plan), Win("U" * 10, False, 10))
    session.standing.award(*session.campaign.acts)
    session.standing.take_in(Prizes(shown=session.standing.prizes.won))
    return Driver(game.storage)


def at(game, act, index):
    campaign = game.app.game.session.campaign
    go_to(game.app.game, Bookmark(campaign.pack(campaign.acts[act]), index))
    return game


def place(game):
    return game.screen.bookmark.pack.chapter.number, game.screen.bookmark.index


def test_the_title_is_quiet():
    assert Driver().labels == ["Play", "Daily", "Endless", "Your levels", "Settings"]


def test_enter_alone_leads_from_a_first_visit_through_the_door_to_the_end():
    game, scenes = Driver(), []
    game.storage_may_vanish = game.prefers_reduced_motion = True
    game.press("Enter")
    for act in game.app.game.session.campaign.acts:
        assert game.status.startswith(act.name)
        assert act.journal in game.status
        assert "Keep a copy" not in game.labels
        game.press("Enter")
        for _ in act.pars:
            win(game).press("Enter")
        assert game.status.startswith(f"T{act.prize[1:]}. {act.afterword} Won with ")
        if game.press("Enter").status.startswith("The door opens"):
            scenes.append(act.name)
            game.press("Enter")
    assert scenes == ["The Quarrel"]
    assert game.status.startswith("The End")
    count = sum(len(act.pars) for act in game.app.game.session.campaign.acts)
    assert f"{count} of {count} levels, {3 * count} of {3 * count} stars" in game.status
    assert game.press("Enter").status.startswith("The Heart")
    assert "the guardians sleep" in game.status
    assert game.click("Ending").click("The archive").status.startswith("Pyramid of First Light")
    assert game.press("x").click("Ending").status.startswith("The End")


def test_a_seal_counts_the_levels_that_were_won_with_help():
    game = win(at(having_won(0, but=[(0, 5)]), 0, 5).press("h")).press("Enter")
    assert "stars, and help on 1 level. The door needs 8 more seals." in game.status


def test_one_level_of_an_act_may_be_skipped_and_two_may_not():
    game = win(at(having_won(0, but=[(0, 2), (0, 5)]), 0, 5))
    assert game.press("Escape").status.startswith("The Seal of")
    assert game.press("Enter").status.startswith("The Footings")
    game = win(at(having_won(0, but=[(0, 1), (0, 2), (0, 5)]), 0, 5)).press("Enter")
    assert game.status.startswith("The Threshold, chamber 2")
    assert "Win 1 more for the seal" in game.status
    assert win(game.press("Enter")).press("Enter").status.startswith("The Seal of")


def test_the_door_holds_without_every_seal_and_can_be_gone_round():
    game = win(at(having_won(*range(1, 9), but=[(8, 5)]), 8, 5)).press("Enter", "Enter")
    assert game.status.startswith("The door holds. It lacks 1 seal.")
    assert game.click("Crawl through").status.startswith("The Pair")


def test_the_door_is_met_by_whoever_goes_straight_to_the_heart():
    game = Driver().click("Play").click("The Heart")
    assert game.status.startswith("The door holds. It lacks 9 seals.")
    assert game.click("Crawl through").status.startswith("The Heart")


def test_a_swipe_that_begins_on_next_does_not_press_it():
    game = win(Driver().press("Enter", "Enter")).wait(6)
    game.touch = True
    x, y = next(rect for rect, each in game.app.buttons if each.label == "Next").centre
    game.app.pointer_down(x + 30, y)
    game.app.pointer_up(x - 30, y)
    assert "Solved" in game.status


def test_a_notice_that_has_been_seen_does_not_follow_to_the_next_screen():
    game = Driver().press("m").wait(1.5)
    assert "Sound off" in game.status
    assert "Sound off" not in game.click("Daily").status


def test_the_ending_waits_for_the_last_seal_wherever_that_is():
    game = having_won(*range(12), but=[(3, 4), (11, 4)])
    assert win(at(game, 11, 4)).press("Enter", "Enter").status.startswith("The Sluices")
    assert "Ending" not in game.labels
    win(game.press("Enter")).press("Enter", "Enter")
    assert game.press("Enter").status.startswith("The End")


def test_continue_leads_to_the_first_level_not_won_and_never_to_three_stars():
    game = at(having_won(0, 1, but=[(1, 3)]), 0, 1)
    game.move(solve(game.screen.rules).moves[0])
    assert place(game.press("Escape", "Escape").click("Continue")) == (1, 3)
    assert "2 of 12 seals · 30 stars" in game.press("Escape", "Escape").finish_work().status


def test_a_level_is_remembered_before_its_first_move():
    game = Driver().press("Enter", "PageDown", "Enter", "PageDown")
    assert place(Driver(game.storage)) == place(game) == (1, 1)
    assert game.press("Escape").status.startswith("The Footings, stage 2")


@pytest.mark.parametrize("then", ["r", "z"])
def test_a_level_at_move_0_is_not_under_way(then):
    game = Driver().press("Enter", "Enter")
    game.move(solve(game.screen.rules).moves[0])
    assert "under way" in game.press("Escape").status
    assert "under way" not in game.press("Enter", then, "Escape").status


def test_a_loss_on_the_first_move_is_not_under_way():
    game = Driver().press("Enter", "PageDown", "Enter")
    rules = game.screen.rules
    game.move(next(x for x in "UDLR" if rules.play(rules.opening.state, x).cause))
    assert "under way" not in game.press("Escape").status


def test_the_page_stays_as_the_pointer_crosses_the_map():
    game = Driver().click("Play")
    status, labels = game.screen.status(), game.labels
    for rect, command in game.app.buttons:
        game.app.pointer_move(*rect.centre)
        assert (game.status, game.labels) == (f"{status} Selected: {command.name}.", labels)


def test_the_archive_can_be_reached_at_once_and_has_its_treasures():
    game = Driver().click("Play").click("Archive").click("The Scarab's Rest")
    assert win(game).press("Enter").status.startswith("Treasure found")
    assert game.press("Enter").status.startswith("Pyramid of the Scorpion")
    assert game.pad("Y").status.startswith("The Threshold")


def test_endless_can_be_cancelled_skipped_and_left_one_step_at_a_time():
    game = Driver().click("Endless").click("Rolling Block").click("Fiendish")
    assert "Building" in game.status
    assert "Endless" in game.press("Escape").finish_work().status
    first = game.click("Mummy Maze").click("Easy").finish_work().screen
    assert "Move 0" in win(game).press("Enter").status
    second = game.screen
    third = game.click("More").click("Skip level").finish_work().screen
    assert len({first.level, second.level, third.level}) == 3
    assert Driver(game.storage).press("Escape").status.startswith("Endless, Mummy Maze")


def test_a_daily_goes_back_to_its_own_day_after_a_reload():
    game = Driver().click("Daily").click("2027-01-02").click("Mummy Maze").finish_work()
    assert Driver(game.storage).press("Escape").status.startswith("Daily puzzles, 2027-01-02")


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
@pytest.mark.parametrize("way", ["", "Play", "Play Archive", "Daily", "Endless", "Settings"])
def test_the_arrows_reach_every_button_and_each_fits_a_finger(way, size):
    game = Driver()
    game.has_zoom = True  # as wherever there are fingers
    game.app.resize(*size)
    for label in way.split():
        game.click(label)
    reached = [0]
    for focus in reached:
        for move in "UDLR":
            game.app.game.focus.go_to(focus)
            reached += {game.move(move).app.game.focus.index} - set(reached)
    rects = [rect for rect, _ in game.app.buttons]
    assert len(reached) == len(rects)
    assert min(min(rect.width, rect.height) for rect in rects) >= 44
    assert not any(one.meets(other) for one, other in combinations(rects, 2))


def test_enter_chooses_the_button_that_the_mouse_has_lit():
    game = Driver()
    game.app.pointer_move(*next(r for r, each in game.app.buttons if each.label == "Daily").centre)
    assert game.press("Enter").status.startswith("Daily puzzles")


def test_a_button_that_appears_under_a_resting_mouse_is_not_lit():
    assert Driver().click("Endless").app.game.pointer is None


def test_the_map_keeps_its_selection_under_the_help():
    game = Driver().press("Enter").wait(0.2)
    first = game.status
    chosen = game.press("PageDown").wait(0.2).status
    assert game.press("?").wait(0.2).press("Escape").wait(0.2).status == chosen != first


def test_a_page_of_helped_wins_is_drawn_at_any_width():
    game = Driver().click("Play").press("PageDown", "Enter").finish_work().press("h")
    game.finish_work().move(solve(game.screen.rules).moves).wait(4).press("Escape")
    for width in range(300, 1300, 20):
        game.app.resize(width, 500)
        assert "The Footings" in game.status
