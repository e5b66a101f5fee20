import pickle
from heapq import heapify

import pytest
from hypothesis import given, settings
from samples import CASES, ROOT, SPLIT, level_texts

import tombtumble
from tombtumble import searches
from tombtumble.core.solver.judge import mark
from tombtumble.resources import shipped_files

COURSE = {level.title: level for level in tombtumble.load("@search")}
NAMES = ["bfs", "dfs", "iddfs", "greedy", "astar"]


def reachable(level, most=400):
    states = [level.start]
    for state in states:
        states += [x for x in dict(level.successors(state)).values() if x not in states]
        if len(states) > most:
            break
    return states


def run(name, title):
    recorded = tombtumble.record(COURSE[title])
    moves = getattr(searches, name)(recorded)
    return moves and len(moves.replace("X", "")), recorded.expanded


@settings(max_examples=40)
@given(level_texts)
@pytest.mark.parametrize("name", NAMES)
def test_each_wins_where_that_can_be_done_and_three_are_shortest(name, text):
    (level,) = tombtumble.parse(text)
    moves, par = getattr(searches, name)(level), tombtumble.solve(level).answer
    allowed = {"optimal", "longer"} if name in ("dfs", "greedy") else {"optimal"}
    assert mark(level.rules, level.rules.opening.state, moves, par).verdict in allowed


def assert_admissible(level):
    for state in reachable(level):
        distance = tombtumble.solve(level, start=state).answer
        assert distance == -1 or searches.heuristic(level, state) <= distance


@settings(max_examples=30)
@given(level_texts)
def test_the_heuristic_never_guesses_too_much(text):
    assert_admissible(*tombtumble.parse(text))


def test_nor_does_it_with_splitters():
    two = "3 20 2\nS..X................\n.....Y..............\n...................G\n"
    two += "X: splits 1,6 3,5\nY: splits 3,16 3,19\n"
    for level in [*tombtumble.load("@twins"), COURSE["Short Cut"], *tombtumble.parse(SPLIT + two)]:
        assert_admissible(level)


def test_the_cost_of_a_move_can_be_replaced():
    def dear_sidesteps(level, state, move):
        after = level.step(state, move)[1]
        return 1 if level.describe(state).upright or level.describe(after).upright else 100

    level = tombtumble.parse("4 7 2\nS......\n.......\n.......\n......G")[0]
    moves, state = searches.astar(level, cost=dear_sidesteps), level.start
    for move in moves:
        assert dear_sidesteps(level, state, move) == 1
        state = level.step(state, move)[1]
    assert level.is_won(state)


def test_the_graded_levels_show_what_they_say():
    for title in ("Open Floor", "The Chase", "The Yard", "The Great Hall"):
        assert run("astar", title)[1] * 8 < run("bfs", title)[1]
    assert run("dfs", "Open Floor")[0] > 3 * run("bfs", "Open Floor")[0]
    assert run("greedy", "The Lure")[0] > 2 * run("astar", "The Lure")[0]
    assert run("dfs", "Lucky Dip")[1] * 2 < run("astar", "Lucky Dip")[1]
    assert run("iddfs", "One Long Road")[1] > 10 * run("bfs", "One Long Road")[1]
    assert run("astar", "Back to Front")[1] > 0.9 * run("bfs", "Back to Front")[1]
    assert len({run(name, "No Way In") for name in NAMES if name != "iddfs"}) == 1


def test_a_heuristic_that_ignores_the_splitter_misses_the_short_cut():
    def naive(level, state):
        return min(abs(column - level.goal[1]) for _, column in level.squares(state)) / 1.5

    assert len(searches.astar(COURSE["Short Cut"], naive)) > run("bfs", "Short Cut")[0] + 1


@pytest.mark.parametrize("name", ["judge-mummy", "heart", "twins"])
def test_states_go_on_a_heap_and_survive_pickling_with_their_level(name):
    level = tombtumble.load(f"@{name}")[0]
    states = reachable(level)
    heapify(states)
    copy, copies = pickle.loads(pickle.dumps((tombtumble.record(level), states)))
    assert list(map(copy.describe, copies)) == list(map(level.describe, states))


def test_every_shipped_file_has_a_name_of_its_own_and_the_samples_are_the_judges():
    assert len(shipped_files()) == len(list((ROOT / "levels").glob("*/*.txt")))
    for name in ("judge-mummy", "judge-block"):
        assert shipped_files()[name].read_bytes() == (CASES / f"{name}.txt").read_bytes()
