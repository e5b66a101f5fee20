"""One frame's shapes and buttons. Screens describe themselves to it afresh every frame."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import (
    Box,
    Colour,
    Drawing,
    Layer,
    Point,
    Rect,
    Sprite,
    Text,
    faded,
    mixed,
)
from tombtumble.ui.actions import MOVES, Action, Command

Measure = Callable[[str, str], float]
LONGEST_TEXT = 600  # characters; no box on any screen holds more
LINE_HEIGHT = 1.35
NARROW = 110  # points; a narrower button has its label under its icon
TOUCH_TARGET = 44  # points; the least that a finger hits reliably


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
        return self._measure(_printable(text), font) * size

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
        self.shapes.append(_line(self._measure, text, rect, size, colour, font, anchor))

    def lines(self, text: str, width: float, size: float, most: int = 12) -> tuple[str, ...]:
        return _wrapped(self._measure, text[:LONGEST_TEXT], width / size, most)

    def letters_that_fit(self, text: str, width: float, size: float) -> int:
        return _letters_that_fit(self._measure, _printable(text), "text", width / size)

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
        self.shapes.append(_icon(name, centre, size, alpha))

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
        filled = rect._replace(width=max(rect.height, round(rect.width * share)))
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
        prompt = self.prompt(action) if action and action not in MOVES else ""
        key, pad = ("", prompt) if self.gamepad else (prompt, "")
        pressed = self.pressing and self._hovered(rect)
        look = command.label, command.icon, key, pad, command.enabled, primary, lit, pressed
        self.shapes.append(_button_layer(self._measure, look, rect))

    def stepper(
        self, rect: Rect, name: str, value: str, step: Callable[[int], None], less: str, more: str
    ) -> None:
        """A named value between a minus and a plus. `less` and `more` say what each would do."""
        self.text(name, rect._replace(width=rect.width - 160), 17, anchor=0)
        minus = Rect(rect.right - 156, rect.centre[1] - 22, TOUCH_TARGET, TOUCH_TARGET)
        self.text(value, minus._replace(x=minus.right + 2, width=64), 16, theme.GOLD)
        for rect, icon, by, words in (
            (minus, "minus", -1, less),
            (minus.moved(112, 0), "plus", 1, more),
        ):
            spoken = f"{name} {value}, {words}".rstrip(", ")
            self.button(rect, Command("", icon, partial(step, by), None, bool(words), spoken))

    def _hovered(self, rect: Rect) -> bool:
        return self.pointer is not None and rect.holds(self.pointer)


def grid(area: Rect, columns: int, rows: int, gap: float = 8) -> list[Rect]:
    """Equal cells, in reading order."""
    width = (area.width - gap * (columns - 1)) / columns
    height = (area.height - gap * (rows - 1)) / rows
    return [
        Rect(area.x + column * (width + gap), area.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


class _Look(NamedTuple):
    label: str
    icon: str
    key: str
    pad: str
    enabled: bool
    primary: bool
    lit: bool
    pressed: bool


@lru_cache(maxsize=256)
def _button_layer(measure: Measure, look: tuple[Any, ...], rect: Rect) -> Layer:
    size = Rect(0, 0, rect.width, rect.height)
    return Layer(look, rect, partial(_button, measure, _Look(*look), size))


def _button(measure: Measure, look: _Look, rect: Rect) -> Drawing:
    shapes = _plain_button(measure, look, rect)
    if not look.pad:
        return shapes
    narrow = rect.width < NARROW
    size, height = (9, 13) if narrow else (12, 20)
    width = max(height, measure(look.pad, "text") * size + height / 2)
    top = 2 if narrow else rect.centre[1] - height / 2
    badge = Rect(rect.right - width - (2 if narrow else 10), top, width, height)
    return [
        *shapes,
        Box(badge, faded(theme.GOLD, 1 if look.enabled else 0.45), height / 2),
        _line(measure, look.pad, badge, size, theme.INK, "text", 0.5),
    ]


def _plain_button(measure: Measure, look: _Look, rect: Rect) -> Drawing:
    alpha = 1 if look.enabled else 0.45
    fill = theme.LAPIS if look.primary else theme.PANEL
    if look.lit and look.enabled:
        fill = mixed(fill, theme.NIGHT if look.pressed else theme.EDGE, 0.45)
    edge = theme.GOLD if look.lit else theme.DARK_GOLD if look.primary else theme.EDGE
    shapes: Drawing = [
        Box(rect, faded(fill, 0.94), 10),
        Box(rect, faded(edge, 1 if look.lit else 0.7 * alpha), 10, 2.5 if look.lit else 1),
    ]
    ink, quiet = faded(theme.SAND, alpha), faded(theme.SAND if look.primary else theme.GOLD, alpha)
    x, y = rect.centre
    if not look.icon:
        return [*shapes, _line(measure, look.label, rect.inset(8, 0), 16, ink, "text", 0.5)]
    cramped = rect.height >= 44 and measure(look.label, "text") * 11 > rect.width - 52
    if rect.width < NARROW or (cramped and rect.width < 2 * NARROW):
        if not look.label or rect.height < 40:
            return [*shapes, _icon(look.icon, (x, y), min(26, rect.height - 14), alpha)]
        key = look.key if len(look.key) == 1 or (len(look.key) <= 8 and rect.height > 50) else ""
        under, corner = Rect(2, y + 6, rect.width - 4, 14), Rect(0, 2, rect.width - 4, 10)
        return [
            *shapes,
            _icon(look.icon, (x, y - 7), 20, alpha),
            _line(measure, look.label, under, 11, ink, "text", 0.5),
            _line(measure, key, corner, 10, quiet, "text", 1),
        ]
    room = min((rect.width - 52) / 2, rect.width - 58 - measure(look.label, "text") * 12)
    if measure(look.key, "text") * 12 > room:  # the label needs the room more
        look = look._replace(key="")
    key_width = measure(look.key or look.pad, "text") * 12 + (
        16 if look.pad else 6 if look.key else 0
    )
    label = Rect(42, 0, rect.width - 52 - key_width, rect.height)
    return [
        *shapes,
        _icon(look.icon, (22, y), 22, alpha),
        _line(measure, look.label, label, 16, ink, "text", 0),
        _line(measure, look.key, rect.inset(12, 0), 12, quiet, "text", 1),
    ]


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_TEXT])


def _icon(name: str, centre: Point, size: float, alpha: float) -> Sprite:
    return Sprite(f"icons/{name}.svg", Rect.around(centre, size, size), alpha)


@lru_cache(maxsize=512)
def _line(
    measure: Measure, text: str, rect: Rect, size: float, colour: Colour, font: str, anchor: float
) -> Text:
    text = _printable(text)
    if any(letter > "\u017f" for letter in text):  # beyond what the display face has
        font = "text"
    if (width := measure(text, font) * size) > max(0, rect.width):
        size = max(int(size * rect.width / width), min(size, max(10, round(size * 0.7))))
    if text and measure(text, font) * size > rect.width:
        text = text[: _letters_that_fit(measure, text, font, rect.width / size - 1)].rstrip() + "…"
    at = rect.x + rect.width * anchor, rect.centre[1] + size * 0.35
    return Text(text, at, size, colour, font, anchor)


@lru_cache(maxsize=256)
def _wrapped(measure: Measure, text: str, width: float, most: int) -> tuple[str, ...]:
    lines: list[str] = []
    rest = _printable(text).strip()
    while rest and len(lines) < most - 1 and measure(rest, "text") > width:
        fits = max(1, _letters_that_fit(measure, rest, "text", width))
        cut = space if (space := rest.rfind(" ", 0, fits + 1)) > 0 else fits
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return (*lines, rest) if rest else tuple(lines)


def _letters_that_fit(measure: Measure, text: str, font: str, width: float) -> int:
    return max(0, bisect(range(len(text) + 1), width, key=lambda n: measure(text[:n], font)) - 1)
