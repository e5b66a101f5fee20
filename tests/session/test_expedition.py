import tomllib
from functools import cache
from itertools import combinations
from statistics import median

import pytest
from samples import ROOT

from tombtumble.core.ideas import wandering
from tombtumble.core.model import finish
from tombtumble.core.report import Report
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.block.layout import outline
from tombtumble.resources import shipped_levels
from tools.expedition.briefs import BRIEFS
from tools.expedition.search import find

INDEX = tomllib.loads(shipped_levels("campaign.toml"))
ACTS = {  # test_stone_acts.py has the others
    puzzle: [act for act in INDEX[puzzle] if act.get("expedition") and act["place"] != "heart"]
    for puzzle in PUZZLES
}
LEVELS = {
    puzzle: [level for act in acts for level in read_levels(shipped_levels(act["file"]))]
    for puzzle, acts in ACTS.items()
}
CHOSEN = tomllib.loads((ROOT / "tools" / "expedition" / "chosen.toml").read_text("utf-8"))
each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES)


@cache
def reports(puzzle):
    return [Report(level.plan, PUZZLES[puzzle].ideas).finish() for level in LEVELS[puzzle]]


def brief_of(level):
    return BRIEFS[CHOSEN[level.title]["order"].partition(":")[0]]


@each_puzzle
def test_forty_small_levels_come_before_the_older_ones(puzzle):
    assert INDEX[puzzle][:5] == ACTS[puzzle]
    assert len(LEVELS[puzzle]) == 40
    rows, columns = {"maze": (8, 8), "block": (10, 15)}[puzzle]
    assert all(each.plan.shape[0] <= rows for each in LEVELS[puzzle])
    assert all(each.plan.shape[1] <= columns for each in LEVELS[puzzle])
    assert all(0 < par <= 45 for act in ACTS[puzzle] for par in act["pars"])


@each_puzzle
def test_each_level_needs_its_ideas_and_all_its_pieces(puzzle):
    pars = [par for act in ACTS[puzzle] for par in act["pars"]]
    assert [report.solution.answer for report in reports(puzzle)] == pars
    for level, report in zip(LEVELS[puzzle], reports(puzzle), strict=True):
        wanted = {name for name in brief_of(level).needs.split() if not name.startswith("-")}
        assert wanted <= {idea.name for idea in report.needs.proved}, level.title
        assert report.idle_pieces == [], level.title


@each_puzzle
def test_no_two_in_an_act_share_most_of_their_moves_even_turned_or_mirrored(puzzle):
    turnings = [str.maketrans("UDLR", ways) for ways in ("UDLR", "UDRL", "DULR", "DURL")]
    turnings += [str.maketrans("UDLR", ways) for ways in ("LRUD", "LRDU", "RLUD", "RLDU")]
    solutions = [report.solution.moves for report in reports(puzzle)]
    for first in range(0, 40, 8):
        for one, other in combinations(solutions[first : first + 8], 2):
            run = max(len(one), len(other), 10) // 2 + 1
            pieces = {one[at : at + run] for at in range(len(one) - run + 1)}
            assert not any(piece.translate(way) in other for piece in pieces for way in turnings)


@each_puzzle
def test_the_obvious_way_misleads_more_and_more(puzzle):
    pars = [par for act in ACTS[puzzle] for par in act["pars"]]
    scores = [
        finish(wandering(level.plan.rules(), par))
        for level, par in zip(LEVELS[puzzle], pars, strict=True)
    ]
    assert median(scores) >= 10
    assert median(scores[-10:]) >= 30


def test_one_act_is_of_long_blocks():
    assert all(level.plan.length >= 3 for level in LEVELS["block"][24:32])


def test_no_stage_has_a_wide_empty_floor():
    assert max(outline(level.plan).expanses for level in LEVELS["block"]) <= 2


@pytest.mark.parametrize(("puzzle", "number"), [("maze", 0), ("maze", 16), ("block", 0)])
def test_the_tool_finds_a_level_again_from_its_order(puzzle, number):
    level = LEVELS[puzzle][number]
    _, seed, steps = CHOSEN[level.title]["order"].split(":")
    assert find(brief_of(level), int(seed), int(steps))[0].rows == level.plan.rows
