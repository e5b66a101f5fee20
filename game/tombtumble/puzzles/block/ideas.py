"""What a stage can turn on."""

from __future__ import annotations

from functools import partial

from tombtumble.core.model import Turn
from tombtumble.core.solver.ideas import Idea
from tombtumble.puzzles.block import without
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import GOAL, TRAP


def _under(stage: Stage, turn: Turn) -> set[str]:
    """The marks under the block, or both cubes, when the turn ends."""
    squares = (square for solid in turn.beats[-1].solids for square in solid.squares())
    return {stage.rows[row][column] for row, column in squares}


def _upright(turn: Turn) -> bool:
    return bool(turn.beats[-1].solids[0].upright)


def shut(stage: Stage, turn: Turn) -> bool:
    return bool(turn.beats[-1].closed - turn.beats[0].closed)


def cross(stage: Stage, turn: Turn) -> bool:
    return not _upright(turn) and GOAL in _under(stage, turn)


def errand(stage: Stage, turn: Turn) -> bool:
    return len(turn.beats[0].solids) == 2 and bool(turn.beats[-1].pressed)


def double(stage: Stage, turn: Turn) -> bool:
    return len(turn.beats[-1].pressed) > 1


def split(stage: Stage, turn: Turn) -> bool:
    return len(turn.beats[-1].solids) > len(turn.beats[0].solids)


def homecoming(stage: Stage, turn: Turn) -> bool:
    return bool(turn.beats[-1].solids == (stage.start,))


def tiptoe(stage: Stage, turn: Turn) -> bool:
    _, tipped, settled = turn.beats
    return any(
        stage.rows[row][column] in stage.switches and (row, column) not in settled.pressed
        for row, column in tipped.player
    )


def perch(stage: Stage, turn: Turn) -> bool:
    return _upright(turn) and not _under(stage, turn).isdisjoint(stage.barriers)


def thin_ice(stage: Stage, turn: Turn) -> bool:
    return TRAP in _under(stage, turn)


def opening(stage: Stage, turn: Turn) -> bool:
    return bool(turn.beats[0].closed - turn.beats[-1].closed)


def sidestep(stage: Stage, turn: Turn) -> bool:
    before, tipped, _ = turn.beats
    return len(before.player) > 1 and len(tipped.player) > 1


IDEAS = (  # the most telling first
    Idea(
        "shut",
        shut,
        "an open wall or bridge closes",
        "Something that is open will have to close.",
        partial(Stage.rules, kind=without.NoClosing),
    ),
    Idea(
        "cross",
        cross,
        "the lying block, or a cube, rests on the goal",
        "The hole is also a floor to lie on.",
    ),
    Idea(
        "errand",
        errand,
        "a cube presses a switch",
        "There is a switch that a cube must press.",
        partial(Stage.rules, kind=without.NoErrands),
    ),
    Idea("double", double, "one roll presses two switches", "One roll can press two switches."),
    Idea("split", split, "the block becomes two cubes", "The block will have to come apart."),
    Idea(
        "homecoming",
        homecoming,
        "the block is back where it began",
        "You will come back to where you began, with something changed.",
    ),
    Idea(
        "tiptoe",
        tiptoe,
        "the block, or a cube, lands on a switch without pressing it",
        "A switch that needs the upright block can be lain on.",
        partial(Stage.rules, kind=without.NoTiptoeing),
    ),
    Idea(
        "perch",
        perch,
        "the block stands on a bridge or a lowered wall",
        "What a switch opens is a place to stand, too.",
    ),
    Idea(
        "thin-ice",
        thin_ice,
        "the lying block, or a cube, rests on a trap",
        "A trap bears whatever does not stand on it.",
        without.no_traps,
    ),
    Idea(
        "open",
        opening,
        "a closed wall or bridge opens",
        "A switch will have to open the way.",
        partial(Stage.rules, kind=without.NoOpening),
    ),
    Idea(
        "sidestep",
        sidestep,
        "the lying block rolls sideways",
        "Rolling on its side shifts the block by a single square.",
        by_shape=True,
    ),
)
