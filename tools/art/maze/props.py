"""What furnishes the rooms, as SVG. Each thing stands on 0,0 and is lit from its right."""

from __future__ import annotations

import math
from random import Random

from tools.art.maze.stage import WALL_LENGTH, box, group, line, oval, path

SHADOW = "#12081c"
LAPIS, OCHRE, RED, GREEN, CREAM = "#27509e", "#e0a53c", "#a83a22", "#22806e", "#f0dcb0"
GOLD, PALE_GOLD, DARK_GOLD = "#e8a92e", "#ffe08a", "#8f5218"
WALL_HEIGHT = 640


def mirrored(svg: str) -> str:
    return svg + group('transform="scale(-1 1)"', svg)


def at(x: float, y: float, svg: str, size: float = 1) -> str:
    return group(f'transform="translate({x:.1f} {y:.1f}) scale({size})"', svg)


def band(top: float, height: float, fill: str, opacity: float = 1) -> str:
    return box(0, -top, WALL_LENGTH, height, fill, opacity)


def ashlar(random: Random, stone: str, course: int = 64) -> str:
    """A wall of large blocks, no two of one shade."""
    svg = band(WALL_HEIGHT, WALL_HEIGHT, stone)
    for top in range(course, WALL_HEIGHT + 1, course):
        x = 0.0
        while x < WALL_LENGTH:
            width = min(WALL_LENGTH - x, random.uniform(1.2, 2.6) * course)
            svg += box(x, -top, width, course, SHADOW, random.uniform(0, 0.16))
            svg += line(f"M{x:.0f} {-top}v{course}h{width:.0f}", SHADOW, 2.5, 0.25)
            x += width
    return svg


def chequered_band(top: float, height: float) -> str:
    colours = (LAPIS, OCHRE, RED, OCHRE, GREEN, OCHRE)
    cells = (box(x * 20 + 2, 3 - top, 16, height - 6, colours[x % 6]) for x in range(40))
    return band(top, height, "#2c1a12") + "".join(cells)


def column(stone: str, bands: tuple[str, ...] = (), height: int = 330) -> str:
    """A papyrus column, under a pier that rises out of sight."""
    top = -height
    shaft = f"M-34 0Q-46-30-42-70L-34 {top}H34L42-70Q46-30 34 0Q0 18-34 0Z"
    bell = f"M-34 {top}q-2-50-40-72q74-22 148 0q-38 22-40 72q-34 12-68 0Z"
    svg = oval(0, 10, 60, 24, stone) + oval(0, 10, 60, 24, SHADOW, 0.45) + oval(0, 0, 60, 24, stone)
    svg += path(shaft, stone) + path(bell, bands[0] if bands else stone)
    for x in (-52, -26, 0, 26, 52):
        petal = f"M{x * 0.5 - 7} {top + 4}Q{x * 0.55 - 9} {top - 40} {x} {top - 64}"
        petal += f"Q{x * 0.55 + 9} {top - 40} {x * 0.5 + 7} {top + 4}Z"
        svg += path(petal, CREAM, 0.8) if bands else path(petal, SHADOW, 0.16)
    svg += oval(0, top - 73, 74, 13, stone) + box(-32, top - 700, 64, 627, stone)
    for n in range(5):
        colour, opacity = (bands[n % len(bands)], 1) if bands else (SHADOW, 0.25)
        svg += line(f"M-35 {top + 8 + n * 13}q35 14 70 0", colour, 9 if bands else 3, opacity)
    for n, colour in enumerate(bands):
        svg += line(f"M-42 {-60 - n * 13}q42 16 84 0", colour, 9)
    for edge, opacity in ((-16, 0.3), (12, 0.22)):
        dark = f"M-34 0Q-46-30-42-70L-34 {top}q-2-50-40-72l42-10V{top - 700}H{edge}V9Z"
        svg += path(dark, SHADOW, opacity)
    return svg


def doorway(stone: str, inside: str) -> str:
    """A gate with leaning jambs, under a winged sun."""
    wing = path("M12-288Q60-298 104-290Q70-270 12-272Z", SHADOW, 0.4)
    return (
        path("M-128 0L-112-258H112L128 0Z", stone)
        + path("M-114-262q0-30-20-44v-12H134v12q-20 14-20 44Z", stone)
        + box(-118, -266, 236, 9, SHADOW, 0.35)
        + box(-134, -307, 268, 5, SHADOW, 0.3)
        + mirrored(wing + line("M98-16L90-232", SHADOW, 12, 0.14))
        + oval(0, -282, 12, 12, RED, 0.7)
        + path("M-70 0V-226H70V0Z", inside)
    )


