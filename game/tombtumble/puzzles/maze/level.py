"""A chamber as it was written."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, reduce
from itertools import product
from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, Removal, Square, centre_of, spell_square
from tombtumble.core.solid import Solid
from tombtumble.puzzles.maze.pieces import GATE, KEY, MONSTER_LETTERS, PIECES, SOCKET, STONE, TRAP
from tombtumble.puzzles.maze.rules import MazeRules, standing_on
from tombtumble.puzzles.maze.tables import MazeTables

SIZES = range(1, 41)
MONSTER_LIMIT = 8

TextSpot = tuple[int, int]  # a row and column of the text: squares are at odd, odd


def spot_of(square: Square) -> TextSpot:
    return 2 * square[0] + 1, 2 * square[1] + 1


def wall_at(row: int) -> str:
    return "|" if row % 2 else "-"


class Maze(NamedTuple):
    rows: tuple[str, ...]  # the 2N+1 lines, in capitals and at full width
    covered_traps: frozenset[Square] = frozenset()  # those under another piece

    @classmethod
    def empty(cls, size: int) -> Maze:
        border, inside = "+-" * size + "+", ["|" + " " * (2 * size - 1) + "|", "+ " * size + "+"]
        return cls((border, *(inside * size)[:-1], border))

    @property
    def puzzle(self) -> str:
        return "maze"

    @property
    def size(self) -> int:
        return len(self.rows) // 2

    @property
    def shape(self) -> tuple[int, int]:
        return self.size, self.size

    @property
    def traps(self) -> frozenset[Square]:
        return self.covered_traps.union(self.find(TRAP.letter))

    @property
    def exit(self) -> tuple[Square, str] | None:
        """The exit square, and the direction in which the way out leads."""
        last = self.size - 1
        for along in range(self.size):
            sides = {"U": (0, along), "D": (last, along), "L": (along, 0), "R": (along, last)}
            for direction, square in sides.items():
                if self.side(square, direction) == " ":
                    return square, direction
        return None

    @property
    def stones(self) -> tuple[Solid, ...]:
        return tuple(map(standing_on, self.find(STONE.letter)))

    @property
    def sockets(self) -> tuple[Square, ...]:
        return tuple(self.find(SOCKET.letter))

    def piece(self, square: Square) -> str:
        row, column = spot_of(square)
        return self.rows[row][column]

    def has_trap(self, square: Square) -> bool:
        return square in self.covered_traps or self.piece(square) == TRAP.letter

    def open_ways(self, gates_open: bool) -> list[list[str]]:
        """The directions in which each square can be left. The border is shut, even at the exit."""
        shut = "-" * len(self.rows)
        rows = [shut, *(f"|{row[1:-1]}|" for row in self.rows[1:-1]), shut]
        if gates_open:
            rows = [row.replace(GATE.letter, " ") for row in rows]
        return [
            list(map(_gaps, above[1::2], below[1::2], row[::2], row[2::2]))
            for above, row, below in zip(rows[::2], rows[1::2], rows[2::2], strict=False)
        ]

    def side(self, square: Square, direction: str) -> str:
        """What stands on that side of the square: a wall, 'G' or a space."""
        (row, column), (down, right) = spot_of(square), DIRECTIONS[direction]
        return self.rows[row + down][column + right]

    def is_open(self, square: Square, direction: str, gates_open: bool) -> bool:
        return self.side(square, direction) in (" " + GATE.letter * gates_open)

    def find(self, pieces: str) -> list[Square]:
        return [
            (row, column)
            for row, text in enumerate(self.rows[1::2])
            if any(map(text.__contains__, pieces))
            for column, piece in enumerate(text[1::2])
            if piece in pieces
        ]

    def gates(self) -> list[tuple[Square, str]]:
        """Each gate, as the square above it and 'D', or the square left of it and 'R'."""
        return [
            (((row - 1) // 2, (column - 1) // 2), "R" if row % 2 else "D")
            for row, text in enumerate(self.rows)
            for column, mark in enumerate(text)
            if mark == GATE.letter
        ]

    def marked(self, spot: TextSpot, mark: str) -> Maze:
        """The maze with one character changed."""
        row, column = spot
        text = self.rows[row][:column] + mark + self.rows[row][column + 1 :]
        return self._replace(rows=(*self.rows[:row], text, *self.rows[row + 1 :]))

    def furnished(self, square: Square, piece: str, trap: bool) -> Maze:
        """The maze with a piece, or a space, on the square, over a trap or not."""
        covered = self.covered_traps - {square}
        if trap and piece != " ":
            covered |= {square}
        mark = TRAP.letter if trap and piece == " " else piece
        return self.marked(spot_of(square), mark)._replace(covered_traps=covered)

    def lines(self) -> list[str]:
        traps = " ".join(map(spell_square, sorted(self.covered_traps)))
        return [str(self.size), *self.rows] + ([f"trap: {traps}"] if traps else [])

    def rules(self) -> MazeTables:
        return MazeTables(MazeRules(self))

    def without_each_piece(self) -> Iterator[Removal]:
        for square in self.find(MONSTER_LETTERS + KEY.letter + SOCKET.letter):
            lesser = self.furnished(square, " ", square in self.covered_traps)
            yield Removal(self._name_at(square), [centre_of(square)], lesser)
        stones, sockets = self.find(STONE.letter), self.sockets
        is_spare = len(stones) > len(sockets)  # if not, it can go only with its own socket
        for squares in product(stones) if is_spare else [(*stones, *sockets)] * (len(stones) == 1):
            lesser = reduce(lambda maze, each: maze.marked(spot_of(each), " "), squares, self)
            name = " and ".join(map(self._name_at, squares))
            yield Removal(name, list(map(centre_of, squares)), lesser)
        for square in sorted(self.traps):
            lesser = self.furnished(square, self.piece(square).replace(TRAP.letter, " "), False)
            yield Removal(f"{TRAP.name} at {spell_square(square)}", [centre_of(square)], lesser)
        for square, direction in self.gates():
            (row, column), (down, right) = spot_of(square), DIRECTIONS[direction]
            name = f"{GATE.name} {'below' if down else 'right of'} {spell_square(square)}"
            edge = row + down, column + right
            yield Removal(name, [(edge[0] / 2, edge[1] / 2)], self.marked(edge, " "))

    def _name_at(self, square: Square) -> str:
        return f"{PIECES[self.piece(square)].name} at {spell_square(square)}"


@cache
def _gaps(*sides: str) -> str:
    return "".join(way for way, side in zip(DIRECTIONS, sides, strict=True) if side == " ")
