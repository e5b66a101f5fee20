"""Sketches stages, and says what makes one good."""

from __future__ import annotations

from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from tombtumble.core.generate.climb import Arrivals
from tombtumble.core.generate.generator import Recipe, Request
from tombtumble.core.model import Rules, Square
from tombtumble.core.source import InputError
from tombtumble.puzzles.block.edits import EDITS, StageStyle
from tombtumble.puzzles.block.ideas import IDEAS, double, errand, split
from tombtumble.puzzles.block.layout import FloorPlan, Patch, outline
from tombtumble.puzzles.block.level import SIDES, Stage
from tombtumble.puzzles.block.pieces import (
    BRIDGE,
    FLOOR,
    GOAL,
    HEAVY,
    MOVING_WALL,
    SOFT,
    START,
    SWITCH_LETTERS,
    TRAP,
    VOID,
    WALL,
)
from tombtumble.puzzles.block.tweaks import looks_possible, tweak

PIECE_WORTH = 28
GROUND_WORTH = 2  # for each square, until the stage is full enough
UNVISITED_ROOM_COST = 8
UNREACHED_SQUARE_COST = 6
CORNER_COST = 1
STUB_COST = 8
EXPANSE_COST = 4
CROWDING_COST = 10  # for two of the start, the goal and the switches side by side

MOST_DOORS = 5  # the classic format has five letters
SPLIT_AREA = 160  # on a larger stage, two cubes have too many states
ATTEMPTS = 4  # most edits do not fit, and finding that out is cheap


def check_shape(shape: tuple[int, int], classic: bool) -> None:
    for name, side in zip(("height", "width"), shape, strict=True):
        if side not in SIDES:
            raise InputError(f"the stage's {name} is {side}, outside the limit of 1 to {SIDES[-1]}")
    short, long = sorted(side - 2 * classic for side in shape)
    if short < 1 or long < 3 or short + long < 5:
        needs = "4 x 5 or 3 x 6, with its border" if classic else "2 x 3 or 1 x 4"
        raise InputError(f"{shape[0]} x {shape[1]} is too small to roll in; a stage needs {needs}")


def why_never(idea: str, shape: tuple[int, int], classic: bool) -> str | None:
    short, long = sorted(side - 2 * classic for side in shape)
    if classic and idea in ("split", "errand"):
        return "a classic stage has no cubes"
    if classic and idea == "double":
        return "a classic stage has only heavy switches, and the block stands on one at a time"
    if short == 1 and idea == "sidestep":
        return "the block cannot roll sideways on ground that is one square wide"
    if short == 1 and idea == "cross" and classic:
        return "on ground that is one square wide, the block never lies where it can stand"
    if short + long == 5 and idea != "sidestep":
        return "the smallest stages have one way through, and no room for anything else"
    return None


