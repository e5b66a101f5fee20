"""Text, made to fit."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from functools import lru_cache

from tombtumble.drawing.shapes import Colour, Rect, Text

Measure = Callable[[str, str], float]
LONGEST_TEXT = 600  # characters; no box on any screen holds more
LINE_HEIGHT = 1.35


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_TEXT])


@lru_cache(maxsize=512)
def fitted_line(
    measure: Measure, text: str, rect: Rect, size: float, colour: Colour, font: str, anchor: float
) -> Text:
    text = printable(text)
    if any(letter > "\u017f" for letter in text):  # beyond what the display face has
        font = "text"
    if (width := measure(text, font) * size) > max(0, rect.width):
        size = max(int(size * rect.width / width), min(size, max(10, round(size * 0.7))))
    if text and measure(text, font) * size > rect.width:
        text = text[: letters_that_fit(measure, text, font, rect.width / size - 1)].rstrip() + "…"
    at = rect.x + rect.width * anchor, rect.centre[1] + size * 0.35
    return Text(text, at, size, colour, font, anchor)


@lru_cache(maxsize=256)
def wrapped(measure: Measure, text: str, width: float, most: int) -> tuple[str, ...]:
    lines: list[str] = []
    rest = printable(text).strip()
    while rest and len(lines) < most - 1 and measure(rest, "text") > width:
        fits = max(1, letters_that_fit(measure, rest, "text", width))
        cut = space if (space := rest.rfind(" ", 0, fits + 1)) > 0 else fits
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return (*lines, rest) if rest else tuple(lines)


def letters_that_fit(measure: Measure, text: str, font: str, width: float) -> int:
    return max(0, bisect(range(len(text) + 1), width, key=lambda n: measure(text[:n], font)) - 1)
