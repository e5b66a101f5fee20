"""Draws the things that stand on one square, in that square's own coordinates."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from tombtumble.drawing.easing import between
from tombtumble.drawing.shapes import Colour, Drawing, Line, Point, Polygon, faded, mixed
from tombtumble.drawing.solids.geometry import Vector, closed, placed, square
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.view.emblems import Glyph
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

    def tinted(self, colour: Colour) -> Colour:
        """A material in the place's light."""
        return mixed(colour, self.place.flank, 0.16)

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

    def prism(self, figure: Sequence[Point], colour: Colour, bottom: float, top: float) -> None:
        self.sides(figure, colour, bottom, top)
        self.bevelled(figure, colour, top)

    def recess(self, figure: Sequence[Point]) -> None:
        """The dark slot that a piece slides in."""
        self.fill(figure, mixed(self.place.flank, self.place.shade, 0.72))

    def inlay(
        self, glyph: Glyph, colour: Colour, size: float, z: float = 0, centre: Point = (0.5, 0.47)
    ) -> None:
        """Set a little below a level face, so that its far edge is in shadow."""
        for coat, depth in ((faded(self.place.shade, 0.55), -0.02), (colour, 0)):
            for figure in glyph:
                self.fill(placed(figure, (centre[0], centre[1] + depth), size), coat, z)

    def dashed(self, colour: Colour, width: float = 0.05) -> None:
        """The outline of something that is not there."""
        for (x, y), (to_x, to_y) in pairwise(closed(square(0.08))):
            for dash in ((0, 0.14), (0.38, 0.62), (0.86, 1)):
                self.stroke(
                    [(between(x, to_x, s), between(y, to_y, s)) for s in dash], colour, width
                )
