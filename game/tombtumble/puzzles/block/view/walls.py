"""Fixed walls, those that rise and sink, and the rail at the edge of the grid."""

from __future__ import annotations

from random import Random

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import faded
from tombtumble.drawing.solids.geometry import oblong, square
from tombtumble.puzzles.block.view.emblems import colour_of
from tombtumble.puzzles.block.view.masonry import MASONRY, SLAB_THICKNESS, WALL_HEIGHT
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import SUNLIGHT, lit
from tombtumble.puzzles.block.view.tiles import dashed_outline

RAIL_HEIGHT, RAIL_WIDTH = 0.3, 0.15
WALL_VARIANTS = 3


def fixed_wall(pen: Pen, variant: int) -> None:
    MASONRY[pen.place.name].wall(pen, Random(variant))


def moving_wall(pen: Pen, letter: str, raised: float) -> None:
    """A glazed pier with a gold band."""
    colour, top = lit(colour_of(letter), -0.2), WALL_HEIGHT * raised
    pen.sides(square(0.05), colour, 0, top)
    pen.sides(square(0.05), theme.GOLD, max(0, top - 0.18), max(0, top - 0.11))
    pen.bevelled(square(0.05), colour, top)
    pen.glyph(letter, SUNLIGHT, 0.23, top)


def socket(pen: Pen, letter: str) -> None:
    """What shows of a wall that is down."""
    colour = colour_of(letter)
    pen.fill(square(0.08), faded(lit(colour, 0.72), 0.62))
    dashed_outline(pen, colour)
    pen.glyph(letter, lit(colour, -0.15), 0.2)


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
