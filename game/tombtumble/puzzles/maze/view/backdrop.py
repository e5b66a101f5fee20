"""The room around a chamber or a map: a baked picture, and the motes that live in it."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tombtumble.drawing.easing import between, clamp, there_and_back
from tombtumble.drawing.places import scatter
from tombtumble.drawing.shapes import Box, Drawing, Layer, Rect, Sprite
from tombtumble.puzzles.maze.view.lighting import DARK
from tombtumble.puzzles.maze.view.places import MazePlace, Motes

GROWTH_STEPS = 24  # the painter keeps a picture of each size


class RoomPicture(NamedTuple):
    file: str
    width: int
    height: int
    brow: int  # the row that the top of a chamber should reach, to hide little of the room


WIDE = RoomPicture("wide.jpg", 1600, 900, 40)
TALL = RoomPicture("tall.jpg", 800, 1860, 365)


def room(place: MazePlace, window: Rect, clock: float, brow: float | None = None) -> Drawing:
    """The picture covers the window, and lies as near to a chamber's `brow` as that allows."""
    picture = WIDE if window.width >= window.height else TALL
    zoom = max(window.width / picture.width, window.height / picture.height)
    width, height = picture.width * zoom, picture.height * zoom
    lowest = window.bottom - height
    top = clamp(0.3 * lowest if brow is None else brow - picture.brow * zoom, lowest, window.y)
    rect = Rect(window.centre[0] - width / 2, top, width, height)
    name = f"places/{place.name}/{picture.file}"
    if place.unlit:
        whole = rect._replace(x=0, y=0)
        dark: Drawing = [Sprite(name, whole), Box(whole, DARK)]
        return [Layer((name, "unlit"), rect, lambda: dark, opaque=True)]
    return [Sprite(name, rect), *(_motes(place.motes, rect, clock) if clock else [])]


@lru_cache(maxsize=1)  # the clock goes in steps
def _motes(motes: Motes, picture: Rect, clock: float) -> Drawing:
    """Each starts every life somewhere new, in a part of the room that the chamber leaves bare."""
    drawing: Drawing = []
    for number in range(motes.how_many):
        life, share = divmod(clock / motes.seconds + number * 0.618, 1)
        luck = scatter(number, int(life))
        across, down = luck % 97 / 97, luck // 97 % 89 / 89
        if picture.width > picture.height:
            across, down = 0.26 * across + 0.74 * (number % 2), between(*motes.heights, down)
        else:  # what lies on the floor is seen below the chamber, and the rest above it
            down = 0.07 * down + (0.67 if motes.grows else 0.14)
        x = picture.x + across * picture.width + motes.drift[0] * share
        y = picture.y + down * picture.height + motes.drift[1] * share
        size = (int(share * GROWTH_STEPS) + 4) / (GROWTH_STEPS + 3) if motes.grows else 1
        rect = Rect.around((x, y), motes.size[0] * size, motes.size[1] * size)
        drawing.append(Sprite(f"maze/mote-{motes.art}.png", rect, there_and_back(share) ** 2))
    return drawing
