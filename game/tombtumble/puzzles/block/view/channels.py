"""The channels that run through the floor from each switch to the walls and bridges it works."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heappop, heappush
from itertools import islice, pairwise

from tombtumble.core.model import DIRECTIONS, Square
from tombtumble.drawing.shapes import Drawing, Line, Point, faded, mixed
from tombtumble.drawing.solids.geometry import circle, placed
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import FLOOR, START, VOID
from tombtumble.puzzles.block.view.emblems import colour_of, glyph_of
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import BRASS, lit
from tombtumble.puzzles.block.view.wiring import Connection

Cuts = tuple[tuple[str, Point, Point], ...]  # a letter, a place on a square's edge and one within

MOST_CHANNELS, FURTHEST = 14, 24  # more would be a tangle, so glyphs alone tell those links
LANES = 0.5, 0.34, 0.66, 0.2, 0.8  # across a square, so that channels can share it
COSTS = {FLOOR: 1, START: 2, VOID: 5}
PIECE_COST, BEND_COST, CROWDING_COST, SHARED_COST = 4, 0.8, 0.4, 0.4


class Channels:
    def __init__(self, stage: Stage, connections: Iterable[Connection]) -> None:
        self._stage = stage
        self._lanes: dict[str, float] = {}
        self.routes: dict[Connection, list[Square]] = {}
        self.cuts: dict[Square, Cuts] = {}
        self.signed: dict[Square, str] = {}  # where a channel shows its glyph
        wanted = list(islice((each for each in connections if each.verb), MOST_CHANNELS + 1))
        near = [each for each in wanted if _span(each) <= FURTHEST]
        for each in sorted(near, key=_span) if len(wanted) <= MOST_CHANNELS else ():
            self._cut(each)

    def light(self, ends: set[Square], projection: Projection, share: float) -> Drawing:
        """Light, a share of the way along each channel that has one of these ends."""
        drawing: Drawing = []
        for each in (c for c in self.routes if ends.intersection((c.switch, *c.squares))):
            lane, colour = self._lanes[each.emblem], colour_of(each.emblem)
            path = [(column + lane, row + lane) for row, column in self.routes[each]]
            edges = [((x + to_x) / 2, (y + to_y) / 2) for (x, y), (to_x, to_y) in pairwise(path)]
            points = projection.flat([edges[0], *path[1:-1], edges[-1]])
            if len(points := points[: round(share * len(points))]) > 1:
                coats = (faded(colour, 0.3), 0.26), (colour, 0.12), (lit(colour, 0.9), 0.055)
                drawing += [Line(points, coat, width * projection.unit) for coat, width in coats]
        return drawing

    def _cut(self, connection: Connection) -> None:
        letter, rows = connection.emblem, self._stage.rows
        route = self.routes[connection] = self._route(connection)
        lane = self._lanes.setdefault(letter, LANES[len(self._lanes) % len(LANES)])
        free = [s for s in route[1:-1] if rows[s[0]][s[1]] == FLOOR and s not in self.cuts]
        if len(free) > 2:
            self.signed[free[len(free) // 2]] = letter
        for square, beside in [*pairwise(route), *pairwise(route[::-1])]:
            x, y = ((0, lane, 1)[beside[axis] - square[axis] + 1] for axis in (1, 0))
            self.cuts[square] = *self.cuts.get(square, ()), (letter, (x, y), (lane, lane))

    def _route(self, connection: Connection) -> list[Square]:
        """The cheapest way: over floor, with few bends, joining others of its own letter."""
        (height, width), rows = self._stage.shape, self._stage.rows
        queue, seen = [(0.0, [connection.switch], (0, 0))], set[Square]()
        while (best := heappop(queue))[1][-1] not in connection.squares:
            cost, route, heading = best
            for step in DIRECTIONS.values() if route[-1] not in seen else ():
                row, column = square = route[-1][0] + step[0], route[-1][1] + step[1]
                if 0 <= row < height and 0 <= column < width and square not in seen:
                    others = {letter for letter, _, _ in self.cuts.get(square, ())}
                    price = COSTS.get(rows[row][column], PIECE_COST) + CROWDING_COST * len(others)
                    price = SHARED_COST if connection.emblem in others else price
                    price += BEND_COST * (step != heading)
                    heappush(queue, (cost + price, [*route, square], step))
            seen.add(route[-1])
        return best[1]


def grooves(pen: Pen, cuts: Cuts, signed: str) -> None:
    """Cut in a slab: a lit near lip, a far side in shadow, and worn enamel at the bottom."""
    stone = pen.place.chequer
    lip, shadow = lit(stone, 0.8), mixed(pen.place.flank, pen.place.shade, 0.4)
    for coat, width, depth in ((lip, 0.09, 0.025), (shadow, 0.085, 0), (None, 0.05, 0.018)):
        for letter, edge, within in cuts:
            colour = coat or mixed(colour_of(letter), mixed(stone, shadow, 0.3), 0.5)
            pen.stroke(placed((edge, within), (-depth / 2, depth)), colour, width)
    for _, _, (x, y) in [each for each in cuts if each[0] == signed][:1]:
        for coat, radius, depth in ((lip, 0.18, 0.025), (shadow, 0.18, 0), (stone, 0.155, 0.018)):
            pen.fill(circle(radius, (x, y + depth)), coat)
        pen.inlay(glyph_of(signed), pen.tinted(colour_of(signed)), 0.11, 0, (x, y + 0.02))


def chains(pen: Pen, cuts: Cuts) -> None:
    """They carry a channel over a gap."""
    for _, (x, y), (to_x, to_y) in cuts:
        pen.stroke([(x, y), (to_x, to_y)], lit(BRASS, -0.5), 0.03, -0.06)
        for link in (0.25, 0.75):
            ends = [(x + (to_x - x) * s, y + (to_y - y) * s) for s in (link - 0.09, link + 0.09)]
            pen.stroke(ends, lit(BRASS, -0.2), 0.06, -0.06)


def _span(connection: Connection) -> int:
    row, column = connection.switch
    return min(abs(row - r) + abs(column - c) for r, c in connection.squares)
