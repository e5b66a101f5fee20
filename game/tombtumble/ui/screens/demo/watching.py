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
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Drag, Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.demo.choosing import of_searches
from tombtumble.ui.screens.demo.demonstration import Demonstration
from tombtumble.ui.screens.demo.frame import DemoLayout, draw_controls
from tombtumble.ui.screens.demo.gif_saving import save_gif
from tombtumble.ui.screens.demo.moves import MovesDemonstration
from tombtumble.ui.screens.demo.search import SearchDemonstration
from tombtumble.ui.screens.demo.state_list import StateList
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.dialogs import Choice, wait_for
from tombtumble.ui.widgets.search_progress import say_too_large
from tombtumble.ui.widgets.sharing import copy_link

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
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


class Watching(Screen):
    has_board = lively = True

    def __init__(self, game: Game, demonstration: Demonstration, controls: bool) -> None:
        super().__init__(game)
        self.demo, self.quiet = demonstration, not controls
        self.puzzle, self.music = self.demo.subject.level.plan.puzzle, self.demo.board.place_name
        game.jobs.start(self, "study", demonstration.study())
        self._unattended = not controls  # it loops, and a tap pauses it
        self._loops = False  # it has played to its end, and nobody has stepped since
        self._rested = 0.0
        phrase = game.keymap.phrase  # once, or a change of device would tell it all again
        self._keys_told = phrase(Action.PAUSE, " {} pauses,") + phrase(
            Action.PAGE_DOWN, " and {} steps."
        )
        self._layout: DemoLayout | None = None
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
        if demo.cursor < demo.length and demo.verdict not in words:
            words += f" {demo.verdict}"
        return f"{demo.title}. {demo.heading}: {demo.reading()}, {state}.{words}"

    def spoken(self) -> str:
        """A reader could not keep up with every step."""
        demo = self.demo
        if not demo.playing:
            return f"{demo.caption()} {demo.reading().capitalize()}, paused."
        return f"{demo.title}. {demo.heading}, playing.{self._keys_told} {demo.spelled()}".strip()

    @property
    def address(self) -> str:
        if (view := self._view()) != self._linked[0]:  # it is asked for in every frame
            self._linked = view, ""
            with suppress(InputError):  # too large for a link
                self._linked = view, make_link("", self.demo.subject.level, **view)
        return self._linked[1]

    def keys(self) -> BareKeys:
        leap = self.demo.leap
        return {Action.PAGE_UP: self._paused(leap, -1), Action.PAGE_DOWN: self._paused(leap, 1)}

    def commands(self) -> list[Command]:
        demo = self.demo
        return [
            *self._transport(),
            *self._tools(),
            Command("Start", "first", self._paused(demo.seek, 0), Action.FIRST),
            Command("End", "last", self._paused(demo.seek, demo.length), Action.LAST),
            Command("Faster", "speed", partial(self._change_speed, True), Action.UP),
            Command("Slower", "speed", partial(self._change_speed, False), Action.DOWN),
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

    def press(self, point: Point) -> Drag | None:
        if self._layout and self._layout.track.inset(-8, -4).holds(point):
            self._scrub(point)
            return Drag(self._scrub)
        if self.quiet:
            self._toggle() if self._unattended else self._present()
        else:
            self.demo.press(self, point)
        return None

    def show_moves(self, moves: str, judged: bool) -> None:
        self._show_instead(MovesDemonstration(self.demo.subject, moves, judged))

    def show_search(self, *algorithms: Algorithm) -> None:
        self._show_instead(of_searches(self.demo.subject, algorithms))

    def choose_search(self, *rivals: Algorithm) -> None:
        others = (each for each in ALGORITHMS.values() if each not in rivals)
        options = (
            Command(x.title, "search", partial(self.show_search, *rivals, x)) for x in others
        )
        self.game.push(
            Choice(self.game, "Race it against" if rivals else "Algorithm", "", *options)
        )

    def list_states(self, search: SearchDemonstration, square: Square) -> None:
        search.playing = False
        self.game.push(StateList(self.game, search, square, self._take_over))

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
        first = Command("Start", "first", self._paused(demo.seek, 0), Action.FIRST)
        toggle = ("Pause", "pause") if demo.playing else ("Play", "play")
        return [
            demo.mode_command() or first,
            Command(
                "Back", "step-back", self._paused(demo.step, -1), Action.LEFT, spoken="Back a step"
            ),
            Command(*toggle, self._toggle, Action.PAUSE),
            Command("Step", "step-forward", self._paused(demo.step, 1), Action.RIGHT),
            Command(
                f"× {demo.speed:g}", "speed", self._cycle_speed, spoken=f"Speed × {demo.speed:g}"
            ),
            Command(
                "Play on", "take-over", lambda: self._take_over(demo.moves_shown()), Action.PLAY_ON
            ),
        ]

    def _tools(self) -> list[Command]:
        game = self.game
        tools = [
            *self.demo.tools(self),
            Command("From start", "restart", self._from_start, Action.FROM_START),
            Command("Present", "fullscreen", self._present, Action.PRESENT),
            Command("Copy link", "link", self._copy_link, Action.SHARE),
            Command("Link with no controls", "link", partial(self._copy_link, controls=False)),
            Command("Save GIF", "export", self._save_gif, Action.SAVE_GIF),
        ]
        more = Command(
            "More", "menu", lambda: game.push(Choice(game, "More", "", *tools)), Action.MENU
        )
        return [*tools, more]

    def _view(self) -> dict[str, Any]:
        """The fields of a link to what is on the screen."""
        demo = self.demo
        paused = not demo.playing and demo.cursor < demo.length
        step = demo.cursor if paused and not (self.quiet and self._loops) else None
        return demo.view_fields() | {"controls": not self.quiet, "speed": demo.speed, "step": step}

    def _copy_link(self, **changes: Any) -> None:
        if set(self._view().get("algorithms", ())) <= ALGORITHMS.keys():
            copy_link(self.game, self.demo.subject.level, **self._view() | changes)
        else:
            self.game.notify("A link cannot hold a search of your own. Save a GIF instead.")

    def _scrub(self, point: Point) -> None:
        if self._layout:
            self.demo.playing = self._loops = False
            self.demo.scrub(self._layout, point[0])

    def _paused(self, act: Callable[[int], None], amount: int) -> Callable[[], None]:
        def run() -> None:
            self.demo.playing = self._loops = False
            act(amount)

        return run

    def _show_instead(self, demonstration: Demonstration) -> None:
        self.game.pop()
        watch(self.game, demonstration, controls=not self.quiet)

    def _take_over(self, moves: str) -> None:
        subject = self.demo.subject
        while self in self.game.stack[1:]:
            self.game.pop()
        if subject.take_over:
            subject.take_over(subject.before + moves)

    def _from_start(self) -> None:
        if self.demo.subject.before:
            self._show_instead(self.demo.from_the_start())
        else:
            self._restart()

    def _save_gif(self) -> None:
        copy = self.demo.again(self.demo.subject)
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

    def _change_speed(self, faster: bool) -> None:
        speed = self.demo.speed
        speeds = [each for each in SPEEDS if each != speed and (each > speed) == faster]
        self.demo.speed = (min if faster else max)(speeds, default=speed)

    def _cycle_speed(self) -> None:
        self.demo.speed = next((each for each in SPEEDS if each > self.demo.speed), SPEEDS[0])
