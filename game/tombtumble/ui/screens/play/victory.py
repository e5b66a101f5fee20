"""The moment after a win: stars over the board, and the way on."""

from __future__ import annotations

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.easing import ease_out, progress
from tombtumble.drawing.shapes import Box, Point, Rect, Sprite, faded
from tombtumble.session.play.progress import Win
from tombtumble.ui.commands import Command
from tombtumble.ui.toolkit.layout import GAP, TOUCH_TARGET
from tombtumble.ui.toolkit.plates import draw_plate
from tombtumble.ui.toolkit.ui import Ui
from tombtumble.ui.toolkit.wording import counted

SECONDS = 0.65  # until the last star has arrived
STAR_SIZES = 68, 48, 34  # a smaller card is used where a larger would cover a monster
PLACES = 12  # that are tried, each way


class Card(NamedTuple):
    stars: Rect
    plate: Rect
    button: Rect

    @classmethod
    def at(cls, centre: Point, size: int) -> Card:
        whole = Rect.around(centre, 144 + 1.4 * size, 92 + 1.65 * size)
        stars, rest = whole.cut_top(size)
        button, plate = rest.cut_foot(TOUCH_TARGET, GAP)
        return cls(stars.narrowed(3 * size), plate, button.narrowed(160))


def praise(win: Win) -> str:
    return (
        "Solved" if win.helped or win.stars == 1 else "Perfect!" if win.stars == 3 else "Well done"
    )


def draw_veil(ui: Ui, age: float) -> None:
    """Gold stars would be lost on a lit floor."""
    ui.shapes.append(Box(ui.window, faded(theme.NIGHT, 0.45 * progress(age, 0, 0.15))))


@lru_cache(maxsize=1)
def card_clear_of(monsters: tuple[Rect, ...], board: Rect, message: Rect) -> Card:
    """The largest that covers none, or else the fewest, as near the board's middle as it can be."""
    sizes = [size for size in STAR_SIZES if 6 * size < board.height] or STAR_SIZES[-1:]
    shares, options = [step / PLACES for step in range(PLACES + 1)], []
    for size in sizes:
        room = board.inset(72 + 0.7 * size, 46 + 0.83 * size)
        centres = [
            (room.x + x * room.width, room.y + y * room.height) for x, y in product(shares, shares)
        ]
        if message.height > 4 * size:  # it is a column beside the board, and now has no words
            centres.append((message.x + room.x - board.x, message.centre[1]))
        for centre in centres:
            card = Card.at(centre, size)
            covered = sum(any(map(monster.meets, card)) for monster in monsters)
            options.append((covered, -size, math.dist(centre, board.centre), card))
    return min(options)[-1]


def draw_victory(
    ui: Ui, card: Card, win: Win, best: Win | None, age: float, onward: Command
) -> None:
    (x, y), size, plate = card.stars.centre, card.stars.height, card.plate
    rays = Rect.around((x, y), 5 * size, 5 * size)
    ui.shapes.append(Sprite("scenery/rays.png", rays, progress(age, 0, 0.4)))
    draw_plate(ui, plate)
    for star in range(3):
        at = x + (star - 1) * size, y + size * (0 if star == 1 else 0.16)
        ui.icon("star-empty", at, size)
        arrived = ease_out(progress(age, 0.1 + 0.14 * star, 0.22))
        if star < win.stars and arrived:
            ui.icon("star", (at[0], at[1] - 40 * (1 - arrived)), size, arrived)
    line, heading = plate.inset(0, 6).cut_foot(22)
    ui.text(praise(win), heading, 30 if size > 40 else 24, theme.GOLD, "display")
    facts = [counted(win.length, "move")]
    if best and best.length < win.length and not win.helped:
        facts.append(f"best {best.length}")
    elif win.par is not None:
        facts.append(f"par {win.par}")
    if win.helped:
        facts.append("with help")
        ui.icon("helped", (plate.right - 20, plate.y + 24), 20)
    ui.text(" · ".join(facts), line.inset(8, 0), 15)
    ui.button(card.button, onward, primary=True)
