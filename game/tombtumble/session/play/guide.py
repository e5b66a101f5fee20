"""What the game knows about a level while it is played: par, ways to win and dead ends."""

from __future__ import annotations

from collections.abc import Iterator

from tombtumble.core.model import WON, Rules, State
from tombtumble.core.solver.distances import DISTANCES_LIMIT, Distances
from tombtumble.core.solver.search import Solution, solving
from tombtumble.session.play.attempt import Attempt


class Guide:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.distances = Distances(rules)
        self.par: int | None = None  # -1 where the level cannot be won
        self._next_moves: dict[State, str] = {}  # from single searches; empty where nothing wins

    def slices(self) -> Iterator[None]:
        solution = yield from solving(self.rules, limit=DISTANCES_LIMIT)
        self.learn(self.rules.opening.state, solution)
        if solution.moves:
            yield from self.distances.slices()

    def can_win(self, state: State) -> bool | None:
        """None while that is not known."""
        if self.par == -1:
            return False
        if state != WON and state in self._next_moves:
            return bool(self._next_moves[state])
        return self.distances.can_win(state)

    def way(self, state: State) -> str | None:
        """The moves of a shortest win; empty if there is none; None if that is not known."""
        if self.distances.to_win and self.distances.can_win(state):
            return "".join(self.distances.way_from(state))
        if self.can_win(state) is None:
            return None
        moves = ""
        while move := self._next_moves.get(state):
            moves, state = moves + move, self.rules.advance(state, move)
        return moves

    def steps_back_to_hope(self, attempt: Attempt) -> int | None:
        """How many undos lead to the last position that is not known to be hopeless."""
        for back, step in enumerate(reversed(attempt.run)):
            if self.can_win(step.state) is not False:
                return back
        return None

    def learn(self, state: State, solution: Solution) -> None:
        """Take in what a search from a state has found."""
        if solution.answer is None:
            return
        if state == self.rules.opening.state:
            self.par = solution.answer
        self._next_moves[state] = ""
        for move in solution.moves:
            self._next_moves[state] = move
            state = self.rules.advance(state, move)
