"""Versioned documents in a host's storage. Trouble costs a notice, and never a saved byte."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple, Protocol, TypeVar

from tombtumble.core.source import InputError

VERSION = 2
Document = dict[str, Any]
Value = TypeVar("Value")
# Makes one document of three: the one that both windows began with, the other window's, and ours.
Combine = Callable[[Document | None, Document, Document], Document]
Documents = dict[str, Document]  # by name
ASIDE = ".kept-"  # and a number follow the name of a document that could not be read


class Storage(Protocol):
    """Named texts. Any method may raise OSError."""

    def names(self) -> list[str]: ...

    def read(self, name: str) -> str | None: ...

    def write(self, name: str, text: str) -> None:
        """Replace the text all at once, or not at all."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...


class NewerVersionError(ValueError):
    pass


class _Outdated(Exception):
    pass


UNREADABLE = (ValueError, RecursionError, InputError)


def field(document: Any, name: str, kind: type[Value]) -> Value:
    value = document.get(name) if isinstance(document, dict) else None
    if type(value) is not kind:
        raise ValueError(f"'{name}' is missing or of the wrong kind")
    return value


def optional(document: Document, name: str, kind: type[Value]) -> Value | None:
    return None if document.get(name) is None else field(document, name, kind)


def items(document: Document, name: str, kind: type[Value]) -> tuple[Value, ...]:
    values = tuple(field(document, name, list))
    if any(type(value) is not kind for value in values):
        raise ValueError(f"'{name}' holds something of the wrong kind")
    return values


def new_name(kind: str) -> str:
    return f"{kind}-{random.SystemRandom().getrandbits(64):016x}"


def parse(text: str) -> Document:
    document: Document = json.loads(text)
    if field(document, "version", int) > VERSION:
        raise NewerVersionError("it was made by a newer version of the game")
    return document


def stamped(name: str, document: Document) -> Document:
    """Wins have never changed shape, so they keep the version that every release can read."""
    return document | {"version": 1 if name.startswith("win-") else VERSION}


def is_outdated(name: str, document: Document) -> bool:
    return bool(document["version"] < stamped(name, {})["version"])


class _Write(NamedTuple):
    text: str | None  # None removes the document
    combine: Combine | None
    found: Document | None  # what was stored when the write was first refused
    refusal: str = ""


class Saves:
    """A write that storage refuses is kept in memory, where `load` finds it, and is tried again."""

    def __init__(
        self,
        storage: Storage,
        notify: Callable[[str], None],
        upgraded: Callable[[Documents], Documents],
    ) -> None:
        self._storage, self._notify, self._upgraded = storage, notify, upgraded
        self._unwritten: dict[str, _Write] = {}
        self._retired: set[str] = set()

    @property
    def refusal(self) -> str:
        return next((write.refusal for write in self._unwritten.values() if write.text), "")

    def names(self, prefix: str = "") -> list[str]:
        """Those that were kept aside have a dot in their names, and no prefix finds them."""
        try:
            stored = self._storage.names()
        except OSError:
            stored = []
        return sorted(
            name
            for name in {*stored, *self._unwritten} - self._retired
            if name.startswith(prefix) and not (prefix and "." in name)
            if name not in self._unwritten or self._unwritten[name].text
        )

    def load(self, name: str, read: Callable[[Document], Value]) -> Value | None:
        """What `read` makes of a document; it raises ValueError if that is damaged."""

        def read_if_current(document: Document) -> Value:
            if is_outdated(name, document):
                raise _Outdated
            return read(document)

        with suppress(_Outdated):
            return self._load(name, read_if_current)
        self.upgrade()
        with suppress(_Outdated):
            return self._load(name, read_if_current)
        return None

    def peek(self, name: str) -> Document | None:
        """A document as it is stored, of whatever version. It is not set aside if it is damaged."""
        with suppress(OSError, *UNREADABLE):
            pending = self._unwritten.get(name)
            return parse((pending.text if pending else self._storage.read(name)) or "")
        return None

    def upgrade(self) -> None:
        """Replace all that an earlier release wrote. Doing it twice is harmless."""
        old = {
            name: each for name in self.names() if ASIDE not in name and (each := self.peek(name))
        }
        new = self._upgraded(old)
        for name, document in new.items():
            if is_outdated(name, document):
                with suppress(OSError):
                    self._set_aside(name, "is damaged")
            elif document != old.get(name):
                self.store(name, document)
        self.retire(*old.keys() - new.keys())

    def store(self, name: str, document: Document, combine: Combine | None = None) -> None:
        """`combine` is used if the write is put off, and another window writes meanwhile."""
        self._retired.discard(name)
        self._write(name, json.dumps(stamped(name, document)), combine)

    def discard(self, name: str) -> None:
        self._write(name, None, None)

    def retire(self, *names: str) -> None:
        """Discard documents that others have replaced, but not before those are written."""
        self._retired.update(names)
        while self._retired and not self.refusal:
            self.discard(self._retired.pop())

    def retry(self) -> None:
        for name, write in list(self._unwritten.items()):
            self._write(name, write.text, write.combine)
        self.retire()

    def _load(self, name: str, read: Callable[[Document], Value]) -> Value | None:
        try:
            if name in self._retired:
                return None
            if name not in self._unwritten:
                return self._read(name, read)
            text = self._unwritten[name].text
            return None if text is None else read(parse(text))
        except (OSError, *UNREADABLE):
            return None

    def _write(self, name: str, text: str | None, combine: Combine | None) -> None:
        earlier, stored = self._unwritten.pop(name, None), None
        try:
            stored = self._read(name, dict)  # so that nothing unreadable is written over
            stored = None if stored and is_outdated(name, stored) else stored
            overtaken = earlier is not None and stored is not None and stored != earlier.found
            if text is None:
                if not overtaken:
                    self._storage.remove(name)
            elif earlier and stored and overtaken and combine:
                self._storage.write(name, self._combined(name, text, combine, earlier.found))
            else:
                self._storage.write(name, text)
        except OSError as error:
            cause = str(error.strerror or error)
            refusal = f"Not saved: {cause[:1].lower()}{cause[1:]}."
            found = earlier.found if earlier else stored
            self._unwritten[name] = _Write(text, combine, found, refusal)

    def _combined(self, name: str, text: str, combine: Combine, found: Document | None) -> str:
        both = self._read(name, lambda other: combine(found, other, parse(text)))
        return json.dumps(stamped(name, both)) if both else text

    def _read(self, name: str, read: Callable[[Document], Value]) -> Value | None:
        try:
            text = self._storage.read(name)
            return None if text is None else read(parse(text))
        except UNREADABLE as error:
            newer = isinstance(error, NewerVersionError)
            self._set_aside(name, "is from a newer version" if newer else "is damaged")
            return None

    def _set_aside(self, name: str, fault: str) -> None:
        taken = self._storage.names()
        aside = next(new for n in count(1) if (new := f"{name}{ASIDE}{n}") not in taken)
        self._storage.rename(name, aside)
        self._notify(f"A save {fault}. It was kept aside as {aside}.")
