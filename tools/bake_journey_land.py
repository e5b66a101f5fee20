"""The land of the Expedition's map, at dusk, in both of its compositions."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tombtumble.drawing.journey import BLEED, DOOR_FOOT, FLOORS, Chart, trail
from tombtumble.drawing.shapes import Point, Rect
from tools.bake_journey_landmarks import LANDMARKS, camp, chamber, crypt, summit
from tools.bake_journey_pen import (
    FLAME, GOLD, NIGHT, SHADOW, STONE, block, clipped, dot, fill, flame, gradient, light, line,
    masonry, oval, palm, placed, slab, stars, svg, tag, through,
)  # fmt: skip

HORIZON = 300


class Setting(NamedTuple):
    """What differs between the compositions, besides the trail."""

    river: Sequence[tuple[float, float, float]]  # its middle, and half its width
    dunes: Sequence[tuple[float, float, float]]  # each one's peak and size
    palms: Sequence[tuple[float, float, float]]
    bridges: Sequence[Point]
    boat: Point
    moon: Point
    foothills: float  # how far down the mountain reaches


SETTINGS = {
    "wide": Setting(
        [(1060, 380, 10), (900, 420, 22), (780, 470, 26), (670, 486, 26), (570, 512, 62),
         (500, 580, 30), (486, 680, 32), (520, 780, 44), (440, 900, 60)],
        [(330, 318, 0.7), (-60, 560, 1.3), (430, 440, 0.8), (250, 470, 0.8), (70, 580, 1),
         (310, 590, 1), (690, 606, 0.8), (930, 600, 1.3), (820, 716, 1.3), (260, 736, 1.5)],
        [(466, 500, 0.8), (482, 488, 0.6), (672, 536, 0.7), (540, 640, 0.8), (846, 520, 0.8),
         (14, 650, 1), (-8, 662, 0.8), (706, 668, 0.7), (724, 660, 0.9)],
        [(496, 677), (506, 548)], (722, 478), (330, 92), 500,
    ),
    "tall": Setting(
        [(860, 420, 10), (700, 460, 20), (580, 500, 26), (460, 540, 26), (420, 590, 30),
         (380, 646, 62), (450, 730, 28), (452, 820, 30), (480, 920, 44), (420, 1040, 60)],
        [(230, 322, 0.6), (-60, 660, 1.3), (350, 470, 0.8), (470, 456, 0.6), (60, 720, 1),
         (280, 730, 1), (740, 640, 1.3), (640, 866, 1.3), (220, 876, 1.5)],
        [(300, 640, 0.7), (372, 548, 0.7), (388, 536, 0.55), (492, 620, 0.8), (640, 570, 0.8),
         (-4, 790, 1), (496, 760, 0.7)],
        [(453, 818), (436, 682)], (540, 514), (210, 84), 560,
    ),
}  # fmt: skip


def river(course: Sequence[tuple[float, float, float]]) -> str:
    middles = trail([(x, y) for x, y, _ in course])
    widths = trail([(0, width) for _, _, width in course])
    pools = list(zip(middles, widths, strict=True))

    def band(paint: str, more: float, down: float = 0) -> str:
        return "".join(
            oval(x, y + down, 1.25 * w + more, 0.72 * (w + more), paint) for (x, y), (_, w) in pools
        )

    chance = Random(2)
    glints = "".join(
        f"M{x + chance.uniform(-w, w / 2):.0f} {y + chance.uniform(-w, w) / 2.4:.0f}h{chance.randint(6, 18)}"
        for (x, y), (_, w) in pools[::3]
    )
    ends = {"gradientUnits": "userSpaceOnUse", "x2": 0, "y1": course[0][1], "y2": course[-2][1]}
    water = gradient("shades", "#58b4c0", "#2486a8", "#1c5c98", "#183c78")
    return "".join([
        water + tag("linearGradient", "", id="water", href="#shades", **ends),
        tag("g", band("#1c6464", 30), opacity=0.55, filter="url(#soft)"),
        band("#2a7068", 11),
        band("#17304e", 1, -2.5),
        band("url(#water)", 0),
        line(glints, "#a8f0e8", 1.3, 0.45),
    ])  # fmt: skip


def dune(x: float, y: float, size: float) -> str:
    spine = "C14 10-22 18-6 30S30 44 10 60"
    return placed(
        x, y, size,
        fill(f"M0 0{spine}H-150V44C-80 36-50 8 0 0", "url(#windward)"),
        fill(f"M0 0{spine}H140V46C80 38 40 8 0 0", "url(#lee)"),
    )  # fmt: skip


def cloud(x: float, y: float, size: float) -> str:
    puffs = "M-70 0q4-12 20-11 6-15 26-11 14-15 34-2 18-4 24 10 26-2 36 14Q0 9-70 0"
    return placed(x, y, size, fill(puffs, "url(#cloud)"))


def mountain(x: float, y: float, foot: float) -> str:
    """Its top is cut level for the shrine."""
    h = foot - y
    outline = f"M-46-10L-70 40-92 58-128 150-170 190-260 {h}H200L150 170 112 132 84 60 62 40 48-14"
    lit = f"M-46-10L-70 40-92 58-128 150-170 190-260 {h}H20L52 190 16 140 40 80 14 44 26-4"
    facets = "M-46-10L-30 52-62 112-48 170-110 260-128 150-92 58-70 40M14 44L-8 104 16 140 40 80"
    return placed(
        x, y, 1,
        gradient("crag", "#584888", "#383270", "#38327000"),
        gradient("face", "#eaa890", "#a06888", "#6a4c84", "#6a4c8400"),
        fill(f"M-150 50L-200 130-250 110-380 {h}H0L-100 110", "url(#crag)"),
        fill(outline, "url(#crag)"),
        fill(lit, "url(#face)"),
        fill(facets, "#ffd8b8", 0.1),
        fill("M62 40L70 110 112 132 84 60M52 190L96 220 70 110 40 80 16 140", "#1c1a50", 0.22),
        fill("M-46-10L-30-20H40L48-14 26 4-30 4", "#f0bc9c"),
    )  # fmt: skip


def pyramid(axis: float) -> str:
    face = "M0 14L-262 408H262"
    passage = "M-128 289H128L104 240 66 181H-54"
    rooms = [placed(x, y, 1, chamber(number)) for number, (x, y) in enumerate(FLOORS)]
    cut = "M0 62L-72 128V170L-140 232V304H140V232L72 170V128"
    return placed(
        axis, 0, 1,
        gradient("casing", "#ffdc9c", "#e8a868", "#b06c5c", across=0.25),
        gradient("flank", "#7a5078", "#3a3068"),
        light(0, 40, 130, 130, FLAME, 0.4),
        fill("M200 408L262 408 520 372 330 350", SHADOW, 0.35),
        fill("M0 14L260 408 336 356", "url(#flank)"),
        fill(face, "url(#casing)"),
        clipped("face", face, masonry(Rect(-262, 16, 524, 392), 14, 34),
                clipped("core", "M0 52L-236 408H236", fill(cut, "#6a3c50", 0))),
        fill("M0 14L-32 62H32", "url(#gold)"),
        fill("M0 14L32 62 41 56", "#b87820"),
        line("M-32 63H32", "#2f5fc4", 3),
        line("M0 310V289M-128 289H128M-54 181H54", "#2c2048", 15),
        line("M54 181H66L134 262V289H120", "#2c2048", 11 + 0 * len(passage)),
        line("M66 181L134 262", GOLD, 4, 0.6, stroke_dasharray="1.5 5", stroke_linecap="butt"),
        *rooms,
        block(-6, 416, 540, 9, 10, STONE),
        block(-4, DOOR_FOOT + 8, 170, 9, 22, STONE),
        light(0, 436, 130, 30, FLAME, 0.4),
        *(slab(x - 2, 402, 4, 20, "#3a2436") + oval(x, 402, 7, 3, GOLD) + flame(x, 401, 1) for x in (-78, 78)),
    )  # fmt: skip


def bridge(x: float, y: float) -> str:
    deck = "M-52-5H52V18H38a14 12 0 0 0-22 0H11a13 13 0 0 0-22 0H-16a14 12 0 0 0-22 0H-52"
    return placed(x, y, 1, fill(deck, "#a8706c"), slab(-52, -7, 104, 13, "#e0b088"))


def boat(x: float, y: float) -> str:
    sail = fill("M-12-7Q-8-26 12-38Q6-22 11-7", "#fff0d0")
    return placed(
        x,
        y,
        1,
        oval(0, 3, 18, 2, SHADOW, 0.3),
        fill("M-19-6Q0-1 19-7Q14 3 0 3T-19-6", "#5a2c34"),
        sail,
    )


def sky(whole: Rect, moon: Point) -> str:
    ridge = [(x, HORIZON - (6, 24, 12, 34, 8, 18)[x // 50 % 6]) for x in range(-200, 1100, 50)]
    crescent = "M6-21A22 22 0 1 0 21 7 17 17 0 0 1 6-21"
    return "".join([
        gradient("sky", NIGHT, NIGHT, "#151d50", "#2e3478", "#6c5090", "#e8907c"),
        slab(whole.x, whole.y, whole.width, HORIZON + BLEED + 1, "url(#sky)"),
        stars(Rect(whole.x, -120, whole.width, 380), 260),
        light(moon[0], HORIZON, 260, 110, "#ffb070", 0.7),
        placed(*moon, 1, light(0, 0, 80, 80, "#8fa8f0", 0.35), fill(crescent, "#fff3d8")),
        fill(through([(-200, 320), *ridge, (1100, 320)]), "#8a5c8c"),
    ])  # fmt: skip


def land(chart: Chart) -> str:
    setting = SETTINGS[chart.name]
    whole = Rect(0, 0, chart.width, chart.height).inset(-BLEED)
    feet = [leg[-1] for leg in chart.legs]
    (last_x, last_y), (peak_x, peak_y), (camp_x, camp_y) = feet[-1], feet[7], chart.legs[0][0]
    to_door = feet[-1], (last_x + 70, last_y + 24), (chart.axis, 462), (chart.axis, DOOR_FOOT)
    route = "".join(through(trail(leg)) for leg in (*chart.legs, to_door))
    grounded = [at for at, draw in zip(feet, LANDMARKS, strict=True) if draw not in (crypt, summit)]
    shade = "M-56-8H56L120-34 100-52H0"
    return svg(
        whole,
        tag("filter", tag("feGaussianBlur", stdDeviation=7), id="soft"),
        gradient("sand", "#a06c8c", "#5e4880", "#40386e", "#2c2a5c", "#1a1c44"),
        gradient("windward", "#e0a0a070", "#c0889c28", "#c0889c00", "#c0889c00"),
        gradient("lee", "#1a184c90", "#1a184c40", "#1a184c00"),
        gradient("cloud", "#ffe0d0", "#c8a0c4", "#8c70b0a0"),
        gradient("hem", NIGHT + "00", NIGHT),
        sky(whole, setting.moon),
        slab(whole.x, HORIZON, whole.width, whole.bottom - HORIZON, "url(#sand)"),
        *(dune(*each) for each in setting.dunes),
        mountain(peak_x, peak_y, setting.foothills + 60),
        river(setting.river),
        pyramid(chart.axis),
        *(light(x, y - 10, 125, 52, "#f09858", 0.55) for x, y in grounded),
        *(placed(x, y, 1, fill(shade, SHADOW, 0.28)) for x, y in grounded),
        cloud(peak_x - 96, peak_y + 56, 1.1) + cloud(peak_x + 92, peak_y + 28, 0.8),
        cloud(peak_x - 70, peak_y + 8, 0.6),
        *(bridge(*at) for at in setting.bridges),
        placed(0, 2, 1, line(route, SHADOW, 12, 0.3)),
        line(route, "#e0b088", 10, 0.8),
        boat(*setting.boat),
        *(palm(*each) for each in setting.palms),
        *(placed(*at, 1, draw()) for at, draw in zip(feet, LANDMARKS, strict=True)),
        light(camp_x, camp_y - 6, 80, 36, "#f09858", 0.5),
        placed(camp_x - 12, camp_y - 10, 1, camp()),
        dot(camp_x + 22, camp_y - 4, 3, "#3a2030") + flame(camp_x + 22, camp_y - 4, 0.8),
        slab(whole.x, chart.height, whole.width, BLEED, "url(#hem)"),
    )
