"""`compare`: runs searches and heuristics on each level, replays their answers, and marks them."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from tqdm import tqdm

from tombtumble.cli.failure import INTERRUPTED, SEARCH_LIMIT, Failure
from tombtumble.cli.marking import rows as printing
from tombtumble.cli.marking.desk import belongings
from tombtumble.cli.marking.exam import Question
from tombtumble.cli.marking.rows import Marked, marked
from tombtumble.cli.marking.sheet import write_sheet
from tombtumble.cli.marking.students import (
    ALGORITHM_HELP,
    HEURISTIC,
    HEURISTIC_HELP,
    SEARCH,
    Submission,
    expanded,
)
from tombtumble.cli.marking.trials import Limits, trials
from tombtumble.cli.marking.worker import Task, Trial
from tombtumble.cli.options import positive
from tombtumble.cli.sources import level_index, read_source, reported
from tombtumble.teaching.algorithms import ALGORITHMS

MOST_BARS = 300  # in a chart
LARGEST_LIMIT = 86_400  # seconds, or gigabytes


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="a level file, @NAME or a link")
    add("--level", type=positive, metavar="N", help="only this level of each file, from 1")
    add("--algorithm", action="extend", nargs="+", metavar="A", help=ALGORITHM_HELP)
    add("--heuristic", action="extend", nargs="+", metavar="H", help=HEURISTIC_HELP)
    add(
        "--timeout", type=_limit, default=10, metavar="S", help="CPU seconds a level; 10 by default"
    )
    add("--memory", type=_limit, default=1, metavar="GB", help="for each level; 1 by default")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one object a line")
    form.add_argument("--csv", action="store_true", help="print rows for a spreadsheet")
    add("--out", metavar="X.png", help="also write a chart")
    add("--sheet", metavar="DIR", help="also write grades.csv, and a page of feedback for each")


def run(arguments: Namespace) -> int:
    submissions, questions = _submissions(arguments), list(_questions(arguments))
    total = len(questions) * len(submissions)
    if arguments.out:
        _check_chart(Path(arguments.out), total)
    if arguments.sheet:
        with reported(arguments.sheet):
            Path(arguments.sheet).mkdir(parents=True, exist_ok=True)
    tqdm.monitor_interval = 0  # its thread would be copied into every forked worker
    finished: dict[int, Marked] = {}
    with suppress(KeyboardInterrupt):
        work = _marks(questions, submissions, Limits(arguments.timeout, arguments.memory))
        for number, each in tqdm(work, total=total, leave=False, disable=None):
            finished[number] = each
    marks = [finished[number] for number in sorted(finished)]
    rows = [each.row for each in marks]
    as_text = printing.print_csv if arguments.csv else printing.print_table
    (printing.print_json if arguments.json else as_text)(rows)
    if len(rows) < total:
        unwritten = " No sheet or chart was written." * bool(arguments.sheet or arguments.out)
        print(f"Stopped after {len(rows):,} of {total:,} rows.{unwritten}", file=sys.stderr)
        return INTERRUPTED
    if arguments.sheet:
        with reported(arguments.sheet):
            write_sheet(Path(arguments.sheet), submissions, marks)
    if arguments.out:
        from tombtumble.cli.marking.chart import Bar, write_chart  # which brings pygame

        bars = [Bar(x.name, x.algorithm, x.expanded, x.verdict, x.length) for x in rows]
        with reported(arguments.out):
            write_chart(Path(arguments.out), bars, len(submissions))
    return SEARCH_LIMIT if any(row.verdict == "unknown" for row in rows) else 0


def _submissions(arguments: Namespace) -> list[Submission]:
    """A file that is missing is one student's error, unless there is no other."""
    searches = arguments.algorithm or ([] if arguments.heuristic else ALGORITHMS)
    submissions = [
        Submission(each, kind)
        for kind, words in ((SEARCH, searches), (HEURISTIC, arguments.heuristic or []))
        for each in dict.fromkeys(each for word in words for each in expanded(word))
    ]
    if all(each.trouble for each in submissions):
        raise Failure(submissions[0].trouble)
    return submissions


def _questions(arguments: Namespace) -> Iterator[Question]:
    for source in map(read_source, arguments.files):
        levels = source.levels()
        level_index(source, levels, arguments.level)
        for number, level in enumerate(levels, 1):
            if arguments.level in (None, number):
                yield Question(source.name, number, level)


def _marks(
    questions: list[Question], submissions: list[Submission], limits: Limits
) -> Iterator[tuple[int, Marked]]:
    """Each with its place among the rows, as it is finished."""
    pairs = list(product(questions, submissions))
    paths = {each.path for each in submissions if each.path}
    troubles = {each: each.trouble for each in submissions}
    files = {each: belongings(each.path, paths) if each.path else [] for each in submissions}

    def tasks() -> Iterator[tuple[int, Task]]:
        """A level is made ready as its turn comes, and only one is held at a time."""
        for first, question in zip(range(0, len(pairs), len(submissions)), questions, strict=True):
            question.prepare(any(each.kind == HEURISTIC for each in submissions))
            for number, each in enumerate(submissions, first):
                if not troubles[each]:
                    yield number, Task(each, files[each], question)
            question.put_away()

    for number, (question, each) in enumerate(pairs):
        if troubles[each]:
            yield number, marked(each, question, Trial(failure="error", why=troubles[each]))
    for number, trial in trials(tasks(), limits):
        question, each = pairs[number]
        yield number, marked(each, question, trial)


def _check_chart(out: Path, bars: int) -> None:
    if out.suffix.lower() != ".png":
        raise Failure(f"{out}: the name must end in .png")
    if not out.parent.is_dir():
        raise Failure(f"{out}: there is no folder {out.parent}")
    if bars > MOST_BARS:
        raise Failure(f"{out}: {bars:,} bars pass a chart's limit of {MOST_BARS}; --csv has none")


def _limit(word: str) -> float:
    with suppress(ValueError):
        if 0 < (amount := float(word.lower().rstrip("sgb").replace(",", "."))) <= LARGEST_LIMIT:
            return amount
    raise ArgumentTypeError(f"expected a number above 0 and up to {LARGEST_LIMIT:,}, not {word!r}")
