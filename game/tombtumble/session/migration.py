"""Makes the documents of earlier releases into today's. No other module knows their shapes.

Releases 1.0.0, 2.0.0 and 3.0.0 all wrote version 1, so each is told by what it holds.
"""

from __future__ import annotations

import json
import tomllib
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from tombtumble.files.lines import split_lines
from tombtumble.files.reader import entries
from tombtumble.files.rewriting import cut_into_levels, rewritten
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.session.campaign.dailies import day_named, read_level
from tombtumble.session.campaign.endless import InHand, Kind
from tombtumble.session.campaign.standing import Prizes, earns_treasure, with_door_and_ending
from tombtumble.session.continuing import StoredBookmark
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.packs.broken_texts import BrokenText
from tombtumble.session.packs.contents import checksum
from tombtumble.session.packs.origins import Download, origin_at
from tombtumble.session.packs.pack import NEW_NAME, Pack, reading_of
from tombtumble.session.packs.stored import StoredPack
from tombtumble.session.play.progress import fingerprint
from tombtumble.session.saves import (
    UNREADABLE,
    Document,
    Documents,
    Saves,
    Storage,
    field,
    is_outdated,
    items,
    optional,
    parse,
    stamped,
)
from tombtumble.session.settings import ChosenKey


def open_saves(storage: Storage, campaign: Campaign, notify: Callable[[str], None]) -> Saves:
    """They are upgraded when an old document is loaded, or now if nothing would load one."""
    saves = Saves(storage, notify, partial(upgraded, campaign))
    kinds = {name.partition("-")[0] for name in saves.names() if "." not in name}
    if kinds & {"draft", "place"} or ("win" in kinds and "prizes" not in kinds):
        saves.upgrade()
    return saves


def upgraded(campaign: Campaign, documents: Documents) -> Documents:
    """All of one player's documents, as they are today. A damaged one is left as it was."""
    return _Upgrade(campaign, documents).run()


