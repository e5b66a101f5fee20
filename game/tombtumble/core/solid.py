"""A solid on a grid, and how it tips: the block, its cubes and the chamber's stone."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.core.model import Square


class Solid(NamedTuple):
    """Its top left square and its extent."""

    row: int
    column: int
    rows: int = 1
    columns: int = 1
    height: int = 1

    @classmethod
    def lying_on(cls, squares: list[Square]) -> Solid:
        (top, left), (bottom, right) = min(squares), max(squares)
        return cls(top, left, bottom - top + 1, right - left + 1)

    @property
    def upright(self) -> bool:
        return self.height > 1

    def squares(self) -> list[Square]:
        return [
            (self.row + down, self.column + right)
            for down in range(self.rows)
            for right in range(self.columns)
        ]


def tip(solid: Solid, move: str) -> Solid:
    """A move tips a solid over one bottom edge."""
    row, column, rows, columns, height = solid
    match move:
        case "U":
            return Solid(row - height, column, height, columns, rows)
        case "D":
            return Solid(row + rows, column, height, columns, rows)
        case "L":
            return Solid(row, column - height, rows, height, columns)
        case _:
            return Solid(row, column + columns, rows, height, columns)
