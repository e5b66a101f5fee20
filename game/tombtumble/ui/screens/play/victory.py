"""The moment after a win: stars over the board, and the way on."""

from __future__ import annotations

from tombtumble.drawing import theme
from tombtumble.drawing.easing import ease_out, progress
from tombtumble.drawing.shapes import Box, Rect, Sprite, faded
from tombtumble.session.play.progress import Win
from tombtumble.ui.commands import Command
from tombtumble.ui.toolkit.plates import draw_plate
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

SECONDS = 0.65  # until the last star has arrived


def praise(win: Win) -> str:
    return (
        "Solved" if win.helped or win.stars == 1 else "Perfect!" if win.stars == 3 else "Well done"
    )


def draw_veil(ui: Ui, age: float) -> None:
    """Gold stars would be lost on a lit floor."""
    ui.shapes.append(Box(ui.window, faded(theme.NIGHT, 0.45 * progress(age, 0, 0.15))))


def draw_victory(
    ui: Ui, board: Rect, win: Win, best: Win | None, age: float, onward: Command
) -> None:
    x, y = board.centre
    size = 48 if ui.short else 68
    ui.shapes.append(
        Sprite(
            "scenery/rays.png",
            Rect.around((x, y - size), 5 * size, 5 * size),
            progress(age, 0, 0.4),
        )
    )
    plate = Rect.around((x, y + 8), 240, 74)
    draw_plate(ui, plate)
    for star in range(3):
        at = x + (star - 1) * size, plate.y - size * (0.62 if star == 1 else 0.4)
        ui.icon("star-empty", at, size)
        arrived = ease_out(progress(age, 0.1 + 0.14 * star, 0.22))
        if star < win.stars and arrived:
            ui.icon("star", (at[0], at[1] - 40 * (1 - arrived)), size, arrived)
    ui.text(praise(win), plate.top(50), 30, theme.GOLD, "display")
    facts = [counted(win.length, "move")]
    if best and best.length < win.length and not win.helped:
        facts.append(f"best {best.length}")
    elif win.par is not None:
        facts.append(f"par {win.par}")
    if win.helped:
        facts.append("with help")
        ui.icon("helped", (plate.right - 20, plate.y + 24), 20)
    ui.text(" · ".join(facts), plate.top(44).below(22), 15)
    ui.button(plate.narrowed(160).below(48, 10), onward, primary=True)
