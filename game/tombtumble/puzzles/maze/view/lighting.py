"""Flames, the daylight on the stairs, and the dark of an unlit chamber."""

from __future__ import annotations

import math

from tombtumble.core.model import DIRECTIONS
from tombtumble.drawing.shapes import Drawing, Layer, Point, Rect, Sprite, rgb
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import MONSTERS
from tombtumble.puzzles.maze.view import figures, surround
from tombtumble.puzzles.maze.view.acting import middle
from tombtumble.puzzles.maze.view.figures import Pose
from tombtumble.puzzles.maze.view.grid import Grid, extent, overlap
from tombtumble.puzzles.maze.view.places import MazePlace

FLAMES = 6
FLAMES_A_SECOND = 11
ANGLES = {"R": 0, "D": 90, "L": 180, "U": 270}
DARK = rgb(0x04061E, 0.85)  # as at the edge of lantern.png
EYES = {monster.letter: f"eye-{monster.eyes}.svg" for monster in MONSTERS}
SHADE_DEPTH, FIRELIGHT, SUNBEAM = 2.6, 5.6, 10  # squares
POOL_REACH = 4  # squares
POOL_STEPS = 8  # places to a square


def flames(grid: Grid, place: MazePlace, fires: list[Point], clock: float) -> Drawing:
    drawing: Drawing = []
    for x, y in fires:
        time = clock * FLAMES_A_SECOND + x * 2.3
        flicker = 0.8 + 0.12 * math.sin(time * 0.9) + 0.08 * math.sin(time * 2.1)
        flame = grid.rect(x - 0.18, y - 0.52, 0.36, 0.56)
        drawing.append(grid.sprite(f"firelight-{place.fire}.png", (x, y - 0.18), 1.1, flicker))
        drawing.append(Sprite(f"maze/flame-{place.fire}-{int(time) % FLAMES}.svg", flame))
    return drawing


def on_floor(grid: Grid, place: MazePlace, maze: Maze, area: Rect) -> Drawing:
    """Shade along the outer walls, and a pool of light before each fire."""
    size = maze.size
    depth = min(SHADE_DEPTH, size / 2)
    patches = []
    for along in range(size):
        patches += [
            ("shade.png", Rect(0, along, depth, 1), False),
            ("shade.png", Rect(size - depth, along, depth, 1), True),
            ("shade-below.png", Rect(along, 0, 1, 0.3), False),
        ]
    for x, y in surround.fires(size, maze.exit):
        pool = Rect.around((x, max(0.2, y)), FIRELIGHT, FIRELIGHT)
        patches.append((f"pool-{place.fire}.png", pool, False))
    if place.sunlit:
        side = min(size, SUNBEAM)
        patches.append(("sunbeam.png", Rect(0, 0, side, side), False))
    return [grid.decal(*patch) for patch in patches if patch[1].meets(area)]


def daylight(grid: Grid, way_out: surround.Exit) -> Sprite:
    return grid.sprite("daylight.png", surround.stairs_middle(way_out), 2)


def first_light(grid: Grid, maze: Maze, opened: float, clock: float) -> Drawing:
    """It marks the journey's last socket, and floods the chamber once that is filled."""
    if opened:
        return [Sprite("scenery/glow.png", grid.rect(*extent(maze.size).inset(-2)), 0.7 * opened)]
    alpha = 0.45 + 0.08 * math.sin(clock)
    return [grid.sprite("sunburst.png", middle(socket), 3, alpha) for socket in maze.sockets]


def exit_arrow(grid: Grid, way_out: surround.Exit, clock: float) -> Sprite:
    (x, y), (down, right) = middle(way_out[0]), DIRECTIONS[way_out[1]]
    reach = 0.28 + 0.04 * math.sin(clock * 3)
    centre = x + right * reach, y + down * reach
    return grid.sprite("chevron.svg", centre, 0.38, 1, ANGLES[way_out[1]])


def darkness(grid: Grid, size: int, seen: Rect, lantern: Point) -> Drawing:
    """Night over all but a pool of light.

    Its pieces are cut along whole squares, so that the painter has few sizes to keep.
    """
    x, y = (round(along * POOL_STEPS) / POOL_STEPS for along in lantern)
    whole_squares = Rect(int(seen.x), int(seen.y), int(seen.width), int(seen.height)).inset(-2)
    room = overlap(extent(size), whole_squares)
    pool = overlap(room, Rect(round(x), round(y), 0, 0).inset(-POOL_REACH))
    if min(pool.width, pool.height) <= 0:
        return [grid.block(room, DARK)]
    around = (
        Rect(room.x, room.y, room.width, pool.y - room.y),
        Rect(room.x, pool.bottom, room.width, room.bottom - pool.bottom),
        Rect(room.x, pool.y, pool.x - room.x, pool.height),
        Rect(pool.right, pool.y, room.right - pool.right, pool.height),
    )
    centre = x - pool.x, y - pool.y
    light = grid._replace(left=0, top=0).sprite("lantern.png", centre, 2 * POOL_REACH + 1.2)
    return [
        Layer(("pool", centre, grid.unit), grid.crisp(pool), lambda: [light]),
        *(grid.block(part, DARK) for part in around if min(part.width, part.height) > 0.01),
    ]


def glinting_eyes(grid: Grid, poses: list[Pose], lantern: Point) -> Drawing:
    return [
        grid.sprite(EYES[pose.piece], eye, 0.24)
        for pose in poses
        if pose.piece in EYES and not pose.asleep and math.dist((pose.x, pose.y), lantern) > 1.9
        for eye in figures.eyes(pose)
    ]
