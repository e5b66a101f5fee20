"""The rules of the rolling block, compiled into tables as a stage is explored.

A state is one integer. From the top: the pose, a bit for each small letter that is closed, and a
bit that tells which cube is active. So a move is a test of some bits and a change to others.
"""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.model.block.level import GOAL, START, TRAP, VOID, WALL, Stage
from game.model.puzzle import DIRECTIONS, FREE_MOVE, LOST, WON, Outcome, Square, State, Turn

Cell = int  # a place in the grid, padded so that no roll can leave it
Pose = int  # stance + STANCES * (first cell, or both cubes' cells)
Landing = tuple[int, int, int]  # allowed unless state & [0]; leads to state & [1] ^ [2]

UPRIGHT, EAST_WEST, NORTH_SOUTH, CUBES = range(4)
STANCES = 4
LATER_CUBE_ACTIVE = 1
OUTSIDE = " "

FELL = "The block fell into the void."
TRAPPED = "The trap gave way under the upright block."
SHUT = "A switch closed the square under the block."
STRANDED = "A cube arrived where there is no floor."


class Piece(NamedTuple):
    """The block, or a cube: its top left square and its extent."""

    row: int
    column: int
    rows: int
    columns: int
    height: int

    def squares(self) -> list[Square]:
        return [
            (self.row + down, self.column + right)
            for down in range(self.rows)
            for right in range(self.columns)
        ]


class Beat(NamedTuple):
    """A turn has three: before the move, once the piece has tipped, and once all has settled."""

    pieces: tuple[Piece, ...]  # the active one first
    closed: frozenset[str]  # the small letters whose walls are up or whose bridges are in
    pressed: tuple[Square, ...] = ()  # the switches that acted

    @property
    def player(self) -> list[Square]:
        return self.pieces[0].squares()


class Footing(NamedTuple):
    """What a run of squares does to a piece that lands on it."""

    needs_open: int
    keep: int
    flip: int
    acting: tuple[int, ...]  # the places along the run of the switches that act
    landing: Landing | None  # less the pose; None where no piece can rest here


