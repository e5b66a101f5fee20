"""What playing and editing have in common: a board in a quiet frame."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tombtumble.core.model import Plan
from tombtumble.drawing import theme
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Colour, Drawing, Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import GAP, MARGIN, TOUCH_TARGET, grid
from tombtumble.ui.toolkit.plates import draw_caption, draw_heading
from tombtumble.ui.toolkit.ui import Ui

SQUARE, WIDE = 0.95, 1.6  # a usual board's width over its height
WIDEST_COLUMN = 264  # beside the board


class Places(NamedTuple):
    back: Rect
    title: Rect
    gauge: Rect  # moves against par, and the like
    board: Rect
    message: Rect
    tools: list[Rect]
    pad: Rect  # the buttons that move or paint
    space: Rect = Rect(0, 0, 0, 0)  # Wait or Swap


def cut_header(page: Rect) -> tuple[Rect, Rect, Rect, Rect]:
    """Back, the title and the gauge along its top, and all that is under them."""
    header, under = page.cut_top(TOUCH_TARGET)
    back, header = header.cut_left(TOUCH_TARGET, GAP)
    gauge, title = header.cut_right(112, GAP)
    return back, title, gauge, under


def to_the_edges(board: Rect) -> Rect:
    """On an upright phone, the board takes the page's margins too."""
    return board.inset(2 - MARGIN, 2)


class BoardScreen(Screen):
    has_board = lively = True

    def __init__(self, game: Game, plan: Plan, place: str) -> None:
        super().__init__(game)
        self.puzzle = plan.puzzle
        self.view = PUZZLES[plan.puzzle].view()
        self.whole = False
        self.camera_focus: tuple[float, float] | None = None
        self.camera: Camera | None = None  # as in the last frame
        self.show_plan(plan, place)

    def show_plan(self, plan: Plan, place: str) -> None:
        self.board = self.view.board(plan, place)
        self.music = self.board.place_name
        if self.camera:  # the pointer may ask where it is before the next frame
            self.board.aim(self.camera, Shot(None))

    def whole_view_command(self, action: Action) -> Command:
        label = "Close view" if self.whole else "Whole view"
        return Command(label, "whole", self.toggle_whole_view, action)

    def toggle_whole_view(self) -> None:
        self.whole = not self.whole

    def draw_board(self, ui: Ui, area: Rect, shot: Shot, marks: Callable[[], Drawing]) -> None:
        """`marks` gives what to paint on the floor, once the board is placed."""
        self.camera = Camera(area, ui.window, ui.scale, self.whole, self.camera_focus)
        self.board.aim(self.camera, shot)
        ui.shapes += [*self.board.backdrop(shot), *self.board.draw(shot, marks())]

    def draw_frame(
        self, ui: Ui, places: Places, title: str, subtitle: str, tools: list[Command]
    ) -> None:
        ui.back_button(places.back, self.back)
        draw_heading(ui, places.title, title, subtitle)
        for rect, command in zip(places.tools, tools, strict=True):
            ui.button(rect, command)


def draw_gauge(ui: Ui, rect: Rect, readings: dict[str, str], icon: str | None = None) -> None:
    """Numbers over their names, side by side, after an icon if there is one."""
    ui.panel(rect)
    inner, large = rect.inset(6, 4), rect.height > 50
    if icon:
        room, inner = inner.cut_left(40 if large else 28)
        ui.icon(icon, room.centre, room.width)
    for cell, (name, value) in zip(grid(inner, len(readings), 1, 2), readings.items(), strict=True):
        ui.text(value, cell.top(cell.height * 0.68), 26 if large else 18)
        under = cell.top(cell.height * 0.62).below(cell.height * 0.32)
        ui.text(name, under, 12 if large else 11, theme.MUTED)


def draw_message(ui: Ui, rect: Rect, text: str, colour: Colour) -> None:
    draw_caption(ui, rect, text, 15 if ui.upright or ui.short else 17, colour)
