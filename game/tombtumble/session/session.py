"""Everything that is kept for one player."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tombtumble.session.bookmark import Bookmark
from tombtumble.session.campaign import Campaign
from tombtumble.session.dailies import Dailies
from tombtumble.session.endless import Endless
from tombtumble.session.library import Library
from tombtumble.session.migration import migrate
from tombtumble.session.orders import Orders
from tombtumble.session.progress import Progress, Win, fingerprint
from tombtumble.session.saves import Document, Saves, Storage, field
from tombtumble.session.settings import Settings, read_settings
from tombtumble.session.standing import Standing
from tombtumble.session.stored_bookmark import bookmark_document, read_bookmark


class Session:
    def __init__(self, storage: Storage, campaign: Campaign, notify: Callable[[str], None]) -> None:
        self.saves = Saves(storage, notify)
        self.progress = Progress(self.saves)
        self.library = Library(self.saves)
        self.campaign = campaign
        self.standing = Standing(campaign, self.progress)
        self.dailies = Dailies(self.saves, self.progress)
        self.endless = Endless(self.saves, self.progress)
        self.orders = Orders(self.dailies)
        self.settings = Settings()
        self.bookmark: Bookmark | None = None  # the level last opened, or brought in
        self.finished = False  # whether it was left at a win
        self._stored_bookmark: Document | None = None
        migrate(self.saves, self.library, self.progress, self.endless)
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
        self.saves.load("bookmark", self._read_bookmark)

    def change_settings(self, **changes: Any) -> None:
        stored = self.saves.load("settings", read_settings)  # another window may have changed them
        self.settings = (stored or self.settings)._replace(**changes)
        self.saves.store("settings", self.settings._asdict())

    def visit(self, bookmark: Bookmark, finished: bool = False) -> None:
        self.bookmark, self.finished = bookmark, finished
        self.library.note_open(bookmark)
        self._stored_bookmark = document = bookmark_document(bookmark, finished)
        if document != self.saves.load("bookmark", _without_version):
            self.saves.store("bookmark", document)
            if bookmark.pack.is_players:
                self.library.keep(bookmark.pack)
            elif bookmark.pack.endless:
                self.endless.keep(bookmark.level, bookmark.pack.endless)

    def _best(self, bookmark: Bookmark) -> Win | None:
        return self.progress.best(fingerprint(bookmark.level.plan))

    def _is_done(self, bookmark: Bookmark) -> bool:
        """A level that is won is still worth continuing while a try for more stars goes on."""
        best = None if bookmark.mistake else self._best(bookmark)
        return bool(
            best and (best.stars == 3 or not self.progress.is_under_way(bookmark.level.plan))
        )

    def _read_bookmark(self, document: Document) -> None:
        if _without_version(document) != self._stored_bookmark:
            finished = field(document, "finished", bool)
            if bookmark := read_bookmark(document, self.campaign, self.library):
                self.bookmark, self.finished = bookmark, finished
                self._stored_bookmark = _without_version(document)


def _without_version(document: Document) -> Document:
    return {name: value for name, value in document.items() if name != "version"}
