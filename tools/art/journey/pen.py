"""SVG as strings, for the Expedition's pictures. Light falls from the front and the left."""

import math
from collections.abc import Iterable, Sequence
from random import Random

from tombtumble.drawing.shapes import Point, Rect

Tones = tuple[str, str, str]  # of a solid's top, front and side

NIGHT, GOLD, LAPIS, RED, TEAL = "#0b1024", "#f2c14e", "#2f5fc4", "#c0452c", "#3cc8ba"
DARK, SHADOW, FLAME = "#24162e", "#14123a", "#ffb84a"
STONE = "#ffe9b8", "url(#stone)", "#8a5560"
ROCK = "#d9976c", "url(#rock)", "#553358"
GILT = "#fff3b4", "url(#gold)", "#a86c1c"
RECEDING = 0.62, -0.42  # how far across and down a unit of depth goes


def tag(name: str, inside: str = "", **attributes: object) -> str:
    words = " ".join(f'{key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name} {words}>{inside}</{name}>" if inside else f"<{name} {words}/>"


def gradient(name: str, *colours: str, across: float = 0, down: float = 1) -> str:
    """Evenly spaced colours, each of which may end in two digits of alpha."""
    return tag("linearGradient", _stops(colours), id=name, x2=across, y2=down)


def radial(name: str, *colours: str) -> str:
    return tag("radialGradient", _stops(colours), id=name)


def _stops(colours: Sequence[str]) -> str:
    return "".join(
        tag(
            "stop",
            offset=round(number / (len(colours) - 1), 3),
            stop_color=colour[:7],
            stop_opacity=round(int(colour[7:] or "ff", 16) / 255, 3),
        )
        for number, colour in enumerate(colours)
    )


PAINTS = {
    "stone": gradient("stone", "#f7cf8c", "#d8975c"),
    "rock": gradient("rock", "#bd7459", "#7c4858"),
    "gold": gradient("gold", "#fff3b4", "#f6cb58", "#c98a26", across=0.5),
    "fire": gradient("fire", "#e8782c", "#ffc850", "#fff3c0"),
}


def svg(box: Rect, *parts: str) -> str:
    body = "\n".join(parts)
    paints = "".join(paint for name, paint in PAINTS.items() if f"url(#{name})" in body)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}" '.format(*box)
        + 'preserveAspectRatio="none" stroke-linejoin="round" stroke-linecap="round">\n'
        + f"{paints}{body}\n</svg>\n"
    )


def through(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)


def fill(outline: str, paint: str, alpha: float = 1) -> str:
    return tag("path", d=f"{outline}z", fill=paint, opacity=alpha)


def line(path: str, paint: str, width: float, alpha: float = 1, **more: object) -> str:
    style = {"fill": "none", "stroke": paint, "stroke-width": width, "opacity": alpha}
    return tag("path", "", d=path, **style, **more)


def slab(x: float, y: float, width: float, height: float, paint: str, alpha: float = 1) -> str:
    return fill(f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}", paint, alpha)


def oval(x: float, y: float, across: float, down: float, paint: str, alpha: float = 1) -> str:
    return tag("ellipse", cx=f"{x:g}", cy=f"{y:g}", rx=across, ry=down, fill=paint, opacity=alpha)


def dot(x: float, y: float, radius: float, paint: str, alpha: float = 1) -> str:
    return oval(x, y, radius, radius, paint, alpha)


def ring(x: float, y: float, radius: float, paint: str, width: float, alpha: float = 1) -> str:
    style = {"fill": "none", "stroke": paint, "stroke-width": width, "opacity": alpha}
    return tag("circle", "", cx=x, cy=y, r=radius, **style)


def placed(x: float, y: float, scale: float, *parts: str) -> str:
    return tag("g", "".join(parts), transform=f"translate({x:g} {y:g}) scale({scale:g})")


def paired(*parts: str) -> str:
    """The parts, and their reflection in the upright axis."""
    return "".join(parts) + tag("g", "".join(parts), transform="scale(-1 1)")


def clipped(name: str, outline: str, *parts: str) -> str:
    clip = tag("clipPath", tag("path", d=f"{outline}z"), id=name)
    return clip + tag("g", "".join(parts), clip_path=f"url(#{name})")


def light(x: float, y: float, across: float, down: float, colour: str, alpha: float) -> str:
    """A glow or a mist that fades away from a place."""
    name = f"light{colour[1:]}"
    fade = radial(name, *(colour + level for level in ("ff", "d0", "80", "38", "10", "00")))
    return fade + oval(x, y, across, down, f"url(#{name})", alpha)


def block(
    x: float, y: float, width: float, height: float, depth: float, tones: Tones, lean: float = 0
) -> str:
    """A solid whose front stands centred on a place, with sides that lean inwards."""
    left, right, top = x - width / 2 + lean, x + width / 2 - lean, y - height
    dx, dy = (depth * share for share in RECEDING)
    foot = x + width / 2
    side = [(foot - 1, y), (foot, y), (foot + dx, y + dy), (right + dx, top + dy), (right - 1, top)]
    lid = [(left, top + 0.5), (left + dx, top + dy), (right + dx, top + dy), (right, top + 0.5)]
    front = [(x - width / 2, y), (left, top), (right, top), (foot, y)]
    faces = (side, tones[2]), (lid, tones[0]), (front, tones[1])
    return "".join(fill(through(face), paint) for face, paint in faces)


def masonry(area: Rect, course: float, length: float, strength: float = 1) -> str:
    """Joints, and stones a little lighter or darker than the wall that they are laid over."""
    chance, parts = Random(3), []
    for row in range(math.ceil(area.height / course)):
        x, y = area.x - chance.uniform(0, length), area.y + row * course
        while x < area.right:
            width = round(length * chance.uniform(0.7, 1.3))
            tint, alpha = chance.choice(("#fff0d0", "#40203c")), chance.uniform(0, 0.1) * strength
            parts.append(slab(x, y, width - course / 20, course * 0.95, tint, round(alpha, 3)))
            x += width
        parts.append(slab(area.x, y, area.width, course / 16, "#40203c", 0.2 * strength))
    return "".join(parts)


def stars(area: Rect, count: int) -> str:
    chance = Random(5)
    spots = ((chance.random(), chance.random(), chance.random()) for _ in range(count))
    return "".join(
        dot(area.x + x * area.width, area.y + y * area.height, 0.6 + m**4, "#e4eaff", 0.9 * (1 - y))
        for x, y, m in spots
    )


def palm(x: float, y: float, size: float, leaves: str = "#1f7a72", trunk: str = "#3a2848") -> str:
    frond = fill("M0 0Q12-11 25 2Q12-4 0 0", leaves)
    crown = "".join(tag("g", frond, transform=f"rotate({turn})") for turn in (-52, -12, 28))
    stem = fill("M-2 0Q-1-24 5-42h2Q2-22 2.5 0", trunk)
    return placed(
        x, y, size, oval(9, 0, 14, 2.5, SHADOW, 0.3), stem, placed(6, -42, 1, paired(crown))
    )


def flame(x: float, y: float, size: float) -> str:
    tongue = fill("M0 0C-7-1-6-8-2-11Q-2-7 0-8Q-1-13 2-17C2-11 9-2 0 0", "url(#fire)")
    return placed(x, y, size, light(0, -6, 26, 26, FLAME, 0.6), tongue)
