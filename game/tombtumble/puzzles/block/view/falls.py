"""How a piece goes over an edge."""

from __future__ import annotations

import math
from collections.abc import Container
from itertools import groupby

from tombtumble.core.model import Square
from tombtumble.core.solid import Solid
from tombtumble.drawing.easing import ease_out, progress, smooth
from tombtumble.drawing.solids.cuboid import Cuboid, Heading
from tombtumble.drawing.solids.geometry import Region

DEPTH = 5  # squares that it falls, beyond its own height, before it is lost to sight
TUMBLE = 2.6  # radians
TIPPING_SHARE = 0.42


def falling(piece: Solid, gaps: Container[Square], heading: Heading, share: float) -> Cuboid:
    """A piece, `share` of the way through its fall into the gaps under it."""
    if all(square in gaps for square in piece.squares()):
        body = Cuboid.at_rest(piece)._replace(hole=Region.under(piece), heading=heading)
        return _dropped(body, piece.height, share)
    return _over_a_ledge(piece, gaps, share)


def _over_a_ledge(piece: Solid, gaps: Container[Square], share: float) -> Cuboid:
    """It tips until it is upright in the gap, first sliding its end to a gap under its middle."""
    squares = piece.squares()
    runs = [list(run) for gap, run in groupby(squares, gaps.__contains__) if gap]
    run = max(runs, key=lambda run: (squares[0] in run or squares[-1] in run, len(run)))
    before, after = squares.index(run[0]), len(squares) - 1 - squares.index(run[-1])
    sign = 1 if after <= before else -1
    east, south = (sign, 0) if piece.columns > 1 else (0, sign)

    tipping = progress(share, 0, TIPPING_SHARE)
    slide = min(before, after) * ease_out(progress(tipping, 0, 0.4))
    if min(before, after):
        tipping = progress(tipping, 0.4, 0.6)
    angle = math.pi / 2 * tipping * (0.3 + 0.7 * tipping)
    body = Cuboid.at_rest(piece).moved(-east * slide, -south * slide, 0)
    body = body.tipped((east, south), angle, overhang=len(run))
    hole = Region(run[0][1], run[0][0], run[-1][1] + 1, run[-1][0] + 1)
    standing_out = len(squares) - len(run)
    drop = progress(share, TIPPING_SHARE, 1 - TIPPING_SHARE)
    return _dropped(body._replace(hole=hole), standing_out, drop)


def _dropped(body: Cuboid, height: float, share: float) -> Cuboid:
    """Straight down until its top is nearly through the floor; then it tumbles into the dark."""
    depth = (height + DEPTH) * share * (0.4 + 0.6 * share)
    free = progress(depth, 0.7 * height, 0.3 * height + DEPTH)
    return body.moved(0, 0, -depth)._replace(
        angle=body.angle + TUMBLE * free**1.3 / max(1, max(body.size) / 3),
        gloom=0.8 * smooth(free),
        scale=1 - 0.9 * free**2,
    )
