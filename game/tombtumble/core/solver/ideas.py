"""Ideas: what a level makes its player realise.

A level needs an idea if it can be won, but not once every turn that shows the idea is forbidden.
The idea matters if the solution or the par changes once its mechanism is taken away.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, NamedTuple

from tombtumble.core.model import (
    LOST,
    STATE_LIMIT,
    WON,
    Outcome,
    Plan,
    Rules,
    State,
    Turn,
    Work,
    after_choice,
    count_moves,
    replay,
)
from tombtumble.core.solver.distances import Distances
from tombtumble.core.solver.search import solving

SLICE = 8  # states; telling turns in full is slow
PROOF_LIMIT = 200_000  # states for one idea


class Idea(NamedTuple):
    name: str
    test: Callable[[Any, Turn], bool]  # given the plan, and a move that is made and does not lose
    meaning: str  # what such a turn is: "a monster is destroyed"
    nudge: str  # a hint that does not give the moves away
    without: Callable[[Any], Rules] | None = None  # a plan's rules, less the idea's mechanism
    by_shape: bool = False  # the player's shape and the move decide it, so answers can be kept
    changes: Callable[[Any], object] | None = None  # a part of a state that such a turn must change

    def shown_by(self, plan: Plan, turn: Turn) -> bool:
        made = turn.move != "" and turn.outcome in (Outcome.PLAYING, Outcome.WON)
        return made and self.test(plan, turn)


class Needs(NamedTuple):
    proved: list[Idea]
    unproved: list[Idea]  # their proofs passed the limit, so they may be needed or not


class Proof(NamedTuple):
    """Proves which ideas a level needs."""

    plan: Plan
    rules: Rules
    distances: Distances | None = None  # once known, they spare most of the searching
    limit: int = PROOF_LIMIT

    def needed(self, ideas: Sequence[Idea], state: State, moves: str) -> Work[Needs]:
        """From a state, given one way to win from it."""
        turns, needs = list(replay(self.rules, state, moves)), Needs([], [])
        for idea in ideas:
            if any(idea.shown_by(self.plan, turn) for turn in turns):
                needed = yield from self.is_needed(idea, state)
                if needed is not False:
                    (needs.proved if needed else needs.unproved).append(idea)
        return needs

    def is_needed(self, idea: Idea, state: State) -> Work[bool | None]:
        """From a state that can win. None where the search passes its limit."""
        rules, to_win = self.rules, self.distances and self.distances.to_win
        rank, shows = to_win or rules.remoteness, self._teller(idea)

        def without_it(state: State, known: set[State]) -> Iterator[State]:
            """To tell a turn is slow, and most do not change what the idea is about."""
            if part := idea.changes:
                fresh = rules.expand([state], known)
                if WON not in fresh and all(part(after) == part(state) for after in fresh):
                    yield from fresh
                    return
            for choice in rules.choices:
                after = after_choice(rules, state, choice)
                is_fresh = after != LOST and (after := rules.canonical(after)) not in known
                if is_fresh and not shows(state, choice):
                    yield after

        def successors(state: State, known: set[State]) -> Iterator[tuple[int, State]]:
            for after in without_it(state, known):
                if (distance := 0 if after == WON else rank(after)) is not None:
                    yield distance, after

        wins, _ = yield from _best_first(rules.canonical(state), successors, self.limit)
        return None if wins is None else not wins

    def matters(self, idea: Idea, moves: str) -> Work[bool | None]:
        """Of one that the level needs, given a shortest win. None where that passes the limit."""
        if not idea.without:  # then there is nothing to take away but its turns
            return True
        rules, par = idea.without(self.plan), count_moves(moves)
        turns = list(replay(rules, rules.opening.state, moves))
        if len(turns) < len(moves) or turns[-1].outcome is not Outcome.WON:
            return True
        best = yield from solving(rules, limit=self.limit, deepest=par, spelled=False)
        return None if best.answer is None else best.answer != par

    def _teller(self, idea: Idea) -> Callable[[State, str], bool]:
        """Tells whether a choice from a state shows the idea."""
        rules, answers = self.rules, dict[object, bool]()

        def shows(state: State, choice: str) -> bool:
            *_, turn = replay(rules, state, choice)
            return idea.shown_by(self.plan, turn)

        def remembered(state: State, choice: str) -> bool:
            squares = tuple(rules.squares(state))
            (top, left), (bottom, right) = squares[0], squares[-1]
            if (key := (bottom - top, right - left, choice)) not in answers:
                answers[key] = shows(state, choice)
            return answers[key]

        return remembered if idea.by_shape else shows


def wandering(rules: Rules, par: int) -> Work[float | None]:
    """How far the obvious way misleads: the states tried, nearest the goal first, for each move."""

    def successors(state: State, known: set[State]) -> Iterator[tuple[int, State]]:
        for after in rules.expand([state], known):
            yield 0 if after == WON else rules.steps_to_goal(after), after

    start = rules.canonical(rules.opening.state)
    wins, expanded = yield from _best_first(start, successors, STATE_LIMIT)
    return expanded / par if wins else None


def _best_first(
    start: State,
    successors: Callable[[State, set[State]], Iterable[tuple[int, State]]],
    limit: int,
) -> Work[tuple[bool | None, int]]:
    """Whether it meets a win, or None at the limit, and how many states it has expanded."""
    known, queue, expanded = {start}, [(0, 0, start)], 0
    while queue:
        state = heappop(queue)[2]
        expanded += 1
        for rank, after in successors(state, known):
            if after == WON:
                return True, expanded
            if len(known) >= limit:
                return None, expanded
            known.add(after)
            heappush(queue, (rank, len(known), after))
        if expanded % SLICE == 0:
            yield
    return False, expanded
