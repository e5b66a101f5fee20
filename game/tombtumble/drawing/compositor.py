"""Turns drawings into the parts of the window to paint: whole scenes, and only what has changed."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable
from typing import Generic

from tombtumble.drawing.maker import Easel, Picture, PictureMaker, Prepared
from tombtumble.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Line,
    Polygon,
    Rect,
    Shape,
    Size,
    Sprite,
    Text,
)
from tombtumble.drawing.theme import NIGHT

Bounds = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
Patches = list[tuple[Bounds, Prepared[Picture]]]  # they do not overlap

PATIENCE = 1.0  # seconds for which the last frame stays while art is on its way
MARGIN = 2  # pixels, for rounding and antialiasing
MOST_CHANGES = 400  # past this, finding the parts takes longer than it saves
MOST_PATCHES = 40
LARGEST_SHARE = 0.8  # of the window
LETTER_REACH = 1.4  # times its size, in any direction
FIRST_ODD_LETTER = "\u0300"  # from here on, some letters reach any distance
EVERYWHERE = (-(1 << 30), -(1 << 30), 1 << 30, 1 << 30)


class Compositor(Generic[Picture]):
    """A shape that is as in the last frame costs one look-up: its picture and bounds are known."""

    def __init__(self, easel: Easel[Picture], clock: Callable[[], float]) -> None:
        self.pictures = PictureMaker(easel)
        self.whole = True  # whether the last drawing lacked nothing
        self.holding = False  # whether the window still shows an earlier one
        self.has_more = False  # whether another frame may add to it
        self._clock = clock
        self._give_up_at = math.inf
        self._window: object = None
        self._places: dict[Hashable, int] = {}  # of the last frame's looks: where each first is
        self._order: list[int] = []  # that place for each of its shapes
        self._prepared: Prepared[Picture] = []
        self._bounds: list[Bounds] = []  # none if it was painted whole

    def forget(self) -> None:
        """The window no longer shows the last frame."""
        self._window = None

    def patches(self, drawing: Drawing, scale: float, window: Size) -> Patches[Picture]:
        same_window = self._window == (window, scale)
        looks = _looks(drawing)
        self._places = self._places if same_window else {}
        was = [*map(self._places.get, looks)]
        if same_window and was == self._order:
            self.whole, self.holding, self.has_more = True, False, False
            return []
        made = self.pictures.made
        prepared, lacking = self._prepare(drawing, was, scale)
        self.has_more = bool(lacking) and self.pictures.made > made
        if self._must_hold([drawing[place] for place in lacking]):
            return []
        if lacking:  # perhaps the backdrop, without which the last frame would show through
            night = Box(Rect(0, 0, window[0] / scale, window[1] / scale), NIGHT)
            prepared = [(night, None), *(x for n, x in enumerate(prepared) if n not in lacking)]
            looks = _looks([shape for shape, _ in prepared])
            was = [*map(self._places.get, looks)]
        changed = self._changed(was, prepared, scale, window) if same_window else None
        self._window, self._prepared, self._places = (window, scale), prepared, {}
        self._order = [*map(self._places.setdefault, looks, range(len(looks)))]
        self.pictures.trim(window, drawing, scale)
        if changed is None:
            self._bounds = []
            return [((0, 0, *window), prepared)]
        return [(part, [prepared[n] for n in _meeting(part, self._bounds)]) for part in changed]

    def _prepare(
        self, drawing: Drawing, was: list[int | None], scale: float
    ) -> tuple[Prepared[Picture], set[int]]:
        """Also gives the places of the shapes that lack their pictures."""
        last, pictures = self._prepared, self.pictures
        prepared = [
            last[at] if at is not None else (x, None) for x, at in zip(drawing, was, strict=True)
        ]
        lacking, made = set(), pictures.made
        for place in [place for place, at in enumerate(was) if at is None]:
            if isinstance(shape := drawing[place], (Sprite, Layer)):
                waits = _is_minor(shape) and pictures.made > made and not pictures.has(shape, scale)
                if picture := None if waits else pictures.picture_of(shape, scale):
                    prepared[place] = shape, picture
                else:
                    lacking.add(place)
        return prepared, lacking

    def _must_hold(self, lacking: Drawing) -> bool:
        """The last frame stays until the new one is whole, unless its art does not come."""
        self.whole, waiting = not lacking, not all(map(_is_minor, lacking))
        self._give_up_at = min(self._give_up_at, self._clock() + PATIENCE) if waiting else math.inf
        self.holding = waiting and self._clock() < self._give_up_at
        return self.holding

    def _changed(
        self, was: list[int | None], prepared: Prepared[Picture], scale: float, window: Size
    ) -> list[Bounds] | None:
        """The parts to paint; None for all of the window."""
        stayed = [place for place in was if place is not None]
        gone = set(self._order).difference(stayed)
        in_order = stayed == [place for place in self._order if place not in gone]
        if not in_order or len(gone) + len(was) - len(stayed) > MOST_CHANGES:
            return None
        last = self._bounds or [_bounds(shape, scale) for shape, _ in self._prepared]
        self._bounds = bounds = [
            _bounds(shape, scale) if place is None else last[place]
            for (shape, _), place in zip(prepared, was, strict=True)
        ]
        come = {each for each, place in zip(bounds, was, strict=True) if place is None}
        parts = _merged(come.union(map(last.__getitem__, gone)), window)
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in parts)
        too_much = len(parts) > MOST_PATCHES or area > LARGEST_SHARE * math.prod(window)
        return None if too_much else parts


def _is_minor(shape: Shape) -> bool:
    return isinstance(shape, Layer) and shape.minor


def _looks(drawing: Drawing) -> list[Hashable]:
    """Equal for shapes that paint the same pixels."""
    return [
        (shape.key, shape.rect, shape.alpha, shape.zoom)
        if type(shape) is Layer
        else (*shape.points, *shape[1:])
        if type(shape) is Polygon or type(shape) is Line
        else shape
        for shape in drawing
    ]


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
    for change in sorted(changes):
        last = parts[-1] if parts else (0, 0, 0, 0)  # most lie within it, as a body's faces do
        if (
            last[0] <= change[0]
            and last[1] <= change[1]
            and change[2] <= last[2]
            and change[3] <= last[3]
        ):
            continue
        while other := _first_meeting(change, parts):
            (left, top, right, bottom), (its_left, its_top, its_right, its_bottom) = change, other
            parts.remove(other)
            change = (  # `min` and `max` take three times as long
                left if left < its_left else its_left,
                top if top < its_top else its_top,
                right if right > its_right else its_right,
                bottom if bottom > its_bottom else its_bottom,
            )
        parts.append(change)
    width, height = window
    return [
        (max(left, 0), max(top, 0), min(right, width), min(bottom, height))
        for left, top, right, bottom in parts
        if left < width and top < height and right > 0 and bottom > 0
    ]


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
