"""What a turn adds to its steps: fights, waiting, dust, and the ways in which a level ends."""

from __future__ import annotations

import math
from typing import NamedTuple

from tombtumble.core.model import Square
from tombtumble.drawing.board import Shot
from tombtumble.drawing.easing import ease_out, progress, smooth, there_and_back
from tombtumble.drawing.shapes import Drawing, Point, Sprite
from tombtumble.puzzles.maze.pieces import BODIES, WAIT
from tombtumble.puzzles.maze.rules import MazeBeat
from tombtumble.puzzles.maze.view import acting
from tombtumble.puzzles.maze.view.figures import Pose, breathing
from tombtumble.puzzles.maze.view.grid import Grid
from tombtumble.puzzles.maze.view.script import CRUSH, FIGHT, PAUSE, SINK, Ending, MazeScript, Span

STAIR_WALKS = {"U": (0, -0.85), "D": (0, 0.72), "L": (-0.86, -0.3), "R": (0.86, -0.3)}
LOOKING_BACK = dict(zip("UDLR", "DURL", strict=True))
SHRINKING = (1, 0.8, 0.6)  # few sizes, as the painter keeps a picture of each
SNORES = (0.15, 0.21)  # their sizes, from the lowest


class MazeScene(NamedTuple):
    poses: list[Pose]
    below: Drawing  # on the floor
    above: Drawing  # in the air


def stage(
    grid: Grid, timeline: MazeScript, time: float, way_out: str, reduced_motion: bool
) -> MazeScene:
    if time >= timeline.duration:
        time = math.inf  # rounding must not leave a scene a hair short of its end
    poses, share = acting.poses(timeline, time, reduced_motion), timeline.ending_share(time)
    if not share:
        return MazeScene(poses, [], _asides(grid, timeline, time, reduced_motion))
    if timeline.ending is Ending.CAUGHT:
        return _caught(grid, poses, share, reduced_motion)
    if timeline.ending is Ending.TRAP:
        return _trapped(grid, poses, share)
    if timeline.ending is Ending.STONE_LOST:
        return _stone_lost(grid, poses, timeline.spans[0].beat, share)
    return _escape(grid, poses, share, way_out, reduced_motion)


def laid_to_rest(
    grid: Grid, scene: MazeScene, timeline: MazeScript, shot: Shot, way_out: str
) -> MazeScene:
    """The last escape. With nothing left to guard, each monster lies down and sleeps.

    The explorer looks back at them, where a cheer would wake them.
    """
    share = 1 if shot.elapsed >= timeline.duration else timeline.ending_share(shot.elapsed)
    if not share:
        return scene
    asleep = 1 if shot.reduced_motion else share
    you, *monsters = scene.poses
    if you.mood:
        you = Pose(you.piece, you.x, you.y, LOOKING_BACK[way_out])
    sleepers = [Pose(each.piece, each.x, each.y, asleep=asleep) for each in monsters]
    snores = [snore for sleeper in sleepers for snore in _snores(grid, sleeper, shot.clock)]
    return MazeScene([you, *sleepers], scene.below, snores)


def _snores(grid: Grid, sleeper: Pose, clock: float) -> Drawing:
    alpha = progress(sleeper.asleep, 0.75, 0.25)
    x, y = sleeper.x - 0.14, sleeper.y - 0.34 + 0.02 * breathing(sleeper, clock)
    return [
        grid.sprite("snore.svg", (x + 0.17 * n, y - 0.14 * n), side, alpha)
        for n, side in enumerate(SNORES)
        if alpha
    ]


def _asides(grid: Grid, timeline: MazeScript, time: float, reduced_motion: bool) -> Drawing:
    span, drawing = timeline.span_at(time), []
    if not reduced_motion:
        for square in span.fights:
            drawing += _scuffle(grid, acting.middle(square), progress(time, span.arrival, FIGHT))
        drawing += _landing(grid, timeline.spans[0], time)
    if timeline.turn.move == WAIT:
        share = progress(time, 0, max(PAUSE, timeline.last_beat_end))
        drawing += _hourglass(grid, acting.middle(timeline.explorer.end), share)
    return drawing


def _landing(grid: Grid, span: Span, time: float) -> Drawing:
    """What flies up where the stone crushes a monster, or comes to rest in its socket."""
    if not (span.beat.push and (square := span.beat.push.weighs_on)):
        return []
    centre, drawing = acting.middle(square), Drawing()
    if span.crushes:
        share = progress(time, span.arrival, CRUSH)
        drawing += _burst(grid, "puff.svg", centre, share, 9, 0.42)
        drawing += _burst(grid, "star.svg", (centre[0], centre[1] - 0.3), share, 5, 0.24)
    if span.sinks and 0 < (share := progress(time, span.arrival + SINK, CRUSH)) < 1:
        drawing.append(grid.sprite("sunburst.png", centre, 2, 1 - share))
        drawing += _burst(grid, "puff.svg", centre, share, 8, 0.26)
    return drawing


def gate_dust(grid: Grid, square: Square, side: str, share: float) -> Drawing:
    """Puffs that roll out from both sides of a gate's slot."""
    if not 0 < share < 1:
        return []
    (x, y), out = acting.middle(square), 0.1 + 0.26 * ease_out(share)
    offsets = [(along, 0.5 + way * out) for along in (-0.3, 0, 0.3) for way in (-1, 1)]
    places = [(x + a, y + b) if side == "D" else (x + b, y + a) for a, b in offsets]
    return [grid.sprite("puff.svg", place, 0.26, 1 - share) for place in places]


def _hourglass(grid: Grid, explorer: Point, share: float) -> Drawing:
    if not 0 < share < 1:
        return []
    over_head = explorer[0] + 0.32, explorer[1] - 0.6 - 0.15 * ease_out(share)
    return [
        grid.sprite("hourglass.svg", over_head, 0.4, min(1, 4 * (1 - share)), 180 * smooth(share))
    ]


