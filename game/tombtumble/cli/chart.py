"""`compare`'s chart: for each level, a bar for each search."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.export import ImagePainter
from tombtumble.hosts.desktop.storage import write_file
from tombtumble.ui.toolkit import Ui, grid

WIDTH, HEADER, LINE, SCALE = 960, 64, 20, 1.5
COLOURS = {"optimal": theme.TURQUOISE, "longer": theme.GOLD}


class Bar(NamedTuple):
    level: str
    search: str
    expanded: int | None
    verdict: str
    length: int | None


def write_chart(path: Path, bars: Sequence[Bar], each: int) -> None:
    levels = [bars[first : first + each] for first in range(0, len(bars), each)]
    columns = min(2, len(levels))
    rows, height = math.ceil(len(levels) / columns), LINE * each + 46
    window = Rect(0, 0, WIDTH, HEADER + rows * (height + 8) + 8)
    ui = Ui(window, SCALE, art.text_width, show_keys=False)
    ui.shapes.append(Box(window, theme.NIGHT))
    ui.text("States expanded", Rect(16, 8, WIDTH, 30), 24, theme.GOLD, "display", 0)
    ui.text("Each level has its own scale.", Rect(16, 38, WIDTH, 18), 13, theme.MUTED, anchor=0)
    cells = grid(Rect(16, HEADER, WIDTH - 32, rows * (height + 8) - 8), columns, rows)
    for cell, level in zip(cells, levels, strict=False):
        _draw_level(ui, cell, level)
    size = round(WIDTH * SCALE), round(window.height * SCALE)
    write_file(path, ImagePainter(size).png(ui.shapes, SCALE))


def _draw_level(ui: Ui, cell: Rect, bars: Sequence[Bar]) -> None:
    ui.panel(cell)
    line = cell.inset(12, 10)._replace(height=LINE)
    ui.text(bars[0].level, line, 15, theme.GOLD, anchor=0)
    most = max(bar.expanded or 1 for bar in bars)
    names = min(150, max(ui.width(bar.search, 13) for bar in bars)) + 8
    for place, (_, search, expanded, verdict, length) in enumerate(bars, 1):
        row = line.moved(0, 6 + place * LINE)
        ui.text(search, row._replace(width=names), 13, anchor=0)
        room = row.width - names - 190
        bar = Rect(row.x + names, row.y + 3, max(1, room * (expanded or 0) / most), LINE - 6)
        ui.shapes.append(Box(bar, COLOURS.get(verdict, theme.DANGER), 2))
        ui.text(
            "" if expanded is None else f"{expanded:,}", row._replace(x=bar.right + 6), 13, anchor=0
        )
        moves = "" if length is None else f"{length:,} moves, "
        ui.text(moves + verdict, row, 13, COLOURS.get(verdict, theme.DANGER), anchor=1)
