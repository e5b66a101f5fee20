"""Art and text as pygame surfaces, with premultiplied alpha."""

from __future__ import annotations

import io
from functools import lru_cache

import pygame
import resvg_py
from pygame import Surface

from tombtumble.drawing.shapes import Size
from tombtumble.hosts.desktop import fonts
from tombtumble.hosts.desktop.blitter import blend
from tombtumble.resources import ASSETS

MEASURING_SIZE = 100
BASELINE = 1.4


def picture(name: str, size: Size) -> Surface:
    """A file of `assets/art`, stretched to a size."""
    if name.endswith(".svg"):
        # Each file has preserveAspectRatio="none" and no size of its own, so it fills any size.
        svg = (ASSETS / "art" / name).read_text(encoding="utf-8")
        sized = svg.replace("<svg ", '<svg width="{}" height="{}" '.format(*size), 1)
        png = resvg_py.svg_to_bytes(svg_string=sized, skip_system_fonts=True)
        return _premultiplied(pygame.image.load(io.BytesIO(png)))
    return pygame.transform.smoothscale(_bitmap(name), size)


def text_picture(text: str, font: str, pixels: int, colour: tuple[int, int, int]) -> Surface:
    """The baseline is `pixels * BASELINE` down, which leaves room for any font's tallest letter."""
    runs = [(run.face(pixels), run.text) for run in fonts.runs(text, font)]
    line = Surface((sum(face.size(run)[0] for face, run in runs), 2 * pixels), pygame.SRCALPHA)
    x = 0
    for face, run in runs:
        if width := face.size(run)[0]:
            # The copy drops the padding of SDL_ttf's rows, which premul_alpha misreads.
            letters = face.render(run, True, colour).copy().premul_alpha()
            blend(line, letters, (x, round(pixels * BASELINE) - face.get_ascent()))
            x += width
    return line


@lru_cache(maxsize=4096)
def text_width(text: str, font: str) -> float:
    """The width of the text at size 1."""
    runs = fonts.runs(text, font)
    return sum(run.face(MEASURING_SIZE).size(run.text)[0] for run in runs) / MEASURING_SIZE


@lru_cache(maxsize=16)
def _bitmap(name: str) -> Surface:
    """A JPEG hides all that is behind it, and a surface with no alpha is far quicker to paint."""
    image = pygame.image.load(ASSETS / "art" / name)
    return image.convert(Surface((1, 1), 0, 32)) if name.endswith(".jpg") else _premultiplied(image)


def _premultiplied(image: Surface) -> Surface:
    return image.convert(Surface((1, 1), pygame.SRCALPHA)).premul_alpha()
