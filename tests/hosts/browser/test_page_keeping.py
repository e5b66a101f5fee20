"""The page loses nothing: not to a reload, a refused download, a second tab or full storage."""

from pathlib import Path

from samples import STAGE, level_of
from tab import Tab

from tombtumble.files.links import make_link
from tombtumble.files.reader import read_levels

REFUSE_WRITES = """() => {
  globalThis.setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
}"""


def paint_trap(tab):
    tab.expect_status("Editing")
    tab.click("trap")
    tab.page.mouse.click(*tab.on_page("app.screen.board.point(1.5, 2.5)"))


def download(tab):
    with tab.page.expect_download() as started:
        tab.press("Control+s")
    return started.value


def test_edits_to_a_large_file_outlast_a_refused_download_and_reloads(tab, tmp_path):
    path = tmp_path / "pack.txt"
    path.write_text("".join(f"; Level {n}\n; {'words ' * 70}\n{STAGE}" for n in range(500)))
    tab.open_file(path)
    tab.expect_status("Level 0. Move 0")
    tab.press("e")
    paint_trap(tab)
    tab.press("Escape", "PageDown", "e")
    paint_trap(tab)
    download(tab).cancel()

    tab.reload()
    tab.expect_status("Editing Level 1")
    tab.press("Escape", "PageDown", "e")
    paint_trap(tab)
    levels = read_levels(Path(download(tab).path()).read_text())
    assert len(levels) == 500
    assert [n for n, level in enumerate(levels) if "^" in level.text()] == [0, 1, 2]


def test_a_link_two_tabs_and_an_outage(tab, site_url, tmp_path):
    tab.page.goto("about:blank")
    tab.visit(make_link(site_url, level_of(STAGE)))
    other = Tab(tab.page.context.new_page())
    other.visit(site_url)  # as a reload before the first move would
    other.expect_status("Move 0")
    other.play("RRR")
    tab.expect_status("Move 3")

    tab.page.evaluate(REFUSE_WRITES)
    tab.play("RRR")
    tab.expect_status("Solved in 6.*Not saved: the browser's storage is full")
    tab.press("Escape")
    tab.click("Settings")
    with tab.page.expect_download() as started:
        tab.click("Export progress")
    tab.open_file(started.value.path())
    tab.expect_status("Imported, but not stored")
    tab.page.evaluate("() => { Storage.prototype.setItem = setItem; }")
    other.page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('/win-'))")
    assert other.errors == []


def test_a_reload_loses_no_history_and_cleans_no_helped_win(tab, tmp_path):
    def bring(width):
        path = tmp_path / f"{width}.txt"
        path.write_text(f"; Wide {width}\n1 {width} 2\nS{'.' * (width - 2)}G\n")
        tab.open_file(path)
        tab.expect_status(f"Wide {width}")

    def is_helped():
        tab.expect_status("Solved in")
        return tab.python("app.game.session.progress.best(app.screen.playthrough._id).helped")

    bring(10)
    tab.play("RRRRRR")
    tab.press("r")
    tab.play("RRR")
    tab.press(*"zzzz")
    tab.expect_status("Solved in 6")
    bring(7)
    tab.press("v")
    tab.wait_for("game.bridge.app.game.stack.length === 3")
    tab.press("End", "Enter")
    tab.play("R")
    assert is_helped()
    tab.press("r")
    tab.expect_status("Move 0")

    tab.reload()
    tab.expect_status("Wide 7. Move 0")
    tab.press("z")
    assert is_helped()
    bring(10)
    tab.press(*"yyyy")
    tab.expect_status("Move 3")
    bring(4)
    tab.press("p", "p")
    tab.expect_status("The preview counts as help")
    tab.play("RR")
    assert is_helped()


def test_an_export_is_offered_where_the_browser_will_not_promise_to_keep_a_pack(new_tab, site_url):
    tab = new_tab()
    tab.page.add_init_script("navigator.storage.persist = async () => !(window.asked = true)")
    tab.visit(make_link(site_url, level_of(STAGE)))
    tab.expect_status("Move 0")
    tab.press("e")
    paint_trap(tab)
    tab.wait_for("window.asked")
    tab.press("Escape", "Escape")
    tab.wait_for("game.bridge.app.buttons.length > 6")
    tab.click("Keep a copy")
    with tab.page.expect_download() as started:
        tab.click("Export progress")
    assert "#S^" in Path(started.value.path()).read_text()
