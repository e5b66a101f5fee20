"""Sketches chambers, edits them at random, and says what makes one good."""

from __future__ import annotations

from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from tombtumble.core.generate.climb import Arrivals
from tombtumble.core.generate.generator import Recipe, Request
from tombtumble.core.model import DIRECTIONS, Rules, Square
from tombtumble.core.solver.search import solve
from tombtumble.core.source import InputError
from tombtumble.puzzles.maze.ideas import CHASE_IDEAS
from tombtumble.puzzles.maze.level import SIZES, Maze, TextSpot, spot_of, wall_at
from tombtumble.puzzles.maze.pieces import (
    EXPLORER,
    GATE,
    KEY,
    MONSTER_LETTERS,
    MONSTERS,
    PIECES,
    TRAP,
)

SMALLEST = 3
# A first monster that is slower than the explorer makes no chase.
LEADERS = [monster.letter for monster in MONSTERS if len(monster.beats) > 1]
PIECE_WORTH = 24
SEALED_SQUARE_COST = 12
TRUDGE_COST = 4  # for each step of a long plain walk: length should come from the monsters
CHASE_WORTH = 2  # for each turn of the solution in which a monster moves


class MazeStyle(NamedTuple):
    """The most that a chamber may hold."""

    monsters: str
    walls: int
    traps: int = 0
    gates: int = 0
    keys: int = 1


def check_shape(shape: tuple[int, int], classic: bool) -> None:
    rows, columns = shape
    if rows != columns:
        raise InputError(f"a maze is square, and {rows} x {columns} is not")
    if rows not in SIZES:
        raise InputError(f"the maze's size is {rows}, outside the limit of 1 to {SIZES[-1]}")
    if rows < SMALLEST:
        raise InputError(f"{rows} x {rows} is too small for a chase; a maze needs 3 x 3 or more")


def why_never(idea: str, shape: tuple[int, int], classic: bool) -> str | None:
    return "a classic maze has no traps" if classic and idea == "monster-trap" else None


def usual_moves(shape: tuple[int, int]) -> int:
    return min(4 * shape[0] - 10, 24 + shape[0]) if shape[0] > 3 else 4


