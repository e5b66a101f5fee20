"""The maze's rules, tabulated for one chamber so that a search runs on small integers."""

from __future__ import annotations

from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from tombtumble.core.model import (
    DIRECTIONS,
    LOST,
    WON,
    Rules,
    Square,
    State,
    Turn,
    beside,
    steps_between,
)
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS, MONSTERS, WAIT
from tombtumble.puzzles.maze.rules import MazePosition, MazeRules, chase, fight, ways_closer
from tombtumble.puzzles.maze.stone_tables import Stones, StoneTables

MonsterCode = int  # its square's number * KINDS + its rank
Monsters = tuple[MonsterCode, ...]  # sorted
Gates = int  # 1 if they are open
MazeState = tuple[int, Gates, Stones, Monsters]  # first, the number of the explorer's square
Step = tuple[int, Gates]  # the explorer's square and the gates after it
Strides = list[tuple[int, ...]]  # what a beat adds to a monster's code, by code and heading
SafeSteps = list[dict[int, list[Step]]]  # by gates and square

KINDS = len(MONSTERS)
# Where the explorer can be from a monster: above, level or below, and left, level or right.
HEADINGS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
# Each heading, as it would be if the explorer were level on one axis or on the other.
ON_ONE_AXIS = [(HEADINGS.index((down, 0)), HEADINGS.index((0, right))) for down, right in HEADINGS]
STILL = (0,) * len(HEADINGS)
LARGEST_WITH_TUPLES = 16  # tuples are quicker to index than bytes, and eight times the size
FIGHTS_KEPT = 1 << 15
_FIGHTS: dict[Monsters, tuple[Monsters, tuple[int, ...]]] = {}  # twice as quick as an lru_cache


