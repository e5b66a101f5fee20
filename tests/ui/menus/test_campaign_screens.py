import pytest
from driver import Driver
from samples import HOPELESS, STAGE

from tombtumble.core.search import solve
from tombtumble.session.bookmark import Bookmark
from tombtumble.ui.menus.opening import go_to

PUZZLES = {"maze": "Mummy Maze", "block": "Rolling Block"}


def win(game):
    return game.move(solve(game.screen.rules).moves)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_first_chapter_is_climbed_to_its_treasure_and_counted_on_the_title(puzzle):
    game = Driver().click(PUZZLES[puzzle]).press("Enter")
    chapters = game.app.game.session.campaign.chapters
    first, second, *_ = chapters[puzzle]
    for _ in first.pars:
        win(game).press("Enter")
    assert "Treasure found" in game.finish_work().status
    assert game.press("Enter").status.startswith(second.name)
    levels = sum(len(each.pars) for each in [*chapters["maze"], *chapters["block"]])
    title = game.press("Escape").wait(0.05).finish_work().status
    assert f"{len(first.pars)} of {levels} levels · {3 * len(first.pars)} stars" in title


class SmallCampaign(Driver):
    @staticmethod
    def shipped_levels(name):
        tables = (
            f'[[{puzzle}]]\nname = "{file}"\nfile = "{file}"\nplace = "quarry"\ntreasure = "cat"\n'
            f'prize = "a cat"\npars = [6]\nexpedition = {str(file == "Act").lower()}\n'
            for puzzle in PUZZLES
            for file in ("Act", "Beyond")
        )
        return {"campaign.toml": "".join(tables), "Act": STAGE, "Beyond": HOPELESS}[name]


def test_a_new_player_starts_on_the_expedition_and_the_larger_world_lies_beyond():
    game = SmallCampaign().click("Rolling Block")
    assert game.status.startswith("Act")
    assert game.pad("Y").status.startswith("Beyond")
    game.press("x", "Enter").move("RRRRRR").press("Enter")
    assert "Conquered!" in game.status
    assert "a larger world begins at Beyond" in game.status


def test_the_map_marks_a_level_under_way():
    game = Driver().click("Rolling Block")
    assert "under way" not in game.status
    game.press("Enter").move(solve(game.screen.rules).moves[0])
    assert "under way" in game.press("Escape").status


def test_a_returning_player_finds_the_map_at_their_own_chapter():
    game = Driver()
    campaign = game.app.game.session.campaign
    chapter = campaign.chapters["maze"][-3]
    go_to(game.app.game, Bookmark(campaign.pack(chapter), 2))
    again = Driver(game.storage).press("Escape", "Escape")
    assert again.click("Mummy Maze").status.startswith(f"{chapter.name}, chamber 3")


def test_endless_can_be_cancelled_and_its_next_level_is_ready_at_the_win():
    game = Driver().click("Endless").click("Rolling Block").click("Fiendish")
    assert "Building" in game.status
    assert "Main menu" in game.press("Escape").finish_work().status
    first = game.click("Endless").click("Mummy Maze").click("Easy").finish_work().screen
    assert "Move 0" in win(game).press("Enter").status
    assert game.screen.level != first.level


@pytest.mark.parametrize("size", [(1280, 720), (360, 640), (640, 360)])
@pytest.mark.parametrize("screen", [*PUZZLES.values(), "Daily", "Settings", None])
def test_the_arrows_reach_every_button_and_each_fits_a_finger(screen, size):
    game = Driver()
    game.app.resize(*size)
    if screen:
        game.click(screen)
    reached = [0]
    for focus in reached:
        for move in "UDLR":
            game.screen.focus = focus
            reached += {game.move(move).screen.focus} - set(reached)
    assert len(reached) == len(game.app.buttons)
    assert min(min(rect.width, rect.height) for rect, _ in game.app.buttons) >= 44


@pytest.mark.parametrize("label", PUZZLES.values())
def test_the_arrows_follow_the_maps_path(label):
    game = Driver().click(label)
    for index in range(6):
        reached = set()
        for move in "ULR":
            game.screen.focus = index
            reached.add(game.move(move).screen.focus)
        assert index + 1 in reached


def test_the_card_on_the_map_plays_its_level():
    game = Driver().click("Rolling Block").press("ArrowRight").click("Play")
    assert game.screen.bookmark.index == 1


def test_enter_chooses_the_button_that_the_mouse_has_lit():
    game = Driver()
    game.app.pointer_move(*next(r for r, each in game.app.buttons if each.label == "Daily").centre)
    assert game.press("Enter").status.startswith("Daily puzzles")


def test_a_button_that_appears_under_a_resting_mouse_is_not_lit():
    game = Driver().click("Endless")
    assert game.app.game.pointer is None
    assert game.press("Enter").status.startswith("How hard?")


def test_the_map_keeps_its_selection_under_the_help():
    game = Driver().press("Enter").wait(0.2)
    first = game.status
    chosen = game.press("ArrowRight").wait(0.2).status
    assert game.press("?").wait(0.2).press("Escape").wait(0.2).status == chosen != first
