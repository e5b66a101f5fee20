"""Plane figures. On the stage x runs east along a row, y south along a column and z up."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar, cast

from tombtumble.core.solid import Solid
from tombtumble.drawing.shapes import Point, Rect

Vector = tuple[float, float, float]
Corner = TypeVar("Corner", Point, Vector)
X, Y, Z = range(3)


class Region(NamedTuple):
    """A rectangle of squares, by its four edges."""

    west: int
    north: int
    east: int
    south: int

    @classmethod
    def under(cls, *pieces: Solid) -> Region:
        return cls(
            min(piece.column for piece in pieces),
            min(piece.row for piece in pieces),
            max(piece.column + piece.columns for piece in pieces),
            max(piece.row + piece.rows for piece in pieces),
        )

    def corners(self, inset: float = 0) -> list[Point]:
        return oblong(self.west + inset, self.north + inset, self.east - inset, self.south - inset)


def oblong(west: float, north: float, east: float, south: float) -> list[Point]:
    return [(west, north), (east, north), (east, south), (west, south)]


def square(inset: float) -> list[Point]:
    return oblong(inset, inset, 1 - inset, 1 - inset)


def star(points: int, outer: float, inner: float, centre: Point = (0, 0)) -> list[Point]:
    """Its first point is to the north."""
    turns = [(step * math.pi / points, (outer, inner)[step % 2]) for step in range(2 * points)]
    return [(centre[0] + r * math.sin(turn), centre[1] - r * math.cos(turn)) for turn, r in turns]


def circle(radius: float, centre: Point = (0, 0)) -> list[Point]:
    return star(10, radius, radius, centre)


def arc(radius: float, start: float, end: float, centre: Point = (0, 0)) -> list[Point]:
    """From one bearing to another, in degrees clockwise from north."""
    turns = [math.radians(start + (end - start) * step / 12) for step in range(13)]
    return [(centre[0] + radius * math.sin(t), centre[1] - radius * math.cos(t)) for t in turns]


def placed(figure: Iterable[Point], centre: Point, size: float = 1) -> list[Point]:
    return [(centre[0] + x * size, centre[1] + y * size) for x, y in figure]


def closed(figure: Sequence[Point]) -> list[Point]:
    return [*figure, figure[0]]


def bounds(points: Iterable[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def hull(points: Iterable[Point]) -> list[Point]:
    """The smallest convex polygon round the points."""
    ordered = sorted(points)
    outline: list[Point] = []
    for run in (ordered, ordered[::-1]):
        side: list[Point] = []
        for x, y in run:
            while len(side) > 1:
                (ax, ay), (bx, by) = side[-2], side[-1]
                if (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 1e-9:
                    break
                side.pop()
            side.append((x, y))
        outline += side[:-1]
    return outline


def encloses(outline: Sequence[Point], point: Point) -> bool:
    """Whether a point is within an outline that `hull` gave."""
    return all(
        (bx - ax) * (point[1] - ay) >= (by - ay) * (point[0] - ax)
        for (ax, ay), (bx, by) in pairwise(closed(outline))
    )


def clipped(
    polygon: Sequence[Corner], axis: int, low: float = -math.inf, high: float = math.inf
) -> list[Corner]:
    """The part of a convex polygon that lies between two limits on an axis."""
    return _beyond(_beyond(list(polygon), axis, low, 1), axis, high, -1)


def _beyond(polygon: list[Corner], axis: int, limit: float, side: int) -> list[Corner]:
    gaps = [(corner[axis] - limit) * side for corner in polygon]
    if not gaps or min(gaps) >= 0:
        return polygon
    kept: list[Corner] = []
    for index, corner in enumerate(polygon):
        if (gaps[index - 1] < 0) != (gaps[index] < 0):
            share = gaps[index] / (gaps[index] - gaps[index - 1])
            crossing = [
                a + (b - a) * share for a, b in zip(corner, polygon[index - 1], strict=True)
            ]
            kept.append(cast(Corner, tuple(crossing)))
        if gaps[index] >= 0:
            kept.append(corner)
    return kept
