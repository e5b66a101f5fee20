"""Looking at a board, with no move made: by pointing, or by walking a cursor over its squares."""

from __future__ import annotations

import math
from functools import partial
from typing import NamedTuple

from tombtumble.core.model import beside, centre_of, spell_square, square_of
from tombtumble.drawing.narrator import Narrator, bearing
from tombtumble.drawing.shapes import Point
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui import actions
from tombtumble.ui.actions import INSPECT, MOVES, Command
from tombtumble.ui.widgets.board_screen import BoardScreen

Centre = tuple[float, float]  # a row and column


class Sight(NamedTuple):
    centre: Centre
    sentence: str


class Inspector:
    def __init__(self, screen: BoardScreen, playthrough: Playthrough, narrator: Narrator) -> None:
        self._screen, self._playthrough, self._narrator = screen, playthrough, narrator
        self.cursor: Sight | None = None
        self._piece = -1  # the last that was stepped to

    def sight(self, pointer: Point | None) -> Sight | None:
        """What the cursor is on, or else the piece under a point."""
        board = self._screen.board
        if not self.cursor and (centre := pointer and board.piece_at(pointer)):
            return next((Sight(*each) for each in board.inspectable() if each[0] == centre), None)
        return self.cursor

    def command(self, enabled: bool) -> Command:
        if self.cursor:
            return Command("Done", "check", self._finish, INSPECT, spoken="Done inspecting")
        return Command("Inspect", "inspect", self._start, INSPECT, enabled)

    def commands(self) -> list[Command]:
        """While there is a cursor, these take the keys that would make a move."""
        if not self.cursor:
            return []
        ends = (actions.BACK, actions.CHOOSE, actions.WAIT_OR_SWAP, INSPECT)
        return [
            *(Command("", "", partial(self.walk, move), key) for key, move in MOVES.items()),
            Command("", "", partial(self._step, -1), actions.PREVIOUS),
            Command("", "", partial(self._step, 1), actions.NEXT),
            *(Command("", "", self._finish, key) for key in ends),
        ]

    def walk(self, move: str) -> None:
        if self.cursor and not self._go_to(centre_of(beside(square_of(self.cursor.centre), move))):
            self._screen.game.say("The edge of the board.")

    def point_at(self, point: Point) -> None:
        board = self._screen.board
        row, column = board.place(point)
        self._go_to(board.piece_at(point) or centre_of((math.floor(row), math.floor(column))))

    def stop(self) -> None:
        self.cursor = self._screen.camera_focus = None

    def _start(self) -> None:
        self._screen.game.say("Inspecting. Moves walk a cursor, and Page Down finds the pieces.")
        self._go_to(centre_of(self._playthrough.turn.player[0]))

    def _finish(self) -> None:
        self._screen.game.say("Back in play.")
        self.stop()

    def _step(self, by: int) -> None:
        pieces = [centre for centre, _ in self._screen.board.inspectable()]
        centres = list(dict.fromkeys([*pieces, centre_of(self._playthrough.rules.goal)]))
        self._piece = (max(self._piece, -by) + by) % len(centres)
        self._go_to(centres[self._piece])

    def _go_to(self, centre: Centre) -> bool:
        """Tells whether that is on the board."""
        turn, (rows, columns) = self._playthrough.turn, self._playthrough.level.plan.shape
        if not (0 < centre[0] < rows and 0 < centre[1] < columns):
            return False
        square, pieces = square_of(centre), self._screen.board.inspectable()
        away = bearing(square, turn)
        told = [
            f"{spell_square(square)}: {self._narrator.square(turn, square)}",
            *([f"{away} from you."] if away else []),
            *(sentence for at, sentence in pieces if at == centre),
        ]
        self.cursor, self._screen.camera_focus = Sight(centre, " ".join(told)), centre
        self._screen.game.say(self.cursor.sentence)
        return True
