"""Finds a font for each letter: the one asked for, else our text font, else one of the system's."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from tombtumble.resources import ASSETS

# Families with Chinese, Japanese, Korean, Hebrew or Arabic letters.
# SDL_ttf does not look for a fallback itself.
SYSTEM_FAMILIES = (
    *("Noto Sans CJK SC", "Source Han Sans", "WenQuanYi Micro Hei", "Droid Sans Fallback"),  # Linux
    *("Microsoft YaHei", "Microsoft JhengHei", "Yu Gothic", "Malgun Gothic"),  # Windows
    *("PingFang", "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode MS"),  # macOS
    *("Noto Sans Hebrew", "Noto Sans Arabic", "DejaVu Sans", "Segoe UI", "Arial", "Geeza Pro"),
)
RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}  # a script for each of these classes of letter


class Run(NamedTuple):
    """A stretch of text in one font and one direction."""

    path: Path
    script: str  # empty for any that runs left to right
    text: str

    def face(self, pixels: int) -> pygame.font.Font:
        return sized(self.path, pixels, self.script)


def runs(text: str, font: str) -> list[Run]:
    """From left to right."""
    if text.isascii():
        return [Run(_shipped(font), "", text)]
    letters = unicodedata.normalize("NFC", text)  # a Mac's file names take Korean syllables apart
    if scripts := RIGHT_TO_LEFT.keys() & map(unicodedata.bidirectional, letters):
        from bidi.algorithm import get_display  # few titles need it

        letters = str(get_display(letters))

    def style(letter: str) -> tuple[Path, str]:
        kind = unicodedata.bidirectional(letter)
        kind = min(scripts) if kind == "NSM" and scripts else kind  # a vowel sign
        return _file(letter, font), RIGHT_TO_LEFT.get(kind, "")

    # SDL_ttf joins and turns such letters itself, so it gets them back in the order of reading.
    groups = groupby(letters, style)
    return [Run(*how, "".join(run)[:: -1 if how[1] else 1]) for how, run in groups]


@lru_cache(maxsize=64)
def sized(path: Path, pixels: int, script: str = "") -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(sized.cache_clear)  # fonts do not outlive pygame
    face = pygame.font.Font(path, pixels)
    if script:
        face.set_script(script)
        face.set_direction(pygame.DIRECTION_RTL)
    return face


@cache
def _file(letter: str, font: str) -> Path:
    having = (path for path in _candidates(font) if _face(path).get_metrics(letter, 10) != [None])
    return next(having, _shipped(font))


def _candidates(font: str) -> Iterator[Path]:
    """Listing the system's fonts is slow, so it waits until a letter needs them."""
    yield from map(_shipped, (font, "text"))
    yield from map(Path, filter(None, map(pygame.font.match_font, SYSTEM_FAMILIES)))


def _shipped(font: str) -> Path:
    return ASSETS / "fonts" / f"{font}.ttf"


@cache
def _face(path: Path) -> pygame.freetype.Font:
    """Unlike pygame.font, this can tell that a letter is missing."""
    pygame.freetype.init()
    pygame.register_quit(_face.cache_clear)
    return pygame.freetype.Font(path)
