"""What stands around the floor: the back wall, the ramparts, the stairs and the fires."""

from __future__ import annotations

from functools import lru_cache

from tombtumble.core.model import DIRECTIONS, Square
from tombtumble.drawing.places import scatter
from tombtumble.drawing.shapes import Box, Drawing, Point, Rect, Sprite, mixed
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.masonry import STROKE, course, stroke_width
from tombtumble.puzzles.maze.view.places import SUNLIGHT, MazePlace

Exit = tuple[Square, str]

RAMPART = 0.24  # the outer wall's thickness
BACK_WALL = 0.86  # the height of its face
COPING = 0.14  # the back wall's thickness
FRONT_FACE = 0.32
PIER = 0.38  # the side of the stone at each corner
STAIRS = 0.56
TORCH_HEIGHT = 0.52
HEAP = 0.42  # as a share of the floor's side


def outer_edge(size: int) -> Rect:
    top = -BACK_WALL - COPING
    return Rect(-RAMPART, top, size + 2 * RAMPART, size + RAMPART + FRONT_FACE - top)


def torches(size: int, way_out: Exit | None) -> list[Point]:
    """Where the flames of the back wall stand: between paintings, mirrored about the middle."""
    if size < 3:
        return []
    left = [x for x in range(1, size // 2 + 1, 3) if size - 2 * x != 1 or size == 3]
    jambs = {way_out[0][1], way_out[0][1] + 1} if way_out and way_out[1] == "U" else set()
    return [(x, -TORCH_HEIGHT) for x in sorted({*left, *(size - x for x in left)} - jambs)]


def braziers(size: int, way_out: Exit | None) -> list[Point]:
    """On the near piers, unless a flame would hide the stairs."""
    piers = {((size - 1, 0), "L"): -PIER / 2, ((size - 1, size - 1), "R"): size + PIER / 2}
    return [(x, size - 0.06) for beside, x in piers.items() if beside != way_out]


def fires(size: int, way_out: Exit | None) -> list[Point]:
    return torches(size, way_out) + braziers(size, way_out)


def stairs_middle(way_out: Exit) -> Point:
    (row, column), (down, right) = way_out[0], DIRECTIONS[way_out[1]]
    return column + 0.5 + right * 0.8, row + 0.5 + down * 0.8


@lru_cache(maxsize=1)
def footing(grid: Grid, place: MazePlace, size: int) -> Drawing:
    """What sets the chamber into its room: its shadow, and whatever has gathered against it."""
    edge, reach, side = outer_edge(size), 0.1 * size + 0.3, HEAP * (size + 1)
    beside = [Rect(x - reach, -0.6, 2 * reach, size + 1.6) for x in (edge.x, edge.right)]
    below = Rect(edge.x - reach / 2, edge.bottom - reach / 2, edge.width + reach, reach)
    drawing: Drawing = [grid.decal(f"halo-{course(area)}.png", area) for area in (*beside, below)]
    for x in (edge.x, edge.right):
        heap = grid.rect(x - side / 2, edge.bottom - 0.8 * side, side, side)
        drawing.append(Sprite(f"places/{place.name}/heap.webp", heap, mirrored=x > 0))
    return drawing


def back_wall(grid: Grid, place: MazePlace, columns: range) -> Drawing:
    drawing: Drawing = []
    for column in columns:
        panel = Rect(column, -BACK_WALL, 1, BACK_WALL)
        mural = Rect(column + 0.13, -BACK_WALL + 0.16, 0.74, 0.555)
        turn, number = divmod(column, place.murals)
        drawing += [
            grid.block(panel, place.plaster),
            grid.decal(f"{place.name}-wall.svg", panel, column % 2 == 1),
            grid.decal(f"{place.name}-mural-{number}.svg", mural, turn % 2 == 1),
            grid.decal("grain.png", panel, column % 2 == 1),
            grid.decal("shade-below.png", panel),
        ]
    return drawing


def ramparts(grid: Grid, place: MazePlace, size: int, way_out: Exit | None, seen: Rect) -> Drawing:
    stones = [top for top in _rampart_stones(size, way_out) if top.inset(-0.6).meets(seen)]
    return _stones(grid, place, stones, FRONT_FACE)


def stairs(grid: Grid, way_out: Exit) -> Drawing:
    (row, column), side = way_out
    if side == "U":
        return [grid.decal("stairs-back.svg", Rect(column - 0.12, -1.08, 1.24, 1.1))]
    if side == "D":
        return [grid.decal("stairs-front.svg", Rect(column, row + 1, 1, STAIRS))]
    left = column + 1 if side == "R" else -STAIRS
    return [grid.decal("stairs-side.svg", Rect(left, row - 0.38, STAIRS, 1.38), side == "L")]


def corners(grid: Grid, place: MazePlace, size: int) -> Drawing:
    """A pier at each corner."""
    drawing: Drawing = []
    for y, height in ((-1.06, BACK_WALL - 0.04), (size - 0.02, FRONT_FACE + 0.02)):
        piers = [Rect(x, y, PIER, RAMPART) for x in (-PIER, size)]
        drawing += _stones(grid, place, piers, height)
    return drawing


def fire_holders(grid: Grid, size: int, way_out: Exit | None) -> Drawing:
    sconces = [Rect(x - 0.16, y - 0.08, 0.32, 0.48) for x, y in torches(size, way_out)]
    bowls = [Rect(x - 0.21, y - 0.1, 0.42, 0.34) for x, y in braziers(size, way_out)]
    return [
        *(grid.decal("sconce.svg", rect) for rect in sconces),
        *(grid.decal("brazier.svg", rect) for rect in bowls),
    ]


@lru_cache(maxsize=4)
def _rampart_stones(size: int, way_out: Exit | None) -> list[Rect]:
    """The tops of the outer wall's stones: one beside each square, but for the exit's."""
    last, stones = size - 1, []
    for along in range(size):
        beside = {
            ((0, along), "U"): Rect(along, -BACK_WALL - COPING, 1, COPING),
            ((last, along), "D"): Rect(along, size, 1, RAMPART),
            ((along, 0), "L"): Rect(-RAMPART, along, RAMPART, 1),
            ((along, last), "R"): Rect(size, along, RAMPART, 1),
        }
        stones += [stone for where, stone in beside.items() if where != way_out]
    return stones


def _stones(grid: Grid, place: MazePlace, tops: list[Rect], height: float) -> Drawing:
    """The back wall's coping has no face of its own."""
    faces = [Rect(top.x, top.bottom, top.width, height) for top in tops if top.height > COPING]
    stroke = stroke_width(grid)
    drawing: Drawing = [
        Box(grid.crisp(part).inset(-stroke), place.outline) for part in tops + faces
    ]
    for face in faces:
        if face.width == 1:
            drawing.append(grid.block(face, mixed(place.wall_face, place.night, 0.2)))
            drawing.append(grid.decal("bricks.svg", face))
            drawing.append(grid.decal(f"{place.name}-foot.svg", face, face.x % 2 == 1))
        else:
            drawing.append(grid.block(face, mixed(place.rampart, place.night, 0.25)))
            drawing.append(grid.decal("pier.svg", face))
    for top in tops:
        weathering = scatter(int(top.y), int(top.x)) % 4 * 0.04
        stone = mixed(place.rampart, place.night, weathering)
        drawing += [
            grid.block(top, place.wall_face),
            grid.block(
                top._replace(width=top.width - STROKE, height=top.height - STROKE),
                mixed(stone, SUNLIGHT, 0.25),
            ),
            grid.block(top.inset(STROKE), stone),
            grid.decal(f"grain-{course(top)}.png", top),
        ]
    return drawing
