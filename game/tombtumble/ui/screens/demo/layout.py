"""Where the parts of a demonstration go, with or without its controls."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tombtumble.drawing.shapes import Rect
from tombtumble.ui.toolkit.ui import TOUCH_TARGET

MARGIN = 8
HEADER = 56
TRACK = 46
TRANSPORT = 6 * 66
COLUMN = 330  # holds all but the board, on a phone that lies on its side
BARE_HEADER = 42  # with no buttons in it
PROJECTED = 1.45  # how much larger all words are in a large window with no controls


class DemoLayout(NamedTuple):
    header: Rect
    board: Rect
    panel: Rect  # the queue and the like; it may have no size
    deck: Rect  # holds the three below
    caption: Rect
    track: Rect  # the timeline, or the chart of depths
    transport: Rect  # the buttons that play and step; it may have no size
    text_size: float
    zoom: float  # of the header and the track


@lru_cache(maxsize=16)
def demo_layout(window: Rect, controls: bool, has_panel: bool, wide_board: bool) -> DemoLayout:
    if window.height > window.width:
        return _in_rows(window, controls, has_panel)
    if window.height < 440 and controls and (has_panel or not wide_board):
        width = min(COLUMN, window.width / 2)
        column = _in_rows(window._replace(x=window.right - width, width=width), controls, False, 50)
        board = window._replace(width=window.width - width).inset(MARGIN)
        return column._replace(board=board, panel=column.board)
    roomy = window.width >= 980 and window.height >= 600
    zoom = PROJECTED if roomy and not controls else 1
    text_size, caption_height = ((19, 54) if roomy else (15, 36)) if controls else (17, 50)
    track_height = TRACK + 16 * (has_panel and window.height >= 440)
    layout = _frame(window, controls, caption_height * zoom, track_height * zoom, 0, zoom)
    deck, track, board = layout.deck, layout.track, layout.board
    width = min(TRANSPORT, deck.width / 2) * controls
    transport = layout.transport._replace(x=deck.right - 6 - width, width=width)
    share = 0.35 if controls or wide_board else 0.42
    side = min(380 * zoom, max(250, window.width * share)) * has_panel
    return layout._replace(
        transport=transport,
        track=track._replace(width=track.width - width - MARGIN * controls),
        panel=board._replace(x=board.right - side, width=side),
        board=board._replace(width=board.width - side - MARGIN * has_panel),
        text_size=round(text_size * zoom),
    )


def _in_rows(window: Rect, controls: bool, has_panel: bool, caption: float = 62) -> DemoLayout:
    layout = _frame(window, controls, caption, TRACK, (TOUCH_TARGET + 4) * controls)
    board = layout.board
    height = max(138, board.height * 0.34) * has_panel
    return layout._replace(
        panel=board._replace(y=board.bottom - height, height=height),
        board=board._replace(height=board.height - height - 4 * has_panel),
    )


def _frame(
    window: Rect,
    controls: bool,
    caption_height: float,
    track_height: float,
    buttons: float,
    zoom: float = 1,
) -> DemoLayout:
    """A header, a deck at the bottom, and the board between them."""
    header, page = (
        window._replace(height=HEADER if controls else BARE_HEADER * zoom),
        window.inset(MARGIN),
    )
    height = caption_height + track_height + buttons + 10
    deck = page._replace(y=page.bottom - height, height=height)
    caption = Rect(deck.x + 12, deck.y + 4, deck.width - 24, caption_height)
    track = caption._replace(y=caption.bottom, height=track_height)
    middle = deck.centre[0], deck.bottom - 6 - TOUCH_TARGET / 2
    transport = Rect.around(middle, min(deck.width - 12, TRANSPORT), TOUCH_TARGET)
    board = page._replace(y=header.bottom + 4, height=deck.y - header.bottom - 8)
    return DemoLayout(header, board, board, deck, caption, track, transport, 15, zoom)
