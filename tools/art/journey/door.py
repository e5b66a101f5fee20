"""The door of nine seals and its hall, about the middle of the threshold."""

import math

from tombtumble.drawing.finale import BRAZIERS, HALL, LIGHT
from tombtumble.drawing.journey import SOCKETS
from tombtumble.drawing.shapes import Rect
from tools.art.journey.pen import (
    DARK,
    FLAME,
    GOLD,
    LAPIS,
    NIGHT,
    RED,
    TEAL,
    clipped,
    dot,
    fill,
    flame,
    gradient,
    light,
    line,
    masonry,
    oval,
    paired,
    placed,
    radial,
    ring,
    slab,
    svg,
    tag,
    through,
)  # fmt: skip


def wings() -> str:
    feathers = [
        fill(f"M10 {y}H{reach}q-8 13-30 13H10", colour)
        + line(f"M10 {y}H{reach}q-8 13-30 13H10", GOLD, 1.6)
        for y, reach, colour in ((6, 110, RED), (-6, 155, "#178088"), (-18, 200, LAPIS))
    ]
    quills = "".join(
        f"M{x} -17l-6 {11 + 12 * (x < 135) + 12 * (x < 90)}" for x in range(40, 185, 12)
    )
    sun = dot(0, 0, 25, "url(#gold)") + dot(0, 0, 18, RED) + dot(-5, -6, 6, "#fff", 0.25)
    return paired(*feathers, line(quills, GOLD, 1, 0.7)) + sun


def frame() -> str:
    outline = "M-232 0L-216-400H216L232 0H110V-300H-110V0"
    cornice = "M-214-404Q-216-446-246-464H246Q216-446 214-404"
    flutes = "".join(
        fill(f"M{x - 4}-404L{x * 1.1 - 4:.0f}-464h9L{x + 4}-404", "#8a5040", 0.3)
        for x in range(-216, 217, 18)
    )
    sockets = "".join(
        dot(x, y + 2, 44, "#fff0c8", 0.5) + dot(x, y, 44, "#7a4a30") + dot(x, y, 42, "url(#gold)")
        + dot(x, y, 37, "#120c22") + dot(x, y + 4, 32, "#2c2142") + ring(x, y + 3, 17, "#463660", 2)
        for x, y in SOCKETS
    )  # fmt: skip
    channel = "M-165-10V-322q0-30 30-30H135q30 0 30 30V-10"
    return svg(
        Rect(-260, -480, 520, 490),
        gradient("jamb", "#c08860", "#e8b070", "#a06448"),
        fill(outline, "url(#jamb)"),
        clipped("wall", outline, masonry(Rect(-232, -400, 464, 400), 50, 120)),
        slab(-216, -400, 432, 12, "#5a3040", 0.35),
        line(channel, GOLD, 22),
        line(channel, "#1e3c90", 16),
        line("M-114-3V-304H114V-3", "#8a5040", 12),
        line("M-112-3V-302H112V-3", GOLD, 5),
        paired(line("M-229-4L-213-398", "#e8bc80", 9), slab(-242, -12, 134, 20, "#a8684a")),
        paired(slab(-242, -14, 134, 5, "#f3c888")),
        sockets,
        fill(cornice, "url(#stone)"),
        clipped("cornice", cornice, flutes, slab(-250, -464, 500, 12, "#5a3040", 0.4)),
        line("M-218-402H218", "#e8bc80", 10),
        slab(-250, -478, 500, 15, "#ffe9b8"),
        gradient("dusk", "#30204870", "#30204800"),
        fill(cornice + "zM-250-478h500v14h-500", "url(#dusk)"),
        placed(0, -434, 1, wings()),
    )


def leaf() -> str:
    """The left one. Shut, the two show a sun over a pyramid."""
    turns = [math.radians(angle) for angle in range(99, 270, 18)]
    rays = "".join(
        through((r * math.cos(turn), r * math.sin(turn) - 196) for r in (48, 78 - n % 2 * 12))
        for n, turn in enumerate(turns)
    )
    return svg(
        Rect(-112, -304, 113, 304),
        gradient("lapis", "#14225c", "#2a52b4", "#1a3078"),
        slab(-112, -304, 113, 304, "url(#lapis)"),
        line("M0-286H-96V-16H0", GOLD, 2.5, 0.9),
        line(rays, GOLD, 4.5),
        dot(0, -196, 38, "url(#gold)"),
        ring(0, -196, 29, "#a86c1c", 2),
        fill("M1-112L-72-48H1", "url(#gold)"),
        line("M-18-96H0M-36-80H0M-54-64H0", "#a86c1c", 1.5),
        line("M-84-28" + "l7-7 7 7" * 6, TEAL, 3),
        slab(-112, -304, 113, 14, NIGHT, 0.45),
        slab(-1.5, -304, 3, 304, DARK),
    )


def beyond() -> str:
    """A stair that climbs into light."""
    steps = [
        slab(
            -115 + 8 * n, -14 - 15 * n + n * n / 2, 230 - 16 * n, 7 - n / 2, "#d98a2e", 0.6 - n / 14
        )
        for n in range(8)
    ]
    arches = [
        fill(f"M{-w} 0V{-h}h{w / 4}v-16h{w / 4}v-16h{w}v16h{w / 4}v16h{w / 4}V0", colour)
        for w, h, colour in ((96, 256, "#ffc458"), (76, 226, "#ffdc84"), (56, 196, "#fff0b8"))
    ]
    return svg(
        Rect(-115, -305, 230, 305),
        slab(-115, -305, 230, 305, "#f0a038"),
        *arches,
        light(0, -140, 110, 150, "#ffffff", 1),
        *steps,
    )


