import errno
import json
import subprocess
import sys

import pytest
from driver import Driver, MemoryStorage
from hypothesis import given
from hypothesis import strategies as st
from samples import MAZE, ROOT, STAGE, level_of

from tombtumble.core.solver.search import solve
from tombtumble.hosts.desktop.storage import FolderStorage, LocalDisk
from tombtumble.session import backup
from tombtumble.session.packs import stored as stored_packs
from tombtumble.session.play.progress import Win, fingerprint

STAGE_ID = fingerprint(level_of(STAGE).plan)


def best(game, text=STAGE):
    return game.app.game.session.progress.best(fingerprint(level_of(text).plan))


def test_the_game_resumes_mid_level_with_its_history(home):
    Driver(FolderStorage(home)).open(STAGE).move("RRR").press("r").move("RR").press("z")
    game = Driver(FolderStorage(home))
    assert "Move 1" in game.status
    assert [game.press(key).screen.attempt.count for key in "yzzz"] == [2, 1, 0, 3]


def test_progress_follows_a_level_to_another_file_and_title():
    game = Driver().open(STAGE).move("RRRRRR").open(f"{MAZE}; Renamed\n{STAGE}", "other.txt")
    assert best(game, f"; Renamed\n{STAGE}") == Win("RRRRRR", helped=False, par=6)


@pytest.mark.parametrize(("length", "stars"), [(10, 3), (11, 2), (15, 2), (16, 1)])
def test_stars(length, stars):
    assert Win("X" + "R" * length, False, 10).stars == stars


def test_help_leaves_a_mark_until_a_clean_win():
    game = Driver().open(STAGE).press("h").move("RRRRRR")
    assert best(game).helped
    assert best(game.press("r", "z")).helped
    game.press("r").move("RRRRRR")
    assert not best(game).helped


def test_two_windows_keep_each_others_wins(home):
    first, second = (Driver(FolderStorage(home)).open(STAGE) for _ in range(2))
    first.move("RRRRRR").open(MAZE).move("LDDR")
    second.move("RLRRRRRR")
    assert (best(second).length, best(second, MAZE).length) == (6, 4)


@pytest.mark.parametrize(
    ("content", "notice"), [(b"\xff{", "damaged"), (b"", "damaged"), (b'{"version": 3}', "newer")]
)
def test_a_damaged_or_newer_save_is_kept_aside_and_reported(home, content, notice):
    home.mkdir()
    (home / f"win-{STAGE_ID}.json").write_bytes(content)
    game = Driver(FolderStorage(home)).open(STAGE).move("RRRRRR")
    assert notice in game.status
    assert (home / f"win-{STAGE_ID}.kept-1.json").read_bytes() == content
    assert best(game).length == 6


def test_a_full_disk_costs_only_a_notice():
    class Full(MemoryStorage):
        def write(self, name, text):
            raise OSError(errno.ENOSPC, "No space left on device")

    game = Driver(Full()).open(STAGE).move("RRRRRR")
    assert "no space left" in game.app.game.unsaved
    assert best(game).stars == 3


def test_a_folder_that_cannot_be_made_costs_only_a_notice(home):
    home.write_text("a file is in the way")
    game = Driver(FolderStorage(home)).open(STAGE).move("RRRRRR")
    assert "Solved in 6" in game.status
    assert "Not saved" in game.app.game.unsaved


def test_being_killed_during_a_save_loses_nothing_that_was_saved(home):
    Driver(FolderStorage(home)).open(STAGE).move("RLRRRRRR")
    program = f"""
import os, signal
from tombtumble.hosts.desktop.storage import FolderStorage, LocalDisk, home
os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)
FolderStorage(home()).write("win-{STAGE_ID}", "{{ half a sa")
"""
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT / "game").returncode == -9
    assert best(Driver(FolderStorage(home))).length == 8


