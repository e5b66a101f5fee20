"""Reads other people's formats, from the tables that the puzzles give."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from tombtumble.core.source import (
    Entry,
    InputError,
    Mistake,
    OutsideFormat,
    TextLine,
    missing_rows,
    wrong_width,
)
from tombtumble.files.lines import is_comment, titled, written_lines
from tombtumble.files.titles import TITLE_ADVICE, why_not_a_title
from tombtumble.puzzles import PUZZLES

FIRST_LOOK = 300  # lines, from which the format is told
MOST_ROWS = 10_000  # far past any puzzle's limit; it bounds the work before that is reported
MOST_CODE = 20  # lines between grids

_QUOTES = "\"'`‘’“”"
_QUOTED_WORD = re.compile(rf"[{_QUOTES}][^\w,{_QUOTES}]*+\w[^,{_QUOTES}]*+[{_QUOTES}]")
_DOTS_IN_A_CALL = re.compile(rf"\([{_QUOTES}]\.++[{_QUOTES}]\)")  # traps, or only printed?
_CODE = re.compile(rf"[=(){{}}\[\]{_QUOTES}]|^\s*(?://|/\*|\.[a-z]{{4}})")


class _Row(NamedTuple):
    number: int
    column: int  # in the file, from 0
    text: str
    indent: str | None = None  # what stands before it, unless a quote or a margin does


class _Grid(NamedTuple):
    comments: list[TextLine]
    rows: list[_Row]
    mistakes: list[Mistake]


def read_outside(plain: str) -> tuple[str | None, list[Entry]]:
    """The name of the text's format and its levels; nothing if it is in none of them."""
    start = list(islice(written_lines(plain), FIRST_LOOK))
    formats = _formats_of(start)
    if len(formats) > 1:
        names = " and that of ".join(each.name for each in formats)
        cause = f"the file fits more than one format, that of {names}; keep each in its own file"
        return None, [Entry(None, [Mistake(cause)], range(0))]
    if not formats:
        if all(line.text.strip().isdecimal() for line in start[:2]) and _formats_of(start[2:]):
            cause = "no format that is read gives its size on two lines; take those two out"
            return None, [Entry(None, [Mistake(cause, start[0].number)], range(0))]
        return None, []
    entries = []
    for grid in _grids(formats[0], written_lines(plain)):
        entries.append(_entry(formats[0], grid))
        if entries[-1].mistakes:
            break
    return formats[0].name, entries


def _formats_of(lines: list[TextLine]) -> list[OutsideFormat]:
    return [each for puzzle in PUZZLES.values() for each in puzzle.formats if _fits(each, lines)]


def _fits(form: OutsideFormat, lines: list[TextLine]) -> bool:
    body = [line for line in lines if not is_comment(line)]
    if any(map(_is_our_header, body)):
        return False
    if form.header and not any(re.fullmatch(form.header, line.text.lstrip()) for line in body[:2]):
        return False
    rows = [row.text.strip() for line in body for row in _rows(form, line)]
    marks = "".join(rows)
    has_landmark = len(marks) > 2 and any(mark in marks for mark in form.landmarks)
    if form.header:
        return has_landmark
    words = [line.text.lstrip() for line in body if not _has_any_row(line)]
    unread = "".join(word for word in words if " " not in word and not _CODE.search(word))
    spaced_out = all(re.fullmatch(r"\S(?: \S)++", row) for row in rows)  # gaps, and not void
    is_grid = has_landmark or len(rows) == len(body) > 1
    return is_grid and not spaced_out and _at_most_slips(form, marks + unread)


def _at_most_slips(form: OutsideFormat, marks: str) -> bool:
    """Whether a grid's faults are few enough to be slips, and not another format's spelling."""
    unknown = len(marks) - sum(map(marks.count, form.squares))
    has_floor = next(iter(form.squares)) in marks
    has_landmarks = all(mark in marks for mark in form.landmarks)
    if unknown:
        return has_floor and has_landmarks and 4 * unknown <= len(marks)
    return has_floor or has_landmarks


