from functools import cache
from itertools import combinations
from statistics import median

import pytest

from tombtumble.core.model import Outcome, finish, replay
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
STONES = [level for act in [*ACTS.values()][ACTS_BEFORE_THE_DOOR:] for level in act]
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


def test_chambers_and_stages_take_turns_and_lead_to_the_stone():
    assert [act.puzzle for act in CAMPAIGN.acts] == ["maze", "block"] * 4 + ["maze"] * 4
    assert [len(act) for act in ACTS.values()] == [6, 7] * 4 + [6, 8, 8, 8]
    assert [x for x in LEVELS.values() if x.plan.puzzle == "maze" and x.plan.stones] == STONES


@pytest.mark.parametrize(
    ("act", "ideas", "least"),
    [
        ("The Footings", "thin-ice", 1),
        ("The Quarrel", "fight", 5),
        ("The Sluices", "shut", 5),
        ("The Locks", "shut shield let-through key", 6),
        ("The Twins", "split", 6),
        ("Other Feet", "monster-key", 6),
        ("Second Thoughts", "cover crush", 8),
    ],
)
def test_an_acts_idea_matters_in_its_levels(act, ideas, least):
    assert sum(any(matters(x, name) for name in ideas.split()) for x in ACTS[act]) >= least


def test_with_fights_switched_off_the_same_moves_lose_the_quarrel():
    for level in ACTS["The Quarrel"]:
        if level.title != "Keep Them Apart":
            rules = idea_of(level, "fight").without(level.plan)
            *_, last = replay(rules, rules.opening.state, moves_of(level.title))
            assert last.outcome is not Outcome.WON, level.title


def test_no_monster_turns_a_key_before_the_act_that_teaches_it():
    for level in ACTS["The Locks"]:
        idea = idea_of(level, "monster-key")
        assert not any(idea.shown_by(level.plan, turn) for turn in turns_of(level)), level.title


def test_the_first_stage_needs_no_sidestep_and_half_of_all_ask_for_commitment():
    assert not matters(STAGES[0], "sidestep")
    assert sum(commitment(level.plan.rules()) >= 0.2 for level in STAGES) >= len(STAGES) / 2


@pytest.mark.parametrize("title", LEVELS)
def test_its_own_hint_comes_first_and_its_ghosts_stand_at_the_move_named(title):
    level = LEVELS[title]
    guide = Guide(rules := level.plan.rules())
    hints, start = Hints(level, guide), rules.opening.state
    guide.learn(start, solve(rules))
    assert hints.give_authors()
    finish(hints.ask(start, guide.way(start)))
    counted = [turn for turn in turns_of(level) if turn.move != "X"]
    assert 20 < len(hints.words) <= 130
    assert "(move" not in hints.words
    assert hints.target == counted[int(KEY_MOVE.search(level.hint)[1]) - 1]


def test_no_two_hints_are_alike():
    assert len({KEY_MOVE.sub("", level.hint) for level in LEVELS.values()}) == len(LEVELS)


@pytest.mark.parametrize("act", ACTS)
def test_no_two_in_an_act_share_most_of_their_moves_even_turned_or_mirrored(act):
    turnings = [str.maketrans("UDLR", ways) for ways in ("UDLR", "UDRL", "DULR", "DURL")]
    turnings += [str.maketrans("UDLR", ways) for ways in ("LRUD", "LRDU", "RLUD", "RLDU")]
    for one, other in combinations([moves_of(level.title) for level in ACTS[act]], 2):
        run = max(len(one), len(other), 10) * 2 // 3 + 1
        pieces = {one[at : at + run] for at in range(len(one) - run + 1)}
        assert not any(piece.translate(way) in other for piece in pieces for way in turnings)


@pytest.mark.parametrize("level", STONES, ids=lambda level: level.title)
def test_with_the_stone_no_wall_is_idle_and_the_monsters_change_its_path(level):
    maze, turns = level.plan, turns_of(level)
    pars = {solve(maze.marked(spot, " ").rules()).answer for spot in stones.walls(maze)}
    assert len(turns) not in pars
    assert not maze.find(MONSTER_LETTERS) or stones.monsters_divert(maze, turns)
    assert len(turns) - 1 - max(stones.pushes(turns)) <= 7


def test_each_of_the_stones_acts_misleads_more_than_the_last():
    first, second, third = (
        median(finish(wandering(x.plan.rules(), len(moves_of(x.title)))) for x in STONES[n : n + 8])
        for n in (0, 8, 16)
    )
    assert first < second < third


def test_the_tool_finds_a_stage_that_asks_for_commitment():
    plan, _ = find(Brief("block", (8, 8), "hs", "shut", (8, 18), 3, 0.2), seed=1, steps=1500)
    assert commitment(plan.rules()) >= 0.2
