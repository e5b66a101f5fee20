"""The night desert behind the boards, the menus and the treasures."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from tombtumble.drawing.easing import between, ease_out, progress, there_and_back
from tombtumble.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Point,
    Polygon,
    Rect,
    Sprite,
    disc,
    faded,
    rgb,
)
from tombtumble.drawing.theme import NIGHT

MENU_WIDTH = 420  # the title scene keeps this much of its middle calm
DUNES_SHAPE = 6.4  # width over height
STARLIGHT = rgb(0xCFDAFF)
SUNBEAM = rgb(0xFFB52E)
AREA_PER_STAR = 3000
GOLDEN_RATIO = (1 + math.sqrt(5)) / 2  # its multiples scatter evenly, with no pattern to see

# Places, as shares of the picture that they are in.
DOORWAY = 0.35, 0.8
BLOCK = 0.5, 0.33
TORCHES = ((0.274, 0.762), (0.426, 0.776))
TWINKLES = ((0.06, 0.1), (0.04, 0.33), (0.27, 0.06), (0.5, 0.03), (0.68, 0.07), (0.96, 0.36))

RAYS = 10
SPARKLES = 20


class Vista(NamedTuple):
    """Where the parts of the title scene stand."""

    dunes: Rect
    pyramids: Rect
    slabs: Rect
    palms: Rect
    moon: Rect


def backdrop(window: Rect) -> Drawing:
    """The quiet ground behind boards and menus."""
    frame = _frame(window)

    def shapes() -> Drawing:
        return [Sprite("scenery/backdrop.png", frame), *_stars(frame, brightness=0.22)]

    return [Layer("backdrop", window, shapes, opaque=True)]


def desert(window: Rect) -> Drawing:
    """A calm sky over low dunes, behind the campaign map."""
    frame = _frame(window)

    def shapes() -> Drawing:
        dunes = _dunes(frame, frame.height / 5)
        return [*_night(frame, dunes), Box(frame, faded(NIGHT, 0.3))]

    return [Layer("desert", window, shapes, opaque=True)]


def landscape(window: Rect, clock: float) -> Drawing:
    """The title scene."""
    frame = _frame(window)
    return [
        Layer("landscape", window, lambda: _still_life(frame), opaque=True),
        *_twinkles(window, clock),
        *_torchlight(_vista(window).pyramids, clock),
    ]


def celebration(centre: Point, radius: float, age: float, clock: float) -> Drawing:
    """Light to go behind a treasure, `age` seconds after it appeared."""
    bloom = ease_out(progress(age, 0, 0.6))
    return [
        Sprite("scenery/rays.png", Rect.around(centre, 2 * radius, 2 * radius), bloom),
        *(_ray(centre, radius * bloom, number, clock) for number in range(RAYS)),
        *(_sparkle(centre, radius, number, age, clock) for number in range(SPARKLES)),
    ]


def _frame(window: Rect) -> Rect:
    """The window as its own layer sees it."""
    return Rect(0, 0, window.width, window.height)


def _within(rect: Rect, shares: Point) -> Point:
    return rect.x + rect.width * shares[0], rect.y + rect.height * shares[1]


def _toward(centre: Point, angle: float, distance: float) -> Point:
    return centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


def _glow(centre: Point, size: float, alpha: float) -> Sprite:
    return Sprite("scenery/glow.png", Rect.around(centre, size, size), alpha)


def _dunes(window: Rect, rise: float) -> Rect:
    """Dunes that rise so far above the window's bottom edge, cropped rather than stretched."""
    height = max(rise, window.width / DUNES_SHAPE)
    width = height * DUNES_SHAPE
    return Rect(window.centre[0] - width / 2, window.bottom - rise, width, height + 1)


