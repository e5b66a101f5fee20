"""Flagstones and the low walls between them."""

from __future__ import annotations

from collections.abc import Sequence

from tombtumble.core.model import Square
from tombtumble.drawing.places import scatter
from tombtumble.drawing.shapes import Box, Drawing, Rect, faded, mixed
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import MazePlace

FLAGSTONES = 6
PATTERN = 3  # squares after which a place's floor repeats
THICKNESS = 0.17
HEIGHT = 0.19  # low enough never to reach the feet of a figure behind it
SHADOW = (0.09, 0.08)  # how far it falls, across and down
STROKE = 0.02
DETAILED_PIXELS = 24  # in smaller squares, bricks and joints are only noise


def floor(grid: Grid, place: MazePlace, squares: Sequence[Square]) -> Drawing:
    """Chequered flagstones, under the place's own sand, paint, water or gilding."""
    drawing: Drawing = []
    for row, column in squares:
        luck, rect = scatter(row, column), Rect(column, row, 1, 1)
        colour = place.dark_floor if (row + column) % 2 else place.light_floor
        drawing.append(grid.block(rect, mixed(colour, place.night, luck % 5 * 0.012)))
        drawing.append(grid.decal(f"flagstone-{luck // 5 % FLAGSTONES}.png", rect, luck % 7 < 3))
    for row, column in sorted({(row // PATTERN, column // PATTERN) for row, column in squares}):
        patch = Rect(column * PATTERN, row * PATTERN, PATTERN, PATTERN)
        drawing.append(grid.decal(f"{place.name}-floor.webp", patch))
    return drawing


def footprint(square: Square, side: str) -> Rect:
    """The ground under a wall below ('D') or right of ('R') a square."""
    row, column = square
    line = Rect(column, row + 1, 1, 0) if side == "D" else Rect(column + 1, row, 0, 1)
    return line.inset(-THICKNESS / 2)


def shadows(grid: Grid, footprints: Sequence[Rect]) -> Drawing:
    drawing: Drawing = []
    for ground in footprints:
        blurred = ground.inset(-0.07, -0.14) if ground.width > 1 else ground.inset(-0.14, -0.07)
        drawing.append(grid.decal(f"wall-shadow-{course(ground)}.png", blurred.moved(*SHADOW)))
    return drawing


def course(stone: Rect) -> str:
    """The way a stone lies, as the names of its textures have it."""
    return "across" if stone.width > stone.height else "down"


def stroke_width(grid: Grid) -> float:
    """An outline's width in points: whole pixels, so that it is even all round."""
    return max(1, round(STROKE * grid.unit * grid.scale)) / grid.scale


def walls(grid: Grid, place: MazePlace, footprints: Sequence[Rect]) -> Drawing:
    """All are equally high, so every face, then every top, joins them at any corner."""
    stroke = stroke_width(grid)
    tops = [grid.crisp(ground.moved(0, -HEIGHT)) for ground in footprints]
    solids = [grid.crisp(Rect(x, y - HEIGHT, w, h + HEIGHT)) for x, y, w, h in footprints]
    outline, face, edge = place.outline, place.wall_face, place.wall_edge
    drawing: Drawing = [Box(solid.inset(-stroke), outline) for solid in solids]
    detailed = grid.unit * grid.scale >= DETAILED_PIXELS
    # Ends first: where a long face runs through a corner, it covers them.
    for ground in sorted(footprints, key=lambda ground: ground.width):
        front = Rect(ground.x, ground.bottom - HEIGHT, ground.width, HEIGHT)
        drawing.append(grid.block(front, face))
        if detailed:
            drawing.append(
                grid.decal("bricks.svg" if front.width > 1 else "shade-below.png", front)
            )
    drawing += [Box(top, edge) for top in tops]
    if detailed:
        drawing += [Box(top.inset(stroke), place.wall_top) for top in tops]
        for ground in footprints:
            drawing += _coping(grid, place, ground)
    return drawing


def _coping(grid: Grid, place: MazePlace, ground: Rect) -> Drawing:
    """The joints and grain of the stones on top."""
    top, joint = ground.moved(0, -HEIGHT), faded(place.wall_face, 0.45)
    if top.width > top.height:
        run = top.inset(THICKNESS, 0)
        cuts = [Rect(run.x + run.width * n / 2, run.y, 0.012, run.height) for n in range(3)]
    else:
        run = top.inset(0, THICKNESS)
        cuts = [Rect(run.x, run.y + run.height * n / 2, run.width, 0.012) for n in range(3)]
    return [grid.decal(f"grain-{course(top)}.png", run), *(grid.block(cut, joint) for cut in cuts)]
