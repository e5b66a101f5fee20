"""The game in three browser engines. `make test-engines` runs this file, and `make test` does not.

Each engine's driver is given the same few methods, so that one test serves all.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from tab import HAS_SNAPSHOT, KEYS, PATIENCE, SAMPLES, solution, until

from benchmarks.browsers import launch
from tombtumble.cli.main import main

STATUS = "document.getElementById('status').textContent"
COLOURS = """(() => {
    const copy = new OffscreenCanvas(64, 64).getContext("2d");
    copy.drawImage(document.getElementById("screen"), 0, 0, 64, 64);
    return new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size;
})()"""


class PlaywrightDriver:
    def __init__(self, page):
        self.page = page
        self.visit, self.open_page, self.reload = page.goto, page.goto, page.reload

    def run(self, statements):
        return self.page.evaluate(f"async () => {{ {statements} }}")

    def open_file(self, path):
        self.page.set_input_files("input[type=file]", path)

    def play(self, moves):
        for move in moves:
            self.page.keyboard.press(KEYS[move])


class SeleniumDriver:
    def __init__(self, session):
        self.session = session
        self.open_page, self.reload = session.get, session.refresh
        session.set_script_timeout(2 * PATIENCE / 1000)

    def visit(self, url):
        # A driven WebKit is a private one, which empties any cache that no window has open.
        self.session.get(f"{url}licences.txt")
        self.run(f"window.held = await caches.open('tomb-and-tumble-snapshot {url}')")
        self.session.switch_to.new_window("window")
        self.session.get(url)

    def run(self, statements):
        return self.session.execute_script(f"return (async () => {{ {statements} }})()")

    def open_file(self, path):
        self.session.find_element("css selector", "input[type=file]").send_keys(str(path))

    def play(self, moves):
        keys = {"U": Keys.UP, "D": Keys.DOWN, "L": Keys.LEFT, "R": Keys.RIGHT, "W": Keys.SPACE}
        ActionChains(self.session).send_keys(*(keys[move] for move in moves)).perform()


@contextmanager
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as session:
                yield SeleniumDriver(session)
        finally:
            screen.terminate()


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def engine(request):
    if request.param == "webkit":
        with webkit() as driver:
            yield driver
    else:
        with sync_playwright() as playwright, launch(playwright, request.param) as browser:
            yield PlaywrightDriver(browser.new_page())


def test_both_puzzles_are_opened_resumed_and_won(engine, site_url):
    def expect_status(words):
        try:
            engine.run(until(f"{STATUS}.includes('{words}')"))
        except Exception as error:
            error.add_note(engine.run("return document.body.innerText"))
            raise

    engine.visit(site_url)
    expect_status("Main menu")
    for puzzle, path in SAMPLES.items():
        moves = solution(puzzle)
        engine.open_file(path)
        expect_status("Move 0")
        engine.play(moves[:2])
        expect_status("Move 2")
        engine.run(until(HAS_SNAPSHOT))
        engine.reload()
        expect_status("Move 2")
        assert engine.run("return game.isRestored")
        engine.run(until(f"{COLOURS} > 100"))
        engine.play(moves[2:])
        expect_status(f"Solved in {len(moves)} ")


def test_the_one_file_plays_from_a_disk_and_survives_a_reload(engine, tmp_path):
    path, moves = tmp_path / "game.html", solution("maze")
    assert main(["web", "--build", str(path), "--levels", str(SAMPLES["maze"])]) == 0
    engine.open_page(path.as_uri())
    engine.run(until(f"{STATUS}.includes('Move 0')"))
    engine.play(moves[:2])
    engine.run(until(f"{STATUS}.includes('Move 2')"))
    engine.reload()
    engine.run(until(f"{STATUS}.includes('Move 2') && {COLOURS} > 100"))
    engine.play(moves[2:])
    engine.run(until(f"{STATUS}.includes('Solved in')"))
