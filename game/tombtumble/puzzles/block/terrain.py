"""A stage and its states, for people's own programs."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, Square, Turn
from tombtumble.core.terrain import from_one
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import BARRIER_KINDS, FLOOR, GOAL, START, SWITCH_KINDS, TILES
from tombtumble.puzzles.block.rules import BlockBeat


class BlockDescription(NamedTuple):
    squares: tuple[Square, ...]  # under the block; or the active cube's, and then the other's
    upright: bool
    split: bool = False
    open: frozenset[Square] = (
        frozenset()
    )  # those of the walls that are down and bridges that are out
    won: bool = False


class BlockTerrain:
    def __init__(self, stage: Stage) -> None:
        self._stage, self.length = stage, stage.length
        self._barriers = {letter: [*map(from_one, stage.find(letter))] for letter in stage.barriers}
        self.splitters = {
            from_one(square): tuple(map(from_one, switch.targets))
            for letter, switch in stage.switches.items()
            if switch.targets
            for square in stage.find(letter)
        }

    def tile(self, square: Square) -> str:
        stage = self._stage
        mark = stage.rows[square[0] - 1][square[1] - 1].replace(START, FLOOR)
        if mark in stage.switches:
            return SWITCH_KINDS[stage.switches[mark].kind].name
        return (
            BARRIER_KINDS[stage.barriers[mark].kind] if mark in stage.barriers else TILES[mark]
        ).name

    def sides(self, square: Square) -> dict[str, str]:
        """Nothing stands between a stage's squares."""
        return dict.fromkeys(DIRECTIONS, "open")

    def describe(self, turn: Turn | None) -> BlockDescription:
        if not turn:
            return BlockDescription((from_one(self._stage.find(GOAL)[0]),), True, won=True)
        beat: BlockBeat = turn.beats[-1]
        squares = tuple(from_one(square) for solid in beat.solids for square in solid.squares())
        opened = (
            at for letter in self._barriers.keys() - beat.closed for at in self._barriers[letter]
        )
        return BlockDescription(
            squares, beat.solids[0].upright, len(beat.solids) > 1, frozenset(opened)
        )
