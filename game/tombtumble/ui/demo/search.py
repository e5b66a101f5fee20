"""The breadth-first search, replayed a depth or a state at a time."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy

from tombtumble.core.model import WON, Square, Turn, replay
from tombtumble.core.search import SLICE
from tombtumble.drawing import marks, reach
from tombtumble.drawing.board import Shot
from tombtumble.drawing.reach import Tint
from tombtumble.drawing.shapes import Drawing, Layer, Rect
from tombtumble.session.exploration import EXPLORATION_LIMIT, Exploration, Verdict
from tombtumble.ui.demo import depth_chart, search_captions
from tombtumble.ui.demo.demonstration import Demonstration, Subject
from tombtumble.ui.demo.layout import DemoLayout
from tombtumble.ui.demo.search_panel import VERDICTS, SearchPanel
from tombtumble.ui.toolkit import Ui, counted

MOST_GHOSTS = 5  # more states than this on one board cannot be told apart
LARGE_SQUARE = 30  # points; on a smaller one, a depth over a piece would hide it
READING_TIME = 4  # seconds for a caption of some twenty words


class SearchDemonstration(Demonstration):
    """The cursor counts depths, or the states taken from the queue. Its last place is the end."""

    has_panel = True

    def __init__(self, subject: Subject, by_state: bool = False) -> None:
        super().__init__(subject)
        self.heading = "Breadth-first search" + (" from here" if self.subject.before else "")
        # A board may be an unlit form of its place, which would hide the state.
        self.board = self.view.board(subject.level.plan, self.board.place_name)
        self.by_state, self.whole = by_state, True
        self.exploration = Exploration(self.rules, self.start.state)
        self.solution = ""
        self.missed: list[str] = []  # the narrator's milestones that no state reached
        self._depths = 0
        self._identity = object()  # keeps this search's pictures apart from any other's
        self._floor = self.narrator.floor() or self.start.player
        # Only a step changes these, so each is kept beside the step that it was made for.
        self._said: tuple[object, str] = None, ""
        self._drawn: tuple[object, Turn, Drawing, Drawing] = None, self.start, [], []
        self._panel: Drawing = []

    @property
    def length(self) -> int:
        return self.exploration.taken if self.by_state else self._depths

    @property
    def ended(self) -> bool:
        return self.cursor == self.length

    @property
    def number(self) -> int:
        """Of the state at the head of the queue, which is also how many have gone before it."""
        if self.ended:
            return self.exploration.taken
        return self.cursor if self.by_state else self.exploration.firsts[self.cursor]

    @property
    def depth(self) -> int:
        return self._depths if self.ended else self.exploration.depth(self.number)

    @property
    def queue(self) -> range:
        """By state, the one on the board has left it, and what that led to has joined it."""
        taken = self.number + (self.by_state and not self.ended)
        return range(taken, min(self.exploration.met[taken], len(self.exploration.states)))

    def again(self) -> SearchDemonstration:
        return SearchDemonstration(self.subject, self.by_state)

    def slices(self) -> Iterator[None]:
        exploration = self.exploration
        yield from exploration.slices()
        self._depths = exploration.depth(exploration.taken - 1) + 1
        if exploration.found:
            self.solution = exploration.moves_to(exploration.taken - 1, WON) if self._depths else ""
        elif not exploration.too_large:
            missed = set(self.narrator.milestones())
            for number, state in enumerate(exploration.states):
                missed.difference_update(self.narrator.milestones_in(self.rules.at_rest(state)))
                if len(missed) == 1:  # the first is the win, which no state can reach
                    break
                if number % SLICE == 0:
                    yield
            self.missed = [each for each in self.narrator.milestones() if each in missed]

    def progress(self) -> tuple[float, str]:
        seen = len(self.exploration.states)
        return seen / EXPLORATION_LIMIT, f"{seen:,} states seen, of at most {EXPLORATION_LIMIT:,}"

    def change_grain(self) -> None:
        """Between depths and states, staying at the same place in the search."""
        cursor = self.depth if self.by_state else self.number
        self.by_state, self.cursor = not self.by_state, cursor

    def leap(self, way: int) -> None:
        at_its_first = self.ended or self.number == self.exploration.firsts[self.depth]
        self._seek_depth(self.depth + (way if way > 0 or at_its_first else 0))

    def scrub(self, layout: DemoLayout, x: float) -> None:
        self._seek_depth(depth_chart.depth_at(layout, self._depths + 1, x))

    def hold(self, controls: bool) -> float:
        return (1.4 if self.by_state else 0.8) if controls else READING_TIME

    def moves_shown(self) -> str:
        return "" if self.ended else self.exploration.moves_to(self.number)

    def reading(self) -> str:
        return f"depth {self.depth}, {counted(self.queue.stop, 'state')} met"

    def caption(self) -> str:
        key = self.cursor, self.by_state, self.par
        if self._said[0] != key:
            self._said = key, self._new_caption()
        return self._said[1]

    def _new_caption(self) -> str:
        exploration, from_here = self.exploration, bool(self.subject.before)
        if not self.ended:
            if self.by_state:
                return search_captions.of_state(exploration, self.number, self.move_name)
            return search_captions.of_depth(exploration, self.depth, from_here)
        words = search_captions.of_end(exploration, self._depths, from_here)
        if from_here and exploration.found:
            return f"{words} {self.against_par(self._depths)}"
        if from_here and self.par is not None:
            start = f"par is {self.par}" if self.par >= 0 else "there is none either"
            return f"{words} From the level's start, {start}."
        return words

    def draw(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        key = self.cursor, self.by_state, layout, ui.scale
        if self._drawn[0] != key:
            turn = self.start if self.ended else self.at_rest(self.number)
            self.aim(ui, layout, Shot(turn))
            self._drawn = key, turn, *self._marks(layout)
            shapes = self._panel_shapes(_apart(ui), layout.panel._replace(x=0, y=0))
            self._panel = [Layer((self._identity, key), layout.panel, lambda: shapes)]
        _, turn, under, over = self._drawn
        shot = Shot(turn, 0, clock, still)
        self.aim(ui, layout, shot)
        self.draw_scene(ui, layout, shot, under, over, self.caption())
        ui.shapes += [*self._panel, self.chart(ui, layout, self.depth)]

    def chart(self, ui: Ui, layout: DemoLayout, depth: int) -> Layer:
        """It is laid out only when a painter lacks its picture."""
        rect, apart = layout.track.inset(-12, -4), _apart(ui)

        def shapes() -> Drawing:
            sizes = [len(self.exploration.at_depth(each)) for each in range(self._depths + 1)]
            own = layout._replace(track=layout.track._replace(x=12, y=4))
            apart.shapes = []
            depth_chart.draw(apart, own, sizes, depth, self.exploration.found)
            return apart.shapes

        return Layer((self._identity, depth), rect, shapes)

    def aim(self, ui: Ui, layout: DemoLayout, shot: Shot) -> None:
        """Leaves room for the rulers."""
        area = layout.board
        smaller = Rect(area.x + 14, area.y, area.width - 14, area.height - 4)
        super().aim(ui, layout._replace(board=smaller), shot)

    def at_rest(self, number: int) -> Turn:
        return self.rules.at_rest(self.exploration.states[number])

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

    def _marks(self, layout: DemoLayout) -> tuple[Drawing, Drawing]:
        board, queue, on_square = self.board, self.queue, self.exploration.on_square
        squares = {at: Tint.DONE for at, numbers in on_square.items() if numbers[0] < queue.stop}
        if self.ended:
            never = dict.fromkeys(self._floor if self.missed else [], Tint.NEVER)
            return self.reach_marks(layout, never | squares, self.solution, [])
        squares |= dict.fromkeys(self.exploration.squares_of(queue), Tint.QUEUED)
        tries = self.exploration.tries(self.number) if self.by_state else []
        others = [each.turn for each in tries if each.verdict is Verdict.NEW]
        if not self.by_state and len(queue) <= MOST_GHOSTS + 1:
            others = list(map(self.at_rest, queue[1:]))
        ghosts = [shape for other in others for shape in board.ghosts(other)]
        under, over = self.reach_marks(layout, squares, "", ghosts)
        taken = self.at_rest(self.number)
        for choice, _, verdict, _ in tries:
            *_, mover = taken, *replay(self.rules, taken.state, choice[:-1])
            over += marks.verdict(board, mover.player, choice[-1], *VERDICTS[verdict])
        return under, over

    def _panel_shapes(self, ui: Ui, rect: Rect) -> Drawing:
        with SearchPanel(ui, rect, self.exploration, self.narrator) as panel:
            if self.ended and self.missed:
                panel.dead_end(self.missed)
            elif self.ended and self.exploration.found:
                panel.legend(queued=False)
                panel.way(self.solution)
            elif self.by_state and not self.ended:
                panel.taken(self.number, self.move_name)
                panel.queue(self.queue, fresh=self.exploration.met[self.number])
            else:
                panel.legend(queued=not self.ended)
                panel.queue(self.queue, shown=None if self.ended else self.number)
        return ui.shapes


def _apart(ui: Ui) -> Ui:
    """To draw a layer with, which makes one picture of hundreds of small shapes."""
    other = copy(ui)
    other.shapes, other.buttons = [], []
    return other
