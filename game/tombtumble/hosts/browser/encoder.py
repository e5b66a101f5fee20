"""Turns drawings into the plain lists that `page/painter.js` paints.

The page keeps each sprite and layer as a numbered picture. This side remembers which it has, so
a layer's shapes are worked out and sent only once.
"""

from __future__ import annotations

import json
import time
from itertools import count
from typing import Any, Protocol

from tombtumble.drawing.compositor import Compositor
from tombtumble.drawing.maker import Prepared
from tombtumble.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Line,
    Polygon,
    Size,
    Sprite,
    Text,
    pixel_corner,
)

Encoded = tuple[Any, ...]  # the name of a kind of shape, then its fields

_PLAIN_KINDS = {Polygon: "polygon", Line: "line", Box: "box", Text: "text"}
DOTS = 16  # to a pixel; a path is sent in whole dots, as fractions are slow to write
_numbers = count()


class PageEasel(Protocol):
    """`easel` in `page/painter.js`."""

    def make_sprite(self, number: int, name: str, width: int, height: int) -> bool:
        """False while the file is on its way."""

    def make_layer(
        self, number: int, shapes: str, width: int, height: int, scale: float, opaque: bool
    ) -> None: ...

    def discard(self, number: int) -> None: ...


class PagePicture:
    """The page keeps the picture for as long as anything here holds this."""

    def __init__(self, easel: PageEasel) -> None:
        self.number, self._easel = next(_numbers), easel

    def __del__(self) -> None:
        self._easel.discard(self.number)


class Encoder:
    def __init__(self, easel: PageEasel) -> None:
        self.compositor = Compositor(self, time.perf_counter)
        self._easel = easel

    def encode(self, drawing: Drawing, scale: float, window: Size) -> dict[str, Any]:
        patches = self.compositor.patches(drawing, scale, window)
        encoded = [(bounds, _encoded(shapes, scale)) for bounds, shapes in patches]
        return {"scale": scale, "patches": encoded, "whole": self.compositor.whole}

    def make_sprite(self, name: str, size: Size) -> PagePicture | None:
        picture = PagePicture(self._easel)
        return picture if self._easel.make_sprite(picture.number, name, *size) else None

    def make_layer(
        self, shapes: Prepared[PagePicture], size: Size, scale: float, opaque: bool
    ) -> PagePicture:
        picture, text = PagePicture(self._easel), json.dumps(_encoded(shapes, scale))
        self._easel.make_layer(picture.number, text, *size, scale, opaque)
        return picture


def _encoded(shapes: Prepared[PagePicture], scale: float) -> list[Encoded]:
    encoded: list[Encoded] = []
    fine = scale * DOTS
    for shape, picture in shapes:
        if isinstance(shape, (Polygon, Line)):
            dots = [int(along * fine) for point in shape.points for along in point]
            encoded.append((_PLAIN_KINDS[type(shape)], dots, *shape[1:]))
        elif not isinstance(shape, (Sprite, Layer)):
            encoded.append((_PLAIN_KINDS[type(shape)], *shape))
        elif picture and shape.alpha > 0:
            pose = (
                (shape.mirrored, shape.angle) if isinstance(shape, Sprite) else (0, 0, shape.zoom)
            )
            corner = pixel_corner(shape.rect, scale)
            encoded.append(("picture", picture.number, *corner, shape.alpha, *pose))
    return encoded
