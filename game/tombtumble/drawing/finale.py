"""The Expedition's two great moments: the door of nine seals, and the dawn at its end."""

from __future__ import annotations

import math

from tombtumble.drawing.easing import between, ease_out, progress, smooth, there_and_back
from tombtumble.drawing.journey import ART, SOCKETS, View, flicker, gateway, glow, seal, spread
from tombtumble.drawing.shapes import Box, Drawing, Layer, Rect, Sprite
from tombtumble.drawing.theme import NIGHT

SEAL_BEAT = 0.26  # seconds between one seal and the next
OPENS_AT = 3.0
DOOR_SECONDS = 5.2
ENDING_SECONDS = 6.0

# In the units of their pictures.
HALL = Rect(-900, -760, 1800, 1200)
BRAZIERS = ((-330, -150), (330, -150))
LAND = Rect(-300, 240, 1800, 720)
SUN, CAPSTONE = (455, 392), (112, 292)


def door(window: Rect, seals: list[str | None], age: float, clock: float) -> Drawing:
    """The seals that are won settle into their sockets. With all nine, the door opens."""
    room = window.height - 240  # between the heading and the caption
    unit = min(window.width / 520, max(room / 490, 0.36))
    local = View(window.width / 2, 70 + room / 2 + 238 * unit, unit)
    view = View(window.x + local.x, window.y + local.y, unit)
    opened = smooth(progress(age, OPENS_AT, 1.8)) if all(seals) else 0

    def hall() -> Drawing:
        return [_night(window), Sprite(f"{ART}/hall.webp", local.rect(*HALL))]

    drawing = [Layer("hall", window, hall, opaque=True), *gateway(view, opened)]
    drawing += [glow(view.square(x, y, 190), flicker(clock + x)) for x, y in BRAZIERS]
    if opened:
        light = view.rect(-600, -560, 1200, 860)
        drawing.append(Sprite(f"{ART}/light.webp", light, ease_out(opened)))
        drawing += [_mote(view, number, opened, clock) for number in range(14)]
    won = [(name, socket) for name, socket in zip(seals, SOCKETS, strict=True) if name]
    for number, (name, (x, y)) in enumerate(won):
        start = 0.2 + SEAL_BEAT * number
        if age > start:
            away = 1 - ease_out(progress(age, start, 0.4))
            flash = there_and_back(progress(age, start + 0.3, 0.5))
            drawing.append(glow(view.square(x, y, 170), (0.45 + 0.55 * flash) * (1 - away)))
            drawing.append(seal(name, view, x * (1 - 0.3 * away), y + 50 * away, 88, 1 - away**2))
    return drawing


def ending(window: Rect, seals: list[str], age: float, clock: float) -> Drawing:
    """Night turns to dawn, the explorer walks out, and the seals rise round the sun."""
    across, down = (400, 0) if window.width > window.height else (0, 380)
    width, height = max(window.width - across, 200), max(window.height - down, 200)
    unit = min(width / 780, height / 660)
    local = View(width / 2 - 390 * unit, 0.7 * (height - 660 * unit), unit)
    view = View(window.x + local.x, window.y + local.y, unit)
    dawn = smooth(progress(age, 0.4, 3.4))

    def sky(hour: str) -> Drawing:
        picture = local.rect(-300, -200, 1800, 660)
        return [_night(window), *spread(f"{ART}/sky-{hour}.webp", picture, window.width)]

    def land(hour: str) -> Drawing:
        picture = local.rect(*LAND)
        below = Rect(0, picture.bottom - 2, window.width, window.height)
        return [*spread(f"{ART}/land-{hour}.webp", picture, window.width), Box(below, NIGHT)]

    night = [Layer("night sky", window, lambda: sky("night"), opaque=True)]
    drawing: Drawing = [
        *night * (dawn < 1),
        Layer("dawn sky", window, lambda: sky("dawn"), dawn, opaque=dawn == 1),
        Sprite(f"{ART}/sun.svg", view.square(SUN[0], SUN[1] + 110 * (1 - dawn), 260), dawn),
        *[Layer("night land", window, lambda: land("night"))] * (dawn < 1),
        Layer("dawn land", window, lambda: land("dawn"), dawn),
    ]
    gleam = progress(age, 2, 0.7) * (0.85 + 0.15 * math.sin(1.6 * clock))
    drawing.append(glow(view.square(*CAPSTONE, 170), gleam))
    drawing.append(Sprite("scenery/sparkle.svg", view.square(CAPSTONE[0], 266, 56), gleam))
    for number, name in enumerate(seals):
        risen = ease_out(progress(age, 3 + 0.16 * number, 1.1))
        angle = math.radians(between(157, 23, number / max(1, len(seals) - 1)))
        reach = between(0.35, 1, risen) * (305 + 2 * math.sin(1.2 * clock + 0.6 * number))
        x, y = SUN[0] + reach * math.cos(angle) * 0.98, 372 - reach * math.sin(angle)
        drawing += [glow(view.square(x, y, 104), 0.6 * risen), seal(name, view, x, y, 62, risen)]
    return [*drawing, *_walker(view, age)]


def _night(window: Rect) -> Box:
    return Box(Rect(0, 0, window.width, window.height), NIGHT)


def _mote(view: View, number: int, opened: float, clock: float) -> Sprite:
    """Dust that drifts up through the light."""
    life = (clock / (5 + number % 4) + 0.37 * number) % 1
    x = math.sin(2.4 * number) * between(70, 150, life)
    rect = view.square(x, -20 - 280 * life, 10 + 4 * (number % 3))
    return Sprite("scenery/sparkle.svg", rect, opened * there_and_back(life))


def _walker(view: View, age: float) -> Drawing:
    walked = progress(age, 1, 2.8)
    x = between(128, 392, walked)
    pose = "back" if walked == 1 else (1, 0, 2, 0)[int(8 * age) % 4]
    alpha = progress(age, 0.8, 0.4)
    return [
        Sprite("maze/shadow.svg", view.rect(x - 32, 592, 56, 18), alpha),
        Sprite(f"{ART}/explorer-{pose}.svg", view.rect(x - 35, 508, 70, 98), alpha),
    ]
