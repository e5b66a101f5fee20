"""What is painted over any board to explain it: a hint, a cursor, a path."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from tombtumble.core.model import DIRECTIONS, FREE_MOVE, Square, Turn
from tombtumble.drawing import theme
from tombtumble.drawing.board import Board
from tombtumble.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Line,
    Point,
    Rect,
    Sprite,
    Text,
    disc,
    rgb,
)

RIGHT, WRONG = rgb(0x14805E), rgb(0xC0392B)
ARROWED_SQUARE = 24  # points; a path over smaller squares has no arrowheads


def middle(squares: Sequence[Square]) -> tuple[float, float]:
    rows, columns = zip(*squares, strict=True)
    return sum(rows) / len(rows) + 0.5, sum(columns) / len(columns) + 0.5


def corners(board: Board, centre: tuple[float, float], rows: float, columns: float) -> list[Point]:
    return [
        board.point(centre[0] + down * rows / 2, centre[1] + right * columns / 2)
        for down, right in ((-1, -1), (-1, 1), (1, 1), (1, -1))
    ]


def hint(board: Board, player: Sequence[Square], move: str, icon: str, clock: float) -> Drawing:
    at = towards(board, player, move, 1 + 0.07 * math.sin(clock * 6))
    return badge(at, _hint_radius(board), icon, theme.LAPIS, theme.GOLD)


def holds_hint(board: Board, player: Sequence[Square], move: str, point: Point) -> bool:
    return math.dist(point, towards(board, player, move)) <= 1.3 * _hint_radius(board)


def _hint_radius(board: Board) -> int:
    return round(min(26, max(9, board.unit * 0.3)))


def verdict(board: Board, player: Sequence[Square], move: str, icon: str, fill: Colour) -> Drawing:
    """A small badge that judges a move. That of a wait is at the player's feet."""
    row, column = middle(player)
    in_place = move not in DIRECTIONS
    reach = 1.05 if move == "U" else 0.8  # clear of a figure's head
    at = board.point(row + 0.36, column + 0.38) if in_place else towards(board, player, move, reach)
    return badge(at, round(min(14, max(5, board.unit * 0.17))), icon, fill, theme.SAND)


def towards(board: Board, player: Sequence[Square], move: str, reach: float = 1) -> Point:
    """A place on the side of the player that the move leads to."""
    down, right = DIRECTIONS.get(move, (0, 0))
    row, column = middle([max(player, key=lambda square: square[0] * down + square[1] * right)])
    centre = middle(player)
    return board.point(
        row + down * reach if down else centre[0], column + right * reach if right else centre[1]
    )


def badge(at: Point, radius: float, icon: str, fill: Colour, rim: Colour) -> Drawing:
    return [
        disc(at, radius + min(3, radius / 6), rim),
        disc(at, radius, fill),
        Sprite(f"icons/{icon}.svg", Rect.around(at, radius * 1.3, radius * 1.3)),
    ]


def path(board: Board, turns: Sequence[Turn], colour: Colour = theme.GOLD) -> Drawing:
    """Where each counted move takes the player."""
    legs = [
        (board.point(*middle(before.player)), board.point(*middle(after.player)))
        for before, after in pairwise(turns)
        if after.move != FREE_MOVE and before.player != after.player
    ]
    width = min(6, max(2, board.unit * 0.06))
    heads = [_arrowhead(*leg, width * 2.2) for leg in legs] if board.unit >= ARROWED_SQUARE else []
    return [
        Line(points, ink, thickness)
        for ink, thickness in ((theme.INK, width + 3), (colour, width))
        for points in (*legs, *heads)
    ]


def _arrowhead(start: Point, end: Point, size: float) -> list[Point]:
    """Past the middle, so that a leg that is walked both ways shows both."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    x, y = (a + (b - a) * 0.72 for a, b in zip(start, end, strict=True))
    one, other = (
        (x - size * math.cos(angle + turn), y - size * math.sin(angle + turn))
        for turn in (-0.7, 0.7)
    )
    return [one, (x, y), other]


def cursor(board: Board, at: tuple[float, float], colour: Colour) -> Drawing:
    """A frame around a square, or a narrow one around the line or the corner between squares."""
    rows, columns = (0.96 if along % 1 else 0.26 for along in at)
    points = corners(board, at, rows, columns)
    return [Line([*points, points[0]], theme.INK, 5), Line([*points, points[0]], colour, 3)]


def wire(
    board: Board, start: tuple[float, float], end: tuple[float, float], label: str, width: float
) -> Drawing:
    ends = [board.point(*start), board.point(*end)]
    x, y = (ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2
    return [
        Line(ends, theme.INK, 4.5),
        Line(ends, theme.TURQUOISE, 2.5),
        disc(ends[1], 5, theme.TURQUOISE),
        Box(Rect.around((x, y), round(width) + 12, 20), theme.NIGHT, 10),
        Text(label, (x, y + 4), 12, theme.SAND, anchor=0.5),
    ]
