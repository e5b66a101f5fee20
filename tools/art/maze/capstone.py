"""The topmost chamber, just before sunrise, as SVG. bake_rooms.py bakes it."""

from __future__ import annotations

from random import Random

from tools.art.maze.props import DARK_GOLD, GOLD, LAPIS, PALE_GOLD, SHADOW, at, mirrored
from tools.art.maze.stage import Spot, Stage, blurred, box, group, line, oval, path, upside_down

GRANITE, LIMESTONE, SHADED_LIMESTONE, DAWN = "#a8384a", "#fff0e8", "#b8a4c8", "#ffd0a8"
WINDOW = "M-178 0L0-356 178 0Z"


def star(radius: float, colour: str, opacity: float = 1) -> str:
    """Five arms, as on the ceilings of tombs."""
    arm = path(f"M{-radius / 6:.1f} 0L0 {-radius} {radius / 6:.1f} 0Z", colour, opacity)
    return "".join(group(f'transform="rotate({72 * n})"', arm) for n in range(5))


def speckles(random: Random, width: float, height: float, count: int) -> str:
    svg = ""
    for _ in range(count):
        x, y, size = random.uniform(0, width), random.uniform(0, height), random.uniform(1, 3)
        svg += oval(x, y, size, size * 0.6, random.choice((SHADOW, DAWN)), 0.14)
    return svg


def heron(stage: Stage) -> str:
    """The bird of the first sunrise, gilded, on a white plinth."""
    body = (
        "M-74-112Q-50-176 2-184Q26-186 20-204Q0-232 8-254Q16-274 36-266L44-260 90-250 40-247"
        "Q22-246 28-230Q56-190 40-160Q22-126-20-124Z"
    )
    wing = "M20-168Q-26-186-82-104Q-8-118 20-168Z"
    bird = line("M-6-128L-14-88-8-44h20M8-132L8-88 12-44h20", GOLD, 4)
    bird += line("M22-266Q-6-274-28-252M18-262Q-4-264-18-242", GOLD, 3)
    bird += at(-2, 1, path(body, DARK_GOLD)) + path(body, stage.fade(PALE_GOLD, "#d08424"))
    bird += path(wing, LAPIS) + line(wing + "M8-160L-52-122M-6-166L-50-136", GOLD, 2.4)
    plinth = path("M-50 0L-43-36H43L50 0Z", LIMESTONE)
    plinth += path("M-50 0L-43-36H-18L-21 0Z", SHADED_LIMESTONE) + box(-50, -45, 100, 9, GOLD)
    return bird + oval(31, -258, 2.4, 2.4, SHADOW) + plinth


def lotus() -> str:
    """An alabaster lamp."""
    cup = path("M0-62Q-30-66-38-112Q-20-104-14-92Q-12-110 0-122Z", LIMESTONE)
    stem = path("M0 0H-26Q-6-8-5-30V-62H0Z", SHADED_LIMESTONE) + box(-11, -64, 11, 7, GOLD)
    return mirrored(cup + stem + line("M-14-92Q-12-74 0-64", GOLD, 2))


def _view(stage: Stage, random: Random, east: bool) -> str:
    """The desert far below. The west still has its stars."""
    high, middle, low = (
        ("#303880", "#e0709c", "#ffd890") if east else ("#141c58", "#6858b0", "#f8a0a8")
    )
    svg = path("M-112-132L0-356 112-132Z", stage.fade(high, middle))
    svg += path("M-162-32L-111.5-133H111.5L162-32Z", stage.fade(middle, low))
    for _ in range(14 if east else 40):
        rise, size = random.uniform(200 if east else 130, 330), random.choice((0.9, 1.2, 1.8))
        svg += oval(random.uniform(-0.46, 0.46) * (356 - rise), -rise, size, size, "#fff", 0.9)
    svg += at(0, -262, stage.pool(0, 0, 26, 26, "#fff", 0.5) + star(13, "#fff"))
    svg += stage.pool(20, -36, 125, 70, "#fff8d8", 0.95 if east else 0.2)
    for x, y, length in ((-36, -112, 62), (44, -94, 70), (-70, -74, 50)):
        svg += path(f"M{x - length} {y}q{length}-11 {2 * length} 0Z", "#ffdcc8", 0.55)
    svg += path("M-178 0L-160-36Q-60-44 10-35T160-36L178 0Z", stage.fade("#b06890", "#583870"))
    for x, size in ((62, 1.0), (112, 0.6)):
        far = path("M-40 0L0-46 40 0Z", "#84508c") + path("M0-46L40 0H14Z", "#d88898")
        svg += at(x, -30, far, size)
    return svg + path("M20-33Q-50-24-10-16T-40 0H-96Q-10-10-50-17T20-33Z", low, 0.8)


def _frame() -> str:
    """Two white beams that lean together under a golden tip."""
    svg = ""
    for reach, stone in ((250, "#701c38"), (222, LIMESTONE), (194, SHADED_LIMESTONE)):
        svg += path(f"M{-reach} 0L0 {-2 * reach} {reach} 0Z", stone)
    svg += line("M-250 0L0-500 250 0", GOLD, 3) + line("M-194 0L0-388 194 0", GOLD, 4)
    for rise in range(48, 330, 48):
        svg += mirrored(line(f"M{222 - rise / 2} {-rise}h-27", SHADED_LIMESTONE, 2))
        svg += mirrored(at(236 - rise / 2, -rise, star(8, PALE_GOLD)))
    return svg


