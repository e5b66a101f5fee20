"""Gives the time between frames to the game's jobs."""

from __future__ import annotations

from time import perf_counter

from tombtumble.ui.app import App

STINT = 0.008  # seconds of work between looks at the input


def work_a_stint(app: App, left: float) -> bool:
    """Tells whether more could be done. With less than a stint left, a slice might cost a frame."""
    if left < STINT and not app.game.jobs.is_awaited:
        return False
    until = perf_counter() + STINT
    while perf_counter() < until:
        if not app.work():
            return False
    return left >= STINT
