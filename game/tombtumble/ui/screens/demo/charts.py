"""How many states a search met at each depth, or how deep each of its steps was.

It is also the search's scrubber.
"""

from __future__ import annotations

import math

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.teaching.trace import Trace
from tombtumble.ui.screens.demo.frame import DemoLayout
from tombtumble.ui.toolkit.ui import Ui

LABELS = 40  # points at the left, for the names of the axes
NARROWEST_BAR, WIDEST_BAR = 5, 64
TEXT, TEXT_ROW = 11, 13


class DepthChart:
    """Only of the breadth-first search."""

    axes = "states", "depth"

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def sizes(self) -> list[int]:
        return [len(self._trace.at_depth(each)) for each in range(self._trace.last_depth + 1)]

    def bar_of(self, step: int) -> int:
        return self._trace.depth_of_step(step)

    def bar_of_state(self, number: int) -> int:
        return self._trace.depth(number)

    def step_under(self, layout: DemoLayout, x: float) -> int:
        return self._step_at(_bar_under(layout, self._trace.last_depth + 1, x))

    def leap(self, step: int, way: int) -> int:
        depth = self.bar_of(step)
        at_its_first = step in (self._trace.steps, self._trace.at_depth(depth).start)
        return self._step_at(depth + (way if way > 0 or at_its_first else 0))

    def _step_at(self, depth: float) -> int:
        """A fraction leads part of the way through the depth."""
        trace, whole = self._trace, max(0, int(depth))
        if whole >= trace.last_depth:
            return trace.steps
        numbers = trace.at_depth(whole)
        return min(numbers.start + int(max(0, depth - whole) * len(numbers)), trace.steps - 1)


class StepChart:
    axes = "depth", "step"

    def __init__(self, trace: Trace) -> None:
        self._trace = trace

    def sizes(self) -> list[int]:
        return [*self._trace.depths, self._trace.mark.length or 0]

    def bar_of(self, step: int) -> int:
        return step

    def bar_of_state(self, number: int) -> int:
        return -1

    def step_under(self, layout: DemoLayout, x: float) -> int:
        return int(_bar_under(layout, self._trace.steps + 1, x))

    def leap(self, step: int, way: int) -> int:
        return step + way * max(1, self._trace.steps // 10)


def _bar_under(layout: DemoLayout, count: int, x: float) -> float:
    bars = _bars(layout, count)
    return (x - bars.x) / bars.width * count


def draw(
    ui: Ui, layout: DemoLayout, sizes: list[int], depth: int, won: bool, axes: tuple[str, str]
) -> None:
    """The last depth is the one at which the search ends."""
    bars, most, zoom = _bars(layout, len(sizes)), max(*sizes, 1), layout.zoom
    pitch, text, row = bars.width / len(sizes), TEXT * zoom, TEXT_ROW * zoom
    for name, y in zip(axes, (bars.centre[1] - 9, bars.bottom + 1), strict=True):
        room = Rect(bars.x - LABELS * zoom, y, LABELS * zoom - 6, row)
        ui.text(name, room, text, theme.MUTED, anchor=1)

    def height(size: int) -> int:
        return max(1 + bool(size), round(bars.height * size / most))

    def label(words: str, at: int, y: float, lit: bool) -> None:
        room = Rect.around((bars.x + (at + 0.5) * pitch, y), 60 * zoom, row)
        ui.text(words, room, text, theme.GOLD if lit else theme.MUTED)

    group = math.ceil(NARROWEST_BAR / pitch)  # depths to a bar, where there are very many
    for first in range(0, len(sizes), group):
        group_sizes = sizes[first : first + group]
        tall, wide = height(max(group_sizes)), len(group_sizes) * pitch
        current = first <= depth < first + group
        colour = theme.GOLD if current else theme.LAPIS if first < depth else theme.EDGE
        bar = Rect(bars.x + first * pitch, bars.bottom - tall, wide, tall)
        ui.shapes.append(Box(bar.inset(min(2, wide / 8), 0), colour))

    roomy = ui.width(f"{len(sizes)}", text) + 14 * zoom
    every = next(n * 10**p for p in range(9) for n in (1, 2, 5) if n * 10**p * pitch >= roomy)
    counts_fit = pitch >= ui.width(f"{most:,}", text) + 6
    base = int(axes[1] == "step")  # steps count from 1, as the slides do
    for at in {
        *(range(len(sizes)) if counts_fit else range(-base % every, len(sizes), every)),
        min(max(0, depth), len(sizes) - 1),
        len(sizes) - 1,
    }:
        size = sizes[at]
        if at == depth or ((at + base) % every == 0 and abs(at - depth) * pitch >= roomy):
            label(str(at + base), at, bars.bottom + 1 + row / 2, at == depth)
        top = bars.bottom - height(size) - row / 2
        if won and at == len(sizes) - 1:
            ui.icon("star", (bars.right - pitch / 2, top - 1), 14 * zoom)
        elif at == depth or counts_fit:
            label(f"{size:,}", at, top, at == depth)


def _bars(layout: DemoLayout, depths: int) -> Rect:
    track, labels, row = layout.track, LABELS * layout.zoom, TEXT_ROW * layout.zoom
    width = min(track.width - labels - 8, WIDEST_BAR * layout.zoom * depths)
    left = track.centre[0] + (labels - 8 - width) / 2
    return Rect(left, track.y + row - 2, width, track.height - 2 * row + 3)
