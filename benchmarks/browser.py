"""Times the browser game in headless Chromium, also with its CPU slowed, and Firefox's start."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import chain
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browsers import launch, program
from benchmarks.features import MOVE_KEYS
from benchmarks.levels import large_levels, largest_in_campaign, random_maze, random_stage
from benchmarks.timing import Row
from tombtumble.cli.web import build
from tombtumble.site.files import Files, read_folder, under
from tombtumble.site.runtime import npm_package
from tombtumble.site.server import SiteServer

STARTS = 3
PHONE_SLOWDOWN = 4
FRAME = 1000 / 60  # milliseconds, as are all times here
FRAMES_WATCHED = 120
PAUSE = 8000  # that a player spends on the title, or on a level
PROBES = f"{{{Path(__file__).with_name('probes.js').read_text()}}}"
CORRIDOR = f"1 25 2\nS{'.' * 23}G"

BARE_PAGE = b"""<!doctype html><script type="module">
    import { loadPyodide } from "./bare/pyodide.mjs";
    (await loadPyodide()).runPython("pass");
    window.ready = performance.now();
</script>"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
MOVE_AT_ONCE = "addEventListener('DOMContentLoaded', () => probe.press('ArrowRight'))"
# Moves and undoes, often enough that something is always in motion.
KEEP_MOVING = """([count, key]) =>
    probe.frameGaps(count, (frame) => frame % 10 || probe.press(frame % 20 ? "z" : key))"""
OPEN = "(text) => probe.frameGaps(30, (frame) => frame || probe.open(text))"
PRESS_IN_TURN = """(keys) =>
    probe.frameGaps(20 * keys.length, (frame) => frame % 20 || probe.press(keys[frame / 20]))"""
UNTIL_PAR = """(text) =>
    probe.timed(() => probe.open(text), () => probe.statusText().includes("Par "))"""
UNTIL_IDLE = "(text) => probe.timed(() => probe.open(text), () => !game.bridge.app.screen.job)"
UNTIL_LEVEL = """(label) => probe.timed(
    () => (label ? probe.choose(label) : probe.press("Enter")),
    () => probe.statusText().includes("Move 0"))"""
POSSIBLE_MOVE = """next(move for move in "UDLR"
    if app.screen.rules.play(app.screen.attempt.state, move).outcome.name != "REFUSED")"""
SOLUTION = "from tombtumble.core.search import solve; solve(app.screen.rules).moves"
FEATURES = Path(__file__).with_name("features.py").read_text()
PLAN_TOUR = r"steps = tour(app, large); '\n'.join(what for what, _ in steps)"
UNTIL_SETTLED = """(source) => probe.timed(
    () => probe.python(source),
    () => probe.python("bridge._encoder.pictures.whole and not app.screen.job"))"""


def measure() -> Iterator[Row]:
    bare = under("bare", read_folder(npm_package("pyodide")))
    large = large_levels(Random())
    site = build() | bare | {"bare.html": BARE_PAGE, "empty.html": b""}
    with _serving(site) as url, sync_playwright() as playwright:
        with launch(playwright, "chromium") as browser:
            yield from _first_visit(browser, url)
            yield from _return_visit(browser, url, "Chromium")
            yield from _frames(browser, url)
            yield from _waits(browser, url)
            yield from _prepared(browser, url)
            yield from _features(browser, url, large)
            for what, measured, _, _ in chain(
                _return_visit(browser, url, "Chromium", PHONE_SLOWDOWN),
                _frames(browser, url, PHONE_SLOWDOWN),
                _waits(browser, url, PHONE_SLOWDOWN),
                _features(browser, url, large, PHONE_SLOWDOWN),
            ):
                yield f"{what}, CPU {PHONE_SLOWDOWN} times slower", measured, "", True
        if program("firefox"):
            with launch(playwright, "firefox") as browser:
                yield from _return_visit(browser, url, "Firefox")


def _first_visit(browser: Browser, url: str) -> Iterator[Row]:
    bare_boots, starts, pictures = [], [], []
    for _ in range(STARTS):
        with _page(browser) as page:
            bare_boots.append(_visit(page, f"{url}bare.html"))
        with _page(browser) as page:
            starts.append(_visit(page, url))
            pictures.append(page.evaluate(FIRST_PAINT))
            size = page.evaluate("probe.downloaded()") / 1e6
    yield "Browser download before the first move", f"{size:.1f} MB", "at most 6.5 MB", size <= 6.5
    yield _share_of_boot("Browser first visit, to the title", starts, bare_boots, 1.3)
    yield _wait("first picture", median(pictures), 500)


