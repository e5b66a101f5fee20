"""The pygame host at 1920 x 1080, with no display."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import quantiles

import pygame

from benchmarks.levels import fresh_levels, keys_of
from benchmarks.timing import Row, against, at_most, race
from tombtumble.hosts.desktop.window import Desktop
from tombtumble.session.packs.bookmark import Bookmark
from tombtumble.ui.host import Key
from tombtumble.ui.pace import AWAKE, FRAME
from tombtumble.ui.screens.menus.opening import open_level
from tombtumble.ui.screens.preload import preload

BARE_WINDOW = """import pygame
pygame.display.init(); window = pygame.Window(size=(1280, 720)); window.get_surface(); window.flip()
import os; os._exit(0)
"""
# The real command, ended after its first frame.
FIRST_FRAME = """import os
from tombtumble.cli.main import main
from tombtumble.hosts.desktop.window import Desktop
Desktop.rest = lambda *_: os._exit(0)
main([])
"""


class Rig:
    """The real host, on a clock that does not wait."""

    def __init__(self, size: tuple[int, int] = (1920, 1080)) -> None:
        self.desktop = Desktop(size)
        self.app = self.desktop.app
        list(preload())
        gc.freeze()  # as the host does after its first frames
        self.settle()

    def press(self, name: str) -> None:
        self.app.key_down(Key(name))
        self.app.key_up()

    def frame(self, act: Callable[[], object] = lambda: None) -> float:
        """The milliseconds from an act to the end of the next frame, which is always whole."""
        start = time.perf_counter()
        act()
        self.desktop.step(FRAME)
        return 1000 * (time.perf_counter() - start)

    def settle(self) -> None:
        while True:
            self.frame()
            while self.app.work():
                pass
            if not self.app.screen.moving:
                return

    def play(self, keys: list[str]) -> list[float]:
        """The milliseconds of each frame."""
        frames = []
        for key in keys:
            frames.append(self.frame(partial(self.press, key)))
            while self.app.screen.moving:
                frames.append(self.frame())
        return frames


def measure() -> Iterator[Row]:
    start, bare = race(["-c", FIRST_FRAME], ["-c", BARE_WINDOW], rounds=9)
    yield "Desktop start to the whole title, and a bare window", against(start, bare), "", True
    rig, unforeseen, frames = Rig(), [], []
    for name, text in fresh_levels(Random(), 4).items():
        unforeseen.append(rig.frame(partial(rig.app.open_bytes, name, text.encode())))
        rig.settle()
        frames += rig.play(keys_of(text))
    yield at_most("Desktop, a level that nothing foresaw", unforeseen, 150, "ms")
    yield at_most("Desktop, next level", list(_next_levels(rig)), 50, "ms")
    slow = quantiles(frames, n=100)[-1]
    yield at_most("Desktop frame in play, 99th percentile", [slow], 16.7, "ms", digits=1)
    yield from _rest(rig)


def _next_levels(rig: Rig) -> Iterator[float]:
    game = rig.app.game
    for act in game.session.campaign.acts[4:6]:
        open_level(game, Bookmark(game.session.campaign.pack(act)))
        for _ in range(4):
            rig.settle()
            yield rig.frame(partial(rig.press, "PageDown"))


def _rest(rig: Rig) -> Iterator[Row]:
    rig.settle()
    rig.app.game.session.change_settings(muted=True)
    for what, most in (("while the player thinks", 0.1), ("untouched", 0.01)):
        rig.desktop.running = True
        pygame.time.set_timer(pygame.QUIT, 1000 * AWAKE, loops=1)
        before = time.process_time()
        rig.desktop.loop()
        share = (time.process_time() - before) / AWAKE
        yield at_most(f"Desktop CPU {what}", [share], most, "cores", digits=3)
