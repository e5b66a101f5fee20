"""The mouse or a finger: it clicks a button, or else the screen gets it."""

from __future__ import annotations

import math
from collections.abc import Callable

from tombtumble.drawing.shapes import Point
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.input.buttons import Buttons
from tombtumble.ui.toolkit.ui import Button

SLIP = 30  # points that a finger may move in a tap


class Pointer:
    def __init__(self, game: Game, buttons: Buttons) -> None:
        self._game, self._buttons = game, buttons
        self._guard = TapGuard(self._target_at)
        self._pressed: tuple[Screen, Button | None] | None = None
        self._down_at: Point = 0, 0

    @property
    def on_button(self) -> bool:
        return bool(self._game.pointer and self._buttons.at(self._game.pointer))

    @property
    def pressing_button(self) -> bool:
        return bool(self._pressed and self._pressed[1])

    def down(self, point: Point, right: bool) -> None:
        game, screen = self._game, self._game.stack[-1]
        game.pointer, game.prompts.last_used, screen.picking = point, None, False
        self._cut_off()  # the other mouse button may be down
        if not self._guard.admits(point, game.clock):
            return
        button, self._down_at = self._buttons.at(point), point
        if not right:
            self._pressed = screen, button
            if not button:
                screen.press(point)
        elif not button and screen.press_right(point):
            self._pressed = screen, None

    def move(self, point: Point) -> None:
        self._game.pointer, screen = point, self._game.stack[-1]
        self._guard.moved(point)
        if self._pressed == (screen, None):
            screen.drag(point)
            self._buttons.forget()  # a swipe is a move

    def up(self, point: Point) -> None:
        """Buttons act on release, as a browser opens a file picker only then."""
        self._cut_off_if_covered()
        self._guard.released(self._game.clock)
        if not self._pressed:
            return
        (screen, pressed), self._pressed = self._pressed, None
        if not pressed:
            screen.release(point)
            self._buttons.forget()
        elif self._game.host.touch and math.dist(point, self._down_at) > SLIP:
            return  # a swipe that began on a button was not meant for it
        elif (button := self._buttons.at(point)) and button.rect == pressed.rect:
            self._buttons.click(button)
            if self._game.stack[-1] is not screen:
                self._game.pointer = None  # what has appeared under it was not pointed at

    def leave(self) -> None:
        self._game.pointer = None
        self._cut_off()

    def give_way(self) -> None:
        """A key has been used, so what the pointer rests on is no longer marked."""
        self._game.pointer = None
        self._guard.forget()

    def tick(self) -> None:
        self._cut_off_if_covered()
        self._guard.watch(self._game.clock)

    def _cut_off_if_covered(self) -> None:
        if self._pressed and self._pressed[0] is not self._game.stack[-1]:
            self._cut_off()

    def _cut_off(self) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and not pressed[1]:
            pressed[0].let_go()

    def _target_at(self, point: Point) -> object:
        button = self._buttons.at(point)
        return self._game.stack[-1], button and (button.rect, button.command.action)


NEAR = 28  # points; a finger that taps again does not land on quite the same spot
WATCH_SECONDS = 1.5  # after a tap; long enough for the scene that ends in a loss
BLOCK_SECONDS = 0.5  # the usual longest time between the halves of a double click


class TapGuard:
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
