"""The Expedition's ending: the land that was crossed, seen from the pyramid's terrace."""

from tombtumble.drawing.finale import LAND, SKY, SUN
from tombtumble.drawing.shapes import Rect
from tools.art.journey import landmarks as places
from tools.art.journey.door import wings
from tools.art.journey.land import boat, cloud, dune
from tools.art.journey.pen import (
    FLAME,
    LAPIS,
    NIGHT,
    clipped,
    dot,
    fill,
    gradient,
    light,
    line,
    masonry,
    palm,
    placed,
    slab,
    stars,
    svg,
    tag,
    through,
)  # fmt: skip

HORIZON = 420
MOONLIGHT = ".2 .06 0 0 0  .04 .22 .04 0 .01  .1 .1 .3 0 .06  0 0 0 1 0"


def sky(hour: str) -> str:
    if hour == "night":
        shades = gradient("sky", NIGHT, NIGHT, "#121a48", "#2c3478")
        return svg(SKY, shades, slab(*SKY, "url(#sky)"), stars(SKY, 700))
    streaks = (
        (250, 330, 130),
        (690, 300, 170),
        (760, 322, 110),
        (1100, 280, 200),
        (-120, 300, 160),
    )
    return svg(
        SKY,
        gradient("sky", NIGHT, "#141e50", "#24387c", "#4c509c", "#a86c9c", "#f49c7c", "#ffd090"),
        slab(*SKY, "url(#sky)"),
        stars(SKY._replace(height=380), 200),
        light(SUN[0], HORIZON, 520, 280, "#ffc070", 0.85),
        *(
            fill(f"M{x - w} {y}q{w}-14 {2 * w} 0q{-w} 5 {-2 * w} 0", "#ffd8b0", 0.5)
            for x, y, w in streaks
        ),
    )


def sun() -> str:
    return svg(
        Rect(-130, -130, 260, 260), light(0, 0, 130, 130, "#fff0b0", 0.95), dot(0, 0, 46, "#fffbe8")
    )


def distant(name: str, haze: float, *parts: str) -> str:
    """Against the light, and paler with distance."""
    keep = 0.62 * (1 - haze)
    rows = (
        f"{keep * gain:.2f} {keep * gain / 3:.2f} 0 0 {dark + haze * tint:.2f}"
        for gain, dark, tint in ((0.62, 0.06, 0.72), (0.36, 0.05, 0.42), (0.12, 0.28, 0.26))
    )
    return graded(name, " ".join([*rows, "0 0 0 1 0"]), *parts)


def graded(name: str, matrix: str, *parts: str) -> str:
    grade = tag(
        "filter", tag("feColorMatrix", values=matrix), id=name, color_interpolation_filters="sRGB"
    )
    return grade + tag("g", "".join(parts), filter=f"url(#{name})")


