"""`compare`'s chart: for each level, a bar for each search."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.export import ImagePainter
from tombtumble.hosts.desktop.storage import write_file
from tombtumble.ui.toolkit.layout import grid
from tombtumble.ui.toolkit.ui import Ui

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
    folders = [Path(bar.search).parts[:-1] for bar in bars[:each] if "." in bar.search]
    shared = len(list(takewhile(lambda parts: len(set(parts)) == 1, zip(*folders, strict=False))))
    paths = (Path(bar.search).parts for bar in bars[:each])
    names = ["/".join(parts[min(shared, len(parts) - 1) :]) for parts in paths]
    widest = max(14 * art.text_width(name, "text") for name in names)
    columns = min(2 if widest < 160 else 1, len(levels))
    rows, height = math.ceil(len(levels) / columns), LINE * each + 46
    window = Rect(0, 0, WIDTH, HEADER + rows * (height + 8) + 8)
    ui = Ui(window, SCALE, art.text_width, show_keys=False)
    ui.shapes.append(Box(window, theme.NIGHT))
    ui.text("States expanded", Rect(16, 8, WIDTH, 30), 24, theme.GOLD, "display", 0)
    ui.text("Each level has its own scale.", Rect(16, 38, WIDTH, 18), 13, theme.MUTED, anchor=0)
    cells = grid(Rect(16, HEADER, WIDTH - 32, rows * (height + 8) - 8), columns, rows)
    for cell, level in zip(cells, levels, strict=False):
        _draw_level(ui, cell, level, names, min(widest, 450) + 8)
    size = round(WIDTH * SCALE), round(window.height * SCALE)
    write_file(path, ImagePainter(size).png(ui.shapes, SCALE))


def _draw_level(ui: Ui, cell: Rect, bars: Sequence[Bar], names: list[str], indent: float) -> None:
    ui.panel(cell)
    line = cell.inset(12, 10)._replace(height=LINE)
    ui.text(bars[0].level, line, 15, theme.GOLD, anchor=0)
    most = max(bar.expanded or 1 for bar in bars)
    for place, (_, _, expanded, verdict, length) in enumerate(bars, 1):
        row = line.moved(0, 6 + place * LINE)
        ui.text(names[place - 1], row._replace(width=indent - 6), 13, anchor=0)
        room = row.width - indent - 190
        bar = Rect(row.x + indent, row.y + 3, max(1, room * (expanded or 0) / most), LINE - 6)
        ui.shapes.append(Box(bar, COLOURS.get(verdict, theme.DANGER), 2))
        ui.text(
            "" if expanded is None else f"{expanded:,}", row._replace(x=bar.right + 6), 13, anchor=0
        )
        moves = "no win, " * (verdict == "optimal") if length is None else f"{length:,} moves, "
        ui.text(moves + verdict, row, 13, COLOURS.get(verdict, theme.DANGER), anchor=1)
