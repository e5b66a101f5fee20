"""The parallel projection. The eye is high in the south, a little to the west."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from tombtumble.drawing.easing import between
from tombtumble.drawing.shapes import Point
from tombtumble.drawing.solids.geometry import Vector

TURN, PITCH = math.radians(18), math.radians(48)
EAST = math.cos(TURN), -math.sin(TURN) * math.sin(PITCH)
SOUTH = math.sin(TURN), math.cos(TURN) * math.sin(PITCH)
RISE = math.cos(PITCH)
View = tuple[Point, Point]  # where a step east and a step south lead on the screen
OBLIQUE: View = EAST, SOUTH
# For a tall area. Heights stay as they are: truly foreshortened, solids would look flat.
STEEP: View = (1, -0.1), (0.1, 1.02)
FEWEST_PIXELS_TO_SNAP = 6  # below this, rounding would change the angle of view


class Projection(NamedTuple):
    unit: float  # a square's side, in points
    scale: float  # pixels to a point
    east: Point  # where a step along each axis leads on the screen
    south: Point
    rise: float
    origin: Point = (0, 0)

    @classmethod
    def sized(cls, unit: float, scale: float, view: View = OBLIQUE) -> Projection:
        """Steps are whole pixels, so that pictures of single squares meet without seams."""

        def step(share: float) -> float:
            pixels = share * unit * scale
            return (round(pixels) if unit * scale >= FEWEST_PIXELS_TO_SNAP else pixels) / scale

        east, south = ((step(x), step(y)) for x, y in view)
        return cls(unit, scale, east, south, step(RISE))

    def moved_to(self, x: float, y: float) -> Projection:
        scale = self.scale
        return self._replace(origin=(round(x * scale) / scale, round(y * scale) / scale))

    def blended(self, other: Projection, share: float) -> Projection:
        """Part of the way to another size and position."""

        def mean(start: Point, end: Point) -> Point:
            return between(start[0], end[0], share), between(start[1], end[1], share)

        unit, rise = mean((self.unit, self.rise), (other.unit, other.rise))
        east, south = mean(self.east, other.east), mean(self.south, other.south)
        return Projection(unit, self.scale, east, south, rise, mean(self.origin, other.origin))

    def point(self, x: float, y: float, z: float = 0) -> Point:
        _, _, east, south, rise, origin = self
        return (
            origin[0] + x * east[0] + y * south[0],
            origin[1] + x * east[1] + y * south[1] - z * rise,
        )

    def flat(self, figure: Iterable[Point], z: float = 0) -> list[Point]:
        """A level figure at a height."""
        _, _, (east_x, east_y), (south_x, south_y), rise, (left, top) = self
        top -= z * rise
        return [
            (left + x * east_x + y * south_x, top + x * east_y + y * south_y) for x, y in figure
        ]

    def solid(self, corners: Iterable[Vector]) -> list[Point]:
        _, _, (east_x, east_y), (south_x, south_y), rise, (left, top) = self
        return [
            (left + x * east_x + y * south_x, top + x * east_y + y * south_y - z * rise)
            for x, y, z in corners
        ]

    def floor_at(self, point: Point) -> Point:
        """The x and y of the floor that appears at a point."""
        across, down = point[0] - self.origin[0], point[1] - self.origin[1]
        east, south = self.east, self.south
        area = east[0] * south[1] - east[1] * south[0]
        return (
            (across * south[1] - down * south[0]) / area,
            (down * east[0] - across * east[1]) / area,
        )

    def towards_eye(self) -> Vector:
        x, y = self.floor_at((self.origin[0], self.origin[1] + self.rise))
        return x, y, 1
