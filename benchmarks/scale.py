"""Ten times the input, the largest boards, and an hour of play."""

from __future__ import annotations

import resource
import sys
import time
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from benchmarks.desktop import Rig
from benchmarks.levels import SEARCH_LIMIT, most_searching, random_maze, random_stage
from benchmarks.timing import Row, command, ms, race
from tombtumble.core.solver.search import search_from
from tombtumble.files.reader import read_levels
from tombtumble.ui.pace import FRAME
from tombtumble.ui.screens.menus.level_list import LevelList

RANDOM_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] * 8 + [*" zzzzyrhp", "PageDown"]
KEYS_AN_HOUR = 7200


def measure() -> Iterator[Row]:
    random = Random()
    yield _an_hour(Rig((640, 360)), random)  # first, before larger things have raised the peak
    small_levels = [make(random, 6) for _ in range(5000) for make in (random_maze, random_stage)]
    few, many = (
        race(command("solve"), text="".join(small_levels[:count]), rounds=1)[0] / count
        for count in (1000, 10_000)
    )
    yield (
        "`solve`, per level, 1,000 then 10,000 levels",
        f"{ms(few)}, {ms(many)}",
        "within 1.5x",
        many <= 1.5 * few,
    )
    for name, make, sizes in (("maze", random_maze, (10, 32)), ("stage", random_stage, (25, 79))):
        quick, light = _per_state(most_searching(make, random, sizes[0], 30, of=300))
        slow, heavy = _per_state(most_searching(make, random, sizes[1], 4, of=20))
        what = f"per state, {name} of side {sizes[0]} then {sizes[1]}"
        yield (
            f"Time {what}",
            f"{quick * 1e6:.1f} µs, {slow * 1e6:.1f} µs",
            "within 1.5x",
            slow <= 1.5 * quick,
        )
        met = heavy <= 1.5 * light and max(light, heavy) < 250
        yield f"Memory {what}", f"{light:.0f} B, {heavy:.0f} B", "within 1.5x, under 250 B", met
    largest = {
        "a 100 x 100 stage": random_stage(random, 100),
        "a 40 x 40 maze": random_maze(random, 40),
    }
    rig = Rig()
    for name, text in largest.items():
        opening = rig.frame(partial(rig.app.paste, text)) / 1000
        rig.settle()
        frame = median(rig.play(random.choices(RANDOM_KEYS[:4], k=20))) / 1000
        yield (
            f"Playing {name}",
            f"opens in {ms(opening)}; median frame {ms(frame)}",
            "playable",
            frame <= FRAME,
        )
    yield _long_file(rig, "".join(small_levels))


def _long_file(rig: Rig, text: str) -> Row:
    """A file opens at its first level, and Back leads to its list."""
    start = time.perf_counter()
    rig.app.open_bytes("many.txt", text.encode())
    while rig.app.screen.overlay:
        rig.app.work()
    rig.frame()
    rig.frame(rig.app.back)
    taken = time.perf_counter() - start
    assert isinstance(rig.app.screen, LevelList)
    return "A file of 10,000 levels, to its list", ms(taken), "300 ms", taken <= 0.3


def _per_state(texts: list[str]) -> tuple[float, float]:
    """Seconds, and bytes with the levels' tables included."""
    seconds, states = 0.0, 0
    held: list[object] = []
    for text in texts:
        plan, start = read_levels(text)[0].plan, time.perf_counter()
        rules = plan.rules()
        search = search_from(rules, rules.opening.state, SEARCH_LIMIT).finish()
        seconds += time.perf_counter() - start
        held += [vars(rules), search.came_from, search.layers]
        states += len(search.came_from)
    return seconds / states, _bytes_held(*held) / states


def _bytes_held(*roots: object) -> int:
    seen: dict[int, object] = {}
    waiting = list(roots)
    while waiting:
        if id(each := waiting.pop()) not in seen:
            seen[id(each)] = each
            if isinstance(each, dict | list | tuple):
                waiting += [*each, *each.values()] if isinstance(each, dict) else each
    return sum(map(sys.getsizeof, seen.values()))


def _an_hour(rig: Rig, random: Random) -> Row:
    rig.app.paste(
        "".join(make(random, 10) for _ in range(200) for make in (random_maze, random_stage))
    )
    peaks = []
    for _ in range(4):
        for pressed in range(KEYS_AN_HOUR // 4):
            rig.press("Escape" if rig.app.screen.overlay else random.choice(RANDOM_KEYS))
            if pressed % 2:  # painting is most of the time that this takes
                rig.desktop.step(FRAME)
            rig.app.work()
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    measured = f"peak {', '.join(map(str, peaks))} MB, by quarters"
    return (
        f"An hour's random keys ({KEYS_AN_HOUR:,}), at 640 x 360",
        measured,
        "flat",
        peaks[-1] <= 1.1 * peaks[1],
    )
