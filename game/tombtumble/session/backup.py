"""Everything that a player has, as one file that either host can take in."""

from __future__ import annotations

from json import JSONDecodeError
from typing import NamedTuple

from tombtumble.core.source import InputError
from tombtumble.session.dailies import read_daily, read_level
from tombtumble.session.endless import kinds_of
from tombtumble.session.migration import is_generated, take_generated
from tombtumble.session.progress import read_attempt, read_win
from tombtumble.session.saves import UNREADABLE, Document, field, optional, parse, serialise
from tombtumble.session.session import Session
from tombtumble.session.settings import read_settings
from tombtumble.session.stored_bookmark import read_generated
from tombtumble.session.stored_packs import StoredPack

FORMAT = "tomb-and-tumble progress"
WORTH_A_BACKUP = 5  # wins; one pack of the player's own counts as that many


class Backup(NamedTuple):
    text: str
    left_out: list[str]  # the saves that could not be read


class Imported(NamedTuple):
    wins: int
    attempts: int
    packs: int
    settings: bool


def is_backup(text: str) -> bool:
    start = text[:200].lstrip("\ufeff \r\n")
    return start.startswith("{") and (FORMAT in start or start.startswith('{"version"'))


def export(session: Session) -> Backup:
    saves = session.saves
    kinds = ("win-", "attempt-", "daily-", "endless-", "pack-", "settings", "bookmark")
    documents = {name: saves.load(name, dict) for kind in kinds for name in saves.names(kind)}
    kept = {name: document for name, document in documents.items() if document}
    left_out = [name for name in saves.names() if name.startswith(kinds) and name not in kept]
    return Backup(serialise({"format": FORMAT, "saves": kept}) + "\n", left_out)


def take_in(session: Session, text: str) -> Imported:
    """Add an export to what is here, or nothing if any of it is bad."""
    try:
        saves = field(parse(text.lstrip("\ufeff")), "saves", dict)
        wins = {name: read_win(each) for name, each in _of_kind(saves, "win-").items()}
        attempts = {name: read_attempt(each) for name, each in _of_kind(saves, "attempt-").items()}
        dailies = {name: read_daily(each) for name, each in _of_kind(saves, "daily-").items()}
        endless = {name: read_level(each) for name, each in _of_kind(saves, "endless-").items()}
        stored = {f"pack-{name}": each for name, each in _of_kind(saves, "pack-").items()}
        generated = {
            name for name, each in stored.items() if is_generated(each) and read_generated(each)
        }
        packs = {name: _read_pack(each) for name, each in stored.items() if name not in generated}
        settings = "settings" in saves and read_settings(field(saves, "settings", dict))
        bookmark = optional(saves, "bookmark", dict) or {}
        continued = optional(bookmark, "pack", str) or ""
    except JSONDecodeError:
        raise InputError("this export is cut off or damaged; nothing was imported") from None
    except UNREADABLE as error:
        raise InputError(f"this progress cannot be imported: {error}") from None
    for level, win in wins.items():
        session.progress.record(level, win)
    for level, attempt in attempts.items():
        session.progress.take_in(level, attempt)
    for name, daily in dailies.items():
        session.dailies.take_in(name, daily)
    for name, in_hand in endless.items():
        if (difficulty := name.removeprefix(in_hand.plan.puzzle)) in kinds_of(in_hand.plan.puzzle):
            session.endless.take_in(in_hand, difficulty)
    ids = {name: session.library.add(pack) for name, pack in packs.items()}
    if settings:
        session.change_settings(**settings._asdict())
    if bookmark:
        session.saves.store("bookmark", bookmark | {"pack": ids.get(continued, continued)})
    for name in generated:
        take_generated(session.saves, session.endless, name, stored[name])
    session.refresh()
    note_offer(session)  # the file is a copy already
    return Imported(len(wins), len(attempts), len(packs), bool(settings))


def is_due(session: Session) -> bool:
    """Whether the player has twice as much to lose as when an export was last made or offered."""
    last = session.saves.load("backup", lambda document: field(document, "worth", int)) or 0
    return _worth(session) >= max(WORTH_A_BACKUP, 2 * last)


def note_offer(session: Session) -> None:
    session.saves.store("backup", {"worth": _worth(session)})


def _worth(session: Session) -> int:
    own = sum(pack.only_copy for pack in session.library.stored().values())
    return len(session.saves.names("win-")) + WORTH_A_BACKUP * own


def _of_kind(saves: Document, kind: str) -> dict[str, Document]:
    found = {
        name.removeprefix(kind): field(saves, name, dict) for name in saves if name.startswith(kind)
    }
    if not all(name.isascii() and name.isalnum() and len(name) <= 24 for name in found):
        raise ValueError("it holds a save of an unknown kind")
    return found


def _read_pack(document: Document) -> StoredPack:
    """Its path is that of another computer."""
    stored = StoredPack.read(document)._replace(path=None)
    stored.pack()  # raises ValueError where it holds no level
    return stored
