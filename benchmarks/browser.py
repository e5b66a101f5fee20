"""Times the page in headless Chromium, from outside: by its pixels, its status and process time."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browsers import launch
from benchmarks.levels import fresh_levels, keys_of, large_levels, largest_in_campaign
from benchmarks.timing import Row, at_most
from tombtumble.cli.web import build
from tombtumble.files.edition import GAME_FILE, Edition
from tombtumble.site.server import SiteServer

PROBES = f"{{{Path(__file__).with_name('probes.js').read_text()}}}"
DESKTOP = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3, "has_touch": True}
SLOWDOWN = 4
TURNS = {"maze": 500, "block": 200}  # milliseconds between keys, so that something always moves
MOVE_AT_ONCE = "addEventListener('DOMContentLoaded', () => probe.press('ArrowRight'))"


def measure() -> Iterator[Row]:
    with SiteServer(0) as server, sync_playwright() as playwright:
        server.publish(build())
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with launch(playwright, "chromium") as browser:
            for part in PARTS:
                yield from part(browser, server.url)
        server.shutdown()


def _opening(browser: Browser, url: str) -> Iterator[Row]:
    with _page(browser, url, reduced_motion="reduce") as page:
        unforeseen = [
            page.evaluate("file => probe.untilWhole(() => probe.open(file))", [name, text])
            for name, text in fresh_levels(Random(), 4).items()
        ]
        following = []
        _press(page, "Escape")
        page.get_by_role("button", name="Expedition").click()
        for to_the_act in [], ["Escape", "PageDown"]:  # of chambers, and of stages
            _press(page, *to_the_act, "Enter")
            for _ in range(4):
                page.wait_for_timeout(1000)
                following.append(page.evaluate("probe.untilWhole(() => probe.press('PageDown'))"))
    yield at_most("Next level, until it is whole", [ms for ms, _ in following], 50, "ms")
    yield at_most("A level that nothing foresaw", [ms for ms, _ in unforeseen], 150, "ms")
    partial = sum(frames for _, frames in unforeseen + following)
    yield at_most("Frames with part of a board", [partial], 0, "")


def _slow_phone(browser: Browser, url: str) -> Iterator[Row]:
    rates: dict[str, list[float]] = {puzzle: [] for puzzle in TURNS}
    with _page(browser, url, **PHONE) as page:
        _slow_down(page)
        for name, text in fresh_levels(Random(), 3).items():
            puzzle = name.split()[0]
            page.evaluate("probe.open", [name, text])
            page.wait_for_timeout(6000)
            keys = keys_of(text)[:-1][: 6000 // TURNS[puzzle]]
            rates[puzzle].append(page.evaluate("probe.framesASecond", [keys, TURNS[puzzle]]))
    for puzzle, each in rates.items():
        measured = f"{median(each):.0f} (least {min(each):.0f})"
        yield f"Frames a second on a slow phone, {puzzle}", measured, "57", median(each) >= 57


def _rest(browser: Browser, url: str) -> Iterator[Row]:
    session = browser.new_browser_cdp_session()

    def share_of_a_core(page: Page, after: int, seconds: int = 8) -> float:
        def used() -> float:
            processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
            return float(sum(each["cpuTime"] for each in processes))

        page.wait_for_timeout(1000 * after)
        before, start = used(), time.perf_counter()
        page.wait_for_timeout(1000 * seconds)
        return (used() - before) / (time.perf_counter() - start)

    thinking, untouched, reduced = [], [], []
    with _page(browser, url) as page:
        _press(page, "m")
        for name, text in fresh_levels(Random(), 1).items():
            page.emulate_media(reduced_motion="no-preference")
            page.evaluate("probe.open", [name, text])
            thinking.append(share_of_a_core(page, after=5))
            untouched.append(share_of_a_core(page, after=7, seconds=20))
            page.emulate_media(reduced_motion="reduce")
            _press(page, keys_of(text)[0])
            reduced.append(share_of_a_core(page, after=3))
    yield at_most("CPU while the player thinks", thinking, 0.1, "cores", digits=3)
    yield at_most("CPU after 20 s untouched", untouched, 0.01, "cores", digits=3)
    yield at_most("CPU with reduced motion", reduced, 0.01, "cores", digits=3)


def _visits(browser: Browser, url: str) -> Iterator[Row]:
    with _page(browser, url, service_workers="allow") as page:
        size = page.evaluate("probe.downloaded()") / 1e6
        while not page.evaluate("probe.hasSnapshot()"):
            page.wait_for_timeout(250)
        page.evaluate("probe.open", ["corridor", f"1 25 2\nS{'.' * 23}G"])
        page.wait_for_timeout(2000)
        page.context.add_init_script(MOVE_AT_ONCE)
        starts = []
        for move in range(1, 6):  # each in a new tab, as people come back
            last, page = page, page.context.new_page()
            last.close()
            page.wait_for_timeout(2000)
            _slow_down(page)
            starts.append(_visit(page, url))
            if f"Move {move}" not in page.evaluate("probe.statusText()"):
                raise RuntimeError("The move was not on the first frame.")
    yield at_most("Download before the first move", [size], 6.5, "MB", digits=1)
    yield at_most("Return visit to the first move, CPU slowed", starts, 1500, "ms")


def _one_file(browser: Browser, url: str) -> Iterator[Row]:
    starts, page = [], build(Edition("Corridor", f"1 25 2\nS{'.' * 23}G"))[GAME_FILE]
    with TemporaryDirectory() as folder:
        (path := Path(folder, GAME_FILE)).write_bytes(page)
        for _ in range(5):
            with browser.new_context(offline=True) as context:
                context.add_init_script(PROBES)
                starts.append(_visit(context.new_page(), path.as_uri()))
    yield at_most("The game as one file", [len(page) / 1e6], 16, "MB", digits=1)
    yield at_most("From opening that file to the first move", starts, 2000, "ms")


def _waits(browser: Browser, url: str) -> Iterator[Row]:
    reports: dict[str, list[float]] = {}
    with _page(browser, url) as page:
        hints = []
        for text in largest_in_campaign():
            page.evaluate("probe.open", ["largest", text])
            page.evaluate("probe.untilStatus", ["", "Move 0"])
            hints.append(page.evaluate("probe.untilHintsMove"))
            _press(page, "Escape")
        for levels in [large_levels(Random()) for _ in range(3)]:
            for name, text in levels.items():
                page.evaluate("probe.open", [name, text])
                page.evaluate("probe.untilStatus", ["", "Move 0"])
                waited = page.evaluate("probe.untilStatus", ["e", "Idle:"])
                reports.setdefault(name, []).append(waited / 1000)
                _press(page, "Escape", "Escape")
    waits, frames = map(list, zip(*hints, strict=True))
    yield at_most("The hint's move at once, largest shipped levels", waits, 250, "ms")
    yield at_most("The longest frame meanwhile", frames, 34, "ms")
    for name, waits in reports.items():
        yield at_most(f"The editor's whole report, {name}", waits, 3, "s", digits=1)


PARTS = _opening, _slow_phone, _rest, _visits, _one_file, _waits


def _press(page: Page, *keys: str) -> None:
    for key in keys:
        page.evaluate("probe.press", key)
        page.wait_for_timeout(100)


def _visit(page: Page, url: str) -> float:
    """The milliseconds that it takes to be ready."""
    page.goto(url)
    return float(page.wait_for_function("window.ready", polling=100).json_value())


def _slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


@contextmanager
def _page(browser: Browser, url: str, **options: Any) -> Iterator[Page]:
    """In a fresh profile, after long enough on the title for the daily puzzles to be made."""
    profile: dict[str, Any] = DESKTOP | {"service_workers": "block"} | options
    with browser.new_context(**profile) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(PROBES)
        page = context.new_page()
        _visit(page, url)
        page.wait_for_timeout(7000)
        yield page
