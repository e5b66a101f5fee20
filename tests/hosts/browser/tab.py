"""Drives the game in one browser tab, as a player would."""

import json
import re
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect

from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels

PATIENCE = 60_000  # milliseconds
CASES = Path(__file__).parents[2] / "cases"
SAMPLES = {"maze": CASES / "judge-mummy.txt", "block": CASES / "judge-block.txt"}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
SNAPSHOTS = """caches.keys().then(async (names) => {
    const name = names.find((name) => name.includes("snapshot"));
    return name ? (await (await caches.open(name)).keys()).map((request) => request.url) : [];
})"""
HAS_SNAPSHOT = f"""(await {SNAPSHOTS}).some((url) =>
    url.endsWith(JSON.parse(document.getElementById("build").textContent).game))"""
WAITING_WORKER = "(await navigator.serviceWorker.getRegistration()).waiting"
KEYS = {"U": "ArrowUp", "D": "ArrowDown", "L": "ArrowLeft", "R": "ArrowRight", "W": "Space"}
SWIPES = {"U": (0, -60), "D": (0, 60), "L": (-60, 0), "R": (60, 0)}


def first_level(puzzle):
    return read_levels(SAMPLES[puzzle].read_text())[0]


def solution(puzzle):
    return solve(first_level(puzzle).plan.rules()).moves


def until(condition):
    """JavaScript that waits for the condition, in an async function."""
    return f"""for (const start = Date.now(); !(await ({condition})); ) {{
        if (Date.now() - start > {PATIENCE}) throw new Error({json.dumps(f"Never: {condition}")});
        await new Promise((resolve) => setTimeout(resolve, 100));
    }}"""


class Tab:
    """`page` is Playwright's. Places are in CSS pixels."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_error)

    def visit(self, url):
        self.page.goto(url)
        self.wait_until_ready()

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_selector("#status:not(:text-is('Loading'))", state="attached")
        assert self.status, self.errors

    def wait_for(self, condition):
        """Unlike Playwright's `wait_for_function`, this awaits a JavaScript expression."""
        self.page.evaluate(f"async () => {{ {until(condition)} }}")

    def wait_through_an_update(self, condition):
        """Chromium sometimes leaves the old service worker running, and the new one waiting."""
        self.wait_for(f"({condition}) || {WAITING_WORKER}")
        self.page.wait_for_timeout(1000)
        if self.page.evaluate(f"async () => Boolean({WAITING_WORKER})"):
            browser = self.page.context.new_cdp_session(self.page)
            browser.send("ServiceWorker.enable")
            browser.send("ServiceWorker.stopAllWorkers")
        self.wait_for(condition)

    def wait_until_kept_offline(self):
        self.wait_for("navigator.serviceWorker.controller?.state === 'activated'")

    def wait_for_snapshot(self):
        self.wait_for(HAS_SNAPSHOT)

    @property
    def status(self):
        return self.page.get_by_role("status").text_content()

    def expect_status(self, pattern):
        """Waits until the status sentence has a match for the regular expression."""
        expect(self.page.get_by_role("status")).to_contain_text(
            re.compile(pattern), timeout=PATIENCE
        )

    def open_file(self, path):
        self.page.set_input_files("input[type=file]", path)

    def open_sample(self, puzzle):
        self.open_file(SAMPLES[puzzle])
        self.expect_status("Move 0")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def play(self, moves):
        self.press(*(KEYS[move] for move in moves))

    def python(self, expression):
        """The value, by way of JSON, of an expression in the page. `app` is the running App."""
        source = f"__import__('json').dumps({expression})"
        run = """source => game.python.runPython(
            source, {globals: game.python.toPy({app: game.bridge.app})})"""
        return json.loads(self.page.evaluate(run, source))

    def on_page(self, expression):
        """Where a point that the game works out, such as `app.screen.board.point(0, 0)`, is."""
        ratio = self.page.evaluate("document.getElementById('screen').width / innerWidth")
        return [pixels / ratio for pixels in self.python(f"[n * app._scale for n in {expression}]")]

    def button(self, name):
        """The centre of the button with this label, or else with this icon."""
        labels, icons = self.python("list(zip(*(each.command[:2] for each in app.buttons)))")
        index = labels.index(name) if name in labels else icons.index(name)
        return self.on_page(f"app.buttons[{index}].rect.centre")

    def click(self, name):
        self.page.mouse.move(0, 0)  # or the game may take it for the end of a double click
        self.page.mouse.click(*self.button(name))

    def tap(self, name):
        self.page.evaluate("game.bridge.app.pointer_move(-100, -100)")  # as in `click`
        self.page.touchscreen.tap(*self.button(name))

    def swipe(self, move):
        size = self.page.viewport_size
        x, y, (across, down) = size["width"] / 2, size["height"] * 0.4, SWIPES[move]
        finger = {
            "touchStart": [{"x": x, "y": y}],
            "touchMove": [{"x": x + across, "y": y + down}],
            "touchEnd": [],
        }
        for kind, points in finger.items():
            self.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def devtools(self, method, **parameters):
        return self._session.send(method, parameters)

    @cached_property
    def _session(self):
        return self.page.context.new_cdp_session(self.page)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)
