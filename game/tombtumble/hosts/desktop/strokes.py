"""Antialiased polygons, lines and boxes, in pixels.

Neither pygame nor Pillow antialiases a fill. So each shape is drawn as a stencil of finer dots, and
a pixel takes as much of the colour as it has dots.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import floor

import pygame
from PIL import Image
from PIL.ImageDraw import ImageDraw
from pygame import Rect, Surface

from tombtumble.drawing.shapes import Colour, Point, Size
from tombtumble.hosts.desktop.blitter import blend

FINE = 5  # dots along a pixel: an odd number, so that one is at its centre
INK = FINE * FINE  # so that the mean of a pixel's dots is how many are inked
SMALL = 20_000  # pixels in the largest picture of a line that is kept


def polygon(surface: Surface, points: Sequence[Point], colour: Colour) -> None:
    if len(points) < 3:
        return
    if colour[3] == 255:
        _opaque_polygon(surface, points, colour)
        return
    extent, corners = _in_dots(surface, points, 0)
    if extent:
        dots = _stencil(extent.size)
        ImageDraw(dots).polygon(corners, INK)
        blend(surface, _coloured(dots, colour), extent.topleft)


def line(surface: Surface, points: Sequence[Point], colour: Colour, width: float) -> None:
    if not points:
        return
    width = max(1, width)
    # A stencil costs by its area, so a line is drawn in pieces unless their overlaps would show.
    for piece in pairwise(points) if colour[3] == 255 and len(points) > 2 else [points]:
        extent, corners = _in_dots(surface, piece, width / 2)
        if extent:
            make = _kept_line if extent.width * extent.height <= SMALL else _line
            picture = make(extent.size, tuple(corners), round(width * FINE), colour)
            blend(surface, picture, extent.topleft)


def box(size: Size, colour: Colour, radius: int, outline: int) -> Surface:
    """Only the corners need antialiasing, so they are cut from one circle."""
    picture = Surface(size, pygame.SRCALPHA)
    pygame.draw.rect(picture, pygame.Color(colour).premul_alpha(), picture.get_rect(), outline)
    if radius:
        dots = _stencil((2 * radius, 2 * radius))
        bounds = 0, 0, dots.width - 1, dots.height - 1
        ImageDraw(dots).ellipse(bounds, outline=INK, width=(outline or radius) * FINE)
        circle = _coloured(dots, colour)
        for x, circle_x in ((0, 0), (size[0] - radius, radius)):
            for y, circle_y in ((0, 0), (size[1] - radius, radius)):
                picture.fill(0, (x, y, radius, radius))
                blend(picture, circle.subsurface(circle_x, circle_y, radius, radius), (x, y))
    return picture


def _opaque_polygon(surface: Surface, points: Sequence[Point], colour: Colour) -> None:
    """A rolling block is dozens of these, and counting their dots would double its cost.
    One dot of each pixel is enough, as a smooth line goes round the edge."""
    extent, corners = _in_dots(surface, points, 0)
    if extent:
        dots = Surface((extent.width * FINE, extent.height * FINE), depth=8)
        pygame.draw.polygon(dots, INK, corners)
        inside = pygame.transform.scale(dots, extent.size)
        inside.set_palette_at(INK, colour)
        inside.set_colorkey(0)
        surface.blit(inside, extent)
    pygame.draw.aalines(surface, colour, True, [(x - 0.5, y - 0.5) for x, y in points])


def _line(size: Size, corners: Sequence[Point], width: int, colour: Colour) -> Surface:
    """In dots. Pillow has no round ends, so each end and corner is a disc."""
    dots, before, after = _stencil(size), (width - 1) // 2, width // 2
    pen = ImageDraw(dots)
    pen.line(corners, INK, width)
    for x, y in corners:
        pen.ellipse((x - before, y - before, x + after, y + after), INK)
    return _coloured(dots, colour)


_kept_line = lru_cache(maxsize=256)(_line)  # a path over the board is many lines that stay put


def _stencil(size: Size) -> Image.Image:
    return Image.new("L", (size[0] * FINE, size[1] * FINE))


def _coloured(dots: Image.Image, colour: Colour) -> Surface:
    pixels = dots.reduce(FINE)
    pixels.putpalette(_shades(colour), "RGBA")
    return pygame.image.frombuffer(pixels.convert("RGBA").tobytes(), pixels.size, "BGRA")


def _in_dots(surface: Surface, points: Sequence[Point], reach: float) -> tuple[Rect, list[Point]]:
    """The pixels round the points that may be painted, and each point's dot among them."""
    xs, ys = zip(*points, strict=True)
    left, top = floor(min(xs) - reach), floor(min(ys) - reach)
    extent = Rect(left, top, max(xs) + reach + 2 - left, max(ys) + reach + 2 - top)
    left, top, _, _ = extent = extent.clip(surface.get_clip())
    return extent, [
        (floor(x * FINE) - left * FINE, floor(y * FINE) - top * FINE) for x, y in points
    ]


@lru_cache(maxsize=1024)
def _shades(colour: Colour) -> bytes:
    """For each count of dots, the premultiplied colour in the order of a surface's bytes."""
    red, green, blue, alpha = pygame.Color(colour).premul_alpha()
    return bytes(
        part * dots // INK for dots in range(INK + 1) for part in (blue, green, red, alpha)
    )
