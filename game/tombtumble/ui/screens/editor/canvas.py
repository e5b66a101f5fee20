"""A board that can be painted on, by pointer or by key. The editor puts its frame round this."""

from __future__ import annotations

import math
from functools import partial

from tombtumble.core.editing import WIRE, Painted, Spot, Stroke
from tombtumble.core.model import DIRECTIONS, WAYS, Level
from tombtumble.drawing import marks, theme
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Box, Point, Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Drag, Game
from tombtumble.ui.keymap import ARROWS, Action
from tombtumble.ui.screens.editor.gesture import Gesture
from tombtumble.ui.toolkit.layout import TOUCH_TARGET, grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.board_screen import BoardScreen

PAN = 4  # squares that a button moves the close view


class Canvas(BoardScreen):
    def __init__(self, game: Game, level: Level, place: str) -> None:
        super().__init__(game, level.plan, place)
        self.brushes, self._place_name = PUZZLES[level.plan.puzzle].brushes(), place
        self.level = level  # as shown, with any stroke that is under way
        self.whole = True
        self.brush = next(iter(self.brushes.BRUSHES))
        self.cursor: Spot = (0.5, 0.5)
        self.held: Spot | None = None  # the switch that is being wired
        self.note = ""
        self.gesture: Gesture | None = None
        self.camera_focus = self.cursor

    def advice(self, brush: str) -> str:
        return f"{brush.capitalize()}: {self.brushes.BRUSHES[brush]}"

    def change(self, level: Level, amend: bool = False) -> None:
        """A stroke has ended."""
        raise NotImplementedError

    def show(self, level: Level) -> None:
        self.level = level
        self.show_plan(level.plan, self._place_name)
        self._wires = self.brushes.wires(level.plan)
        self._put_cursor(self.cursor)

    def commands(self) -> list[Command]:
        return [
            Command("Paint", "edit", partial(self._paint_by_key, erase=False), Action.PAINT),
            Command("Erase", "erase", partial(self._paint_by_key, erase=True), Action.ERASE),
            Command("Previous brush", "previous", partial(self.scroll, -1), Action.PREVIOUS_BRUSH),
            Command("Next brush", "next", partial(self.scroll, 1), Action.NEXT_BRUSH),
        ]

    def keys(self) -> BareKeys:
        return {action: partial(self._move_cursor, way) for action, way in ARROWS.items()}

    def scroll(self, lines: int) -> None:
        brushes = list(self.brushes.BRUSHES)
        self._pick(brushes[(brushes.index(self.brush) + (1 if lines > 0 else -1)) % len(brushes)])

    def press(self, point: Point) -> Drag | None:
        place = self._floor_at(point)
        return place and self._begin(self.brush, place, self.board.piece_at(point) or place)

    def press_right(self, point: Point) -> Drag | None:
        place = self._floor_at(point)
        return place and self._begin(self.brushes.eraser(self.level.plan, place), place, None)

    def let_go(self) -> None:
        """A stroke is one change, made when it ends."""
        if gesture := self.gesture:
            self.gesture = None
            self._take(gesture.finish())
            self._put_cursor(gesture.spot or self.cursor)
            self.change(self.level)

    def closed(self) -> None:
        self.let_go()

    def toggle_whole_view(self) -> None:
        """The close view opens on what was last painted, and then holds still."""
        self.camera_focus = self.cursor
        super().toggle_whole_view()

    def draw_pointing(self, ui: Ui, area: Rect) -> None:
        if self.brush == WIRE:
            for start, end, label in self._wires:
                ui.shapes += marks.wire(self.board, start, end, label, ui.width(label, 12))
        if self.held:
            ui.shapes += marks.cursor(self.board, self.held, theme.GOLD)
        at = self.gesture.spot if self.gesture else self._marked(ui.pointer)
        if at and (ui.pointer or ui.show_keys or ui.gamepad):
            ui.shapes += marks.cursor(self.board, at, theme.SAND)
        if self.board.followed and not self.whole:
            self._draw_pan_buttons(ui, area)

    def draw_brushes(self, ui: Ui, area: Rect) -> str | None:
        """Gives the one that the pointer is over."""
        pointed_at = None
        half, third = (math.ceil(len(self.brushes.BRUSHES) / parts) for parts in (2, 3))
        beside = (third, 3) if area.width > area.height else (3, third)
        columns, rows = (half, 2) if ui.upright else beside
        for cell, brush in zip(grid(area, columns, rows, 4), self.brushes.BRUSHES, strict=False):
            lit = ui.target(
                cell, Command(brush, "", partial(self._pick, brush), chosen=brush == self.brush)
            )
            chosen, pointed_at = brush == self.brush, brush if lit else pointed_at
            ui.shapes.append(Box(cell, theme.RAISED if lit or chosen else theme.PANEL, 8))
            size = round(min(cell.width, cell.height)) - 8
            if brush == WIRE:
                ui.icon("wire", cell.centre, 28)
            else:
                ui.shapes += self.view.picture(brush, Rect.around(cell.centre, size, size))
            ui.shapes.append(Box(cell, theme.GOLD if chosen else theme.EDGE, 8, 3 if chosen else 1))
        return pointed_at

    def _draw_pan_buttons(self, ui: Ui, area: Rect) -> None:
        """There is one at each side that the board runs past."""
        (x, y), reach = area.centre, area.inset(TOUCH_TARGET / 2 + 2)
        for move, (down, right) in DIRECTIONS.items():
            at = x + right * reach.width / 2, y + down * reach.height / 2
            axis = 0 if down else 1
            beyond = self.board.place(at)[axis] + down + right
            if 0 < beyond < self.level.plan.shape[axis]:
                pan = Command(
                    "", WAYS[move], partial(self._pan, down, right), spoken=f"Look {WAYS[move]}"
                )
                ui.button(Rect.around(at, TOUCH_TARGET, TOUCH_TARGET), pan)

    def _begin(self, brush: str, place: Spot, piece: Spot | None) -> Drag:
        before = Painted(self.level.plan, self.held)
        self.gesture = Gesture(self.brushes, brush, before, place, piece)
        self._take(self.gesture.painted)
        return Drag(self._drag, self._release, self.let_go)

    def _drag(self, point: Point) -> None:
        if self.gesture and (place := self._floor_at(point)):
            self.gesture.drag(place)
            self._take(self.gesture.painted)

    def _release(self, point: Point) -> None:
        self._drag(point)
        self.let_go()

    def _take(self, painted: Painted) -> None:
        plan, self.held, self.note = painted
        if plan != self.level.plan:
            self.game.sounds.append("click")
            self.show(self.level._replace(plan=plan))

    def _floor_at(self, point: Point) -> Spot | None:
        """A close view runs on under the title and the margins, which must not paint."""
        return self.board.place(point) if self.camera and self.camera.area.holds(point) else None

    def _marked(self, pointer: Point | None) -> Spot | None:
        """What the pointer is over, or else the keyboard's cursor."""
        place = pointer and self._floor_at(pointer)
        return self.brushes.aim(self.level.plan, self.brush, place) if place else self.cursor

    def _paint_by_key(self, erase: bool) -> None:
        plan, pointer = self.level.plan, self.game.pointer
        place = (pointer and self._floor_at(pointer)) or self.cursor
        brush = self.brushes.eraser(plan, place) if erase else self.brush
        if at := self.brushes.aim(plan, brush, place):
            self._take(self.brushes.paint(plan, Stroke(brush, at, held=self.held)))
            self._put_cursor(at)
            self.change(self.level)

    def _pick(self, brush: str) -> None:
        self.let_go()
        self.brush, self.held = brush, None
        self.note = self.advice(brush)
        self._put_cursor(self.cursor)

    def _pan(self, down: int, right: int) -> None:
        assert self.camera
        row, column = self.board.place(self.camera.area.centre)
        self.camera_focus = row + down * PAN, column + right * PAN

    def _move_cursor(self, move: str) -> None:
        step, (down, right) = self.brushes.cursor_step(self.brush), DIRECTIONS[move]
        self.let_go()
        self._put_cursor((self.cursor[0] + down * step, self.cursor[1] + right * step))
        self.camera_focus = self.cursor

    def _put_cursor(self, spot: Spot) -> None:
        step = self.brushes.cursor_step(self.brush)
        margin = step - 0.5  # brushes for squares keep to their centres
        row, column = (
            clamp(at if step < 1 else at // 1 + 0.5, margin, side - margin)
            for at, side in zip(spot, self.level.plan.shape, strict=True)
        )
        self.cursor = row, column
