"""A hall of portcullises, chains and counterweights, as SVG. bake_rooms.py bakes it."""

from __future__ import annotations

import math
from itertools import pairwise
from random import Random

from tools.art.maze.heart import ring, turned
from tools.art.maze.props import at, mirrored
from tools.art.maze.stage import Spot, Stage, blurred, box, group, line, oval, path

BLACK, STONE, PALE_STONE = "#0a1008", "#7c9450", "#c4cc8c"
IRON, BRONZE, LAMPLIGHT = "#1c2414", "#d0a050", "#ffb858"
BARS = range(-100, 101, 40)
OPENING = "M-120 0V-330H120V0Z"
LINK = 26


def chain(start: tuple[float, float], end: tuple[float, float], sag: float = 0) -> str:
    """Its links are seen flat and edge on by turns."""
    across, down = end[0] - start[0], end[1] - start[1]
    along = [
        (start[0] + across * n / 400, start[1] + down * n / 400 + sag * n * (400 - n) / 40_000)
        for n in range(401)
    ]
    joints = along[:1]
    for point in along:
        if math.dist(point, joints[-1]) >= LINK * 0.72:
            joints.append(point)
    flat = "M2-7H18a7 7 0 0 1 0 14H2a7 7 0 0 1 0-14Z"
    shapes = (
        line(flat, BLACK, 7) + line(flat, BRONZE, 3.6),
        box(-3, -3.5, LINK, 7, BLACK) + box(-2, -2, LINK - 2, 4, "#ecc878"),
    )
    layers = ["", ""]
    for number, ((x, y), (to_x, to_y)) in enumerate(pairwise(joints)):
        angle = math.degrees(math.atan2(to_y - y, to_x - x))
        layers[number % 2] += at(x, y, turned(angle, shapes[number % 2]))
    return "".join(layers)


def portcullis(raised: float, iron: str) -> str:
    """What shows of it in an opening, with its points `raised` above the floor."""
    svg, rails = "", range(int(-raised - 50), -326, -46)
    for x in BARS:
        svg += path(f"M{x - 5}-330V{-raised - 30}h-5l10 30 10-30h-5V-330Z", iron)
    for y in rails:
        svg += box(-120, y - 5, 240, 10, iron)
        svg += "".join(oval(x, y, 3.4, 3.4, BRONZE, 0.9) for x in BARS)
    return svg


def weight() -> str:
    """Stone discs on a bronze rod, hanging from 0,0."""
    svg = at(0, 6, ring(11, BRONZE, 6)) + box(-5, 16, 10, 112, BRONZE)
    for y in (30, 60, 90):
        svg += path(f"M-40 {y}h80l5 5v17l-5 5h-80l-5-5v-17Z", PALE_STONE)
        svg += path(f"M-40 {y}h26v27h-26l-5-5v-17Z", BLACK, 0.45)
        svg += box(-40, y + 22, 80, 5, BLACK, 0.3)
    return svg


def pulley() -> str:
    spokes = "".join(turned(20 + 60 * n, box(-3, -30, 6, 60, BRONZE)) for n in range(3))
    return oval(0, 0, 38, 38, BLACK) + spokes + ring(31, BRONZE, 9) + oval(0, 0, 9, 9, "#ecc878")


def slack() -> str:
    """Spare chain, left by the chamber."""
    loops = chain((-10, -40), (-130, -14), 30) + chain((-126, -14), (-10, 14), 22)
    return loops + chain((-10, -74), (-104, -44), 24)


def _passage(stage: Stage, raised: float) -> str:
    """Gate behind gate, each paler, towards a light."""
    svg = path(OPENING, stage.fade("#e89038", "#ffd078"))
    for size, lift, stone, iron in (
        (0.4, 0, "#c88838", "#c07c30"),
        (0.66, 70, "#78702c", "#886428"),
    ):
        x, top, floor = 120 * size, -46 * (1 - size) - 330 * size, -46 * (1 - size)
        svg += at(0, floor, portcullis(lift, iron), size)
        svg += path(f"M-120 0V-330H120V0L{x} {floor}V{top}H{-x}V{floor}Z", stone)
    return svg + portcullis(raised, IRON)


