"""Bakes the rooms in which chambers stand, each for a wide window and for a tall one.

Run from the project's root: python -m tools.art.maze.bake_rooms
"""

from __future__ import annotations

from random import Random

from PIL import Image, ImageChops

from tombtumble.puzzles.maze.view.backdrop import TALL, WIDE, RoomPicture
from tombtumble.puzzles.maze.view.places import PLACES
from tombtumble.resources import ASSETS
from tools.art.maze import props
from tools.art.maze.capstone import capstone, lotus
from tools.art.maze.gatehouse import gatehouse, slack
from tools.art.maze.heart import heart, tackle
from tools.art.maze.props import CREAM, GOLD, GREEN, LAPIS, OCHRE, RED, SHADOW, at, band
from tools.art.maze.scales import scales, weights
from tools.art.maze.stage import (
    Spot,
    Stage,
    blurred,
    box,
    group,
    line,
    oval,
    path,
    rendered,
    upside_down,
)

FOLDER = ASSETS / "art" / "places"
QUALITY = 86


def entrance(stage: Stage, random: Random) -> None:
    """Sand has poured in at the door, and the sun after it."""
    stone, sand, shaded = "#c08a5c", "#f0b468", "#b4744e"
    sky = stage.fade("#8fd0dc", "#fff0c0")
    view = path("M-70-50L-18-128 40-44Z", "#f0c078") + path("M-18-128L40-44H6Z", "#cf9460")
    view += path("M-70 0V-62Q-20-70 20-52T70-56V0Z", "#ffdc98")
    door_x, door_size = (290, 1.0) if stage.wide else (150, 0.7)
    lift = 0 if stage.wide else -105

    def at_door(svg: str) -> str:
        placed = at(door_x, lift, svg, door_size)
        return stage.on_walls("", placed, "") if stage.wide else stage.on_walls(placed, "", "")

    back, left, right = (props.ashlar(random, stone) for _ in range(3))
    left += band(640, 640, SHADOW, 0.25)
    stage.paint += [stage.all_over(sand), stage.on_walls(back, left, right)]
    stage.paint.append(at_door(props.doorway("#dca870", sky) + view))
    opening = at_door(box(-70, -226, 140, 200, "#fff"))

    def drift(spot: Spot, width: float, height: float) -> str:
        lit, dark = stage.fade("#ffcf86", sand), stage.fade("#96583e", sand)
        return spot._replace(inward=-1).holding(
            props.dune(
                width,
                height,
                *((lit, dark) if spot.inward < 0 else (lit, stage.fade(shaded, sand))),
            )
        )

    near, far = stage.pair((205, 570, 0.95), (150, 385, 0.62))
    stage.paint += [drift(Spot(stage.width / 2, stage.foot), 520, 70)]
    stage.paint += [drift(far.moved(150, -130), 260, 90), drift(far.moved(-200, 10), 260, 130)]
    head = group('transform="rotate(-9)"', props.colossus("#d8a470", "#8c6258"))
    stage.paint += [far.moved(0, 20 if stage.wide else -30, 1.05).holding(head)]
    stage.paint += [drift(far.moved(-70, 90), 400, 120), drift(far.moved(150, 130), 300, 90)]
    stage.paint += [drift(near.moved(-10, -50), 330, 85)]
    if stage.wide:
        stage.paint.append(near.moved(-215, 140, 1.15).holding(props.column(stone)))
    stage.paint.append(drift(near.moved(-210, 190), 380, 110))
    for spot in stage.pair((260, 880, 1), (90, 1380, 1)):
        stage.paint.append(drift(spot, 480, 120))

    beam = (
        "M152 272L264 211 1100 700 620 900 152 480Z"
        if stage.wide
        else "M101 207H199L900 800 420 1300 101 350Z"
    )
    stage.light += [
        stage.all_over("#4a3448"),
        stage.pool(stage.width / 2, stage.height * 0.5, 900, 620, "#b07858", 0.8),
        stage.pool(far.x - 50, far.y - 190, 330, 330, "#e0a070", 0.75),
        blurred(8, path(beam, stage.fade("#fff0c8", "#ffe2b0", (0.85, 0)))),
        opening,
    ]
    stage.glow += [blurred(8, path(beam, stage.fade("#ffd890", "#ffd890", (0.3, 0))))]
    stage.glow += [group('opacity=".3"', blurred(30, opening))]


