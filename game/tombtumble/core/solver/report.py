"""What an author wants to know about a sound level."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tombtumble.core.model import (
    STATE_LIMIT,
    WON,
    Plan,
    Removal,
    Rules,
    State,
    Work,
    after_choice,
    finish,
)
from tombtumble.core.solver.distances import Distances, Lookup
from tombtumble.core.solver.ideas import Idea, Needs, Proof
from tombtumble.core.solver.search import SLICE, Solution, solving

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

    def slices(self) -> Iterator[None]:
        rules = self._plan.rules()
        yield
        self.solution = answer, moves, _ = yield from solving(rules, limit=self._limit)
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
        self.optimal_solutions = yield from count_shortest_wins(rules, answer, distances.to_win)
        self.needs = yield from self._find_needs(rules, distances, moves)
        self.idle_pieces = yield from self._find_idle_pieces(answer)

    def finish(self) -> Report:
        finish(self.slices())
        return self

    def _find_needs(self, rules: Rules, distances: Distances, moves: str) -> Work[Needs]:
        """Most proofs are short, and then the distances are not worth finding."""
        proof, start = Proof(self._plan, rules, distances), rules.opening.state
        if not distances.to_win:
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


def count_shortest_wins(rules: Rules, par: int, to_win: Lookup | None = None) -> Work[int]:
    """Counts strings of moves, since two moves may lead to one state."""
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
    ways: dict[State, int] = {WON: 1}
    for layer in reversed(layers[:par]):
        onward, ways = ways, {}
        for number, state in enumerate(layer):
            if not onward.keys().isdisjoint(rules.expand((state,), ())):
                afters = (after_choice(rules, state, choice) for choice in rules.choices)
                ways[state] = sum(onward.get(rules.canonical(after), 0) for after in afters)
            if number % SLICE == 0:
                yield
    return ways[start]
