"""Any search, replayed from its record a step at a time, or if breadth first a depth at a time."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import Any

from tombtumble.core.model import Square, Turn, replay
from tombtumble.core.solver.search import SLICE
from tombtumble.drawing import marks, reach
from tombtumble.drawing.board import Shot
from tombtumble.drawing.reach import Tint
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.graph import Graph
from tombtumble.teaching.algorithms import BFS, Algorithm
from tombtumble.teaching.trace import Exploration, Moment, Verdict
from tombtumble.ui.screens.demo import depth_chart, search_captions
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject
from tombtumble.ui.screens.demo.layout import DemoLayout
from tombtumble.ui.screens.demo.search_panel import VERDICTS, SearchPanel
from tombtumble.ui.toolkit.ui import Ui

MOST_GHOSTS = 5  # more states than this on one board cannot be told apart
LARGE_SQUARE = 30  # points; on a smaller one, a depth over a piece would hide it


class SearchDemonstration(Demonstration):
    """The cursor counts depths, or steps. Its last place is the end."""

    has_panel = is_search = True

    def __init__(
        self, subject: Subject, by_state: bool = False, algorithm: Algorithm = BFS, limit: int = 0
    ) -> None:
        super().__init__(subject)
        self.heading = algorithm.title + (" from here" if self.subject.before else "")
        # A board may be an unlit form of its place, which would hide the state.
        self.board = self.view.board(subject.level.plan, self.board.place_name)
        self.exploration = Exploration(Graph(subject.level, self.start.state), algorithm, limit)
        self.by_state, self.whole = by_state or not self.exploration.by_depths, True
        self.shows_tries = True  # ghosts and badges, which crowd a small board
        self.solution = ""
        self.missed: list[str] = []  # the narrator's milestones that no state reached
        self._depths = 0
        self._identity = object()  # keeps this search's pictures apart from any other's
        self._floor = self.narrator.floor() or self.start.player
        # Only a step changes these, so each is kept beside the step that it was made for.
        self._said: tuple[object, str] = None, ""
        self._drawn: tuple[object, Turn, Drawing, Drawing] = None, self.start, [], []
        self._panel: tuple[object, Drawing] = None, []

    @property
    def length(self) -> int:
        return self.exploration.steps if self.by_state else self._depths

    @property
    def ended(self) -> bool:
        return self.cursor == self.length

    @property
    def step_shown(self) -> int:
        """The step whose state is on the board, which is also how many have gone before it."""
        if self.ended:
            return self.exploration.steps
        return self.cursor if self.by_state else self.exploration.at_depth(self.cursor).start

    @property
    def expanded(self) -> int:
        """By state, the one on the board has been, and what it led to has joined the frontier."""
        return self.step_shown + (self.by_state and not self.ended)

    @property
    def depth(self) -> int:
        return self._depths if self.ended else self.exploration.depths[self.step_shown]

    @property
    def moment(self) -> Moment:
        return self.exploration.moment(self.expanded)

    def again(self) -> SearchDemonstration:
        exploration = self.exploration
        return SearchDemonstration(
            self.subject, self.by_state, exploration.algorithm, exploration.limit
        )

    def view_fields(self) -> dict[str, Any]:
        fields = {"moves": self.subject.before, "search": True}
        if self.exploration.by_depths:
            return fields | {"by_state": self.by_state}
        return fields | {"algorithms": (self.exploration.algorithm.name,)}

    def slices(self) -> Iterator[None]:
        exploration = self.exploration
        yield from exploration.slices()
        self._depths = max(exploration.depths, default=-1) + 1
        if exploration.found:
            self.solution, self._depths = exploration.moves or "", exploration.mark.length or 0
        elif exploration.is_exhaustive:
            missed = set(self.narrator.milestones())
            for number, state in enumerate(exploration.states):
                missed.difference_update(self.narrator.milestones_in(self.rules.at_rest(state)))
                if len(missed) == 1:  # the first is the win, which no state can reach
                    break
                if number % SLICE == 0:
                    yield
            self.missed = [each for each in self.narrator.milestones() if each in missed]

    def progress(self) -> tuple[float, str]:
        seen, limit = len(self.exploration.states), self.exploration.limit
        return min(1, seen / limit), f"{seen:,} states seen, of at most {limit:,}"

    def change_grain(self) -> None:
        """Between depths and states, staying at the same place in the search."""
        cursor = min(self.depth, self._depths) if self.by_state else self.step_shown
        self.by_state, self.cursor = not self.by_state, cursor

    def leap(self, way: int) -> None:
        if not self.exploration.by_depths:
            self.seek(self.cursor + way * max(1, self.length // 10))
            return
        at_its_first = self.ended or self.step_shown == self.exploration.at_depth(self.depth).start
        self._seek_depth(self.depth + (way if way > 0 or at_its_first else 0))

    def scrub(self, layout: DemoLayout, x: float) -> None:
        if self.exploration.by_depths:
            self._seek_depth(depth_chart.depth_at(layout, self._depths + 1, x))
        else:
            self.seek(int(depth_chart.depth_at(layout, self.length + 1, x)))

    def pace(self) -> float:
        return 1.4 if self.by_state else 0.8

    def moves_shown(self) -> str:
        return "" if self.ended else "".join(turn.move for turn in self._way())

    def reading(self) -> str:
        at_a_depth = not self.ended or self.exploration.found
        return f"depth {self.depth}, " * at_a_depth + f"{self.expanded:,} expanded"

    def caption(self) -> str:
        key = self.cursor, self.by_state, self.par
        if self._said[0] != key:
            self._said = key, self._new_caption()
        return self._said[1]

    def draw(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        self.draw_board(ui, layout, clock, still, backdrop=True)
        self.draw_deck(ui, layout, self.caption())
        if self._panel[0] != (key := self._drawn[0]):
            shapes = self._panel_shapes(_apart(ui), layout.panel._replace(x=0, y=0))
            self._panel = key, [Layer((self._identity, key), layout.panel, lambda: shapes)]
        at = min(self.depth, self._depths) if self.exploration.by_depths else self.cursor
        ui.shapes += [*self._panel[1], self.chart(ui, layout, at)]

    def draw_board(
        self, ui: Ui, layout: DemoLayout, clock: float, still: bool, backdrop: bool
    ) -> None:
        key = self.cursor, self.by_state, layout, ui.scale
        if self._drawn[0] != key:
            turn = (
                self.start if self.ended else self.at_rest(self.exploration.order[self.step_shown])
            )
            self.aim(ui, layout, Shot(turn))
            self._drawn = key, turn, *self._marks(layout, turn)
        _, turn, under, over = self._drawn
        shot = Shot(turn, 0, clock, still)
        self.aim(ui, layout, shot)
        ui.shapes += [
            *(self.board.backdrop(shot) if backdrop else []),
            *self.board.draw(shot, under),
            *over,
        ]

    def chart(self, ui: Ui, layout: DemoLayout, at: int) -> Layer:
        """It is laid out only when a painter lacks its picture."""
        rect, apart, exploration = layout.track.inset(-12, -4), _apart(ui), self.exploration

        def shapes() -> Drawing:
            if exploration.by_depths:
                sizes = [len(exploration.at_depth(each)) for each in range(self._depths + 1)]
                axes = "states", "depth"
            else:
                sizes, axes = [*exploration.depths, exploration.mark.length or 0], ("depth", "step")
            own = layout._replace(track=layout.track._replace(x=12, y=4))
            apart.shapes = []
            depth_chart.draw(apart, own, sizes, at, exploration.found, axes)
            return apart.shapes

        return Layer((self._identity, at), rect, shapes)

    def aim(self, ui: Ui, layout: DemoLayout, shot: Shot) -> None:
        """Leaves room for the rulers."""
        area = layout.board
        smaller = Rect(area.x + 14, area.y, area.width - 14, area.height - 4)
        super().aim(ui, layout._replace(board=smaller), shot)

    def at_rest(self, number: int) -> Turn:
        """A search that expands the win is shown at the start."""
        won = self.exploration.is_win(number)
        return self.start if won else self.rules.at_rest(self.exploration.states[number])

    def reach_marks(
        self, layout: DemoLayout, squares: dict[Square, Tint], moves: str, ghosts: Drawing
    ) -> tuple[Drawing, Drawing]:
        """Those under the pieces, and those over them."""
        path = self.path(layout, [self.start, *replay(self.rules, self.start.state, moves)])
        rulers = reach.rulers(self.board, self._floor, layout.board)
        depths = reach.depths(self.board, squares, self.exploration.first_depths)
        floor = reach.tints(self.board, squares) + path
        if self.board.unit < LARGE_SQUARE:
            return floor + depths, rulers + ghosts
        return floor, rulers + ghosts + depths

    def _way(self) -> list[Turn]:
        exploration, step = self.exploration, self.step_shown
        return exploration.way_to(exploration.order[step], exploration.parents[step])

    def _new_caption(self) -> str:
        exploration, from_here = self.exploration, bool(self.subject.before)
        if not self.ended:
            if self.by_state:
                return search_captions.of_step(exploration, self.step_shown, self.move_name)
            return search_captions.of_depth(exploration, self.depth, from_here)
        words = search_captions.of_end(exploration, from_here)
        if from_here and exploration.found:
            return f"{words} {self.against_par(self._depths)}"
        if from_here and self.par is not None:
            start = f"par is {self.par}" if self.par >= 0 else "there is none either"
            return f"{words} From the level's start, {start}."
        return words

    def _seek_depth(self, depth: float) -> None:
        """By state, a fraction leads part of the way through the depth."""
        whole = max(0, min(int(depth), self._depths))
        if self.by_state and whole < self._depths:
            numbers = self.exploration.at_depth(whole)
            self.seek(
                min(numbers.start + int(max(0, depth - whole) * len(numbers)), self.length - 1)
            )
        else:
            self.seek(self.length if whole == self._depths else whole)

    def _marks(self, layout: DemoLayout, taken: Turn) -> tuple[Drawing, Drawing]:
        board, exploration, (met, frontier, _) = self.board, self.exploration, self.moment
        squares = dict.fromkeys(exploration.squares_of(met), Tint.DONE)
        if self.ended:
            never = dict.fromkeys(self._floor if self.missed else [], Tint.NEVER)
            return self.reach_marks(layout, never | squares, self.solution, [])
        squares |= dict.fromkeys(exploration.squares_of(frontier), Tint.QUEUED)
        tries = exploration.tries(self.step_shown) if self.by_state and self.shows_tries else []
        others = [each.turn for each in tries if each.verdict is Verdict.NEW]
        if not self.by_state and len(frontier) <= MOST_GHOSTS + 1:
            others = list(map(self.at_rest, frontier[1:]))
        ghosts = [shape for other in others for shape in board.ghosts(other)]
        way = "" if exploration.by_depths else self.moves_shown()
        under, over = self.reach_marks(layout, squares, way, ghosts)
        for choice, _, verdict, _ in tries:
            *_, mover = taken, *replay(self.rules, taken.state, choice[:-1])
            over += marks.verdict(board, mover.player, choice[-1], *VERDICTS[verdict])
        return under, over

    def _panel_shapes(self, ui: Ui, rect: Rect) -> Drawing:
        exploration, step = self.exploration, self.step_shown
        if exploration.mark.length == 0:
            return []
        with SearchPanel(ui, rect, exploration, self.narrator) as panel:
            if self.ended and self.missed:
                panel.dead_end(self.missed)
            elif self.ended and exploration.found:
                panel.legend(queued=False)
                panel.way([self.start, *replay(self.rules, self.start.state, self.solution)])
            elif self.by_state and not self.ended:
                panel.taken(step, self.move_name)
                fresh = {
                    each.number
                    for each in exploration.tries(step)
                    if each.verdict is not Verdict.MET
                }
                panel.frontier(self.moment, fresh=fresh)
            else:
                panel.legend(queued=not self.ended)
                panel.frontier(self.moment, shown=None if self.ended else step)
        return ui.shapes


def _apart(ui: Ui) -> Ui:
    """To draw a layer with, which makes one picture of hundreds of small shapes."""
    other = copy(ui)
    other.shapes, other.buttons = [], []
    return other
