"""Signs on the floor and in the air: previews, the active cube, and the place of a loss."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable

from tombtumble.core.model import DIRECTIONS, Outcome, Square, Turn
from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.easing import between, there_and_back
from tombtumble.drawing.shapes import Colour, Drawing, Line, Point, Polygon, disc, faded, rgb
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.geometry import Region, Vector, closed, placed, star
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.view.switches import verb_badge
from tombtumble.puzzles.block.view.wiring import Connection

SAFE = rgb(0x7CF5E2)
ALARM = rgb(0xFF5F4F)
BACKING = rgb(0x101830)
CROSS = [(-1, -1), (1, 1)], [(1, -1), (-1, 1)]
SIDES = {  # of a square, by the step to the neighbour that shares each
    (-1, 0): [(0, 0), (1, 0)],
    (1, 0): [(0, 1), (1, 1)],
    (0, -1): [(0, 0), (0, 1)],
    (0, 1): [(1, 0), (1, 1)],
}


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
    drawing = [shape for solid in moved for shape in metal.ghost(Cuboid.at_rest(solid), projection)]
    if turn.outcome is Outcome.WON:
        prize = projection.flat(star(5, 0.36, 0.16, middle), landed.height)
        drawing += [Line(closed(prize), BACKING, width), Polygon(prize, theme.GOLD)]
    return drawing


def hidden_goal(square: Square, projection: Projection) -> Drawing:
    """The goal's rim, to be seen through the block that stands in front of it."""
    rim = projection.flat(placed([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)], square[::-1]), 0)
    width = max(2, 0.06 * projection.unit)
    coats = (BACKING, width + 3), (theme.TURQUOISE, width)
    return [Line([*rim, rim[0]], *coat) for coat in coats]


def wires(
    squares: Iterable[Square],
    connections: list[Connection],
    projection: Projection,
    top: Callable[[int, int], float],
) -> Drawing:
    """Outlines a piece and all that it is linked to, with an arc for each connection."""

    def middle(square: Square) -> Point:
        return projection.point(square[1] + 0.5, square[0] + 0.5, top(*square))

    lit = set(squares).union(*((each.switch, *each.squares) for each in connections))
    paths = [
        projection.flat(placed(side, (column, row)), top(row, column))
        for row, column in sorted(lit)
        for (down, right), side in SIDES.items()
        if (row + down, column + right) not in lit
    ]
    ends = [middle(connection.squares[len(connection.squares) // 2]) for connection in connections]
    paths += [
        _arc(middle(connection.switch), end)
        for connection, end in zip(connections, ends, strict=True)
    ]
    width = max(2, 0.05 * projection.unit)
    coats = (BACKING, width + 3), (SAFE, width)
    drawing: Drawing = [Line(path, *coat) for coat in coats for path in paths]
    for connection, end in zip(connections, ends, strict=True):
        drawing += (
            verb_badge(connection.verb, end, max(9, 0.24 * projection.unit))
            if connection.verb
            else []
        )
    return drawing


def _arc(start: Point, end: Point) -> list[Point]:
    height = 0.22 * math.dist(start, end)
    return [
        (between(start[0], end[0], s), between(start[1], end[1], s) - height * there_and_back(s))
        for s in (step / 14 for step in range(15))
    ]


def refusal(piece: Solid, projection: Projection, strength: float) -> Drawing:
    """A flash of the squares that a refused roll needed."""
    outline = closed(projection.flat(Region.under(piece).corners(0.08)))
    return [Line(outline, faded(ALARM, strength), _width(projection, 0.05))]


def lost_piece(piece: Solid, projection: Projection, strength: float) -> Drawing:
    """The squares where a piece was before it fell."""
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
