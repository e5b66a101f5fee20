"""The campaign's map: one chapter to climb, and the treasures of its world."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tombtumble.drawing import theme
from tombtumble.drawing.board import Board, Camera, Shot
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Box, Drawing, Rect, Sprite, disc
from tombtumble.puzzles import PUZZLES
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.chapter import Chapter
from tombtumble.session.standing import Tally
from tombtumble.ui import actions
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.backup import offer_export
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.play.celebration import treasure
from tombtumble.ui.play.play import Play, first_sight
from tombtumble.ui.toolkit import TOUCH_TARGET, Ui, grid
from tombtumble.ui.widgets.layout import GAP, MARGIN
from tombtumble.ui.widgets.plates import draw_caption, draw_heading, draw_plate

OTHER_WORLD = Action("X", pad="Y")
PITCH = TOUCH_TARGET + 2  # from one treasure to the next, at the least


class Map(Screen):
    lively = True

    def __init__(self, game: Game, chapter: Chapter) -> None:
        super().__init__(game)
        self.puzzle = chapter.puzzle
        self._view = PUZZLES[chapter.puzzle].view()
        self._chapters = game.session.campaign.chapters[chapter.puzzle]
        self._standing = game.session.standing
        self._found: set[int] = set()  # the chapters whose treasure has been won
        self._last_played = game.session.bookmark, game.session.finished
        self._returned = False
        self._left_at: int | None = None  # the level that was open when this was last shown
        self._turn_to(chapter)

    def status(self) -> str:
        index, win = self._selected, self._wins[self._selected]
        result = f"{win.stars} of 3 stars" if win else "unsolved"
        result += ", under way" if self._under_way[index] else ""
        noun = self._view.level_noun
        return f"{self._chapter.name}, {noun} {index + 1}: {self._pack.title(index)}, {result}."

    def shown(self) -> None:
        """It comes back to where the player has got to, which may be in the next chapter."""
        session, self._returned = self.game.session, True
        before, self._last_played = self._last_played, (session.bookmark, session.finished)
        onward = session.onward if before != self._last_played else None
        chapter = onward and onward.pack.chapter
        last_open = session.library.last_open
        if before != self._last_played or self._left_at != last_open(self._pack):
            self._turn_to(chapter if chapter and chapter in self._chapters else self._chapter)
            if not self._wins[last_open(self._pack)]:
                self.focus = self._selected = last_open(self._pack)
        self._left_at = last_open(self._pack)
        self.storage_changed()

    def storage_changed(self) -> None:
        self._read_progress()
        self.game.jobs.start(self, "treasures", self._look_for_treasures())

    def tick(self, seconds: float) -> None:
        if self._returned:
            self._returned = False
            offer_export(self.game)

    @property
    def foreseen(self) -> object:
        return self._chapter.file, self._selected

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        yield from first_sight(self.game, ui, Bookmark(self._pack, self._selected))

    def commands(self) -> list[Command]:
        return [self._turner(-1), self._turner(1), self._crossing()]

    def draw(self, ui: Ui) -> None:
        ui.shapes += self._view.backdrop(ui.window, self._chapter.place, self.game.ambient_clock)
        side = page = ui.window.inset(MARGIN)
        back = Rect(page.x, page.y, TOUCH_TARGET, TOUCH_TARGET)
        stacked = ui.upright or page.width < 520
        if not stacked:
            width = clamp(page.width * 0.44, 6 * PITCH, 9 * PITCH + 10)
            side = page._replace(x=page.right - width - max(0, page.width - 1000) / 4, width=width)
            side = side.inset(0, max(0, (side.height - 600) / 2))
        top = side._replace(height=TOUCH_TARGET)
        columns = int((side.width + 2) // PITCH)
        rows = 1 if stacked or ui.short else -(-(len(self._world) + 2) // columns)
        hoard = side._replace(y=side.bottom - rows * PITCH, height=rows * PITCH)
        theme_height = 44 * bool(self._chapter.theme)
        words = side._replace(y=top.bottom + GAP * bool(theme_height), height=theme_height)
        if stacked:
            top = top._replace(x=back.right + GAP, width=top.width - back.width - GAP)
            card = side._replace(y=hoard.y - GAP - 56, height=56)
            ground = page._replace(y=words.bottom + GAP, height=card.y - words.bottom - 2 * GAP)
        else:
            card = side._replace(y=words.bottom + GAP, height=hoard.y - words.bottom - 2 * GAP)
            ground = page._replace(width=side.x - page.x - GAP)
        self._draw_chart(ui, ground)
        self._draw_card(ui, card)
        draw_caption(ui, words, self._chapter.theme, 15)
        ui.button(back, Command("", "back", self.back))
        self._draw_heading(ui, top)
        self._draw_hoard(ui, hoard, columns, rows)

    def _turn_to(self, chapter: Chapter) -> None:
        campaign = self.game.session.campaign
        self._chapter, self._pack = chapter, campaign.pack(chapter)
        self._world = campaign.world_of(chapter)
        self._previews: dict[int, tuple[Board, Shot]] = {}
        self._read_progress()
        self.focus = self._selected = self._wins.index(None) if None in self._wins else 0

    def _read_progress(self) -> None:
        self._wins = self._standing.wins(self._chapter)
        indexes = range(len(self._wins))
        self._under_way = [self._standing.is_under_way(self._chapter, index) for index in indexes]

    def _turner(self, step: int) -> Command:
        chapter = self._chapters[(self._chapter.number + step) % len(self._chapters)]
        icon, action = ("right", actions.NEXT) if step > 0 else ("left", actions.PREVIOUS)
        return Command("", icon, partial(self._turn_to, chapter), action)

    def _crossing(self) -> Command:
        """Between the Expedition and the larger world, to the first treasure still to be won."""
        others = [each for each in self._chapters if each not in self._world]

        def cross() -> None:
            unfinished = (each for each in others if not self._standing.has_treasure(each))
            self._turn_to(next(unfinished, others[0]))

        label = "More levels" if self._chapter.expedition else "Expedition"
        return Command(label, "world", cross, OTHER_WORLD, bool(others))

    def _look_for_treasures(self) -> Iterator[None]:
        for chapter in self._chapters:
            if self._standing.has_treasure(chapter):
                self._found.add(chapter.number)
            yield

    def _play(self, index: int) -> None:
        self.game.push(Play(self.game, Bookmark(self._pack, index)))

    def _draw_heading(self, ui: Ui, top: Rect) -> None:
        button = top._replace(x=top.right - 72, width=72)
        ui.button(button, self._crossing())
        _, levels, stars = Tally.of(self._wins)
        noun = (
            "Expedition, act" if self._chapter.expedition else self._view.chapter_noun.capitalize()
        )
        words = f"{noun} {self._world.index(self._chapter) + 1} of {len(self._world)}"
        words += f" · {stars} of {3 * levels} stars"
        draw_heading(ui, top._replace(width=button.x - GAP - top.x), self._chapter.name, words)

    def _draw_chart(self, ui: Ui, ground: Rect) -> None:
        chart = self._view.chart(ground, self._chapter.place, ui.scale, len(self._wins))
        ui.shapes += chart.scenery
        ui.shapes.append(Sprite("scenery/glow.png", chart.summit.inset(-chart.summit.width / 2)))
        ui.shapes.append(treasure(self._chapter, chart.summit))
        for index, (rect, win) in enumerate(zip(chart.levels, self._wins, strict=True)):
            play = Command(self._pack.title(index), "", partial(self._play, index))
            side = max(TOUCH_TARGET, rect.width)
            if ui.target(Rect.around(rect.centre, side, side), play):
                self.focus = self._selected = index
            chosen = index == self._selected
            ui.shapes.append(Box(rect, theme.LAPIS if win else theme.PANEL, 8))
            edge = theme.TURQUOISE if chosen else theme.GOLD if win else theme.DARK_GOLD
            ui.shapes.append(
                Box(rect.inset(-2 * chosen), edge, 8 + 2 * chosen, 3.5 if chosen else 1.5)
            )
            number = rect._replace(height=rect.height * (0.68 if win else 1))
            ui.text(str(index + 1), number, round(rect.height * 0.42))
            if win:
                at = rect.centre[0], rect.y + rect.height * 0.76
                ui.stars(at, round(rect.width * 0.23), win.stars, win.helped)
            if self._under_way[index]:
                corner, radius = (rect.right - 3, rect.y + 3), max(9, round(rect.width / 6))
                ui.shapes += [
                    disc(corner, radius + 1.5, theme.GOLD),
                    disc(corner, radius, theme.LAPIS),
                ]
                ui.icon("play", corner, radius * 1.2)

    def _draw_card(self, ui: Ui, card: Rect) -> None:
        index, win = self._selected, self._wins[self._selected]
        lit = ui.target(card, Command("Play", "", partial(self._play, index)))
        ui.panel(card, theme.GOLD if lit else theme.EDGE)
        inner = card.inset(12, 4)
        words = inner._replace(y=inner.bottom - 48, height=26).inset(36, 0)
        badge = words.right + 18, words.bottom - 2
        ui.shapes.append(disc(badge, 17, theme.LAPIS))
        ui.icon("play", badge, 20)
        if inner.height > 120:
            if index not in self._previews:
                plan = self._pack.levels[index].plan
                shot = Shot(plan.rules().opening, reduced_motion=True)
                self._previews[index] = self._view.board(plan, self._chapter.place), shot
            board, shot = self._previews[index]
            area = inner._replace(y=inner.y + 4, height=inner.height - 56)
            board.aim(Camera(area, card, ui.scale, whole=True), shot)
            ui.shapes += board.draw(shot, [])
        ui.text(self._pack.title(index), words, 20, theme.GOLD, "display")
        facts = f"Par {self._chapter.pars[index]}" + (f" · best {win.length}" if win else "")
        ui.text(
            facts + (" · under way" if self._under_way[index] else ""),
            words.moved(0, 22),
            14,
            theme.MUTED,
        )

    def _draw_hoard(self, ui: Ui, area: Rect, columns: int, rows: int) -> None:
        """As many of this world's treasures as fit, between buttons that turn the page."""
        count = min(len(self._world), columns * rows - 2)
        first = int(
            clamp(self._world.index(self._chapter) - count // 2, 0, len(self._world) - count)
        )
        previous, *cells = grid(area, -(-(count + 2) // rows), rows, 2)
        ui.button(previous, self._turner(-1))
        for chapter, cell in zip(self._world[first : first + count], cells, strict=False):
            lit = ui.target(cell, Command(chapter.name, "", partial(self._turn_to, chapter)))
            draw_plate(ui, cell)
            if lit or chapter == self._chapter:
                ui.shapes.append(Box(cell, theme.SAND if lit else theme.GOLD, 10, 2))
            found = chapter.number in self._found
            ui.shapes.append(
                treasure(chapter, Rect.around(cell.centre, 38, 38), 1 if found else 0.45)
            )
            if found:
                ui.icon("check", (cell.right - 9, cell.bottom - 9), 12)
        ui.button(cells[count], self._turner(1))
