"""What the service worker keeps, when builds change and caches are cleared."""

import json

import pytest
from tab import Tab

from tombtumble.files.edition import Edition
from tombtumble.site import build
from tombtumble.site.export import export

FETCHED = "(names) => Promise.all(names.map((name) => fetch(name).then((got) => got.status)))"


def game_files(server):
    files = server.folder.glob("game-*/**/*.*")
    return [file.relative_to(server.folder).as_posix() for file in files]


def play_until_kept(tab, names):
    tab.wait_until_kept_offline()
    tab.press("Tab")
    matches = f"Promise.all({json.dumps(names)}.map((name) => caches.match(name)))"
    tab.wait_for(f"(await {matches}).every(Boolean)")


@pytest.mark.usefixtures("prompt_updates")
def test_an_old_build_is_kept_for_as_long_as_a_tab_runs_it(file_server, new_tab, monkeypatch):
    old, old_files = new_tab(service_workers="allow"), game_files(file_server)
    old.visit(file_server.url)
    play_until_kept(old, old_files)
    old.page.evaluate(
        "navigator.serviceWorker.oncontrollerchange = () => (window.outdated = true); 0"
    )

    sources = build._python_sources() | {"tombtumble/news.py": b""}
    monkeypatch.setattr(build, "_python_sources", lambda: sources)
    export(build.build_site(b"new", Edition()), file_server.folder)
    new = Tab(old.page.context.new_page())
    new.visit(file_server.url)
    old.wait_through_an_update("window.outdated")
    old.wait_until_kept_offline()
    assert set(old.page.evaluate(FETCHED, old_files)) == {200}

    old.page.close()
    new.reload()
    new.wait_for(f"!(await caches.match('{old_files[0]}'))")
    assert new.errors == []


def test_offline_play_returns_after_the_caches_are_cleared(file_server, new_tab):
    tab = new_tab(service_workers="allow")
    tab.visit(file_server.url)
    tab.wait_for_snapshot()
    tab.page.evaluate(
        "async () => { for (const name of await caches.keys()) await caches.delete(name) }"
    )
    tab.reload()
    tab.wait_for("caches.match('index.html')")

    file_server.go_offline()
    tab.reload()
    tab.expect_status("Main menu")
    tab.errors.clear()  # nobody played, so the music was not kept


def test_after_a_first_visit_with_no_tap_the_map_has_its_pictures_offline(file_server, new_tab):
    tab = new_tab(service_workers="allow")
    tab.visit(file_server.url)
    art = [name for name in game_files(file_server) if "/art/" in name]
    tab.wait_for(
        f"(await Promise.all({json.dumps(art)}.map((x) => caches.match(x)))).every(Boolean)"
    )
    file_server.go_offline()
    tab.reload()
    assert any("journey" in name for name in art)
    assert set(tab.page.evaluate(FETCHED, art)) == {200}
    tab.errors.clear()
