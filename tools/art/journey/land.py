"""The land of the Expedition's map, at dusk, in both of its compositions."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from tombtumble.drawing.journey import BLEED, DOOR_FOOT, FLOORS, Chart, trail
from tombtumble.drawing.shapes import Point, Rect
from tools.art.journey.landmarks import LANDMARKS, camp, chamber, crypt, summit
from tools.art.journey.pen import (
    FLAME,
    GOLD,
    LAPIS,
    NIGHT,
    SHADOW,
    STONE,
    block,
    clipped,
    dot,
    fill,
    flame,
    gradient,
    light,
    line,
    masonry,
    oval,
    palm,
    placed,
    slab,
    stars,
    svg,
    tag,
    through,
)  # fmt: skip

HORIZON = 300
PATH = "#d4a47c"


class Setting(NamedTuple):
    """What differs between the compositions, besides the trail."""

    river: Sequence[tuple[float, float, float]]  # its middle, and half its width
    dunes: Sequence[tuple[float, float, float]]  # each one's peak and size
    palms: Sequence[tuple[float, float, float]]
    rocks: Sequence[tuple[float, float, float]]
    bridges: Sequence[Point]
    boat: Point
    foothills: float  # how far down the mountain reaches


SETTINGS = {
    "wide": Setting(
        [(1080, 424, 18), (1000, 424, 18), (900, 432, 22), (780, 470, 26), (670, 486, 26),
         (570, 512, 62), (500, 580, 30), (486, 680, 32), (520, 780, 44), (440, 900, 60)],
        [(330, 318, 0.7), (-60, 560, 1.3), (430, 440, 0.8), (250, 470, 0.8), (70, 580, 1),
         (310, 590, 1), (690, 606, 0.8), (930, 600, 1.3), (820, 716, 1.3), (260, 736, 1.5)],
        [(466, 500, 0.8), (482, 488, 0.6), (672, 536, 0.7), (540, 640, 0.8), (846, 520, 0.8),
         (14, 650, 1), (-8, 662, 0.8), (706, 668, 0.7), (724, 660, 0.9)],
        [(290, 634, 0.9), (252, 500, 0.7), (36, 570, 1), (-70, 640, 1.5)],
        [(492, 677), (514, 549)], (722, 478), 500,
    ),
    "tall": Setting(
        [(880, 452, 18), (800, 452, 18), (700, 464, 20), (580, 500, 26), (460, 540, 26),
         (420, 590, 30), (380, 646, 62), (450, 730, 28), (452, 820, 30), (480, 920, 44),
         (420, 1040, 60)],
        [(230, 322, 0.6), (-60, 660, 1.3), (350, 470, 0.8), (470, 456, 0.6), (60, 720, 1),
         (280, 730, 1), (740, 640, 1.3), (640, 866, 1.3), (220, 876, 1.5)],
        [(300, 640, 0.7), (392, 566, 0.7), (408, 552, 0.55), (492, 620, 0.8), (640, 570, 0.8),
         (-4, 790, 1), (496, 760, 0.7)],
        [(268, 780, 0.9), (40, 660, 1.1), (170, 570, 0.7), (-70, 760, 1.5)],
        [(456, 820), (424, 684)], (540, 514), 560,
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
        through([(x + chance.uniform(-w, w / 2), y + chance.uniform(-w, w) / 2.4)])
        + f"h{chance.randint(6, 18)}"
        for (x, y), (_, w) in pools[::3]
    )
    ends = {"gradientUnits": "userSpaceOnUse", "x2": 0, "y1": course[0][1], "y2": course[-2][1]}
    water = gradient("shades", "#58b4c0", "#2486a8", "#1c5c98", "#183c78")
    return "".join([
        water + tag("linearGradient", "", id="water", href="#shades", **ends),
        tag("g", band("#1c6464", 30), opacity=0.55, filter="url(#soft)"),
        band("#246468", 9),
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


def far_pyramid(x: float, size: float) -> str:
    faces = fill("M-1.1 0L0-1 1.2 0", "#5c4480"), fill("M-1.1 0L0-1 .3 0", "#b0748c")
    return placed(x, HORIZON + 1, size, *faces)


def cloud(x: float, y: float, size: float) -> str:
    puffs = "M-70 0q4-12 20-11 6-15 26-11 14-15 34-2 18-4 24 10 26-2 36 14Q0 9-70 0"
    return placed(x, y, size, fill(puffs, "url(#cloud)"))


def mountain(x: float, y: float, foot: float) -> str:
    """Its top is cut level for the shrine."""
    h = foot - y
    outline = f"M-54-4L-70 40-92 58-128 150-170 190-260 {h}H200L150 170 112 132 84 60 66 40 56-14"
    lit = f"M-54-4L-70 40-92 58-128 150-170 190-260 {h}H20L52 190 16 140 40 80 14 44 26-4"
    facets = "M-46-10L-30 52-62 112-48 170-110 260-128 150-92 58-70 40M14 44L-8 104 16 140 40 80"
    return placed(
        x, y, 1,
        gradient("crag", "#40346c", "#262458", "#242458", "#24245800"),
        gradient("face", "#c88080", "#6c4880", "#443870", "#38347000"),
        fill(f"M-150 50L-200 130-250 110-380 {h}H0L-100 110", "url(#crag)"),
        fill(outline, "url(#crag)"),
        fill(lit, "url(#face)"),
        fill(facets, "#ffc0a0", 0.09),
        fill("M62 40L70 110 112 132 84 60M52 190L96 220 70 110 40 80 16 140", "#1c1a50", 0.22),
        fill("M-54-4L-40-20H48L56-14 30 6-34 6", "#dc9c88"),
    )  # fmt: skip


def pyramid(axis: float) -> str:
    """Its casing is broken away, course by course, to show the chambers."""
    face = "M0 14L-262 408H262"
    half = [(22, 86), (42, 100), (58, 114), (68, 128), (80, 156), (98, 184), (116, 212),
            (136, 240), (148, 268), (148, 296)]  # fmt: skip
    steps = [p for (x, y), (_, below) in pairwise(half) for p in ((x, y), (x, below))]
    cut = through([*steps, (148, 310), (-148, 310), *((-x, y) for x, y in reversed(steps))])
    rungs = "".join(f"M-6 {y}h12" for y in range(194, 284, 8))
    torches = (
        slab(x - 2, 402, 4, 20, "#3a2436") + oval(x, 402, 7, 3, GOLD) + flame(x, 401, 1)
        for x in (-78, 78)
    )
    core = (
        slab(-150, 80, 300, 232, "url(#core)"),
        masonry(Rect(-150, 86, 300, 226), 14, 26, 0.9),
        placed(3, 4, 1, line(cut + "z", "#1c1438", 9, 0.45)),
    )
    return placed(
        axis, 0, 1,
        gradient("casing", "#ffe4a8", "#f0b470", "#9c5c58", across=0.25),
        gradient("flank", "#7a5078", "#34306c"),
        gradient("core", "#6c4460", "#4a3258"),
        light(0, 40, 130, 130, FLAME, 0.4),
        fill("M0 14L260 408 336 356", "url(#flank)"),
        fill(face, "url(#casing)"),
        clipped("front", face, masonry(Rect(-262, 16, 524, 392), 14, 34)),
        line(cut + "z", "#fff0c8", 3, 0.8),
        clipped("cut", cut, *core),
        fill("M0 14L-32 62H32", "url(#gold)"),
        fill("M0 14L32 62 41 56", "#b87820"),
        line("M-31 63H31", LAPIS, 3),
        slab(-9, 184, 18, 126, "#1a1840"),
        line(rungs + "M-6 188V284M6 188V284", PATH, 1.6),
        *(placed(x, y, 1, chamber(number)) for number, (x, y) in enumerate(FLOORS)),
        slab(-132, 281, 264, 15, "#8c5c64") + slab(-132, 280, 264, 2.5, PATH),
        slab(-58, 173, 116, 15, "#8c5c64") + slab(-58, 172, 116, 2.5, PATH),
        block(-2, 415, 528, 8, 6, ("#e0a878", "#96605c", "#4a3468")),
        fill("M-70 416L-66 310H66L80 416", "#4a2c50", 0.75),
        block(-4, DOOR_FOOT + 8, 170, 9, 22, STONE),
        light(0, 436, 130, 30, FLAME, 0.4),
        *torches,
    )  # fmt: skip


def bridge(x: float, y: float) -> str:
    piers = "M-54 0H54V21H42a11 11 0 0 0-22 0H11a11 11 0 0 0-22 0H-20a11 11 0 0 0-22 0H-54"
    posts = (block(n, 7, 6, 8, 4, STONE) for n in (-53, 53))
    deck = slab(-54, -6, 108, 12, PATH) + line("M-54-6H54M-54 6H54", STONE[0], 1.8)
    return placed(x, y, 1, slab(-44, 6, 88, 19, SHADOW, 0.4), fill(piers, "#a87468"), deck, *posts)


def rocks(x: float, y: float, size: float) -> str:
    lit = fill("M-16 0L-11-13 0-18 2-6-2 1M10 2L14-6 20-7 19 3", "#8c6890")
    return placed(
        x, y, size, fill("M-16 0L-11-13 0-18 10-11 14-6 20-7 27 1 19 3-2 1", "#2a2860"), lit
    )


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
    to_door = feet[-1], (last_x + 70, last_y + 20), (chart.axis - 50, 444), (chart.axis, DOOR_FOOT)
    route = "".join(through(trail(leg)) for leg in (*chart.legs, to_door))
    grounded = [at for at, draw in zip(feet, LANDMARKS, strict=True) if draw not in (crypt, summit)]
    shadows = "".join(oval(x + 26, y - 18, 62, 14, SHADOW, 0.45) for x, y in grounded)
    return svg(
        whole,
        tag("filter", tag("feGaussianBlur", stdDeviation=7), id="soft"),
        gradient("sand", "#a06c8c", "#504480", "#34366e", "#22285a", "#141a40"),
        gradient("windward", "#e8a89c88", "#c0889c38", "#c0889c00", "#c0889c00"),
        gradient("lee", "#1a184c90", "#1a184c40", "#1a184c00"),
        gradient("cloud", "#ffe0d0", "#c8a0c4", "#8c70b0a0"),
        sky(whole, chart.moon),
        *(far_pyramid(peak_x + across, size) for across, size in ((212, 44), (262, 26))),
        slab(whole.x, HORIZON, whole.width, whole.bottom - HORIZON, "url(#sand)"),
        *(dune(*each) for each in setting.dunes),
        mountain(peak_x, peak_y, setting.foothills + 60),
        river(setting.river),
        pyramid(chart.axis),
        *(light(x, y - 10, 125, 52, "#f09858", 0.55) for x, y in grounded),
        tag("g", shadows, filter="url(#soft)"),
        cloud(peak_x - 96, peak_y + 56, 1.1) + cloud(peak_x + 84, peak_y + 44, 0.8),
        cloud(peak_x - 84, peak_y + 22, 0.6),
        line(route, SHADOW, 16, 0.25, filter="url(#soft)"),
        line(route, "#c89088", 13, 0.3),
        line(route, PATH, 7, 0.8),
        *(bridge(*at) for at in setting.bridges),
        *(rocks(*each) for each in setting.rocks),
        boat(*setting.boat),
        *(palm(*each) for each in setting.palms),
        *(placed(*at, 1, draw()) for at, draw in zip(feet, LANDMARKS, strict=True)),
        light(camp_x, camp_y - 6, 80, 36, "#f09858", 0.5),
        placed(camp_x - 12, camp_y - 10, 1, camp()),
        dot(camp_x + 22, camp_y - 4, 3, "#3a2030") + flame(camp_x + 22, camp_y - 4, 0.8),
    )
