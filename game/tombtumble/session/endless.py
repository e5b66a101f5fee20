"""The endless level in hand at each difficulty, so that playing something else does not lose it."""

from __future__ import annotations

from tombtumble.core.model import Level
from tombtumble.session.dailies import read_level
from tombtumble.session.progress import Progress, fingerprint
from tombtumble.session.saves import Saves


class Endless:
    def __init__(self, saves: Saves, progress: Progress) -> None:
        self._saves, self._progress = saves, progress

    def half_played(self, puzzle: str, difficulty: str) -> Level | None:
        level = self._saves.load(f"endless-{puzzle}{difficulty}", read_level)
        if level and self._progress.saved(name := fingerprint(level.plan)):
            return None if self._progress.best(name) else level
        return None

    def keep(self, level: Level, difficulty: str) -> None:
        self._saves.store(f"endless-{level.plan.puzzle}{difficulty}", {"text": level.text()})

    def take_in(self, level: Level, difficulty: str) -> None:
        """From elsewhere, so it gives way to one that is half played here."""
        if not self.half_played(level.plan.puzzle, difficulty):
            self.keep(level, difficulty)
