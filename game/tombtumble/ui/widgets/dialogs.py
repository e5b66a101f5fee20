"""Small screens that stand over another: a choice, a line to type, a wait."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from tombtumble.core.model import LATER, Result, Work
from tombtumble.core.solver.search import OUT_OF_MEMORY
from tombtumble.core.source import InputError, describe
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Point, Rect, faded
from tombtumble.files.lines import as_comment
from tombtumble.ui.commands import Command, Run
from tombtumble.ui.game import Drag, Game, Screen
from tombtumble.ui.jobs import Priority
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import TOUCH_TARGET, grid
from tombtumble.ui.toolkit.text import LINE_HEIGHT
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.text_field import TextField

EAGER_SLICES = 24  # small jobs finish at once, so that no key falls into a wait


class Dialog(Screen):
    overlay = True
    _card: Rect | None = None  # where it was last drawn

    def card_centre(self, ui: Ui) -> Point:
        return ui.window.centre

    def draw_card(self, ui: Ui, heading: str, text: str, height: float, width: float = 440) -> Rect:
        """Draws the card, and gives the room of that height that is left under its text."""
        width = min(width, ui.window.width - 20)
        text_height = len(ui.lines(text, width - 40, 16)) * 16 * LINE_HEIGHT + 12 * bool(text)
        text_height = max(0, min(text_height, ui.window.height - height - 86))
        card = Rect.around(self.card_centre(ui), width, 74 + text_height + height)
        self._card = card = card.moved(0, max(0, 5 - card.y))
        ui.shapes.append(Box(ui.window, faded(theme.NIGHT, 0.7)))
        ui.panel(card, theme.DARK_GOLD)
        title, inner = card.inset(20, 18).cut_top(26, 8)
        ui.text(heading, title, 22, theme.GOLD, "display")
        if text:
            ui.paragraph(text, inner.top(text_height - 6), 16)
        return inner.foot(height)


class Choice(Dialog):
    """A message and what can be done about it. Choosing closes it, as does a press beside it."""

    def __init__(
        self, game: Game, heading: str, text: str, *options: Command, risky: bool = False
    ) -> None:
        """If it is `risky`, the focus starts on Close, so that a second Enter does no harm."""
        super().__init__(game)
        self.heading, self.text, self._risky = heading, text, risky
        self.options = [option._replace(run=partial(self._choose, option)) for option in options]
        self.options.append(Command("Close", "close", self.back, Action.BACK))

    def status(self) -> str:
        stop = "" if self.heading.endswith(("?", "!")) else "."
        return f"{self.heading}{stop} {self.text}".strip()

    def commands(self) -> list[Command]:
        return self.options

    def press(self, point: Point) -> None:
        if self._card and not self._card.holds(point):
            self.back()

    def draw(self, ui: Ui) -> None:
        count, row = len(self.options), TOUCH_TARGET + 6
        most_rows = int((ui.window.height - 80 - 70 * bool(self.text)) // row)
        columns = max(1 + (count > (3 if ui.short else 8)), math.ceil(count / most_rows))
        rows = math.ceil(count / columns)
        room = self.draw_card(ui, self.heading, self.text, rows * row - 6, 220 + 190 * columns)
        ui.focus_starts_here(self._risky * (count - 1))
        ui.grid(room, columns, self.options, 6)

    def _choose(self, option: Command) -> None:
        self.game.pop()
        option.run()


class Prompt(Dialog):
    lively = True  # its caret blinks
    has_board = True

    def __init__(
        self,
        game: Game,
        heading: str,
        text: str,
        accept: Callable[[str], None],
        object_to: Callable[[str], str] = lambda _: "",
    ) -> None:
        """`object_to` says why a text cannot be accepted."""
        super().__init__(game)
        self.heading, self.field = heading, TextField(game, text)
        self._accept, self._object_to = accept, object_to
        self._box = Rect(0, 0, 0, 0)
        self.text_input = self.field

    @property
    def objection(self) -> str:
        return self._object_to(as_comment(self.field.text))

    def status(self) -> str:
        return f"{self.heading}: {self.field.text} {self.objection}".strip()

    def spoken(self) -> str:
        return self.objection or self.heading

    def shown(self) -> None:
        self.game.host.edit_text(self.field.text, self.field.anchor, self.field.caret)

    def closed(self) -> None:
        self.game.host.edit_text(None)

    def commands(self) -> list[Command]:
        return [
            Command("Paste", "paste", self.game.host.paste, Action.PASTE),
            Command("Cancel", "close", self.back, Action.BACK),
            Command("OK", "check", self._confirm, Action.CONFIRM, not self.objection),
        ]

    def press(self, point: Point) -> Drag | None:
        if not self._box.holds(point):
            return None
        self.field.press(point)
        return Drag(self.field.drag)

    def card_centre(self, ui: Ui) -> Point:
        """A phone's keyboard covers the lower half of the window."""
        x, y = ui.window.centre
        return x, y / 2 if self.game.host.touch else y

    def draw(self, ui: Ui) -> None:
        self._box, buttons = grid(
            self.draw_card(ui, self.heading, self.objection, 100, 520), 1, 2, 12
        )
        self.field.draw(ui, self._box)
        commands = self.commands()
        ui.row(buttons, commands, primary=commands[-1])

    def _confirm(self) -> None:
        self.game.pop()
        self._accept(as_comment(self.field.text))


class Waiting(Dialog):
    def __init__(self, game: Game, heading: str, report: Callable[[], tuple[float, str]]) -> None:
        super().__init__(game)
        self.heading, self._report = heading, report

    def status(self) -> str:
        return f"{self.heading}…"

    def draw(self, ui: Ui) -> None:
        if self.age > 0.15:  # a short wait should not flash
            share, words = self._report()
            room = self.draw_card(ui, self.heading, words, 72)
            ui.bar(room.top(10), share)
            cancel = Command("Cancel", "close", self.back, Action.BACK)
            ui.button(room.foot(TOUCH_TARGET), cancel)


def wait_for(
    game: Game,
    heading: str,
    work: Work[Result] | Iterator[None],
    report: Callable[[], tuple[float, str]],
    then: Callable[[Result], object],
) -> None:
    """Do a job between frames, under a progress bar that can cancel it. `then` gets its result."""
    waiting = Waiting(game, heading, report)

    def job() -> Iterator[object]:
        try:
            finish: Run = partial(then, (yield from cast(Work[Result], work)))
        except MemoryError:
            finish = partial(complain, game, heading, InputError(OUT_OF_MEMORY))
        while game.screen is not waiting:
            yield LATER
        game.pop()
        finish()

    steps = job()
    game.push(waiting)
    game.jobs.start(waiting, heading, steps, Priority.AWAITED)
    for _ in range(EAGER_SLICES):
        next(steps, None)


def complain(game: Game, source: str, error: InputError | OSError) -> None:
    game.push(Choice(game, "That did not work", describe(source, error)))
