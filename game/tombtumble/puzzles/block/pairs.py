"""Sets of the places of two cubes, as the bits of one integer.

It is a table with a row for each cell of one cube, and a column for each cell of the other. A pair
is in it both ways round. Cells are counted from the first that is ground, to keep the table small.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tombtumble.puzzles.block.landings import STANCES, Landings


class Pairs:
    """Takes a set of cells as the poses of a block that stands on them."""

    def __init__(self, landings: Landings) -> None:
        self._landings, width = landings, landings.width
        self._first, last = landings.ground_span
        self._span = span = last - self._first + 1
        self._stride = stride = (span + width + 7) // 8 * 8  # whole bytes, with room to roll
        diagonal = _repeated(span, stride + 1)
        self._in_order = sum(diagonal << gap for gap in landings.joins)
        self.touching = self._in_order | sum(diagonal << gap * stride for gap in landings.joins)
        self.anywhere = int("1" * len(landings.cells), 1 << STANCES)
        self.rolls = [partial(_roll, step, width * step) for step in (stride, 1)]  # by cube

    def on(self, first: int, second: int) -> int:
        """The pairs with one cube on the first cells, and the other on the second."""
        row = int(self._digits(second), 2).to_bytes(self._stride // 8)
        rows = {"1": row, "0": bytes(len(row))}
        return int.from_bytes(b"".join(map(rows.__getitem__, self._digits(first))))

    def of_pose(self, pose: int) -> int:
        return self._pair(*self._landings.cubes(pose))

    def pose(self, number: int) -> int:
        one, other = divmod(number, self._stride)
        one, other = one + self._first, other + self._first
        return self._landings.pair(one, other) if one < other else self._landings.pair(other, one)

    def joined(self, touching: int) -> int:
        """The poses of the lying blocks that these pairs make."""
        return sum(1 << self.pose(number) for number in _numbers(touching & self._in_order))

    def parted(self, poses: int) -> int:
        """The pairs that would make the lying blocks among these poses."""
        gaps, pairs = {stance: gap for gap, stance in self._landings.joins.items()}, 0
        for pose in _numbers(poses):
            cell, stance = divmod(pose, STANCES)
            if stance in gaps:
                pairs |= self._pair(cell, cell + gaps[stance])
        return pairs

    def _pair(self, one: int, other: int) -> int:
        one, other = one - self._first, other - self._first
        return 1 << one * self._stride + other | 1 << other * self._stride + one

    def _digits(self, cells: int) -> str:
        """A 1 or a 0 for each cell, the last first. A cell's four poses are one hex digit."""
        return f"{cells >> self._first * STANCES:x}"[-self._span :].zfill(self._span)


def _roll(across: int, down: int, pairs: int) -> int:
    """Four steps in three shifts: two diagonal ones, and then back up."""
    pairs |= pairs << down - across
    return (pairs | pairs << down + across) >> down


def _repeated(count: int, step: int) -> int:
    """So many bits, a step apart."""
    bits = 1
    for doubling in range(count.bit_length()):
        bits |= bits << (step << doubling)
    return bits & (1 << count * step) - 1


def _numbers(members: int) -> Iterator[int]:
    while members:
        number = members.bit_length() - 1
        members ^= 1 << number
        yield number
