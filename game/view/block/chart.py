"""A winding path of floating slabs, with the treasure at its end."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from game.view import theme
from game.view.block.palettes import PALETTES
from game.view.drawing import Colour, Drawing, Layer, Point, Polygon, Rect, mixed
from game.view.look import Chart

COLUMNS = 4
STOPS = 16  # the stages, and the treasure
ACROSS, DOWN = 1.85, 1.6
WIDTH, HEIGHT = 7.4, 7.1
SKEW = 0.12


@lru_cache(maxsize=4)
def chart(area: Rect, palette: str) -> Chart:
    unit = int(min(area.width / WIDTH, area.height / HEIGHT))
    frame = Rect.around(area.centre, WIDTH * unit, HEIGHT * unit)
    stops: list[Point] = []
    for row, place in (divmod(stop, COLUMNS) for stop in range(STOPS)):
        column = COLUMNS - 1 - place if row % 2 else place
        stops.append(
            (WIDTH / 2 + (column - (COLUMNS - 1) / 2) * ACROSS, HEIGHT - 0.95 - row * DOWN)
        )

    def square(centre: Point, size: float, lift: float = 0) -> Rect:
        side = round(size * unit)
        return Rect.around(
            (frame.x + centre[0] * unit, frame.y + (centre[1] - lift) * unit), side, side
        )

    picture = Layer(("slabs", palette), frame, lambda: _path(PALETTES[palette].stone, stops, unit))
    return Chart(
        [picture], [square(stop, 0.82) for stop in stops[:-1]], square(stops[-1], 1.3, 0.45)
    )


def _path(stone: Colour, stops: list[Point], unit: int) -> Drawing:
    slabs = [(stop, 0.6, 0.52, 0.26) for stop in stops]
    for (x, y), (next_x, next_y) in pairwise(stops):
        size = (0.24, 0.17) if y == next_y else (0.2, 0.24)
        slabs.append((((x + next_x) / 2, (y + next_y) / 2 + 0.06), *size, 0.12))
    shapes: Drawing = []
    for centre, across, down, depth in sorted(slabs, key=lambda slab: slab[0][1] - slab[2]):
        shapes += _slab(stone, centre, across, down, depth, unit)
    return shapes


def _slab(
    stone: Colour, centre: Point, across: float, down: float, depth: float, unit: int
) -> Drawing:
    def face(grow: float, drop: float = 0) -> list[Point]:
        return [
            (
                (centre[0] + x * (across + grow) + y * down * SKEW) * unit,
                (centre[1] + y * (down + grow) + drop) * unit,
            )
            for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))
        ]

    top, bottom = face(0), face(0, depth)
    return [
        Polygon([top[0], top[3], bottom[3], bottom[0]], mixed(stone, theme.NIGHT, 0.7)),
        Polygon([top[3], top[2], bottom[2], bottom[3]], mixed(stone, theme.NIGHT, 0.5)),
        Polygon(top, mixed(stone, theme.SAND, 0.4)),
        Polygon(face(-0.035), stone),
    ]
