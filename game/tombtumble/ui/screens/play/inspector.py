"""Looking at a board, with no move made: by pointing, or by walking a cursor over its squares."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from tombtumble.core.model import beside, centre_of, spell_square, square_of
from tombtumble.drawing import theme
from tombtumble.drawing.narrator import Narrator, bearing
from tombtumble.drawing.shapes import Point
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.keymap import MOVES, Action
from tombtumble.ui.screens.play.captions import Caption
from tombtumble.ui.widgets.board_screen import BoardScreen

Centre = tuple[float, float]  # a row and column


class Inspector:
    def __init__(
        self,
        screen: BoardScreen,
        playthrough: Playthrough,
        narrator: Narrator,
        answer: Callable[[Caption | None], None],
    ) -> None:
        """`answer` is given what has been asked for, or None once it is no longer."""
        self._screen, self._playthrough, self._narrator = screen, playthrough, narrator
        self._answer = answer
        self.cursor: Centre | None = None
        self._piece = -1  # the last that was stepped to

    def description(self, point: Point | None) -> Caption | None:
        """Of the piece under a point. While there is a cursor, only that describes."""
        board = self._screen.board
        centre = None if self.cursor or not point else board.piece_at(point)
        pieces = board.inspectable() if centre else []
        return next((Caption(words, theme.GOLD, at) for at, words in pieces if at == centre), None)

    def ask_about(self, point: Point) -> None:
        self._answer(self.description(point))

    def command(self, enabled: bool) -> Command:
        if self.cursor:
            return Command("Done", "check", self._finish, Action.INSPECT, spoken="Done inspecting")
        return Command("Inspect", "inspect", self._start, Action.INSPECT, enabled)

    def keys(self) -> BareKeys:
        """While there is a cursor, these take the keys that would make a move."""
        if not self.cursor:
            return {}
        return {
            **{action: partial(self._walk, move) for action, move in MOVES.items()},
            Action.PREVIOUS_LEVEL: partial(self._step, -1),
            Action.NEXT_LEVEL: partial(self._step, 1),
            **dict.fromkeys([Action.BACK, Action.CHOOSE, Action.WAIT_OR_SWAP], self._finish),
        }

    def pad(self, moves: dict[str, Command]) -> dict[str, Command]:
        """The buttons that move, which walk the cursor while there is one."""
        if not self.cursor:
            return moves
        walks = {way: moves[way]._replace(run=partial(self._walk, way)) for way in MOVES.values()}
        return walks | {self._screen.view.space_move: self.command(True)}

    def _walk(self, move: str) -> None:
        if self.cursor and not self._go_to(centre_of(beside(square_of(self.cursor), move))):
            self._screen.game.say("The edge of the board.")

    def point_at(self, point: Point) -> None:
        board = self._screen.board
        row, column = board.place(point)
        self._go_to(board.piece_at(point) or centre_of((math.floor(row), math.floor(column))))

    def stop(self) -> None:
        self.cursor = self._screen.camera_focus = None

    def _start(self) -> None:
        game = self._screen.game
        finding = game.keymap.phrase(Action.NEXT_LEVEL, ", and {} finds the pieces")
        game.say(f"Inspecting. Moves walk a cursor{finding}.")
        self._go_to(centre_of(self._playthrough.turn.player[0]))

    def _finish(self) -> None:
        self._screen.game.say("Back in play.")
        self._answer(None)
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
        self.cursor = self._screen.camera_focus = centre
        self._answer(Caption(" ".join(told), theme.GOLD, centre))
        self._screen.game.say(" ".join(told))
        return True
