"""The stone: the stages' block, seen as the chamber is, from above and a little in front."""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import partial

from tombtumble.core.model import DIRECTIONS, Square
from tombtumble.core.solid import Solid, tip
from tombtumble.drawing import theme
from tombtumble.drawing.easing import progress, smooth, there_and_back
from tombtumble.drawing.shapes import Drawing, Line, Rect
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.maze.rules import Obstacle, standing_on
from tombtumble.puzzles.maze.view import masonry
from tombtumble.puzzles.maze.view.acting import middle
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import MazePlace
from tombtumble.puzzles.maze.view.script import SINK, Ending, MazeScript

SCALE = 0.82  # so that it fits between walls
RISE = 0.33  # squares up the screen for each of height: upright, it covers half the square behind
ROCKING = 0.16  # radians, when a push is refused
SHADOW_SLANT = 0.17, 0.12
SEATED_GLOOM = 0.2  # in its socket it is floor, and should not catch the eye as the stone does


def at_rest(stone: Solid) -> Cuboid:
    return _on_the_floor(Cuboid.at_rest(stone))


def seated(socket: Square) -> Cuboid:
    return _lowered(standing_on(socket), 0.99, SEATED_GLOOM)


def acted(timeline: MazeScript, time: float, reduced_motion: bool) -> Cuboid | None:
    """None if it is not in the chamber, or has gone down."""
    span = timeline.spans[0]
    push = span.beat.push
    if push and (share := progress(time, 0, span.length)) < 1:
        down, right = DIRECTIONS[timeline.turn.move]
        rocking = 0 if reduced_motion else ROCKING * there_and_back(share)
        angle = rocking if push.obstacle else math.pi / 2 * share**2
        return _on_the_floor(Cuboid.at_rest(push.start).tipped((right, down), angle))
    if push and timeline.ending is Ending.STONE_LOST:
        fallen = progress(timeline.ending_share(time), 0.15, 0.6) ** 2
        return _lowered(push.end, fallen, fallen) if fallen < 1 else None
    if push and span.sinks:
        sunk = smooth(progress(time, span.arrival, SINK))
        return _lowered(push.end, sunk, SEATED_GLOOM * sunk) if sunk < 1 else None
    return at_rest(span.beat.stone) if span.beat.stone else None


def picture(grid: Grid, body: Cuboid, hidden: Collection[Rect] = ()) -> Drawing:
    """It is seen through while it covers any of those outlines."""
    projection, area = _projection(grid), outline(body)
    if _foot(body) < -0.01:
        return metal.surface(body, projection, low=0)
    hides = any(each.meets(area.inset(0.12)) for each in hidden)
    if not body.angle:
        return metal.glassy(body, projection) if hides else metal.still(body, projection)
    if not hides:
        return metal.surface(body, projection)
    # A layer fades as one picture.
    area = Rect.around(area.centre, 2.2, 2.4)
    paint = partial(_tipping, body=body)
    return [grid.layer(("stone", body), area, paint)._replace(alpha=metal.SEE_THROUGH + 0.15)]


def shadow(grid: Grid, place: MazePlace, body: Cuboid) -> Drawing:
    return metal.shadow(body, _projection(grid), SHADOW_SLANT, place.night, lambda *_: False)


def ghost(grid: Grid, stone: Solid) -> Drawing:
    return metal.ghost(at_rest(stone), _projection(grid))


def other_poses(grid: Grid) -> Drawing:
    upright = standing_on((0, 0))
    bodies = map(at_rest, (upright, tip(upright, "R"), tip(upright, "D")))
    ways = metal.still, metal.glassy
    return [shape for body in bodies for draw in ways for shape in draw(body, _projection(grid))]


def outline(body: Cuboid) -> Rect:
    """The squares' worth of picture that it covers."""
    xs, ys = zip(*((x, y - RISE * z) for x, y, z in body.corners()), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def stone_parts(stone: Solid | None) -> list[tuple[Square, Rect]]:
    """Each of its squares, with the part of its picture that stands on that."""
    if not stone:
        return []
    whole, squares = outline(at_rest(stone)), stone.squares()
    if stone.rows > 1:  # its top is parted over the edge between the two
        edge = stone.row + 1 - RISE * SCALE
        far = whole._replace(height=edge - whole.y)
        return [(squares[0], far), (squares[1], whole._replace(y=edge, height=whole.bottom - edge))]
    part = whole._replace(width=whole.width / len(squares))
    return [(square, part.moved(n * part.width, 0)) for n, square in enumerate(squares)]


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


def _projection(grid: Grid) -> Projection:
    left, top, unit, scale = grid
    return Projection(unit, scale, (unit, 0), (0, unit), RISE * unit, (left, top))


def _tipping(grid: Grid, body: Cuboid) -> Drawing:
    return metal.surface(body, _projection(grid))


def _foot(body: Cuboid) -> float:
    return min(z for _, _, z in body.corners())


def _on_the_floor(body: Cuboid) -> Cuboid:
    body = body._replace(scale=SCALE)
    return body.moved(0, 0, -_foot(body))


def _lowered(stone: Solid, share: float, gloom: float) -> Cuboid:
    return at_rest(stone).moved(0, 0, -SCALE * stone.height * share)._replace(gloom=gloom)
