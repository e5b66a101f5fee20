"""The buttons of the screen on top: which is where, which has the focus, and clicking one."""

from __future__ import annotations

from collections.abc import Callable

from tombtumble.core.model import DIRECTIONS
from tombtumble.drawing.shapes import Point
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.host import ClipboardBusy
from tombtumble.ui.toolkit.ui import Button, Ui


class Buttons:
    def __init__(self, game: Game, draw: Callable[[], object]) -> None:
        """`draw` draws the screen, which ends in a call of `note`."""
        self._game, self._draw = game, draw
        self._drawn_screen: Screen | None = None
        self._drawn: list[Button] = []
        self._offers: list[Button] = []

    @property
    def all(self) -> list[Button]:
        """Input can come faster than frames, so the last frame's may be out of date."""
        if self._drawn_screen is not self._game.stack[-1]:
            self._draw()
        return self._drawn

    @property
    def reachable(self) -> list[Button]:
        """Those that Tab and a screen reader reach."""
        return self.all + self._offers

    @property
    def focus(self) -> int | None:
        """Among the reachable; None while the keys go to a board or a list."""
        screen, count = self._game.stack[-1], len(self.reachable)
        return (
            min(screen.focus, count - 1) if count and (screen.navigable or screen.picking) else None
        )

    @property
    def lit(self) -> Button | None:
        """What Enter would choose: the one under the pointer, or else the one with the focus."""
        focus = self.focus
        if focus is None:
            return None
        return (self._game.pointer and self.at(self._game.pointer)) or self.reachable[focus]

    def note(self, screen: Screen, ui: Ui) -> None:
        self._drawn_screen, self._drawn, self._offers = screen, ui.buttons, ui.offers

    def focus_on(self, index: int | None) -> None:
        screen = self._game.stack[-1]
        screen.picking = index is not None and not screen.navigable
        screen.focus = screen.focus if index is None else index

    def tab(self, step: int) -> None:
        """Round the buttons, and the board or the list if there is one."""
        stops = [*range(len(self.reachable)), *([] if self._game.stack[-1].navigable else [None])]
        if stops:
            self.focus_on(stops[(stops.index(self.focus) + step) % len(stops)])

    def forget(self) -> None:
        """Something has happened that may have changed them."""
        self._drawn_screen = None

    def at(self, point: Point) -> Button | None:
        return next((each for each in reversed(self.all) if each.rect.holds(point)), None)

    def click(self, button: Button) -> None:
        screen = self._game.stack[-1]
        if button.command.enabled:
            if screen.navigable:
                screen.focus = self.reachable.index(button)
                self._game.sounds.append("click")
            self.run(button.command)

    def run(self, command: Command) -> None:
        if command.enabled:
            try:
                command.run()
            except ClipboardBusy:
                self._game.notify("Another program is using the clipboard. Try again.")
            self.forget()

    def click_lit(self) -> None:
        if lit := self.lit:
            self.click(lit)

    def move_focus(self, move: str) -> None:
        if self.all:
            start = self.all.index(lit) if (lit := self.lit) and lit in self.all else 0
            self._game.stack[-1].focus = _neighbour(self.all, start, DIRECTIONS[move])


def _neighbour(buttons: list[Button], focus: int, direction: tuple[int, int]) -> int:
    """The nearest button in a direction, favouring those in line."""
    here, (down, right) = buttons[focus].rect, direction
    candidates = []
    for index, (rect, _) in enumerate(buttons):
        gap_x = max(rect.x - here.right, here.x - rect.right)
        gap_y = max(rect.y - here.bottom, here.y - rect.bottom)
        dx, dy = rect.centre[0] - here.centre[0], rect.centre[1] - here.centre[1]
        ahead, aside = (gap_y, gap_x) if down else (gap_x, gap_y)
        if ahead > -1 and dx * right + dy * down > 0:
            drift = abs(dx if down else dy)
            candidates.append(
                (aside > 0 and not down, ahead + 2 * max(0, aside) + drift / 100, index)
            )
    return min(candidates)[2] if candidates else focus
