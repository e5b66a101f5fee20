import re
from functools import cache

import pytest

from tombtumble.core.generate import generator
from tombtumble.core.generate.generator import DIFFICULTIES, Generation, Request, daily, endless
from tombtumble.core.solver.report import Report
from tombtumble.core.solver.search import solve
from tombtumble.core.source import InputError
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.block.layout import FloorPlan, Patch, outline
from tombtumble.puzzles.block.pieces import Barrier

REQUESTS = [
    Request(PUZZLES["maze"].recipe(), "a", min_moves=30),
    Request(PUZZLES["block"].recipe(), "a", min_moves=30),
    Request(PUZZLES["maze"].recipe(), "b", (6, 6), 20, classic=True),
    Request(PUZZLES["block"].recipe(), "b", (9, 12), 20, classic=True),
]


@cache
def generated(request):
    return Generation(request).finish()


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(generator, "POLISH_RANGE", (10_000, 10_000))
    monkeypatch.setattr(generator, "BUDGET", 40_000)


@pytest.mark.parametrize("asked", REQUESTS)
def test_the_level_is_as_asked_and_par_is_its_answer(asked):
    made = generated(asked)
    (level,) = read_levels(made.level.text())
    assert level == made.level
    assert level.title
    assert level.plan.shape == (
        asked.shape or {"maze": (8, 8), "block": (10, 15)}[asked.recipe.puzzle]
    )
    assert solve(level.plan.rules()).answer == made.par >= asked.min_moves


@pytest.mark.parametrize("asked", REQUESTS)
def test_taking_any_piece_away_changes_the_answer(asked):
    made = generated(asked)
    answers = [solve(plan.rules()).answer for _, _, plan in made.level.plan.without_each_piece()]
    assert answers
    assert made.par not in answers


def test_a_classic_maze_has_only_the_judges_pieces():
    grid = "".join(generated(REQUESTS[2]).level.plan.lines()[1:])
    assert re.fullmatch("EK?MM?", "".join(sorted(re.sub(r"[-+| G]", "", grid))))
    assert grid.count("G") == grid.count("K")


def test_a_classic_stage_is_walled_in_and_has_no_legend():
    top, *middle, bottom = generated(REQUESTS[3]).level.plan.lines()[1:]
    assert top == bottom == "#" * 12
    assert all(re.fullmatch(r"#[.#^SGA-Ea-e]{10}#", row) for row in middle)


@pytest.mark.parametrize("puzzle", ["maze", "block"])
def test_the_seed_alone_decides_the_level(puzzle, hurried):
    first, again, other = (
        Generation(Request(PUZZLES[puzzle].recipe(), seed)).finish().level for seed in "xxy"
    )
    assert first == again
    assert first.plan != other.plan


@pytest.mark.parametrize("puzzle", ["maze", "block"])
def test_each_difficulty_asks_for_more_moves_than_the_last(puzzle):
    moves = [
        endless(PUZZLES[puzzle].recipe(), difficulty, "seed").min_moves
        for difficulty in DIFFICULTIES
    ]
    assert moves == sorted(set(moves))


def test_the_daily_puzzle_depends_on_the_day():
    assert (
        daily(PUZZLES["maze"].recipe(), "2027-01-03")
        == daily(PUZZLES["maze"].recipe(), "2027-01-03")
        != daily(PUZZLES["maze"].recipe(), "2027-01-04")
    )


@pytest.mark.parametrize("puzzle", ["maze", "block"])
@pytest.mark.parametrize("day", ["2027-01-04", "2027-01-07"])
def test_the_daily_puzzle_needs_an_idea(puzzle, day):
    made = Generation(daily(PUZZLES[puzzle].recipe(), day)).finish()
    assert made.idea in Report(made.level.plan, PUZZLES[puzzle].ideas).finish().needs.proved


@pytest.mark.parametrize("puzzle", ["maze", "block"])
def test_the_daily_puzzle_grows_through_the_week(puzzle):
    days = [daily(PUZZLES[puzzle].recipe(), f"2027-01-{day:02}") for day in range(4, 12)]
    moves = [day.aim for day in days]
    assert moves[:7] == sorted(set(moves))


def test_progress_rises_to_one_in_many_small_steps(hurried):
    generation = Generation(Request(PUZZLES["maze"].recipe(), "steps"))
    seen = [generation.progress for _ in generation.slices()] + [generation.progress]
    assert len(seen) > 100
    assert seen == sorted(seen)
    assert (seen[0], seen[-1]) == (0, 1)


@pytest.mark.parametrize("puzzle", ["maze", "block"])
@pytest.mark.parametrize("side", [3, 40])
def test_an_impossible_request_ends_with_advice(puzzle, side, hurried):
    generation = Generation(Request(PUZZLES[puzzle].recipe(), "seed", (side, side), 500)).finish()
    assert generation.level is None
    assert f"500 or more moves was found on {side} x {side}" in generation.failure
    assert "try fewer moves" in generation.failure


@pytest.mark.parametrize(
    ("puzzle", "shape", "classic"),
    [
        ("maze", (3, 3), True),
        ("block", (1, 4), False),
        ("block", (3, 2), False),
        ("block", (4, 5), True),
        ("block", (6, 3), True),
    ],
)
def test_the_smallest_shapes_give_levels(puzzle, shape, classic, hurried):
    made = Generation(Request(PUZZLES[puzzle].recipe(), "seed", shape, classic=classic)).finish()
    assert solve(made.level.plan.rules()).answer == made.par > 0


@pytest.mark.parametrize(
    ("puzzle", "shape", "classic", "cause"),
    [
        ("maze", (6, 7), False, "square"),
        ("maze", (41, 41), False, "limit of 1 to 40"),
        ("maze", (2, 2), False, "too small"),
        ("block", (0, 9), False, "height is 0"),
        ("block", (9, 101), False, "limit of 1 to 100"),
        ("block", (1, 3), False, "too small"),
        ("block", (2, 2), False, "too small"),
        ("block", (4, 4), True, "too small"),
    ],
)
def test_an_unusable_shape_is_refused_at_once(puzzle, shape, classic, cause):
    with pytest.raises(InputError, match=cause):
        Generation(Request(PUZZLES[puzzle].recipe(), "seed", shape, classic=classic))


def two_islands(*patches):
    islands = Patch(".", 0, 0, 3, 3), Patch(".", 0, 5, 3, 3)
    return FloorPlan((4, 8), 2, "_", 0, (*islands, *patches), {"a": Barrier("bridge")}, {}).stage()


def test_a_bridge_must_reach_both_banks():
    assert two_islands(Patch("a", 1, 3, 1, 2)).rows[1] == "...aa..."
    assert two_islands(Patch("a", 1, 3, 1, 1)) is None


def test_the_outline_counts_what_looks_like_noise():
    assert outline(two_islands()) == (18, 8, 0, 0, 0)
    assert outline(two_islands(Patch(".", 3, 1))).stubs == 1
    assert outline(two_islands(Patch(".", 3, 3))).pinches == 1