def _tip(stage: Stage) -> str:
    gilt = path("M-62-320L0-444 62-320Z", stage.fade("#fff4c0", GOLD))
    gilt += path("M-62-320L0-444-14-320Z", DARK_GOLD, 0.4)
    return (
        gilt + box(-64, -324, 128, 7, PALE_GOLD) + line("M-42-354H46M-27-384H31", DARK_GOLD, 2, 0.5)
    )


def _wall(stage: Stage, random: Random, foot: float) -> str:
    svg = box(0, 0, stage.width, foot, stage.fade("#702850", GRANITE))
    for course, top in enumerate(range(int(foot) - 104, -104, -104)):
        for x in range(-110 * (course % 2), stage.width, 220):
            svg += box(x, top, 220, 104, SHADOW, random.uniform(0, 0.18))
            svg += line(f"M{x} {top + 104}v-104h220", GOLD, 1.4, 0.4)
    svg += speckles(random, stage.width, foot, 1500)
    return svg + box(0, foot - 26, stage.width, 26, SHADED_LIMESTONE)


def _shaft(stage: Stage, mouth: Spot, reach: float, drop: float) -> None:
    """A star shaft, and its ray down to the floor."""
    # Its far end is smaller and higher, so that it reads as a hole through thick stone.
    jambs = box(-30, -30, 60, 60, "#481430") + path("M-30 30L-24 4H4L30 30Z", "#f0a080")
    jambs += path("M4-24L30-30V30L4 4Z", "#c86868") + line("M-30-30h60v60h-60Z", GOLD, 2, 0.7)
    sky = box(-24, -24, 28, 28, stage.fade("#484098", "#c880b0")) + at(-10, -10, star(10, "#fff"))
    stage.paint.append(mouth.holding(jambs, sky))
    stage.light.append(mouth.holding(box(-30, -30, 60, 60, "#fff")))
    ray = f"M-22 6L6-14L{reach + 70} {drop}H{reach - 70}Z"
    patch = stage.pool(reach, drop, 130, 30, DAWN, 0.55)
    stage.light.append(mouth.holding(blurred(8, path(ray, "#fff0e0", 0.8))))
    haze = blurred(8, path(ray, stage.fade("#ffc070", "#ff9c70", (0.5, 0.04))))
    stage.glow.append(mouth.holding(haze, patch, stage.pool(0, 10, 70, 70, "#ffa860", 0.25)))


def capstone(stage: Stage, random: Random) -> None:
    """Windows on the dawn, and two gilded herons, mirrored in a floor of red granite."""
    foot = 530 if stage.wide else 372
    if stage.wide:
        windows = [Spot(232, foot, 0.94), Spot(stage.width - 232, foot, 0.94)]
    else:
        windows = [Spot(400, foot, 0.74)]
    upright, skies = _wall(stage, random, foot), ""
    for spot in windows:
        view = _view(stage, random, east=spot is windows[-1])
        upright += spot.holding(_frame(), view, _tip(stage))
        skies += spot.holding(path("M-222 0L0-444 222 0Z", "#e8d0d8"), path(WINDOW, "#fff"))
        skies += spot.holding(stage.pool(0, -370, 130, 130, "#fff", 1))
        stage.glow.append(spot.holding(stage.pool(0, -385, 90, 100, "#ffb030", 0.6)))
        stage.glow.append(spot.holding(stage.pool(0, -40, 260, 150, "#ff9070", 0.18)))
    stage.paint += [
        *stage.polished_floor(GRANITE, foot, upright, shine=0.42, depth=300),
        _inlay(stage, foot),
        upright,
    ]
    stage.light += [
        stage.all_over("#584878"),
        stage.pool(stage.width / 2, stage.height * 0.5, 1000, 720, "#b898b8", 0.6),
        *(spot.holding(stage.pool(0, -80, 380, 420, "#ffd8c8", 0.75)) for spot in windows),
        skies,
    ]
    for spot in stage.pair((100, 632, 0.95), (86, 368, 0.7)):
        bird = heron(stage)
        stage.paint.append(spot.holding(group('opacity=".25"', upside_down(bird)), bird))
        stage.light.append(spot.holding(stage.pool(0, -150, 150, 240, "#fff0e0", 0.7)))
    for mouth in stage.pair((56, 200, 1), (200, 168, 0.7)):
        _shaft(stage, mouth, *((290, 430) if stage.wide else (200, 330)))
    if not stage.wide:
        sun = "".join(_ray(n) for n in range(24)) + oval(0, 0, 70, 70, GOLD)
        stage.paint.append(group('transform="translate(400 1330) scale(1 .4)" opacity=".6"', sun))


def _ray(number: int) -> str:
    ray = path(f"M-10-88L0 {-220 - 90 * (number % 2)} 10-88Z", GOLD)
    return group(f'transform="rotate({15 * number})"', ray)


def _inlay(stage: Stage, foot: float) -> str:
    """Gold threads between the slabs, in perspective."""
    middle, depth = stage.width / 2, stage.height - foot
    svg = "".join(
        line(f"M{middle + 130 * n} {foot}l{0.3 * n * depth:.0f} {depth}", GOLD, 1.6, 0.35)
        for n in range(-7, 8)
    )
    rows = (foot + 12 * n * (n + 1) for n in range(1, 11))
    return svg + "".join(line(f"M0 {y}H{stage.width}", GOLD, 1.6, 0.35) for y in rows)
