"""What an author wants to know about a sound level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tombtumble.core.model import (
    STATE_LIMIT,
    WON,
    Plan,
    Removal,
    Rules,
    Solver,
    State,
    Work,
    after_choice,
    finish,
)
from tombtumble.core.solver.distances import DISTANCES_LIMIT, Distances, Lookup
from tombtumble.core.solver.ideas import Idea, Needs, Proof
from tombtumble.core.solver.search import SLICE, Search, Solution, solving

SHORT_PROOF = 2_000  # states


class Report:
    """Its findings are None until `slices` reaches them."""

    def __init__(self, plan: Plan, ideas: Sequence[Idea], limit: int = STATE_LIMIT) -> None:
        self._plan, self._ideas, self._limit = plan, ideas, limit
        self.solution: Solution | None = None
        self.optimal_solutions: int | None = None
        self.needs: Needs | None = None
        self.idle_pieces: list[Removal] | None = None  # without each, the par is the same
        self.unproved_pieces: list[Removal] = []  # without each, the search passed its limit
        self._layers: list[list[State]] = []

    def slices(self) -> Iterator[None]:
        rules = self._plan.rules()
        yield
        self.solution = answer, moves, states = yield from solving(
            rules, limit=self._limit, watch=self._watch
        )
        if answer is None:
            self.needs = Needs([], list(self._ideas))
            self.unproved_pieces = list(self._plan.without_each_piece())
            return
        if answer < 0:
            self.optimal_solutions, self.needs, self.idle_pieces = 0, Needs([], []), []
            return
        distances = Distances(rules)
        if rules.as_sets():  # then they come quickly, and leave the count few states to visit
            yield from distances.slices()
        layers, self._layers = self._layers, []
        layers = layers or (yield from layers_within(rules, answer, distances.to_win))
        self.optimal_solutions = yield from count_shortest_wins(rules, layers[:answer])
        del layers
        self.needs = yield from self._find_needs(rules, distances, moves, states)
        self.idle_pieces = yield from self._find_idle_pieces(answer)

    def finish(self) -> Report:
        finish(self.slices())
        return self

    def _watch(self, solver: Solver) -> None:
        self._layers = solver.layers if isinstance(solver, Search) else []

    def _find_needs(self, rules: Rules, distances: Distances, moves: str, met: int) -> Work[Needs]:
        """Most proofs are short, and then the distances are not worth finding."""
        proof, start = Proof(self._plan, rules, distances), rules.opening.state
        if not distances.to_win and met <= DISTANCES_LIMIT:
            needs = yield from proof._replace(limit=SHORT_PROOF).needed(self._ideas, start, moves)
            if not needs.unproved:
                return needs
            yield from distances.slices()
        return (yield from proof.needed(self._ideas, start, moves))

    def _find_idle_pieces(self, par: int) -> Work[list[Removal]]:
        idle: list[Removal] = []
        for removal in self._plan.without_each_piece():
            rules = removal.plan.rules()
            yield
            without = yield from solving(rules, limit=self._limit, deepest=par, spelled=False)
            if without.answer in (par, None):
                (idle if without.answer == par else self.unproved_pieces).append(removal)
        return idle


def layers_within(rules: Rules, par: int, to_win: Lookup | None = None) -> Work[list[list[State]]]:
    """The states first met at each depth short of par; given distances, those on a shortest win."""
    start = rules.canonical(rules.opening.state)
    layers, met = [[start]], {start}
    for left in reversed(range(1, par)):
        deeper: list[State] = []
        for first in range(0, len(layers[-1]), SLICE):
            fresh = rules.expand(layers[-1][first : first + SLICE], met)
            met.update(fresh)
            deeper += (state for state in fresh if not to_win or to_win(state) == left)
            yield
        layers.append(deeper)
    return layers


def count_shortest_wins(rules: Rules, layers: list[list[State]]) -> Work[int]:
    """From the states at each depth short of par. Two moves that lead to one state count twice."""
    ways: dict[State, int] = {WON: 1}
    for layer in reversed(layers):
        onward, ways = ways, {}
        for number, state in enumerate(rules.near(layer, onward)):
            if not onward.keys().isdisjoint(rules.expand((state,), ())):
                afters = (after_choice(rules, state, choice) for choice in rules.choices)
                ways[state] = sum(onward.get(rules.canonical(after), 0) for after in afters)
            if number % SLICE == 0:
                yield
    return sum(ways.values())