def _portal() -> str:
    jamb = path("M120 0V-330H0V-372H158L172 0Z", PALE_STONE) + box(120, -330, 11, 330, BLACK, 0.5)
    jamb += "".join(
        line(f"M131 {-y}H{172 - y / 27:.0f}", BLACK, 2, 0.3) for y in range(55, 331, 55)
    )
    cornice = path("M0-372H160q2-26 22-38v-12H0Z", PALE_STONE) + box(0, -378, 162, 8, BRONZE)
    cornice += "".join(line(f"M{x}-380l{x / 14:.0f}-28", BLACK, 7, 0.3) for x in range(10, 160, 20))
    return mirrored(jamb + cornice + box(0, -337, 131, 8, BLACK, 0.5))


def _masonry(stage: Stage, random: Random, foot: int) -> str:
    svg = stage.all_over(STONE)
    y, depth = foot, 22
    while y < stage.height:
        svg += line(f"M0 {y}H{stage.width}", BLACK, 2, 0.25)
        y, depth = y + depth, min(depth + 12, 110)
    for top in range(foot - 58, -58, -58):
        x = -random.uniform(0, 100)
        while x < stage.width:
            width = random.uniform(80, 170)
            svg += box(x, top, width, 58, BLACK, random.uniform(0.1, 0.32))
            svg += line(f"M{x:.0f} {top}v58h{width:.0f}", BLACK, 2.5, 0.4)
            x += width
    return svg


def _gate(stage: Stage, spot: Spot, raised: float) -> None:
    """Its light lies on the floor, barred by its shadow."""
    stage.paint.append(spot.holding(_passage(stage, raised), _portal()))
    spill = stage.fade(LAMPLIGHT, LAMPLIGHT, (1, 0))
    edges, start = (-120, *BARS, 120), raised / 2
    lanes = "".join(
        f"M{a + 5} 0H{b - 5}L{(b - 5) * 2.3} 290H{(a + 5) * 2.3}Z" for a, b in pairwise(edges)
    )
    lanes += f"M-115 0H115l{start * 0.515} {start}H{-115 - start * 0.515}Z"
    rails = "".join(box(-300, start + y, 660, y / 9 + 3, "#000") for y in (24, 62, 114, 182))
    mask = f"lanes{spot.x:.0f}"
    lit = f'<mask id="{mask}">{path(lanes, "#fff")}{rails}</mask>'
    lit += group(f'mask="url(#{mask})"', box(-300, 0, 660, 290, spill))
    halo = stage.pool(0, -170, 330, 380, "#e0e0a0", 0.75)
    stage.light.append(spot.holding(halo, path(OPENING, "#d8d0b8"), lit))
    stage.glow.append(spot.holding(group('opacity=".36"', lit)))
    stage.glow.append(spot.holding(stage.pool(0, -70, 190, 190, "#f09830", 0.2)))


def gatehouse(stage: Stage, random: Random) -> None:
    """One gate stands raised with its weight down, and the other lowered with its weight up."""
    foot = 520 if stage.wide else 358
    stage.paint.append(_masonry(stage, random, foot))
    stage.light += [
        stage.all_over("#38504c"),
        stage.pool(stage.width / 2, stage.height * 0.5, 900, 680, "#88986c", 0.55),
    ]
    spots = stage.pair((262, foot, 0.92), (236, foot, 0.6))
    for spot, raised, drop in zip(spots, (120, 0), (-150, -330), strict=True):
        _gate(stage, spot, raised)
        tackle = (
            chain((-226, -470), (-226, drop + 8))
            + chain((-190, -504), (40, -504))
            + chain((74, -414), (74, -480))
            + at(-226, drop, weight())
            + "".join(at(x, -470, pulley()) for x in (-192, 40))
        )
        shadow = blurred(8, box(-282, drop + 40, 90, 96, BLACK, 0.5))
        stage.paint.append(spot.holding(shadow, tackle))
        stage.light.append(spot.holding(stage.pool(-220, drop + 40, 130, 260, "#e8e8b8", 0.8)))
        stage.light.append(spot.holding(stage.pool(-80, -470, 280, 120, "#e8e8b8", 0.7)))
    if stage.wide:
        stage.paint.append(chain((380, -10), (1220, -10), 150))
    else:
        stage.paint += [chain((-20, 1290), (330, 1400), 50), chain((820, 1320), (560, 1380), 40)]
