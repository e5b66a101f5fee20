"""An empty room to be furnished in SVG, and its lighting. bake_rooms.py furnishes each.

The chamber hides the middle of the picture. So a wide room has side walls that splay out from
behind it, and a tall room has a back wall that rises above it.
"""

from __future__ import annotations

import io
from typing import NamedTuple

import resvg_py
from PIL import Image, ImageChops

from tombtumble.puzzles.maze.view.backdrop import RoomPicture

CORNER = 440  # of a wide room's back wall, from the picture's edge
SPLAY = 0.55  # how far a side wall's foot comes down for each pixel across
FORESHORTENING = 0.8
WALL_LENGTH = 800
FILTERS = (
    "".join(
        f'<filter id="blur{n}" x="{-n / 60}" y="{-n / 60}" width="{1 + n / 30}" '
        f'height="{1 + n / 30}"><feGaussianBlur stdDeviation="{n}"/></filter>'
        for n in (8, 30)
    )
    + '<filter id="ripple"><feTurbulence baseFrequency=".006 .09" seed="3" type="fractalNoise"/>'
    '<feDisplacementMap in="SourceGraphic" scale="34" xChannelSelector="R" yChannelSelector="G"/>'
    '<feGaussianBlur stdDeviation="1.5"/></filter>'
)


class Spot(NamedTuple):
    """Where something stands. Its own x runs towards the middle of the room."""

    x: float
    y: float
    size: float = 1
    inward: int = 1

    def holding(self, *svg: str) -> str:
        scale = f"scale({self.size * self.inward} {self.size})"
        return group(f'transform="translate({self.x:.1f} {self.y:.1f}) {scale}"', *svg)

    def moved(self, x: float, y: float, size: float = 1) -> Spot:
        across, down = x * self.size * self.inward, y * self.size
        return Spot(self.x + across, self.y + down, self.size * size, self.inward)


def group(attributes: str, *svg: str) -> str:
    return f"<g {attributes}>{''.join(svg)}</g>"


def path(outline: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}" opacity="{opacity:.2f}"/>'


def line(outline: str, colour: str, width: float, opacity: float = 1) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"'
    return f'<path d="{outline}" fill="none" {pen} opacity="{opacity:.2f}"/>'


def box(x: float, y: float, width: float, height: float, fill: str, opacity: float = 1) -> str:
    return path(f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z", fill, opacity)


def oval(x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> str:
    shape = f'cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}"'
    return f'<ellipse {shape} fill="{fill}" opacity="{opacity:.2f}"/>'


def blurred(radius: int, *svg: str) -> str:
    return group(f'filter="url(#blur{radius})"', *svg)


def upside_down(*svg: str) -> str:
    return group('transform="scale(1 -1)"', *svg)


class Stage:
    """Three pictures: the paint, the light that falls on it, and the glow of the air in front."""

    def __init__(self, picture: RoomPicture) -> None:
        self.width, self.height = picture.width, picture.height
        self.wide = self.width > self.height
        self.foot = 340 if self.wide else 470  # of the back wall
        self.paint: list[str] = []
        self.light: list[str] = []
        self.glow: list[str] = []
        self.gradients: list[str] = []

    def pair(self, wide: tuple[float, ...], tall: tuple[float, ...]) -> tuple[Spot, Spot]:
        """A spot on the left and its twin on the right, from an x, y and size for each shape."""
        x, y, size = wide if self.wide else tall
        return Spot(x, y, size), Spot(self.width - x, y, size, -1)

    def on_walls(self, back: str, left: str, right: str) -> str:
        """Each wall's x runs along it, from a corner, and its y is 0 at the floor."""
        middle = group(f'transform="translate({self.width / 2 - WALL_LENGTH / 2} 0)"', back)
        if not self.wide:
            return group(f'transform="translate(0 {self.foot})"', middle)
        slope = f"{FORESHORTENING * SPLAY} 0 1"
        return group(
            f'transform="translate(0 {self.foot})"',
            middle,
            group(f'transform="matrix({-FORESHORTENING} {slope} {CORNER} 0)"', left),
            group(f'transform="matrix({FORESHORTENING} {slope} {self.width - CORNER} 0)"', right),
        )

    def fade(self, top: str, bottom: str, opacities: tuple[float, float] = (1, 1)) -> str:
        """A fill that changes from the top of a shape to its bottom."""
        stops = (
            f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacities[at]}"/>'
            for at, colour in enumerate((top, bottom))
        )
        return self._gradient("linearGradient", 'x2="0" y2="1"', "".join(stops))

    def pool(self, x: float, y: float, across: float, down: float, colour: str, most: float) -> str:
        """A patch that is strongest in the middle and has no edge."""
        stops = (
            f'<stop offset="{n / 8}" stop-color="{colour}" '
            f'stop-opacity="{(1 - (n / 8) ** 2) ** 3:.3f}"/>'
            for n in range(9)
        )
        return oval(x, y, across, down, self._gradient("radialGradient", "", "".join(stops)), most)

    def all_over(self, fill: str, opacity: float = 1) -> str:
        return box(0, 0, self.width, self.height, fill, opacity)

    def polished_floor(
        self, colour: str, foot: float, mirrored: str, shine: float, depth: int, haze: float = 0
    ) -> list[str]:
        """Below `foot`, it reflects what stands there, which fades away over that depth."""
        reflection = group(f'transform="translate(0 {2 * foot})"', upside_down(mirrored))
        return [
            self.all_over(colour),
            group(f'opacity="{shine}"', reflection),
            box(0, foot, self.width, depth, self.fade(colour, colour, (haze, 1))),
            box(0, foot + depth - 1, self.width, self.height, colour),
        ]

    def photograph(self, night: str) -> Image.Image:
        paint, light, glow = map(self._rendered, (self.paint, self.light, self.glow))
        lit = ImageChops.screen(
            ImageChops.multiply(paint.convert("RGB"), light.convert("RGB")), _on_black(glow)
        )
        hush = self._rendered(self._hush(night))
        return Image.alpha_composite(lit.convert("RGBA"), hush).convert("RGB")

    def _hush(self, night: str) -> list[str]:
        """Darkness where the title, the captions and the buttons stand."""
        width, height = self.width, self.height
        low = height * (0.68 if self.wide else 0.66)
        top = 300 if self.wide else 260
        return [
            box(0, low, width, height - low, self.fade(night, night, (0, 0.9))),
            box(0, 0, width, top, self.fade(night, night, (0.85, 0))),
        ]

    def _gradient(self, kind: str, attributes: str, stops: str) -> str:
        name = f"gradient{len(self.gradients)}"
        self.gradients.append(f'<{kind} id="{name}" {attributes}>{stops}</{kind}>')
        return f"url(#{name})"

    def _rendered(self, shapes: list[str]) -> Image.Image:
        return rendered(self.width, self.height, *self.gradients, *shapes)


def rendered(width: int, height: int, *shapes: str) -> Image.Image:
    size = f'width="{width}" height="{height}" color-interpolation-filters="sRGB"'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{FILTERS}{"".join(shapes)}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _on_black(picture: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture).convert("RGB")
