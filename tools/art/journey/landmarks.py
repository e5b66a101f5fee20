"""The places of the Expedition's map. Each is about 120 units wide and stands on the origin."""

from tombtumble.drawing.shapes import Rect
from tools.art.journey.pen import (
    DARK,
    FLAME,
    GILT,
    GOLD,
    LAPIS,
    RED,
    ROCK,
    SHADOW,
    STONE,
    TEAL,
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
    paired,
    palm,
    placed,
    ring,
    slab,
    tag,
    through,
)  # fmt: skip

WATER = "#7fe6dc"


def doorway(x: float, y: float, width: float, height: float) -> str:
    return (
        light(x, y - height / 2, 1.8 * width, 1.1 * height, FLAME, 0.6)
        + slab(x - width / 2 - 1.5, y - height - 1.5, width + 3, height + 1.5, "#6a3428")
        + slab(x - width / 2, y - height, width, height, "url(#fire)")
    )


def cornice(x: float, y: float, width: float, depth: float) -> str:
    return block(x, y, width, 7, depth, STONE, -3) + slab(x - width / 2, y - 1, width, 2.4, LAPIS)


def camp() -> str:
    return "".join([
        fill("M-24 0L30 0 52-12 10-14", SHADOW, 0.35),
        fill("M-4-34L18-42 38-10 16 0", "#a8607a"),
        fill("M5-37.5L11-39.5 31-7 25-4", RED),
        fill("M-24 0L-4-34 16 0", "#ffe9b8"),
        fill("M-12 0L-4-24 4 0", "url(#fire)"),
        line("M-4-34V-48", "#ffe9b8", 1.3),
        fill("M-4-48l13 3-13 4", RED),
    ])  # fmt: skip


def threshold() -> str:
    return "".join([
        fill("M-66-6L-52-62-30-90 14-98 46-76 70-14", "url(#rock)"),
        fill("M14-98L46-76 70-14 30-8 28-66", ROCK[2]),
        fill("M-52-62L-30-90 14-98 28-66-14-74", ROCK[0]),
        block(-6, -6, 62, 56, 14, STONE, 5),
        cornice(-6, -62, 54, 14),
        dot(-6, -53, 3.6, RED),
        line("M-23-54H-13M1-54H11", LAPIS, 3),
        doorway(-6, -6, 22, 38),
        gradient("drift", "#f5c98a", "#d9976c", "#b8786a00"),
        fill("M-92 8Q-66-8-50-34Q-30-28-8-10Q20-4 44-26Q62-20 92 6Q0 22-92 8", "url(#drift)"),
        fill("M44-26Q62-20 84 0Q66 4 48 2Q58-10 44-26", "#7a4a68", 0.6),
    ])  # fmt: skip


def quarry() -> str:
    cut = "#f0be88", "url(#rock)", ROCK[2]
    return "".join([
        block(-14, -22, 96, 24, 34, cut),
        block(-24, -50, 64, 20, 24, cut),
        block(-34, -73, 36, 16, 16, cut),
        line("M-40-22v-23M-14-22v-23M12-22v-23M-34-50v-19M-10-50v-19", "#553358", 1, 0.5),
        line("M-52-22l5-25M-45-22l5-25M-51-28h7M-50-34h7M-48-41h7", "#ffe9b8", 1.2),
        line("M18-52L26-92 34-54M6-80L58-104", "#3a2030", 4),
        line("M18-52L26-92 34-54M6-80L58-104", "#e0a468", 2.2),
        dot(6, -78, 5, "#8a5560"),
        line("M57-103V-76M57-76l-9 10M57-76l8 8", "#ffe9b8", 1),
        block(54, -50, 18, 15, 10, STONE),
        block(-36, -8, 24, 14, 14, STONE),
        block(26, -10, 20, 16, 14, STONE),
        block(2, -7, 16, 11, 11, STONE),
    ])  # fmt: skip


