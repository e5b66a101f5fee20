"""Level files: bytes to text, and text to levels of any puzzle."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import count, islice, repeat
from typing import NamedTuple

from tombtumble.core.model import Level, Plan
from tombtumble.core.source import Entry, InputError, Mistake, TextLine
from tombtumble.files.lines import is_comment, plain_text, titled, written_lines
from tombtumble.files.titles import TITLE_ADVICE, header_forms, why_not_a_title
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.puzzle import Puzzle

FILE_LIMIT = 32 * 1024 * 1024
LINES_TO_A_LEVEL = 100_000  # comments included
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # the likeliest first


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise InputError(f"the file is larger than the limit of {FILE_LIMIT >> 20} MB")


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and the game starts without it

    check_size(len(data))
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    if not readings:
        raise InputError("this is not a text file")
    # A level is no prose, so the library's ranking by language would garble some titles.
    return str(min(readings, key=lambda reading: ENCODINGS.index(reading.encoding)))


def read_levels(text: str) -> list[Level]:
    """Raises InputError at the first mistake."""
    levels = []
    for level, mistakes, _ in entries(text):
        if mistakes:
            raise InputError(*mistakes[0])
        assert level is not None
        levels.append(level)
    return levels


def entries(text: str) -> Iterator[Entry]:
    """Every level of the text, with all its mistakes."""
    return iter(LevelFile(text))


def has_header(text: str) -> bool:
    return any(_headers(plain_text(text)))


class LevelFile:
    """A file's levels, read one at a time. There is always at least one entry."""

    def __init__(self, text: str) -> None:
        self._text = plain_text(text)
        self._outside: list[Entry] = []
        self.outside_format: str | None = None  # its name; the game never writes such a file
        if next(iter(self)).mistakes:
            from tombtumble.files.outside import read_outside  # most files never need it

            self.outside_format, self._outside = read_outside(self._text)

    def __iter__(self) -> Iterator[Entry]:
        if self._outside:
            yield from self._outside
            return
        spans = _spans(self._text)
        first = next(spans, None)
        comments = _lines(self._text[: first.start if first else None], 1)
        if first is None:
            yield Entry(None, [_no_level(comments)], range(0))
            return
        early = _stray_mistakes(_body(comments), None, True) + _too_many(comments)
        entry, comments = self._read(first, comments)
        yield entry._replace(mistakes=early + entry.mistakes)
        for span in spans:
            entry, comments = self._read(span, comments)
            yield entry

    def _read(self, span: _Span, comments: list[TextLine]) -> tuple[Entry, list[TextLine]]:
        """The level under these comments, and the comments after it, which belong to the next."""
        start, end, number, (puzzle, numbers) = span
        text = self._text[start:end]
        header, *below = _lines(text, number)
        body = _body(below) if ";" in text else below
        mistakes: list[Mistake] = []
        try:
            if numbers is None:
                raise InputError("a number in the header is far past its limit", number)
            plan, used = puzzle.read(numbers, header, body, mistakes)
        except InputError as error:
            plan, used = None, len(body)
            mistakes.append(error.mistake)
        if used < len(body):
            mistakes += _stray_mistakes(body[used:], plan, header_follows=end is not None)
        if mistakes := mistakes + _too_many(below):
            # What a level lacks may follow from a mistake in one of its lines, so that comes first.
            mistakes.sort(key=lambda each: (each.line == number, each.line, each.column or 0))
        last = body[used - 1].number if used else number
        lines = range(comments[0].number if comments else number, last + 1)
        entry = Entry(titled(plan, comments) if plan else None, mistakes, lines)
        return entry, [line for line in below[used:] if line.number > last]


class _Header(NamedTuple):
    puzzle: Puzzle
    numbers: list[int] | None  # None where one is absurdly long


class _Span(NamedTuple):
    """The text from one header to the next."""

    start: int
    end: int | None  # None for the last
    number: int  # of the header's line
    header: _Header


def _spans(text: str) -> Iterator[_Span]:
    headers, counted, number = _headers(text), 0, 1
    current = next(headers, None)
    while current:
        (start, header), current = current, next(headers, None)
        number, counted = number + text.count("\n", counted, start), start
        yield _Span(start, current[0] if current else None, number, header)


def _headers(text: str) -> Iterator[tuple[int, _Header]]:
    """Where each header's line starts. A regular expression passes over all the other lines."""
    any_header = "|".join(puzzle.header for puzzle in PUZZLES.values())
    known: dict[str, _Header | None] = {}
    for match in re.finditer(rf"\n[^\S\n]*+(?={any_header})(?P<line>.*)", "\n" + text):
        line = match["line"]
        if line not in known:
            known[line] = _read_header(line.rstrip())
        if header := known[line]:
            yield match.start(), header


def _read_header(line: str) -> _Header | None:
    for puzzle in PUZZLES.values():
        if match := re.fullmatch(puzzle.header, line):
            absurd = any(len(number) > 18 for number in match.groups())
            return _Header(puzzle, None if absurd else list(map(int, match.groups())))
    return None


def _lines(text: str, number: int) -> list[TextLine]:
    """The written lines, as far as the limit on them."""
    if len(text) > LINES_TO_A_LEVEL:
        return list(islice(written_lines(text, number), LINES_TO_A_LEVEL + 2))
    # The same, three times as fast: a large file has millions of lines.
    pairs = zip(count(number), map(str.rstrip, text.split("\n")))
    return [line for line in map(tuple.__new__, repeat(TextLine), pairs) if line[1]]


def _body(lines: list[TextLine]) -> list[TextLine]:
    return [line for line in lines if ";" not in line.text or not is_comment(line)]


def _too_many(lines: list[TextLine]) -> list[Mistake]:
    if len(lines) <= LINES_TO_A_LEVEL:
        return []
    cause = f"the limit of {LINES_TO_A_LEVEL:,} lines without a header is passed"
    return [Mistake(cause, lines[LINES_TO_A_LEVEL].number)]


def _stray_mistakes(
    lines: list[TextLine], above: Plan | None, header_follows: bool
) -> list[Mistake]:
    """What is wrong with lines that are neither a level's nor comments. They may be a title."""
    mistakes = []
    for line in lines[:1000] if len(lines) > LINES_TO_A_LEVEL else lines:
        text = line.text.lstrip()
        cause = why_not_a_title(text, above)
        if cause or not header_follows:
            cause = cause or "this text belongs to no level"
            mistakes.append(Mistake(f"{cause}; {TITLE_ADVICE}", line.number))
            if text[0].isdigit():  # the rest is the level of a mistyped header
                break
    return mistakes


def _no_level(lines: list[TextLine]) -> Mistake:
    body = _body(lines[:1000])
    if any(line.text.lstrip()[0] in "0123456789" for line in body[:3]):  # a mistyped header
        return _stray_mistakes(body, None, header_follows=True)[0]
    cause = f"there is no level here: a level starts with a line {header_forms()}"
    if body:
        cause += ", and this fits none of the other formats that are read"
    return Mistake(cause, lines[0].number if lines else None)
