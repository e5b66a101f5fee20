"""The stone: the stages' block, in a chamber.

Truly foreshortened it would look squat, or else hide the square behind it. So it is drawn slender,
with a shallow top, and its footprint on the floor says which squares it covers.
"""

from __future__ import annotations

import math
from operator import mul

from tombtumble.core.model import DIRECTIONS, Square
from tombtumble.core.solid import Solid, tip
from tombtumble.drawing import theme
from tombtumble.drawing.easing import progress, smooth, there_and_back
from tombtumble.drawing.shapes import Box, Colour, Drawing, Line, Rect, disc, rgb
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.maze.rules import Obstacle, standing_on
from tombtumble.puzzles.maze.view import masonry
from tombtumble.puzzles.maze.view.acting import middle
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import MazePlace
from tombtumble.puzzles.maze.view.script import SINK, Ending, MazeScript

WIDTH = 0.6  # squares
LENGTH = 2.8  # widths
RISE = 0.57  # squares up the screen for each of height
# Where a step east and a step south lead on the screen, and how far forward it rests, with its
# length along each axis. Standing, it is turned as on a stage, so that three faces show.
VIEWS = (1, 0, 0.2, 0.72, 0.14), (1, 0, 0, 1, 0.14), (0.84, -0.11, 0.3, 0.36, 0.27)
ROCKING = 0.16  # radians, when a push is refused
SHADOW_SLANT = 0.14, 0
TAG, SMALLEST_TAG_POINTS = 0.46, 21
FOOTPRINT = rgb(0x14101E, 0.82)  # dark enough to part lapis from a blue floor, and gold from sand


def at_rest(stone: Solid) -> Cuboid:
    return _slender(Cuboid.at_rest(stone))


def pushed(timeline: MazeScript, time: float, reduced_motion: bool) -> Cuboid | None:
    """The one that the turn pushes, until it has gone down."""
    span = timeline.spans[0]
    if not (push := span.beat.push):
        return None
    if (share := progress(time, 0, span.length)) < 1:
        down, right = DIRECTIONS[timeline.turn.move]
        rocking = 0 if reduced_motion else ROCKING * there_and_back(share)
        angle = rocking if push.obstacle else math.pi / 2 * share**2
        return _slender(Cuboid.at_rest(push.start).tipped((right, down), angle))
    if timeline.ending is Ending.STONE_LOST:
        fallen = progress(timeline.ending_share(time), 0.15, 0.6) ** 2
        return _lowered(push.end, fallen)._replace(gloom=fallen) if fallen < 1 else None
    if span.sinks:
        sunk = smooth(progress(time, span.arrival, SINK))
        return _lowered(push.end, sunk) if sunk < 1 else None
    return at_rest(push.rests)


def picture(grid: Grid, body: Cuboid) -> Drawing:
    projection = _projection(grid, body)
    if _foot(body) < -0.01:
        return metal.surface(body, projection, low=0)
    return metal.surface(body, projection) if body.angle else metal.still(body, projection)


def footprint(grid: Grid, stone: Solid, colour: Colour = theme.GOLD) -> Drawing:
    """One plate under all of its squares."""
    plate = grid.crisp(Rect(stone.column, stone.row, stone.columns, stone.rows).inset(0.07))
    radius, line = 0.08 * grid.unit, max(1.5, 0.026 * grid.unit)
    return [Box(plate, FOOTPRINT, radius), Box(plate, colour, radius, line)]


def tag(grid: Grid, square: Square, sprites: dict[str, float]) -> Drawing:
    """A small picture of what it covers there."""
    at = square[1] + 0.74, square[0] + 0.72
    side = max(TAG, min(0.6, SMALLEST_TAG_POINTS / grid.unit))
    centre, radius = grid.point(*at), side * grid.unit / 2
    rings = disc(centre, radius + 1.5, theme.INK), disc(centre, radius, theme.SAND)
    return [*rings, *(grid.sprite(name, at, share * side) for name, share in sprites.items())]


def shadow(grid: Grid, place: MazePlace, body: Cuboid) -> Drawing:
    return metal.shadow(body, _projection(grid, body), SHADOW_SLANT, place.night, lambda *_: False)


def ghost(grid: Grid, stone: Solid) -> Drawing:
    body = at_rest(stone)
    outline = footprint(grid, stone, theme.TURQUOISE)[-1]
    return [outline, *metal.ghost(body, _projection(grid, body))]


def other_poses(grid: Grid) -> Drawing:
    upright = standing_on((0, 0))
    bodies = map(at_rest, (upright, tip(upright, "R"), tip(upright, "D")))
    return [shape for body in bodies for shape in picture(grid, body)]


def stone_parts(stone: Solid) -> list[tuple[Square, Rect]]:
    """Each of its squares, with that square and the part of its picture that rises from it."""
    body = at_rest(stone)
    top = min(y for _, y in _projection(Grid(0, 0, 1, 100), body).solid(body.corners()))
    parts = []
    for row, column in stone.squares():
        y = min(row, top) if row == stone.row else row
        parts.append(((row, column), Rect(column + 0.1, y, 0.8, row + 0.93 - y)))
    return parts


def in_the_way(grid: Grid, obstacle: Obstacle) -> Drawing:
    x, y = middle(obstacle.square)
    if not obstacle.side:
        return [
            grid.sprite("ring-danger.svg", (x, y), 1),
            grid.sprite("tag-cross.svg", (x, y), 0.4),
        ]
    down, right = DIRECTIONS[obstacle.side]
    x, y = x + right / 2, y + down / 2 - masonry.HEIGHT / 2
    ends = [grid.point(x + end * down, y + end * right) for end in (-0.45, 0.45)]
    bars = (
        Line(ends, colour, grid.unit * width)
        for colour, width in ((theme.INK, 0.2), (theme.DANGER, 0.13))
    )
    return [*bars, grid.sprite("tag-cross.svg", (x, y), 0.4)]


def _projection(grid: Grid, body: Cuboid) -> Projection:
    """About the middle of the body, so that it stays on its squares."""
    shares = [along**2 for along in body.axes()[body.size.index(LENGTH)]]
    east_x, east_y, south_x, south_y, forward = (
        sum(map(mul, shares, values)) for values in zip(*VIEWS, strict=True)
    )
    (x, y, _), unit = body.centre, grid.unit
    origin = grid.point(x - x * east_x - y * south_x, y + forward - x * east_y - y * south_y)
    east, south = (east_x * unit, east_y * unit), (south_x * unit, south_y * unit)
    return Projection(unit, grid.scale, east, south, RISE * unit, origin)


def _foot(body: Cuboid) -> float:
    return min(z for _, _, z in body.corners())


def _slender(body: Cuboid) -> Cuboid:
    x, y, z = (LENGTH if side > 1 else 1 for side in body.size)
    body = body._replace(size=(x, y, z), scale=WIDTH)
    return body.moved(0, 0, -_foot(body))


def _lowered(stone: Solid, share: float) -> Cuboid:
    return at_rest(stone).moved(0, 0, -WIDTH * LENGTH * share)
