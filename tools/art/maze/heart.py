"""The heart of the pyramid and its machinery, as SVG. bake_rooms.py bakes it."""

from __future__ import annotations

import math
from random import Random

from tools.art.maze.props import ashlar, at, band
from tools.art.maze.stage import Spot, Stage, blurred, box, group, line, oval, path

BLACK, BASALT, GRANITE = "#080a10", "#7c8490", "#a88480"
CEDAR, DARK_CEDAR, COPPER, HEMP = "#74442e", "#301a16", "#e89860", "#d8bc88"
STARLIGHT, EMBERS = "#d4e6ff", "#ff7a30"


def turned(degrees: float, svg: str) -> str:
    return group(f'transform="rotate({degrees:.1f})"', svg)


def ring(radius: float, colour: str, width: float, opacity: float = 1) -> str:
    half = f"A{radius} {radius} 0 0 0"
    return line(f"M{-radius} 0{half} {radius} 0{half} {-radius} 0Z", colour, width, opacity)


def rope(outline: str, width: float = 6) -> str:
    twist = group('stroke-dasharray="2 6"', line(outline, DARK_CEDAR, width, 0.55))
    return line(outline, DARK_CEDAR, width + 2) + line(outline, HEMP, width) + twist


def wheel(radius: int, spokes: int, twist: float = 12) -> str:
    """A cedar wheel with pegs for teeth, about its axle."""
    rim, pegs = radius / 6, 3 * spokes

    def frame(colour: str) -> str:
        spoke = box(-rim * 0.3, 0, rim * 0.6, radius, colour)
        peg = box(-rim * 0.24, radius, rim * 0.48, rim * 1.1, colour)
        svg = "".join(turned(twist + 360 * n / spokes, spoke) for n in range(spokes))
        svg += "".join(turned(twist + 360 * n / pegs, peg) for n in range(pegs))
        return svg + ring(radius, colour, rim) + ring(radius * 0.58, colour, rim * 0.4)

    strap = box(-rim * 0.42, radius - rim * 0.56, rim * 0.84, rim * 1.12, COPPER)
    strap += oval(0, radius, rim * 0.13, rim * 0.13, DARK_CEDAR)
    return (
        at(-rim * 0.4, rim * 0.12, frame(DARK_CEDAR))
        + frame(CEDAR)
        + ring(radius - rim * 0.4, DARK_CEDAR, rim * 0.2, 0.5)
        + "".join(turned(twist + 360 * n / spokes, strap) for n in range(spokes))
        + oval(0, 0, rim * 1.2, rim * 1.2, COPPER)
        + oval(0, 0, rim * 0.5, rim * 0.5, DARK_CEDAR)
    )


def trestle(height: float) -> str:
    """What bears an axle at 0,0, `height` above the floor."""
    spread = height * 0.45
    legs = f"M{-spread} {height}L0 0 {spread} {height}"
    legs += f"M{-spread * 0.7} {height * 0.7}h{spread * 1.4}"
    return (
        at(-6, 2, line(legs, BLACK, 20, 0.7))
        + line(legs, "#54301f", 20)
        + oval(0, 0, 25, 25, DARK_CEDAR)
        + oval(0, 0, 20, 20, COPPER)
        + box(-7, -7, 14, 14, DARK_CEDAR)
    )


def block(random: Random, width: float, height: float, stone: str = GRANITE) -> str:
    """Speckled, with its top and its left side in view."""
    x, depth = width / 2, 0.2 * min(width, 170)
    top = f"M{-x} {-height}l{-depth} {-depth * 0.7}h{width}l{depth} {depth * 0.7}Z"
    side = f"M{-x} 0l{-depth} {-depth * 0.7}v{-height}l{depth} {depth * 0.7}Z"
    svg = path(top, stone) + path(top, STARLIGHT, 0.5) + path(side, stone) + path(side, BLACK, 0.6)
    svg += box(-x, -height, width, height, stone)
    svg += path(f"M{-x} 0V{-height}h{width * 0.55}L{-x + width * 0.2} 0Z", BLACK, 0.16)
    for _ in range(int(width * height / 110)):
        across, down = random.uniform(3 - x, x - 3), random.uniform(3 - height, -3)
        svg += oval(across, down, random.uniform(1, 3), 1.2, random.choice((BLACK, "#fff")), 0.16)
    return svg + line(f"M{-x} {-height}h{width}", "#fff", 2, 0.5)