def _scuffle(grid: Grid, centre: Point, share: float) -> Drawing:
    if not 0 < share < 1:
        return []
    x, y = centre
    alpha = min(1, 1.8 * there_and_back(share))
    return [
        grid.sprite("sunburst.png", centre, 2, max(0, 1 - 3 * share)),
        grid.sprite("dust.svg", (x, y - 0.06), 1.15, alpha, 260 * share),
        *_burst(grid, "puff.svg", centre, share, 5, 0.3),
        *_burst(grid, "star.svg", (x, y - 0.2), share, 4, 0.22),
    ]


def _burst(grid: Grid, name: str, centre: Point, share: float, count: int, side: float) -> Drawing:
    if not 0 < share < 1:
        return []
    reach, alpha = 0.3 + 0.45 * ease_out(share), min(1, 2.5 * (1 - share))
    turns = [math.tau * (n + 0.3 + 0.3 * share) / count for n in range(count)]
    places = [(centre[0] + reach * math.cos(t), centre[1] + reach * math.sin(t)) for t in turns]
    return [grid.sprite(name, place, side, alpha) for place in places]


def _caught(grid: Grid, poses: list[Pose], share: float, reduced_motion: bool) -> MazeScene:
    you, *monsters = poses
    centre = you.x, you.y
    catchers = [monster for monster in monsters if math.dist((monster.x, monster.y), centre) < 0.5]
    others = [monster for monster in monsters if monster not in catchers]
    catcher, apart = catchers[0], 0.22 * ease_out(progress(share, 0, 0.2))
    defeat = BODIES[catcher.piece].victim
    gloat = 0 if reduced_motion else 0.12 * there_and_back(progress(share, 0.65, 0.35))
    victim = Pose(you.piece, you.x - apart, you.y + 0.03, mood="afraid" if share < 0.4 else defeat)
    victor = Pose(catcher.piece, you.x + apart, you.y - 0.03, lift=gloat, mood="glad")
    above = [] if reduced_motion else _scuffle(grid, centre, progress(share, 0.1, 0.6))
    if share > 0.6:
        for n in range(3):
            turn = math.tau * (n / 3 + (0 if reduced_motion else share))
            place = victim.x - 0.1 + 0.26 * math.cos(turn), victim.y - 0.68 + 0.08 * math.sin(turn)
            above.append(grid.sprite("star.svg", place, 0.17))
    alarm = grid.sprite("ring-danger.svg", centre, 1, progress(share, 0, 0.3))
    return MazeScene([victim, victor, *others], [alarm], above)


def _trapped(grid: Grid, poses: list[Pose], share: float) -> MazeScene:
    you, *monsters = poses
    centre, fall = (you.x, you.y), progress(share, 0.3, 0.35)
    below: Drawing = [
        grid.sprite("ring-danger.svg", centre, 1, progress(share, 0, 0.3)),
        grid.sprite("pit.svg", centre, 1, progress(share, 0, 0.12)),
    ]
    if fall < 1:
        flailing = Pose(
            you.piece,
            *centre,
            stride=math.sin(share * 5 * math.tau),
            lift=0.16 * there_and_back(progress(share, 0, 0.4)),
            mood="afraid",
            size=SHRINKING[int(fall * len(SHRINKING))],
            alpha=1 - fall**3,
        )
        return MazeScene([flailing, *monsters], below, [])
    landing = progress(share, 0.65, 0.35)
    below.append(grid.sprite("explorer-clinging.svg", centre, 1, landing))
    x, y = you.x - 0.3 + 0.3 * landing, you.y - 0.3 - 0.3 * landing - 0.4 * there_and_back(landing)
    hat = Sprite("maze/explorer-hat.svg", grid.rect(x, y, 0.64, 0.4), angle=380 * landing)
    return MazeScene(monsters, below, [hat])


def _stone_lost(grid: Grid, poses: list[Pose], beat: MazeBeat, share: float) -> MazeScene:
    you, *monsters = poses
    assert beat.push
    centre = acting.middle(beat.push.end.squares()[0])
    pit: Drawing = [
        grid.sprite("ring-danger.svg", centre, 1, progress(share, 0, 0.3)),
        grid.sprite("pit.svg", centre, 1.1, progress(share, 0, 0.12)),
    ]
    dust = _burst(grid, "puff.svg", centre, progress(share, 0.6, 0.4), 6, 0.3)
    return MazeScene([Pose(you.piece, you.x, you.y, mood="afraid"), *monsters], pit, dust)


def _escape(
    grid: Grid, poses: list[Pose], share: float, way_out: str, reduced_motion: bool
) -> MazeScene:
    you, *monsters = poses
    climb, cheer = progress(share, 0, 0.6), progress(share, 0.6, 0.4)
    across, down = STAIR_WALKS[way_out]
    x, y = you.x + across * smooth(climb), you.y + down * smooth(climb)
    dawn = 0 if reduced_motion else smooth(climb) * (1 - cheer**3)
    light: Drawing = [grid.sprite("sunburst.png", (you.x + across, you.y + down - 0.2), 3.4, dawn)]
    if not cheer:
        stride = math.sin(climb * 2 * math.tau)
        return MazeScene(
            [Pose(you.piece, x, y, way_out, stride, 0.04 * abs(stride)), *monsters], light, []
        )
    jump = 0 if reduced_motion else 0.2 * there_and_back(cheer)
    stars = [] if reduced_motion else _burst(grid, "star.svg", (x, y - 0.3), cheer, 7, 0.22)
    return MazeScene([Pose(you.piece, x, y, lift=jump, mood="glad"), *monsters], light, stars)
