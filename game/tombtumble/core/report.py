"""What an author wants to know about a sound level."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from tombtumble.core.distances import Distances, Lookup
from tombtumble.core.ideas import Idea, Proof
from tombtumble.core.model import STATE_LIMIT, WON, Plan, Removal, Rules, State, Work, finish
from tombtumble.core.search import SLICE, Solution, solver_for


class Report:
    """Its findings are None until `slices` reaches them, and stay so if the level is too large."""

    def __init__(self, plan: Plan, ideas: Sequence[Idea], limit: int = STATE_LIMIT) -> None:
        self._plan, self._ideas, self._limit = plan, ideas, limit
        self.solution: Solution | None = None
        self.optimal_solutions: int | None = None
        self.needs: list[Idea] | None = None
        self.idle_pieces: list[Removal] | None = None  # without each, the par is the same

    def slices(self) -> Iterator[None]:
        rules = self._plan.rules()
        yield
        solver = solver_for(rules, rules.opening.state, self._limit)
        yield from solver.slices()
        self.solution = answer, moves, _ = Solution.of(solver, rules, rules.opening.state)
        del solver  # its memory is needed for the searches that follow
        if answer is None:
            return
        if answer < 0:
            self.optimal_solutions, self.needs, self.idle_pieces = 0, [], []
            return
        distances = Distances(rules)
        measuring = distances.slices()
        if rules.as_sets():  # then they come quickly, and leave the count few states to visit
            yield from measuring
        self.optimal_solutions = yield from count_shortest_wins(rules, answer, distances.to_win)
        yield from measuring
        proof = Proof(self._plan, rules, distances, self._limit)
        self.needs = yield from proof.needed(self._ideas, rules.opening.state, moves)
        self.idle_pieces = yield from self._find_idle_pieces(answer)

    def finish(self) -> Report:
        finish(self.slices())
        return self

    def _find_idle_pieces(self, par: int) -> Work[list[Removal]]:
        idle = []
        for removal in self._plan.without_each_piece():
            rules = removal.plan.rules()
            yield
            solver = solver_for(rules, rules.opening.state, self._limit)
            yield from solver.slices()
            if solver.answer == par:
                idle.append(removal)
        return idle


def count_shortest_wins(rules: Rules, par: int, to_win: Lookup | None = None) -> Work[int]:
    ways = Counter([rules.canonical(rules.opening.state)])
    met = set(ways)
    for left in reversed(range(par)):
        deeper: Counter[State] = Counter()
        for number, (state, count) in enumerate(ways.items()):
            for after in rules.expand((state,), met):
                if not to_win or to_win(after) == left:
                    deeper[after] += count
            if number % SLICE == 0:
                yield
        ways = deeper
        met.update(ways)
    return ways[WON]
