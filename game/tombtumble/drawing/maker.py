"""Decides when a painter makes the picture of each sprite and layer.

A new screen needs up to a hundred pictures, which would hold up its first frame. So they are made
between frames, smallest first, and each fades in as it is finished. A picture that is first wanted
in a later frame is made at once, so that a new pose or a lit button never blinks, unless it is
see-through or an older one can stand in for it. One with no alpha comes last, ready for its turn.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from tombtumble.drawing.pictures import PictureCache
from tombtumble.drawing.shapes import Box, Drawing, Layer, Rect, Shape, Size, Sprite, pixel_size
from tombtumble.drawing.theme import NIGHT

Picture = TypeVar("Picture")
Steps = Generator[bool | None, None, Picture]  # yields WAITING while its art is on its way
Prepared = list[tuple[Shape, Picture | None]]  # each sprite and layer is beside its picture

WAITING = True
FEW_PICTURES = 12  # a frame that lacks no more tries to be whole at once, within the budget
FRAME_BUDGET = 0.003  # seconds
SLOW_TO_FETCH = 200_000  # pixels, as a backdrop has
FADE_FRAMES = 6
SLOW_TO_FADE = 1_000_000  # pixels; a larger picture waits until the others have faded in


class Easel(Protocol[Picture]):
    """A painter's own way to make pictures, in steps of a few milliseconds at most."""

    def has_art(self, name: str) -> bool:
        """Sends for the file if it is not here."""

    def make_sprite(self, name: str, size: Size) -> Steps[Picture]: ...

    def make_layer(
        self, shapes: Prepared[Picture], size: Size, scale: float, opaque: bool
    ) -> Steps[Picture]: ...


@dataclass
class _Order:
    """A picture that is being made."""

    steps: Iterator[bool | None]
    pixels: int
    may_be_late: bool
    has_stand_in: bool
    shown: bool = False  # this frame wants it
    missed: bool = False  # the last frame went without it

    @property
    def urgent(self) -> bool:
        return self.shown and not self.may_be_late and not self.has_stand_in

    @property
    def rank(self) -> tuple[bool, bool, int]:
        return not self.urgent, not self.shown, self.pixels