def colossus(stone: str, stripe: str) -> str:
    """A king's head."""
    cloth = "M0-330C60-330 95-312 108-280L160-130Q162-112 140-104L104-92V60H0Z"
    half = path("M0-60H120Q200-50 215 60H0Z", stone) + path(cloth, stone)
    for n in range(6):
        y, x = -268 + 26 * n, 112 + 9 * n
        half += path(f"M60 {y + 8}L{x} {y}l4 12L60 {y + 20}Z", stripe)
        half += box(52, -92 + 24 * n, 52, 11, stripe)
    for x in (16, 46, 76):
        half += line(f"M{x * 0.8}-272L{x * 1.15} {-329 + x * x / 210}", stripe, 12)
    half += path("M0-262H72L92-190 78-116 50-84V-30H0Z", SHADOW, 0.45)
    half += oval(73, -200, 11, 26, stone)
    half += path("M-1-262H66Q72-200 63-162Q50-108-1-100Z", stone) + box(-1, -276, 72, 17, stripe)
    half += line("M12-226Q36-240 62-226", SHADOW, 5, 0.45)
    half += path("M13-205Q33-223 54-208L65-209 54-202Q33-194 13-205Z", SHADOW, 0.55)
    half += line("M10-218Q8-190 17-170", SHADOW, 3, 0.2)
    half += path("M0-158L17-166 12-172 0-168Z", SHADOW, 0.35)
    half += path("M0-142Q12-147 27-141Q12-135 0-137ZM0-128L15-130Q8-122 0-122Z", SHADOW, 0.45)
    half += path("M-1-102H15L21-30H-1Z", stripe)
    shade = "M0-330C-60-330-95-312-108-280L-160-130Q-162-112-140-104L-104-92V-60H-120"
    shade += "Q-200-50-215 60H0V-160L-12-168-5-222 0-230Z"
    return (
        mirrored(half) + path("M0-312q16 8 7 46H-7q-9-38 7-46Z", stone) + path(shade, SHADOW, 0.3)
    )


def dune(width: float, height: float, lit: str, shaded: str) -> str:
    """Its crest winds down from the peak, between the lit slope and the shaded one."""
    w, h = width, height
    back = f"M{-w} {h * 0.2}C{-w * 0.5} {-h * 0.1} {-w * 0.25} {-h * 0.85} 0 {-h}"
    front = f"C{w * 0.2} {-h * 0.8} {w * 0.5} {-h * 0.1} {w} {h * 0.2}Q0 {h * 1.2} {-w} {h * 0.2}Z"
    crest = f"C{w * 0.1} {-h * 0.6} {-w * 0.22} {-h * 0.3} {-w * 0.05} {h * 0.1}"
    crest += f"S{w * 0.1} {h * 0.6} 0 {h * 0.7}Q{-w * 0.5} {h * 0.7} {-w} {h * 0.2}Z"
    return path(back + front, lit) + path(back + crest, shaded)


def bearer(kind: int) -> str:
    """One of a painted procession, 170 high, walking to the left."""
    skin, dark = (RED, "#b9772e", RED)[kind % 3], "#241420"
    svg = path("M-9-66L-22-6-36 0H-12L2-46 14-6 2 0H26L12-66Z", skin)
    svg += path("M-23-128H23L9-88H-9Z", skin) + line("M20-125L25-96 21-70", skin, 7)
    svg += line("M-20-125L-32-102-52-112", skin, 7)
    svg += path("M-10-90H10L15-56-26-52Z" if kind % 2 else "M-10-94H10L22-18H-20Z", "#fff6e0")
    svg += box(-10, -93, 20, 5, OCHRE) + path("M-17-129H17Q0-100-17-129Z", GREEN)
    heads = (
        path("M-6-128V-138L-30-144V-149L-10-155-9-178-2-158 4-178 8-152V-128Z", dark),
        path("M-4-128V-136H-12V-143L-16-145-11-157H8V-128Z", skin),
        oval(0, -172, 14, 14, RED) + path("M-6-128V-140L-21-142Q-16-158 8-158V-128Z", GREEN),
    )
    svg += heads[kind % 3] + path("M-6-159Q16-164 16-140V-118H3V-146Z", (LAPIS, dark)[kind % 2])
    if kind % 3 == 1:
        return (
            svg
            + line("M-52-112V-140", GREEN, 3)
            + path("M-52-136l-15-26 10 6 5-12 5 12 10-6Z", LAPIS)
        )
    return svg + line("M-52 0V-150l-11 6", dark, 3)


def glyphs(random: Random, rows: int, colour: str) -> str:
    """A column of signs, downwards from 0,0."""
    signs = (
        "M-9 10l3-4 3 4 3-4 3 4 3-4 3 4",
        "M-9 9Q0 1 9 9Q0 16-9 9Z",
        "M0 18V8M-6 9H6M0 8q-7-8 0-8t0 8",
        "M-8 14H8Q0-2-8 14Z",
        "M-3 18V0Q8 6-3 13",
        "M-8 4H8V15H2M-8 4V15",
    )
    return "".join(at(0, 23 * n, line(random.choice(signs), colour, 2.4)) for n in range(rows))


def jar(clay: str, trim: str) -> str:
    body = "M-14 0Q-46-60-32-88Q-26-100-13-104V-118L-20-126H20L13-118V-104Q26-100 32-88Q46-60 14 0"
    dark = "M-14 0Q-46-60-32-88Q-26-100-13-104V-118L-20-126H0Q6-104-2-92Q-10-50 0 4Z"
    svg = path(body + "Q0 7-14 0Z", clay) + line("M-34-82Q0-68 34-82M-35-68Q0-54 35-68", trim, 6)
    return (
        svg + path(dark, SHADOW, 0.35) + oval(0, -126, 20, 6, clay) + oval(0, -126, 14, 3.5, SHADOW)
    )


