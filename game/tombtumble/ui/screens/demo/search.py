"""Any search, replayed from its record a step at a time, or if breadth first a depth at a time."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from functools import partial
from typing import Any

from tombtumble.core.model import Square, Turn, replay
from tombtumble.core.solver.search import SLICE
from tombtumble.drawing import marks, reach, theme
from tombtumble.drawing.board import Shot
from tombtumble.drawing.reach import Tint
from tombtumble.drawing.shapes import Box, Drawing, Layer, Point, Rect
from tombtumble.graph import Graph
from tombtumble.teaching.algorithms import BFS, Algorithm
from tombtumble.teaching.trace import Moment, Trace
from tombtumble.ui.commands import Command
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.demo import charts, search_captions
from tombtumble.ui.screens.demo.charts import DepthChart, StepChart
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject, Viewer
from tombtumble.ui.screens.demo.frame import DemoLayout
from tombtumble.ui.screens.demo.replays import ByDepth, ByState
from tombtumble.ui.screens.demo.search_panel import VERDICTS, SearchPanel
from tombtumble.ui.toolkit.ui import Ui

LARGE_SQUARE = 30  # points; on a smaller one, a depth over a piece would hide it


class SearchDemonstration(Demonstration):
    has_panel = is_for_slides = True

    def __init__(
        self, subject: Subject, by_state: bool = False, algorithm: Algorithm = BFS, limit: int = 0
    ) -> None:
        super().__init__(subject)
        self.heading = algorithm.title + (" from here" if self.subject.before else "")
        self.board = self.view.board(subject.level.plan, self.view.plain_place)
        self.trace = trace = Trace(Graph(subject.level, self.start.state), algorithm, limit)
        self._replays: list[ByState | ByDepth] = [ByState(trace)]  # the one in use is first
        self.chart: DepthChart | StepChart = StepChart(trace)
        if trace.is_breadth_first:
            self._replays.insert(int(by_state), ByDepth(trace))
            self.chart = DepthChart(trace)
        self.whole = self.shows_tries = True  # ghosts and badges crowd a small board
        self.missed: list[str] = []  # the narrator's milestones that no state reached
        self._identity = object()  # keeps this search's pictures apart from any other's
        # Only a step changes these, so each is kept beside the step that it was made for.
        self._said: tuple[object, str] = None, ""
        self._drawn: tuple[object, Turn, Drawing, Drawing] = None, self.start, [], []
        self._panel: tuple[object, Drawing] = None, []

    @property
    def replay(self) -> ByState | ByDepth:
        return self._replays[0]

    @property
    def length(self) -> int:
        return self.replay.length

    @property
    def ended(self) -> bool:
        return self.cursor == self.length

    @property
    def step_shown(self) -> int:
        """The step whose state is on the board, which is also how many have gone before it."""
        return self.trace.steps if self.ended else self.replay.step_at(self.cursor)

    @property
    def expanded(self) -> int:
        return self.trace.steps if self.ended else self.replay.expanded(self.step_shown)

    @property
    def moment(self) -> Moment:
        return self.trace.moment(self.expanded)

    def again(self, subject: Subject) -> SearchDemonstration:
        by_state = isinstance(self.replay, ByState)
        return SearchDemonstration(subject, by_state, self.trace.algorithm, self.trace.limit)

    def view_fields(self) -> dict[str, Any]:
        fields = {"moves": self.subject.before, "search": True}
        if self.trace.is_breadth_first:
            return fields | {"by_state": isinstance(self.replay, ByState)}
        return fields | {"algorithms": (self.trace.algorithm.name,)}

    def tools(self, viewer: Viewer) -> list[Command]:
        trace = self.trace
        pick = partial(viewer.list_states, self, self.start.player[0])
        solution = partial(viewer.show_moves, trace.solution, judged=not trace.is_breadth_first)
        return [
            algorithm_command(viewer),
            Command("Race", "speed", partial(viewer.choose_search, trace.algorithm), Action.RACE),
            Command("Pick a square", "preview", pick, Action.CHOOSE_SQUARE),
            *[Command("Solution", "solution", solution, Action.SHOW_SOLUTION)]
            * bool(trace.solution),
        ]

    def mode_command(self) -> Command | None:
        others = (
            Command(x.name, "search", self.change_replay, Action.DEPTHS_OR_STATES)
            for x in self._replays[1:]
        )
        return next(others, None)

    def press(self, viewer: Viewer, point: Point) -> None:
        if square := self.square_at(point):
            viewer.list_states(self, square)

    def square_at(self, point: Point) -> Square | None:
        (row, column), (rows, columns) = self.board.place(point), self.subject.level.plan.shape
        return (int(row), int(column)) if 0 <= row < rows and 0 <= column < columns else None

    def slices(self) -> Iterator[None]:
        trace = self.trace
        yield from trace.slices()
        if trace.is_exhaustive:
            missed = set(self.narrator.milestones())
            for number, state in enumerate(trace.states):
                missed.difference_update(self.narrator.milestones_in(self.rules.at_rest(state)))
                if len(missed) == 1:  # the first is the win, which no state can reach
                    break
                if number % SLICE == 0:
                    yield
            self.missed = [each for each in self.narrator.milestones() if each in missed]

    def progress(self) -> tuple[float, str]:
        seen, limit = len(self.trace.states), self.trace.limit
        return min(1, seen / limit), f"{seen:,} states seen, of at most {limit:,}"

    def change_replay(self) -> None:
        """It stays at the same place in the search."""
        step = self.step_shown
        self._replays.reverse()
        self._seek_step(step)

    def leap(self, way: int) -> None:
        self._seek_step(self.chart.leap(self.step_shown, way))

    def scrub(self, layout: DemoLayout, x: float) -> None:
        self._seek_step(self.chart.step_under(layout, x))

    def pace(self) -> float:
        return self.replay.pace

    def moves_shown(self) -> str:
        return "" if self.ended else "".join(turn.move for turn in self._way())

    def reading(self) -> str:
        depth = self.trace.depth_of_step(self.step_shown)
        at_a_depth = not self.ended or self.trace.found
        return f"depth {depth}, " * at_a_depth + f"{self.expanded:,} expanded"

    def caption(self) -> str:
        key = self.cursor, self.replay, self.par
        if self._said[0] != key:
            self._said = key, self._new_caption()
        return self._said[1]

    def draw(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        self.draw_board(ui, layout, clock, still, backdrop=True)
        self.draw_deck(ui, layout, self.caption())
        if self._panel[0] != (key := self._drawn[0]):
            shapes = self._panel_shapes(_apart(ui), Rect(0, 0, *layout.panel[2:]))
            self._panel = key, [Layer((self._identity, key), layout.panel, lambda: shapes)]
        bar = self.chart.bar_of(self.step_shown)
        ui.shapes += [*self._panel[1], self.chart_layer(ui, layout, bar)]

    def draw_board(
        self, ui: Ui, layout: DemoLayout, clock: float, still: bool, backdrop: bool
    ) -> None:
        key = self.cursor, self.replay, layout, ui.scale
        if self._drawn[0] != key:
            turn = self.trace.at_rest(0 if self.ended else self.trace.order[self.step_shown])
            self.aim(ui, layout, Shot(turn))
            self._drawn = key, turn, *self._marks(layout, turn)
        _, turn, under, over = self._drawn
        shot = Shot(turn, 0, clock, still)
        self.aim(ui, layout, shot)
        ui.shapes += [
            *[Box(ui.window, theme.NIGHT)] * backdrop,
            *self.board.draw(shot, under),
            *over,
        ]

    def chart_layer(self, ui: Ui, layout: DemoLayout, at: int) -> Layer:
        """It is laid out only when a painter lacks its picture."""
        rect, apart = layout.track.inset(-12, -4), _apart(ui)

        def shapes() -> Drawing:
            own = layout._replace(track=layout.track.moved(-rect.x, -rect.y))
            apart.shapes = []
            charts.draw(apart, own, self.chart.sizes(), at, self.trace.found, self.chart.axes)
            return apart.shapes

        return Layer((self._identity, at), rect, shapes)

    def aim(self, ui: Ui, layout: DemoLayout, shot: Shot) -> None:
        """Leaves room for the rulers."""
        smaller = layout.board.cut_left(14)[1].cut_foot(4)[1]
        super().aim(ui, layout._replace(board=smaller), shot)

    def reach_marks(
        self, layout: DemoLayout, squares: dict[Square, Tint], moves: str, ghosts: Drawing
    ) -> tuple[Drawing, Drawing]:
        """Those under the pieces, and those over them. No ghost hides a real piece."""
        path = self.path(layout, [self.start, *replay(self.rules, self.start.state, moves)])
        rulers = reach.rulers(self.board, self.floor, layout.board)
        depths = reach.depths(self.board, squares, self.trace.first_depths)
        floor = reach.tints(self.board, squares) + path
        if self.board.unit < LARGE_SQUARE:
            return floor + ghosts + depths, rulers
        return floor + ghosts, rulers + depths

    def _way(self) -> list[Turn]:
        trace, step = self.trace, self.step_shown
        return trace.way_to(trace.order[step], trace.parents[step])

    def _new_caption(self) -> str:
        trace, from_here = self.trace, bool(self.subject.before)
        if not self.ended:
            return self.replay.caption(self.step_shown, self.move_name, from_here)
        words = search_captions.of_end(trace, from_here) + search_captions.overguesses(trace)
        if from_here and trace.found:
            return f"{words} {self.against_par(trace.last_depth)}"
        if from_here and self.par is not None:
            start = f"par is {self.par}" if self.par >= 0 else "there is none either"
            return f"{words} From the level's start, {start}."
        return words

    def _seek_step(self, step: int) -> None:
        self.seek(self.replay.cursor_at(max(0, step)))

    def _marks(self, layout: DemoLayout, taken: Turn) -> tuple[Drawing, Drawing]:
        board, trace, (met, frontier, _) = self.board, self.trace, self.moment
        squares = dict.fromkeys(trace.squares_of(met), Tint.DONE)
        wrong = [number for number in trace.overguessed if number in met]
        overguessed = dict.fromkeys(trace.squares_of(wrong), Tint.OVERGUESSED)
        if self.ended:
            never = dict.fromkeys(self.floor if self.missed else [], Tint.NEVER)
            return self.reach_marks(layout, never | squares | overguessed, trace.solution, [])
        squares |= dict.fromkeys(trace.squares_of(frontier), Tint.QUEUED) | overguessed
        tries = self.replay.tries(self.step_shown) if self.shows_tries else []
        others = self.replay.ghosts(self.step_shown, self.moment) if self.shows_tries else []
        ghosts = [shape for other in others for shape in board.ghosts(other)]
        way = "" if trace.is_breadth_first else self.moves_shown()
        under, over = self.reach_marks(layout, squares, way, ghosts)
        for choice, _, verdict, _ in tries:
            *_, mover = taken, *replay(self.rules, taken.state, choice[:-1])
            over += marks.verdict(board, mover.player, choice[-1], *VERDICTS[verdict])
        return under, over

    def _panel_shapes(self, ui: Ui, rect: Rect) -> Drawing:
        trace, step = self.trace, self.step_shown
        if trace.mark.length == 0:
            return []
        with SearchPanel(ui, rect, trace, self.narrator) as panel:
            if not self.ended:
                self.replay.fill(panel, step, self.moment, self.move_name)
            elif self.missed:
                panel.dead_end(self.missed)
            elif trace.found:
                panel.legend(queued=False)
                panel.way([self.start, *replay(self.rules, self.start.state, trace.solution)])
            else:
                panel.legend(queued=False)
                panel.frontier(self.moment)
        return ui.shapes


def algorithm_command(viewer: Viewer) -> Command:
    return Command("Algorithm", "search", viewer.choose_search, Action.CHOOSE_SEARCH)


def _apart(ui: Ui) -> Ui:
    """To draw a layer with, which makes one picture of hundreds of small shapes."""
    other = copy(ui)
    other.shapes, other.buttons = [], []
    return other
