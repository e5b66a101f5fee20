import pytest
from hypothesis import given, settings
from samples import STAGE, level_of, level_texts

import tombtumble
from tombtumble import load, searches
from tombtumble.core.model import count_moves, finish
from tombtumble.core.solver.search import solve
from tombtumble.graph import Graph, Recording
from tombtumble.puzzles import PUZZLES
from tombtumble.teaching.algorithms import ALGORITHMS, BFS, algorithm_of, astar_with
from tombtumble.teaching.trace import Trace, Verdict

TWO_MUMMIES = """4
+-+-+-+-+
|      M|
+ + + + +
|M|     |
+-+-+-+-+
|  E
+ + + + +
|       |
+-+-+-+-+
"""


def explored(text, algorithm=BFS):
    trace = Trace(Graph(level_of(text)), algorithm)
    finish(trace.slices())
    return trace


@settings(max_examples=40)
@given(level_texts)
@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_replay_is_what_the_plain_function_does(name, text):
    trace = explored(text, ALGORITHMS[name])
    if trace.too_large:
        return
    recording = Recording(trace.level)
    assert ALGORITHMS[name].search(recording) == trace.moves
    assert [trace.states[number] for number in trace.order] == recording.order
    for step in range(min(trace.steps, 30)):
        way = trace.way_to(trace.order[step], trace.parents[step])
        assert way[-1].state == recording.order[step]
        assert count_moves("".join(turn.move for turn in way)) == trace.depths[step]
        made = [each.choice for each in trace.tries(step) if each.number is not None]
        assert made == [move for move, _ in trace.level.successors(recording.order[step])]
        if step and name != "iddfs":
            assert trace.moment(step).frontier[0] == trace.order[step]


@given(level_texts)
def test_the_slide_counts_the_states_that_solve_counts(text):
    trace = explored(text)
    answer, _, states = solve(trace.rules)
    if not trace.level.splitters:
        within = trace.at_depth(answer).stop if answer >= 0 else len(trace.states)
        assert within == states


def test_a_search_of_ones_own_is_shown_along_its_own_paths():
    def recursive(level, state=None, seen=None):
        state, seen = level.start if state is None else state, seen or set()
        seen.add(state)
        for move, after in level.successors(state):
            if level.is_won(after):
                return move
            if after not in seen and (rest := recursive(level, after, seen)):
                return move + rest
        return None

    trace = explored("3 7 2\nS......\n.......\n......G", algorithm_of(recursive))
    way = trace.way_to(trace.order[-1], trace.parents[-1])
    assert "".join(turn.move for turn in way) == trace.moves[:-1]
    assert trace.mark.verdict == "longer"


def test_a_monster_keeps_its_column_when_it_passes_another():
    trace = explored(TWO_MUMMIES)
    narrator = PUZZLES["maze"].view().narrator(level_of(TWO_MUMMIES).plan)
    numbers = [n for n in range(len(trace.states)) if not trace.is_win(n)]
    rows = [[fact.value for fact in narrator.facts(trace.way_to(n))] for n in numbers]
    assert any(first > second for _, first, second in rows)
    assert {second for *_, second in rows} == {"2,1", "gone"}


@given(level_texts)
def test_every_turn_has_words_and_no_two_states_read_the_same(text):
    trace, plan = explored(text), level_of(text).plan
    narrator = PUZZLES[plan.puzzle].view().narrator(plan)
    steps = range(min(trace.steps, 40))
    facts = {tuple(fact[1:] for fact in narrator.facts(trace.way_to(n))) for n in steps}
    assert len(facts) == len(steps)
    for step in steps:
        for each in trace.tries(step):
            assert any(narrator.beats(each.turn))
            assert narrator.brief(each.turn).endswith(".")
            assert (each.number is None) == (each.verdict in (Verdict.FATAL, Verdict.REFUSED))


def test_the_stack_of_iterative_deepening_has_the_last_move_on_top():
    trace = Trace(load("@judge-mummy")[3], ALGORITHMS["iddfs"])
    finish(trace.slices())
    assert [list(trace.moment(done).frontier) for done in (1, 2)] == [[3, 2, 1]] * 2
    assert [trace.limit_at(step) for step in (0, 1, 2)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("search", "heuristic", "shown", "counts_cost"),
    [
        (searches.astar, searches.heuristic, True, True),
        (searches.greedy, searches.heuristic, True, False),
        (searches.astar, lambda at, goal: at[0] - goal[0], False, True),
    ],
)
def test_a_students_scores_are_those_that_it_goes_by(search, heuristic, shown, counts_cost):
    own = algorithm_of(lambda level: search(level))._replace(heuristic=heuristic)
    trace = Trace(load("@search")[1], own)
    finish(trace.slices())
    learned = trace.algorithm
    assert (bool(learned.heuristic), learned.counts_cost) == (shown, counts_cost)


def test_the_states_at_which_a_heuristic_guesses_too_many_are_marked():
    level = Graph(level_of(STAGE))
    trace = Trace(level, astar_with(lambda level, state: 7 * (state == level.start)))
    finish(trace.slices())
    assert trace.overguessed == {0: 6}
    assert tombtumble.check_heuristic(level, trace.algorithm.heuristic)[::3] == (False, "")
