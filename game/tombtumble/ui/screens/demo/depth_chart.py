"""How many states a search met at each depth, or how deep each of its steps was.

It is also the search's scrubber.
"""

from __future__ import annotations

import math

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.ui.screens.demo.layout import DemoLayout
from tombtumble.ui.toolkit.ui import Ui

LABELS = 40  # points at the left, for the names of the axes
NARROWEST_BAR, WIDEST_BAR = 5, 64
TEXT, TEXT_ROW = 11, 13


def depth_at(layout: DemoLayout, depths: int, x: float) -> float:
    bars = _bars(layout, depths)
    return (x - bars.x) / bars.width * depths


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
