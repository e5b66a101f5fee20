"""The portcullis, which sinks into a slot in the floor, and the key that works it."""

from __future__ import annotations

from functools import partial

from tombtumble.core.model import DIRECTIONS, Square
from tombtumble.drawing.easing import between, progress, smooth, there_and_back
from tombtumble.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Line,
    Point,
    Rect,
    Shape,
    Sprite,
    disc,
    rgb,
)
from tombtumble.puzzles.maze.view.acting import middle
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.script import KEY_SPIN, MazeScript

IRON = rgb(0x1C1420)
BRASS = rgb(0xF2C14E)
POST = rgb(0x1C6470)
GEM = rgb(0x6FF0DE)
BARS = (0.2, 0.35, 0.5, 0.65, 0.8)
RAILS = (0, 0.85)  # shares of the height, from the top
HEIGHTS = 8  # pictures from closed to open
SUNKEN = 0.07
SMALLEST_LOCK_POINTS = 15
# Seen truly edge on, a gate would be one line, so that one leans to show its bars.
RISES = {"D": (0.0, -0.42), "R": (0.3, -0.1)}
BOUNDS = {"D": Rect(-0.15, -0.6, 1.3, 0.8), "R": Rect(-0.25, -0.45, 0.55, 1.6)}


def gate(grid: Grid, square: Square, side: str, openness: float) -> Layer:
    """The gate below ('D') or right of ('R') a square."""
    row, column = square
    x, y = (column, row + 1) if side == "D" else (column + 1, row)
    bounds, sunk = BOUNDS[side], round(openness * HEIGHTS)
    inside = Grid(-bounds.x * grid.unit, -bounds.y * grid.unit, grid.unit, grid.scale)
    shapes = partial(_portcullis, inside, side, between(1, SUNKEN, sunk / HEIGHTS))
    return Layer(("portcullis", side, sunk), grid.rect(*bounds.moved(x, y)), shapes)


def lock(grid: Grid, square: Square, side: str, openness: float) -> Sprite:
    """The key's own emblem, which every gate bears, and which sinks with it."""
    (x, y), (down, right), (rise_x, rise_y) = middle(square), DIRECTIONS[side], RISES[side]
    up = (1 - openness) / 2
    at = x + (0.34 + rise_x * up) * right, y + 0.52 * down - 0.04 * right + rise_y * up
    return grid.sprite("gate-lock.svg", at, max(0.3, min(0.5, SMALLEST_LOCK_POINTS / grid.unit)))


def ghost(grid: Grid, square: Square, side: str, is_open: bool) -> Shape:
    """A gate that will have closed, seen through, or a mark on one that will have opened."""
    if not is_open:
        return gate(grid, square, side, 0)._replace(alpha=0.6)
    (x, y), (down, right) = middle(square), DIRECTIONS[side]
    return grid.sprite("gate-opens.svg", (x + right / 2, y + down * 0.32), 0.46)


def keys(
    grid: Grid, squares: list[Square], timeline: MazeScript | None, time: float
) -> tuple[Drawing, Drawing]:
    """Keys that lie on their plates, and those that leap above whoever treads on them."""
    angle, trodden, leap = 0.0, set[Square](), 0.0
    if timeline:
        angle = 90.0 * timeline.spans[0].beat.gates_were_open
        for span in timeline.spans:
            if span.toggles:
                share = progress(time, span.footfall, KEY_SPIN)
                angle += (450 if span.beat.gates_open else -450) * smooth(share)
                if 0 < share < 1:
                    trodden = {f.end for f in span.beat.figures if f.start != f.end}
                    if span.beat.push and span.beat.push.weighs_on:
                        trodden.add(span.beat.push.weighs_on)
                    leap = there_and_back(share)
    lying: Drawing = []
    leaping: Drawing = []
    for square in squares:
        x, y = middle(square)
        if square in trodden:
            leaping.append(grid.sprite("daylight.png", (x, y - 0.85 * leap), 1.1, leap))
            leaping.append(grid.sprite("key.svg", (x, y - 0.85 * leap), 0.7, 1, angle % 360))
        else:
            lying.append(grid.sprite("key.svg", (x, y - 0.03), 0.7, 1, angle % 360))
    return lying, leaping


def _portcullis(grid: Grid, side: str, height: float) -> Drawing:
    rise_x, rise_y = RISES[side]

    def at(along: float, up: float) -> Point:
        x, y = (along, 0.02) if side == "D" else (-0.16, along - 0.04)
        return grid.point(x + rise_x * up, y + rise_y * up)

    rods = [[at(along, 0), at(along, height)] for along in BARS]
    rods += [[at(0.12, height - rail), at(0.88, height - rail)] for rail in RAILS if rail < height]
    drawing: Drawing = [Line([at(0.08, 0), at(0.92, 0)], IRON, 0.08 * grid.unit)]
    drawing += _post(grid, 0, 0)
    drawing += [Line(rod, IRON, 0.075 * grid.unit) for rod in rods if height > SUNKEN + 0.01]
    drawing += [Line(rod, BRASS, 0.034 * grid.unit) for rod in rods]
    return drawing + (_post(grid, 1, 0) if side == "D" else _post(grid, 0, 1))


def _post(grid: Grid, x: float, y: float) -> Drawing:
    solid, unit = grid.rect(x - 0.1, y - 0.27, 0.2, 0.36), grid.unit
    cap = grid.rect(x - 0.1, y - 0.27, 0.2, 0.18)
    return [
        Box(solid.inset(-0.022 * unit), IRON, 0.04 * unit),
        Box(solid, POST, 0.02 * unit),
        Box(cap, BRASS, 0.02 * unit),
        disc(cap.centre, 0.062 * unit, IRON),
        disc(cap.centre, 0.046 * unit, GEM),
    ]
