"""Switches. The shape tells what presses one, and the inscription what it works and how."""

from __future__ import annotations

import math

from tombtumble.drawing.shapes import faded, rgb
from tombtumble.drawing.solids.geometry import circle, oblong, placed, star
from tombtumble.puzzles.block.pieces import Effect
from tombtumble.puzzles.block.view.emblems import SIGNS, colour_of, glyph_of
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import BRASS, DUSK, SUNLIGHT, lit

IRON, ALABASTER = rgb(0x2A2936), rgb(0xFFF4DC)
SWITCH_HEIGHT = 0.2


def heavy_switch(pen: Pen, effects: tuple[Effect, ...], raised: float = 1) -> None:
    """A square plate of iron, the shape of the upright block's foot, bound with brass."""
    top = SWITCH_HEIGHT * raised
    pen.recess(oblong(0.06, 0.1, 0.94, 0.96))
    pen.prism(oblong(0.11, 0.16, 0.89, 0.91), lit(BRASS, -0.1), 0, top)
    pen.fill(oblong(0.17, 0.21, 0.84, 0.84), pen.tinted(IRON), top)
    for corner in oblong(0.2, 0.24, 0.81, 0.81):
        pen.fill(circle(0.04, corner), lit(BRASS, 0.35), top)
    _inscribe(pen, effects, top, on_dark=True)


def soft_switch(pen: Pen, effects: tuple[Effect, ...], raised: float = 1) -> None:
    """A drum of stone, faced with alabaster."""
    top, centre = SWITCH_HEIGHT * raised, (0.5, 0.52)
    pen.recess(circle(0.48, centre))
    pen.prism(circle(0.42, centre), lit(pen.place.flank, -0.15), 0, top)
    pen.fill(circle(0.37, centre), pen.tinted(ALABASTER), top)
    _inscribe(pen, effects, top, on_dark=False)


def splitter(pen: Pen, letter: str, raised: float = 1) -> None:
    """A lozenge of brass, cloven in two. Each half bears the glyph of the cubes' sockets."""
    top, half = SWITCH_HEIGHT * raised, [(0.06, -0.44), (0.48, -0.06), (0.48, 0.06), (0.06, 0.44)]
    ink = lit(colour_of(letter), -0.6)
    pen.recess(star(2, 0.5, 0.5, (0.5, 0.52)))
    for side in (1, -1):
        wedge = placed([(x * side, y * side) for x, y in half], (0.5, 0.54))
        pen.prism(wedge, BRASS, 0, top)
        pen.outline(wedge, lit(BRASS, -0.6), 0.022, top)
        pen.inlay(glyph_of(letter), ink, 0.125, top, (0.5 + 0.22 * side, 0.54))


def split_target(pen: Pen, letters: str, z: float, aside: bool) -> None:
    """A socket for each splitter that sends a cube here, `aside` of what else is there."""
    size = (0.55 if aside else 1) / math.sqrt(len(letters))
    for index, letter in enumerate(letters):
        x, y = (index + 0.5) / len(letters), 0.28 if aside else 0.48
        bed = pen.tinted(lit(colour_of(letter), -0.45))
        coats = (lit(BRASS, -0.5), 0.46, 0), (BRASS, 0.42, 0), (lit(bed, -0.7), 0.34, 0)
        for coat, reach, depth in (*coats, (bed, 0.28, 0.06)):
            pen.fill(star(2, reach * size, reach * size, (x, y + depth * size)), coat, z)
        pen.inlay(glyph_of(letter), SUNLIGHT, 0.125 * size, z, (x, y + 0.05 * size))


def deed(pen: Pen, verb: str) -> None:
    """A plate with nothing but a verb's sign, for the help."""
    soft_switch(pen, ())
    pen.inlay(SIGNS[verb], DUSK, 0.26, SWITCH_HEIGHT, (0.5, 0.52))


def _inscribe(pen: Pen, effects: tuple[Effect, ...], z: float, on_dark: bool) -> None:
    """A line for each letter worked: the sign of the deed, then the letter's glyph."""
    ink = SUNLIGHT if on_dark else faded(DUSK, 0.9)
    size = min(0.16, 0.25 / max(1, len(effects)))
    for index, (verb, letter) in enumerate(effects):
        y = 0.52 + (index - (len(effects) - 1) / 2) * 2.3 * size
        enamel = lit(colour_of(letter), 0.42 if on_dark else -0.08)
        pen.inlay(SIGNS[verb], ink, 0.88 * size, z, (0.46 - size * 0.9, y))
        pen.inlay(glyph_of(letter), enamel, size, z, (0.52 + size * 0.9, y))
