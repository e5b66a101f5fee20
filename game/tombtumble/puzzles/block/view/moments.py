"""How the stage itself moves: it assembles, dips under a heavy landing and ripples at a win."""

from __future__ import annotations

import math
from collections.abc import Callable

from tombtumble.core.model import Outcome
from tombtumble.drawing.board import Shot
from tombtumble.drawing.easing import ease_out, progress, smooth, there_and_back
from tombtumble.puzzles.block.view.script import SETTLE, SINK, TIP, BlockScript

Lift = Callable[[float, float], float]  # a row and column's height

# Seconds after the level opens.
LAST = 0.3  # the furthest squares begin to rise
RISE = 0.22  # how long each takes
DROP, LANDED, SETTLED = 0.1, 0.4, 0.65  # of the block
RISE_DEPTH, DROP_HEIGHT = 0.6, 1.2  # squares
DIP = 0.045
RIPPLE_HEIGHT, RIPPLE_REACH = 0.55, 8


def age(shot: Shot) -> float:
    return math.inf if shot.reduced_motion else shot.age


def arrival(shot: Shot) -> float:
    """The age for the block, which is there at once if the player moves."""
    return math.inf if shot.turn is None or shot.turn.move else age(shot)


def lift(script: BlockScript, shot: Shot, reach: float) -> Lift | None:
    """None while every square is in its place. `reach` is how many squares the view spans."""
    x, y, _ = script.focus(shot.elapsed)

    def rising(row: float, column: float) -> float:
        delay = LAST * min(1, math.hypot(column - x, row - y) / reach)
        share = progress(shot.age, delay, RISE)
        return -RISE_DEPTH * (1 - smooth(share))

    def rippling(row: float, column: float) -> float:
        far = math.hypot(column - x, row - y) / RIPPLE_REACH
        swell = there_and_back(progress(since / (script.duration - sunk), 0.55 * far, 0.45))
        return RIPPLE_HEIGHT * swell * max(0, 1 - far) * (far > 0.1)

    if age(shot) < LAST + RISE:
        return rising
    sunk = script.ending + 0.8 * SINK
    since = shot.elapsed - sunk
    winning = script.turn.outcome is Outcome.WON and since > 0 and shot.elapsed < script.duration
    return rippling if winning and _lively(shot) else None


def drop(shot: Shot) -> float:
    """The block's height as it arrives."""
    share = progress(arrival(shot), DROP, LANDED - DROP)
    return DROP_HEIGHT * (1 - share**2)


def dip(script: BlockScript, shot: Shot) -> float:
    """How far the stage gives, in squares, as the whole block comes down on one square."""
    if arrival(shot) < SETTLED:
        return 1.5 * DIP * there_and_back(ease_out(progress(shot.age, LANDED, SETTLED - LANDED)))
    if not (_lively(shot) and script.rolls and script.tipped.solids[0].upright and not script.gaps):
        return 0
    weight = min(2, script.tipped.solids[0].height / 2)
    return DIP * weight * there_and_back(progress(shot.elapsed, TIP, SETTLE))


def _lively(shot: Shot) -> bool:
    """An export stops the clock, because a GIF grows with all that moves."""
    return shot.clock > 0 and not shot.reduced_motion