def valley() -> str:
    ridge = [
        (x, HORIZON - (4, 20, 10, 28, 6, 16)[x // 55 % 6] * min(1, 0.2 + abs(x - SUN[0]) / 220))
        for x in range(-330, 1560, 55)
    ]
    river = (
        "M448 421C400 436 540 440 500 462S420 500 560 530 620 640 480 760H820"
        "C860 620 760 540 620 506S580 480 560 456 440 436 464 421"
    )
    dunes = ((300, 432, 0.6), (640, 436, 0.6), (900, 440, 0.9), (1200, 450, 1.1), (330, 480, 0.9),
             (800, 490, 1.1), (1060, 530, 1.6), (1380, 540, 1.6), (1080, 640, 2))  # fmt: skip
    return "".join([
        gradient("sand", "#e8987c", "#96608c", "#4c3c78", "#2c2a62", "#1a1e48", "#121838"),
        gradient("windward", "#ffc09090", "#e0989030", "#e0989000", "#e0989000"),
        gradient("lee", "#38286878", "#38286838", "#38286800"),
        gradient("water", "#fff8d8", "#ffc888", "#c088a0", "#50549c", "#24306c00"),
        gradient("cloud", "#ffe8c8", "#f0b0a0", "#d890a080"),
        gradient("peak", "#7c5490", "#a86c90", "#c47c8c", "#c47c8c00"),
        gradient("slope", "#ffc498", "#e89888", "#e8988800"),
        fill(through([(-330, 430), *ridge, (1560, 430)]), "#d88884"),
        slab(LAND.x, HORIZON, LAND.width, LAND.bottom - HORIZON, "url(#sand)"),
        fill("M540 456L626 396 650 384 676 342H712L734 372 758 382 880 456", "url(#peak)"),
        fill("M540 456L626 396 650 384 676 342H690L680 376 690 396 650 456", "url(#slope)"),
        cloud(744, 388, 0.55) + cloud(646, 378, 0.4),
        *(dune(*each) for each in dunes),
        light(SUN[0], 436, 300, 70, "#ffd890", 0.7),
        fill(river, "url(#water)"),
        line("M510 470h30M500 492h40M570 516h34M690 556h40M640 596h34", "#fffbe8", 1.5, 0.6),
        distant("far", 0.5, placed(695, 344, 0.34, places.summit()),
                placed(350, 446, 0.24, places.threshold()),
                placed(590, 446, 0.26, places.quarry())),
        distant("middle", 0.32, placed(400, 474, 0.32, places.gallery()),
                placed(640, 484, 0.38, places.terraces()), placed(740, 462, 0.32, places.locks())),
        distant("near", 0.16, placed(740, 540, 0.52, places.observatory()),
                placed(512, 584, 0.56, places.treasury()),
                *(palm(x, y, s) for x, y, s in ((596, 480, 0.4), (448, 506, 0.5), (434, 502, 0.4),
                                                (800, 600, 1), (822, 610, 0.8)))),
        placed(556, 474, 0.8, distant("sunken", 0.3, placed(0, 8, 0.36, places.crypt()))),
        boat(660, 574),
    ])  # fmt: skip


def entrance() -> str:
    depths = (slab(99 + n, 500 + n, 58 - 2 * n, 104 - 1.6 * n, "#fff3c0", 0.3) for n in (7, 14))
    return places.doorway(128, 604, 58, 104) + "".join(depths)


def pyramid() -> str:
    front, flank = "M112 262L-190 604H200", "M112 262L200 604 318 566"
    terrace = "M-300 562H404L468 612H-300"
    wall = "M-300 612H468L462 640 440 660 452 720 420 800 470 1040H-300"
    return "".join([
        gradient("shade", "#7c5080", "#44346c"),
        gradient("sunlit", "#ffe0a0", "#f0a060"),
        gradient("paving", "#4c3868", "#6c4870", "#a86470", "#d88868", across=1, down=0),
        gradient("wall", "#40306a", "#1e1e4c", "#12163a", NIGHT),
        fill(terrace, "url(#paving)"),
        fill(front, "url(#shade)"),
        fill(flank, "url(#sunlit)"),
        clipped("casing", "M112 262L-190 604H200L318 566",
                masonry(Rect(-190, 262, 510, 342), 18, 40, 0.8)),
        fill("M112 262L68 312H125", "#d8942c"),
        fill("M112 262L125 312 142 306", "#fff8c8"),
        fill(wall, "url(#wall)"),
        clipped("terrace", wall, masonry(Rect(-300, 612, 780, 48), 24, 70, 0.5)),
        line("M-300 612H468L404 562H316", "#ffd090", 1.6, 0.6),
        fill("M72 604L78 482H178L184 604", "#a06c74"),
        fill("M184 604L178 482 190 478 198 600", "#f8bc78"),
        fill("M78 482L70 464H186L178 482", "#c08880"),
        fill("M178 482L186 464 198 461 190 478", "#ffe0a0"),
        slab(78, 480, 100, 5, LAPIS),
        placed(128, 473, 0.25, wings()),
        entrance(),
        light(150, 604, 110, 12, FLAME, 0.7),
    ])  # fmt: skip


def land(hour: str) -> str:
    scene = valley() + pyramid()
    return svg(LAND, graded("moon", MOONLIGHT, scene) + entrance() if hour == "night" else scene)
