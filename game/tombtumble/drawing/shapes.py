"""The shapes that both painters can paint. Lengths are in points; the host sets a point's size."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

Point = tuple[float, float]
Size = tuple[int, int]  # of a picture or a window, in pixels
Colour = tuple[int, int, int, int]  # red, green, blue and alpha, each 0 to 255


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> Rect:
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> Rect:
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> Rect:
        return Rect(self.x + across, self.y + down, self.width, self.height)

    def narrowed(self, width: float) -> Rect:
        """Its middle, at most that wide."""
        return self.inset(max(0, self.width - width) / 2, 0)

    def shortened(self, height: float) -> Rect:
        return self.inset(0, max(0, self.height - height) / 2)

    def top(self, height: float) -> Rect:
        return Rect(self.x, self.y, self.width, height)

    def foot(self, height: float) -> Rect:
        return Rect(self.x, self.bottom - height, self.width, height)

    def left_side(self, width: float) -> Rect:
        return Rect(self.x, self.y, width, self.height)

    def right_side(self, width: float) -> Rect:
        return Rect(self.right - width, self.y, width, self.height)

    def below(self, height: float, gap: float = 0) -> Rect:
        """A strip outside it."""
        return Rect(self.x, self.bottom + gap, self.width, height)

    def cut_top(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        """That strip, and what is left beyond the gap."""
        return self.top(height), self.foot(self.height - height - gap)

    def cut_foot(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self.foot(height), self.top(self.height - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self.left_side(width), self.right_side(self.width - width - gap)

    def cut_right(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self.right_side(width), self.left_side(self.width - width - gap)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def meets(self, other: Rect) -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )


class Polygon(NamedTuple):
    """Opaque polygons grow by half a pixel, so that neighbours leave no seam."""

    points: Sequence[Point]
    colour: Colour


class Line(NamedTuple):
    """A path with round ends and corners."""

    points: Sequence[Point]
    colour: Colour
    width: float


class Box(NamedTuple):
    """A rectangle with round corners: filled, or an outline of that width inside its edge."""

    rect: Rect
    colour: Colour
    radius: float = 0
    outline: float = 0


class Sprite(NamedTuple):
    """A file of `assets/art`, stretched to a rectangle.

    Painters keep a picture for each name and size, so animate a sprite's place, alpha and angle,
    and let its size take only a few values.
    """

    name: str  # such as "maze/key.svg"
    rect: Rect
    alpha: float = 1
    mirrored: bool = False
    angle: float = 0  # degrees clockwise, about the centre


class Text(NamedTuple):
    text: str
    at: Point  # on the baseline
    size: float
    colour: Colour
    font: str = "text"  # or "display"
    anchor: float = 0  # 0 starts at the point, 0.5 is centred on it and 1 ends there


class Layer(NamedTuple):
    """Shapes that are painted once and kept as a picture, for as long as key and size hold.

    The shapes are placed from the layer's own top left corner and cut off at its edges.
    """

    key: Hashable
    rect: Rect
    shapes: Callable[[], Drawing]
    alpha: float = 1
    zoom: float = 1  # stretches the kept picture from its top left corner; slow on the desktop
    opaque: bool = False  # its shapes cover it, which makes it quicker to paint
    minor: bool = False  # as a thumbnail is: a scene is whole without it


Shape = Polygon | Line | Box | Sprite | Text | Layer
Drawing = list[Shape]


def rgb(code: int, alpha: float = 1) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255, round(255 * alpha)


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], round(colour[3] * min(1, max(0, alpha)))


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    red, green, blue, alpha = (
        round(a + (b - a) * share) for a, b in zip(first, second, strict=True)
    )
    return red, green, blue, alpha


def disc(centre: Point, radius: float, colour: Colour, outline: float = 0) -> Box:
    return Box(Rect.around(centre, 2 * radius, 2 * radius), colour, radius, outline)


def dimmed(drawing: Drawing, alpha: float) -> Drawing:
    """Only the sprites and layers, that much fainter, unless the alpha is 1."""
    if alpha == 1:
        return drawing
    return [s._replace(alpha=s.alpha * alpha) for s in drawing if isinstance(s, (Sprite, Layer))]


def pixel_corner(rect: Rect, scale: float) -> tuple[int, int]:
    return math.floor(rect.x * scale + 0.5), math.floor(rect.y * scale + 0.5)


def pixel_size(rect: Rect, scale: float) -> Size:
    """The size of the picture that a painter keeps for a sprite or a layer."""
    return max(1, int(rect.width * scale + 0.5)), max(1, int(rect.height * scale + 0.5))
