"""The states of a search that reached one square, and the path to each."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tombtumble.core.model import Square, beside, centre_of, spell_square
from tombtumble.drawing import marks, reach, theme
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Drawing, Point
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import ARROWS, Action
from tombtumble.ui.screens.demo.frame import draw_controls
from tombtumble.ui.screens.demo.search import SearchDemonstration
from tombtumble.ui.screens.demo.search_panel import SearchPanel
from tombtumble.ui.toolkit.layout import TOUCH_TARGET
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

LONGEST_SPELLED_PATH = 40


class StateList(Screen):
    has_board = True

    def __init__(
        self,
        game: Game,
        search: SearchDemonstration,
        square: Square,
        play_on: Callable[[str], None],
    ) -> None:
        super().__init__(game)
        self.search, self._trace, self._play_on = search, search.trace, play_on
        self.puzzle = search.subject.level.plan.puzzle
        self._reached = dict.fromkeys(self._trace.on_square, reach.Tint.DONE)
        self._marks: tuple[object, Drawing, Drawing] = None, [], []
        self._go_to(square)

    def status(self) -> str:
        facts = self.search.narrator.facts(self._way) if self.numbers else []
        state = "; ".join(f"{name} {value}" for _, name, value in facts)
        return f"{self.search.title}. {self._caption()} {state}".rstrip()

    def keys(self) -> BareKeys:
        return {action: partial(self._move, way) for action, way in ARROWS.items()}

    def scroll(self, lines: int) -> None:
        self._choose(self.place + lines)

    def press(self, point: Point) -> None:
        if square := self.search.square_at(point):
            self._go_to(square)

    def draw(self, ui: Ui) -> None:
        search, board = self.search, self.search.board
        layout = search.layout(ui.window, controls=True)
        still = self.game.reduced_motion
        shot = Shot(self._turn, 0, self.game.ambient_clock, still)
        search.aim(ui, layout, shot)
        if self._marks[0] != (key := (self._moves, layout, ui.scale)):
            self._marks = key, *search.reach_marks(layout, self._reached, self._moves, [])
        _, floor, over = self._marks
        under = floor + marks.cursor(board, centre_of(self.square), theme.TURQUOISE)
        search.draw_scene(ui, layout, shot, under, over, self._caption())
        bar = search.chart.bar_of_state(self.numbers[self.place]) if self.numbers else -1
        ui.shapes.append(search.chart_layer(ui, layout, bar))
        with SearchPanel(ui, layout.panel, self._trace, search.narrator) as panel:
            self._draw_list(ui, panel)
        advice = "Choose a square, then a state"
        draw_controls(ui, layout, search.title, advice, self.back, [], self.commands())

    def _draw_list(self, ui: Ui, panel: SearchPanel) -> None:
        chosen = f"{self.place + 1:,} of {len(self.numbers):,}" if self.numbers else "none"
        panel.heading(f"States on square {spell_square(self.square)}", chosen)
        rows = max(1, int(panel.room.height // TOUCH_TARGET))
        first = self.place // rows * rows
        for place, number in enumerate(self.numbers[first : first + rows], first):
            row = panel.take(TOUCH_TARGET)
            pointed = ui.target(
                row, Command("", "", partial(self._choose, place), spoken=f"State {number + 1}")
            )
            panel.card(row, number, pointed or place == self.place)

    def commands(self) -> list[Command]:
        earlier, later = self.place > 0, self.place < len(self.numbers) - 1
        play_on = partial(self._play_on, self._moves)
        return [
            Command("Earlier", "up", partial(self.scroll, -1), Action.PAGE_UP, earlier),
            Command("Later", "down", partial(self.scroll, 1), Action.PAGE_DOWN, later),
            Command("Play on", "take-over", play_on, Action.CONFIRM, bool(self.numbers)),
        ]

    def _caption(self) -> str:
        square, moves = spell_square(self.square), self._moves
        if not self.numbers:
            return f"No state that the search met stands on square {square}."
        number = self.numbers[self.place]
        depth = self._trace.depth(number)
        spelled = f": {moves}" if len(moves) <= LONGEST_SPELLED_PATH else ""
        path = (
            f"was first met after {counted(depth, 'move')}{spelled}"
            if depth
            else "is where the search began"
        )
        states = counted(len(self.numbers), "state")
        return f"{states} reached square {square}. State #{number + 1} {path}."

    def _move(self, way: str) -> None:
        row, column = beside(self.square, way)
        rows, columns = self.search.subject.level.plan.shape
        if 0 <= row < rows and 0 <= column < columns:
            self._go_to((row, column))

    def _go_to(self, square: Square) -> None:
        self.square, self.numbers = square, self._trace.on_square.get(square, ())
        self._choose(0)

    def _choose(self, place: int) -> None:
        self.place = max(0, min(place, len(self.numbers) - 1))
        self._way = self._trace.way_to(self.numbers[self.place]) if self.numbers else []
        self._turn = self._trace.at_rest(self.numbers[self.place] if self.numbers else 0)
        self._moves = "".join(turn.move for turn in self._way)
