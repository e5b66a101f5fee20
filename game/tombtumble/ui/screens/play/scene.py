"""A level in play, as it is drawn: its board, what moves on it, and the frame round it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from tombtumble.core.model import WAYS, Level, Square
from tombtumble.drawing import marks, reach, theme
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.easing import clamp
from tombtumble.drawing.narrator import Narrator
from tombtumble.drawing.shapes import Box, Drawing, Rect
from tombtumble.drawing.timeline import Timeline
from tombtumble.puzzles import PUZZLES
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.playthrough import Change, Moved, Playthrough, Undone
from tombtumble.ui.commands import Command
from tombtumble.ui.game import Game
from tombtumble.ui.screens.play import captions, victory
from tombtumble.ui.screens.play.captions import Caption
from tombtumble.ui.toolkit.layout import GAP, MARGIN, TOUCH_TARGET, grid
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import par_reading
from tombtumble.ui.widgets.board_screen import (
    SQUARE,
    WIDE,
    WIDEST_COLUMN,
    BoardScreen,
    Places,
    cut_header,
    draw_gauge,
    draw_message,
    to_the_edges,
)

ANKHS = {True: "ankh", False: "ankh-dim", None: "ankh-unknown"}
FINALE_PACE = 0.4  # the guardians are given time to lie down
RAIL = 64  # the width of the tools, beside the board
PAD_WIDTH, PAD_HEIGHT = 162, 106
PAD_CELLS = {"U": 1, "L": 3, "D": 4, "R": 5}  # of a grid of three by two


class Controls(NamedTuple):
    tools: list[Command]  # Undo, Restart, Hint and More
    moves: dict[str, Command]
    by_ear: list[Command]
    whole_view: Command
    onward: Command  # after a win


class Scene:
    def __init__(self, screen: BoardScreen, playthrough: Playthrough, narrator: Narrator) -> None:
        self._screen, self._game, self._playthrough = screen, screen.game, playthrough
        self._narrator = narrator
        self._timeline = Timeline(screen.board, playthrough.turn)
        self._at_rest = 0.0  # seconds since the board stopped moving
        bookmark, last_act = playthrough.bookmark, screen.game.session.campaign.acts[-1]
        self._is_finale = bookmark.pack.chapter == last_act and not bookmark.neighbour(1)
        if playthrough.attempt.won:
            self._timeline.show(playthrough.turn)

    @property
    def idle(self) -> bool:
        """Whether it has caught up with the attempt."""
        return self._timeline.idle

    @property
    def moving(self) -> bool:
        opening = self._screen.age < self._screen.board.opening_seconds
        celebrating = self._playthrough.attempt.won and self._at_rest < victory.SECONDS
        return not self.idle or (not self._game.reduced_motion and (opening or celebrating))

    @property
    def ankh_is_instant(self) -> bool:
        return self._game.session.settings.instant_ankh or self._playthrough.is_a_lesson

    @cached_property
    def _floor(self) -> list[Square]:
        return self._narrator.floor() or self._playthrough.turn.player

    def show(self, change: Change) -> None:
        match change:
            case Moved(turn):
                self._timeline.show(turn)
            case Undone(turn):
                self._timeline.take_back(turn, self._playthrough.turn)
            case _:
                self._timeline.rest_on(self._playthrough.turn)

    def tick(self, seconds: float) -> None:
        pace = FINALE_PACE if self._is_finale and self._playthrough.attempt.won else 1
        speed = pace * self._game.session.settings.speed / 100
        self._game.sounds += self._timeline.tick(seconds * speed)
        self._at_rest = self._at_rest + seconds if self.idle else 0

    def draw(
        self, ui: Ui, caption: Caption, controls: Controls, cursor: tuple[float, float] | None
    ) -> None:
        game, screen, playthrough = self._game, self._screen, self._playthrough
        shot = self._timeline.shot(game.ambient_clock, game.reduced_motion)
        shot = shot._replace(age=screen.age, pointed=caption.about, finale=self._is_finale)
        places = _places_for(game, ui, playthrough.level)
        screen.draw_board(ui, places.board, shot, lambda: self._marks(cursor))
        self._draw_hints(ui, shot.clock)
        if caption.about or cursor:  # its words name a square
            ui.shapes += reach.rulers(screen.board, self._floor, places.board)
        celebrating = playthrough.attempt.won and self.idle
        age = 10 if game.reduced_motion else self._at_rest
        if celebrating:
            victory.draw_veil(ui, age)
        title, subtitle = playthrough.bookmark.title, captions.subtitle(playthrough)
        screen.draw_frame(ui, places, title, subtitle, controls.tools)
        if playthrough.attempt.lost:
            ui.shapes.append(Box(places.tools[0].inset(-2), theme.GOLD, 12, 3))  # round Undo
        self._draw_gauge(ui, places.gauge)
        draw_message(ui, places.message, caption.text, caption.colour)
        self._draw_moves(ui, places, controls)
        if celebrating:
            win, best = playthrough.win, playthrough.best
            card = victory.card_clear_of(self._monsters(), places.board, places.message)
            victory.draw_victory(ui, card, win, best, age, controls.onward)

    def _monsters(self) -> tuple[Rect, ...]:
        """Their outlines. One stands about a square tall, with its head over the square behind."""
        board, squares = self._screen.board, self._screen.view.monsters(self._playthrough.turn)
        corners = (board.point(row - 0.25, column + 0.15) for row, column in squares)
        return tuple(Rect(*corner, 0.7 * board.unit, 1.1 * board.unit) for corner in corners)

    def _marks(self, cursor: tuple[float, float] | None) -> Drawing:
        board, previews = self._screen.board, self._game.session.settings.preview and self.idle
        drawing = board.preview(self._playthrough.options) if previews else []
        return drawing + marks.cursor(board, cursor, theme.GOLD) if cursor else drawing

    def _draw_hints(self, ui: Ui, clock: float) -> None:
        board, hints = self._screen.board, self._playthrough.hints
        if hints.target and not self._playthrough.attempt.over:
            ui.shapes += board.ghosts(hints.target)
        if move := hints.move:
            icon = WAYS.get(move, self._screen.view.space_icon)
            ui.shapes += marks.hint(board, self._playthrough.turn.player, move, icon, clock)

    def _draw_gauge(self, ui: Ui, rect: Rect) -> None:
        attempt, guide = self._playthrough.attempt, self._playthrough.guide
        moves = "move" if attempt.count == 1 else "moves"
        tells = self.ankh_is_instant or self._playthrough.is_lost_for_long
        ankh = ANKHS[guide.can_win(attempt.state)] if tells else None
        draw_gauge(ui, rect, {moves: str(attempt.count), "par": par_reading(guide.par)}, ankh)

    def _draw_moves(self, ui: Ui, places: Places, controls: Controls) -> None:
        """After a loss or a win too: nothing new may appear under a thumb that taps on."""
        board, playthrough = self._screen.board, self._playthrough
        over = playthrough.attempt.over
        moves = {move: each._replace(enabled=not over) for move, each in controls.moves.items()}
        cells = grid(places.pad, 3, 2, GAP) if places.pad.height else []
        arrows = {move: cells[cell] for move, cell in PAD_CELLS.items() if cells}
        for move, rect in (arrows | {self._screen.view.space_move: places.space}).items():
            if move in moves:
                ui.button(rect, moves[move], move == playthrough.hints.move)
        for move in () if cells else WAYS:
            at = marks.towards(board, playthrough.turn.player, move)
            ui.offer(Rect.around(at, 24, 24), moves[move])
        for rect, command in zip((places.title, places.gauge), controls.by_ear, strict=True):
            ui.offer(rect, command)
        if cells and board.followed:
            ui.button(cells[2], controls.whole_view._replace(label="View"))


def first_sight(game: Game, ui: Ui, bookmark: Bookmark) -> Iterator[Drawing]:
    """A level's board as it opens, and as it then stands."""
    plan = bookmark.level.plan
    board = PUZZLES[plan.puzzle].view().board(plan, bookmark.pack.place)
    shot = Shot(plan.rules().opening, 0, game.ambient_clock, game.reduced_motion, age=0)
    board.aim(Camera(_places_for(game, ui, bookmark.level).board, ui.window, ui.scale), shot)
    yield board.backdrop(shot)
    yield board.draw(shot, [])
    yield board.wanted_soon(shot)