def column(x: float, size: float) -> str:
    bands = "".join(
        slab(-43, y, 86, 9, colour, 0.7)
        for y, colour in ((-430, LAPIS), (-416, GOLD), (-402, RED), (-110, GOLD), (-96, LAPIS))
    )
    shaft = "M-46 0L-42-440Q-46-500-84-530H-50V-900H50V-530H84Q46-500 42-440L46 0"
    petals = line("M-22-444Q-24-490-46-528M0-444V-528M22-444Q24-490 46-528", DARK, 3, 0.4)
    flutes = line("M-24-120V-385M0-120V-385M24-120V-385", DARK, 2, 0.2)
    shade = fill(shaft, "url(#round)")
    foot = slab(-60, -14, 120, 22, "#5a3c50") + slab(-60, -14, 120, 4, "#a8745c")
    return placed(
        x, 150 * (size - 1), size, fill(shaft, "#c88a5c"), bands, petals, flutes, shade, foot
    )


def crawlway() -> str:
    """The way on for those who lack a seal."""
    surround = slab(-27, -44, 54, 44, "#9c6850") + slab(-31, -52, 62, 10, "#c08c60")
    return surround + slab(-19, -42, 38, 42, "#1c1430") + fill("M-19 0L-8-13H8L19 0", "#46304c")


def hall() -> str:
    paving = "".join(f"M{x} 0L{x * 3.4} 440" for x in range(-880, 881, 110))
    paving += "".join(f"M-900 {y}H900" for y in (44, 90, 156, 250))
    frieze = "".join(
        fill(f"M{x} -330l-13-34q8 2 10 10l3-16 3 16q2-8 10-10", (TEAL, GOLD)[x // 40 % 2], 0.5)
        for x in range(-880, 900, 40)
    )
    brazier = (
        fill("M-22 24L-7 4V-112H7V4L22 24", "#3a2436") + line("M-5 2V-110", "#c88a4c", 2)
        + fill("M-38-132Q-32-104 0-104T38-132", "url(#gold)") + slab(-41, -136, 82, 6, "#ffe9a8")
    )  # fmt: skip
    return svg(
        HALL,
        gradient("round", "#ffd08018", "#30204870", "#141238e8", across=1, down=0),
        gradient("floor", "#5c3e52", "#1c1a3c", NIGHT, NIGHT),
        radial("gloom", *(NIGHT + level for level in ("00", "00", "38", "90", "dc", "ff"))),
        gradient("roof", NIGHT, NIGHT, NIGHT + "d0", NIGHT + "00"),
        slab(*HALL, "#443458"),
        masonry(Rect(-900, -780, 1800, 780), 60, 140, 1.2),
        slab(-900, -380, 1800, 58, "#1a2460", 0.8),
        line("M-900-380H900M-900-322H900", GOLD, 3, 0.5),
        frieze,
        fill("M-256 0L-236-400-266-470H266L236-400 256 0", NIGHT, 0.4),
        *(light(x, y, 260, 300, "#f08c3c", 0.55) for x, y in BRAZIERS),
        placed(290, 0, 1, crawlway()),
        slab(-900, 0, 1800, 440, "url(#floor)"),
        line(paving, NIGHT, 2, 0.3),
        *(light(x, 26, 220, 50, "#f08c3c", 0.4) for x, _ in BRAZIERS),
        slab(-254, 0, 508, 18, "#94604c") + slab(-254, 0, 508, 8, "#d8a06c"),
        slab(-276, 18, 552, 16, "#5c3e4c") + slab(-276, 18, 552, 7, "#94684f"),
        paired(column(470, 1.12), column(680, 1.35)),
        tag("rect", x=-900, y=-1060, width=1800, height=1700, fill="url(#gloom)"),
        slab(-900, -760, 1800, 380, "url(#roof)"),
        *(placed(x, 0, 1, brazier) + flame(x, y + 14, 4) for x, y in BRAZIERS),
    )


def outpouring() -> str:
    """The light of the open door, which has faded before it reaches the caption."""
    beams = "".join(
        fill(
            through(
                [(0, -150), *((620 * math.cos(t), 620 * math.sin(t) - 150) for t in (a, a + w))]
            ),
            "url(#beam)",
        )
        for a, w in ((n * math.tau / 17, 0.1 + 0.05 * (n % 3)) for n in range(17))
    )
    fade = "".join(
        tag("stop", offset=offset, stop_color="#ffd878", stop_opacity=alpha)
        for offset, alpha in ((0.2, 0), (0.36, 0.36), (0.65, 0.12), (1, 0))
    )
    stretch = "translate(0 -150) scale(1.5 .62)"
    return svg(
        LIGHT,
        tag("radialGradient", fade, id="beam", gradientUnits="userSpaceOnUse", cx=0, cy=0, r=390,
            gradientTransform=stretch),
        tag("filter", tag("feGaussianBlur", stdDeviation=4), id="soft"),
        gradient("spill", "#ffe090d0", "#ffb84a40", "#ffb84a10", "#ffb84a00"),
        tag("g", beams + fill("M-108 0H108L300 100H-300", "url(#spill)"), filter="url(#soft)"),
        light(0, -150, 330, 300, FLAME, 0.3),
        light(0, -150, 190, 250, "#fff0c0", 0.4),
        oval(0, 2, 108, 3, "#fff3c0", 0.6),
    )  # fmt: skip