def gallery() -> str:
    def pillar(x: float) -> str:
        return (
            slab(x - 4, -54, 8, 38, "#ffe0a4") + slab(x + 1.5, -54, 2.5, 38, "#c8885c")
            + fill(f"M{x - 4}-50q0-6-4-10h16q-4 4-4 10", TEAL) + slab(x - 4, -50, 8, 2.4, RED)
            + slab(x - 4, -24, 8, 3, LAPIS)
        )  # fmt: skip

    eye = (
        fill("M-15 0Q-2-11 13 0Q-2 8-15 0", "#fff6dc") + dot(-1, -1, 4, "#14225c")
        + line("M-15 0Q-2-11 13 0h5M13 0Q-2 8-15 0M-14-8Q-1-16 16-7M-4 5v10M0 5q8 12 15 7q2-4-2-4",
               "#14225c", 2)
    )  # fmt: skip
    frieze = (slab(x, -68, 4, 6, (RED, LAPIS, TEAL)[x // 6 % 3]) for x in range(-55, 40, 6))
    return "".join([
        block(-8, -8, 112, 8, 34, STONE),
        block(-8, -16, 96, 44, 26, STONE),
        gradient("mural", "#a02c24", "#e86838", "#ffb858"),
        slab(-54, -60, 92, 44, "url(#mural)"),
        placed(-9, -39, 1, eye),
        *(pillar(x) for x in (-52, -35, 19, 36)),
        block(-8, -59, 102, 12, 28, STONE),
        *frieze,
        cornice(-8, -71, 102, 28),
        fill("M-50-80.5H38L48-87H-40", "#d8975c", 0.6),
        block(-8, -3, 34, 6, 6, STONE),
    ])  # fmt: skip


def terraces() -> str:
    green = "#4cb884", "url(#stone)", STONE[2]
    parts = []
    for x, y, width, depth in ((-12, -8, 108, 46), (-8, -31, 78, 32), (-4, -54, 48, 20)):
        parts += [
            block(x, y, width, 17, depth, green),
            line(f"M{x - width / 2 + 1} {y - 17}h{width - 2}", "#ffe9b8", 1.6),
            *(fill(f"M{x + n - 3} {y}v-8a3 3 0 0 1 6 0v8", "#6a3c50")
              for n in (-44, -31, -18, 18, 31, 44) if abs(n) < width / 2 - 4),
            fill(f"M{x - 7} {y}v-18l9-6h14l-9 6v18", TEAL),
            line(f"M{x - 3} {y - 16}v10M{x + 3} {y - 13}v12", "#e0fff8", 1.3),
            oval(x, y, 10, 2, "#e0fff8"),
        ]  # fmt: skip
    trees = (
        palm(x, y, s, "#58c890") for x, y, s in ((-20, -75, 0.6), (20, -76, 0.5), (46, -31, 0.6))
    )
    return "".join([*parts, *trees])


def crypt() -> str:
    damp = "#e4e4b8", "url(#damp)", "#3c5474"
    tomb = "".join([
        block(-5, -6, 80, 58, 26, damp, 5),
        block(-5, -64, 72, 7, 26, damp, -3),
        slab(-41, -65, 72, 2.4, LAPIS),
        block(0, -76, 40, 9, 12, damp, 2),
        slab(-16, -52, 22, 46, "url(#deep)"),
        *(slab(x, -44, 10, 38, "url(#deep)") for x in (-34, 14)),
        line("M-19-55H9", "#f4ecc0", 3),
        fill("M-44-71h22q-2 11-6 4-3 17-7 3-6 8-9-7M14-71h20q0 16-5 7-5 10-8-1-5 3-7-6", "#2c9c78"),
    ])  # fmt: skip
    return "".join([
        gradient("damp", "#f0d8a0", "#b0b48c", "#2c8490"),
        gradient("deep", "#0a1c40", "#187c90", "#90ffe8", "#b0fff0"),
        gradient("mirror", "#9ff0e080", "#9ff0e000"),
        light(-4, -20, 84, 30, TEAL, 0.8),
        slab(-44, -20, 78, 18, "url(#mirror)"),
        clipped("sunk", "M-60-20H34L70-40V-120H-60", tag("g", tomb, transform="rotate(6 0 -20)")),
        fill("M-62-18v-32l5 5 5-2v29", "url(#damp)"),
        fill("M58-20v-16l4-4 5 5v15", "url(#damp)"),
        line("M-48-19.5H35L52-29M-68-17h20M54-19h18M-30-14h20M4-12h26", WATER, 1.3, 0.9),
    ])  # fmt: skip


def observatory() -> str:
    """Two domes, one with a telescope, under the stars of the Twins."""

    def tower(x: float, height: float, *fittings: str) -> str:
        dome = (
            fill("M-18 0a18 19 0 0 1 36 0q-18 5-36 0", "#4478e0"),
            fill("M0-19a18 19 0 0 1 18 19q-4 1-10 2Q9-12 0-19", "#1c3488"),
            line("M-18 0q18 5 36 0M0-19Q-9-12-8 2", GOLD, 1.6),
        )
        return "".join([
            block(x, -20, 36, height, 15, STONE, 4),
            block(x, -20 - height, 34, 5, 15, STONE),
            placed(x + 4.5, -27 - height, 1, *dome, *fittings),
            slab(x - 16, -30, 32, 3, LAPIS),
            *(slab(x + n, -14 - height, 3, 9, "#8a4830") for n in (-8, -1.5, 5)),
        ])  # fmt: skip

    telescope = (
        fill("M2-9L22-31 29-24 6-5", "url(#gold)"),
        line("M21-32L30-23", "#fff3b4", 3),
        line("M12-19l5 5", "#a86c1c", 1.5),
    )
    orbit = line("M-13 0a13 5 0 0 0 26 0 13 5 0 0 0-26 0", GOLD, 1.5, transform="rotate(-25)")
    sphere = light(0, 0, 26, 26, FLAME, 0.5), ring(0, 0, 11, GOLD, 1.8), orbit, dot(0, 0, 3, GOLD)
    twins = (-22, -92), (-10, -102), (6, -96)
    return "".join([
        block(-8, -8, 104, 10, 32, STONE, 2),
        tower(-38, 30),
        block(-6, -20, 34, 24, 12, STONE),
        tower(28, 44, *telescope),
        doorway(-6, -18, 11, 18),
        line("M-2-48v-8", GOLD, 2),
        placed(-2, -67, 1, *sphere),
        line(through(twins), "#cfdaff", 0.8, 0.6),
        *(light(x, y, 8, 8, "#cfdaff", 0.7) + dot(x, y, 1.7, "#ffffff") for x, y in twins),
        block(-6, -3, 26, 8, 6, STONE),
    ])  # fmt: skip


def locks() -> str:
    def gate(x: float, y: float, scale: float) -> str:
        bars = "".join(f"M{n}-40V-4" for n in (-10, -3.3, 3.3, 10)) + "M-14-30H14M-14-16H14"
        return placed(
            x, y, scale,
            block(0, 0, 58, 52, 10, STONE, 5),
            cornice(0, -52, 50, 10),
            doorway(0, 0, 28, 40),
            line(bars, "#3a2038", 2.6),
            dot(0, -23, 5.5, "#3a2038") + dot(0, -23, 4, GOLD),
        )  # fmt: skip

    return gate(44, -40, 0.76) + gate(14, -25, 0.88) + gate(-24, -8, 1)


def summit() -> str:
    """Two towers with the sun between them, which is the sign for the horizon."""

    def tower(x: float) -> str:
        slit = slab(x - 1.5, -44, 3, 18, "#a8683c")
        return block(x, -14, 30, 42, 12, STONE, 4) + cornice(x, -56, 23, 12) + slit

    return "".join([
        light(0, -66, 76, 70, FLAME, 0.7),
        dot(1, -68, 23, "#ffd868") + dot(1, -68, 19, "#fff6d0"),
        block(-6, -4, 86, 8, 22, STONE),
        tower(-28),
        block(-2, -14, 30, 26, 8, STONE),
        tower(24),
        doorway(-2, -13, 12, 19),
    ])  # fmt: skip


def treasury() -> str:
    def obelisk(x: float) -> str:
        tip = fill(f"M{x - 3.5}-70l4.5-10 6 8-3 2", GOLD)
        return (
            block(x, -10, 11, 60, 5, STONE, 2)
            + tip
            + line(f"M{x}-62v40", "#a8683c", 1.4, stroke_dasharray="3 4")
        )

    walls = "M-38-16L-34-60H24L28-16"
    return "".join([
        block(-8, -8, 104, 8, 30, STONE),
        block(-5, -16, 66, 44, 22, STONE, 4),
        clipped("vault", walls, masonry(Rect(-40, -60, 70, 44), 9, 16)),
        slab(-37, -26, 64, 4, LAPIS),
        cornice(-5, -60, 60, 22),
        fill("M-28-69L0-102 20-69", GILT[1]),
        fill("M20-69L0-102 32-77", GILT[2]),
        doorway(-5, -16, 20, 30),
        dot(-5, -53, 4, GOLD),
        fill("M-28-7Q-14-14-5-27Q4-14 18-7", "url(#gold)"),
        *(dot(x, y, 1.7, c) for x, y, c in ((-8, -16, RED), (2, -12, TEAL), (-15, -10, LAPIS))),
        obelisk(-50),
        obelisk(42),
    ])  # fmt: skip


def chamber(number: int) -> str:
    """A corbelled room of the pyramid, with its floor at the origin."""
    outline = "M-52 0V-40h9v-9h11v-9h12v-9h40v9h12v9h11v9h9V0"
    stone = "#c8ccdc", "#7c84a4", "#444868"

    def weight(x: float, y: float) -> str:
        return block(x, y, 24, 24, 9, stone) + slab(x - 12, y - 14, 24, 4, GOLD)

    spokes = tag(
        "g", "".join(line("M-20 0H20", GOLD, 2.4, transform=f"rotate({a})") for a in (15, 75, 135))
    )
    wheel = ring(0, 0, 16, GOLD, 3.5) + spokes + dot(0, 0, 4, DARK)
    vessel = "M-7-46h14l-2 6q13 1 12 12Q16-17 0-8-16-17-17-28q-1-11 12-12"
    things = (
        line("M2-66V-44M2-44l-12 10M2-44l13 6", GOLD, 1.5)
        + weight(-1, -10) + slab(-16, -3, 34, 3, GOLD),
        placed(-18, -27, 1, wheel) + weight(22, 0) + line("M-18-43H24V-28", GOLD, 1.2),
        light(0, -28, 44, 40, "#ff7850", 0.9) + fill(vessel, "url(#gold)")
        + fill("M0-34l7 12H-7", RED) + slab(-13, -8, 26, 8, stone[1]),
    )  # fmt: skip
    return line(outline + "z", "#e8b070", 3) + clipped(
        f"room{number}",
        outline,
        slab(-52, -68, 104, 68, "#1a1840"),
        light(0, -4, 70, 60, ("#4878e8", "#28b0b0", "#e04858")[number], 0.75),
        line(outline, "#0b1024", 7, 0.5),
        things[number],
        paired(flame(43, -18, 0.6), line("M43-18v6", GOLD, 1.5)),
    )


LANDMARKS = threshold, quarry, gallery, terraces, crypt, observatory, locks, summit, treasury
