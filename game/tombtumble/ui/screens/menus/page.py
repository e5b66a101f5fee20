"""A chapter's page in the explorer's journal: a line or two, and its levels as pictures."""

from __future__ import annotations

import math

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.standing import ENDING, MAY_SKIP
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.origins import Chapter
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Screen
from tombtumble.ui.screens.menus.rewards import LAST_ENTRY, treasure
from tombtumble.ui.screens.play.play import Play
from tombtumble.ui.toolkit.layout import GAP, grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.cards import Cards, LevelCard


class Page:
    def __init__(self, screen: Screen, chapter: Chapter) -> None:
        self._screen, self._session, self.chapter = screen, screen.game.session, chapter
        self._pack, self._cards = self._session.campaign.pack(chapter), Cards(screen)
        self.read_progress()

    def read_progress(self) -> None:
        session, pack = self._session, self._pack
        self._wins = wins = session.standing.wins(self.chapter)
        self._has_treasure = session.standing.has_treasure(self.chapter)
        self._under_way = [session.progress.is_under_way(level.plan) for level in pack.levels]
        last = session.library.last_open(pack)
        index = wins.index(None) if wins[last] and None in wins else last
        self.upcoming = Bookmark(pack, index)  # where its main button leads

    def status(self) -> str:
        index = self.upcoming.index
        noun = PUZZLES[self.chapter.puzzle].view().level_noun
        level = f"{noun} {index + 1}: {self._standing_of(index)}"
        return f"{self.chapter.name}, {level}. {self._words()}".strip()

    def draw(self, ui: Ui, area: Rect, tools: list[Command]) -> None:
        ui.shapes += [Box(area, theme.DARK_GOLD), Box(area.inset(1.5), theme.NIGHT)]
        roomy = area.height > 480
        inner = (area.inset(16, 18) if roomy else area.inset(8)).narrowed(600)
        heading, inner = inner.cut_top(72 if roomy else 44)
        journal, inner = inner.cut_top(bool(self.chapter.journal) * (100 if roomy else 58), GAP)
        foot, inner = inner.cut_foot(48, GAP)
        beside, main = foot.cut_right(len(tools) * (66 + GAP) - GAP, GAP)
        self._draw_heading(ui, heading)
        ui.paragraph(self._words(), journal.cut_right(12)[1], 17 if roomy else 14, anchor=0)
        ui.button(main, Command(f"Play: {self.upcoming.title}", "play", self.play), primary=True)
        self._draw_levels(ui, inner)
        ui.row(beside, tools, GAP)

    def play(self) -> None:
        self._command(self.upcoming.index).run()

    def _standing_of(self, index: int) -> str:
        result = f"{win.stars} of 3 stars" if (win := self._wins[index]) else "unsolved"
        return f"{self._pack.title(index)}, {result}" + ", under way" * self._under_way[index]

    def _words(self) -> str:
        """The journal, unless the act's last level is won and its seal is not."""
        session = self._session
        if self.chapter == session.campaign.acts[-1] and ENDING in session.standing.prizes.won:
            return LAST_ENTRY
        if self.chapter.is_act and self._wins[-1] and not self._has_treasure:
            more = self._wins.count(None) - MAY_SKIP
            return f"Win {more} more for the seal. One level of an act may be skipped."
        return self.chapter.journal

    def _command(self, index: int) -> Command:
        game, title = self._screen.game, self._pack.title(index)
        return Command(title, "", lambda: game.push(Play(game, Bookmark(self._pack, index))))

    def _draw_heading(self, ui: Ui, rect: Rect) -> None:
        chapter, size = self.chapter, rect.height
        seal, words = rect.cut_right(size, GAP)
        ui.shapes.append(treasure(chapter, seal, 1 if self._has_treasure else 0.3))
        stars = sum(win.stars for win in self._wins if win)
        count = len(self._session.campaign.world_of(chapter))
        facts = f"{'Act' if chapter.is_act else 'Archive,'} {chapter.number + 1} of {count}"
        facts += f" · {stars} of {3 * len(self._wins)} stars"
        name = words.top(size * 0.6)
        ui.text(chapter.name, name, 28 if size > 50 else 21, theme.GOLD, "display", 0)
        ui.text(facts, name.below(16), 13, theme.MUTED, anchor=0)

    def _draw_levels(self, ui: Ui, area: Rect) -> None:
        count = len(self._wins)
        rows = 1 + (count > 4) + (count > 8)
        columns = 3 if area.height > 300 else math.ceil(count / rows)
        rows = math.ceil(count / columns)
        cells = grid(area.top(min(area.height, rows * 160)), columns, rows, 5)
        for index, (cell, win) in enumerate(zip(cells, self._wins, strict=False)):
            bookmark, under_way = Bookmark(self._pack, index), self._under_way[index]
            facts = "Under way" if under_way else f"Par {self.chapter.pars[index]}"
            colour = theme.GOLD if under_way else theme.MUTED
            card = LevelCard(
                bookmark,
                bookmark.title,
                "" if win and cell.width < 100 else facts,
                colour,
                win,
                str(index + 1),
            )
            lit = ui.target(cell, self._command(index)._replace(spoken=self._standing_of(index)))
            self._cards.draw(ui, cell, card, lit or index == self.upcoming.index, lit)
