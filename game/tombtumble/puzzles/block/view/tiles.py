"""The squares that the block rolls on: slabs, traps, the goal and bridges."""

from __future__ import annotations

import math
from random import Random

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Point, faded, mixed, rgb
from tombtumble.drawing.solids.geometry import oblong, square, star
from tombtumble.puzzles.block.view.masonry import MASONRY, SLAB_THICKNESS, WALL_HEIGHT, chipped
from tombtumble.puzzles.block.view.pen import MIDDLE, Pen
from tombtumble.puzzles.block.view.places import DUSK, SUNLIGHT, lit

SLAB_VARIANTS = 8  # the odd ones are the chequer's darker squares
TERRACOTTA = rgb(0xDD7A45)
EMBER = rgb(0x4A170E)
GOAL_LIGHT = rgb(0x5CF2DC)

# The pieces that a trap breaks into.
SHARDS: list[list[Point]] = [
    [(0, 0), (0.56, 0), (0.44, 0.24), (0.53, 0.47), (0.27, 0.54), (0, 0.4)],
    [(0.56, 0), (1, 0), (1, 0.56), (0.76, 0.42), (0.53, 0.47), (0.44, 0.24)],
    [(0.53, 0.47), (0.76, 0.42), (1, 0.56), (1, 1), (0.43, 1), (0.58, 0.74)],
    [(0, 0.4), (0.27, 0.54), (0.53, 0.47), (0.58, 0.74), (0.43, 1), (0, 1)],
]


def slab(pen: Pen, variant: int) -> None:
    chance, place = Random(variant), pen.place
    _foundation(pen, chance)
    stone = lit(place.chequer if variant % 2 else place.stone, chance.uniform(-0.015, 0.06))
    pen.fill(square(0), place.flank)
    pen.bevelled(chipped(0.02, chance), stone)
    if pen.detailed:
        MASONRY[place.name].surface(pen, stone, chance)


def vacancy(pen: Pen) -> None:
    """Shows the editor's user where a slab could go."""
    pen.fill(square(0.06), faded(DUSK, 0.3))
    pen.outline(square(0.06), faded(SUNLIGHT, 0.25), 0.015)


def loose_start(pen: Pen) -> None:
    """A start square in the editor, while the start squares do not make up a block."""
    pen.fill(square(0.1), theme.DARK_GOLD)
    pen.dashed(DUSK)
    pen.fill(star(4, 0.28, 0.1, MIDDLE), SUNLIGHT)


def wall_shadow(pen: Pen) -> None:
    """From a wall to the west."""
    reach = 1.3 * WALL_HEIGHT * pen.place.shadow_slant[0]
    pen.fill(oblong(0, 0, reach, 1), faded(pen.place.shade, 0.3))


def trap(pen: Pen, breaking: bool) -> None:
    """A thin cracked plate of clay with nothing under it."""
    pen.sides(square(0.02), TERRACOTTA, -0.12, 0)
    pen.fill(square(0.02), theme.GOLD if breaking else EMBER)
    size = 0.8 if breaking else 0.9
    for index, shard in enumerate(SHARDS):
        x, y = (sum(values) / len(shard) for values in zip(*shard, strict=True))
        shrunk = [(x + (a - x) * size, y + (b - y) * size) for a, b in shard]
        pen.bevelled(shrunk, lit(TERRACOTTA, (0.1, -0.06, 0.04, -0.12)[index]))


def broken_trap(pen: Pen) -> None:
    """The teeth that are left round the hole."""
    for x, y in square(0.02):
        across, down = math.copysign(1, 0.5 - x), math.copysign(1, 0.5 - y)
        tooth = [(0, 0), (0.42, 0), (0.27, 0.1), (0.17, 0.09), (0.12, 0.24), (0, 0.36)]
        figure = [(x + across * a, y + down * b) for a, b in tooth]
        pen.fill(figure, EMBER, -0.08)
        pen.fill(figure, TERRACOTTA)


def goal(pen: Pen) -> None:
    """A shaft with a gold rim, lit from below."""
    _foundation(pen, Random(0))
    pen.fill(square(0), lit(theme.DARK_GOLD, -0.6))
    pen.bevelled(square(0.035), lit(theme.GOLD, -0.08))
    near, far = 0.12, 0.88
    eye_x, eye_y, _ = pen.projection.towards_eye()
    steps = 9
    for step in range(steps):
        # Whatever lies deeper than this is seen through a smaller part of the opening.
        depth = 0.8 * step / (steps - 1)
        east, north = far + eye_x * depth, near + eye_y * depth
        glow = mixed(rgb(0x03141E), GOAL_LIGHT, (step / (steps - 1)) ** 2.6)
        pen.fill(oblong(near, north, east, far), glow)
        pen.fill([(east, north), (far, near), (far, far), (east, far)], faded(DUSK, 0.05))


def _foundation(pen: Pen, chance: Random) -> None:
    if pen.detailed:
        MASONRY[pen.place.name].underside(pen, chance)
    pen.sides(square(0), lit(pen.place.flank, -0.25), -SLAB_THICKNESS, 0)
    pen.sides(chipped(0.005, chance), lit(pen.place.flank, 0.15), 0.03 - SLAB_THICKNESS, 0)
