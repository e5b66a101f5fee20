"""The endless level in hand at each difficulty, so that playing something else does not lose it."""

from __future__ import annotations

import random

from tombtumble.core.generator import DIFFICULTIES, Request, endless
from tombtumble.core.model import Level
from tombtumble.puzzles import PUZZLES
from tombtumble.session.dailies import read_level
from tombtumble.session.progress import Progress, fingerprint
from tombtumble.session.saves import Saves

WITH_THE_STONE = "With the stone"


def kinds_of(puzzle: str) -> tuple[str, ...]:
    """The difficulties, among which the stone counts as one."""
    return DIFFICULTIES + ((WITH_THE_STONE,) if PUZZLES[puzzle].stone_recipe else ())


def request_for(puzzle: str, kind: str) -> Request:
    seed, with_stone = str(random.randrange(10**6)), PUZZLES[puzzle].stone_recipe
    if with_stone and kind == WITH_THE_STONE:
        return Request(with_stone(), seed)
    return endless(PUZZLES[puzzle].recipe(), kind, seed)


class Endless:
    def __init__(self, saves: Saves, progress: Progress) -> None:
        self._saves, self._progress = saves, progress

    def half_played(self, puzzle: str, difficulty: str) -> Level | None:
        level = self._saves.load(f"endless-{puzzle}{difficulty}", read_level)
        won = level and self._progress.best(fingerprint(level.plan))
        return level if level and not won and self._progress.is_under_way(level.plan) else None

    def keep(self, level: Level, difficulty: str) -> None:
        self._saves.store(f"endless-{level.plan.puzzle}{difficulty}", {"text": level.text()})

    def take_in(self, level: Level, difficulty: str) -> None:
        """From elsewhere, so it gives way to one that is half played here."""
        if not self.half_played(level.plan.puzzle, difficulty):
            self.keep(level, difficulty)
