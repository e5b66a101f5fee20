"""Editing a maze."""

from __future__ import annotations

from tombtumble.core.editing import (
    Dial,
    Painted,
    Spot,
    Stroke,
    Wire,
    mirrored_rows,
    mirrored_square,
    shifted_rows,
    shifted_square,
    square_at,
    square_centre,
)
from tombtumble.core.model import DIRECTIONS, Square, centre_of
from tombtumble.puzzles.maze.level import MONSTER_LIMIT, SIZES, Maze, wall_at
from tombtumble.puzzles.maze.pieces import (
    EXPLORER,
    GATE,
    MONSTER_LETTERS,
    NEVER_ON_TRAPS,
    PIECES,
    SOCKET,
    STONE,
    STONE_LIMIT,
    TRAP,
)

ERASER = "floor"
_LETTERS = {piece.name: letter for letter, piece in PIECES.items()}
BRUSHES = {
    "wall": "Click or drag along the lines between squares.",
    GATE.name: "Click a line between squares. Every key works every gate.",
    "exit": "Click the border.",
    **dict.fromkeys(_LETTERS, "Click a square; click again to take it away."),
    ERASER: "Clears squares, walls and gates.",
}
_EDGE_BRUSHES = ("wall", GATE.name, "exit")
_LIMITS = (
    (MONSTER_LETTERS, MONSTER_LIMIT, "monsters"),
    (STONE.letter, STONE_LIMIT, "stones"),
    (SOCKET.letter, STONE_LIMIT, "sockets"),
)
_NEAR = 0.22  # of a square: how close to a line counts as on it


BLANK = Maze.empty(6)


def cursor_step(brush: str) -> float:
    return 0.5 if brush in (*_EDGE_BRUSHES, ERASER) else 1


def aim(maze: Maze, brush: str, place: Spot) -> Spot | None:
    row, column = (min(max(along, 0), maze.size) for along in place)
    if abs(row - place[0]) + abs(column - place[1]) > 1:
        return None
    off_row, off_column = abs(row - round(row)), abs(column - round(column))
    if cursor_step(brush) == 1 or (brush == ERASER and min(off_row, off_column) > _NEAR):
        return square_centre(maze, place)
    middle_row, middle_column = (min(int(along), maze.size - 1) + 0.5 for along in (row, column))
    if brush == "exit":
        edges = [
            (0, middle_column),
            (maze.size, middle_column),
            (middle_row, 0),
            (middle_row, maze.size),
        ]
        return min(edges, key=lambda edge: abs(edge[0] - row) + abs(edge[1] - column))
    if max(off_row, off_column) < _NEAR or off_row == off_column:
        return None  # at a corner or a centre, no one line is meant
    return (round(row), middle_column) if off_row < off_column else (middle_row, round(column))


