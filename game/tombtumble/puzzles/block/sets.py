"""The block's rules on whole sets of states, for `core/set_search.py`. A roll is a shift.

A group is a setting of the switches: the bits of its closed letters, and above them one that says
whether the block is split. The whole block's members are its poses; cubes' are in `pairs.py`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tombtumble.core.model import WON, Members, State
from tombtumble.puzzles.block.landings import CUBES, STANCES, UPRIGHT, WINNING, Landings, tips
from tombtumble.puzzles.block.pairs import Pairs
from tombtumble.puzzles.block.pieces import GOAL

Roll = Callable[[int], int]  # where a set can roll to, floor or none; and so where it came from


class Change(NamedTuple):
    """Rolls that end on `places` lead from a group to `group & keep ^ flip`."""

    roll: Roll
    places: int
    keep: int = -1
    flip: int = 0
    becomes: int = 0  # the members that they all turn into, at the goal or a splitter


class Rolls(NamedTuple):
    """What can come of rolling the block, or one of the cubes."""

    plain: Change  # which changes nothing
    changing: int  # where the other rolls end; those that are in none of the changes are fatal
    changes: list[Change]


class BlockSets:
    def __init__(self, landings: Landings) -> None:
        self._landings, self._shift = landings, landings.shift
        self._split = 1 << landings.shift
        self._pairs = Pairs(landings) if landings.splitters else None
        self._ground = [
            (landings.bits.get(mark, 0), mark, landings.poses_on(mark)) for mark in landings.ground
        ]
        self._fitting = {WON: 1}  # by group
        self._joined: dict[int, int] = defaultdict(int)  # by group, the pairs that have met
        # For each group, the changes that were seen to lead to it, and the groups they led from.
        self._sources: dict[int, dict[tuple[int, int], Change]] = defaultdict(dict)
        self._rolls = [[self._block_rolls()], []]  # by whether it is split
        if self._pairs:
            self._rolls[True] += self._cube_rolls(self._pairs)

    def after(self, group: int, members: int) -> Iterable[Members]:
        fits = self._fitting.get(group) or self._fits(group)
        reached: dict[int, int] = {}
        for plain, changing, changes in self._rolls[group >> self._shift]:
            arrivals = plain.roll(members) & fits
            if pressing := arrivals & changing:
                arrivals ^= pressing
                for change in changes:
                    if landed := pressing & change.places:
                        after = group & change.keep ^ change.flip
                        self._sources[after][group, id(change)] = change
                        landed = (change.becomes or landed) & self._fits(after)
                        reached[after] = reached[after] | landed if after in reached else landed
            elif group < self._split:  # as most rolls of the whole block are
                return ((group, arrivals),)
            reached[group] = reached[group] | arrivals if group in reached else arrivals
        return self._joining(reached) if group >= self._split else reached.items()

    def before(self, group: int, members: int, among: Mapping[int, int]) -> Iterator[Members]:
        if group in among and group != WON:
            for plain, _, _ in self._rolls[group >> self._shift]:
                yield group, plain.roll(members & plain.places) & among[group]
        for (source, _), change in self._sources[group].items():
            if source in among:
                if change.becomes:
                    landed = change.places if members & change.becomes else 0
                else:
                    landed = change.places & members
                yield source, change.roll(landed & self._fits(source)) & among[source]
        if self._pairs and 0 <= group < self._split and group + self._split in self._joined:
            yield from self.before(group + self._split, self._pairs.parted(members), among)

    def members(self, state: State) -> Members:
        if state == WON:
            return WON, 1
        assert isinstance(state, int)
        pose, setting = divmod(state, self._split)
        if self._pairs and pose % STANCES == CUBES:
            return setting + self._split, self._pairs.of_pose(pose)
        return setting, 1 << pose

    def state(self, group: int, number: int) -> State:
        if self._pairs and group >= self._split:
            group, number = group - self._split, self._pairs.pose(number)
        return number << self._shift | group

    def count(self, group: int, members: int) -> int:
        return members.bit_count() // (2 if group >= self._split else 1)

    def _joining(self, reached: dict[int, int]) -> Iterator[Members]:
        """Cubes that have come side by side are a lying block."""
        assert self._pairs
        for group, members in reached.items():
            if touching := members & self._pairs.touching:
                members ^= touching
                if fresh := touching ^ touching & self._joined[group]:
                    self._joined[group] |= fresh
                    yield group - self._split, self._pairs.joined(fresh)
            yield group, members

    def _fits(self, group: int) -> int:
        if group not in self._fitting:
            self._fitting[group] = self._find_fitting(group)
        return self._fitting[group]

    def _find_fitting(self, group: int) -> int:
        """Where every square under the block, or both cubes, would bear it."""
        landings, lying, upright = self._landings, 0, 0
        for letter, mark, poses in self._ground:
            if not group & letter:
                lying |= poses
                upright |= poses if landings.footing(mark, True) else 0
        if self._pairs and group >= self._split:
            return self._pairs.on(lying, lying)
        fits = upright
        for stance in range(1, CUBES):
            poses = lying
            for square in range(1, landings.length):
                poses &= lying >> square * landings.strides[stance] * STANCES
            fits |= poses << stance
        return fits

    def _block_rolls(self) -> Rolls:
        landings = self._landings
        roll = _block_roll(landings.length, landings.width, len(landings.cells))
        changing = 0
        places: dict[tuple[int, int, int], int] = defaultdict(int)  # by the rest of a Change
        for pose in self._pressing_poses():
            changing |= 1 << pose
            if (landing := landings.arrival(pose)) == WINNING:
                places[0, WON, 1] |= 1 << pose
            elif landing:
                group, members = self.members(landing.flip)  # its pose tells of a split
                becomes = members if group >= self._split else 0
                places[landing.keep, group, becomes] |= 1 << pose
        changes = [Change(roll, poses, *change) for change, poses in places.items()]
        return Rolls(Change(roll, ~changing), changing, changes)

    def _pressing_poses(self) -> Iterator[int]:
        landings = self._landings
        for mark in (GOAL, *landings.rules.switches):
            for cell in landings.cells_of(mark):
                yield cell * STANCES + UPRIGHT
                for stance in range(1, CUBES) if landings.rules.presses(mark, False) else ():
                    for square in range(landings.length):
                        yield (cell - square * landings.strides[stance]) * STANCES + stance

    def _cube_rolls(self, pairs: Pairs) -> Iterator[Rolls]:
        """Only the cube that rolls presses anything."""
        landings = self._landings
        soft = [mark for mark in landings.rules.switches if landings.rules.presses(mark, False)]
        for cube, roll in enumerate(pairs.rolls):
            changing, changes = 0, []
            for mark in soft:
                if footing := landings.footing(mark, False):
                    cells = landings.poses_on(mark), pairs.anywhere
                    places = pairs.on(cells[cube], cells[not cube])
                    changing |= places
                    changes.append(Change(roll, places, footing.keep | self._split, footing.flip))
            yield Rolls(Change(roll, ~changing), changing, changes)


@lru_cache(maxsize=4)
def _block_roll(length: int, width: int, cells: int) -> Roll:
    every_cell = int("1" * cells, 1 << STANCES)
    stances = [
        (every_cell << stance, -steps["U"], -steps["L"], steps["R"], steps["D"])
        for stance, steps in enumerate(tips(length, width))
    ]

    def roll(poses: int) -> int:
        rolled = 0
        for stance, up, left, right, down in stances:
            if some := poses & stance:
                rolled |= some >> up | some >> left | some << right | some << down
        return rolled

    return roll
