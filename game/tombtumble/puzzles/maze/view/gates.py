"""The portcullis, which sinks into the floor, and the key that works it."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tombtumble.core.model import DIRECTIONS, Square
from tombtumble.drawing.easing import between, progress, smooth, there_and_back
from tombtumble.drawing.shapes import (
    Box,
    Drawing,
    Layer,
    Line,
    Point,
    Polygon,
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
GLOOM = rgb(0x1C1420, 0.5)  # between the bars, or brass is lost against sand
BRASS = rgb(0xF2C14E)
POST = rgb(0x1C6470)
GEM = rgb(0x6FF0DE)
HEIGHTS = 8  # pictures from closed to open
HOLES = (0.19, 0.29, 0.71, 0.81)  # shares of the way between the posts
SPIKE = 0.15
SMALLEST_LOCK_POINTS = 15


class Grille(NamedTuple):
    """Lengths are in squares, from the post at the gate's left or far end."""

    other_post: Point
    shut: Rect
    beam: float  # its thickness
    bars: int
    rails: tuple[float, ...]  # how far below the top
    bounds: Rect


GRILLES = {
    "D": Grille((1, 0), Rect(0.1, -0.33, 0.8, 0.43), 0.05, 6, (0.2,), Rect(-0.15, -0.6, 1.3, 0.8)),
    # Edge on, a gate is one line, and leaning, a ladder. So this one shows a tall, narrow face.
    "R": Grille(
        (0, 1), Rect(-0.21, -0.09, 0.42, 0.84), 0.09, 4, (0.22, 0.6), Rect(-0.3, -0.35, 0.6, 1.5)
    ),
}


def gate(grid: Grid, square: Square, side: str, openness: float) -> Layer:
    """The gate below ('D') or right of ('R') a square."""
    x, y = _first_post(square, side)
    bounds, sunk = GRILLES[side].bounds, round(openness * HEIGHTS)
    inside = Grid(-bounds.x * grid.unit, -bounds.y * grid.unit, grid.unit, grid.scale)
    shapes = partial(_portcullis, inside, GRILLES[side], sunk / HEIGHTS)
    return Layer(("portcullis", side, sunk), grid.rect(*bounds.moved(x, y)), shapes)


def lock(grid: Grid, square: Square, side: str, openness: float) -> Sprite:
    """The key's own emblem, which every gate bears, and which sinks with it."""
    (x, y), grille = _first_post(square, side), GRILLES[side]
    across, down = grille.shut.centre
    at = x + across, y + between(down, grille.other_post[1] * 0.46, openness)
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


def _first_post(square: Square, side: str) -> Point:
    row, column = square
    return (column, row + 1) if side == "D" else (column + 1, row)


def _portcullis(grid: Grid, grille: Grille, sunk: float) -> Drawing:
    (x, y), drawing = grille.other_post, Drawing()
    if sunk:  # dots, since a line from post to post would still look like a barrier
        drawing += [disc(grid.point(x * at, y * at), 0.028 * grid.unit, IRON) for at in HOLES]
    drawing += _post(grid, 0, 0)
    if sunk < 1:
        drawing += _bars(grid, grille, sunk)
    return drawing + _post(grid, x, y)


def _bars(grid: Grid, grille: Grille, sunk: float) -> Drawing:
    """A beam, the bars that hang from it and their spikes, as far as they are above the floor."""
    shut, unit = grille.shut, grid.unit
    top = between(shut.y, shut.bottom - grille.beam, sunk)
    foot = shut.bottom - (0 if sunk else SPIKE)
    xs = [shut.x + shut.width * (n + 0.5) / grille.bars for n in range(grille.bars)]
    rails = [top + down for down in grille.rails if top + down < foot]
    rods = [[grid.point(x, top + grille.beam), grid.point(x, foot)] for x in xs]
    rods += [[grid.point(shut.x + 0.02, y), grid.point(shut.right - 0.02, y)] for y in rails]
    spikes = [
        [grid.point(x - 0.026, foot), grid.point(x, shut.bottom), grid.point(x + 0.026, foot)]
        for x in xs
        if not sunk
    ]
    beam = grid.rect(shut.x, top, shut.width, grille.beam)
    gloom = grid.rect(xs[0], top, xs[-1] - xs[0], max(0, foot - top))
    return [
        Box(gloom, GLOOM),
        *(Line(rod, IRON, 0.075 * unit) for rod in rods),
        *(Line([*spike, spike[0]], IRON, 0.055 * unit) for spike in spikes),
        *(Line(rod, BRASS, 0.034 * unit) for rod in rods),
        *(Polygon(spike, BRASS) for spike in spikes),
        Box(beam.inset(-0.022 * unit), IRON, 0.04 * unit),
        Box(beam, POST, 0.02 * unit),
    ]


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
