import pytest
from hypothesis import given, settings
from samples import level_of, level_texts

from tombtumble import load, searches
from tombtumble.core.model import count_moves, finish
from tombtumble.core.solver.search import solve
from tombtumble.graph import Graph, Recording
from tombtumble.puzzles import PUZZLES
from tombtumble.teaching.algorithms import ALGORITHMS, BFS, algorithm_of
from tombtumble.teaching.trace import Exploration, Verdict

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
    exploration = Exploration(Graph(level_of(text)), algorithm)
    finish(exploration.slices())
    return exploration


@settings(max_examples=40)
@given(level_texts)
@pytest.mark.parametrize("name", ALGORITHMS)
def test_the_replay_is_what_the_plain_function_does(name, text):
    exploration = explored(text, ALGORITHMS[name])
    if exploration.too_large:
        return
    recording = Recording(exploration.level)
    assert ALGORITHMS[name].search(recording) == exploration.moves
    assert [exploration.states[number] for number in exploration.order] == recording.order
    for step in range(min(exploration.steps, 30)):
        way = exploration.way_to(exploration.order[step], exploration.parents[step])
        assert way[-1].state == recording.order[step]
        assert count_moves("".join(turn.move for turn in way)) == exploration.depths[step]
        made = [each.choice for each in exploration.tries(step) if each.number is not None]
        assert made == [move for move, _ in exploration.level.successors(recording.order[step])]
        if step and name != "iddfs":
            assert exploration.moment(step).frontier[0] == exploration.order[step]


@given(level_texts)
def test_the_slide_counts_the_states_that_solve_counts(text):
    exploration = explored(text)
    answer, _, states = solve(exploration.rules)
    if not exploration.level.splitters:
        within = exploration.at_depth(answer).stop if answer >= 0 else len(exploration.states)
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

    exploration = explored("3 7 2\nS......\n.......\n......G", algorithm_of(recursive))
    way = exploration.way_to(exploration.order[-1], exploration.parents[-1])
    assert "".join(turn.move for turn in way) == exploration.moves[:-1]
    assert exploration.mark.verdict == "longer"


def test_a_monster_keeps_its_column_when_it_passes_another():
    exploration = explored(TWO_MUMMIES)
    narrator = PUZZLES["maze"].view().narrator(level_of(TWO_MUMMIES).plan)
    numbers = [n for n in range(len(exploration.states)) if not exploration.is_win(n)]
    rows = [[fact.value for fact in narrator.facts(exploration.way_to(n))] for n in numbers]
    assert any(first > second for _, first, second in rows)
    assert {second for *_, second in rows} == {"2,1", "gone"}


@given(level_texts)
def test_every_turn_has_words_and_no_two_states_read_the_same(text):
    exploration, plan = explored(text), level_of(text).plan
    narrator = PUZZLES[plan.puzzle].view().narrator(plan)
    steps = range(min(exploration.steps, 40))
    facts = {tuple(fact[1:] for fact in narrator.facts(exploration.way_to(n))) for n in steps}
    assert len(facts) == len(steps)
    for step in steps:
        for each in exploration.tries(step):
            assert any(narrator.beats(each.turn))
            assert narrator.brief(each.turn).endswith(".")
            assert (each.number is None) == (each.verdict in (Verdict.FATAL, Verdict.REFUSED))


def test_the_stack_of_iterative_deepening_has_the_last_move_on_top():
    exploration = Exploration(load("@judge-mummy")[3], ALGORITHMS["iddfs"])
    finish(exploration.slices())
    assert [list(exploration.moment(done).frontier) for done in (1, 2)] == [[3, 2, 1]] * 2
    assert [exploration.limit_at(step) for step in (0, 1, 2)] == [1, 2, 2]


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
    exploration = Exploration(load("@search")[1], own)
    finish(exploration.slices())
    learned = exploration.algorithm
    assert (bool(learned.heuristic), learned.counts_cost) == (shown, counts_cost)
