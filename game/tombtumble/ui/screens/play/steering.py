"""A finger or the mouse on the board: a swipe or a tap moves, and a hold or a hover points."""

from __future__ import annotations

import math

from tombtumble.core.model import WAYS, Turn
from tombtumble.drawing.marks import holds_hint, middle
from tombtumble.drawing.shapes import Point
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui.widgets.board_screen import BoardScreen

SWIPE = 22  # points
HOLD_SECONDS = 0.4


class Steering:
    def __init__(self, screen: BoardScreen, playthrough: Playthrough) -> None:
        self._screen, self._game, self._playthrough = screen, screen.game, playthrough
        self._pressed: Point | None = None
        self._pressed_at = 0.0
        self._released: Point | None = None
        self._asked_during: Turn | None = None  # when a tap last asked what a piece does

    @property
    def pointer(self) -> Point | None:
        """Where the player points. A mouse that has not stirred since it made a move does not."""
        game = self._game
        if game.stack[-1] is not self._screen or not self._screen.camera:
            return None
        if self._asked_during is self._playthrough.turn:
            return self._released
        hovering = not (self._pressed or game.host.touch or game.pointer == self._released)
        return game.pointer if hovering or self._is_holding() else None

    def press(self, point: Point) -> None:
        self._pressed, self._pressed_at, self._asked_during = point, self._game.clock, None

    def drag(self, point: Point) -> str | None:
        """The move, once the drag is long enough to be a swipe."""
        if not self._pressed or self._is_holding():
            return None
        right, down = point[0] - self._pressed[0], point[1] - self._pressed[1]
        if max(abs(right), abs(down)) < SWIPE:
            return None
        self._pressed = None
        return _direction(down, right)

    def release(self, point: Point) -> str | None:
        move, camera = self.drag(point), self._screen.camera
        if self._pressed and camera and camera.area.holds(point) and not self._is_holding():
            move = self._tap(point)
        self._pressed, self._released = None, point
        return move

    def let_go(self) -> None:
        self._pressed = None

    def stop_pointing(self) -> None:
        self._asked_during, self._released = None, self._game.pointer

    def _is_holding(self) -> bool:
        long_enough = self._game.clock - self._pressed_at >= HOLD_SECONDS
        return bool(self._pressed and long_enough and self._screen.board.piece_at(self._pressed))

    def _tap(self, point: Point) -> str | None:
        """A tap on a figure or a piece means its square. One on bare floor means that side."""
        board, playthrough = self._screen.board, self._playthrough
        turn, rules, hinted = playthrough.turn, playthrough.rules, playthrough.hints.move
        if playthrough.attempt.over:
            return None
        if hinted and holds_hint(board, turn.player, hinted, point):
            return hinted
        (row, column), piece = board.place(point), board.square_at(point, turn)
        if (piece or (math.floor(row), math.floor(column))) in rules.squares(turn.state):
            return self._screen.view.space_move
        if not piece:
            centre = middle(turn.player)
            rows, columns = (len(set(along)) for along in zip(*turn.player, strict=True))
            return _direction((row - centre[0]) / rows, (column - centre[1]) / columns)
        for move in WAYS:
            if piece in board.aimed_at(rules.play(turn.state, move)):
                return move
        self._asked_during = turn  # no move reaches it, so the tap asks what it is
        return None


def _direction(down: float, right: float) -> str:
    if abs(right) > abs(down):
        return "R" if right > 0 else "L"
    return "D" if down > 0 else "U"
