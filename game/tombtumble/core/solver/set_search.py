"""The breadth-first search on whole sets of states at once, for a puzzle whose moves are shifts.

The puzzle sorts its states into numbered groups, and numbers the states of each. A set of states is
then one integer for each group, with a bit for each member. A win is the only member of group WON.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from tombtumble.core.model import STATE_LIMIT, WON, Members, SetRules, State

# Work and memory are counted in bits.
GROUP_BITS = 3_000  # what taking up a group costs, however small it is
STATE_BITS = 1_000  # what a state costs in the search state by state
SLICE_BITS = 300_000  # a small part of a frame
TRIAL_BITS = 1 << 26  # after each so many, the search asks whether sets still pay

Step = Callable[[int, int], Iterable[Members]]


class SetSearch:
    """Spreads from `start` until it meets the group `goal` or runs dry.

    It gives up once it has cost as much as `limit` single states, or has met too many states, or
    if the sets are so sparse that single states would find the goal sooner.
    """

    def __init__(
        self, sets: SetRules, start: State, step: Step, limit: int, goal: int | None = WON
    ) -> None:
        group, members = sets.members(start)
        self.layers = [{group: members}]  # the states first met at each depth
        self.met = defaultdict(int, self.layers[0])
        self.too_large = self.too_sparse = False
        self._sets, self._step, self._limit, self._goal = sets, step, limit, goal

    @property
    def answer(self) -> int | None:
        return None if self.too_large else self.depth if WON in self.layers[-1] else -1

    @property
    def states(self) -> int:
        return sum(map(self._sets.count, self.met, self.met.values()))

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    def slices(self) -> Iterator[None]:
        step, met, spent, pause, trial = self._step, self.met, 0, SLICE_BITS, TRIAL_BITS
        for layer in self.layers:
            if self._goal in layer:
                break
            deeper: dict[int, int] = {}
            for group, members in layer.items():
                for after, reached in step(group, members):
                    known = met[after]
                    if (both := known | reached) != known:
                        met[after], fresh = both, both ^ known
                        deeper[after] = deeper[after] | fresh if after in deeper else fresh
                spent += GROUP_BITS + members.bit_length()
                if spent > pause:
                    pause = spent + SLICE_BITS
                    yield
                if spent > trial:
                    trial = spent + TRIAL_BITS
                    if self._gives_up(spent // STATE_BITS):
                        return
            if deeper:
                self.layers.append(deeper)
        self.too_large = self.states > STATE_LIMIT

    def path(self) -> list[State]:
        """Walks back from the win, a set of one at a time."""
        if WON not in self.layers[-1]:
            return []
        sets, group, members = self._sets, WON, 1
        path: list[State] = [WON]
        for layer in reversed(self.layers[:-1]):
            for before, reached in sets.before(group, members, layer):
                if reached:
                    group, number = before, reached.bit_length() - 1
                    break
            members = 1 << number
            path.append(sets.state(group, number))
        return path[::-1]

    def _gives_up(self, cost: int) -> bool:
        states = self.states
        self.too_sparse = self._goal is not None and cost > states
        self.too_large = self.too_sparse or cost > self._limit or states > STATE_LIMIT
        return self.too_large
