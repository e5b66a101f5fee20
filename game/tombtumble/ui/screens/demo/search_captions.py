"""What is said of a search as it is replayed."""

from __future__ import annotations

from collections.abc import Callable

from tombtumble.core.model import FREE_MOVE
from tombtumble.drawing.narrator import listed
from tombtumble.teaching.algorithms import IDDFS, UNCOUNTED
from tombtumble.teaching.trace import Trace, Verdict
from tombtumble.ui.toolkit.wording import counted

_RESULTS = {  # for one move, and for several
    Verdict.WINS: ("wins", "win"),
    Verdict.NEW: ("finds a new state", "find new states"),
    Verdict.MET: ("finds a state already met", "find states already met"),
    Verdict.REFUSED: ("is refused", "are refused"),
    Verdict.FATAL: ("is fatal", "are fatal"),
}


def of_depth(trace: Trace, depth: int, from_here: bool) -> str:
    if depth == 0:
        when = "now" if from_here else "at the start"
        return f"A state is where every piece stands. Depth 0 is one state: the board {when}."
    numbers, origin = trace.at_depth(depth), "here" if from_here else "the start"
    squares = [trace.first_depths[at] < depth for at in trace.squares_of(numbers)]
    words = (
        f"Depth {depth}: {counted(len(numbers), 'new state')}, {counted(depth, 'move')} from "
        f"{origin}, on {counted(len(squares), 'square')}."
    )
    if not any(squares):
        return words
    old = "It" if len(squares) == 1 else "All" if all(squares) else f"{sum(squares):,} of those"
    return f"{words} {old} had been reached before, in another state."


def of_step(trace: Trace, step: int, name: Callable[[str], str]) -> str:
    tries, clauses = trace.tries(step), []
    for verdict, (one, several) in _RESULTS.items():
        choices = [each.choice for each in tries if each.verdict is verdict]
        if any(FREE_MOVE in each.choice for each in tries):  # two pieces share the moves' names
            moves = counted(len(choices), "move")
        else:
            moves = listed(list(map(name, choices)))
        if choices:
            clauses.append(f"{moves} {one if len(choices) == 1 else several}")
    leaves = f"State #{trace.order[step] + 1} leaves the {trace.algorithm.frontier}"
    again = "It begins again from the start. " * (step > 0 and trace.parents[step] < 0)
    if trace.algorithm is IDDFS:
        again += f"Limit {trace.limit_at(step)}. "
    words = f"{again}{leaves}: {'; '.join(clauses) or 'no move follows a win'}."
    if (left := trace.overguessed.get(trace.order[step])) is None:
        return words
    return f"{words} Its h is {trace.estimate(trace.order[step]):g}, but it is {left} from a win."


def overguesses(trace: Trace) -> str:
    states = counted(len(trace.overguessed), "state")
    return f" Its h is too many at {states} that it met, hatched in red." * bool(trace.overguessed)


def of_end(trace: Trace, from_here: bool) -> str:
    seen, (verdict, length, why) = counted(len(trace.states), "state"), trace.mark
    steps = counted(trace.steps, "expansion")
    if trace.too_large:
        return f"The search is shown no further than these {steps}. It has not yet ended."
    if verdict == "wrong":
        return f"Its answer is wrong: {why.rstrip('.')}."
    if trace.is_exhaustive:
        result = "there is no win from here" if from_here else "the answer is -1"
        empty = f"The {trace.algorithm.frontier} is empty."
        twins = _twins(trace, len(trace.states))
        return f"{empty} Only {seen} can be reached and no move wins, so {result}.{twins}"
    if length is None:
        return f"It finds no win in {steps}{', and there is none' * (verdict == 'optimal')}."
    if length == 0:
        return "The level is won before any move is made: the answer is 0."
    if trace.steps < length:
        return f"It wins in {outcome(trace)}, but {UNCOUNTED}."
    if not trace.is_breadth_first:
        return f"After {steps}, it wins in {outcome(trace)}."
    within, moves = trace.at_depth(length).stop, counted(length, "move")
    result = f"the shortest win from here takes {moves}" if from_here else f"the answer is {length}"
    return (
        f"A win at depth {length}, among the {within:,} states within {moves}. "
        f"None nearer is a win, so {result}.{_twins(trace, within)}"
    )


def _twins(trace: Trace, count: int) -> str:
    """Why the first so many states are more than `solve` counts, if they are."""
    twins = sum(number < count for number in trace.twins)
    words = f" The solver counts {count - twins:,}, as it ignores which cube is active."
    return words if twins else ""


def outcome(trace: Trace) -> str:
    """Of a search that has found a win."""
    verdict, length, _ = trace.mark
    against = {"optimal": ", the fewest possible", "longer": f", where {trace.best} would do"}
    return counted(length or 0, "move") + against.get(verdict, "")
