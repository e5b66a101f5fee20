"""Where a chamber's stones can be, and their pushes, as the small integers of tables.py.

Nothing is kept for a pair of places, so a second stone costs only the states that it adds.
"""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from tombtumble.core.model import Square
from tombtumble.core.solid import Solid
from tombtumble.puzzles.maze.pieces import STONE_HEIGHT
from tombtumble.puzzles.maze.rules import MazePosition, MazeRules

Place = int  # the number of its top left square * len(POSES) + its pose
Stones = tuple[Place, ...]  # sorted

SUNK = (0, 0, 0)  # in the socket that it has filled, it covers nothing
POSES = (1, 1, STONE_HEIGHT), (1, STONE_HEIGHT, 1), (STONE_HEIGHT, 1, 1), SUNK


class Shove(NamedTuple):
    """A push, as it goes with no monster and no other stone in the chamber."""

    place: Place
    lands_on: frozenset[int]
    upright: bool
    turns_key: bool
    sunk: Place | None  # where it goes instead, if it stands on a socket that is empty


class StoneTables:
    def __init__(self, rules: MazeRules) -> None:
        self._rules, self._size = rules, len(rules.ways[0])
        self._filled = {self._place(Solid(*at, *SUNK)): at for at in rules.start.sockets}
        self.covers = _covers(self._size) if rules.start.stones else []  # the squares, by place
        self._shove = cache(self._ask_the_rules)

    def pushed(
        self, stones: Stones, gates: int, start: int, end: int, under: tuple[int, ...]
    ) -> tuple[Stones, Shove] | None:
        """After a step into a square under one, unless that is refused or loses the stone."""
        place, others = stones[0], stones[1:]
        if end not in self.covers[place]:
            place, others = stones[1], stones[:1]
        shove = self._shove(place, gates, start, end)
        if not shove or not shove.lands_on.isdisjoint(under):
            return None
        place = shove.place if shove.sunk is None or shove.sunk in others else shove.sunk
        return tuple(sorted((place, *others))), shove

    def open_the_stairs(self, stones: Stones) -> bool:
        return self._filled.keys() <= set(stones)

    def encoded(self, position: MazePosition) -> Stones:
        sunk = (place for place, at in self._filled.items() if at not in position.sockets)
        return tuple(sorted((*map(self._place, position.stones), *sunk)))

    def decoded(self, stones: Stones) -> tuple[tuple[Solid, ...], tuple[Square, ...]]:
        """Those that have not sunk, and the empty sockets."""
        solids = (_solid(place, self._size) for place in stones if place not in self._filled)
        empty = (at for place, at in self._filled.items() if place not in stones)
        return tuple(sorted(solids)), tuple(empty)

    def _ask_the_rules(self, place: Place, gates: int, start: int, end: int) -> Shove | None:
        rules, size = self._rules, self._size
        move = {-size: "U", size: "D", -1: "L", 1: "R"}[end - start]
        stones, sockets = (_solid(place, size),), rules.start.sockets
        position = MazePosition(divmod(start, size), bool(gates), (), stones, sockets)
        beat = rules.first_beat(position, move)
        if not beat.push or beat.push.obstacle or rules.fall(beat):
            return None
        after, foot = self._place(beat.push.end), beat.push.weighs_on
        sunk = self._place(Solid(*foot, *SUNK)) if foot and beat.sinks else None
        return Shove(after, frozenset(self.covers[after]), bool(foot), foot in rules.keys, sunk)

    def _place(self, stone: Solid) -> Place:
        return (stone.row * self._size + stone.column) * len(POSES) + POSES.index(stone[2:])


def _solid(place: Place, size: int) -> Solid:
    square, pose = divmod(place, len(POSES))
    return Solid(*divmod(square, size), *POSES[pose])


@cache
def _covers(size: int) -> list[tuple[int, ...]]:
    solids = (_solid(place, size) for place in range(size * size * len(POSES)))
    return [tuple(row * size + column for row, column in each.squares()) for each in solids]
