"""A canvas for the backdrops of stages: flat shapes, gradients and soft light.

Places on it run from 0 to 1 across and down. Sizes are in units, which are the same both ways.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFilter

Point = tuple[float, float]
Stops = dict[float, str]  # colours from top to bottom, by how far down the canvas each is
Paint = str | Stops

OVERSAMPLING = 2
SLOPE = 0.42  # of the level edges of a building, as they run away to either side


def mix(first: str, second: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(first), ImageColor.getrgb(second), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * min(1, max(0, share))):02x}" for a, b in pairs)


def along(stops: Stops, y: float) -> str:
    for (top, above), (bottom, below) in pairwise(stops.items()):
        if y < bottom:
            return mix(above, below, (y - top) / (bottom - top))
    return stops[max(stops)]


class Canvas:
    def __init__(self, size: tuple[int, int], seed: int) -> None:
        self.width, self.height = size[0] * OVERSAMPLING, size[1] * OVERSAMPLING
        self.image = Image.new("RGB", (self.width, self.height))
        self.tall = self.height > self.width
        self.unit = math.sqrt(self.width * self.height) * (0.8 if self.tall else 0.75)  # pixels
        self.chance = Random(seed)

    def step(self, start: Point, across: float, down: float) -> Point:
        """The place that is so many units from another."""
        return start[0] + across * self.unit / self.width, start[1] + down * self.unit / self.height

    def figure(self, at: Point, size: float, *points: Point) -> list[Point]:
        return [self.step(at, x * size, y * size) for x, y in points]

    def oval(self, at: Point, across: float, down: float, tilt: float = 0) -> list[Point]:
        turns = [step * math.tau / 96 for step in range(97)]
        points = [(across * math.cos(turn), down * math.sin(turn)) for turn in turns]
        cos, sin = math.cos(tilt), math.sin(tilt)
        return [self.step(at, x * cos - y * sin, x * sin + y * cos) for x, y in points]

    def fill(
        self, outline: Sequence[Point], paint: Paint, alpha: float = 1, blur: float = 0
    ) -> None:
        self._paint(outline, paint, alpha, blur, 0)

    def line(self, path: Sequence[Point], paint: Paint, width: float, alpha: float = 1) -> None:
        self._paint(path, paint, alpha, 0, max(1, round(width * self.unit)))

    def disc(self, at: Point, radius: float, paint: Paint, alpha: float = 1) -> None:
        self.fill(self.oval(at, radius, radius), paint, alpha)

    def below(self, skyline: Sequence[Point], paint: Paint, alpha: float = 1) -> None:
        self.fill([*skyline, (skyline[-1][0], 1), (skyline[0][0], 1)], paint, alpha)

    def wash(self, paint: Paint) -> None:
        self.below([(0, 0), (1, 0)], paint)

    def glow(self, at: Point, across: float, down: float, colour: str, alpha: float) -> None:
        """Light or mist that fades away from a place."""
        curve = [round(255 * alpha * max(0, 1 - (v / 180) ** 2) ** 3) for v in range(256)]
        size = round(2 * across * self.unit), round(2 * down * self.unit)
        mask = Image.radial_gradient("L").point(curve).resize(size, Image.Resampling.BILINEAR)
        corner = round(at[0] * self.width - size[0] / 2), round(at[1] * self.height - size[1] / 2)
        self.image.paste(colour, corner, mask)

    def ridge(self, y: float, height: float, length: float) -> list[Point]:
        """A skyline of hills about so high and so long."""
        points = [self.step((0, y), -length, 0)]
        while points[-1][0] < 1:
            rise = height * self.chance.uniform(0.5, 1) * (1, 0.3)[len(points) % 2]
            points.append(
                self.step((points[-1][0], y), length * self.chance.uniform(0.4, 1), -rise)
            )
        return points

    def tower(
        self, at: Point, left: float, right: float, tones: Sequence[str], mist: Stops, depth: float
    ) -> list[Point]:
        """A block whose top has its near corner at a place, and whose foot is lost in mist.

        `tones` are for the top, the left face and the right face. Gives the corners of the top.
        """
        west, east = self.step(at, -left, -left * SLOPE), self.step(at, right, -right * SLOPE)
        top = [at, west, self.step(west, right, -right * SLOPE), east]
        foot = self.step(at, 0, depth)[1]
        for end, tone in ((west, tones[1]), (east, tones[2])):
            face = [end, at, (at[0], foot), self.step(end, 0, depth)]
            self.fill(face, {end[1]: tone, foot: along(mist, foot)}, -1)
        self.fill(top, tones[0])
        return top

    def dim(self, colour: str, strengths: dict[float, float]) -> None:
        """Darkens a band, such as the one where the buttons stand."""
        greys = {y: mix("#000000", "#ffffff", strength) for y, strength in strengths.items()}
        self.image.paste(colour, mask=self._gradient(greys, 0, self.image.size).convert("L"))

    def finished(self) -> Image.Image:
        """Softer than the board, with a fine grain that hides the steps in its gradients."""
        image = self.image.reduce(OVERSAMPLING).filter(ImageFilter.GaussianBlur(0.7))
        noise = Image.frombytes("L", image.size, self.chance.randbytes(image.width * image.height))
        return ImageChops.add(image, noise.point(lambda v: v // 64).convert("RGB"), offset=-1)

    def _paint(
        self, points: Sequence[Point], paint: Paint, alpha: float, blur: float, width: int
    ) -> None:
        """An alpha of -1 makes the lowest third of the shape fade away."""
        xs, ys = [x * self.width for x, _ in points], [y * self.height for _, y in points]
        margin = 3 * blur * self.unit + width + 2
        left, top = max(0, int(min(xs) - margin)), max(0, int(min(ys) - margin))
        right, bottom = min(self.width, max(xs) + margin), min(self.height, max(ys) + margin)
        size = int(right - left), int(bottom - top)
        if min(size) <= 0:
            return
        mask = Image.new("L", size)
        corners = [(x - left, y - top) for x, y in zip(xs, ys, strict=True)]
        if width:
            ImageDraw.Draw(mask).line(corners, round(255 * alpha), width, "curve")
        else:
            ImageDraw.Draw(mask).polygon(corners, round(255 * abs(alpha)))
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur * self.unit))
        if alpha < 0:
            end = min(points[-1][1], points[-2][1])
            fade = {(min(ys) / self.height + 2 * end) / 3: "#ffffff", end: "#000000"}
            mask = ImageChops.multiply(mask, self._gradient(fade, top, size).convert("L"))
        source = paint if isinstance(paint, str) else self._gradient(paint, top, size)
        self.image.paste(source, (left, top), mask)

    def _gradient(self, stops: Stops, top: int, size: tuple[int, int]) -> Image.Image:
        count = size[1] // 8 + 2
        colours = (
            along(stops, (top + size[1] * (i + 0.5) / count) / self.height) for i in range(count)
        )
        column = Image.frombytes("RGB", (1, count), bytes.fromhex("".join(c[1:] for c in colours)))
        return column.resize((1, size[1]), Image.Resampling.BILINEAR).resize(
            size, Image.Resampling.NEAREST
        )
