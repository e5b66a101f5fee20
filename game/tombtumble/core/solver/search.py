"""The breadth-first search, state by state, which can be advanced a slice at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Iterable, Iterator
from typing import NamedTuple

from tombtumble.core.model import STATE_LIMIT, WON, Rules, Solver, State, Work, finish
from tombtumble.core.solver.set_search import SetSearch

TOO_LARGE = f"too large to solve: its search passed the limit of {STATE_LIMIT:,} states"
OUT_OF_MEMORY = "memory ran out. The largest search needs about 1.2 GB"
# For hosts to set. A search makes millions of tuples and no cycles, so collect them in short
# pauses, and look through old objects seldom.
GC_THRESHOLDS = 5_000, 1, 100
SLICE = 64  # states expanded at a time: a small part of a frame

Expand = Callable[[Iterable[State], Container[State]], dict[State, State]]


class Search:
    """Spreads from `start`, one depth after another, until it meets `goal` or runs dry."""

    def __init__(
        self, start: State, expand: Expand, goal: State = WON, limit: int = STATE_LIMIT
    ) -> None:
        self.whole_depths = False  # it goes on to meet all that is as near as the goal
        self.came_from: dict[State, State] = {start: None}
        self.layers: list[list[State]] = [[start]]  # the states first met at each depth
        self.too_large = False
        self._expand = expand
        self._goal = goal
        self._limit = limit

    @property
    def found(self) -> bool:
        return self._goal in self.came_from

    @property
    def answer(self) -> int | None:
        return None if self.too_large else self.depth_of(WON)

    @property
    def states(self) -> int:
        return len(self.came_from)

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    def path(self) -> list[State]:
        return self.trail(WON)[::-1] if WON in self.came_from else []

    def slices(self) -> Iterator[None]:
        """Do the search, pausing after each slice."""
        for layer in self.layers:
            deeper: list[State] = []
            for first in range(0, len(layer), SLICE):
                if self.found and not (self.whole_depths and first):
                    return
                if len(self.came_from) > self._limit:
                    self.too_large = not self.found
                    return
                fresh = self._expand(layer[first : first + SLICE], self.came_from)
                if fresh and not deeper:
                    self.layers.append(deeper)
                self.came_from.update(fresh)
                deeper += fresh
                yield

    def finish(self) -> Search:
        finish(self.slices())
        return self

    def depth_of(self, state: State) -> int:
        """-1 for a state that has not been met."""
        return len(self.trail(state)) - 1 if state in self.came_from else -1

    def trail(self, state: State) -> list[State]:
        """The states from `state` back to the start."""
        trail = []
        while state is not None:
            trail.append(state)
            state = self.came_from[state]
        return trail


class Solution(NamedTuple):
    answer: int | None  # -1 where nothing wins; None where the search passed its limit
    moves: str
    states: int


def solving(
    rules: Rules,
    start: State = None,
    limit: int = STATE_LIMIT,
    *,
    deepest: float = math.inf,
    spelled: bool = True,
    watch: Callable[[Solver], object] | None = None,
) -> Work[Solution]:
    """A shortest win from a state, or else from the opening.

    If it is `spelled`, its `states` are all that lie within as many moves, in whatever order.
    It need not find one of more than `deepest` moves. `watch` sees the search after each slice.
    """
    start = rules.opening.state if start is None else start
    for solver in _solvers(rules, start, limit, spelled):
        for _ in solver.slices():
            if watch:
                watch(solver)
            yield
            if solver.depth > deepest:
                break
    moves = "".join(spell(rules, start, solver.path())) if spelled else ""
    return Solution(solver.answer, moves, solver.states)


def solve(rules: Rules, limit: int = STATE_LIMIT) -> Solution:
    return finish(solving(rules, limit=limit))


def search_from(rules: Rules, state: State, limit: int = STATE_LIMIT) -> Search:
    return Search(rules.canonical(state), rules.expand, limit=limit)


def _solvers(rules: Rules, start: State, limit: int, whole_depths: bool) -> Iterator[Solver]:
    """On sets if the rules offer that; state by state if not, or if the sets turn out sparse."""
    if sets := rules.as_sets():
        yield (on_sets := SetSearch(sets, start, sets.after, limit))
        if not on_sets.too_sparse:
            return
    search = search_from(rules, start, limit)
    search.whole_depths = whole_depths
    yield search


def spell(rules: Rules, state: State, path: list[State]) -> Iterator[str]:
    """The choices that lead from `state` along a path of canonical states."""
    for target in path[1:]:
        choice, state = rules.choice_to(state, target)
        yield choice
