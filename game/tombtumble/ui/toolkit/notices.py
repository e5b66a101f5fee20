"""Short messages over the screen. They stack, so that none is lost behind the next."""

from __future__ import annotations

from dataclasses import dataclass

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Colour, Point, Rect, faded
from tombtumble.ui.toolkit.layout import GAP
from tombtumble.ui.toolkit.text import LINE_HEIGHT
from tombtumble.ui.toolkit.ui import Ui

SECONDS = 2.5
SECONDS_PER_LETTER = 0.05
SEEN = 1  # seconds
MOST_SHOWN = 3  # the others wait their turn
TOP = 62  # points; below the headings


@dataclass
class Notice:
    text: str
    seconds_left: float
    age: float = 0
    card: Rect | None = None  # where it was last drawn


class Notices:
    def __init__(self) -> None:
        self._by_topic: dict[str, Notice] = {}

    @property
    def shown(self) -> list[str]:
        return [notice.text for notice in self._by_topic.values()][:MOST_SHOWN]

    def add(self, text: str, topic: str = "") -> None:
        """A notice replaces only one with the same topic, or the same words."""
        self._by_topic[topic or text] = Notice(text, SECONDS + SECONDS_PER_LETTER * len(text))

    def drop_seen(self) -> None:
        """They do not follow the player to another screen."""
        self._by_topic = {topic: x for topic, x in self._by_topic.items() if x.age < SEEN}

    def tick(self, seconds: float) -> None:
        for topic, notice in list(self._by_topic.items())[:MOST_SHOWN]:
            notice.seconds_left -= seconds
            notice.age += seconds
            if notice.seconds_left <= 0:
                del self._by_topic[topic]

    def dismiss_at(self, point: Point) -> bool:
        """A press on one is not meant for the board under it. Tells whether one was there."""
        before = len(self._by_topic)
        self._by_topic = {
            topic: x for topic, x in self._by_topic.items() if not (x.card and x.card.holds(point))
        }
        return len(self._by_topic) < before

    def draw(self, ui: Ui, warning: str = "", only: str = "") -> None:
        """The warning is a sign that stays up, so it is small, and stands above the notices."""
        top = _draw_card(ui, warning, TOP, 13, theme.DANGER).bottom + GAP if warning else TOP
        notices = [each for topic, each in self._by_topic.items() if only in ("", topic)]
        for notice in notices[:MOST_SHOWN]:
            notice.card = _draw_card(ui, notice.text, top, 15, theme.SAND)
            top = notice.card.bottom + GAP


def _draw_card(ui: Ui, text: str, top: float, size: int, colour: Colour) -> Rect:
    width = min(ui.width(text, size) + 8, ui.window.width - 56, 560)
    height = len(ui.lines(text, width, size, 6)) * size * LINE_HEIGHT + 1
    padding = size * 2 - 21
    words = Rect(ui.window.centre[0] - width / 2, top + padding, width, height)
    card = words.inset(-16, -padding)
    ui.shapes.append(Box(card, faded(colour, 0.97), 10))
    ui.paragraph(text, words, size, theme.INK)
    return card
