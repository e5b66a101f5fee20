"""Everything that a player has, as one file that either host can take in."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from tombtumble.core.source import InputError
from tombtumble.session.campaign.dailies import read_daily
from tombtumble.session.campaign.endless import InHand
from tombtumble.session.campaign.standing import Prizes
from tombtumble.session.continuing import StoredBookmark
from tombtumble.session.migration import upgraded
from tombtumble.session.packs.broken_texts import BrokenText
from tombtumble.session.packs.library import read_order
from tombtumble.session.packs.origins import NOWHERE
from tombtumble.session.packs.stored import StoredPack
from tombtumble.session.play.progress import read_attempt, read_win
from tombtumble.session.saves import (
    ASIDE,
    UNREADABLE,
    VERSION,
    Document,
    Documents,
    field,
    parse,
    stamped,
)
from tombtumble.session.session import Session, read_news
from tombtumble.session.settings import read_settings

FORMAT = "tomb-and-tumble progress"
WORTH_A_BACKUP = 5  # wins; one pack of the player's own counts as that many


class Kind(NamedTuple):
    """A kind of save that travels. Its documents' names start with its key in `KINDS`."""

    rest: str  # a regular expression for the rest of such a name
    read: Callable[[Document], Any]  # raises ValueError if the document is damaged
    take_in: Callable[[Session, str, Any], object]  # given its name, and what was read


def _read_pack(document: Document) -> StoredPack:
    stored = StoredPack.read(document)
    stored.pack()  # raises ValueError where it holds no level
    return stored


def _level_of(name: str) -> str:
    return name.partition("-")[2]


_LEVEL = "-[0-9a-f]{24}"
KINDS = {  # in the order in which they are taken in
    "win": Kind(_LEVEL, read_win, lambda to, name, x: to.progress.record(_level_of(name), x)),
    "attempt": Kind(
        _LEVEL, read_attempt, lambda to, name, x: to.progress.take_in(_level_of(name), x)
    ),
    "prizes": Kind("", Prizes.read, lambda to, _, x: to.standing.take_in(x)),
    "daily": Kind(
        "-[a-z]{1,16}[0-9]{8}", read_daily, lambda to, name, x: to.dailies.take_in(name, x)
    ),
    "endless": Kind("-[a-z-]+", InHand.read, lambda to, _, x: to.endless.take_in(x)),
    "pack": Kind("-[^.]+", _read_pack, lambda to, name, x: to.library.take_in(name, x)),
    "text": Kind(
        r"-[\w ()-]{1,40}", BrokenText.read, lambda to, name, x: to.broken_texts.take_in(name, x)
    ),
    "recent": Kind("", read_order, lambda to, _, x: to.library.take_in_order(x)),
    "settings": Kind("", read_settings, lambda to, _, x: to.change_settings(**x._asdict())),
    "bookmark": Kind(
        "", StoredBookmark.read, lambda to, name, x: to.saves.store(name, x._asdict())
    ),
    "news": Kind("", read_news, lambda to, name, x: to.saves.store(name, {"text": x})),
}


class Backup(NamedTuple):
    text: str
    left_out: list[str]  # the saves that could not be read


class Imported(NamedTuple):
    counts: Counter[str]  # by kind
    left_out: list[str]


def is_backup(text: str) -> bool:
    start = text[:200].lstrip("\ufeff \r\n")
    return start.startswith("{") and (FORMAT in start or start.startswith('{"version"'))


def export(session: Session) -> Backup:
    saves = session.saves
    saves.upgrade()
    names = [name for name in saves.names() if _kind_of(name) in KINDS]
    documents = {name: each for name in names if (each := saves.peek(name))}
    kept = {name: documents[name] for name in _sound(documents)}
    text = json.dumps({"version": VERSION, "format": FORMAT, "saves": kept})
    return Backup(text + "\n", [name for name in names if name not in kept])


def take_in(session: Session, text: str) -> Imported:
    """Add to what is here all that is sound in an export."""
    try:
        whole = parse(text.lstrip("\ufeff"))
        saves = field(whole, "saves", dict)
    except json.JSONDecodeError:
        raise InputError("this export is cut off or damaged; nothing was imported") from None
    except UNREADABLE as error:
        raise InputError(f"this progress cannot be imported: {error}") from None
    documents: Documents = {}
    for name, each in saves.items():
        with suppress(*UNREADABLE):
            documents[name] = parse(json.dumps(each))
    damaged = saves.keys() - documents.keys()
    documents = upgraded(session.campaign, documents)
    sound = _sound(documents)
    for name, value in sound.items():
        if isinstance(value, StoredPack) and value.path:  # which is that of another computer
            sound[name] = value._replace(origin=NOWHERE)
    _add(session, sound)
    note_offer(session)  # the file is a copy already
    return Imported(Counter(map(_kind_of, sound)), sorted({*damaged, *documents} - sound.keys()))


def take_back_asides(session: Session) -> None:
    """A tab that still runs an earlier release sets this one's saves aside, as too new."""
    saves = session.saves
    names = sorted((name for name in saves.names() if ASIDE in name), key=lambda x: (len(x), x))
    asides = {name: each for name in names if (each := saves.peek(name))}
    ours = {name: each for name, each in asides.items() if each["version"] == VERSION}
    latest = {name.partition(ASIDE)[0]: each for name, each in ours.items()}
    if sound := _sound(latest):
        _add(session, sound)
        saves.retire(*(name for name in ours if name.partition(ASIDE)[0] in sound))


def is_due(session: Session) -> bool:
    """Whether the player has twice as much to lose as when an export was last made or offered."""
    last = session.saves.load("backup", lambda document: field(document, "worth", int)) or 0
    return _worth(session) >= max(WORTH_A_BACKUP, 2 * last)


def note_offer(session: Session) -> None:
    session.saves.store("backup", {"worth": _worth(session)})


def _worth(session: Session) -> int:
    own = sum(pack.only_copy for pack in session.library.stored().values())
    own += len(session.saves.names("text-"))
    return len(session.saves.names("win-")) + WORTH_A_BACKUP * own


def _kind_of(name: str) -> str:
    return re.split("[^a-z]", name)[0]


def _sound(documents: Documents) -> dict[str, Any]:
    """What each holds, if it passes the one test of both export and import."""
    sound = {}
    for start, kind in KINDS.items():
        for name, document in documents.items():
            if re.fullmatch(start + kind.rest, name) and document == stamped(name, document):
                with suppress(*UNREADABLE):
                    sound[name] = kind.read(document)
    return sound


def _add(session: Session, sound: dict[str, Any]) -> None:
    packs = {name: each for name, each in sound.items() if isinstance(each, StoredPack)}
    ids = {name: session.library.id_for(name, pack) for name, pack in packs.items()}
    for name, value in sound.items():
        if isinstance(value, StoredBookmark) and value.pack:
            value = value._replace(pack=ids.get(value.pack, value.pack))
        KINDS[_kind_of(name)].take_in(session, ids.get(name, name), value)
    session.refresh()
