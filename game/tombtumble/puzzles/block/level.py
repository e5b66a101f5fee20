"""A stage as it was written."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tombtumble.core.model import Removal, Square, centre_of, spell_square
from tombtumble.core.solid import Solid
from tombtumble.puzzles.block.pieces import (
    BARRIER_KINDS,
    FLOOR,
    HEAVY,
    SPLITS,
    START,
    TOGGLES,
    TRAP,
    VOID,
    Barrier,
    Effect,
    Switch,
)
from tombtumble.puzzles.block.rules import BlockPosition, BlockRules, Closed
from tombtumble.puzzles.block.tables import BlockTables

SIDES = range(1, 101)
LENGTHS = range(2, 21)


class Stage(NamedTuple):
    rows: tuple[str, ...]
    length: int
    barriers: Mapping[str, Barrier]  # one for each small letter in the rows
    switches: Mapping[str, Switch]  # one for each capital; effects name only letters that are there

    @property
    def puzzle(self) -> str:
        return "block"

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def start(self) -> Solid | None:
        """Upright on one start square, or lying on a line of them as long as itself."""
        squares = self.find(START)
        if len(squares) == 1:
            return Solid(*squares[0], height=self.length)
        lying = Solid.lying_on(squares) if len(squares) == self.length else None
        in_line = lying and lying.squares() == squares and 1 in (lying.rows, lying.columns)
        return lying if in_line else None

    @property
    def closed_at_start(self) -> Closed:
        return frozenset(letter for letter, each in self.barriers.items() if not each.open)

    def find(self, marks: str) -> list[Square]:
        return [
            (row, column)
            for row, text in enumerate(self.rows)
            if any(map(text.__contains__, marks))
            for column, mark in enumerate(text)
            if mark in marks
        ]

    def default_effects(self, letter: str) -> tuple[Effect, ...]:
        """A switch toggles its own small letter unless the legend says otherwise."""
        return (Effect(TOGGLES, letter.lower()),) if letter.lower() in self.barriers else ()

    def with_rows(self, rows: tuple[str, ...]) -> Stage:
        """The stage with other rows, its legend cut to the letters that remain."""
        marks = set("".join(rows))
        barriers = {letter: each for letter, each in self.barriers.items() if letter in marks}
        switches = {
            letter: switch._replace(effects=tuple(e for e in switch.effects if e.letter in marks))
            for letter, switch in self.switches.items()
            if letter in marks
        }
        return Stage(rows, self.length, barriers, switches)

    def marked(self, square: Square, mark: str) -> Stage:
        row, column = square
        text = self.rows[row][:column] + mark + self.rows[row][column + 1 :]
        return self.with_rows((*self.rows[:row], text, *self.rows[row + 1 :]))

    def lines(self) -> list[str]:
        lines = [f"{len(self.rows)} {len(self.rows[0])} {self.length}", *self.rows]
        for letter, barrier in sorted(self.barriers.items()):
            if barrier != Barrier():
                lines.append(f"{letter}: {barrier.kind} {'open' if barrier.open else 'closed'}")
        for letter, switch in sorted(self.switches.items()):
            if switch.kind == SPLITS:
                words = " ".join(map(spell_square, switch.targets))
            elif switch.effects != self.default_effects(letter):
                words = ", ".join(f"{verb} {target}" for verb, target in switch.effects)
            else:
                words = ""
            if words or switch.kind != HEAVY:
                lines.append(f"{letter}: {switch.kind} {words}".rstrip())
        return lines

    def rules(self, kind: type[BlockRules] = BlockRules) -> BlockTables:
        start = self.start
        assert start is not None
        rules = kind(self.rows, self.barriers, self.switches)
        return BlockTables(rules, BlockPosition((start,), self.closed_at_start))

    def without_each_piece(self) -> Iterator[Removal]:
        pieces = [(f"switch {letter}", letter, FLOOR) for letter in sorted(self.switches)]
        for letter, (kind, _) in sorted(self.barriers.items()):
            leaves_gap = BARRIER_KINDS[kind].closed_as == VOID
            pieces.append((f"{kind} {letter}", letter, VOID if leaves_gap else FLOOR))
        for name, mark, left in [*pieces, ("the traps", TRAP, FLOOR)]:
            if squares := self.find(mark):
                lesser = self.with_rows(tuple(row.replace(mark, left) for row in self.rows))
                yield Removal(name, list(map(centre_of, squares)), lesser)