class _Upgrade:
    def __init__(self, campaign: Campaign, old: Documents) -> None:
        self._campaign, self._old = campaign, old
        self._new = {name: each for name, each in old.items() if not is_outdated(name, each)}
        self._files: dict[object, Pack] = {}  # of which 1.0.0 kept copies, by path or by text

    def run(self) -> Documents:
        steps = {  # in the order in which they need each other
            "attempt": self._attempt,
            "daily": self._daily,
            "endless": self._endless,
            "pack": self._pack,
            "draft": self._draft,
            "bookmark": self._bookmark,
            "place": self._place,
            "settings": self._settings,
            **dict.fromkeys(["recent", "backup"], self._put),
        }
        outdated = sorted(self._old.keys() - self._new.keys())
        for kind, step in steps.items():
            for name in (each for each in outdated if each.partition("-")[0] == kind):
                with suppress(*UNREADABLE):
                    step(name, self._old[name])
                    outdated = [each for each in outdated if each != name]
        for pack in self._files.values():
            self._put_pack(pack)
        if "prizes" not in self._new and any(name.startswith("win-") for name in self._old):
            self._give_back_prizes()
        return {name: self._old[name] for name in outdated} | self._new

    def _put(self, name: str, document: Document) -> None:
        self._new.setdefault(name, parse(json.dumps(stamped(name, document))))

    def _settings(self, name: str, document: Document) -> None:
        keys = optional(document, "keys", dict) or {}
        self._put(name, document | {"keys": {x: _chosen_key(field(keys, x, str)) for x in keys}})

    def _attempt(self, name: str, document: Document) -> None:
        """1.0.0 did not store where help ended. After a helped win, the last restart is safe."""
        *earlier, _ = items(document, "runs", str)
        helped = self._old.get(name.replace("attempt", "win"), {}).get("helped") is True
        self._put(name, {"clean_from": helped * sum(len(x) + 1 for x in earlier)} | _set(document))

    def _daily(self, name: str, document: Document) -> None:
        """2.0.0 counted days by UTC."""
        self._put(name, {"local": False} | _set(document))

    def _endless(self, name: str, document: Document) -> None:
        kind = name.removeprefix(f"endless-{read_level(document).plan.puzzle}")
        self._put_endless(document | {"kind": kind})

    def _put_endless(self, document: Document) -> None:
        in_hand = InHand.read(document | {"kind": _endless_kind(document["kind"])})
        self._put(in_hand.name, in_hand.document())

    def _pack(self, name: str, document: Document) -> None:
        if not (generated := _generated(document)):
            self._put_pack(_read_pack(name, document))
        elif generated["kind"]:
            self._put_endless(generated)

    def _put_pack(self, pack: Pack) -> None:
        """One that was not understood keeps all its text, but no longer follows its file."""
        changed = set(pack.sources).difference(pack.saved.sources)
        if (
            pack.saved.mistake
            or pack.saved.outside
            or not all(reading_of(x).whole for x in changed)
        ):
            earlier = (*pack.download.earlier, checksum(pack.saved.text))
            text = BrokenText(pack.name, pack.text, earlier)
            if text.file.mistake or text.file.outside:
                self._put(pack.id.replace("pack", "text"), text._asdict())
                return
            name, pack = pack.id, Pack(pack.name, text.file, Download(earlier, retyped=True))
            pack.id = name
        self._put(pack.id, StoredPack.of(pack).document())

    def _draft(self, name: str, document: Document) -> None:
        """1.0.0 kept each edited level apart, with a copy of its file."""
        level = next(entries(field(document, "level", str))).level
        if level is None:
            raise ValueError("its level cannot be read")
        if not (origin := optional(document, "origin", dict)):
            self._owner(name, Pack.begun_with(NEW_NAME, level, optional(document, "path", str)))
            return
        old = _in_its_copy(origin)
        if origin.get("chapter") or origin.get("endless"):
            old = Bookmark(Pack.of(old.title, old.level))
        owned = self._owned(old)
        source = rewritten(old.source, old.level, level, old.pack.saved.line_end)
        if owned.source == old.source:
            owned.rewrite(level)
        elif source not in owned.pack.sources:
            owned.pack.insert(owned.index + 1, source)

    def _owned(self, old: Bookmark) -> Bookmark:
        copy = old.pack
        return old.moved_to(self._owner(copy.path or (copy.name, copy.saved.text), copy))

    def _owner(self, key: object, pack: Pack) -> Pack:
        pack.id = f"pack-{checksum(repr(key)):08x}"  # the same, if this has to be done again
        return self._files.setdefault(key, pack)

    def _bookmark(self, name: str, document: Document) -> None:
        """2.0.0 knew a level by its checksum, and no release stored a shipped one's fingerprint."""
        old_pack = self._old.get(optional(document, "pack", str) or "")
        generated = optional(document, "generated", dict) or (old_pack and _generated(old_pack))
        stored = StoredBookmark.read(document | {"place": document.get("index"), "generated": None})
        if generated:
            kind = _endless_kind(generated.get("kind") or generated.get("endless"))
            generated = {"name": generated.get("name"), "text": generated.get("text"), "kind": kind}
            stored = StoredBookmark(0, stored.finished, generated=generated)
        elif stored.chapter:
            levels = {act["file"]: act["levels"] for act in self._acts}.get(stored.chapter, [])
            level = dict(enumerate(levels)).get(stored.place)
            stored = stored._replace(level=level, identity=None)
        elif "checksum" in document and (pack := self._new.get(stored.pack or "")):
            sources = StoredPack.read(pack).contents.sources
            same = [n for n, each in enumerate(sources) if checksum(each) == document["checksum"]]
            index = min(same or [stored.place], key=lambda n: abs(n - stored.place))
            stored = stored._replace(place=index)
        self._put("bookmark", stored._asdict())

    def _place(self, name: str, document: Document) -> None:
        """That is what 1.0.0 called its bookmark."""
        old = _in_its_copy(document)
        level = fingerprint(old.level.plan)
        finished = f"win-{level}" in self._old and f"attempt-{level}" not in self._old
        place = {"chapter": document.get("chapter"), "generated": _generated(document)}
        if not any(place.values()):
            old = self._owned(old)
            place = {"pack": old.pack.id}
        self._bookmark(name, place | {"index": old.index, "finished": finished})

    @cached_property
    def _acts(self) -> list[dict[str, Any]]:
        return list(tomllib.loads(self._campaign.read("released.toml"))["act"])

    def _has_won(self, level: str) -> bool:
        return f"win-{level}" in self._old

    def _acts_of(self, release: str) -> list[dict[str, Any]]:
        return [act for act in self._acts if act["release"] == release]

    def _may_have_played(self, release: str) -> bool:
        """Unless there are wins that only another Expedition had, and none that only its had."""
        own = {level for act in self._acts_of(release) for level in act["levels"]}
        others = {x for act in self._acts if act["release"] != release for x in act["levels"]}
        return any(map(self._has_won, own - others)) or not any(map(self._has_won, others - own))

    def _give_back_prizes(self) -> None:
        """No release stored them, so they are worked out by each one's own acts and rule."""
        campaign = self._campaign
        acts = self._acts if self._may_have_played("2.0.0") else self._acts_of("3.0.0")
        won = [x for x in acts if earns_treasure([*map(self._has_won, x["levels"])], x["may_skip"])]
        treasures = {prize for act in won for prize in act["prizes"]}
        for chapter in campaign.archive:
            if self._has_won(campaign.fingerprint(chapter, len(chapter.pars) - 1)):
                treasures.add(chapter.treasure)
        latest = {prize for act in won if act["release"] == "3.0.0" for prize in act["prizes"]}
        seen = treasures | with_door_and_ending(latest, campaign.acts)  # 2.0.0 had neither
        prizes = Prizes(with_door_and_ending(treasures, campaign.acts), frozenset(seen))
        self._put("prizes", prizes.document())
        if news := self._what_moved(sum(act.treasure in treasures for act in campaign.acts)):
            self._put("news", {"text": news})

    def _what_moved(self, seals: int) -> str:
        won = {level for act in self._acts for level in act["levels"] if self._has_won(level)}
        chapters = (found.pack.chapter for level in won if (found := self._campaign.find(level)))
        moved = sorted(chapter for chapter in chapters if chapter and not chapter.is_act)
        if not moved:
            return ""
        levels = (
            "One level that you won is"
            if len(moved) == 1
            else f"{len(moved)} levels that you won are"
        )
        names = ", ".join(dict.fromkeys(chapter.name for chapter in moved))
        kept = f", and {seals} of the {len(self._campaign.acts)} seals" * bool(seals)
        return f"{levels} now at the end of the Archive, in {names}. You keep all your stars{kept}."


