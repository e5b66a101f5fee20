"""One press, drag and release on the editor's board. Only a click changes what is already there."""

from __future__ import annotations

import math

from tombtumble.core.editing import WIRE, Brushes, Painted, Spot, Stroke, square_centre

STEP = 0.2  # of a square: a quick drag is painted at least this finely
MOST_STEPS = 200


class Gesture:
    """`painted` is the board so far. Nothing is saved until `finish` gives the result."""

    def __init__(
        self, brushes: Brushes, brush: str, before: Painted, place: Spot, piece: Spot | None
    ) -> None:
        """`piece` is where the figure that is drawn under the pointer stands."""
        self._brushes, self._brush, self._before = brushes, brush, before
        self.painted, self._began, self._last = before, place, place
        self.spot = self._first = brushes.aim(before.plan, brush, place)
        self._dragged = False
        self._carried = piece and brushes.movable(before.plan, brush, piece)
        if not self._carried and self._first:
            self._paint(self._first, dragging=brush != WIRE)
            if self.painted.plan != before.plan:  # a piece that was just put down is carried on
                self._carried = brushes.movable(self.painted.plan, brush, self._first)
        self._lifted_from = self.painted.plan

    def drag(self, place: Spot) -> None:
        if self._carried:
            self._carry(self._carried, place)
        elif (distance := math.dist(place, self._last)) >= STEP:
            steps = min(MOST_STEPS, math.ceil(distance / STEP))
            for step in range(1, steps + 1):
                row, column = (
                    a + (b - a) * step / steps for a, b in zip(self._last, place, strict=True)
                )
                spot = self._brushes.aim(self.painted.plan, self._brush, (row, column))
                if spot and spot != self.spot:
                    self.spot, self._dragged = spot, True
                    self._paint(spot, dragging=True)
            self._last = place
            self._dragged |= math.dist(place, self._began) > 0.5

    def finish(self) -> Painted:
        if not self._dragged and self._first:
            self.painted = self._before
            self._paint(self._first, dragging=False)
        elif self._brush == WIRE and self.spot and self.spot != self._first:
            self._paint(self.spot, dragging=False)
        return self.painted

    def _carry(self, start: Spot, place: Spot) -> None:
        """It keeps its place under the pointer, and waits at the last free square."""
        row, column = (
            at + now - then for at, now, then in zip(start, place, self._began, strict=True)
        )
        end = square_centre(self._lifted_from, (row, column))
        self._dragged |= end != start
        if end and (plan := self._brushes.moved(self._lifted_from, start, end)):
            self.spot, self.painted = end, Painted(plan)

    def _paint(self, spot: Spot, dragging: bool) -> None:
        plan, held, _ = self.painted
        self.painted = self._brushes.paint(plan, Stroke(self._brush, spot, dragging, held))
