"""Paints the four places where stages stand, from the farthest layer to the nearest."""

import math
from itertools import pairwise

from tools.art.block.canvas import SLOPE, Canvas, Point, Stops, along, mix


def quarry(c: Canvas) -> None:
    """Noon over a stepped pit of red stone, whose floor is lost in shade."""
    c.wash({0: "#17478c", 0.09: "#3574b4", 0.18: "#8fb8cc", 0.23: "#e8d0a4"})
    c.glow((0.2, 0.12), 0.5, 0.2, "#fff2cf", 0.35)
    for x, size in ((0.2, 0.085), (0.28, 0.05), (0.5, 0.035)):
        _pyramid(c, (x * (0.8 if c.tall and x < 0.25 else 1), 0.225), size, "#f0dcb4", "#a8a0a8")
    c.below(c.ridge(0.228, 0.012, 0.2), {0.21: "#dcb680", 0.3: "#c8925a"})
    mist = {0.25: "#a8623c", 0.42: "#683630", 0.65: "#42222a", 1: "#24131f"}
    for bench in range(7):
        _bench(c, 0.245 + bench * 0.062 + bench**2 * 0.004, bench, mist)
    c.glow((0.5, 0.55), 1.1, 0.55, "#48262c", 0.85)
    for x, width in ((0.1, 0.1), (0.3, 0.05), (0.44, 0.12)):
        shaft = c.figure((x, 0.2), 1, (0, 0), (width, 0), (width * 1.8 + 0.3, 1.4), (0.3, 1.4))
        c.fill(shaft, {0.2: "#ffd89a", 0.95: "#40222b"}, 0.1, 0.012)
    sunlit = "#d9a262", "#a85f3a", "#582c2e"
    for x, y, left, right, haze in (
        (0.03, 0.37, 0.2, 0.13, 0.2), (0.97, 0.42, 0.16, 0.2, 0.25),
        (0.07, 0.53, 0.3, 0.09, 0.62), (0.95, 0.6, 0.12, 0.3, 0.65),
        (0.02, 0.76, 0.2, 0.22, 0.82), (0.99, 0.82, 0.26, 0.2, 0.84),
    ):  # fmt: skip
        tones = [mix(tone, along(mist, y + 0.2), haze) for tone in sunlit]
        c.tower((x, y), left, right, tones, mist, 0.5)
        _courses(c, (x, y), left, right, along(mist, y + 0.3))
    _crane(c, (0.86, 0.228) if c.tall else (0.66, 0.228), 0.13)
    _ladder(c, c.step((0.03, 0.37), 0.06, -0.035), 0.125)
    c.dim("#1c0f1a", {0.68: 0, 0.95: 0.7})


def _bench(c: Canvas, y: float, number: int, mist: Stops) -> None:
    """One step of the far wall: a sunlit ledge over a face that zigzags where stone was cut."""
    edge, away = [(-0.05, y)], 1
    while edge[-1][0] < 1:
        run = c.chance.uniform(0.06, 0.2) if away > 0 else c.chance.uniform(0.03, 0.08)
        edge.append(c.step(edge[-1], run, -run * (0.1 if away > 0 else -0.24)))
        edge[-1] = edge[-1][0], edge[-1][1] + (y - edge[-1][1]) * 0.3
        away = -away
    air, haze = along(mist, y + 0.04), min(0.94, 0.5 * number**0.45)
    if number:
        c.below([(x, top - 0.016) for x, top in edge], mix("#e2ae6c", air, haze))
    for index, (start, end) in enumerate(pairwise(edge)):
        tone = mix(("#b06a40", "#6e3834")[index % 2], air, haze)
        face = [start, end, (end[0], y + 0.2), (start[0], y + 0.2)]
        c.fill(face, {y: tone, y + 0.08: along(mist, y + 0.12)})
    c.below([(0, y + 0.19), (1, y + 0.19)], mist)


