"""Turns drawings into the plain lists that `page/painter.js` paints.

The page keeps each sprite and layer as a numbered picture. This side remembers which it has, so
a layer's shapes are worked out and sent only once.
"""

from __future__ import annotations

import json
import time
from collections.abc import Iterable
from itertools import count
from typing import Any, Protocol

from tombtumble.drawing.damage import Damage
from tombtumble.drawing.maker import PictureMaker, Prepared, Steps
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
_numbers = count()


class PageEasel(Protocol):
    """`easel` in `page/painter.js`. A picture is made as its steps are iterated over."""

    def has_art(self, name: str) -> bool: ...

    def make_sprite(self, number: int, name: str, width: int, height: int) -> Iterable[None]: ...

    def make_layer(
        self, number: int, shapes: str, width: int, height: int, scale: float, opaque: bool
    ) -> Iterable[None]: ...

    def discard(self, number: int) -> None: ...


class PagePicture:
    """The page keeps the picture for as long as anything here holds this."""

    def __init__(self, easel: PageEasel) -> None:
        self.number, self._easel = next(_numbers), easel

    def __del__(self) -> None:
        self._easel.discard(self.number)


class Encoder:
    def __init__(self, easel: PageEasel) -> None:
        self.pictures: PictureMaker[PagePicture] = PictureMaker(self, time.perf_counter)
        self.damage = Damage()
        self._easel = easel

    def encode(
        self, drawing: Drawing, scale: float, window: Size, screen: object = None
    ) -> dict[str, Any]:
        """Even with no screen, a frame is not `whole` while its art is being fetched."""
        prepared = self.pictures.prepare(drawing, scale, window, screen)
        if screen is None:
            self.damage.forget()
        patches = [
            (bounds, _encoded(shapes, scale))
            for bounds, shapes in self.damage.patches(prepared, scale, window)
        ]
        return {"scale": scale, "patches": patches, "whole": self.pictures.whole}

    def has_art(self, name: str) -> bool:
        return self._easel.has_art(name)

    def make_sprite(self, name: str, size: Size) -> Steps[PagePicture]:
        picture = PagePicture(self._easel)
        for _ in self._easel.make_sprite(picture.number, name, *size):
            yield None
        return picture

    def make_layer(
        self, shapes: Prepared[PagePicture], size: Size, scale: float, opaque: bool
    ) -> Steps[PagePicture]:
        picture, text = PagePicture(self._easel), json.dumps(_encoded(shapes, scale))
        for _ in self._easel.make_layer(picture.number, text, *size, scale, opaque):
            yield None
        return picture


def _encoded(shapes: Prepared[PagePicture], scale: float) -> list[Encoded]:
    encoded: list[Encoded] = []
    for shape, picture in shapes:
        if not isinstance(shape, (Sprite, Layer)):
            encoded.append((_PLAIN_KINDS[type(shape)], *shape))
        elif picture and shape.alpha > 0:
            pose = (
                (shape.mirrored, shape.angle) if isinstance(shape, Sprite) else (0, 0, shape.zoom)
            )
            corner = pixel_corner(shape.rect, scale)
            encoded.append(("picture", picture.number, *corner, shape.alpha, *pose))
    return encoded
