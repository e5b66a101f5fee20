"""Small changes to a level that is already there, found by the generator's tweaks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import prod
from random import Random

from tombtumble.core.generate.climb import OVERHEAD, SQUARES_COMPILED
from tombtumble.core.generate.generator import Recipe
from tombtumble.core.model import Plan, Work, finish
from tombtumble.core.solver.search import Solution, solving

MOST_CHANGES = 6
EFFORT_FOR_A_CHANGE = 25_000  # as the climb counts effort
TRIAL_LIMIT = 200_000  # states for each change that is tried

Merit = tuple[int, ...]


class Suggestion:
    """Makes a level solvable if it is not, and otherwise harder; or else spoils it.

    It tries many tweaks and keeps the best, again and again until it has what it wants. It ends
    with a `plan` and its `par`, or with None where it found nothing.
    """

    def __init__(
        self, plan: Plan, recipe: Recipe, seed: str, spoil: bool = False, avoid: Sequence[Plan] = ()
    ) -> None:
        """A spoiled level looks possible, and has the answer -1."""
        self._start, self._recipe, self._random = plan, recipe, Random(seed)
        self._merit: Callable[[Plan, int, int], Merit] = self._as_decoy if spoil else _as_puzzle
        self._avoided, self._spent = [plan, *avoid], 0
        self.plan: Plan | None = None
        self.first_par: int | None = None  # stays None if the level is too large
        self.par: int | None = None

    @property
    def progress(self) -> float:
        return min(1, self._spent / (MOST_CHANGES * EFFORT_FOR_A_CHANGE))

    def slices(self) -> Iterator[None]:
        plan = self._start
        solution = yield from self._solve(plan)
        self.first_par = solution.answer
        if solution.answer is None:
            return
        to_beat = self._merit(plan, solution.answer, solution.states)[0]
        for _ in range(MOST_CHANGES):
            merit, par, plan = yield from self._best_tweak(plan)
            if merit[0] > to_beat:
                self.plan, self.par = plan, par
                return

    def finish(self) -> Suggestion:
        finish(self.slices())
        return self

    def _best_tweak(self, plan: Plan) -> Work[tuple[Merit, int, Plan]]:
        best: tuple[Merit, int, Plan] = (-2,), -1, plan
        tried, enough = [plan, *self._avoided], self._spent + EFFORT_FOR_A_CHANGE
        while self._spent < enough:
            self._spent += OVERHEAD + prod(plan.shape) // SQUARES_COMPILED
            changed = self._recipe.tweak(plan, self._random)
            yield
            if changed and changed not in tried:
                tried.append(changed)
                solution = yield from self._solve(changed)
                if (par := solution.answer) is not None:
                    scored = self._merit(changed, par, solution.states), par, changed
                    best = max(best, scored, key=lambda each: each[0])
        return best

    def _solve(self, plan: Plan) -> Work[Solution]:
        solution = yield from solving(plan.rules(), limit=TRIAL_LIMIT, spelled=False)
        self._spent += solution.states
        return solution

    def _as_decoy(self, plan: Plan, par: int, states: int) -> Merit:
        return par < 0 and self._recipe.looks_possible(plan), states


def _as_puzzle(plan: Plan, par: int, states: int) -> Merit:
    """While nothing wins, more room to move is the best sign of getting nearer."""
    return par, states
