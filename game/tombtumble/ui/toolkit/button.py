"""How a button looks."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import NamedTuple

from tombtumble.drawing import theme
from tombtumble.drawing.shapes import Box, Drawing, Layer, Point, Rect, Sprite, faded, mixed
from tombtumble.ui.toolkit.text import Measure, fitted_line

NARROW = 110  # points; a narrower button has its label under its icon


class Look(NamedTuple):
    label: str
    icon: str
    key: str
    pad: str
    enabled: bool
    primary: bool
    lit: bool
    pressed: bool


@lru_cache(maxsize=256)
def button_layer(measure: Measure, look: Look, rect: Rect) -> Layer:
    size = Rect(0, 0, rect.width, rect.height)
    return Layer(look, rect, partial(_button, measure, look, size))


def _button(measure: Measure, look: Look, rect: Rect) -> Drawing:
    shapes = _plain_button(measure, look, rect)
    if not look.pad:
        return shapes
    narrow = rect.width < NARROW
    size, height = (9, 13) if narrow else (12, 20)
    width = max(height, measure(look.pad, "text") * size + height / 2)
    top = 2 if narrow else rect.centre[1] - height / 2
    badge = Rect(rect.right - width - (2 if narrow else 10), top, width, height)
    return [
        *shapes,
        Box(badge, faded(theme.GOLD, 1 if look.enabled else 0.45), height / 2),
        fitted_line(measure, look.pad, badge, size, theme.INK, "text", 0.5),
    ]


def _plain_button(measure: Measure, look: Look, rect: Rect) -> Drawing:
    alpha = 1 if look.enabled else 0.45
    fill = theme.LAPIS if look.primary else theme.PANEL
    if look.lit and look.enabled:
        fill = mixed(fill, theme.NIGHT if look.pressed else theme.EDGE, 0.45)
    edge = theme.GOLD if look.lit else theme.DARK_GOLD if look.primary else theme.EDGE
    shapes: Drawing = [
        Box(rect, faded(fill, 0.94), 10),
        Box(rect, faded(edge, 1 if look.lit else 0.7 * alpha), 10, 2.5 if look.lit else 1),
    ]
    ink, quiet = faded(theme.SAND, alpha), faded(theme.SAND if look.primary else theme.GOLD, alpha)
    x, y = rect.centre
    if not look.icon:
        return [*shapes, fitted_line(measure, look.label, rect.inset(8, 0), 16, ink, "text", 0.5)]
    cramped = rect.height >= 44 and measure(look.label, "text") * 11 > rect.width - 52
    if rect.width < NARROW or (cramped and rect.width < 2 * NARROW):
        if not look.label or rect.height < 40:
            return [*shapes, icon_sprite(look.icon, (x, y), min(26, rect.height - 14), alpha)]
        key = look.key if len(look.key) == 1 or (len(look.key) <= 8 and rect.height > 50) else ""
        under, corner = Rect(2, y + 6, rect.width - 4, 14), Rect(0, 2, rect.width - 4, 10)
        return [
            *shapes,
            icon_sprite(look.icon, (x, y - 7), 20, alpha),
            fitted_line(measure, look.label, under, 11, ink, "text", 0.5),
            fitted_line(measure, key, corner, 10, quiet, "text", 1),
        ]
    room = min((rect.width - 52) / 2, rect.width - 58 - measure(look.label, "text") * 12)
    if measure(look.key, "text") * 12 > room:  # the label needs the room more
        look = look._replace(key="")
    key_width = measure(look.key or look.pad, "text") * 12 + (
        16 if look.pad else 6 if look.key else 0
    )
    label = Rect(42, 0, rect.width - 52 - key_width, rect.height)
    return [
        *shapes,
        icon_sprite(look.icon, (22, y), 22, alpha),
        fitted_line(measure, look.label, label, 16, ink, "text", 0),
        fitted_line(measure, look.key, rect.inset(12, 0), 12, quiet, "text", 1),
    ]


def icon_sprite(name: str, centre: Point, size: float, alpha: float) -> Sprite:
    return Sprite(f"icons/{name}.svg", Rect.around(centre, size, size), alpha)
