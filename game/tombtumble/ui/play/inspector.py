"""Looking at a board's pieces, with no move made: by pointing, or by stepping through them."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from tombtumble.drawing.shapes import Point
from tombtumble.ui import actions
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.widgets.board_screen import BoardScreen

INSPECT = Action("I")
STEPS = {actions.UP: -1, actions.LEFT: -1, actions.DOWN: 1, actions.RIGHT: 1}


class Sight(NamedTuple):
    centre: tuple[float, float]  # a row and column
    sentence: str


class Inspector:
    def __init__(self, screen: BoardScreen) -> None:
        self._screen = screen
        self._index: int | None = None  # of the piece that the arrows have reached

    @property
    def stepping(self) -> bool:
        return self._index is not None

    def sight(self, pointer: Point | None) -> Sight | None:
        """The piece that the arrows have reached, or else the one under a point."""
        board = self._screen.board
        if self._index is not None and (pieces := board.inspectable()):
            return Sight(*pieces[self._index % len(pieces)])
        if centre := pointer and board.piece_at(pointer):
            return next((Sight(*each) for each in board.inspectable() if each[0] == centre), None)
        return None

    def command(self, enabled: bool) -> Command:
        if self.stepping:
            return Command("Done", "check", self.stop, INSPECT)
        return Command("Inspect", "inspect", self._start, INSPECT, enabled)

    def commands(self) -> list[Command]:
        """While it is stepping, these take the keys that would make a move."""
        if not self.stepping:
            return []
        ends = (actions.BACK, actions.CHOOSE, INSPECT)
        return [
            *(Command("", "", partial(self.step, by), key) for key, by in STEPS.items()),
            *(Command("", "", self.stop, key) for key in ends),
        ]

    def step(self, by: int) -> None:
        self._index = (self._index or 0) + by
        sight = self.sight(None)
        self._screen.camera_focus = sight and sight.centre

    def point_at(self, point: Point) -> None:
        centres = [centre for centre, _ in self._screen.board.inspectable()]
        if (centre := self._screen.board.piece_at(point)) in centres:
            self._index = centres.index(centre)

    def stop(self) -> None:
        self._index = self._screen.camera_focus = None

    def _start(self) -> None:
        if self._screen.board.inspectable():
            self.step(0)
        else:
            self._screen.game.notify("This level has no piece to inspect.")