def paint(maze: Maze, stroke: Stroke) -> Painted:
    row, column = round(2 * stroke.at[0]), round(2 * stroke.at[1])
    if row % 2 and column % 2:
        return _furnish(maze, (row // 2, column // 2), stroke)
    if stroke.brush == "exit":
        return Painted(_sealed(maze).marked((row, column), " "))
    if {row, column} & {0, 2 * maze.size}:
        if stroke.brush == "wall" and not stroke.dragging:
            return Painted(maze.marked((row, column), wall_at(row)))
        return Painted(maze, note="The border is wall all round, but for the exit.")
    mark = {"wall": wall_at(row), GATE.name: GATE.letter, ERASER: " "}[stroke.brush]
    there = maze.rows[row][column]
    if stroke.dragging and " " not in (there, mark):
        return Painted(maze)
    return Painted(maze.marked((row, column), " " if there == mark else mark))


def eraser(maze: Maze, place: Spot) -> str:
    return ERASER


def movable(maze: Maze, brush: str, place: Spot) -> Spot | None:
    centre = square_centre(maze, place)
    if not centre or brush == ERASER or maze.piece(square_at(centre)) == " ":
        return None
    lays_traps = brush == TRAP.name and maze.piece(square_at(centre)) == TRAP.letter
    on_a_line = brush in _EDGE_BRUSHES and aim(maze, ERASER, place) != centre
    return None if lays_traps or on_a_line else centre


def moved(maze: Maze, start: Spot, end: Spot) -> Maze | None:
    """A figure leaves its trap behind, and may be put on another."""
    source, target = square_at(start), square_at(end)
    letter = maze.piece(source)
    maze = maze.furnished(source, " ", source in maze.covered_traps)
    if maze.piece(target) not in (" ", TRAP.letter) or maze.piece(target) == letter:
        return None
    trap = letter == TRAP.letter or maze.has_trap(target)
    if trap and letter in NEVER_ON_TRAPS:
        return None
    return maze.furnished(target, letter.replace(TRAP.letter, " "), trap)


def mirrored(maze: Maze, axis: int) -> Maze:
    traps = (mirrored_square(square, maze.shape, axis) for square in maze.covered_traps)
    return Maze(mirrored_rows(maze.rows, axis), frozenset(traps))


def shifted(maze: Maze, down: int, right: int) -> Maze:
    """The border stays, so a wall that is shifted onto it is lost."""
    size, empty = maze.size, Maze.empty(maze.size).rows
    corners = "+ " * size
    inner = [corners, *("+ "[n % 2] + row[1:-1] for n, row in enumerate(maze.rows[1:-1], 1))]
    rows = [row + " " for row in shifted_rows(tuple(inner), 2 * down, 2 * right)]
    traps = (shifted_square(square, maze.shape, down, right) for square in maze.covered_traps)
    result = _sealed(Maze((*rows, empty[-1]), frozenset(traps)))
    if maze.exit is None:
        return result
    return _with_exit(result, shifted_square(maze.exit[0], maze.shape, down, right), maze.exit[1])


def differences(old: Maze, new: Maze) -> list[Spot]:
    changed = [
        (row / 2, column / 2)
        for row, pair in enumerate(zip(old.rows, new.rows, strict=False))
        for column, (before, after) in enumerate(zip(*pair, strict=False))
        if before != after
    ]
    return [*changed, *map(centre_of, old.covered_traps ^ new.covered_traps)]


def dials(maze: Maze) -> dict[str, Dial]:
    return {"Size": Dial(maze.size, SIZES)}


def turned(maze: Maze, dial: str, value: int) -> Maze:
    kept = 2 * min(maze.size, value)
    old, rows = _sealed(maze).rows, list(Maze.empty(value).rows)
    for row in range(1, kept):
        rows[row] = old[row][:kept] + rows[row][kept:]
    resized = Maze(tuple(rows), frozenset(s for s in maze.covered_traps if max(s) < value))
    return _with_exit(resized, *maze.exit) if maze.exit else resized


def wires(maze: Maze) -> list[Wire]:
    return []


def finished(maze: Maze) -> Maze:
    return maze


def _sealed(maze: Maze) -> Maze:
    border = Maze.empty(maze.size).rows[0]
    sides = ["|+"[row % 2] for row in range(len(maze.rows) - 2)]
    inner = [side + row[1:-1] + side for side, row in zip(sides, maze.rows[1:-1], strict=True)]
    return maze._replace(rows=(border, *inner, border))


def _with_exit(maze: Maze, square: Square, direction: str) -> Maze:
    """On that side, as near to the square as the maze's size allows."""
    size = maze.size
    row, column = (
        2 * min(along, size - 1) + 1 if not step else size + size * step
        for along, step in zip(square, DIRECTIONS[direction], strict=True)
    )
    return maze.marked((row, column), " ")


def _furnish(maze: Maze, square: Square, stroke: Stroke) -> Painted:
    there, trap = maze.piece(square).replace(TRAP.letter, " "), maze.has_trap(square)
    letter = _LETTERS.get(stroke.brush)
    if letter is None:
        return Painted(maze.furnished(square, " ", trap=False))
    if stroke.dragging and there != " ":
        return Painted(maze)
    if (letter == TRAP.letter and there in NEVER_ON_TRAPS) or (trap and letter in NEVER_ON_TRAPS):
        return Painted(maze, note="No trap can lie under a stone or a socket.")
    if letter == TRAP.letter:
        return Painted(maze.furnished(square, there, trap=stroke.dragging or not trap))
    if letter == there:
        return Painted(maze.furnished(square, " ", trap))
    for letters, most, name in _LIMITS:
        if letter in letters and there not in letters and len(maze.find(letters)) >= most:
            return Painted(maze, note=f"A chamber holds at most {most} {name}.")
    for old in maze.find(letter) if letter == EXPLORER.letter else []:
        maze = maze.furnished(old, " ", old in maze.covered_traps)
    return Painted(maze.furnished(square, letter, trap))
