"""The places where boards stand."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar
from zlib import crc32

Place = TypeVar("Place")


def place_for(name: str, places: Mapping[str, Place]) -> Place:
    """The place of that name. Any other name, such as a file's, always leads to the same one."""
    if name not in places:
        name = list(places)[crc32(name.encode(errors="replace")) % len(places)]
    return places[name]


def scatter(row: int, column: int) -> int:
    """A number that looks random, and is always the same for a square."""
    return (row * 7919 + column * 104_729 + 31) ** 2 % 65_521
