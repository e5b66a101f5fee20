"""Where things go round a level in play. The controls' places depend on the window alone."""

from __future__ import annotations

from functools import lru_cache

from tombtumble.drawing.shapes import Rect
from tombtumble.ui.toolkit.ui import TOUCH_TARGET, grid
from tombtumble.ui.widgets.layout import GAP, MARGIN, SQUARE, WIDE, Layout

GAUGE = 112
RAIL = 64
PAD_HEIGHT = 106
COLUMN = 264  # at most, beside the board


@lru_cache(maxsize=16)
def places(window: Rect, touch: bool, wide: bool, message_height: float) -> Layout:
    """The tools are Undo, Restart, Hint, More, and Wait or Swap. Only fingers have a pad."""
    page = window.inset(MARGIN)
    back = Rect(page.x, page.y, TOUCH_TARGET, TOUCH_TARGET)
    gauge = back._replace(x=page.right - GAUGE, width=GAUGE)
    title = back._replace(x=back.right + GAP, width=gauge.x - back.right - 2 * GAP)
    if window.height > window.width:
        tools, pad = _along_the_foot(page, touch)
        message = page._replace(y=tools[0].y - GAP - message_height, height=message_height)
        board = Rect(window.x + 2, back.bottom + 2, window.width - 4, message.y - back.bottom - 4)
        return Layout(back, title, gauge, board, message, tools, pad)

    height = min(page.height - TOUCH_TARGET - GAP, 5 * 62)
    space, *tools = grid(Rect(page.right - RAIL, page.bottom - height, RAIL, height), 1, 5, GAP)
    tools.append(space)
    pad = Rect(page.x, page.bottom - PAD_HEIGHT * touch, 162 * touch, PAD_HEIGHT * touch)
    left = pad.right + GAP
    # The words go beside the board, or above and below it, whichever leaves it larger.
    shape, width = WIDE if wide else SQUARE, space.x - GAP - left
    between = Rect(left, back.bottom, width, page.height - TOUCH_TARGET - message_height)
    side = min(COLUMN, max(162, (page.width - page.height * shape) / 2 - GAP))
    beside = page.inset(side + GAP, 0)
    if min(beside.width / shape, beside.height) < min(width / shape, between.height):
        message = between._replace(y=between.bottom, height=message_height)
        title = title._replace(width=min(title.width, COLUMN - TOUCH_TARGET - GAP))
        return Layout(back, title, gauge, between, message, tools, pad)
    title = title._replace(width=side - TOUCH_TARGET - GAP)
    message = Rect(page.x, back.bottom + GAP, side, pad.y - back.bottom - 2 * GAP)
    return Layout(back, title, gauge, beside, message, tools, pad)


def _along_the_foot(page: Rect, touch: bool) -> tuple[list[Rect], Rect]:
    """Restart is as far from the arrows as it can be."""
    foot = page.inset(max(0, page.width / 2 - 210), 0)
    if not touch:
        space, *tools = grid(foot._replace(y=page.bottom - 48, height=48), 5, 1, GAP)
        return [*tools, space], foot._replace(height=0)
    foot = foot._replace(y=page.bottom - PAD_HEIGHT, height=PAD_HEIGHT)
    restart, undo, more, hint = grid(foot._replace(width=foot.width * 0.37), 2, 2, GAP)
    pad = foot._replace(x=foot.x + foot.width * 0.43, width=foot.width * 0.57)
    return [undo, restart, hint, more, grid(pad, 3, 2, GAP)[0]], pad
