"""The usual sizes, in points, and cells. `Rect` has the cuts."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate

from tombtumble.drawing.shapes import Rect

MARGIN = 8
GAP = 6
TOUCH_TARGET = 44  # the least that a finger hits reliably


def grid(area: Rect, columns: int, rows: int, gap: float = 8) -> list[Rect]:
    """Equal cells, in reading order."""
    width = (area.width - gap * (columns - 1)) / columns
    height = (area.height - gap * (rows - 1)) / rows
    return [
        Rect(area.x + column * (width + gap), area.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def shares(area: Rect, parts: Sequence[int]) -> list[Rect]:
    """Rows whose heights are in that proportion."""
    unit, tops = area.height / sum(parts), accumulate(parts, initial=0)
    return [area.top(top * unit).below(part * unit) for top, part in zip(tops, parts, strict=False)]
