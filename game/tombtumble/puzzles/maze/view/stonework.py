"""All that the stone adds to a chamber's picture: itself, its socket and the shut stairs."""

from __future__ import annotations

import math
from itertools import product
from typing import NamedTuple

from tombtumble.core.model import Square, Turn
from tombtumble.core.solid import Solid
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Drawing, Rect
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import KEY, SOCKET
from tombtumble.puzzles.maze.rules import standing_on
from tombtumble.puzzles.maze.view import figures, inspection, masonry, stone
from tombtumble.puzzles.maze.view.door import door
from tombtumble.puzzles.maze.view.figures import Pose
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import MazePlace
from tombtumble.puzzles.maze.view.scenery import MazeScenery
from tombtumble.puzzles.maze.view.script import REFUSAL, MazeScript


class Standing(NamedTuple):
    depth: float  # as a figure's y
    shapes: Drawing


class Stonework:
    def __init__(self, maze: Maze, place: MazePlace, scenery: MazeScenery) -> None:
        self._maze, self._place, self._scenery = maze, place, scenery
        self._written, self._socket, self._exit = maze.stone, maze.socket, maze.exit

    def stairs_opened(self, timeline: MazeScript | None, shot: Shot) -> float:
        if not self._socket:
            return 1
        return timeline.stairs_opened(shot.elapsed) if timeline else 0

    def low(self, grid: Grid, timeline: MazeScript | None, shot: Shot) -> Drawing:
        """What every figure stands in front of."""
        body, opened = self._body(timeline, shot), self.stairs_opened(timeline, shot)
        drawing = door(grid, self._place, self._exit, opened) if self._exit else []
        if body:
            return drawing + stone.shadow(grid, self._place, body)
        if self._socket and timeline and not timeline.spans[0].beat.stone:
            drawing += stone.picture(grid, stone.seated(self._socket))
        return drawing

    def standing(
        self, grid: Grid, poses: list[Pose], timeline: MazeScript | None, shot: Shot
    ) -> list[Standing]:
        if not (body := self._body(timeline, shot)):
            return []
        (x, y, _), size = body.centre, range(self._maze.size)
        rows, columns = (range(math.floor(at - 2), math.ceil(at + 1)) for at in (y, x))
        near = [at for at in product(rows, columns) if at[0] in size and at[1] in size]
        back, front = y - body.size[1] / 2 + 0.3, y + body.size[1] / 2 - 0.3
        hidden = [figures.outline(pose).inset(0.05, 0.12) for pose in poses if pose.y < back]
        if not (timeline and timeline.spans[0].sinks):  # it goes down in its full gold
            hidden += [outline for outline in self._fixtures(near) if outline.centre[1] < front]
        in_front = [(row, column) for row, column in near if front - 1 < row < y + 0.5]
        shapes = stone.picture(grid, body, hidden) + self._scenery.walls_below(grid, in_front)
        return [Standing(y + 0.01, shapes)]  # in front of a monster that it is about to crush

    def refusal(self, grid: Grid, timeline: MazeScript | None, shot: Shot) -> Drawing:
        """What was in the way of a push, and where the stone would have gone."""
        push = timeline.spans[0].beat.push if timeline else None
        if not (push and push.obstacle and 0 < shot.elapsed < REFUSAL):
            return []
        inside = all(0 <= along < self._maze.size for at in push.end.squares() for along in at)
        ghost = stone.ghost(grid, push.end) if inside else []
        return ghost + stone.in_the_way(grid, push.obstacle)

    def ghosts(self, grid: Grid, turn: Turn, now: Turn | None) -> Drawing:
        """Where a later turn leaves the stone, if that is elsewhere."""
        later = turn.beats[-1].stone
        shown = later or (self._socket and standing_on(self._socket))
        return stone.ghost(grid, shown) if shown and later != self._at(now) else []

    def pointable(self, turn: Turn | None) -> list[inspection.Pointable]:
        return inspection.stone(self._at(turn))

    def wanted_soon(self, grid: Grid) -> Drawing:
        return stone.other_poses(grid) if self._written else []

    def _at(self, turn: Turn | None) -> Solid | None:
        return turn.beats[-1].stone if turn else self._written

    def _body(self, timeline: MazeScript | None, shot: Shot) -> Cuboid | None:
        if timeline:
            return stone.acted(timeline, shot.elapsed, shot.reduced_motion)
        return stone.at_rest(self._written) if self._written else None

    def _fixtures(self, squares: list[Square]) -> list[Rect]:
        """The outlines of what a player must be able to see on and below some squares."""
        maze, outlines = self._maze, []
        for square in squares:
            if maze.has_trap(square) or maze.piece(square) in (KEY.letter, SOCKET.letter):
                outlines.append(Rect(square[1], square[0], 1, 1).inset(0.3))
            if maze.side(square, "D") != " ":
                outlines.append(masonry.footprint(square, "D").inset(0.2, 0))
        return outlines
