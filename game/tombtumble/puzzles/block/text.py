"""Reads a stage from the lines under its header."""

from __future__ import annotations

import re

from tombtumble.core.model import Square, steps_between
from tombtumble.core.source import (
    LIKE_A_LEGEND,
    LIKE_A_ROW,
    Found,
    InputError,
    Mistake,
    TextLine,
    check_range,
    exactly_one,
    legend_end,
    missing_rows,
    read_squares,
    resembles,
    wrong_width,
)
from tombtumble.puzzles.block.level import LENGTHS, SIDES, Stage
from tombtumble.puzzles.block.pieces import (
    BARRIER_LETTERS,
    GOAL,
    HEAVY,
    SPLITS,
    START,
    SWITCH_LETTERS,
    Barrier,
    Effect,
    Switch,
)

_LEGEND_LINE = re.compile(r"\s*([A-Za-z])\s*:\s*(.*)")
_UNKNOWN = re.compile(r"[^A-Za-z.#^_\n]")
_BARRIER = re.compile(r"(wall|bridge)\s+(open|closed)", re.IGNORECASE | re.ASCII)
_SWITCH = re.compile(r"(heavy|soft|splits)\b[\s,]*(.*)", re.IGNORECASE | re.ASCII)
_EFFECT = re.compile(r"\s*(opens|closes|toggles)\s+([a-z])\s*", re.IGNORECASE | re.ASCII)
_BARRIER_LETTERS, _SWITCH_LETTERS = set(BARRIER_LETTERS), set(SWITCH_LETTERS)
_RAISED_WALL = Barrier()
_DESCRIPTIONS = "heavy soft splits wallopen wallclosed bridgeopen bridgeclosed"
_LEGEND_WORD = r"(?i)\b(?:wall|bridge|heavy|soft|split|open|closed?|toggle)s?\b"
_LONE_LETTER = r"(?<![^\W_])(?<!\w['’])[A-Za-z](?![^\W_])"  # not the s of "King's"
_LEGEND_START = r"(?i)[a-z]\s*(?:,\s*[a-z]\s*)*+(?:[:=：;]|->)"
_LEGEND_END = (
    r"(?i)splits?\W+[0-9]+\s*,\s*[0-9]|(?:opens|closes|toggles)\s+[a-z]\s*(?:,|$)"
    r"|(?:wall|bridge)\W+(?:open|closed)\W*$|^.{0,2}:\s*(?:heavy|soft)\W*$"
)


def read(
    numbers: list[int], header: TextLine, body: list[TextLine], mistakes: list[Mistake]
) -> tuple[Stage | None, int]:
    height, width, length = numbers
    check_range("the stage's height", height, SIDES, header)
    check_range("the stage's width", width, SIDES, header)
    check_range("the block's length", length, LENGTHS, header)
    lines = body[:height]
    grid = "\n".join([line.text.lstrip() for line in lines]).replace("s", START).replace("g", GOAL)
    rows = tuple(grid.split("\n"))
    if len(rows) < height or set(map(len, rows)) != {width} or _UNKNOWN.search(grid):
        for line in _grid_lines(header, lines, height):
            mistakes += _row_mistakes(line, width)
        rows = tuple(row[: 2 * width].ljust(width) for row in rows)
    used, ragged = legend_end(body, height, _LEGEND_LINE), bool(mistakes)
    stage = _with_legend(rows, length, body[height:used], mistakes)
    if grid.count(START) != 1 and not stage.start:
        mistakes += _start_mistakes(stage, header, lines)
    if grid.count(GOAL) != 1:
        mistakes += exactly_one("goal", GOAL, _found(stage, GOAL, lines), header)
    return None if ragged else stage, used


def why_not_a_title(text: str, above: Stage | None) -> str | None:
    letters = "".join([*above.barriers, *above.switches]) if above else ""
    if re.match(_LEGEND_START, text) or (above and re.search(_LEGEND_END, text)):
        return LIKE_A_LEGEND
    in_words = re.findall(_LONE_LETTER, text) if re.search(_LEGEND_WORD, text) else []  # A is soft
    for letter in letters:
        spellings = (letter.lower() + each for each in _DESCRIPTIONS.split())
        if letter in in_words or (letter in text[:2] and resembles(text, list(spellings))):
            return f"this looks like a mistyped legend line for '{letter}'"
    slips, off = len(_UNKNOWN.findall(text)), abs(len(text) - above.shape[1]) if above else 2
    has_word = re.search(r"[A-Za-z]{3}", "".join("." if x in letters else x for x in text))
    if re.fullmatch(r"\S(?: \S){2,}", text):  # . . S . .
        text, slips = text[::2], len(_UNKNOWN.findall(text[::2]))
    only_squares = not slips and (not off or re.search(r"[#^_]|\.\.", text))
    return LIKE_A_ROW if only_squares or (max(slips, off) <= 1 and not has_word) else None


