"""The explorer and the monsters, each a puppet of a few sprites.

A part's place is in hundredths of the figure's size, from between its feet, as in its SVG file.
"""

from __future__ import annotations

import cmath
import math
from typing import NamedTuple

from tombtumble.drawing.easing import between, progress, smooth
from tombtumble.drawing.shapes import Drawing, Point, Rect, Sprite
from tombtumble.puzzles.maze.pieces import (
    BODIES,
    EXPLORER,
    HORIZONTAL,
    HUMAN,
    MUMMY,
    PIECES,
    SCORPION,
    Monster,
)
from tombtumble.puzzles.maze.view.grid import READABLE_POINTS, Grid

FEET = 0.22  # how far below the middle of its square a figure stands
STATURE = 0.94
POINTER_POINTS = 20
BADGE = 0.38
SMALLEST_BADGE_POINTS = 19
VIEWS = {"U": "back", "D": "front", "L": "side", "R": "side"}
ART = {letter: f"maze/{piece.name.replace(' ', '-')}" for letter, piece in PIECES.items()}

HEAD = Rect(-40, -112, 80, 72)
BODY = Rect(-36, -58, 72, 48)
LEG = Rect(-14, -26, 32, 30)
SWINGING_ARM = Rect(-28, -28, 56, 56)
REACHING_ARM = Rect(-10, -12, 52, 28)
GRASPING_ARM = Rect(-12, -12, 32, 36)
SHELL = Rect(-40, -50, 80, 52)
TAIL = Rect(-44, -88, 88, 72)
CLAW = Rect(-18, -18, 36, 36)
LEGS_FROM_FRONT = Rect(-4, -34, 46, 38)
LEGS_FROM_SIDE = Rect(-36, -20, 60, 24)
VICTIM = Rect(-45, -100, 90, 106)


class Pose(NamedTuple):
    piece: str
    x: float  # the middle of its square, in columns
    y: float
    facing: str = "D"
    stride: float = 0  # -1 to 1: which foot leads, and how far
    lift: float = 0  # above its shadow, in squares
    lean: float = 0  # 0 to 1, the way it faces
    mood: str = ""  # "glad" or "afraid" raises the arms; any other is a victim's picture
    size: float = 1
    alpha: float = 1
    pushing: bool = False
    asleep: float = 0  # 0 to 1: how far a monster has lain down

    @property
    def is_explorer(self) -> bool:
        return self.piece == EXPLORER.letter


class Puppet:
    """Collects the parts of one figure, back to front."""

    def __init__(self, grid: Grid, pose: Pose) -> None:
        self.parts: Drawing = []
        self._x, self._y = grid.point(pose.x, pose.y + FEET - pose.lift)
        self._zoom = grid.unit * STATURE * pose.size / 100
        self._art, self._alpha = ART[pose.piece], pose.alpha
        self._faces_left = pose.facing == "L"

    def add(
        self, part: str, box: Rect, x: float = 0, y: float = 0, angle: float = 0, flip: bool = False
    ) -> None:
        """A part moved by x and y. Flipping puts it on the figure's other side."""
        left, top, width, height = box
        left, zoom, mirrored = left + x, self._zoom, flip != self._faces_left
        if mirrored:
            left, angle = -left - width, -angle
        rect = Rect(self._x + left * zoom, self._y + (top + y) * zoom, width * zoom, height * zoom)
        self.parts.append(Sprite(f"{self._art}-{part}.svg", rect, self._alpha, mirrored, angle))

    def tip(self, degrees: float, across: float, down: float) -> None:
        """Turns all the parts so far about the feet, and then moves them."""
        turn = cmath.rect(1, math.radians(degrees))
        feet, shift = complex(self._x, self._y), complex(across, down) * self._zoom
        for index, part in enumerate(self.parts):
            assert isinstance(part, Sprite)
            at = feet + (complex(*part.rect.centre) - feet) * turn + shift
            rect = Rect.around((at.real, at.imag), part.rect.width, part.rect.height)
            self.parts[index] = part._replace(rect=rect, angle=part.angle + degrees)


def figure(grid: Grid, pose: Pose, breath: float = 0) -> Drawing:
    puppet = Puppet(grid, pose)
    if pose.asleep:
        SLEEPERS[BODIES[pose.piece]](puppet, pose, breath)
    elif pose.mood in ("", "glad", "afraid"):
        BUILDERS[BODIES[pose.piece]](puppet, pose, breath)
    else:
        puppet.add(pose.mood, VICTIM)
    return puppet.parts