def _set(document: Document) -> Document:
    return {name: value for name, value in document.items() if value is not None}


def _chosen_key(name: str) -> ChosenKey:
    """3.0.0 knew a key by its label, unless it was on the keypad or its label was not ASCII."""
    if name == "SS":
        return ChosenKey("ß", "Minus")
    if name.startswith("Numpad"):
        return ChosenKey(f"Keypad {name.removeprefix('Numpad')}", name)
    places = "Digit Bracket Intl Semicolon Quote Backquote Backslash Comma Period Slash Minus Equal"
    is_place = name.removeprefix("Ctrl+").startswith(tuple(places.split()))
    return ChosenKey(name, name * is_place)


def _endless_kind(old: object) -> object:
    """In 3.0.0 the stone was a fifth difficulty."""
    return Kind("Medium", 1).name if old == "With the stone" else old


def _generated(document: Document) -> Document | None:
    """Dailies and endless levels were packs until 3.0.0. One that was edited stays one."""
    name, kind = field(document, "name", str), optional(document, "endless", str)
    is_work = "identities" in document or document.get("changed") or document.get("downloaded")
    if is_work or not (kind or day_named(name)):
        return None
    return {"name": name, "text": field(document, "text", str), "kind": kind}


def _read_pack(name: str, document: Document) -> Pack:
    """2.0.0 stored no identities, and counted a new pack's empty board as saved."""
    flags = {"earlier": [], "downloaded": False, "retyped": False} | _set(document)
    origin = flags | {"path": None} if flags["retyped"] else flags
    lacking: Document = {"identities": [], "changed_identities": []}
    stored = StoredPack.read(lacking | document | {"origin": origin})
    was_blank = cut_into_levels(stored.text).mistake and reading_of(stored.text).whole
    if stored.changed and not stored.identities and was_blank:
        stored = stored._replace(text="")
    pack = stored.pack()
    pack.id = name
    return pack


def _in_its_copy(document: Document) -> Bookmark:
    """1.0.0 took for a title some text that now needs its ';', which is added."""
    text, index = field(document, "text", str), field(document, "index", int)
    file, origin = cut_into_levels(text), origin_at(optional(document, "path", str))
    if numbers := {mistake.line for entry in entries(text) for mistake in entry.mistakes}:
        lines = (f"; {x}" if n in numbers else x for n, x in enumerate(split_lines(text), 1))
        file = cut_into_levels(file.line_end.join(lines) + file.line_end)
        origin = Download((checksum(text),), retyped=True)
    if not 0 <= index < len(file.sources):
        raise ValueError("it names a level that is not there")
    return Bookmark(Pack(field(document, "name", str), file, origin), index)
