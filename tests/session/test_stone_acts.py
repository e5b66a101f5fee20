import tomllib
from functools import cache
from statistics import median

import pytest
from samples import ROOT

from tombtumble.core.ideas import Proof, wandering
from tombtumble.core.model import finish, replay
from tombtumble.core.report import count_shortest_wins
from tombtumble.core.search import solve
from tombtumble.files.reader import read_levels
from tombtumble.puzzles.maze.ideas import IDEAS
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS, STONE
from tombtumble.puzzles.maze.rules import MazeRules
from tools.expedition import mechanisms
from tools.expedition.briefs import BRIEFS
from tools.expedition.search import find, tempts_and_ruins

FILES = sorted((ROOT / "levels" / "expedition").glob("stone-*.txt"))
ACTS = [list(read_levels(path.read_text("utf-8"))) for path in FILES]
PLANS = {level.title: level.plan for act in ACTS for level in act}
CHOSEN = tomllib.loads((ROOT / "tools" / "expedition" / "stone.toml").read_text("utf-8"))
each_level = pytest.mark.parametrize("title", PLANS)


@cache
def turns_of(title):
    rules = PLANS[title].rules()
    return list(replay(rules, rules.opening.state, solve(rules).moves))


def test_three_acts_of_eight_are_recorded():
    assert [len(act) for act in ACTS] == [8, 8, 8]
    assert list(CHOSEN) == list(PLANS)
    index = tomllib.loads((ROOT / "levels" / "campaign.toml").read_text("utf-8"))
    pars = [par for act in index["maze"] if act["place"] == "heart" for par in act["pars"]]
    assert pars == [record["par"] for record in CHOSEN.values()]


@each_level
def test_it_is_small_and_has_few_shortest_wins(title):
    maze, par = PLANS[title], CHOSEN[title]["par"]
    assert maze.size <= 7
    assert maze.find(STONE.letter)
    assert len(turns_of(title)) == par <= 40
    assert finish(count_shortest_wins(maze.rules(), par)) <= 8


@each_level
def test_its_ideas_are_needed_and_matter(title):
    maze, ideas = PLANS[title], {idea.name: idea for idea in IDEAS}
    rules, record = maze.rules(), CHOSEN[title]
    for name in record["needs"]:
        assert finish(Proof(maze, rules).is_needed(ideas[name], rules.opening.state)), name
    for name in mechanisms.WITHOUT.keys() & {*record["needs"], *record.get("matters", ())}:
        assert mechanisms.matters(name, maze, record["par"]), name
    if "monster-key" in record.get("matters", ()):
        assert mechanisms.par_of(mechanisms.LightFeet(MazeRules(maze))) != record["par"]
    if "ruins" in record:
        assert tempts_and_ruins(ideas[record["ruins"]], maze, rules, turns_of(title))


@each_level
def test_no_piece_or_wall_is_idle(title):
    maze, par = PLANS[title], CHOSEN[title]["par"]
    for removal in maze.without_each_piece():
        assert mechanisms.par_of(removal.plan.rules()) != par, removal.piece
    assert mechanisms.idle_walls(maze, par) == []


@pytest.mark.parametrize("title", [title for title in PLANS if PLANS[title].find(MONSTER_LETTERS)])
def test_the_monsters_change_the_stones_path(title):
    assert mechanisms.monsters_divert(PLANS[title], turns_of(title))


@each_level
def test_no_long_walk_follows_the_last_push(title):
    turns = turns_of(title)
    assert len(turns) - 1 - max(mechanisms.pushes(turns)) <= 7


def test_each_act_is_longer_and_misleads_more_than_the_last():
    pars = [[CHOSEN[level.title]["par"] for level in act] for act in ACTS]
    scores = [
        [finish(wandering(level.plan.rules(), CHOSEN[level.title]["par"])) for level in act]
        for act in ACTS
    ]
    for measure in (pars, scores):
        first, second, third = map(median, measure)
        assert first < second < third


def test_the_tool_finds_a_level_again_from_its_order():
    title = next(title for title in PLANS if "edit" not in CHOSEN[title])
    name, seed, steps = CHOSEN[title]["order"].split(":")
    assert find(BRIEFS[name], int(seed), int(steps))[0] == PLANS[title]
