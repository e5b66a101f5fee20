from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import STAGE, level_of, level_texts

from tombtumble.core.model import LOST, WON, Outcome, after_choice, finish, replay
from tombtumble.core.solver.ideas import Proof, wandering
from tombtumble.core.solver.report import Report
from tombtumble.puzzles import PUZZLES


def wins_without(idea, plan):
    rules = plan.rules()
    states, seen = [rules.opening.state], set()
    for state in states:
        if state == WON:
            return True
        for move in rules.moves:
            turn = rules.play(state, move)
            allowed = turn.outcome in (Outcome.PLAYING, Outcome.WON) and turn.state not in seen
            if allowed and (move == "X" or not idea.shown_by(plan, turn)):
                seen.add(turn.state)
                states.append(turn.state)
    return False


@given(level_texts)
def test_an_idea_is_needed_when_no_win_is_left_without_it(text):
    plan = level_of(text).plan
    ideas, rules = PUZZLES[plan.puzzle].ideas, plan.rules()
    report = Report(plan, ideas).finish()
    can_be_won = report.solution.answer >= 0
    expected = [idea for idea in ideas if can_be_won and not wins_without(idea, plan)]
    assert report.needs == (expected, [])
    with_no_distances = Proof(plan, rules).needed(ideas, rules.opening.state, report.solution.moves)
    assert finish(with_no_distances) == (expected, [])


def chamber(top, side="+-+-+-+"):
    return f"3\n+-+-+-+\n{top}\n{side}\n|     |\n+ + + +\n|  E  |\n+ +-+-+\n"


@pytest.mark.parametrize(
    ("text", "moves", "shown"),
    [
        (chamber("|M   S|"), "W", "fight wait"),
        (chamber("|M K  |"), "R", "monster-key"),
        (chamber("|M T  |"), "R", "monster-trap"),
        (chamber("|MG   |"), "R", "shield snare"),
        (chamber("|M KG |"), "R", "monster-key let-through"),
        ("3\n+ +-+-+\n|     |\n+ + + +\n|     |\n+ + + +\n|E K K|\n+-+-+-+", "RR", "key"),
        ("3\n+ +-+-+\n|     |\n+ + +G+\n|     |\n+ + + +\n|E K K|\n+-+-+-+", "RR", "shut key"),
        (chamber("|M    |").replace("|  E  |", "|K E  |"), "L", "key snare"),
        (
            "3\n+-+-+-+\n S   E|\n+ + + +\n|     |\n+ + + +\n|     |\n+-+-+-+",
            "W",
            "wait evict close-call",
        ),
        ("1 6 2\nSA.a.G\nA: soft", "R", "open"),
        ("1 6 2\nSA.a.G\nA: soft", "RR", "perch"),
        ("1 6 2\nSA.a.G\nA: soft\na: wall open", "R", "shut"),
        ("1 4 2\nS^G.", "R", "cross thin-ice"),
        ("1 4 2\nSABG\nA: soft\nB: soft", "R", "double"),
        ("1 4 2\nSA.G", "R", "tiptoe"),
        ("1 4 2\nS..G", "RL", "homecoming"),
        ("2 4 2\nS..G\n....", "RD", "sidestep"),
        ("1 8 2\nS..A.B.G\nA: splits 1,5 1,2\nB: soft", "RR", "split"),
        ("1 8 2\nS..A.B.G\nA: splits 1,5 1,2\nB: soft", "RRR", "errand"),
    ],
)
def test_what_a_turn_shows(text, moves, shown):
    plan = level_of(text).plan
    rules = plan.rules()
    *_, turn = replay(rules, rules.opening.state, moves)
    ideas = PUZZLES[plan.puzzle].ideas
    assert {idea.name for idea in ideas if idea.shown_by(plan, turn)} == set(shown.split())


def test_a_straight_road_does_not_wander():
    assert finish(wandering(level_of("1 7 2\nS.....G").plan.rules(), 4)) == 1


def test_a_monster_beyond_an_open_gate_is_a_close_call():
    plan = level_of("3\n+-+-+-+\n|E KGS \n+ +-+-+\n|     |\n+ + + +\n|     |\n+-+-+-+").plan
    close_call = next(idea for idea in PUZZLES["maze"].ideas if idea.name == "close-call")
    rules = plan.rules()
    at_the_gate = rules.at_rest(rules.opening.state)._replace(move="W")
    explorer, scorpion = at_the_gate.beats[-1].figures
    for gates_open in (False, True):
        figures = explorer._replace(end=(0, 1)), scorpion
        beat = at_the_gate.beats[-1]._replace(figures=figures, gates_open=gates_open)
        assert close_call.shown_by(plan, at_the_gate._replace(beats=(beat,))) == gates_open


@given(level_texts, st.text("UDLR", max_size=8))
def test_a_refused_or_losing_move_shows_no_idea(text, moves):
    plan = level_of(text).plan
    rules = plan.rules()
    for turn in replay(rules, rules.opening.state, moves):
        shown = [idea for idea in PUZZLES[plan.puzzle].ideas if idea.shown_by(plan, turn)]
        assert turn.outcome in (Outcome.PLAYING, Outcome.WON) or not shown


def test_a_proof_that_passes_its_limit_has_not_answered():
    plan = level_of(STAGE).plan
    rules, ideas = plan.rules(), PUZZLES["block"].ideas
    whole, cut = (
        finish(Proof(plan, rules, limit=limit).needed(ideas, rules.opening.state, "RRRRRR"))
        for limit in (100, 1)
    )
    assert "open" in [idea.name for idea in whole.proved]
    assert not whole.unproved
    assert cut.unproved
    assert {*cut.proved, *cut.unproved} == {*whole.proved}


@given(level_texts | st.just("1 8 2\nASSA...G\nA: splits 1,5 1,7"))
def test_each_shortest_string_of_moves_is_counted(text):
    plan = level_of(text).plan
    rules, report = plan.rules(), Report(plan, ()).finish()
    ways = Counter([rules.opening.state])
    for _ in range(report.solution.answer):
        ways, before = Counter(), ways
        for state, choice in product(before.keys() - {LOST}, rules.choices):
            ways[after_choice(rules, state, choice)] += before[state]
    assert report.optimal_solutions == ways[WON]


def test_a_search_for_idle_pieces_goes_no_deeper_than_par():
    letters = "ABCDEFHIJKLMNOPQRT"
    legend = "".join(f"{letter}: soft\n" for letter in letters)
    rows = [f"SuvG{'.' * 14}", "." * 18, letters, "." * 18, letters.lower()]
    plan = level_of("5 18 2\n" + "\n".join(rows) + "\nu: bridge open\nv: wall open\n" + legend).plan
    report = Report(plan, (), limit=2_000).finish()
    assert "bridge u" not in [each.piece for each in report.idle_pieces]
    assert (report.solution.answer, report.unproved_pieces) == (2, [])
