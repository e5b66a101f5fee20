"""A finger or the mouse on the board: a swipe or a tap moves, and a hold or a hover points."""

from __future__ import annotations

import math
from collections.abc import Callable

from tombtumble.core.model import WAYS
from tombtumble.drawing.marks import holds_hint, middle
from tombtumble.drawing.shapes import Point
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui.game import Drag
from tombtumble.ui.widgets.board_screen import BoardScreen

SWIPE = 22  # points
HOLD_SECONDS = 0.4


class Steering:
    def __init__(
        self,
        screen: BoardScreen,
        playthrough: Playthrough,
        move: Callable[[str], None],
        ask_about: Callable[[Point], None],
    ) -> None:
        self._screen, self._game, self._playthrough = screen, screen.game, playthrough
        self._move, self._ask_about = move, ask_about
        self._pressed: Point | None = None
        self._pressed_at = 0.0
        self._released: Point | None = None

    @property
    def pointer(self) -> Point | None:
        """Where the player points. A mouse that has not stirred since it made a move does not."""
        game = self._game
        hovering = not (self._pressed or game.host.touch or game.pointer == self._released)
        in_sight = game.screen is self._screen and self._screen.camera
        return game.pointer if in_sight and (hovering or self._is_holding()) else None

    def press(self, point: Point) -> Drag:
        self._pressed, self._pressed_at = point, self._game.clock
        return Drag(self._drag, self._release, self._let_go)

    def _drag(self, point: Point) -> None:
        if self._pressed and not self._is_holding():
            right, down = point[0] - self._pressed[0], point[1] - self._pressed[1]
            if max(abs(right), abs(down)) >= SWIPE:
                self._let_go()
                self._move(_direction(down, right))

    def _release(self, point: Point) -> None:
        self._drag(point)
        camera = self._screen.camera
        tapped = self._pressed and camera and camera.area.holds(point) and not self._is_holding()
        self._pressed, self._released = None, point
        if tapped and not self._playthrough.attempt.over:
            if move := self.move_at(point):
                self._move(move)
            else:
                self._ask_about(point)

    def _let_go(self) -> None:
        self._pressed = None

    def _is_holding(self) -> bool:
        long_enough = self._game.clock - self._pressed_at >= HOLD_SECONDS
        return bool(self._pressed and long_enough and self._screen.board.piece_at(self._pressed))

    def move_at(self, point: Point) -> str | None:
        """A tap on a figure or a piece means its square. One on bare floor means that side."""
        board, playthrough = self._screen.board, self._playthrough
        turn, rules, hinted = playthrough.turn, playthrough.rules, playthrough.hints.move
        if hinted and holds_hint(board, turn.player, hinted, point):
            return hinted
        (row, column), piece = board.place(point), board.square_at(point, turn)
        if (piece or (math.floor(row), math.floor(column))) in rules.squares(turn.state):
            return self._screen.view.space_move
        if not piece:
            centre = middle(turn.player)
            rows, columns = (len(set(along)) for along in zip(*turn.player, strict=True))
            return _direction((row - centre[0]) / rows, (column - centre[1]) / columns)
        turns = (rules.play(turn.state, move) for move in WAYS)
        return next((each.move for each in turns if piece in board.aimed_at(each)), None)


def _direction(down: float, right: float) -> str:
    if abs(right) > abs(down):
        return "R" if right > 0 else "L"
    return "D" if down > 0 else "U"
