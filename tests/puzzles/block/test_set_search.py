from random import Random

import pytest
from samples import SPLIT, level_of

from tombtumble.core.model import WON, count_moves, finish, replay
from tombtumble.core.solver import set_search
from tombtumble.core.solver.distances import Distances
from tombtumble.core.solver.search import search_from, solve
from tombtumble.core.solver.set_search import SetSearch


def random_stage(random):
    """Walls, bridges and every kind of switch. Half of them split."""
    rows, columns = random.randint(4, 9), random.randint(4, 9)
    splits = random.random() < 0.5
    marks = random.choices(".#_^ABCabc", [100, 4, 4, 4, 3, 3, 3, 6, 6, 6], k=rows * columns)
    for place, mark in zip(random.sample(range(len(marks)), 9), "SGABCabcD", strict=True):
        marks[place] = mark
    lines = [f"{rows} {columns} {2 if splits else random.randint(2, 3)}"]
    lines += ["".join(marks[first : first + columns]) for first in range(0, len(marks), columns)]
    for letter in "abc":
        kind, verb = random.choice(("wall", "bridge")), random.choice(("opens", "closes"))
        lines.append(f"{letter}: {kind} {random.choice(('open', 'closed'))}")
        effects = f"toggles {letter}, {verb} {random.choice('abc')}"
        lines.append(f"{letter.upper()}: {random.choice(('heavy', 'soft'))} {effects}")
    if splits:
        first, second = (f"{row},{random.randint(1, columns)}" for row in random.sample((1, 4), 2))
        lines.append(f"D: splits {first} {second}")
    return level_of("\n".join(lines)).plan


def state_by_state(plan):
    rules = plan.rules()
    rules.as_sets = lambda: None
    return rules


@pytest.mark.parametrize("seed", range(200))
def test_sets_give_what_the_search_state_by_state_gives(seed):
    plan = random_stage(Random(seed))
    rules = plan.rules()
    (answer, moves, states), expected = solve(rules), solve(state_by_state(plan))
    assert answer == expected.answer
    if answer < 0:
        assert states == expected.states
    else:
        assert count_moves(moves) == answer
        assert [*replay(rules, rules.opening.state, moves)][-1].state == WON


@pytest.mark.parametrize("seed", range(200, 260))
def test_sets_know_every_states_distance_from_the_win(seed):
    plan = random_stage(Random(seed))
    rules = plan.rules()
    by_sets, expected = Distances(rules), Distances(state_by_state(plan))
    finish(by_sets.slices())
    finish(expected.slices())
    states = search_from(rules, rules.opening.state).finish().came_from
    assert bool(by_sets.to_win) == bool(expected.to_win) == (WON in states)
    if WON in states:
        assert [*map(by_sets.to_win, states)] == [*map(expected.to_win, states)]


def test_a_long_corridor_is_left_to_the_search_state_by_state():
    """With all settings of six switches alive, each depth has many sets of one state."""
    bends = ["_" * 97 + "...", "..." + "_" * 97]
    rows = ["S..A..B..C..D..E..F".ljust(100, "."), "." * 100, "abcdef" + "_" * 91 + "..."]
    for turn in range(1, 12):
        rows += ["." * 100, "." * 100, bends[turn % 2]]
    rules = level_of("\n".join(["37 100 2", *rows, "G" + "." * 99])).plan.rules()
    sets = rules.as_sets()
    sparse = SetSearch(sets, rules.opening.state, sets.after, 10**6)
    finish(sparse.slices())
    assert sparse.too_large
    assert solve(rules).answer == search_from(rules, rules.opening.state).finish().answer > 500


def test_sets_keep_to_the_limit_on_states(monkeypatch):
    rules = level_of(SPLIT).plan.rules()
    monkeypatch.setattr(set_search, "STATE_LIMIT", solve(rules).states - 1)
    assert solve(rules).answer is None
