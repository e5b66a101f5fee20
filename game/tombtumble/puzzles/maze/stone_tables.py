"""The tables for a chamber with a stone.

To all but a push, the stone is only more wall. So each of its places is one more state of the
gates, with tables of its own that are made when it is first met, and the same search runs on them.
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from functools import cache, partial
from typing import Any, NamedTuple

from tombtumble.core.model import LOST, Square, State, beside
from tombtumble.core.solid import Solid
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS, STONE_HEIGHT
from tombtumble.puzzles.maze.rules import MazePosition, MazeRules, clear_of, squares_under
from tombtumble.puzzles.maze.tables import (
    KINDS,
    ByGates,
    Entry,
    Gates,
    MazeState,
    MazeTables,
    SafeSteps,
    Step,
    Strides,
    strides_of,
)

EXTENTS = (1, 1, STONE_HEIGHT), (1, STONE_HEIGHT, 1), (STONE_HEIGHT, 1, 1)
BACK = {"U": "D", "D": "U", "L": "R", "R": "L"}
STRIDES_KEPT = 1 << 20  # in one table; a large chamber has too many places for the stone


class Shove(NamedTuple):
    """A push that is made unless a monster refuses it."""

    move: str
    steps: SafeSteps  # this one alone
    lands_on: list[int]
    upright: bool


class OnDemand(dict[Gates, Entry]):
    def __init__(self, make: Callable[[Gates], Entry], most: float = float("inf")) -> None:
        self._make, self._most = make, most

    def __missing__(self, gates: Gates) -> Entry:
        if len(self) >= self._most:
            self.clear()
        entry = self[gates] = self._make(gates)
        return entry


class StoneTables(MazeTables):
    def __init__(self, rules: MazeRules) -> None:
        super().__init__(rules)
        self._safe_steps = OnDemand(lambda gates: {})
        self._shoves = OnDemand(self._learn_shoves)  # then by the explorer's square
        self._under = OnDemand(
            lambda gates: [*map(self._number, squares_under(self._stone(gates)))]
        )
        self._walks = cache(super()._steps)
        if rules.socket:
            self._stairs_shut_from = 2

    def advance(self, state: MazeState, move: str) -> State:
        for shove in self._shoves[state[1]].get(state[0], ()):
            if shove.move == move:
                return next(iter(self._after_shove(state, shove, ())), LOST)
        return super().advance(state, move)

    def expand(
        self, states: Iterable[MazeState], known: Container[State], steps: SafeSteps | None = None
    ) -> dict[State, State]:
        states, shoves = list(states), self._shoves
        fresh = super().expand(states, known, steps)
        for state in () if steps else states:
            for shove in shoves[state[1]].get(state[0], ()):
                for after in self._after_shove(state, shove, known):
                    fresh[after] = state
        return fresh

    def _after_shove(
        self, state: MazeState, shove: Shove, known: Container[State]
    ) -> Iterable[State]:
        start, gates, monsters = state
        spared = tuple([code for code in monsters if code // KINDS not in shove.lands_on])
        if spared != monsters and not shove.upright:
            return ()
        return super().expand([(start, gates, spared)], known, shove.steps)

    def _learn_shoves(self, gates: Gates) -> dict[int, list[Shove]]:
        """The rules are asked, in a chamber with no monsters."""
        shoves: dict[int, list[Shove]] = {}
        stone = self._stone(gates)
        for square, way in self._around(gates):
            position = MazePosition(beside(square, way), bool(gates & 1), (), stone)
            beat = self._rules.first_beat(position, BACK[way])
            if beat.push and not beat.push.obstacle and not self._rules.fall(beat):
                start, end = self._number(position.explorer), beat.push.end
                after = MazePosition(square, beat.gates_open, (), beat.stone)
                steps = {gates: {start: [(self._number(square), self._gates(after))]}}
                shove = Shove(BACK[way], steps, [*map(self._number, end.squares())], end.upright)
                shoves.setdefault(start, []).append(shove)
        return shoves

    def _around(self, gates: Gates) -> list[tuple[Square, str]]:
        """Each square under the stone, with each open way that leads off the stone."""
        under, ways = squares_under(self._stone(gates)), self._ways[gates & 1]
        return [
            (square, way)
            for square in under
            for way in clear_of(under, square, ways[self._number(square)])
        ]

    def _steps(self, start: int, gates: Gates) -> dict[str, Step]:
        under, place = self._under[gates], gates & ~1
        walks = self._walks(start, gates & 1).items()
        return {move: (end, place | after) for move, (end, after) in walks if end not in under}

    def _stride_table(self, movers: frozenset[str]) -> ByGates[Strides]:
        ranks = [*map(MONSTER_LETTERS.index, movers)]
        barred = partial(self._barred_strides, super()._stride_table(movers), ranks)
        return OnDemand(barred, STRIDES_KEPT // len(self._on_key))

    def _barred_strides(self, plain: ByGates[Strides], ranks: list[int], gates: Gates) -> Strides:
        strides = plain[gates & 1].copy()
        for square, way in self._around(gates):
            number = self._number(beside(square, way))
            ways = self._ways[gates & 1][number].replace(BACK[way], "")
            for rank in ranks:
                strides[number * KINDS + rank] = strides_of(rank, ways, self._size)
        return strides

    def _stone(self, gates: Gates) -> Solid | None:
        square, extent = divmod(gates // 2 - 1, len(EXTENTS))
        return Solid(*divmod(square, self._size), *EXTENTS[extent]) if gates > 1 else None

    def _gates(self, position: MazePosition) -> Gates:
        if not (stone := position.stone):
            return int(position.gates_open)
        place = self._number(stone[:2]) * len(EXTENTS) + EXTENTS.index(stone[2:])
        return 2 * (1 + place) + position.gates_open

    def position(self, state: Any) -> MazePosition:
        position = super().position(state)
        return position._replace(gates_open=bool(state[1] & 1), stone=self._stone(state[1]))
