"""The daily puzzles: a calendar, the streak, and a result to share."""

from __future__ import annotations

from calendar import monthrange
from datetime import date, timedelta
from functools import partial

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Box, Rect, faded
from tombtumble.puzzles import PUZZLES
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.progress import Win
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.play.generated import begin_daily, prepare_dailies
from tombtumble.ui.screens.play.play import Play
from tombtumble.ui.toolkit.layout import GAP, MARGIN, TOUCH_TARGET, grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")
CALENDAR_HEIGHT = 340  # at the least: a row of buttons, the weekdays, and six weeks
PANEL_HEIGHT = 182


class DailyScreen(Screen):
    def __init__(self, game: Game, day: date | None = None) -> None:
        super().__init__(game)
        self._today = date.fromisoformat(game.host.today())
        self._day = day or self._today

    def status(self) -> str:
        results = (
            f"{PUZZLES[name].title}: {_in_words(win)}" for name, win in self._results.items()
        )
        return f"Daily puzzles, {self._day}. {'. '.join(results)}. {self._streak_in_words()}."

    def shown(self) -> None:
        before, self._today = self._today, date.fromisoformat(self.game.host.today())
        self._choose(self._today if self._day == before else self._day)
        self.game.focus.start_again(self)

    def tick(self, seconds: float) -> None:
        if self.game.host.today() != self._today.isoformat():
            self.shown()

    def storage_changed(self) -> None:
        dailies = self.game.session.dailies
        self._streak = dailies.streak(self._today)
        length = monthrange(self._day.year, self._day.month)[1]
        days = (self._day.replace(day=number) for number in range(1, length + 1))
        self._month = {day: {name: dailies.win(name, day) for name in PUZZLES} for day in days}

    def commands(self) -> list[Command]:
        return [self._turner(-1, Action.PAGE_UP), self._turner(1, Action.PAGE_DOWN), self._copier()]

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.desert(ui.window)
        page = ui.window.inset(MARGIN)
        body = page.narrowed(860).shortened(660)
        if ui.upright or page.width < 520:
            side, calendar = body.narrowed(440).cut_top(TOUCH_TARGET + GAP + PANEL_HEIGHT, GAP)
        else:
            width = max(7 * TOUCH_TARGET + 24, body.width * 0.55)
            calendar, side = body.shortened(440).cut_right(width, 2 * GAP)
            side = side.shortened(CALENDAR_HEIGHT + 4)
        heading, side = side.cut_top(TOUCH_TARGET, GAP)
        ui.text("Daily puzzle", heading.inset(TOUCH_TARGET + GAP, 0), 26, theme.GOLD, "display")
        self._draw_day(ui, side.top(min(side.height, 250)))
        self._draw_calendar(ui, calendar)
        ui.back_button(page, self.back)

    @property
    def _results(self) -> dict[str, Win | None]:
        return self._month[self._day]

    def _choose(self, day: date) -> None:
        self._day = min(day, self._today)
        self.storage_changed()
        if self._day == self._today:
            prepare_dailies(self.game, self._day)

    def _turner(self, step: int, action: Action) -> Command:
        days = list(self._month)
        day = days[-1] + timedelta(1) if step > 0 else days[0] - timedelta(1)
        icon = "right" if step > 0 else "left"
        spoken = "Next month" if step > 0 else "Previous month"
        return Command("", icon, partial(self._choose, day), action, day <= self._today, spoken)

    def _copier(self) -> Command:
        won = any(self._results.values())
        return Command("Copy result", "copy", self._copy, Action.COPY, won)

    def _copy(self) -> None:
        """Stars and moves over par, which say nothing of the way."""
        lines = [f"Tomb & Tumble daily, {self._day}"]
        for name, win in self._results.items():
            if win:
                stars = "★" * win.stars + "☆" * (3 - win.stars)
                lines.append(f"{PUZZLES[name].title} {stars} {_against_par(win)}")
        if self._day == self._today:
            lines.append(self._streak_in_words())
        self.game.host.copy("\n".join(lines))
        self.game.notify("Copied your result. It gives no move away.")

    def _play(self, bookmark: Bookmark) -> None:
        self.game.push(Play(self.game, bookmark))

    def _streak_in_words(self) -> str:
        return f"Streak: {counted(self._streak, 'day')}"

    def _draw_day(self, ui: Ui, area: Rect) -> None:
        line, rows = area.cut_top(area.height * 0.14, 4)
        day = f"{WEEKDAYS[self._day.weekday()]} {self._day.day} {self._day:%B}"
        ui.text("Today" if self._day == self._today else day, line.inset(4, 0), 17, anchor=0)
        ui.text(self._streak_in_words(), line.inset(4, 0), 17, theme.GOLD, anchor=1)
        ui.focus_starts_here([*self._results.values(), None].index(None))  # the first not won
        *cells, last = grid(rows, 1, len(PUZZLES) + 1, GAP)
        for cell, (name, win) in zip(cells, self._results.items(), strict=True):
            play = partial(begin_daily, self.game, name, self._day, self._play)
            ui.button(cell, Command(PUZZLES[name].title, PUZZLES[name].icon, play), primary=not win)
            if win:
                ui.stars((cell.right - 50, cell.centre[1]), 20, win.stars, win.helped)
        ui.button(last, self._copier())

    def _draw_calendar(self, ui: Ui, area: Rect) -> None:
        ui.panel(area)
        top, inner = area.inset(6, 4).cut_top(TOUCH_TARGET)
        names, weeks = inner.cut_top(18)
        ui.text(f"{self._day:%B %Y}", top.inset(TOUCH_TARGET, 0), 20, theme.GOLD, "display")
        ui.button(top.left_side(TOUCH_TARGET), self._turner(-1, Action.PAGE_UP))
        ui.button(top.right_side(TOUCH_TARGET), self._turner(1, Action.PAGE_DOWN))
        for cell, name in zip(grid(names, 7, 1, 2), WEEKDAYS, strict=True):
            ui.text(name, cell, 12, theme.MUTED)
        blanks = self._day.replace(day=1).weekday()
        cells = grid(weeks, 7, -(-(blanks + len(self._month)) // 7), 2)
        for cell, day in zip(cells[blanks:], self._month, strict=False):
            self._draw_date(ui, cell, day)

    def _draw_date(self, ui: Ui, cell: Rect, day: date) -> None:
        if day > self._today:
            ui.text(str(day.day), cell, 15, faded(theme.MUTED, 0.5))
            return
        won = [PUZZLES[name].icon for name, win in self._month[day].items() if win]
        spoken = f"{day.day} {day:%B}" + f", {len(won)} won" * bool(won)
        choose = partial(self._choose, day)
        lit = ui.target(cell, Command(str(day), "", choose, spoken=spoken, chosen=day == self._day))
        ui.shapes.append(Box(cell, theme.LAPIS if won else theme.RAISED, 8))
        if lit or day == self._day:
            ui.shapes.append(Box(cell, theme.SAND if lit else theme.GOLD, 8, 2.5))
        x, y = cell.centre
        ui.text(str(day.day), cell.moved(0, -9 * bool(won)), 16)
        for place, icon in enumerate(won):
            ui.icon(icon, (x + 17 * (place - (len(won) - 1) / 2), y + 10), 15)


def _in_words(win: Win | None) -> str:
    return f"done, {win.stars} of 3 stars" if win else "unsolved"


def _against_par(win: Win) -> str:
    over = win.length - (win.par or 0)
    return (f"par +{over}" if over else "par") + (", with help" if win.helped else "")