def _found(stage: Stage, mark: str, lines: list[TextLine]) -> list[Found]:
    return [
        Found(lines[row].number, lines[row].indent + column + 1, (row, column))
        for row, column in stage.find(mark)
    ]


def _start_mistakes(stage: Stage, header: TextLine, lines: list[TextLine]) -> list[Mistake]:
    found = _found(stage, START, lines)
    mistakes = exactly_one("start", START, found, header)
    lying = f", or {stage.length} in a line for a lying block" if found else ""
    return [each._replace(cause=each.cause + lying, plain=each.plain + lying) for each in mistakes]


def _grid_lines(header: TextLine, lines: list[TextLine], height: int) -> list[TextLine]:
    rows = [line for line in lines if not _LEGEND_LINE.match(line.text)]
    if len(rows) < height:
        raise missing_rows(header, rows, height)
    return rows


def _row_mistakes(line: TextLine, width: int) -> list[Mistake]:
    text, indent = line.text.lstrip(), line.indent
    known = "a square is a letter or one of . # ^ _"
    mistakes = [
        Mistake(f"unknown character {match[0]!r}: {known}", line.number, indent + match.end())
        for match in _UNKNOWN.finditer(text, 0, width)
    ]
    if len(text) != width and not mistakes:
        mistakes.append(wrong_width(line, len(text), width, indent))
    return mistakes


def _with_legend(
    rows: tuple[str, ...], length: int, legend: list[TextLine], mistakes: list[Mistake]
) -> Stage:
    marks = set("".join(rows))
    barriers = dict.fromkeys(sorted(marks & _BARRIER_LETTERS), _RAISED_WALL)
    switches: dict[str, Switch] = {}
    stage = Stage(rows, length, barriers, switches)
    for letter in sorted(marks & _SWITCH_LETTERS):
        switches[letter] = Switch(HEAVY, stage.default_effects(letter))
    described = set()
    for line in legend:
        letter, _, words = (part.strip() for part in line.text.partition(":"))
        try:
            if not _LEGEND_LINE.match(line.text):
                raise InputError("a legend line starts with one letter and a colon", line.number)
            if letter in described:
                raise InputError(f"a second legend line for '{letter}'", line.number)
            described.add(letter)
            if letter in barriers:
                barriers[letter] = _read_barrier(words, line)
            elif letter in switches:
                kind, words = _read_switch_kind(words, line)
                switches[letter] = Switch(kind)  # stands if the rest is unfinished
                switches[letter] = _read_switch(kind, words, letter, stage, line)
                if kind == SPLITS:
                    _check_targets(switches[letter].targets, letter, line)
            else:
                raise _absent(letter, "switch, wall or bridge", line)
        except InputError as error:
            square = stage.find(letter)[0] if letter in marks else None
            mistakes.append(error.mistake._replace(square=square))
    return stage


def _read_barrier(words: str, line: TextLine) -> Barrier:
    match = _BARRIER.fullmatch(words)
    if not match:
        raise InputError("expected 'wall' or 'bridge', then 'open' or 'closed'", line.number)
    return Barrier(match[1].lower(), match[2].lower() == "open")


def _read_switch_kind(words: str, line: TextLine) -> tuple[str, str]:
    match = _SWITCH.fullmatch(words)
    if not match:
        raise InputError("a switch's line starts with 'heavy', 'soft' or 'splits'", line.number)
    return match[1].lower(), match[2]


def _read_switch(kind: str, words: str, letter: str, stage: Stage, line: TextLine) -> Switch:
    if kind == SPLITS:
        return _read_split(words, stage, line)
    if not words:
        return Switch(kind, stage.default_effects(letter))
    effects = []
    for part in words.split(","):
        match = _EFFECT.fullmatch(part)
        if not match:
            cause = "expected 'opens x', 'closes x' or 'toggles x', with commas between several"
            raise InputError(cause, line.number)
        if match[2] not in stage.barriers:
            raise _absent(match[2], "wall or bridge", line)
        effects.append(Effect(match[1].lower(), match[2]))
    return Switch(kind, tuple(effects))


def _read_split(words: str, stage: Stage, line: TextLine) -> Switch:
    if stage.length != 2:
        raise InputError(f"only a block of length 2 can split, not {stage.length}", line.number)
    targets = read_squares(words, stage.shape, line) if words else []
    return Switch(SPLITS, targets=tuple(targets))


def _check_targets(targets: tuple[Square, ...], letter: str, line: TextLine) -> None:
    if len(targets) != 2:
        cause = f"the split at '{letter}' needs two squares for its cubes"
        raise InputError(cause, line.number, plain="a splitter needs two squares for its cubes")
    if steps_between(*targets) < 2:
        raise InputError("a split's squares cannot be the same or share an edge", line.number)


def _absent(letter: str, what: str, line: TextLine) -> InputError:
    return InputError(f"the legend names '{letter}', but the grid has no such {what}", line.number)
