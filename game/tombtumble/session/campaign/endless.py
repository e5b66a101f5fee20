"""The endless level in hand at each difficulty, so that playing something else does not lose it."""

from __future__ import annotations

import random
from typing import NamedTuple

from tombtumble.core.generate.generator import DIFFICULTIES, Request, endless
from tombtumble.core.model import Level
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.dailies import read_level
from tombtumble.session.play.progress import Progress, fingerprint
from tombtumble.session.saves import Document, Saves, field

WITH_THE_STONE = "With the stone"


def kinds_of(puzzle: str) -> tuple[str, ...]:
    """The difficulties, among which the stone counts as one."""
    return DIFFICULTIES + ((WITH_THE_STONE,) if PUZZLES[puzzle].stone_recipe else ())


def request_for(puzzle: str, kind: str) -> Request:
    seed, with_stone = str(random.randrange(10**6)), PUZZLES[puzzle].stone_recipe
    if with_stone and kind == WITH_THE_STONE:
        return Request(with_stone(), seed)
    return endless(PUZZLES[puzzle].recipe(), kind, seed)


class InHand(NamedTuple):
    level: Level
    kind: str

    @classmethod
    def read(cls, document: Document) -> InHand:
        level, kind = read_level(document), field(document, "kind", str)
        if kind not in kinds_of(level.plan.puzzle):
            raise ValueError("it names an unknown difficulty")
        return cls(level, kind)

    @property
    def name(self) -> str:
        return _name(self.level.plan.puzzle, self.kind)

    def document(self) -> Document:
        return {"text": self.level.text(), "kind": self.kind}


class Endless:
    def __init__(self, saves: Saves, progress: Progress) -> None:
        self._saves, self._progress = saves, progress

    def half_played(self, puzzle: str, kind: str) -> Level | None:
        """One in which a move has been made, even if it was taken back, and that is not won."""
        if not (in_hand := self._saves.load(_name(puzzle, kind), InHand.read)):
            return None
        level = fingerprint(in_hand.level.plan)
        attempt = None if self._progress.best(level) else self._progress.saved(level)
        return in_hand.level if attempt and any(attempt.runs) else None

    def keep(self, in_hand: InHand) -> None:
        self._saves.store(in_hand.name, in_hand.document())

    def take_in(self, in_hand: InHand) -> None:
        """From elsewhere, so it gives way to one that is half played here."""
        if not self.half_played(in_hand.level.plan.puzzle, in_hand.kind):
            self.keep(in_hand)


def _name(puzzle: str, kind: str) -> str:
    return f"endless-{puzzle}-{kind}".lower().replace(" ", "-")
