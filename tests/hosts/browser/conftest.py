"""Most tests need only `tab` or `phone`: the game, loaded and at its title. See tab.py."""

from functools import cache

import pytest
from playwright.sync_api import sync_playwright
from serving import FileServer, built_site, own_server, running
from tab import PATIENCE, PHONE, Tab

from benchmarks.browsers import launch

# Without a service worker, a page spends no time on keeping itself or on making a snapshot.
PROFILE = {"viewport": {"width": 960, "height": 600}, "service_workers": "block"}
FORGET_ALL_BUT_THE_DAILIES = """
    for (const key of Object.keys(localStorage)) key.includes("daily-") || delete localStorage[key]
"""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright, "chromium")


@pytest.fixture(scope="session")
def site():
    return built_site()


@pytest.fixture(scope="session")
def site_url():
    with own_server() as server:
        yield server.url


@pytest.fixture
def file_server(tmp_path):
    """Name it before `new_tab`, so that the tabs close while it still answers them."""
    with running(FileServer(tmp_path)) as server:
        yield server


@pytest.fixture
def new_tab(browser):
    """Opens an empty tab in a fresh profile. The test fails if its console shows an error."""
    tabs = []

    def open_tab(**options):
        context = browser.new_context(**PROFILE | options)
        context.set_default_timeout(PATIENCE)
        tabs.append(Tab(context.new_page()))
        return tabs[-1]

    yield open_tab
    for each in tabs:
        each.page.context.close()
    assert [error for each in tabs for error in each.errors] == []


@pytest.fixture(scope="session")
def returning_profile(browser, site_url):
    """One that has visited before, so that a tab starts quickly, from the snapshot."""

    @cache
    def profile(is_phone):
        options = PHONE if is_phone else {"permissions": ["clipboard-read", "clipboard-write"]}
        context = browser.new_context(**PROFILE | options | {"service_workers": "allow"})
        context.set_default_timeout(PATIENCE)
        first = Tab(context.new_page())
        first.visit(site_url)
        first.wait_for_snapshot()
        first.page.goto(f"{site_url}licences.txt")  # it stays, to clear the saves
        return context

    return profile


def tab_with_no_progress(context, url):
    context.pages[0].evaluate(FORGET_ALL_BUT_THE_DAILIES)
    tab = Tab(context.new_page())
    tab.visit(url)
    yield tab
    for page in context.pages[1:]:
        page.close()
    assert tab.errors == []


@pytest.fixture
def tab(returning_profile, site_url):
    yield from tab_with_no_progress(returning_profile(False), site_url)


@pytest.fixture
def phone(returning_profile, site_url):
    yield from tab_with_no_progress(returning_profile(True), site_url)


@pytest.fixture
def prompt_updates(browser, file_server):
    """For its first three minutes, a Chromium that has shown only busy pages may update no service
    worker. This shows it an idle page until it does."""
    (file_server.folder / "idle.js").touch()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{file_server.url}licences.txt")
        page.evaluate("navigator.serviceWorker.register('idle.js')")
        page.evaluate("navigator.serviceWorker.ready.then((each) => each.update())")
