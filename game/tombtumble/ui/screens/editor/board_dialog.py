"""The editor's dialog for the whole board: its size, mirroring it and shifting it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial

from tombtumble.core.model import DIRECTIONS, WAYS, Level, Plan
from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box
from tombtumble.puzzles import PUZZLES
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import GAP, grid
from tombtumble.ui.toolkit.ui import Ui

MIRRORS = {"Mirror": ("mirror-across", 1), "Flip": ("mirror-down", 0)}
SHIFTS = "LUDR"


class BoardDialog(Screen):
    """It stands aside and dims nothing, so that the board can be watched as it changes."""

    overlay = True

    def __init__(
        self, game: Game, level: Callable[[], Level], change: Callable[[Level, bool], None]
    ) -> None:
        """`level` gives the level as it now is, since another window may change it."""
        super().__init__(game)
        self._level, self._change = level, change
        self._brushes = PUZZLES[level().plan.puzzle].brushes()
        self._made: Level | None = None  # by the last step
        # A run of one kind of step starts afresh from `_base`, so that going back loses nothing.
        self._base = self._last = level().plan
        self._kind = ""
        self._steps: Counter[str] = Counter()

    def status(self) -> str:
        dials = self._brushes.dials(self._level().plan)
        return ", ".join(f"{name} {dial.value}" for name, dial in dials.items()) + "."

    def draw(self, ui: Ui) -> None:
        dials, page = self._brushes.dials(self._level().plan), ui.window.inset(6)
        card = page.foot(50 * (len(dials) + 2) + 18)
        card = card.narrowed(340) if ui.upright else card.right_side(290)
        ui.focus_starts_here(1)  # the first plus
        ui.shapes.append(Box(card, theme.PANEL, 14))
        ui.panel(card, theme.DARK_GOLD)
        *rows, shifts, last = grid(card.inset(12), 1, len(dials) + 2, 6)
        for row, (name, (value, allowed)) in zip(rows, dials.items(), strict=True):
            less, more = "less" * (value - 1 in allowed), "more" * (value + 1 in allowed)
            ui.stepper(row, name, str(value), partial(self._turn, name), less, more)
        ui.text("Shift", shifts, 17, anchor=0)
        ui.row(shifts.right_side(194), list(map(self._shifter, SHIFTS)), GAP)
        *mirrors, done = grid(last, 3, 1, 6)
        for cell, (name, (icon, axis)) in zip(mirrors, MIRRORS.items(), strict=True):
            ui.button(cell, Command(name, icon, partial(self._mirror, axis)))
        ui.button(done, Command("Done", "check", self.back, Action.BACK), primary=True)

    def _shifter(self, move: str) -> Command:
        return Command("", WAYS[move], partial(self._shift, move), spoken=f"Shift {WAYS[move]}")

    def _turn(self, dial: str, step: int) -> None:
        self._continue("size", dial, step)
        plan = self._base
        for name, (value, _) in self._brushes.dials(plan).items():
            plan = self._brushes.turned(plan, name, value + self._steps[name])
        self._show(plan)

    def _shift(self, move: str) -> None:
        self._continue("shift", move, 1)
        down, right = (sum(DIRECTIONS[m][axis] * self._steps[m] for m in SHIFTS) for axis in (0, 1))
        self._show(self._brushes.shifted(self._base, down, right))

    def _mirror(self, axis: int) -> None:
        self._kind = ""
        self._show(self._brushes.mirrored(self._level().plan, axis))

    def _continue(self, kind: str, name: str, step: int) -> None:
        if kind != self._kind or self._last != self._level().plan:
            self._base, self._kind, self._steps = self._level().plan, kind, Counter()
        self._steps[name] += step

    def _show(self, plan: Plan) -> None:
        """All that is done here is undone as one change."""
        level, self._last = self._level(), plan
        if plan != level.plan:
            self._change(level._replace(plan=plan), level == self._made)
            self._made = self._level()