def slung(random: Random, width: float, height: float) -> str:
    """A block in a sling, on a rope that rises out of sight."""
    x, hook = width * 0.3, -height - width * 0.55
    behind = rope(f"M{-x - 30} {-height - 22}L0 {hook} {x - 30} {-height - 22}", 4)
    sling = rope(f"M{-x} 3V{-height}L0 {hook} {x} {-height}V3")
    hoist = rope(f"M0 {hook - 16}V-1400", 8) + at(0, hook - 6, ring(13, COPPER, 7))
    ankh = line("M0 42V-6C-30-44 30-44 0-6M-22-2H22", BLACK, 7, 0.4)
    return behind + block(random, width, height) + at(0, -height / 2, ankh) + sling + hoist


def counterweight() -> str:
    """A stone plumb, hanging from 0,0."""
    body = path("M-14 14H14L38 44 30 92 0 124-30 92-38 44Z", "#8c94a4")
    dark = path("M-14 14H0L6 44 4 92 0 124-30 92-38 44Z", BLACK, 0.5)
    hoops = line("M-38 46H38M-31 90H31", COPPER, 6)
    return rope("M0 0V-1400", 5) + at(0, 7, ring(9, COPPER, 5)) + body + hoops + dark


def roller(radius: int = 17) -> str:
    """A log, seen from its sawn end."""
    shades = ((DARK_CEDAR, 2 * radius + 3), (CEDAR, 2 * radius - 5))
    bark = group('stroke-linecap="round"', *(line("M0 0l-38-26", *shade) for shade in shades))
    end = oval(0, 0, radius - 2, radius - 2, "#d8a070") + ring(radius * 0.5, CEDAR, 2)
    return at(0, -radius, bark + end)


def coil() -> str:
    turns = (f"M-46 {-7 * n}a46 15 0 1 0 92 0a46 15 0 1 0-92 0" for n in range(4))
    return rope("M40 6q50 26 4 34t-90 12") + "".join(map(rope, turns))


def corbels(random: Random, sky: str) -> str:
    """A vault whose courses step inwards to a slot of sky."""
    svg = ""
    for depth, fill, opacity in ((0, BLACK, 0.35), (1, BLACK, 0.45), (2, sky, 1)):
        half, rise = 190 - 46 * depth, 34 - 4 * depth
        step = (half - 16) / 6
        outline = f"M{-half} 0v-90{f'h{step}v{-rise}' * 6}h32{f'v{rise}h{step}' * 6}V0Z"
        svg += path(outline, fill, opacity) + line(outline, STARLIGHT, 2, 0.25)
    for _ in range(46):
        y, size = random.uniform(10, 220), random.choice((1, 1, 1.4, 2.2))
        svg += oval(random.uniform(-1, 1) * min(84, (240 - y) / 2), -y, size, size, "#fff")
    return svg


def heart(stage: Stage, random: Random) -> None:
    """A great wheel before a furnace's glow, and the block that it holds up in the starlight."""
    back, left, right = (ashlar(random, BASALT, 80) + _ledges(stage) for _ in range(3))
    stage.paint += [stage.all_over("#6c727c"), _slabs(stage, random)]
    stage.paint.append(stage.on_walls(back, left, right))
    vault = Spot(stage.width / 2, stage.foot, 1 if stage.wide else 1.12)
    stage.paint.append(vault.holding(corbels(random, stage.fade("#101c48", "#38609c"))))
    stage.light += [
        stage.all_over("#343a4a"),
        stage.pool(stage.width / 2, stage.height * 0.5, 900, 640, "#98a4b8", 0.6),
        stage.pool(vault.x, vault.y - 150, 200, 260, STARLIGHT, 0.9),
    ]
    _winch(stage, Spot(1395, 620, 1, -1) if stage.wide else Spot(665, 430, 0.7, -1))
    _hoist(stage, random, Spot(205, 640, 1, -1) if stage.wide else Spot(140, 478, 0.7, -1))
    if not stage.wide:
        stage.paint.append(Spot(110, 1370).holding(coil()))
        stage.paint += [Spot(640 + 44 * n, 1390).holding(roller()) for n in range(3)]


