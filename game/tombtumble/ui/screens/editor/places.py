"""Where the editor's parts go. The controls take what they need, and the board gets the rest."""

from __future__ import annotations

import math
from functools import lru_cache

from tombtumble.drawing.easing import clamp
from tombtumble.drawing.shapes import Rect
from tombtumble.ui.toolkit.layout import GAP, MARGIN, TOUCH_TARGET, grid
from tombtumble.ui.widgets.board_screen import (
    SQUARE,
    WIDE,
    WIDEST_COLUMN,
    Places,
    cut_header,
    to_the_edges,
)

MESSAGE = 48
RAIL = 56  # the width of a single file of tools
WIDEST_PAD = 338  # its buttons stay narrow enough to have their labels under their icons


@lru_cache(maxsize=8)
def editor_places(window: Rect, tools: int, wide: bool) -> Places:
    page = window.inset(MARGIN)
    back, title, gauge, room = cut_header(page)
    if window.height > window.width:
        pad, room = room.cut_foot(102, GAP)
        row, room = room.cut_foot(TOUCH_TARGET, GAP)
        message, board = room.cut_foot(MESSAGE)
        cells = grid(row.narrowed(WIDEST_PAD), tools, 1, 5)
        return Places(
            back, title, gauge, to_the_edges(board), message, cells, pad.narrowed(WIDEST_PAD)
        )

    roomy = window.width >= 980 and window.height >= 520
    spare = page.width - 2 * MARGIN - page.height * (WIDE if wide else SQUARE)
    least = 184 if roomy else 3 * TOUCH_TARGET + 2 * GAP
    flanked = spare >= 1.8 * least
    width = round(clamp(spare / 2 if flanked else spare - RAIL, least, WIDEST_COLUMN))
    right, rest = page.cut_right(width, MARGIN)
    gauge, pad = right.top(64 if roomy else TOUCH_TARGET), right.foot(min(page.height - 72, 330))
    cells = _in_a_block(page.left_side(width), tools) if flanked else _in_a_rail(room, tools)
    left, board = rest.cut_left(max(cell.right for cell in cells) - page.x, MARGIN)
    if flanked:
        title = title.left_side(width - TOUCH_TARGET - GAP)
        title = title if title.width >= 190 else left.top(TOUCH_TARGET).below(TOUCH_TARGET, GAP)
        message = left.top(title.bottom - left.y).below(cells[0].y - title.bottom).inset(0, GAP)
    else:
        title, board = board.cut_top(TOUCH_TARGET)
        message, board = board.cut_foot(MESSAGE)
    return Places(back, title, gauge, board, message, cells, pad)


def _in_a_block(column: Rect, tools: int) -> list[Rect]:
    """Three abreast, level with the pad."""
    rows = math.ceil(tools / 3)
    height = rows * (63 if column.height >= 500 else 54) - GAP
    return grid(column.foot(height), 3, rows, GAP)[:tools]


def _in_a_rail(room: Rect, tools: int) -> list[Rect]:
    """From the bottom up, and in a second file if they must."""
    rows = max(1, min(tools, int(room.height // (TOUCH_TARGET + GAP))))
    files, height = math.ceil(tools / rows), min(room.height, rows * 60) - GAP
    return grid(room.foot(height).left_side(files * (RAIL + GAP) - GAP), files, rows, GAP)[:tools]
