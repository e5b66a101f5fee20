"""Writing and sharing a level in the page."""

import pytest

from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels

STROKES = {
    "chamber": {"exit": (0, 2.5), "explorer": (2.5, 2.5), "white scorpion": (5.5, 5.5)},
    "stage": {"block": (1.5, 1.5), "goal": (1.5, 4.5), "trap": (1.5, 2.5)},
}


def build(tab, kind, press, press_at):
    press("Your levels")
    press({"chamber": "maze", "stage": "block"}[kind])  # by icon, as a phone shortens the label
    for brush, (row, column) in STROKES[kind].items():
        tab.expect_status("Editing")
        press(brush)
        tab.expect_status(f"Brush: {brush}")
        press_at(*tab.on_page(f"app.screen.board.point({row}, {column})"))
    tab.expect_status("Par 2")


@pytest.mark.parametrize("kind", STROKES)
def test_a_level_is_built_played_saved_reopened_and_linked(tab, new_tab, tmp_path, kind):
    build(tab, kind, tab.click, tab.page.mouse.click)
    tab.press("t")
    tab.page.keyboard.type("Größe <b>")
    tab.press("Enter")
    with tab.page.expect_download() as download:
        tab.press("Control+s")
    download.value.save_as(tmp_path / "mine.txt")
    (saved,) = read_levels((tmp_path / "mine.txt").read_text(encoding="utf-8"))
    assert saved.title == "Größe <b>"
    moves = solve(saved.plan.rules()).moves

    tab.press("e")
    tab.play(moves)
    tab.expect_status("Solved in 2")

    tab.open_file(tmp_path / "mine.txt")
    tab.expect_status("Größe <b>. Move 0")
    tab.play(moves[0])
    tab.click("More")
    tab.click("Share")
    tab.click("Link with moves")
    tab.expect_status("Copied")
    link = tab.page.evaluate("navigator.clipboard.readText()")

    tab = new_tab()
    tab.visit(link)
    tab.expect_status("Größe <b>. Move 1")
    tab.play(moves[1])
    tab.expect_status("Solved in 2")


def test_work_by_touch_survives_a_closed_tab(phone):
    build(phone, "stage", phone.tap, phone.page.touchscreen.tap)
    phone.reload()
    phone.expect_status("Editing Untitled stage. Par 2")
    url, closed = phone.page.url, phone.page
    phone.page = closed.context.new_page()
    closed.close()
    phone.visit(url)
    phone.tap("Your levels")
    phone.expect_status("My levels")
    phone.press("Enter")
    phone.expect_status("Editing Untitled stage. Par 2")


def test_a_pack_made_by_mouse_is_won_in_a_fresh_browser(tab, new_tab):
    build(tab, "stage", tab.click, tab.page.mouse.click)
    for name in ("back", "Menu of 1", "Copy", "Menu of 2", "Edit"):
        tab.click(name)
    tab.expect_status("Editing")
    mouse = tab.page.mouse
    mouse.move(0, 0)  # the goal may be where Edit was, and this is no double click
    goal, further = (tab.on_page(f"app.screen.board.point(1.5, {at})") for at in (4.5, 7.5))
    mouse.move(*goal)
    mouse.down()
    mouse.move(*further, steps=3)
    mouse.up()
    tab.expect_status("Par 4")
    tab.click("back")
    tab.click("Share")
    tab.click("Copy link")
    tab.expect_status("Copied a link to the whole pack")

    friend = new_tab()
    friend.visit(tab.page.evaluate("navigator.clipboard.readText()"))
    friend.expect_status("My levels, 1 of 2: Level 1. Par 2")
    for moves in ("RR", "RRRR"):
        friend.press("Enter")
        friend.play(moves)
        friend.expect_status(f"Solved in {len(moves)}")
    friend.press("Enter")
    friend.expect_status("2 of 2: Level 2. Par 4, 3 of 3 stars")
