"""The socket, and the two slabs that shut the stairs until it is filled. They bear one sign."""

from __future__ import annotations

from tombtumble.drawing.easing import progress
from tombtumble.drawing.shapes import Box, Drawing, Rect, mixed
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.masonry import stroke_width
from tombtumble.puzzles.maze.view.places import SUNLIGHT, MazePlace
from tombtumble.puzzles.maze.view.surround import Exit

THICKNESS = 0.28  # the stairs show beyond it
SIGN = 0.46  # squares


def socket(grid: Grid, square: Rect) -> Drawing:
    sign = grid.sprite("stone-sign.svg", square.moved(0.02, 0.03).centre, SIGN)
    return [grid.decal("socket.svg", square), sign]


def door(grid: Grid, place: MazePlace, way_out: Exit, openness: float) -> Drawing:
    if openness >= 1:
        return []
    area, width = _doorway(way_out), (1 - openness) / 2
    if way_out[1] in "UD":
        slab = area._replace(width=area.width * width)
        slabs = slab, slab._replace(x=area.right - slab.width)
    else:
        slab = area._replace(height=area.height * width)
        slabs = slab, slab._replace(y=area.bottom - slab.height)
    stone, stroke = mixed(place.rampart, place.night, 0.2), stroke_width(grid)
    drawing: Drawing = []
    for slab in slabs:
        face = grid.crisp(slab)
        drawing.append(Box(face.inset(-stroke), place.outline))
        for inset, colour in ((0, mixed(stone, SUNLIGHT, 0.3)), (2 * stroke, stone)):
            if min(face.width, face.height) > 2 * inset:
                drawing.append(Box(face.inset(inset), colour))
    return [
        *drawing,
        grid.sprite("stone-sign.svg", area.centre, SIGN, 1 - progress(openness, 0, 0.4)),
    ]


def _doorway(way_out: Exit) -> Rect:
    (row, column), side = way_out
    if side == "U":
        return Rect(column + 0.15, -0.72, 0.7, 0.71)
    if side == "D":
        return Rect(column + 0.03, row + 1.02, 0.94, THICKNESS)
    # It fills the doorway down to the lowest steps, which still show that these are stairs.
    return Rect(column + 1.07 if side == "R" else -0.53, row - 0.15, 0.46, 0.9)
