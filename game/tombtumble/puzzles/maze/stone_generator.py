"""Sketches chambers with stones. They have few walls, as the stones are the maze."""

from __future__ import annotations

from functools import partial
from random import Random
from typing import Any, NamedTuple

from tombtumble.core.generate.climb import Arrivals
from tombtumble.core.generate.generator import Grade, Recipe, Request
from tombtumble.core.model import WON, Rules, Square, replay
from tombtumble.core.solver.ideas import Idea
from tombtumble.core.solver.search import spell
from tombtumble.core.source import InputError
from tombtumble.puzzles.maze import generator
from tombtumble.puzzles.maze.generator import MazeSketch, MazeStyle
from tombtumble.puzzles.maze.ideas import CHASE_IDEAS, IDEAS, STONE_IDEAS, cover, stone_key
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import EXPLORER, MONSTER_LETTERS, SOCKET, STONE

SIZES = range(5, 9)  # smaller leaves no side to push from; larger is too slow to search
MONSTER_WORTH = 100  # a chamber without one is only pushing
COVER_WORTH = 10  # for each push after which the stone holds a monster off
PUSH_WORTH = 4
WALL_COST = 2


class StoneSketch(NamedTuple):
    plan: Maze
    style: MazeStyle

    def edited(self, random: Random) -> StoneSketch | None:
        sketch = MazeSketch(*self)
        if random.randrange(12):
            changed = sketch.edited(random)
        else:
            changed = sketch.ending_at(_on_the_border(self.plan, random))
        return StoneSketch(*changed) if changed else None

    def goals(self, arrivals: Arrivals) -> list[tuple[int, Square]]:
        """None, since to arrive is not to win. Edits move the exit."""
        return []

    def ending_at(self, square: Square) -> StoneSketch:
        return StoneSketch(*MazeSketch(*self).ending_at(square))

    def merit(self, rules: Rules, arrivals: Arrivals, solution: list[Any]) -> int:
        maze, start = self.plan, rules.opening.state
        turns = replay(rules, start, "".join(spell(rules, start, [*solution, WON])))
        pushes = [turn for turn in turns if turn.beats[0].push]
        return (
            MazeSketch(*self).merit(rules, arrivals, solution)
            + MONSTER_WORTH * bool(maze.find(MONSTER_LETTERS))
            + PUSH_WORTH * len(pushes)
            + COVER_WORTH * sum(cover(maze, turn) for turn in pushes)
            - WALL_COST * sum(map("".join(maze.rows).count, "-|"))
        )


def check_shape(shape: tuple[int, int], classic: bool) -> None:
    if classic:
        raise InputError("a classic maze has no stone")
    generator.check_shape(shape, classic)
    if shape[0] not in SIZES:
        limit = f"the limit of {SIZES[0]} to {SIZES[-1]} for making one with a stone"
        raise InputError(f"the maze's size is {shape[0]}, outside {limit}")


def new_sketch(
    stones: int, random: Random, shape: tuple[int, int], moves: int, request: Request
) -> StoneSketch:
    """An open floor with the explorer, the stones and a socket. The rest must earn its place.

    One stone seldom holds off a mummy, and two seldom let one in later, so those start with theirs.
    """
    maze, mummy = Maze.empty(shape[0]), random.choice(generator.LEADERS)
    pieces = EXPLORER.letter + SOCKET.letter + STONE.letter * stones + mummy * (stones > 1)
    for piece, square in zip(pieces, random.sample(maze.find(" "), len(pieces)), strict=True):
        maze = maze.furnished(square, piece, trap=False)
    if any(idea.test is stone_key for idea in request.needs):  # too rare to come by chance
        maze = generator.with_a_gate(maze, random) or maze
    extras = 1 if request.needs else 0  # an idea may call for any piece
    style = MazeStyle(mummy + random.choice("SZ"), walls=shape[0] - 1, traps=extras, gates=extras)
    return StoneSketch(maze, style).ending_at(_on_the_border(maze, random))


def _on_the_border(maze: Maze, random: Random) -> Square:
    along, side = random.randrange(maze.size), random.choice((0, maze.size - 1))
    return random.choice(((along, side), (side, along)))


def _recipe(stones: int, ideas: tuple[Idea, ...], grades: tuple[Grade, ...]) -> Recipe:
    return generator.RECIPE._replace(
        usual_shape=(5, 5),
        check_shape=check_shape,
        usual_moves=lambda shape: 3 * shape[0] + 1,
        new_sketch=partial(new_sketch, stones),
        polish=6000,
        ideas=ideas,
        grades=grades,
    )


RECIPES = (
    _recipe(1, STONE_IDEAS + CHASE_IDEAS, (((5, 5), 8), ((5, 5), 16), ((6, 6), 22), ((6, 6), 28))),
    _recipe(2, IDEAS, (((5, 5), 8), ((5, 5), 16), ((5, 5), 22), ((6, 6), 26))),
)
