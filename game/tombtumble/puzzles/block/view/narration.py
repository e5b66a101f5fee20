"""A stage's turns and states in plain words. Every fact comes from the rules' beats."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from tombtumble.core.model import FREE_MOVE, WAYS, Outcome, Square, Turn, beside, spell_square
from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.narrator import EXPLORE, LARGEST_TOLD, Fact, listed, located, spans
from tombtumble.drawing.shapes import Drawing, Layer, Polygon, Rect, disc
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import (
    BRIDGE,
    FLOOR,
    GOAL,
    START,
    SWITCH_KINDS,
    TILES,
    TRAP,
    VOID,
    WALL,
)
from tombtumble.puzzles.block.rules import OUTSIDE, BlockBeat, BlockRules
from tombtumble.puzzles.block.view.emblems import colour_of, glyph_of, name_of
from tombtumble.puzzles.block.view.legend import picture
from tombtumble.puzzles.block.view.wiring import Wiring

ON_THE_GOAL = "Upright on the goal"
OVER_THE_GOAL = "Lying across the goal"
SPLIT = "Split into two cubes"


class BlockNarrator:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._rules = BlockRules(stage.rows, stage.barriers, stage.switches)
        self._closed_at_start = stage.closed_at_start
        self._on_switches = {  # no state rests on a splitter
            square: f"The {self._switch(letter)} at {spell_square(square)} pressed"
            for letter, switch in stage.switches.items()
            if not switch.targets
            for square in stage.find(letter)
        }

    def beats(self, turn: Turn) -> list[str]:
        before, tipped, settled = turn.beats
        refused = turn.outcome is Outcome.REFUSED
        if turn.move == FREE_MOVE:
            swap = "The other cube takes over, which costs no move."
            return ["", "", "There are no cubes to change." if refused else swap]
        who = "The cube" if len(before.solids) == 2 else "The block"
        if refused:
            inside = self._rules.marks_under(tipped.solids[0]).replace(OUTSIDE, "")
            clear = self._rules.is_open(inside, tipped.closed)
            bar = "the edge of the stage" if clear else "a wall"
            return ["", f"{who} tries to tip {WAYS[turn.move]}, but meets {bar}.", ""]
        roll = _roll(before.solids[0], tipped.solids[0]).format(WAYS[turn.move])
        events = " ".join(self._events(tipped, settled))
        return ["", f"{who} {roll}{self._landing(tipped)}.", events]

    def brief(self, turn: Turn) -> str:
        before, tipped, settled = turn.beats
        if turn.outcome is Outcome.REFUSED:
            return "".join(self.beats(turn))
        if turn.move == FREE_MOVE:
            return f"Now the cube at {spell_square(settled.player[0])}."
        if turn.outcome is Outcome.LOST and not settled.pressed:
            return f"{WAYS[turn.move].capitalize()}."
        cube = len(before.solids) == 2
        pose = f"cube to {spell_square(tipped.player[0])}" if cube else _pose(tipped.solids)
        return " ".join(
            [f"{WAYS[turn.move].capitalize()}: {pose}.", *self._events(tipped, settled)]
        )

    def facts(self, way: Sequence[Turn]) -> list[Fact]:
        beat: BlockBeat = way[-1].beats[-1]
        name = "cubes" if len(beat.solids) == 2 else "block"
        pose = Fact(partial(picture, name), name, _pose(beat.solids))
        return [pose] + [
            Fact(partial(_emblem, each), self._barrier(each), _setting(each in beat.closed))
            for each in sorted(self._stage.barriers)
        ]

    def square(self, state: Turn, square: Square) -> str:
        beat: BlockBeat = state.beats[-1]
        solids = zip(
            beat.solids,
            ("cube in play", "other cube") if beat.solids[1:] else ("block",),
            strict=True,
        )
        on_it = "".join(f"{name} on " for solid, name in solids if square in solid.squares())
        ways = [
            word
            for way, word in WAYS.items()
            if self._rules.is_open(
                self._rules.marks_under(Solid(*beside(square, way))), beat.closed
            )
        ]
        ground = f"Ground {listed(ways)}." if ways else "No ground beside it."
        return f"{(on_it + self._tile(square, beat)).capitalize()}. {ground}"

    def board(self, state: Turn) -> str:
        stage, beat = self._stage, state.beats[-1]
        (rows, columns), wiring = stage.shape, Wiring(stage)
        who = "Cubes at" if beat.solids[1:] else f"The block, {stage.length} long, is"
        told = [f"{who} {_pose(beat.solids)}.", located("goal", stage.find(GOAL)[0], state)]
        if rows * columns > LARGEST_TOLD:
            return " ".join([*told, EXPLORE])
        for row in range(rows):
            tiles = [self._tile((row, column), beat) for column in range(columns)]
            kinds = [
                f"{kind} {spans(n for n, each in enumerate(tiles) if each == kind)}"
                for kind in dict.fromkeys(tiles)
                if kind != TILES[VOID].name
            ]
            told += [f"Row {row + 1}: {'; '.join(kinds)}."] if kinds else []
        for square in stage.find("".join(stage.switches)):
            told.append(
                wiring.sentence(square).replace("This", f"At {spell_square(square)}, the", 1)
            )
        return " ".join(told + ["The rest is void."] * bool(stage.find(VOID)))

    def floor(self) -> list[Square]:
        return self._stage.find("".join(set("".join(self._stage.rows)) - {WALL, VOID}))

    def milestones(self) -> list[str]:
        splits = any(switch.targets for switch in self._stage.switches.values())
        changes = map(self._change, sorted(self._stage.barriers))
        split = [SPLIT] if splits else []
        return [ON_THE_GOAL, OVER_THE_GOAL, *changes, *split, *self._on_switches.values()]

    def milestones_in(self, state: Turn) -> Iterator[str]:
        beat: BlockBeat = state.beats[-1]
        yield from map(self._change, beat.closed ^ self._closed_at_start)
        for solid in beat.solids:
            for row, column in self._on_switches.keys() & solid.squares():
                if self._rules.presses(self._stage.rows[row][column], solid.upright):
                    yield self._on_switches[row, column]
        if len(beat.solids) == 2:
            yield SPLIT
        elif GOAL in self._rules.marks_under(beat.solids[0]):
            yield OVER_THE_GOAL

    def _tile(self, square: Square, beat: BlockBeat) -> str:
        mark = self._stage.rows[square[0]][square[1]]
        if mark in self._stage.barriers:
            return f"{_setting(mark in beat.closed)} {self._barrier(mark)}"
        return (
            self._switch(mark)
            if mark in self._stage.switches
            else TILES[mark.replace(START, FLOOR)].name
        )

    def _landing(self, tipped: BlockBeat) -> str:
        """What is worth saying of the squares that the solid has come down on."""
        solid = tipped.solids[0]
        under = self._rules.marks_under(solid)
        if not self._rules.is_open(under, tipped.closed):
            return ", over the void"
        if solid.upright:
            return {GOAL: " on the goal", TRAP: " on a trap"}.get(under, "")
        for mark in under:
            if mark in self._stage.switches and not self._rules.presses(mark, upright=False):
                return f". It is not upright, so the {self._switch(mark)} does nothing"
        if GOAL in under:
            return ". It is on the goal, but not upright"
        return ". It is not upright, so the trap holds" if TRAP in under else ""

    def _events(self, tipped: BlockBeat, settled: BlockBeat) -> Iterator[str]:
        if len(settled.solids) > len(tipped.solids):
            yield f"The splitter breaks it into two cubes, at {_pose(settled.solids)}."
        elif settled.pressed:
            (row, column), *others = settled.pressed
            switch = self._switch(self._stage.rows[row][column])
            pressed = f"{len(settled.pressed)} switches" if others else f"the {switch}"
            changes = [
                f"the {self._barrier(letter)} {'shuts' if letter in settled.closed else 'opens'}"
                for letter in sorted(tipped.closed ^ settled.closed)
            ]
            result = f"so {listed(changes)}" if changes else "but nothing changes"
            yield f"It presses {pressed}, {result}."
        if len(settled.solids) < len(tipped.solids):
            yield "The cubes are side by side, so they join."

    def _change(self, letter: str) -> str:
        return f"The {self._barrier(letter)} {_setting(letter not in self._closed_at_start)}"

    def _barrier(self, letter: str) -> str:
        kind = "bridge" if self._stage.barriers[letter].kind == BRIDGE else "wall"
        return f"{name_of(letter)} {kind}"

    def _switch(self, letter: str) -> str:
        return SWITCH_KINDS[self._stage.switches[letter].kind].name


def _roll(before: Solid, after: Solid) -> str:
    if before.upright:
        return "tips {} and lies down"
    return "tips {} and stands up" if after.upright else "rolls {}"


def _pose(solids: tuple[Solid, ...]) -> str:
    squares = [spell_square(square) for solid in solids for square in solid.squares()]
    if len(solids) == 2:
        return listed(squares)
    return f"upright {squares[0]}" if solids[0].upright else f"lying {squares[0]}–{squares[-1]}"


def _setting(closed: bool) -> str:
    return "shut" if closed else "open"


def _emblem(letter: str, rect: Rect) -> Drawing:
    middle, reach = rect.width / 2, rect.width * 0.26

    def shapes() -> Drawing:
        parts = ([(middle + x * reach, middle + y * reach) for x, y in p] for p in glyph_of(letter))
        plate = disc((middle, middle), middle * 0.85, colour_of(letter))
        return [plate, *(Polygon(points, theme.SAND) for points in parts)]

    return [Layer(("emblem", letter), rect, shapes)]
