"""The picture of a mummy maze."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from operator import itemgetter

from tombtumble.core.model import Square, Turn, beside
from tombtumble.drawing.board import Camera, Cue, Shot
from tombtumble.drawing.easing import between, progress, smooth
from tombtumble.drawing.shapes import Drawing, Point, Rect
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import EXPLORER, KEY
from tombtumble.puzzles.maze.view import (
    acting,
    backdrop,
    figures,
    gates,
    inspection,
    lighting,
    preview,
    scenes,
    surround,
)
from tombtumble.puzzles.maze.view.figures import Pose
from tombtumble.puzzles.maze.view.grid import Grid, extent, frame, too_large
from tombtumble.puzzles.maze.view.places import place_named
from tombtumble.puzzles.maze.view.scenery import MazeScenery
from tombtumble.puzzles.maze.view.script import Ending, MazeScript, schedule
from tombtumble.puzzles.maze.view.stonework import Stonework

CAMERA_GLIDE = 0.4  # seconds at most
STAIRS_IN_REACH = 1.5  # squares; further off, daylight shows them and not the lantern
SHAKE = 0.045  # squares
OVERHANG = 1.5  # squares that a piece's picture may reach from its place


class MazeBoard:
    opening_seconds = acting.ARRIVAL

    def __init__(self, maze: Maze, place: str = "entrance") -> None:
        self._maze = maze
        self._place = place_named(place, bool(maze.stones))
        self._scenery = MazeScenery(maze, self._place)
        self._stonework = Stonework(maze, self._place, self._scenery)
        self._exit = maze.exit
        self._grid = Grid(0, 0, 1, 1)
        self._seen = extent(maze.size)
        self._followed = False
        self._window = Rect(0, 0, 1, 1)
        self._turn: Turn | None = None  # of the last shot

    @property
    def place_name(self) -> str:
        return self._place.name

    @property
    def followed(self) -> bool:
        return self._followed

    @property
    def unit(self) -> float:
        return self._grid.unit

    def aim(self, camera: Camera, shot: Shot) -> None:
        focus = (camera.focus[1], camera.focus[0]) if camera.focus else self._focus(shot)
        self._followed = too_large(self._maze.size, camera.area)
        self._grid = frame(self._maze.size, camera, focus)
        self._seen = self._grid.squares_in(camera.window)
        self._window, self._turn = camera.window, shot.turn

    def point(self, row: float, column: float) -> Point:
        return self._grid.point(column, row)

    def place(self, point: Point) -> tuple[float, float]:
        column, row, _, _ = self._grid.squares_in(Rect(*point, 0, 0))
        return row, column

    def backdrop(self, shot: Shot) -> Drawing:
        grid, clock = self._grid, 0 if shot.reduced_motion else shot.clock
        if self._followed:  # the room keeps still behind a chamber that scrolls
            return backdrop.room(self._place, self._window, 0)
        room = backdrop.room(self._place, self._window, clock, grid.top - grid.unit)
        return (
            room
            if self._place.unlit
            else room + surround.footing(grid, self._place, self._maze.size)
        )

    def draw(self, shot: Shot, marks: Drawing) -> Drawing:
        if shot.reduced_motion:
            shot = shot._replace(clock=0, age=math.inf)
        timeline = self._timeline(shot.turn) if shot.turn else None
        jolt = timeline.jolt(shot.elapsed) if timeline and not shot.reduced_motion else 0
        grid, near = self._grid.nudged(SHAKE * jolt), self._seen.inset(-OVERHANG)
        scene = self._scene(grid, timeline, shot)
        poses = [acting.arriving(p, shot.age) for p in scene.poses if near.holds((p.x, p.y))]
        keys = [square for square in self._keys if near.holds(acting.middle(square))]
        lying_keys, leaping_keys = gates.keys(grid, keys, timeline, shot.elapsed)
        tags = [mark for mark in marks if preview.is_tag(mark)]
        marks = [mark for mark in marks if not preview.is_tag(mark)]
        lights = self._lights(grid, near, shot, timeline)
        near_gates = [gate for gate in self._gates if near.holds(acting.middle(gate[0]))]
        pieces = lying_keys + scene.below + self._standing(grid, poses, near_gates, timeline, shot)

        drawing = self._scenery.chamber(grid, self._seen)
        drawing += self._stonework.low(grid, timeline, shot)
        walls = self._scenery.walls(grid, self._seen)
        if timeline and self._place.unlit:
            lantern = self._focus(shot)
            drawing += walls + pieces + self._night(grid, lantern)
            drawing += self._gleaming(grid, poses, timeline, shot)
            drawing += lighting.glinting_eyes(grid, poses, lantern) + marks + lights
        else:
            drawing += marks + walls + lights + pieces
        if self._followed:
            drawing += figures.pointer(grid, poses)
        if shot.pointed:
            drawing += inspection.highlight(grid, self._pointable(), shot.pointed[::-1])
        refusal = self._stonework.refusal(grid, timeline, shot)
        return drawing + leaping_keys + scene.above + refusal + tags

    def wanted_soon(self, shot: Shot) -> Drawing:
        flickers = (step / lighting.FLAMES_A_SECOND for step in range(lighting.FLAMES))
        flames = (lighting.flames(self._grid, self._place, [(0, 0)], clock) for clock in flickers)
        views = figures.other_views(self._grid, self._written)
        return [*chain(*flames), *views, *self._stonework.wanted_soon(self._grid)]

    def preview(self, turns: Sequence[Turn]) -> Drawing:
        return preview.foresee(self._grid, turns)

    def ghosts(self, turn: Turn) -> Drawing:
        """See-through pieces and changed gates where a turn leaves them, to follow `draw`."""
        drawing = self._stonework.ghosts(self._grid, turn, self._turn)
        gates_open = turn.beats[-1].gates_open
        if gates_open != bool(self._turn and self._turn.beats[-1].gates_open):
            drawing += [gates.ghost(self._grid, *gate, gates_open) for gate in self._gates]
        now = acting.at_rest(self._turn) if self._turn else []
        return drawing + preview.changes(self._grid, now, acting.at_rest(turn))

    def square_at(self, point: Point, turn: Turn) -> Square | None:
        row, column = self.place(point)
        standing = [*inspection.figures(acting.at_rest(turn)), *self._stonework.pointable(turn)]
        nearest_first = sorted(standing, key=lambda each: -each.centre[1])
        for each in (*nearest_first, *self._fixtures):
            if each.outline.holds((column, row)):
                return each.square_beyond(turn.player[0])
        assert self._maze.exit
        goal, floor = self._maze.exit[0], (math.floor(row), math.floor(column))
        return goal if floor in (goal, beside(*self._maze.exit)) else None

    def aimed_at(self, turn: Turn) -> list[Square]:
        return [beside(turn.beats[0].figures[0].start, turn.move)]

    def inspectable(self) -> list[tuple[tuple[float, float], str]]:
        return [(each.row_and_column, each.sentence) for each in self._pointable()]

    def piece_at(self, point: Point) -> tuple[float, float] | None:
        row, column = self.place(point)
        under = (each for each in self._pointable() if each.outline.holds((column, row)))
        return next((each.row_and_column for each in under), None)

    def beat_ends(self, turn: Turn) -> list[float]:
        return [span.end for span in self._timeline(turn).spans]

    def duration(self, turn: Turn) -> float:
        return self._timeline(turn).duration

    def cues(self, turn: Turn) -> list[Cue]:
        return self._timeline(turn).cues()

    @cached_property
    def _traps(self) -> frozenset[Square]:
        return self._maze.traps

    @cached_property
    def _keys(self) -> list[Square]:
        return self._maze.find(KEY.letter)

    @cached_property
    def _gates(self) -> list[tuple[Square, str]]:
        return self._maze.gates()

    @cached_property
    def _fires(self) -> list[Point]:
        return surround.fires(self._maze.size, self._exit)

    @cached_property
    def _written(self) -> list[Pose]:
        return acting.as_written(self._maze)

    @cached_property
    def _fixtures(self) -> list[inspection.Pointable]:
        return inspection.fixtures(self._maze)

    def _pointable(self) -> list[inspection.Pointable]:
        poses = acting.at_rest(self._turn) if self._turn else self._written
        return (
            [each for each in inspection.figures(poses)[::-1] if each.piece != EXPLORER]
            + self._stonework.pointable(self._turn)
            + self._fixtures
        )

    def _timeline(self, turn: Turn) -> MazeScript:
        return schedule(turn, self._traps)

    def _focus(self, shot: Shot) -> Point:
        """The explorer's place, gliding more gently than the step itself."""
        if shot.turn is None:
            centre = self._maze.size / 2, self._maze.size / 2
            return next(((pose.x, pose.y) for pose in self._written if pose.is_explorer), centre)
        timeline = self._timeline(shot.turn)
        glide = min(CAMERA_GLIDE, timeline.last_beat_end)
        share = smooth(progress(shot.elapsed, 0, glide)) if glide else 1
        (x, y), (to_x, to_y) = map(acting.middle, (timeline.explorer.start, timeline.explorer.end))
        return between(x, to_x, share), between(y, to_y, share)

    def _scene(self, grid: Grid, timeline: MazeScript | None, shot: Shot) -> scenes.MazeScene:
        if timeline is None or self._exit is None:
            return scenes.MazeScene(self._written, [], [])
        scene = scenes.stage(grid, timeline, shot.elapsed, self._exit[1], shot.reduced_motion)
        if shot.finale and timeline.ending is Ending.ESCAPE:
            return scenes.laid_to_rest(grid, scene, timeline, shot, self._exit[1])
        return scene

    def _standing(
        self,
        grid: Grid,
        poses: list[Pose],
        near_gates: list[tuple[Square, str]],
        timeline: MazeScript | None,
        shot: Shot,
    ) -> Drawing:
        """Figures, the stone and gates from back to front, over shadows and under badges."""
        openness = timeline.openness(shot.elapsed) if timeline else 0
        slam = timeline.slam(shot.elapsed) if timeline and not shot.reduced_motion else 0
        by_depth = [
            (pose.y, figures.figure(grid, pose, figures.breathing(pose, shot.clock)))
            for pose in poses
        ]
        by_depth += self._stonework.standing(grid, timeline, shot)
        for square, side in near_gates:
            shapes = scenes.gate_dust(grid, square, side, slam)
            shapes += [part(grid, square, side, openness) for part in (gates.gate, gates.lock)]
            by_depth.append((square[0] + (0.8 if side == "D" else 0), shapes))
        drawing = [shape for pose in poses for shape in figures.footing(grid, pose)]
        drawing += [shape for _, shapes in sorted(by_depth, key=itemgetter(0)) for shape in shapes]
        return drawing + [shape for pose in poses for shape in figures.badge(grid, pose)]

    def _lights(self, grid: Grid, near: Rect, shot: Shot, timeline: MazeScript | None) -> Drawing:
        clock = shot.clock
        drawing = lighting.flames(grid, self._place, list(filter(near.holds, self._fires)), clock)
        opened = self._stonework.stairs_opened(timeline, shot)
        if shot.finale and self._maze.sockets:
            drawing += lighting.first_light(grid, self._maze, opened, clock)
        if self._exit and opened:
            drawing.append(lighting.daylight(grid, self._exit)._replace(alpha=opened))
            if opened == 1 and not (timeline and timeline.ending is Ending.ESCAPE):
                drawing.append(lighting.exit_arrow(grid, self._exit, clock))
        return drawing

    def _night(self, grid: Grid, lantern: Point) -> Drawing:
        dark = lighting.darkness(grid, self._maze.size, self._seen, lantern)
        if self._exit and math.dist(lantern, surround.stairs_middle(self._exit)) > STAIRS_IN_REACH:
            dark += surround.stairs(grid, self._exit)
        return dark

    def _gleaming(self, grid: Grid, poses: list[Pose], timeline: MazeScript, shot: Shot) -> Drawing:
        """Stones, sockets and their door shine through the dark, as a level turns on them.

        So does whatever they would otherwise be painted over.
        """
        lit = self._stonework.squares(timeline)
        if not lit:
            return []
        areas = [Rect(column, row, 1, 1) for row, column in lit]
        poses = [p for p in poses if p.is_explorer or any(map(figures.outline(p).meets, areas))]
        lit_gates = [gate for gate in self._gates if gate[0] in lit or beside(*gate) in lit]
        floor = self._stonework.in_the_dark(grid, timeline, shot)
        return floor + self._standing(grid, poses, lit_gates, timeline, shot)
