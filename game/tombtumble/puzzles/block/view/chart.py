"""A winding stage of islands, one for each level, with the treasure on the last."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import pairwise

from tombtumble.core.model import Square
from tombtumble.core.solid import Solid
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.puzzle_view import Chart
from tombtumble.drawing.shapes import Rect
from tombtumble.puzzles.block.level import Stage
from tombtumble.puzzles.block.pieces import FLOOR, START, VOID
from tombtumble.puzzles.block.view.board import BlockBoard

ACROSS, DOWN = 3, 4  # squares from one island to the next
WEST = 3  # the first island's column, which leaves room for the block beside it
SMALLEST_TARGET = 44  # points


@lru_cache(maxsize=4)
def chart(area: Rect, place: str, scale: float, closures: int = 15) -> Chart:
    islands = _islands(closures + 1)
    stage = _stage(islands)
    board, shot = BlockBoard(stage, place), Shot(stage.rules().opening, reduced_motion=True)
    board.aim(Camera(area, area.inset(-SMALLEST_TARGET), scale, whole=True), shot)
    *stops, (x, y) = (board.point(row + 1, column + 1) for row, column in islands)
    side = max(SMALLEST_TARGET, min(round(board.unit * 1.3), 64))
    height = round(board.unit * 2.4)
    targets = [Rect.around(stop, side, side).moved(0, -side * 0.2) for stop in stops]
    return Chart(
        board.draw(shot, []), targets, Rect(x - height / 2, y - height * 0.9, height, height)
    )


def _islands(count: int) -> list[Square]:
    """The top left square of each, to and fro from the bottom row up."""
    width = math.ceil(math.sqrt(count))
    places = [divmod(number, width) for number in range(count)]
    return [
        (1 + DOWN * (places[-1][0] - row), WEST + ACROSS * (width - 1 - step if row % 2 else step))
        for row, step in places
    ]


def _stage(islands: list[Square]) -> Stage:
    marks = {(islands[0][0] + 1, 1): START, (islands[0][0] + 1, 2): FLOOR}
    for (row, column), (to_row, to_column) in pairwise(islands):
        if row == to_row:
            marks[row, min(column, to_column) + 2] = FLOOR
        else:
            outer = column + (column > WEST)
            marks |= {(between, outer): FLOOR for between in range(to_row, row)}
    for row, column in islands:
        marks |= dict.fromkeys(Solid(row, column, 2, 2).squares(), FLOOR)
    rows, columns = (range(max(values) + 2) for values in zip(*marks, strict=True))
    grid = ("".join(marks.get((row, column), VOID) for column in columns) for row in rows)
    return Stage(tuple(grid), 2, {}, {})
