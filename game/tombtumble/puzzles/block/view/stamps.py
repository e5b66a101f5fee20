"""Which picture each square gets. Squares that look alike share one Layer, a stamp."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from tombtumble.core.model import Square
from tombtumble.core.solid import Solid
from tombtumble.drawing.places import scatter
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block import pieces
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import BRIDGE, GOAL, MOVING_WALL, SOFT, START, VOID, WALL
from tombtumble.puzzles.block.view import bridges, channels, switches, tiles, walls
from tombtumble.puzzles.block.view.masonry import WALL_HEIGHT
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import BlockPlace
from tombtumble.puzzles.block.view.wiring import Wiring

PenStep = tuple[Any, ...]  # a function that draws with a Pen, then its other arguments
Layering = tuple[PenStep, ...]
Closures = Mapping[str, float]  # how far each small letter is closed, from 0 to 1

PADDING = 2  # pixels


class Looks:
    """What is on each square of a stage."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._rows, self._columns = stage.shape
        self.goals = stage.find(GOAL)
        self._has_block = stage.start is not None
        self.wiring = Wiring(stage)
        self.channels = channels.Channels(stage, self.wiring.each_connection())
        # All that a square's look depends on, but for the marks on it and beside it.
        self.legend = repr((stage.shape, self._has_block, stage.barriers, stage.switches))
        self.legend += repr(self.channels.routes) + repr(self.channels.signed)

    def mark(self, row: int, column: int) -> str:
        inside = 0 <= row < self._rows and 0 <= column < self._columns
        return self._stage.rows[row][column] if inside else VOID

    def kind(self, mark: str) -> str:
        """A small letter's kind. Other marks have none."""
        barrier = self._stage.barriers.get(mark)
        return barrier.kind if barrier else ""

    def is_gap(self, row: int, column: int, closures: Closures) -> bool:
        mark = self.mark(row, column)
        return mark == VOID or (self.kind(mark) == BRIDGE and closures[mark] > 0)

    def pressed_by(self, piece: Solid) -> list[Square]:
        under = ((at, self._stage.switches.get(self.mark(*at))) for at in piece.squares())
        return [at for at, switch in under if switch and (switch.kind == SOFT or piece.upright)]

    def top(self, row: int, column: int, closures: Closures) -> float:
        """The height of the wall on a square."""
        mark = self.mark(row, column)
        return WALL_HEIGHT * (closures[mark] if self.kind(mark) == MOVING_WALL else mark == WALL)

    def ground(self, row: int, column: int, closures: Closures, raised: float = 1) -> Layering:
        """`raised` is how far a switch there stands out of the floor."""
        mark, cuts = self.mark(row, column), self.channels.cuts.get((row, column))
        if mark == VOID:
            return ((channels.chains, cuts),) if cuts else self._rail(row, column, False)
        if mark in (pieces.TRAP, GOAL):
            return ((tiles.goal,),) if mark == GOAL else ((tiles.trap, False),)
        if self.kind(mark) == BRIDGE:
            return ((bridges.leaf, mark, 1 - closures[mark], self._hinge(row, column)),)
        pair = scatter(row, column) % (tiles.SLAB_VARIANTS // 2)
        look: Layering = ((tiles.slab, 2 * pair + (row + column) % 2),)
        if cuts:
            look += ((channels.grooves, cuts, self.channels.signed.get((row, column), "")),)
        if self.kind(mark) == MOVING_WALL:
            look += ((walls.socket, mark),)
        elif mark == START and not self._has_block:
            look += ((tiles.loose_start,),)
        if mark != WALL and self.mark(row, column - 1) == WALL:
            look += ((tiles.wall_shadow,),)
        return (*look, (*self._switch(mark), raised)) if mark in self._stage.switches else look

    def ground_or_vacancy(self, row: int, column: int, closures: Closures) -> Layering:
        inside = 0 <= row < self._rows and 0 <= column < self._columns
        return self.ground(row, column, closures) or (((tiles.vacancy,),) if inside else ())

    def standing(self, row: int, column: int, closures: Closures) -> Layering:
        mark = self.mark(row, column)
        look: Layering = ()
        if mark == WALL:
            look = ((walls.fixed_wall, scatter(row, column) % walls.WALL_VARIANTS),)
        elif mark == VOID:
            look = self._rail(row, column, above_floor=True)
        elif self.kind(mark) == MOVING_WALL and closures[mark] > 0:
            look = ((walls.moving_wall, mark, closures[mark]),)
        elif self.kind(mark) == BRIDGE:
            look = ((bridges.posts, mark, self._hinge(row, column)),)
        if emblems := self.wiring.targets.get((row, column)):
            aside = mark not in (pieces.FLOOR, START)
            look += ((switches.split_target, emblems, self.top(row, column, closures), aside),)
        return look

    def _hinge(self, row: int, column: int) -> Square:
        """The step to the firmest side of a bridge's square, best if the way leads on from it."""

        def firmness(step: Square) -> tuple[bool, bool, bool]:
            near, far = (self.mark(row + n * step[0], column + n * step[1]) for n in (1, -1))
            return near != VOID and self.kind(near) != BRIDGE, near != VOID, far != VOID

        return max((0, -1), (0, 1), (-1, 0), (1, 0), key=firmness)

    def _rail(self, row: int, column: int, above_floor: bool) -> Layering:
        """The edge of the grid stops the block, so it has a rail wherever there is floor."""
        down, right = (row < 0) - (row >= self._rows), (column < 0) - (column >= self._columns)
        if self.mark(row + down, column + right) in (VOID, WALL):
            return ()
        return ((walls.rail, down, right, above_floor),)

    def _switch(self, letter: str) -> PenStep:
        switch = self._stage.switches[letter]
        if switch.kind == pieces.SPLITS:
            return switches.splitter, self.wiring.splitter_emblems[letter]
        plate = switches.soft_switch if switch.kind == SOFT else switches.heavy_switch
        return plate, self.wiring.effects(letter)


class Stamps:
    """Looks as Layers of one size and place, each placed for square 0,0."""

    def __init__(
        self, projection: Projection, place: BlockPlace, top: float, bottom: float
    ) -> None:
        self._place = place
        self._made: dict[Layering, Layer] = {}
        self.style = f"{place.name} {projection[:-1]}"
        scale, (east, south, rise) = projection.scale, projection[2:5]

        def padded(length: float) -> float:
            return (math.ceil(length * scale) + PADDING) / scale

        left, above = padded(0), padded(top * rise - east[1])
        width, below = padded(east[0] + south[0]), padded(south[1] - bottom * rise)
        self.rect = Rect(-left, -above, left + width, above + below)
        self._projection = projection.moved_to(left, above)

    def of(self, look: Layering) -> Layer:
        if look not in self._made:
            steps = [(draw.__name__, *details) for draw, *details in look]
            key = f"{steps} {self.style}"
            self._made[look] = Layer(key, self.rect, partial(self._draw, look))
        return self._made[look]

    def _draw(self, look: Layering) -> Drawing:
        pen = Pen(self._projection, self._place)
        for draw, *details in look:
            draw(pen, *details)
        return pen.shapes
