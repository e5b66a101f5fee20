"""Every reachable state's distance from a win: one search forward, then one backward."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial

from tombtumble.core.model import (
    LOST,
    WON,
    Members,
    Rules,
    SetRules,
    State,
    Work,
    after_choice,
)
from tombtumble.core.solver.search import Search
from tombtumble.core.solver.set_search import SetSearch

DISTANCES_LIMIT = 200_000  # past this, growing the tables would stall frames in the browser

Lookup = Callable[[State], int | None]  # of a canonical state; None where nothing wins


class Distances:
    def __init__(self, rules: Rules, limit: int = DISTANCES_LIMIT) -> None:
        self.rules, self._limit = rules, limit
        self.to_win: Lookup | None = None  # after `slices`, unless too large or never won

    def slices(self) -> Iterator[None]:
        rules, limit = self.rules, self._limit
        start, sets = rules.canonical(rules.opening.state), rules.as_sets()
        yield
        work = _by_sets(sets, start, limit) if sets else _by_states(rules, start, limit)
        self.to_win = yield from work

    def can_win(self, state: State) -> bool | None:
        """None while that is not known."""
        if state in (WON, LOST):
            return state == WON
        return self.to_win and self.to_win(self.rules.canonical(state)) is not None

    def way_from(self, state: State) -> Iterator[str]:
        """The choices of a shortest win from a state that can win."""
        rules, to_win = self.rules, self.to_win
        assert to_win
        for left in reversed(range(to_win(rules.canonical(state)) or 0)):
            steps = ((choice, after_choice(rules, state, choice)) for choice in rules.choices)
            choice, state = next(
                (choice, after)
                for choice, after in steps
                if after != LOST and to_win(rules.canonical(after)) == left
            )
            yield choice


def _by_states(rules: Rules, start: State, limit: int) -> Work[Lookup | None]:
    sources: dict[State, tuple[State, ...]] = {start: ()}  # the states a move before each
    winners: list[State] = []

    def forward(states: Iterable[State], _: Container[State]) -> dict[State, State]:
        fresh: dict[State, State] = {}
        for state in states:
            for after in rules.expand((state,), ()) if state != WON else ():
                if after == WON:
                    if not winners:
                        fresh[WON] = state
                    winners.append(state)
                elif (before := sources.get(after)) is None:
                    sources[after], fresh[after] = (state,), state
                else:  # tuples, because the garbage collector soon stops visiting them
                    sources[after] = (*before, state)
        return fresh

    def backward(states: Iterable[State], known: Container[State]) -> dict[State, State]:
        return {each: state for state in states for each in sources[state] if each not in known}

    search = Search(start, forward, goal=LOST, limit=limit)
    yield from search.slices()
    if search.too_large or WON not in search.came_from:
        return None
    sources[WON], search = tuple(winners), Search(WON, backward, goal=LOST)
    yield from search.slices()
    distances: dict[State, int] = {}
    for distance, layer in enumerate(search.layers):
        distances.update(dict.fromkeys(layer, distance))
        yield
    return distances.get


def _by_sets(sets: SetRules, start: State, limit: int) -> Work[Lookup | None]:
    def forward(group: int, members: int) -> Iterable[Members]:
        return () if group == WON else sets.after(group, members)

    ahead = SetSearch(sets, start, forward, limit, goal=None)
    yield from ahead.slices()
    if ahead.too_large or not ahead.met.get(WON):
        return None
    back = SetSearch(sets, WON, partial(sets.before, among=ahead.met), limit, goal=None)
    del ahead
    yield from back.slices()
    if back.too_large:
        return None
    within: dict[int, list[tuple[int, int]]] = defaultdict(list)  # so many moves, and all members
    for distance, layer in enumerate(back.layers):
        while layer:
            group, members = layer.popitem()
            nearer = within[group]
            nearer.append((distance, members | nearer[-1][1] if nearer else members))
        yield

    def to_win(state: State) -> int | None:
        group, members = sets.members(state)
        nearer = within[group]
        place = bisect_left(nearer, True, key=lambda each: bool(each[1] & members))
        return nearer[place][0] if place < len(nearer) else None

    return to_win
