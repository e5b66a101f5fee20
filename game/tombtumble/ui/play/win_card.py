"""The card after a win. It takes the place of the controls, so that the board stays in view."""

from __future__ import annotations

from tombtumble.drawing import theme
from tombtumble.drawing.easing import ease_out, progress
from tombtumble.drawing.shapes import Box, Rect
from tombtumble.session.progress import Win
from tombtumble.ui.actions import Command
from tombtumble.ui.toolkit import TOUCH_TARGET, Ui, counted, grid
from tombtumble.ui.widgets.layout import GAP

PRAISE = {3: "Perfect!", 2: "Well done", 1: "Solved"}
HEIGHT = 208
SECONDS = 0.65  # until the last star has arrived


def draw_win_card(
    ui: Ui, pad: Rect, win: Win, best: Win | None, age: float, commands: list[Command]
) -> None:
    """The first command leads on, and the others share a row under it."""
    card = pad._replace(y=pad.bottom - HEIGHT, height=HEIGHT)
    ui.shapes += [Box(card, theme.PANEL, 14), Box(card, theme.GOLD, 14, 1.5)]
    inner = card.inset(8)
    ui.text(PRAISE[win.stars], inner._replace(height=28), 25, theme.GOLD, "display")
    size = min(46, int(inner.width / 3))
    for star in range(3):
        x, y = inner.centre[0] + (star - 1) * size, inner.y + 51
        ui.icon("star-empty", (x, y), size)
        arrived = ease_out(progress(age, 0.1 + 0.14 * star, 0.22))
        if star < win.stars and arrived:
            ui.icon("star", (x, y - 26 * (1 - arrived)), size, arrived)
    facts = [counted(win.length, "move")]
    if win.helped:
        facts.append("with help")
        ui.icon("helped", (inner.right - 8, inner.y + 10), 20)
    elif best and best.length < win.length:
        facts.append(f"best {best.length}")
    elif win.par is not None:
        facts.append(f"par {win.par}")
    ui.text(" · ".join(facts), inner._replace(y=inner.y + 74, height=20), 15)
    onward, *others = commands
    row = inner._replace(y=inner.bottom - TOUCH_TARGET, height=TOUCH_TARGET)
    ui.button(row.moved(0, -TOUCH_TARGET - GAP), onward, primary=True)
    for rect, command in zip(grid(row, len(others), 1, GAP), others, strict=True):
        ui.button(rect, command)
