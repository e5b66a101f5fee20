"""Making a pack: its list, the recent packs, and sharing it."""

import pytest
from driver import Driver
from samples import MAZE, SPLIT, STAGE

from tombtumble.drawing.shapes import Layer
from tombtumble.files.reader import read_levels
from tombtumble.hosts.desktop.storage import LocalDisk

FILE = f"; One\n; about one\n{STAGE}\n; Two\n{MAZE.lower()}\n; Three\n{SPLIT}\n; the end\n"


def titles(game):
    return [level.title for level in game.screen.pack.levels]


def test_a_file_opens_ready_for_a_move_beside_its_levels():
    game = Driver().open(FILE).move("R")
    assert "One. Move 1" in game.status
    assert "Three. Move 0" in game.click("Three").status
    game.click("All 3").wait(0.1).finish_work()
    assert "3 of 3: Three. Par 8." in game.status


def test_the_strip_stays_from_level_to_level_and_turns_with_the_wheel():
    game = Driver().open(FILE * 5).press("PageDown", "PageUp")
    game.app.wheel(20)
    game.app.frame(0)
    assert [command.label for _, command in game.app.buttons[-2:]] == ["Three", "All 15"]


def test_levels_are_copied_moved_renamed_deleted_and_added_with_undo():
    game = Driver().open(FILE).press("Escape", "c", ".", "t")
    game.app.retype("Four")
    assert titles(game.press("Enter", "Home", "Delete")) == ["Two", "Four", "Three"]
    text = game.press("Ctrl+s").downloads["levels.txt"]
    assert all(part in text for part in ("; about one", MAZE.lower(), "; the end"))
    assert [level.title for level in read_levels(text)] == ["Two", "Four", "Three"]
    assert "Editing Untitled stage" in game.click("Add").click("New stage").status
    assert "Level 4: The level has no" in game.press("Escape", "l").status
    assert (
        game.press("Escape", *"zzzzz").screen.pack.sources
        == Driver().open(FILE).screen.bookmark.pack.sources
    )
    assert titles(game.press(*"yyyy")) == ["Two", "Four", "Three"]


def test_the_mouse_drags_a_card_into_place():
    game = Driver().open(FILE).press("Escape")
    first, _, last = (
        rect.moved(-60, 60).centre for rect, each in game.app.buttons if each.icon == "dots"
    )
    game.app.pointer_down(*first)
    game.app.pointer_move(*last)
    game.wait(0.1).app.pointer_up(*last)
    assert titles(game) == ["Two", "Three", "One"]


def test_a_pack_link_opens_on_its_list_with_the_receivers_own_stars():
    sender = Driver().open(FILE).press("Escape", "l")
    assert "no public site" in sender.status
    receiver = Driver().open(STAGE).move("RRRRRR")
    receiver.app.paste(f"look at this!! {sender.clipboard} have fun")
    receiver.wait(0.1).finish_work()
    assert "levels, 1 of 3: One. Par 6, 3 of 3 stars." in receiver.status


def test_the_site_for_links_can_be_named():
    game = Driver().open(FILE).press("Escape", "n").click("Site for links")
    game.app.retype("example.org/tomb/")
    assert game.press("Enter", "l").clipboard.startswith("https://example.org/tomb/#v=")
    assert "no public site" not in game.status


def test_recent_packs_have_their_own_names_and_ask_before_work_is_removed():
    game = Driver().press("e")
    for _ in range(2):
        game.click("New stage").click("goal").click_board(1.5, 1.5).press("Escape", "Escape")
    assert "1 of 2 packs: My levels 2. 1 level · not saved" in game.status
    assert "of 2 packs" in game.press("Delete", "Enter").status
    assert "1 of 1 packs: My levels." in game.press("Delete").click("Remove").status


def test_a_generated_level_is_a_start():
    game = Driver().press("e").click("Generate").click("Easy stage").finish_work()
    assert "Editing Untitled stage. Par" in game.status
    assert "not saved" in Driver(game.storage).press("e").status


def test_someone_elses_format_is_saved_as_a_new_file(tmp_path):
    (tmp_path / "kata.txt").write_text("B11X\n1111\n")
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(tmp_path / "kata.txt"))
    assert "Files in" in game.press("e", "Ctrl+s").status


@pytest.mark.parametrize(
    ("opened", "words"),
    [(STAGE, "after 3 moves the level is unfinished"), (None, "look like moves")],
)
def test_pasted_moves_play_on_the_level(opened, words):
    game = Driver().open(opened) if opened else Driver()
    game.app.paste("R2, right")
    assert words in game.wait(1).status


def test_a_friends_pack_offers_play_first():
    game = Driver().open(FILE).press("Escape", "l")
    assert "One. Move 0" in Driver().open(game.clipboard).click("Play").status


