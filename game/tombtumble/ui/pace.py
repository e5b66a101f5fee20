"""How soon the next frame is wanted. A puzzle is mostly looked at, and rest should cost nothing."""

from __future__ import annotations

from collections.abc import Callable

# Seconds.
FRAME = 1 / 60
AMBIENT_FRAME = 1 / 12  # flames, dust and breathing need no more
WATCHFUL_FRAME = 0.5  # to notice a changed file, the end of a notice, or storage that works again
ASLEEP_FRAME = 10  # to notice a new day
LONGEST_TICK = 0.05  # after a stall or a hidden tab, what moves carries on instead of jumping
ATTENTIVE = 2  # after input, for which double clicks and holds are timed
AWAKE = 11  # after input, for which the place lives


class Pace:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self.ambient_clock = FRAME  # it goes in steps, so that most frames repaint only the pieces
        self._ambient_due = self._untouched = self._pause = 0.0
        self._woken = False

    def touch(self) -> None:
        """The player has done something."""
        self._untouched = 0
        self.wake()

    def wake(self) -> None:
        """Have the next frame come at once."""
        if self._pause and not self._woken:
            self._woken = True
            self._wake()

    def advance(self, seconds: float) -> float:
        """Gives the time that counts, which leaves out any pause before the input that ended it."""
        seconds = min(seconds, FRAME if self._woken else WATCHFUL_FRAME)
        self._untouched, self._woken, self._pause = self._untouched + seconds, False, 0
        if self._untouched < AWAKE:
            self._ambient_due += seconds
            if self._ambient_due > 0.9 * AMBIENT_FRAME:
                self.ambient_clock += min(self._ambient_due, 2 * AMBIENT_FRAME)
                self._ambient_due = 0
        return seconds

    def pause(self, moving: bool, busy: bool, lively: bool, watchful: bool) -> float:
        """The seconds until the next frame; 0 for as soon as the display allows."""
        awake = busy or self._untouched < (AWAKE if lively else ATTENTIVE)
        resting = WATCHFUL_FRAME if watchful else ASLEEP_FRAME
        self._pause = 0 if moving else AMBIENT_FRAME if awake else resting
        return self._pause