def _courses(c: Canvas, at: Point, left: float, right: float, colour: str) -> None:
    for course in range(1, 5):
        corner = c.step(at, 0, course * 0.04)
        path = c.figure(corner, 1, (-left, -left * SLOPE), (0, 0), (right, -right * SLOPE))
        c.line(path, colour, 0.002, 0.4 - course * 0.07)


def _crane(c: Canvas, foot: Point, size: float) -> None:
    timber = "#3a1e1e"
    for path in (
        [(-0.2, 0), (0, -0.72), (0.18, 0.04)], [(-0.13, -0.26), (0.11, -0.26)],
        [(0.36, -0.5), (-0.9, -1.05)],
    ):  # fmt: skip
        c.line(c.figure(foot, size, *path), timber, 0.0045)
    for rope in ([(-0.88, -1.04), (-0.88, -0.62)], [(0.34, -0.51), (0.4, 0)]):
        c.line(c.figure(foot, size, *rope), timber, 0.0016)
    basket = [(-0.88, -0.64), (-0.97, -0.48), (-0.94, -0.38), (-0.82, -0.38), (-0.79, -0.48)]
    c.fill(c.figure(foot, size, *basket), timber)


def _ladder(c: Canvas, top: Point, length: float) -> None:
    rungs = [[(0.02 * n, 0.12 * n), (0.14 + 0.02 * n, 0.12 * n - 0.06)] for n in range(1, 9)]
    for path in ([(0, 0), (0.18, 1.08)], [(0.14, -0.06), (0.32, 1.02)], *rungs):
        c.line(c.figure(top, length, *path), "#d09a60", 0.0028, 0.8)


def terraces(c: Canvas) -> None:
    """Evening over the Nile, seen from gardens that step down to it."""
    c.wash({0: "#1c4858", 0.07: "#487074", 0.16: "#c0946c", 0.235: "#f6b46c"})
    sun = 0.25, 0.205
    c.glow(sun, 0.6, 0.2, "#ffc678", 0.6)
    c.disc(sun, 0.042, "#fff0c0")
    c.below(c.ridge(0.238, 0.022, 0.13), "#a87868")
    for x, size in ((0.7, 0.06), (0.78, 0.04)):
        _pyramid(c, (x, 0.245), size, "#c8906c", "#6c5c60")
    land = {0.24: "#6c7058", 0.33: "#2f5a48", 0.55: "#16403a", 1: "#0a2428"}
    c.below([(0, 0.245), (1, 0.245)], land)
    for field in range(46):
        y, x = 0.25 + 0.5 * c.chance.random() ** 2, field * 0.137 % 1.1 - 0.1
        size = (y - 0.22) * 0.9
        plot = c.figure((x, y), size, (0, 0), (1.3, 0), (1, 0.16), (-0.3, 0.16))
        c.fill(plot, c.chance.choice(("#8c9c50", "#0c3030", "#4c8850")), 0.3 - 0.4 * (y - 0.25))
    banks = [[_bank(step / 80, side) for step in range(81)] for side in (-1, 1)]
    water = {0.245: "#ffd896", 0.3: "#d8a070", 0.38: "#4c807c", 0.55: "#1c5260", 1: "#0e3044"}
    c.fill(banks[0] + banks[1][::-1], water)
    for _ in range(150):
        share = c.chance.random() ** 1.4
        x, y = _bank(share, c.chance.uniform(-0.75, 0.6))
        glint = c.figure((x, y), 0.01 + 0.06 * share, (0, 0), (1, 0))
        c.line(glint, mix("#ffe8b4", "#4c98a0", share * 2), 0.002, 0.4 - 0.25 * share)
    for tree in range(44):
        share = 0.08 + tree * 0.011
        foot = _bank(share, (-1, 1)[tree % 2] * c.chance.uniform(1.12, 1.9))
        _palm(c, foot, 0.012 + 0.075 * share, mix("#40584c", "#0c2c2e", share * 2.6))
    c.glow((0.5, 0.6), 0.9, 0.42, "#123c44", 0.6)
    for x, y, left, right, haze in (
        (0.98, 0.39, 0.12, 0.2, 0.3), (0.95, 0.52, 0.11, 0.25, 0.52),
        (0.01, 0.52, 0.2, 0.13, 0.5), (0.04, 0.68, 0.25, 0.15, 0.64),
        (0.92, 0.69, 0.13, 0.3, 0.62), (0.08, 0.88, 0.3, 0.17, 0.8), (0.9, 0.9, 0.16, 0.3, 0.8),
    ):  # fmt: skip
        _garden(c, (x, y), left, right, haze, land)
    c.dim("#061a20", {0.7: 0, 0.96: 0.65})


