"""Finds the parts of the window that differ from the last frame, so that only they are painted."""

from __future__ import annotations

import math
from collections.abc import Hashable

from tombtumble.drawing.maker import Picture, Prepared
from tombtumble.drawing.shapes import Box, Layer, Line, Polygon, Shape, Size, Sprite, Text

Bounds = tuple[int, int, int, int]  # left, top, right and bottom, in pixels

MARGIN = 2  # pixels, for rounding and antialiasing
MOST_CHANGES = 400  # past this, finding the parts takes longer than it saves
MOST_PATCHES = 40
LARGEST_SHARE = 0.8  # of the window
LETTER_REACH = 1.4  # times its size, in any direction
FIRST_ODD_LETTER = "\u0300"  # from here on, some letters reach any distance
EVERYWHERE = (-(1 << 30), -(1 << 30), 1 << 30, 1 << 30)


class Damage:
    def __init__(self) -> None:
        self._window: object = None
        self._numbers: dict[Hashable, int] = {}  # of the last frame's looks: where each first is
        self._order: list[int] = []  # the number of each of its shapes
        self._shapes: list[Shape] = []
        self._bounds: list[Bounds] = []  # none if it was painted whole

    def forget(self) -> None:
        """The window no longer shows the last frame."""
        self._window = None

    def patches(
        self, prepared: Prepared[Picture], scale: float, window: Size
    ) -> list[tuple[Bounds, Prepared[Picture]]]:
        """Rectangles that do not overlap, each with the shapes to paint in it."""
        prepared = [each for each in prepared if getattr(each[0], "alpha", 1) > 0]
        looks = [_look(shape, picture) for shape, picture in prepared]
        was = [*map(self._numbers.get, looks)]
        same_window, self._window = self._window == (window, scale), (window, scale)
        if same_window and was == self._order:
            return []
        last_order, last_shapes, last_bounds = self._order, self._shapes, self._bounds
        self._numbers, self._shapes, self._bounds = {}, [shape for shape, _ in prepared], []
        self._order = [*map(self._numbers.setdefault, looks, range(len(looks)))]

        stayed = [number for number in was if number is not None]
        gone = set(last_order).difference(stayed)
        in_order = stayed == [number for number in last_order if number not in gone]
        everything = [((0, 0, *window), prepared)]
        if not (same_window and in_order) or len(gone) + was.count(None) > MOST_CHANGES:
            return everything
        last_bounds = last_bounds or [_bounds(shape, scale) for shape in last_shapes]
        self._bounds = bounds = [
            _bounds(shape, scale) if number is None else last_bounds[number]
            for shape, number in zip(self._shapes, was, strict=True)
        ]
        come = {each for each, number in zip(bounds, was, strict=True) if number is None}
        parts = _merged(come.union(map(last_bounds.__getitem__, gone)), window)
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in parts)
        if len(parts) > MOST_PATCHES or area > LARGEST_SHARE * math.prod(window):
            return everything
        return [(part, [prepared[place] for place in _meeting(part, bounds)]) for part in parts]


def _look(shape: Shape, picture: object) -> Hashable:
    """Equal for shapes that paint the same pixels."""
    if type(shape) is Layer:
        return picture, shape.rect, shape.alpha, shape.zoom
    if type(shape) is Polygon or type(shape) is Line:
        return (*shape.points, *shape[1:])
    return shape


def _bounds(shape: Shape, scale: float) -> Bounds:
    reach = 0.0
    if isinstance(shape, (Sprite, Layer, Box)):
        left, top, width, height = shape.rect
        if isinstance(shape, Sprite) and shape.angle:
            reach = (math.hypot(width, height) - min(width, height)) / 2
        zoom = shape.zoom if isinstance(shape, Layer) else 1
        right, bottom = left + width * zoom, top + height * zoom
    elif isinstance(shape, Text):
        if max(shape.text.replace("…", ""), default="") >= FIRST_ODD_LETTER:
            return EVERYWHERE
        (x, top), width, reach = shape.at, len(shape.text) * shape.size, LETTER_REACH * shape.size
        left, right, bottom = x - shape.anchor * width, x + (1 - shape.anchor) * width, top
    else:
        xs, ys = zip(*shape.points or [(0, 0)], strict=True)
        left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
        reach = shape.width / 2 if isinstance(shape, Line) else 0
    return (
        int((left - reach) * scale) - MARGIN,
        int((top - reach) * scale) - MARGIN,
        int((right + reach) * scale) + MARGIN + 1,
        int((bottom + reach) * scale) + MARGIN + 1,
    )


def _merged(changes: set[Bounds], window: Size) -> list[Bounds]:
    """Rectangles within the window that cover the changes, and do not overlap."""
    parts: list[Bounds] = []
    for left, top, right, bottom in sorted(changes):
        part = max(left, 0), max(top, 0), min(right, window[0]), min(bottom, window[1])
        if part[0] < part[2] and part[1] < part[3]:
            while other := _first_meeting(part, parts):
                parts.remove(other)
                part = (
                    min(part[0], other[0]),
                    min(part[1], other[1]),
                    max(part[2], other[2]),
                    max(part[3], other[3]),
                )
            parts.append(part)
    return parts


def _first_meeting(part: Bounds, others: list[Bounds]) -> Bounds | None:
    left, top, right, bottom = part
    for other in reversed(others):
        if left < other[2] and top < other[3] and other[1] < bottom and other[0] < right:
            return other
    return None


def _meeting(part: Bounds, others: list[Bounds]) -> list[int]:
    left, top, right, bottom = part
    return [
        place
        for place, (its_left, its_top, its_right, its_bottom) in enumerate(others)
        if its_left < right and left < its_right and its_top < bottom and top < its_bottom
    ]