def gallery(stage: Stage, random: Random) -> None:
    """A procession on every wall, between painted columns, by the light of hanging lamps."""
    wall = band(640, 640, "#e2b878") + band(52, 52, "#7c2a20") + props.chequered_band(70, 18)
    wall += props.chequered_band(290, 20) + band(640, 350, "#1f3a7c")
    for n in range(8):
        wall += at(72 + 100 * n, -74, props.bearer(n))
        wall += at(106 + 100 * n, -264, props.glyphs(random, 2, "#6a3820"))
    for n in range(20):
        wall += at(
            20 + 40 * n, -292, path("M0 0L-17-40-6-28 0-50 6-28 17-40Z", (CREAM, GREEN)[n % 2])
        )
        for row in range(5):
            star = line("M0 0V-8M0 0l8-2M0 0l5 7M0 0l-5 7M0 0l-8-2", OCHRE, 2)
            wall += at(40 * n + 20 * (row % 2), -372 - 40 * row, star)
    if not stage.wide:
        wall = band(30, 30, "#7c2a20") + at(0, -20, wall)
    stage.paint += [stage.all_over("#a04a34"), _paving(stage, "#6c2a2a")]
    stage.paint.append(group('opacity=".1"', stage.on_walls(*[upside_down(wall)] * 3)))
    stage.paint.append(stage.on_walls(wall, wall, wall))
    stage.light += [
        stage.all_over("#3c2844"),
        stage.pool(stage.width / 2, stage.height * 0.5, 860, 640, "#c88860", 0.7),
    ]
    pillar = props.column("#e6c48c", (LAPIS, OCHRE, RED, GREEN))
    for spot in stage.pair((30, 690, 1.15), (26, 500, 0.78)):
        stage.paint.append(
            spot.holding(blurred(8, path("M-50 0L-260 150-130 190 50 10Z", SHADOW, 0.5)), pillar)
        )
    for spot in stage.pair((250, 540, 1), (230, 430, 0.9)):
        stage.light.append(stage.pool(spot.x, spot.y - 150, 330, 330, "#ffd8a0", 0.85))
        if stage.wide:
            stage.paint.append(
                spot.holding(oval(-14, 4, 60, 14, SHADOW, 0.35), props.jar("#d89a5c", LAPIS))
            )