def _is_our_header(line: TextLine) -> bool:
    """A row of digits may look like one."""
    like_one = any(re.fullmatch(puzzle.header, line.text.lstrip()) for puzzle in PUZZLES.values())
    return like_one and not _has_any_row(line)


def _has_any_row(line: TextLine) -> bool:
    return any(_rows(form, line) for puzzle in PUZZLES.values() for form in puzzle.formats)


def _grids(form: OutsideFormat, lines: Iterator[TextLine]) -> Iterator[_Grid]:
    return _under_headers(form, lines) if form.header else _among_code(form, lines)


def _under_headers(form: OutsideFormat, lines: Iterator[TextLine]) -> Iterator[_Grid]:
    grid, body = _Grid([], [], []), (line for line in lines if not is_comment(line))
    for line in lines:
        text = line.text.lstrip()
        if re.fullmatch(form.end, text):
            for after in islice(body, 1):
                grid.mistakes.append(Mistake(f"text follows the last line, {text!r}", after.number))
        elif header := re.fullmatch(form.header, text):
            height, width = map(int, header.groups())
            rows = list(islice(body, min(height, MOST_ROWS)))
            for place, row in enumerate(rows):
                if re.fullmatch(form.header, row.text.lstrip()):
                    del rows[place:]
                elif (length := len(row.text) - row.indent) != width:
                    grid.mistakes.append(wrong_width(row, length, width, row.indent))
            if len(rows) < min(height, MOST_ROWS) or not height:
                grid.mistakes.append(missing_rows(line, rows, height).mistake)
            grid.rows.extend(_Row(row.number, row.indent, row.text.lstrip()) for row in rows)
        elif _is_title(form, line):
            grid.comments.append(line)
        else:
            cause = f"no header asks for this line; {TITLE_ADVICE}"
            grid.mistakes.append(Mistake(cause, line.number))
        if grid.rows or grid.mistakes:
            yield grid
            grid = _Grid([], [], [])


def _among_code(form: OutsideFormat, lines: Iterable[TextLine]) -> Iterator[_Grid]:
    grid, comments, others = _Grid([], [], []), [], 0
    for line in lines:
        if is_comment(line):
            comments.append(line)
            continue
        rows = _rows(form, line)
        if (others and rows) and grid.rows:
            yield grid
            grid = _Grid([], [], [])
        if not _is_understood(form, line, rows) or others > MOST_CODE:
            cause = f"this is neither a row nor code round the rows; {TITLE_ADVICE}"
            grid.mistakes.append(Mistake(cause, line.number))
        if rows:
            grid.comments.extend(comments if not grid.rows else [])
            grid.rows.extend(rows)
            comments, others = [], 0
        else:
            comments += [] if _CODE.search(line.text) else [line]
            others += 1
        if grid.mistakes or len(grid.rows) > MOST_ROWS:
            break
    for line in comments if not grid.mistakes else []:
        if not is_comment(line):
            grid.mistakes.append(Mistake("this text belongs to no level", line.number))
    yield grid


@cache
def _row_pattern(squares: str) -> re.Pattern[str]:
    """A row starts its line, a margin or a string, and ends its line or the string."""
    quote = f"[{_QUOTES}]"
    sound = rf"(?P<sound>[{re.escape(squares)}]++|(?<=\|)$)(?:{quote}{{3}}|{quote}|(?=,?$))"
    mistyped = rf"(?P<mistyped>[^\s,|{_QUOTES}]++)(?={quote}|,?$)"
    return re.compile(rf"(?:^\s*+|{quote})\|?(?:{sound}|{mistyped})")


def _rows(form: OutsideFormat, line: TextLine) -> list[_Row]:
    rows, indent = [], line.indent
    for match in islice(_row_pattern("".join(form.squares)).finditer(line.text), MOST_ROWS):
        if _is_row(form, match):
            part = "mistyped" if match["mistyped"] else "sound"
            before = line.text[:indent] if match.start(part) == indent else None
            rows.append(_Row(line.number, match.start(part), match[part], before))
    return rows


