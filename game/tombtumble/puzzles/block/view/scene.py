"""One moment of a turn, sorted into the parts that the board paints among its scenery."""

from __future__ import annotations

import math
from collections.abc import Iterator

from tombtumble.core.editing import square_at
from tombtumble.core.model import DIRECTIONS, FREE_MOVE, Outcome, Square
from tombtumble.drawing.board import Shot
from tombtumble.drawing.easing import between, progress, smooth, there_and_back
from tombtumble.drawing.shapes import Drawing, dimmed
from tombtumble.drawing.solids import metal
from tombtumble.drawing.solids.cuboid import Cuboid
from tombtumble.drawing.solids.geometry import Vector
from tombtumble.drawing.solids.projection import Projection
from tombtumble.puzzles.block.pieces import FLOOR, START, VOID, WALL
from tombtumble.puzzles.block.rules import FELL, TRAPPED
from tombtumble.puzzles.block.view import effects, marks, moments, tiles
from tombtumble.puzzles.block.view.masonry import SLAB_DEPTH
from tombtumble.puzzles.block.view.places import BlockPlace
from tombtumble.puzzles.block.view.scenery import Actor
from tombtumble.puzzles.block.view.script import (
    BUMP,
    CRACK,
    FALL,
    HEAVE,
    SETTLE,
    SINK,
    SWAP,
    TIP,
    BlockScript,
)
from tombtumble.puzzles.block.view.stamps import Closures, Layering, Looks

BREAKING_TRAP: Layering = ((tiles.trap, True),)
BROKEN_TRAP: Layering = ((tiles.broken_trap,),)


