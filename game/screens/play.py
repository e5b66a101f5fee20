"""Playing a level."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.model.puzzle import FREE_MOVE, Outcome, Turn, replay, spell_square
from game.play.attempt import Attempt
from game.play.draft import draft_of
from game.play.guide import Guide
from game.play.progress import Win, fingerprint
from game.play.shelf import Place
from game.screens import steering
from game.screens.actions import MOVES, Action, Command
from game.screens.aids import Aids
from game.screens.board_screen import BoardScreen
from game.screens.celebration import Celebration, draw_win_card
from game.screens.dialogs import Choice
from game.screens.editor import Editor
from game.screens.endless import next_endless
from game.screens.game import Game
from game.screens.layout import layout
from game.screens.reading import FileWatch
from game.screens.settings import SettingsScreen
from game.screens.sharing import copy_link, sharing_commands
from game.screens.ui import Ui, counted, grid
from game.view import marks, theme
from game.view.drawing import Colour, Drawing, Point, Rect
from game.view.timeline import Timeline

ANKHS = {True: "ankh", False: "ankh-dim", None: "ankh-unknown"}


class Play(BoardScreen):
    def __init__(self, game: Game, place: Place, trial: bool = False) -> None:
        """A trial is of the level in the editor, which is the screen below."""
        super().__init__(game, place.level.plan, place.shelf.palette)
        self.place, self.level, self._trial = place, place.level, trial
        self.rules = self.level.plan.rules()
        self._id = fingerprint(self.level.plan)
        self.attempt = Attempt(self.rules) if trial else game.progress.resume(self._id, self.rules)
        self.guide = Guide(self.rules)
        self.hint = ""
        self.job = self._explore()
        self.aids = Aids(self)
        self._watch = FileWatch(game, place, self._go_to)
        self._best = game.progress.best(self._id)
        self._turn = self.attempt.turn
        self._options: list[Turn] = []  # the possible next turns, for the preview
        self._timeline = Timeline(self.board, self._turn)
        self._at_rest = 0.0  # seconds since the board stopped moving
        self._touched: Point | None = None
        self._board_area = Rect(0, 0, 0, 0)
        if self.attempt.won:
            self._timeline.show(self._turn)
        self._changed(save=self.attempt.won)
        if not trial:
            game.visit(place)

    @property
    def ready(self) -> bool:
        return self._timeline.idle

    def status(self) -> str:
        par, moves = self.guide.par, self.attempt.count
        against = f" Par {par}." if par is not None and par >= 0 else ""
        if self.attempt.won:
            return f"{self.place.title}. Solved in {counted(moves, 'move')}.{against}"
        if self.attempt.lost:
            return f"{self.place.title}. Lost. {self._turn.cause}"
        where = " to ".join(
            map(spell_square, sorted({min(self._turn.player), max(self._turn.player)}))
        )
        return (
            f"{self.place.title}. Move {moves}.{against} At {where}. {self._message()[0]}".strip()
        )

    def receive(self, moves: str) -> None:
        """Take the moves of a link: a solution to watch, or a position to play on from."""
        turns = list(replay(self.rules, self.rules.opening.state, moves))
        if turns and turns[-1].outcome is Outcome.WON:
            made = "".join(turn.move for turn in turns if turn.outcome is not Outcome.REFUSED)
            self.aids.watch(self.rules.opening, made, "Shared solution")
        elif turns:
            self.attempt.play_from_start(moves)
            self.cut()

    def commands(self) -> list[Command]:
        sharing = sharing_commands(self.game, self.level)
        turning = [
            Command("Previous level", "previous", partial(self._step, -1), Action.PREVIOUS),
            Command("Next level", "next", partial(self._step, 1), Action.NEXT),
        ]
        return [
            *self._pad().values(),
            *self._tools(),
            *self._more(),
            *sharing,
            *turning,
            self._onward(),
        ]

    def tick(self, seconds: float) -> None:
        self.game.sounds += self._timeline.tick(seconds * self.game.settings.speed / 100)
        self._at_rest = self._at_rest + seconds if self._timeline.idle else 0
        if self.place.level == self.level:
            self._watch.tick()
        else:  # the editor has saved over it
            self._go_to(self.place)

    def press(self, point: Point) -> None:
        self._touched = point

    def drag(self, point: Point) -> None:
        if self._touched and (move := steering.swipe(self._touched, point)):
            self._touched = None
            self._move(move)

    def release(self, point: Point) -> None:
        self.drag(point)
        if self._touched and self._board_area.holds(point) and not self.attempt.over:
            own = list(self.rules.squares(self.attempt.state))
            self._move(
                steering.tap(self.board, point, self._turn.player, own) or self.look.space_move
            )
        self._touched = None

    def marks(self, ui: Ui) -> Drawing:
        if not self.game.settings.preview or self.attempt.over or not self._timeline.idle:
            return []
        if not self._options:
            turns = (self.rules.play(self.attempt.state, move) for move in self.rules.moves)
            self._options = [
                turn
                for turn in turns
                if turn.outcome is not Outcome.REFUSED and turn.move != FREE_MOVE
            ]
        return self.board.preview(self._options)

    def draw(self, ui: Ui) -> None:
        tools = self._tools()
        places = layout(ui.window, len(tools))
        self._board_area = places.board
        shot = self._timeline.shot(self.game.clock, self.game.calm)
        self.draw_board(ui, places, shot)
        if self.hint:
            icon = marks.ARROWS.get(self.hint, self.look.space_icon)
            ui.shapes += marks.hint(self.board, self._turn.player, self.hint, icon, shot.clock)
        self.draw_frame(ui, places, self.place.title, self._subtitle(), tools)
        par = {None: "?", -1: "none"}.get(self.guide.par, str(self.guide.par))
        ankh = ANKHS[self.guide.can_win(self.attempt.state)] if self.game.settings.ankh else None
        self.draw_gauge(ui, places.gauge, {"moves": str(self.attempt.count), "par": par}, ankh)
        self.draw_message(ui, places.message, *self._message())
        if not (self.attempt.over and self._timeline.idle):
            self._draw_pad(ui, places.pad)
        elif self.attempt.won:
            age = 10 if self.game.calm else self._at_rest
            draw_win_card(
                ui, places.board, self._win(), self._best, age, [self._onward(), tools[2]]
            )
        else:
            first, second = grid(places.pad, 1, 2)
            ui.button(first, tools[0], primary=True)
            ui.button(second, tools[2])

    def cut(self) -> None:
        self._changed()
        self._timeline.rest_on(self._turn)

    def save(self) -> None:
        if self._trial:
            return
        if self.attempt.won:
            self.game.progress.record(self._id, self._win())
            self._best = self.game.progress.best(self._id)
        self.game.progress.remember(self._id, self.attempt)

    def _explore(self) -> Iterator[None]:
        yield from self.guide.slices()
        if self._best and self._best.par is None:  # won before the par was known
            self.game.progress.record(self._id, self._best._replace(par=self.guide.par))

    def _win(self) -> Win:
        return Win(self.attempt.moves, self.attempt.helped, self.guide.par)

    def _changed(self, save: bool = True) -> None:
        self._turn, self._options, self.hint = self.attempt.turn, [], ""
        if save:
            self.save()

    def _move(self, move: str) -> None:
        if turn := self.attempt.play(move):
            self._timeline.show(turn)
            if turn.outcome is not Outcome.REFUSED:
                self.attempt.helped |= self.game.settings.preview
                self._changed()

    def _undo(self) -> None:
        undone = self._turn
        self.attempt.seek(self.attempt.cursor - 1)
        self.game.sounds.append("undo")
        self._changed()
        if undone.move:
            self._timeline.take_back(undone, self._turn)
        else:
            self._timeline.rest_on(self._turn)

    def _redo(self) -> None:
        self.attempt.seek(self.attempt.cursor + 1)
        self._changed()
        (self._timeline.show if self._turn.move else self._timeline.rest_on)(self._turn)

    def _restart(self) -> None:
        if self.attempt.won:
            self.attempt.helped = False  # a fresh try can earn a clean win
        self.attempt.restart()
        self.cut()

    def _go_to(self, place: Place) -> None:
        self.game.replace(Play(self.game, place))

    def _step(self, step: int) -> None:
        if place := self.place.neighbour(step):
            self._go_to(place)

    def _onward(self) -> Command:
        shelf, game = self.place.shelf, self.game
        command = Command("Done", "check", self.back, Action.CONFIRM, self.attempt.won)
        if self.place.neighbour(1):
            return command._replace(label="Next", icon="next", run=partial(self._step, 1))
        if chapter := shelf.chapter:
            return command._replace(
                label="Treasure", run=lambda: game.replace(Celebration(game, chapter))
            )
        if shelf.endless:
            another = partial(
                next_endless, game, self.level.plan.puzzle, shelf.endless, self._go_to
            )
            return command._replace(label="Another", icon="endless", run=another)
        return command

    def _edit(self) -> None:
        if self._trial:
            self.back()
        else:
            self.game.push(Editor(self.game, draft_of(self.game.saves, self.place), Play))

    def _pad(self) -> dict[str, Command]:
        look = self.look
        pad = {
            move: Command("", marks.ARROWS[move], partial(self._move, move), action)
            for action, move in MOVES.items()
        }
        # Swapping cubes is offered only while there are two.
        usable = look.space_move != FREE_MOVE or len(self._turn.player) < self._own_squares()
        space = partial(self._move, look.space_move)
        pad[look.space_move] = Command(
            look.space_label, look.space_icon, space, Action.SPACE, usable
        )
        return pad

    def _own_squares(self) -> int:
        return 0 if self.attempt.over else len(list(self.rules.squares(self.attempt.state)))

    def _tools(self) -> list[Command]:
        attempt, rewind = self.attempt, self.aids.rewind_command()
        hint = Command("Hint", "hint", self.aids.hint, Action.HINT, not attempt.won)
        return [
            Command("Undo", "undo", self._undo, Action.UNDO, attempt.can_undo),
            Command("Redo", "redo", self._redo, Action.REDO, attempt.can_redo),
            Command("Restart", "restart", self._restart, Action.RESTART),
            rewind if rewind.enabled and self.game.settings.ankh else hint,
            Command("Solution", "solution", self.aids.solution, Action.SOLUTION),
            Command("More", "menu", self._show_more, Action.MORE),
        ]

    def _more(self) -> list[Command]:
        game, preview = self.game, self.game.settings.preview
        toggle_preview = partial(game.change_settings, preview=not preview)
        return [
            Command("Hint", "hint", self.aids.hint, Action.HINT, not self.attempt.won),
            self.aids.rewind_command(),
            Command("Watch the search", "search", self.aids.search, Action.SEARCH),
            Command(
                "Hide preview" if preview else "Preview", "preview", toggle_preview, Action.PREVIEW
            ),
            self.whole_view_command(),
            Command("Edit", "edit", self._edit, Action.EDIT),
        ]

    def _show_more(self) -> None:
        game = self.game
        with_moves = partial(copy_link, game, self.level, self.attempt.moves)
        options = [
            *self._more()[2:],
            *sharing_commands(game, self.level),
            Command("Link with moves", "link", with_moves, enabled=bool(self.attempt.moves)),
            Command(
                "Skip level",
                "next",
                partial(self._step, 1),
                Action.NEXT,
                bool(self.place.neighbour(1)),
            ),
            game.everywhere[Action.OPEN],
            Command("Settings", "settings", lambda: game.push(SettingsScreen(game))),
            game.everywhere[Action.HELP],
        ]
        game.push(Choice(game, "More", "", *options))

    def _subtitle(self) -> str:
        shelf = self.place.shelf
        parts = [shelf.name]
        if len(shelf.levels) > 1:
            parts.insert(0, f"{self.place.index + 1} of {len(shelf.levels)}")
        if self._best:
            parts.append(f"best {self._best.length}")
        return " · ".join(parts)

    def _message(self) -> tuple[str, Colour]:
        if self._watch.trouble:
            return self._watch.trouble, theme.DANGER
        if self.attempt.over:
            return self._turn.cause if self._timeline.idle else "", theme.DANGER
        if self.hint:
            words = (
                f"go {marks.ARROWS[self.hint]}"
                if self.hint in marks.ARROWS
                else self.look.space_label
            )
            return f"Hint: {words.lower()}.", theme.TURQUOISE
        hopeless = self.guide.can_win(self.attempt.state) is False
        if self.guide.par == -1 or (hopeless and self.game.settings.ankh):
            return self.aids.dead_end(), theme.DANGER
        first_words = "" if self.attempt.count else self.look.goal
        return " ".join(self.level.intro) or first_words, theme.SAND

    def _draw_pad(self, ui: Ui, area: Rect) -> None:
        cells, pad = grid(area, 3, 2, 6), self._pad()
        for move, cell in {self.look.space_move: 0, "U": 1, "L": 3, "D": 4, "R": 5}.items():
            if pad[move].enabled:
                ui.button(cells[cell], pad[move], primary=move == self.hint)
        if self.board.followed:
            ui.button(cells[2], self.whole_view_command()._replace(label="View"))
        space = [f"Space: {self.look.space_label.lower()}"] * pad[self.look.space_move].enabled
        self.draw_keys(ui, area, "Arrows or WASD: move", *space)
