"""The generator's climb: a sketch is edited again and again, and edits that improve it are kept.

Only integers and ordered collections decide anything, and work is counted in states, so a request
gives the same level on every Python.
"""

from __future__ import annotations

from math import inf, prod
from random import Random
from typing import NamedTuple, Protocol, Self

from tombtumble.core.model import LOST, WON, Plan, Rules, Square, State, Work, replay
from tombtumble.core.solver.distances import Distances
from tombtumble.core.solver.ideas import Idea, Proof
from tombtumble.core.solver.search import Search, solving, spell

# Effort is counted in states. Other work is charged as the states that take as long.
OVERHEAD = 10  # for each edit or search
SQUARES_EDITED, SQUARES_COMPILED = 32, 8  # for one state
TURN_TOLD = 12  # in full, to look for an idea
SKETCH_LIMIT = 12_000  # states for one search of a sketch

MOVE_WORTH = 8
IDEA_WORTH = 48  # for showing it in the solution, and as much again for needing it
WRONG_TURN_WORTH = 4
WRONG_TURN_DEPTH = 3  # a side branch tempts only if it can be followed this far
SETBACKS = (0, 0, 0, 0, 2, 4, 8, 16)  # the losses of score that are accepted, to leave a dead end
HOPELESS = 6  # an edit that loses more moves than this is not scored

Arrivals = dict[tuple[Square, ...], int]  # the fewest moves to each place the player can be


class Sketch(Protocol):
    """A level in the making."""

    @property
    def plan(self) -> Plan: ...

    def edited(self, random: Random) -> Self | None:
        """The sketch with one random change, or None if the change did not fit."""

    def goals(self, arrivals: Arrivals) -> list[tuple[int, Square]]:
        """The squares where the level could end, each after the moves that reach it."""

    def ending_at(self, square: Square) -> Self: ...

    def merit(self, rules: Rules, arrivals: Arrivals, solution: list[State]) -> int:
        """What its looks and its pieces add to its score."""


class Scored(NamedTuple):
    sketch: Sketch
    par: int
    score: int
    idea: Idea | None  # one of those asked for, which it needs


class Climb:
    """Improves sketchs towards a par in `aim`. Every sketch it keeps needs all of its pieces."""

    def __init__(self, random: Random, aim: range, ideas: tuple[Idea, ...] = ()) -> None:
        self.spent = 0
        self._random = random
        self._aim = aim
        self._ideas = ideas

    def step(self, current: Scored) -> Work[Scored]:
        """Try one edit; the sketch to go on from."""
        self.spent += OVERHEAD + prod(current.sketch.plan.shape) // SQUARES_EDITED
        edited = current.sketch.edited(self._random)
        yield
        if edited is None or edited.plan == current.sketch.plan:
            return current
        least_score = current.score - self._random.choice(SETBACKS)
        return (yield from self.judge(edited, current.par - HOPELESS, least_score)) or current

    def judge(
        self, sketch: Sketch, least_par: int = 1, least_score: float = -inf
    ) -> Work[Scored | None]:
        """The sketch with its goal as far off as the aim allows, unless it falls short."""
        rules, search, arrivals = yield from self._explore(sketch.plan)
        moves, square = max(sketch.goals(arrivals), default=(0, None))
        if square is not None and moves >= least_par and moves > search.depth_of(WON):
            sketch = sketch.ending_at(square)
            rules, search, arrivals = yield from self._explore(sketch.plan)
        par = search.depth_of(WON)
        if par < max(least_par, 1):
            return None
        solution = search.trail(WON)[:0:-1]
        score = (
            MOVE_WORTH * min(par, self._aim[0])
            + WRONG_TURN_WORTH * min(_wrong_turns(search, solution), par // 3)
            + sketch.merit(rules, arrivals, solution)
        )
        yield
        shown = self._shown_ideas(sketch.plan, rules, solution)
        score += IDEA_WORTH * bool(shown)
        if score + IDEA_WORTH * bool(shown) < least_score:
            return None
        if not (yield from self._needs_every_piece(sketch.plan, par)):
            return None
        distances = Distances(rules, SKETCH_LIMIT)
        if shown and rules.as_sets():  # then they take less time than they spare the proofs
            yield from distances.slices()
        for idea in shown:
            self.spent += len(search.came_from) * TURN_TOLD // (6 if distances.to_win else 2)
            proof = Proof(sketch.plan, rules, distances, SKETCH_LIMIT)
            if (yield from proof.is_needed(idea, rules.opening.state)):
                return Scored(sketch, par, score + IDEA_WORTH, idea)
        return Scored(sketch, par, score, None) if score >= least_score else None

    def _shown_ideas(self, plan: Plan, rules: Rules, solution: list[State]) -> list[Idea]:
        if not self._ideas:
            return []
        self.spent += len(solution) * TURN_TOLD
        start = rules.opening.state
        turns = list(replay(rules, start, "".join(spell(rules, start, [*solution, WON]))))
        return [idea for idea in self._ideas if any(idea.shown_by(plan, turn) for turn in turns)]

    def _explore(self, plan: Plan) -> Work[tuple[Rules, Search, Arrivals]]:
        """Search past any win, as a better place for the goal may lie beyond."""
        rules = plan.rules()
        search = Search(
            rules.canonical(rules.opening.state),
            lambda states, known: rules.expand([each for each in states if each != WON], known),
            goal=LOST,
            limit=SKETCH_LIMIT,
        )
        yield from self._run(search, plan, self._aim[-1])
        arrivals: Arrivals = {}
        for moves, layer in enumerate(search.layers[: self._aim.stop]):
            for state in layer:
                if state != WON:
                    arrivals.setdefault(tuple(rules.squares(state)), moves)
            yield
        return rules, search, arrivals

    def _needs_every_piece(self, plan: Plan, par: int) -> Work[bool]:
        for _, _, lesser in plan.without_each_piece():
            rules = lesser.rules()
            solution = yield from solving(rules, limit=SKETCH_LIMIT, deepest=par, spelled=False)
            self._charge(solution.states, lesser)
            if solution.answer in (None, par):
                return False
        return True

    def _run(self, search: Search, plan: Plan, depth: int) -> Work[None]:
        """Advance a search until it has met every state within `depth` moves."""
        for _ in search.slices():
            yield
            if search.depth > depth:
                break
        self._charge(search.states, plan)

    def _charge(self, states: int, plan: Plan) -> None:
        self.spent += states + OVERHEAD + prod(plan.shape) // SQUARES_COMPILED


def _wrong_turns(search: Search, solution: list[State]) -> int:
    """At how many points of the solution a side branch sets off."""
    on_the_way = {*solution, WON}
    reach: dict[State, int] = {}  # how far the side branches below a state go
    for state, parent in reversed(search.came_from.items()):
        if state not in on_the_way:
            reach[parent] = max(reach.get(parent, 0), reach.get(state, 0) + 1)
    return sum(reach.get(state, 0) >= WRONG_TURN_DEPTH for state in solution)