class BlockScene:
    def __init__(
        self,
        script: BlockScript,
        looks: Looks,
        place: BlockPlace,
        projection: Projection,
        closures: Closures,
        shot: Shot,
    ) -> None:
        self._script, self._looks, self._projection = script, looks, projection
        self._place, self._closures, self._shot = place, closures, shot
        self._time = min(shot.elapsed, script.duration)
        self._over = shot.elapsed >= script.duration
        self._bodies = script.bodies(self._time)
        self._outcome = script.turn.outcome
        self._falling = [] if self._over else [body for body in self._bodies if body.hole]
        self._arrival = moments.arrival(shot)
        self.changed = self._broken_trap() | self._sunk_switches()

    def depths(self) -> Drawing:
        """What is under the whole stage."""
        script, drawing = self._script, []
        if script.turn.cause == TRAPPED and script.fall < self._time < script.duration:
            share = progress(self._time, script.fall, FALL)
            drawing = effects.shards(script.tipped.player[0], self._projection, share)
        for body in self._falling:
            drawing += metal.surface(body, self._projection)
        return drawing

    def in_gaps(self) -> list[Actor]:
        """What is level with the slabs."""
        return [Actor(b.hole, self._above(b, -SLAB_DEPTH)) for b in self._bodies if b.hole]

    def on_floor(self) -> Drawing:
        drawing = self._goal_light() + self._channel_light()
        for body in self._bodies if self._arrival >= moments.LANDED else []:
            slant, shade = self._place.shadow_slant, self._place.shade
            drawing += metal.shadow(body, self._projection, slant, shade, self._is_gap)
        if not self._shot.reduced_motion:
            drawing += self._landing()
        if self._script.gaps:
            for piece in self._script.settled.solids:
                if self._script.gaps.intersection(piece.squares()) and self._aftermath():
                    drawing += marks.alarm(piece, self._projection, self._aftermath())
            drawing += marks.crosses(self._script.gaps, 0, self._projection, self._aftermath())
        return drawing

    def among_walls(self) -> list[Actor]:
        return [Actor(body.patch, self._over_floor(body)) for body in self._bodies]

    def overhead(self) -> Drawing:
        script, projection, drawing = self._script, self._projection, []
        if len(self._bodies) == 2 and self._outcome is not Outcome.LOST:
            drawing = marks.pointer(self._pointer_tip(), projection)
        if script.blocked and self._aftermath():
            top = max(body.centre[2] + body.size[2] / 2 for body in self._bodies)
            drawing += marks.crosses(script.blocked, top, projection, self._aftermath())
        if self._over:
            return drawing
        if self._outcome is Outcome.REFUSED and script.turn.move in DIRECTIONS:
            strength = 1 - progress(self._time, 0, BUMP) ** 2
            drawing += marks.alarm(script.tipped.solids[0], projection, strength)
        if script.turn.cause == TRAPPED and self._time > TIP and not self._shot.reduced_motion:
            share = progress(self._time, TIP, 2 * CRACK)
            drawing += effects.splinters(script.tipped.player[0], projection, share)
        if self._outcome is Outcome.WON and not self._shot.reduced_motion:
            start = script.ending + SINK / 2
            share = progress(self._time, start, script.duration - start)
            drawing += effects.triumph(script.tipped.player[0], projection, share) if share else []
        return drawing

    def _goal_light(self) -> Drawing:
        shot, drawing = self._shot, Drawing()
        clock = 0 if shot.reduced_motion else shot.clock
        kindled = progress(moments.age(shot), moments.LANDED, moments.RISE)
        for goal in self._looks.goals:
            drawing += effects.goal_glow(goal, self._projection, clock)
            drawing += [] if shot.reduced_motion else effects.motes(goal, self._projection, clock)
        return dimmed(drawing, kindled)

    def _channel_light(self) -> Drawing:
        """It runs from a pressed switch until the next move, and from what is pointed at."""
        pointed = [square_at(self._shot.pointed)] if self._shot.pointed else []
        share = 1 if self._over else progress(self._time, TIP, SETTLE)
        ends = {*self._script.settled.pressed, *pointed}
        return self._looks.channels.light(ends, self._projection, share)

    def _sunk_switches(self) -> dict[Square, Layering]:
        """A plate goes down under the block, and comes up once that has rolled off it."""
        script = self._script
        if self._over or not script.rolls:
            return {}
        left = script.before.solids[0]
        plates = {at: 0.3 for at in script.settled.pressed if 0.6 * TIP < self._time < TIP}
        for at in self._looks.pressed_by(left) if self._time < TIP + SETTLE else ():
            plates[at] = 0.05 if self._time < TIP else 0.55
        return {at: self._looks.ground(*at, self._closures, up) for at, up in plates.items()}

    def _is_gap(self, row: int, column: int) -> bool:
        broken = self.changed.get((row, column)) == BROKEN_TRAP
        return broken or self._looks.is_gap(row, column, self._closures)

    def _broken_trap(self) -> dict[Square, Layering]:
        script = self._script
        if script.turn.cause != TRAPPED or self._time < TIP:
            return {}
        return {script.tipped.player[0]: BREAKING_TRAP if self._time < script.fall else BROKEN_TRAP}

    def _aftermath(self) -> float:
        """How far the signs of a loss have appeared."""
        return 1 if self._over else progress(self._time, self._script.duration - HEAVE, HEAVE)

    def _landing(self) -> Drawing:
        script, projection = self._script, self._projection
        if moments.LANDED < self._arrival < moments.SETTLED:
            share = progress(self._arrival, moments.LANDED, moments.SETTLED - moments.LANDED)
            return effects.dust(script.settled.solids[0], projection, share, self._is_gap)
        share = progress(self._time, TIP, max(SETTLE, script.ending - TIP))
        if not script.rolls or self._over or not 0 < share < 1 or script.turn.cause == FELL:
            return []
        drawing = effects.dust(script.tipped.solids[0], projection, share, self._is_gap)
        for row, column in script.settled.player if script.joins else []:
            drawing += effects.ripple((column + 0.5, row + 0.5), projection, share)
        return drawing

    def _pointer_tip(self) -> Vector:
        x, y, z = self._bodies[0].centre
        if self._script.turn.move == FREE_MOVE:
            share = smooth(progress(self._time, 0, SWAP))
            from_x, from_y, _ = self._bodies[1].centre
            x, y = between(from_x, x, share), between(from_y, y, share)
            z += there_and_back(share)
        bob = 0 if self._shot.reduced_motion else 0.08 * math.sin(4 * self._shot.clock)
        return x, y, z + 1.05 + bob

    def _above(self, body: Cuboid, height: float) -> Drawing:
        if (self._over and body.hole) or max(z for _, _, z in body.corners()) <= height:
            return []
        return metal.surface(body, self._projection, low=height)

    def _over_floor(self, body: Cuboid) -> Drawing:
        if body.hole or (self._outcome is Outcome.WON and self._time > TIP):
            return self._above(body, 0)
        if body.angle:
            return metal.surface(body, self._projection)
        draw = metal.see_through if self._hides_something(body) else metal.still
        return draw(body.moved(0, 0, moments.drop(self._shot)), self._projection)

    def _hides_something(self, body: Cuboid) -> bool:
        """Beside a block that is only two high, a wall or a gap can be seen to carry on."""
        mark, squares = self._looks.mark, list(self._squares_behind(body))
        alone = any(
            mark(r, c) not in FLOOR + START + mark(r, c - 1) + mark(r, c + 1) for r, c in squares
        )
        behind = "".join(mark(*square) for square in squares).rstrip(VOID)
        plain = FLOOR + START + (WALL + VOID if body.size[2] == 2 else "")
        return bool(alone or behind.strip(plain) or self._looks.wiring.targets.keys() & squares)

    def _squares_behind(self, body: Cuboid) -> Iterator[Square]:
        x, y, _ = body.centre
        for step in range(2, 2 * round(body.size[2]) + 1) if body.size[2] > 1 else ():
            east, south = self._projection.floor_at(self._projection.point(x, y, step / 2))
            for aside in (-0.3, 0.3):
                if (square := (math.floor(south), math.floor(east + aside))) != (y // 1, x // 1):
                    yield square
