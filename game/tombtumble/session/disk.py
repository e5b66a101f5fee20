"""The files of a host that has a disk."""

from __future__ import annotations

from typing import NamedTuple, Protocol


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
