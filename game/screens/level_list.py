"""The levels of a file."""

from __future__ import annotations

from game.play.progress import Win, fingerprint
from game.play.shelf import Place, Shelf
from game.screens.game import Game
from game.screens.lists import ListScreen
from game.screens.play import Play
from game.screens.reading import watch_file
from game.screens.ui import Ui
from game.view import theme
from game.view.drawing import Rect
from game.view.puzzles import LOOKS


class LevelList(ListScreen):
    def __init__(self, game: Game, shelf: Shelf) -> None:
        super().__init__(game)
        self.shelf = shelf
        self._wins: dict[int, Win | None] = {}

    def __len__(self) -> int:
        return len(self.shelf.levels)

    def heading(self) -> str:
        return self.shelf.name

    def status(self) -> str:
        title = self.shelf.title(self.selected)
        return f"{self.shelf.name}, {self.selected + 1} of {len(self)}: {title}."

    def tick(self, seconds: float) -> None:
        place, levels = Place(self.shelf, self.selected), self.shelf.levels
        watch_file(self.game, place)
        if self.shelf.levels is not levels:
            self._wins.clear()
            self.select(place.index)

    def shown(self) -> None:
        self._wins.clear()
        self.select(self.selected)
        if self.game.place and self.game.place.shelf is self.shelf:
            self.select(self.game.place.index)

    def choose(self, index: int) -> None:
        self.game.push(Play(self.game, Place(self.shelf, index)))

    def draw_row(self, ui: Ui, rect: Rect, index: int) -> None:
        plan = self.shelf.levels[index].plan
        if index not in self._wins:
            self._wins[index] = self.game.progress.best(fingerprint(plan))
        ui.text(str(index + 1), rect._replace(width=44), 14, theme.MUTED)
        ui.icon(LOOKS[plan.puzzle].icon, (rect.x + 58, rect.centre[1]), 22)
        name = Rect(rect.x + 80, rect.y, rect.width - 170, rect.height)
        ui.text(self.shelf.title(index), name, 17, anchor=0)
        if win := self._wins[index]:
            ui.stars((rect.right - 46, rect.centre[1]), 18, win.stars, win.helped)
        else:
            ui.text("{} × {}".format(*plan.shape), rect.inset(14, 0), 14, theme.MUTED, anchor=1)
