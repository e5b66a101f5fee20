import os
import time
from pathlib import Path

import pytest
from driver import Driver
from samples import STAGE

from tombtumble.hosts.desktop.storage import FolderStorage, LocalDisk


def test_a_pack_is_flushed_once_editing_pauses(home, monkeypatch):
    flushed, storage = [], FolderStorage(home)
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.fstat(file).st_ino))
    storage.write("pack-1", "{}")
    storage.flush(after=60)
    assert not flushed
    storage.flush(after=0)
    storage.flush(after=0)
    assert flushed == [(home / "pack-1.json").stat().st_ino, home.stat().st_ino]


def test_what_a_killed_write_left_is_removed_when_the_file_is_next_used(tmp_path):
    for name in ("mine.txt", ".notes.partial", ".0123456789abcdef.partial"):
        (tmp_path / name).write_text(STAGE)
    LocalDisk().read(str(tmp_path / "mine.txt"))
    assert {path.name for path in tmp_path.iterdir()} == {"mine.txt", ".notes.partial"}


def test_a_replace_is_tried_again_while_a_scanner_holds_the_file(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(), PermissionError()]

    def held(path, target):
        if refusals:
            raise refusals.pop()
        replace(path, target)

    monkeypatch.setattr(Path, "replace", held)
    LocalDisk().write(str(tmp_path / "mine.txt"), b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize("keys", [["o", "Home"], ["e", "Ctrl+s"]])
@pytest.mark.parametrize("name", ["a\0b", "~a\0b"])
def test_a_nul_in_a_files_name_gets_a_message(keys, name):
    game = Driver(disk=LocalDisk()).open(STAGE).press(*keys, "Enter")
    game.app.retype(name)
    assert "cannot hold a NUL" in game.press("Enter").status


def test_the_day_is_the_players_own(window, monkeypatch):
    days = set()
    for zone in ("WEST+12", "EAST-14"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            days.add(window.today())
    time.tzset()
    assert len(days) == 2
