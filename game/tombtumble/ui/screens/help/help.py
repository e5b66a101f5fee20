"""Each piece with its picture, and the controls."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.help.controls import Card, control_cards
from tombtumble.ui.toolkit.layout import GAP, TOUCH_TARGET, grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.lists import draw_page

CARD = (330, 74)


class Help(Screen):
    has_board = True  # the arrows turn its pages

    def __init__(self, game: Game, puzzle: str | None) -> None:
        super().__init__(game)
        self._topics = [*PUZZLES, "controls"]
        self._topic = puzzle or self._topics[0]
        self._page, self._pages = 0, 1
        self._shown: list[Card] = []
        self._offered = game.screen.commands()  # by the screen that it was opened from

    def status(self) -> str:
        return "Help. " + " ".join(f"{name}: {words}" for _, name, words in self._cards())

    def spoken(self) -> str:
        cards = " ".join(f"{name}. {words}" for _, name, words in self._shown)
        return f"Help: {_name_of(self._topic)}, page {self._page + 1} of {self._pages}. {cards}"

    def keys(self) -> BareKeys:
        back = Action.LEFT, Action.UP, Action.PAGE_UP
        on = Action.RIGHT, Action.DOWN, Action.PAGE_DOWN, Action.CHOOSE
        return {each: partial(self.scroll, 1 if each in on else -1) for each in back + on}

    def scroll(self, lines: int) -> None:
        self._page += 1 if lines > 0 else -1
        if not 0 <= self._page < self._pages:
            place = self._topics.index(self._topic) + (1 if lines > 0 else -1)
            self._open(self._topics[place % len(self._topics)])

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.backdrop(ui.window)
        body = draw_page(ui, self, "How to play", 1100)
        tabs, body = body.cut_top(TOUCH_TARGET, 10)
        foot, area = body.cut_foot(TOUCH_TARGET, GAP)
        ui.row(tabs.narrowed(620), list(map(self._tab, self._topics)), GAP)
        cards = self._cards()
        columns = max(1, min(2, int(area.width // (CARD[0] - 30))))
        rows = max(1, min(int(area.height // CARD[1]), math.ceil(len(cards) / columns)))
        self._pages = math.ceil(len(cards) / (columns * rows))
        self._page = min(self._page, self._pages - 1)
        cells = grid(area.top(min(area.height, rows * 104)), columns, rows, 6)
        self._shown = cards[self._page * len(cells) :][: len(cells)]
        for cell, card in zip(cells, self._shown, strict=False):
            self._draw_card(ui, cell, *card)
        left, middle, right = grid(foot.narrowed(200), 3, 1)
        ui.button(left, Command("", "left", partial(self.scroll, -1), spoken="Previous page"))
        ui.text(
            f"{self._page + 1} of {self._pages}" if self._pages > 1 else "", middle, 14, theme.MUTED
        )
        ui.button(right, Command("", "right", partial(self.scroll, 1), spoken="Next page"))

    def _tab(self, topic: str) -> Command:
        return Command(_name_of(topic), "", partial(self._open, topic), chosen=topic == self._topic)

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
        frame, words_at = cell.inset(10, 0).cut_left(size, 12)
        frame = frame.shortened(size)
        if self._topic in PUZZLES:
            ui.shapes += PUZZLES[self._topic].view().picture(picture, frame)
        else:
            ui.icon(picture, frame.centre, 34)
        heading = Rect(words_at.x, cell.centre[1] - 31, words_at.width - 2, 22)
        ui.text(name, heading, 16, theme.GOLD, anchor=0)
        ui.paragraph(words, heading.below(41), 15, anchor=0)


def _name_of(topic: str) -> str:
    return PUZZLES[topic].title if topic in PUZZLES else "Controls"
