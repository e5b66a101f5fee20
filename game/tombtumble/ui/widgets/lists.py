"""A page's heading, and a screen that scrolls through many items."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Point, Rect, faded
from tombtumble.ui.commands import BareKeys
from tombtumble.ui.game import Drag, Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import TOUCH_TARGET
from tombtumble.ui.toolkit.ui import Ui

ROW = 48
BAR = 10  # the room for the scroll bar
DRAG_THRESHOLD = 8


def draw_page(
    ui: Ui, screen: Screen, heading: str, widest: float = 760, font: str = "display"
) -> Rect:
    """A heading and a way back. Gives the room below them."""
    header, body = ui.window.inset(10).cut_top(TOUCH_TARGET, 10)
    ui.text(heading, header.inset(54, 0), 26 if font == "display" else 20, theme.GOLD, font)
    ui.back_button(header, screen.back)
    return body.narrowed(widest)


class ListScreen(Screen):
    """Items in rows of one or more columns. It scrolls a whole row at a time."""

    has_board = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.selected = 0
        self._top = 0  # the first row in view
        self._area, self._columns, self._row_height = Rect(0, 0, 0, ROW), 1, float(ROW)

    def __len__(self) -> int:
        raise NotImplementedError

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, len(self) - 1))

    def keys(self) -> BareKeys:
        steps = {
            Action.UP: -self._columns,
            Action.DOWN: self._columns,
            Action.PAGE_UP: -self._rows * self._columns,
            Action.PAGE_DOWN: self._rows * self._columns,
            Action.FIRST: -len(self),
            Action.LAST: len(self),
        }
        if self._columns > 1:
            steps |= {Action.LEFT: -1, Action.RIGHT: 1}
        keys: BareKeys = {
            key: partial(self.select, self.selected + by) for key, by in steps.items()
        }
        return keys | {Action.CHOOSE: partial(self.choose, self.selected)} if len(self) else {}

    def cells(self, ui: Ui, area: Rect, columns: int = 1, height: float = ROW) -> dict[int, Rect]:
        """Where each item in view goes. Draws the scroll bar at the area's right."""
        self._area, self._columns, self._row_height = area, columns, height
        row, rows = self.selected // columns, self._rows
        self._top = max(0, row - rows + 1, min(self._top, row, self._all_rows - rows))
        if self._all_rows > rows:
            length = max(24, round(area.height * rows / self._all_rows))
            y = area.y + (area.height - length) * self._top / (self._all_rows - rows)
            ui.shapes.append(Box(Rect(area.right - 5, y, 5, length), faded(theme.MUTED, 0.6), 2))
        return self._cells()

    def index_at(self, point: Point) -> int | None:
        return next((index for index, cell in self._cells().items() if cell.holds(point)), None)

    def scroll(self, lines: int) -> None:
        self._top = max(0, min(self._top + lines, self._all_rows - self._rows))
        row, column = divmod(self.selected, self._columns)
        self.select(max(self._top, min(row, self._top + self._rows - 1)) * self._columns + column)

    def press(self, point: Point) -> Drag | None:
        top, area = self._top, self._area

        def move(to: Point) -> None:
            if point[0] > area.right - BAR - 2:
                self.select(int((to[1] - area.y) / area.height * len(self)))
            else:
                rows = round((point[1] - to[1]) / min(self._row_height, 2 * ROW))
                self.scroll(top + rows - self._top)

        def release(at: Point) -> None:
            if math.dist(at, point) < DRAG_THRESHOLD and (index := self.index_at(at)) is not None:
                self.selected = index
                self.choose(index)

        return Drag(move, release) if area.holds(point) else None

    @property
    def _rows(self) -> int:
        return max(1, int(self._area.height / self._row_height + 0.001))

    @property
    def _all_rows(self) -> int:
        return math.ceil(len(self) / self._columns)

    def _cells(self) -> dict[int, Rect]:
        area, columns, height = self._area, self._columns, self._row_height
        first, width = self._top * columns, (area.width - BAR) / columns
        return {
            first + n: Rect(
                area.x + n % columns * width, area.y + n // columns * height, width, height
            )
            for n in range(min(len(self) - first, self._rows * columns))
        }
