"""Draws the things that stand on one square, in that square's own coordinates."""

from __future__ import annotations

from collections.abc import Sequence

from tombtumble.drawing.easing import between
from tombtumble.drawing.shapes import Colour, Drawing, Line, Point, Polygon, mixed
from tombtumble.drawing.solids.geometry import Vector, closed, placed
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.view.emblems import glyph_of
from tombtumble.puzzles.block.view.places import BlockPlace, lit

MIDDLE = 0.5, 0.5
WEST_SHADE, SOUTH_SHADE = 0.1, 0.46
SMALLEST_DETAILED_SQUARE = 14  # pixels


class Pen:
    def __init__(self, projection: Projection, place: BlockPlace) -> None:
        self.projection = projection
        self.place = place
        self.detailed = projection.unit * projection.scale >= SMALLEST_DETAILED_SQUARE
        self.shapes: Drawing = []
        self.middle = MIDDLE  # where a sign goes

    def keep_back(self) -> None:
        """Moves signs north, for a square whose near part is behind a wall or a switch's badges."""
        self.middle = 0.53, 0.33

    def fill(self, figure: Sequence[Point], colour: Colour, z: float = 0) -> None:
        self.shapes.append(Polygon(self.projection.flat(figure, z), colour))

    def face(self, corners: Sequence[Vector], colour: Colour) -> None:
        self.shapes.append(Polygon(self.projection.solid(corners), colour))

    def stroke(self, path: Sequence[Point], colour: Colour, width: float, z: float = 0) -> None:
        points = self.projection.flat(path, z)
        self.shapes.append(Line(points, colour, width * self.projection.unit))

    def outline(self, figure: Sequence[Point], colour: Colour, width: float, z: float = 0) -> None:
        self.stroke(closed(figure), colour, width, z)

    def sides(self, figure: Sequence[Point], colour: Colour, bottom: float, top: float) -> None:
        """The upright faces that the eye sees of a prism, whose outline runs clockwise."""
        eye_x, eye_y, _ = self.projection.towards_eye()
        for (x, y), (to_x, to_y) in zip(figure, closed(figure)[1:], strict=True):
            east, south = to_y - y, x - to_x
            if east * eye_x + south * eye_y > 0:
                westward = max(0, -east) / (abs(east) + abs(south))
                shade = mixed(colour, self.place.shade, between(SOUTH_SHADE, WEST_SHADE, westward))
                corners = [(x, y, top), (to_x, to_y, top), (to_x, to_y, bottom), (x, y, bottom)]
                self.face(corners, shade)

    def bevelled(self, figure: Sequence[Point], colour: Colour, z: float = 0) -> None:
        """A level face whose near edges catch the light."""
        (west, east), (north, south) = ((min(v), max(v)) for v in zip(*figure, strict=True))
        rim = 0.035
        across, down = 1 - rim / (east - west), 1 - rim / (south - north)
        inner = [(east + (x - east) * across, north + (y - north) * down) for x, y in figure]
        self.fill(figure, lit(colour, 0.36), z)
        self.fill(inner, colour, z)

    def glyph(
        self, letter: str, colour: Colour, size: float, z: float = 0, centre: Point | None = None
    ) -> None:
        """It faces the eye, so it is as plain as its size allows."""
        at = self.projection.point(*(centre or self.middle), z)
        for figure in glyph_of(letter):
            self.shapes.append(Polygon(placed(figure, at, size * self.projection.unit), colour))
