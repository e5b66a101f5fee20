"""Arriving: the treasure at the end of a chapter, and the place that lies beyond it."""

from __future__ import annotations

import math

from tombtumble.drawing import scenery, theme
from tombtumble.drawing.easing import ease_out, progress
from tombtumble.drawing.shapes import Box, Rect, Sprite, faded
from tombtumble.puzzles import PUZZLES
from tombtumble.session.chapter import Chapter
from tombtumble.session.standing import Tally
from tombtumble.ui import actions
from tombtumble.ui.actions import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.toolkit import Ui
from tombtumble.ui.widgets.plates import draw_caption, draw_plate

SECONDS = 2.5  # until the last treasure has appeared


def treasure(chapter: Chapter, rect: Rect, alpha: float = 1) -> Sprite:
    return Sprite(f"treasures/{chapter.treasure}.svg", rect, alpha)


class Celebration(Screen):
    lively = True

    def __init__(self, game: Game, chapter: Chapter) -> None:
        super().__init__(game)
        campaign, standing = game.session.campaign, game.session.standing
        self._chapter, self._view = chapter, PUZZLES[chapter.puzzle].view()
        world, following = campaign.world_of(chapter), campaign.after(chapter)
        self._place = (following or chapter).place
        last = chapter == world[-1]
        self._hoard = [each for each in world[:-1] if last and standing.has_treasure(each)]
        won, levels, stars = Tally.of(standing.wins(chapter))
        conquered = won == levels and all(all(standing.wins(each)) for each in reversed(world))
        self._heading = "Conquered!" if conquered else "Treasure found!"
        self._words = (
            f"You won {chapter.prize}, with {stars} of {3 * levels} stars. "
            f"{self._outlook(following, conquered)}"
        )
        game.sounds.append("treasure")

    @property
    def moving(self) -> bool:
        return self.age < SECONDS and not self.game.reduced_motion

    def status(self) -> str:
        return f"{self._heading} {self._words}"

    def draw(self, ui: Ui) -> None:
        """The next place comes up out of the dark, behind the treasure."""
        age, clock = 10 if self.game.reduced_motion else self.age, self.game.ambient_clock
        ui.shapes += self._view.backdrop(ui.window, self._place, clock)
        if dark := 1 - ease_out(progress(age, 0.4, 1.6)):
            ui.shapes.append(Box(ui.window, faded(theme.NIGHT, dark)))
        page = ui.window.inset(max(12, ui.window.width / 2 - 320), 8 if ui.short else 32)
        words = page._replace(y=page.bottom - 56, height=64 if ui.short else 104)
        words = words.moved(0, -words.height)
        stage = page._replace(y=page.y + 56, height=words.y - page.y - 56)
        size = round(min(300, stage.height * 0.7, stage.width * 0.6))
        ui.shapes += scenery.celebration(stage.centre, min(300, stage.height * 0.55), age, clock)
        risen = ease_out(progress(age, 0, 0.8))
        plinth = Rect.around(stage.centre, size, size).moved(0, 50 * (1 - risen))
        ui.shapes.append(treasure(self._chapter, plinth, risen))
        self._draw_hoard(ui, stage, age)
        width = min(page.width, round(ui.width(self._heading, 34, "display")) + 40)
        heading = Rect(page.centre[0] - width / 2, page.y, width, 52)
        draw_plate(ui, heading)
        ui.text(self._heading, heading.inset(12, 0), 34, theme.GOLD, "display")
        draw_caption(ui, words, self._words, 17)
        button = Rect(page.centre[0] - 110, page.bottom - 48, 220, 48)
        ui.button(button, Command("Onward", "next", self.back, actions.CONFIRM), primary=True)

    def _outlook(self, following: Chapter | None, conquered: bool) -> str:
        noun = self._view.level_noun
        if following and self._chapter.expedition and not following.expedition:
            return f"The Expedition ends here, and a larger world begins at {following.name}."
        if conquered and not self._chapter.expedition:
            return f"Every {noun} of this world is won. Endless and the daily puzzle play on."
        if following:
            return f"Ahead lies {following.name}. {following.theme}".strip()
        return f"That was the last {self._view.chapter_noun}, but not every {noun} is won."

    def _draw_hoard(self, ui: Ui, stage: Rect, age: float) -> None:
        """The other treasures that have been won, in a ring."""
        size = round(min(64, stage.height / 6, stage.width / 8))
        across, down = (min(stage.width, 1.5 * stage.height) - size) / 2, (stage.height - size) / 2
        x, y = stage.centre
        for number, chapter in enumerate(self._hoard):
            angle = math.tau * (number + 0.5) / len(self._hoard)
            at = x + across * math.sin(angle), y - down * math.cos(angle)
            alpha = progress(age, 0.5 + number * 0.1, 0.3)
            ui.shapes.append(treasure(chapter, Rect.around(at, size, size), alpha))