def _return_visit(browser: Browser, url: str, engine: str, slowdown: int = 1) -> Iterator[Row]:
    """The bare boots too have their files at hand."""
    bare_boots, starts = [], []
    with _page(browser) as page:
        _visit(page, f"{url}bare.html")
        _visit_until_snapshot(page, url)
        page.evaluate("text => { probe.open(text); probe.press('ArrowRight') }", CORRIDOR)
        page.wait_for_timeout(500)
        page.add_init_script(MOVE_AT_ONCE)
        _slow_down(page, slowdown)
        for move in range(2, 2 + (STARTS if slowdown == 1 else 1)):
            bare_boots.append(_visit(page, f"{url}bare.html"))
            starts.append(_visit(page, url))
            if f"Move {move}" not in page.evaluate("probe.statusText()"):
                raise RuntimeError("The move was not on the first frame.")
    yield _share_of_boot(f"{engine} return visit, to the first move", starts, bare_boots, 0.4)


def _frames(browser: Browser, url: str, slowdown: int = 1) -> Iterator[Row]:
    with _page(browser, service_workers=False) as page:
        page.goto(f"{url}empty.html")
        idle = _dropped(page.evaluate(KEEP_MOVING, [FRAMES_WATCHED, ""]))
        _settled_visit(page, url)
        _slow_down(page, slowdown)
        yield from _play(page, "10 x 10 maze", random_maze(Random(), 10), idle)
        yield from _play(page, "25 x 25 stage", random_stage(Random(), 25), idle)


def _play(page: Page, name: str, text: str, idle: float) -> Iterator[Row]:
    yield _longest(f"opening a {name}", page.evaluate(OPEN, text))
    page.evaluate("probe.python", "while app.work(): pass")
    page.evaluate(UNTIL_SETTLED, "None")
    key = MOVE_KEYS[page.evaluate("probe.python", POSSIBLE_MOVE)]
    frames = page.evaluate("probe.framesToRespond", key)
    yield f"Browser key to changed frame, {name}", f"frame {frames}", "the next frame", frames == 1

    page.evaluate("probe.press", "z")
    extra = max(0, _dropped(page.evaluate(KEEP_MOVING, [FRAMES_WATCHED, key])) - idle)
    what = f"Browser frames dropped at 1920 x 1080, {name}"
    yield what, f"{extra:.1%} more than an empty page", "under 1%", extra < 0.01


def _waits(browser: Browser, url: str, slowdown: int = 1) -> Iterator[Row]:
    """Each is timed in a page of its own, which has made none of the pictures or tables."""
    first_day, dailies = date.today() + timedelta(Random().randrange(1000)), []
    for day in range(7 if slowdown == 1 else 3):
        with _page(browser, service_workers=False) as page:
            _visit(page, url)
            _slow_down(page, slowdown)
            today = str(first_day + timedelta(day))
            page.evaluate("probe.python", f"app.game.host.today = lambda: {today!r}")
            page.evaluate("probe.choose", "Daily")
            dailies.append(page.evaluate(UNTIL_LEVEL, "Rolling Block"))
    waits, frames = zip(*dailies, strict=True)
    measured = f"median {median(waits):.0f} ms, longest {max(waits):.0f} ms"
    what = f"Browser daily stage, chosen at once, {len(waits)} days"
    yield what, measured, "1500 ms", max(waits) <= 1500
    yield _longest("generating", [median(frames)])
    for what, until in (("first hint", UNTIL_PAR), ("hints from every position", UNTIL_IDLE)):
        times = []
        for _ in range(5 if slowdown == 1 else 1):
            with _page(browser, service_workers=False) as page:
                _settled_visit(page, url)
                _slow_down(page, slowdown)
                times.append(page.evaluate(until, largest_in_campaign())[0])
        yield _wait(f"{what}, largest campaign level", median(times), 250)


