from functools import cache
from itertools import combinations
from statistics import median

import pytest

from tombtumble.core.model import count_moves, finish, replay
from tombtumble.core.solver.ideas import Proof, wandering
from tombtumble.core.solver.search import solve
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS
from tombtumble.resources import shipped_levels
from tombtumble.session.campaign.campaign import ACTS_BEFORE_THE_DOOR, Campaign
from tombtumble.session.play.guide import Guide
from tombtumble.session.play.hints import KEY_MOVE, Hints
from tools.expedition import stones
from tools.expedition.briefs import Brief
from tools.expedition.search import commitment, find

CAMPAIGN = Campaign(shipped_levels)
ACTS = {act.name: list(CAMPAIGN.pack(act).levels) for act in CAMPAIGN.acts}
LEVELS = {level.title: level for act in ACTS.values() for level in act}
STONES = [level for level in LEVELS.values() if getattr(level.plan, "stones", ())]
STAGES = [level for level in LEVELS.values() if level.plan.puzzle == "block"]


@cache
def moves_of(title):
    return solve(LEVELS[title].plan.rules()).moves


def turns_of(level):
    rules = level.plan.rules()
    return list(replay(rules, rules.opening.state, moves_of(level.title)))


def idea_of(level, name):
    return next(idea for idea in PUZZLES[level.plan.puzzle].ideas if idea.name == name)


def matters(level, name):
    rules, idea = level.plan.rules(), idea_of(level, name)
    proof = Proof(level.plan, rules)
    needed = finish(proof.is_needed(idea, rules.opening.state))
    return needed and finish(proof.matters(idea, moves_of(level.title)))


def test_the_journey_is_built_round_the_stone():
    assert [act.puzzle for act in CAMPAIGN.acts] == ["maze", "block"] * 4 + ["maze"] * 4
    assert [*LEVELS.values()].index(STONES[0]) < 15
    acts = [*ACTS.values()]
    before, behind = acts[:ACTS_BEFORE_THE_DOOR], acts[ACTS_BEFORE_THE_DOOR:]
    assert [len(act[-1].plan.stones) for act in before[2::2]] == [1] * 4
    pairs = [level for level in STONES if len(level.plan.stones) == 2]
    assert pairs == [level for act in behind for level in act]
    assert len(pairs) >= 12
    assert 2 * sum(bool(level.plan.find("SZ")) for level in STONES) <= len(STONES)


@pytest.mark.parametrize(
    ("act", "ideas", "least"),
    [
        ("The Footings", "thin-ice", 1),
        ("Weight", "cover crush", 5),
        ("The Sluices", "shut", 3),
        ("The Locks", "shut shield let-through key", 5),
        ("The Twins", "split", 5),
        ("Other Feet", "monster-key", 4),
        ("The Quarrel", "fight", 5),
        ("Second Thoughts", "pen cover stone-trap", 4),
    ],
)
def test_an_acts_idea_matters_in_its_levels(act, ideas, least):
    assert sum(any(matters(x, name) for name in ideas.split()) for x in ACTS[act]) >= least


def test_no_monster_has_to_turn_a_key_before_the_act_that_teaches_it():
    for level in ACTS["The Locks"]:
        assert not matters(level, "monster-key"), level.title


def test_the_first_stage_needs_no_sidestep_and_half_of_all_ask_for_commitment():
    assert not matters(STAGES[0], "sidestep")
    assert sum(commitment(level.plan.rules()) >= 0.2 for level in STAGES) >= len(STAGES) / 2


@pytest.mark.parametrize("title", LEVELS)
def test_its_own_hint_comes_first_and_its_ghosts_stand_at_the_move_named(title):
    level = LEVELS[title]
    guide = Guide(rules := level.plan.rules())
    hints, start = Hints(level, guide), rules.opening.state
    guide.learn(start, solve(rules))
    assert level.question.endswith("?") or [*LEVELS].index(title) < 13
    assert [hints.give_authors() for _ in range(3)].count(True) == 1 + bool(level.question)
    finish(hints.ask(start, guide.way(start)))
    counted = [turn for turn in turns_of(level) if turn.move != "X"]
    assert 20 < len(hints.words) <= 130
    assert "(move" not in hints.words
    assert hints.target == counted[int(KEY_MOVE.search(level.hint)[1]) - 1]


def test_no_two_hints_are_alike():
    assert len({KEY_MOVE.sub("", level.hint) for level in LEVELS.values()}) == len(LEVELS)


def test_no_two_share_a_run_of_ten_moves_even_turned_or_mirrored():
    turnings = [str.maketrans("UDLR", ways) for ways in ("UDLR", "UDRL", "DULR", "DURL")]
    turnings += [str.maketrans("UDLR", ways) for ways in ("LRUD", "LRDU", "RLUD", "RLDU")]
    for titles in combinations(LEVELS, 2):
        one, other = map(moves_of, titles)
        runs = {one[at : at + 10] for at in range(len(one) - 9)}
        assert not any(run.translate(way) in other for run in runs for way in turnings), titles


@pytest.mark.parametrize("level", STONES, ids=lambda level: level.title)
def test_with_the_stone_no_wall_is_idle_and_the_monsters_change_its_path(level):
    maze, turns = level.plan, turns_of(level)
    pars = {solve(maze.marked(spot, " ").rules()).answer for spot in stones.walls(maze)}
    assert len(turns) not in pars
    assert not maze.find(MONSTER_LETTERS) or stones.monsters_divert(maze, turns)
    assert len(turns) - 1 - max(stones.pushes(turns)) <= 7


def test_an_acts_last_stage_misleads_more_than_most():
    def misleads(level):
        return finish(wandering(level.plan.rules(), count_moves(moves_of(level.title))))

    lasts = [act[-1] for act in ACTS.values() if act[-1] in STAGES]
    assert min(map(misleads, lasts)) > 1.5 * median(map(misleads, STAGES))


def test_the_tool_finds_a_stage_that_asks_for_commitment():
    plan, _ = find(Brief("block", (8, 8), "hs", "shut", (8, 18), 3, 0.2), seed=1, steps=1500)
    assert commitment(plan.rules()) >= 0.2
