"""A progress bar for solving, shown only on a terminal and only once there is a wait."""

from __future__ import annotations

import sys
from time import perf_counter
from typing import TYPE_CHECKING, NoReturn, Self

from tombtumble.core.model import STATE_LIMIT, Solver
from tombtumble.core.solver.search import Solution

if TYPE_CHECKING:
    from tqdm import tqdm

FIRST_WAIT, BETWEEN_DRAWINGS = 0.5, 0.1  # seconds


class SolvingBar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._done = 0
        self._bar: tqdm[NoReturn] | None = None
        self._due = perf_counter() + FIRST_WAIT if sys.stderr.isatty() else float("inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def tick(self, solver: Solver | None = None) -> None:
        """Shows the levels done, and how far the search of this one has come."""
        if perf_counter() < self._due:
            return
        from tqdm import tqdm  # slow to import

        if self._bar is None:
            layout = "{n}/{total} levels |{bar}| {elapsed}{postfix}"
            self._bar = tqdm(total=self._total, bar_format=layout, leave=False)
        self._bar.n, self._due = self._done, perf_counter() + BETWEEN_DRAWINGS
        states = f"{solver.states:,} of at most {STATE_LIMIT:,} states" if solver else ""
        self._bar.set_postfix_str(states)

    def counted(self, solution: Solution) -> Solution:
        """Counts a level as done, and clears the line for its answer."""
        self._done += 1
        self.tick()
        if self._bar is not None and (sys.stdout.isatty() or solution.answer is None):
            self._bar.clear()
        return solution