def usual_moves(shape: tuple[int, int]) -> int:
    return max(min(shape[0] * shape[1] // 6, sum(shape) + 10), 2)


def new_sketch(random: Random, shape: tuple[int, int], moves: int, request: Request) -> StageSketch:
    classic = request.classic
    tests = {idea.test for idea in request.needs}
    wants_cubes = bool(tests) and tests <= {split, errand}
    # A rim of void makes every edge a drop; the grid's own edge would refuse the move instead.
    border = int(classic or min(shape) >= 7)
    breadth = min(shape) - 2 * border
    shortest, longest = max(breadth // 10, 2), max(breadth // 6, 3) if breadth >= 8 else 2
    length = min(random.randint(shortest, longest), random.randint(shortest, longest))
    length = 2 if wants_cubes else length
    doors = min(1 + moves // 18 + random.randrange(2), MOST_DOORS)
    traps, pillars = random.randrange(3), random.randrange(3)
    if classic:
        style = StageStyle((MOVING_WALL,) * doors, traps=traps, pillars=pillars, fill=55)
    else:
        kinds = tuple(random.choices((BRIDGE, BRIDGE, MOVING_WALL), k=doors))
        splits = length == 2 and shape[0] * shape[1] <= SPLIT_AREA and random.randrange(4) == 0
        switches = (SOFT,) if tests in ({double}, {errand}) else (HEAVY, SOFT)
        style = StageStyle(kinds, switches, True, splits or wants_cubes, traps, pillars)
    empty = FloorPlan(shape, length, WALL if classic else VOID, border, (), {}, {})
    return first_room(random, empty, style)


def first_room(random: Random, empty: FloorPlan, style: StageStyle) -> StageSketch:
    """One room, with the start and the goal. The rest is built on to it."""

    def extent(side: int) -> tuple[int, int]:
        """Where the room begins on one axis, and its size. A large grid fills from its middle."""
        size = min(side - 2 * empty.border, empty.length + random.randint(1, 2))
        margin = max(empty.border, (side - size) // 2 - 6)
        return random.randint(margin, side - size - margin), size

    (top, rows), (left, columns) = map(extent, empty.shape)
    room = Patch(FLOOR, top, left, rows, columns)
    start, goal = random.sample(list(room.squares()), 2)
    layout = empty.adding(room, Patch(START, *start), Patch(GOAL, *goal))
    stage = layout.stage()
    assert stage is not None
    return StageSketch(stage, layout, style)


class StageSketch(NamedTuple):
    plan: Stage
    layout: FloorPlan
    style: StageStyle

    def edited(self, random: Random) -> StageSketch | None:
        edit = random.choice(EDITS)
        for _ in range(ATTEMPTS):
            layout = edit(self.layout, self.style, random)
            if layout and (stage := layout.stage()) and not outline(stage).pinches:
                return StageSketch(stage, layout, self.style)
        return None

    def goals(self, arrivals: Arrivals) -> list[tuple[int, Square]]:
        taken = [square for switch in self.plan.switches.values() for square in switch.targets]
        return [
            (moves, (row, column))
            for ((row, column), *rest), moves in arrivals.items()
            if not rest and self.plan.rows[row][column] == FLOOR and (row, column) not in taken
        ]

    def ending_at(self, square: Square) -> StageSketch:
        (old,) = self.layout.marked(GOAL)
        stage = self.plan.marked((old.top, old.left), FLOOR).marked(square, GOAL)
        return StageSketch(
            stage, self.layout.removing(old).adding(Patch(GOAL, *square)), self.style
        )

    def merit(self, rules: Rules, arrivals: Arrivals, solution: list[Any]) -> int:
        stage, edges = self.plan, outline(self.plan)
        reached = len({square for place in arrivals for square in place})
        trodden = {square for state in solution for square in rules.squares(state)}
        unvisited = sum(trodden.isdisjoint(room.squares()) for room in self.layout.marked(FLOOR))
        full = stage.shape[0] * stage.shape[1] * self.style.fill // 100
        pieces = len(stage.barriers) + len(stage.switches) + bool(self.layout.marked(TRAP))
        landmarks = self.layout.marked(START + GOAL + SWITCH_LETTERS)
        return (
            PIECE_WORTH * pieces
            + GROUND_WORTH * (full - abs(reached - full))
            + min(len(trodden), full)
            - UNVISITED_ROOM_COST * unvisited
            - UNREACHED_SQUARE_COST * (edges.area - reached)
            - CORNER_COST * edges.corners
            - STUB_COST * edges.stubs
            - EXPANSE_COST * edges.expanses
            - CROWDING_COST * sum(one.is_near(other) for one, other in combinations(landmarks, 2))
        )


RECIPE = Recipe(
    puzzle="block",
    usual_shape=(10, 15),
    check_shape=check_shape,
    why_never=why_never,
    usual_moves=usual_moves,
    new_sketch=new_sketch,
    polish=270,
    tweak=tweak,
    looks_possible=looks_possible,
    ideas=IDEAS,
    places=("Causeway", "Terrace", "Quarry", "Court", "Landing", "Crossing", "Quay", "Steps"),
    grades=(((8, 11), 12), ((10, 14), 24), ((12, 17), 40), ((13, 19), 52)),
    week=(
        ((8, 10), 12),
        ((8, 11), 16),
        ((9, 12), 20),
        ((9, 13), 24),
        ((10, 14), 28),
        ((10, 15), 31),
        ((10, 15), 35),
    ),
)
