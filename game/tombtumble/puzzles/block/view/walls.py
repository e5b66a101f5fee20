"""Fixed walls, those that rise and sink, and the rail at the edge of the grid."""

from __future__ import annotations

from random import Random

from tombtumble.drawing.shapes import mixed
from tombtumble.drawing.solids.geometry import oblong, square
from tombtumble.puzzles.block.view.emblems import colour_of, glyph_of
from tombtumble.puzzles.block.view.masonry import MASONRY, SLAB_THICKNESS, WALL_HEIGHT
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import BRASS, lit

RAIL_HEIGHT, RAIL_WIDTH = 0.3, 0.15
WALL_VARIANTS = 3


def fixed_wall(pen: Pen, variant: int) -> None:
    MASONRY[pen.place.name].wall(pen, Random(variant))


def moving_wall(pen: Pen, letter: str, raised: float) -> None:
    """A pier of coloured granite under a cornice of brass."""
    stone, top = mixed(pen.tinted(colour_of(letter)), pen.place.shade, 0.3), WALL_HEIGHT * raised
    eaves = max(0, top - 0.14)
    pen.sides(square(0.08), lit(stone, -0.35), 0, eaves)
    for west in (0.7, 0.5, 0.3, 0.1):
        pen.sides(oblong(west + 0.02, 0.08, west + 0.17, 0.92), lit(stone, 0.3), 0, eaves)
    pen.prism(square(0.05), lit(BRASS, 0.25), max(0, eaves - 0.05), eaves)
    pen.prism(square(0.12), stone, eaves, top)
    pen.inlay(glyph_of(letter), lit(BRASS, 0.6), 0.2, top)


def socket(pen: Pen, letter: str) -> None:
    """The slot of a wall, and its top while that is level with the floor."""
    pen.recess(square(0.05))
    pen.bevelled(square(0.1), mixed(pen.place.chequer, colour_of(letter), 0.14))
    pen.outline(square(0.18), mixed(pen.place.chequer, colour_of(letter), 0.6), 0.025)
    pen.inlay(glyph_of(letter), pen.tinted(colour_of(letter)), 0.18)


def rail(pen: Pen, down: int, right: int, above_floor: bool) -> None:
    """On a square outside the grid, along the side or at the corner that faces the floor."""
    spans = {-1: (0, RAIL_WIDTH), 0: (0, 1), 1: (1 - RAIL_WIDTH, 1)}
    (west, east), (north, south) = spans[right], spans[down]
    beam, place = oblong(west, north, east, south), pen.place
    if not above_floor:
        pen.sides(beam, place.flank, -SLAB_THICKNESS, 0)
        return
    pen.sides(beam, place.wall, 0, RAIL_HEIGHT)
    pen.fill(beam, lit(place.wall, 0.12), RAIL_HEIGHT)
    pen.outline(beam, lit(place.trim, 0.3), 0.025, RAIL_HEIGHT)
