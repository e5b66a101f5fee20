"""The hall where the heart is weighed, in the blue hour, as SVG. bake_rooms.py bakes it."""

from __future__ import annotations

from random import Random

from tools.art.maze.props import SHADOW, at, glyphs, mirrored
from tools.art.maze.stage import Spot, Stage, blurred, box, group, line, oval, path

COBALT, DEEP_COBALT, EBONY, JADE = "#2458c8", "#142c80", "#101830", "#8cd4b4"
SILVER, TARNISH, IVORY, CARNELIAN = "#e4f0f8", "#7890b8", "#fffcf0", "#f0502c"
PLUME = (
    "M0-22C-30-60-36-130-26-172C-18-208 22-220 44-198Q60-180 52-154Q42-170 30-166"
    "C34-120 26-60 0-22Z"
)
HANG = 310  # from the beam to a pan's rim


def feather() -> str:
    """The ostrich plume of truth, 210 high, with its tip curled over."""
    barbs = "".join(
        f"M{-3 - n / 2} {-44 - 17 * n}l{-13 - min(n, 4) * 2.6:.0f}-19"
        f"M{-1 - n / 2} {-44 - 17 * n}l{15 + min(n, 4) * 3.4:.0f}-17"
        for n in range(8)
    )
    shaft = "M1 0C-2-60-10-130-4-166C2-196 34-198 46-172"
    svg = path(PLUME, IVORY) + line(barbs, TARNISH, 1.4, 0.55)
    return svg + line(shaft, TARNISH, 3) + line("M1 0L0-26", IVORY, 4)


def weights() -> str:
    """Three of jade, largest first."""
    dome = path("M-34 0Q-46-50 0-54Q46-50 34 0Q0 10-34 0Z", JADE)
    dome += path("M-34 0Q-46-50 0-54Q-22-36-14 4Z", DEEP_COBALT, 0.45)
    dome += line("M-36-16Q0-5 36-16", SILVER, 4) + line("M-8-52a11 11 0 1 1 16 0", SILVER, 5)
    return at(-44, -58, dome, 1.05) + at(-104, -26, dome, 0.7) + at(-56, -4, dome, 0.5)


def _heart(stage: Stage) -> str:
    """Of carnelian. The scribes drew it as a jar, which no stranger would know for a heart."""
    half = "M0 0C-26-24-72-52-72-94C-72-140-14-146 0-106"
    outline = half + "C14-146 72-140 72-94C72-52 26-24 0 0Z"
    svg = path(outline, stage.fade("#ff8040", "#c02028")) + path(half + "Z", "#701030", 0.3)
    svg += stage.pool(4, -70, 50, 50, "#ffe0a0", 0.7) + line(outline, "#ffd8a8", 3)
    return svg + line("M26-114Q48-122 56-98", IVORY, 4, 0.7)


def _pan(stage: Stage, load: str) -> str:
    """Its rim is about 0,0."""
    bowl = path("M-128 0Q-100 52 0 54Q100 52 128 0Q0 30-128 0Z", stage.fade(SILVER, "#405890"))
    bowl += line("M-112 19Q0 50 112 19", JADE, 5) + line("M-128 0Q0 30 128 0", IVORY, 4)
    links = 'stroke-dasharray="11 4" stroke-linecap="round"'
    chains = line(f"M-124 0L0 {26 - HANG} 124 0", TARNISH, 2)
    chains += group(links, line(f"M-124 0L0 {26 - HANG} 124 0", SILVER, 3.6))
    ring = line(f"M0 {28 - HANG}a14 20 0 1 1 .1 0", SILVER, 5)
    return oval(0, 0, 128, 15, TARNISH) + at(0, 12, load) + bowl + chains + ring