def crypt(stage: Stage, random: Random) -> None:
    """Vaults standing in still water, and one cold ray from a crack in the roof."""
    stone = "#74a09a"
    steps = "M-62 0V-150h12v-26h14v-26h14v-26h44v26h14v26h14v26h12V0Z"
    vault = group('transform="scale(1.2 1.08)"', path(steps, "#9cc4b4"))
    vault += path(steps, stage.fade("#040c18", "#16505a"))
    wall = props.ashlar(random, stone, 48)
    wall += "".join(at(x, 0, vault) for x in (190, 400, 610))
    wall += band(60, 60, stage.fade("#1c5038", "#10382c", (0, 0.85)))
    for _ in range(26):
        x, length = random.uniform(0, 800), random.uniform(120, 400)
        wall += line(f"M{x:.0f}-640q12 {length / 2:.0f} 0 {length:.0f}", "#1e5a44", 5, 0.6)
    if not stage.wide:
        wall = group('transform="scale(1 1.25)"', wall)
    left, right = stage.pair((220, 610, 0.95), (170, 1350, 0.7))
    things = [(spot, props.column(stone)) for spot in stage.pair((24, 670, 1.12), (50, 500, 0.8))]
    things.append((right.moved(10, -20, 0.85), props.barque("#b08a54", "#e0c880")))
    mirror = stage.on_walls(*[upside_down(wall)] * 3)
    mirror += "".join(spot.moved(0, 24).holding(upside_down(svg)) for spot, svg in things)
    stage.paint += [
        stage.all_over("#1c7c84"),
        group('filter="url(#ripple)" opacity=".55"', stage.all_over("#1c7c84"), mirror),
        stage.all_over(stage.fade("#30b0a8", "#14606e", (0.1, 0.7))),
    ]
    for _ in range(150):
        x, y = random.uniform(0, stage.width), random.uniform(stage.foot, stage.height)
        stage.paint.append(
            oval(x, y, random.uniform(14, 60), 1.3, "#b4f4e4", random.uniform(0.08, 0.3))
        )
    wall += band(2, 3, "#b4f4e4", 0.5)
    stage.paint.append(stage.on_walls(wall, wall, wall))
    for spot, svg in things:
        stage.paint.append(spot.holding(line("M-84 18a84 24 0 0 0 168 0", "#b4f4e4", 2, 0.4), svg))
    for spot in (left.moved(40, -10), left.moved(90, 170), right.moved(80, 190)):
        stage.paint.append(spot.holding(props.lily_pads(random, 10)))

    x, y = (260, 595) if stage.wide else (470, 520)
    ray = f"M{x - 200} 0h70L{x + 120} {y}H{x - 100}Z"
    stage.light += [
        stage.all_over("#24405c"),
        stage.pool(stage.width / 2, stage.height * 0.55, 900, 640, "#58b0b0", 0.75),
        stage.pool(right.x, right.y - 110, 330, 300, "#90e0c8", 0.7),
        stage.pool(x, y, 230, 100, "#f0fff4", 1),
        blurred(8, path(ray, "#d0f4f0", 0.5)),
    ]
    stage.glow += [blurred(8, path(ray, stage.fade("#a0f0e8", "#a0f0e8", (0.3, 0.02))))]
    lamp = right.moved(10, -44)
    stage.light.append(stage.pool(lamp.x, lamp.y, 230, 150, "#ffc890", 1))
    stage.glow.append(stage.pool(lamp.x, lamp.y, 60, 60, "#ffa030", 0.4))
    stage.glow += [stage.pool(x, y, 170, 50, "#a0f0e0", 0.3)]


def treasury(stage: Stage, random: Random) -> None:
    """Gold heaped against the walls, watched by two jackals."""
    wall = band(640, 640, "#5c3478")
    for x in range(0, 800, 100):
        wall += box(x + 22, -640, 56, 640, SHADOW, 0.3) + box(x + 36, -640, 28, 640, SHADOW, 0.3)
        wall += at(x, -500, props.glyphs(random, 19, "#b8843c"))
    wall += band(330, 26, "#2c1848") + band(334, 5, GOLD) + band(304, 5, GOLD)
    stage.paint += [stage.all_over("#5a3468"), _paving(stage, "#3a2050")]
    stage.paint.append(stage.on_walls(wall, wall, wall))
    stage.light += [
        stage.all_over("#40305c"),
        stage.pool(stage.width / 2, stage.height * 0.5, 880, 640, "#b88080", 0.7),
    ]

    def heap(spot: Spot, width: float, height: float) -> str:
        return spot.holding(props.hoard(random, width, height, stage.fade(GOLD, "#6a3418")))

    middle = Spot(stage.width / 2, stage.foot + 10)
    stage.paint.append(heap(middle, 330, 170))
    for spot in stage.pair((205, 560, 0.82), (150, 420, 0.62)):
        disc = oval(30, -250, 128, 128, stage.fade("#e8a040", "#8c3c38"))
        stage.paint += [spot.holding(disc), heap(spot.moved(190, -70), 170, 130)]
        stage.paint += [spot.holding(props.jackal()), heap(spot.moved(-210, 60), 220, 170)]
        if spot.inward > 0:
            stage.paint.append(spot.moved(110, 105).holding(props.chest()))
        else:
            for x, y, size in ((120, 90, 1.1), (40, 120, 0.75)):
                stage.paint.append(spot.moved(x, y, size).holding(props.jar("#d8c8d0", LAPIS)))
        stage.paint.append(heap(spot.moved(100, 160), 190, 56))
        stage.light.append(stage.pool(spot.x, spot.y - 170, 300, 340, "#ffd8a8", 0.62))
        near = spot.moved(105, 40)
        stage.light.append(stage.pool(near.x, near.y, 150, 140, "#ffd8a8", 0.55))
        stage.glow.append(stage.pool(spot.x, spot.y - 20, 300, 220, "#ff9830", 0.07))
    if not stage.wide:
        stage.paint += [heap(Spot(40, 1370), 260, 110), heap(Spot(740, 1390), 200, 70)]


