"""All of the chamber that never moves, kept by the painter as pictures of its chunks."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import cached_property, partial

from tombtumble.core.model import Square
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import FIGURE_LETTERS, KEY, SOCKET, STONE
from tombtumble.puzzles.maze.view import door, lighting, masonry, surround
from tombtumble.puzzles.maze.view.grid import Grid, extent, overlap
from tombtumble.puzzles.maze.view.places import MazePlace

CHUNK = 5  # squares a side: few enough to paint again within a frame
WALL_REACH = 0.35
MOVING_PIECES = str.maketrans(dict.fromkeys(FIGURE_LETTERS + STONE.letter, " "))


class MazeScenery:
    def __init__(self, maze: Maze, place: MazePlace) -> None:
        self._maze = maze
        self._place = place
        self._floor = Rect(0, 0, maze.size, maze.size)
        self._placed: dict[str, tuple[object, list[Layer]]] = {}  # as for the last frame

    def chamber(self, grid: Grid, seen: Rect) -> Drawing:
        """The floor and its surround."""
        return [*self._layers("chamber", self._chamber, grid, seen)]

    def walls(self, grid: Grid, seen: Rect) -> Drawing:
        return [*self._layers("walls", self._walls, grid, seen)]

    def walls_below(self, grid: Grid, squares: list[Square]) -> Drawing:
        """Those in front of some squares, to be painted again over what stands there."""
        height = masonry.HEIGHT + masonry.THICKNESS / 2 + masonry.STROKE
        drawing: Drawing = []
        for row, column in squares:
            if row + 1 < self._maze.size and self._maze.side((row, column), "D") == "-":
                area = Rect(column - 0.11, row + 1 - height, 1.22, height)
                grounds = tuple(self._footprints(area))
                paint = partial(masonry.walls, place=self._place, footprints=grounds)
                drawing.append(grid.layer(("wall below", area, grounds), area, paint))
        return drawing

    @cached_property
    def _chunks(self) -> list[tuple[Rect, object]]:
        """Each chunk's area and content. An edit repaints only the chunks that it is near."""
        maze, whole, way_out = self._maze, extent(self._maze.size), self._maze.exit
        chunks: list[tuple[Rect, object]] = []
        for down in range(0, math.ceil(whole.height), CHUNK):
            for across in range(0, math.ceil(whole.width), CHUNK):
                width, height = min(CHUNK, whole.width - across), min(CHUNK, whole.height - down)
                area = Rect(whole.x + across, whole.y + down, width, height)
                rows, columns = self._near(area)
                lines = maze.rows[2 * rows.start : 2 * rows.stop + 1]
                text = "".join(line[2 * columns.start : 2 * columns.stop + 1] for line in lines)
                content = text.translate(MOVING_PIECES), maze.covered_traps, way_out
                chunks.append((area, (maze.size, across, down, content)))
        return chunks

    def _layers(
        self, name: str, paint: Callable[..., Drawing], grid: Grid, seen: Rect
    ) -> list[Layer]:
        if self._placed.get(name, (None,))[0] != (grid, seen):
            layers = [
                grid.layer((name, self._place.name, content), area, partial(paint, area=area))
                for area, content in self._chunks
                if area.meets(seen)
            ]
            self._placed[name] = (grid, seen), layers
        return self._placed[name][1]

    def _near(self, area: Rect) -> tuple[range, range]:
        """The rows and columns of which something may show in an area."""
        size = self._maze.size
        return (
            range(max(0, int(area.y) - 1), min(size, int(area.bottom) + 2)),
            range(max(0, int(area.x) - 1), min(size, int(area.right) + 2)),
        )

    def _squares(self, area: Rect) -> list[Square]:
        rows, columns = self._near(area)
        return [(row, column) for row in rows for column in columns]

    def _footprints(self, area: Rect) -> list[Rect]:
        """Of the walls that show in an area, if only by their height or their shadow."""
        maze, last, reach = self._maze, self._maze.size - 1, area.inset(-WALL_REACH)
        footprints = (
            masonry.footprint(square, side)
            for square in self._squares(area)
            for side, along in zip("DR", square, strict=True)
            if along < last and maze.side(square, side) in "-|"
        )
        return [overlap(ground, self._floor) for ground in footprints if ground.meets(reach)]

    def _walls(self, grid: Grid, area: Rect) -> Drawing:
        footprints = self._footprints(area)
        return masonry.shadows(grid, footprints) + masonry.walls(grid, self._place, footprints)

    def _chamber(self, grid: Grid, area: Rect) -> Drawing:
        size, place, way_out = self._maze.size, self._place, self._maze.exit
        drawing: Drawing = []
        if area.meets(self._floor):  # a layer of its own cuts the light off at the floor's edge
            part = overlap(area, self._floor)
            key = "floor", place.name, size, way_out, part
            drawing.append(grid.layer(key, part, partial(self._lit_floor, area=part)))
            drawing += self._inlays(grid, area)
        if area.y < 0:
            drawing += surround.back_wall(grid, place, self._near(area)[1])
        drawing += surround.ramparts(grid, place, size, way_out, area)
        drawing += surround.corners(grid, place, size)
        drawing += surround.stairs(grid, way_out) if way_out else []
        return drawing + surround.fire_holders(grid, size, way_out)

    def _lit_floor(self, grid: Grid, area: Rect) -> Drawing:
        squares = [at for at in self._squares(area) if area.meets(Rect(at[1], at[0], 1, 1))]
        stones = masonry.floor(grid, self._place, squares)
        return stones + lighting.on_floor(grid, self._place, self._maze, area)

    def _inlays(self, grid: Grid, area: Rect) -> Drawing:
        """Traps, the socket, and the plates on which keys lie."""
        traps, drawing = self._maze.traps, Drawing()
        for square in self._squares(area):
            rect = Rect(square[1], square[0], 1, 1)
            if square in traps:
                drawing.append(grid.decal("trap.svg", rect))
            if self._maze.piece(square) == SOCKET.letter:
                drawing += door.socket(grid, rect)
            if self._maze.piece(square) == KEY.letter:
                drawing.append(grid.decal("key-plate.svg", rect.inset(0.15 * (square in traps))))
        return drawing
