"""The rules of the rolling block, as docs/rules.md gives them. tables.py makes them fast."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from tombtumble.core.model import FREE_MOVE, LOST, WON, Outcome, Square, Turn, steps_between
from tombtumble.core.solid import Solid, tip
from tombtumble.puzzles.block.pieces import (
    BARRIER_KINDS,
    CLOSES,
    GOAL,
    OPENS,
    SWITCH_KINDS,
    TRAP,
    VOID,
    WALL,
    Barrier,
    Switch,
)

Closed = frozenset[str]  # the small letters whose walls are up or whose bridges are in

OUTSIDE = " "
FELL = "The block fell into the void."
TRAPPED = "The trap gave way under the upright block."
SHUT = "A switch closed the square under the block."
STRANDED = "A cube arrived where there is no floor."


class BlockPosition(NamedTuple):
    solids: tuple[Solid, ...]  # the block, or the active cube and the other
    closed: Closed


class BlockBeat(NamedTuple):
    """A turn has three: before the move, once the solid has tipped, and once all has settled."""

    solids: tuple[Solid, ...]
    closed: Closed
    pressed: tuple[Square, ...] = ()  # the switches that acted

    @property
    def player(self) -> list[Square]:
        return self.solids[0].squares()


def joined(solids: tuple[Solid, ...]) -> tuple[Solid, ...]:
    """When a cube rolls up beside the other, they join into a lying block."""
    squares = [(solid.row, solid.column) for solid in solids]
    if len(squares) == 2 and steps_between(*squares) == 1:
        return (Solid.lying_on(squares),)
    return solids


class BlockRules(NamedTuple):
    rows: tuple[str, ...]
    barriers: Mapping[str, Barrier]
    switches: Mapping[str, Switch]

    def play(self, position: BlockPosition, move: str) -> Turn:
        before = BlockBeat(*position)
        active, *others = position.solids
        if move == FREE_MOVE:  # changing the active cube
            swapped = position._replace(solids=(*others, active))
            outcome = Outcome.PLAYING if others else Outcome.REFUSED
            return Turn(move, swapped, outcome, (before, before, BlockBeat(*swapped)))

        # 1 and 2. The solid tips, and the squares under it may refuse it, drop it or win.
        solid = tip(active, move)
        under = self.marks_under(solid)
        tipped = BlockBeat((solid, *others), position.closed)
        outcome, cause = self.landing(under, solid.upright, position.closed)
        if outcome is Outcome.REFUSED:
            return Turn(move, position, outcome, (before, tipped, before))
        if outcome is not Outcome.PLAYING:
            state = WON if outcome is Outcome.WON else LOST
            return Turn(move, state, outcome, (before, tipped, tipped), cause)

        # 3. The switches under it act. Then everything must be on an open square.
        closed = self.after_switches(under, solid.upright, position.closed)
        cubes = self.split(under, solid.upright)
        solids = cubes or tipped.solids
        marks = zip(solid.squares(), under, strict=True)
        pressed = tuple(square for square, mark in marks if self.presses(mark, solid.upright))
        if not all(self.is_open(self.marks_under(each), closed) for each in solids):
            beats = before, tipped, BlockBeat(solids, closed, pressed)
            return Turn(move, LOST, Outcome.LOST, beats, STRANDED if cubes else SHUT)
        after = BlockPosition(joined(solids), closed)
        return Turn(move, after, Outcome.PLAYING, (before, tipped, BlockBeat(*after, pressed)))

    def landing(self, under: str, upright: bool, closed: Closed) -> tuple[Outcome, str]:
        """What becomes of a solid that tips onto these squares, and why if it is lost."""
        tiles = self._tiles(under, closed)
        if WALL in tiles:
            return Outcome.REFUSED, ""
        if VOID in tiles:
            return Outcome.LOST, FELL
        if OUTSIDE in tiles:
            return Outcome.REFUSED, ""
        if upright and under == TRAP:
            return Outcome.LOST, TRAPPED
        if upright and under == GOAL:
            return Outcome.WON, ""
        return Outcome.PLAYING, ""

    def presses(self, mark: str, upright: bool) -> bool:
        switch = self.switches.get(mark)
        return switch is not None and (upright or not SWITCH_KINDS[switch.kind].needs_upright)

    def after_switches(self, under: str, upright: bool, closed: Closed) -> Closed:
        """Each switch square acts, in reading order."""
        for mark in under:
            for verb, letter in self.switches[mark].effects if self.presses(mark, upright) else ():
                if verb == OPENS:
                    closed -= {letter}
                elif verb == CLOSES:
                    closed |= {letter}
                else:
                    closed ^= {letter}
        return closed

    def split(self, under: str, upright: bool) -> tuple[Solid, ...]:
        """The two cubes that the block becomes, if it stands on a splitter."""
        targets = self.switches[under].targets if self.presses(under, upright) else ()
        return tuple(Solid(*square) for square in targets)

    def is_open(self, under: str, closed: Closed) -> bool:
        return {WALL, VOID, OUTSIDE}.isdisjoint(self._tiles(under, closed))

    def marks_under(self, solid: Solid) -> str:
        rows, columns = range(len(self.rows)), range(len(self.rows[0]))
        return "".join(
            self.rows[row][column] if row in rows and column in columns else OUTSIDE
            for row, column in solid.squares()
        )

    def _tiles(self, marks: str, closed: Closed) -> list[str]:
        """A raised wall counts as a wall, and a bridge that is in as void."""
        return [
            BARRIER_KINDS[self.barriers[mark].kind].closed_as if mark in closed else mark
            for mark in marks
        ]
