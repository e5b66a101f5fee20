"""Ideas: what a level makes its player realise.

A level needs an idea if it can be won, but not once every turn that shows the idea is forbidden.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any, NamedTuple

from tombtumble.core.distances import Distances
from tombtumble.core.model import (
    LOST,
    STATE_LIMIT,
    WON,
    Plan,
    Rules,
    State,
    Turn,
    Work,
    after_choice,
    replay,
    steps_between,
)

SLICE = 8  # states; telling turns in full is slow


class Idea(NamedTuple):
    name: str
    shown_by: Callable[[Any, Turn], bool]  # given the plan, and a turn that does not lose
    meaning: str  # what such a turn is: "a monster is destroyed"
    nudge: str  # a hint that does not give the moves away


class Proof(NamedTuple):
    """Proves which ideas a level needs."""

    plan: Plan
    rules: Rules
    distances: Distances | None = None  # once known, they spare most of the searching
    limit: int = STATE_LIMIT

    def needed(self, ideas: Sequence[Idea], state: State, moves: str) -> Work[list[Idea]]:
        """Those that are proved to be needed from a state, given one way to win from it."""
        turns = list(replay(self.rules, state, moves))
        found = []
        for idea in ideas:
            shown = any(idea.shown_by(self.plan, turn) for turn in turns)
            if shown and (yield from self.is_needed(idea, state)):
                found.append(idea)
        return found

    def is_needed(self, idea: Idea, state: State) -> Work[bool]:
        """From a state that can win. False, too, where the search passes its limit."""
        rules = self.rules
        distance = (self.distances and self.distances.to_win) or (lambda _: 0)

        def successors(state: State, known: set[State]) -> Iterator[State]:
            for choice in rules.choices:
                after = rules.canonical(after_choice(rules, state, choice))
                if after != LOST and after not in known and distance(after) is not None:
                    *_, turn = replay(rules, state, choice)
                    if not idea.shown_by(self.plan, turn):
                        yield after

        expanded = yield from _best_first(rules.canonical(state), successors, distance, self.limit)
        return expanded is None


def wandering(rules: Rules, par: int) -> Work[float]:
    """How far the obvious way misleads: the states tried, nearest the goal first, for each move."""

    def distance(state: State) -> int:
        return min(steps_between(square, rules.goal) for square in rules.squares(state))

    start = rules.canonical(rules.opening.state)
    expanded = yield from _best_first(
        start, lambda state, known: list(rules.expand([state], known)), distance, STATE_LIMIT
    )
    return (expanded or 0) / par


def _best_first(
    start: State,
    successors: Callable[[State, set[State]], Iterable[State]],
    rank: Callable[[State], Any],
    limit: int,
) -> Work[int | None]:
    """How many states are expanded before a win or the limit; None if they run out first."""
    known, queue, expanded = {start}, [(0, 0, start)], 0
    while queue:
        state = heappop(queue)[2]
        expanded += 1
        for after in successors(state, known):
            if after == WON or len(known) >= limit:
                return expanded
            known.add(after)
            heappush(queue, (rank(after), len(known), after))
        if expanded % SLICE == 0:
            yield
    return None
