"""Everything that is kept for one player."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.campaign.dailies import Dailies
from tombtumble.session.campaign.endless import Endless, InHand
from tombtumble.session.campaign.orders import Orders
from tombtumble.session.campaign.standing import Prizes, Standing
from tombtumble.session.continuing import StoredBookmark
from tombtumble.session.migration import open_saves
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.broken_texts import BrokenTexts
from tombtumble.session.packs.disk import Disk
from tombtumble.session.packs.library import Library
from tombtumble.session.play.progress import Progress, Win, fingerprint
from tombtumble.session.saves import Document, Storage, field
from tombtumble.session.settings import Settings, read_settings


class Session:
    def __init__(
        self,
        storage: Storage,
        campaign: Campaign,
        notify: Callable[[str], None],
        disk: Disk | None = None,
    ) -> None:
        self.saves = open_saves(storage, campaign, notify)
        self.progress = Progress(self.saves)
        self.library = Library(self.saves, disk)
        self.broken_texts = BrokenTexts(self.saves)
        self.campaign = campaign
        self.standing = Standing(self.saves, campaign, self.progress)
        self.dailies = Dailies(self.saves, self.progress)
        self.endless = Endless(self.saves, self.progress)
        self.orders = Orders(self.dailies)
        self.settings = Settings()
        self.news = ""  # what an upgrade has changed, until the player has been told
        self.bookmark: Bookmark | None = None  # the level last opened, or brought in
        self.finished = False  # whether it was left at a win
        self._stored_bookmark: StoredBookmark | None = None
        self.refresh()

    @property
    def onward(self) -> Bookmark | None:
        """Where Continue leads: the last level until it is won, and then the first that is not.

        None where an endless run wants a new level, or the Expedition has none left.
        """
        last = self.bookmark and self.bookmark.or_nearest()
        if last and not self._is_done(last):
            return last
        if last and last.pack.endless:
            return None
        chapter = last and last.pack.chapter
        if last and not (chapter and chapter.is_act):
            levels = (Bookmark(last.pack, index) for index in range(len(last.pack.sources)))
            unwon = (each for each in levels if not each.mistake and not self._best(each))
            if following := next(unwon, None):
                return following
        archive = self.campaign.archive[chapter.number :] if chapter and not chapter.is_act else []
        return self.standing.first_not_won(archive + self.campaign.acts)

    def refresh(self) -> None:
        """Take in what other windows have stored."""
        self.saves.retry()
        self.library.refresh()
        self.settings = self.saves.load("settings", read_settings) or self.settings
        self.standing.refresh()
        self.news = self.saves.load("news", read_news) or ""
        stored = self.saves.load("bookmark", StoredBookmark.read)
        if stored and stored != self._stored_bookmark:
            self._follow(stored)

    def take_news(self) -> str:
        news, self.news = self.news, ""
        self.saves.discard("news")
        return news

    def record_win(self, bookmark: Bookmark, level: str, win: Win) -> None:
        self.standing.take_in(Prizes())  # wins with no such save are an earlier release's
        self.progress.record(level, win)
        if chapter := bookmark.pack.chapter:
            self.standing.award(chapter)

    def change_settings(self, **changes: Any) -> None:
        stored = self.saves.load("settings", read_settings)  # another window may have changed them
        self.settings = (stored or self.settings)._replace(**changes)
        self.saves.store("settings", self.settings._asdict())

    def visit(self, bookmark: Bookmark, finished: bool = False) -> None:
        self.bookmark, self.finished = bookmark, finished
        self.library.note_open(bookmark)
        self._stored_bookmark = stored = StoredBookmark.of(bookmark, finished, self.campaign)
        if stored != self.saves.load("bookmark", StoredBookmark.read):
            self.saves.store("bookmark", stored._asdict())
            if bookmark.pack.is_players:
                self.library.keep(bookmark.pack)
            elif bookmark.pack.endless:
                self.endless.keep(InHand(bookmark.level, bookmark.pack.endless))

    def _best(self, bookmark: Bookmark) -> Win | None:
        return self.progress.best(fingerprint(bookmark.level.plan))

    def _is_done(self, bookmark: Bookmark) -> bool:
        """A level that is won is still worth continuing while a try for more stars goes on."""
        best = None if bookmark.mistake else self._best(bookmark)
        return bool(
            best and (best.stars == 3 or not self.progress.is_under_way(bookmark.level.plan))
        )

    def _follow(self, stored: StoredBookmark) -> None:
        if bookmark := stored.bookmark(self.campaign, self.library):
            self.bookmark, self.finished, self._stored_bookmark = bookmark, stored.finished, stored


def read_news(document: Document) -> str:
    return field(document, "text", str)
