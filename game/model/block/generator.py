"""Sketches stages, and says what makes one good."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from game.model.block.edits import EDITS, Style
from game.model.block.layout import Layout, Patch, outline
from game.model.block.level import FLOOR, GOAL, SIDES, START, TRAP, VOID, WALL, Stage
from game.model.puzzle import Square
from game.model.source import InputError

PIECE_WORTH = 20
GROUND_WORTH = 2  # for each square, until the stage is full enough
UNREACHED_COST = 5
CORNER_COST = 1
PINCH_COST = 30
STUB_COST = 6
ATTEMPTS = 4  # most edits do not fit, and finding that out is cheap


def check_shape(shape: tuple[int, int], classic: bool) -> None:
    for name, side in zip(("height", "width"), shape, strict=True):
        if side not in SIDES:
            raise InputError(f"the stage's {name} is {side}, outside the limit of 1 to {SIDES[-1]}")
    short, long = sorted(side - 2 * classic for side in shape)
    if short < 1 or long < 3 or short + long < 5:
        needs = "4 x 5 or 3 x 6, with its border" if classic else "2 x 3 or 1 x 4"
        raise InputError(f"{shape[0]} x {shape[1]} is too small to roll in; a stage needs {needs}")


def usual_moves(shape: tuple[int, int]) -> int:
    return max(min(shape[0] * shape[1] // 6, sum(shape) + 10), 2)


def sketch(random: Random, shape: tuple[int, int], moves: int, classic: bool) -> StageDraft:
    # A rim of void makes every edge a drop; the grid's own edge would refuse the move instead.
    border = int(classic or min(shape) >= 7)
    room = min(shape) - 2 * border
    length = random.choice([each for each in (2, 2, 2, 3, 3, 4) if each == 2 or 3 * each <= room])
    doors = min(1 + moves // 18 + random.randrange(2), 5)
    style = Style(
        doors=("wall",) * doors
        if classic
        else ("bridge", "bridge", "wall", "bridge", "wall")[:doors],
        switches=("heavy",) if classic else ("heavy", "soft"),
        rewired=not classic,
        traps=random.randrange(3),
        pillars=random.randrange(3),
    )
    return first_room(
        random, Layout(shape, length, WALL if classic else VOID, border, (), {}, {}), style
    )


def first_room(random: Random, empty: Layout, style: Style) -> StageDraft:
    """One room, with the start and the goal. The rest is built on to it."""
    border = empty.border
    space = [side - 2 * border for side in empty.shape]
    rows, columns = (min(side, empty.length + random.randint(1, 2)) for side in space)
    top, left = (
        border + random.randint(0, spare) for spare in (space[0] - rows, space[1] - columns)
    )
    room = Patch(FLOOR, top, left, rows, columns)
    start, goal = random.sample(list(room.squares()), 2)
    layout = empty.adding(room, Patch(START, *start), Patch(GOAL, *goal))
    stage = layout.stage()
    assert stage is not None
    return StageDraft(stage, layout, style)


class StageDraft(NamedTuple):
    plan: Stage
    layout: Layout
    style: Style

    def edited(self, random: Random) -> StageDraft | None:
        edit = random.choice(EDITS)
        for _ in range(ATTEMPTS):
            layout = edit(self.layout, self.style, random)
            if layout and (stage := layout.stage()) and not outline(stage).pinches:
                return StageDraft(stage, layout, self.style)
        return None

    def goals(self, arrivals: Mapping[tuple[Square, ...], int]) -> list[tuple[int, Square]]:
        taken = [square for switch in self.plan.switches.values() for square in switch.targets]
        return [
            (moves, (row, column))
            for ((row, column), *rest), moves in arrivals.items()
            if not rest and self.plan.rows[row][column] == FLOOR and (row, column) not in taken
        ]

    def ending_at(self, square: Square) -> StageDraft:
        (old,) = self.layout.marked(GOAL)
        stage = self.plan.marked((old.top, old.left), FLOOR).marked(square, GOAL)
        return StageDraft(stage, self.layout.removing(old).adding(Patch(GOAL, *square)), self.style)

    def merit(self, arrivals: Mapping[tuple[Square, ...], int], solution: list[Any]) -> int:
        stage, shape = self.plan, outline(self.plan)
        reached = len({square for place in arrivals for square in place})
        full = stage.shape[0] * stage.shape[1] * self.style.fill // 100
        pieces = len(stage.barriers) + len(stage.switches) + bool(self.layout.marked(TRAP))
        return (
            PIECE_WORTH * pieces
            + GROUND_WORTH * (full - abs(reached - full))
            - UNREACHED_COST * (shape.area - reached)
            - CORNER_COST * shape.corners
            - STUB_COST * shape.stubs
        )
