"""One record for each thing that a stage can hold. Its name also names its brush and its art."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.core.model import Square

FLOOR, WALL, VOID, TRAP, START, GOAL = ".#_^SG"
BARRIER_LETTERS = "abcdefhijklmnopqrtuvwxyz"
SWITCH_LETTERS = BARRIER_LETTERS.upper()
MOVING_WALL, BRIDGE = "wall", "bridge"  # these words, and those below, are the legend's
HEAVY, SOFT, SPLITS = "heavy", "soft", "splits"
OPENS, CLOSES, TOGGLES = "opens", "closes", "toggles"


class Tile(NamedTuple):
    name: str
    help: str


class BarrierKind(NamedTuple):
    name: str
    help: str
    closed_as: str  # the tile that it is while it is closed; open, it is floor


class SwitchKind(NamedTuple):
    name: str
    help: str
    needs_upright: bool


TILES = {
    START: Tile("block", "Each move tips it over one edge: it lies down, rolls or stands up."),
    GOAL: Tile("goal", "Stand the whole block upright here to win."),
    FLOOR: Tile("floor", "Bears anything."),
    VOID: Tile("void", "If any part of the block is over it, the block falls."),
    WALL: Tile("wall", "The block cannot roll into it."),
    TRAP: Tile("trap", "Bears a lying block or a cube. Gives way under an upright block."),
}
CUBES = Tile("cubes", "Move one at a time; swapping is free. Side by side, they join again.")
EDGE = Tile("rail", "The edge of the grid. It stops any roll that covers no void.")
BARRIER_KINDS = {
    MOVING_WALL: BarrierKind(
        "moving wall", "Raised and lowered by the switches with its glyph, along a channel.", WALL
    ),
    BRIDGE: BarrierKind(
        "bridge", "Swung in and out by switches. A dashed outline is only void.", VOID
    ),
}
SWITCH_KINDS = {
    HEAVY: SwitchKind("heavy switch", "Square. Acts when the block stands upright on it.", True),
    SOFT: SwitchKind(
        "soft switch", "Round. Acts when any part of the block, or a cube, lands on it.", False
    ),
    SPLITS: SwitchKind(
        "splitter",
        "Stand on it and the block becomes two cubes, on the sockets with its glyph.",
        True,
    ),
}
VERBS = {
    OPENS: Tile("opens", "By a switch's glyph: it lowers that wall or puts out that bridge."),
    CLOSES: Tile("closes", "By a switch's glyph: it raises that wall or takes in that bridge."),
    TOGGLES: Tile("toggles", "By a switch's glyph: it opens and closes that piece by turns."),
}


class Barrier(NamedTuple):
    """What a stage's legend says of one small letter."""

    kind: str = MOVING_WALL
    open: bool = False


class Effect(NamedTuple):
    verb: str  # OPENS, CLOSES or TOGGLES
    letter: str


class Switch(NamedTuple):
    """What a stage's legend says of one capital."""

    kind: str = HEAVY
    effects: tuple[Effect, ...] = ()
    targets: tuple[Square, ...] = ()  # where the two cubes of a split arrive
