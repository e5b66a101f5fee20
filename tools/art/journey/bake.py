"""Bakes the Expedition's map, door and ending into `assets/art/places/journey`.

Small things stay SVG. Large ones, slow to rasterise while the game runs, become WebP.
"""

import re
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import resvg_py
from PIL import Image, ImageChops

from tombtumble.drawing.easing import smooth
from tombtumble.drawing.journey import ART, TALL, WIDE
from tombtumble.drawing.shapes import Rect
from tombtumble.resources import ASSETS
from tools.art.journey import dawn, door
from tools.art.journey.land import land
from tools.art.journey.pen import DARK, FLAME, GOLD, dot, fill, light, line, radial, ring, svg, tag

FOLDER = ASSETS / "art" / ART


class Raster(NamedTuple):
    """Its edges fade out over so many units, since WebP cannot match the colour round it."""

    picture: str
    scale: float  # pixels to a unit
    top: float = 0
    bottom: float = 0
    sides: float = 0


def part(name: str, x: float = 0, y: float = 0, turn: float = 0) -> str:
    """A piece of the chambers' explorer, so that the two cannot come to differ."""
    text = (ASSETS / "art" / "maze" / f"explorer-{name}.svg").read_text(encoding="utf-8")
    inside = re.sub(r"</?svg[^>]*>|\n *", "", text)
    return tag("g", inside, transform=f"translate({x} {y}) rotate({turn})")


def explorer(*parts: str) -> str:
    return svg(
        Rect(-40, -108, 80, 112), tag("g", "".join(parts), stroke="#21120c", stroke_width=2.6)
    )


def striding(stride: int) -> str:
    return explorer(
        part("arm", 3, -42, -40 * stride),
        part("leg-side", 3 + 4 * stride, 0, 12 * stride),
        part("leg-side", -3 - 5 * stride, 0, -12 * stride),
        part("body-side"),
        part("arm", 0, -41, 40 * stride),
        part("head-side"),
    )


def vectors() -> dict[str, str]:
    mark, halo = Rect(-12, -12, 24, 24), Rect(-75, -75, 150, 150)
    gem = "M0-7.5L6.5 0 0 7.5-6.5 0"
    pointer = "M-10-73H10L0-57"
    return {
        "frame": door.frame(),
        "leaf": door.leaf(),
        "beyond": door.beyond(),
        "sun": dawn.sun(),
        "waymark": svg(mark, dot(0, 0, 5.4, "#e0c0a0"), dot(0, 0, 4.1, "#262050")),
        "waymark-won": svg(
            mark,
            light(0, 0, 12, 12, FLAME, 0.9),
            line(gem + "z", "#4a2808", 2),
            fill(gem, "#ffc838"),
            fill("M0-7.5V0H-6.5", "#fff8d0"),
            fill("M0 7.5V0H6.5", "#e09418"),
        ),
        "lit": svg(halo, ring(0, 0, 62, DARK, 5, 0.4), ring(0, 0, 62, "#f6ead0", 2.2)),
        "chosen": svg(
            halo,
            radial("rim", *[GOLD + "00"] * 7, GOLD + "20", GOLD + "78", GOLD + "20", GOLD + "00"),
            dot(0, 0, 75, "url(#rim)"),
            ring(0, 0, 62, DARK, 6, 0.5),
            ring(0, 0, 62, "#ffd868", 3.2),
            line(pointer + "z", DARK, 3),
            fill(pointer, "url(#gold)"),
        ),
        **{f"explorer-{number}": striding(stride) for number, stride in enumerate((0, 1, -1))},
        "explorer-back": explorer(
            *(part("leg-front", x) for x in (-8, 8)),
            part("arm", -18, -42, 16),
            part("arm", 18, -42, -16),
            part("body-back"),
            part("head-back"),
        ),
    }


def rasters() -> dict[str, Raster]:
    return {
        **{chart.name: Raster(land(chart), 1.8, top=60, bottom=150) for chart in (WIDE, TALL)},
        "hall": Raster(door.hall(), 1.2, top=200, bottom=260, sides=260),
        "light": Raster(door.outpouring(), 0.3),
        **{f"sky-{hour}": Raster(dawn.sky(hour), 1, top=60) for hour in ("night", "dawn")},
        "land-night": Raster(dawn.land("night"), 1, bottom=320),
        "land-dawn": Raster(dawn.land("dawn"), 1.7, bottom=320),
    }


def rasterised(raster: Raster) -> Image.Image:
    view_box = raster.picture.split('"')[3].split()
    width, height = (round(raster.scale * float(length)) for length in view_box[2:])
    sized = raster.picture.replace("<svg ", f'<svg width="{width}" height="{height}" ', 1)
    png = resvg_py.svg_to_bytes(svg_string=sized, skip_system_fonts=True)
    image = Image.open(BytesIO(png)).convert("RGBA")

    def ramp(length: int, start: float, end: float) -> bytes:
        shares = (
            min((n + 1) / (start * raster.scale or 1), (length - n) / (end * raster.scale or 1), 1)
            for n in range(length)
        )
        return bytes(round(255 * smooth(share)) for share in shares)

    for edges in (
        Image.frombytes("L", (1, height), ramp(height, raster.top, raster.bottom)),
        Image.frombytes("L", (width, 1), ramp(width, raster.sides, raster.sides)),
    ):
        image.putalpha(ImageChops.multiply(image.getchannel("A"), edges.resize(image.size)))
    return image


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, picture in vectors().items():
        (folder / f"{name}.svg").write_text(picture, encoding="utf-8")
    for name, raster in rasters().items():
        rasterised(raster).save(folder / f"{name}.webp", quality=88)


if __name__ == "__main__":
    main()
