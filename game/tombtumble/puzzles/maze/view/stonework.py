"""All that stones add to a chamber's picture: themselves, filled sockets and the shut stairs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tombtumble.core.model import Square, Turn
from tombtumble.core.solid import Solid
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Drawing, Rect
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import KEY, SOCKET
from tombtumble.puzzles.maze.rules import MazeBeat, standing_on
from tombtumble.puzzles.maze.view import inspection, stone
from tombtumble.puzzles.maze.view.door import door, socket
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import MazePlace
from tombtumble.puzzles.maze.view.scenery import MazeScenery
from tombtumble.puzzles.maze.view.script import REFUSAL, SINK, MazeScript


class Standing(NamedTuple):
    depth: float  # as a figure's y
    shapes: Drawing


class Stonework:
    def __init__(self, maze: Maze, place: MazePlace, scenery: MazeScenery) -> None:
        self._maze, self._place, self._scenery = maze, place, scenery
        self._written, self._sockets, self._exit = maze.stones, maze.sockets, maze.exit

    def stairs_opened(self, timeline: MazeScript | None, shot: Shot) -> float:
        return timeline.stairs_opened(shot.elapsed) if timeline else float(not self._sockets)

    def low(self, grid: Grid, timeline: MazeScript | None, shot: Shot) -> Drawing:
        """What lies on the floor, and the door."""
        opened = self.stairs_opened(timeline, shot)
        drawing = door(grid, self._place, self._exit, opened) if self._exit else []
        for row, column in self._filled(timeline, shot):
            drawing.append(grid.decal("socket-filled.svg", Rect(column, row, 1, 1)))
        for solid, body in self._bodies(timeline, shot):
            drawing += stone.footprint(grid, solid) if body == stone.at_rest(solid) else []
            drawing += stone.shadow(grid, self._place, body)
        return drawing

    def in_the_dark(self, grid: Grid, timeline: MazeScript, shot: Shot) -> Drawing:
        """As `low`, with the sockets that the scenery holds, and the walls that overlap them."""
        squares = [Rect(column, row, 1, 1) for row, column in self._sockets]
        drawing = [shape for square in squares for shape in socket(grid, square)]
        drawing += self.low(grid, timeline, shot)
        return drawing + self._scenery.walls_below(grid, list(self._sockets))

    def squares(self, timeline: MazeScript) -> set[Square]:
        """Those of the sockets, and of the stones as a turn leaves them."""
        return {*self._sockets, *(at for each in self._at(timeline.turn) for at in each.squares())}

    def standing(self, grid: Grid, timeline: MazeScript | None, shot: Shot) -> Iterator[Standing]:
        for solid, body in self._bodies(timeline, shot):
            shapes = stone.picture(grid, body) + self._scenery.walls_below(grid, solid.squares())
            for square in solid.squares() if body == stone.at_rest(solid) else ():
                if sprites := self._covered(square, timeline):
                    shapes += stone.tag(grid, square, sprites)
            yield Standing(body.centre[1] + 0.01, shapes)  # before a monster that it will crush

    def refusal(self, grid: Grid, timeline: MazeScript | None, shot: Shot) -> Drawing:
        """What was in the way of a push, and where the stone would have gone."""
        push = timeline.spans[0].beat.push if timeline else None
        if not (push and push.obstacle and 0 < shot.elapsed < REFUSAL):
            return []
        inside = all(0 <= along < self._maze.size for at in push.end.squares() for along in at)
        ghost = stone.ghost(grid, push.end) if inside else []
        return ghost + stone.in_the_way(grid, push.obstacle)

    def ghosts(self, grid: Grid, turn: Turn, now: Turn | None) -> Drawing:
        """Where a later turn leaves each stone that it has moved, or sunk."""
        later: MazeBeat = turn.beats[-1]
        empty = now.beats[-1].sockets if now else self._sockets
        sunk = [standing_on(square) for square in empty if square not in later.sockets]
        moved = [each for each in later.stones if each not in self._at(now)]
        return [shape for each in moved + sunk for shape in stone.ghost(grid, each)]

    def pointable(self, turn: Turn | None) -> list[inspection.Pointable]:
        """Those in front first."""
        empty = turn.beats[-1].sockets if turn else self._sockets
        return inspection.stones(self._at(turn)[::-1]) + inspection.flat(SOCKET, empty)

    def wanted_soon(self, grid: Grid) -> Drawing:
        filled = [grid.decal("socket-filled.svg", Rect(0, 0, 1, 1)) for _ in self._sockets]
        return stone.other_poses(grid) + filled if self._written else []

    def _at(self, turn: Turn | None) -> tuple[Solid, ...]:
        return turn.beats[-1].stones if turn else self._written

    def _bodies(self, timeline: MazeScript | None, shot: Shot) -> Iterator[tuple[Solid, Cuboid]]:
        """Each stone that shows: where the turn leaves it, and how it is now."""
        push = timeline and timeline.spans[0].beat.push
        for solid in self._at(timeline and timeline.turn):
            if not (push and solid == push.rests):
                yield solid, stone.at_rest(solid)
        body = timeline and stone.pushed(timeline, shot.elapsed, shot.reduced_motion)
        if push and body:
            yield push.rests, body

    def _filled(self, timeline: MazeScript | None, shot: Shot) -> list[Square]:
        if not timeline:
            return []
        span = timeline.spans[0]
        is_down = shot.elapsed >= span.arrival + SINK
        filling = span.beat.push and span.sinks and not is_down and span.beat.push.weighs_on
        return [at for at in self._sockets if at not in (*span.beat.sockets, filling)]

    def _covered(self, square: Square, timeline: MazeScript | None) -> dict[str, float]:
        """The sprites of an empty socket, a trap or a key that is there, with their sizes."""
        if timeline and square in timeline.spans[0].beat.sockets:
            return {"socket.svg": 0.74, "stone-sign.svg": 0.4}
        has_trap, has_key = self._maze.has_trap(square), self._maze.piece(square) == KEY.letter
        return {
            name: 0.9 for name, there in (("trap.svg", has_trap), ("key.svg", has_key)) if there
        }
