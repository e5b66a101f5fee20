"""The daily puzzles that have been built, each kept as a document, and which of them are won."""

from __future__ import annotations

from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from tombtumble.core.model import Level
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES
from tombtumble.session.play.progress import Progress, Win, fingerprint
from tombtumble.session.saves import Document, Saves, field

DAY = timedelta(1)
PACK_NAME = "Daily puzzle, "  # and then the day


class Daily(NamedTuple):
    text: str
    fingerprint: str  # so that a calendar need not read its levels
    par: int
    local: bool = True  # False where its day was that of UTC


class Dailies:
    def __init__(self, saves: Saves, progress: Progress) -> None:
        self._saves, self._progress = saves, progress

    def level(self, puzzle: str, day: date) -> Level | None:
        return self._saves.load(_name(puzzle, day), read_level)

    def keep(self, puzzle: str, day: date, level: Level, par: int) -> None:
        self.take_in(_name(puzzle, day), Daily(level.text(), fingerprint(level.plan), par))

    def win(self, puzzle: str, day: date) -> Win | None:
        daily = self._saves.load(_name(puzzle, day), _read_fields)
        win = daily and self._progress.best(daily.fingerprint)
        return win._replace(par=daily.par) if daily and win else None

    def streak(self, today: date) -> int:
        """The days in a row on which a puzzle is won. Today does not break it until it is over.

        Where days of UTC give way to the player's own, one may be skipped or won early.
        """
        day, streak, may_skip = today + DAY, 0, True
        while True:
            if won := self._won_on(day):
                streak, may_skip = streak + 1, may_skip and all(each.local for each in won)
            elif day < today and not (may_skip and self._won_by_utc(day - DAY)):
                return streak
            day -= DAY

    def _won_by_utc(self, day: date) -> bool:
        return any(not daily.local for daily in self._won_on(day))

    def _won_on(self, day: date) -> list[Daily]:
        dailies = (self._saves.load(_name(puzzle, day), _read_fields) for puzzle in PUZZLES)
        return [daily for daily in dailies if daily and self._progress.best(daily.fingerprint)]

    def take_in(self, name: str, daily: Daily) -> None:
        """Another version of the game may build another level. One that is won keeps its day."""
        here = self._saves.load(name, _read_fields)
        best = self._progress.best
        if not here or (best(daily.fingerprint) and not best(here.fingerprint)):
            self._saves.store(name, daily._asdict())


def day_named(name: str) -> date | None:
    """The day of the daily puzzle whose pack has that name."""
    with suppress(ValueError):
        return date.fromisoformat(name.partition(PACK_NAME)[2])
    return None


def read_daily(document: Document) -> Daily:
    read_level(document)
    return _read_fields(document)


def _name(puzzle: str, day: date) -> str:
    return f"daily-{puzzle}{day:%Y%m%d}"


def _read_fields(document: Document) -> Daily:
    text, level = field(document, "text", str), field(document, "fingerprint", str)
    if not (level.isascii() and level.isalnum()):
        raise ValueError("a daily puzzle names no level")
    return Daily(text, level, field(document, "par", int), field(document, "local", bool))


def read_level(document: Document) -> Level:
    return read_levels(field(document, "text", str))[0]