def test_a_card_shows_its_level_as_played_without_the_editors_grid():
    def size(shape):
        return sum(map(size, shape.shapes())) if isinstance(shape, Layer) else 1

    def picture(text):
        game = Driver().open(text + MAZE).press("Escape").wait(0.2)
        layers = (each for each in game.app.frame(0).drawing if isinstance(each, Layer))
        return next(each for each in layers if text.strip() in each.key)

    assert size(picture("3 4 2\nS..G\n____\n____\n")) == size(picture("2 4 2\nS..G\n____\n"))


def test_discarding_changes_after_a_reorder_puts_back_that_level_alone():
    game = Driver().open(FILE).press("e").click("trap").click_board(1.5, 2.5)
    game.press("Escape", "Escape", ".", "Home", "e", "n")
    assert not next(each for each in game.screen.options if "Discard" in each.label).enabled
    game.press("Escape", "Escape").wait(0.1).press("ArrowRight", "e", "n").click(
        "Discard changes"
    ).press("Escape")
    assert titles(game) == ["Two", "One", "Three"]
    assert "^" not in game.screen.pack.text


@pytest.mark.parametrize("dialog", ["t", "r"])
def test_an_open_dialog_changes_the_level_as_another_tab_has_left_it(dialog):
    first = Driver().open(FILE).press("e", dialog)
    second = Driver(first.storage).press("e").click("trap").click_board(1.5, 2.5)
    second.press("Escape", "Escape", ".")
    first.app.storage_changed()
    first.app.retype("New")
    first.press("Enter") if dialog == "t" else first.click("Flip").click("Mirror").click("Done")
    assert titles(first) == ["Two", "New" if dialog == "t" else "One", "Three"]
    assert ("#S^.A" if dialog == "t" else "A.^S#") in first.screen.pack.sources[1]


def test_a_change_to_a_level_that_another_tab_deleted_brings_it_back():
    first = Driver().open(FILE).press("e", "t")
    Driver(first.storage).press("Escape", "Delete")
    first.app.storage_changed()
    first.app.retype("Back")
    assert titles(first.press("Enter")) == ["Back", "Two", "Three"]


def test_a_stale_window_asks_before_it_removes_unsaved_work():
    stale = Driver().open(STAGE).press("Escape", "e")
    Driver(stale.storage).press("e").click("trap").click_board(1.5, 2.5)
    assert "Remove it?" in stale.press("Delete").status


@pytest.mark.parametrize("key", ["l", "Ctrl+s"])
def test_a_pack_with_a_blank_level_is_neither_shared_nor_saved(key):
    game = Driver().press("e", "2", "Escape", key)
    assert "Not finished yet" in game.status
    assert not (game.clipboard or game.downloads)


def test_a_bare_title_that_would_be_misread_in_its_new_place_stops_a_save():
    game = Driver().open(f"A is soft\n{MAZE}{STAGE}").press("Escape", ".", "Ctrl+s")
    assert "Level 2: Its title would be taken for part of the level above" in game.status


def test_a_file_whose_download_was_cancelled_reopens_with_its_edits():
    game = Driver().open(FILE).press("e").click("trap").click_board(1.5, 2.5).press("Ctrl+s")
    again = Driver(game.storage).open(FILE)
    assert "your later changes are shown" in again.status
    assert "^" in again.screen.level.text()
    assert not again.open(game.downloads["levels.txt"]).screen.bookmark.pack.unsaved
    assert len(again.app.game.session.library.stored()) == 1


def test_levels_that_are_pasted_into_a_list_are_added_to_it():
    game = Driver().open(f"; Linked\n{STAGE}").press("l").open(FILE).press("Escape")
    game.paste()
    game.app.paste(f"; Typed\r\n{MAZE}; Last\n{STAGE}")
    assert titles(game) == ["One", "Two", "Three", "Linked", "Typed", "Last"]
    game.app.open_link(game.clipboard)
    assert "Linked. Move 0" in game.status


def test_undo_outlasts_another_tabs_change_and_leaves_that_alone():
    first = Driver().open(FILE).press("Escape", "Delete")
    second = Driver(first.storage).press("Escape", "End", "t")
    second.app.retype("Theirs")
    second.press("Enter")
    first.app.storage_changed()
    assert titles(first.press("z")) == ["One", "Two", "Theirs"]


def test_faulty_text_that_is_pasted_into_a_list_joins_it_once_mended():
    game = Driver().open(FILE).press("Escape")
    game.app.paste("; New\n1 4\nS..G")
    game.click("Mend the text").app.retype_lines("; New\n1 4 2\nS..G")
    assert titles(game.press("Ctrl+Enter")) == ["One", "Two", "Three", "New"]
    assert len(game.app.game.session.library.stored()) == 1
