"""A stepped shrine whose chambers are climbed, tier by tier, to the treasure on top."""

from __future__ import annotations

from functools import lru_cache, partial

from tombtumble.drawing import theme
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.places import scatter
from tombtumble.drawing.puzzle_view import Chart
from tombtumble.drawing.shapes import Drawing, Line, Point, Polygon, Rect, Sprite, faded, mixed
from tombtumble.puzzles.maze.view import lighting
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.places import SUNLIGHT, MazePlace, place_named

# Lengths are in tiers, from the middle of the summit.
DOOR = 0.8  # at most
SMALLEST_DOOR = 0.68
TOUCH_POINTS = 44
PITCH = 1.06  # from one door to the next
LEDGE = 0.12
SHOULDER = 0.22  # of a tier, beside its last door
BATTER = 0.09  # how far a tier's side leans in
TREASURE = 1.05
LARGEST_TIER = 100  # points


@lru_cache(maxsize=4)
def chart(area: Rect, place_name: str, scale: float, levels: int = 15) -> Chart:
    place, counts = place_named(place_name), _doors_by_tier(levels)
    tiers = len(counts)
    whole = Rect.around((0, (tiers - TREASURE) / 2), 2 * _reach(tiers - 1), tiers + TREASURE)
    unit = int(min(area.width / whole.width, area.height / whole.height, LARGEST_TIER) * scale)
    unit_points = unit / scale
    top = area.centre[1] - whole.centre[1] * unit_points
    grid = Grid(round(area.centre[0]), round(top), unit_points, scale)
    doors: list[Point] = []
    for climbed, count in enumerate(counts):
        y = tiers - climbed - (1 - LEDGE) / 2
        row = [((n - (count - 1) / 2) * PITCH, y) for n in range(count)]
        doors += row[::-1] if climbed % 2 else row

    drawing: Drawing = [grid.decal("halo-across.png", Rect.around((0, tiers), whole.width + 1, 1))]
    for side in (-1, 1):
        heap = grid.rect(side * (whole.right - 0.2) - 1.4, tiers - 2.24, 2.8, 2.8)
        drawing.append(Sprite(f"places/{place.name}/heap.webp", heap, mirrored=side > 0))
    paint = partial(_shrine, place=place, tiers=tiers, doors=doors)
    drawing.append(grid.layer(("shrine", place.name, levels), whole.inset(-0.1), paint))
    drawing += lighting.flames(grid, place, _fires(tiers), 0)
    side = round(clamp(TOUCH_POINTS, SMALLEST_DOOR * unit_points, DOOR * unit_points))
    summit = grid.rect(-TREASURE / 2, 0.06 - TREASURE, TREASURE, TREASURE)
    return Chart(drawing, [Rect.around(grid.point(*door), side, side) for door in doors], summit)


def _doors_by_tier(levels: int) -> list[int]:
    """From the ground up. Each tier has one door fewer, unless there are too few levels."""
    counts = [1]
    while sum(counts) < levels:
        counts.insert(0, len(counts) + 1)
    for tier in range(sum(counts) - levels):
        counts[tier] -= 1
    return counts


def _reach(tier: int) -> float:
    """Half the width of a tier's foot. The summit is tier 0."""
    return (tier * PITCH + DOOR) / 2 + SHOULDER + BATTER


def _fires(tiers: int) -> list[Point]:
    return [(side * (_reach(n) - 0.36), n - 0.2) for n in range(1, tiers, 2) for side in (-1, 1)]


def _shrine(grid: Grid, place: MazePlace, tiers: int, doors: list[Point]) -> Drawing:
    drawing = [shape for tier in reversed(range(tiers)) for shape in _tier(grid, place, tier)]
    brow, lengths = _reach(tiers - 1) - 0.02, tiers + 1
    for n in range(lengths):
        strip = Rect(brow * (2 * n / lengths - 1), tiers - 0.22, 2 * brow / lengths, 0.24)
        drawing.append(grid.decal(f"{place.name}-foot.svg", strip, n % 2 == 1))
    for x, y in _fires(tiers):
        drawing.append(grid.decal("brazier.svg", Rect(x - 0.19, y - 0.08, 0.38, 0.34)))
    way = [grid.point(*door) for door in doors]
    return [
        *drawing,
        Line(way, place.outline, grid.unit * 0.13),
        Line(way, theme.GOLD, grid.unit * 0.05),
    ]


def _tier(grid: Grid, place: MazePlace, tier: int) -> Drawing:
    foot, brow, top, bottom = _reach(tier), _reach(tier) - BATTER, tier + LEDGE, tier + 1

    def shape(*points: Point) -> list[Point]:
        return [grid.point(*point) for point in points]

    face = shape((-brow, top), (brow, top), (foot, bottom), (-foot, bottom))
    ledge = shape(
        (0.1 - brow, tier - 0.06),
        (brow - 0.1, tier - 0.06),
        (brow + 0.03, top),
        (-0.03 - brow, top),
    )
    stone = mixed(place.shrine, place.night, 0.05 * tier)
    drawing: Drawing = [Polygon(ledge, mixed(place.shrine, SUNLIGHT, 0.55)), Polygon(face, stone)]
    blocks = round(2 * brow / 0.55)
    for course in range(3):
        for block in range(blocks - course % 2):
            width, height = 2 * brow / blocks, (1 - LEDGE) / 3
            rect = Rect(
                (block + course % 2 / 2) * width - brow, top + course * height, width, height
            )
            shade = 0.04 + scatter(tier * 3 + course, block) % 4 * 0.04
            drawing.append(grid.block(rect.inset(0.012), faded(place.night, shade)))
    shaded = shape((brow - 0.16, top), (brow, top), (foot, bottom), (foot - 0.2, bottom))
    return [
        *drawing,
        Polygon(shaded, faded(place.night, 0.35)),
        grid.decal("shade-below.png", Rect(-brow, top, 2 * brow, 0.2)),
    ]
