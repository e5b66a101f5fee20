"""Playing a level."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from tombtumble.core.model import FREE_MOVE, LOST, WAYS, Level
from tombtumble.drawing import marks, theme
from tombtumble.drawing.board import Camera, Shot
from tombtumble.drawing.shapes import Box, Colour, Drawing, Point, Rect
from tombtumble.drawing.timeline import Timeline
from tombtumble.puzzles import PUZZLES
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.origins import Chapter
from tombtumble.session.play.playthrough import Playthrough
from tombtumble.ui import actions
from tombtumble.ui.actions import MOVES, SOLUTION, WAIT_OR_SWAP, WATCH_SEARCH, Command
from tombtumble.ui.game import Game, Screen
from tombtumble.ui.prompts import Device
from tombtumble.ui.screens.editor.editor import DRAWN_SOLUTION, Editor
from tombtumble.ui.screens.help.controls import chosen_moves
from tombtumble.ui.screens.play import captions, victory
from tombtumble.ui.screens.play.aids import Aids
from tombtumble.ui.screens.play.celebration import Treasure
from tombtumble.ui.screens.play.generated import begin_endless, prepare_endless
from tombtumble.ui.screens.play.inspector import Inspector, Sight
from tombtumble.ui.screens.play.layout import places
from tombtumble.ui.screens.play.more import more_commands, share_commands
from tombtumble.ui.screens.play.steering import Steering
from tombtumble.ui.screens.play.teller import Teller
from tombtumble.ui.toolkit.ui import Ui, grid
from tombtumble.ui.toolkit.wording import par_reading
from tombtumble.ui.widgets.board_screen import BoardScreen
from tombtumble.ui.widgets.dialogs import Choice
from tombtumble.ui.widgets.layout import GAP, Layout
from tombtumble.ui.widgets.reloading import Reloader

ANKHS = {True: "ankh", False: "ankh-dim", None: "ankh-unknown"}
PRIMERS = {
    Device.KEYBOARD: "Move with the arrow keys.",
    Device.TOUCH: "Swipe to move.",
    Device.GAMEPAD: "Move with the d-pad.",
}
SEAL_RULE = "An act's seal takes its last level, and all but one of the others."
PAD_CELLS = {"U": 1, "L": 3, "D": 4, "R": 5}  # of a grid of three by two


class Play(BoardScreen):
    takes_chosen_keys = True

    def __init__(self, game: Game, bookmark: Bookmark, trial: bool = False) -> None:
        """A trial is of the level in the editor, which is the screen below."""
        super().__init__(game, bookmark.level.plan, bookmark.pack.place)
        self._is_newcomer = not trial and not game.session.saves.names("win-")
        self.playthrough = playthrough = Playthrough(bookmark, None if trial else game.session)
        self.bookmark, self.level, self.rules = bookmark, playthrough.level, playthrough.rules
        self.attempt, self.is_trial = playthrough.attempt, trial
        narrator = self.view.narrator(self.level.plan)
        self._teller = Teller(game, playthrough, narrator)
        self.aids = Aids(self, playthrough, self._cut, self._stop_looking)
        game.jobs.start(self, "guide", playthrough.slices())
        self._timeline = Timeline(self.board, playthrough.turn)
        self._met_ghosts = False
        self._at_rest = 0.0  # seconds since the board stopped moving
        self._steering = Steering(self, playthrough)
        self._inspector = Inspector(self, playthrough, narrator)
        if difficulty := bookmark.pack.endless:
            prepare_endless(game, self.level.plan.puzzle, difficulty)
        if self.attempt.won:
            self._timeline.show(playthrough.turn)
        self._reloader = Reloader(game, bookmark.pack)
        game.session.library.note_open(bookmark)

    @property
    def ready(self) -> bool:
        return self._timeline.idle

    @property
    def moving(self) -> bool:
        opening = self.age < self.board.opening_seconds
        celebrating = self.attempt.won and self._at_rest < victory.SECONDS
        return not self._timeline.idle or (
            not self.game.reduced_motion and (opening or celebrating)
        )

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        yield self.board.wanted_soon(Shot(self.playthrough.turn, age=self.age))
        if following := self.game.session.campaign.level_after(self.bookmark):
            yield from first_sight(self.game, ui, following)

    def status(self) -> str:
        return captions.status(self.playthrough, self._teller.last, self._message(self._sight())[0])

    def spoken(self) -> str:
        return self._teller.welcome(self._message(None)[0])

    def shown(self) -> None:
        self._teller.begin_again()

    def commands(self) -> list[Command]:
        back = Command("Previous level", "previous", partial(self._step, -1), actions.PREVIOUS)
        save = Command("", "", self._save_trial, actions.SAVE, self.is_trial)
        sharing = share_commands(self.game, self.playthrough)
        others = [
            *self._tools(),
            *self._more(),
            *sharing,
            *self._teller.commands(),
            back,
            save,
            self._onward(),
        ]
        return [*self._inspector.commands(), *self._pad().values(), *others]

    def tick(self, seconds: float) -> None:
        self.game.sounds += self._timeline.tick(seconds * self.game.session.settings.speed / 100)
        self._at_rest = self._at_rest + seconds if self._timeline.idle else 0
        if self.playthrough.hints.words and self.playthrough.hints.target and not self._met_ghosts:
            self._met_ghosts = True
            self.game.notify("Aim for the ghosts. Ask again for a move.")
        if self.game.session.settings.preview and not self.attempt.over:
            self.playthrough.note_help()
        self._teller.follow(self._message(None)[0])
        # A text editor, or the game's, may have changed the level.
        now = self.bookmark.or_nearest()
        if now.level != self.level and not now.mistake:
            self._go_to(now)
        else:
            self._reloader.tick()

    def back(self) -> None:
        """Nobody misses a treasure by leaving."""
        if chapter := self._treasure_found():
            self.game.replace(Treasure(self.game, chapter))
        else:
            super().back()

    def storage_changed(self) -> None:
        self._overtaken()

    def press(self, point: Point) -> None:
        if self._inspector.cursor:
            self._inspector.point_at(point)
        else:
            self._steering.press(point)

    def drag(self, point: Point) -> None:
        if move := self._steering.drag(point):
            self._move(move)

    def release(self, point: Point) -> None:
        if move := self._steering.release(point):
            self._move(move)

    def let_go(self) -> None:
        self._steering.let_go()

    def marks(self, ui: Ui) -> Drawing:
        wanted = self.game.session.settings.preview and self._timeline.idle
        drawing = self.board.preview(self.playthrough.options) if wanted else []
        if cursor := self._inspector.cursor:
            drawing += marks.cursor(self.board, cursor.centre, theme.GOLD)
        return drawing

    def draw(self, ui: Ui) -> None:
        playthrough, tools, sight = self.playthrough, self._tools(), self._sight()
        shot = self._timeline.shot(self.game.ambient_clock, self.game.reduced_motion)
        shot = shot._replace(age=self.age, pointed=sight and sight.centre)
        places = _places(self.game, ui, self.level)
        self.draw_board(ui, places, shot)
        self._draw_hints(ui, shot.clock)
        celebrating = self.attempt.won and self._timeline.idle
        age = 10 if self.game.reduced_motion else self._at_rest
        if celebrating:
            victory.draw_veil(ui, age)
        self.draw_frame(ui, places, self.bookmark.title, captions.subtitle(playthrough), tools)
        if self.attempt.lost:
            ui.shapes.append(Box(places.tools[0].inset(-2), theme.GOLD, 12, 3))  # round Undo
        moves = "move" if self.attempt.count == 1 else "moves"
        readings = {moves: str(self.attempt.count), "par": par_reading(playthrough.guide.par)}
        ankh = ANKHS[playthrough.guide.can_win(self.attempt.state)]
        self.draw_gauge(
            ui, places.gauge, readings, ankh if self.game.session.settings.ankh else None
        )
        self.draw_message(ui, places.message, *self._message(sight))
        self._draw_pad(ui, places)
        if celebrating:
            win, best = playthrough.win, playthrough.best
            victory.draw_victory(ui, places.board, win, best, age, self._onward())

    def _treasure_found(self) -> Chapter | None:
        chapter, standing = self.bookmark.pack.chapter, self.game.session.standing
        return chapter if chapter and standing.is_to_be_shown(chapter.treasure) else None

    def _sight(self) -> Sight | None:
        return None if self.attempt.over else self._inspector.sight(self._steering.pointer)

    def _stop_looking(self) -> None:
        """So that a description does not hide what is asked for next."""
        self._inspector.stop()
        self._steering.stop_pointing()

    def _cut(self, word: str = "") -> None:
        self._inspector.stop()
        self._teller.jump(word or f"Now at move {self.attempt.count}.")
        self._timeline.rest_on(self.playthrough.turn)

    def _overtaken(self) -> bool:
        """Show what another window has played. A key meant for the old position is dropped."""
        if overtaken := self.playthrough.refresh():
            self._cut()
            self.game.notify("Caught up with your latest moves.")
        return overtaken

    def _move(self, move: str) -> None:
        if self._overtaken():
            return
        if self.game.session.settings.preview and not self.attempt.over:
            self.playthrough.note_help()
        if turn := self.playthrough.play(move):
            self._timeline.show(turn)
            self._teller.turn(turn)
        else:
            self._teller.again()

    def _undo(self) -> None:
        if self._overtaken():
            return
        undone = self.playthrough.turn
        self.playthrough.step(-1)
        self.game.sounds.append("undo")
        if undone.move:
            self._inspector.stop()
            self._teller.jump("Undone.")
            self._timeline.take_back(undone, self.playthrough.turn)
        else:
            self._cut("Undone.")

    def _redo(self) -> None:
        if self._overtaken():
            return
        self.playthrough.step(1)
        if self.playthrough.turn.move:
            self._inspector.stop()
            self._timeline.show(self.playthrough.turn)
            self._teller.turn(self.playthrough.turn)
        else:
            self._cut()

    def _restart(self) -> None:
        self._overtaken()
        self.playthrough.restart()
        self._cut("Restarted.")

    def _go_to(self, bookmark: Bookmark) -> None:
        self.game.replace(Play(self.game, bookmark))

    def _step(self, step: int) -> None:
        following = self.game.session.campaign.level_after(self.bookmark)
        if self._treasure_found():
            self.back()
        elif bookmark := following if step > 0 else self.bookmark.neighbour(step):
            self._go_to(bookmark)
            chapter, standing = self.bookmark.pack.chapter, self.game.session.standing
            at_stake = chapter and chapter.is_act and not standing.has_treasure(chapter)
            if step > 0 and at_stake and not self.playthrough.best:
                self.game.notify(SEAL_RULE)

    def _edit(self) -> None:
        if self.is_trial:
            self.back()
        else:
            if not self.attempt.helped and not self.attempt.won:
                self.game.notify(DRAWN_SOLUTION)
            self.playthrough.note_help()
            self.game.push(Editor(self.game, self.bookmark, Play))

    def _save_trial(self) -> None:
        self.back()
        if isinstance(editor := self.game.stack[-1], Editor):
            editor.save()

    def _onward(self) -> Command:
        done = Command("Done", "check", self.back, actions.CONFIRM, self.attempt.won)
        if chapter := self.attempt.won and self._treasure_found():
            return done._replace(label="The seal" if chapter.is_act else "Treasure", icon="star")
        if self.bookmark.pack.endless:
            return done._replace(label="Another", icon="endless", run=self._skip)
        if self.bookmark.neighbour(1):
            return done._replace(label="Next", icon="next", run=self._skip)
        return done

    def _skip(self) -> None:
        if difficulty := self.bookmark.pack.endless:
            begin_endless(self.game, self.level.plan.puzzle, difficulty, self._go_to)
        else:
            self._step(1)

    def _pad(self) -> dict[str, Command]:
        view, state = self.view, self.attempt.state
        pad = {
            move: Command("", WAYS[move], partial(self._move, move), action)
            for action, move in MOVES.items()
        }
        move = view.space_move
        # A free move is offered only while there is something to swap.
        usable = move != FREE_MOVE or (
            not self.attempt.over and self.rules.advance(state, move) != LOST
        )
        space = Command(view.space_label, view.space_icon, partial(self._move, move), WAIT_OR_SWAP)
        return pad | {move: space._replace(enabled=not self.attempt.over)} if usable else pad

    def _tools(self) -> list[Command]:
        return [
            Command("Undo", "undo", self._undo, actions.UNDO, self.attempt.can_undo),
            Command("Restart", "restart", self._restart, actions.RESTART),
            self.aids.hint_command(),
            Command("More", "menu", self._show_more, actions.MORE),
        ]

    def _more(self) -> list[Command]:
        following = self.game.session.campaign.level_after(self.bookmark)
        more_levels = bool(self.bookmark.pack.endless or following)
        return more_commands(
            self.game,
            self.playthrough,
            Command("Skip level", "next", self._skip, actions.NEXT, more_levels),
            Command("Redo", "redo", self._redo, actions.REDO, self.attempt.can_redo),
            Command("Solution", "solution", self.aids.solution, SOLUTION),
            self.aids.rewind_command(),
            self._inspector.command(not self.attempt.over),
            Command("Watch the search", "search", self.aids.search, WATCH_SEARCH),
            self.whole_view_command(),
            Command("Edit", "edit", self._edit, actions.EDIT),
        )

    def _show_more(self) -> None:
        """It leaves out what is of no use now."""
        idle = [] if self.board.followed or self.whole else [actions.WHOLE_VIEW]
        useful = (each for each in self._more() if each.enabled and each.action not in idle)
        self.game.push(Choice(self.game, "More", "", *useful))

    def _message(self, sight: Sight | None) -> tuple[str, Colour]:
        if trouble := self._reloader.trouble:
            return trouble, theme.DANGER
        if mistake := self.bookmark.mistake:
            return f"Your changes cannot be played yet: {mistake.cause}.", theme.DANGER
        if self.attempt.over:
            return self.playthrough.turn.cause if self._timeline.idle else "", theme.DANGER
        if sight:
            return sight.sentence, theme.GOLD
        primer = ""
        if self._is_newcomer and not self.attempt.count:
            chosen = chosen_moves(self.game)
            primer = f"Move with {chosen}." if chosen else PRIMERS[self.game.prompts.device]
        return captions.advice(self.playthrough, self.game.session.settings.ankh, primer)

    def _draw_hints(self, ui: Ui, clock: float) -> None:
        hints = self.playthrough.hints
        if hints.target and not self.attempt.over:
            ui.shapes += self.board.ghosts(hints.target)
        if move := hints.move:
            icon = WAYS.get(move, self.view.space_icon)
            player = self.playthrough.turn.player
            ui.shapes += marks.hint(self.board, player, move, icon, clock)

    def _draw_pad(self, ui: Ui, places: Layout) -> None:
        """After a loss or a win too: nothing new may appear under a thumb that taps on."""
        pad, inspector, space = self._pad(), self._inspector, self.view.space_move
        if inspector.cursor:
            pad = {way: pad[way]._replace(run=partial(inspector.walk, way)) for way in WAYS}
            pad[space] = inspector.command(True)
        cells = grid(places.pad, 3, 2, GAP) if places.pad.height else []
        arrows = {move: cells[cell] for move, cell in PAD_CELLS.items() if cells}
        for move, rect in (arrows | {space: places.tools[-1]}).items():
            if command := pad.get(move):
                shown = command._replace(enabled=not self.attempt.over)
                ui.button(rect, shown, move == self.playthrough.hints.move)
        for move in () if cells else WAYS:
            at = marks.towards(self.board, self.playthrough.turn.player, move)
            ui.offer(Rect.around(at, 24, 24), pad[move]._replace(enabled=not self.attempt.over))
        for rect, command in zip(
            (places.title, places.gauge), self._teller.commands(), strict=True
        ):
            ui.offer(rect, command)
        if cells and self.board.followed:
            ui.button(cells[2], self.whole_view_command()._replace(label="View"))


def first_sight(game: Game, ui: Ui, bookmark: Bookmark) -> Iterator[Drawing]:
    """A level's board as it opens, and as it then stands."""
    plan = bookmark.level.plan
    opening, board = (
        plan.rules().opening,
        PUZZLES[plan.puzzle].view().board(plan, bookmark.pack.place),
    )
    shot = Shot(opening, 0, game.ambient_clock, game.reduced_motion, age=0)
    board.aim(Camera(_places(game, ui, bookmark.level).board, ui.window, ui.scale), shot)
    yield board.backdrop(shot)
    yield board.draw(shot, [])
    yield board.wanted_soon(shot)


def _places(game: Game, ui: Ui, level: Level) -> Layout:
    lines = len(ui.lines(" ".join(level.intro), ui.window.width - 36, 13, most=7))
    wide, height = (
        PUZZLES[level.plan.puzzle].view().wide,
        max(60 if ui.upright else 44, 18 * lines + 8),
    )
    return places(ui.window, game.host.touch, wide, height)


def play_or_edit(game: Game, bookmark: Bookmark) -> Screen:
    """A level that is not finished can only be edited."""
    return Editor(game, bookmark, Play) if bookmark.mistake else Play(game, bookmark)
