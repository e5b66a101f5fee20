"""One frame's shapes and buttons. Screens describe themselves to it afresh every frame."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Point,
    Rect,
    faded,
)
from tombtumble.ui.commands import Command, Run
from tombtumble.ui.keymap import ARROWS, MOVES, Action
from tombtumble.ui.toolkit.button import Look, button_layer, icon_sprite
from tombtumble.ui.toolkit.layout import TOUCH_TARGET, grid
from tombtumble.ui.toolkit.text import (
    LINE_HEIGHT,
    LONGEST_TEXT,
    Measure,
    fitted_line,
    letters_that_fit,
    printable,
    wrapped,
)

_DIRECTIONS = ARROWS | MOVES  # their buttons show no key


class Button(NamedTuple):
    rect: Rect
    command: Command


class Ui:
    def __init__(self, window: Rect, scale: float, measure: Measure, show_keys: bool) -> None:
        self.window = window
        self.scale = scale
        self.show_keys = show_keys  # whether a keyboard is in use
        self.gamepad = False  # whether a gamepad is
        self.prompt: Callable[[Action], str] = lambda _: ""  # its key or button, if there is one
        self.shapes: Drawing = []
        self.buttons: list[Button] = []
        self.offers: list[Button] = []
        self.text_field: Rect | None = None  # where a line is being typed
        self.text_area: Rect | None = None  # where the host is to show its own
        self.marked_line = 0  # of that; 0 for none
        self.focus: int | None = None
        self.first = 0  # the button on which the focus starts
        self.pointer: Point | None = None
        self.pressing = False
        self._measure = measure

    @property
    def upright(self) -> bool:
        return self.window.height > self.window.width

    @property
    def short(self) -> bool:
        return self.window.height < 520

    def width(self, text: str, size: float, font: str = "text") -> float:
        return self._measure(printable(text), font) * size

    def text(
        self,
        text: str,
        rect: Rect,
        size: float,
        colour: Colour = theme.SAND,
        font: str = "text",
        anchor: float = 0.5,
    ) -> None:
        """One line in the middle of the rectangle's height, made smaller or shorter to fit."""
        self.shapes.append(fitted_line(self._measure, text, rect, size, colour, font, anchor))

    def lines(self, text: str, width: float, size: float, most: int = 12) -> tuple[str, ...]:
        return wrapped(self._measure, text[:LONGEST_TEXT], width / size, most)

    def letters_within(self, text: str, width: float, size: float) -> int:
        return letters_that_fit(self._measure, printable(text), "text", width / size)

    def paragraph(
        self, text: str, rect: Rect, size: float, colour: Colour = theme.SAND, anchor: float = 0.5
    ) -> None:
        """Wrapped text in the middle of the rectangle's height, made smaller to fit."""
        while (
            size > 12 and len(self.lines(text, rect.width, size)) * size * LINE_HEIGHT > rect.height
        ):
            size -= 1
        step = size * LINE_HEIGHT
        lines = self.lines(text, rect.width, size, max(1, int(rect.height / step + 0.01)))
        top = rect.centre[1] - step * len(lines) / 2
        for number, line in enumerate(lines):
            row = Rect(rect.x, top + number * step, rect.width, step)
            self.text(line, row, size, colour, anchor=anchor)

    def icon(self, name: str, centre: Point, size: float, alpha: float = 1) -> None:
        self.shapes.append(icon_sprite(name, centre, size, alpha))

    def stars(self, centre: Point, size: float, earned: int, helped: bool = False) -> None:
        names = ["star" if star < earned else "star-empty" for star in range(3)] + (
            ["helped"] if helped else []
        )
        for place, name in enumerate(names):
            self.icon(name, (centre[0] + (place - (len(names) - 1) / 2) * size, centre[1]), size)

    def panel(self, rect: Rect, edge: Colour = theme.EDGE) -> None:
        self.shapes += [Box(rect, faded(theme.PANEL, 0.96), 14), Box(rect, edge, 14, 1.5)]

    def bar(self, rect: Rect, share: float) -> None:
        radius = rect.height / 2
        filled = rect.left_side(max(rect.height, round(rect.width * share)))
        self.shapes += [Box(rect, theme.RAISED, radius), Box(filled, theme.GOLD, radius)]

    def target(self, rect: Rect, command: Command) -> bool:
        """Make a rectangle act as a button. Tells whether it has the focus or the pointer."""
        self.buttons.append(Button(rect, command))
        return self.focus == len(self.buttons) - 1 or self._hovered(rect)

    def offer(self, rect: Rect, command: Command) -> None:
        """Something that a pointer does there by other means, for Tab and for screen readers."""
        self.offers.append(Button(rect, command))

    def button(self, rect: Rect, command: Command, primary: bool = False) -> None:
        """An icon, a label and a key, as far as the rectangle has room for them."""
        lit = self.target(rect, command)
        action = command.action
        prompt = self.prompt(action) if action and action not in _DIRECTIONS else ""
        key, pad = ("", prompt) if self.gamepad else (prompt, "")
        pressed = self.pressing and self._hovered(rect)
        look = Look(command.label, command.icon, key, pad, command.enabled, primary, lit, pressed)
        self.shapes.append(button_layer(self._measure, look, rect))

    def row(
        self,
        rect: Rect,
        commands: Sequence[Command],
        gap: float = 8,
        primary: Command | None = None,
    ) -> None:
        self.grid(rect, len(commands), commands, gap, primary)

    def grid(
        self,
        rect: Rect,
        columns: int,
        commands: Sequence[Command],
        gap: float = 8,
        primary: Command | None = None,
    ) -> None:
        """Buttons of one size that fill the rectangle. A chosen one stands out too."""
        cells = grid(rect, columns, math.ceil(len(commands) / columns), gap)
        for cell, command in zip(cells, commands, strict=False):
            self.button(cell, command, command is primary or bool(command.chosen))

    def back_button(self, corner: Rect, back: Run) -> None:
        """At the top left of that."""
        self.button(corner.top(TOUCH_TARGET).left_side(TOUCH_TARGET), Command("", "back", back))

    def focus_starts_here(self, ahead: int = 0) -> None:
        """On the next button that is drawn, or so many after it."""
        self.first = len(self.buttons) + ahead

    def stepper(
        self, rect: Rect, name: str, value: str, step: Callable[[int], None], less: str, more: str
    ) -> None:
        """A named value between a minus and a plus. `less` and `more` say what each would do."""
        dial, label = rect.cut_right(156, 4)
        minus, dial = Rect.around(dial.centre, 156, TOUCH_TARGET).cut_left(TOUCH_TARGET, 2)
        plus, dial = dial.cut_right(TOUCH_TARGET, 2)
        self.text(name, label, 17, anchor=0)
        self.text(value, dial, 16, theme.GOLD)
        for rect, icon, by, words in (minus, "minus", -1, less), (plus, "plus", 1, more):
            spoken = f"{name} {value}, {words}".rstrip(", ")
            self.button(rect, Command("", icon, partial(step, by), None, bool(words), spoken))

    def _hovered(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.holds(self.pointer)
