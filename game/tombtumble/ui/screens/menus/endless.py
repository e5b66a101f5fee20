"""Choosing the puzzle, the stones and the difficulty of endless play."""

from __future__ import annotations

from functools import partial

from tombtumble.core.generate.generator import DIFFICULTIES
from tombtumble.drawing import scenery, theme
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.endless import STONES, Kind, kinds_of
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.screens.play.generated import begin_endless, endless_level
from tombtumble.ui.screens.play.play import Play
from tombtumble.ui.toolkit.layout import grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.lists import draw_page


class EndlessScreen(Screen):
    def __init__(self, game: Game, puzzle: str = "", kind: str = "") -> None:
        super().__init__(game)
        self.puzzle: str = puzzle or next(iter(PUZZLES))
        self._stones = kinds_of(puzzle)[kind].stones if kind else 0

    def status(self) -> str:
        stones = f", {STONES[self._stones].lower()}" * bool(self._stones)
        return f"Endless, {PUZZLES[self.puzzle].title}{stones}. A new level every time. How hard?"

    def shown(self) -> None:
        self.storage_changed()

    def storage_changed(self) -> None:
        half_played = partial(self.game.session.endless.half_played, self.puzzle)
        self._in_hand = {kind: half_played(kind) for kind in kinds_of(self.puzzle)}

    def draw(self, ui: Ui) -> None:
        ui.shapes += scenery.desert(ui.window)
        body = draw_page(ui, self, "Endless", 400)
        body = body.top(min(body.height, 360)).moved(0, max(0, body.height - 360) / 4)
        puzzles, stones, *rows = grid(body, 1, 2 + len(DIFFICULTIES), 4 if ui.short else 10)
        ui.row(puzzles, list(map(self._puzzle_tab, PUZZLES)))
        if (choices := len(PUZZLES[self.puzzle].recipes())) > 1:
            ui.row(stones, list(map(self._stones_tab, range(choices))))
        ui.focus_starts_here()
        for rect, difficulty in zip(rows, DIFFICULTIES, strict=True):
            kind = Kind(difficulty, self._stones).name
            level, choose = self._in_hand[kind], partial(self._choose, kind)
            spoken = f"{difficulty}, under way" if level else ""
            ui.button(rect, Command(difficulty, "endless", choose, spoken=spoken))
            ui.text("under way" if level else "", rect.inset(14, 0), 14, theme.GOLD, anchor=1)

    def _puzzle_tab(self, name: str) -> Command:
        turn = partial(self._turn_to, name, 0)
        return Command(PUZZLES[name].title, PUZZLES[name].icon, turn, chosen=name == self.puzzle)

    def _stones_tab(self, stones: int) -> Command:
        turn = partial(self._turn_to, self.puzzle, stones)
        return Command(STONES[stones], "", turn, chosen=stones == self._stones)

    def _turn_to(self, puzzle: str, stones: int) -> None:
        self.puzzle, self._stones = puzzle, stones
        self.storage_changed()

    def _choose(self, kind: str) -> None:
        if level := self._in_hand[kind]:
            self._play(endless_level(level, kind))
            self.game.notify("This one is under way. More > Skip level gives another.")
        else:
            begin_endless(self.game, self.puzzle, kind, self._play)

    def _play(self, bookmark: Bookmark) -> None:
        self.game.push(Play(self.game, bookmark))