def test_progress_moves_to_another_host_and_keeps_the_better_win(home):
    browser = Driver().open(MAZE).move("LDDR").open(STAGE).move("RLRRRRRR")
    browser.press("Escape").click("Settings").click("Export progress")
    (exported,) = browser.downloads.values()
    desktop = Driver(FolderStorage(home)).open(STAGE).move("RRRRRR").open(exported)
    assert "Imported 2 wins" in desktop.status
    assert (best(desktop).length, best(desktop, MAZE).length) == (6, 4)
    assert "export is cut off" in Driver().open(exported[:-9]).status


def test_settings_are_kept():
    game = Driver().press("m").open(STAGE).press("p").move("R")
    assert game.app.frame(0.05).volume == 0
    settings = Driver(game.storage).app.game.session.settings
    assert (settings.muted, settings.preview) == (True, True)


VERSION_1 = {
    "settings": {
        "volume": 30,
        "muted": False,
        "speed": 150,
        "reduced_motion": None,
        "ankh": True,
        "preview": False,
    },
    "place": {
        "name": "a.txt",
        "text": STAGE,
        "index": 0,
        "path": None,
        "chapter": None,
        "endless": None,
    },
    "win-30269b20ea8c514ee5492893": {"moves": "RLRRRRRR", "helped": True, "par": 6},
    "attempt-30269b20ea8c514ee5492893": {"runs": ["R", "RRR"], "cursor": 4, "helped": False},
    "draft-1": {"level": "; Half done\n1 3 2\nS..\n", "origin": None, "path": None},
}


def stored(documents):
    return MemoryStorage(
        {name: json.dumps({"version": 1, **each}) for name, each in documents.items()}
    )


def test_version_1_saves_open_whole():
    game = Driver(stored(VERSION_1))
    assert "Move 2" in game.status
    assert (game.app.game.session.settings.volume, best(game).stars) == (30, 2)
    assert "Editing Half done" in game.press("Escape", "e", "End", "Enter").status


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.text("RX"),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)
FIELDS = [(name, field) for name, document in VERSION_1.items() for field in [*document, "version"]]


@given(st.dictionaries(st.sampled_from(FIELDS), JUNK, min_size=1, max_size=4))
def test_saves_with_any_junk_in_them_leave_the_game_playable(junk):
    documents = {name: dict(document) for name, document in VERSION_1.items()}
    for (name, field), value in junk.items():
        documents[name][field] = value
    game = Driver(stored(documents)).wait(0.1).press("Escape", "Escape", "e").open(STAGE)
    assert "Solved in 6" in game.press("r").move("RRRRRR").status


def test_a_history_that_passes_through_a_win_survives_a_reload():
    game = Driver().open(STAGE).move("RRRRRR").press("r").move("RRR").press(*"zzzz")
    assert "Move 3" in Driver(game.storage).open(STAGE).press(*"yyyy").status


def test_a_reload_does_not_clean_a_helped_win():
    game = Driver().open(STAGE).press("v", "End", "Enter").move("R").press("r")
    again = Driver(game.storage).press("z")
    assert "Solved in 6" in again.status
    assert best(again).helped


def test_a_look_at_the_preview_is_help_and_says_so():
    game = Driver().open(STAGE).press("p")
    assert "counts as help" in game.status
    assert best(game.press("p").move("RRRRRR")).helped


def test_a_key_in_a_stale_window_shows_the_newer_attempt():
    stale = Driver().open(STAGE).move("R")
    Driver(stale.storage).move("RRR")
    assert "Move 4" in stale.move("L").status
    assert "Move 4" in Driver(stale.storage).status


def test_the_game_reopens_on_the_level_last_opened():
    first = Driver().open(f"; Played\n{STAGE}; Seen\n{MAZE}")
    Driver(first.storage).open(MAZE)
    first.move("R").press("PageDown")
    assert Driver(first.storage).status.startswith("Seen. Move 0")


