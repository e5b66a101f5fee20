"""Lines of a level file, and the mistakes found in them."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from tombtumble.core.model import Level, Plan, Square

LIKE_A_LEGEND = "this looks like a legend line, but is mistyped or out of place"
LIKE_A_ROW = "a row is left over: no header asks for it"


class TextLine(NamedTuple):
    number: int
    text: str  # indented as in the file, without trailing spaces

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


class Mistake(NamedTuple):
    cause: str
    line: int | None = None
    column: int | None = None
    square: Square | None = None  # the one that it is about
    plain: str = ""  # the cause for someone who sees no letters, where that differs

    def describe(self, source: str) -> str:
        place = [str(part) for part in (source, self.line, self.column) if part is not None]
        return f"{':'.join(place)}: {self.cause}"


class InputError(Exception):
    """Text that cannot be used, with the first thing wrong in it."""

    def __init__(
        self,
        cause: str,
        line: int | None = None,
        column: int | None = None,
        square: Square | None = None,
        plain: str = "",
    ) -> None:
        super().__init__(cause)
        self.mistake = Mistake(cause, line, column, square, plain)


class Entry(NamedTuple):
    """One level of a file, sound or not."""

    level: Level | None  # None where too little of it was understood
    mistakes: list[Mistake]
    lines: range  # the numbers of the lines that it occupies, its title included


class OutsideFormat(NamedTuple):
    """Someone else's way to write a puzzle's grid."""

    name: str
    squares: dict[str, str]  # our mark for each of theirs
    landmarks: str  # their marks for the start and the goal
    key: str  # what their marks mean, for messages
    read: Callable[[list[TextLine], list[Mistake]], Plan | None]  # from rows in our marks
    header: str = ""  # a regular expression, with groups for the height and the width
    end: str = ""  # a regular expression for a line that ends the file


def describe(source: str, error: InputError | OSError) -> str:
    if isinstance(error, InputError):
        return error.mistake.describe(source)
    return f"{source}: {error.strerror or error}"


_PAIR = r"([0-9]{1,9})\s*,\s*([0-9]{1,9})"


def read_squares(text: str, shape: tuple[int, int], line: TextLine) -> list[Square]:
    """The squares in a list such as `3,4 5,1`."""
    if not re.fullmatch(rf"\s*(?:{_PAIR}(?:[\s,;]+|$))++", text):
        raise InputError("expected squares written as row,column, such as 3,4", line.number)
    squares = [(int(row) - 1, int(column) - 1) for row, column in re.findall(_PAIR, text)]
    for row, column in squares:
        if not (0 <= row < shape[0] and 0 <= column < shape[1]):
            grid = f"{shape[0]} x {shape[1]}"
            raise InputError(f"there is no square {row + 1},{column + 1} in {grid}", line.number)
    return squares


def legend_end(body: list[TextLine], start: int, legend_line: re.Pattern[str]) -> int:
    """Where the lines under a grid end. Any mistyped ones among them are part of the legend."""
    headers = (n for n in range(start, len(body)) if body[n].text.lstrip()[0].isdigit())
    end = next(headers, len(body))  # what follows a mistyped header is another level's
    while end > start and not legend_line.match(body[end - 1].text):
        end -= 1
    return end


def resembles(text: str, spellings: list[str]) -> bool:
    """Whether the text's letters could be a mistyping of one of these."""
    from difflib import get_close_matches  # slow to import, and most files never need it

    return bool(get_close_matches(re.sub("[^a-z]", "", text.lower()), spellings, 1, cutoff=0.75))


def check_range(name: str, value: int, allowed: range, header: TextLine) -> None:
    if value not in allowed:
        limits = f"{allowed[0]} to {allowed[-1]}"
        raise InputError(f"{name} is {value}, outside the limit of {limits}", header.number)


class Found(NamedTuple):
    """Where something stands, in the file and on the board."""

    line: int
    column: int
    square: Square


def exactly_one(name: str, spelling: str, found: list[Found], header: TextLine) -> list[Mistake]:
    """What is wrong, given each of something that must be unique."""
    missing, second = "the level has no {}", "a second {}; a level has exactly one"
    spelled = f"{name} ({spelling})"
    if not found:
        return [Mistake(missing.format(spelled), header.number, plain=missing.format(name))]
    return [Mistake(second.format(spelled), *each, second.format(name)) for each in found[1:]]


def wrong_width(line: TextLine, width: int, expected: int, indent: int) -> Mistake:
    fault = "short" if width < expected else "long"
    cause = f"the row is too {fault}: {width} characters where {expected} are needed"
    return Mistake(cause, line.number, indent + min(width, expected) + 1)


def missing_rows(header: TextLine, rows: list[TextLine], expected: int) -> InputError:
    cause = f"a row is missing: the header on line {header.number} asks for {expected}"
    return InputError(f"{cause}, and there are {len(rows)}", (rows or [header])[-1].number)
