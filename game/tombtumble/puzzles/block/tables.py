"""The block's rules, tabulated as a stage is explored so that a search runs on integers.

A state is one integer: the pose, above a bit for each small letter that is closed. So a move is a
test of some bits and a change to others.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import lru_cache

from tombtumble.core.model import (
    DIRECTIONS,
    FREE_MOVE,
    LOST,
    Outcome,
    Rules,
    SetRules,
    Square,
    State,
    Turn,
)
from tombtumble.puzzles.block.landings import CUBES, STANCES, Landings
from tombtumble.puzzles.block.pieces import GOAL
from tombtumble.puzzles.block.rules import BlockBeat, BlockPosition, BlockRules
from tombtumble.puzzles.block.sets import BlockSets

LONGEST_SPAN = 1200  # cells of ground; on more, rolling all pairs of cubes would hold up a frame
POSES_KEPT = 1 << 14  # pairs of cubes are too many to remember them all


class BlockTables(Rules):
    moves = "UDLR" + FREE_MOVE

    def __init__(self, rules: BlockRules, start: BlockPosition) -> None:
        self._rules = rules
        self._landings = landings = Landings(rules, max(start.solids[0][2:]))
        self._shift = landings.shift
        self._exits: dict[int, list[tuple[int, ...]]] = {}  # by pose
        self._squares = _squares_by_pose(landings.length, landings.width)
        swaps = [FREE_MOVE + move for move in DIRECTIONS] if landings.splitters else []
        self.choices = (*DIRECTIONS, *swaps)
        self.goal = landings.square(landings.cells.find(GOAL))
        self.opening = self.at_rest(landings.state(start))

    def play(self, state: int, move: str) -> Turn:
        turn = self._rules.play(self._landings.position(state), move)
        if isinstance(turn.state, BlockPosition):
            return turn._replace(state=self._landings.state(turn.state))
        return turn

    def at_rest(self, state: int) -> Turn:
        return Turn("", state, Outcome.PLAYING, (BlockBeat(*self._landings.position(state)),) * 3)

    def squares(self, state: int) -> Sequence[Square]:
        pose, known = state >> self._shift, self._squares
        if pose not in known:
            solids = self._landings.solids(pose)
            squares = tuple(square for solid in solids for square in solid.squares())
            if len(solids) > 1:
                return squares
            known[pose] = squares
        return known[pose]

    def canonical(self, state: int) -> State:
        """Which cube is active makes no difference, so let it be the first."""
        return min(state, self._swapped(state)) if self._is_split(state) else state

    def advance(self, state: int, move: str) -> State:
        if move == FREE_MOVE:
            return self._swapped(state) if self._is_split(state) else LOST
        landing = self._landings.after(state >> self._shift, move)
        if not landing or state & landing.needs_open:
            return LOST
        return state & landing.keep ^ landing.flip

    def expand(self, states: Iterable[int], known: Container[State]) -> dict[State, State]:
        exits, learn, shift = self._exits.get, self._learn_exits, self._shift
        return {
            after: state
            for state in states
            for needs_open, keep, flip in exits(state >> shift) or learn(state >> shift)
            if not state & needs_open and (after := state & keep ^ flip) not in known
        }

    def as_sets(self) -> SetRules | None:
        first, last = self._landings.ground_span if self._landings.splitters else (0, 0)
        return BlockSets(self._landings) if last - first < LONGEST_SPAN else None

    def choice_to(self, state: int, target: int) -> tuple[str, State]:
        """The poses alone tell the move, unless it wins or splits."""
        pose, after = state >> self._shift, target >> self._shift
        if pose % STANCES == CUBES:
            if move := self._landings.move_between(pose, after):
                return move, self.advance(state, move)
            move = self._landings.move_between(self._landings.swapped(pose), after) or ""
            return FREE_MOVE + move, self.advance(self._swapped(state), move)
        if after % STANCES != CUBES and (move := self._landings.move_between(pose, after)):
            return move, target
        return super().choice_to(state, target)

    def _learn_exits(self, pose: int) -> list[tuple[int, ...]]:
        exits = [*map(tuple, self._landings.exits(pose))]  # plain tuples unpack faster
        if pose % STANCES != CUBES or len(self._exits) < POSES_KEPT:
            self._exits[pose] = exits
        return exits

    def _is_split(self, state: int) -> bool:
        return state >= 0 and (state >> self._shift) % STANCES == CUBES

    def _swapped(self, state: int) -> int:
        pose = state >> self._shift
        return state + (self._landings.swapped(pose) - pose << self._shift)


@lru_cache(maxsize=4)
def _squares_by_pose(length: int, width: int) -> dict[int, tuple[Square, ...]]:
    """Fills as it is used. The generator tries thousands of stages that are numbered alike."""
    return {}
