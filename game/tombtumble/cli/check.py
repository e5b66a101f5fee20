"""`check`: a report for authors."""

from __future__ import annotations

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from typing import TypeVar

from tombtumble.cli.failure import BAD_INPUT, SEARCH_LIMIT, Failure
from tombtumble.cli.sources import Source, read_source
from tombtumble.core.model import Level, finish
from tombtumble.core.solver.ideas import wandering
from tombtumble.core.solver.report import Report
from tombtumble.core.solver.search import TOO_LARGE
from tombtumble.core.source import Entry, Mistake
from tombtumble.files.lines import split_lines
from tombtumble.files.reader import entries
from tombtumble.puzzles import PUZZLES

LONGEST_LINE_SHOWN = 200
Finding = TypeVar("Finding")


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+")
    parser.add_argument("--json", action="store_true", help="print one object a level")


def run(arguments: Namespace) -> int:
    statuses = set()
    for word in arguments.files:
        try:
            statuses |= _check(read_source(word), arguments.json)
        except Failure as failure:
            print(failure, file=sys.stderr)
            statuses.add(BAD_INPUT)
    return min(statuses - {0}, default=0)


def _check(source: Source, as_json: bool) -> set[int]:
    lines, statuses, number = split_lines(source.text), set(), 0
    for entry in entries(source.text):
        number += bool(entry.lines)
        for mistake in entry.mistakes:
            sys.stdout.flush()
            print(
                mistake.describe(source.name), *_excerpt(lines, mistake), sep="\n", file=sys.stderr
            )
        statuses.add(BAD_INPUT if entry.mistakes else _report(source, number, entry, as_json))
    return statuses


def _excerpt(lines: list[str], mistake: Mistake) -> list[str]:
    if mistake.line is None:
        return []
    line = lines[mistake.line - 1].replace("\ufeff", "")[:LONGEST_LINE_SHOWN]
    shown = "".join(letter if letter.isprintable() else " " for letter in line)
    caret = ["    " + " " * (mistake.column - 1) + "^"] if mistake.column else []
    return [f"    {shown}".rstrip(), *caret]


def _report(source: Source, number: int, entry: Entry, as_json: bool) -> int:
    level = entry.level
    assert level
    report = Report(level.plan, PUZZLES[level.plan.puzzle].ideas)
    if as_json:
        print(json.dumps(_as_object(level, report.finish())))
    else:
        title = f" {level.title!r}" if level.title else ""
        print(f"{source.name}:{entry.lines.start}: level {number}{title}: ", end="", flush=True)
        for words in _as_it_is_found(report):
            print(words, end="", flush=True)
        print()
    assert report.solution
    return SEARCH_LIMIT if report.solution.answer is None else 0


def _as_object(level: Level, report: Report) -> dict[str, object]:
    assert report.solution and report.needs
    answer, moves, _ = report.solution
    wandered = finish(wandering(level.plan.rules(), answer)) if moves and answer else None
    return {
        "title": level.title,
        "puzzle": level.plan.puzzle,
        "answer": answer,
        "moves": moves,
        "optimal_solutions": report.optimal_solutions,
        "needs": [idea.name for idea in report.needs.proved],
        "unproved": [idea.name for idea in report.needs.unproved],
        "idle_pieces": [removal.piece for removal in report.idle_pieces or []],
        "unproved_pieces": [removal.piece for removal in report.unproved_pieces],
        "wandering": wandered and round(wandered, 1),
    }


def _as_it_is_found(report: Report) -> Iterator[str]:
    """The par comes first, since the rest may take several times as long."""
    work = report.slices()

    def awaited(finding: Callable[[], Finding | None]) -> Finding:
        while (found := finding()) is None:
            next(work, None)
        return found

    answer, moves, _ = awaited(lambda: report.solution)
    if answer is None or answer < 0:
        yield TOO_LARGE if answer is None else "cannot be won"
        return
    yield f"par {answer}"
    count = awaited(lambda: report.optimal_solutions)
    yield f", {count} optimal {'solution' if count == 1 else 'solutions'}"
    yield _line("moves", [moves] * bool(moves))
    proved, unproved = awaited(lambda: report.needs)
    yield _line("needs", [f"{idea.name} ({idea.meaning})" for idea in proved])
    yield _line("too large to tell whether it needs", [idea.name for idea in unproved])
    idle = awaited(lambda: report.idle_pieces)
    yield _line("the par is the same without", [each.piece for each in idle])
    yield _line("too large to solve without", [each.piece for each in report.unproved_pieces])


def _line(heading: str, found: list[str]) -> str:
    return f"\n    {heading}: {'; '.join(found)}" if found else ""
