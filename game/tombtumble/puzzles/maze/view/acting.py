"""How every figure stands at a moment of a turn's beats."""

from __future__ import annotations

import math

from tombtumble.core.model import DIRECTIONS, Outcome, Square, Turn, beside
from tombtumble.drawing.easing import between, ease_out, progress, smooth, there_and_back
from tombtumble.drawing.shapes import Point
from tombtumble.puzzles.maze.level import Maze
from tombtumble.puzzles.maze.pieces import BODIES, FIGURE_LETTERS
from tombtumble.puzzles.maze.rules import Figure, squares_under
from tombtumble.puzzles.maze.view.figures import Pose
from tombtumble.puzzles.maze.view.script import FIGHT, MazeScript, Span

BUMP = 0.14  # squares
STRAIN = 0.09
SHOULDER = 0.26  # how far the explorer leans into the stone
ARRIVAL = 0.45  # seconds after the level opens, by which every figure has landed
DROP = 0.45  # squares


def middle(square: Square) -> Point:
    return square[1] + 0.5, square[0] + 0.5


def as_written(maze: Maze) -> list[Pose]:
    return [Pose(maze.piece(square), *middle(square)) for square in maze.find(FIGURE_LETTERS)]


def at_rest(turn: Turn) -> list[Pose]:
    """Where a turn leaves the explorer, then each monster that is still there."""
    return [Pose(f.piece, *middle(f.end)) for f in turn.beats[-1].figures if f.survives]


def arriving(pose: Pose, age: float) -> Pose:
    """The explorer lands last, which is where that leaves the eye."""
    if age >= ARRIVAL:
        return pose
    share = progress(age, 0, ARRIVAL * (1 if pose.is_explorer else 0.6))
    return pose._replace(lift=pose.lift + DROP * (1 - share * share))


def poses(timeline: MazeScript, time: float, reduced_motion: bool) -> list[Pose]:
    """The explorer, then each monster that is still there."""
    span = timeline.span_at(time)
    you, *monsters = span.beat.figures
    acted = [_monster(monster, you.end, span, time, reduced_motion) for monster in monsters]
    return [_explorer(timeline, time, reduced_motion), *(pose for pose in acted if pose.alpha > 0)]


def _explorer(timeline: MazeScript, time: float, reduced_motion: bool) -> Pose:
    you, move = timeline.explorer, timeline.turn.move
    if not move:
        return Pose(you.piece, *middle(you.end))
    share = progress(time, 0, timeline.spans[0].length)
    effort = there_and_back(share)
    if move not in DIRECTIONS:
        return Pose(you.piece, *middle(you.end), stride=effort, lean=effort)
    if timeline.spans[0].beat.push and share < 1:
        x, y = _along(you, share**2)  # at the pace of the stone
        leaning = Pose(
            you.piece, x, y, move, _lead_foot(you) * effort, lean=2 * effort, pushing=True
        )
        return _pushing(leaning, 0 if reduced_motion else SHOULDER * effort)
    if timeline.turn.outcome is Outcome.REFUSED:
        return _pushing(
            Pose(you.piece, *middle(you.end), move, lean=effort),
            0 if reduced_motion else BUMP * effort,
        )
    x, y = _along(you, between(share, ease_out(share), 0.6))
    return Pose(you.piece, x, y, move, _lead_foot(you) * effort, 0.05 * effort, effort)


def _monster(monster: Figure, prey: Square, span: Span, time: float, reduced_motion: bool) -> Pose:
    piece, start, end, survives, barred = monster
    resting = Pose(piece, *middle(end), _watching(end, prey))
    if span.crushes and not survives:
        return resting._replace(facing="D", mood="afraid", alpha=time < span.arrival)
    if time >= span.arrival and end in span.fights:
        return _fighting(resting, survives, progress(time, span.arrival, FIGHT), reduced_motion)
    if piece not in span.beat.movers or time >= span.end:
        return resting
    share = progress(time, span.start, span.length)
    effort = there_and_back(share)
    if start == end:
        at_the_stone = (
            way for way in barred if beside(start, way) in squares_under(span.beat.stones)
        )
        facing = next(at_the_stone, _direction(start, prey))
        straining = resting._replace(facing=facing, lean=effort, stride=effort / 2)
        return _pushing(straining, 0 if reduced_motion else STRAIN * effort)
    x, y = _along(monster, smooth(share))
    if BODIES[piece].upright:
        stride, lift = _lead_foot(monster) * effort, 0.04 * effort
    else:
        stride, lift = math.sin(share * 2 * math.tau), 0
    return Pose(piece, x, y, _direction(start, end), stride, lift, effort)


def _fighting(pose: Pose, wins: bool, share: float, reduced_motion: bool) -> Pose:
    if share >= 1:
        return pose._replace(alpha=float(wins))
    side = -1 if wins else 1
    tussle = 0 if reduced_motion else math.sin(share * 3 * math.tau)
    return pose._replace(
        x=pose.x + side * there_and_back(share) * (0.24 + 0.06 * tussle),
        facing="R" if wins else "L",
        stride=tussle,
        lift=0.06 * abs(tussle),
        alpha=1 if wins else 1 - progress(share, 0.55, 0.25),
    )


def _along(figure: Figure, share: float) -> Point:
    (x, y), (to_x, to_y) = middle(figure.start), middle(figure.end)
    return between(x, to_x, share), between(y, to_y, share)


def _pushing(pose: Pose, distance: float) -> Pose:
    down, right = DIRECTIONS[pose.facing]
    return pose._replace(x=pose.x + right * distance, y=pose.y + down * distance)


def _lead_foot(figure: Figure) -> int:
    """The floor is chequered, so its colour makes the feet take turns."""
    return 1 if sum(figure.end) % 2 else -1


def _direction(start: Square, target: Square) -> str:
    down, right = target[0] - start[0], target[1] - start[1]
    if abs(right) > abs(down):
        return "R" if right > 0 else "L"
    return "U" if down < 0 else "D"


def _watching(square: Square, prey: Square) -> str:
    """A monster at rest never turns its back, as its face is what tells it apart."""
    return _direction(square, prey).replace("U", "D")
