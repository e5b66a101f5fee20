"""The mark of one submission on one level, and the ways to print such rows."""

from __future__ import annotations

import csv
import json
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, TextIO

from tombtumble.cli.marking.exam import Question
from tombtumble.cli.marking.students import HEURISTIC, Submission
from tombtumble.cli.marking.worker import Trial
from tombtumble.core.solver.judge import Mark, mark
from tombtumble.teaching.algorithms import UNCOUNTED

PROPERTIES = "admissible", "consistent"


class Row(NamedTuple):
    file: str
    level: int
    title: str
    algorithm: str
    verdict: str
    length: int | None
    par: int | None
    expanded: int | None
    seconds: float | None
    why: str
    kind: str
    admissible: bool | None
    consistent: bool | None
    used: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.level}. {self.title or Path(self.file).name}"


class Marked(NamedTuple):
    submission: Submission
    question: Question
    trial: Trial
    row: Row


def marked(submission: Submission, question: Question, trial: Trial) -> Marked:
    rules, par, expanded = question.level.rules, question.par, trial.expanded
    verdict, length, why = (
        Mark(trial.failure, None, trial.why)
        if trial.failure
        else mark(rules, rules.opening.state, trial.moves, par)
    )
    # A search expands at least the states of its path, or the start if it has none.
    if verdict in ("optimal", "longer") and (expanded or 0) < (length or bool(par)):
        expanded, why = None, f"Not counted: {UNCOUNTED if length else 'it expanded no state'}."
    admissible, consistent, unproved, _ = trial.check
    notes = filter(None, dict.fromkeys([unproved, why, trial.why]))
    where = question.file, question.number, question.level.title, submission.word
    result = verdict, length, par, expanded, trial.seconds, " ".join(notes)
    row = Row._make((*where, *result, submission.kind, admissible, consistent, trial.used))
    return Marked(submission, question, trial, row)


def used_in(rows: Iterable[Row]) -> list[str]:
    return sorted({name for row in rows for name in row.used})


def unchecked(rows: Iterable[Row]) -> int:
    """The levels on which a heuristic gave an answer, but was neither proved nor disproved."""
    answered = (row for row in rows if row.verdict not in ("timeout", "error"))
    return sum(row.kind == HEURISTIC and row.admissible is None for row in answered)


def summary(rows: Sequence[Row]) -> str:
    """Of one submission."""
    verdicts = Counter(row.verdict for row in rows)
    parts = [", ".join(f"{count} {name}" for name, count in sorted(verdicts.items()))]
    for name in PROPERTIES if rows[0].kind == HEURISTIC else ():
        parts.append(f"{name} on {sum(getattr(row, name) is True for row in rows)} of {len(rows)}")
    if count := unchecked(rows):
        parts.append(f"not checked on {count}")
    if used := used_in(rows):
        parts.append(f"used the game's {', '.join(used)}")
    return "; ".join(parts)


def print_json(rows: list[Row]) -> None:
    for row in rows:
        print(json.dumps(row._asdict()))


def print_csv(rows: list[Row]) -> None:
    write_csv(sys.stdout, [Row._fields, *rows])


def write_csv(file: TextIO, lines: Iterable[Iterable[object]]) -> None:
    def cell(value: object) -> object:
        """A spreadsheet would take some text for a formula, unless an apostrophe comes first."""
        value = " ".join(value) if isinstance(value, tuple) else value
        is_risky = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@"))
        return f"'{value}" if is_risky else value

    csv.writer(file, lineterminator="\n").writerows(map(cell, line) for line in lines)


def print_table(rows: list[Row]) -> None:
    table = [("level", "algorithm", "verdict", "moves", "par", "expanded", "seconds", "")]
    for before, row in zip([None, *rows], rows, strict=False):
        length, par, expanded = (
            "-" if x is None else f"{x:,}" for x in (row.length, row.par, row.expanded)
        )
        seconds = "-" if row.seconds is None else f"{row.seconds:.3f}"
        name = "" if before and before[:2] == row[:2] else row.name
        table.append(
            (name, row.algorithm, row.verdict, length, par, expanded, seconds, remark(row))
        )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        cells = (
            f"{cell:{side}{width}}"
            for cell, side, width in zip(line, "<<<>>>><", widths, strict=True)
        )
        print(_printable("  ".join(cells).rstrip()))
    print()
    by_submission: dict[tuple[str, str], list[Row]] = {}
    for row in rows:
        by_submission.setdefault((row.algorithm, row.kind), []).append(row)
    for (word, _), own in by_submission.items():
        print(_printable(f"{word}: {summary(own)}"))


def remark(row: Row) -> str:
    failed = next((name for name in PROPERTIES if getattr(row, name) is False), "")
    return f"Not {failed}: {row.why}" if failed else row.why


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)
