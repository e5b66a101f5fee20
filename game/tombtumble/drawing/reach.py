"""How far a search has spread over a board: a tint and a depth on each square."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from tombtumble.core.model import Square
from tombtumble.drawing import theme
from tombtumble.drawing.board import Board
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Line,
    Point,
    Polygon,
    Rect,
    Text,
    faded,
    rgb,
)

Mark = TypeVar("Mark")

CHUNK = 200  # points a side, roughly; a step of the search repaints only the chunks that it changes
SMALLEST_NUMBERED = 22  # points to a square
NUMBER_AT = 0.26  # of a square from its top left corner, clear of faces and paths
OVERHANG = 8  # points that a number may reach past its square


class Tint(IntEnum):
    DONE = 1
    QUEUED = 2
    NEVER = 3
    OVERGUESSED = 4


TINTS = {  # each must show on a chamber's dark floor and on a stage's light one
    Tint.DONE: rgb(0x8E8CFF, 0.58),
    Tint.QUEUED: rgb(0x3CE0B4, 0.62),
    Tint.OVERGUESSED: rgb(0xFF5A3C, 0.72),
    Tint.NEVER: faded(theme.NIGHT, 0.62),
}


class Lattice(NamedTuple):
    """Where squares lie within one layer."""

    origin: Point
    down: Point
    across: Point

    def at(self, row: float, column: float) -> Point:
        (x, y), down, across = self
        return x + row * down[0] + column * across[0], y + row * down[1] + column * across[1]

    def outline(self, rows: float, columns: float, inset: float = 0) -> list[Point]:
        bottom, right = rows - inset, columns - inset
        corners = (inset, inset), (inset, right), (bottom, right), (bottom, inset)
        return [self.at(*corner) for corner in corners]

    def fitted(self, rows: int, columns: int, margin: float = 0) -> tuple[Lattice, Rect]:
        """For a layer just round so many squares: their lattice within it, and its own place."""
        xs, ys = zip(*self.outline(rows, columns), strict=True)
        rect = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-margin)
        x, y = self.origin
        return self._replace(origin=(round(x - rect.x, 2), round(y - rect.y, 2))), rect


def tints(board: Board, squares: dict[Square, Tint]) -> Drawing:
    apart = board.unit >= SMALLEST_NUMBERED

    def paint(lattice: Lattice, cells: list[tuple[Square, Tint]]) -> Drawing:
        """Small squares are painted a run at a time."""
        tint_of, drawing = dict(cells), Drawing()
        for (row, column), tint in cells:
            length, runs = 1, not apart and tint is not Tint.NEVER
            if runs and tint_of.get((row, column - 1)) is tint:
                continue
            while runs and tint_of.get((row, column + length)) is tint:
                length += 1
            drawing.append(_run(lattice, row, column, tint, length, apart))
        return drawing

    return _chunks(board, "tints", squares, paint)


def depths(board: Board, squares: dict[Square, Tint], depth_of: dict[Square, int]) -> Drawing:
    """The depth at which each square was first reached."""
    if board.unit < SMALLEST_NUMBERED:
        return []
    size = round(min(17, max(9, board.unit * 0.2)))
    inset = clamp(NUMBER_AT * board.unit, 8.5, 21) / board.unit

    def paint(lattice: Lattice, cells: list[tuple[Square, tuple[int, bool]]]) -> Drawing:
        return [
            number_plate(str(depth), lattice.at(row + inset, column + inset), size, bright)
            for (row, column), (depth, bright) in cells
        ]

    numbers = {
        square: (depth_of[square], tint is Tint.QUEUED)
        for square, tint in squares.items()
        if square in depth_of
    }
    return _chunks(board, "depths", numbers, paint)


def number_plate(number: str, at: Point, size: float, bright: bool) -> Layer:
    width, height = max(size * 1.35, size * (0.6 * len(number) + 0.5)), size * 1.35
    plate, ink = (theme.SAND, theme.INK) if bright else (theme.PANEL, theme.SAND)
    return Layer(
        ("depth", number, bright),
        Rect.around(at, width, height),
        lambda: [
            Box(Rect(0, 0, width, height), plate, height / 2),
            Text(number, (width / 2, height / 2 + size * 0.35), size, ink, anchor=0.5),
        ],
    )


def rulers(board: Board, floor: list[Square], area: Rect) -> Drawing:
    """Numbers the rows and the columns that have any floor, so that "2,3" can be found."""
    every = 1 if board.unit >= SMALLEST_NUMBERED else 2 if board.unit >= 14 else 10
    away = max(0.32, 11 / board.unit)
    rows, columns = (set(along) for along in zip(*floor, strict=True))
    left, bottom = min(columns) - away, max(rows) + 1 + away
    places = [(row, board.point(row + 0.5, left)) for row in sorted(rows)]
    places += [(column, board.point(bottom, column + 0.5)) for column in sorted(columns)]
    return [
        _ruler_label(str(number + 1), at, 14 if board.unit > 60 else 11)
        for number, at in places
        if (number + 1) % every == 0 and area.holds(at)
    ]


def _ruler_label(number: str, at: Point, size: float) -> Layer:
    """Square and gold, so that it is not taken for a depth."""
    box = Rect(0, 0, size * (0.6 * len(number) + 0.5), size + 3)
    words = Text(number, (box.width / 2, size * 0.85 + 1.5), size, theme.GOLD, anchor=0.5)
    rect = Rect.around(at, box.width, box.height)
    return Layer(("ruler", number), rect, lambda: [Box(box, faded(theme.INK, 0.75), 2), words])


def _chunks(
    board: Board,
    name: str,
    squares: dict[Square, Mark],
    paint: Callable[[Lattice, list[tuple[Square, Mark]]], Drawing],
) -> Drawing:
    """A few layers, since there may be thousands of squares."""
    side = max(2, round(CHUNK / board.unit))
    chunks: dict[Square, list[tuple[Square, Mark]]] = defaultdict(list)
    for (row, column), mark in squares.items():
        chunks[row // side, column // side].append(((row % side, column % side), mark))
    x, y = board.point(0, 0)
    down, across = (
        (round(px - x, 3), round(py - y, 3)) for px, py in map(board.point, (1, 0), (0, 1))
    )
    drawing: Drawing = []
    for (row, column), cells in chunks.items():
        corner = board.point(row * side, column * side)
        lattice, rect = Lattice(corner, down, across).fitted(side, side, OVERHANG)
        key = name, lattice, hash(tuple(cells))  # painters look it up too often to hash it all
        drawing.append(Layer(key, rect, partial(paint, lattice, cells)))
    return drawing


@lru_cache(maxsize=4096)  # a search's steps, and its chunks, have most of their runs in common
def _run(chunk: Lattice, row: int, column: int, tint: Tint, length: int, apart: bool) -> Layer:
    lattice, rect = chunk._replace(origin=chunk.at(row, column)).fitted(1, length)
    shapes: Drawing = [Polygon(lattice.outline(1, length, 0.05 * apart), TINTS[tint])]
    if tint is Tint.NEVER:
        cross, width = lattice.outline(1, 1, 0.36), max(1, abs(lattice.across[0]) / 22)
        shapes += [Line(ends, theme.DANGER, width) for ends in (cross[::2], cross[1::2])]
    elif tint is Tint.OVERGUESSED:  # hatched, so that it is not told by colour alone
        stripes = (
            [lattice.at(0.9, n / 3 + 0.05), lattice.at(0.1, n / 3 + 0.28)]
            for n in range(3 * length)
        )
        shapes += [
            Line(ends, faded(theme.INK, 0.5), abs(lattice.across[0]) / 20) for ends in stripes
        ]
    return Layer((lattice, tint, length), rect, lambda: shapes)
