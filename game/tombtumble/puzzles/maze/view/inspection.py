"""The pieces that can be pointed at: where each is drawn, what it does, and what it works."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, Square, spell_square, square_of, steps_between
from tombtumble.core.solid import Solid
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Drawing, Line, Point, Rect, disc
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import GATE, KEY, PIECES, SOCKET, STONE, TRAP, Monster, Piece
from tombtumble.puzzles.maze.view.acting import middle
from tombtumble.puzzles.maze.view.figures import Pose, outline
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.lighting import ANGLES
from tombtumble.puzzles.maze.view.stone import stone_parts

GATE_OUTLINES = {"D": Rect(-0.5, -0.45, 1, 0.6), "R": Rect(-0.23, -0.65, 0.46, 1.2)}
FLAT_OUTLINE = Rect(-0.45, -0.45, 0.9, 0.9)


class Pointable(NamedTuple):
    piece: Piece | Monster
    centre: Point  # across and down, in squares
    outline: Rect  # around its picture

    @property
    def row_and_column(self) -> tuple[float, float]:
        return self.centre[1], self.centre[0]

    def square_beyond(self, explorer: Square) -> Square:
        """The one that it is on. A gate is between two, and stands for the further."""
        row, column = self.row_and_column
        sides = square_of((row, column)), (math.floor(row), math.floor(column))
        return max(sides, key=lambda square: steps_between(square, explorer))

    @property
    def sentence(self) -> str:
        square = spell_square(square_of(self.row_and_column))
        return f"{self.piece.name.capitalize()} at {square}. {self.piece.help}"


def fixtures(maze: Maze) -> list[Pointable]:
    """The pieces that never leave their places, the highest first."""
    found = []
    for square, side in maze.gates():
        (x, y), (down, right) = middle(square), DIRECTIONS[side]
        edge = x + right / 2, y + down / 2
        found.append(Pointable(GATE, edge, GATE_OUTLINES[side].moved(*edge)))
    return found + flat(KEY, maze.find(KEY.letter)) + flat(TRAP, sorted(maze.traps))


def flat(piece: Piece, squares: Iterable[Square]) -> list[Pointable]:
    return [Pointable(piece, at, FLAT_OUTLINE.moved(*at)) for at in map(middle, squares)]


def figures(poses: list[Pose]) -> list[Pointable]:
    return [Pointable(PIECES[pose.piece], (pose.x, pose.y), outline(pose)) for pose in poses]


def stones(solids: Iterable[Solid]) -> list[Pointable]:
    """Once for each square, since a tap on either may be a push."""
    parts = (part for solid in solids for part in stone_parts(solid))
    return [Pointable(STONE, middle(square), outline) for square, outline in parts]


def highlight(grid: Grid, pieces: list[Pointable], pointed: Point) -> Drawing:
    """A ring round the piece at a place, with its wires or the way that it goes first."""
    chosen = min(pieces, key=lambda each: math.dist(each.centre, pointed), default=None)
    if chosen is None or math.dist(chosen.centre, pointed) > 0.45:
        return []
    if isinstance(chosen.piece, Monster):
        return _first_ways(grid, chosen.piece, chosen.centre)
    partner = {KEY: GATE, GATE: KEY, STONE: SOCKET, SOCKET: STONE}.get(chosen.piece)
    wired = [each for each in pieces if each.piece == partner and each.centre != chosen.centre]
    drawing: Drawing = []
    for colour, width in ((theme.INK, 3), (theme.TURQUOISE, 0)):
        width += max(2, round(grid.unit * 0.04))
        for each in wired:
            drawing.append(Line(_wire(grid, chosen.centre, each.centre), colour, width))
        for each in (chosen, *wired):
            radius = 0.46 * grid.unit + width / 2
            drawing.append(disc(grid.point(*each.centre), radius, colour, width))
    return drawing


def _wire(grid: Grid, start: Point, end: Point) -> list[Point]:
    """From the edge of one ring to the edge of the other."""
    share = min(0.5, 0.46 / math.dist(start, end))
    across, down = (end[0] - start[0]) * share, (end[1] - start[1]) * share
    return [
        grid.point(start[0] + across, start[1] + down),
        grid.point(end[0] - across, end[1] - down),
    ]


def _first_ways(grid: Grid, monster: Monster, centre: Point) -> Drawing:
    """An arrowhead for each of its steps, both ways along its first axis."""
    drawing: Drawing = []
    for way in monster.axes[0]:
        down, right = DIRECTIONS[way]
        for step in range(len(monster.beats)):
            reach = (0.95 if way == "U" else 0.62) + 0.24 * step
            at = centre[0] + right * reach, centre[1] + down * reach
            drawing.append(grid.sprite("step.svg", at, 0.4, 1, ANGLES[way]))
    return drawing
