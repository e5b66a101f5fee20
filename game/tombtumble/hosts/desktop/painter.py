"""Paints a drawing on a pygame surface. Every kept picture has premultiplied alpha."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable

import pygame
from pygame import Surface

from tombtumble.drawing.compositor import Compositor
from tombtumble.drawing.maker import Prepared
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
    pixel_corner,
)
from tombtumble.hosts.desktop import art, strokes
from tombtumble.hosts.desktop.blitter import blend, cover


class Painter:
    def __init__(self) -> None:
        self.compositor = Compositor(self, time.perf_counter)
        self._surface: Surface | None = None  # which holds the last frame

    def paint(self, surface: Surface, drawing: Drawing, scale: float) -> list[pygame.Rect]:
        """Only what differs from the last frame is painted. Gives those parts."""
        if surface is not self._surface:
            self._surface = surface
            self.compositor.forget()
        patches = self.compositor.patches(drawing, scale, surface.size)
        parts = [pygame.Rect(x, y, right - x, bottom - y) for (x, y, right, bottom), _ in patches]
        for part, (_, shapes) in zip(parts, patches, strict=True):
            surface.set_clip(part)
            for shape, picture in shapes:
                self._paint(surface, shape, picture, scale)
        surface.set_clip(None)
        return parts

    def make_sprite(self, name: str, size: Size) -> Surface:
        return art.picture(name, size)

    def make_layer(
        self, shapes: Prepared[Surface], size: Size, scale: float, opaque: bool
    ) -> Surface:
        picture = Surface(size, 0 if opaque else pygame.SRCALPHA, 32)
        for shape, part in shapes:
            self._paint(picture, shape, part, scale)
        return picture

    def _paint(self, surface: Surface, shape: Shape, picture: Surface | None, scale: float) -> None:
        match shape:
            case Layer() if picture and shape.alpha > 0:
                corner = pixel_corner(shape.rect, scale)
                if shape.zoom != 1:
                    picture, corner = _zoomed(picture, corner, shape.zoom, surface.size)
                blend(surface, picture, corner, shape.alpha)
            case Sprite() if picture and shape.alpha > 0:
                self._sprite(surface, shape, picture, scale)
            case Box():
                self._box(surface, shape, scale)
            case Text():
                self._text(surface, shape, scale)
            case Polygon() | Line():
                _stroke(surface, shape, scale)

    def _kept(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        pictures = self.compositor.pictures
        if picture := pictures.kept(key):
            return picture
        picture = make()
        return pictures.keep(key, picture, picture.size)

    def _sprite(self, surface: Surface, sprite: Sprite, plain: Surface, scale: float) -> None:
        picture, size = plain, plain.size
        if sprite.mirrored:
            picture = self._kept(
                (sprite.name, size, -1), lambda: pygame.transform.flip(plain, True, False)
            )
        x, y = pixel_corner(sprite.rect, scale)
        if sprite.angle:
            picture = pygame.transform.rotozoom(picture, -sprite.angle, 1)
            x, y = x + (size[0] - picture.width) // 2, y + (size[1] - picture.height) // 2
        blend(surface, picture, (x, y), sprite.alpha)

    def _box(self, surface: Surface, box: Box, scale: float) -> None:
        x, y = pixel_corner(box.rect, scale)
        right, bottom = pixel_corner(Rect(box.rect.right, box.rect.bottom, 0, 0), scale)
        size = right - x, bottom - y
        if min(size) <= 0 or not box.colour[3]:
            return
        if not box.radius and not box.outline:
            cover(surface, pygame.Rect((x, y), size).clip(surface.get_clip()), box.colour)
            return
        radius = min(round(box.radius * scale), min(size) // 2)
        outline = max(1, round(box.outline * scale)) if box.outline else 0
        look = (size, box.colour, radius, outline)
        blend(surface, self._kept(look, lambda: strokes.box(*look)), (x, y))

    def _text(self, surface: Surface, text: Text, scale: float) -> None:
        if not text.text.strip():
            return
        pixels = max(1, round(text.size * scale))
        look = text.text, text.font, pixels, text.colour[:3]
        picture = self._kept(look, lambda: art.text_picture(*look))
        x = round(text.at[0] * scale - picture.width * text.anchor)
        y = round(text.at[1] * scale) - round(pixels * art.BASELINE)
        blend(surface, picture, (x, y), text.colour[3] / 255)


def _zoomed(picture: Surface, corner: Size, zoom: float, room: Size) -> tuple[Surface, Size]:
    """Only the part that will be seen is stretched. Gives it and its corner."""
    x, y = corner
    seen = pygame.Rect(-x / zoom, -y / zoom, room[0] / zoom + 2, room[1] / zoom + 2)
    seen = seen.clip(picture.get_rect())
    stretched = pygame.transform.smoothscale_by(picture.subsurface(seen), zoom)
    return stretched, (round(x + seen.x * zoom), round(y + seen.y * zoom))


def _stroke(surface: Surface, shape: Polygon | Line, scale: float) -> None:
    points = [(x * scale, y * scale) for x, y in shape.points]
    if isinstance(shape, Polygon):
        strokes.polygon(surface, points, shape.colour)
    else:
        strokes.line(surface, points, shape.colour, shape.width * scale)