def _paving(stage: Stage, colour: str) -> str:
    """Every other slab of a floor that is laid corner to corner."""
    return "".join(
        path(f"M{x} {y}l80 44 80-44-80-44Z", colour, 0.6)
        for x in range(0, stage.width, 160)
        for y in range(stage.foot - 44, stage.height + 88, 88)
    )


def heap(name: str) -> Image.Image:
    """What lies against a chamber's near left corner, which hides all above and right of it."""
    random, stage = Random(name), Stage(WIDE)
    shadow = stage.pool(0, 0, 190, 70, SHADOW, 0.6)
    drift = path("M-190 0C-90-10-60-120 20-150V0Z", stage.fade("#c88848", "#7c4830", (1, 0)))
    things = {
        "entrance": stage.pool(0, -10, 200, 80, "#9c6038", 0.9) + drift,
        "gallery": shadow
        + at(-44, -50, props.jar("#a86c40", LAPIS), 0.9)
        + at(-84, -6, props.jar("#8c4430", OCHRE), 0.6),
        "crypt": at(-30, -20, props.lily_pads(random, 10), 0.8) + at(-30, -70, props.reeds(random)),
        "treasury": shadow + at(0, -10, props.hoard(random, 170, 150, stage.fade(GOLD, "#6a3418"))),
        "heart": shadow + tackle(),
        "gatehouse": shadow + slack(),
        "scales": shadow + weights(),
        "capstone": shadow + at(-48, -40, lotus(), 1.05) + at(-100, -4, lotus(), 0.7),
    }
    dim = {"crypt": "#70a8a8", "treasury": "#a08088", "gallery": "#c0a0a0", "heart": "#9894a0"}
    dim |= {"gatehouse": "#c8c0a0", "scales": "#90a8d0", "capstone": "#e0b8c0"}
    picture = rendered(400, 400, *stage.gradients, at(200, 320, things[name]))
    dusk = Image.new("RGBA", picture.size, dim.get(name, "#fff"))
    # Its foot melts into the floor of the room.
    melting = Image.linear_gradient("L").point(lambda y: min(255, max(0, 5 * (250 - y))))
    dusk.putalpha(melting.resize(picture.size))
    return ImageChops.multiply(picture, dusk)


ROOMS = {
    room.__name__: room
    for room in (entrance, gallery, crypt, treasury, heart, gatehouse, scales, capstone)
}


def bake(name: str, picture: RoomPicture) -> Image.Image:
    stage = Stage(picture)
    ROOMS[name](stage, Random(name))
    return stage.photograph("#{:02x}{:02x}{:02x}".format(*PLACES[name].night))


def main() -> None:
    for name in ROOMS:
        (FOLDER / name).mkdir(parents=True, exist_ok=True)
        heap(name).save(FOLDER / name / "heap.webp", quality=QUALITY)
        for picture in (WIDE, TALL):
            bake(name, picture).save(FOLDER / name / picture.file, quality=QUALITY, optimize=True)


if __name__ == "__main__":
    main()
