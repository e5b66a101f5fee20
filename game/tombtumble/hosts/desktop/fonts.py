"""Finds a font for each letter: the one asked for, else our text font, else one of the system's."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import pygame
import pygame.freetype

from tombtumble.resources import ASSETS

# Families with Chinese, Japanese or Korean letters. SDL_ttf does not look for a fallback itself.
SYSTEM_FAMILIES = (
    *("Noto Sans CJK SC", "Source Han Sans", "WenQuanYi Micro Hei", "Droid Sans Fallback"),  # Linux
    *("Microsoft YaHei", "Microsoft JhengHei", "Yu Gothic", "Malgun Gothic"),  # Windows
    *("PingFang", "Hiragino Sans GB", "Apple SD Gothic Neo", "Arial Unicode MS"),  # macOS
)


def runs(text: str, font: str) -> list[tuple[Path, str]]:
    """The text in stretches, each with the file of a font that has its letters."""
    if text.isascii():
        return [(_shipped(font), text)]
    letters = unicodedata.normalize("NFC", text)  # a Mac's file names take Korean syllables apart
    return [(path, "".join(run)) for path, run in groupby(letters, lambda each: _file(each, font))]


@lru_cache(maxsize=64)
def sized(path: Path, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    pygame.register_quit(sized.cache_clear)  # fonts do not outlive pygame
    return pygame.font.Font(path, pixels)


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
