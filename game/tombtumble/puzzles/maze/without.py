"""The maze's rules with one mechanism taken away, to see whether it matters to a chamber."""

from __future__ import annotations

from collections.abc import Iterable

from tombtumble.core.model import Rules, Square, Turn
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import EXPLORER, Monster
from tombtumble.puzzles.maze.rules import Figure, MazeBeat, MazePosition, MazeRules, Rank, Where
from tombtumble.puzzles.maze.tables import MazeTables


class NoFights(MazeRules):
    @staticmethod
    def survivors(monsters: Iterable[tuple[Where, Rank]]) -> tuple[tuple[Where, Rank], ...]:
        return tuple(sorted(monsters))


class NoClosing(MazeRules):
    def first_beat(self, position: MazePosition, move: str) -> MazeBeat:
        beat = super().first_beat(position, move)
        return beat._replace(gates_open=beat.gates_open or position.gates_open)

    def monsters_beat(self, position: MazePosition, movers: str) -> tuple[MazeBeat, MazePosition]:
        beat, after = super().monsters_beat(position, movers)
        return beat, after._replace(gates_open=after.gates_open or position.gates_open)


class NoMonsterKeys(MazeRules):
    def turns_key(self, figure: Figure) -> bool:
        return figure.piece == EXPLORER.letter and super().turns_key(figure)


class NoExplorerKeys(MazeRules):
    def turns_key(self, figure: Figure) -> bool:
        return figure.piece != EXPLORER.letter and super().turns_key(figure)


class NoStoneKeys(MazeRules):
    def first_beat(self, position: MazePosition, move: str) -> MazeBeat:
        beat = super().first_beat(position, move)
        return beat._replace(gates_open=position.gates_open ^ self.turns_key(beat.figures[0]))


class NoCrushing(MazeRules):
    def first_beat(self, position: MazePosition, move: str) -> MazeBeat:
        beat = super().first_beat(position, move)
        return beat._replace(figures=tuple(each._replace(survives=True) for each in beat.figures))


class NoCover(MazeRules):
    def step(self, position: MazePosition, start: Square, monster: Monster, movers: str) -> Figure:
        return super().step(position._replace(stones=()), start, monster, movers)


class NoShield(MazeRules):
    def step(self, position: MazePosition, start: Square, monster: Monster, movers: str) -> Figure:
        return super().step(position._replace(gates_open=True), start, monster, movers)


class NoLettingThrough(MazeRules):
    def step(self, position: MazePosition, start: Square, monster: Monster, movers: str) -> Figure:
        return super().step(position._replace(gates_open=False), start, monster, movers)


class Untabulated(Rules):
    """The tables restate the usual rules, so these others are asked about every move."""

    moves, choices = MazeTables.moves, MazeTables.choices

    def __init__(self, kind: type[MazeRules], maze: Maze) -> None:
        self._rules = rules = kind(maze)
        self.goal, self.opening = rules.exit, rules.at_rest(rules.start)

    def play(self, state: MazePosition, move: str) -> Turn:
        return self._rules.play(state, move)

    def at_rest(self, state: MazePosition) -> Turn:
        return self._rules.at_rest(state)

    def squares(self, state: MazePosition) -> list[Square]:
        return [state.explorer]
