"""The buttons of the screen on top, and which of them the keys are on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from tombtumble.core.model import DIRECTIONS
from tombtumble.drawing.shapes import Point
from tombtumble.ui.toolkit.ui import Button, Ui


class Focusable(Protocol):
    @property
    def has_board(self) -> bool: ...


class _Place(NamedTuple):
    number: int | None = None  # of a button; None for the one that its screen starts on
    off_board: bool = False  # Tab or Select has taken the keys from its board to its buttons


class Focus:
    def __init__(self, stack: Sequence[Focusable], draw: Callable[[], Ui]) -> None:
        """`draw` draws the screen on top."""
        self._stack, self._draw = stack, draw
        self._places: WeakKeyDictionary[Focusable, _Place] = WeakKeyDictionary()
        self._drawn: tuple[Focusable, Ui] | None = None

    @property
    def buttons(self) -> list[Button]:
        return self._ui.buttons

    @property
    def reachable(self) -> list[Button]:
        """Those that Tab and a screen reader reach."""
        return self._ui.buttons + self._ui.offers

    @property
    def is_off_board(self) -> bool:
        return self._place.off_board

    @property
    def index(self) -> int | None:
        """Among the reachable; None while the keys go to a board or a list."""
        if (self._stack[-1].has_board and not self.is_off_board) or not self.reachable:
            return None
        number = self._ui.first if self._place.number is None else self._place.number
        return min(number, len(self.reachable) - 1)

    def lit(self, pointer: Point | None) -> Button | None:
        """What Enter would choose: the one under the pointer, or else the one with the focus."""
        if (index := self.index) is None:
            return None
        return (pointer and self.button_at(pointer)) or self.reachable[index]

    def button_at(self, point: Point) -> Button | None:
        return next((each for each in reversed(self.buttons) if each.rect.holds(point)), None)

    def go_to(self, index: int | None) -> None:
        """None is the board."""
        if index is None:
            self.take_off_board(False)
        else:
            self._places[self._stack[-1]] = _Place(index, self._stack[-1].has_board)

    def take_off_board(self, off: bool) -> None:
        screen = self._stack[-1]
        self._places[screen] = self._place._replace(off_board=off and screen.has_board)

    def start_again(self, screen: Focusable) -> None:
        self._places.pop(screen, None)

    def tab(self, step: int) -> None:
        """Round the buttons, and the board or the list if there is one."""
        if stops := [*range(len(self.reachable)), *[None] * self._stack[-1].has_board]:
            self.go_to(stops[(stops.index(self.index) + step) % len(stops)])

    def move(self, way: str, pointer: Point | None) -> None:
        if self.buttons:
            lit = self.lit(pointer)
            start = self.buttons.index(lit) if lit and lit in self.buttons else 0
            self.go_to(_neighbour(self.buttons, start, DIRECTIONS[way]))

    def note_drawn(self, ui: Ui) -> None:
        self._drawn = self._stack[-1], ui

    def forget_drawn(self) -> None:
        """Something has happened that may have changed the buttons."""
        self._drawn = None

    @property
    def _place(self) -> _Place:
        return self._places.get(self._stack[-1], _Place())

    @property
    def _ui(self) -> Ui:
        """Input can come faster than frames, so the last frame's may be out of date."""
        if not self._drawn or self._drawn[0] is not self._stack[-1]:
            self._drawn = self._stack[-1], self._draw()
        return self._drawn[1]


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
            distance = ahead + 2 * max(0, aside) + abs(dx if down else dy) / 100
            candidates.append((aside > 0 and not down, distance, index))
    return min(candidates)[2] if candidates else focus
