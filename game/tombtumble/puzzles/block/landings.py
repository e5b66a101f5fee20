"""Numbers the poses on one stage, and asks the rules once what landing on some squares does.

A cell is a place in the grid, which is padded so that no roll can leave it. A pose is
stance + STANCES * cell; for two cubes, the cell is the active one's * area + the other's.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, WON, Outcome, Square
from tombtumble.core.solid import Solid, tip
from tombtumble.puzzles.block.pieces import VOID, WALL
from tombtumble.puzzles.block.rules import OUTSIDE, BlockPosition, BlockRules, Closed, joined


class Landing(NamedTuple):
    """Unless `state & needs_open`, it leads to `state & keep ^ flip`."""

    needs_open: int  # a bit for each letter that it lands on
    keep: int  # the letters that its switches leave alone, or toggle
    flip: int  # those that they close or toggle; and above them the new pose, once that is known


UPRIGHT, EAST_WEST, NORTH_SOUTH, CUBES = range(4)
STANCES = 4
WINNING = Landing(0, 0, WON)
NOTHING_CLOSED: Closed = frozenset()


class Landings:
    def __init__(self, rules: BlockRules, length: int) -> None:
        self.rules, self.length = rules, length
        # One column that bears nothing stops a roll from running into the next row.
        rimmed = all(row[0] in (VOID, WALL) for row in rules.rows)
        self.width = width = len(rules.rows[0]) + (not rimmed)
        margin = OUTSIDE * (width * length)
        self.cells = margin + "".join(row.ljust(width, OUTSIDE) for row in rules.rows) + margin
        self.bits = {letter: 1 << place for place, letter in enumerate(sorted(rules.barriers))}
        self.shift = len(self.bits)
        self.splitters = {letter for letter, switch in rules.switches.items() if switch.targets}
        self.tips = tips(length, width)
        self.joins = _joins(width)
        self.strides = (1, 1, width)  # between the cells under the block, by stance
        self._reaches = (1, length, length * width)
        self._area = len(self.cells)
        self._offsets = {move: down * width + right for move, (down, right) in DIRECTIONS.items()}
        self._footings: list[dict[str, Landing | None]] = [{}, {}]  # lying and upright, by marks
        self._arrivals: list[dict[int, Landing | None]] = [{}, {}]  # by `in_order`, and pose
        self._cube_rolls: dict[int, list[tuple[int, Landing]]] = {}  # by cell

    @cached_property
    def ground(self) -> list[str]:
        """The marks that can bear a cube."""
        return [mark for mark in sorted(set(self.cells)) if self.footing(mark, False)]

    @cached_property
    def ground_span(self) -> tuple[int, int]:
        """The first and the last cell of the ground."""
        return min(map(self.cells.find, self.ground)), max(map(self.cells.rfind, self.ground))

    def cells_of(self, mark: str) -> Iterator[int]:
        cell = -1
        while (cell := self.cells.find(mark, cell + 1)) >= 0:
            yield cell

    def poses_on(self, mark: str) -> int:
        """A bit for each pose that is upright on the mark."""
        digits = b"0" * ord(mark) + b"1" + b"0" * (255 - ord(mark))
        return int(self.cells.encode().translate(digits)[::-1], 1 << STANCES)

    def after(self, pose: int, move: str) -> Landing | None:
        """None where the move loses or is refused, whatever is open. Keeps the active cube."""
        if pose % STANCES == CUBES:
            cube, other = self.cubes(pose)
            cell = cube + self._offsets[move]
            footing = dict(self._safe_rolls(cube, other)).get(cell)
            return footing and self._posed(footing, self.pair(cell, other))
        return self.arrival(pose + self.tips[pose % STANCES][move], in_order=False)

    def move_between(self, pose: int, after: int) -> str | None:
        """The move of the block, or of the active cube, to a pose with any cubes in order."""
        if pose % STANCES != CUBES:
            for move, step in self.tips[pose % STANCES].items():
                if pose + step == after:
                    return move
            return None
        cube, other = self.cubes(pose)
        for move, step in self._offsets.items():
            if self.pair(min(cube + step, other), max(cube + step, other)) == after:
                return move
        return None

    def exits(self, pose: int) -> list[Landing]:
        """The landings of every counted move, with any cubes in reading order."""
        if pose % STANCES != CUBES:
            arrivals = (self.arrival(pose + step) for step in self.tips[pose % STANCES].values())
            return list(filter(None, arrivals))
        exits = []
        first, second = self.cubes(pose)
        for cube, other in ((first, second), (second, first)):
            for cell, footing in self._safe_rolls(cube, other):
                exits.append(self._posed(footing, self.pair(min(cell, other), max(cell, other))))
        return exits

    def arrival(self, pose: int, in_order: bool = True) -> Landing | None:
        """What becomes of the whole block when it arrives in a pose."""
        known = self._arrivals[in_order]
        if pose not in known:
            known[pose] = self._find_arrival(pose, in_order)
        return known[pose]

    def _find_arrival(self, pose: int, in_order: bool) -> Landing | None:
        cell, stance = divmod(pose, STANCES)
        under = self.cells[cell : cell + self._reaches[stance] : self.strides[stance]]
        footing = self.footing(under, stance == UPRIGHT)
        if not footing or footing == WINNING:
            return footing
        if under in self.splitters and (cubes := self.rules.split(under, stance == UPRIGHT)):
            under = "".join(map(self.rules.marks_under, cubes))
            if not self.rules.is_open(under, NOTHING_CLOSED):
                return None
            footing = footing._replace(needs_open=self._mask(under))
            pose = self._pose(tuple(sorted(cubes)) if in_order else cubes)
        return self._posed(footing, pose)

    def footing(self, under: str, upright: bool) -> Landing | None:
        """A landing on these marks, less the pose."""
        known = self._footings[upright]
        if under not in known:
            known[under] = self._ask_the_rules(under, upright)
        return known[under]

    def state(self, position: BlockPosition) -> int:
        return self._pose(position.solids) << self.shift | self._mask(position.closed)

    def position(self, state: int) -> BlockPosition:
        closed = frozenset(letter for letter, bit in self.bits.items() if state & bit)
        return BlockPosition(self.solids(state >> self.shift), closed)

    def solids(self, pose: int) -> tuple[Solid, ...]:
        cell, stance = divmod(pose, STANCES)
        if stance == CUBES:
            return tuple(Solid(*self.square(each)) for each in self.cubes(pose))
        return (Solid(*self.square(cell), *_extents(self.length)[stance]),)

    def cubes(self, pose: int) -> tuple[int, int]:
        """The cells of the active cube and of the other."""
        return divmod(pose // STANCES, self._area)

    def swapped(self, pose: int) -> int:
        active, other = self.cubes(pose)
        return self.pair(other, active)

    def square(self, cell: int) -> Square:
        return cell // self.width - self.length, cell % self.width

    def _ask_the_rules(self, under: str, upright: bool) -> Landing | None:
        """Switches work each letter alone, so all open and all closed show all that they do."""
        rules, outcome = self.rules, _outcome(under, upright)
        if outcome is not Outcome.PLAYING:
            return WINNING if outcome is Outcome.WON else None
        if rules.switches.keys().isdisjoint(under):
            return Landing(self._mask(under), (1 << self.shift) - 1, 0)
        closed = rules.after_switches(under, upright, NOTHING_CLOSED)
        if closed and not rules.is_open(under, closed):
            return None
        flip = self._mask(closed)
        keep = self._mask(rules.after_switches(under, upright, frozenset(self.bits))) ^ flip
        return Landing(self._mask(under), keep, flip)

    def _posed(self, footing: Landing, pose: int) -> Landing:
        return Landing(footing.needs_open, footing.keep, footing.flip | pose << self.shift)

    def _safe_rolls(self, cube: int, other: int) -> list[tuple[int, Landing]]:
        """The cells that a cube can roll to without shutting the square under the other."""
        if cube not in self._cube_rolls:
            beside = (cube + offset for offset in self._offsets.values())
            footings = ((cell, self.footing(self.cells[cell], False)) for cell in beside)
            self._cube_rolls[cube] = [(cell, each) for cell, each in footings if each]
        under_other = self.bits.get(self.cells[other], 0)
        return [roll for roll in self._cube_rolls[cube] if not roll[1].flip & under_other]

    def pair(self, cube: int, other: int) -> int:
        """The pose of two cubes, which are a lying block if they are side by side."""
        if stance := self.joins.get(abs(other - cube)):
            return min(cube, other) * STANCES + stance
        return (cube * self._area + other) * STANCES + CUBES

    def _pose(self, solids: tuple[Solid, ...]) -> int:
        cells = [(solid.row + self.length) * self.width + solid.column for solid in solids]
        if len(cells) == 2:
            return self.pair(*cells)
        return cells[0] * STANCES + _extents(self.length).index(solids[0][2:])

    def _mask(self, marks: str | Closed) -> int:
        return sum(map(self.bits.__getitem__, self.bits.keys() & marks))


@lru_cache(maxsize=4096)
def _outcome(under: str, upright: bool) -> Outcome:
    """With nothing closed, a landing is the same on every stage."""
    return BlockRules((), {}, {}).landing(under, upright, NOTHING_CLOSED)[0]


@cache
def _extents(length: int) -> list[tuple[int, int, int]]:
    """The whole block's rows, columns and height, by stance."""
    return [(1, 1, length), (1, length, 1), (length, 1, 1)]


@cache
def _joins(width: int) -> dict[int, int]:
    """The stance of the block that two cubes make, by the number of cells from one to the other."""
    results = {
        down * width + right: joined((Solid(0, 0), Solid(down, right)))
        for down, right in product(range(2), repeat=2)
    }
    return {gap: _extents(2).index(one[2:]) for gap, (one, *other) in results.items() if not other}


@cache
def tips(length: int, width: int) -> list[dict[str, int]]:
    """What each move adds to a pose, by stance."""
    extents = _extents(length)

    def change(stance: int, move: str) -> int:
        after = tip(Solid(0, 0, *extents[stance]), move)
        return (after.row * width + after.column) * STANCES + extents.index(after[2:]) - stance

    return [{move: change(stance, move) for move in DIRECTIONS} for stance in range(CUBES)]
