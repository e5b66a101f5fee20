"""The screen that plays a demonstration, and the ways to open it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from tombtumble.core.model import Square
from tombtumble.drawing.shapes import Point
from tombtumble.ui import actions
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.demo.controls import PLAY_OR_PAUSE, draw_controls
from tombtumble.ui.demo.demonstration import Demonstration, Subject
from tombtumble.ui.demo.gif_saving import save_gif
from tombtumble.ui.demo.layout import DemoLayout
from tombtumble.ui.demo.moves import MovesDemonstration
from tombtumble.ui.demo.search import SearchDemonstration
from tombtumble.ui.demo.state_list import StateList, square_at
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.search_progress import say_too_large
from tombtumble.ui.sharing import copy_link
from tombtumble.ui.toolkit import Ui
from tombtumble.ui.widgets.dialogs import Choice, wait_for

TAKE_OVER = Action("Enter", pad="X")
DEPTH_OR_STATE = Action("T", pad="Y")
CHOOSE_SQUARE = Action("Q", pad="RT")
BETTER_WAY = Action("H", pad="Y")
PRESENT = Action("P")
SAVE_GIF = Action("G")
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
LOOP_PAUSE = 6  # seconds at the end, before a view with no controls starts again


def watch(game: Game, demonstration: Demonstration, controls: bool = True) -> None:
    """Shows it once it is ready. Asked for a solution where there is none, shows why."""

    def show(_: None) -> None:
        answer = demonstration.answer
        if answer is None:
            say_too_large(game)
        elif answer < 0:
            watch(game, SearchDemonstration(demonstration.subject), controls)
        else:
            game.push(Watching(game, demonstration, controls))

    wait_for(game, "Searching", demonstration.slices(), demonstration.progress, show)


def watch_moves(
    game: Game,
    subject: Subject,
    moves: str | None = None,
    judged: bool = False,
    controls: bool = True,
) -> None:
    """A shortest win, found here unless it is given; or, if `judged`, anyone's moves."""
    watch(game, MovesDemonstration(subject, moves, judged), controls)


def watch_search(game: Game, subject: Subject, controls: bool = True) -> None:
    watch(game, SearchDemonstration(subject), controls)


