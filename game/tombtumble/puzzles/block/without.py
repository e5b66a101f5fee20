"""The block's rules with one mechanism taken away, to see whether it matters to a stage."""

from __future__ import annotations

from tombtumble.core.model import Rules
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import FLOOR, TRAP
from tombtumble.puzzles.block.rules import BlockRules, Closed


class NoClosing(BlockRules):
    def after_switches(self, under: str, upright: bool, closed: Closed) -> Closed:
        return closed & super().after_switches(under, upright, closed)


class NoOpening(BlockRules):
    def after_switches(self, under: str, upright: bool, closed: Closed) -> Closed:
        return closed | super().after_switches(under, upright, closed)


class NoErrands(BlockRules):
    def after_switches(self, under: str, upright: bool, closed: Closed) -> Closed:
        is_cube = len(under) == 1 and not upright
        return closed if is_cube else super().after_switches(under, upright, closed)


class NoTiptoeing(BlockRules):
    def presses(self, mark: str, upright: bool) -> bool:
        return mark in self.switches and (upright or not self.switches[mark].targets)


def no_traps(stage: Stage) -> Rules:
    return stage.with_rows(tuple(row.replace(TRAP, FLOOR) for row in stage.rows)).rules()
