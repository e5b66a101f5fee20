"""How far the player has got through the campaign."""

from __future__ import annotations

from tombtumble.core.model import Work
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.campaign import Campaign
from tombtumble.session.chapter import Chapter
from tombtumble.session.progress import Progress, Win, fingerprint

MAY_SKIP = 1  # levels of an act, and still win its seal


class Standing:
    def __init__(self, campaign: Campaign, progress: Progress) -> None:
        self._campaign, self._progress = campaign, progress
        self._fingerprints: dict[tuple[str, int], str] = {}

    def wins(self, chapter: Chapter) -> list[Win | None]:
        return [self._win(chapter, index) for index in range(len(chapter.pars))]

    def has_treasure(self, chapter: Chapter) -> bool:
        """It lies in the last level."""
        if not self._win(chapter, len(chapter.pars) - 1):
            return False
        return not chapter.is_act or self.wins(chapter).count(None) <= MAY_SKIP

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

    def _win(self, chapter: Chapter, index: int) -> Win | None:
        if (chapter.file, index) not in self._fingerprints:
            plan = self._campaign.pack(chapter).levels[index].plan
            self._fingerprints[chapter.file, index] = fingerprint(plan)
        return self._progress.best(self._fingerprints[chapter.file, index])
