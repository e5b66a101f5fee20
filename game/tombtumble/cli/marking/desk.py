"""A fresh copy of a student's folder for each trial, so that none sees what another wrote."""

from __future__ import annotations

import os
import shutil
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from tombtumble.cli.marking.students import MODULE

MOST_FILES, MOST_BYTES = 500, 20_000_000
NEVER_COPIED = ".", "__pycache__", "venv", "node_modules"


def belongings(file: Path, others: Collection[Path]) -> list[Path]:
    """The files beside a submission and below it, the nearest first, less other submissions."""
    apart = {each if each.parent == file.parent else each.parent for each in others} - {file}
    found, size, folders = [file], 0, [file.parent]
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if path == file or path in apart or path.name.startswith(NEVER_COPIED):
                    continue
                if len(found) + len(folders) > MOST_FILES:
                    return found
                if path.is_dir():
                    folders.append(path)
                elif path.is_file() and size + path.stat().st_size <= MOST_BYTES:
                    found.append(path)
                    size += path.stat().st_size
    return found


def move_to(desk: Path, files: list[Path]) -> Path:
    """Copies them there, the submission first, and works there. Gives the submission's new path."""
    for path in files:
        copy = desk / path.relative_to(files[0].parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(PermissionError):
            shutil.copyfile(path, copy)
    shutil.copyfile(files[0], desk / f"{MODULE}.py")  # for any process that it starts to import
    os.chdir(desk)
    return desk / files[0].name