def _bank(share: float, side: float) -> Point:
    """A place on the river, from the horizon at 0 to the bottom at 1; its banks are at 1 and -1."""
    middle = 0.25 + 0.27 * min(1, share * 2.6) + 0.17 * math.sin(9 * share) * (1 - share)
    return middle + side * (0.018 + 0.42 * share**1.25), 0.245 + 0.76 * share**1.7


def _garden(c: Canvas, at: Point, left: float, right: float, haze: float, mist: Stops) -> None:
    air = along(mist, at[1] + 0.25)
    stone, lawn, leaf = (mix(tone, air, haze) for tone in ("#e0a878", "#4c8448", "#1c4c38"))
    tones = stone, mix("#b87c5c", air, haze), mix("#3c4c50", air, haze)
    c.tower(at, left, right, tones, mist, 0.4)
    c.tower(c.step(at, 0, -0.009), left - 0.02, right - 0.02, [lawn] * 3, mist, 0.001)
    for side, length in ((-1, left), (1, right)):
        for bay in range(int(length / 0.04)):
            reach = 0.026 + bay * 0.04
            head = c.step(at, side * reach, 0.04 - reach * SLOPE)
            c.fill(
                [
                    *c.oval(head, 0.01, 0.012)[48:],
                    *c.figure(head, 1, (0.01, 0.05 - side * 0.004), (-0.01, 0.05 + side * 0.004)),
                ],
                air,
                0.7,
            )
        for _ in range(int(length * 50)):
            reach = c.chance.uniform(0, length)
            drop = c.chance.uniform(0.006, 0.028)
            c.fill(c.oval(c.step(at, side * reach, drop * 0.7 - reach * SLOPE), 0.005, drop), leaf)
    inward = 1 if at[0] < 0.5 else -1
    for reach, size in ((0.02, 0.15), (0.065, 0.11)):
        _palm(c, c.step(at, inward * reach, -0.025 - reach * SLOPE), size, "#082226")


def _palm(c: Canvas, foot: Point, size: float, colour: str) -> None:
    lean = c.chance.uniform(-0.18, 0.18)
    trunk = c.figure(foot, size, *((lean * (n / 8) ** 2, -n / 8) for n in range(9)))
    c.line(trunk, colour, size * 0.04)
    for frond in range(9):
        turn = (frond - 4) * 0.46 + c.chance.uniform(-0.1, 0.1)
        spine = [
            (
                0.42 * s * math.sin(turn),
                -0.42 * s * math.cos(turn) + 0.2 * s * s,
                0.16 * s * (1 - s),
            )
            for s in (n / 8 for n in range(9))
        ]
        across, down = math.cos(turn), math.sin(turn)
        sides = [[(x + k * w * across, y + k * w * down) for x, y, w in spine] for k in (-1, 1)]
        c.fill(c.figure(trunk[-1], size, *sides[0], *sides[1][::-1]), colour)


