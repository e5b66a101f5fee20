"""Switches. The shape tells what presses one, the glyphs what it works, and the badges how."""

from __future__ import annotations

import math

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Colour, Drawing, Line, Point, Polygon, rgb
from tombtumble.drawing.solids.geometry import X, circle, clipped, placed, square, star
from tombtumble.puzzles.block.pieces import CLOSES, OPENS, TOGGLES
from tombtumble.puzzles.block.view.emblems import colour_of
from tombtumble.puzzles.block.view.pen import MIDDLE, Pen
from tombtumble.puzzles.block.view.places import DUSK, SUNLIGHT, lit

IRON = rgb(0x262536)
UNWIRED = rgb(0x8A8A96)
SWITCH_HEIGHT = 0.08
SMALLEST_BADGE = 5.5  # its radius in points, where a switch has room
BADGES: dict[str, tuple[Colour, Colour, list[list[Point]]]] = {
    OPENS: (rgb(0xFFFFFF), rgb(0x0C3B2A), [[(-0.44, 0.04), (-0.12, 0.38), (0.44, -0.34)]]),
    CLOSES: (DUSK, rgb(0xFFFFFF), [[(-0.34, -0.34), (0.34, 0.34)], [(0.34, -0.34), (-0.34, 0.34)]]),
    TOGGLES: (
        theme.GOLD,
        DUSK,
        [[(-0.46, -0.2), (0.5, -0.2), (0.16, -0.52)], [(0.46, 0.2), (-0.5, 0.2), (-0.16, 0.52)]],
    ),
}


def verb_badge(verb: str, centre: Point, radius: float) -> Drawing:
    """The three differ in tone as well as in sign, so they can be told apart when tiny."""
    ground, ink, strokes = BADGES[verb]
    return [
        Polygon(circle(radius, centre), ink),
        Polygon(circle(radius * 0.86, centre), ground),
        *(Line(placed(stroke, centre, radius), ink, radius * 0.27) for stroke in strokes),
    ]


def heavy_switch(pen: Pen, works: str) -> None:
    """A square plate of iron with four spikes, the shape of the upright block's foot."""
    spikes = [(0.5 + (x - y) * 0.7071, 0.5 + (x + y) * 0.7071) for x, y in star(4, 0.72, 0.42)]
    pen.fill(spikes, IRON)
    pen.sides(square(0.08), IRON, 0, SWITCH_HEIGHT)
    pen.fill(square(0.08), IRON, SWITCH_HEIGHT)
    _face(pen, square(0.15), works)


def soft_switch(pen: Pen, works: str) -> None:
    """A round button in an ivory ring."""
    pen.fill(circle(0.49, MIDDLE), IRON)
    pen.sides(circle(0.45, MIDDLE), SUNLIGHT, 0, SWITCH_HEIGHT)
    pen.fill(circle(0.45, MIDDLE), SUNLIGHT, SWITCH_HEIGHT)
    _face(pen, circle(0.395, MIDDLE), works)


def badges(pen: Pen, verbs: tuple[str, ...]) -> None:
    """They stand along a switch's far edge, each over the glyph of what it acts on."""
    unit, pitch = pen.projection.unit, min(0.44, 0.96 / len(verbs))
    radius = min(max(0.14 * unit, SMALLEST_BADGE), 0.54 * pitch * unit)
    for index, verb in enumerate(verbs):
        x, y = pen.projection.point(
            0.54 + (index - (len(verbs) - 1) / 2) * pitch, pen.middle[1] - 0.3
        )
        pen.shapes += verb_badge(verb, (x, y - 0.1 * unit - 0.3 * radius), radius)


def splitter(pen: Pen, letter: str) -> None:
    """A pale plate, unlike its dark targets, with two arrowheads that part round its glyph."""
    pen.fill(square(0.03), theme.PANEL)
    pen.fill(square(0.07), lit(colour_of(letter), 0.45))
    for side in (-1, 1):
        head = placed([(0.44 * side, 0), (0.25 * side, -0.36), (0.25 * side, 0.36)], MIDDLE)
        pen.fill(head, theme.PANEL)
    pen.glyph(letter, theme.PANEL, 0.2)


def split_target(pen: Pen, letters: str, z: float, aside: bool) -> None:
    """A dark lozenge for each splitter that sends a cube here, `aside` of what else is there."""
    size = (0.52 if aside else 1) / math.sqrt(len(letters))
    for index, letter in enumerate(letters):
        centre = (index + 0.5) / len(letters), pen.middle[1] + 0.26 * aside
        pen.fill(star(2, 0.48 * size, 0.48 * size, centre), lit(colour_of(letter), 0.3), z)
        pen.fill(star(2, 0.41 * size, 0.41 * size, centre), theme.PANEL, z)
        pen.glyph(letter, SUNLIGHT, 0.17 * size, z, centre)


def _face(pen: Pen, figure: list[Point], works: str) -> None:
    """A stripe of colour and a glyph for each letter worked."""
    if not works:
        pen.fill(figure, UNWIRED, SWITCH_HEIGHT)
        return
    west, east = min(figure)[X], max(figure)[X]
    width = (east - west) / len(works)
    for index, letter in enumerate(works):
        stripe = clipped(figure, X, west + index * width)
        pen.fill(stripe, lit(colour_of(letter), -0.15), SWITCH_HEIGHT)
    for index, letter in enumerate(works):
        centre = west + (index + 0.5) * width, pen.middle[1] + 0.06
        pen.glyph(letter, SUNLIGHT, min(0.19, width * 0.42), SWITCH_HEIGHT, centre)
