"""The searches that can be watched and compared."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from tombtumble import searches
from tombtumble.core.model import State
from tombtumble.core.source import InputError
from tombtumble.graph import Graph
from tombtumble.teaching.heuristics import as_a_guess


class Algorithm(NamedTuple):
    name: str
    title: str
    search: Callable[..., object]
    frontier: str = "frontier"  # what it calls the states that wait
    heuristic: searches.Heuristic | None = None
    counts_cost: bool = True  # whether its f is g + h, or only h


ALGORITHMS = {
    each.name: each
    for each in (
        Algorithm("bfs", "Breadth-first search", searches.bfs, "queue"),
        Algorithm("dfs", "Depth-first search", searches.dfs, "stack"),
        Algorithm("iddfs", "Iterative deepening", searches.iddfs, "stack"),
        Algorithm("greedy", "Greedy search", searches.greedy, "heap", searches.heuristic, False),
        Algorithm("astar", "A* search", searches.astar, "heap", searches.heuristic),
    )
}
BFS, IDDFS = ALGORITHMS["bfs"], ALGORITHMS["iddfs"]
UNCOUNTED = "its work did not all go through the level's successors or step"


def algorithm_named(name: str) -> Algorithm:
    if found := ALGORITHMS.get(name.lower().replace("*", "star")):
        return found
    raise InputError(f"there is no search {name[:40]!r}; the game's are {', '.join(ALGORITHMS)}")


def algorithm_of(search: Callable[[Any], object] | str) -> Algorithm:
    """Anyone's function. Its h is shown if its file has a function called `heuristic`."""
    if isinstance(search, str):
        return algorithm_named(search)
    name = getattr(search, "__name__", "search")
    heuristic = getattr(search, "__globals__", {}).get("heuristic")
    own = Algorithm(name, name, search, heuristic=heuristic if callable(heuristic) else None)
    return next((each for each in ALGORITHMS.values() if each.search is search), own)


def astar_with(heuristic: searches.Heuristic) -> Algorithm:
    """The game's own A*, with anyone's heuristic."""

    def guess(level: Graph, state: State) -> float:
        return as_a_guess(heuristic(level, state))

    astar = ALGORITHMS["astar"]
    return astar._replace(search=partial(astar.search, heuristic=guess), heuristic=heuristic)


def moves_in(answer: object) -> str | None:
    """What a search gave, which may be a list of moves. Raises TypeError for anything else."""
    if isinstance(answer, list | tuple) and all(isinstance(move, str) for move in answer):
        answer = "".join(answer)
    if answer is None or isinstance(answer, str):
        return answer and answer.upper()
    if isinstance(answer, list | tuple):
        held = "(move, state) pairs" if _is_a_step(answer[-1]) else "states"
        raise TypeError(f"a search gives its moves, such as 'RRD', not a list of {held}")
    raise TypeError(f"a search gives a string of moves or None, not {type(answer).__name__}")


def _is_a_step(item: object) -> bool:
    return isinstance(item, tuple) and any(isinstance(part, str) for part in item)
