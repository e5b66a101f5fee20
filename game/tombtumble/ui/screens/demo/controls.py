"""The buttons round a demonstration."""

from __future__ import annotations

from collections.abc import Callable

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Rect
from tombtumble.ui.actions import Action, Command
from tombtumble.ui.screens.demo.layout import MARGIN, DemoLayout
from tombtumble.ui.toolkit.ui import NARROW, TOUCH_TARGET, Ui, grid

PLAY_OR_PAUSE = Action(" ", pad="A")
WIDE_TOOL = 172
TITLE_ROOM = 380  # the tools leave at least this much


def draw_controls(
    ui: Ui,
    layout: DemoLayout,
    title: str,
    subtitle: str,
    back: Callable[[], None],
    tools: list[Command],
    transport: list[Command],
) -> None:
    """The last tool, which leads to all the others, is always shown, and they where they fit."""
    button = Rect(
        layout.header.x + MARGIN,
        layout.header.centre[1] - TOUCH_TARGET / 2,
        TOUCH_TARGET,
        TOUCH_TARGET,
    )
    ui.button(button, Command("", "back", back))
    right = layout.header.right - MARGIN - TOUCH_TARGET * bool(tools)
    fitting = tools[:-1][: max(0, int((right - button.x - TITLE_ROOM) // (WIDE_TOOL + 6)))]
    left = right - len(fitting) * (WIDE_TOOL + 6)
    for place, tool in enumerate(fitting):
        ui.button(button._replace(x=left + place * (WIDE_TOOL + 6), width=WIDE_TOOL), tool)
    if tools:
        ui.button(button._replace(x=right), tools[-1])
    words = Rect(button.right + 10, button.y, left - button.right - 16, 26)
    ui.text(title, words, 18 if words.width < 300 else 21, theme.GOLD, "display", 0)
    if ui.width(subtitle, 11) > words.width:
        subtitle = subtitle.rpartition(" · ")[2]
    ui.text(subtitle, words._replace(y=words.bottom, height=16), 13, theme.MUTED, anchor=0)
    width = min(layout.transport.width, NARROW * len(transport) - 20)  # labels go under icons
    row = Rect.around(layout.transport.centre, width, layout.transport.height)
    for cell, command in zip(grid(row, len(transport), 1, 4), transport, strict=True):
        ui.button(cell, command, primary=command.action is PLAY_OR_PAUSE)
