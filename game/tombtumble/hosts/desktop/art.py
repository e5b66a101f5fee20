"""Art and text as pygame surfaces, with premultiplied alpha."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import pygame
import resvg_py
from pygame import Surface

from tombtumble.drawing.shapes import Size
from tombtumble.hosts.desktop import fonts
from tombtumble.hosts.desktop.blitter import blend
from tombtumble.resources import ASSETS

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

MEASURING_SIZE = 100
BASELINE = 1.4
SVG_STEP = 30_000  # pixels that resvg draws in about three milliseconds
BITMAP_STEP = 0.001  # seconds


def picture(name: str, size: Size) -> Surface:
    """A file of `assets/art`, stretched to a size."""
    whole = blank_for(name, size)
    for _ in draw(name, whole):
        pass
    return whole


def blank_for(name: str, size: Size) -> Surface:
    """A JPEG hides all that is behind it, and a surface with no alpha is far quicker to paint."""
    return Surface(size, 0 if name.endswith(".jpg") else pygame.SRCALPHA, 32)


def read_ahead(name: str) -> None:
    if name.endswith(".jpg"):
        _decoded(name)


def draw(name: str, target: Surface) -> Iterator[None]:
    """Stretches a file over a clear surface, pausing every few milliseconds."""
    return _draw_svg(name, target) if name.endswith(".svg") else _draw_bitmap(name, target)


def text_picture(text: str, font: str, pixels: int, colour: tuple[int, int, int]) -> Surface:
    """The baseline is `pixels * BASELINE` down, which leaves room for any font's tallest letter."""
    runs = [(fonts.sized(path, pixels), run) for path, run in fonts.runs(text, font)]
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
    return (
        sum(fonts.sized(path, MEASURING_SIZE).size(run)[0] for path, run in runs) / MEASURING_SIZE
    )


def _draw_svg(name: str, target: Surface) -> Iterator[None]:
    """Each file has preserveAspectRatio="none" and no size of its own, so it fills any size."""
    width, height = target.size
    svg = (ASSETS / "art" / name).read_text(encoding="utf-8")
    sized = svg.replace("<svg ", f'<svg width="{width}" height="{height}" overflow="visible" ', 1)
    rows = max(1, SVG_STEP // width)
    for top in range(0, height, rows):
        view = f"0 {top} {width} {min(rows, height - top)}"
        band = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{sized}</svg>'
        png = resvg_py.svg_to_bytes(svg_string=band, skip_system_fonts=True)
        blend(target, _premultiplied(pygame.image.load(io.BytesIO(png))), (0, top))
        yield


def _draw_bitmap(name: str, target: Surface) -> Iterator[None]:
    """Decoding and stretching cannot pause, but pygame lets other threads run meanwhile."""

    decoded = _decoded(name)

    def stretch() -> None:
        image = decoded.result()
        image = _premultiplied(image) if target.get_masks()[3] else image.convert(target)
        pygame.transform.smoothscale(image, target.size, target)

    job = _decoder().submit(stretch)
    while True:
        try:
            return job.result(BITMAP_STEP)
        except TimeoutError:
            yield


@cache
def _decoder() -> Executor:
    from concurrent.futures import ThreadPoolExecutor  # slow to load

    return ThreadPoolExecutor(1)


@lru_cache(maxsize=4)
def _decoded(name: str) -> Future[Surface]:
    return _decoder().submit(pygame.image.load, ASSETS / "art" / name)


def _premultiplied(image: Surface) -> Surface:
    return image.convert(Surface((1, 1), pygame.SRCALPHA)).premul_alpha()