def observatory(c: Canvas) -> None:
    """The Milky Way over domed towers, inside the rings of a great brass instrument."""
    sky = {0: "#060820", 0.5: "#111540", 0.8: "#262a62", 1: "#101234"}
    c.wash(sky)
    for _ in range(70):
        x = c.chance.uniform(-0.1, 1.1)
        at = x, 0.62 - 0.56 * x + c.chance.gauss(0, 0.04)
        size, colour = (
            c.chance.uniform(0.08, 0.24),
            c.chance.choice(("#6a4ca8", "#3c5cb4", "#9a6cb0")),
        )
        c.glow(at, size, size * 0.7, colour, 0.1)
    for star in range(1100):
        x = c.chance.random()
        y = c.chance.random() if star % 2 else 0.62 - 0.56 * x + c.chance.gauss(0, 0.06)
        size = c.chance.random() ** 6
        c.fill(c.oval((x, y), *[0.0007 + 0.0015 * size] * 2)[::12], "#dfe4ff", 0.25 + 0.6 * size)
    for at, figure in (
        ((0.8, 0.2), [(0, 0), (0.5, 0.1), (1, 0.6), (1.1, 1.1), (1.8, 1.1), (1.7, 0.6), (1, 0.6)]),
        ((0.04, 0.36), [(0, 0), (0.4, 0.6), (0.9, 0.4), (1.2, 1), (1.8, 0.6)]),
    ):  # fmt: skip
        stars = c.figure(at, 0.09 if c.tall else 0.12, *figure)
        c.line(stars, "#8c9cdc", 0.0012, 0.4)
        for each in stars:
            c.glow(each, 0.02, 0.02, "#b4c4ff", 0.5)
            c.disc(each, 0.003, "#fff4d4")
    moon = 0.25, 0.12
    c.glow(moon, 0.25, 0.25, "#7080d0", 0.35)
    outer, inner = c.oval(moon, 0.05, 0.05, -0.5), c.oval(moon, 0.026, 0.05, -0.5)
    c.fill(outer[24:73] + inner[72:23:-1], "#f4ecd0")
    _rings(c)
    c.below(c.ridge(0.84, 0.05, 0.2), {0.78: "#1a1e4e", 1: "#0e1030"})
    mist = {0.6: "#1a1e4c", 1: "#0a0c26"}
    for x, y, size, haze in (
        (0.2, 0.82, 0.04, 0.6), (0.78, 0.84, 0.035, 0.6), (0.06, 0.68, 0.085, 0.1),
        (0.93, 0.62, 0.075, 0.1), (0.85, 0.86, 0.07, 0.3),
    ):  # fmt: skip
        _dome(
            c,
            (x, y),
            size,
            [mix(t, "#1a1e4c", haze) for t in ("#4a549c", "#303878", "#12143a")],
            mist,
        )
    c.dim("#060820", {0.8: 0, 0.96: 0.5})


def _rings(c: Canvas) -> None:
    middle, brass = (0.5, 0.5), {0: "#a8803c", 0.5: "#6c5440", 1: "#2c2848"}
    reach = 0.62 if c.tall else 0.78
    for across, down, tilt in ((reach, 0.4, -0.3), (reach * 0.92, 0.56, 0.42)):
        tilt -= 0.9 * c.tall
        outer, inner = (c.oval(middle, across - gap, down - gap, tilt) for gap in (0, 0.016))
        c.fill(outer + inner[::-1], brass, 0.16)
        c.line(outer, brass, 0.003, 0.5)
        for ends in zip(outer, inner, strict=True):
            c.line(ends, brass, 0.0016, 0.4)


def _dome(c: Canvas, at: Point, size: float, tones: list[str], mist: Stops) -> None:
    c.tower(at, size, size, tones, mist, 0.6)
    centre, radius = c.step(at, 0, -size * SLOPE), size * 0.66
    arch, base = c.oval(centre, radius, radius * 1.15), c.oval(centre, radius, radius * SLOPE)
    c.fill(arch[48:] + base[:49], mix(tones[0], "#a0acec", 0.3))
    c.fill(arch[72:] + base[:22] + c.oval(centre, radius * 0.25, radius * 1.15)[96:71:-1], tones[1])
    c.line(c.figure(centre, radius, (0, -1.1), (0, -1.6)), "#a8803c", size * 0.03)
    for side, drop in ((-1, 0.5), (1, 0.9)):
        window = c.step(at, side * size / 2, size * drop)
        c.glow(window, size * 0.6, size * 0.6, "#e09040", 0.3)
        c.fill(c.oval(window, size * 0.06, size * 0.17), "#e8a850")


