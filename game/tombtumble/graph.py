"""A level as a graph of states, which is all that a search needs. docs/python.md describes it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from tombtumble.core.model import FREE_MOVE, LOST, WON, Level, Outcome, Rules, Square, State, replay
from tombtumble.core.terrain import Terrain, from_one
from tombtumble.puzzles import PUZZLES


class Graph:
    """Squares are (row, column), from 1. States mean nothing to another level."""

    def __init__(self, level: Level, start: State = None) -> None:
        self.written, self._start = level, start
        self.title = level.title
        self.puzzle = level.plan.puzzle
        self.size = level.plan.shape
        self._described: dict[State, Any] = {}

    @property
    def start(self) -> State:
        return self._public(self.rules.opening.state if self._start is None else self._start)

    @property
    def goal(self) -> Square:
        """The exit square, or the hole."""
        return from_one(self.rules.goal)

    @property
    def length(self) -> int:
        """Of the block; 1 in a maze."""
        return self._terrain.length

    @property
    def splitters(self) -> Mapping[Square, tuple[Square, ...]]:
        """For each splitter's square, those to which it sends the cubes."""
        return self._terrain.splitters

    def successors(self, state: State) -> Iterator[tuple[str, State]]:
        """Each counted move that is not refused and does not lose, and the state after it.

        They come in the order U, D, L, R, W. A move of the other cube is spelled as "XU".
        """
        steps = [] if self._checked(state) in self._ends else self.rules.successors(state)
        return iter([(move, self._ends[0] if after == WON else after) for move, after in steps])

    def is_won(self, state: State) -> bool:
        return self._checked(state) == self._ends[0]

    def step(self, state: State, move: str) -> tuple[str, State]:
        """The outcome, "playing", "won", "lost" or "refused", and the state after one move."""
        if (choice := move.upper()) not in (*self.rules.moves, *self._swaps()):
            raise ValueError(
                f"{move!r} is not one move: those here are {', '.join(self.rules.moves)}"
            )
        turns = list(replay(self.rules, self.inner(state), choice))
        if not turns or any(turn.outcome is Outcome.REFUSED for turn in turns):
            return Outcome.REFUSED.value, state
        return turns[-1].outcome.value, self._public(turns[-1].state)

    def squares(self, state: State) -> list[Square]:
        """The explorer's square, or each one under the block or the cubes."""
        if self.is_won(state):
            return [self.goal]
        return list(map(from_one, self.rules.squares(self._standing(state))))

    def describe(self, state: State) -> Any:
        """A record of where everything is and what is open. The win keeps only the player."""
        won = self.is_won(state)
        return self._described.get(state) or self._terrain.describe(
            None if won else self.rules.at_rest(self._standing(state))
        )

    def remember(self, states: Iterable[State]) -> None:
        """Describe these ahead of time."""
        self._described = {state: self.describe(state) for state in states}

    def tile(self, square: Square) -> str:
        """What a square is, such as "floor", "trap" or "outside"."""
        return self._terrain.tile(square) if self._holds(square) else "outside"

    def sides(self, square: Square) -> dict[str, str]:
        """By move: "open", "wall", "gate" or "stairs". A stage's walls are tiles instead."""
        if not self._holds(square):
            raise ValueError("there is no square {} in {} x {}".format(square, *self.size))
        return self._terrain.sides(square)

    def inner(self, state: State) -> State:
        """A state as the rules spell it."""
        return (WON, LOST)[self._ends.index(state)] if self._checked(state) in self._ends else state

    @cached_property
    def rules(self) -> Rules:
        return self.written.plan.rules()

    def __str__(self) -> str:
        return self.written.text()

    def __repr__(self) -> str:
        return "<{} level {!r}, {} x {}>".format(self.puzzle, self.title, *self.size)

    def __getstate__(self) -> dict[str, object]:
        kept = {name: x for name, x in vars(self).items() if name not in ("rules", "_terrain")}
        return kept | {"_described": {}}

    @cached_property
    def _terrain(self) -> Terrain:
        return PUZZLES[self.puzzle].terrain(self.written.plan)

    @cached_property
    def _ends(self) -> tuple[State, State]:
        """The win and the loss, of the type of the other states, so that all can be ordered."""
        return ((WON,), (LOST,)) if isinstance(self.rules.opening.state, tuple) else (WON, LOST)

    def _checked(self, state: Any) -> State:
        """Students' usual slips would otherwise pass for states that never win."""
        if isinstance(state, int) or (isinstance(state, tuple) and isinstance(state[0], int)):
            return state
        if isinstance(state, tuple | list) and len(state) == 2 and isinstance(state[0], str):
            pair = "(move, state)" if len(state[0]) <= 2 else "(outcome, state)"
            raise TypeError(f"that is a {pair} pair, not a state: unpack it, and pass the state")
        raise TypeError(f"{state!r:.40} is not a state; they come from start, successors and step")

    def _public(self, state: State) -> State:
        return self._ends[state == LOST] if state in (WON, LOST) else state

    def _standing(self, state: State) -> State:
        if state == self._ends[1]:
            raise ValueError("the level is lost, and a lost state keeps no position")
        return state

    def _swaps(self) -> list[str]:
        return [FREE_MOVE + move for move in "UDLR" if FREE_MOVE in self.rules.moves]

    def _holds(self, square: Square) -> bool:
        return all(1 <= along <= most for along, most in zip(square, self.size, strict=True))


class Recording(Graph):
    """A level that acts the same, and notes what is expanded."""

    def __init__(self, level: Graph) -> None:
        vars(self).update(vars(level))
        self.order: list[State] = []  # each state whose successors were asked for
        self._first_tried: dict[State, str] = {}

    @property
    def expanded(self) -> int:
        return len(self.order)

    def successors(self, state: State) -> Iterator[tuple[str, State]]:
        self.order.append(state)
        return super().successors(state)

    def step(self, state: State, move: str) -> tuple[str, State]:
        """Trying a state's moves one by one is one expansion."""
        is_first = self._first_tried.setdefault(state, move) == move
        if is_first and state not in (*self._ends, *self.order[-1:]):
            self.successors(state)
        return super().step(state, move)

    def __deepcopy__(self, _: object) -> Recording:
        """So that work on a copy is noted too."""
        return self
