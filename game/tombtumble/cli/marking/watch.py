"""Notes which of the game's own solvers a submission calls, and counts its work on any copy.

It changes the game's modules, so it is only for a trial's own process.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from tombtumble import api, searches
from tombtumble.core.model import State
from tombtumble.core.solver.search import Solution
from tombtumble.graph import Graph, Recording

SOLVERS = {api: ["solve"], searches: ["bfs", "dfs", "iddfs", "greedy", "astar", "best_first"]}


class Watch:
    def __init__(self, level: Recording, on_use: Callable[[str], object]) -> None:
        self._on_use, self._used = on_use, set[str]()
        self.is_loaded = False
        self._last: State = None  # whose moves were last asked for on a copy
        self.elsewhere = 0  # states expanded on a copy of the level, or met by `solve`
        self._order, self._plan = level.order, level.written.plan

    def start(self) -> None:
        for module, names in SOLVERS.items():
            for name in names:
                setattr(module, name, self._noting(name, getattr(module, name)))
        for name in "successors", "step":
            setattr(Graph, name, self._counting(getattr(Graph, name)))

    def _noting(self, name: str, solver: Callable[..., object]) -> Callable[..., object]:
        @wraps(solver)
        def noted(level: Graph, *arguments: Any, **options: Any) -> object:
            is_inner = sys._getframe(1).f_globals is vars(searches)  # as astar calls best_first
            is_this_level = getattr(level, "written", None) and level.written.plan == self._plan
            # A file may test itself on another level as it loads.
            if name not in self._used and not is_inner and (is_this_level or self.is_loaded):
                self._used.add(name)
                self._on_use(name)
            result = solver(level, *arguments, **options)
            if isinstance(result, Solution) and is_this_level:
                self.elsewhere += result.states
            return result

        return noted

    def _counting(self, method: Callable[..., object]) -> Callable[..., object]:
        @wraps(method)
        def counted(level: Graph, state: State, *move: str) -> object:
            is_a_copy = getattr(level, "order", None) is not self._order
            if is_a_copy and level.written.plan == self._plan:
                self.elsewhere += not move or state != self._last  # a state's steps count as one
                self._last = state
            return method(level, state, *move)

        return counted
