"""The first screen. The screens beyond it are imported where they are used; see preload.py."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.shapes import Drawing, Rect, Sprite, faded
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.layout import MARGIN, TOUCH_TARGET
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

NAME = "Tomb & Tumble"
TAGLINE = "Outwit the mummies. Roll the stone home."
SETTLING = 1  # seconds on show before the daily puzzles are prepared, so that it starts unhindered


class Title(Screen):
    lively = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._onward: Bookmark | None = None
        self._offer: Command | None = None
        self._progress: str | None = None  # until it has been counted
        self._prepared = ""  # the day whose puzzles have been ordered

    def shown(self) -> None:
        self.game.focus.start_again(self)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._onward = self.game.session.bookmark and self.game.session.onward
        self._offer = None
        self.game.jobs.start(self, "progress", self._count())

    def tick(self, seconds: float) -> None:
        if self.game.session.news:
            from tombtumble.ui.screens.settings.backup import tell_news

            tell_news(self.game)
        if self.age > SETTLING and self._prepared != (today := self.game.host.today()):
            from tombtumble.ui.screens.play.generated import prepare_dailies

            self.storage_changed()  # a new day may end the streak
            self._prepared = today
            prepare_dailies(self.game, date.fromisoformat(today))

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        from tombtumble.ui.screens.menus.map import Map

        if not self._onward:
            Map(self.game).draw(ui)
            yield ui.shapes

    def status(self) -> str:
        return f"Main menu. {self._progress}." if self._progress else "Main menu."

    def commands(self) -> list[Command]:
        return [command for command in self._small() if command.action]

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.landscape(ui.window, self.game.ambient_clock)
        large, small = self._large(), self._small()
        width = min(ui.window.width - 32, 400)
        crest = 130 if ui.short else 160 if width < 400 else 210
        page = Rect.around(ui.window.centre, width, crest + 170)
        page = page.moved(0, -page.y * (0.4 if ui.upright else 0.2))  # clear of the scene below
        top, page = page.cut_top(crest - 10, 10)
        self._draw_crest(ui, top)
        ui.row(page.top(56), large, primary=large[0])
        ui.grid(page.top(56).below(96, 14), 2, small)
        if self._offer:
            ui.button(ui.window.inset(MARGIN).foot(TOUCH_TARGET).left_side(150), self._offer)

    def _draw_crest(self, ui: Ui, area: Rect) -> None:
        height = area.height * 0.42
        emblem = Rect(area.centre[0] - height * 20 / 11, area.y - 6, height * 40 / 11, height)
        ui.shapes.append(Sprite("scenery/emblem.svg", emblem))
        wide = min(ui.window.width - 28, 640)
        name = Rect(area.centre[0] - wide / 2, emblem.bottom, wide, area.height * 0.4)
        size = round(area.height * 0.33)
        ui.text(NAME, name.moved(0, 3), size, faded(theme.INK, 0.9), "display")
        ui.text(NAME, name, size, theme.GOLD, "display")
        if self._progress is not None:
            ui.text(self._progress or TAGLINE, name.below(20, -6), 15)

    def _count(self) -> Iterator[None]:
        from tombtumble.ui.screens.settings.backup import export_offer

        session, parts = self.game.session, []
        self._offer = export_offer(self.game)
        if session.saves.names("win-"):
            stars, acts = (yield from session.standing.stars()), session.campaign.acts
            session.standing.award(*acts)
            seals = sum(map(session.standing.has_treasure, acts))
            streak = session.dailies.streak(date.fromisoformat(self.game.host.today()))
            counts = {
                f"{seals} of {len(acts)} seals": seals,
                counted(stars, "star"): stars,
                f"{streak}-day streak": streak,
            }
            parts = [words for words, count in counts.items() if count]
        self._progress = " · ".join(parts)

    def _large(self) -> list[Command]:
        """The Expedition needs a button of its own only if the player was last elsewhere."""
        last, onward = self.game.session.bookmark, self._onward
        if not (onward or (last and last.pack.endless)):
            return [Command("Play", "play", self._show_map)]
        large = [Command("Continue", "play", self._continue)]
        if not (last and last.pack.chapter and onward):
            large.append(Command("Expedition", "world", self._show_map))
        return large

    def _small(self) -> list[Command]:
        return [
            Command("Daily", "calendar", self._show_daily),
            Command("Endless", "endless", self._show_endless),
            Command("Your levels", "edit", self._show_own_levels, Action.EDIT),
            Command("Settings", "settings", self._show_settings),
        ]

    def _continue(self) -> None:
        from tombtumble.ui.screens.menus.opening import continue_playing

        continue_playing(self.game)

    def _show_map(self) -> None:
        from tombtumble.ui.screens.menus.map import Map

        self.game.push(Map(self.game))

    def _show_daily(self) -> None:
        from tombtumble.ui.screens.menus.daily import DailyScreen

        self.game.push(DailyScreen(self.game))

    def _show_endless(self) -> None:
        from tombtumble.ui.screens.menus.endless import EndlessScreen

        last = self.game.session.bookmark
        choice = (last.level.plan.puzzle, last.pack.endless) if last and last.pack.endless else ()
        self.game.push(EndlessScreen(self.game, *choice))

    def _show_own_levels(self) -> None:
        from tombtumble.ui.screens.menus.opening import offer_editor

        offer_editor(self.game)

    def _show_settings(self) -> None:
        from tombtumble.ui.screens.settings.settings import SettingsScreen

        self.game.push(SettingsScreen(self.game))
