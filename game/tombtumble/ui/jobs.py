"""Lets the screens' jobs take turns."""

from __future__ import annotations

from tombtumble.ui.game import Screen

ROUND = 8  # slices; the topmost job has all but one, and the others take turns at that one


class Jobs:
    def __init__(self, stack: list[Screen]) -> None:
        self._stack = stack
        self._slices = 0

    def work(self) -> bool:
        """Do one slice. Tells whether there was one to do."""
        busy = [screen for screen in self._stack if screen.job]
        if not busy:
            return False
        self._slices += 1
        *below, screen = busy
        rounds, place = divmod(self._slices, ROUND)
        if below and place == 0:
            screen = below[rounds % len(below)]
        job = screen.job
        if job and next(job, self) is self and screen.job is job:
            screen.job = None
        return True
