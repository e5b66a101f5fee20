"""The squares that the block rolls on: slabs, traps, the goal and bridges."""

from __future__ import annotations

import math
from random import Random

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Colour, Point, faded, mixed, rgb
from tombtumble.drawing.solids.geometry import Vector, circle, oblong, square, star
from tombtumble.puzzles.block.view.emblems import colour_of
from tombtumble.puzzles.block.view.masonry import MASONRY, SLAB_THICKNESS, WALL_HEIGHT, chipped
from tombtumble.puzzles.block.view.pen import MIDDLE, Pen
from tombtumble.puzzles.block.view.places import DUSK, SUNLIGHT, lit

SLAB_VARIANTS = 8  # the odd ones are the chequer's darker squares
TERRACOTTA = rgb(0xDD7A45)
EMBER = rgb(0x4A170E)
TIMBER = rgb(0xB98B56)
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
    dashed_outline(pen, DUSK)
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


def bridge(pen: Pen, letter: str, out: float, hinged_east: bool) -> None:
    """A leaf of planks that swings down about its far edge, leaving its outline."""
    colour = colour_of(letter)
    if out < 1:
        pen.fill(square(0.1), faded(DUSK, 0.22))
        dashed_outline(pen, faded(DUSK, 0.6), 0.085)
        dashed_outline(pen, lit(colour, 0.5), 0.04)
        pen.glyph(letter, faded(DUSK, 0.7), 0.215)
        pen.glyph(letter, lit(colour, 0.55), 0.17)
    if out > 0:
        _leaf(pen, letter, out, hinged_east)


def dashed_outline(pen: Pen, colour: Colour, width: float = 0.05) -> None:
    for x, y in square(0.1):
        reach_x, reach_y = math.copysign(0.24, 0.5 - x), math.copysign(0.24, 0.5 - y)
        pen.stroke([(x + reach_x, y), (x, y), (x, y + reach_y)], colour, width)


def _foundation(pen: Pen, chance: Random) -> None:
    if pen.detailed:
        MASONRY[pen.place.name].underside(pen, chance)
    pen.sides(square(0), lit(pen.place.flank, -0.25), -SLAB_THICKNESS, 0)
    pen.sides(chipped(0.005, chance), lit(pen.place.flank, 0.15), 0.03 - SLAB_THICKNESS, 0)


def _leaf(pen: Pen, letter: str, out: float, hinged_east: bool) -> None:
    droop = (1 - out) * math.pi / 2
    reach, drop = math.cos(droop), math.sin(droop)

    def swung(x: float, y: float) -> Vector:
        if hinged_east:
            return 1 - (1 - x) * reach, y, (x - 1) * drop
        return x, y * reach, -y * drop

    def paint(figure: list[Point], colour: Colour) -> None:
        shade = faded(lit(colour, (out - 1) * 0.6), out * 3)
        pen.face([swung(x, y) for x, y in figure], shade)

    colour = colour_of(letter)
    if out == 1:
        pen.sides(square(0.02), colour, -0.16, 0)
    paint(square(0.02), lit(colour, 0.1))
    paint(square(0.1), lit(TIMBER, -0.6))
    for plank in range(4):
        edges = 0.115 + plank * 0.2, 0.285 + plank * 0.2
        board = oblong(edges[0], 0.11, edges[1], 0.89)
        paint(board if hinged_east else [(y, x) for x, y in board], lit(TIMBER, plank % 2 * 0.14))
    paint(circle(0.34, pen.middle), colour)
    if out == 1:
        pen.glyph(letter, SUNLIGHT, 0.2)
