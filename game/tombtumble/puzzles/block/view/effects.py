"""Dust, light and debris."""

from __future__ import annotations

import math
from collections.abc import Callable

from tombtumble.core.model import Square
from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.easing import ease_out, there_and_back
from tombtumble.drawing.shapes import Drawing, Line, Point, Polygon, Rect, Sprite, faded, mixed
from tombtumble.drawing.solids.geometry import Region, Vector, circle, closed, placed, star
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.view.places import SUNLIGHT
from tombtumble.puzzles.block.view.tiles import SHARDS, TERRACOTTA

MOTES = 4
SPARKS = 12
SPLINTERS = 14
MOST_PUFFS_A_SIDE = 5


def dust(
    piece: Solid, projection: Projection, share: float, is_gap: Callable[[int, int], bool]
) -> Drawing:
    """Puffs that spread from under a piece."""
    west, north, east, south = Region.under(piece)
    spread = 0.14 + 0.3 * ease_out(share)
    places = [(x, y) for x in _along(west, east) for y in (north - spread, south + spread)]
    places += [(x, y) for y in _along(north, south) for x in (west - spread, east + spread)]
    size = 0.62 * projection.unit
    return [
        Sprite("block/dust.svg", Rect.around(projection.point(x, y, 0.1), size, size * 0.7), alpha)
        for x, y in places
        if not is_gap(math.floor(y), math.floor(x)) and (alpha := 1 - share**2)
    ]


def goal_glow(square: Square, projection: Projection, clock: float) -> Drawing:
    """Light that spills on the floor round the hole, and rises from it."""
    centre, unit = projection.point(square[1] + 0.5, square[0] + 0.5), projection.unit
    pulse = 0.85 + 0.15 * math.sin(2.2 * clock)
    return [
        Sprite("block/glow.png", Rect.around(centre, 2.4 * unit, 1.8 * unit), pulse),
        Sprite("block/beam.png", _beam(centre, unit, 1.7), 0.3 * pulse),
    ]


def motes(square: Square, projection: Projection, clock: float) -> Drawing:
    """Specks of light that drift up from the goal."""
    drawing: Drawing = []
    for index, (x, y) in enumerate(star(MOTES // 2, 0.3, 0.2, (square[1] + 0.5, square[0] + 0.5))):
        age = (clock * 0.4 + index * 0.37) % 1
        drawing.append(_spark((x, y, 1.3 * age), projection, 0.24, there_and_back(age)))
    return drawing


def triumph(square: Square, projection: Projection, share: float) -> Drawing:
    """A beam and a fountain of sparks as the block drops through the goal."""
    x, y, unit = square[1] + 0.5, square[0] + 0.5, projection.unit
    beam = _beam(projection.point(x, y), 1.7 * unit, 2.8)
    strength = there_and_back(share)
    drawing: Drawing = [Sprite("block/beam.png", beam, min(1, 1.6 * strength))]
    for index, (east, south) in enumerate(star(SPARKS // 2, 2.2, 1.2)):
        height = (1.4 + index % 3 * 0.7) * there_and_back(0.7 * share)
        place = x + east * share, y + south * share, height
        drawing.append(_spark(place, projection, 0.5, 2 * strength))
    return drawing


def ripple(centre: tuple[float, float], projection: Projection, share: float) -> Drawing:
    """A ring that spreads over the floor."""
    ring = projection.flat(circle(0.65 + 0.5 * ease_out(share), centre))
    return [Line(closed(ring), faded(SUNLIGHT, 1 - share), max(1.5, 0.06 * projection.unit))]


def splinters(square: Square, projection: Projection, share: float) -> Drawing:
    """Chips of clay that fly from under the block as a trap cracks."""
    drawing: Drawing = []
    for index, (east, south) in enumerate(star(SPLINTERS // 2, 1, 0.85)):
        if south > -0.3:  # the rest would be behind the block
            reach = 0.6 + 0.6 * share
            centre = square[1] + 0.5 + east * reach, square[0] + 0.5 + south * reach
            chip = placed(placed(SHARDS[index % len(SHARDS)], (-0.5, -0.5)), centre, 0.35)
            points = projection.flat(chip, (0.4 + index % 3 * 0.2) * there_and_back(share))
            drawing.append(Polygon(points, faded(TERRACOTTA, 3 * (1 - share))))
    return drawing


def shards(square: Square, projection: Projection, share: float) -> Drawing:
    """The pieces of a trap, falling."""
    drawing: Drawing = []
    colour = faded(mixed(TERRACOTTA, theme.NIGHT, share), 3 * (1 - share))
    for index, shard in enumerate(SHARDS):
        outward_x, outward_y = (sum(v) / len(shard) - 0.5 for v in zip(*shard, strict=True))
        corner = square[1] + 4 * outward_x * share, square[0] + 4 * outward_y * share
        depth = (6 + index) * share * (0.5 + 0.5 * share)
        figure = placed(shard, corner, 1 - 0.4 * share)
        drawing.append(Polygon(projection.flat(figure, -depth), colour))
    return drawing


def _beam(source: Point, width: float, slenderness: float) -> Rect:
    height = width * slenderness
    return Rect(source[0] - width / 2, source[1] - 0.88 * height, width, height)


def _spark(place: Vector, projection: Projection, size: float, alpha: float) -> Sprite:
    side = size * projection.unit
    rect = Rect.around(projection.point(*place), side, side)
    return Sprite("block/spark.svg", rect, min(1, alpha))


def _along(start: int, end: int) -> list[float]:
    count = min(end - start + 1, MOST_PUFFS_A_SIDE)
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]
