"""The files of a host that has a disk, and noticing when one of them changes."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from tombtumble.core.source import InputError, describe
from tombtumble.files.reader import decode
from tombtumble.files.rewriting import FileText, cut_into_levels


class Listing(NamedTuple):
    folder: str
    parent: str | None
    folders: list[str]
    files: list[str]


class Disk(Protocol):
    """Files by path. Any method but `stamp` may raise OSError."""

    def listing(self, folder: str) -> Listing:
        """An empty name means the folder last listed, which at first is the working folder."""

    def join(self, folder: str, name: str) -> str: ...

    def is_folder(self, path: str) -> bool: ...

    def read(self, path: str) -> bytes:
        """May stop reading once past the limit on a file's size."""

    def write(self, path: str, data: bytes) -> None: ...

    def open_in_editor(self, path: str) -> None:
        """Hand the file to the system's text editor."""

    def stamp(self, path: str) -> object:
        """Something that changes whenever the file does; None if there is no such file."""


def file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


SECONDS_BETWEEN_LOOKS = 0.4


class FileWatch:
    def __init__(self, disk: Disk, path: str, known: FileText) -> None:
        self._disk, self.path, self._known = disk, path, known
        self._stamp: object = None
        self._next_look = 0.0
        self.trouble = ""  # what is wrong with the file as it now is

    def changed(self, now: float) -> FileText | None:
        """What the file holds, if that is news."""
        if now < self._next_look:
            return None
        self._next_look = now + SECONDS_BETWEEN_LOOKS
        stamp = self._disk.stamp(self.path)
        if stamp is None or stamp == self._stamp:
            return None
        self._stamp, name = stamp, file_name(self.path)
        try:
            text = decode(self._disk.read(self.path))
        except (OSError, InputError) as error:
            self.trouble = describe(name, error)
            return None
        self._known = file = self._known if text == self._known.text else cut_into_levels(text)
        self.trouble = file.mistake.describe(name) if file.mistake else ""
        return file if file.text else None  # editors empty a file before they write it
