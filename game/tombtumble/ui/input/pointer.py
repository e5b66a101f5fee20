"""The mouse or a finger: it clicks a button, or else the screen gets it."""

from __future__ import annotations

import math
from collections.abc import Callable

from tombtumble.drawing.shapes import Point
from tombtumble.ui.game import Drag, Game, Screen
from tombtumble.ui.toolkit.ui import Button

SLIP = 30  # points that a finger may move in a tap
NEAR = 28  # points; a finger that taps again does not land on quite the same spot
WATCH_SECONDS = 1.5  # after a tap; long enough for the scene that ends in a loss
BLOCK_SECONDS = 0.5  # the usual longest time between the halves of a double click


class Pointer:
    def __init__(self, game: Game) -> None:
        self._game, self._focus = game, game.focus
        self._guard = TapGuard(self._target_at)
        self._screen: Screen | None = None  # the one that was last pressed
        self._drag: Drag | None = None
        self.pressing_button = False

    @property
    def on_button(self) -> bool:
        return bool(self._game.pointer and self._focus.button_at(self._game.pointer))

    def down(self, point: Point, right: bool) -> None:
        game = self._game
        game.pointer, game.keymap.last_used = point, None
        game.focus.go_to(None)
        self._cancel()  # the other mouse button may be down
        if not self._guard.admits(point, game.clock):
            return
        self._screen = screen = game.screen
        if button := self._focus.button_at(point):
            if not right:
                self._drag, self.pressing_button = self._click(button, point), True
        elif screen.quiet or not game.notices.dismiss_at(point):
            self._drag = screen.press_right(point) if right else screen.press(point)

    def move(self, point: Point) -> None:
        self._game.pointer = point
        self._guard.moved(point)
        self._cancel_if_covered()
        if self._drag and not self.pressing_button:
            self._drag.move(point)
            self._focus.forget_drawn()  # a swipe is a move

    def up(self, point: Point) -> None:
        self._cancel_if_covered()
        self._guard.released(self._game.clock)
        if drag := self._end_drag():
            drag.release(point)
            self._focus.forget_drawn()

    def leave(self) -> None:
        self._game.pointer = None
        self._cancel()

    def give_way(self) -> None:
        """A key has been used, so what the pointer rests on is no longer marked."""
        self._game.pointer = None
        self._guard.forget()

    def tick(self) -> None:
        self._cancel_if_covered()
        self._guard.watch(self._game.clock)

    def _click(self, pressed: Button, start: Point) -> Drag:
        """Buttons act on release, as a browser opens a file picker only then."""
        game = self._game

        def release(point: Point) -> None:
            swiped = game.host.touch and math.dist(point, start) > SLIP
            button = self._focus.button_at(point)
            if button and button.rect == pressed.rect and not swiped:
                game.click(button)
                if game.screen is not self._screen:
                    game.pointer = None  # what has appeared under it was not pointed at

        return Drag(release=release)

    def _end_drag(self) -> Drag | None:
        drag, self._drag, self.pressing_button = self._drag, None, False
        return drag

    def _cancel(self) -> None:
        if drag := self._end_drag():
            drag.cancel()

    def _cancel_if_covered(self) -> None:
        if self._screen is not self._game.screen:
            self._cancel()

    def _target_at(self, point: Point) -> object:
        button = self._focus.button_at(point)
        return self._game.screen, button and (button.rect, button.command.action)


class TapGuard:
    """Keeps a double click, or a run of taps, off whatever has just appeared under it."""

    def __init__(self, target_at: Callable[[Point], object]) -> None:
        """`target_at` tells what a press at a point would act on."""
        self._target_at = target_at
        self._spot: Point | None = None
        self._target: object = None
        self._watched_until = self._blocked_until = 0.0

    def admits(self, point: Point, now: float) -> bool:
        """Whether a press is meant for what is there now."""
        self.moved(point)
        self.watch(now)
        if self._spot and now < self._blocked_until:
            return False
        self._spot, self._target, self._blocked_until = point, self._target_at(point), 0
        return True

    def released(self, now: float) -> None:
        self._watched_until = now + WATCH_SECONDS

    def moved(self, point: Point) -> None:
        if self._spot and math.dist(point, self._spot) > NEAR:
            self._spot = None

    def forget(self) -> None:
        self._spot = None

    def watch(self, now: float) -> None:
        """Call it each frame, to note when the last tap's spot comes to hold something else."""
        if self._spot and now < self._watched_until:
            before, self._target = self._target, self._target_at(self._spot)
            if before != self._target:
                self._blocked_until = now + BLOCK_SECONDS