def _places_for(game: Game, ui: Ui, level: Level) -> Places:
    lines = len(ui.lines(" ".join(level.intro), ui.window.width - 36, 13, most=7))
    words, page = max(60 if ui.upright else 44, 18 * lines + 8), ui.window.inset(MARGIN)
    if ui.upright:
        return _upright(page, game.host.touch, words)
    shape = WIDE if PUZZLES[level.plan.puzzle].view().wide else SQUARE
    return _on_its_side(page, game.host.touch, words, shape)


# The controls' places depend on the window alone. Only fingers have a pad.


@lru_cache(maxsize=8)
def _upright(page: Rect, touch: bool, words: float) -> Places:
    back, title, gauge, room = cut_header(page)
    foot, room = room.cut_foot(PAD_HEIGHT if touch else 48, GAP)
    message, board = room.cut_foot(words)
    foot = foot.narrowed(420)
    if touch:  # Restart is as far from the arrows as it can be
        restart, undo, more, hint = grid(foot.left_side(foot.width * 0.37), 2, 2, GAP)
        pad = foot.right_side(foot.width * 0.57)
        space, tools = grid(pad, 3, 2, GAP)[0], [undo, restart, hint, more]
    else:
        pad, (space, *tools) = foot.top(0), grid(foot, 5, 1, GAP)
    return Places(back, title, gauge, to_the_edges(board), message, tools, pad, space)


@lru_cache(maxsize=8)
def _on_its_side(page: Rect, touch: bool, words: float, shape: float) -> Places:
    """The words go beside the board, or under it, whichever leaves it larger."""
    back, title, gauge, under = cut_header(page)
    rail, room = under.cut_right(RAIL, GAP)
    space, *tools = grid(rail.foot(min(rail.height - GAP, 5 * 62)), 1, 5, GAP)
    pad, room = room.cut_left(PAD_WIDTH * touch, GAP)
    pad = pad.foot(PAD_HEIGHT * touch)
    message, board = room.cut_foot(words)
    column = clamp((page.width - page.height * shape) / 2 - GAP, PAD_WIDTH, WIDEST_COLUMN)
    flanked = page.inset(column + GAP, 0)
    if min(flanked.width / shape, flanked.height) < min(board.width / shape, board.height):
        title = title.left_side(min(title.width, WIDEST_COLUMN - TOUCH_TARGET - GAP))
        return Places(back, title, gauge, board, message, tools, pad, space)
    message = under.left_side(column).top(under.height - pad.height).inset(0, GAP)
    title = title.left_side(column - TOUCH_TARGET - GAP)
    return Places(back, title, gauge, flanked, message, tools, pad, space)
