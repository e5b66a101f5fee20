"""Makes a level to order, by climbing from one sketch after another."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from datetime import date
from math import prod
from random import Random
from typing import Any, NamedTuple

from tombtumble.core.generate.climb import Climb, Scored, Sketch
from tombtumble.core.model import Level, Plan, Work, finish
from tombtumble.core.solver.ideas import Idea
from tombtumble.core.source import InputError

DIFFICULTIES = ("Easy", "Medium", "Hard", "Fiendish")

BUDGET = 1_300_000  # as the climb counts effort
PATIENCE_FOR_IDEAS = 8  # times the budget: some come only on one sketch in many
POLISH_RANGE = (40_000, 600_000)
DAILY_IDEAS = 6  # the daily puzzle needs one of so many of the most telling
Dimensions = tuple[int, int]
Grade = tuple[Dimensions, int]  # a shape, and the fewest moves


class Recipe(NamedTuple):
    """What the generator knows of a puzzle."""

    puzzle: str
    usual_shape: Dimensions
    check_shape: Callable[[Dimensions, bool], None]
    why_never: Callable[[str, Dimensions, bool], str | None]  # why no level has the named idea
    usual_moves: Callable[[Dimensions], int]
    new_sketch: Callable[
        [Random, Dimensions, int, Request], Sketch
    ]  # the number is the moves to aim for
    polish: int  # the effort for each square, spent even when the first sketch is long enough
    tweak: Callable[[Any, Random], Plan | None]  # a small change to any plan, if it fits
    looks_possible: Callable[[Any], bool]
    ideas: tuple[Idea, ...]
    places: tuple[str, ...]  # for titles
    grades: tuple[Grade, ...]  # for each difficulty
    week: tuple[Grade, ...]  # for the daily puzzle, from Monday


EPITHETS = (
    *("Amber", "Ashen", "Broken", "Buried", "Crooked", "Dusty", "Echoing", "Forgotten"),
    *("Gilded", "Hidden", "Hollow", "Moonlit", "Painted", "Restless", "Sealed", "Silent"),
    *("Sleeping", "Starlit", "Sunken", "Veiled", "Whispering", "Winding", "Windswept", "Worn"),
)


class Request(NamedTuple):
    recipe: Recipe
    seed: str
    shape: Dimensions | None = None
    min_moves: int | None = None
    classic: bool = False  # only the judges' pieces and format
    needs: tuple[Idea, ...] = ()  # the level must need one of these
    aim: int = 0  # moves to try for, beyond the least
    max_moves: int | None = None


def endless(recipe: Recipe, difficulty: str, seed: str) -> Request:
    shape, moves = recipe.grades[DIFFICULTIES.index(difficulty)]
    return Request(recipe, seed, shape, moves, max_moves=moves * 3 // 2)


def daily(recipe: Recipe, day: str) -> Request:
    """It settles for fewer moves, since insisting on them all would now and then take seconds."""
    shape, moves = recipe.week[date.fromisoformat(day).weekday()]
    needs = recipe.ideas[:DAILY_IDEAS]
    return Request(recipe, f"daily {day}", shape, moves * 3 // 4, needs=needs, aim=moves)


class Generation:
    """The work on one request. It ends with a `level` and its `par`, or with a `failure`."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.progress = 0.0
        self.level: Level | None = None
        self.par = 0
        self.idea: Idea | None = None  # the one that it needs, of those asked for
        self.failure = ""
        self._recipe = request.recipe
        self._shape = request.shape or self._recipe.usual_shape
        self._recipe.check_shape(self._shape, request.classic)
        self._check_needs()
        self._least = max(request.min_moves or 1, 1)
        self._most = most_moves = request.max_moves or sys.maxsize
        if most_moves < self._least:
            raise InputError(f"no level has at least {self._least} moves and at most {most_moves}")
        usual = self._recipe.usual_moves(self._shape)
        self._moves = min(max(self._least, request.aim, usual), most_moves)
        self._random = Random(f"{request.recipe.puzzle} {request.seed}")
        aim = range(self._moves, min(self._moves * 5 // 4 + 1, most_moves) + 1)
        self._climb = Climb(self._random, aim, request.needs)
        self._best: Scored | None = None
        self._budget = BUDGET * (PATIENCE_FOR_IDEAS if request.needs else 1)
        least, most = POLISH_RANGE
        self._polish = min(max(self._recipe.polish * prod(self._shape), least), most)

    def slices(self) -> Iterator[None]:
        """Do the work, pausing often."""
        while not self._is_over():
            sketch = self._recipe.new_sketch(self._random, self._shape, self._moves, self.request)
            if scored := (yield from self._climb.judge(sketch)):
                yield from self._improve(scored)
            self._advance_progress()
        self._conclude()

    def finish(self) -> Generation:
        finish(self.slices())
        return self

    def _check_needs(self) -> None:
        """Spares the whole budget, where it would plainly be spent in vain."""
        names, classic = [idea.name for idea in self.request.needs], self.request.classic
        causes = [self._recipe.why_never(name, self._shape, classic) for name in names]
        if causes and all(causes):
            raise InputError(f"no such level can need '{names[0]}': {causes[0]}")

    def _improve(self, current: Scored) -> Work[None]:
        """Climb from one sketch for as long as that pays."""
        record, improved_at = current.score, self._climb.spent
        while self._climb.spent - improved_at < self._polish // 2 and not self._is_over():
            if self._best is None or self._rank(current) > self._rank(self._best):
                self._best = current
            self._advance_progress()
            current = yield from self._climb.step(current)
            if current.score > record:
                record, improved_at = current.score, self._climb.spent

    def _rank(self, scored: Scored) -> tuple[bool, int, int]:
        return self._will_do(scored), min(scored.par, self._moves), scored.score

    def _will_do(self, scored: Scored) -> bool:
        return self._least <= scored.par <= self._most and bool(
            scored.idea or not self.request.needs
        )

    def _is_over(self) -> bool:
        """The whole budget goes only on moves that were asked for, not on the usual number."""
        if not (self._best and self._will_do(self._best)):
            return self._climb.spent >= self._budget
        return self._climb.spent >= self._polish * (1 if self._best.par >= self._moves else 2)

    def _advance_progress(self) -> None:
        """Mostly how near success is; the share of the budget spent fills the rest."""
        nearness = min((self._best.par if self._best else 0) / self._moves, 1) ** 2
        hope = min(nearness, self._climb.spent / self._polish) * 0.9
        self.progress = max(
            self.progress, hope + (1 - hope) * min(self._climb.spent / self._budget, 1)
        )

    def _conclude(self) -> None:
        self.progress = 1.0
        if self._best and self._will_do(self._best):
            words = self._random.choice(EPITHETS), self._random.choice(self._recipe.places)
            self.level = Level(self._best.sketch.plan, "The {} {}".format(*words))
            self.par, self.idea = self._best.par, self._best.idea
            return
        rows, columns = self._shape
        needs = " or ".join(idea.name for idea in self.request.needs)
        pars = f"to {self._most}" if self.request.max_moves else "or more"
        wanted = f"{self._least} {pars} moves" + (f" that needs '{needs}'" if needs else "")
        too_short = self._best and self._best.par < self._least
        longest = f" (the longest had {self._best.par})" if self._best and too_short else ""
        moves = "other limits" if self.request.max_moves else "fewer moves"
        advice = f"try {moves}, another size or another seed"
        self.failure = f"No level of {wanted} was found on {rows} x {columns}{longest}; {advice}."
