"""Play in words, for someone who cannot see it."""

from __future__ import annotations

from tombtumble.core.model import WAYS, Outcome, Turn
from tombtumble.drawing.narrator import Narrator
from tombtumble.session.play.playthrough import Change, Jumped, Moved, Playthrough, Undone
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.keymap import Action, Device
from tombtumble.ui.screens.play import captions
from tombtumble.ui.screens.play.victory import praise
from tombtumble.ui.toolkit.wording import counted

BY_EAR = {
    Action.DESCRIBE: "{} describes the board",
    Action.INSPECT: "{} explores it",
    Action.TELL_AGAIN: "{} repeats a turn",
}
JUMPS = {Jumped.RESTART: "Restarted.", Jumped.UNDO: "Undone."}


class Teller:
    def __init__(self, game: Game, playthrough: Playthrough, narrator: Narrator) -> None:
        self._game, self._playthrough, self._narrator = game, playthrough, narrator
        self.last = ""  # what the status carries
        self._welcome = self._last_turn = ""
        self._message: str | None = None
        self._trick = ""  # it stays beside the board, but is told once
        self._target: Turn | None = None
        self._previewed: Turn | None = None

    def commands(self) -> list[Command]:
        return [
            Command("Describe the board", "", self.describe, Action.DESCRIBE),
            Command("Tell again", "", self.again, Action.TELL_AGAIN),
        ]

    def welcome(self, message: str) -> str:
        """What the screen says as it appears. It stays the same, so it is told only once."""
        if not self._welcome:
            playthrough, keymap = self._playthrough, self._game.keymap
            self._welcome, self._message = captions.status(playthrough, "", message), message
            is_first = not playthrough.bookmark.index and not playthrough.attempt.count
            if is_first and keymap.device is Device.KEYBOARD:
                keys = filter(None, (keymap.phrase(*each) for each in BY_EAR.items()))
                self._welcome += f" Squares are row,column. {', '.join(keys)}."
        return self._welcome

    def begin_again(self) -> None:
        self._welcome, self._message = "", None

    def tell(self, change: Change) -> None:
        if isinstance(change, Moved):
            self._tell_turn(change.turn)
        else:
            word = JUMPS.get(Jumped.UNDO if isinstance(change, Undone) else change)
            word = word or f"Now at move {self._playthrough.attempt.count}."
            self.last = self._last_turn = f"{word} {self._position(self._playthrough.turn)}"
        self._game.say(self._last_turn)

    def _tell_turn(self, turn: Turn) -> None:
        self.last = self._last_turn = self._narrator.brief(turn)
        if turn.outcome is Outcome.LOST:
            self._last_turn += f" Lost. {turn.cause} Undo takes it back."
        elif turn.outcome is Outcome.WON:
            win = self._playthrough.win
            moves, stars = counted(win.length, "move"), counted(win.stars, "star")
            how = ", with help." if win.helped else "." + " Perfect!" * (praise(win) == "Perfect!")
            onward = self._game.keymap.phrase(Action.CONFIRM, " {} goes on.")
            self._last_turn += f" Solved in {moves}, for {stars}{how}{onward}"

    def again(self) -> None:
        attempt = self._playthrough.attempt
        self.last = self._last_turn or self._position(self._playthrough.turn)
        when = "The last move was this." if attempt.over else f"Move {attempt.count}."
        self._game.say(f"{when} {self.last} {'' if attempt.over else self._message or ''}".strip())

    def describe(self) -> None:
        self.last = self._narrator.board(self._playthrough.turn)
        self._game.say(self.last)

    def follow(self, message: str) -> None:
        """Call it each frame, with the words beside the board."""
        playthrough = self._playthrough
        over = playthrough.attempt.over and not playthrough.hints.is_fresh
        is_old = self._message is None or message in self._message
        if not (is_old or over or (self._trick and self._trick in message)):
            self._game.say(message)
        self._message, self._trick = message, playthrough.hints.words
        target = playthrough.hints.target
        if target and target is not self._target:
            self.last = f"The ghosts show where to get to. {self._position(target)}"
            self._game.say(self.last)
        turn = playthrough.turn if self._game.session.settings.preview else None
        if turn and turn is not self._previewed and playthrough.options:
            preview = f"Preview. {' '.join(map(self._option, playthrough.options))}"
            self.last = f"{self._last_turn} {preview}".strip()
            self._game.say(preview)
        self._target, self._previewed = target, turn

    def _position(self, turn: Turn) -> str:
        facts = ", ".join(f"{name} {value}" for _, name, value in self._narrator.facts([turn]))
        return f"{facts[0].upper()}{facts[1:]}."

    def _option(self, turn: Turn) -> str:
        if turn.outcome is Outcome.PLAYING:
            return self._narrator.brief(turn)
        result = "wins" if turn.outcome is Outcome.WON else "loses"
        return f"{WAYS.get(turn.move, 'waiting').capitalize()} {result}."
