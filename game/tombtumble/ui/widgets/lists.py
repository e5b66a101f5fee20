"""A page's heading, and a screen that scrolls through many items."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Point, Rect, faded
from tombtumble.ui import actions
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.toolkit.ui import Ui

ROW = 48
BAR = 10  # the room for the scroll bar
DRAG_THRESHOLD = 8


def draw_page(
    ui: Ui, screen: Screen, heading: str, widest: float = 760, font: str = "display"
) -> Rect:
    """A heading and a way back. Gives the room below them."""
    page = ui.window.inset(10)
    ui.text(
        heading,
        page.inset(54, 0)._replace(height=44),
        26 if font == "display" else 20,
        theme.GOLD,
        font,
    )
    ui.button(Rect(page.x, page.y, 44, 44), Command("", "back", screen.back))
    body = page.inset(max(0, (page.width - widest) / 2), 0)
    return body._replace(y=page.y + 54, height=page.height - 54)


class ListScreen(Screen):
    """Items in rows of one or more columns. It scrolls a whole row at a time."""

    navigable = False

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.selected = 0
        self._top = 0  # the first row in view
        self._area, self._columns, self._row_height = Rect(0, 0, 0, ROW), 1, float(ROW)
        self._grip: tuple[Point, int] | None = None  # where a press began, and the top row then

    def __len__(self) -> int:
        raise NotImplementedError

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, len(self) - 1))

    def commands(self) -> list[Command]:
        steps = {
            actions.UP: -self._columns,
            actions.DOWN: self._columns,
            actions.PREVIOUS: -self._rows * self._columns,
            actions.NEXT: self._rows * self._columns,
            actions.FIRST: -len(self),
            actions.LAST: len(self),
        }
        if self._columns > 1:
            steps |= {actions.LEFT: -1, actions.RIGHT: 1}
        choose = partial(self.choose, self.selected)
        return [
            *(
                Command("", "", partial(self.select, self.selected + by), key)
                for key, by in steps.items()
            ),
            Command("", "", choose, actions.CHOOSE, len(self) > 0),
        ]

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

    def press(self, point: Point) -> None:
        self._grip = (point, self._top) if self._area.holds(point) else None

    def drag(self, point: Point) -> None:
        if self._grip and self._grip[0][0] > self._area.right - BAR - 2:
            self.select(int((point[1] - self._area.y) / self._area.height * len(self)))
        elif self._grip:
            rows = round((self._grip[0][1] - point[1]) / min(self._row_height, 2 * ROW))
            self.scroll(self._grip[1] + rows - self._top)

    def release(self, point: Point) -> None:
        tapped = self._grip and math.dist(point, self._grip[0]) < DRAG_THRESHOLD
        if tapped and (index := self.index_at(point)) is not None:
            self.selected = index
            self.choose(index)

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
