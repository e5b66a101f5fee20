"""A file that was just opened: its first level, ready for a move, beside a strip of the others."""

from __future__ import annotations

from functools import partial

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.screens.play.play import Play, play_or_edit
from tombtumble.ui.toolkit.layout import GAP, grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.cards import Cards


class PlayBesideLevels(Play):
    """The pack's list is the screen below, and does the work of finding the pars."""

    def __init__(self, game: Game, bookmark: Bookmark, cards: Cards) -> None:
        super().__init__(game, bookmark)
        self._cards = cards
        self._middle = bookmark.index  # the level in the middle of the strip

    def scroll(self, lines: int) -> None:
        self._middle += lines

    def draw(self, ui: Ui) -> None:
        window = ui.window
        if ui.upright:
            strip, ui.window = window.cut_foot(86)
        else:
            strip, ui.window = window.cut_right(96 if ui.short else 176)
        super().draw(ui)
        ui.window = window
        ui.shapes += [Box(strip, theme.NIGHT)]
        self._draw_strip(ui, strip.inset(6))

    def _draw_strip(self, ui: Ui, area: Rect) -> None:
        pack, index = self.bookmark.pack, self.bookmark.index
        if ui.upright:
            everything, room = area.cut_right(60, GAP)
            cells = grid(room, int(room.width // 88), 1, 6)
        else:
            everything, room = area.cut_foot(46, GAP)
            cells = grid(
                room, 1, max(1, round(room.height / (room.width * 0.6 + 54 - 14 * ui.short))), 6
            )
        if self.attempt.won:
            self._cards.forget_wins()
        first = max(0, min(self._middle - len(cells) // 2, len(pack.levels) - len(cells)))
        self._middle = first + len(cells) // 2
        for place, cell in zip(range(first, len(pack.levels)), cells, strict=False):
            bookmark = Bookmark(pack, place)
            lit = ui.target(cell, Command(bookmark.title, "", partial(self._go_to, bookmark)))
            self._cards.draw(ui, cell, self._cards.of_level(bookmark), place == index, lit)
        ui.button(everything, Command(f"All {len(pack.levels):,}", "menu", self.back))

    def _go_to(self, bookmark: Bookmark) -> None:
        self.game.replace(play_beside_levels(self.game, bookmark, self._cards))


def play_beside_levels(game: Game, bookmark: Bookmark, cards: Cards) -> Screen:
    if bookmark.mistake:
        return play_or_edit(game, bookmark)
    return PlayBesideLevels(game, bookmark, cards)
