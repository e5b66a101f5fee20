"""The Expedition's map, or the archive's shelf of treasures, beside one chapter's page."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from tombtumble.drawing import journey, theme
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Box, Drawing, Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.campaign import ACTS_BEFORE_THE_DOOR
from tombtumble.session.campaign.standing import ENDING
from tombtumble.session.packs.origins import Chapter
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.keymap import Action
from tombtumble.ui.screens.menus.page import Page
from tombtumble.ui.screens.menus.rewards import Door, Ending, next_reward, treasure
from tombtumble.ui.screens.play.scene import first_sight
from tombtumble.ui.screens.settings.backup import export_offer, tell_news
from tombtumble.ui.toolkit.layout import MARGIN, TOUCH_TARGET, grid
from tombtumble.ui.toolkit.plates import draw_plate
from tombtumble.ui.toolkit.ui import Ui

PAGE_HEIGHT = 310  # at the least, under the picture


class Map(Screen):
    lively = True

    def __init__(self, game: Game, chapter: Chapter | None = None) -> None:
        """Without a chapter, it opens where the player has got to in the Expedition."""
        super().__init__(game)
        self._campaign, self._standing = game.session.campaign, game.session.standing
        self._last_played = game.session.bookmark
        self._offer: Command | None = None
        self._page = Page(self, chapter or self._reached(self._campaign.acts))
        self._is_returned_to = False  # at first, a level may be about to cover it
        self._stops: list[journey.Stop] = []
        self.storage_changed()

    def status(self) -> str:
        return self._page.status()

    def shown(self) -> None:
        """It comes back to the chapter last played, which may be the next one."""
        before, self._last_played = self._last_played, self.game.session.bookmark
        if self._last_played is not before and self._last_played:
            self.turn_to(self._last_played.pack.chapter or self._page.chapter)
        self.storage_changed()
        self._offer, self.game.foreseen = export_offer(self.game), None
        if self._is_returned_to:
            self._show_what_waits()
        self._is_returned_to = True

    def _arrive_at(self, chapter: Chapter) -> None:
        """After a reward, which nothing may follow but the way on."""
        self.turn_to(chapter)
        self._offer = None

    def turn_to(self, chapter: Chapter) -> None:
        self._page, self.puzzle = Page(self, chapter), chapter.puzzle
        self.game.focus.start_again(self)
        self.game.foreseen = None
        self.storage_changed()

    def storage_changed(self) -> None:
        standing = self._standing
        standing.award(*self._campaign.acts, self._page.chapter)
        self._page.read_progress()
        self._stops = [
            journey.Stop(act.treasure, [*map(bool, standing.wins(act))], standing.has_treasure(act))
            for act in self._campaign.acts
        ]

    def tick(self, seconds: float) -> None:
        self._show_what_waits()

    def _show_what_waits(self) -> None:
        if self.game.session.news:
            tell_news(self.game)
        elif reward := next_reward(self.game, self._arrive_at):
            self.game.push(reward)

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        yield from first_sight(self.game, ui, self._page.upcoming)

    def keys(self) -> BareKeys:
        return {Action.PAGE_UP: partial(self._turn, -1), Action.PAGE_DOWN: partial(self._turn, 1)}

    def commands(self) -> list[Command]:
        return [self._crossing()]

    def draw(self, ui: Ui) -> None:
        window, is_act = ui.window, self._page.chapter.is_act
        if ui.upright or window.width < 600:
            picture, page = window.cut_top(
                round(min(window.height * 0.57, window.height - PAGE_HEIGHT))
            )
        else:
            page, picture = window.cut_right(round(clamp(window.width * 0.35, 280, 450)))
        if not is_act:
            view = PUZZLES[self._page.chapter.puzzle].view()
            ui.shapes += view.backdrop(window, self._page.chapter.place, self.game.ambient_clock)
        self._page.draw(ui, page, [self._crossing(), *self._ending()])
        (self._draw_journey if is_act else self._draw_shelf)(ui, picture)
        ui.back_button(window.inset(MARGIN), self.back)
        if self._offer:
            ui.button(Rect(2 * MARGIN + TOUCH_TARGET, MARGIN, 150, TOUCH_TARGET), self._offer)

    def _reached(self, world: list[Chapter]) -> Chapter:
        unfinished = (each for each in world if not self._standing.has_treasure(each))
        last = self._last_played and self._last_played.pack.chapter
        in_hand = last in world and last and not self._standing.has_treasure(last)
        return last if last and in_hand else next(unfinished, world[-1])

    def _turn(self, step: int) -> None:
        world = self._campaign.world_of(chapter := self._page.chapter)
        self.turn_to(world[(chapter.number + step) % len(world)])

    def _crossing(self) -> Command:
        is_act = self._page.chapter.is_act
        other = self._campaign.archive if is_act else self._campaign.acts
        label = "Archive" if is_act else "Expedition"
        return Command(
            label, "world", lambda: self.turn_to(self._reached(other)), Action.OTHER_WORLD
        )

    def _ending(self) -> list[Command]:
        earned = ENDING in self._standing.prizes.won
        ending = Command(
            "Ending", "star", lambda: self.game.push(Ending(self.game, self._arrive_at))
        )
        return [ending] if earned else []

    def _is_lit(self, ui: Ui, rect: Rect, chapter: Chapter) -> bool:
        """Choosing the open chapter again plays it."""
        run = self._page.play if chapter == self._page.chapter else partial(self._go_to, chapter)
        won = self._standing.has_treasure(chapter)
        kind = "act" if chapter.is_act else "chapter"
        spoken = f"{chapter.name}, {kind} {chapter.number + 1}{', won' * won}"
        chosen = chapter == self._page.chapter
        return ui.target(rect, Command(chapter.name, "", run, spoken=spoken, chosen=chosen))

    def _go_to(self, chapter: Chapter) -> None:
        """The door is met by anyone who passes it without its seals, and has not played there."""
        before, behind = self._stops[:ACTS_BEFORE_THE_DOOR], self._stops[ACTS_BEFORE_THE_DOOR:]
        passes = chapter.is_act and self._page.chapter.number < len(before) <= chapter.number
        if passes and not all(x.sealed for x in before) and not any(any(x.won) for x in behind):
            self.game.push(Door(self.game, self._arrive_at, chapter))
        else:
            self.turn_to(chapter)

    def _draw_journey(self, ui: Ui, area: Rect) -> None:
        sites = zip(journey.sites(area), self._campaign.acts, strict=False)
        lit = [act.number for rect, act in sites if self._is_lit(ui, rect, act)]
        chosen = self._page.chapter.number
        at, clock = (chosen, self._page.upcoming.index), self.game.ambient_clock
        ui.shapes += journey.journey(area, self._stops, at, chosen, next(iter(lit), None), clock)

    def _draw_shelf(self, ui: Ui, area: Rect) -> None:
        shown, archive = self._page.chapter, self._campaign.archive
        _, room = area.inset(MARGIN).cut_top(TOUCH_TARGET, MARGIN)
        shapes = [(columns, math.ceil(len(archive) / columns)) for columns in range(6, 9)]
        side, columns, rows = max(
            (min(room.width / x, room.height / y, 104), x, y) for x, y in shapes
        )
        shelf = grid(
            Rect.around(room.centre, columns * side, rows * side), columns, rows, side / 14
        )
        for chapter, cell in zip(archive, shelf, strict=False):
            lit, found = self._is_lit(ui, cell, chapter), self._standing.has_treasure(chapter)
            draw_plate(ui, cell)
            if lit or chapter == shown:
                ui.shapes.append(Box(cell, theme.SAND if lit else theme.GOLD, 10, 2.5))
            size = round(side * 0.75)
            ui.shapes.append(
                treasure(chapter, Rect.around(cell.centre, size, size), 1 if found else 0.75)
            )
            if found:
                ui.icon("check", (cell.right - 11, cell.bottom - 11), 14)
