"""Where the chamber's squares fall on the screen. Lengths here are in squares unless named."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple

from tombtumble.drawing.board import Camera, centre_within
from tombtumble.drawing.shapes import Box, Colour, Drawing, Layer, Point, Rect, Sprite

# Room for the stairs is kept on every side, so that moving the exit never shifts the floor.
SIDE_MARGIN = 0.56
TOP_MARGIN = 1.1
BOTTOM_MARGIN = 0.6
SMALLEST_FRAMED = 3  # smaller chambers get squares no larger than this one's
LARGEST_ALWAYS_WHOLE = 10
READABLE_POINTS = 26
FOLLOWED_POINTS = 34
FOLLOWED_SQUARES = 14  # across the shorter side of a large area


class Grid(NamedTuple):
    left: float  # the floor's top left corner, in points
    top: float
    unit: float  # points to a square
    scale: float  # pixels to a point

    def point(self, x: float, y: float) -> Point:
        return self.left + x * self.unit, self.top + y * self.unit

    def rect(self, x: float, y: float, width: float, height: float) -> Rect:
        left, top, unit, _ = self
        return Rect(left + x * unit, top + y * unit, width * unit, height * unit)

    def nudged(self, down: float) -> Grid:
        """By whole pixels, so that every kept picture still fits."""
        return self._replace(top=self.top + round(down * self.unit * self.scale) / self.scale)

    def crisp(self, area: Rect) -> Rect:
        """An area of squares with its edges on whole pixels, and at least one pixel thick."""
        left, top, unit, scale = self
        pixels = unit * scale
        x, y = math.floor(area.x * pixels + 0.501), math.floor(area.y * pixels + 0.501)
        width = max(1, math.floor(area.right * pixels + 0.501) - x)
        height = max(1, math.floor(area.bottom * pixels + 0.501) - y)
        return Rect(left + x / scale, top + y / scale, width / scale, height / scale)

    def block(self, area: Rect, colour: Colour) -> Box:
        return Box(self.crisp(area), colour)

    def decal(self, name: str, area: Rect, mirrored: bool = False) -> Sprite:
        """A sprite that meets its neighbours without a seam."""
        return Sprite(f"maze/{name}", self.crisp(area), 1, mirrored)

    def sprite(
        self, name: str, centre: Point, side: float, alpha: float = 1, angle: float = 0
    ) -> Sprite:
        rect = self.rect(centre[0] - side / 2, centre[1] - side / 2, side, side)
        return Sprite(f"maze/{name}", rect, alpha, False, angle)

    def layer(self, key: Hashable, area: Rect, paint: Callable[[Grid], Drawing]) -> Layer:
        """What `paint` draws on this grid, cut to an area and kept as a picture."""
        rect = self.crisp(area)
        inside = Grid(self.left - rect.x, self.top - rect.y, self.unit, self.scale)
        return Layer((key, self.unit), rect, lambda: paint(inside))

    def squares_in(self, rect: Rect) -> Rect:
        left, top, unit, _ = self
        x, y = (rect.x - left) / unit, (rect.y - top) / unit
        return Rect(x, y, rect.width / unit, rect.height / unit)


def extent(size: int) -> Rect:
    """The floor and all that stands around it."""
    return Rect(
        -SIDE_MARGIN, -TOP_MARGIN, size + 2 * SIDE_MARGIN, size + TOP_MARGIN + BOTTOM_MARGIN
    )


def overlap(first: Rect, second: Rect) -> Rect:
    x, y = max(first.x, second.x), max(first.y, second.y)
    return Rect(x, y, min(first.right, second.right) - x, min(first.bottom, second.bottom) - y)


def too_large(size: int, area: Rect) -> bool:
    return size > LARGEST_ALWAYS_WHOLE and _fitting_unit(size, area) < READABLE_POINTS


def frame(size: int, camera: Camera, focus: Point) -> Grid:
    """The whole chamber in the camera's area or, if that is unreadable, the part at the focus."""
    area, scale, whole = camera.area, camera.scale, extent(size)
    unit = _fitting_unit(size, area)
    if too_large(size, area) and not camera.whole:
        unit = max(FOLLOWED_POINTS, min(area.width, area.height) / FOLLOWED_SQUARES)
    unit = max(1, math.floor(unit * scale)) / scale
    x = centre_within(focus[0], whole.x, whole.right, area.width / unit)
    y = centre_within(focus[1], whole.y, whole.bottom, area.height / unit)
    left, top = area.centre[0] - x * unit, area.centre[1] - y * unit
    return Grid(round(left * scale) / scale, round(top * scale) / scale, unit, scale)


def _fitting_unit(size: int, area: Rect) -> float:
    whole = extent(max(size, SMALLEST_FRAMED))
    return min(area.width / whole.width, area.height / whole.height)
