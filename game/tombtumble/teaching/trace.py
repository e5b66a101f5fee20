"""Any search's record, kept whole so that it can be replayed.

States are numbered from 0 in the order in which they were met. A *step* is one expansion.
"""

from __future__ import annotations

from array import array
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from enum import Enum
from functools import cache, lru_cache, partial
from math import inf, isnan, nan
from typing import Any, NamedTuple

from tombtumble.core.model import FREE_MOVE, LOST, Outcome, Square, State, Turn, replay
from tombtumble.core.solver.judge import Mark, mark
from tombtumble.core.solver.search import solving
from tombtumble.graph import Graph, Recording
from tombtumble.teaching.algorithms import ALGORITHMS, BFS, IDDFS, Algorithm, moves_in
from tombtumble.teaching.heuristics import is_too_many, survey

MOST_STATES = 1_000_000  # of the breadth-first search, which the game can pause between frames
MOST_STEPS = 10_000  # of any other in the game, since a plain function runs in one go
SLICE = 16  # steps
SAMPLE = 100  # steps that tell by what a search orders its frontier


class Verdict(Enum):
    WINS = "wins"
    NEW = "new"
    MET = "met"
    REFUSED = "refused"
    FATAL = "fatal"


class Try(NamedTuple):
    """One move from a state, and what the search made of it."""

    choice: str
    turn: Turn
    verdict: Verdict
    number: int | None  # of the state that it leads to


class Moment(NamedTuple):
    """The search after some steps, since it last began again from the start."""

    met: Collection[int]
    frontier: Sequence[int]  # in the order in which they will be expanded
    origins: Sequence[int] | dict[int, int]  # for each state, the step on its shortest way so far


class _Enough(BaseException):
    """Stops a search at the limit, even one that catches its errors."""