def _vista(window: Rect) -> Vista:
    """The scene fills the margins beside the menu or, when they are narrow, the strip below it."""
    margin = (window.width - MENU_WIDTH) / 2
    beside = min(1.1 * margin, 0.8 * window.height)
    below = min(0.56 * window.width, 0.25 * window.height)
    size = max(beside, below)
    dunes = _dunes(window, 0.35 * size)
    ground = dunes.y + 0.2 * size
    left = window.x + max(-0.06 * size, (margin - size) / 2)
    right = window.right - max(0.3 * size, margin / 2)
    moon = max(0.15 * size, 38)
    return Vista(
        dunes=dunes,
        pyramids=Rect(left, ground - 0.6 * size, size, 0.6 * size),
        slabs=Rect(right - 0.29 * size, ground - 0.6 * size, 0.54 * size, 0.6 * size),
        palms=Rect(
            window.right - 0.26 * size, window.bottom - 0.36 * size, 0.3 * size, 0.37 * size
        ),
        moon=Rect.around((right + 0.1 * size, window.y + 1.15 * moon), moon, moon),
    )


def _still_life(frame: Rect) -> Drawing:
    dunes, pyramids, slabs, palms, moon = _vista(frame)
    return [
        *_night(frame, dunes),
        Sprite("scenery/moonlight.png", moon.inset(-1.4 * moon.width)),
        Sprite("scenery/moon.svg", moon),
        Sprite("scenery/pyramids.svg", pyramids),
        _glow(_within(pyramids, DOORWAY), 0.5 * pyramids.width, 0.4),
        _glow(_within(slabs, BLOCK), slabs.width, 0.35),
        Sprite("scenery/slabs.svg", slabs),
        Sprite("scenery/palms.svg", palms),
    ]


def _night(frame: Rect, dunes: Rect) -> Drawing:
    sky = frame._replace(height=dunes.y + 0.2 * dunes.height)
    return [
        Box(frame, NIGHT),
        Sprite("scenery/sky.png", sky),
        *_stars(sky, brightness=0.9),
        Sprite("scenery/dunes.png", dunes),
    ]


def _stars(sky: Rect, brightness: float) -> Drawing:
    """Stars that dim towards the horizon, and in the middle, where words go."""
    chance = Random(7)
    stars: Drawing = []
    for _ in range(int(sky.width * sky.height / AREA_PER_STAR)):
        across, down, magnitude = chance.random(), chance.random(), chance.random()
        clearness = (1 - down**2) * min(1, 0.2 + 3 * abs(across - 0.5))
        alpha = round(brightness * clearness * between(0.25, 1, magnitude**2), 2)
        radius = 1.5 if magnitude > 0.94 else 1
        stars.append(disc(_within(sky, (across, down)), radius, faded(STARLIGHT, alpha)))
    return stars


def _twinkles(window: Rect, clock: float) -> Drawing:
    size = max(10, min(window.width, window.height) / 50)
    return [
        Sprite(
            "scenery/sparkle.svg",
            Rect.around(_within(window, place), size, size),
            alpha=0.6 + 0.4 * math.sin(clock * (1 + number / 5) + 2 * number),
        )
        for number, place in enumerate(TWINKLES)
    ]


def _torchlight(pyramids: Rect, clock: float) -> Drawing:
    return [
        _glow(
            _within(pyramids, place),
            pyramids.width / 8,
            alpha=0.6 + 0.14 * math.sin(7 * clock + 2 * number) + 0.08 * math.sin(17 * clock),
        )
        for number, place in enumerate(TORCHES)
    ]


def _ray(centre: Point, radius: float, number: int, clock: float) -> Polygon:
    """A faint diamond that sweeps over the still rays: turning their picture would be slow."""
    angle = math.tau * number / RAYS + 0.12 * clock
    length = radius * ((0.85 if number % 2 else 0.7) + 0.05 * math.sin(1.3 * clock + number))
    points = [
        centre,
        _toward(centre, angle - 0.13, 0.42 * length),
        _toward(centre, angle, length),
        _toward(centre, angle + 0.13, 0.42 * length),
    ]
    return Polygon(points, faded(SUNBEAM, 0.07))


def _sparkle(centre: Point, radius: float, number: int, age: float, clock: float) -> Sprite:
    """A spark that drifts outward and fades, over and over."""
    life = (clock / (2.6 + number % 4 * 0.4) + number / SPARKLES) % 1
    angle = math.tau * GOLDEN_RATIO * number + 0.3 * life
    place = _toward(centre, angle, radius * between(0.35, 0.95, ease_out(life)))
    size = radius * (0.06 + 0.03 * (number % 3))
    alpha = there_and_back(life) * progress(age, 0.1, 0.4)
    return Sprite("scenery/sparkle.svg", Rect.around(place, size, size), alpha)
