"""The timeline of some moves: a cell for each where they fit, or else a bar, under flags."""

from __future__ import annotations

import math
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Colour, Polygon, Rect, disc
from tombtumble.ui.screens.demo.frame import DemoLayout
from tombtumble.ui.toolkit.ui import Ui

NARROWEST_CELL, WIDEST_CELL = 16, 96
FLAG_ROW = 18


class Flag(NamedTuple):
    move: int  # from 1
    label: str
    colour: Colour


def moves_at(layout: DemoLayout, count: int, x: float) -> int:
    """How many moves have been made at that place along the track."""
    row = _row(layout, count)
    return max(0, min(count, math.ceil((x - row.x) / row.width * count)))


def draw(ui: Ui, layout: DemoLayout, icons: list[str], made: int, flags: list[Flag]) -> None:
    if not icons:
        return
    row, track, size = _row(layout, len(icons)), layout.track, 12 * layout.zoom
    pitch = row.width / len(icons)
    if pitch >= NARROWEST_CELL:
        for number, icon in enumerate(icons, 1):
            cell = Rect(row.x + (number - 1) * pitch + 1, row.y, round(pitch) - 2, row.height)
            ui.shapes.append(Box(cell, theme.LAPIS if number <= made else theme.RAISED, 5))
            if number == made:
                ui.shapes.append(Box(cell, theme.GOLD, 5, 2))
            ui.icon(
                icon, cell.centre, min(size + 4, round(pitch) - 5), 1 if number <= made else 0.6
            )
    else:
        ui.bar(row.inset(0, row.height / 2 - 3), made / len(icons))
        ui.shapes.append(disc((row.x + made * pitch, row.centre[1]), 7, theme.SAND))
    places = [row.x + (flag.move - 0.5 * (pitch >= NARROWEST_CELL)) * pitch for flag in flags]
    _draw_flags(ui, track.top(row.y - track.y), list(zip(places, flags, strict=True)), size)


def _draw_flags(ui: Ui, strip: Rect, flags: list[tuple[float, Flag]], size: float) -> None:
    """Each has its mark. Those that come first get the room for a label."""
    taken = [Rect(x - 6, strip.y, 12, strip.height) for x, _ in flags]
    for x, (_, label, colour) in flags:
        foot, width = strip.bottom - 3, ui.width(label, size) + 1
        ui.shapes.append(Polygon([(x - 5, foot - 10), (x + 5, foot - 10), (x, foot)], colour))
        for left in x + 8, x - 8 - width:
            room = Rect(left, strip.y, width, strip.height)
            if strip.x <= left <= strip.right - width and not any(map(room.meets, taken)):
                ui.text(label, room, size, colour, anchor=0)
                taken.append(room.inset(-4, 0))
                break


def _row(layout: DemoLayout, count: int) -> Rect:
    track, flags = layout.track, FLAG_ROW * layout.zoom
    width = min(track.width, WIDEST_CELL * layout.zoom * max(1, count))
    return Rect(track.centre[0] - width / 2, track.y + flags, width, track.height - flags - 2)