class Trace:
    """Its facts are known once `slices` has run out."""

    def __init__(self, level: Graph, algorithm: Algorithm = BFS, limit: int = 0) -> None:
        self.level, self.algorithm, self.rules = level, algorithm, level.rules
        self.is_breadth_first = algorithm is BFS  # then step n expands state n
        self.limit = limit or (MOST_STATES if self.is_breadth_first else MOST_STEPS)
        self.too_large = False
        self.moves: str | None = None  # what it gave
        self.mark = Mark("unknown", None)
        self.last_depth = 0  # of its win; or else one past the deepest step
        self.best: int | None = None  # the fewest moves that win
        self.states: list[State] = []
        # Arrays, because the garbage collector would walk through lists in the middle of a frame.
        self.order, self.parents, self.depths = array("i"), array("i"), array("i")  # by step
        self.met = array("i", [1])  # how many states had been met after 0, 1, 2... steps
        self.on_square: dict[Square, array[int]] = defaultdict(partial(array, "i"))
        self.first_depths: dict[Square, int] = {}  # in the order first reached, as is the above
        self._finders = array("i")  # by state, the step that first met it
        self._successors, self._offsets = array("i"), array("i", [0])  # of all steps, end to end
        self._passes = [0]  # the steps at which it began from the start
        self._numbers: dict[State, int] = {}
        self.twins = array("i")  # states that are a free move from one that was met before
        self.moment, self.tries = lru_cache(2)(self._moment), lru_cache(2)(self._tries)
        self.estimate, self._turns = cache(self._estimate), lru_cache(8192)(self._turns_between)
        self.overguessed: dict[int, int] = {}  # states whose h is too many, and the moves that win
        self._number(level.start, -1)

    @property
    def steps(self) -> int:
        return len(self.order)

    @property
    def found(self) -> bool:
        return self.mark.length is not None

    @property
    def solution(self) -> str:
        return (self.found and self.moves) or ""

    @property
    def is_exhaustive(self) -> bool:
        """Whether it has expanded every state that can be reached, and none is a win."""
        every = len(set(self.order)) == len(self.states)
        return every and self.best == -1 and self.moves is None

    def slices(self) -> Iterator[None]:
        with suppress(_Enough):
            if self.is_breadth_first:
                yield from self._breadth_first()
            else:
                self.moves = moves_in(self.algorithm.search(_Tracing(self)))
        self.first_depths = {at: self.depth(numbers[0]) for at, numbers in self.on_square.items()}
        if self.algorithm not in ALGORITHMS.values():
            self._learn_its_order()
            yield from self._find_overguesses()
        if not self.too_large:
            start = self.level.inner(self.level.start)
            self.best = (yield from solving(self.rules, start, spelled=False)).answer
            self.mark = mark(self.rules, start, self.moves, self.best)
        self.last_depth = (
            max(self.depths, default=-1) + 1 if self.mark.length is None else self.mark.length
        )

    def note(self, state: State, steps: list[tuple[str, State]], parent: int | None = None) -> None:
        """One more step. `parent` is the one that gave the search this state, if that is known."""
        if (len(self.states) if self.is_breadth_first else self.steps) >= self.limit:
            self.too_large = True
            raise _Enough
        step, number = self.steps, self._number(state, -1)
        if parent is None:
            parent = self._finders[number]
            self._passes += [step] if step and not number else []
        self.order.append(number)
        self.parents.append(parent)
        self.depths.append(self.depth_after(parent))
        self._successors.extend([self._number(after, step) for _, after in steps])
        self._offsets.append(len(self._successors))
        self.met.append(len(self.states))

    def depth(self, number: int) -> int:
        """At which a state was first met."""
        return self.depth_after(self._finders[number])

    def depth_of_step(self, step: int) -> int:
        """The step after the last is the end."""
        return self.depths[step] if step < self.steps else self.last_depth

    def depth_after(self, step: int) -> int:
        return self.depths[step] + 1 if step >= 0 else 0

    def limit_at(self, step: int) -> int:
        """Only of iterative deepening."""
        return bisect_right(self._passes, step)

    def at_depth(self, depth: int) -> range:
        """Only of the breadth-first search."""
        numbers = range(len(self.states))
        return numbers[
            bisect_left(numbers, depth, key=self.depth) : bisect_right(
                numbers, depth, key=self.depth
            )
        ]

    def number_of(self, state: State) -> int | None:
        return self._numbers.get(state)

    def is_win(self, number: int) -> bool:
        return self.level.is_won(self.states[number])

    def at_rest(self, number: int) -> Turn:
        """The win cannot be shown, so the start stands for it."""
        if self.is_win(0):
            return self.rules.opening
        return self.rules.at_rest(
            self.level.inner(self.states[0 if self.is_win(number) else number])
        )

    def way_to(self, number: int, origin: int | None = None) -> list[Turn]:
        """The turns from the start to a state, by way of a step or else as it was first met."""
        step, legs = self._finders[number] if origin is None else origin, []
        while step >= 0:
            legs.append(self._turns(self.order[step], number))
            number, step = self.order[step], self.parents[step]
        first = self.level.inner(self.states[number])
        start = self.rules.opening if self.is_win(number) else self.rules.at_rest(first)
        return [start, *(turn for leg in reversed(legs) for turn in leg)]

    def squares_of(self, numbers: Collection[int]) -> list[Square]:
        if isinstance(numbers, range):  # of up to a million, so look from the squares' side
            first, stop = numbers.start, numbers.stop
            return [
                square
                for square, on_it in self.on_square.items()
                if on_it[0] < stop
                and on_it[-1] >= first
                and on_it[bisect_left(on_it, first)] < stop
            ]
        among = set(numbers)
        return [square for square, on_it in self.on_square.items() if not among.isdisjoint(on_it)]

    def _breadth_first(self) -> Iterator[None]:
        """What `searches.bfs` expands, in slices: the states met are its queue."""
        for number, state in enumerate(self.states):
            if self.level.is_won(state):
                self.moves = "".join(turn.move for turn in self.way_to(number))
                return
            self.note(state, list(self.level.successors(state)))
            if number % SLICE == 0:
                yield

    def _moment(self, done: int) -> Moment:
        if self.is_breadth_first:
            return Moment(range(self.met[done]), range(done, self.met[done]), self._finders)
        place = bisect_left(self._passes, done)
        first, stop = self._passes[max(0, place - 1)], [*self._passes, self.steps][place]
        origins = {0: -1}
        for step in sorted(range(first, done), key=self.depths.__getitem__, reverse=True):
            origins.update(dict.fromkeys(self._successors_of(step), step))
        origins[0] = -1
        if self.algorithm is IDDFS:
            return Moment(origins, self._stack(first, done), origins)
        waiting = origins.keys() - self.order[first:done]
        taken = [number for number in dict.fromkeys(self.order[done:stop]) if number in waiting]
        left = sorted(waiting.difference(taken), key=lambda n: self._rank(n, origins[n]))
        return Moment(origins, taken + left, origins)

    def _stack(self, first: int, done: int) -> list[int]:
        """Of iterative deepening, which drops the states at its limit as it comes to them."""
        stack, depths = [(0, -1)], {0: 0}
        for step in range(first, done):
            del stack[stack.index((self.order[step], self.parents[step])) :]
            for number in self._successors_of(step):
                if self.depth_after(step) < depths.get(number, inf):
                    depths[number] = self.depth_after(step)
                    stack.append((number, step))
        return [number for number, _ in reversed(stack)]

    def _rank(self, number: int, origin: int) -> tuple[float, ...]:
        """Of a state that is never expanded, as the search would have it. The win ends it."""
        h, age = self.estimate(number), -number if self.algorithm.frontier == "stack" else number
        g = self.depth_after(origin) if self.algorithm.heuristic else 0
        return not self.is_win(number), h + self.algorithm.counts_cost * g, h, age

    def _estimate(self, number: int) -> float:
        """A student's `heuristic` may take other arguments, and is then not shown."""
        heuristic = self.algorithm.heuristic
        with suppress(Exception):
            return float(heuristic(self.level, self.states[number])) if heuristic else 0
        return nan

    def _find_overguesses(self) -> Iterator[None]:
        found = (yield from survey(self.level)) if self.algorithm.heuristic else None
        for state, left in zip(found.states, found.left, strict=True) if found else ():
            number = self._numbers.get(state)
            if number is not None and is_too_many(self.estimate(number), left):
                self.overguessed[number] = int(left)

    def _learn_its_order(self) -> None:
        """A student's search is greedy if h, and not g + h, explains which state it took."""

        def explains(weight: int) -> bool:
            for _, waiting, origins in map(self._moment, range(min(self.steps, SAMPLE))):
                f = [self.estimate(n) + weight * self.depth_after(origins[n]) for n in waiting]
                if f and f[0] > min(f):
                    return False
            return True

        if isnan(self.estimate(0)):
            self.algorithm = self.algorithm._replace(heuristic=None)
            self.estimate.cache_clear()
        elif explains(0) and not explains(1):
            self.algorithm = self.algorithm._replace(counts_cost=False)

    def _tries(self, step: int) -> list[Try]:
        """Every counted move from a step's state, in the order of `successors`."""
        state, after = self.states[self.order[step]], iter(self._successors_of(step))
        known = self.moment(step).met if step not in self._passes else [0]
        tries: list[Try] = []
        for choice in self.rules.choices if not self.level.is_won(state) else ():
            first, *_ = turns = list(replay(self.rules, state, choice))
            if first.move == FREE_MOVE and first.outcome is Outcome.REFUSED:
                continue
            verdict = _ENDINGS.get(turns[-1].outcome)
            number = None if verdict in (Verdict.FATAL, Verdict.REFUSED) else next(after)
            is_new = number not in known and all(each.number != number for each in tries)
            tries.append(
                Try(choice, turns[-1], verdict or (Verdict.NEW if is_new else Verdict.MET), number)
            )
        return tries

    def _successors_of(self, step: int) -> Sequence[int]:
        return self._successors[self._offsets[step] : self._offsets[step + 1]]

    def _turns_between(self, number: int, later: int) -> list[Turn]:
        state = self.states[number]
        choice = next(x for x, after in self.level.successors(state) if after == self.states[later])
        return list(replay(self.rules, state, choice))

    def _has_twin(self, state: State) -> bool:
        return (
            not self.level.is_won(state) and self.rules.advance(state, FREE_MOVE) in self._numbers
        )

    def _number(self, state: State, finder: int) -> int:
        number = self._numbers.setdefault(state, len(self.states))
        if number == len(self.states):
            self.states.append(state)
            self._finders.append(finder)
            if FREE_MOVE in self.rules.moves and self._has_twin(state):
                self.twins.append(number)
            for square in () if self.level.is_won(state) else self.rules.squares(state):
                self.on_square[square].append(number)
        return number


class _Tracing(Recording):
    """Its states remember the step that gave them, which tells any search's own way to each."""

    def __init__(self, trace: Trace) -> None:
        super().__init__(trace.level)
        self._trace = trace

    def successors(self, state: State) -> Iterator[tuple[str, State]]:
        steps, step = list(super().successors(state)), self._trace.steps
        if self.inner(state) != LOST:
            self._trace.note(state, steps, getattr(state, "step", None))
        return iter([(move, _traced(after, step)) for move, after in steps])


class _TracedTuple(tuple[Any, ...]):
    step: int


class _TracedInt(int):
    step: int


def _traced(state: Any, step: int) -> State:
    traced = _TracedTuple(state) if isinstance(state, tuple) else _TracedInt(state)
    traced.step = step
    return traced


_ENDINGS = {
    Outcome.WON: Verdict.WINS,
    Outcome.LOST: Verdict.FATAL,
    Outcome.REFUSED: Verdict.REFUSED,
}
