"""A gamepad's state, turned into presses and releases of keys."""

from __future__ import annotations

import math
from collections.abc import Iterable

from tombtumble.ui.host import Key

# Shares of the stick's travel. The gap between them keeps a trembling thumb from moving twice.
PUSHED, LET_GO = 0.6, 0.35
REBOUND = 0.1  # seconds in which a stick that is let go may spring past its middle
_WAYS = {"Up": (0, -1), "Down": (0, 1), "Left": (-1, 0), "Right": (1, 0)}


class Gamepad:
    """One direction counts at a time, so that a brushed diagonal makes no second move."""

    def __init__(self) -> None:
        self._down: set[str] = set()
        self._buttons: set[str] = set()
        self._lean = dict.fromkeys(_WAYS, 0.0)
        self._stick = self._cross = ""  # the direction that each counts as
        self._let_go = -math.inf, ""  # when the stick was, and from which direction
        self._brushed: set[str] = set()  # on the cross, while another direction was down

    def move_to(self, buttons: Iterable[str], x: float, y: float) -> None:
        self._buttons = set(buttons)
        self._lean = {way: x * right + y * down for way, (right, down) in _WAYS.items()}

    def changes(self, now: float) -> tuple[list[Key], list[Key]]:
        """The keys that have been released since the last call, and those pressed."""
        self._follow_stick(now)
        self._follow_cross()
        before, others = self._down, self._buttons - _WAYS.keys()
        self._down = {*others, self._cross or self._stick} - {""}
        return _keys(before - self._down), _keys(self._down - before)

    def _follow_stick(self, now: float) -> None:
        lean = self._lean
        if self._stick and lean[self._stick] < LET_GO:
            self._let_go, self._stick = (now, self._stick), ""
        furthest, (when, last) = max(lean, key=lean.__getitem__), self._let_go
        rebounds = now < when + REBOUND and lean[last] <= -PUSHED
        if not self._stick and lean[furthest] >= PUSHED and not rebounds:
            self._stick = furthest

    def _follow_cross(self) -> None:
        held = self._buttons & _WAYS.keys()
        if self._cross not in held:
            self._cross = min(held - self._brushed, default="")
        self._brushed = held - {self._cross}


def _keys(buttons: set[str]) -> list[Key]:
    return [Key.of_pad(button) for button in sorted(buttons)]
