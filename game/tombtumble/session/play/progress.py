"""Wins and unfinished attempts. Each is its own document, named after its level's content."""

from __future__ import annotations

from functools import partial
from hashlib import sha256
from typing import NamedTuple

from tombtumble.core.model import Plan, count_moves
from tombtumble.session.play.attempt import Attempt
from tombtumble.session.saves import Document, Saves, field, items, optional


def fingerprint(plan: Plan) -> str:
    return sha256("\n".join(plan.lines()).encode()).hexdigest()[:24]


class Win(NamedTuple):
    moves: str
    helped: bool
    par: int | None

    @property
    def length(self) -> int:
        return count_moves(self.moves)

    @property
    def stars(self) -> int:
        if self.par is None:
            return 1
        return 3 if self.length <= self.par else 2 if 2 * self.length <= 3 * self.par else 1


class SavedAttempt(NamedTuple):
    runs: list[str]
    cursor: int
    helped: bool
    clean_from: int

    @classmethod
    def of(cls, attempt: Attempt) -> SavedAttempt:
        return cls(attempt.runs(), attempt.cursor, attempt.helped, attempt.clean_from)

    def followed_by(self, later: SavedAttempt) -> SavedAttempt:
        """Both histories in one, where undo leads from the later back into this."""
        mine, theirs = " ".join(self.runs), " ".join(later.runs)
        if theirs.startswith(mine):
            return later._replace(helped=later.helped or self.helped)
        if mine.endswith(f" {theirs}") or mine.startswith(theirs):
            return self._replace(helped=later.helped or self.helped)
        runs = self.runs if self.runs[-1] else self.runs[:-1]
        offset = len(" ".join(runs)) + 1
        clean_from = offset + later.clean_from
        if not (self.helped or self.clean_from or later.clean_from):
            clean_from = 0
        return SavedAttempt(runs + later.runs, offset + later.cursor, later.helped, clean_from)


class Progress:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def best(self, level: str) -> Win | None:
        return self._saves.load(f"win-{level}", read_win)

    def record(self, level: str, win: Win) -> None:
        """Keep the better of this win and the stored one, which another window may have set."""
        stored = self.best(level)
        if (best := _better(stored or win, win)) != stored:
            self._saves.store(f"win-{level}", best._asdict(), _combine_wins)

    def saved(self, level: str) -> SavedAttempt | None:
        return self._saves.load(f"attempt-{level}", read_attempt)

    def is_under_way(self, plan: Plan) -> bool:
        """Whether the level would open anywhere but at its start or its end."""
        if not self.saved(level := fingerprint(plan)):
            return False
        self.resume(level, attempt := Attempt(plan.rules()))
        return attempt.count > 0 and not attempt.won

    def note_help(self, plan: Plan) -> None:
        """Of a level that is not in play. As in play, help after a win does not count."""
        saved = self.saved(level := fingerprint(plan))
        if not (saved.helped if saved else self.best(level)):
            self._store(level, (saved or SavedAttempt([""], 0, True, 0))._replace(helped=True))

    def resume(self, level: str, attempt: Attempt) -> None:
        """Make the attempt the one that is saved."""
        attempt.clear()
        self._saves.load(f"attempt-{level}", partial(_replay, attempt))

    def remember(self, level: str, attempt: Attempt, last_seen: SavedAttempt | None) -> None:
        """If another window has saved since `last_seen`, its moves stay in the history."""
        if self.saved(level) not in (None, last_seen):
            self.take_in(level, SavedAttempt.of(attempt))
        elif attempt.won and not attempt.can_redo:
            self._saves.discard(f"attempt-{level}")
        else:
            self._store(level, SavedAttempt.of(attempt))

    def take_in(self, level: str, imported: SavedAttempt) -> None:
        here = self.saved(level)
        self._store(level, here.followed_by(imported) if here else imported)

    def _store(self, level: str, saved: SavedAttempt) -> None:
        self._saves.store(f"attempt-{level}", saved._asdict(), _combine_attempts)


def read_win(document: Document) -> Win:
    moves = field(document, "moves", str)
    return Win(moves, field(document, "helped", bool), optional(document, "par", int))


def read_attempt(document: Document) -> SavedAttempt:
    runs = list(items(document, "runs", str))
    if not runs:
        raise ValueError("it holds no moves")
    cursor, helped = field(document, "cursor", int), field(document, "helped", bool)
    return SavedAttempt(runs, cursor, helped, field(document, "clean_from", int))


def _better(first: Win, second: Win) -> Win:
    best = min(first, second, key=lambda win: (win.length, win.helped))
    return best._replace(par=first.par if second.par is None else second.par)


def _combine_wins(_: Document | None, theirs: Document, mine: Document) -> Document:
    return _better(read_win(theirs), read_win(mine))._asdict()


def _combine_attempts(_: Document | None, theirs: Document, mine: Document) -> Document:
    return read_attempt(theirs).followed_by(read_attempt(mine))._asdict()


def _replay(attempt: Attempt, document: Document) -> None:
    saved = read_attempt(document)
    if not set("".join(saved.runs)) <= set(attempt.rules.moves):
        raise ValueError("its moves are of another puzzle")
    for run in saved.runs:
        attempt.restart()
        for move in run:
            attempt.play(move)
    attempt.helped, attempt.clean_from = saved.helped, saved.clean_from
    attempt.seek(saved.cursor)
    attempt.seek(attempt.cursor - attempt.lost)  # ready for a move; redo brings the loss back
