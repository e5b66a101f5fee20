"""Five searches. Each takes a level, and gives moves that win it, or None where nothing does."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import count
from math import ceil, inf

from tombtumble.core.model import Square, State
from tombtumble.graph import Graph

Heuristic = Callable[[Graph, State], float]
Cost = Callable[[Graph, State, str], float]  # of a move from a state
Trail = dict[State, tuple[State, str] | None]  # the state and the move by which each was reached


def bfs(level: Graph) -> str | None:
    """The oldest state first, so the first win is a shortest one."""
    came_from: Trail = {level.start: None}
    queue = deque([level.start])
    while queue:
        state = queue.popleft()
        if level.is_won(state):
            return moves_to(state, came_from)
        for move, after in level.successors(state):
            if after not in came_from:
                came_from[after] = state, move
                queue.append(after)
    return None


def dfs(level: Graph) -> str | None:
    """The newest state first. Its win may be far from the shortest."""
    came_from: Trail = {level.start: None}
    stack = [level.start]
    while stack:
        state = stack.pop()
        if level.is_won(state):
            return moves_to(state, came_from)
        for move, after in level.successors(state):
            if after not in came_from:
                came_from[after] = state, move
                stack.append(after)
    return None


def iddfs(level: Graph) -> str | None:
    """Depth first, again and again, each time one move deeper. Its win is a shortest one."""
    limit = met = 0
    while True:
        depths = {level.start: 0}  # a state is tried again only if it is reached sooner
        stack = [(level.start, 0, "")]
        while stack:
            state, depth, moves = stack.pop()
            if level.is_won(state):
                return moves
            for move, after in level.successors(state) if depth < limit else ():
                if depth + 1 < depths.get(after, inf):
                    depths[after] = depth + 1
                    stack.append((after, depth + 1, moves + move))
        if len(depths) == met:  # going deeper found nothing new
            return None
        limit, met = limit + 1, len(depths)


def heuristic(level: Graph, state: State) -> float:
    """The moves that a win would take on an empty board, which is never too many.

    In a maze that is rows plus columns. A splitter may be a short cut, so it is allowed for.
    """
    here = _middle(level.squares(state))
    direct = _moves_between(level, here, level.goal)
    if not level.splitters:
        return direct
    to_first = min(_moves_between(level, here, square) for square in level.splitters)
    arrivals = map(_middle, level.splitters.values())
    return min(direct, to_first + min(_moves_between(level, at, level.goal) for at in arrivals))


def best_first(level: Graph, heuristic: Heuristic, cost: Cost) -> str | None:
    """The least f = g + h first: the cost so far, plus the guess at what is left.

    Ties go to the least h, and then to the oldest.
    """
    came_from: Trail = {level.start: None}
    best_g, age = {level.start: 0.0}, count(1)
    heap = [(0.0, 0.0, 0, 0.0, level.start)]
    while heap:
        *_, g, state = heappop(heap)
        if level.is_won(state):
            return moves_to(state, came_from)
        if g > best_g[state]:  # a cheaper way to it has been found since
            continue
        for move, after in level.successors(state):
            new_g = g + cost(level, state, move)
            if new_g < best_g.get(after, inf):
                best_g[after], came_from[after] = new_g, (state, move)
                h = heuristic(level, after)
                heappush(heap, (new_g + h, h, next(age), new_g, after))
    return None


def greedy(level: Graph, heuristic: Heuristic = heuristic) -> str | None:
    """Whatever looks nearest the goal first, as if moves cost nothing."""
    return best_first(level, heuristic, lambda level, state, move: 0)


def astar(
    level: Graph, heuristic: Heuristic = heuristic, cost: Cost = lambda level, state, move: 1
) -> str | None:
    """Its win is a cheapest one, so long as the heuristic never guesses too much."""
    return best_first(level, heuristic, cost)


def moves_to(state: State, came_from: Trail) -> str:
    moves = []
    while step := came_from[state]:
        state, move = step
        moves.append(move)
    return "".join(reversed(moves))


def _middle(squares: Sequence[Square]) -> tuple[float, float]:
    (top, left), (bottom, right) = squares[0], squares[-1]
    return (top + bottom) / 2, (left + right) / 2


def _moves_between(level: Graph, one: tuple[float, float], other: tuple[float, float]) -> int:
    stride = (level.length + 1) / 2  # the furthest that one move takes the player's middle
    return ceil(abs(one[0] - other[0]) / stride) + ceil(abs(one[1] - other[1]) / stride)
