"""Two searches side by side on one level, expanding states at the same pace."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Rect
from tombtumble.teaching.algorithms import UNCOUNTED, Algorithm
from tombtumble.ui.commands import Command
from tombtumble.ui.screens.demo import search_captions
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject, Viewer
from tombtumble.ui.screens.demo.frame import DemoLayout, demo_layout
from tombtumble.ui.screens.demo.search import SearchDemonstration, algorithm_command
from tombtumble.ui.toolkit.layout import grid
from tombtumble.ui.toolkit.plates import draw_plate
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

MOST_STRIDES = 100  # a long race takes several steps at a time


class Race(Demonstration):
    is_for_slides = True

    def __init__(self, subject: Subject, algorithms: Sequence[Algorithm], limit: int = 0) -> None:
        super().__init__(subject)
        self._algorithms, self._limit = algorithms, limit
        self._runners = [SearchDemonstration(subject, True, each, limit) for each in algorithms]
        for runner in self._runners:
            runner.shows_tries = False
        self.heading = "A race" + (" from here" if self.subject.before else "")

    @property
    def length(self) -> int:
        return math.ceil(self._longest / self._stride)

    def again(self, subject: Subject) -> Race:
        return Race(subject, self._algorithms, self._limit)

    def tools(self, viewer: Viewer) -> list[Command]:
        return [algorithm_command(viewer)]

    def view_fields(self) -> dict[str, Any]:
        names = tuple(each.name for each in self._algorithms)
        return {"moves": self.subject.before, "search": True, "algorithms": names}

    def slices(self) -> Iterator[None]:
        for runner in self._runners:
            yield from runner.slices()

    def progress(self) -> tuple[float, str]:
        return max(runner.progress() for runner in self._runners)

    def seek(self, cursor: int) -> None:
        super().seek(cursor)
        for runner in self._runners:
            runner.seek(self.cursor * self._stride)

    def leap(self, way: int) -> None:
        self.seek(self.cursor + way * max(1, self.length // 10))

    def scrub(self, layout: DemoLayout, x: float) -> None:
        self.seek(round((x - layout.track.x) / layout.track.width * self.length))

    def hold(self, controls: bool) -> float:
        """Its caption changes only when a runner ends."""
        before = (self.cursor - 1) * self._stride
        news = not self.cursor or any(x.ended and x.length > before for x in self._runners)
        return super().hold(controls) if news else self.pace()

    def pace(self) -> float:
        return 0.35

    def moves_shown(self) -> str:
        return ""

    def reading(self) -> str:
        return f"{max(runner.expanded for runner in self._runners):,} of {self._longest:,} steps"

    def caption(self) -> str:
        ended = sorted((x for x in self._runners if x.ended), key=lambda runner: runner.length)
        return " ".join(map(_result, ended)) or "Both expand states at the same pace."

    def layout(self, window: Rect, controls: bool) -> DemoLayout:
        return demo_layout(window, controls, has_panel=False, wide_board=True)

    def draw(self, ui: Ui, layout: DemoLayout, clock: float = 0, still: bool = False) -> None:
        lanes = grid(layout.board, *((1, 2) if ui.upright else (2, 1)))
        for runner, lane in zip(self._runners, lanes, strict=True):
            sign, board = lane.cut_top(28 * layout.zoom, 2)
            runner.draw_board(ui, layout._replace(board=board), clock, still, lane is lanes[0])
            draw_plate(ui, sign)
            words, size = sign.inset(10, 0), 15 * layout.zoom
            ui.text(runner.trace.algorithm.title, words, size, theme.GOLD, anchor=0)
            ui.text(f"{runner.expanded:,} expanded", words, size, anchor=1)
        self.draw_deck(ui, layout, self.caption())
        for runner, bar in zip(self._runners, grid(layout.track.inset(0, 6), 1, 2, 8), strict=True):
            label, bar = bar.cut_left(min(bar.width * 0.4, 190 * layout.zoom), 6)
            ui.text(runner.trace.algorithm.title, label.inset(0, -4), 13 * layout.zoom, anchor=0)
            ui.bar(bar, runner.expanded / max(1, self._longest))

    @property
    def _longest(self) -> int:
        return max(runner.length for runner in self._runners)

    @property
    def _stride(self) -> int:
        return max(1, math.ceil(self._longest / MOST_STRIDES))


def _result(runner: SearchDemonstration) -> str:
    trace = runner.trace
    result = "finds no win"
    if trace.found:
        result = f"wins in {search_captions.outcome(trace)}"
    elif trace.too_large or trace.mark.verdict == "wrong":
        result = "is shown no further" if trace.too_large else "gives a wrong answer"
    if runner.length < (trace.mark.length or 0):
        return f"{trace.algorithm.title} {result}, but {UNCOUNTED}."
    return f"{trace.algorithm.title}: {counted(runner.length, 'expansion')}, and it {result}."
