"""Bakes what each place lays over its flagstones: a pattern that repeats without a seam.

Run from the project's root: python -m tools.art.maze.bake_floors
"""

from __future__ import annotations

import math
from itertools import product
from random import Random

from PIL import Image

from tombtumble.puzzles.maze.view.masonry import PATTERN
from tombtumble.resources import ASSETS
from tools.art.maze.capstone import star
from tools.art.maze.props import at
from tools.art.maze.stage import blurred, group, line, oval, path, rendered

FOLDER = ASSETS / "art" / "maze"
SQUARE = 160
SIDE = PATTERN * SQUARE
CORNERS = list(product(range(0, SIDE + 1, SQUARE), repeat=2))


def repeated(svg: str) -> str:
    """What runs off one edge comes in at the other."""
    return "".join(at(x, y, svg) for x, y in product((-SIDE, 0, SIDE), repeat=2))


def entrance(random: Random) -> Image.Image:
    """Tongues of rippled sand, which bury the joints."""
    svg = ""
    for x, y, size in ((130, 150, 1.15), (390, 330, 0.9), (120, 420, 0.6)):
        drift = blurred(
            8, oval(0, 0, 130, 52, "#ecc684", 0.5), oval(30, 26, 70, 46, "#ecc684", 0.5)
        )
        for n in range(-3, 5):
            reach = 95 - 4.5 * n * n + random.uniform(-10, 10)
            crest = f"M{-reach:.0f} {n * 13}q{reach / 2:.0f}-9 {reach:.0f} 0t{reach:.0f} 0"
            drift += line(crest, "#c08c4c", 2.4, 0.3) + at(0, -2.4, line(crest, "#fff0c4", 2, 0.4))
        svg += at(x, y, group('transform="rotate(-18)"', drift), size)
    return rendered(SIDE, SIDE, repeated(svg))


def gallery(random: Random) -> Image.Image:
    """Glazed tiles, with a worn flower where four meet."""
    petal = path("M0-5Q-9-17 0-30Q9-17 0-5Z", "#bcd8f4", 0.3)
    flower = "".join(group(f'transform="rotate({45 + 90 * n})"', petal) for n in range(4))
    border = line(f"M26 14H{SQUARE - 26}M26 {SQUARE - 14}H{SQUARE - 26}", "#bcd8f4", 2, 0.16)
    border += line(f"M14 26V{SQUARE - 26}M{SQUARE - 14} 26V{SQUARE - 26}", "#bcd8f4", 2, 0.16)
    corner = flower + border + oval(0, 0, 5, 5, "#e0a53c", 0.7)
    return rendered(SIDE, SIDE, *(at(x, y, corner) for x, y in CORNERS))


def crypt(random: Random) -> Image.Image:
    """The net of light under shallow water: bright where two of its cells meet."""
    side = SIDE // 2
    cells = [
        ((x + random.random()) * side / 5, (y + random.random()) * side / 5)
        for x, y in product(range(5), repeat=2)
    ]
    levels = bytearray()
    for y, x in product(range(side), repeat=2):
        across = x + 4 * math.sin(y * 6 * math.tau / side)
        down = y + 4 * math.sin(x * 5 * math.tau / side)
        nearest, second, *_ = sorted(
            math.hypot(math.remainder(across - a, side), math.remainder(down - b, side))
            for a, b in cells
        )
        levels.append(round(46 * math.exp((nearest - second) / 3.5)))
    picture = Image.new("RGBA", (side, side), "#a0f8e4")
    picture.putalpha(Image.frombytes("L", (side, side), bytes(levels)))
    return picture


def treasury(random: Random) -> Image.Image:
    """Polished porphyry, veined, with a gold stud where four slabs meet."""
    veins = ""
    for _ in range(7):
        steps = "".join(f"l{random.randint(8, 40)} {random.randint(-8, 34)}" for _ in range(7))
        veins += line(
            f"M{random.randrange(SIDE)} {random.randrange(SIDE)}{steps}", "#e8c0f0", 1.6, 0.13
        )
    sheen = path("M10 110L110 10H140L10 140Z", "#fff", 0.04)
    stud = path("M0-11L11 0 0 11-11 0Z", "#c8902c", 0.8) + path("M0-11L11 0H-11Z", "#ffe08a", 0.35)
    return rendered(SIDE, SIDE, repeated(veins), *(at(x, y, sheen + stud) for x, y in CORNERS))


