"""The pygame host at 1920 x 1080. Frames are painted but not flipped, so no display is needed."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from statistics import median, quantiles

import pygame

from benchmarks.features import MOVE_KEYS, places, press, saving_a_move, tour
from benchmarks.levels import (
    large_levels,
    largest_in_campaign,
    most_searching,
    random_maze,
    random_stage,
)
from benchmarks.timing import Program, Row, against, ms, race
from tombtumble.core.model import Outcome
from tombtumble.hosts.desktop.window import FRAME, Desktop
from tombtumble.session.bookmark import Bookmark
from tombtumble.ui.menus.opening import open_level
from tombtumble.ui.play.play import Play
from tombtumble.ui.preload import preload

BARE_WINDOW = """import pygame
pygame.display.init(); window = pygame.Window(size=(1280, 720)); window.get_surface(); window.flip()
import os; os._exit(0)
"""
# The real command, ended after the first of its frames for which a condition holds.
COMMAND_UNTIL = """import os
from tombtumble.cli.main import main
from tombtumble.hosts.desktop.window import Desktop
step = Desktop.step
def last_step(desktop, seconds):
    step(desktop, seconds)
    if {}: desktop.window.flip(); os._exit(0)
Desktop.step = last_step
main([])
"""


def measure() -> Iterator[Row]:
    random, rig = Random(), Rig()
    yield from _starting(rig)
    yield from _features(rig)
    for name, make, size in (
        ("10 x 10 maze", random_maze, 10),
        ("25 x 25 stage", random_stage, 25),
    ):
        yield from _playing(rig, name, most_searching(make, random, size, 2, of=20))
    yield from _campaign(rig)
    rig.app.game.go_home()
    for label in ("Endless", "Rolling Block", "Fiendish"):
        rig.until_whole()
        next(command for _, command in rig.app.buttons if command.label == label).run()
    yield _longest("generating", rig.frames(None, 30))


class Rig:
    """The real host, on a clock that does not wait."""

    def __init__(self, size: tuple[int, int] = (1920, 1080)) -> None:
        self.desktop = Desktop(size)
        self.app = self.desktop.app
        list(preload())
        gc.freeze()  # as the host does after its first frames
        self.until_whole()

    @property
    def play(self) -> Play:
        assert isinstance(self.app.screen, Play)
        return self.app.screen

    def press(self, *names: str) -> None:
        press(self.app, *names)

    def frames(self, first: Callable[[], object] | None, number: int) -> list[tuple[float, float]]:
        """For each frame, the seconds to paint it, and to finish its background work too."""
        times = []
        for frame in range(number):
            start = time.perf_counter()
            if first and not frame:
                first()
            self.desktop.step(FRAME)
            painted = time.perf_counter()
            self.desktop.work_until(start + FRAME)
            times.append((painted - start, time.perf_counter() - start))
        return times

    def until_whole(self, first: Callable[[], object] | None = None) -> list[tuple[float, float]]:
        """The frames that a screen takes to assemble."""
        times = self.frames(first, 1)
        while not self.desktop.painter.pictures.whole:
            times += self.frames(None, 1)
        return times

    def picture(self) -> bytes:
        return pygame.image.tobytes(self.desktop.window.get_surface(), "RGB")

    def wander(self, random: Random, moves: int) -> list[float]:
        """The paint times of the frames of some moves that keep the level going."""
        play, times = self.play, []
        for _ in range(moves):
            state = play.attempt.state
            options = [
                move
                for move in play.rules.moves
                if play.rules.play(state, move).outcome is Outcome.PLAYING
            ]
            key = MOVE_KEYS[random.choice(options)] if options else "z"
            times += self.frames(partial(self.press, key), 1)
            while not play.ready:
                times += self.frames(None, 1)
        return [painting for painting, _ in times]


def _starting(rig: Rig) -> Iterator[Row]:
    first: Program = ["-c", COMMAND_UNTIL.format("True")]
    whole: Program = ["-c", COMMAND_UNTIL.format("desktop.painter.pictures.whole")]
    to_first, to_whole, bare = race(first, whole, ["-c", BARE_WINDOW], rounds=9)
    what = "Desktop start to the title's first frame, and a bare window"
    yield what, against(to_first, bare), "2x as long", to_first <= 2 * bare
    yield "Desktop start to the whole title", against(to_whole, bare), "", True
    yield "Desktop move, played and saved", ms(saving_a_move(rig.app)), "", True
    yield "Desktop start to the level that was left", against(race(first)[0], bare), "", True


def _features(rig: Rig) -> Iterator[Row]:
    for what, act in tour(rig.app, large_levels(Random())):
        frames = rig.until_whole(act)
        while rig.app.screen.job:
            frames += rig.until_whole()
        ready = sum(max(FRAME, whole) for _, whole in frames)
        longest = max(whole for _, whole in frames + rig.frames(None, 30))
        if what:
            measured = f"ready in {ms(ready)}, longest frame {ms(longest)}"
            yield f"Desktop, {what}", measured, "16.7 ms a frame", longest <= FRAME
    for place, bookmark in places(rig.app).items():
        rig.until_whole(partial(open_level, rig.app.game, bookmark))
        rig.frames(None, 60)
        yield _moving(f"in play, {place}", rig.wander(Random(), 10))


def _playing(rig: Rig, name: str, texts: list[str]) -> Iterator[Row]:
    loading, moving, hinting, watching, editing = [], [], [], [], []
    assembling = 0
    for text in texts:
        opening = rig.until_whole(partial(rig.app.paste, text))
        assembling = max(assembling, len(opening))
        loading += opening + rig.frames(None, 60)
        moving += rig.wander(Random(), 20)
        hinting += rig.frames(partial(rig.press, "r", "h"), 5)
        rig.frames(partial(rig.press, "Escape") if rig.app.screen.overlay else None, 1)
        rig.frames(partial(rig.press, "b"), 30)
        for _ in range(10):
            watching += rig.frames(partial(rig.press, "ArrowRight"), 3)
        rig.frames(partial(rig.press, "Escape", "e"), 20)
        editing += rig.frames(partial(rig.press, "ArrowDown", "ArrowRight", "x"), 20)
        editing += rig.frames(partial(rig.press, "ArrowRight", " "), 20)
    yield _moving(f"in play, {name}", moving)
    yield _longest(f"loading a {name}", loading)
    yield f"Desktop board whole after loading a {name}", ms(assembling * FRAME), "", True
    yield _longest(f"hinting, {name}", hinting)
    yield _longest(f"watching the search, {name}", watching)
    yield _longest(f"editing a {name}", editing)


def _campaign(rig: Rig) -> Iterator[Row]:
    rig.frames(partial(rig.app.paste, largest_in_campaign()), 1)
    waited = next(frame for frame in count(1) if rig.frames(None, 1) and not rig.play.job)
    yield "Desktop hints ready, largest campaign level", ms(waited * FRAME), "1 s", waited <= 60

    campaign = rig.app.game.session.campaign
    chapters = [chapter for each in campaign.chapters.values() for chapter in each]
    # So that only the key changes the picture.
    rig.app.game.session.change_settings(reduced_motion=True)
    turning, answered = [], True
    for chapter in (chapters[3], chapters[-3]):
        open_level(rig.app.game, Bookmark(campaign.pack(chapter)))
        for _ in range(4):
            rig.frames(None, 90)
            before = rig.picture()
            way = rig.play.playthrough.guide.way(rig.play.attempt.state) or "U"
            rig.frames(partial(rig.press, MOVE_KEYS[way[0]]), 1)
            answered &= rig.picture() != before
            turning += rig.until_whole(partial(rig.press, "PageDown"))
    rig.app.game.session.change_settings(reduced_motion=False)
    yield (
        "Desktop key to first changed frame",
        "the next" if answered else "later",
        "the next",
        answered,
    )
    yield _longest("going on to the next campaign level", turning)


def _moving(what: str, times: list[float]) -> Row:
    slow = quantiles(times, n=100, method="inclusive")[-1]
    measured = f"median {ms(median(times))}, 99th percentile {ms(slow)}"
    return f"Desktop frame {what}", measured, "8.3 ms", slow <= FRAME / 2


def _longest(doing: str, frames: list[tuple[float, float]]) -> Row:
    longest = max(whole for _, whole in frames)
    return f"Longest desktop frame, {doing}", ms(longest), "16.7 ms", longest <= FRAME
