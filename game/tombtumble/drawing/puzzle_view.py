"""All that the screens know about one kind of puzzle."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from tombtumble.core.model import Square, Turn
from tombtumble.drawing.board import Board
from tombtumble.drawing.narrator import Narrator
from tombtumble.drawing.shapes import Drawing, Rect


class PuzzleView(NamedTuple):
    level_noun: str
    goal: Callable[[Any], str]  # from a plan
    space_move: str  # the move that Space makes
    space_label: str
    space_icon: str
    pieces: dict[str, str]  # what each does, by name
    picture: Callable[[str, Rect], Drawing]
    board: Callable[[Any, str], Board]  # from a plan and a place's name
    backdrop: Callable[[Rect, str, float], Drawing]  # from the window, a place and the clock
    narrator: Callable[[Any], Narrator]  # from a plan
    wide: bool = False  # whether its boards are usually wider than high
    monsters: Callable[[Turn], list[Square]] = lambda turn: []  # where a turn leaves them
    plain_place: str = ""  # where a search is shown: its floor hides no mark