def _prepared(browser: Browser, url: str) -> Iterator[Row]:
    with _page(browser, service_workers=False) as page:
        _visit(page, url)
        page.wait_for_timeout(PAUSE)
        page.evaluate("probe.choose", "Daily")
        waited, _ = page.evaluate(UNTIL_LEVEL, "Rolling Block")
        yield _wait(f"daily stage, chosen after {PAUSE // 1000} s", waited, 100)

        while "Main menu" not in page.evaluate("probe.statusText()"):
            page.evaluate(PRESS_IN_TURN, ["Escape"])
        for label in ("Endless", "Rolling Block"):
            page.evaluate("probe.choose", label)
        page.evaluate(UNTIL_LEVEL, "Hard")
        page.wait_for_timeout(PAUSE)
        moves = page.evaluate("probe.python", SOLUTION)
        page.evaluate("keys => keys.forEach(probe.press)", [MOVE_KEYS[move] for move in moves])
        page.wait_for_function("probe.statusText().includes('Solved')")
        waited, _ = page.evaluate(UNTIL_LEVEL, "")
        yield _wait(f"next hard endless stage, after {PAUSE // 1000} s of play", waited, 100)


def _features(
    browser: Browser, url: str, large: dict[str, str], slowdown: int = 1
) -> Iterator[Row]:
    with _page(browser, service_workers=False) as page:
        _settled_visit(page, url)
        names = page.evaluate("probe.python", f"{FEATURES}\n{large = }\n{PLAN_TOUR}").splitlines()
        _slow_down(page, slowdown)
        for step, what in enumerate(names):
            ready, longest = page.evaluate(UNTIL_SETTLED, f"steps[{step}][1](); None")
            if what:
                measured = f"ready in {ready:.0f} ms, longest frame {longest:.0f} ms"
                yield f"Browser, {what}", measured, "17 ms a frame", round(longest / FRAME) <= 1
        saving = 1000 * page.evaluate("probe.python", "saving_a_move(app)")
        yield "Browser move, played and saved", f"{saving:.1f} ms", "", True


def _share_of_boot(what: str, starts: list[float], bare_boots: list[float], most: float) -> Row:
    ratio = median(starts) / median(bare_boots)
    measured = f"{median(starts) / 1000:.2f} s, {ratio:.2f} of a bare Pyodide boot"
    return what, measured, f"at most {most}", ratio <= most


def _wait(what: str, waited: float, most: int) -> Row:
    return f"Browser {what}", f"{waited:.0f} ms", f"{most} ms", waited <= most


def _longest(doing: str, gaps: list[float]) -> Row:
    longest = max(gaps)
    met = round(longest / FRAME) <= 1
    return f"Longest browser frame, {doing}", f"{longest:.0f} ms", "17 ms", met


def _dropped(gaps: list[float]) -> float:
    return 1 - len(gaps) / sum(max(1, round(gap / FRAME)) for gap in gaps)


def _visit(page: Page, url: str) -> float:
    """The time that it takes to be ready."""
    page.goto(url)
    return float(page.wait_for_function("window.ready", polling=100).json_value())


def _settled_visit(page: Page, url: str) -> None:
    """As after a moment on the title, with the daily puzzles made."""
    _visit(page, url)
    page.evaluate("probe.frameGaps(90, () => {})")
    page.evaluate("probe.python", "while app.work(): pass")
    page.evaluate("probe.frameGaps(30, () => {})")


def _visit_until_snapshot(page: Page, url: str) -> None:
    _visit(page, url)
    for _ in range(240):
        if page.evaluate("probe.hasSnapshot()"):
            return
        page.wait_for_timeout(250)
    raise RuntimeError("No snapshot was made.")


def _slow_down(page: Page, rate: int) -> None:
    if rate > 1:
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": rate})


@contextmanager
def _page(browser: Browser, service_workers: bool = True) -> Iterator[Page]:
    """In a fresh profile. Without a service worker, it makes no snapshot either."""
    with browser.new_context(
        viewport={"width": 1920, "height": 1080},
        service_workers="allow" if service_workers else "block",
    ) as context:
        context.set_default_timeout(300_000)
        context.add_init_script(PROBES)
        yield context.new_page()


@contextmanager
def _serving(files: Files) -> Iterator[str]:
    with SiteServer(0) as server:
        server.publish(files)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.url
        server.shutdown()
