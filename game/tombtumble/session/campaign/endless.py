"""The endless level in hand at each difficulty, so that playing something else does not lose it."""

from __future__ import annotations

import random
from itertools import product, starmap
from typing import NamedTuple

from tombtumble.core.generate.generator import DIFFICULTIES, Request, endless
from tombtumble.core.model import Level
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.dailies import read_level
from tombtumble.session.play.progress import Progress, fingerprint
from tombtumble.session.saves import Document, Saves, field

STONES = "No stone", "One stone", "Two stones"


class Kind(NamedTuple):
    difficulty: str
    stones: int

    @property
    def name(self) -> str:
        """As the saves and the level's heading have it."""
        return self.difficulty + f", {STONES[self.stones].lower()}" * bool(self.stones)


def kinds_of(puzzle: str) -> dict[str, Kind]:
    stones = range(len(PUZZLES[puzzle].recipes()))
    return {kind.name: kind for kind in starmap(Kind, product(DIFFICULTIES, stones))}


def request_for(puzzle: str, kind: str) -> Request:
    difficulty, stones = kinds_of(puzzle)[kind]
    return endless(PUZZLES[puzzle].recipes()[stones], difficulty, str(random.randrange(10**6)))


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
    return f"endless-{puzzle}-{kind}".lower().replace(",", "").replace(" ", "-")
