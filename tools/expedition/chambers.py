"""Chambers that hold a brief's pieces."""

from __future__ import annotations

from itertools import groupby
from random import Random

from tombtumble.core.model import Square, Turn
from tombtumble.puzzles.maze.generator import MazeSketch, MazeStyle, first_sketch, tweak, walks
from tombtumble.puzzles.maze.level import Maze, spot_of, wall_at
from tombtumble.puzzles.maze.pieces import EXPLORER, GATE
from tools.expedition.briefs import Brief


def first(brief: Brief, random: Random) -> Maze:
    size = brief.shape[0]
    maze = first_sketch(random, size, MazeStyle(brief.pieces[0], (size - 1) ** 2 * 3 // 5)).plan
    for piece in brief.pieces[1:]:
        row, column = spot_of(random.choice(maze.find(" ")))
        if piece == GATE.letter:
            row, column = random.choice(((row, column - 1), (row - 1, column)))
            row, column = row or 2, column or 2
        maze = maze.marked((row, column), piece)
    return maze


def changed(maze: Maze, brief: Brief, random: Random) -> Maze | None:
    if random.randrange(12):
        return tweak(maze, random)
    square = random.choice(maze.find(" "))
    on_border = {0, maze.size - 1}.intersection(square)
    return MazeSketch(maze, MazeStyle("", 0)).ending_at(square).plan if on_border else None


def untidiness(maze: Maze, brief: Brief) -> float:
    """Sealed squares, and more walls than can be taken in at a glance."""
    sealed = maze.size**2 - len(walks(maze, spot_of(maze.find(EXPLORER.letter)[0])))
    inner = sum(row[1:-1].count(wall_at(n)) for n, row in enumerate(maze.rows[1:-1], 1))
    return 8 * sealed + max(0, inner - maze.size**2 * 0.55)


def stills(turns: list[Turn]) -> list[bool]:
    """For each turn, whether no monster moves."""
    return [
        all(each.start == each.end for beat in turn.beats for each in beat.figures[1:])
        for turn in turns
    ]


def dullness(maze: Maze, turns: list[Turn], reached: set[Square]) -> float:
    """A long run of turns in which no monster moves."""
    longest = max((len(list(run)) for walk, run in groupby(stills(turns)) if walk), default=0)
    return 2 * max(0, longest - 6)
