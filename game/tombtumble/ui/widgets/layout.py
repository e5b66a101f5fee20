"""Where things go on a screen with a board: in side columns, or in rows when upright.

The controls take what they need, and the board gets the rest.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Rect
from tombtumble.ui.toolkit.ui import TOUCH_TARGET, grid

MARGIN = 8
GAP = 6
RAIL = 56  # the width of a single file of tools
NARROWEST_COLUMN = 3 * TOUCH_TARGET + 2 * GAP
SQUARE, WIDE = 0.95, 1.6  # a usual board's width over its height
WIDEST_COLUMN = 264
WIDEST_PAD = 338  # its buttons stay narrow enough to have their labels under their icons


class Layout(NamedTuple):
    back: Rect
    title: Rect
    gauge: Rect  # moves against par, and the like
    board: Rect
    message: Rect
    tools: list[Rect]
    pad: Rect  # the buttons that move, play back or paint


@lru_cache(maxsize=16)
def layout(window: Rect, tools: int, message_height: float, tall_pad: bool, wide: bool) -> Layout:
    page = window.inset(MARGIN)
    back = Rect(page.x, page.y, TOUCH_TARGET, TOUCH_TARGET)
    if window.height > window.width:
        return _in_rows(page, back, tools, message_height)
    roomy = window.width >= 980 and window.height >= 520
    spare = page.width - 2 * MARGIN - page.height * (WIDE if wide else SQUARE)
    least = 184 if roomy else NARROWEST_COLUMN
    flanked = spare >= 1.8 * least
    width = round(clamp(spare / 2 if flanked else spare - RAIL, least, WIDEST_COLUMN))
    right = page._replace(x=page.right - width, width=width)
    gauge = right._replace(height=64 if roomy else TOUCH_TARGET)
    pad_height = min(page.height - 72, 330) if tall_pad else 120 if roomy else 102
    pad = right._replace(y=page.bottom - pad_height, height=pad_height)
    left = page._replace(width=width if flanked else RAIL)
    cells = _in_a_block(left, tools) if flanked else _in_a_rail(left, tools)
    x = max(cell.right for cell in cells) + MARGIN
    board = page._replace(x=x, width=right.x - MARGIN - x)
    if flanked:
        beside = Rect(back.right + GAP, back.y, width - back.width - GAP, TOUCH_TARGET)
        below = left._replace(y=back.bottom + GAP, height=TOUCH_TARGET)
        title = beside if beside.width >= 190 else below
        message = _under(title, left, cells[0].y)
    elif not tall_pad:
        title = right._replace(height=TOUCH_TARGET)
        gauge = gauge._replace(y=title.bottom + GAP)
        message = _under(gauge, right, pad.y)
    else:
        title = board._replace(height=TOUCH_TARGET)
        message = board._replace(y=page.bottom - message_height, height=message_height)
        board = board._replace(y=title.bottom, height=message.y - title.bottom)
    return Layout(back, title, gauge, board, message, cells, pad)


def _in_rows(page: Rect, back: Rect, tools: int, message_height: float) -> Layout:
    gauge = Rect(page.right - 112, page.y, 112, TOUCH_TARGET)
    title = Rect(back.right + GAP, page.y, gauge.x - back.right - 2 * GAP, TOUCH_TARGET)
    controls = page.inset(max(0, (page.width - WIDEST_PAD) / 2), 0)
    pad = controls._replace(y=page.bottom - 102, height=102)
    tool_row = controls._replace(y=pad.y - TOUCH_TARGET - GAP, height=TOUCH_TARGET)
    message = page._replace(y=tool_row.y - message_height - GAP, height=message_height)
    board = Rect(2, back.bottom + 2, page.width + 2 * MARGIN - 4, message.y - back.bottom - 4)
    return Layout(back, title, gauge, board, message, grid(tool_row, tools, 1, 5), pad)


def _in_a_block(column: Rect, tools: int) -> list[Rect]:
    """Three abreast, level with the pad."""
    rows = -(-tools // 3)
    height = rows * (63 if column.height >= 500 else 54) - GAP
    return grid(column._replace(y=column.bottom - height, height=height), 3, rows, GAP)[:tools]


def _in_a_rail(rail: Rect, tools: int) -> list[Rect]:
    """From the bottom up to the back button, and in a second file if they must."""
    room = rail.height - TOUCH_TARGET
    rows = max(1, min(tools, int(room // (TOUCH_TARGET + GAP))))
    files, height = -(-tools // rows), min(room, rows * 60) - GAP
    area = Rect(rail.x, rail.bottom - height, files * (RAIL + GAP) - GAP, height)
    return grid(area, files, rows, GAP)[:tools]


def _under(above: Rect, column: Rect, floor: float) -> Rect:
    """The part of a column between something in it and a floor."""
    top = above.bottom + GAP
    return column._replace(y=top, height=floor - GAP - top)
