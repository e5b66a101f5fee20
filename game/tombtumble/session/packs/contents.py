"""A pack's levels in order. Each has an identity, which survives edits, moves and merges."""

from __future__ import annotations

import random
from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Mapping
from itertools import accumulate, count
from typing import NamedTuple
from zlib import crc32

from tombtumble.files.rewriting import Sources

Identity = int


class Contents(NamedTuple):
    identities: tuple[Identity, ...]
    sources: Sources

    @classmethod
    def numbered(cls, sources: Sources) -> Contents:
        return cls(tuple(range(len(sources))), sources)

    @classmethod
    def new(cls, *sources: str) -> Contents:
        return cls(tuple(random.SystemRandom().getrandbits(48) for _ in sources), sources)

    @classmethod
    def of(cls, levels: Mapping[Identity, str]) -> Contents:
        return cls(tuple(levels), tuple(levels.values()))

    def by_identity(self) -> dict[Identity, str]:
        return dict(zip(self.identities, self.sources, strict=True))

    def index_of(self, identity: Identity | None) -> int | None:
        return self.identities.index(identity) if identity in self.identities else None

    def differs_only_in(self, identity: Identity, other: Contents) -> bool:
        index = self.index_of(identity)
        if index is None or self.identities != other.identities:
            return False
        return self.spliced(index, index + 1, NOTHING) == other.spliced(index, index + 1, NOTHING)

    def spliced(self, start: int, stop: int, new: Contents) -> Contents:
        identities, sources = self
        return Contents(
            identities[:start] + new.identities + identities[stop:],
            sources[:start] + new.sources + sources[stop:],
        )


NOTHING = Contents((), ())


def checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))


def identified(sources: Sources, known: Contents) -> Contents:
    """A file's text holds no identities, so its levels are told from those that it had.

    A level is known by its text, or else by its first line, or else by the level before it.
    """
    found: dict[int, Identity] = {}  # by index

    def pair_off(old_keys: Iterable[Hashable], new_keys: Iterable[Hashable]) -> None:
        taken, waiting = set(found.values()), defaultdict[Hashable, deque[Identity]](deque)
        for identity, key in zip(known.identities, old_keys, strict=True):
            if identity not in taken:
                waiting[key].append(identity)
        for index, key in enumerate(new_keys):
            if index not in found and waiting.get(key):
                found[index] = waiting[key].popleft()

    pair_off(known.sources, sources)
    pair_off(map(_first_line, known.sources), map(_first_line, sources))
    paired = set(found.values())
    old = (identity if identity in paired else None for identity in known.identities)
    pair_off(_last_known(old), _last_known(map(found.get, range(len(sources)))))
    levels, taken = {}, set(known.identities)
    for index, source in enumerate(sources):
        levels[found[index] if index in found else _fresh_identity(source, taken)] = source
    return Contents.of(levels)


def merged(base: Contents, theirs: Contents, mine: Contents) -> Contents:
    """Two sets of changes to `base`, both made. A level that both changed is kept both ways."""
    if base in (theirs, mine) or theirs == mine:
        return mine if base == theirs else theirs
    old, their, my = base.by_identity(), theirs.by_identity(), mine.by_identity()
    they_added = {source for identity, source in their.items() if identity not in old}
    levels, taken = {}, {*old, *their, *my}
    for identity in _merged_order(base.identities, theirs.identities, mine.identities):
        was, other, own = old.get(identity), their.get(identity), my.get(identity)
        if was is None and other is None and own in they_added:
            continue
        versions = [each for each in dict.fromkeys([own, other]) if each != was] or [was]
        for source in filter(None, versions):
            levels[_fresh_identity(source, taken) if identity in levels else identity] = source
    return Contents.of(levels) if levels else mine


def _merged_order(*orders: tuple[Identity, ...]) -> list[Identity]:
    """That of the side that moved any level. What only the other has follows what it followed."""
    base, theirs, mine = orders
    common = set(base).intersection(mine)
    i_moved = [x for x in mine if x in common] != [x for x in base if x in common]
    first, second = (mine, theirs) if i_moved else (theirs, mine)
    placed, followers = set(first), defaultdict(list)
    leaders = _last_known(identity if identity in placed else None for identity in second)
    for identity, leader in zip(second, leaders, strict=True):
        if identity not in placed:
            followers[leader].append(identity)
    return [*followers[None], *(each for x in first for each in (x, *followers.get(x, ())))]


def _last_known(identities: Iterable[Identity | None]) -> Iterable[Identity | None]:
    return accumulate(identities, lambda last, each: last if each is None else each)


def _first_line(source: str) -> str:
    return source.partition("\n")[0].strip()


def _fresh_identity(source: str, taken: set[Identity]) -> Identity:
    """Made from the text, so that two windows that meet the same level agree on it."""
    identity = next(each for each in count(checksum(source)) if each not in taken)
    taken.add(identity)
    return identity
