from datetime import date

import pytest
from driver import Driver, MemoryStorage
from samples import STAGE, level_of

from tombtumble.core.solver.search import solve
from tombtumble.puzzles import PUZZLES
from tombtumble.session.play.progress import Win


def at(day, storage=None):
    game = Driver(storage)
    game.today = lambda: day
    return game


def win(game):
    return game.move(solve(game.screen.rules).moves).press("Enter")


def with_easy_days(today, *days):
    game = at(today)
    for day in days:
        for margin, puzzle in enumerate(PUZZLES):  # each needs a level of its own
            row = f"{'.' * margin}S{'.' * (3 * day - 1)}G"
            level = level_of(f"1 {len(row)} 2\n{row}")
            game.app.game.session.dailies.keep(puzzle, date(2027, 1, day), level, 2 * day)
    return game


@pytest.fixture(scope="module")
def prepared():
    game = at("2027-01-04").wait(0.5)
    assert not game.finish_work().app.game.session.saves.names("daily-")
    return game.wait(1).finish_work().storage


@pytest.mark.parametrize("label", ["Mummy Maze", "Rolling Block"])
def test_todays_are_built_behind_the_title_and_never_again(prepared, label):
    game = at("2027-01-04", MemoryStorage(prepared)).click("Daily").click(label)
    assert "Move 0" in game.status
    assert f"{label}: done, 3 of 3 stars" in win(game).status


def test_a_past_day_is_played_from_the_calendar_and_joins_the_streak():
    game = with_easy_days("2027-01-03", 1, 2, 3).click("Daily")
    assert "Streak: 1 day." in win(game.click("2027-01-02").click("Mummy Maze")).status
    assert "Streak: 2 days" in win(game.click("2027-01-03").click("Rolling Block")).status
    assert "2027-01-04" not in [command.label for _, command in game.app.buttons]
    assert "2026-12-31" in game.press("PageUp").status
    streak = game.app.game.session.dailies.streak
    assert [streak(date(2027, 1, day)) for day in (4, 5)] == [2, 0]


def test_the_copied_result_holds_no_move():
    game = with_easy_days("2027-01-03", 3).click("Daily").click("Rolling Block")
    game.move("RL" + "R" * 6).press("Enter").click("Copy result")
    assert game.clipboard.splitlines() == [
        "Tomb & Tumble daily, 2027-01-03",
        "Rolling Block ★★☆ par +2",
        "Streak: 1 day",
    ]


def test_an_export_carries_the_calendar():
    game = with_easy_days("2027-01-03", 3).click("Daily")
    win(game.click("Mummy Maze")).press("Escape").click("Settings").click("Export progress")
    other = at("2027-01-03").open(*game.downloads.values())
    assert "Mummy Maze: done" in other.click("Daily").status


def test_the_screen_notices_a_new_day():
    game = with_easy_days("2027-01-02", 2, 3).click("Daily")
    game.today = lambda: "2027-01-03"
    assert "Daily puzzles, 2027-01-03" in game.wait(0.1).status


@pytest.mark.parametrize(
    ("by_utc", "local", "today", "streak"),
    [
        ((1, 2, 3), (), 2, 3),  # west of Greenwich, tomorrow's was won this evening
        ((1, 2), (), 4, 2),  # east of it, yesterday morning's was the day before's
        ((1, 2), (4, 5), 5, 4),
        ((1, 3), (4,), 4, 2),
        ((), (1, 2, 4), 4, 1),
        ((1, 2), (), 5, 0),
    ],
)
def test_a_streak_from_days_of_utc_is_kept(by_utc, local, today, streak):
    session = with_easy_days("2027-01-09", *by_utc, *local).app.game.session
    for day in (*by_utc, *local):
        name = f"daily-block2027010{day}"
        document = session.saves.load(name, dict)
        session.progress.record(document["fingerprint"], Win("RR", False, 2))
        session.saves.store(name, document | {"local": day in local})
    assert session.dailies.streak(date(2027, 1, today)) == streak


def test_dailies_are_no_packs_and_cost_no_other_work():
    game = with_easy_days("2027-01-09", *range(1, 10)).open(STAGE).press("Escape")
    game.click("Endless").click("Rolling Block").click("Easy").finish_work()
    endless = game.move(solve(game.screen.rules).moves[0]).screen.level
    game.press("Escape", "Escape").click("Daily")
    for day in range(1, 10):
        game.click(f"2027-01-0{day}").click("Mummy Maze").press("Escape")
    assert [each.name for each in game.app.game.session.library.stored().values()] == ["levels.txt"]
    game.press("Escape").click("Endless").click("Rolling Block").click("Easy")
    assert (game.screen.level, game.screen.attempt.count) == (endless, 1)
    assert game.press("PageDown").finish_work().screen.level != endless


def test_a_daily_is_edited_as_a_copy_and_continued_after_a_reload():
    game = with_easy_days("2027-01-03", 3).click("Daily").click("Mummy Maze")
    game.press("e").click("wall").click_board(0.5, 1.5).press("Escape").wait(0.1).move("R")
    assert "Move 1" in Driver(game.storage).status
    assert "Mummy Maze: done" in game.move("RRRRR").press("Enter").status