def heart(random: Random) -> Image.Image:
    """Speckled granite, with a copper pin where four slabs meet."""
    svg = ""
    for _ in range(420):
        x, y, size = random.uniform(4, SIDE - 4), random.uniform(4, SIDE - 4), random.uniform(1, 3)
        svg += oval(x, y, size, size * 0.7, random.choice(("#e8eef8", "#10141c")), 0.16)
    pin = oval(0, 0, 9, 9, "#10141c", 0.5) + oval(0, 0, 7, 7, "#b87c58", 0.85)
    pin += oval(-2, -2, 3, 3, "#f0c098", 0.6)
    svg += "".join(at(x, y, pin) for x, y in CORNERS)
    return rendered(SIDE, SIDE, svg)


def gatehouse(random: Random) -> Image.Image:
    """Green stone, scored by dragged chains, with a riveted plate where four slabs meet."""
    scores = ""
    for _ in range(9):
        score = f"M0 0q40 {random.randint(-14, 14)} {random.randint(60, 110)} -24"
        pair = "".join(at(0, y, line(score, "#e4ecb0", 1.6, 0.13)) for y in (0, 7))
        scores += at(random.randrange(SIDE), random.randrange(SIDE), pair)
    plate = path("M-12-12H12V12H-12Z", "#28301c", 0.75)
    plate += "".join(oval(x, y, 2.4, 2.4, "#c8a458") for x, y in product((-6, 6), repeat=2))
    return rendered(SIDE, SIDE, repeated(scores), *(at(x, y, plate) for x, y in CORNERS))


def scales(random: Random) -> Image.Image:
    """Pale jade, banded like malachite, with an ebony bead where four slabs meet."""
    bands = ""
    for x, y in ((90, 110), (330, 200), (190, 390)):
        rings = (f"M{-r} 0a{r} {r * 0.7:.0f} 0 1 1 {r} {r * 0.7:.0f}" for r in (22, 40, 64))
        turned = f'transform="rotate({random.randrange(360)})"'
        bands += at(x, y, group(turned, line("".join(rings), "#fff", 5, 0.11)))
    bead = oval(0, 0, 9, 9, "#e4f0f8", 0.9) + oval(0, 0, 5.5, 5.5, "#1c3060")
    return rendered(SIDE, SIDE, repeated(bands), *(at(x, y, bead) for x, y in CORNERS))


def capstone(random: Random) -> Image.Image:
    """Polished limestone flushed with dawn, set in gold, with a star where four slabs meet."""
    flush = blurred(
        30, oval(140, 150, 110, 80, "#ffc8c0", 0.3), oval(370, 380, 90, 70, "#ffc8c0", 0.3)
    )
    veins = ""
    for _ in range(8):
        steps = "".join(f"l{random.randint(8, 36)} {random.randint(-30, 6)}" for _ in range(6))
        veins += line(
            f"M{random.randrange(SIDE)} {random.randrange(SIDE)}{steps}", "#fff", 1.6, 0.2
        )
    sheen = path("M10 110L110 10H140L10 140Z", "#fff", 0.1)
    threads = line(f"M0 {SQUARE}V0H{SQUARE}", "#c8943c", 3, 0.85)
    inlay = oval(0, 0, 12, 12, "#c8943c") + star(11, "#fff4d0")
    slabs = (at(x, y, part) for part in (sheen + threads, inlay) for x, y in CORNERS)
    return rendered(SIDE, SIDE, repeated(flush + veins), *slabs)


def bake() -> dict[str, Image.Image]:
    floors = entrance, gallery, crypt, treasury, heart, gatehouse, scales, capstone
    return {f"{floor.__name__}-floor.webp": floor(Random(floor.__name__)) for floor in floors}


if __name__ == "__main__":
    for name, baked in bake().items():
        baked.save(FOLDER / name, quality=90)