def other_views(grid: Grid, poses: list[Pose]) -> Drawing:
    """Each kind of figure from every side."""
    pieces = dict.fromkeys(pose.piece for pose in poses)
    turned = (Pose(piece, 0, 0, facing) for piece in pieces for facing in "RUD")
    return [part for pose in turned for part in figure(grid, pose)]


def outline(pose: Pose) -> Rect:
    """The squares' worth of picture that a figure covers at rest, from its hat to its feet."""
    return Rect(pose.x - 0.38, pose.y - 0.8, 0.76, 1.15)


def breathing(pose: Pose, clock: float) -> float:
    """From -1 to 1, out of step with the neighbours. A clock at 0 is still."""
    return math.sin(clock * 2.6 + pose.x * 0.9 + pose.y * 1.3) if clock else 0


def footing(grid: Grid, pose: Pose) -> Drawing:
    """A contact shadow and, to pick the explorer out, a ring."""
    width = 0.66 if BODIES[pose.piece].upright and pose.asleep < 0.5 else 0.9
    x, y = pose.x, pose.y + FEET - 0.04
    shadow = Sprite("maze/shadow.svg", grid.rect(x - width / 2, y - 0.13, width, 0.25), pose.alpha)
    if not pose.is_explorer or pose.mood:
        return [shadow]
    return [shadow, Sprite("maze/ring.svg", grid.rect(x - 0.33, y - 0.15, 0.66, 0.27), pose.alpha)]


def badge(grid: Grid, pose: Pose) -> Drawing:
    """A two-headed arrow at a monster's feet, along the axis that it tries first."""
    monster = PIECES[pose.piece]
    alpha = pose.alpha * (1 - progress(pose.asleep, 0, 0.25))
    if not isinstance(monster, Monster) or pose.mood or not alpha:
        return []
    side = max(BADGE, min(0.6, SMALLEST_BADGE_POINTS / grid.unit))
    at = (
        (pose.x, pose.y + 0.33) if monster.axes[0] == HORIZONTAL else (pose.x + 0.33, pose.y + 0.16)
    )
    return [grid.sprite(f"first-{monster.axes[0]}.svg", at, side, alpha)]


def pointer(grid: Grid, poses: list[Pose]) -> Drawing:
    """An arrowhead over an explorer who is too small to find."""
    if grid.unit >= READABLE_POINTS:
        return []
    side = POINTER_POINTS / grid.unit
    return [
        grid.sprite("pointer.svg", (pose.x, pose.y - 0.7 - side / 2), side)
        for pose in poses
        if pose.is_explorer
    ]


def eyes(pose: Pose) -> list[Point]:
    """Where a monster's eyes are, to be seen in the dark."""
    y = pose.y + FEET - pose.lift - (0.69 if BODIES[pose.piece].upright else 0.18) * STATURE
    middle = pose.x + {"L": -0.1, "R": 0.1}.get(pose.facing, 0)
    return [(middle - 0.08, y), (middle + 0.08, y)]


def _legs(puppet: Puppet, pose: Pose) -> None:
    stride = pose.stride
    if pose.facing in "LR":
        puppet.add("leg-side", LEG, 3 - 10 * stride, -1 - 2 * abs(stride), 30 * stride)
        puppet.add("leg-side", LEG, -4 + 11 * stride, 0, -30 * stride)
    else:
        puppet.add("leg-front", LEG, 8.5, min(0, 6 * stride))
        puppet.add("leg-front", LEG, 8.5, min(0, -6 * stride), flip=True)


def _explorer(puppet: Puppet, pose: Pose, breath: float) -> None:
    view, swing = VIEWS[pose.facing], 50 * pose.stride
    chest, head = 0.7 * breath, 1.3 * breath
    if view == "side":
        far, near = (-100, -80) if pose.pushing else (-swing, swing)
        puppet.add("arm", SWINGING_ARM, 3 + 8 * pose.pushing, chest - 42, far)
        _legs(puppet, pose)
        puppet.add("body-side", BODY, 2 * pose.lean, chest)
        puppet.add("arm", SWINGING_ARM, 8 * pose.pushing, chest - 41, near)
        puppet.add("head-side", HEAD, 5 * pose.lean, head)
        return
    _legs(puppet, pose)
    for flip, side in ((False, 1), (True, -1)):
        angle = -125 if pose.mood else {"back": -160, "front": 25}[view] if pose.pushing else -16
        puppet.add("arm", SWINGING_ARM, 18, chest - 42, angle + side * swing / 3, flip)
    puppet.add(f"body-{view}", BODY, 0, chest)
    puppet.add(f"head-{pose.mood or view}", HEAD, 0, head + 2 * pose.lean)


