"""One sitting at a level: the attempt, what is known about it, and keeping both saved."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple, Protocol

from tombtumble.core.model import FREE_MOVE, Outcome, Turn, replay
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.attempt import Attempt
from tombtumble.session.play.guide import Guide
from tombtumble.session.play.hints import Hints
from tombtumble.session.play.progress import Progress, SavedAttempt, Win, fingerprint

PATIENCE = 10  # moves in a dead end, before the player is told of it


class Moved(NamedTuple):
    """A move was made, made again, or refused."""

    turn: Turn


class Undone(NamedTuple):
    turn: Turn  # the one that was taken back


class Jumped(Enum):
    """The attempt is elsewhere, and no turn leads there."""

    RESTART = auto()
    UNDO = auto()  # of a restart
    OTHER_WINDOW = auto()
    OTHERWISE = auto()


Change = Moved | Undone | Jumped


class Keeper(Protocol):
    """The session, as far as play needs it."""

    progress: Progress

    def record_win(self, bookmark: Bookmark, level: str, win: Win) -> None: ...

    def visit(self, bookmark: Bookmark, finished: bool = False) -> None: ...


class Playthrough:
    def __init__(self, bookmark: Bookmark, session: Keeper | None) -> None:
        """Without a session, nothing is resumed or saved."""
        self.on_change: Callable[[Change], None] = lambda _: None
        self.bookmark, self.level, self._session = bookmark, bookmark.level, session
        self._progress = progress = session and session.progress
        self.rules = self.level.plan.rules()
        self._id = fingerprint(self.level.plan)
        self.attempt = Attempt(self.rules)
        self.best = progress.best(self._id) if progress else None
        self.guide = Guide(self.rules)
        self.hints = Hints(self.level, self.guide)
        if chapter := bookmark.pack.chapter:
            self.guide.par = chapter.pars[bookmark.index]
        self._last_seen: SavedAttempt | None = None
        self._options: list[Turn] | None = None
        self._catch_up()
        self.refresh()
        if self.attempt.won:
            self._save()
        self._visit()

    @property
    def win(self) -> Win:
        return Win(self.attempt.moves, self.attempt.helped, self.guide.par)

    @property
    def hopeless(self) -> bool:
        return self.guide.can_win(self.attempt.state) is False

    @property
    def is_lost_for_long(self) -> bool:
        """Not after an undo, or going back until this stops would find the very move."""
        attempt = self.attempt
        if attempt.count < PATIENCE or attempt.can_redo:
            return False
        earlier = next(step for step in attempt.run if step.spent == attempt.count - PATIENCE)
        return self.guide.can_win(earlier.state) is False

    @property
    def is_a_lesson(self) -> bool:
        """In the first act the ankh tells at once, and that is no help."""
        chapter = self.bookmark.pack.chapter
        return bool(chapter and chapter.is_act and not chapter.number)

    @property
    def options(self) -> list[Turn]:
        """The turns that the next counted move could make."""
        if self._options is None:
            moves = "" if self.attempt.over else self.rules.moves.replace(FREE_MOVE, "")
            turns = (self.rules.play(self.attempt.state, move) for move in moves)
            self._options = [turn for turn in turns if turn.outcome is not Outcome.REFUSED]
        return self._options

    def slices(self) -> Iterator[None]:
        yield from self.guide.slices()
        if self._progress and self.best and self.best.par is None:  # won before the par was known
            self._progress.record(self._id, self.best._replace(par=self.guide.par))

    def refresh(self) -> bool:
        """Take up the attempt that another window has saved since. Tells whether there was one."""
        saved = self._progress and self._progress.saved(self._id)
        if not self._progress or not saved or saved == self._last_seen:
            return False
        self._progress.resume(self._id, self.attempt)
        self._last_seen, self.best = saved, self._progress.best(self._id)
        self._catch_up()
        self.on_change(Jumped.OTHER_WINDOW)
        return True

    # A key that was meant for a position that another window has left only catches up with that.

    def play(self, move: str) -> bool:
        """Tells whether the level was still going on."""
        if self.refresh():
            return True
        turn = self.attempt.play(move)
        if turn and turn.outcome is Outcome.REFUSED:
            self.on_change(Moved(turn))
        elif turn:
            self._changed(Moved(turn))
        return turn is not None

    def undo(self) -> None:
        if not self.refresh():
            self.attempt.seek(self.attempt.cursor - 1)
            self._changed(Undone(self.turn) if self.turn.move else Jumped.UNDO)

    def redo(self) -> None:
        if not self.refresh():
            self.attempt.seek(self.attempt.cursor + 1)
            turn = self.attempt.turn
            self._changed(Moved(turn) if turn.move else Jumped.OTHERWISE)

    def restart(self) -> None:
        self.refresh()
        self.attempt.restart()
        self._changed(Jumped.RESTART)

    def rewind(self) -> None:
        """To the last position that is not known to be hopeless."""
        self.attempt.helped = True
        self.attempt.seek(self.attempt.cursor - (self.guide.steps_back_to_hope(self.attempt) or 0))
        self._changed(Jumped.OTHERWISE)

    def arrive(self, moves: str) -> None:
        """Get to where moves that the player was given lead, without a restart if possible."""
        turns = replay(self.rules, self.rules.opening.state, moves)
        moves = "".join(turn.move for turn in turns if turn.outcome is not Outcome.REFUSED)
        if not moves.startswith(self.attempt.moves):
            self.attempt.restart()
        self.attempt.helped = True
        for move in moves.removeprefix(self.attempt.moves):
            self.attempt.play(move)
        self._changed(Jumped.OTHERWISE)

    def note_help(self) -> None:
        if not self.attempt.helped and not self.attempt.won:
            self.attempt.helped = True
            self._save()

    def _changed(self, change: Change) -> None:
        self._catch_up()
        self._save()
        self._visit()
        self.on_change(change)

    def _visit(self) -> None:
        if self._session:
            self._session.visit(self.bookmark, finished=self.attempt.won)

    def _catch_up(self) -> None:
        self.turn = self.attempt.turn
        self.hints.follow(self.turn)
        self._options = None

    def _save(self) -> None:
        if self._session and self._progress:
            if self.attempt.won:
                self._session.record_win(self.bookmark, self._id, self.win)
                self.best = self._progress.best(self._id)
            self._progress.remember(self._id, self.attempt, self._last_seen)
            self._last_seen = SavedAttempt.of(self.attempt)
