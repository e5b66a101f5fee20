"""Saves and level files on disk."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from tombtumble.files.reader import FILE_LIMIT
from tombtumble.session.packs.disk import Listing

FREQUENT = (
    "attempt-",
    "pack-",
    "text-",
    "bookmark",
    "recent",
)  # too often saved to wait for the disk
PAUSE = 1  # seconds without such a write, after which they are flushed
TRIES, BETWEEN_TRIES = 5, 0.05  # seconds; on Windows a scanner may hold a file for a moment
TEXT_EDITORS = {"win32": ["notepad"], "darwin": ["open", "-t"]}


def home() -> Path:
    return Path(os.environ.get("TOMBTUMBLE_HOME") or user_data_path("tomb-and-tumble", False))


def write_file(path: Path, data: bytes) -> None:
    """One of the user's own. Whatever goes wrong, what is already there is left whole."""
    if path.exists() and not path.is_file():  # a pipe or a device must not be renamed over
        path.write_bytes(data)
    elif path.exists() and not path.stat().st_mode & stat.S_IWUSR:  # a rename would not ask
        raise PermissionError("the file is read-only")
    else:
        target = Path(os.path.realpath(path))
        _sweep(target.parent)
        _write_atomically(target, data)


def _write_atomically(path: Path, data: bytes, flush: bool = True) -> None:
    """A reader, or the next start after a crash, finds the old text or the new, never a part."""
    for tries_left in reversed(range(TRIES)):
        partial = path.with_name(f".{os.urandom(8).hex()}.partial")
        try:
            partial.write_bytes(data)
            if flush:
                _flush(partial)
            if path.exists():
                shutil.copymode(path, partial)
            partial.replace(path)
            if flush:
                _flush_folder(path.parent)
            return
        except (PermissionError, FileNotFoundError):  # held, or swept away by another window
            if not tries_left or not os.access(path.parent, os.W_OK):
                raise
            time.sleep(BETWEEN_TRIES)
        finally:
            with suppress(OSError):
                partial.unlink()


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def _flush_folder(folder: Path) -> None:
    """A rename is on the disk only once its folder is. Windows cannot open one, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _sweep(folder: Path) -> None:
    """Remove what a write that was killed has left."""
    with suppress(OSError):
        for partial in folder.glob(f".{'[0-9a-f]' * 16}.partial"):
            partial.unlink()


def _checked(path: str) -> Path:
    if "\0" in path:
        raise OSError(errno.EINVAL, "a file's name cannot hold a NUL character")
    return Path(path)


class FolderStorage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._unflushed: set[Path] = set()
        self._written_at = 0.0
        _sweep(folder)

    def flush(self, after: float = PAUSE) -> None:
        """Put the frequent writes on the disk, if none has come for so many seconds."""
        while self._unflushed and time.monotonic() >= self._written_at + after:
            with suppress(OSError):  # it may be gone since
                _flush(self._unflushed.pop())
            if not self._unflushed:
                _flush_folder(self._folder)

    def names(self) -> list[str]:
        return [path.stem for path in self._folder.glob("*.json")]

    def read(self, name: str) -> str | None:
        try:
            return self._path(name).read_text(encoding="utf-8")
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, text: str) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        _write_atomically(self._path(name), text.encode(), flush=not name.startswith(FREQUENT))
        if name.startswith(FREQUENT):
            self._unflushed.add(self._path(name))
            self._written_at = time.monotonic()

    def rename(self, name: str, new_name: str) -> None:
        self._path(name).rename(self._path(new_name))
        _flush_folder(self._folder)

    def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


class LocalDisk:
    def __init__(self) -> None:
        self._last_listed = ""

    def listing(self, folder: str) -> Listing:
        path = Path(os.path.realpath(_checked(folder or self._last_listed)))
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
        with suppress(ValueError):  # a NUL, which is refused when the path is used
            name = os.path.expanduser(name)  # noqa: PTH111 (Path's can raise)
        return str(Path(folder, name))

    def is_folder(self, path: str) -> bool:
        return os.path.isdir(path)  # noqa: PTH112 (Path's can raise)

    def read(self, path: str) -> bytes:
        _sweep(_checked(path).parent)
        with Path(path).open("rb") as file:
            return file.read(FILE_LIMIT + 1)

    def write(self, path: str, data: bytes) -> None:
        write_file(_checked(path), data)

    def open_in_editor(self, path: str) -> None:
        import subprocess  # slow to import, and seldom needed

        command = TEXT_EDITORS.get(sys.platform, ["xdg-open"])
        if not shutil.which(command[0]):
            raise OSError(
                errno.ENOENT, f"there is no {command[0]} to open it with; open it yourself"
            )
        subprocess.Popen([*command, str(Path(path).resolve())], start_new_session=True)

    def stamp(self, path: str) -> object:
        try:
            status = _checked(path).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino
