"""How each place builds: the face of its slabs, what hangs under them, and its walls."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tombtumble.drawing.shapes import Colour, Point, mixed, rgb
from tombtumble.drawing.solids.geometry import Vector, circle, closed, oblong, square, star
from tombtumble.puzzles.block.view.pen import MIDDLE, Pen
from tombtumble.puzzles.block.view.places import OBSERVATORY, QUARRY, SUMMIT, TERRACES, lit

SLAB_THICKNESS = 0.38
SLAB_DEPTH = 1.15  # with what hangs under it
WALL_HEIGHT = 0.5
LEAF, BLOSSOM, ICE = rgb(0x3F8A44), rgb(0xF6C8D0), rgb(0xD6D4F8)


class Masonry(NamedTuple):
    surface: Callable[[Pen, Colour, Random], None]
    underside: Callable[[Pen, Random], None]
    wall: Callable[[Pen, Random], None]


def chipped(inset: float, chance: Random) -> list[Point]:
    """A square whose corners have worn away, some more than others."""
    low, high = inset, 1 - inset
    cut = [0.025 + 0.09 * chance.random() ** 4 for _ in range(8)]
    return [
        *((low, low + cut[0]), (low + cut[1], low)),
        *((high - cut[2], low), (high, low + cut[3])),
        *((high, high - cut[4]), (high - cut[5], high)),
        *((low + cut[6], high), (low, high - cut[7])),
    ]


def _on_near_faces(figure: list[Point]) -> list[list[Vector]]:
    """A figure of distances along and heights, on the west face and on the south face."""
    return [[(0, along, z) for along, z in figure], [(along, 1, z) for along, z in figure]]


def _spot(chance: Random, margin: float = 0.14) -> Point:
    return chance.uniform(margin, 1 - margin), chance.uniform(margin, 1 - margin)


def _chiselled(pen: Pen, stone: Colour, chance: Random, z: float = 0) -> None:
    mark = mixed(stone, pen.place.trim, 0.3)
    x, y = _spot(chance, 0.3)
    for stroke in range(chance.randrange(2, 5)):
        at = x - 0.15 + 0.075 * stroke
        pen.stroke([(at, y + 0.1), (at + 0.09, y - chance.uniform(0.02, 0.12))], mark, 0.016, z)
    for _ in range(4):
        pen.fill(circle(chance.uniform(0.008, 0.02), _spot(chance))[::4], mark, z)


def _raw_rock(pen: Pen, chance: Random) -> None:
    for inset, depth, gloom in ((0.16, SLAB_DEPTH, 0.8), (0.08, 0.88, 0.58), (0.02, 0.62, 0.3)):
        rock = chipped(inset + chance.uniform(0, 0.04), chance)
        tone = mixed(pen.place.flank, pen.place.depth, gloom)
        pen.sides(rock, tone, chance.uniform(0, 0.16) - depth, -0.1)


def _basalt(pen: Pen, chance: Random) -> None:
    """A rough block of basalt, with the slots of the wedges that split it."""
    stone, outline = lit(pen.place.wall, chance.uniform(-0.1, 0.04)), chipped(0.02, chance)
    pen.fill(square(0), lit(stone, -0.6))
    pen.prism(outline, stone, 0, WALL_HEIGHT)
    if pen.detailed:
        _chiselled(pen, stone, chance, WALL_HEIGHT)
        for x in (0.2, 0.45, 0.7):
            slot = [(x, WALL_HEIGHT), (x + 0.11, WALL_HEIGHT), (x + 0.09, 0.27), (x + 0.02, 0.27)]
            pen.face(_on_near_faces(slot)[1], lit(stone, -0.62))


def _glazed(pen: Pen, stone: Colour, chance: Random) -> None:
    glaze = mixed(stone, pen.place.trim, 0.3)
    pen.outline(square(0.13), glaze, 0.018)
    for corner in square(0.13):
        pen.fill(star(2, 0.055, 0.055, corner), glaze)


def _arches(pen: Pen, chance: Random) -> None:
    """An arcade, overgrown with vines."""
    place, arch = pen.place, [(x, y - 0.78) for x, y in circle(0.34, (0.5, 0))[15:4:-1]]
    pier = [(0, -0.3), (0, -SLAB_DEPTH), (0.13, -0.95), *arch, (0.87, -0.95), (1, -SLAB_DEPTH)]
    for face, gloom in zip(_on_near_faces([*pier, (1, -0.3)]), (0.58, 0.78), strict=True):
        pen.face(face, mixed(place.flank, place.depth, gloom))
    for _ in range(3):
        along, length = chance.uniform(0.1, 0.9), chance.uniform(0.55, 1.05)
        vine = [(along - 0.07, -0.3), (along + 0.07, -0.3), (along + 0.04, 0.12 - length)]
        face = chance.choice(_on_near_faces([*vine, (along - 0.01, -length)]))
        pen.face(face, mixed(LEAF, place.depth, chance.uniform(0.1, 0.45)))


def _hedge(pen: Pen, chance: Random) -> None:
    green, outline = pen.place.wall, chipped(0.03, chance)
    pen.sides(square(0), pen.place.flank, 0, 0.1)
    pen.prism(outline, green, 0.1, WALL_HEIGHT)
    if pen.detailed:
        for tone in (-0.16, 0.1) * 7:
            leaves = star(5, 0.11, 0.07, _spot(chance, 0.17))
            pen.fill(leaves, mixed(lit(green, tone), LEAF, 0.2), WALL_HEIGHT)
        for _ in range(3):
            pen.fill(circle(0.028, _spot(chance))[::3], BLOSSOM, WALL_HEIGHT)


def _charted(pen: Pen, stone: Colour, chance: Random) -> None:
    """A few stars, joined as on a chart of the sky."""
    ink = mixed(stone, pen.place.flank, 0.3)
    stars = [(x + chance.uniform(-0.06, 0.06), chance.uniform(0.2, 0.8)) for x in (0.24, 0.5, 0.76)]
    stars = stars[: chance.randrange(1, 4)]
    if len(stars) > 1:
        pen.stroke(stars, mixed(stone, ink, 0.6), 0.012)
    for each in stars:
        pen.fill(star(4, 0.055, 0.02, each), ink)


def _pendant(pen: Pen, chance: Random) -> None:
    """A band of brass over an upturned pyramid."""
    place, tip = pen.place, (0.5, 0.5, -SLAB_DEPTH - 0.2)
    for face, gloom in zip(_on_near_faces([(0, -0.4), (1, -0.4)]), (0.25, 0.6), strict=True):
        pen.face([*face, tip], mixed(place.flank, place.depth, gloom))
    pen.sides(square(0), place.trim, -SLAB_THICKNESS - 0.07, -0.1)


def _lapis(pen: Pen, chance: Random) -> None:
    place = pen.place
    pen.sides(square(0.02), place.wall, 0, WALL_HEIGHT)
    pen.fill(square(0.02), place.trim, WALL_HEIGHT)
    pen.fill(square(0.055), lit(place.wall, chance.uniform(0, 0.05)), WALL_HEIGHT)
    if pen.detailed:
        for _ in range(5):
            speck = star(4, chance.uniform(0.02, 0.05), 0.012, _spot(chance))
            pen.fill(speck, place.trim, WALL_HEIGHT)


def _veined(pen: Pen, stone: Colour, chance: Random) -> None:
    y, slope = chance.uniform(0.3, 0.7), chance.uniform(-0.05, 0.05)
    vein = [(0.06 + 0.145 * n, y + slope * n + chance.uniform(-0.04, 0.04)) for n in range(7)]
    pen.stroke(vein[chance.randrange(4) :], mixed(stone, pen.place.flank, 0.22), 0.018)


def _icicles(pen: Pen, chance: Random) -> None:
    place = pen.place
    pen.sides(chipped(0.05, chance), mixed(place.flank, place.depth, 0.7), -0.6, -0.1)
    for along in (0.02, 0.5):
        length, width = chance.uniform(0.55, SLAB_DEPTH), chance.uniform(0.26, 0.48)
        icicle = [(along, -0.3), (along + width, -0.3), (along + width / 2, -length)]
        for face, gloom in zip(_on_near_faces(icicle), (0.35, 0.6), strict=True):
            pen.face(face, mixed(ICE, place.depth, gloom))


def _capstone(pen: Pen, chance: Random) -> None:
    """Dark stone that rises to a low point, tipped with gold."""
    place, eaves = pen.place, WALL_HEIGHT - 0.1
    pen.sides(square(0.02), place.wall, 0, eaves)
    corners = closed(square(0.02))
    for side, light in enumerate((-0.1, -0.3, 0, 0.16)):
        (x, y), (to_x, to_y) = corners[side : side + 2]
        facet = [(x, y, eaves), (to_x, to_y, eaves), (*MIDDLE, WALL_HEIGHT + 0.14)]
        pen.face(facet, lit(place.wall, light))
        tip = [(0.5 + (a - 0.5) / 4, 0.5 + (b - 0.5) / 4, WALL_HEIGHT + 0.08) for a, b, _ in facet]
        pen.face([*tip[:2], facet[2]], lit(place.trim, 1.5 * light))
    pen.outline(oblong(0.03, 0.03, 0.97, 0.97), lit(place.wall, 0.35), 0.02, eaves)


MASONRY = {
    QUARRY.name: Masonry(_chiselled, _raw_rock, _basalt),
    TERRACES.name: Masonry(_glazed, _arches, _hedge),
    OBSERVATORY.name: Masonry(_charted, _pendant, _lapis),
    SUMMIT.name: Masonry(_veined, _icicles, _capstone),
}
