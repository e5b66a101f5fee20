"""Repeats a held key or gamepad button."""

from __future__ import annotations

from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import Key

REPEAT_DELAY = 0.28  # seconds
REPEAT_INTERVAL = 0.08


class HeldKeys:
    """The last one pressed repeats. When it is let go, the one before it takes over."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._held: list[tuple[Key, Screen]] = []
        self._next_repeat = 0.0

    def press(self, key: Key, repeats: bool) -> None:
        self.release(key)
        self._next_repeat = self._game.clock + REPEAT_DELAY
        if repeats:
            self._held.append((key, self._game.stack[-1]))

    def release(self, key: Key) -> None:
        if self._held and _same(self._held[-1][0], key):
            # Two keys that are let go together never come up at quite the same time.
            self._next_repeat = max(self._next_repeat, self._game.clock + REPEAT_INTERVAL)
        self._held = [each for each in self._held if not _same(each[0], key)]

    def __bool__(self) -> bool:
        return bool(self._held)

    def release_all(self) -> None:
        self._held = []

    def due(self) -> Key | None:
        """The key to repeat now, if any. None repeats on a screen where it was not pressed."""
        screen = self._game.stack[-1]
        self._held = [each for each in self._held if each[1] is screen]
        if not self._held or self._game.clock < self._next_repeat or not screen.ready:
            return None
        self._next_repeat = self._game.clock + REPEAT_INTERVAL
        return self._held[-1][0]


def _same(first: Key, second: Key) -> bool:
    """A key's name may change while it is down, with Shift. Its position does not."""
    return (first.position or first.name) == (second.position or second.name)