class Watching(Screen):
    navigable = False
    lively = True

    def __init__(self, game: Game, demonstration: Demonstration, controls: bool) -> None:
        super().__init__(game)
        self.demo, self.quiet = demonstration, not controls
        self.puzzle, self.music = self.demo.subject.level.plan.puzzle, self.demo.board.place_name
        game.jobs.start(self, "study", demonstration.study())
        self._unattended = not controls  # it loops, and a tap pauses it
        self._loops = False  # it has played to its end, and nobody has stepped since
        self._rested = 0.0
        self._layout: DemoLayout | None = None
        self._scrubbing = False

    @property
    def ready(self) -> bool:
        return self.demo.settled

    @property
    def moving(self) -> bool:
        return self.demo.playing or self._loops or not self.demo.settled

    def status(self) -> str:
        demo = self.demo
        state = "playing" if demo.playing else "paused"
        words = "" if demo.playing else f" {demo.caption()}"  # a reader could not keep up
        return f"{demo.title}. {demo.heading}: {demo.reading()}, {state}.{words}"

    def commands(self) -> list[Command]:
        demo = self.demo
        return [
            *self._transport(),
            *self._tools(),
            Command("Start", "first", self._paused(demo.seek, 0), actions.FIRST),
            Command("End", "last", self._paused(demo.seek, demo.length), actions.LAST),
            Command("", "", self._paused(demo.leap, -1), actions.PREVIOUS),
            Command("", "", self._paused(demo.leap, 1), actions.NEXT),
            Command("Faster", "speed", partial(self._change_speed, True), actions.UP),
            Command("Slower", "speed", partial(self._change_speed, False), actions.DOWN),
        ]

    def back(self) -> None:
        if self.quiet:
            self._present()
        else:
            super().back()

    def tick(self, seconds: float) -> None:
        demo = self.demo
        seconds *= demo.speed * self.game.session.settings.speed / 100
        self._rested = self._rested + seconds if demo.settled else 0
        if demo.playing and demo.settled and self._rested >= demo.hold(not self.quiet):
            self._rested = 0
            demo.advance()
            demo.playing = demo.cursor not in (demo.stop, demo.length)
            self._loops = self._unattended and not demo.playing
        elif self._loops and self._rested > LOOP_PAUSE * demo.speed:
            self._restart()
        self.game.sounds += demo.animate(seconds)

    def scroll(self, lines: int) -> None:
        self._paused(self.demo.seek, self.demo.cursor + lines)()

    def press(self, point: Point) -> None:
        demo, layout = self.demo, self._layout
        self._scrubbing = bool(layout and layout.track.inset(-8, -4).holds(point))
        if self._scrubbing:
            self.drag(point)
        elif self.quiet:
            self._toggle() if self._unattended else self._present()
        elif isinstance(demo, SearchDemonstration) and (square := square_at(demo, point)):
            self._list_states(demo, square)

    def drag(self, point: Point) -> None:
        if self._scrubbing and self._layout:
            self.demo.playing = self._loops = False
            self.demo.scrub(self._layout, point[0])

    def draw(self, ui: Ui) -> None:
        demo, still = self.demo, self.game.reduced_motion
        self._layout = layout = demo.layout(ui.window, not self.quiet)
        clock = self.game.ambient_clock
        if self.quiet:
            demo.draw_alone(ui, layout, clock, still)
            return
        demo.draw(ui, layout, clock, still)
        subtitle = f"{demo.heading} · {demo.reading()}"
        tools, transport = self._tools(), self._transport()
        draw_controls(ui, layout, demo.title, subtitle, self.back, tools, transport)

    def _transport(self) -> list[Command]:
        demo = self.demo
        first = Command("Start", "first", self._paused(demo.seek, 0), actions.FIRST)
        if isinstance(demo, SearchDemonstration):
            grain = "Depths" if demo.by_state else "States"
            first = Command(grain, "search", demo.change_grain, DEPTH_OR_STATE)
        toggle = ("Pause", "pause") if demo.playing else ("Play", "play")
        return [
            first,
            Command("Back", "step-back", self._paused(demo.step, -1), actions.LEFT),
            Command(*toggle, self._toggle, PLAY_OR_PAUSE),
            Command("Step", "step-forward", self._paused(demo.step, 1), actions.RIGHT),
            Command(f"× {demo.speed:g}", "speed", self._cycle_speed),
            Command("Play on", "take-over", lambda: self._take_over(demo.moves_shown()), TAKE_OVER),
        ]

    def _tools(self) -> list[Command]:
        game, demo, subject = self.game, self.demo, self.demo.subject
        tools, moves = [], ""
        if isinstance(demo, SearchDemonstration):
            choose = partial(self._list_states, demo, demo.start.player[0])
            tools.append(Command("Pick a square", "preview", choose, CHOOSE_SQUARE))
            if demo.solution:
                solution = self._instead(watch_moves, subject, demo.solution)
                tools.append(Command("Solution", "solution", solution, actions.SOLUTION))
        elif isinstance(demo, MovesDemonstration):
            moves = demo.moves
            if demo.mended:
                better = self._instead(watch_moves, subject, demo.mended)
                tools.append(Command("Better way", "hint", better, BETTER_WAY))
            search = self._instead(watch_search, subject)
            tools.append(Command("The search", "search", search, actions.WATCH_SEARCH))
            if demo.board.followed:
                label = "Close view" if demo.whole else "Whole view"
                tools.append(Command(label, "whole", self._toggle_whole, actions.WHOLE_VIEW))
        link = partial(copy_link, game, subject.level, subject.before + moves, demo.has_panel)
        tools += [
            Command("From start", "restart", self._from_start, actions.RESTART),
            Command("Present", "fullscreen", self._present, PRESENT),
            Command("Copy link", "link", link, actions.LINK),
            Command("Save GIF", "export", self._save_gif, SAVE_GIF),
        ]
        more = Command(
            "More", "menu", lambda: game.push(Choice(game, "More", "", *tools)), actions.MORE
        )
        return [*tools, more]

    def _paused(self, act: Callable[[int], None], amount: int) -> Callable[[], None]:
        def run() -> None:
            self.demo.playing = self._loops = False
            act(amount)

        return run

    def _instead(self, opener: Callable[..., None], *arguments: object) -> Callable[[], None]:
        def run() -> None:
            self.game.pop()
            opener(self.game, *arguments, controls=not self.quiet)

        return run

    def _list_states(self, search: SearchDemonstration, square: Square) -> None:
        search.playing = False
        self.game.push(StateList(self.game, search, square, self._take_over))

    def _take_over(self, moves: str) -> None:
        subject = self.demo.subject
        while self in self.game.stack[1:]:
            self.game.pop()
        if subject.take_over:
            subject.take_over(subject.before + moves)

    def _from_start(self) -> None:
        if self.demo.subject.before:
            opener = watch_search if isinstance(self.demo, SearchDemonstration) else watch_moves
            self._instead(opener, self.demo.subject._replace(before=""))()
        else:
            self._restart()

    def _save_gif(self) -> None:
        copy = self.demo.again()
        copy.speed = self.demo.speed
        save_gif(self.game, copy)

    def _restart(self) -> None:
        self.demo.seek(0)
        self.demo.playing, self._loops, self._rested = True, False, 0

    def _toggle(self) -> None:
        if self._loops:
            self._loops = False
        elif not self.demo.playing and self.demo.cursor == self.demo.length:
            self._restart()
        else:
            self.demo.playing = not self.demo.playing

    def _present(self) -> None:
        self.quiet, self._unattended, self._loops = not self.quiet, False, False

    def _toggle_whole(self) -> None:
        self.demo.whole = not self.demo.whole

    def _change_speed(self, faster: bool) -> None:
        speed = self.demo.speed
        speeds = [each for each in SPEEDS if each != speed and (each > speed) == faster]
        self.demo.speed = (min if faster else max)(speeds, default=speed)

    def _cycle_speed(self) -> None:
        self.demo.speed = next((each for each in SPEEDS if each > self.demo.speed), SPEEDS[0])
