"""What is behind a stage: a picture from tools/art/block, and one thing that moves."""

from __future__ import annotations

import math
from functools import lru_cache

from tombtumble.drawing.easing import between, progress, there_and_back
from tombtumble.drawing.places import place_for
from tombtumble.drawing.shapes import Drawing, Line, Point, Polygon, Rect, Sprite, faded, rgb
from tombtumble.drawing.solids.geometry import placed
from tombtumble.puzzles.block.view.places import OBSERVATORY, PLACES, QUARRY, SUMMIT, TERRACES

WIDE, TALL = 16 / 9, 0.52  # the two pictures' widths over their heights
HORIZON = 0.25  # how far down a picture; cropping leaves it as far down the window
HULL = [(-0.55, -0.1), (0.6, -0.16), (0.4, 0.04), (-0.4, 0.04)]
SAIL = [(-0.45, -0.22), (-0.05, -0.9), (0.45, -1.5), (0.32, -0.8), (0.36, -0.25)]


@lru_cache(maxsize=1)  # the clock goes in steps
def backdrop(window: Rect, place: str, clock: float) -> Drawing:
    name = place_for(place, PLACES).name
    shape, aspect = ("wide", WIDE) if window.width >= window.height else ("tall", TALL)
    width = max(window.width, window.height * aspect)
    spare = window.height - width / aspect
    frame = Rect(window.centre[0] - width / 2, window.y + spare * HORIZON, width, width / aspect)
    return [Sprite(f"places/{name}/{shape}.jpg", frame), *LIFE[name](frame, clock)]


def _at(frame: Rect, across: float, down: float) -> Point:
    return frame.x + across * frame.width, frame.y + down * frame.height


def _unit(frame: Rect) -> float:
    return math.sqrt(frame.width * frame.height)


def _kites(frame: Rect, clock: float) -> Drawing:
    """Birds that circle on the heat."""
    drawing: Drawing = []
    for bird, (across, size) in enumerate(((0.34, 0.016), (0.12, 0.011), (0.5, 0.013))):
        turn, beat = clock * 0.16 + 2.1 * bird, 0.18 * math.sin(1.7 * clock + 2 * bird)
        at = _at(frame, across + 0.08 * math.cos(turn), 0.11 + 0.018 * math.sin(turn))
        wing = [(0, -0.12), (0.42, -0.34 - beat), (1, -0.12 - 2 * beat), (0.42, -0.1 - beat)]
        bank = 0.25 * math.sin(turn)
        outline = [*wing, (0, 0.22), *((-x, y) for x, y in wing[:0:-1])]
        figure = [(x, y + bank * x) for x, y in outline]
        drawing.append(Polygon(placed(figure, at, size * _unit(frame)), rgb(0x2A1C2C)))
    return drawing


def _boats(frame: Rect, clock: float) -> Drawing:
    drawing: Drawing = []
    for start, end, down, size, phase in (
        (0.36, 0.5, 0.285, 0.017, 0.3),
        (0.58, 0.46, 0.35, 0.028, 0.55),
        (0.26, 0.7, 0.68, 0.046, 0.2),
    ):
        share = (clock / 140 + phase) % 1
        at, length = _at(frame, between(start, end, share), down), size * _unit(frame)
        alpha, facing = min(1, 4 * there_and_back(share)), 1 if end > start else -1
        for figure, mirror, colour in (
            (SAIL, -0.5, rgb(0xF0C898, 0.14)),
            (SAIL, 1, rgb(0xF0D0A4, 1.15 - down * 0.8)),
            (HULL, 1, rgb(0x0A2026)),
        ):
            outline = placed([(x * facing, y * mirror) for x, y in figure], at, length)
            drawing.append(Polygon(outline, faded(colour, alpha)))
    return drawing


def _stars(frame: Rect, clock: float) -> Drawing:
    """A few twinkle, and now and then one falls."""
    side, drawing = round(0.018 * _unit(frame)), Drawing()
    for star in range(9):
        at = _at(frame, (0.07 + star * 0.618) % 1, 0.13 + star * 0.377 % 0.5)
        alpha = 0.4 + 0.35 * math.sin(clock * (0.6 + star * 0.09) + star)
        drawing.append(Sprite("block/spark.svg", Rect.around(at, side, side), alpha))
    count, since = divmod(clock, 11)
    if 0 < (share := progress(since, 5, 1.1)) < 1:
        start = _at(frame, 0.3 + count * 0.37 % 0.6, 0.1)
        trail = placed([(-s, 0.4 * s) for s in (share * 0.7, share)], start, 0.3 * _unit(frame))
        drawing.append(Line(trail, rgb(0xDFE4FF, 0.7 * there_and_back(share)), 1.5))
    return drawing


def _clouds(frame: Rect, clock: float) -> Drawing:
    drawing: Drawing = []
    for down, size, phase in ((0.25, 0.3, 0.75), (0.36, 0.42, 0.22), (0.66, 0.5, 0.62)):
        width, share = round(size * _unit(frame)), (clock * size / 90 + phase) % 1
        x = between(frame.x - width, frame.right, share)
        rect = Rect(x, _at(frame, 0, down)[1] - width / 10, width, width / 5)
        drawing.append(Sprite("places/summit/cloud.png", rect))
    return drawing


LIFE = {QUARRY.name: _kites, TERRACES.name: _boats, OBSERVATORY.name: _stars, SUMMIT.name: _clouds}
