"""The files in `first_release` and `second_release` were written by those, as they were played."""

import json
from pathlib import Path

import pytest
from driver import Driver, MemoryStorage
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.files.reader import read_levels
from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.session.bookmark import Bookmark
from tombtumble.session.progress import Win, fingerprint

FOLDER = Path(__file__).parent / "first_release"
SECOND = FOLDER.with_name("second_release")


class Full(MemoryStorage):
    def write(self, name, text):
        raise OSError("the storage is full")


def old_saves(kind=MemoryStorage, folder=FOLDER):
    saves = json.loads((folder / "saves.json").read_text())
    return kind({name: json.dumps(document) for name, document in saves.items()})


def assert_progress(game):
    assert game.app.game.session.progress.best(fingerprint(level_of(MAZE).plan)) == Win(
        "LDDR", False, 4
    )
    attempt = game.open(SPLIT).screen.attempt
    assert (attempt.runs(), attempt.cursor, attempt.helped) == (["R", "RR"], 3, True)


@pytest.mark.parametrize("kind", [MemoryStorage, Full])
def test_saves_and_drafts_open_whole_and_drafts_of_one_file_become_one_pack(kind):
    storage = old_saves(kind)
    Driver(storage)
    game = Driver(storage)
    session = game.app.game.session
    assert (session.settings.muted, session.settings.music) == (True, 50)
    packs = [session.library.get(name) for name in session.library.stored()]
    assert sorted([level.title for level in pack.levels] for pack in packs) == [
        ["First", "Over a bridge", "Third"],
        ["Half done"],
        ["My first stage"],
    ]
    pack = session.bookmark.pack
    assert (pack.name, session.bookmark.index) == ("pack.txt", 0)
    assert all(part in pack.text for part in ("#S^.A", "S..#G", "; the end"))
    assert any(name.startswith("draft-") for name in storage) == (kind is Full)
    assert_progress(game)


@pytest.mark.parametrize("on_disk", [False, True])
def test_a_bare_title_that_is_now_refused_is_given_its_mark(tmp_path, on_disk):
    title, path = "A raised wall stops you", tmp_path / "old.txt"
    text = f"1 10 2\r\nSA..aa...G\r\n\r\n{title}\r\n1 4 2\r\nS..G\r\n"
    path.write_bytes(text.encode())
    place = {"name": path.name, "text": text, "index": 1, "path": str(path) if on_disk else None}
    draft = {"level": f"; {title}\n1 4 2\nS.^G\n", "origin": place, "path": None}
    documents = {"place": place, "draft-d784fd97d59df8f0": draft}
    saves = {name: json.dumps(each | {"version": 1}) for name, each in documents.items()}
    game = Driver(MemoryStorage(saves), LocalDisk() if on_disk else None).wait(0.5)
    assert f"{title}. Move 0" in game.status
    game.press("e", "Ctrl+s")
    if on_disk:  # the file itself is refused, so the pack no longer follows it
        game.press("Enter").app.retype(str(path))
        game.press("Enter").click("Replace all of it")
    saved = path.read_bytes().decode() if on_disk else game.downloads[path.name]
    assert saved == text.replace(title, f"; {title}").replace("S..G", "S.^G")
    assert len(read_levels(saved)) == 2


def test_an_export_is_imported():
    game = Driver().open((FOLDER / "export.json").read_text())
    assert "Imported 1 win, 2 attempts" in game.status
    assert_progress(game)


@pytest.mark.parametrize("exported", [False, True])
def test_the_second_releases_packs_dailies_and_endless_level_open_whole(exported):
    game = Driver(None if exported else old_saves(folder=SECOND))
    if exported:
        game.open((SECOND / "export.json").read_text()).click("Continue")
    assert "The Forgotten Steps. Move 2" in game.status
    library = game.app.game.session.library
    packs = {each.name: library.get(name) for name, each in library.stored().items()}
    assert packs.keys() == {"pack.txt", "faulty.txt"}
    assert [level.title for level in packs["pack.txt"].levels] == ["Two", "One", "Three"]
    assert packs["faulty.txt"].text.endswith("; No goal\n1 4 2\nS..G\n4 7\nS..#...\n")
    assert packs["faulty.txt"].is_text

    Bookmark(packs["pack.txt"], 1).discard_changes()
    assert packs["pack.txt"].sources[1] == f"; One\n{STAGE}".strip()
    assert "Streak: 1 day" in game.press("Escape", "Escape").click("Daily").status
    game.open(MAZE).press("Escape").click("Endless").click("Rolling Block").click("Easy")
    assert "The Forgotten Steps. Move 2" in game.status


def test_a_board_that_the_second_release_began_empty_goes_back_to_the_editor():
    blank = "2 3 2\n...\n...\n"
    pack = {"name": "My levels", "downloaded": False, "text": blank, "changed": ["2 3 2\nS..\n..."]}
    game = Driver(MemoryStorage({"pack-1": json.dumps(pack | {"version": 1})}))
    assert "Editing Untitled stage. The level has no goal" in game.press("e", "Enter").status


@pytest.mark.parametrize(
    ("file", "index", "title"),
    [("chambers-3-locks", 1, "Lock It Behind Them"), ("stages-2-sluices", 7, "Fair Exchange")],
)
def test_the_second_releases_bookmark_follows_its_level_to_another_file(file, index, title):
    bookmark = {"chapter": f"expedition/{file}.txt", "index": index, "finished": False}
    game = Driver(MemoryStorage({"bookmark": json.dumps(bookmark | {"version": 1})}))
    assert game.status.startswith(f"{title}. Move 0")
