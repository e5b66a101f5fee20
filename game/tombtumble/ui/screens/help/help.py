"""Each piece with its picture, and the controls."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.ui import actions
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.screens.help.controls import Card, control_cards
from tombtumble.ui.toolkit.ui import TOUCH_TARGET, Ui, grid
from tombtumble.ui.widgets.lists import draw_page

CARD = (330, 74)


class Help(Screen):
    navigable = False

    def __init__(self, game: Game, puzzle: str | None) -> None:
        super().__init__(game)
        self._topics = [*PUZZLES, "controls"]
        self._topic = puzzle or self._topics[0]
        self._page, self._pages = 0, 1
        self._shown: list[Card] = []
        self._offered = game.stack[-1].commands()  # by the screen that it was opened from

    def status(self) -> str:
        return "Help. " + " ".join(f"{name}: {words}" for _, name, words in self._cards())

    def spoken(self) -> str:
        cards = " ".join(f"{name}. {words}" for _, name, words in self._shown)
        return f"Help: {_name_of(self._topic)}, page {self._page + 1} of {self._pages}. {cards}"

    def commands(self) -> list[Command]:
        steps = {actions.LEFT: -1, actions.UP: -1, actions.PREVIOUS: -1}
        steps |= {actions.RIGHT: 1, actions.DOWN: 1, actions.NEXT: 1, actions.CHOOSE: 1}
        return [Command("", "", partial(self.scroll, step), key) for key, step in steps.items()]

    def scroll(self, lines: int) -> None:
        self._page += 1 if lines > 0 else -1
        if not 0 <= self._page < self._pages:
            place = self._topics.index(self._topic) + (1 if lines > 0 else -1)
            self._open(self._topics[place % len(self._topics)])

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.backdrop(ui.window)
        body = draw_page(ui, self, "How to play", 1100)
        tabs = body.inset(max(0, (body.width - 620) / 2), 0)._replace(height=TOUCH_TARGET)
        for rect, topic in zip(grid(tabs, len(self._topics), 1, 6), self._topics, strict=True):
            tab = Command(
                _name_of(topic), "", partial(self._open, topic), chosen=topic == self._topic
            )
            ui.button(rect, tab, topic == self._topic)
        area = body._replace(y=tabs.bottom + 10, height=body.height - 104)
        cards = self._cards()
        columns = max(1, min(2, int(area.width // (CARD[0] - 30))))
        rows = max(1, min(int(area.height // CARD[1]), math.ceil(len(cards) / columns)))
        self._pages = math.ceil(len(cards) / (columns * rows))
        self._page = min(self._page, self._pages - 1)
        cells = grid(area._replace(height=min(area.height, rows * 104)), columns, rows, 6)
        self._shown = cards[self._page * len(cells) :][: len(cells)]
        for cell, card in zip(cells, self._shown, strict=False):
            self._draw_card(ui, cell, *card)
        foot = Rect(body.centre[0] - 100, body.bottom - TOUCH_TARGET, 200, TOUCH_TARGET)
        left, middle, right = grid(foot, 3, 1)
        ui.button(left, Command("", "left", partial(self.scroll, -1), spoken="Previous page"))
        ui.text(
            f"{self._page + 1} of {self._pages}" if self._pages > 1 else "", middle, 14, theme.MUTED
        )
        ui.button(right, Command("", "right", partial(self.scroll, 1), spoken="Next page"))

    def _open(self, topic: str) -> None:
        self._topic, self._page = topic, 0

    def _cards(self) -> list[Card]:
        if self._topic not in PUZZLES:
            return control_cards(self.game, self._offered)
        pieces = PUZZLES[self._topic].view().pieces
        return [Card(name, name.capitalize(), words) for name, words in pieces.items()]

    def _draw_card(self, ui: Ui, cell: Rect, picture: str, name: str, words: str) -> None:
        ui.panel(cell)
        size = round(min(72, cell.height - 12, cell.width / 6))
        frame = Rect(cell.x + 10, cell.centre[1] - size / 2, size, size)
        if self._topic in PUZZLES:
            ui.shapes += PUZZLES[self._topic].view().picture(picture, frame)
        else:
            ui.icon(picture, frame.centre, 34)
        text = Rect(frame.right + 12, cell.centre[1] - 31, cell.right - frame.right - 20, 22)
        ui.text(name, text, 16, theme.GOLD, anchor=0)
        ui.paragraph(words, text._replace(y=text.bottom, height=41), 15, anchor=0)


def _name_of(topic: str) -> str:
    return PUZZLES[topic].title if topic in PUZZLES else "Controls"
