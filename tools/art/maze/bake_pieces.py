"""Bakes the chamber's textures and glows, which would be too slow as SVG filters.

Textures hold only light and shade, so one set serves every place.
Run from the project's root: python -m tools.art.maze.bake_pieces
"""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tombtumble.resources import ASSETS

FOLDER = ASSETS / "art" / "maze"
FLAGSTONES = 6
SIDE = 160
OVERSAMPLING = 3
NEUTRAL = 128  # in a relief, the grey that leaves a colour as it is
ALPHA_STEP = 4  # fewer levels make smaller files


def noise(random: Random, across: int, down: int, strength: int) -> Image.Image:
    levels = bytes(NEUTRAL + random.randint(-strength, strength) for _ in range(across * down))
    return Image.frombytes("L", (across, down), levels).resize(
        (SIDE, SIDE), Image.Resampling.BICUBIC
    )


def overlaid(first: Image.Image, *reliefs: Image.Image) -> Image.Image:
    for relief in reliefs:
        first = ImageChops.add(first, relief, offset=-NEUTRAL)
    return first


def grain(random: Random) -> Image.Image:
    octaves = ((4, 5, 6), (11, 16, 4), (30, 44, 4), (80, 80, 4))
    return overlaid(*(noise(random, *octave) for octave in octaves))


def worn_outline(random: Random, side: int) -> list[tuple[float, float]]:
    """A square with chipped corners and wandering edges."""
    points = []
    for quarter in range(4):
        chip = random.choice((0.03, 0.04, 0.05, 0.09))
        for along in (chip, 0.2, 0.35, 0.5, 0.65, 0.8, 0.96):
            x, y = along - 0.5, random.uniform(0.009, 0.018) - 0.5
            for _ in range(quarter):
                x, y = -y, x
            points.append(((x + 0.5) * side, (y + 0.5) * side))
    return points


def carve_crack(pen: ImageDraw.ImageDraw, random: Random, side: int) -> None:
    x, y = random.choice(((0.0, random.uniform(0.2, 0.5)), (random.uniform(0.4, 0.7), 0.0)))
    for width in (5, 4, 4, 3, 2):
        to_x, to_y = x + random.uniform(0, 0.1), y + random.uniform(0, 0.1)
        pen.line((x * side, y * side, to_x * side, to_y * side), 110, width)
        x, y = to_x, to_y


