"""What a command can read levels from: a file, a shipped file, standard input or a link."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tombtumble.cli.failure import Failure
from tombtumble.core.model import Level
from tombtumble.core.source import InputError, describe
from tombtumble.files.links import Link, is_link, parse_link
from tombtumble.files.reader import FILE_LIMIT, decode, read_levels

STANDARD_INPUT = "-"


class Source(NamedTuple):
    name: str  # as messages give it
    text: str
    is_file: bool = False
    link: Link | None = None

    def levels(self) -> list[Level]:
        with reported(self.name):
            return read_levels(self.text)


@contextmanager
def reported(name: str) -> Iterator[None]:
    """Turns trouble with a file into a message that names it."""
    try:
        yield
    except (InputError, OSError) as error:
        raise Failure(describe(name, error)) from None


def read_source(word: str) -> Source:
    name, text = ("<link>", word) if is_link(word) else read_file(word)
    with reported(name):
        if is_link(text):
            link = parse_link(text)
            return Source(name, link.text, link=link)
    return Source(name, text, is_file=word != STANDARD_INPUT)


def read_file(word: str) -> tuple[str, str]:
    """The name for messages, and the text."""
    name = "<stdin>" if word == STANDARD_INPUT else word
    with reported(name):
        return name, decode(_read_bytes(word))


def level_index(source: Source, levels: list[Level], number: int | None) -> int:
    if number and number > len(levels):
        raise Failure(f"{source.name}: there is no level {number}; the last is {len(levels)}")
    return (number or 1) - 1


def _read_bytes(word: str) -> bytes:
    if word == STANDARD_INPUT:
        if sys.stdin is None:
            raise InputError("standard input is closed")
        return sys.stdin.buffer.read(FILE_LIMIT + 1)
    if not os.path.isfile(word):  # noqa: PTH113
        from tombtumble.resources import located  # which brings pathlib

        word = str(located(word))
    with open(word, "rb") as file:  # noqa: PTH123 (importing pathlib would slow every start)
        return file.read(FILE_LIMIT + 1)