def summit(c: Canvas) -> None:
    """Dawn on peaks that stand out of a sea of cloud."""
    c.wash({0: "#2c2460", 0.06: "#543878", 0.13: "#b05c88", 0.19: "#f8a080", 0.22: "#ffd098"})
    sun = 0.2, 0.195
    c.glow(sun, 0.7, 0.22, "#ffc890", 0.7)
    c.disc(sun, 0.03, "#fff6dc")
    crest = {0.21: "#f8b8a0", 0.28: "#c47c98", 0.42: "#8c5c98", 0.7: "#6c5094", 1: "#54407c"}
    hollow = {0.21: "#c87c94", 0.3: "#784c88", 0.45: "#483470", 0.75: "#30265c", 1: "#201a48"}
    peaks = {
        0: [(0.4, 0.05), (0.62, 0.075), (0.06, 0.06)],
        2: [(0.78, 0.22)],
        4: [(0.04, 0.24)],
        6: [(0.97, 0.26)],
    }
    for bank in range(9):
        y = 0.215 + 0.02 * bank + 0.0095 * bank**2
        for x, size in peaks.get(bank, ()):
            _peak(c, (x, y), size, along(hollow, y), 0.65 if bank == 0 else bank * 0.05)
        _cloud_bank(c, y, 0.012 + 0.011 * bank, along(crest, y), along(hollow, y + 0.02))
    c.glow((0.5, 0.52), 0.9, 0.42, "#382c68", 0.6)
    c.dim("#181440", {0.7: 0, 0.95: 0.45})


def _peak(c: Canvas, foot: Point, size: float, air: str, haze: float) -> None:
    left = [(-1.3, 0.3), (-0.72, -0.3), (-0.55, -0.36), (-0.3, -0.72), (0, -1)]
    right = [(0.22, -0.7), (0.36, -0.66), (0.7, -0.22), (1.3, 0.3)]
    spine = [(0.06, -0.7), (-0.08, -0.5), (0.12, -0.22), (-0.05, 0.3)]
    snow = [(-0.42, -0.55), *left[3:], *spine[:2], (-0.17, -0.6), (-0.28, -0.46), (-0.31, -0.6)]
    drift = [(0, -1), *right[:2], (0.44, -0.55), (0.27, -0.6), (0.17, -0.44), *spine[1::-1]]
    top = c.step(foot, 0, -size)[1]
    for outline, tone in (
        (left + right, "#2c2460"), (left + spine, "#b0688c"), (snow, "#ffc4c0"), (drift, "#8c80c0")
    ):  # fmt: skip
        tone = mix(tone, air, haze)
        c.fill(c.figure(foot, size, *outline), {top: tone, foot[1] + 0.02: mix(tone, air, 0.8)})


def _cloud_bank(c: Canvas, y: float, size: float, crest: str, hollow: str) -> None:
    skyline, x, phase = [], -0.1, c.chance.uniform(0, 6)
    while x < 1.1:
        radius = size * c.chance.uniform(0.6, 1.9)
        centre = c.step((x, y), radius * 0.8, size * 0.55 * math.sin(phase + x * 9))
        skyline += c.oval(centre, radius, radius * 0.52)[55:90]
        x = skyline[-1][0]
    top, bottom = (c.step((0, y), 0, size * reach)[1] for reach in (-1.3, 0.9))
    c.below(skyline, {top: crest, bottom: hollow})


def _pyramid(c: Canvas, foot: Point, size: float, lit: str, shaded: str) -> None:
    c.fill(c.figure(foot, size, (-1.1, 0), (0, -0.9), (0.3, 0.05)), lit)
    c.fill(c.figure(foot, size, (0.3, 0.05), (0, -0.9), (1.1, 0)), shaded)