def new_sketch(random: Random, shape: tuple[int, int], moves: int, request: Request) -> MazeSketch:
    size = shape[0]
    # A large chamber needs more walls, or the chase would have too many states to search.
    percent = 70 if size <= 10 else min(64 + 8 * moves // size + size // 2, 98)
    walls = (size - 1) ** 2 * percent // 100 + 1
    if request.classic:
        return first_sketch(random, size, MazeStyle(LEADERS[0] * 2, walls, gates=1))
    count = 1 if size < 6 and not request.needs else random.choice((2, 2, 3))
    monsters = random.choice(LEADERS) + "".join(
        random.choice(MONSTER_LETTERS) for _ in range(count - 1)
    )
    fewest = 1 if request.needs else 0  # an idea may call for any piece
    traps, gates = random.randrange(fewest, 3), random.randrange(fewest, 3)
    return first_sketch(random, size, MazeStyle(monsters, walls, traps, gates))


def first_sketch(random: Random, size: int, style: MazeStyle) -> MazeSketch:
    """Random walls, the explorer and the first monster. The other pieces must earn their place."""
    maze = Maze.empty(size)
    for spot in _labyrinth(size, random)[: style.walls]:
        maze = _with_wall(maze, spot)
    way_out = 0, random.randrange(size)
    free = [square for square in maze.find(" ") if square != way_out]
    for piece, square in zip(
        EXPLORER.letter + style.monsters[0], random.sample(free, 2), strict=True
    ):
        maze = maze.marked(spot_of(square), piece)
    return MazeSketch(maze, style).ending_at(way_out)


class MazeSketch(NamedTuple):
    plan: Maze
    style: MazeStyle

    def edited(self, random: Random) -> MazeSketch | None:
        maze = random.choice(EDITS)(self.plan, self.style, random)
        return MazeSketch(maze, self.style) if maze else None

    def goals(self, arrivals: Arrivals) -> list[tuple[int, Square]]:
        border = (0, self.plan.size - 1)
        return [
            (moves, square)
            for (square,), moves in arrivals.items()
            if (square[0] in border or square[1] in border) and self.plan.piece(square) == " "
        ]

    def ending_at(self, square: Square) -> MazeSketch:
        maze, last = self.plan, self.plan.size - 1
        if maze.exit:
            maze = _with_wall(maze, _beside(*maze.exit))
        direction = {0: "L", last: "R"}.get(square[1]) or ("U" if square[0] == 0 else "D")
        return MazeSketch(maze.marked(_beside(square, direction), " "), self.style)

    def merit(self, rules: Rules, arrivals: Arrivals, solution: list[Any]) -> int:
        maze = self.plan
        assert maze.exit is not None
        distances = walks(maze, spot_of(maze.find(EXPLORER.letter)[0]))
        trudge = distances[spot_of(maze.exit[0])] - maze.size
        chase = sum(before != after for (*_, before), (*_, after) in pairwise(solution))
        return (
            PIECE_WORTH * _count(maze, MONSTER_LETTERS + KEY.letter + TRAP.letter + GATE.letter)
            + CHASE_WORTH * min(chase, len(solution) * 2 // 3)
            - TRUDGE_COST * max(trudge, 0)
            - SEALED_SQUARE_COST * (maze.size**2 - len(distances))
        )


def tweak(maze: Maze, random: Random) -> Maze | None:
    """A small change to a wall, or a piece moved. None if it did not fit."""
    if maze.size < 2:
        return None
    edit = random.choice((_toggle_wall, _toggle_wall, _swing_wall, _swing_wall, _move_piece))
    return edit(maze, MazeStyle("", walls=len(maze.rows) ** 2), random)


def looks_possible(maze: Maze) -> bool:
    """Whether the explorer could walk out if nothing chased them."""
    for square in maze.find(MONSTER_LETTERS):
        maze = maze.marked(spot_of(square), " ")
    return solve(maze.rules()).answer != -1


def _labyrinth(size: int, random: Random) -> list[TextSpot]:
    """As many walls as can stand without sealing a square off, in random order (Kruskal)."""
    squares = [(row, column) for row in range(size) for column in range(size)]
    regions = {square: [square] for square in squares}
    pairs = [(a, b) for a in squares for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in regions]
    random.shuffle(pairs)
    walls = []
    for a, b in pairs:
        smaller, larger = sorted((regions[a], regions[b]), key=len)
        if smaller is larger:
            walls.append((a[0] + b[0] + 1, a[1] + b[1] + 1))
        else:
            larger += smaller
            regions.update(dict.fromkeys(smaller, larger))
    random.shuffle(walls)
    return walls


def _toggle_wall(maze: Maze, style: MazeStyle, random: Random) -> Maze | None:
    row, column = spot = _any_side(maze, random)
    if maze.rows[row][column] in "-|":
        return maze.marked(spot, " ")
    if _count(maze, "-|") - (4 * maze.size - 1) >= style.walls:
        maze = maze.marked(random.choice(_inner_spots(maze, "-|")), " ")
    return _with_wall(maze, spot) if maze.rows[row][column] == " " else None


def _swing_wall(maze: Maze, style: MazeStyle, random: Random) -> Maze | None:
    """Turn a wall or a gate about one of its ends."""
    row, column = _any_side(maze, random)
    to_row, to_column = row + random.choice((-1, 1)), column + random.choice((-1, 1))
    if not (0 < to_row < 2 * maze.size and 0 < to_column < 2 * maze.size):
        return None
    for (r, c), mark in (
        ((row, column), maze.rows[to_row][to_column]),
        ((to_row, to_column), maze.rows[row][column]),
    ):
        maze = maze.marked((r, c), wall_at(r) if mark in "-|" else mark)
    return maze


def _move_piece(maze: Maze, style: MazeStyle, random: Random) -> Maze | None:
    square = random.choice(maze.find("".join(PIECES)))
    piece = maze.piece(square)
    covers_trap = square in maze.covered_traps
    return _placed(maze.furnished(square, " ", covers_trap), piece, random)


def _add_piece(maze: Maze, style: MazeStyle, random: Random) -> Maze | None:
    allowed = style.monsters + TRAP.letter * style.traps + GATE.letter * style.gates
    allowed += KEY.letter * style.keys if _count(maze, GATE.letter) else ""
    missing = [piece for piece in allowed if _count(maze, piece) < allowed.count(piece)]
    if not missing:
        return _toggle_wall(maze, style, random)
    piece = random.choice(missing)
    return with_a_gate(maze, random) if piece == GATE.letter else _placed(maze, piece, random)


def with_a_gate(maze: Maze, random: Random) -> Maze | None:
    """And with a key, if it has none."""
    maze = maze.marked(_any_side(maze, random), GATE.letter)
    return maze if _count(maze, KEY.letter) else _placed(maze, KEY.letter, random)


EDITS = (_toggle_wall,) * 4 + (_swing_wall,) * 3 + (_move_piece,) * 2 + (_add_piece,) * 3


def _placed(maze: Maze, piece: str, random: Random) -> Maze | None:
    square, way_out = _any_square(maze, random), maze.exit
    if maze.piece(square) != " " or (way_out and square == way_out[0]):
        return None
    return maze.marked(spot_of(square), piece)


def _with_wall(maze: Maze, spot: TextSpot) -> Maze:
    return maze.marked(spot, wall_at(spot[0]))


def _any_square(maze: Maze, random: Random) -> Square:
    return random.randrange(maze.size), random.randrange(maze.size)


def _any_side(maze: Maze, random: Random) -> TextSpot:
    """A spot between two squares."""
    along, across = 2 * random.randrange(maze.size) + 1, 2 * random.randrange(1, maze.size)
    return random.choice(((along, across), (across, along)))


def _beside(square: Square, direction: str) -> TextSpot:
    (row, column), (down, right) = spot_of(square), DIRECTIONS[direction]
    return row + down, column + right


def _inner_spots(maze: Maze, marks: str) -> list[TextSpot]:
    return [
        (row, column)
        for row, text in enumerate(maze.rows[1:-1], 1)
        for column, mark in enumerate(text[1:-1], 1)
        if mark in marks
    ]


def _count(maze: Maze, marks: str) -> int:
    return sum(map("".join(maze.rows).count, marks))


def walks(maze: Maze, start: TextSpot) -> dict[TextSpot, int]:
    """The distance to each square that walls do not seal off."""
    distances, queue, inside = {start: 0}, [start], range(len(maze.rows))
    for row, column in queue:
        for down, right in DIRECTIONS.values():
            if maze.rows[row + down][column + right] not in "-|":
                spot = row + 2 * down, column + 2 * right
                if spot not in distances and spot[0] in inside and spot[1] in inside:
                    distances[spot] = distances[row, column] + 1
                    queue.append(spot)
    return distances


RECIPE = Recipe(
    puzzle="maze",
    usual_shape=(8, 8),
    check_shape=check_shape,
    why_never=why_never,
    usual_moves=usual_moves,
    new_sketch=new_sketch,
    polish=2000,
    tweak=tweak,
    looks_possible=looks_possible,
    ideas=CHASE_IDEAS,
    places=("Chamber", "Crypt", "Vault", "Hall", "Gallery", "Shrine", "Tomb", "Sanctum"),
    grades=(((5, 5), 10), ((6, 6), 18), ((8, 8), 30), ((8, 8), 42)),
    week=(
        ((5, 5), 10),
        ((5, 5), 14),
        ((6, 6), 18),
        ((6, 6), 22),
        ((7, 7), 25),
        ((7, 7), 28),
        ((8, 8), 32),
    ),
)
