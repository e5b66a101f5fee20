"""What playing, watching and editing have in common: a board in a quiet frame."""

from __future__ import annotations

from tombtumble.core.model import Plan
from tombtumble.drawing import theme
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Colour, Drawing, Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.ui import actions
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.toolkit.plates import draw_caption, draw_heading, draw_plate
from tombtumble.ui.toolkit.ui import Ui, grid
from tombtumble.ui.widgets.layout import GAP, Layout, layout


class BoardScreen(Screen):
    navigable = False
    lively = True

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

    def layout(self, ui: Ui, tools: int, message_height: float, tall_pad: bool = False) -> Layout:
        """The same for every level of a puzzle, since a hand learns where Undo is."""
        return layout(ui.window, tools, message_height, tall_pad, self.view.wide)

    def marks(self, ui: Ui) -> Drawing:
        """What to paint on the floor."""
        return []

    def whole_view_command(self) -> Command:
        label = "Close view" if self.whole else "Whole view"
        return Command(label, "whole", self._toggle_whole, actions.WHOLE_VIEW)

    def draw_board(self, ui: Ui, places: Layout, shot: Shot) -> Camera:
        self.camera = Camera(places.board, ui.window, ui.scale, self.whole, self.camera_focus)
        self.board.aim(self.camera, shot)
        ui.shapes += [*self.board.backdrop(shot), *self.board.draw(shot, self.marks(ui))]
        return self.camera

    def draw_frame(
        self, ui: Ui, places: Layout, title: str, subtitle: str, tools: list[Command]
    ) -> None:
        ui.button(places.back, Command("", "back", self.back))
        draw_heading(ui, places.title, title, subtitle)
        for rect, command in zip(places.tools, tools, strict=False):
            ui.button(rect, command)

    def draw_gauge(
        self, ui: Ui, rect: Rect, readings: dict[str, str], icon: str | None = None
    ) -> None:
        """Numbers over their names, side by side, after an icon if there is one."""
        ui.panel(rect)
        inner, large = rect.inset(6, 4), rect.height > 50
        if icon:
            size = 40 if large else 28
            ui.icon(icon, (inner.x + size / 2, inner.centre[1]), size)
            inner = inner._replace(x=inner.x + size, width=inner.width - size)
        for cell, (name, value) in zip(
            grid(inner, len(readings), 1, 2), readings.items(), strict=True
        ):
            ui.text(value, cell._replace(height=cell.height * 0.68), 26 if large else 18)
            under = cell._replace(y=cell.y + cell.height * 0.62, height=cell.height * 0.32)
            ui.text(name, under, 12 if large else 11, theme.MUTED)

    def draw_message(self, ui: Ui, rect: Rect, text: str, colour: Colour = theme.SAND) -> None:
        draw_caption(ui, rect, text, 15 if ui.upright or ui.short else 17, colour)

    def draw_keys(self, ui: Ui, pad: Rect, *lines: str) -> None:
        """The keys that the pad's small buttons have no room for, above it."""
        if ui.show_keys and not ui.upright and not ui.short:
            height = 18 * len(lines) + 8
            area = pad._replace(y=pad.y - GAP - height, height=height)
            draw_plate(ui, area)
            for row, line in zip(grid(area.inset(4), 1, len(lines), 0), lines, strict=True):
                ui.text(line, row, 13, theme.MUTED)

    def _toggle_whole(self) -> None:
        self.whole = not self.whole