def barque(wood: str, trim: str) -> str:
    hull = "M0 0H80Q140-10 152-70Q156-92 142-104L178-112Q166-92 168-66Q164 10 90 26H0Z"
    svg = path("M-48 0V-74H48V0Z", wood) + path("M-48 0V-74H48V0Z", SHADOW, 0.3)
    svg += path("M-58-72V-82Q-20-108 58-84V-72Z", trim) + box(-30, -58, 60, 58, "#ffe8a0")
    svg += line("M-10 0V-58M10 0V-58", wood, 5) + line("M-70-96L-136 44", wood, 5)
    return svg + mirrored(path(hull, wood) + line("M0 4H80Q140-6 156-62", trim, 6))


def lily_pads(random: Random, count: int) -> str:
    svg = ""
    for n in range(count):
        x, y, size = random.gauss(0, 55), random.gauss(0, 22), random.uniform(0.6, 1.3)
        pad = path("M0 0L20-5A22 10 0 1 0 21 3Z", random.choice(("#4f9e6a", "#3c8660", "#66b070")))
        if n % 5 == 4:
            pad += path("M0 0L-13-11-5-9-6-19 0-12 5-20 6-9 14-12Z", "#f4dce8")
        svg += at(x, y, pad, round(size, 2))
    return svg


def reeds(random: Random) -> str:
    svg = ""
    for n in range(9):
        x, height = -11 * n + random.uniform(0, 16), random.uniform(70, 200) - 8 * n
        green = random.choice(("#4f9e6a", "#3c8660", "#78bc78"))
        svg += line(f"M{-3 * n} 0Q{-3 * n} {-height / 2:.0f} {x:.0f} {-height:.0f}", green, 3)
        fan = path("M0 4L-19-20Q-3-34 14-24Z", green)
        svg += at(x, -height, group(f'transform="rotate({-4 * n})"', fan))
    return svg


def jackal() -> str:
    """The guardian, lying on a gilded shrine."""
    body = (
        "M-130 0C-140-40-115-70-75-68C-40-66-10-62 15-80C28-92 30-120 34-142L30-205 52-165 58-208 "
        "72-158C84-152 92-144 128-134L126-122 82-116C72-100 80-60 74-26L150-16Q158-8 154 0Z"
    )
    svg = path("M-132 0L-122-104H142L152 0Z", GOLD) + path("M-122-104H142L158-130H-138Z", DARK_GOLD)
    svg += path("M-138-130H158L150-146H-130Z", PALE_GOLD)
    svg += "".join(box(x, -88, 16, 72, DARK_GOLD, 0.7) for x in range(-106, 130, 31))
    figure = at(3, -2, path(body, "#b98ac0")) + path(body, "#1c1230")
    figure += line("M-128-14Q-152 10-146 80", "#1c1230", 13) + line(
        "M-108-8Q-110-48-70-46Q-44-40-52-10H-10", "#4a3466", 3
    )
    figure += path("M28-112L77-98V-84L22-94Z", GOLD) + path("M60-190L67-160 58-160Z", GOLD)
    return svg + at(0, -138, figure + path("M74-143q9-5 17 3q-9 3-17-3Z", PALE_GOLD))


def hoard(random: Random, width: float, height: float, fill: str) -> str:
    """A heap of coins, which catch the light towards its top."""
    w, h = width, height
    outline = f"M{-w} 0C{-w * 0.5} {-h * 0.2} {-w * 0.25} {-h} 0 {-h}S{w * 0.5} {-h * 0.2} {w} 0"
    svg = path(f"{outline}Q0 {h * 0.6} {-w} 0Z", fill)
    for _ in range(int(w * h / 55)):
        x, rise = random.uniform(-1, 1), random.uniform(-0.35, 1)
        y = -h * rise * (math.cos(x * math.pi / 2) ** (2.6 if rise > 0 else 0.6))
        brightness = rise + 0.5 * x + random.gauss(0, 0.25)
        colour = PALE_GOLD if brightness > 0.75 else GOLD if brightness > 0.1 else DARK_GOLD
        svg += oval(x * w, y, 6.5, random.uniform(2, 4), colour, 0.75)
    return svg


def chest() -> str:
    """Open, and brim full."""
    lid = path("M-60-62L-52-124Q0-138 52-124L60-62Z", "#5c2030")
    lid += line("M-60-62L-52-124Q0-138 52-124L60-62", GOLD, 6)
    coins = path("M-58-60Q-30-70-14-86T24-80 58-60Z", PALE_GOLD)
    body = box(-62, -62, 124, 62, "#a83c30") + box(-62, -62, 34, 62, SHADOW, 0.3)
    straps = "".join(box(x, -62, 12, 62, GOLD) for x in (-46, 34)) + box(-65, -66, 130, 10, GOLD)
    return lid + coins + body + straps + oval(0, -44, 9, 11, GOLD)
