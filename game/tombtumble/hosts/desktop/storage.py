"""Saves and level files on disk."""

from __future__ import annotations

import os
import shutil
import stat
from pathlib import Path

from platformdirs import user_data_path

from tombtumble.files.reader import FILE_LIMIT
from tombtumble.session.disk import Listing

FREQUENT = ("attempt-", "pack-", "bookmark", "recent")  # too often saved to wait for the disk


def home() -> Path:
    return Path(os.environ.get("TOMBTUMBLE_HOME") or user_data_path("tomb-and-tumble", False))


def write_atomically(path: Path, data: bytes, flush: bool = True) -> None:
    """A reader, or the next start after a crash, finds the old text or the new, never a part."""
    partial = path.with_name(f".{os.urandom(8).hex()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            if flush:
                file.flush()
                os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        return [path.stem for path in self._folder.glob("*.json")]

    def read(self, name: str) -> str | None:
        try:
            return self._path(name).read_text(encoding="utf-8")
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, text: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path(name), text.encode(), flush=not name.startswith(FREQUENT))

    def rename(self, name: str, new_name: str) -> None:
        self._path(name).rename(self._path(new_name))

    def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


class LocalDisk:
    def __init__(self) -> None:
        self._last_listed = ""

    def listing(self, folder: str) -> Listing:
        path = Path(os.path.realpath(folder or self._last_listed))
        with os.scandir(path) as entries:
            shown = [entry for entry in entries if not entry.name.startswith(".")]
        shown.sort(key=lambda entry: entry.name.casefold())
        self._last_listed = str(path)
        return Listing(
            str(path),
            None if path.parent == path else str(path.parent),
            [entry.name for entry in shown if self.is_folder(entry.path)],
            [entry.name for entry in shown if os.path.isfile(entry)],  # noqa: PTH113
        )

    def join(self, folder: str, name: str) -> str:
        return str(Path(folder, os.path.expanduser(name)))  # noqa: PTH111 (Path's can raise)

    def is_folder(self, path: str) -> bool:
        return os.path.isdir(path)  # noqa: PTH112 (Path's can raise)

    def read(self, path: str) -> bytes:
        with Path(path).open("rb") as file:
            return file.read(FILE_LIMIT + 1)

    def write(self, path: str, data: bytes) -> None:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.stat().st_mode & stat.S_IWUSR:  # a rename would not ask
            raise PermissionError("the file is read-only; More > Save as writes a copy")
        write_atomically(target, data)

    def stamp(self, path: str) -> object:
        try:
            status = Path(path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
