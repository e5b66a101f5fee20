"""The Expedition's two great moments: the door of nine seals, and the dawn at its end."""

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
HALL, LIGHT = Rect(-900, -760, 1800, 1200), Rect(-600, -560, 1200, 860)
BRAZIERS = ((-330, -150), (330, -150))
SKY, LAND = Rect(-300, -200, 1800, 660), Rect(-300, 240, 1800, 800)
SUN, CAPSTONE = (455, 392), (112, 292)


def door(window: Rect, seals: list[str | None], age: float, clock: float) -> Drawing:
    """The seals that are won settle into their sockets. With all nine, the door opens."""
    room = window.height - 240  # between the heading and the caption
    unit = min(window.width / 520, max(room, 120) / 490)
    local = View(window.width / 2, 70 + room / 2 + 238 * unit, unit)
    view = View(window.x + local.x, window.y + local.y, unit)
    opened = smooth(progress(age, OPENS_AT, 1.8)) if all(seals) else 0

    def hall() -> Drawing:
        return [_night(window), Sprite(f"{ART}/hall.webp", local.rect(*HALL))]

    judder = 0.012 * math.sin(40 * age) * there_and_back(opened)
    drawing = [Layer("hall", window, hall, opaque=True), *gateway(view, opened + judder)]
    drawing += [glow(view.square(x, y, 190), flicker(clock + x)) for x, y in BRAZIERS]
    if all(seals):
        drawing.append(Sprite(f"{ART}/light.webp", view.rect(*LIGHT), ease_out(opened)))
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
        return [_night(window), *spread(f"sky-{hour}", local.rect(*SKY), window.width)]

    def land(hour: str) -> Drawing:
        return spread(f"land-{hour}", local.rect(*LAND), window.width)

    drawing: Drawing = [
        *[Layer("night sky", window, lambda: sky("night"), opaque=True)] * (dawn < 1),
        Layer("dawn sky", window, lambda: sky("dawn"), dawn, opaque=dawn == 1),
        Sprite(f"{ART}/sun.svg", view.square(SUN[0], SUN[1] + 110 * (1 - dawn), 260), dawn),
        *[Layer("night land", window, lambda: land("night"))] * (dawn < 1),
        Layer("dawn land", window, lambda: land("dawn"), dawn),
    ]
    gleam = progress(age, 2, 0.7) * (0.85 + 0.15 * math.sin(1.6 * clock))
    star = Sprite("scenery/sparkle.svg", view.square(CAPSTONE[0], 266, 56), gleam)
    drawing += [glow(view.square(*CAPSTONE, 170), gleam), star]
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
    """Every pose is there from the start, unseen, so that none is fetched in mid stride."""
    walked, alpha = progress(age, 1, 2.8), progress(age, 0.8, 0.4)
    rect = view.rect(between(98, 372, walked), 521, 60, 84)
    pose = "back" if walked == 1 else "1020"[int(8 * age) % 4]
    poses = (Sprite(f"{ART}/explorer-{p}.svg", rect, alpha * (p == pose)) for p in (*"012", "back"))
    shadow = Rect(rect.x, rect.bottom - 12 * view.unit, 52 * view.unit, 16 * view.unit)
    return [Sprite("maze/shadow.svg", shadow, alpha), *poses]
