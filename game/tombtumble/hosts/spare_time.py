"""Shares the time between frames between the pictures that are lacking and the screens' jobs."""

from __future__ import annotations

from time import perf_counter
from typing import Any

from tombtumble.drawing.maker import PictureMaker
from tombtumble.ui.app import App

PICTURE_STEP = 0.0025  # seconds by which a step of a picture may outlast a slice of a job
# Against 1 for the pictures. A new screen's job is short as a rule, and gives its par and hints.
EAGER_SHARE, TOP_SHARE, HIDDEN_SHARE = 8, 1, 0.01
EAGER_SECONDS = 0.25

# On a machine that never has time to spare, the least that they get for each second of frames.
BACKGROUND_RATIO, AWAITED_RATIO = 0.5, 1
SLOW_FRAMES = 12  # in a row; the few of a fade are no sign of such a machine
LONGEST_STINT = 0.1  # seconds, so that input is still answered


class SpareTime:
    def __init__(self, app: App, pictures: PictureMaker[Any]) -> None:
        self._app, self._pictures = app, pictures
        self._slow_frames = 0

    def use(self, busy: float, left: float) -> bool:
        """A frame has taken `busy` seconds, and `left` can be spent before the next.

        Tells whether the player still awaits something.
        """
        owed = min(busy * (AWAITED_RATIO if self._app.waiting else BACKGROUND_RATIO), LONGEST_STINT)
        self._slow_frames = self._slow_frames + 1 if left < BACKGROUND_RATIO * busy else 0
        now, starved = perf_counter(), self._slow_frames >= SLOW_FRAMES
        deadlines = {
            self._pictures.work: now + (owed if starved else left - PICTURE_STEP),
            self._app.work: now + (owed if starved else left),
        }
        shares = {self._pictures.work: 1, self._app.work: self._jobs_share()}
        spent = dict.fromkeys(deadlines, 0.0)
        while spent:
            task, began = min(spent, key=spent.__getitem__), perf_counter()
            if began < deadlines[task] and task():
                spent[task] += (perf_counter() - began) / shares[task]
            else:
                del spent[task]
        return not self._pictures.whole or shares[self._app.work] == EAGER_SHARE

    def _jobs_share(self) -> float:
        screen = self._app.screen
        if not screen.job:
            return HIDDEN_SHARE
        return EAGER_SHARE if self._app.waiting or screen.age < EAGER_SECONDS else TOP_SHARE
