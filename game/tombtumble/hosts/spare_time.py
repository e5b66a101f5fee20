"""Shares the time between frames among the pictures that are lacking and the screens' jobs."""

from __future__ import annotations

from time import perf_counter
from typing import Any

from tombtumble.drawing.maker import PictureMaker
from tombtumble.ui.app import App

PICTURE_STEP = 0.0025  # seconds by which a step of a picture may outlast a slice of a job

# A job's share, against 1 for the pictures. A new screen's is short as a rule, and gives its par.
NEW_SHARE, WAITING_SHARE, TOP_SHARE, HIDDEN_SHARE = 200, 8, 1, 0.01
NEW_SECONDS = 0.25
HEAD_START = 0.0001  # seconds, times its share, before the pictures have a turn

# A machine with no time to spare drops frames, to work so many times as long as it paints.
WAITING_RATIO, AWAITED_RATIO, BACKGROUND_RATIO = 4, 1.5, 0.5
SLOW_SPELL = 0.2  # seconds of such frames; the few of a fade are no sign of a slow machine
LONGEST_STINT = 0.08  # seconds, so that input is still answered


class SpareTime:
    def __init__(self, app: App, pictures: PictureMaker[Any]) -> None:
        self._app, self._pictures = app, pictures
        self._slow_for = 0.0

    @property
    def awaited(self) -> bool:
        """Whether the player would notice a delay."""
        return not self._pictures.whole or self._jobs_share() > TOP_SHARE

    def use(self, busy: float, left: float) -> None:
        """A frame has taken `busy` seconds, and `left` can be spent before the next."""
        now, draw, work = perf_counter(), self._pictures.work, self._app.work
        deadlines = {draw: now + left - PICTURE_STEP, work: now + left}
        ratio = AWAITED_RATIO if self.awaited else BACKGROUND_RATIO
        ratio = WAITING_RATIO if self._app.waiting else ratio
        self._slow_for = self._slow_for + busy if left < BACKGROUND_RATIO * busy else 0
        if self._slow_for > SLOW_SPELL:
            deadlines = dict.fromkeys(deadlines, now + min(busy * ratio, LONGEST_STINT))
        shares, spent = {draw: 1, work: self._jobs_share()}, {draw: HEAD_START, work: 0.0}
        while spent:
            task, began = min(spent, key=spent.__getitem__), perf_counter()
            if began < deadlines[task] and task():
                spent[task] += (perf_counter() - began) / shares[task]
            else:
                del spent[task]

    def _jobs_share(self) -> float:
        screen = self._app.screen
        if not screen.job:
            return HIDDEN_SHARE
        if self._app.waiting:
            return WAITING_SHARE
        return NEW_SHARE if screen.age < NEW_SECONDS else TOP_SHARE
