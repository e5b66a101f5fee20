"""What a puzzle tells of its board and its states, in words that need no picture."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol

from tombtumble.core.model import Square, Turn


class Terrain(Protocol):
    """Of one plan. Squares are counted from 1 here, since it speaks to people."""

    @property
    def length(self) -> int:
        """Of the player's piece."""

    @property
    def splitters(self) -> Mapping[Square, tuple[Square, ...]]:
        """Where each sends the cubes."""

    def tile(self, square: Square) -> str: ...

    def sides(self, square: Square) -> dict[str, str]:
        """What stands between the square and the next, by move."""

    def describe(self, turn: Turn | None) -> Any:
        """A record of where a turn leaves everything. None stands for the win."""


def from_one(square: Square) -> Square:
    return square[0] + 1, square[1] + 1


def from_zero(square: Square) -> Square:
    return square[0] - 1, square[1] - 1