def _is_row(form: OutsideFormat, match: re.Match[str]) -> bool:
    if match["mistyped"]:
        return _is_mostly_squares(form, match["mistyped"])
    if not match["sound"].strip():  # a row of void, or a space that the code prints
        listed = re.compile(r"\s*+(?:[,\]]|$)").match(match.string, match.end())
        return " " in form.squares and match["sound"] != " " and bool(listed)
    return True


def _is_mostly_squares(form: OutsideFormat, text: str) -> bool:
    squares, text = "".join(form.squares).lower(), text.replace(" ", "")
    return 2 * sum(map(text.lower().count, squares)) > len(text)


def _is_understood(form: OutsideFormat, line: TextLine, rows: list[_Row]) -> bool:
    """A mistyped row that passed for code or a title would change the answer."""
    pattern = _row_pattern("".join(form.squares))
    rest = pattern.sub(lambda row: "," if _is_row(form, row) else row[0], line.text)
    one_square_each = len(rows) > 1 and all(len(row.text) == 1 for row in rows)
    if one_square_each or _QUOTED_WORD.search(rest) or (rows and _DOTS_IN_A_CALL.search(line.text)):
        return False
    marks = re.sub(r"[^\w–-]", "", rest.rpartition("=")[2])
    if _is_mostly_squares(form, marks) or _is_mostly_squares(form, rest):
        return False
    return bool(rows or _CODE.search(rest)) or _is_title(form, line)


def _is_title(form: OutsideFormat, line: TextLine) -> bool:
    """One word could be a mistyped row, so a title without its ';' needs two."""
    text = line.text.lstrip()
    like_a_row = " " not in text or _is_mostly_squares(form, text)
    return is_comment(line) or not (like_a_row or why_not_a_title(text, None))


def _aligned(form: OutsideFormat, rows: list[_Row]) -> list[_Row]:
    """Tells the spaces before rows that are void from those that are only an indent."""
    bare = [row for row in rows if row.indent is not None]
    shifts = [(above, row) for above, row in pairwise(bare) if above.indent != row.indent]
    uneven = [row for above, row in shifts if len(above.text) != len(row.text)]
    void = form.squares.get(" ")
    dashes = {mark for mark, ours in form.squares.items() if ours == void} - {" "}
    if void and all(dashes.isdisjoint(row.text) for row in rows):  # then any indent may be void
        if len(bare) == len(rows):
            uneven = [row for _, row in shifts]
        elif len({len(row.text) for row in rows}) > 1:
            uneven = [row for row in bare if row.column not in (0, rows[0].column)] or uneven
    if not uneven:
        return rows
    if not void or len(bare) < len(rows) or any("\t" in (row.indent or "") for row in rows):
        raise InputError("the row is not indented like the one above", uneven[0].number)
    left = min(row.column for row in rows)
    return [_Row(row.number, left, " " * (row.column - left) + row.text) for row in rows]


def _entry(form: OutsideFormat, grid: _Grid) -> Entry:
    comments, rows, mistakes = grid
    unknown = re.compile(f"[^{re.escape(''.join(form.squares))}]")
    for row in rows:
        if match := unknown.search(row.text):
            column = row.column + match.end()
            mistakes.append(Mistake(f"unknown character {match[0]!r}", row.number, column))
    mistakes.sort(key=lambda mistake: mistake.line or 0)
    plan, ours = None, str.maketrans(form.squares)
    try:
        if not mistakes:
            translated = [
                TextLine(number, " " * min(column, MOST_ROWS) + (text or " ").translate(ours))
                for number, column, text, _ in _aligned(form, rows)
            ]
            plan = form.read(translated, mistakes)
    except InputError as error:
        mistakes.append(error.mistake)
    note = f"read in the format of {form.name}: {form.key}"
    noted = [each._replace(cause=f"{each.plain or each.cause} ({note})") for each in mistakes]
    lines = (
        range((comments[0] if comments else rows[0]).number, rows[-1].number + 1)
        if rows
        else range(0)
    )
    return Entry(titled(plan, comments) if plan else None, noted, lines)
