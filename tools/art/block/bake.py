"""Bakes the backdrops of the stages' places, and light that is too slow to rasterise from SVG.

Run from the project's root: python -m tools.art.block.bake
"""

import math
from pathlib import Path

from tools.art.bake_scenery import FOLDER, Light, bell, blend, shaded
from tools.art.block.canvas import Canvas
from tools.art.block.places import observatory, quarry, summit, terraces

SHAPES = {"wide": (1600, 900), "tall": (780, 1500)}
SEED = 3
TURQUOISE = 30, 214, 196


def glow(x: float, y: float) -> Light:
    """A ring, so that the hole itself stays dark."""
    distance = 2 * math.hypot(x - 0.5, y - 0.5)
    ring = bell((distance - 0.5) / 0.17)
    return *TURQUOISE, 255 * (0.2 * ring + 0.1 * max(0, 1 - distance**2))


def beam(x: float, y: float) -> Light:
    """Brightest near its foot."""
    along = (y - 0.88) / (0.88 if y < 0.88 else 0.12)
    across = (x - 0.5) / 0.5
    strength = max(0, 1 - math.hypot(across, along))
    return *blend(TURQUOISE, "#ffffff", strength), 255 * min(1, 1.2 * strength)


def cloud(x: float, y: float) -> Light:
    """A long wisp, lit from above."""
    puffs = (0.3, 0.58, 0.17, 0.16), (0.5, 0.45, 0.16, 0.22), (0.68, 0.6, 0.17, 0.14)
    thickness = sum(bell((x - a) / across, (y - b) / down) for a, b, across, down in puffs)
    edges = min(1, 8 * min(x, 1 - x, y, 1 - y))
    return *blend((250, 200, 200), "#8c70b0", y), 110 * min(1, thickness) * edges


def main(art: Path = FOLDER.parent) -> None:
    pictures = {
        "block/glow.png": shaded((96, 96), glow),
        "block/beam.png": shaded((96, 96), beam),
        "places/summit/cloud.png": shaded((192, 64), cloud),
    }
    for paint in (quarry, terraces, observatory, summit):
        for shape, size in SHAPES.items():
            canvas = Canvas(size, SEED)
            paint(canvas)
            pictures[f"places/{paint.__name__}/{shape}.jpg"] = canvas.finished()
    for name, picture in pictures.items():
        (art / name).parent.mkdir(parents=True, exist_ok=True)
        picture.save(art / name, optimize=True, quality=90, subsampling=0)


if __name__ == "__main__":
    main()
