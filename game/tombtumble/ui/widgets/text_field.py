"""One line of text with a caret and a selection."""

from __future__ import annotations

import math
import re
from functools import partial

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Point, Rect
from tombtumble.ui.commands import Run
from tombtumble.ui.game import Game
from tombtumble.ui.host import Key
from tombtumble.ui.keymap import latin_label
from tombtumble.ui.pace import AWAKE
from tombtumble.ui.toolkit.text import LONGEST_TEXT
from tombtumble.ui.toolkit.ui import Ui

SIZE = 17
DOUBLE_CLICK = 0.4  # seconds
_WORD = re.compile(r"\w+|[^\w\s]+")


class TextField:
    """The selection runs from the anchor to the caret, each counted in characters."""

    def __init__(self, game: Game, text: str) -> None:
        self._game = game
        self.text = text
        self.anchor = self.caret = len(text)
        self._changed = game.clock  # the caret stays lit while it moves
        self._first = 0  # the first character in view
        self._edges = [0.0]  # where each place in view was last drawn
        self._clicked = (-math.inf, 0)  # when, and at which place

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def set(self, text: str, anchor: int, caret: int) -> None:
        self.text, self._changed = text, self._game.clock
        self.anchor, self.caret = (max(0, min(place, len(text))) for place in (anchor, caret))

    def insert(self, text: str, selected: bool = False) -> None:
        """In place of the selection."""
        start, end = self.span
        room = max(0, LONGEST_TEXT - len(self.text) + end - start)
        text = " ".join(text[:room].splitlines())
        after = start + len(text)
        self._change(
            self.text[:start] + text + self.text[end:], start if selected else after, after
        )

    def take(self, key: Key) -> bool:
        """For a host that leaves the editing keys to the game."""
        at_ends = {"Home": 0, "End": len(self.text)}
        shortcuts: dict[str, Run] = {
            "Ctrl+A": partial(self._change, self.text, 0, len(self.text)),
            "Ctrl+C": self._copy,
            "Ctrl+X": self._cut,
        }
        if step := {"ArrowLeft": -1, "ArrowRight": 1}.get(key.name):
            collapses = self.anchor != self.caret and not key.shift
            self._go(
                self.span[step > 0] if collapses else self._beside(step, key.control), key.shift
            )
        elif step := {"Backspace": -1, "Delete": 1}.get(key.name):
            self._erase(self._beside(step, key.control))
        elif key.name in at_ends:
            self._go(at_ends[key.name], key.shift)
        elif shortcut := shortcuts.get(latin_label(key)):
            self._game.run(shortcut)
        else:
            return False
        return True

    def press(self, point: Point) -> None:
        """Places the caret. A double click selects a word."""
        now, place = self._game.clock, self._place_at(point)
        again = now - self._clicked[0] < DOUBLE_CLICK and place == self._clicked[1]
        self._clicked = now, place
        words = (word.span() for word in _WORD.finditer(self.text) if again)
        span = next((span for span in words if span[0] <= place <= span[1]), (place, place))
        self._change(self.text, *span)

    def drag(self, point: Point) -> None:
        if (place := self._place_at(point)) != self._clicked[1]:
            self._clicked = -math.inf, place
            self._go(place, extend=True)

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.shapes += [Box(rect, theme.NIGHT, 8), Box(rect, theme.GOLD, 8, 1.5)]
        ui.text_field = room = rect.inset(12, 10)
        shown = self._scroll_to_caret(ui, room.width)
        self._edges = [room.x + ui.width(shown[:count], SIZE) for count in range(len(shown) + 1)]
        left, right = (self._x(place) for place in self.span)
        if left < right:
            ui.shapes.append(Box(room._replace(x=left, width=right - left), theme.LAPIS, 3))
        ui.text(shown, room.left_side(rect.width), SIZE, anchor=0)
        since = self._game.clock - self._changed
        if self._game.reduced_motion or since % 1 < 0.6 or since > AWAKE:
            ui.shapes.append(Box(room._replace(x=self._x(self.caret) - 1, width=2), theme.GOLD))

    def _scroll_to_caret(self, ui: Ui, width: float) -> str:
        """Gives the part of the text that is in view."""
        before_caret = self.text[: self.caret][::-1]
        earliest = self.caret - ui.letters_within(before_caret, width, SIZE)
        latest = len(self.text) - ui.letters_within(self.text[::-1], width, SIZE)
        self._first = max(earliest, min(self._first, self.caret, latest))
        rest = self.text[self._first :]
        return rest[: max(self.caret - self._first, ui.letters_within(rest, width, SIZE))]

    def _x(self, place: int) -> float:
        return self._edges[max(0, min(place - self._first, len(self._edges) - 1))]

    def _place_at(self, point: Point) -> int:
        """Beyond either end of the view it is one place further, so that a drag scrolls."""
        edges = [self._edges[0] - SIZE, *self._edges, self._edges[-1] + SIZE]
        nearest = min(range(len(edges)), key=lambda index: abs(edges[index] - point[0]))
        return max(0, min(self._first + nearest - 1, len(self.text)))

    def _beside(self, step: int, by_word: bool) -> int:
        """The place a character or a word away from the caret."""
        if not by_word:
            return self.caret + step
        words = [word.span() for word in _WORD.finditer(self.text)]
        if step < 0:
            return max((start for start, _ in words if start < self.caret), default=0)
        return min((end for _, end in words if end > self.caret), default=len(self.text))

    def _go(self, place: int, extend: bool) -> None:
        self._change(self.text, self.anchor if extend else place, place)

    def _erase(self, up_to: int) -> None:
        if self.anchor == self.caret:
            self._go(up_to, extend=True)
        self.insert("")

    def _copy(self) -> None:
        if selection := self.text[slice(*self.span)]:
            self._game.host.copy(selection)

    def _cut(self) -> None:
        self._copy()
        self.insert("")

    def _change(self, text: str, anchor: int, caret: int) -> None:
        self.set(text, anchor, caret)
        self._game.host.edit_text(self.text, self.anchor, self.caret)