class MazeTables(Rules):
    moves = "UDLR" + WAIT
    choices = tuple(moves)

    def __init__(self, rules: MazeRules) -> None:
        self._rules = rules
        self._size = size = len(rules.ways[0])
        self._ways = [list(chain(*rows)) for rows in rules.ways]  # by gates and square
        self._exit = self._number(rules.exit)
        self._traps = frozenset(map(self._number, rules.traps))
        self._on_key = [0] * (size * size * KINDS)  # by monster
        for key in map(self._number, rules.keys):
            self._on_key[key * KINDS : (key + 1) * KINDS] = [1] * KINDS
        self._headings, self._stones = _headings(size), StoneTables(rules)
        self._safe_steps: SafeSteps = [{}, {}]
        self._steps_by_move: dict[tuple[int, Gates, str], SafeSteps] = {}  # each holds one, or none

        present = frozenset(MONSTER_LETTERS[rank] for _, rank in rules.start.monsters)
        movers = [present.intersection(beat) for beat in rules.beats]
        tables = {group: self._stride_table(group) for group in {present, *movers}}
        self._beats, self._everyone = [tables[group] for group in movers], tables[present]
        self.goal = rules.exit
        self.opening = self._encoded(rules.at_rest(rules.start))

    def play(self, state: MazeState, move: str) -> Turn:
        return self._encoded(self._rules.play(self.position(state), move))

    def at_rest(self, state: MazeState) -> Turn:
        return self._encoded(self._rules.at_rest(self.position(state)))

    def squares(self, state: MazeState) -> list[Square]:
        return [divmod(state[0], self._size)]

    def remoteness(self, state: MazeState) -> int:
        """Rolling each stone a square nearer its socket is worth a short walk."""
        (explorer,), (stones, sockets) = self.squares(state), self._stones.decoded(state[2])
        if not sockets:
            return self.steps_to_goal(state)
        to_a_stone = min(steps_between(explorer, stone[:2]) for stone in stones)
        rolls = sum(min(steps_between(stone[:2], at) for stone in stones) for at in sockets)
        return 4 * self._size * len(sockets) + 3 * rolls + to_a_stone

    def near(self, states: list[MazeState], targets: Iterable[Any]) -> list[State]:
        ends = {self._exit if target == WON else target[0] for target in targets}
        starts = {end + step for end in ends for step in (0, -1, 1, -self._size, self._size)}
        return [state for state in states if state[0] in starts]

    def advance(self, state: MazeState, move: str) -> State:
        start, gates, _, _ = state
        steps = self._steps_by_move.get((start, gates, move))
        if steps is None:
            step = self._steps(start, gates, move)
            steps = self._steps_by_move[start, gates, move] = [{start: step}] * 2 if step else []
        return next(iter(self.expand([state], (), steps)), LOST) if steps else LOST

    def expand(
        self, states: Iterable[MazeState], known: Container[State], steps: SafeSteps | None = None
    ) -> dict[State, State]:
        """`MazeRules.play` with no story to tell. It calls little, as a search lives here."""
        headings, beats, on_key, way_out = self._headings, self._beats, self._on_key, self._exit
        fought, everyone, steps = _FIGHTS.get, self._everyone, steps or self._safe_steps
        learn, covers = self._learn_steps, self._stones.covers
        may_leave = self._stones.open_the_stairs
        fresh: dict[State, State] = {}
        after: State
        for state in states:
            start, gates_before, stones_before, before = state
            taken = (fought(before) or _learn_fight(before))[1]
            under_before: tuple[int, ...] = ()
            if stones_before:
                for place in stones_before:
                    under_before += covers[place]
                taken += under_before
            for explorer, gates in steps[gates_before].get(start) or learn(start, gates_before):
                if explorer not in taken:
                    stones, under, monsters = stones_before, under_before, before
                elif under_before and (push := self._push(state, explorer, gates, under_before)):
                    gates, stones, under, monsters = push
                else:
                    continue
                heading, strides = headings[explorer], everyone[gates]
                for monster in monsters:
                    if strides[monster][heading[monster]]:
                        break
                else:  # all are stuck, as they mostly are, so the beats would change nothing
                    if explorer == start and known:  # a wait, which leads back to a known state
                        continue
                    after = explorer, gates, stones, monsters
                    if explorer == way_out and may_leave(stones):
                        after = WON
                    if after not in known:
                        fresh[after] = state
                    continue
                for table in beats:
                    strides = table[gates]
                    moved: Monsters = ()
                    for monster in monsters:
                        if stride := strides[monster][heading[monster]]:
                            if under and (monster + stride) // KINDS in under:
                                stride = _detour(monster, strides, heading[monster], under)
                            if stride:
                                monster += stride
                                gates ^= on_key[monster]
                        moved += (monster,)
                    if moved != monsters:
                        monsters, occupied = fought(moved) or _learn_fight(moved)
                        if explorer in occupied:
                            break
                else:
                    after = explorer, gates, stones, monsters
                    if explorer == way_out and may_leave(stones):
                        after = WON
                    if after not in known:
                        fresh[after] = state
        return fresh

    def _push(
        self, state: MazeState, end: int, gates: Gates, under: tuple[int, ...]
    ) -> tuple[Gates, Stones, tuple[int, ...], Monsters] | None:
        """The gates, the stones, the squares under them and the monsters, if the step is a push."""
        start, gates_before, stones, monsters = state
        pushed = end in under and self._stones.pushed(stones, gates_before, start, end, under)
        if not pushed:
            return None
        stones, shove = pushed
        for monster in monsters:
            if monster // KINDS in shove.lands_on:
                if not shove.upright:
                    return None
                monsters = tuple(each for each in monsters if each != monster)
        under = ()
        for place in stones:
            under += self._stones.covers[place]
        return gates ^ shove.turns_key, stones, under, monsters

    def _steps(self, start: int, gates: Gates, moves: str) -> list[Step]:
        """Of those moves that are open and meet no trap."""
        ways, steps = self._ways[gates][start], [(start, gates)] if WAIT in moves else []
        for offset in _offsets(ways, moves, self._size):
            if (end := start + offset) not in self._traps:
                steps.append((end, gates ^ self._on_key[end * KINDS]))
        return steps

    def _learn_steps(self, start: int, gates: Gates) -> list[Step]:
        steps = self._safe_steps[gates][start] = self._steps(start, gates, self.moves)
        return steps

    def _stride_table(self, movers: frozenset[str]) -> list[Strides]:
        table = [[STILL] * len(self._on_key) for _ in self._ways]
        for rank in map(MONSTER_LETTERS.index, movers):
            for strides, ways in zip(table, self._ways, strict=True):
                strides[rank::KINDS] = [_strides(rank, each, self._size) for each in ways]
        return table

    def _number(self, square: Square) -> int:
        return square[0] * self._size + square[1]

    def position(self, state: Any) -> MazePosition:
        explorer, gates, stones, codes = state
        monsters = tuple((divmod(code // KINDS, self._size), code % KINDS) for code in codes)
        square = divmod(explorer, self._size)
        return MazePosition(square, bool(gates), monsters, *self._stones.decoded(stones))

    def _encoded(self, turn: Turn) -> Turn:
        if not isinstance(position := turn.state, MazePosition):
            return turn
        codes = tuple(self._number(square) * KINDS + rank for square, rank in position.monsters)
        explorer, stones = self._number(position.explorer), self._stones.encoded(position)
        return turn._replace(state=(explorer, int(position.gates_open), stones, codes))


def stones_of(state: MazeState) -> Stones:
    return state[2]


def monsters_left(state: MazeState) -> int:
    return len(state[3])


def _detour(monster: MonsterCode, strides: Strides, heading: int, under: Container[int]) -> int:
    """A monster whose step a stone bars tries its other axis, as it would at a wall."""
    for each in ON_ONE_AXIS[heading]:
        if (stride := strides[monster][each]) and (monster + stride) // KINDS not in under:
            return stride
    return 0


def _learn_fight(monsters: Monsters) -> tuple[Monsters, tuple[int, ...]]:
    """The survivors, and their squares."""
    if len(_FIGHTS) > FIGHTS_KEPT:
        _FIGHTS.clear()
    codes = sorted(monsters)
    squares = [code // KINDS for code in codes]
    if len(set(squares)) < len(squares):
        survivors = fight([divmod(code, KINDS) for code in codes])
        codes = [square * KINDS + rank for square, rank in survivors]
    result = _FIGHTS[monsters] = tuple(codes), tuple(squares)
    return result


@cache
def _offsets(ways: str, moves: str, size: int) -> list[int]:
    """What each move that is among the ways adds to a square's number."""
    return [DIRECTIONS[way][0] * size + DIRECTIONS[way][1] for way in ways if way in moves]


@cache
def _strides(rank: int, open_ways: str, size: int) -> tuple[int, ...]:
    """What the chase adds to a monster's code, for each heading."""
    here = 0, 0
    ways = (chase(ways_closer(MONSTERS[rank], here, heading), open_ways) for heading in HEADINGS)
    return tuple((down * size + right) * KINDS for down, right in (beside(here, w) for w in ways))


@lru_cache(maxsize=4)
def _headings(size: int) -> list[Sequence[int]]:
    """For each square, the heading towards it of every possible monster."""

    def line(down: int, column: int) -> bytes:
        runs = ((1, column), (0, 1), (-1, size - column - 1))
        return b"".join(bytes([HEADINGS.index((down, way))]) * run * KINDS for way, run in runs)

    lines = [[line(down, column) for down in (1, 0, -1)] for column in range(size)]
    compact = [
        above * row + level + below * (size - row - 1)
        for row in range(size)
        for above, level, below in lines
    ]
    return [tuple(each) if size <= LARGEST_WITH_TUPLES else each for each in compact]
