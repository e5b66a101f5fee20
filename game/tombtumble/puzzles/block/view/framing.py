"""Chooses how large the stage appears, and which part of it."""

from __future__ import annotations

from tombtumble.drawing.board import centre_within
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Rect
from tombtumble.drawing.solids.geometry import Vector, X, Y, bounds, oblong
from tombtumble.drawing.solids.projection import OBLIQUE, RISE, STEEP, Projection
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import VOID, WALL
from tombtumble.puzzles.block.view.masonry import SLAB_THICKNESS, WALL_HEIGHT

READABLE_UNIT = 16
COMFORTABLE_UNIT = 27  # on smaller squares, only a stage that can be taken in at once stays whole
TAKEN_IN_AT_ONCE = 10, 15  # rows and columns
LARGEST_UNIT = 132
FOLLOWED_UNITS = 34, 48
SQUARES_ACROSS_WHEN_FOLLOWED = 9
MARGIN = 0.17  # squares, which is room for the rail


class Framing:
    """The fit of one stage to one area."""

    def __init__(self, stage: Stage, area: Rect, scale: float, whole: bool, editing: bool) -> None:
        self._area = area
        self._view = STEEP if area.height > area.width else OBLIQUE
        self._extremes = _grid_extremes(stage) if editing else _tile_extremes(stage)
        self.projection = self._fitted(scale)
        self.whole_unit = self.projection.unit
        close = _followed_unit(area, stage.length)
        cramped = self.whole_unit < min(COMFORTABLE_UNIT, 0.8 * close) and not editing
        self.too_small = self.whole_unit < READABLE_UNIT or (cramped and self._sprawls())
        if self.too_small and not whole:
            self.projection = Projection.sized(close, scale, self._view)
        self._bounds = self._bounds_under(self.projection)

    def towards(self, focus: Vector) -> Projection:
        """The projection that centres `focus` as far as the stage's edges allow."""
        area, edges = self._area, self._bounds
        x, y = self.projection.point(*focus)
        x = centre_within(x, edges.x, edges.right, area.width)
        y = centre_within(y, edges.y, edges.bottom, area.height)
        return self.projection.moved_to(area.centre[0] - x, area.centre[1] - y)

    def _sprawls(self) -> bool:
        xs, ys = ([corner[axis] for corner in self._extremes] for axis in (X, Y))
        return max(ys) - min(ys) > TAKEN_IN_AT_ONCE[0] or max(xs) - min(xs) > TAKEN_IN_AT_ONCE[1]

    def _fitted(self, scale: float) -> Projection:
        width, height = max(1, self._area.width), max(1, self._area.height)
        natural = self._bounds_under(Projection.sized(1, 1000, self._view))
        unit = min(width / natural.width, height / natural.height, LARGEST_UNIT)
        while True:  # snapping to pixels may have made it a little too large
            projection = Projection.sized(unit, scale, self._view)
            taken = self._bounds_under(projection)
            if taken.width <= width and taken.height <= height:
                return projection
            unit *= 0.99

    def _bounds_under(self, projection: Projection) -> Rect:
        return bounds(projection.solid(self._extremes)).inset(-MARGIN * projection.unit)


def _followed_unit(area: Rect, length: int) -> float:
    roomy = clamp(min(area.width, area.height) / SQUARES_ACROSS_WHEN_FOLLOWED, *FOLLOWED_UNITS)
    holds_block = min(area.width / (length + 2), area.height / (length * RISE + 4))
    return max(READABLE_UNIT, min(roomy, holds_block))


def _grid_extremes(stage: Stage) -> list[Vector]:
    rows, columns = stage.shape
    heights = -SLAB_THICKNESS, stage.length
    return [(x, y, z) for x, y in oblong(0, 0, columns, rows) for z in heights]


def _tile_extremes(stage: Stage) -> list[Vector]:
    """The ends of each row, and the top of a block that stands as far back as it can."""
    extremes: list[Vector] = []
    for row, text in enumerate(stage.rows):
        if east := len(text.rstrip(VOID)):
            west = len(text) - len(text.lstrip(VOID))
            extremes += [(west, row, 0), (west, row + 1, -SLAB_THICKNESS)]
            extremes += [(east, row, WALL_HEIGHT), (east, row + 1, 0)]
        if east := len(text.rstrip(VOID + WALL)):
            extremes.append((east, row, stage.length))
    return extremes or _grid_extremes(stage)