class BlockRules:
    moves = "UDLR" + FREE_MOVE

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._length = length = stage.length
        self._width = width = stage.shape[1] + 2 * length
        margin = OUTSIDE * (width * length)
        self._cells = margin + "".join(row.center(width, OUTSIDE) for row in stage.rows) + margin
        self._bit = {letter: 2 << place for place, letter in enumerate(sorted(stage.barriers))}
        self._shift = len(self._bit) + 1
        self._offsets = [down * width + right for down, right in DIRECTIONS.values()]
        self._tips = _tips(length, width)
        self._runs = ((1, 1), (length, 1), (length * width, width))  # slices, by stance

        self._footing = cache(self._footing_of)
        self._landing = cache(self._landing_on)
        can_split = any(switch.targets for switch in stage.switches.values())
        # Pairs of cubes are too many to remember them all.
        self._landings = lru_cache(1 << 14 if can_split else None)(self._landings_from)

        self.choices = (*DIRECTIONS, *(FREE_MOVE + move for move in DIRECTIONS if can_split))
        closed = sum(self._bit[letter] for letter, each in stage.barriers.items() if not each.open)
        start = self._cells.index(START) * STANCES << self._shift | closed
        self.opening = Turn("", start, Outcome.PLAYING, (self._beat(start),) * 3)

    def expand(self, states: Iterable[int], known: Container[State]) -> dict[State, State]:
        landings, shift = self._landings, self._shift
        return {
            after: state
            for state in states
            for needs_open, keep, flip in landings(state >> shift)
            if not state & needs_open and (after := state & keep ^ flip) not in known
        }

    def play(self, state: int, move: str) -> Turn:
        before = self._beat(state)
        if move != FREE_MOVE:
            return self._roll(state, move, before)
        if len(before.pieces) == 1:
            return Turn(move, state, Outcome.REFUSED, (before,) * 3)
        after = state ^ LATER_CUBE_ACTIVE
        return Turn(move, after, Outcome.PLAYING, (before, before, self._beat(after)))

    def canonical(self, state: int) -> State:
        return state & ~LATER_CUBE_ACTIVE

    def squares(self, state: int) -> list[Square]:
        return [square for piece in self._pieces(state) for square in piece.squares()]

    def _footing_of(self, under: str, upright: bool) -> Footing:
        needs_open, keep, flip, acting = 0, (1 << self._shift) - 2, 0, []
        for place, mark in enumerate(under):
            needs_open |= self._bit.get(mark, 0)
            switch = self._stage.switches.get(mark)
            if switch and (upright or switch.kind == "soft"):
                acting.append(place)
                for verb, letter in switch.effects:
                    bit = self._bit[letter]
                    if verb != "toggles":
                        keep, flip = keep & ~bit, flip & ~bit
                    if verb != "opens":
                        flip ^= bit
        shuts_itself = flip & needs_open
        never_open = WALL in under or VOID in under or OUTSIDE in under
        fails = shuts_itself or never_open or (upright and under == TRAP)
        return Footing(
            needs_open, keep, flip, tuple(acting), None if fails else (needs_open, keep, flip)
        )

    def _landing_on(self, pose: Pose) -> Landing | None:
        """What becomes of the whole block when it arrives in a pose."""
        cell, stance = divmod(pose, STANCES)
        reach, step = self._runs[stance]
        under = self._cells[cell : cell + reach : step]
        landing = self._footing(under, stance == UPRIGHT).landing
        if landing is None:
            return None
        if stance == UPRIGHT and under != ".":
            if under == GOAL:
                return 0, 0, WON
            if cubes := self._split_cells(under):
                arrival = self._footing(self._cells[cubes[0]] + self._cells[cubes[1]], False)
                if any(self._cells[cube] in WALL + VOID for cube in cubes):
                    return None
                return arrival.needs_open, landing[1], self._pair(*cubes) << self._shift
        return landing[0], landing[1], landing[2] | pose << self._shift

    def _cube_landing(self, cell: Cell, other: Cell) -> Landing | None:
        """What becomes of two cubes when one of them rolls onto `cell`."""
        landing = self._footing(self._cells[cell], False).landing
        if landing is None or landing[2] & self._bit.get(self._cells[other], 0):
            return None
        return landing[0], landing[1], landing[2] | self._pair(cell, other) << self._shift

    def _landings_from(self, pose: Pose) -> list[Landing]:
        stance = pose % STANCES
        if stance != CUBES:
            return [landing for tip in self._tips[stance] if (landing := self._landing(pose + tip))]
        first, second = divmod(pose // STANCES, len(self._cells))
        return [
            landing
            for cube, other in ((first, second), (second, first))
            for offset in self._offsets
            if (landing := self._cube_landing(cube + offset, other))
        ]

    def _pair(self, cube: Cell, other: Cell) -> Pose:
        """The pose of two cubes, which join if they are side by side."""
        first, second = (cube, other) if cube < other else (other, cube)
        if second - first == 1:
            return first * STANCES + EAST_WEST
        if second - first == self._width:
            return first * STANCES + NORTH_SOUTH
        return (first * len(self._cells) + second) * STANCES + CUBES

    def _split_cells(self, mark: str) -> list[Cell]:
        switch = self._stage.switches.get(mark)
        return [self._cell(square) for square in switch.targets] if switch else []

    def _roll(self, state: int, move: str, before: Beat) -> Turn:
        way, pose = "UDLR".index(move), state >> self._shift
        cubes = [self._cell((piece.row, piece.column)) for piece in before.pieces]
        if len(cubes) == 2:
            cubes[0] += self._offsets[way]
            landing, piece = self._cube_landing(*cubes), self._cube(cubes[0])
        else:
            pose += self._tips[pose % STANCES][way]
            landing, piece = self._landing(pose), self._block(pose)
        squares = piece.squares()
        under = "".join(self._cells[self._cell(square)] for square in squares)
        tipped = Beat((piece, *before.pieces[1:]), before.closed)

        shut = {self._stage.barriers[mark].kind for mark in before.closed.intersection(under)}
        falls = VOID in under or "bridge" in shut
        if WALL in under or "wall" in shut or (OUTSIDE in under and not falls):
            return Turn(move, state, Outcome.REFUSED, (before, tipped, before))
        if falls or (piece.height > 1 and under == TRAP):
            cause = FELL if falls else TRAPPED
            return Turn(move, LOST, Outcome.LOST, (before, tipped, tipped), cause)

        footing = self._footing(under, piece.height > 1)
        pressed = tuple(squares[place] for place in footing.acting)
        settled = Beat(tipped.pieces, self._closed(state & footing.keep ^ footing.flip), pressed)
        split = self._split_cells(under) if piece.height > 1 else []
        if split:
            cubes, settled = split, settled._replace(pieces=tuple(map(self._cube, split)))
        if landing is None or state & landing[0]:
            cause = STRANDED if split else SHUT
            return Turn(move, LOST, Outcome.LOST, (before, tipped, settled), cause)
        after = state & landing[1] ^ landing[2]
        if after == WON:
            return Turn(move, WON, Outcome.WON, (before, tipped, settled))
        if (after >> self._shift) % STANCES == CUBES and cubes[0] > cubes[1]:
            after |= LATER_CUBE_ACTIVE
        settled = settled._replace(pieces=self._pieces(after))
        return Turn(move, after, Outcome.PLAYING, (before, tipped, settled))

    def _beat(self, state: int) -> Beat:
        return Beat(self._pieces(state), self._closed(state))

    def _closed(self, state: int) -> frozenset[str]:
        return frozenset(letter for letter, bit in self._bit.items() if state & bit)

    def _pieces(self, state: int) -> tuple[Piece, ...]:
        pose = state >> self._shift
        if pose % STANCES != CUBES:
            return (self._block(pose),)
        cubes = tuple(map(self._cube, divmod(pose // STANCES, len(self._cells))))
        return cubes[::-1] if state & LATER_CUBE_ACTIVE else cubes

    def _block(self, pose: Pose) -> Piece:
        cell, stance = divmod(pose, STANCES)
        length = self._length
        extent = ((1, 1, length), (1, length, 1), (length, 1, 1))[stance]
        return Piece(*self._square(cell), *extent)

    def _cube(self, cell: Cell) -> Piece:
        return Piece(*self._square(cell), 1, 1, 1)

    def _cell(self, square: Square) -> Cell:
        return (square[0] + self._length) * self._width + square[1] + self._length

    def _square(self, cell: Cell) -> Square:
        row, column = divmod(cell, self._width)
        return row - self._length, column - self._length


def _tips(length: int, width: int) -> list[list[int]]:
    """What tipping up, down, left and right adds to a pose, for each stance of the whole block."""
    long = length * width
    steps = {
        UPRIGHT: (-long, width, -length, 1),
        EAST_WEST: (-width, width, -1, length),
        NORTH_SOUTH: (-width, long, -1, 1),
    }
    stances = {
        UPRIGHT: (NORTH_SOUTH, NORTH_SOUTH, EAST_WEST, EAST_WEST),
        EAST_WEST: (EAST_WEST, EAST_WEST, UPRIGHT, UPRIGHT),
        NORTH_SOUTH: (UPRIGHT, UPRIGHT, NORTH_SOUTH, NORTH_SOUTH),
    }
    return [
        [
            step * STANCES + after - before
            for step, after in zip(steps[before], stances[before], strict=True)
        ]
        for before in steps
    ]
