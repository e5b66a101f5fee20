"""Generating levels to order, for the command and for Python."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from tombtumble.core.generate.generator import Generation, Recipe, Request
from tombtumble.core.generate.suggestions import Suggestion
from tombtumble.core.model import Level
from tombtumble.core.solver.ideas import Idea
from tombtumble.core.source import InputError
from tombtumble.puzzles import PUZZLES

COUNT_LIMIT = 100_000  # levels; all are held until the last is made
TRIES_TO_SPOIL = 5


class Batch(NamedTuple):
    puzzle: str
    seed: str
    how_many: int
    size: tuple[int, int] | None
    min_moves: int | None
    max_moves: int | None
    classic: bool
    stone: bool
    needs: str | None
    unsolvable: int
    stones: int | None = None

    def levels(self, watch: Callable[[float], object] = lambda done: None) -> Iterator[Level]:
        """Raises InputError. `watch` is told how many are done, with a fraction."""
        count = self.how_many
        if self.puzzle not in PUZZLES:
            raise InputError(f"there is no puzzle {self.puzzle!r}; try {' or '.join(PUZZLES)}")
        if not 1 <= count <= COUNT_LIMIT:
            raise InputError(f"--count is {count}, outside the limit of 1 to {COUNT_LIMIT:,}")
        if not 0 <= self.unsolvable <= count:
            raise InputError(f"--unsolvable is {self.unsolvable}, but --count is {count}")
        needs = self._ideas()
        asked = self.size, self.min_moves, self.classic, needs, 0, self.max_moves
        spoiled = set(Random(self.seed).sample(range(count), self.unsolvable))
        for number in range(count):
            request = Request(self._recipe(needs), f"{self.seed}.{number + 1}", *asked)
            make = _unsolvable if number in spoiled else _solvable
            level = make(request, partial(lambda done, share: watch(done + share), number))
            yield Level(level.plan) if self.classic else level  # the judges' format has no titles

    def _recipe(self, needs: tuple[Idea, ...]) -> Recipe:
        """An idea that only stones can show asks for as many as it takes."""
        recipes = PUZZLES[self.puzzle].recipes()
        if (self.stone or self.stones is not None) and len(recipes) == 1:
            raise InputError("stones are for mazes; try 'generate maze --stone'")
        if self.stones is None:
            return next(each for each in recipes[self.stone :] if set(needs) <= set(each.ideas))
        if not 1 <= self.stones < len(recipes):
            limit = f"the limit of 1 to {len(recipes) - 1}"
            raise InputError(f"--stones is {self.stones}, outside {limit}")
        if not set(needs) <= set(recipes[self.stones].ideas):
            raise InputError(f"no such level can need '{needs[0].name}': it takes two stones")
        return recipes[self.stones]

    def _ideas(self) -> tuple[Idea, ...]:
        if self.needs is None:
            return ()
        ideas = {idea.name: idea for idea in PUZZLES[self.puzzle].ideas}
        if idea := ideas.get(self.needs.lower()):
            return (idea,)
        known = f"those of {self.puzzle} are {', '.join(ideas)}"
        raise InputError(f"there is no idea {self.needs!r}; {known}")


def _solvable(request: Request, watch: Callable[[float], object]) -> Level:
    generation = Generation(request)
    for _ in generation.slices():
        watch(generation.progress)
    if generation.level is None:
        raise InputError(generation.failure)
    return generation.level


def _unsolvable(request: Request, watch: Callable[[float], object]) -> Level:
    """A level as the others are, with a small change that ruins it."""
    for attempt in range(TRIES_TO_SPOIL):
        seed = request.seed + "+" * attempt
        level = _solvable(request._replace(seed=seed), watch)
        if plan := Suggestion(level.plan, request.recipe, seed, spoil=True).finish().plan:
            return level._replace(plan=plan)
    raise InputError("no level that only looks possible was found; try a larger size")
