"""The files in the `_release` folders were written by those releases, as they were played."""

import json
import tomllib
from pathlib import Path
from zlib import crc32

import pytest
from driver import Driver, MemoryStorage
from samples import MAZE, SPLIT, STAGE, level_of

from tombtumble.files.reader import read_levels
from tombtumble.hosts.desktop.storage import LocalDisk
from tombtumble.resources import shipped_levels
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.session.play.progress import Win, fingerprint

FOLDER = Path(__file__).parent / "first_release"
SECOND, THIRD = FOLDER.with_name("second_release"), FOLDER.with_name("third_release")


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
    assert packs.keys() == {"pack.txt"}
    assert [level.title for level in packs["pack.txt"].levels] == ["Two", "One", "Three"]
    (faulty,) = game.app.game.session.broken_texts.stored().values()
    assert faulty.text.endswith("; No goal\n1 4 2\nS..G\n4 7\nS..#...\n")

    Bookmark(packs["pack.txt"], 1).discard_changes()
    assert packs["pack.txt"].sources[1] == f"; One\n{STAGE}".strip()
    assert "Streak: 1 day" in game.press("Escape", "Escape").click("Daily").status
    game.open(MAZE).press("Escape").click("Endless").click("Rolling Block").click("Easy")
    assert "The Forgotten Steps. Move 2" in game.status


def test_the_second_releases_bookmark_finds_its_level_in_a_pack_by_its_checksum():
    saves = old_saves(folder=SECOND)
    moved = {"pack": "pack-1a8e17a17b7b8cd8", "checksum": crc32(f"; Two\n{MAZE}".strip().encode())}
    saves["bookmark"] = json.dumps(json.loads(saves["bookmark"]) | moved | {"index": 2})
    assert Driver(saves).status.startswith("Two.")


def test_a_board_that_the_second_release_began_empty_goes_back_to_the_editor():
    blank = "2 3 2\n...\n...\n"
    pack = {"name": "My levels", "downloaded": False, "text": blank, "changed": ["2 3 2\nS..\n..."]}
    game = Driver(MemoryStorage({"pack-1": json.dumps(pack | {"version": 1})}))
    assert "Editing Untitled stage. The level has no goal" in game.press("e", "Enter").status


@pytest.mark.parametrize(
    ("file", "index", "title"),
    [("chambers-3-locks", 1, "Turnkey"), ("stages-2-sluices", 7, "Fair Exchange")],
)
def test_the_second_releases_bookmark_follows_its_level_to_another_file(file, index, title):
    bookmark = {"chapter": f"expedition/{file}.txt", "index": index, "finished": False}
    game = Driver(MemoryStorage({"bookmark": json.dumps(bookmark | {"version": 1})}))
    assert game.status.startswith(f"{title}. Move 0")


@pytest.mark.parametrize("kind", [MemoryStorage, Full, None])
def test_the_third_releases_saves_and_its_export_open_whole(kind):
    game = Driver(kind and old_saves(kind, THIRD))
    if not kind:
        assert "Imported 7 wins" in game.open((THIRD / "export.json").read_text()).status
        game.click("Continue")
    assert "One Too Many. Move 2" in game.status
    session = game.app.game.session
    packs = {
        each.name: session.library.get(name) for name, each in session.library.stored().items()
    }
    unsaved = {name: pack.unsaved for name, pack in packs.items()}
    assert unsaved == {"mended.txt": True, "kept.txt": False, "pack.txt": True}
    assert (packs["kept.txt"].download.downloaded, "#S^" in packs["pack.txt"].text) == (True, True)
    assert [each.text for each in session.broken_texts.stored().values()] == [
        "; Half mended\n1 4 2\nS...\n"
    ]
    assert session.endless.half_played("maze", "Medium, one stone").title == "The Moonlit Gallery"
    assert "1 of 12 seals · 18 stars · 1-day" in game.press("Escape", "Escape").finish_work().status


def test_each_document_is_upgraded_once_and_none_is_left_old():
    for folder in FOLDER, SECOND, THIRD:
        storage = Driver(old_saves(folder=folder)).storage
        versions = {
            json.loads(text)["version"] for name, text in storage.items() if name[:3] != "win"
        }
        assert (versions, [name for name in storage if "." in name]) == ({2}, [])
        before = dict(storage)
        Driver(storage).app.game.session.saves.upgrade()
        assert storage == before


def won_in(release):
    acts = [
        act
        for act in tomllib.loads(shipped_levels("released.toml"))["act"]
        if act["release"] == release
    ]
    win = json.dumps({"version": 1, "moves": "R", "helped": False, "par": 1})
    return MemoryStorage({f"win-{level}": win for act in acts for level in act["levels"]})


@pytest.mark.parametrize("exported", [False, True])
def test_who_finished_the_second_release_has_their_seals_back_and_is_told_once(exported):
    old = won_in("2.0.0")
    game = Driver(None if exported else old)
    if exported:
        saves = {name: json.loads(text) for name, text in old.items()}
        game.open(json.dumps({"version": 1, "format": "tomb-and-tumble progress", "saves": saves}))
    assert "now at the end of the Archive, in The Side Passages" in game.status
    assert "9 of the 12 seals" in game.status
    assert "stela-pillar" in game.app.game.session.standing.prizes.won
    game.press("Escape")
    assert "The door opens" in (game.click("Play") if "Play" in game.labels else game).status
    again = Driver(game.press("Enter").storage).finish_work()
    assert again.status.startswith("Main menu. 9 of 12 seals")


def test_who_finished_the_third_release_keeps_the_ending_and_sees_no_scene_again():
    game = Driver(won_in("3.0.0"))
    prizes = game.app.game.session.standing.prizes
    assert (len(prizes.won), prizes.shown) == (17, prizes.won)  # with three of the archive's
    assert "39 levels that you won are now at the end of the Archive" in game.app.game.session.news


def test_what_an_older_tab_sets_aside_as_too_new_comes_back():
    game = Driver().open(STAGE).press("e").click("trap").click_board(1.5, 2.5)
    for name in [name for name in game.storage if name.startswith("pack")]:
        game.storage.rename(name, f"{name}.kept-1")
    again = Driver(game.storage)
    assert "#S^" in again.screen.bookmark.pack.text
    assert not [name for name in again.storage if "." in name]
