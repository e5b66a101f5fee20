"""The places where a stage can stand: their stone and their light."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.drawing.shapes import Colour, Point, mixed, rgb

SUNLIGHT = rgb(0xFFF8E2)
DUSK = rgb(0x140F26)
BRASS = rgb(0xD8A548)


class BlockPlace(NamedTuple):
    name: str
    stone: Colour  # of the floor
    chequer: Colour  # every other slab
    flank: Colour  # the slabs' sides and the joints between them
    wall: Colour
    trim: Colour  # ornament on the floor and the walls
    shade: Colour  # what faces turn towards, away from the light
    depth: Colour  # the air under the stage
    shadow_slant: Point  # how far a shadow falls east and south, for each unit of height


def _place(name: str, colours: tuple[int, ...], shadow_slant: Point) -> BlockPlace:
    stone, chequer, flank, wall, trim, shade, depth = map(rgb, colours)
    return BlockPlace(name, stone, chequer, flank, wall, trim, shade, depth, shadow_slant)


QUARRY = _place(
    "quarry", (0xFAE8C0, 0xECD09C, 0xD0A068, 0x565C6C, 0xB98C58, 0x2C1428, 0x4A2A2C), (0.3, -0.06)
)
TERRACES = _place(
    "terraces", (0xEAF2D6, 0xBCE0C8, 0xD0AC80, 0x2F6E38, 0x4FA596, 0x0A2630, 0x12393F), (0.6, -0.14)
)
OBSERVATORY = _place(
    "observatory",
    (0xD2DCFC, 0xB6C4F4, 0x5C68B8, 0x2A44A8, 0xE2B858, 0x14143E, 0x121538),
    (0.45, -0.1),
)
SUMMIT = _place(
    "summit", (0xFFEEE2, 0xF0D6DA, 0xB090B8, 0x454A86, 0xE0AE52, 0x261A52, 0x55427E), (0.7, -0.12)
)
PLACES = {place.name: place for place in (QUARRY, TERRACES, OBSERVATORY, SUMMIT)}


def lit(colour: Colour, light: float) -> Colour:
    """Towards sunlight at 1, towards dusk at -1."""
    return mixed(colour, SUNLIGHT if light > 0 else DUSK, abs(light))
