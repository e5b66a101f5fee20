"""The formats in which students meet the rolling block."""

from __future__ import annotations

from functools import partial

from tombtumble.core.source import Mistake, OutsideFormat, TextLine
from tombtumble.puzzles.block.level import SIDES, Stage
from tombtumble.puzzles.block.pieces import FLOOR, GOAL, START, TRAP, VOID
from tombtumble.puzzles.block.text import read

LENGTH = 2
_NAMES = {FLOOR: "floor", VOID: "void", START: "start", GOAL: "goal", TRAP: "trap"}


def _format(
    name: str, marks: tuple[str, ...], may_lie: bool = False, header: str = "", end: str = ""
) -> OutsideFormat:
    """`marks` are theirs for floor, void, start, goal and perhaps trap, the usual one first."""
    pairs = list(zip(marks, _NAMES, strict=False))
    squares = {mark: ours for theirs, ours in pairs for mark in theirs}
    key = ", ".join(f"{theirs[0]} {_NAMES[ours]}" for theirs, ours in pairs)
    landmarks = marks[2] + marks[3]
    return OutsideFormat(name, squares, landmarks, key, partial(_read, may_lie), header, end)


def _read(may_lie: bool, rows: list[TextLine], mistakes: list[Mistake]) -> Stage | None:
    width = max(len(row.text.lstrip()) for row in rows)
    padding = min(width, SIDES.stop)
    even = [row._replace(text=row.text.ljust(row.indent + padding, VOID)) for row in rows]
    stage, _ = read([len(rows), width, LENGTH], rows[0], even, mistakes)
    if not stage or mistakes:
        return None
    (_, *second) = stage.find(START)
    for row, column in second if not may_lie else []:
        place = rows[row].number, rows[row].indent + column + 1
        mistakes.append(Mistake("a second start; a level has exactly one", *place))
    return stage.with_rows(_in_the_void(stage.rows))


def _in_the_void(rows: tuple[str, ...]) -> tuple[str, ...]:
    """Our grid's edge stops the block, where theirs drops it. The answer is the same."""
    for _ in range(4):
        if rows[0].strip(VOID) and len(rows) < SIDES[-1]:
            rows = (VOID * len(rows[0]), *rows)
        rows = tuple(map("".join, zip(*reversed(rows), strict=True)))  # a quarter turn
    return rows


FORMATS = (
    _format("the Scala course's Bloxorz assignment", ("o", "-– ", "S", "T", ".")),
    _format('the Codewars kata "Bloxorz Solver"', tuple("10BX")),
    _format("POJ 3322", tuple(".#XOE"), True, r"([0-9]{1,9})[\s,]+([0-9]{1,9}),*", r"0[\s,]+0,*"),
)
