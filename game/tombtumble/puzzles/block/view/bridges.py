"""Bridges. Each square of one is a leaf of planks on a hinge between two posts."""

from __future__ import annotations

import math

from tombtumble.core.model import Square
from tombtumble.drawing.shapes import Colour, Point, faded, rgb
from tombtumble.drawing.solids.geometry import circle, oblong
from tombtumble.puzzles.block.view.emblems import colour_of, glyph_of
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import BRASS, DUSK, SUNLIGHT, lit

TIMBER = rgb(0xC8955A)
THICKNESS, POST_HEIGHT = 0.12, 0.34


def leaf(pen: Pen, letter: str, out: float, hinge: Square) -> None:
    """`hinge` is the step to the shore. The leaf swings down about it and leaves its outline."""
    colour, timber = pen.tinted(colour_of(letter)), pen.tinted(TIMBER)
    reach, drop = math.sin(out * math.pi / 2), math.cos(out * math.pi / 2)

    def paint(figure: list[Point], coat: Colour) -> None:
        corners = [(*_turned(x * reach, y, hinge), -x * drop) for x, y in figure]
        pen.face(corners, faded(lit(coat, (out - 1) * 0.6), out * 3))

    if out < 1:
        pen.fill(oblong(0.07, 0.07, 0.93, 0.93), faded(DUSK, 0.42))
        pen.dashed(faded(DUSK, 0.85), 0.1)
        pen.dashed(lit(colour, 0.72), 0.05)
        pen.inlay(glyph_of(letter), lit(colour, 0.55), 0.17)
    else:
        pen.sides(oblong(0.02, 0.02, 0.98, 0.98), timber, -THICKNESS, 0)
    if out > 0:
        paint(oblong(0, 0.04, 1, 0.96), lit(timber, -0.72))
        for plank, tone in enumerate((0.1, -0.05, 0.18, 0.02)):
            near, ragged = 0.08 + plank * 0.23, 0.02 * (plank % 2)
            paint(oblong(near, ragged, near + 0.195, 0.98 + ragged), lit(timber, tone))
        for strap in (0.11, 0.81):
            paint(oblong(0, strap, 0.97, strap + 0.08), lit(colour, -0.12))
    if out == 1:
        pen.inlay(glyph_of(letter), lit(colour, -0.3), 0.19)
    pin = [_turned(0.06, y, hinge) for y in (0.1, 0.9)]
    for coat, width, z in (
        (lit(BRASS, -0.6), 0.12, 0),
        (BRASS, 0.07, 0.02),
        (SUNLIGHT, 0.015, 0.04),
    ):
        pen.stroke(pin, coat, width, z)


def posts(pen: Pen, letter: str, hinge: Square) -> None:
    for y in (0.09, 0.91):
        post = circle(0.085, _turned(0.09, y, hinge))[::2]
        pen.sides(post, pen.tinted(lit(TIMBER, -0.25)), 0, POST_HEIGHT)
        pen.prism(post, lit(colour_of(letter), 0.15), POST_HEIGHT - 0.08, POST_HEIGHT)


def _turned(out: float, along: float, hinge: Square) -> Point:
    """The point that is so far out from the hinge and so far along it."""
    out = 1 - out if sum(hinge) > 0 else out
    return (along, out) if hinge[0] else (out, along)
