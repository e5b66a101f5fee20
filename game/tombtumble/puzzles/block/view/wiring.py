"""What each switch is wired to, as connections and in words."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, Square, spell_square
from tombtumble.puzzles.block import pieces
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import CLOSES, GOAL, OPENS, TILES, TOGGLES, TRAP, Effect
from tombtumble.puzzles.block.view.emblems import name_of

AFTER_A_TOGGLE = {"": TOGGLES, TOGGLES: "", OPENS: CLOSES, CLOSES: OPENS}


class Connection(NamedTuple):
    """From a switch to a wall or a bridge, or from a splitter to where a cube arrives."""

    switch: Square
    squares: tuple[Square, ...]  # which all touch
    emblem: str
    verb: str  # empty for a splitter


class Wiring:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    def effects(self, letter: str) -> tuple[Effect, ...]:
        """What one press comes to, for each small letter that it changes."""
        verbs: dict[str, str] = {}
        for verb, target in self._stage.switches[letter].effects:
            verbs[target] = AFTER_A_TOGGLE[verbs.get(target, "")] if verb == TOGGLES else verb
        return tuple(Effect(verb, target) for target, verb in verbs.items() if verb)

    @cached_property
    def splitter_emblems(self) -> dict[str, str]:
        """A splitter works no walls, so it takes another emblem where its own is a wall's."""
        stage = self._stage
        splitters = [
            letter for letter, each in stage.switches.items() if each.kind == pieces.SPLITS
        ]
        taken = {*stage.barriers, *map(str.lower, splitters)}
        spare = (letter for letter in pieces.BARRIER_LETTERS if letter not in taken)
        return {
            letter: next(spare, letter) if letter.lower() in stage.barriers else letter
            for letter in sorted(splitters)
        }

    @cached_property
    def targets(self) -> dict[Square, str]:
        """The emblems of the splitters that send a cube to each square."""
        targets: dict[Square, str] = {}
        for letter, emblem in self.splitter_emblems.items():
            for square in self._stage.switches[letter].targets:
                targets[square] = targets.get(square, "") + emblem
        return targets

    @cached_property
    def pieces(self) -> dict[Square, tuple[Square, ...]]:
        """For each square worth pointing at, all the squares of its piece, in reading order."""
        stage = self._stage
        singles = [(at,) for at in (*self.targets, *stage.find(GOAL + "".join(stage.switches)))]
        groups = [each for mark in (TRAP, *stage.barriers) for each in _touching(stage.find(mark))]
        return {square: group for group in (*singles, *groups) for square in group}

    def connections(self, square: Square) -> list[Connection]:
        """Those that begin or end at a square."""
        return [c for c in self._connections if square == c.switch or square in c.squares]

    def sentence(self, square: Square) -> str:
        stage, mark = self._stage, self._stage.rows[square[0]][square[1]]
        words = [
            f"The {name_of(emblem)} splitter sends a cube here."
            for emblem in self.targets.get(square, "")
        ]
        if mark in stage.switches:
            words.insert(0, self._of_switch(mark))
        elif mark in stage.barriers:
            words.insert(0, self._of_barrier(mark))
        elif mark in (GOAL, TRAP):
            words.insert(0, f"The {TILES[mark].name}. {TILES[mark].help}")
        return " ".join(words)

    def each_connection(self) -> Iterator[Connection]:
        """One at a time, since a huge stage may have a million."""
        stage = self._stage
        for letter, switch in stage.switches.items():
            deeds = self.effects(letter)
            ends = [(g, each, verb) for verb, each in deeds for g in _touching(stage.find(each))]
            ends += [((target,), self.splitter_emblems[letter], "") for target in switch.targets]
            yield from (Connection(at, *end) for at in stage.find(letter) for end in ends)

    @cached_property
    def _connections(self) -> list[Connection]:
        return list(self.each_connection())

    def _of_switch(self, letter: str) -> str:
        switch = self._stage.switches[letter]
        deeds = [f"{verb} the {self._barrier_name(each)}" for verb, each in self.effects(letter)]
        if switch.targets:
            deeds = [f"sends the cubes to {' and '.join(map(spell_square, switch.targets))}"]
        return (
            f"This {pieces.SWITCH_KINDS[switch.kind].name} {' and '.join(deeds) or 'does nothing'}."
        )

    def _of_barrier(self, letter: str) -> str:
        deeds = {
            f"a {pieces.SWITCH_KINDS[switch.kind].name} {verb} it": None
            for capital, switch in self._stage.switches.items()
            for verb, each in self.effects(capital)
            if each == letter
        }
        return f"The {self._barrier_name(letter)}: {' and '.join(deeds) or 'no switch moves it'}."

    def _barrier_name(self, letter: str) -> str:
        return f"{name_of(letter)} {pieces.BARRIER_KINDS[self._stage.barriers[letter].kind].name}"


def _touching(squares: list[Square]) -> Iterator[tuple[Square, ...]]:
    """The squares in groups, each joined side to side."""
    left = set(squares)
    for first in squares:
        if first in left:
            left.remove(first)
            group = [first]
            for row, column in group:
                beside = {(row + down, column + right) for down, right in DIRECTIONS.values()}
                group += beside & left
                left -= beside
            yield tuple(sorted(group))
