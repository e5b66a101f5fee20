"""Playing a level: what the player can ask for. scene.py draws it, and teller.py tells it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from tombtumble.core.model import FREE_MOVE, LOST, WAYS, Outcome
from tombtumble.drawing import theme
from tombtumble.drawing.board import Shot
from tombtumble.drawing.shapes import Drawing, Point
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.playthrough import Change, Jumped, Moved, Playthrough, Undone
from tombtumble.ui.commands import BareKeys, Command
from tombtumble.ui.game import Drag, Game, Screen
from tombtumble.ui.keymap import MOVES, Action
from tombtumble.ui.screens.demo.gif_saving import gif_command
from tombtumble.ui.screens.editor.editor import DRAWN_SOLUTION, Editor
from tombtumble.ui.screens.play import captions
from tombtumble.ui.screens.play.aids import Aids
from tombtumble.ui.screens.play.captions import Caption
from tombtumble.ui.screens.play.generated import begin_endless, prepare_endless
from tombtumble.ui.screens.play.inspector import Inspector
from tombtumble.ui.screens.play.scene import Controls, Scene, first_sight
from tombtumble.ui.screens.play.steering import Steering
from tombtumble.ui.screens.play.teller import Teller
from tombtumble.ui.screens.settings.settings import SettingsScreen
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.widgets.board_screen import BoardScreen
from tombtumble.ui.widgets.dialogs import Choice
from tombtumble.ui.widgets.reloading import Reloader
from tombtumble.ui.widgets.sharing import copy_link, sharing_commands

SEAL_RULE = "An act's seal takes its last level, and all but one of the others."


class Play(BoardScreen):
    def __init__(self, game: Game, bookmark: Bookmark, trial: bool = False) -> None:
        """A trial is of the level in the editor, which is the screen below."""
        super().__init__(game, bookmark.level.plan, bookmark.pack.place)
        self._wins = math.inf if trial else len(game.session.saves.names("win-"))
        self.playthrough = playthrough = Playthrough(bookmark, None if trial else game.session)
        self.bookmark, self.level, self.rules = bookmark, playthrough.level, playthrough.rules
        self.attempt, self.is_trial = playthrough.attempt, trial
        narrator = self.view.narrator(self.level.plan)
        self._scene = Scene(self, playthrough, narrator)
        self._teller = Teller(game, playthrough, narrator)
        self._inspector = Inspector(self, playthrough, narrator, self._answer)
        self._steering = Steering(self, playthrough, self._move, self._inspector.ask_about)
        self._reloader = Reloader(game, bookmark.pack)
        self.aids = Aids(self, playthrough, partial(self._answer, None))
        self._asked: Caption | None = None  # a description or a refusal, until something newer
        self._advice = self.caption = Caption()  # worked out once a frame
        playthrough.on_change = self._show
        game.jobs.start(self, "guide", playthrough.slices())
        game.session.library.note_open(bookmark)
        if kind := bookmark.pack.endless:
            prepare_endless(game, self.level.plan.puzzle, kind)

    def draw(self, ui: Ui) -> None:
        if self.game.screen is not self:  # under a dialog, where it has no ticks
            self._work_out_caption()
        moves = self._inspector.pad(self._moves())
        whole_view = self.whole_view_command(Action.WHOLE_VIEW)
        controls = Controls(
            self._tools(), moves, self._teller.commands(), whole_view, self._onward()
        )
        self._scene.draw(ui, self.caption, controls, self._inspector.cursor)

    def status(self) -> str:
        return captions.status(self.playthrough, self._teller.last, self.caption.text)

    def spoken(self) -> str:
        return self._teller.welcome(self._advice.text)

    def wanted_soon(self, ui: Ui) -> Iterator[Drawing]:
        yield self.board.wanted_soon(Shot(self.playthrough.turn, age=self.age))
        if following := self.game.session.campaign.level_after(self.bookmark):
            yield from first_sight(self.game, ui, following)

    @property
    def moving(self) -> bool:
        return self._scene.moving

    @property
    def ready(self) -> bool:
        return self._scene.idle

    def keys(self) -> BareKeys:
        keys = self._inspector.keys()
        return keys | {Action.SAVE: self._save_trial} if self.is_trial else keys

    def commands(self) -> list[Command]:
        """The way on comes first, so that on a win's card its button means nothing else."""
        others = *self._tools(), *self._more(), *self._sharing(), *self._teller.commands()
        previous = Command(
            "Previous level", "previous", partial(self._step, -1), Action.PREVIOUS_LEVEL
        )
        return [self._onward(), *self._moves().values(), *others, previous]

    def press(self, point: Point) -> Drag | None:
        if self._inspector.cursor:
            self._inspector.point_at(point)
            return None
        return self._steering.press(point)

    def shown(self) -> None:
        self._teller.begin_again()
        self._work_out_caption()

    def tick(self, seconds: float) -> None:
        self._scene.tick(seconds)
        self._note_standing_help()
        # A text editor, or the game's, may have changed the level.
        now = self.bookmark.or_nearest()
        if now.level != self.level and not now.mistake:
            self._go_to(now)
            return
        self._reloader.tick()
        self._work_out_caption()
        self._teller.follow(self._advice.text)

    def storage_changed(self) -> None:
        self.playthrough.refresh()

    def _show(self, change: Change) -> None:
        """Whatever changes in the attempt is shown and told from here."""
        self._inspector.stop()
        self._scene.show(change)
        self._teller.tell(change)
        refusal = (
            isinstance(change, Moved)
            and change.turn.outcome is Outcome.REFUSED
            and change.turn.cause
        )
        self._answer(Caption(refusal, theme.GOLD) if refusal else None)
        if isinstance(change, Undone) or change is Jumped.UNDO:
            self.game.sounds.append("undo")
        elif change is Jumped.OTHER_WINDOW:
            self.game.notify("Caught up with your latest moves.")

    def _answer(self, caption: Caption | None) -> None:
        self._asked = caption

    def _work_out_caption(self) -> None:
        """The newest thing that was asked for wins, and a pointer on a piece asks all the time."""
        trouble, mistake = self._reloader.trouble, self.bookmark.mistake
        if trouble or mistake:
            words = trouble or f"Your changes cannot be played yet: {mistake and mistake.cause}."
            self._advice = self.caption = Caption(words, theme.DANGER)
        elif self.attempt.over and not self._scene.idle:
            self._advice = self.caption = Caption()
        else:
            opening = captions.opening(self.playthrough, self._wins, self.game.keymap)
            self._advice = captions.advice(self.playthrough, self._scene.ankh_is_instant, opening)
            pointer = None if self.attempt.over else self._steering.pointer
            pointed = self._inspector.description(pointer)
            self.caption = pointed or self._asked or self._advice

    def _moves(self) -> dict[str, Command]:
        """A free move is offered only while there is something to swap."""
        view, over, space = self.view, self.attempt.over, self.view.space_move
        moves = {
            way: Command("", WAYS[way], partial(self._move, way), key) for key, way in MOVES.items()
        }
        if space != FREE_MOVE or (
            not over and self.rules.advance(self.attempt.state, space) != LOST
        ):
            run = partial(self._move, space)
            moves[space] = Command(
                view.space_label, view.space_icon, run, Action.WAIT_OR_SWAP, not over
            )
        return moves

    def _tools(self) -> list[Command]:
        return [
            Command("Undo", "undo", self.playthrough.undo, Action.UNDO, self.attempt.can_undo),
            self.aids.restart_command(),
            self.aids.hint_command(),
            Command("More", "menu", self._show_more, Action.MORE),
        ]

    def _more(self) -> list[Command]:
        """What has no button of its own."""
        game = self.game
        goes_on = self.bookmark.pack.endless or game.session.campaign.level_after(self.bookmark)
        preview = "Hide preview" if game.session.settings.preview else "Preview"
        return [
            game.everywhere[Action.HELP],
            Command("Skip level", "next", self._skip, Action.NEXT_LEVEL, bool(goes_on)),
            Command("Redo", "redo", self.playthrough.redo, Action.REDO, self.attempt.can_redo),
            Command("Solution", "solution", self.aids.solution, Action.SOLUTION),
            self.aids.rewind_command(),
            self._inspector.command(not self.attempt.over),
            Command("Watch the search", "search", self.aids.search, Action.SEARCH),
            self.whole_view_command(Action.WHOLE_VIEW),
            Command("Edit", "edit", self._edit, Action.EDIT_LEVEL),
            Command(preview, "preview", self._toggle_preview, Action.PREVIEW),
            Command(
                "Share", "link", lambda: game.push(Choice(game, "Share", "", *self._sharing()))
            ),
            Command("Settings", "settings", lambda: game.push(SettingsScreen(game))),
        ]

    def _sharing(self) -> list[Command]:
        game, level, moves = self.game, self.level, self.attempt.moves
        return [
            *sharing_commands(game, level, Action.LINK_TO_LEVEL),
            Command(
                "Link with moves", "link", partial(copy_link, game, level, moves), None, bool(moves)
            ),
            Command(
                "Link with no controls", "link", partial(copy_link, game, level, controls=False)
            ),
            gif_command(game, level, self.bookmark.pack.place),
        ]

    def _onward(self) -> Command:
        done = Command("Done", "check", self.back, Action.CONFIRM, self.attempt.won)
        if self.attempt.won and self._prize_waits() and (chapter := self.bookmark.pack.chapter):
            return done._replace(label="The seal" if chapter.is_act else "Treasure", icon="star")
        if self.bookmark.pack.endless:
            return done._replace(label="Another", icon="endless", run=self._skip)
        if self.bookmark.neighbour(1):
            return done._replace(label="Next", icon="next", run=self._skip)
        return done

    def _prize_waits(self) -> bool:
        """The map below shows it."""
        chapter = self.bookmark.pack.chapter
        return bool(chapter and self.game.session.standing.is_to_be_shown(chapter.treasure))

    def _move(self, move: str) -> None:
        self._note_standing_help()
        if not self.playthrough.play(move):
            self._teller.again()

    def _note_standing_help(self) -> None:
        settings = self.game.session.settings
        is_helped = settings.preview or (settings.instant_ankh and not self.playthrough.is_a_lesson)
        if is_helped and not self.attempt.over:
            self.playthrough.note_help()

    def _toggle_preview(self) -> None:
        session = self.game.session
        session.change_settings(preview=not session.settings.preview)
        if session.settings.preview:
            self.game.notify("The preview counts as help.")
            self.playthrough.note_help()
        else:
            self.game.say("The preview is off.")

    def _show_more(self) -> None:
        """It leaves out what is of no use now."""
        idle = [] if self.board.followed or self.whole else [Action.WHOLE_VIEW]
        useful = (each for each in self._more() if each.enabled and each.action not in idle)
        self.game.push(Choice(self.game, "More", "", *useful))

    def _go_to(self, bookmark: Bookmark) -> None:
        self.game.replace(Play(self.game, bookmark))

    def _skip(self) -> None:
        if kind := self.bookmark.pack.endless:
            begin_endless(self.game, self.level.plan.puzzle, kind, self._go_to)
        else:
            self._step(1)

    def _step(self, step: int) -> None:
        session, chapter = self.game.session, self.bookmark.pack.chapter
        following = session.campaign.level_after(self.bookmark)
        if self._prize_waits():
            self.back()
        elif bookmark := following if step > 0 else self.bookmark.neighbour(step):
            self._go_to(bookmark)
            at_stake = chapter and chapter.is_act and not session.standing.has_treasure(chapter)
            if step > 0 and at_stake and not self.playthrough.best:
                self.game.notify(SEAL_RULE)

    def _edit(self) -> None:
        if self.is_trial:
            self.back()
            return
        if not self.attempt.helped and not self.attempt.won:
            self.game.notify(DRAWN_SOLUTION)
        self.playthrough.note_help()
        self.game.push(Editor(self.game, self.bookmark, Play))

    def _save_trial(self) -> None:
        self.back()
        if isinstance(editor := self.game.screen, Editor):
            editor.save()


def play_or_edit(game: Game, bookmark: Bookmark) -> Screen:
    """A level that is not finished can only be edited."""
    return Editor(game, bookmark, Play) if bookmark.mistake else Play(game, bookmark)
