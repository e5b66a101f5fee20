"""Bakes the light of a stage's goal, whose gradients are too slow to rasterise from SVG.

Run from the project's root: python -m tools.bake_block
"""

import math

from tools.bake_scenery import FOLDER, Light, bell, blend, shaded

TURQUOISE = 92, 242, 220


def glow(x: float, y: float) -> Light:
    """A ring, so that the hole itself stays dark."""
    distance = 2 * math.hypot(x - 0.5, y - 0.5)
    ring = bell((distance - 0.5) / 0.17)
    return *blend(TURQUOISE, "#9dfff0", ring), 255 * (0.33 * ring + 0.12 * max(0, 1 - distance**2))


def beam(x: float, y: float) -> Light:
    """Brightest near its foot."""
    along = (y - 0.88) / (0.88 if y < 0.88 else 0.12)
    across = (x - 0.5) / 0.5
    strength = max(0, 1 - math.hypot(across, along))
    return *blend(TURQUOISE, "#ffffff", strength), 255 * min(1, 1.2 * strength)


if __name__ == "__main__":
    for light in (glow, beam):
        shaded((96, 96), light).save(
            FOLDER.parent / "block" / f"{light.__name__}.png", optimize=True
        )
