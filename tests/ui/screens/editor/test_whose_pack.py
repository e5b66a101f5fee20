"""Which pack a paste, a file or a copy belongs to."""

import pytest
from driver import Driver
from samples import MAZE, STAGE, level_of

from tombtumble.files.links import make_link
from tombtumble.hosts.desktop.storage import LocalDisk

FAULTY = "; Mine\n3 5\nS..G.\n.....\n....."
MENDED = FAULTY.replace("3 5", "3 5 2")


def cards(game):
    other = Driver(game.storage)
    other.app.game.go_home()
    screen = other.click("Your levels").screen
    return [screen.card(index)[1:3] for index in range(len(screen))]


def paste_and_mend(game, text=FAULTY, mended=MENDED):
    return game.pasting(text).click("Mend the text").typing(mended).press("Ctrl+Enter")


def edited(game):
    return game.press("e").click("trap").click_board(1.5, 2.5)


def test_the_same_faulty_text_pasted_into_its_own_pack_adds_one_level():
    game = paste_and_mend(Driver()).press("e", "+").click("New stage")
    game.app.game.go_home()
    paste_and_mend(game.wait(1).click("Your levels").press("Enter"))
    assert "Added 1 level." in game.status
    assert cards(game) == [("Pasted text", "3 levels · not saved")]


def test_a_stray_paste_leaves_no_card_and_a_mended_scala_grid_leaves_one():
    game = Driver().pasting("milk, eggs").click("Mend the text").press("Escape")
    assert cards(game) == []
    paste_and_mend(game, "ooo---\noSoo?o\noooooT", "ooo---\noSoooo\noooooT")
    assert cards(game) == [("Pasted text (converted).txt", "1 level · not saved")]


@pytest.mark.parametrize("keys", [["e"], ["e", "n"], ["e", "e"]])
@pytest.mark.parametrize(
    "text", [MENDED, FAULTY, make_link("https://a.example/", level_of(MENDED))]
)
def test_a_paste_in_the_editor_or_over_it_adds_to_the_pack(text, keys):
    game = Driver().open(STAGE).press(*keys)
    paste_and_mend(game) if text == FAULTY else game.pasting(text)
    assert game.status.startswith("Editing Mine")
    assert cards(game) == [("levels.txt", "2 levels · not saved")]


def test_text_that_is_mended_for_a_pack_still_goes_into_it_after_a_reload():
    game = Driver().open(STAGE + MAZE).press("Escape").pasting(FAULTY).click("Mend the text")
    assert "Added 1 level." in game.typing(MENDED).reloaded().press("Ctrl+Enter").status
    assert cards(game) == [("levels.txt", "3 levels · not saved")]


def test_a_download_that_is_opened_again_is_its_own_pack_with_the_later_changes():
    game = Driver().click("Your levels").click("New stage").pasting(STAGE)
    game.press("Ctrl+s", "Escape").wait(9)
    ((name, text),) = game.downloads.items()
    edited(game).open(text, name)
    assert "This is your pack My levels. Your unsaved changes are back." in game.status
    assert cards(game) == [("My levels", "1 level · not saved")]


def test_a_file_that_was_renamed_keeps_its_changes_but_a_copy_does_not_take_them(tmp_path):
    old, copy, new = (tmp_path / name for name in ("old.txt", "copy.txt", "new.txt"))
    old.write_text(STAGE)
    copy.write_text(STAGE)
    game = Driver(disk=LocalDisk())
    game.app.open_path(str(old))
    edited(game).app.open_path(str(copy))
    assert not game.screen.bookmark.pack.unsaved
    old.rename(new)
    game.app.open_path(str(new))
    game.press("e", "Ctrl+s")
    assert ("#S^" in new.read_text(), old.exists(), copy.read_text()) == (True, False, STAGE)


def test_each_edit_of_a_shipped_level_starts_from_that_level():
    game = Driver().click("Play").press("Enter")
    level = game.screen.level
    game.press("e", "t").typing("First").press("Enter", "Ctrl+s", "Escape", "e")
    assert (game.screen.level, game.screen.pack.unsaved) == (level, False)
    assert cards(game) == [(level.title, "First")]


@pytest.mark.parametrize("changed", [False, True])
@pytest.mark.parametrize("way_in", ["shipped", "file", "blank"])
def test_a_reload_returns_to_the_editor(way_in, changed):
    game = Driver()
    if way_in == "blank":
        game.click("Your levels").click("New stage")
    elif way_in == "file":
        game.open(MAZE + STAGE).press("PageDown", "e")
    else:
        game.click("Play").press("Enter", "e")
    if changed:
        game.press("t").typing("Changed").press("Enter")
    again = game.reloaded().reloaded()
    assert (again.status[:7], again.screen.level) == ("Editing", game.screen.level)
    assert len(cards(again)) == (changed or way_in == "file")


@pytest.mark.parametrize("way_in", [["e", "t"], ["Escape", "t"], ["e", "n", "Introduction"]])
def test_a_title_or_introduction_that_would_turn_into_the_hint_is_refused(way_in):
    game = Driver().open(STAGE + MAZE)
    for step in way_in:
        game.click(step) if step == "Introduction" else game.press(step)
    assert "is read as the level's hint" in game.typing("hint: go on").press("Enter").status
    assert "is read as" not in game.typing("A hint: go on").press("Enter").status
    assert "; A hint: go on" in game.screen.pack.text


def test_an_earlier_download_is_said_to_be_one_and_can_be_gone_back_to():
    game = Driver().open(STAGE + MAZE).press("Escape", "Ctrl+s")
    (first,) = game.downloads.values()
    game.press("Delete", "Ctrl+s").wait(9).open(first)
    assert "an earlier version of levels.txt" in game.status
    game.app.game.go_home()
    game.click("Your levels").press("Enter", "Escape", "n").click("Discard all changes")
    assert game.screen.pack.text == first


def test_a_pack_that_was_only_named_is_not_forgotten():
    game = Driver().pasting(STAGE + MAZE).press("Escape").click("Rename the pack")
    game.typing("Course").press("Enter")
    for number in range(10):
        game.open(f"; {number}\n{STAGE}")
    assert ("Course", "2 levels") in cards(game)
