"""The game as a recipient has it: one file, in an empty folder, with no network."""

import pytest
from samples import MAZE, STAGE
from serving import built_site

from tombtumble.cli.main import main
from tombtumble.files.edition import GAME_FILE

AS_A_RECIPIENT = {"offline": True, "permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture(scope="module")
def game_file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("private")
    (folder / "pack.txt").write_text(f"; </script><!--\n{MAZE}; Second\n{STAGE}")
    words = ["web", "--build", folder / "game.html", "--levels", folder / "pack.txt"]
    assert main(list(map(str, words))) == 0
    return folder / "game.html"


def downloaded(tab, act, folder):
    with tab.page.expect_download() as arrival:
        act()
    arrival.value.save_as(path := folder / arrival.value.suggested_filename)
    return path


def test_it_is_played_reloaded_and_handed_on_without_the_saves(new_tab, game_file, tmp_path):
    tab = new_tab(**AS_A_RECIPIENT)
    tab.visit(game_file.as_uri())
    tab.expect_status("^</script><!--. Move 0")
    tab.play("LD")
    tab.reload()
    tab.play("DR")
    tab.expect_status("Solved in 4")
    tab.press("l")
    tab.expect_status("Copied a link")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{GAME_FILE}#v=1")
    tab.press("Escape")
    tab.click("Share")
    tab.expect_status("Selected: Save pack as a game")
    tab.press("Enter")
    tab.expect_status("Name the game")
    tab.page.keyboard.press("ControlOrMeta+a")
    tab.page.keyboard.type("Week 2")
    second = downloaded(tab, lambda: tab.press("Enter"), tmp_path)
    assert second.name == "week-2.html"

    other = new_tab(**AS_A_RECIPIENT)
    other.visit(second.as_uri())
    other.expect_status("^</script><!--. Move 0")
    assert other.python("app.screen.bookmark.pack.name") == "Week 2"
    assert other.python("app.game.session.saves.names('win-')") == []
    other.page.evaluate("text => navigator.clipboard.writeText(text)", link)
    other.press("PageDown", "Escape", "Escape", "ControlOrMeta+v")
    other.expect_status("^</script><!--. Move 0")

    # Another file on the same disk shares the stars, and so opens on the level that is not won.
    tab.page.evaluate("localStorage['tomb-and-tumble file 99/settings'] = 'later'")
    tab.visit(second.as_uri())
    tab.expect_status("^Second. Move 0")
    assert tab.page.evaluate("localStorage['tomb-and-tumble file 99/settings']") == "later"


def test_where_the_browser_keeps_nothing_the_game_says_so(new_tab, game_file):
    tab = new_tab(**AS_A_RECIPIENT)
    tab.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    tab.visit(game_file.as_uri())
    tab.play("L")
    tab.expect_status("Move 1.*Not saved: the browser's storage is disabled")


def test_the_site_offers_it(tab, tmp_path):
    tab.click("Settings")
    path = downloaded(tab, lambda: tab.click("Download"), tmp_path)
    assert path.name == GAME_FILE
    assert abs(path.stat().st_size - len(built_site()[GAME_FILE])) < 5_000


def test_a_pack_with_a_mistake_is_refused_before_anything_is_written(tmp_path, capsys):
    (tmp_path / "pack.txt").write_text("1 3 2\nS?G\n")
    for target in tmp_path / "game.html", tmp_path / "site":
        assert main(["web", "--build", str(target), "--levels", str(tmp_path / "pack.txt")]) == 2
        assert "pack.txt:2:2" in capsys.readouterr().err
        assert not target.exists()
