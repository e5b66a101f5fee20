"""The maze's rules, tabulated for one chamber so that a search runs on small integers."""

from __future__ import annotations

import math
from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain
from typing import Any, TypeVar

from tombtumble.core.model import DIRECTIONS, LOST, WON, Rules, Square, State, Turn, beside
from tombtumble.puzzles.maze.pieces import MONSTER_LETTERS, MONSTERS, WAIT
from tombtumble.puzzles.maze.rules import MazePosition, MazeRules, chase, fight, ways_closer

MonsterCode = int  # its square's number * KINDS + its rank
Monsters = tuple[MonsterCode, ...]  # sorted
Gates = int  # 1 if they are open; stone_tables.py keeps the stone in the higher bits
MazeState = tuple[int, Gates, Monsters]  # first, the number of the explorer's square
Step = tuple[int, Gates]  # the explorer's square and the gates after it
Strides = list[tuple[int, ...]]  # what a beat adds to a monster's code, by code and heading
Entry = TypeVar("Entry")
ByGates = list[Entry] | dict[Gates, Entry]
SafeSteps = ByGates[dict[int, list[Step]]]  # then by square

KINDS = len(MONSTERS)
# Where the explorer can be from a monster: above, level or below, and left, level or right.
HEADINGS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
STILL = (0,) * len(HEADINGS)
LARGEST_WITH_TUPLES = 16  # tuples are quicker to index than bytes, and eight times the size
FIGHTS_KEPT = 1 << 15
_FIGHTS: dict[Monsters, tuple[Monsters, tuple[int, ...]]] = {}  # twice as quick as an lru_cache


class MazeTables(Rules):
    moves = "UDLR" + WAIT
    choices = tuple(moves)
    _stairs_shut_from: float = math.inf  # the least value of the gates at which they are

    def __init__(self, rules: MazeRules) -> None:
        self._rules = rules
        self._size = size = len(rules.ways[0])
        self._ways = [list(chain(*rows)) for rows in rules.ways]  # by gates and square
        self._exit = self._number(rules.exit)
        self._traps = frozenset(map(self._number, rules.traps))
        self._on_key = [0] * (size * size * KINDS)  # by monster
        for key in map(self._number, rules.keys):
            self._on_key[key * KINDS : (key + 1) * KINDS] = [1] * KINDS
        self._headings = _headings(size)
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

    def advance(self, state: MazeState, move: str) -> State:
        start, gates, _ = state
        steps = self._steps_by_move.get((start, gates, move))
        if steps is None:
            step = self._steps(start, gates).get(move)
            steps = self._steps_by_move[start, gates, move] = (
                {gates: {start: [step]}} if step else {}
            )
        return next(iter(self.expand([state], (), steps)), LOST) if steps else LOST

    def expand(
        self, states: Iterable[MazeState], known: Container[State], steps: SafeSteps | None = None
    ) -> dict[State, State]:
        """`MazeRules.play` with no story to tell. It calls nothing, as a search lives here."""
        headings, beats, on_key, way_out = self._headings, self._beats, self._on_key, self._exit
        fought, everyone, steps = _FIGHTS.get, self._everyone, steps or self._safe_steps
        shut = self._stairs_shut_from
        fresh: dict[State, State] = {}
        for state in states:
            start, gates_before, before = state
            occupied_before = (fought(before) or _learn_fight(before))[1]
            for explorer, gates in steps[gates_before].get(start) or self._learn_steps(state):
                if explorer in occupied_before:
                    continue
                monsters, heading, strides = before, headings[explorer], everyone[gates]
                for monster in monsters:
                    if strides[monster][heading[monster]]:
                        break
                else:  # all are stuck, as they mostly are, so the beats would change nothing
                    after = (
                        WON if explorer == way_out and gates < shut else (explorer, gates, monsters)
                    )
                    if after not in known:
                        fresh[after] = state
                    continue
                for table in beats:
                    strides = table[gates]
                    moved: Monsters = ()
                    for monster in monsters:
                        if stride := strides[monster][heading[monster]]:
                            monster += stride
                            gates ^= on_key[monster]
                        moved += (monster,)
                    if moved != monsters:
                        monsters, occupied = fought(moved) or _learn_fight(moved)
                        if explorer in occupied:
                            break
                else:
                    after = (
                        WON if explorer == way_out and gates < shut else (explorer, gates, monsters)
                    )
                    if after not in known:
                        fresh[after] = state
        return fresh

    def _steps(self, start: int, gates: int) -> dict[str, Step]:
        """The explorer's square and the gates after each move that is open and meets no trap."""
        steps = {WAIT: (start, gates)}
        for move, offset in _offsets(self._ways[gates][start], self._size):
            if (end := start + offset) not in self._traps:
                steps[move] = end, gates ^ self._on_key[end * KINDS]
        return steps

    def _learn_steps(self, state: MazeState) -> list[Step]:
        start, gates, _ = state
        steps = self._safe_steps[gates][start] = list(self._steps(start, gates).values())
        return steps

    def _stride_table(self, movers: frozenset[str]) -> ByGates[Strides]:
        table = [[STILL] * len(self._on_key) for _ in self._ways]
        for rank in map(MONSTER_LETTERS.index, movers):
            for strides, ways in zip(table, self._ways, strict=True):
                strides[rank::KINDS] = [strides_of(rank, each, self._size) for each in ways]
        return table

    def _number(self, square: Square) -> int:
        return square[0] * self._size + square[1]

    def position(self, state: Any) -> MazePosition:
        explorer, gates, codes = state
        monsters = tuple((divmod(code // KINDS, self._size), code % KINDS) for code in codes)
        return MazePosition(divmod(explorer, self._size), bool(gates), monsters)

    def _encoded(self, turn: Turn) -> Turn:
        if not isinstance(turn.state, MazePosition):
            return turn
        explorer, _, monsters, _ = turn.state
        codes = tuple(self._number(square) * KINDS + rank for square, rank in monsters)
        return turn._replace(state=(self._number(explorer), self._gates(turn.state), codes))

    def _gates(self, position: MazePosition) -> Gates:
        return int(position.gates_open)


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
def _offsets(ways: str, size: int) -> list[tuple[str, int]]:
    """What each of the ways adds to a square's number."""
    return [(way, DIRECTIONS[way][0] * size + DIRECTIONS[way][1]) for way in ways]


@cache
def strides_of(rank: int, open_ways: str, size: int) -> tuple[int, ...]:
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
