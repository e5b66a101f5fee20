"""The screen that plays a demonstration, and the ways to open it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from tombtumble.core.model import Square
from tombtumble.core.source import InputError
from tombtumble.drawing.shapes import Point
from tombtumble.files.links import make_link
from tombtumble.teaching.algorithms import ALGORITHMS, Algorithm
from tombtumble.ui import actions
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.screens.demo.choosing import of_searches
from tombtumble.ui.screens.demo.controls import PLAY_OR_PAUSE, draw_controls
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject
from tombtumble.ui.screens.demo.gif_saving import save_gif
from tombtumble.ui.screens.demo.layout import DemoLayout
from tombtumble.ui.screens.demo.moves import MovesDemonstration
from tombtumble.ui.screens.demo.search import SearchDemonstration
from tombtumble.ui.screens.demo.state_list import StateList, square_at
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.dialogs import Choice, wait_for
from tombtumble.ui.widgets.search_progress import say_too_large
from tombtumble.ui.widgets.sharing import copy_link

TAKE_OVER = Action("Enter", pad="X")
DEPTH_OR_STATE = Action("T", pad="Y")
CHOOSE_SQUARE = Action("Q", pad="RT")
BETTER_WAY = Action("H", pad="Y")
CHOOSE_SEARCH = Action("K")
RACE = Action("J")
PRESENT = Action("P")
SAVE_GIF = Action("G")
SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
MOST_SPELLED = 60  # moves, for a screen reader
LOOP_PAUSE = 6  # seconds at the end, before a view with no controls starts again


def watch(
    game: Game, demonstration: Demonstration, controls: bool = True, step: int | None = None
) -> None:
    """Shows it once it is ready, paused at any `step`. For a missing solution, it shows why."""

    def show(_: None) -> None:
        answer = demonstration.answer
        if answer is None:
            say_too_large(game)
        elif answer < 0:
            watch(game, SearchDemonstration(demonstration.subject), controls)
        else:
            if step is not None:
                demonstration.seek(step)
                demonstration.playing = False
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


def watch_search(
    game: Game, subject: Subject, *algorithms: Algorithm, controls: bool = True
) -> None:
    """One search, breadth first unless another is given, or a race of two."""
    watch(game, of_searches(subject, algorithms), controls)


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
        self._linked: tuple[object, str] = None, ""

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
        if (
            isinstance(demo, MovesDemonstration)
            and demo.cursor < demo.length
            and demo.verdict not in words
        ):
            words += f" {demo.verdict}"
        return f"{demo.title}. {demo.heading}: {demo.reading()}, {state}.{words}"

    def spoken(self) -> str:
        """A reader could not keep up with every step."""
        demo = self.demo
        if not demo.playing:
            return f"{demo.caption()} {demo.reading().capitalize()}, paused."
        playing = f"{demo.title}. {demo.heading}, playing. Space pauses, and Page Down steps."
        if isinstance(demo, MovesDemonstration) and len(demo.turns) <= MOST_SPELLED:
            return f"{playing} {', '.join(demo.move_name(x.move) for x in demo.turns if x.move)}."
        return playing

    @property
    def address(self) -> str:
        if (view := self._view()) != self._linked[0]:  # it is asked for in every frame
            self._linked = view, ""
            with suppress(InputError):  # too large for a link
                self._linked = view, make_link("", self.demo.subject.level, **view)
        return self._linked[1]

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
            stops = demo.cursor == demo.stop and not self._unattended
            demo.playing = demo.cursor < demo.length and not stops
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
        if isinstance(demo, SearchDemonstration) and demo.exploration.by_depths:
            grain = "Depths" if demo.by_state else "States"
            first = Command(grain, "search", demo.change_grain, DEPTH_OR_STATE)
        toggle = ("Pause", "pause") if demo.playing else ("Play", "play")
        return [
            first,
            Command(
                "Back", "step-back", self._paused(demo.step, -1), actions.LEFT, spoken="Back a step"
            ),
            Command(*toggle, self._toggle, PLAY_OR_PAUSE),
            Command("Step", "step-forward", self._paused(demo.step, 1), actions.RIGHT),
            Command(
                f"× {demo.speed:g}", "speed", self._cycle_speed, spoken=f"Speed × {demo.speed:g}"
            ),
            Command("Play on", "take-over", lambda: self._take_over(demo.moves_shown()), TAKE_OVER),
        ]

    def _tools(self) -> list[Command]:
        game, demo, subject = self.game, self.demo, self.demo.subject
        tools = []
        if demo.is_search:
            tools.append(Command("Algorithm", "search", self._choose_search, CHOOSE_SEARCH))
        if isinstance(demo, SearchDemonstration):
            race = partial(self._choose_search, demo.exploration.algorithm)
            tools.append(Command("Race", "speed", race, RACE))
            choose = partial(self._list_states, demo, demo.start.player[0])
            tools.append(Command("Pick a square", "preview", choose, CHOOSE_SQUARE))
            if demo.solution:
                solution = self._instead(
                    watch_moves, subject, demo.solution, not demo.exploration.by_depths
                )
                tools.append(Command("Solution", "solution", solution, actions.SOLUTION))
        elif isinstance(demo, MovesDemonstration):
            if demo.mended:
                better = self._instead(watch_moves, subject, demo.mended)
                tools.append(Command("Better way", "hint", better, BETTER_WAY))
            search = self._instead(watch_search, subject)
            tools.append(Command("The search", "search", search, actions.WATCH_SEARCH))
            if demo.board.followed:
                label = "Close view" if demo.whole else "Whole view"
                tools.append(Command(label, "whole", self._toggle_whole, actions.WHOLE_VIEW))
        tools += [
            Command("From start", "restart", self._from_start, actions.RESTART),
            Command("Present", "fullscreen", self._present, PRESENT),
            Command("Copy link", "link", self._copy_link, actions.LINK),
            Command("Save GIF", "export", self._save_gif, SAVE_GIF),
        ]
        more = Command(
            "More", "menu", lambda: game.push(Choice(game, "More", "", *tools)), actions.MORE
        )
        return [*tools, more]

    def _view(self) -> dict[str, Any]:
        """The fields of a link to what is on the screen."""
        demo = self.demo
        paused = not demo.playing and demo.cursor < demo.length
        step = demo.cursor if paused and not (self.quiet and self._loops) else None
        return demo.view_fields() | {"controls": not self.quiet, "speed": demo.speed, "step": step}

    def _copy_link(self) -> None:
        if set(self._view().get("algorithms", ())) <= ALGORITHMS.keys():
            copy_link(self.game, self.demo.subject.level, **self._view())
        else:
            self.game.notify("A link cannot hold a search of your own. Save a GIF instead.")

    def _choose_search(self, *rival: Algorithm) -> None:
        options = (
            Command(
                each.title, "search", self._instead(watch_search, self.demo.subject, *rival, each)
            )
            for each in ALGORITHMS.values()
            if each not in rival
        )
        self.game.push(Choice(self.game, "Race it against" if rival else "Algorithm", "", *options))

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
        demo = self.demo
        if isinstance(demo, MovesDemonstration) and demo.subject.before:
            self._instead(watch_moves, demo.subject._replace(before=""))()
        elif demo.subject.before:
            demo.subject = demo.subject._replace(before="")
            self._instead(watch, demo.again())()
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
