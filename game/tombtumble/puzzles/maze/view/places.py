"""The places where chambers lie. A place's name also names its art and its music."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.drawing.places import place_for
from tombtumble.drawing.shapes import Colour, Point, mixed, rgb

SUNLIGHT = rgb(0xFFFBEA)


class Motes(NamedTuple):
    """The slow living thing of a place: small pictures that appear, drift and fade."""

    art: str
    how_many: int
    size: Point  # in points
    seconds: float  # that each lasts
    heights: tuple[float, float]  # between which they appear, as shares of a wide room's height
    drift: Point = (0, 0)
    grows: bool = False


class MazePlace(NamedTuple):
    name: str
    light_floor: Colour
    dark_floor: Colour
    wall_top: Colour
    wall_face: Colour
    rampart: Colour  # the top of the outer wall, quieter than the walls that matter
    plaster: Colour  # of the back wall
    night: Colour  # what its shadows tend to
    motes: Motes
    murals: int = 2
    fire: str = "warm"
    sunlit: bool = False
    unlit: bool = False

    @property
    def outline(self) -> Colour:
        return mixed(self.wall_face, self.night, 0.8)

    @property
    def wall_edge(self) -> Colour:
        return mixed(self.wall_top, SUNLIGHT, 0.3)


ENTRANCE = MazePlace(
    "entrance",
    light_floor=rgb(0xF2CC8A),
    dark_floor=rgb(0xE2B672),
    wall_top=rgb(0x643426),
    wall_face=rgb(0x2E1414),
    rampart=rgb(0x8C5638),
    plaster=rgb(0xB47C4E),
    night=rgb(0x1E1018),
    motes=Motes("dust", 26, (7, 7), 9, (0.24, 0.68), drift=(46, 30)),
    sunlit=True,
)
GALLERY = MazePlace(
    "gallery",
    light_floor=rgb(0x426AB0),
    dark_floor=rgb(0x345596),
    wall_top=rgb(0xFCEBC4),
    wall_face=rgb(0xA8442A),
    rampart=rgb(0xC89A66),
    plaster=rgb(0xE8C588),
    night=rgb(0x180C1E),
    motes=Motes("ember", 18, (9, 9), 7, (0.35, 0.7), drift=(10, -90)),
    murals=6,
)
CRYPT = MazePlace(
    "crypt",
    light_floor=rgb(0x277A7A),
    dark_floor=rgb(0x1D646C),
    wall_top=rgb(0xF0F8E2),
    wall_face=rgb(0x4C6A5C),
    rampart=rgb(0x6C9486),
    plaster=rgb(0x527C78),
    night=rgb(0x04121E),
    motes=Motes("ripple", 6, (110, 40), 5, (0.64, 0.8), grows=True),
    fire="cold",
)
TREASURY = MazePlace(
    "treasury",
    light_floor=rgb(0x6C4880),
    dark_floor=rgb(0x553668),
    wall_top=rgb(0xFFD866),
    wall_face=rgb(0x9C5A1A),
    rampart=rgb(0xB8802E),
    plaster=rgb(0x3A2256),
    night=rgb(0x120A20),
    motes=Motes("glint", 12, (22, 22), 3, (0.54, 0.72)),
)
HEART = MazePlace(
    "heart",
    light_floor=rgb(0x646A74),
    dark_floor=rgb(0x50555F),
    wall_top=rgb(0xE4EEFC),
    wall_face=rgb(0x8A5240),
    rampart=rgb(0x8C96A8),
    plaster=rgb(0x444A58),
    night=rgb(0x080A12),
    motes=Motes("star", 16, (12, 12), 6, (0.2, 0.62), drift=(-8, 40)),
    murals=3,
)
GATEHOUSE = MazePlace(
    "gatehouse",
    light_floor=rgb(0x667E42),
    dark_floor=rgb(0x506636),
    wall_top=rgb(0xFAF4D4),
    wall_face=rgb(0x6C4C24),
    rampart=rgb(0x9CA068),
    plaster=rgb(0x56663C),
    night=rgb(0x0A1008),
    motes=Motes("moth", 6, (13, 13), 8, (0.3, 0.6), drift=(34, -44)),
)
SCALES = MazePlace(
    "scales",
    light_floor=rgb(0x92CCAE),
    dark_floor=rgb(0x7ABA9C),
    wall_top=rgb(0x1A2650),
    wall_face=rgb(0x0A1028),
    rampart=rgb(0x8CA4C8),
    plaster=rgb(0x1C3C94),
    night=rgb(0x040A24),
    motes=Motes("feather", 8, (24, 24), 10, (0.22, 0.58), drift=(-22, 80)),
    murals=3,
)
CAPSTONE = MazePlace(
    "capstone",
    light_floor=rgb(0xBCB4DC),
    dark_floor=rgb(0xA4A0D0),
    wall_top=rgb(0x660E26),
    wall_face=rgb(0x2C081C),
    rampart=rgb(0xB46468),
    plaster=rgb(0xA43848),
    night=rgb(0x180A24),
    motes=Motes("glint", 16, (13, 13), 7, (0.25, 0.66), drift=(6, -36)),
    murals=3,
)
# Other names are shared out among these. One more would move the levels that have such names.
COMMON_PLACES = {place.name: place for place in (ENTRANCE, GALLERY, CRYPT, TREASURY)}
PLACES = COMMON_PLACES | {place.name: place for place in (HEART, GATEHOUSE, SCALES, CAPSTONE)}
UNLIT = "torchlight"  # the gallery with its lights out, for a chapter that asks for it by name


def place_named(name: str, has_stones: bool = False) -> MazePlace:
    """Any other name is that of a player's own file, whose stones lie in the heart."""
    if name == UNLIT:
        return GALLERY._replace(unlit=True)
    return PLACES.get(name) or (HEART if has_stones else place_for(name, COMMON_PLACES))
