"""A chamber and its states, for people's own programs."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, Square, Turn, beside
from tombtumble.core.terrain import from_one, from_zero
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import GATE, KEY, PIECES, SOCKET, TRAP
from tombtumble.puzzles.maze.rules import MazeBeat


class MonsterAt(NamedTuple):
    kind: str  # "white mummy", "red mummy", "white scorpion" or "red scorpion"
    square: Square


class MazeDescription(NamedTuple):
    explorer: Square
    monsters: tuple[MonsterAt, ...] = ()
    gates_open: bool = False
    stone: tuple[Square, ...] = ()  # every square that is under one
    won: bool = False
    stones: tuple[tuple[Square, ...], ...] = ()  # the squares of each that has not sunk
    empty_sockets: tuple[Square, ...] = ()


class MazeTerrain:
    length = 1

    def __init__(self, maze: Maze) -> None:
        assert maze.exit
        self._maze, self._exit = maze, maze.exit[0]
        self.splitters: dict[Square, tuple[Square, ...]] = {}

    def tile(self, square: Square) -> str:
        maze, square = self._maze, from_zero(square)
        if maze.has_trap(square):
            return TRAP.name
        fixed = {KEY.letter: KEY.name, SOCKET.letter: SOCKET.name}
        return fixed.get(maze.piece(square), "exit" if square == self._exit else "floor")

    def sides(self, square: Square) -> dict[str, str]:
        maze, square = self._maze, from_zero(square)

        def side(way: str) -> str:
            inside = all(0 <= along < maze.size for along in beside(square, way))
            names = {GATE.letter: GATE.name, " ": "open" if inside else "stairs"}
            return names.get(maze.side(square, way), "wall")

        return {way: side(way) for way in DIRECTIONS}

    def describe(self, turn: Turn | None) -> MazeDescription:
        if not turn:
            return MazeDescription(from_one(self._exit), won=True)
        beat: MazeBeat = turn.beats[-1]
        explorer, *others = (each for each in beat.figures if each.survives)
        monsters = tuple(MonsterAt(PIECES[each.piece].name, from_one(each.end)) for each in others)
        stones = tuple(tuple(map(from_one, stone.squares())) for stone in beat.stones)
        return MazeDescription(
            from_one(explorer.end),
            monsters,
            beat.gates_open,
            stone=tuple(sorted(square for squares in stones for square in squares)),
            stones=stones,
            empty_sockets=tuple(map(from_one, beat.sockets)),
        )