def _balance(stage: Stage, reach: float, height: float) -> str:
    """About its pivot, and dead level. Each arm ends in a papyrus flower."""
    tip = reach + 24
    arm = path(f"M0-20L{tip}-9V9L0 20Z", SILVER) + path(f"M0 5L{tip} 2V9L0 20Z", TARNISH)
    flower = path("M0-9Q36-10 56-36Q68 0 56 36Q36 10 0 9Z", JADE)
    flower += path("M0 2H62Q61 20 56 36Q36 10 0 9Z", DEEP_COBALT, 0.35)
    arm += at(tip, 0, flower + line("M56-36Q68 0 56 36", SILVER, 4))
    for x in (tip, reach - 44, reach - 58, reach * 0.6, reach * 0.6 - 14):
        arm += box(x - 3, -16, 7, 32, JADE)
    post = f"M0-30H18L26 {height - 70}Q34 {height - 16} 120 {height - 12}V{height}H0Z"
    stand = mirrored(path(post, TARNISH)) + path(post, SILVER)
    stand += "".join(box(-24, y, 48, 8, JADE) for y in (70, 86, 102))
    boss = oval(0, 0, 44, 44, SILVER) + oval(0, 0, 33, 33, EBONY) + oval(0, 0, 24, 24, JADE)
    pans = at(-reach, HANG, _pan(stage, _heart(stage))) + at(reach, HANG, _pan(stage, feather()))
    return stand + mirrored(arm) + boss + pans


def _wall(stage: Stage, random: Random, foot: float) -> str:
    """Blue glaze in tall panels, over a frieze of feathers."""
    svg = box(0, 0, stage.width, foot, stage.fade(DEEP_COBALT, COBALT))
    for x in range(0, stage.width, 100):
        svg += box(x - 9, 0, 18, foot, DEEP_COBALT, 0.55) + line(f"M{x} 0V{foot}", JADE, 1.2, 0.25)
        svg += group('opacity=".2"', at(x + 50, foot - 490, glyphs(random, 18, JADE)))
    svg += box(0, foot - 56, stage.width, 56, DEEP_COBALT)
    row = "".join(at(x, -6, path(PLUME, JADE, 0.35), 0.2) for x in range(14, stage.width // 2, 28))
    svg += at(stage.width / 2, foot, mirrored(row))
    return svg + line(f"M0 {foot - 56}H{stage.width}M0 {foot - 3}H{stage.width}", TARNISH, 3, 0.6)


def _floor(stage: Stage, foot: float) -> str:
    """Rings of silver spread from the foot of the balance."""
    rings = (
        line(f"M{-r} 0a{r} {r * 0.42:.0f} 0 0 0 {2 * r} 0", SILVER, 2, 0.2)
        for r in (n * (80 + 10 * n) for n in range(2, 15))
    )
    return at(stage.width / 2, foot, "".join(rings))


def scales(stage: Stage, random: Random) -> None:
    """In a wide room the chamber hides the post, so that it seems itself to bear the beam."""
    foot, reach = (650, 622) if stage.wide else (372, 430)
    pivot = Spot(800, 236) if stage.wide else Spot(400, 166, 0.54)
    wall = _wall(stage, random, foot)
    balance = pivot.holding(_balance(stage, reach, 420))
    stage.paint += [
        *stage.polished_floor(COBALT, foot, wall, shine=0.45, depth=200, haze=0.2),
        _floor(stage, foot),
        wall,
    ]
    stage.light += [
        stage.all_over("#485890"),
        stage.pool(stage.width / 2, stage.height * 0.5, 1000, 720, "#98b0d0", 0.6),
        pivot.holding(stage.pool(0, 0, reach * 1.7, 150, "#e0f0ff", 0.8)),
    ]
    heart, plume = (pivot.moved(side * reach, HANG) for side in (-1, 1))
    for pan in (heart, plume):
        stage.paint.append(pan.holding(stage.pool(0, 150, 170, 30, SHADOW, 0.6)))
        stage.light.append(pan.holding(stage.pool(0, -80, 270, 330, "#fff", 0.95)))
    stage.paint.append(balance)
    # The heart burns by itself; the first grey of morning falls on the feather.
    stage.glow.append(heart.holding(stage.pool(0, -66, 170, 160, CARNELIAN, 0.5)))
    ray = path("M20-560H110L130 120H-150Z", stage.fade("#b8f0e0", "#b8f0e0", (0.34, 0.02)))
    stage.glow.append(plume.holding(blurred(8, ray), stage.pool(6, -110, 110, 160, "#d8fff0", 0.2)))
