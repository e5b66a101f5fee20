"""Something to watch, step by step. A screen, a projector and an export all draw one of these."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, Protocol

from tombtumble.core.model import LOST, WAYS, WON, Level, Square, Turn, count_moves, replay
from tombtumble.core.solver.search import solving
from tombtumble.drawing import marks, theme
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Box, Drawing, Layer, Point, Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.teaching.algorithms import Algorithm
from tombtumble.ui.commands import Command
from tombtumble.ui.screens.demo.frame import DemoLayout, demo_layout
from tombtumble.ui.toolkit.plates import PLATE
from tombtumble.ui.toolkit.ui import Ui

READING = 4  # words a second
MOST_LINES = 120  # of a path that is painted afresh in every frame


class Subject(NamedTuple):
    """A level, and the position in it that a demonstration starts from."""

    level: Level
    title: str = ""
    place: str = ""  # any name; it chooses where the board stands
    before: str = ""  # the player's moves so far
    take_over: Callable[[str], None] | None = None  # given all the moves from the level's start


class Viewer(Protocol):
    """The screen that a demonstration is on, for its tools to ask."""

    def show_moves(self, moves: str, judged: bool) -> None: ...

    def show_search(self) -> None: ...

    def choose_search(self, *rivals: Algorithm) -> None: ...

    def list_states(self, search: Any, square: Square) -> None: ...


class Demonstration:
    has_panel = False
    is_for_slides = False  # its pictures need more room than a solution's
    heading = ""
    finds_solution = False  # it has still to look for what it will show
    answer: int | None = 0  # of that search: -1 where nothing wins, and None past the limit

    def __init__(self, subject: Subject) -> None:
        self.subject, plan = subject, subject.level.plan
        self.rules, self.view = plan.rules(), PUZZLES[plan.puzzle].view()
        self.title = subject.title or subject.level.title or PUZZLES[plan.puzzle].title
        self.board = self.view.board(plan, subject.place)
        self.narrator = self.view.narrator(plan)
        opening = self.rules.opening
        *_, last = opening, *replay(self.rules, opening.state, subject.before)
        if last.state in (WON, LOST):  # nothing follows from there
            self.subject = subject._replace(before="")
        self.start = self.rules.at_rest(last.state) if self.subject.before else opening
        self.par: int | None = None  # of the whole level, once it is known
        self.cursor = 0
        self.playing = True
        self.speed = 1.0
        self.whole = False  # all of a large board, instead of following the player

    @cached_property
    def floor(self) -> list[Square]:
        return self.narrator.floor() or self.start.player

    @property
    def length(self) -> int:
        """The last place of the cursor."""
        raise NotImplementedError

    @property
    def stop(self) -> int:
        """Where playing from the start comes to a halt."""
        return self.length

    @property
    def settled(self) -> bool:
        """Whether the picture has caught up with the cursor."""
        return True

    @property
    def verdict(self) -> str:
        """What is to be known of it before it has played to its end."""
        return ""

    def spelled(self) -> str:
        """All of it in words, if that is short."""
        return ""

    def tools(self, viewer: Viewer) -> list[Command]:
        raise NotImplementedError

    def mode_command(self) -> Command | None:
        """One that takes the place of Start, among the buttons that play it."""
        return None

    def press(self, viewer: Viewer, point: Point) -> None:
        """On its board."""

    def again(self, subject: Subject) -> Demonstration:
        """Another like it, with its slices still to do."""
        raise NotImplementedError

    def from_the_start(self) -> Demonstration:
        return self.again(self.subject._replace(before=""))

    def view_fields(self) -> dict[str, Any]:
        """Those of a link that opens the like of it."""
        raise NotImplementedError

    def slices(self) -> Iterator[None]:
        """The work that must be done before anything is shown."""
        raise NotImplementedError

    def progress(self) -> tuple[float, str]:
        """How far `slices` has come, as a share and in words."""
        raise NotImplementedError

    def study(self) -> Iterator[None]:
        """The work that only adds detail, and so can be done while it plays."""
        if self.subject.before and self.par is None:
            self.par = (yield from solving(self.rules)).answer

    def seek(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, self.length))

    def step(self, way: int) -> None:
        """Forward for 1, and back for -1."""
        self.seek(self.cursor + way)

    def leap(self, way: int) -> None:
        """A whole move or a whole depth."""
        raise NotImplementedError

    def advance(self) -> None:
        """The next step of playing."""
        self.step(1)

    def scrub(self, layout: DemoLayout, x: float) -> None:
        raise NotImplementedError

    def hold(self, controls: bool) -> float:
        """Seconds to rest on this step when playing. Without controls, nobody pauses to read."""
        return self.pace() if controls else max(self.pace(), len(self.caption().split()) / READING)

    def pace(self) -> float:
        """The least that it rests on this step."""
        raise NotImplementedError

    def animate(self, seconds: float) -> list[str]:
        """Let the picture catch up, and give the sounds that fell due."""
        return []

    def moves_shown(self) -> str:
        """Those that lead from the subject's position to what the board shows."""
        raise NotImplementedError

    def reading(self) -> str:
        raise NotImplementedError

    def caption(self) -> str:
        raise NotImplementedError

    def draw(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        raise NotImplementedError

    def against_par(self, moves: int) -> str:
        """What a win in so many moves from here makes of the whole level."""
        total = count_moves(self.subject.before) + moves
        return f"That makes {total} in all{f'; par is {self.par}' if self.par else ''}."

    def move_name(self, move: str) -> str:
        return WAYS.get(move, self.view.space_label.lower())

    def move_icon(self, move: str) -> str:
        return WAYS.get(move, self.view.space_icon)

    def layout(self, window: Rect, controls: bool) -> DemoLayout:
        rows, columns = self.subject.level.plan.shape
        return demo_layout(window, controls, self.has_panel, columns > 1.3 * rows)

    def aim(self, ui: Ui, layout: DemoLayout, shot: Shot) -> None:
        self.board.aim(Camera(layout.board, ui.window, ui.scale, self.whole), shot)

    def path(self, layout: DemoLayout, turns: list[Turn]) -> Drawing:
        lines = marks.path(self.board, turns)
        if len(lines) <= MOST_LINES:
            return lines
        area = Rect(0, 0, layout.board.right, layout.board.bottom)
        return [Layer(("path", hash(str(lines))), area, lambda: lines)]

    def draw_scene(
        self, ui: Ui, layout: DemoLayout, shot: Shot, under: Drawing, over: Drawing, caption: str
    ) -> None:
        """The board in its place, with marks under and over its pieces, and the caption."""
        ui.shapes += [*self.board.backdrop(shot), *self.board.draw(shot, under), *over]
        self.draw_deck(ui, layout, caption)

    def draw_deck(self, ui: Ui, layout: DemoLayout, caption: str) -> None:
        ui.shapes.append(Box(layout.header, PLATE))
        ui.panel(layout.deck)
        room, width = layout.caption, ui.width(caption, layout.text_size)
        if 0.95 < width / room.width < 1.6:  # two even lines, instead of one and a stray word
            room = Rect.around(room.centre, width * 0.62, room.height)
        ui.paragraph(caption, room, layout.text_size)

    def draw_alone(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        """With no controls, as for a projector or a picture."""
        self.draw(ui, layout, clock, still)
        words = self.reading() if ui.upright else f"{self.heading}  ·  {self.reading()}"
        self.draw_title(ui, layout, words)

    def draw_title(self, ui: Ui, layout: DemoLayout, words: str) -> None:
        line, size = layout.header.inset(16, 0), 15 * layout.zoom
        width = min(ui.width(words, size), line.width * 0.66)
        reading, title = line.cut_right(width + 1, 15)
        ui.text(words, reading, size, anchor=1)
        ui.text(self.title, title, 20 * layout.zoom, theme.GOLD, "display", 0)
