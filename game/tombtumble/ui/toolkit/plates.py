"""Words on dark plates, which can be read over any backdrop."""

from __future__ import annotations

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Colour, Rect, faded
from tombtumble.ui.toolkit.layout import grid
from tombtumble.ui.toolkit.text import LINE_HEIGHT
from tombtumble.ui.toolkit.ui import Ui

PLATE = faded(theme.NIGHT, 0.84)  # over white, it leaves the theme's text a contrast of 4.5 to 1
PADDING = 8


def draw_plate(ui: Ui, rect: Rect) -> None:
    ui.shapes.append(Box(rect, PLATE, 10))


def draw_heading(ui: Ui, rect: Rect, title: str, subtitle: str) -> None:
    """Short of room, the subtitle loses its last parts, and then gives its line to the title."""
    size = 18 if rect.width < 240 else 21
    if rect.width > 400:
        widest = max(ui.width(title, size, "display"), ui.width(subtitle, 13)) + 4 * PADDING
        rect = Rect.around(rect.centre, min(rect.width, round(widest)), rect.height)
    draw_plate(ui, rect)
    words = rect.inset(PADDING - 2, 2)
    if ui.width(title, 13, "display") > words.width:
        lines = ui.lines(title, words.width, 16, most=2)
        for row, line in zip(grid(words.inset(0, 2), 1, len(lines), 0), lines, strict=True):
            ui.text(line, row, 14, theme.GOLD, "display")
        return
    while " · " in subtitle and ui.width(subtitle, 11) > words.width:
        subtitle = subtitle.rpartition(" · ")[0]
    ui.text(title, words.top(24) if subtitle else words, size, theme.GOLD, "display")
    ui.text(subtitle, words.top(22).below(16), 13, theme.MUTED)


def draw_caption(ui: Ui, rect: Rect, text: str, size: int, colour: Colour = theme.SAND) -> None:
    """On no more plate than it needs: at the top of a column, or the middle of a strip."""
    if not text:
        return
    room = rect.inset(PADDING, 3)
    while size > 12 and len(ui.lines(text, room.width, size)) * size * LINE_HEIGHT > room.height:
        size -= 1
    lines = ui.lines(text, room.width, size)
    height = min(rect.height, round(len(lines) * size * LINE_HEIGHT) + 2 * PADDING)
    plate = rect.top(height)
    if rect.width > 2 * rect.height:
        width = min(rect.width, round(ui.width(text, size)) + 4 * PADDING)
        plate = Rect.around(rect.centre, width, height)
    draw_plate(ui, plate)
    ui.paragraph(text, plate.inset(PADDING, 3), size, colour)
