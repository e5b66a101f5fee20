"""A finger or the mouse on the board: a swipe or a tap moves, and a hold or a hover points."""

from __future__ import annotations

import math

from tombtumble.core.model import Outcome, Turn, beside, centre_of, steps_between
from tombtumble.drawing.marks import holds_hint, middle
from tombtumble.drawing.shapes import Point
from tombtumble.session.playthrough import Playthrough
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

    def _is_holding(self) -> bool:
        long_enough = self._game.clock - self._pressed_at >= HOLD_SECONDS
        return bool(self._pressed and long_enough and self._screen.board.piece_at(self._pressed))

    def _is_distant_piece(self, point: Point) -> bool:
        """A tap on a piece, or on the goal, that no move reaches is a question and no move."""
        board, playthrough = self._screen.board, self._playthrough
        row, column = board.piece_at(point) or board.place(point)
        square = math.floor(row), math.floor(column)
        reached = {square for turn in playthrough.options for square in turn.player}
        rows, columns = playthrough.level.plan.shape
        outside = not (0 <= square[0] < rows and 0 <= square[1] < columns)
        if outside and steps_between(square, playthrough.rules.goal) == 1:  # on the stairs
            square = playthrough.rules.goal
        is_piece = bool(board.piece_at(point)) or square == playthrough.rules.goal
        return is_piece and square not in reached

    def _move_onto_piece(self, point: Point) -> str | None:
        """A tall piece's picture reaches into another square, and a tap there means the piece."""
        if not (piece := self._screen.board.piece_at(point)):
            return None
        safe = Outcome.PLAYING, Outcome.WON
        made = (turn for turn in self._playthrough.options if turn.outcome in safe)
        return next((turn.move for turn in made if [*map(centre_of, turn.player)] == [piece]), None)

    def _tap(self, point: Point) -> str | None:
        """Towards the tap; or Space's move, for a tap on the player's figure or its floor."""
        board, turn = self._screen.board, self._playthrough.turn
        if self._playthrough.attempt.over:
            return None
        if (hinted := self._playthrough.hints.move) and holds_hint(
            board, turn.player, hinted, point
        ):
            return hinted
        row, column = board.place(point)
        own = self._playthrough.rules.squares(turn.state)
        if board.holds_player(point, turn):
            return self._screen.view.space_move
        if move := self._move_onto_piece(point):
            return move
        if (math.floor(row), math.floor(column)) in own:
            return self._screen.view.space_move
        centre = middle(turn.player)
        rows, columns = (len(set(along)) for along in zip(*turn.player, strict=True))
        move = _direction((row - centre[0]) / rows, (column - centre[1]) / columns)
        if not self._is_distant_piece(point):
            return move
        self._asked_during = turn
        # A refusal costs no move, and shows why the piece next door is out of reach.
        next_door = beside(turn.player[0], move) == (math.floor(row), math.floor(column))
        refused = self._playthrough.rules.play(turn.state, move).outcome is Outcome.REFUSED
        return move if next_door and refused else None


def _direction(down: float, right: float) -> str:
    if abs(right) > abs(down):
        return "R" if right > 0 else "L"
    return "D" if down > 0 else "U"
