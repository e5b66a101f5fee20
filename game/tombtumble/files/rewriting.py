"""Changes the levels in a file, and leaves the rest as its author wrote it.

A level's *source* is its own text, from its title to its last line.
"""

from __future__ import annotations

import codecs
import re
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from tombtumble.core.model import Level, Work, finish
from tombtumble.core.source import InputError, Mistake, TextLine
from tombtumble.files.lines import is_comment, split_lines
from tombtumble.files.reader import LevelFile, decode, has_header

Sources = tuple[str, ...]

_LINE_END = re.compile(r"([\r\n\x85\u2028\u2029](?:(?<=\r)\r?\n)?)")
SLICE = 20  # levels read at a time


class FileText(NamedTuple):
    text: str
    spans: list[tuple[int, int]]  # where each source starts and stops
    sources: Sources
    mistake: Mistake | None = None  # the first
    outside: bool = False  # in someone else's format, which the game never writes

    @property
    def ending(self) -> str:
        """What follows the last level."""
        return self.text[self.spans[-1][1] :] if self.spans else ""

    @property
    def line_end(self) -> str:
        found = re.search(r"\r\n|\r|\n", self.text)
        return found[0] if found else "\n"

    def holding(self, sources: Sources) -> str:
        """The text with these levels. What stands before, between and after the levels stays."""
        if sources == self.sources:
            return self.text
        text, spans = self.text, self.spans
        gaps = [text[stop:start] for (_, stop), (start, _) in pairwise(spans)]
        gaps = [text[: spans[0][0]] if spans else "", *gaps, *[self.line_end * 2] * len(sources)]
        end = self.ending or self.line_end
        return "".join(chain.from_iterable(zip(gaps, sources, strict=False))) + end


NO_FILE = FileText("", [], ())


@lru_cache(maxsize=4)
def cut_into_levels(text: str) -> FileText:
    return finish(cutting_into_levels(text)) if text else NO_FILE


def cutting_into_levels(text: str) -> Work[FileText]:
    """Text in which no level of ours is found is one source."""
    file, mistake, ranges = LevelFile(text), None, []
    for number, entry in enumerate(file, 1):
        mistake = mistake or next(iter(entry.mistakes), None)
        if entry.lines and not file.outside_format:
            ranges.append(entry.lines)
        if number % SLICE == 0:
            yield
    # Where each line starts, and then where it stops.
    offsets = [0, *accumulate(map(len, _LINE_END.split(text)))]
    spans = [(offsets[2 * lines[0] - 2], offsets[2 * lines[-1] - 1]) for lines in ranges]
    spans = spans or [(0, len(text))]
    sources = tuple(text[start:stop] for start, stop in spans)
    return FileText(text, spans, sources, mistake, bool(file.outside_format))


def source_of(level: Level, line_end: str = "\n") -> str:
    return level.text().removesuffix("\n").replace("\n", line_end)


def rewritten(source: str, old: Level, new: Level, line_end: str) -> str:
    """The source of `old`, made into that of `new`. Comments among its rows are kept."""
    lines, written = split_lines(source), source_of(new).split("\n")
    header = next(place for place, line in enumerate(lines) if has_header(line))
    above, below, grid = lines[:header], lines[header:], new.plan.lines()
    if old._replace(plan=new.plan) != new:
        fences = [line for line in above if line.lstrip().startswith(("```", "~~~"))]
        above = written[: -len(grid)] + fences
    if old.plan != new.plan:
        below = [grid[0], *(line for line in below if is_comment(TextLine(0, line))), *grid[1:]]
    return line_end.join(above + below)


def encoded_like(original: bytes, text: str) -> bytes:
    """The bytes of a file's new text. Each line that it had keeps its bytes, in any encoding."""
    old = decode(original) if original else ""
    marks = {codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}
    if encoding := marks.get(original[:2]):
        return original[:2] + text.encode(encoding)
    mark = codecs.BOM_UTF8 if original.startswith(codecs.BOM_UTF8) else b""
    old_lines = re.split(rb"[\r\n]", original.removeprefix(mark))
    known = dict(zip(re.split(r"[\r\n]", old), old_lines, strict=False))
    lines = re.split(r"([\r\n])", text)
    for encoding in ("utf_8", "cp1252"):
        data = mark + b"".join(known.get(x) or x.encode(encoding, "replace") for x in lines)
        if decode(data) == text:
            return data
    raise InputError("the file's encoding cannot hold the new text; Save as writes a UTF-8 copy")
