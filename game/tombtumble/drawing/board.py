"""What a screen may ask of a puzzle's board."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tombtumble.core.model import Square, Turn
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Drawing, Point, Rect

Cue = tuple[float, str]  # seconds into a turn, and the name of a sound


class Shot(NamedTuple):
    """The moment to show."""

    turn: Turn | None  # None shows the plan as written, which in the editor may be unfinished
    elapsed: float = 0  # into the turn; from its duration on, the board rests after it
    clock: float = 0  # for breathing and flames; while it stays at 0, only the pieces move
    reduced_motion: bool = False  # reduced motion: nothing flickers, shakes or raises dust
    age: float = math.inf  # seconds since the level opened, for its opening flourish
    pointed: tuple[float, float] | None = None  # a row and column; what is wired to it lights up
    finale: bool = False  # the Expedition's last level: a win lays its guardians to rest


class Camera(NamedTuple):
    area: Rect  # where the board belongs; one that is followed may spill out of it
    window: Rect  # nothing outside this need be drawn
    scale: float  # pixels to a point
    whole: bool = False  # show all of a board that is too large to read, instead of following
    focus: tuple[float, float] | None = None  # a row and column to follow in place of the player


def centre_within(wanted: float, low: float, high: float, room: float) -> float:
    """Where a camera looks along one axis: as near to `wanted` as keeps the board in its room."""
    if high - low <= room:
        return (low + high) / 2
    return clamp(wanted, low + room / 2, high - room / 2)


class Board(Protocol):
    """One plan's picture. Rows and columns are continuous: square 0,0 runs from 0,0 to 1,1."""

    @property
    def place_name(self) -> str:
        """Where the board stands. The name is also that of its music."""

    @property
    def followed(self) -> bool:
        """Whether the last camera's area is too small to read the whole board in."""

    @property
    def opening_seconds(self) -> float:
        """The age until which the board moves by itself, under the last camera."""

    @property
    def unit(self) -> float:
        """The width of a square, in points."""

    def aim(self, camera: Camera, shot: Shot) -> None:
        """Place the board for this frame. The methods below use that placing."""

    def point(self, row: float, column: float) -> Point:
        """Where a place on the floor appears."""

    def place(self, point: Point) -> tuple[float, float]:
        """The row and column of the floor that appears at a point."""

    def backdrop(self, shot: Shot) -> Drawing:
        """The place, filling the last camera's window."""

    def draw(self, shot: Shot, marks: Drawing) -> Drawing:
        """The board, with `marks` painted on its floor, under the pieces."""

    def wanted_soon(self, shot: Shot) -> Drawing:
        """What the opening and the moves after it are likely to show, at any place."""

    def preview(self, turns: Sequence[Turn]) -> Drawing:
        """Floor marks that show what each of these possible next turns would lead to."""

    def ghosts(self, turn: Turn) -> Drawing:
        """See-through pieces where any turn leaves them, to be painted after `draw`."""

    def square_at(self, point: Point, turn: Turn) -> Square | None:
        """That of the figure or piece drawn at a point after a turn. None for bare floor."""

    def aimed_at(self, turn: Turn) -> list[Square]:
        """The squares that a turn's move makes for, whether or not it is refused."""

    def inspectable(self) -> list[tuple[tuple[float, float], str]]:
        """The row and column of each piece worth pointing at, and a sentence on what it does."""

    def piece_at(self, point: Point) -> tuple[float, float] | None:
        """The row and column, as `inspectable` gives them, of the piece drawn under a point."""

    def beat_ends(self, turn: Turn) -> list[float]:
        """For each of a turn's beats, the seconds into the turn at which it has been shown."""

    def duration(self, turn: Turn) -> float:
        """Seconds that the turn takes to show, a scene of winning or losing included."""

    def cues(self, turn: Turn) -> list[Cue]: ...