class PictureMaker(Generic[Picture]):
    def __init__(self, easel: Easel[Picture], clock: Callable[[], float]) -> None:
        self.cache: PictureCache[Picture] = PictureCache()
        self.whole = True  # whether the last frame had all its pictures at full strength
        self._easel, self._clock = easel, clock
        self._screen: object = None
        self._last_frame = clock()
        self._orders: dict[Hashable, _Order] = {}
        self._queue: list[Hashable] = []  # those that can go on, the most wanted last
        self._fading: dict[Hashable, int] = {}  # frames since each began; below 0, until it does
        self._stand_ins: dict[Hashable, tuple[Layer, Picture]] = {}  # the last in each slot

    def prepare(
        self, drawing: Drawing, scale: float, window: Size, screen: object = None
    ) -> Prepared[Picture]:
        """What to paint now. Another `screen` than the last is a new one; with none, as in an
        export, the frame takes as long as it must to be whole."""
        self.cache.trim(window)
        before, self._last_frame = self._last_frame, self._clock()
        opening = screen is not None and screen is not self._screen
        if opening or screen is None:
            self._screen, self._orders, self._stand_ins = screen, {}, {}
        for order in self._orders.values():
            order.shown = False
        ordered = len(self._orders)
        prepared = [(shape, self._kept_or_ordered(shape, scale, opening)) for shape in drawing]
        self._queue = sorted(self._orders, key=lambda key: self._orders[key].rank, reverse=True)
        self.whole = not self._fading and not self._lacking()
        if self.whole:
            return prepared
        self._fade(max(1, int((self._last_frame - before) * 60)))  # fewer frames on a slow machine
        self._hurry(FRAME_BUDGET if ordered < len(self._orders) <= FEW_PICTURES else 0)
        for order in self._orders.values():
            order.missed = order.shown and not order.has_stand_in and screen is not None
        self.whole = not self._fading and not self._lacking()
        prepared = [each for shape in drawing for each in self._completed(shape, scale)]
        if self._fading or len(prepared) < len(drawing):
            # Without its backdrop, a frame would be painted over the one before.
            prepared.insert(0, (Box(Rect(0, 0, window[0] / scale, window[1] / scale), NIGHT), None))
        return prepared

    def work(self) -> bool:
        """Take a step with the most wanted picture. Tells whether there was one to take."""
        if not self._queue:
            return False
        order = self._orders[key := self._queue[-1]]
        try:
            if next(order.steps) is WAITING:
                order.may_be_late = True
                self._queue.pop()
        except StopIteration:
            del self._orders[self._queue.pop()]
            if order.missed:
                others = min(self._fading.values(), default=FADE_FRAMES - 1)
                self._fading[key] = others + 1 - FADE_FRAMES if order.pixels > SLOW_TO_FADE else 0
        return True

    def _lacking(self) -> bool:
        return any(order.shown for order in self._orders.values())

    def _hurry(self, budget: float) -> None:
        """Make what is urgent, and whatever else is shown for as long as the budget lasts."""
        while self._queue and (order := self._orders[self._queue[-1]]).shown:
            if not order.urgent and self._clock() >= self._last_frame + budget:
                return
            self.work()

    def _kept_or_ordered(self, shape: Shape, scale: float, opening: bool) -> Picture | None:
        if not isinstance(shape, (Sprite, Layer)):
            return None
        key = _key(shape, scale)
        picture = self.cache.get(key)
        if picture is None:
            if key not in self._orders:
                self._orders[key] = _Order(
                    self._make(shape, scale),
                    math.prod(pixel_size(shape.rect, scale)),
                    may_be_late=opening or (0 < shape.alpha < 1 and self._screen is not None),
                    has_stand_in=self._stand_in(shape) is not None,
                )
                if isinstance(shape, Sprite) and self._orders[key].pixels > SLOW_TO_FETCH:
                    self._easel.has_art(shape.name)  # so that it comes while others are made
            self._orders[key].shown |= shape.alpha > 0
        elif isinstance(shape, Layer) and shape.slot:
            self._stand_ins[shape.slot] = shape, picture
        return picture

    def _stand_in(self, shape: Sprite | Layer) -> Picture | None:
        if not isinstance(shape, Layer) or shape.slot not in self._stand_ins:
            return None
        last, picture = self._stand_ins[shape.slot]
        return picture if last.rect == shape.rect else None

    def _fade(self, frames: int) -> None:
        ages = ((key, age + frames) for key, age in self._fading.items())
        self._fading = {key: age for key, age in ages if age < FADE_FRAMES}

    def _completed(self, shape: Shape, scale: float) -> Prepared[Picture]:
        """The shape with a picture that may just have been made, and whatever stands in for it."""
        if not isinstance(shape, (Sprite, Layer)) or shape.alpha <= 0:
            return [(shape, None)]
        key = _key(shape, scale)
        picture = self.cache.get(key) or self._stand_in(shape)
        if picture is None:
            blank = isinstance(shape, Layer) and shape.blank
            return [(Box(shape.rect, blank), None)] if blank else []
        if key in self._fading and not (isinstance(shape, Layer) and shape.blank):
            shape = shape._replace(alpha=shape.alpha * self._fading[key] / FADE_FRAMES)
        return [(shape, picture)]

    def _make(self, shape: Sprite | Layer, scale: float) -> Steps[Picture]:
        key, size = _key(shape, scale), pixel_size(shape.rect, scale)
        if (picture := self.cache.get(key)) is not None:
            return picture
        if isinstance(shape, Sprite):
            yield from self._wait_for([shape])
            picture = yield from self._easel.make_sprite(shape.name, size)
        else:
            shapes = shape.shapes()
            yield None
            yield from self._wait_for(shapes)
            parts: Prepared[Picture] = []
            for part in shapes:
                if isinstance(part, (Sprite, Layer)):
                    parts.append((part, (yield from self._make(part, scale))))
                    yield None
                else:
                    parts.append((part, None))
            picture = yield from self._easel.make_layer(parts, size, scale, shape.opaque)
        return self.cache.put(key, picture, size)

    def _wait_for(self, shapes: Drawing) -> Iterator[bool]:
        names = [shape.name for shape in shapes if isinstance(shape, Sprite)]
        while names := [name for name in dict.fromkeys(names) if not self._easel.has_art(name)]:
            yield WAITING


def _key(shape: Sprite | Layer, scale: float) -> Hashable:
    size = pixel_size(shape.rect, scale)
    return (shape.name, size) if isinstance(shape, Sprite) else (shape.key, size, scale)