def test_an_export_carries_settings_work_and_an_endless_level():
    game = Driver().press("m").open(STAGE).press("e").click("trap").click_board(1.5, 2.5)
    game.press("Escape", "Escape").click("Endless").click("Mummy Maze").click("Easy").finish_work()
    level = game.move(solve(game.screen.rules).moves[0]).screen.level
    game.press("Escape", "Escape").click("Settings").click("Export progress")
    other = Driver().open(*game.downloads.values())
    assert "2 attempts and 1 pack" in other.status
    assert other.app.game.session.settings.muted
    assert other.click("Continue").screen.level == level
    assert "Move 1" in other.status


def test_an_imported_attempt_joins_the_one_that_is_here_once():
    text = backup.export(Driver().open(STAGE).move("RRR").app.game.session).text
    game = Driver().open(STAGE).move("RL").open(text).open(text)
    assert (game.screen.attempt.runs(), game.screen.attempt.count) == (["RL", "RRR"], 3)


def test_an_export_names_the_saves_that_it_cannot_read():
    game = Driver(MemoryStorage({f"win-{STAGE_ID}": "{"}))
    assert "leaves out 1 save that" in game.click("Settings").click("Export progress").status


def test_an_export_is_offered_once_where_storage_may_vanish():
    game = Driver().wait(0.1).open(STAGE).press("e").click("trap").click_board(1.5, 2.5)
    game.storage_may_vanish = True
    assert "Selected: Continue" in game.press("Escape", "Escape").finish_work().status
    assert "Keep a copy?" in game.click("Keep a copy").status
    assert "Keep a copy" not in game.press("Escape").finish_work().labels


def test_no_copy_is_offered_after_an_import():
    game = Driver().open(STAGE).press("e").click("trap").click_board(1.5, 2.5)
    game.press("Escape", "Escape").click("Settings").click("Export progress")
    other = Driver()
    other.storage_may_vanish = True
    assert "Keep a copy" not in other.open(*game.downloads.values()).labels


def test_of_a_very_large_file_the_changed_levels_are_kept(monkeypatch):
    monkeypatch.setattr(stored_packs, "LONGEST_STORED", 100)
    game = Driver().open(f"{MAZE}; Mine\n{STAGE}{MAZE}").press("PageDown", "e")
    game.click("trap").click_board(1.5, 2.5).press("Ctrl+s")
    pack = Driver(game.storage).screen.bookmark.pack
    assert (pack.name, len(pack.levels), "#S^" in pack.text) == ("Part of levels.txt", 1, True)


@pytest.mark.parametrize(
    "keys", [".", ". . .", "c", "+ Enter", "Delete End , ,", "End c , , Home . Delete c"]
)
def test_the_unsaved_order_of_a_very_large_file_is_kept(monkeypatch, tmp_path, keys):
    monkeypatch.setattr(stored_packs, "LONGEST_STORED", 100)
    path = tmp_path / "large.txt"
    path.write_text("".join(f"1 {n} 2\nS{'.' * (n - 2)}G\n\n" for n in range(4, 14)))
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(path))
    pack = game.screen.bookmark.pack
    game.press("Escape", *keys.split())
    assert pack.unsaved
    again = Driver(game.storage, LocalDisk()).wait(0.1)
    assert again.screen.bookmark.pack.sources == pack.sources


def test_a_browser_refuses_an_order_that_it_could_not_keep(monkeypatch):
    monkeypatch.setattr(stored_packs, "LONGEST_STORED", 100)
    game = Driver().open(f"{MAZE}{STAGE}{MAZE}").press("Escape", ".")
    assert "reordered only on the desktop" in game.status
    assert not game.screen.pack.unsaved


def test_continue_never_replays_a_finished_level():
    game = Driver().click("Endless").click("Mummy Maze").click("Easy").finish_work()
    level = game.screen.level
    game.move(solve(game.screen.rules).moves)
    assert Driver(game.storage).click("Continue").finish_work().screen.level != level