def _mummy(puppet: Puppet, pose: Pose, breath: float) -> None:
    view, lean, sway = VIEWS[pose.facing], pose.lean, 1.6 * breath + 4 * pose.stride
    chest, head = 0.7 * breath, 1.4 * breath + 3 * lean
    if view == "side":
        puppet.add("arm-side", REACHING_ARM, 5 + 7 * lean, -47 - sway)
        _legs(puppet, pose)
        puppet.add("body-side", BODY, 4 * lean, chest)
        puppet.add("head-side", HEAD, 2 + 9 * lean, head, 12 * lean)
        puppet.add("arm-side", REACHING_ARM, 7 * lean - 2, -39 + sway)
        return
    _legs(puppet, pose)
    if view == "front":
        puppet.add("body-front", BODY, 2 * pose.stride, chest)
    raised = bool(pose.mood) or view == "back"
    for flip, side in ((False, 1), (True, -1)):
        y, angle = (-52, -100) if raised else (-44, 0)
        puppet.add("arm-front", GRASPING_ARM, 19, y + side * sway, angle, flip)
    if view == "back":
        puppet.add("body-back", BODY, 2 * pose.stride, chest)
    puppet.add(f"head-{view}", HEAD, 5 * pose.stride, head, 8 * pose.stride)


def _scorpion(puppet: Puppet, pose: Pose, breath: float) -> None:
    view, scuttle = VIEWS[pose.facing], 4 * pose.stride
    pinch = 1.2 * breath - (14 if pose.mood else 0)
    if view == "side":
        puppet.add("legs-side", LEGS_FROM_SIDE, 6 - scuttle, -4)
        puppet.add("claw", CLAW, 29 + 5 * pose.lean, -27 - pinch, -70)
        puppet.add("tail-side", TAIL, 1.2 * breath + 5 * pose.lean, 0)
        puppet.add("body-side", SHELL, -2, 0.6 * breath)
        puppet.add("legs-side", LEGS_FROM_SIDE, scuttle)
        puppet.add("claw", CLAW, 30 + 5 * pose.lean, -7 + pinch, -40)
        return
    for flip, side in ((False, 1), (True, -1)):
        puppet.add("legs", LEGS_FROM_FRONT, 0, side * scuttle - 3, 0, flip)
    if view == "front":
        puppet.add("tail-front", TAIL, 1.5 * breath + scuttle, 3 * pose.lean)
        puppet.add("body-front", SHELL, 0, 0.6 * breath)
    for flip in (False, True):
        y, angle = (-8, 0) if view == "front" else (-38, -110)
        puppet.add("claw", CLAW, 29, y + pinch, angle, flip)
    if view == "back":
        puppet.add("body-back", SHELL, 0, 0.6 * breath)
        puppet.add("tail-front", TAIL, 1.5 * breath + scuttle, 7)  # its sting clears the claws


def _sleeping_mummy(puppet: Puppet, pose: Pose, breath: float) -> None:
    """It shuts its eyes, folds its arms and bows its head, and only then sinks to the floor."""
    nod, sunk = smooth(progress(pose.asleep, 0, 0.4)), smooth(progress(pose.asleep, 0.2, 0.8))
    for flip in (False, True):
        puppet.add("leg-front", LEG, 8.5 - 2 * nod, -4 * nod, 0, flip)
    puppet.add("body-front", BODY)
    for flip in (False, True):
        x, y = between(19, 8, nod), between(-44, -39, nod)
        puppet.add("arm-front", GRASPING_ARM, x + 0.6 * breath, y, 95 * nod, flip)
    puppet.add("head-asleep", HEAD, 2 * sunk, 4 * nod, 22 * sunk)
    puppet.tip(-84 * sunk, 49 * sunk, -15 * sunk)


def _sleeping_scorpion(puppet: Puppet, pose: Pose, breath: float) -> None:
    """It draws in its legs, lets its tail down, and rests its chin on its claws."""
    sunk = smooth(pose.asleep)
    puppet.add("tail-front", TAIL)
    puppet.tip(80 * sunk, -40 * sunk, -16 * sunk)
    for flip in (False, True):
        puppet.add("legs", LEGS_FROM_FRONT, -12 * sunk, 4 * sunk - 3, 0, flip)
    puppet.add("body-asleep", SHELL, 0, 2 * sunk + 0.6 * breath)
    for flip in (False, True):
        puppet.add("claw", CLAW, between(29, 19, sunk), between(-8, -1, sunk), 95 * sunk, flip)


SLEEPERS = {MUMMY: _sleeping_mummy, SCORPION: _sleeping_scorpion}
BUILDERS = {HUMAN: _explorer, MUMMY: _mummy, SCORPION: _scorpion}