def _winch(stage: Stage, spot: Spot) -> None:
    furnace = stage.pool(0, -170, 300, 320, "#f08c40", 1) + stage.pool(
        0, -110, 190, 190, "#ffc060", 0.8
    )
    pit = path("M-190-22H170L200 14H-170Z", stage.fade("#ffd070", "#e85020"))
    pit += line("M-190-22H170L200 14H-170Z", "#30282c", 8)
    stage.paint.append(
        spot.holding(
            furnace,
            pit,
            at(100, -424, rope("M44 0V-700", 6) + wheel(62, 5, 31)),
            at(0, -190, rope("M-150 0V-900", 7) + wheel(160, 8) + trestle(222)),
            at(-70, -560, counterweight(), 0.8),
            at(120, 96, coil()),
        )
    )
    stage.light.append(spot.holding(stage.pool(0, -130, 330, 400, "#ffd0a0", 0.95)))
    stage.glow.append(spot.holding(stage.pool(0, -10, 260, 130, EMBERS, 0.3)))


def _hoist(stage: Stage, random: Random, spot: Spot) -> None:
    rollers = "".join(at(x, 0, roller()) for x in (96, 32, -32, -96))
    stage.paint.append(
        spot.holding(
            at(215, -70, block(random, 150, 100, "#485060")),
            at(-128, -480, counterweight(), 0.7),
            at(135, -450, counterweight(), 0.9),
            stage.pool(-20, -4, 220, 50, BLACK, 0.8),
            rollers,
            at(0, -33, block(random, 240, 58)),
            stage.pool(-14, -103, 130, 13, BLACK, 0.55),
            at(0, -200, slung(random, 180, 130)),
        )
    )
    ray = "M96-720h84L150 10Q0 70-190 10Z"
    stage.light.append(
        spot.holding(
            stage.pool(0, -230, 300, 380, "#a8bcdc", 0.6),
            stage.pool(-20, 20, 260, 90, STARLIGHT, 0.9),
            blurred(8, path(ray, "#c8dcff", 0.55)),
        )
    )
    beam = stage.fade("#a8c8ff", "#a8c8ff", (0.55, 0))
    stage.glow.append(spot.holding(blurred(8, path(ray, beam))))


def _ledges(stage: Stage) -> str:
    """Each course of the upper wall overhangs the one below."""
    shade = stage.fade(BLACK, BLACK, (0.55, 0))
    return "".join(band(top, 34, shade) + band(top + 3, 3, "#fff", 0.2) for top in (160, 240, 320))


def _slabs(stage: Stage, random: Random) -> str:
    """A floor whose courses deepen as they come nearer."""
    svg, y, depth = "", float(stage.foot), 30.0
    while y < stage.height:
        x = -random.uniform(0, 200)
        while x < stage.width:
            width = depth * random.uniform(2.5, 4.5)
            lean = math.tanh((x - stage.width / 2) / stage.width) * depth
            joints = f"M{x + lean:.0f} {y + depth:.0f}L{x:.0f} {y:.0f}h{width:.0f}"
            svg += line(joints, BLACK, 2, 0.3)
            x += width
        y, depth = y + depth, min(depth * 1.16, 90)
    return svg


def tackle() -> str:
    """What the builders left by the chamber."""
    logs = "".join(at(x, y, roller(15)) for x, y in ((-28, -70), (-60, -70), (-44, -97)))
    return logs + at(-62, -8, coil(), 0.9)
