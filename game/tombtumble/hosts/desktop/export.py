"""Levels and demonstrations as PNGs and GIFs, through the window's painter. Needs no display."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import count
from typing import Any

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from platformdirs import user_downloads_path

from tombtumble.core.model import WON, Level, State, Work, finish
from tombtumble.drawing.shapes import Drawing, Size
from tombtumble.files.moves import read_moves
from tombtumble.hosts.desktop import art
from tombtumble.hosts.desktop.painter import Painter
from tombtumble.hosts.desktop.storage import write_file
from tombtumble.teaching.algorithms import algorithm_of
from tombtumble.teaching.trace import MOST_STATES
from tombtumble.ui.screens.demo.choosing import of_searches
from tombtumble.ui.screens.demo.demonstration import Demonstration, Subject
from tombtumble.ui.screens.demo.film import GIF_SIZE, SEARCH_SIZE, Film, prepare
from tombtumble.ui.screens.demo.moves import MovesDemonstration

UNCHANGED = 255  # the transparent colour, through which the frame before shows
SAMPLE_WIDTH = 160


def state_picture(level: Level, state: State, size: Size) -> Image.Image:
    """The win is shown as a shortest solution leaves it."""
    demonstration = MovesDemonstration(Subject(level), None if state == WON else "")
    finish(demonstration.slices())
    turn = demonstration.turns[-1] if state == WON else demonstration.rules.at_rest(state)
    film = Film(demonstration, size, art.text_width)
    return ImagePainter(size).paint(film.poster(turn), film.scale)


def gif_of(
    level: Level,
    searches: Sequence[Callable[[Any], object] | str],
    moves: str | None,
    size: Size | None,
) -> bytes:
    """Raises InputError if there is nothing to show."""
    subject, moves = Subject(level), moves and read_moves(moves, level.plan.rules().moves)
    demonstration: Demonstration = MovesDemonstration(subject, moves, judged=moves is not None)
    if searches:
        algorithms = list(map(algorithm_of, searches))
        demonstration = of_searches(
            subject._replace(before=moves or ""), algorithms, limit=MOST_STATES
        )
    size = size or (SEARCH_SIZE if searches else GIF_SIZE)
    gif = PillowGif(size)
    finish(prepare(demonstration))
    finish(Film(demonstration, size, art.text_width).record(gif))
    return gif.contents()


class ImagePainter:
    """Paints drawings as Pillow images of one size."""

    def __init__(self, size: Size) -> None:
        self._surface, self._painter = pygame.Surface(size), Painter()

    def paint(self, drawing: Drawing, scale: float) -> Image.Image:
        self._painter.compositor.forget()  # an export must not depend on the frame before
        self._painter.paint(self._surface, drawing, scale)
        pixels = pygame.image.tobytes(self._surface, "RGB")
        return Image.frombytes("RGB", self._surface.size, pixels)

    def png(self, drawing: Drawing, scale: float) -> bytes:
        file = BytesIO()
        self.paint(drawing, scale).save(file, "PNG")
        return file.getvalue()


class PillowGif:
    """Encodes each frame as it comes, since Pillow's `save` would hold them all until the end."""

    def __init__(self, size: Size) -> None:
        self._painter = ImagePainter(size)
        self._samples = b""
        self._palette = Image.new("P", (1, 1))
        self._last: Image.Image | None = None
        self._parts: list[bytes] = []

    def sample(self, drawing: Drawing, scale: float) -> Work[None]:
        image = self._painter.paint(drawing, scale)
        size = SAMPLE_WIDTH, SAMPLE_WIDTH * image.height // image.width + 1
        self._samples += image.resize(size, Image.Resampling.NEAREST).tobytes()
        yield

    def add(self, drawing: Drawing, scale: float, milliseconds: int) -> Work[None]:
        if self._last is None:
            yield from self._choose_palette()
        image, last = self._painter.paint(drawing, scale), self._last
        self._last = image
        yield
        box = 0, 0, *image.size
        if last:
            box = ImageChops.difference(image, last).getbbox() or (0, 0, 1, 1)
        patch = self._indexed(image.crop(box))
        if last:
            change = ImageChops.difference(patch, self._indexed(last.crop(box)))
            patch.paste(UNCHANGED, mask=change.point([255] + [0] * 255, "1"))
        else:
            self._parts += GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})[0]
        options = {"duration": milliseconds, "transparency": UNCHANGED, "disposal": 1}
        self._parts += GifImagePlugin.getdata(patch, box[:2], **options)
        yield

    def contents(self) -> bytes:
        return b"".join([*self._parts, b";"])

    def save(self, name: str) -> str:
        wanted = user_downloads_path() / name
        numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
        path = next(each for each in numbered if not each.exists()) if wanted.exists() else wanted
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, self.contents())
        return f"Saved {path}."

    def _indexed(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._palette, dither=Image.Dither.NONE)

    def _choose_palette(self) -> Work[None]:
        """Half of it goes by area and half by variety, or the floor would crowd out the pieces."""
        pixels = Image.frombytes("RGB", (len(self._samples) // 3, 1), self._samples)
        colours: list[int] = []
        for method in (Image.Quantize.MEDIANCUT, Image.Quantize.MAXCOVERAGE):
            yield
            colours += pixels.quantize(127, method).getpalette() or []
        self._palette.putpalette(colours)
