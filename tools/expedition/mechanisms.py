"""Whether a part of a chamber with the stone matters: take it away, and solve again."""

from __future__ import annotations

from collections.abc import Container, Iterable
from itertools import product
from typing import Any

from tombtumble.core.model import WON, Rules, Square, State, Turn
from tombtumble.core.search import search_from
from tombtumble.puzzles.maze.level import Maze, TextSpot, spot_of, wall_at
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS
from tombtumble.puzzles.maze.rules import MazeRules
from tombtumble.puzzles.maze.stone_tables import Shove, StoneTables
from tombtumble.puzzles.maze.tables import KINDS, ByGates, Gates, MazeState, Strides

MOST_STATES = 5_000


class _NoCover(StoneTables):
    """Monsters walk through the stone."""

    def _barred_strides(self, plain: ByGates[Strides], ranks: list[int], gates: Gates) -> Strides:
        return plain[gates & 1]


class _Fussy(StoneTables):
    """Some pushes are refused."""

    def _refuses(self, state: MazeState, shove: Shove) -> bool:
        raise NotImplementedError

    def _after_shove(
        self, state: MazeState, shove: Shove, known: Container[State]
    ) -> Iterable[State]:
        return () if self._refuses(state, shove) else super()._after_shove(state, shove, known)


class _NoCrush(_Fussy):
    def _refuses(self, state: MazeState, shove: Shove) -> bool:
        return any(code // KINDS in shove.lands_on for code in state[2])


class _NoKey(_Fussy):
    def _refuses(self, state: MazeState, shove: Shove) -> bool:
        return shove.upright and bool(self._on_key[shove.lands_on[0] * KINDS])


class _NoTrap(_Fussy):
    def _refuses(self, state: MazeState, shove: Shove) -> bool:
        return not self._traps.isdisjoint(shove.lands_on)


class LightFeet(StoneTables):
    """Monsters turn no key."""

    def __init__(self, rules: MazeRules) -> None:
        super().__init__(rules)
        for square, gates in product(range(self._size**2), (0, 1)):
            self._walks(square, gates)  # the explorer's steps are kept, with their keys
        self._on_key = [0] * len(self._on_key)


class Endless(StoneTables):
    """The stairs never open."""

    def __init__(self, maze: Maze) -> None:
        super().__init__(MazeRules(maze))
        self._stairs_shut_from = 0

    def arrivals(self, deepest: int) -> tuple[dict[Square, int], dict[Square, int]]:
        """The fewest moves that stand the stone on each square, and that bring the explorer to
        each with the stone gone."""
        stands: dict[Square, int] = {}
        walks: dict[Square, int] = {}
        layer: Any = [self.opening.state]
        known, places = set(layer), set()
        for moves in range(1, deepest + 1):
            layer = self.expand(layer, known) if len(known) < MOST_STATES else {}
            known.update(layer)
            for explorer, gates, _ in layer:
                if gates < 2:
                    walks.setdefault(divmod(explorer, self._size), moves)
                elif gates not in places:
                    places.add(gates)
                    if (stone := self._stone(gates)) and stone.upright:
                        stands.setdefault(stone.squares()[0], moves)
        return stands, walks


WITHOUT = {"cover": _NoCover, "crush": _NoCrush, "stone-key": _NoKey, "stone-trap": _NoTrap}


def par_of(rules: Rules) -> int | None:
    return search_from(rules, rules.opening.state).finish().answer


def matters(idea: str, maze: Maze, par: int) -> bool:
    return par_of(WITHOUT[idea](MazeRules(maze))) != par


def walls(maze: Maze) -> list[TextSpot]:
    inside = range(1, 2 * maze.size)
    return [(r, c) for r in inside for c in inside if maze.rows[r][c] == wall_at(r)]


def idle_walls(maze: Maze, par: int) -> list[TextSpot]:
    return [spot for spot in walls(maze) if par_of(maze.marked(spot, " ").rules()) == par]


def pushes(turns: list[Turn]) -> dict[int, str]:
    """The way of each push, by the number of its turn."""
    return {number: turn.move for number, turn in enumerate(turns) if turn.beats[0].push}


def monsters_divert(maze: Maze, turns: list[Turn]) -> bool:
    """Whether, with the monsters gone, no shortest win pushes the stone as these turns do."""
    for square in maze.find(MONSTER_LETTERS):
        maze = maze.marked(spot_of(square), " ")
    rules: Any = maze.rules()
    places = [rules.opening.state[1] // 2]
    states: list[Any] = [turns[number].state for number in pushes(turns)]
    places += [-1 if state == WON else state[1] // 2 for state in states]
    layer = {(rules.opening.state, 0)}  # each with the number of the pushes that it has followed
    for _ in range(par_of(rules) or 0):
        onward = set()
        for state, made in layer:
            for after in rules.expand([state], ()):
                if after == WON:
                    if made == len(places) - 1 or places[made + 1] == -1:
                        return False
                elif after[1] // 2 == places[made]:
                    onward.add((after, made))
                elif [after[1] // 2] == places[made + 1 : made + 2]:
                    onward.add((after, made + 1))
        layer = onward
    return True
