"""Ten times the input, the largest boards, and a long session."""

from __future__ import annotations

import os
import resource
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import median

from benchmarks.desktop import Rig
from benchmarks.levels import most_searching, random_maze, random_stage
from benchmarks.timing import Row, command, ms, race
from game.desktop.window import FRAME
from game.model.files import read_levels
from game.model.search import solve

RANDOM_KEYS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"] * 8 + [*" zzzzyrhp", "PageDown"]
KEYS_AN_HOUR = 7200


def measure() -> Iterator[Row]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    random, rig = Random(), Rig()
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
        (quick, light), (slow, heavy) = (
            _per_state(most_searching(make, random, size, 4, of=40)) for size in sizes
        )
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
        "a file of 10,000 levels": "".join(small_levels),
    }
    for name, text in largest.items():
        start = time.perf_counter()
        rig.frames(partial(rig.app.paste, text), 1)
        while rig.app.screen.overlay:
            rig.frames(None, 1)
        opening = time.perf_counter() - start
        frame = median(rig.wander(random, 20) or [0])
        yield (
            f"Playing {name}",
            f"opens in {ms(opening)}; median frame {ms(frame)}",
            "playable",
            frame <= FRAME,
        )
    yield _long_session(rig, random)


def _per_state(texts: list[str]) -> tuple[float, float]:
    """Seconds, and bytes at the peak, with the level's tables included."""
    plans, start = [read_levels(text)[0].plan for text in texts], time.perf_counter()
    states = sum(solve(plan.rules()).states for plan in plans)
    seconds, peaks = time.perf_counter() - start, 0
    for plan in plans:
        tracemalloc.start()
        solve(plan.rules())
        peaks += tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
    return seconds / states, peaks / states


def _long_session(rig: Rig, random: Random) -> Row:
    rig.app.paste(
        "".join(make(random, 10) for _ in range(200) for make in (random_maze, random_stage))
    )
    peaks = []
    for _ in range(4):
        for _ in range(KEYS_AN_HOUR // 4):
            key = (
                "Escape"
                if rig.app.screen.overlay and not rig.app.screen.job
                else random.choice(RANDOM_KEYS)
            )
            rig.frames(partial(rig.press, key), 1)
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024)
    measured = f"peak {', '.join(map(str, peaks))} MB, by quarters"
    return (
        f"An hour's random keys ({KEYS_AN_HOUR:,})",
        measured,
        "flat",
        peaks[-1] <= 1.1 * peaks[1],
    )
