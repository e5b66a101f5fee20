"""Ghosts of the figures where a turn would leave them, tagged with the arrow of its step."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from tombtumble.core.model import Outcome, Square, Turn
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Drawing, Layer, Rect, Shape, Sprite, faded
from tombtumble.puzzles.maze.pieces import WAIT
from tombtumble.puzzles.maze.view import stone
from tombtumble.puzzles.maze.view.acting import middle
from tombtumble.puzzles.maze.view.figures import Pose, figure
from tombtumble.puzzles.maze.view.grid import Grid

TAGS = {"U": "up", "D": "down", "L": "left", "R": "right", WAIT: "wait"}
TAG_SIDE = 0.27
SMALLEST_TAG_POINTS = 13
GHOST_ALPHA = 0.66


def foresee(grid: Grid, turns: Sequence[Turn]) -> Drawing:
    """A move that loses has a cross over the explorer's ghost, and no ghosts of monsters."""
    side = max(TAG_SIDE, min(0.45, SMALLEST_TAG_POINTS / grid.unit))
    haunted: dict[Square, str] = {}
    moves_to: defaultdict[Square, list[str]] = defaultdict(list)
    crosses: Drawing = []
    badged = {each.start for turn in turns for each in turn.beats[0].figures[1:]}
    badged |= {(x.row - 1, x.column) for turn in turns for x in turn.beats[0].stones if x.upright}
    for turn in turns:
        if turn.outcome is Outcome.REFUSED:
            continue
        standing = {each.start for each in turn.beats[0].figures}
        you, *monsters = turn.beats[-1].figures
        if turn.outcome is Outcome.LOST:
            (x, y), monsters = middle(you.end), []
            at, size = ((x + side * 0.8, y + 0.34), side) if turn.move == WAIT else ((x, y), 0.46)
            crosses.append(grid.sprite("tag-cross.svg", at, size))
        for each in (you, *monsters):
            if each.survives:
                moves_to[each.end].append(turn.move)
                if each.end not in standing:
                    haunted.setdefault(each.end, each.piece)
    pushes = (turn.beats[0].push for turn in turns if turn.outcome is not Outcome.REFUSED)
    drawing = [shape for push in pushes if push for shape in stone.ghost(grid, push.end)]
    drawing += [_ghost(grid, piece, square) for square, piece in haunted.items()]
    safe = sum(turn.outcome in (Outcome.PLAYING, Outcome.WON) for turn in turns)
    for square, moves in moves_to.items():
        if len(moves) < max(2, safe):  # where every move leads, there is nothing to tell apart
            drawing += _tags(grid, square, moves, side, square in badged)
    return drawing + crosses


def changes(grid: Grid, now: list[Pose], later: list[Pose]) -> Drawing:
    """Ghosts of the figures that will have moved, and a cross on any that will be destroyed."""
    left = {pose.piece for pose in later}
    doomed = [pose for pose in now if pose.piece not in left]
    crosses = [grid.sprite("tag-cross.svg", (pose.x, pose.y), 0.5) for pose in doomed]
    return [*ghosts(grid, [pose for pose in later if pose not in now] or later), *crosses]


def ghosts(grid: Grid, poses: list[Pose]) -> Drawing:
    """Each in a frame, as a faint figure alone is lost on a phone."""
    drawing: Drawing = []
    for pose in poses:
        frame = grid.rect(pose.x - 0.38, pose.y - 0.36, 0.76, 0.72)
        radius, line = grid.unit * 0.14, max(2, grid.unit * 0.03)
        drawing += [
            Box(frame, faded(theme.TURQUOISE, 0.35), radius),
            Box(frame.inset(-1), theme.INK, radius + 1, line + 2),
            Box(frame, theme.TURQUOISE, radius, line),
            _ghost(grid, pose.piece, (int(pose.y), int(pose.x)))._replace(alpha=0.88),
        ]
    return drawing


def is_tag(mark: Shape) -> bool:
    """Tags are the marks that a figure must not hide."""
    return isinstance(mark, Sprite) and mark.name.startswith("maze/tag-")


def _ghost(grid: Grid, piece: str, square: Square) -> Layer:
    # A layer fades as one picture, where faded parts would show through each other.
    shapes = partial(_ghost_shapes, grid._replace(left=0, top=0), piece)
    return Layer(("ghost", piece), grid.rect(square[1], square[0] - 0.1, 1, 1), shapes, GHOST_ALPHA)


def _ghost_shapes(grid: Grid, piece: str) -> Drawing:
    ring = grid.decal("ring-ghost.svg", Rect(0.14, 0.65, 0.72, 0.3))
    return [ring, *figure(grid, Pose(piece, 0.5, 0.6, size=0.78))]


def _tags(grid: Grid, square: Square, moves: list[str], side: float, badged: bool) -> Drawing:
    """Rows of tags at the foot of a square, or above a monster's badge or a stone's top there."""
    x, y = middle(square)
    y -= 0.42 * badged
    pitch = 0.88 * side
    in_a_row = int(1 / pitch)
    drawing: Drawing = []
    for place, move in enumerate(moves):
        row, column = divmod(place, in_a_row)
        row_length = min(in_a_row, len(moves) - row * in_a_row)
        centre = x + (column - (row_length - 1) / 2) * pitch, y + 0.34 - row * pitch
        drawing.append(grid.sprite(f"tag-{TAGS[move]}.svg", centre, side))
    return drawing
