"""Levels and packs as cards with a picture, and a screen that is a grid of them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from tombtumble.core.solver.distances import DISTANCES_LIMIT
from tombtumble.core.solver.search import solving
from tombtumble.drawing import scenery, theme
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Box, Colour, Drawing, Layer, Point, Rect, faded
from tombtumble.puzzles import PUZZLES
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.progress import Win, fingerprint
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.toolkit.layout import TOUCH_TARGET
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.lists import BAR, ListScreen, draw_page

LARGEST_PICTURED = 1000  # squares; a larger board would be slow to draw, and a blur


class LevelCard(NamedTuple):
    pictured: Bookmark | None  # None for text that cannot be drawn
    title: str
    facts: str
    colour: Colour = theme.MUTED  # of the facts
    win: Win | None = None
    badge: str = ""


class Cards:
    """Draws one screen's cards. Their pictures and pars arrive a few at a time."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._pars: dict[str, int | None] = {}  # by source
        self._wins: dict[str, Win | None] = {}
        self._unsolved: dict[str, Bookmark] = {}

    def forget_wins(self) -> None:
        self._wins.clear()

    def of_level(self, bookmark: Bookmark) -> LevelCard:
        source = bookmark.source
        card = LevelCard(bookmark, bookmark.title, "", badge=str(bookmark.index + 1))
        if bookmark.mistake:
            return card._replace(facts="Not finished", colour=theme.DANGER)
        if source not in self._wins:
            level = fingerprint(bookmark.level.plan)
            self._wins[source] = self._screen.game.session.progress.best(level)
        if source not in self._pars:
            self._unsolved.pop(source, None)  # those in view come last, and are solved first
            self._unsolved[source] = bookmark
            if not (jobs := self._screen.game.jobs).has(self._screen, "pars"):
                jobs.start(self._screen, "pars", self._solve())
        par = self._pars.get(source)
        if par == -1:
            return card._replace(facts="Cannot be won", colour=theme.DANGER)
        facts = "{} × {}".format(*bookmark.level.plan.shape) if par is None else f"Par {par}"
        win = self._wins[source]  # it may have been left before its par was known
        return card._replace(facts=facts, win=win._replace(par=par) if win and par else win)

    def draw(self, ui: Ui, rect: Rect, card: LevelCard, selected: bool, lit: bool = False) -> None:
        small = rect.width < 130 or rect.height < 90
        ui.shapes.append(Box(rect, faded(theme.RAISED if lit else theme.PANEL, 0.96), 12))
        picture = rect.inset(5).top(rect.height - (27 if small else 54))
        ui.shapes.append(Box(picture, faded(theme.NIGHT, 0.8), 8))
        if card.pictured:
            self._draw_picture(ui, picture, card.pictured)
        else:
            ui.icon("file", picture.centre, 36, 0.5)
        line = picture.inset(5, 0).below(16 if small else 24, 3)
        if not small:
            ui.text(card.title, line, 16, anchor=0)
            line = line.below(18, -1)
        size = min(11, max(1, round(line.width / 4))) if small else 15
        if card.win:
            stars, line = line.cut_right(size * (3 + card.win.helped))
            ui.stars(stars.centre, size, card.win.stars, card.win.helped)
        ui.text(card.facts, line, size - 2 * (not small), card.colour, anchor=0)
        if card.badge:
            badge = Rect(picture.x + 3, picture.y + 3, max(22, 8 * len(card.badge) + 10), 22)
            ui.shapes.append(Box(badge, theme.LAPIS if card.win else theme.RAISED, 7))
            ui.text(card.badge, badge, 13)
        ui.shapes.append(
            Box(rect, theme.GOLD if selected else theme.EDGE, 12, 1.2 + 1.3 * selected)
        )

    def _draw_picture(self, ui: Ui, rect: Rect, bookmark: Bookmark) -> None:
        plan = bookmark.level.plan
        puzzle, key = PUZZLES[plan.puzzle], (bookmark.source, bookmark.pack.place)
        if plan.shape[0] * plan.shape[1] > LARGEST_PICTURED:
            ui.icon(puzzle.icon, rect.centre, 36, 0.5)
            return

        def shapes() -> Drawing:
            turn = plan.rules().opening if sound else None  # None draws it as the editor does
            board = puzzle.view().board(plan, key[1])
            shot = Shot(turn, board.duration(turn) if turn else 0, reduced_motion=True)
            area = Rect(0, 0, rect.width, rect.height)
            board.aim(Camera(area.inset(3), area, scale, whole=True), shot)
            return board.draw(shot, [])

        scale, sound = ui.scale, not bookmark.mistake
        ui.shapes.append(Layer(key, rect, shapes, minor=True))

    def _solve(self) -> Iterator[None]:
        while self._unsolved:
            source, bookmark = self._unsolved.popitem()
            if source not in self._pars and bookmark.source == source:
                rules = bookmark.level.plan.rules()
                yield
                solution = yield from solving(rules, limit=DISTANCES_LIMIT, spelled=False)
                self._pars[source] = solution.answer


class CardScreen(ListScreen):
    """A heading, a grid of cards that each have a menu, and a row of tools."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.cards = Cards(self)

    def card(self, index: int) -> LevelCard:
        raise NotImplementedError

    def show_menu(self, index: int) -> None:
        raise NotImplementedError

    def press_right(self, point: Point) -> None:
        if (index := self.index_at(point)) is not None:
            self._open_menu(index)

    def draw_frame(self, ui: Ui, heading: str, words: str, tools: list[Command]) -> Rect:
        """Gives the room for the cards. The first tool is the main one."""
        ui.shapes += scenery.backdrop(ui.window)
        body = draw_page(ui, self, heading, 1200)
        if not ui.short:
            ui.text(words, body.top(18).moved(0, -14), 14, theme.MUTED)
        bar, body = body.cut_foot(TOUCH_TARGET + 4, 6)
        ui.focus_starts_here()
        ui.row(bar.narrowed(172 * len(tools)), tools, 5, primary=tools[0])
        _, body = body.cut_top(-2 if ui.short else 10)
        return body.left_side(body.width + BAR - 2).inset(-1, 0)

    def card_cells(self, ui: Ui, area: Rect) -> dict[int, Rect]:
        columns = max(2, int(area.width // (150 if ui.short or area.width < 700 else 230)))
        wanted = area.width / columns * 0.68 + 40
        height = min(area.height / max(1, round(area.height / wanted)), wanted * 1.2)
        return {n: cell.inset(5) for n, cell in self.cells(ui, area, columns, height).items()}

    def draw_card(self, ui: Ui, rect: Rect, index: int) -> None:
        lit = bool(ui.pointer and rect.holds(ui.pointer))
        card, chosen = self.card(index), index == self.selected
        self.cards.draw(ui, rect, card, chosen, lit)
        ui.offer(rect, Command(f"{card.title}, {card.facts}", "", partial(self._pick, index)))
        corner = rect.top(TOUCH_TARGET).right_side(TOUCH_TARGET)
        menu = Command(
            f"Menu of {index + 1}",
            "dots",
            partial(self._open_menu, index),
            spoken=f"Menu of {card.title}",
        )
        fill = theme.LAPIS if ui.target(corner, menu) else faded(theme.RAISED, 0.9)
        ui.shapes.append(Box(corner.inset(8, 11).moved(0, -3), fill, 7))
        ui.icon("dots", corner.moved(0, -3).centre, 18)

    def _pick(self, index: int) -> None:
        self.select(index)
        self.choose(index)

    def _open_menu(self, index: int) -> None:
        self.select(index)
        self.show_menu(index)