def flagstone(number: int) -> Image.Image:
    random, side = Random(number), SIDE * OVERSAMPLING
    height = Image.new("L", (side, side))
    pen = ImageDraw.Draw(height)
    pen.polygon(worn_outline(random, side), 255)
    for _ in range(random.randint(5, 12)):
        x, y, size = random.uniform(0, side), random.uniform(0, side), random.uniform(4, 13)
        pen.ellipse((x, y, x + size * 1.4, y + size), random.randint(190, 230))
    if number % 3 == 0:
        carve_crack(pen, random, side)
    height = height.resize((SIDE, SIDE), Image.Resampling.LANCZOS)
    soft = height.filter(ImageFilter.GaussianBlur(1.3))
    bevel = ImageChops.subtract(soft, ImageChops.offset(soft, 2, 2), 4, NEUTRAL)
    joints = height.point(lambda level: NEUTRAL - (255 - level) // 5)
    return overlaid(grain(random), bevel, joints)


def light_and_shade(relief: Image.Image) -> Image.Image:
    """White where the relief is light and black where it is dark, clear in between."""
    tone = relief.point(lambda level: 255 * (level > NEUTRAL))
    alpha = relief.point(lambda level: abs(level - NEUTRAL) * 2 // ALPHA_STEP * ALPHA_STEP)
    return Image.merge("LA", (tone, alpha))


def painted(code: int, side: int, alpha: Callable[[float, float], float]) -> Image.Image:
    """One colour, with an alpha for each place from -1,-1 to 1,1."""
    places = [(2 * pixel + 1) / side - 1 for pixel in range(side)]
    levels = bytes(round(255 * alpha(x, y)) for y in places for x in places)
    picture = Image.new("RGBA", (side, side), f"#{code:06x}")
    picture.putalpha(Image.frombytes("L", (side, side), levels))
    return picture


def fall(distance: float, start: float, end: float) -> float:
    """1 up to the start and 0 from the end, smooth between."""
    share = max(0.0, min(1.0, (distance - start) / (end - start)))
    return 1 - share * share * (3 - 2 * share)


def glow(x: float, y: float) -> float:
    return fall(math.hypot(x, y), 0, 1) ** 2


def wall_shadow(along: float, across: float) -> float:
    """Its ends fade over just the length by which two in a row overlap."""
    return 0.5 * fall(abs(along), 0.54, 1) * fall(abs(across), 0.2, 1)


def halo(along: float, across: float) -> float:
    return 0.7 * fall(abs(along), 0.75, 1) * fall(abs(across), 0, 1)


def sunbeam(x: float, y: float) -> float:
    """From the left, downwards, widening as it fades."""
    aside = abs(y - 0.62 * x + 0.02) - 0.1 * x
    return 0.42 * fall(aside, 0.4, 0.46) * fall(x, -0.6, 1) * fall(y, 0.7, 1)


def sunburst(x: float, y: float) -> float:
    rays = fall(math.cos(12 * math.atan2(y, x)), -0.3, 0.3)
    return min(1, glow(x, y) + 0.55 * rays * fall(math.hypot(x, y), 0.1, 1))


def ripple(x: float, y: float) -> float:
    reach = math.hypot(x, y)
    return 0.4 * fall(abs(reach - 0.92), 0, 0.06) + 0.25 * fall(abs(reach - 0.6), 0, 0.06)


def glint(x: float, y: float) -> float:
    return fall(math.sqrt(abs(x)) + math.sqrt(abs(y)), 0.5, 1.05)


def moth(x: float, y: float) -> float:
    fore, hind = (
        math.hypot(abs(x) - 0.48, 1.3 * y + 0.6 * abs(x)),
        math.hypot(abs(x) - 0.26, y - 0.3),
    )
    return 0.9 * max(fall(fore, 0.34, 0.48), fall(hind, 0.18, 0.32))


def feather(x: float, y: float) -> float:
    """A curved vane on a quill, adrift on its back."""
    off_quill = abs(y + 0.4 * x * x + 0.3 * x - 0.1)
    vane = 0.3 * math.sqrt(max(0, 1 - ((x - 0.2) / 0.72) ** 2))
    quill = fall(off_quill, 0.02, 0.07) * fall(abs(x), 0.8, 0.95)
    return max(quill, 0.75 * fall(off_quill, vane - 0.08, vane))


def bake() -> dict[str, Image.Image]:
    pictures = {f"flagstone-{n}": light_and_shade(flagstone(n)) for n in range(FLAGSTONES)}
    return pictures | {
        "grain": light_and_shade(grain(Random(FLAGSTONES))),
        "grain-across": light_and_shade(grain(Random(0)).crop((0, 0, SIDE, SIDE // 4))),
        "grain-down": light_and_shade(grain(Random(1)).crop((0, 0, SIDE // 4, SIDE))),
        "wall-shadow-across": painted(0x120818, 48, wall_shadow),
        "wall-shadow-down": painted(0x120818, 48, lambda x, y: wall_shadow(y, x)),
        "halo-across": painted(0x08040E, 64, halo),
        "halo-down": painted(0x08040E, 64, lambda x, y: halo(y, x)),
        "firelight-warm": painted(0xFFB54A, 96, lambda x, y: 0.55 * glow(x, y)),
        "firelight-cold": painted(0x70FFD0, 96, lambda x, y: 0.5 * glow(x, y)),
        "pool-warm": painted(0xFF9C38, 128, lambda x, y: 0.36 * glow(x, y)),
        "pool-cold": painted(0x50F0C0, 128, lambda x, y: 0.2 * glow(x, y)),
        "sunbeam": painted(0xFFF6D0, 192, sunbeam),
        "sunburst": painted(0xFFEEA8, 192, sunburst),
        "mote-dust": painted(0xFFF0C8, 24, lambda x, y: 0.9 * fall(math.hypot(x, y), 0.1, 0.8)),
        "mote-ember": painted(0xFFC060, 24, lambda x, y: fall(math.hypot(x, y), 0.1, 0.7)),
        "mote-ripple": painted(0xB4F4E4, 128, ripple),
        "mote-glint": painted(0xFFF6D0, 64, glint),
        "mote-star": painted(0xDCEBFF, 32, lambda x, y: max(glint(x, y), 0.6 * glow(x, y))),
        "mote-moth": painted(0xFFF8D0, 40, moth),
        "mote-feather": painted(0xF4FFF8, 56, feather),
        "daylight": painted(0xFFF0B0, 96, lambda x, y: 0.55 * glow(x, y)),
        "shade": painted(0x120818, 48, lambda x, y: 0.5 * fall(x, -2, 1) ** 1.6),
        "shade-below": painted(0x120818, 48, lambda x, y: 0.5 * fall(y, -1.2, 1)),
        "lantern": painted(
            0x04061E, 192, lambda x, y: 0.85 * (1 - fall(math.hypot(x, y), 0.2, 0.72))
        ),
    }


if __name__ == "__main__":
    for name, baked in bake().items():
        baked.save(FOLDER / f"{name}.png", optimize=True)
