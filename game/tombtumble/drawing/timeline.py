"""Shows turns one after another. The model never waits for it, so it hurries when behind."""

from __future__ import annotations

from collections import deque

from tombtumble.core.model import Turn
from tombtumble.drawing.board import Board, Cue, Shot

HURRY = 2.0  # extra speed for each turn that is waiting
LONGEST_QUEUE = 3
UNDO_SECONDS = 0.16


class Timeline:
    def __init__(self, board: Board, turn: Turn) -> None:
        self._board = board
        self._waiting: deque[Turn] = deque()
        self._cues: list[Cue] = []
        self._duration = 0.0
        self._undone_to: Turn | None = None
        self.rest_on(turn)

    @property
    def idle(self) -> bool:
        return self.elapsed >= self._duration and not self._waiting and not self._undone_to

    def shot(self, clock: float, reduced_motion: bool) -> Shot:
        return Shot(self.turn, self.elapsed, clock, reduced_motion)

    def rest_on(self, turn: Turn) -> None:
        """Cut to the end of a turn."""
        self._waiting.clear()
        self._begin(turn)
        self.elapsed = self._duration
        self._cues.clear()

    def show(self, turn: Turn) -> None:
        if self._undone_to or self.idle:
            self._begin(turn)
            return
        self._waiting.append(turn)
        if len(self._waiting) > LONGEST_QUEUE:
            self._begin(self._waiting.popleft())

    def take_back(self, turn: Turn, previous: Turn) -> None:
        """Run a turn backwards, and rest on the one before it."""
        if self.turn != turn or self._waiting:
            self.rest_on(turn)
        self._cues.clear()
        self._undone_to = previous

    def tick(self, seconds: float) -> list[str]:
        """Advance, and give the sounds that fell due."""
        if self._undone_to:
            self.elapsed -= seconds * self._duration / UNDO_SECONDS
            if self.elapsed <= 0:
                self.rest_on(self._undone_to)
            return []
        if self.elapsed >= self._duration and self._waiting:
            self._begin(self._waiting.popleft())
        self.elapsed = min(
            self._duration, self.elapsed + seconds * (1 + HURRY * len(self._waiting))
        )
        due = [name for time, name in self._cues if time <= self.elapsed]
        del self._cues[: len(due)]
        return due

    def _begin(self, turn: Turn) -> None:
        self.turn = turn
        self.elapsed = 0.0
        self._duration = self._board.duration(turn)
        self._cues = sorted(self._board.cues(turn))
        self._undone_to = None
