"""Makes and keeps the picture of each sprite and layer. Only this knows that one can be late."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, Protocol, TypeVar

from tombtumble.core.model import LATER
from tombtumble.drawing.shapes import Drawing, Layer, Shape, Size, Sprite, pixel_size

Picture = TypeVar("Picture")
Prepared = list[tuple[Shape, Picture | None]]  # each sprite and layer is beside its picture

SCREENS_KEPT = 10
LEAST_PIXELS = 12_000_000
OVERHEAD = 4_000  # pixels that any picture counts as, so that tiny ones cannot pile up
TRIES_AHEAD = 20  # frames for which a picture that is not yet needed waits for its art


class Easel(Protocol[Picture]):
    """A painter's own way to make pictures."""

    def make_sprite(self, name: str, size: Size) -> Picture | None:
        """None while the file is on its way."""

    def make_layer(
        self, shapes: Prepared[Picture], size: Size, scale: float, opaque: bool
    ) -> Picture: ...


class PictureMaker(Generic[Picture]):
    def __init__(self, easel: Easel[Picture]) -> None:
        self._easel = easel
        self._kept: OrderedDict[Hashable, tuple[Picture, int]] = OrderedDict()  # oldest first
        self._pixels = 0
        self.made = 0

    def picture_of(self, shape: Sprite | Layer, scale: float) -> Picture | None:
        """None while any of its art is on its way."""
        key = _key(shape, scale)
        return self.kept(key) or self._make(key, shape, scale)

    def has(self, shape: Sprite | Layer, scale: float) -> bool:
        return self.kept(_key(shape, scale)) is not None

    def make_ahead(self, drawing: Drawing, scale: float) -> Iterator[object]:
        """A job that makes one picture in each slice, a layer's parts before the layer."""
        for shape in drawing:
            if isinstance(shape, (Sprite, Layer)) and not self.has(shape, scale):
                if isinstance(shape, Layer):
                    parts = shape.shapes()
                    yield None
                    yield from self.make_ahead(parts, scale)
                    shape = shape._replace(shapes=parts.copy)
                for _ in range(TRIES_AHEAD):
                    if self.picture_of(shape, scale):
                        break
                    yield LATER
                yield None

    def kept(self, key: Hashable) -> Picture | None:
        found = self._kept.get(key)
        if found is None:
            return None
        self._kept.move_to_end(key)
        return found[0]

    def keep(self, key: Hashable, picture: Picture, size: Size) -> Picture:
        self._kept[key] = picture, (pixels := size[0] * size[1] + OVERHEAD)
        self._pixels += pixels
        return picture

    def trim(self, window: Size, shown: Iterable[Shape], scale: float) -> None:
        """Forget the pictures that were used longest ago, if there are too many."""
        limit = max(LEAST_PIXELS, SCREENS_KEPT * window[0] * window[1])
        if self._pixels > limit:
            for shape in shown:  # one that keeps still is not asked for again
                if isinstance(shape, (Sprite, Layer)):
                    self.has(shape, scale)
            while self._pixels > 0.9 * limit:
                _, (_, pixels) = self._kept.popitem(last=False)
                self._pixels -= pixels

    def _make(self, key: Hashable, shape: Sprite | Layer, scale: float) -> Picture | None:
        size = pixel_size(shape.rect, scale)
        if isinstance(shape, Sprite):
            picture = self._easel.make_sprite(shape.name, size)
        else:
            parts: Prepared[Picture] = [
                (part, self.picture_of(part, scale) if isinstance(part, (Sprite, Layer)) else None)
                for part in shape.shapes()
            ]
            late = any(not made and isinstance(part, (Sprite, Layer)) for part, made in parts)
            picture = None if late else self._easel.make_layer(parts, size, scale, shape.opaque)
        self.made += bool(picture)
        return picture and self.keep(key, picture, size)


def _key(shape: Sprite | Layer, scale: float) -> Hashable:
    size = pixel_size(shape.rect, scale)
    return (shape.name, size) if isinstance(shape, Sprite) else (shape.key, size, scale)
