"""Which picture each square gets. Squares that look alike share one Layer, a stamp."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial
from typing import Any

from tombtumble.drawing.places import scatter
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import (
    BRIDGE,
    FLOOR,
    GOAL,
    MOVING_WALL,
    SOFT,
    SPLITS,
    START,
    TILES,
    TRAP,
    VOID,
    WALL,
)
from tombtumble.puzzles.block.view import switches, tiles, walls
from tombtumble.puzzles.block.view.masonry import WALL_HEIGHT
from tombtumble.puzzles.block.view.pen import Pen
from tombtumble.puzzles.block.view.places import BlockPlace
from tombtumble.puzzles.block.view.wiring import Wiring

PenStep = tuple[Any, ...]  # a function that draws with a Pen, then its other arguments
Layering = tuple[PenStep, ...]
Closures = Mapping[str, float]  # how far each small letter is closed, from 0 to 1

BREAKING_TRAP: Layering = ((tiles.trap, True),)
BROKEN_TRAP: Layering = ((tiles.broken_trap,),)
PADDING = 2  # pixels


class Looks:
    """What is on each square of a stage."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._rows, self._columns = stage.shape
        self.goals = stage.find(GOAL)
        self._has_block = stage.start is not None
        self.wiring = Wiring(stage)
        # All that a square's look depends on, but for the marks on it and beside it.
        self.legend = repr((stage.shape, self._has_block, stage.barriers, stage.switches))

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

    def top(self, row: int, column: int, closures: Closures) -> float:
        """The height of the wall on a square."""
        mark = self.mark(row, column)
        return WALL_HEIGHT * (closures[mark] if self.kind(mark) == MOVING_WALL else mark == WALL)

    def ground(self, row: int, column: int, closures: Closures) -> Layering:
        mark = self.mark(row, column)
        if mark == VOID:
            return self._rail(row, column, above_floor=False)
        look = self._caution(row, column) + self._footing(row, column, closures)
        if self.mark(row, column - 1) == WALL and mark not in (WALL, GOAL):
            look += () if self.kind(mark) == BRIDGE else ((tiles.wall_shadow,),)
        return look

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
            return ((walls.moving_wall, mark, closures[mark]), *self._target(row, column, closures))
        elif mark in self._stage.switches and (effects := self.wiring.effects(mark)):
            look = ((switches.badges, tuple(effect.verb for effect in effects)),)
        look += self._target(row, column, closures)
        return look and self._caution(row, column) + look

    def _target(self, row: int, column: int, closures: Closures) -> Layering:
        if not (emblems := self.wiring.targets.get((row, column))):
            return ()
        aside = self.mark(row, column) not in (FLOOR, START)
        return ((switches.split_target, emblems, self.top(row, column, closures), aside),)

    def _caution(self, row: int, column: int) -> Layering:
        if self.mark(row, column) in TILES and (row, column) not in self.wiring.targets:
            return ()  # it has no sign
        south = self.mark(row + 1, column)
        hides = south == WALL or self.kind(south) == MOVING_WALL or south in self._stage.switches
        return ((Pen.keep_back,),) if hides else ()

    def _rail(self, row: int, column: int, above_floor: bool) -> Layering:
        """The edge of the grid stops the block, so it has a rail wherever there is floor."""
        down, right = (row < 0) - (row >= self._rows), (column < 0) - (column >= self._columns)
        if self.mark(row + down, column + right) in (VOID, WALL):
            return ()
        return ((walls.rail, down, right, above_floor),)

    def _footing(self, row: int, column: int, closures: Closures) -> Layering:
        mark = self.mark(row, column)
        if mark == TRAP:
            return ((tiles.trap, False),)
        if mark == GOAL:
            return ((tiles.goal,),)
        if self.kind(mark) == BRIDGE:
            runs_east = VOID not in (self.mark(row, column - 1), self.mark(row, column + 1))
            return ((tiles.bridge, mark, 1 - closures[mark], runs_east),)
        if self.kind(mark) == MOVING_WALL:
            return (tiles.slab, 0), (walls.socket, mark)
        if mark == START and not self._has_block:
            return (tiles.slab, 0), (tiles.loose_start,)
        if mark in self._stage.switches:
            return (tiles.slab, 0), self._switch(mark)
        pair = scatter(row, column) % (tiles.SLAB_VARIANTS // 2)
        return ((tiles.slab, 2 * pair + (row + column) % 2),)

    def _switch(self, letter: str) -> PenStep:
        switch = self._stage.switches[letter]
        if switch.kind == SPLITS:
            return switches.splitter, self.wiring.splitter_emblems[letter]
        works = "".join(effect.letter for effect in self.wiring.effects(letter))
        return switches.soft_switch if switch.kind == SOFT else switches.heavy_switch, works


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
