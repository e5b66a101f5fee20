"""Signs on the floor and in the air: previews, the active cube, and the place of a loss."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from tombtumble.core.model import DIRECTIONS, Outcome, Square, Turn
from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Colour, Drawing, Line, Point, Polygon, disc, faded, rgb
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.geometry import Region, Vector, closed, placed, square, star
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.view.emblems import SIGNS

SAFE = rgb(0x7CF5E2)
ALARM = rgb(0xFF5F4F)
BACKING = rgb(0x101830)
CROSS = [(-1, -1), (1, 1)], [(1, -1), (-1, 1)]


def foresight(turn: Turn, projection: Projection) -> Drawing:
    """Ghosts where a roll would end, with a star if it wins; or a cross where it would lose."""
    if turn.move not in DIRECTIONS or turn.outcome is Outcome.REFUSED:
        return []
    before, tipped, settled = turn.beats
    landed, width = tipped.solids[0], _width(projection, 0.07)
    # The sign goes at the far end, which the block is least likely to hide.
    row, column = landed.squares()[0 if turn.move in "UL" else -1]
    middle = column + 0.5, row + 0.5
    if turn.outcome is Outcome.LOST:
        outline = projection.flat(Region.under(landed).corners(0.1))
        return [
            Polygon(outline, faded(BACKING, 0.55)),
            Line(closed(outline), ALARM, width / 2),
            *(Line(projection.flat(placed(path, middle, 0.23)), ALARM, width) for path in CROSS),
        ]
    moved = sorted(set(settled.solids) - set(before.solids))
    drawing = [
        shape for solid in moved for shape in metal.outlined(Cuboid.at_rest(solid), projection)
    ]
    if turn.outcome is Outcome.WON:
        prize = projection.flat(star(5, 0.36, 0.16, middle), landed.height)
        drawing += [Line(closed(prize), BACKING, width), Polygon(prize, theme.GOLD)]
    return drawing


def outlines(
    squares: list[Square], projection: Projection, top: Callable[[int, int], float]
) -> Drawing:
    paths = [closed(projection.flat(placed(square(0.03), s[::-1]), top(*s))) for s in squares]
    width = max(2, 0.05 * projection.unit)
    return [Line(path, *coat) for coat in ((BACKING, width + 3), (SAFE, width)) for path in paths]


def change(at: Square, verb: str, projection: Projection) -> Drawing:
    """The sign of what will have been done to a wall or a bridge."""
    centre = at[1] + 0.5, at[0] + 0.5
    figures = [projection.flat(placed(figure, centre, 0.26)) for figure in SIGNS[verb]]
    rims = [Line(closed(figure), BACKING, _width(projection, 0.14)) for figure in figures]
    return [*rims, *(Polygon(figure, SAFE) for figure in figures)]


def alarm(piece: Solid, projection: Projection, strength: float) -> Drawing:
    """The squares that a refused roll needed, or where a piece was before it fell."""
    outline = projection.flat(Region.under(piece).corners(0.04))
    return [
        Polygon(outline, faded(ALARM, 0.25 * strength)),
        Line(closed(outline), faded(ALARM, strength), _width(projection, 0.05)),
    ]


def crosses(
    squares: Iterable[Square], height: float, projection: Projection, strength: float
) -> Drawing:
    paths = [
        projection.flat(placed(stroke, (column + 0.5, row + 0.5), 0.22), height)
        for row, column in sorted(squares)
        for stroke in CROSS
    ]
    coats = (BACKING, 0.17), (ALARM, 0.1)
    return [
        Line(path, faded(colour, strength), _width(projection, width))
        for colour, width in coats
        for path in paths
    ]


def pointer(tip: Vector, projection: Projection) -> Drawing:
    """The arrowhead that hangs over the active cube."""
    at, size = projection.point(*tip), max(7, 0.24 * projection.unit)

    def head(figure: list[Point], colour: Colour) -> Polygon:
        return Polygon(placed(figure, at, size), colour)

    return [
        head([(0, 0.3), (-1.3, -1.65), (0, -1.3), (1.3, -1.65)], BACKING),
        head([(0, 0), (-0.95, -1.4), (0, -1.12), (0.95, -1.4)], theme.TURQUOISE),
        head([(0, 0), (-0.95, -1.4), (0, -1.12)], rgb(0xD2FFF6)),
    ]


def beacon(place: Vector, projection: Projection, colour: Colour) -> Drawing:
    """A ring round something that would otherwise be too small to find."""
    centre = projection.point(*place)
    return [disc(centre, 20, BACKING, outline=7), disc(centre, 18, colour, outline=3)]


def _width(projection: Projection, share: float) -> float:
    return max(1.25, share * projection.unit)
