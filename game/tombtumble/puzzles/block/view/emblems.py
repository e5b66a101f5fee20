"""The colour and the glyph that a letter's walls and bridges share with their switches."""

from __future__ import annotations

from itertools import cycle

from tombtumble.drawing.shapes import Colour, Point, rgb
from tombtumble.drawing.solids.geometry import arc, circle, closed, oblong, star
from tombtumble.puzzles.block.pieces import BARRIER_LETTERS, CLOSES, OPENS, TOGGLES

Glyph = list[list[Point]]  # polygons within a unit of the origin

COLOURS = {
    "red": rgb(0xD23A38),
    "teal": rgb(0x0B8A85),
    "violet": rgb(0x8A48D2),
    "green": rgb(0x448C22),
    "blue": rgb(0x2472D8),
    "pink": rgb(0xCE3C92),
    "orange": rgb(0xC8620C),
    "slate": rgb(0x5B6B85),
}


def _mirrored(*half: Point) -> list[Point]:
    """A figure from its eastern half."""
    return [*half, *((-x, y) for x, y in reversed(half))]


def _hollow(outer: list[Point], inner: list[Point]) -> list[Point]:
    return closed(outer) + closed(inner)[::-1]


GLYPHS: dict[str, Glyph] = {
    "pyramid": [_mirrored((0, -1), (1, 0.75))],
    "ring": [_hollow(circle(0.95), circle(0.5))],
    "star": [star(5, 1.15, 0.48, (0, 0.08))],
    "lozenge": [star(2, 1.1, 0.7)],
    "moon": [arc(1, 150, 390, (0.15, 0)) + arc(0.87, 360, 180, (0.65, 0))],
    "bars": [oblong(-0.9, -0.75, 0.9, -0.22), oblong(-0.9, 0.22, 0.9, 0.75)],
    "hourglass": [_mirrored((0.85, -0.9), (0.15, 0), (0.85, 0.9))],
    "bolt": [[(0.5, -1.1), (0.2, -0.25), (0.8, -0.25), (-0.5, 1.1), (-0.2, 0.25), (-0.8, 0.25)]],
    "seeds": [circle(0.42, centre) for centre in ((0, -0.55), (0.58, 0.45), (-0.58, 0.45))],
    "cross": [oblong(-0.3, -1, 0.3, 1), oblong(-1, -0.3, 1, 0.3)],
    "chevron": [_mirrored((0, -0.85), (1, 0.15), (1, 0.85), (0, -0.05))],
    "drop": [[(0, -1.1), *arc(0.7, 60, 300, (0, 0.3))]],
    "frame": [_hollow(oblong(-0.85, -0.85, 0.85, 0.85), oblong(-0.42, -0.42, 0.42, 0.42))],
    "sun": [star(8, 1.1, 0.6)],
    "arrow": [_mirrored((0, -1.05), (0.9, 0), (0.3, 0), (0.3, 1))],
    "loaf": [arc(1, -90, 90, (0, 0.45))],
    "mallet": [oblong(-0.95, -0.9, 0.95, -0.35), oblong(-0.3, -0.9, 0.3, 0.95)],
    "almond": [arc(1.2, -58, 58, (0, 0.62)) + arc(1.2, 122, 238, (0, -0.62))],
    "chequer": [oblong(-0.9, -0.9, 0, 0), oblong(0, 0, 0.9, 0.9)],
    "lotus": [_mirrored((0, -0.95), (0.35, 0), (0.95, -0.7), (0.8, 0.8))],
    "gate": [_mirrored((0.9, -0.85), (0.9, 0.9), (0.35, 0.9), (0.35, -0.25))],
    "reeds": [oblong(x - 0.2, -0.9, x + 0.2, 0.9) for x in (-0.72, 0, 0.72)],
    "stairs": [oblong(-0.9 + 0.6 * step, 0.3 - 0.6 * step, 0.9, 0.9) for step in range(3)],
    "ankh": [
        circle(0.42, (0, -0.6)),
        oblong(-0.85, -0.1, 0.85, 0.28),
        oblong(-0.2, -0.3, 0.2, 1.05),
    ],
}
_HALF_ARROW = [(-1, -0.55), (0.1, -0.55), (0.1, -1.1), (1.1, -0.15), (-1, -0.15)]
_ARM = [(-1, -0.68), (-0.68, -1), (1, 0.68), (0.68, 1)]
SIGNS: dict[str, Glyph] = {
    OPENS: [[(-1.1, 0.15), (-0.75, -0.2), (-0.3, 0.25), (0.75, -0.95), (1.1, -0.6), (-0.3, 0.95)]],
    CLOSES: [_ARM, [(-x, y) for x, y in _ARM]],
    TOGGLES: [_HALF_ARROW, [(-x, -y) for x, y in _HALF_ARROW]],
}
EMBLEMS = dict(zip(BARRIER_LETTERS, zip(cycle(COLOURS), GLYPHS), strict=True))


def colour_of(letter: str) -> Colour:
    return COLOURS[EMBLEMS[letter.lower()][0]]


def glyph_of(letter: str) -> Glyph:
    return GLYPHS[EMBLEMS[letter.lower()][1]]


def name_of(letter: str) -> str:
    """Such as "red pyramid"."""
    return " ".join(EMBLEMS[letter.lower()])
