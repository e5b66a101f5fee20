"""How far the player has got through the campaign, and the prizes that they have won."""

from __future__ import annotations

from collections.abc import Sequence, Set
from typing import NamedTuple

from tombtumble.core.model import Work
from tombtumble.session.campaign.campaign import ACTS_BEFORE_THE_DOOR, Campaign
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.origins import Chapter
from tombtumble.session.play.progress import Progress, Win
from tombtumble.session.saves import Document, Saves, items

MAY_SKIP = 1  # levels of an act, and still win its seal
DOOR, ENDING = "door", "ending"  # prizes, as are the chapters' treasures


class Prizes(NamedTuple):
    """They are stored as they are earned, so that no change to the acts takes one away."""

    won: frozenset[str] = frozenset()
    shown: frozenset[str] = frozenset()  # those whose scenes have been seen to their end

    @classmethod
    def read(cls, document: Document) -> Prizes:
        return cls(*(frozenset(items(document, name, str)) for name in cls._fields))

    @property
    def to_be_shown(self) -> frozenset[str]:
        return self.won - self.shown

    def document(self) -> Document:
        return {"won": sorted(self.won), "shown": sorted(self.shown)}

    def joined(self, other: Prizes) -> Prizes:
        return Prizes(self.won | other.won, self.shown | other.shown)


def earns_treasure(won: Sequence[object], may_skip: int) -> bool:
    """It lies in a chapter's last level."""
    return bool(won[-1]) and sum(not each for each in won) <= may_skip


def with_door_and_ending(treasures: Set[str], acts: list[Chapter]) -> frozenset[str]:
    needs = {DOOR: acts[:ACTS_BEFORE_THE_DOOR], ENDING: acts}
    earned = (prize for prize in needs if all(act.treasure in treasures for act in needs[prize]))
    return frozenset([*treasures, *earned])


class Standing:
    def __init__(self, saves: Saves, campaign: Campaign, progress: Progress) -> None:
        self._saves, self._campaign, self._progress = saves, campaign, progress
        self.prizes = Prizes()

    def refresh(self) -> None:
        self.prizes = self.prizes.joined(self._saves.load("prizes", Prizes.read) or Prizes())

    def wins(self, chapter: Chapter) -> list[Win | None]:
        return [self._win(chapter, index) for index in range(len(chapter.pars))]

    def has_treasure(self, chapter: Chapter) -> bool:
        return chapter.treasure in self.prizes.won

    def is_to_be_shown(self, prize: str) -> bool:
        return prize in self.prizes.to_be_shown

    def award(self, *chapters: Chapter) -> None:
        """Store whatever the wins in these chapters have earned."""
        earned = {x.treasure for x in chapters if not self.has_treasure(x) and self._has_earned(x)}
        won = with_door_and_ending(earned | self.prizes.won, self._campaign.acts)
        if won != self.prizes.won:
            self.take_in(Prizes(won))

    def note_shown(self, prize: str) -> None:
        if self.is_to_be_shown(prize):
            self.take_in(Prizes(shown=frozenset([prize])))

    def take_in(self, prizes: Prizes) -> None:
        stored = self._saves.load("prizes", Prizes.read)
        self.prizes = self.prizes.joined(prizes).joined(stored or prizes)
        if self.prizes != stored:
            self._saves.store("prizes", self.prizes.document(), _combine)

    def next_treasure(self, after: Chapter) -> Chapter | None:
        """The next chapter of its world whose treasure is still to be won, going round."""
        world, first = self._campaign.world_of(after), after.number + 1
        return next((x for x in world[first:] + world[:first] if not self.has_treasure(x)), None)

    def first_not_won(self, chapters: list[Chapter]) -> Bookmark | None:
        for chapter in chapters:
            if None in (wins := self.wins(chapter)):
                return Bookmark(self._campaign.pack(chapter), wins.index(None))
        return None

    def stars(self) -> Work[int]:
        """It reads every level, so it is done in slices."""
        stars = 0
        for chapter in self._campaign.chapters:
            for index in range(len(chapter.pars)):
                stars += win.stars if (win := self._win(chapter, index)) else 0
                yield
        return stars

    def _has_earned(self, chapter: Chapter) -> bool:
        last = self._win(chapter, len(chapter.pars) - 1)  # this spares reading the others
        return bool(last) and (not chapter.is_act or earns_treasure(self.wins(chapter), MAY_SKIP))

    def _win(self, chapter: Chapter, index: int) -> Win | None:
        return self._progress.best(self._campaign.fingerprint(chapter, index))


def _combine(_: Document | None, theirs: Document, mine: Document) -> Document:
    return Prizes.read(theirs).joined(Prizes.read(mine)).document()
