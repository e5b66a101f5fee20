"""What is said of a search as it is replayed."""

from __future__ import annotations

from collections.abc import Callable

from tombtumble.core.model import FREE_MOVE
from tombtumble.drawing.narrator import listed
from tombtumble.teaching.algorithms import IDDFS, UNCOUNTED
from tombtumble.teaching.trace import Exploration, Verdict
from tombtumble.ui.toolkit.ui import counted

_RESULTS = {  # for one move, and for several
    Verdict.WINS: ("wins", "win"),
    Verdict.NEW: ("finds a new state", "find new states"),
    Verdict.MET: ("finds a state already met", "find states already met"),
    Verdict.REFUSED: ("is refused", "are refused"),
    Verdict.FATAL: ("is fatal", "are fatal"),
}


def of_depth(exploration: Exploration, depth: int, from_here: bool) -> str:
    if depth == 0:
        when = "now" if from_here else "at the start"
        return f"A state is where every piece stands. Depth 0 is one state: the board {when}."
    numbers, origin = exploration.at_depth(depth), "here" if from_here else "the start"
    squares = [exploration.first_depths[at] < depth for at in exploration.squares_of(numbers)]
    words = (
        f"Depth {depth}: {counted(len(numbers), 'new state')}, {counted(depth, 'move')} from "
        f"{origin}, on {counted(len(squares), 'square')}."
    )
    if not any(squares):
        return words
    old = "It" if len(squares) == 1 else "All" if all(squares) else f"{sum(squares):,} of those"
    return f"{words} {old} had been reached before, in another state."


def of_step(exploration: Exploration, step: int, name: Callable[[str], str]) -> str:
    tries, clauses = exploration.tries(step), []
    for verdict, (one, several) in _RESULTS.items():
        choices = [each.choice for each in tries if each.verdict is verdict]
        if any(FREE_MOVE in each.choice for each in tries):  # two pieces share the moves' names
            moves = counted(len(choices), "move")
        else:
            moves = listed(list(map(name, choices)))
        if choices:
            clauses.append(f"{moves} {one if len(choices) == 1 else several}")
    leaves = f"State #{exploration.order[step] + 1} leaves the {exploration.algorithm.frontier}"
    again = "It begins again from the start. " * (step > 0 and exploration.parents[step] < 0)
    if exploration.algorithm is IDDFS:
        again += f"Limit {exploration.limit_at(step)}. "
    return f"{again}{leaves}: {'; '.join(clauses) or 'no move follows a win'}."


def of_end(exploration: Exploration, from_here: bool) -> str:
    seen, (verdict, length, why) = counted(len(exploration.states), "state"), exploration.mark
    steps = counted(exploration.steps, "expansion")
    if exploration.too_large:
        return f"The search is shown no further than these {steps}. It has not yet ended."
    if verdict == "wrong":
        return f"Its answer is wrong: {why.rstrip('.')}."
    if exploration.is_exhaustive:
        result = "there is no win from here" if from_here else "the answer is -1"
        empty = f"The {exploration.algorithm.frontier} is empty."
        twins = _twins(exploration, len(exploration.states))
        return f"{empty} Only {seen} can be reached and no move wins, so {result}.{twins}"
    if length is None:
        return f"It finds no win in {steps}{', and there is none' * (verdict == 'optimal')}."
    if length == 0:
        return "The level is won before any move is made: the answer is 0."
    if exploration.steps < length:
        return f"It wins in {outcome(exploration)}, but {UNCOUNTED}."
    if not exploration.by_depths:
        return f"After {steps}, it wins in {outcome(exploration)}."
    within, moves = exploration.at_depth(length).stop, counted(length, "move")
    result = f"the shortest win from here takes {moves}" if from_here else f"the answer is {length}"
    return (
        f"A win at depth {length}, among the {within:,} states within {moves}. "
        f"None nearer is a win, so {result}.{_twins(exploration, within)}"
    )


def _twins(exploration: Exploration, count: int) -> str:
    """Why the first so many states are more than `solve` counts, if they are."""
    twins = sum(number < count for number in exploration.twins)
    words = f" The solver counts {count - twins:,}, as it ignores which cube is active."
    return words if twins else ""


def outcome(exploration: Exploration) -> str:
    """Of a search that has found a win."""
    verdict, length, _ = exploration.mark
    against = {"optimal": ", the fewest possible", "longer": f", where {exploration.best} would do"}
    return counted(length or 0, "move") + against.get(verdict, "")
