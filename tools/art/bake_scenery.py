"""Bakes the skies, glows and dunes of `assets/art/scenery`.

They cover too many pixels to rasterise from SVG at start-up, and are soft enough to stretch.
"""

import math
import random
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

from tombtumble.resources import ASSETS

Point = tuple[float, float]
Light = tuple[float, ...]  # red, green, blue and perhaps alpha, each 0 to 255

FOLDER = ASSETS / "art" / "scenery"
SKY_SIZE = 320, 180
DUNES_SIZE = 1920, 300
OVERSAMPLING = 3


class Ridge(NamedTuple):
    """A row of dunes. Its crest goes through hollows and peaks by turns, from a hollow."""

    crest: Sequence[Point]
    lit: str
    shaded: str
    foot: str
    depth: int  # how far below its peaks it has faded to the colour of its foot


RIDGES = (
    Ridge(
        [(-200, 44), (110, 12), (380, 42), (690, 22), (960, 46), (1290, 18), (1490, 38),
         (1750, 4), (2100, 44)],
        "#59609a", "#363e7a", "#333a72", 66,
    ),
    Ridge(
        [(-300, 66), (60, 58), (620, 84), (860, 68), (1120, 84), (1500, 46), (2150, 92)],
        "#6c6896", "#2b3169", "#272c5e", 110,
    ),
    Ridge(
        [(-300, 190), (60, 160), (420, 200), (790, 158), (1130, 192), (1400, 138), (1620, 160),
         (1840, 108), (2200, 170)],
        "#5c5680", "#1c2150", "#181c44", 150,
    ),
    Ridge(
        [(-200, 250), (250, 206), (900, 284), (1210, 254), (1420, 270), (1690, 214), (2200, 280)],
        "#37365f", "#10143a", "#0a0e26", 110,
    ),
)  # fmt: skip


def shaded(size: tuple[int, int], light_at: Callable[[float, float], Light]) -> Image.Image:
    """A picture of a function whose two arguments run from 0 to 1, across and down."""
    width, height = size
    lights = [
        light_at(x / (width - 1), y / (height - 1)) for y in range(height) for x in range(width)
    ]
    channels = bytes(round(channel) for light in lights for channel in light)
    return Image.frombytes("RGBA" if len(lights[0]) == 4 else "RGB", size, channels)


def blend(light: Light, colour: str, share: float) -> Light:
    return tuple(a + (b - a) * share for a, b in zip(light, ImageColor.getrgb(colour), strict=True))


def bell(*distances: float) -> float:
    return math.exp(-(math.hypot(*distances) ** 2))


def backdrop(x: float, y: float) -> Light:
    light = blend((7, 10, 26), "#172148", bell((x - 0.5) / 0.56, (y - 0.46) / 0.62))
    return blend(light, "#6a4a38", 0.2 * bell((x - 0.5) / 0.3, (y - 0.52) / 0.36))


def sky(x: float, y: float) -> Light:
    """The horizon is the bottom edge. The last light stays at the sides, clear of the menu."""
    sides = 1 - 0.7 * bell((x - 0.5) / 0.3)
    light = blend((7, 10, 30), "#17235a", y)
    light = blend(light, "#38489a", 0.8 * sides * bell((1 - y) / 0.42))
    return blend(light, "#d08a78", 0.62 * sides * (1.1 - 0.6 * x) * bell((1 - y) / 0.2))


