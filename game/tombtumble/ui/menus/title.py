"""The first screen. The screens beyond it are imported where they are used; see preload.py."""

from __future__ import annotations

import math
from collections.abc import Iterator
from datetime import date
from functools import partial

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Box, Rect, Sprite, faded
from tombtumble.puzzles import PUZZLES
from tombtumble.session.standing import Tally
from tombtumble.ui import actions
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.toolkit import Ui, counted, grid

NAME = "Tomb & Tumble"
TAGLINE = "Outwit the mummies. Roll the stone home."
SETTLING = 1  # seconds on show before the daily puzzles are prepared, so that it starts unhindered


class Title(Screen):
    lively = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._returned = False
        self._tallies: dict[str, Tally] = {}
        self._tagline = ""  # none until it is known whether there is progress to show instead
        self._streak = 0
        self._prepared = ""  # the day whose puzzles have been ordered

    def shown(self) -> None:
        self._returned = self.game.clock > 0  # a question is no way to greet a player
        self.storage_changed()

    def storage_changed(self) -> None:
        self.game.jobs.start(self, "tallies", self._count())

    def tick(self, seconds: float) -> None:
        if self._returned:
            from tombtumble.ui.backup import offer_export

            self._returned = False
            offer_export(self.game)
        if self.age > SETTLING and self._prepared != (today := self.game.host.today()):
            from tombtumble.ui.play.generated import prepare_dailies

            self.storage_changed()  # a new day may end the streak
            self._prepared = today
            prepare_dailies(self.game, date.fromisoformat(today))

    def status(self) -> str:
        menu = [*self._large(), *self._small()]
        selected = menu[min(self.focus, len(menu) - 1)].label
        return f"Main menu. Selected: {selected}. {self._progress()}".strip()

    def commands(self) -> list[Command]:
        return [command for command in self._small() if command.action]

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.landscape(ui.window, self.game.ambient_clock)
        large, small = self._large(), self._small()
        width = min(ui.window.width - 32, 600 if ui.short else 400)
        columns = 4 if ui.short else 2
        large_rows, rows = 1 if ui.short else len(large), math.ceil(len(small) / columns)
        crest = 110 if ui.short else 150 if width < 400 else 200
        menu_height = large_rows * 58 + 6 + rows * 52
        page = Rect.around(ui.window.centre, width, crest + menu_height)
        page = page._replace(y=page.y * (0.5 if ui.upright else 1))  # clear of the scene below
        self._draw_crest(ui, page._replace(height=crest))
        area = page._replace(y=page.y + crest, height=large_rows * 58 - 8)
        cells = grid(area, len(large) // large_rows, large_rows)
        for rect, command in zip(cells, large, strict=True):
            ui.button(rect, command, primary=True)
        for rect, tally in zip(cells[-len(PUZZLES) :], self._tallies.values(), strict=False):
            _draw_tally(ui, rect, tally)
        area = page._replace(y=area.bottom + 14, height=rows * 52 - 8)
        for rect, command in zip(grid(area, columns, rows), small, strict=False):
            ui.button(rect, command)

    def _draw_crest(self, ui: Ui, area: Rect) -> None:
        height = area.height * 0.42
        emblem = Rect(area.centre[0] - height * 20 / 11, area.y - 6, height * 40 / 11, height)
        ui.shapes.append(Sprite("scenery/emblem.svg", emblem))
        wide = min(ui.window.width - 28, 640)
        name = Rect(area.centre[0] - wide / 2, emblem.bottom, wide, area.height * 0.4)
        size = round(area.height * 0.33)
        ui.text(NAME, name.moved(0, 3), size, faded(theme.INK, 0.9), "display")
        ui.text(NAME, name, size, theme.GOLD, "display")
        tagline = name._replace(y=name.bottom - 6, height=20)
        ui.text(self._progress() or self._tagline, tagline, 15, theme.SAND)

    def _count(self) -> Iterator[None]:
        session, tallies = self.game.session, {}
        if session.saves.names("win-"):
            for puzzle in PUZZLES:
                tallies[puzzle] = yield from session.standing.tally(puzzle)
            self._streak = session.dailies.streak(date.fromisoformat(self.game.host.today()))
        self._tallies, self._tagline = tallies, TAGLINE

    def _progress(self) -> str:
        won, levels, stars = map(sum, zip(Tally(0, 0, 0), *self._tallies.values(), strict=True))
        parts = [f"{won} of {levels} levels", counted(stars, "star")] if won else []
        return " · ".join(parts + ([f"{self._streak}-day streak"] if self._streak else []))

    def _large(self) -> list[Command]:
        large = [
            Command(puzzle.title, puzzle.icon, partial(self._climb, name))
            for name, puzzle in PUZZLES.items()
        ]
        last = self.game.session.bookmark
        if last and (last.pack.endless or self.game.session.onward):
            large.insert(0, Command("Continue", "play", self._continue))
        return large

    def _small(self) -> list[Command]:
        game = self.game
        small = [
            Command("Daily", "calendar", self._show_daily),
            Command("Endless", "endless", self._offer_endless),
            game.everywhere[actions.OPEN]._replace(label="Open"),
            game.everywhere[actions.PASTE]._replace(label="Paste"),
            Command("Editor", "edit", self._offer_editor, actions.EDIT),
            Command("Settings", "settings", self._show_settings),
            game.everywhere[actions.HELP],
        ]
        if game.host.quit:
            return [*small, Command("Quit", "quit", game.host.quit)]
        fullscreen = game.everywhere.get(actions.FULLSCREEN)
        return [*small, fullscreen._replace(action=None)] if fullscreen else small

    def _continue(self) -> None:
        """A level that was left at its win is done with, so this leads to the next."""
        from tombtumble.ui.menus.opening import go_to, open_level
        from tombtumble.ui.play.generated import begin_endless

        game, last = self.game, self.game.session.bookmark
        if onward := game.session.onward:
            go_to(game, onward)
        elif last and last.pack.endless:
            puzzle = last.level.plan.puzzle
            begin_endless(game, puzzle, last.pack.endless, partial(open_level, game))

    def _climb(self, puzzle: str) -> None:
        """To the chapter being played, or else the first whose treasure is still to be won."""
        from tombtumble.ui.menus.map import Map

        session = self.game.session
        chapter = session.onward and session.onward.pack.chapter
        if not chapter or chapter.puzzle != puzzle:
            chapters = session.campaign.chapters[puzzle]
            unfinished = (each for each in chapters if not session.standing.has_treasure(each))
            chapter = next(unfinished, chapters[-1])
        self.game.push(Map(self.game, chapter))

    def _show_daily(self) -> None:
        from tombtumble.ui.menus.daily import DailyScreen

        self.game.push(DailyScreen(self.game))

    def _offer_endless(self) -> None:
        from tombtumble.ui.menus.opening import open_level
        from tombtumble.ui.play.generated import offer_endless

        offer_endless(self.game, partial(open_level, self.game))

    def _offer_editor(self) -> None:
        from tombtumble.ui.menus.opening import offer_editor

        offer_editor(self.game)

    def _show_settings(self) -> None:
        from tombtumble.ui.settings import SettingsScreen

        self.game.push(SettingsScreen(self.game))


def _draw_tally(ui: Ui, button: Rect, tally: Tally) -> None:
    """A bar along the foot of a puzzle's button and, where there is room, its stars."""
    if not tally.won:
        return
    track = Rect(button.x + 42, button.bottom - 10, button.width - 56, 3)
    filled = track._replace(width=max(3, round(track.width * tally.won / tally.levels)))
    ui.shapes += [Box(track, faded(theme.NIGHT, 0.5), 1.5), Box(filled, theme.GOLD, 1.5)]
    if button.width > 280:
        ui.icon("star", (button.right - 24, button.centre[1] - 2), 20)
        ui.text(str(tally.stars), button.inset(38, 0).moved(0, -1), 15, anchor=1)
