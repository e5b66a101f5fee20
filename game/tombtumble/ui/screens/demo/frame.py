"""What is round a demonstration: where its parts go, and its buttons if it has any."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Rect
from tombtumble.ui.commands import Command, Run
from tombtumble.ui.keymap import Action
from tombtumble.ui.toolkit.button import NARROW
from tombtumble.ui.toolkit.layout import GAP, MARGIN, TOUCH_TARGET
from tombtumble.ui.toolkit.ui import Ui

HEADER, BARE_HEADER = 56, 42  # with buttons, and without
TRACK = 46
TRANSPORT = 6 * 66
COLUMN = 330  # holds all but the board, on a phone that lies on its side
PROJECTED = 1.45  # how much larger all words are in a large window with no controls
WIDE_TOOL = 172
TITLE_ROOM = 380  # the tools leave at least this much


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
    buttons = (TOUCH_TARGET + 4) * controls
    if window.height > window.width:
        layout = _in_rows(window, controls, 62, TRACK, buttons)
        height = max(138, layout.board.height * 0.34)
        panel, board = layout.board.cut_foot(height * has_panel, 4 * has_panel)
        return layout._replace(panel=panel, board=board)
    if window.height < 440 and controls and (has_panel or not wide_board):
        column, board = window.cut_right(min(COLUMN, window.width / 2))
        return _in_rows(column, controls, 50, TRACK, buttons)._replace(board=board.inset(MARGIN))

    roomy = window.width >= 980 and window.height >= 600
    zoom = PROJECTED if roomy and not controls else 1
    text_size, caption = ((19, 54) if roomy else (15, 36)) if controls else (17, 50)
    track_height = TRACK + 16 * (has_panel and window.height >= 440)
    layout = _in_rows(window, controls, caption * zoom, track_height * zoom, 0, zoom)
    width = min(TRANSPORT, layout.deck.width / 2) * controls
    share = 0.35 if controls or wide_board else 0.42
    side = min(380 * zoom, max(250, window.width * share))
    panel, board = layout.board.cut_right(side * has_panel, MARGIN * has_panel)
    return layout._replace(
        transport=layout.deck.inset(GAP).foot(TOUCH_TARGET).right_side(width),
        track=layout.track.cut_right(width, MARGIN * controls)[1],
        panel=panel,
        board=board,
        text_size=round(text_size * zoom),
    )


def _in_rows(
    window: Rect, controls: bool, words: float, track: float, buttons: float, zoom: float = 1
) -> DemoLayout:
    """A header, a deck at the foot, and the board between them."""
    header, page = window.cut_top(HEADER if controls else BARE_HEADER * zoom, 4 - MARGIN)
    deck, board = page.inset(MARGIN).cut_foot(words + track + buttons + 10, 4)
    caption = deck.inset(12, 4).top(words)
    transport = deck.inset(GAP).foot(TOUCH_TARGET).narrowed(TRANSPORT)
    return DemoLayout(
        header, board, board, deck, caption, caption.below(track), transport, 15, zoom
    )


def draw_controls(
    ui: Ui,
    layout: DemoLayout,
    title: str,
    subtitle: str,
    back: Run,
    tools: list[Command],
    transport: list[Command],
) -> None:
    """The last tool, which leads to all the others, is always shown, and they where they fit."""
    header = layout.header.inset(MARGIN, 0).shortened(TOUCH_TARGET)
    ui.back_button(header, back)
    last, header = header.cut_right(TOUCH_TARGET * bool(tools))
    fitting = tools[:-1][: max(0, int((header.width - TITLE_ROOM) // (WIDE_TOOL + GAP)))]
    row, header = header.cut_right(len(fitting) * (WIDE_TOOL + GAP))
    if fitting:
        ui.row(row.cut_right(GAP)[1], fitting, GAP)
    if tools:
        ui.button(last, tools[-1])
    words = header.cut_left(TOUCH_TARGET, 4)[1].inset(GAP, 0).top(26)
    ui.text(title, words, 18 if words.width < 300 else 21, theme.GOLD, "display", 0)
    if ui.width(subtitle, 11) > words.width:
        subtitle = subtitle.rpartition(" · ")[2]
    ui.text(subtitle, words.below(16), 13, theme.MUTED, anchor=0)
    pause = next((each for each in transport if each.action is Action.PAUSE), None)
    row = layout.transport.narrowed(NARROW * len(transport) - 20)  # labels go under icons
    ui.row(row, transport, 4, primary=pause)