def milky_way() -> Image.Image:
    def band(x: float, y: float) -> Light:
        strength = bell((y - 0.56 + 1.25 * x) / 0.17) * bell(y / 0.7)
        return 44 * strength, 42 * strength, 74 * strength

    chance = random.Random(1)
    clouds = Image.new("L", SKY_SIZE, 128)
    for across, share in ((12, 1), (28, 0.4), (64, 0.25), (140, 0.12)):
        noise = Image.frombytes("L", (across, across // 2), chance.randbytes(across * across // 2))
        clouds = Image.blend(clouds, noise.resize(SKY_SIZE, Image.Resampling.BICUBIC), share)
    return ImageChops.multiply(shaded(SKY_SIZE, band), clouds.convert("RGB"))


def glow(colour: str, strength: float) -> Image.Image:
    def light_at(x: float, y: float) -> Light:
        distance = min(1, 2 * math.hypot(x - 0.5, y - 0.5))
        alpha = strength * bell(distance / 0.62) * (1 - distance**2) ** 2
        return *ImageColor.getrgb(colour), 255 * alpha

    return shaded((128, 128), light_at)


def rays() -> Image.Image:
    def light_at(x: float, y: float) -> Light:
        distance = min(1, 2 * math.hypot(x - 0.5, y - 0.5))
        angle = math.atan2(y - 0.5, x - 0.5)
        beam = math.sin(9 * angle) ** 4 * (
            0.7 + 0.3 * math.cos(9 * angle + 1) * math.sin(4 * angle)
        )
        alpha = 0.85 * bell(distance / 0.46) + 0.6 * beam * distance**0.5
        return *ImageColor.getrgb("#ffc850"), 255 * min(1, alpha) * (1 - distance**2) ** 2

    return shaded((256, 256), light_at)


def skyline(crest: Sequence[Point]) -> list[Point]:
    """A curve through a crest's points, level in the hollows and sharp at the peaks."""
    points = []
    for start, end in pairwise(crest):
        (peak_x, peak_y), (low_x, low_y) = sorted((start, end), key=lambda point: point[1])
        for step in range(41):
            share = step / 40
            drop = (1 - math.cos(math.pi * share**0.72)) / 2
            points.append((peak_x + (low_x - peak_x) * share, peak_y + (low_y - peak_y) * drop))
    return sorted(points)


def lee(peak: Point, depth: int) -> list[Point]:
    """The shadow on the left of the spine that winds down from a peak."""
    x, y = peak
    shares = [step / 40 for step in range(41)]
    spine = [(x + depth * (0.4 * math.sin(9 * s) - 1.1 * s), y + depth * s) for s in shares]
    return [(x, 0), *spine, (x - 8 * depth, y + depth), (x - 8 * depth, 0)]


def stencil(outline: Sequence[Point]) -> Image.Image:
    large = Image.new("L", (DUNES_SIZE[0] * OVERSAMPLING, DUNES_SIZE[1] * OVERSAMPLING))
    ImageDraw.Draw(large).polygon([(x * OVERSAMPLING, y * OVERSAMPLING) for x, y in outline], 255)
    return large.reduce(OVERSAMPLING)


def fading(start: Point, reach: Point) -> Image.Image:
    """A mask that is strongest at a point of the dunes' picture."""
    width, height = DUNES_SIZE

    def light_at(x: float, y: float) -> Light:
        strength = bell((x * width - start[0]) / reach[0], (y * height - start[1]) / reach[1])
        return (255 * strength,) * 3

    small = shaded((width // 16, height // 6), light_at).convert("L")
    return small.resize(DUNES_SIZE, Image.Resampling.BICUBIC).filter(ImageFilter.BoxBlur(2))


def dunes() -> Image.Image:
    width, height = DUNES_SIZE
    picture = Image.new("RGBA", DUNES_SIZE, RIDGES[0].shaded + "00")
    for ridge in RIDGES:
        sand = Image.new("RGBA", DUNES_SIZE, ridge.foot)
        for peak in reversed(ridge.crest[1::2]):
            light = fading(peak, (2.6 * ridge.depth, 0.45 * ridge.depth))
            shadow = stencil(lee(peak, ridge.depth))
            sand.paste(ridge.lit, mask=ImageChops.subtract(light, shadow))
            sand.paste(ridge.shaded, mask=ImageChops.multiply(light, shadow))
        outline = [*skyline(ridge.crest), (2 * width, height), (-width, height)]
        picture.paste(sand, mask=stencil(outline))
    return picture


def main() -> None:
    pictures = {
        "backdrop": shaded((160, 120), backdrop),
        "sky": ImageChops.add(shaded(SKY_SIZE, sky), milky_way()),
        "glow": glow("#ffc65a", 0.9),
        "moonlight": glow("#8fa8f0", 0.5),
        "rays": rays(),
        "dunes": dunes(),
    }
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
