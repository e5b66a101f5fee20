"""Four heuristics for chambers, each better informed than the last. `@graded` tells them apart."""

from __future__ import annotations

from functools import cache
from math import ceil, inf
from typing import Any

from tombtumble.core.model import Square, State, beside
from tombtumble.searches import heuristic as the_games

__all__ = ["stone", "the_games", "walls", "zero"]


def zero(level: Any, state: State) -> float:
    return 0


def walls(level: Any, state: State) -> float:
    """The walk to the stairs, with no monster and no stone in the way."""
    return _walks(level, level.goal).get(level.squares(state)[0], inf)


def stone(level: Any, state: State) -> float:
    """The walk to the stone, the pushes to its socket, and the walk from there."""
    now = level.describe(state)
    if not now.empty_sockets:
        return walls(level, state)
    (socket,), (squares,) = now.empty_sockets, now.stones
    to_it = min(_walks(level, square).get(now.explorer, inf) for square in squares) - 1
    middle = ((first + last) / 2 for first, last in zip(squares[0], squares[-1], strict=True))
    pushes = sum(ceil(abs(at - end) / 1.5) for at, end in zip(middle, socket, strict=True))
    onward = _walks(level, level.goal)[socket] - 2  # the last push is made from two squares off
    return max(walls(level, state), to_it + pushes + max(0, onward))


@cache
def _walks(level: Any, end: Square) -> dict[Square, float]:
    moves: dict[Square, float] = {end: 0}
    for square in (queue := [end]):
        for way, side in level.sides(square).items():
            if side in ("open", "gate") and beside(square, way) not in moves:
                moves[beside(square, way)] = moves[square] + 1
                queue.append(beside(square, way))
    return moves
