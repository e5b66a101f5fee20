"""`compare`: runs searches on each level, replays their answers, and marks them."""

from __future__ import annotations

import csv
import json
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from tombtumble.cli.failure import SEARCH_LIMIT, Failure
from tombtumble.cli.sources import read_source, reported
from tombtumble.cli.students import ALGORITHM_HELP, Submission
from tombtumble.cli.trials import trial
from tombtumble.core.model import Level
from tombtumble.core.solver.judge import Mark, mark
from tombtumble.core.solver.search import solve
from tombtumble.teaching.algorithms import ALGORITHMS, UNCOUNTED

MOST_BARS = 300  # in a chart
LONGEST_TIMEOUT = 86_400  # seconds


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

    @property
    def name(self) -> str:
        return f"{self.level}. {self.title or Path(self.file).name}"


Entry = tuple[str, int, Level]  # its file's name, and its number there


def add_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="+", help="a level file, @NAME or a link")
    add("--algorithm", action="extend", nargs="+", metavar="A", help=ALGORITHM_HELP)
    add("--timeout", type=_seconds, default=10, metavar="S", help="for each level; 10 by default")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one object a line")
    form.add_argument("--csv", action="store_true", help="print rows for a spreadsheet")
    add("--out", metavar="X.png", help="also write a chart")


def run(arguments: Namespace) -> int:
    words = list(dict.fromkeys(arguments.algorithm or ALGORITHMS))
    submissions = list(map(Submission, words))
    sources = list(map(read_source, arguments.files))
    entries = [(x.name, n, level) for x in sources for n, level in enumerate(x.levels(), 1)]
    if arguments.out:
        _check_chart(Path(arguments.out), len(entries) * len(words))
    tqdm.monitor_interval = 0  # its thread would be copied into every forked worker
    marked = _rows(entries, submissions, arguments.timeout)
    rows = list(tqdm(marked, total=len(entries) * len(words), leave=False, disable=None))
    (_print_json if arguments.json else _print_csv if arguments.csv else _print_table)(rows)
    if arguments.out:
        from tombtumble.cli.chart import Bar, write_chart  # which brings pygame

        bars = [Bar(x.name, x.algorithm, x.expanded, x.verdict, x.length) for x in rows]
        with reported(arguments.out):
            write_chart(Path(arguments.out), bars, len(words))
    return SEARCH_LIMIT if any(row.verdict == "unknown" for row in rows) else 0


def _rows(entries: list[Entry], submissions: list[Submission], timeout: float) -> Iterator[Row]:
    for file, number, level in entries:
        rules = level.plan.rules()
        par = solve(rules).answer
        for each in submissions:
            moves, expanded, seconds, failure, why = trial(each, level, timeout)
            verdict, length, why = (
                Mark(failure, None, why)
                if failure
                else mark(rules, rules.opening.state, moves, par)
            )
            # A search expands at least the states of its path, or the start if it has none.
            if verdict in ("optimal", "longer") and (expanded or 0) < (length or bool(par)):
                expanded, why = None, f"{why} Not counted: {UNCOUNTED}.".strip()
            yield Row(
                file, number, level.title, each.word, verdict, length, par, expanded, seconds, why
            )


def _print_json(rows: list[Row]) -> None:
    for row in rows:
        print(json.dumps(row._asdict()))


def _print_csv(rows: list[Row]) -> None:
    """A spreadsheet would take some text for a formula, unless an apostrophe comes first."""
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(Row._fields)
    for row in rows:
        writer.writerow(
            f"'{x}" if isinstance(x, str) and x.startswith(tuple("=+-@")) else x for x in row
        )


def _print_table(rows: list[Row]) -> None:
    table = [("level", "algorithm", "verdict", "moves", "par", "expanded", "seconds", "")]
    for row in rows:
        numbers = ["-" if x is None else f"{x:,}" for x in (row.length, row.par, row.expanded)]
        seconds = "-" if row.seconds is None else f"{row.seconds:.3f}"
        name = row.name if row.algorithm == rows[0].algorithm else ""
        table.append(
            (name, row.algorithm, row.verdict, numbers[0], numbers[1], numbers[2], seconds, row.why)
        )
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    for line in table:
        cells = (
            f"{cell:{side}{width}}"
            for cell, side, width in zip(line, "<<<>>>><", widths, strict=True)
        )
        print(_printable("  ".join(cells).rstrip()))
    print()
    for word in dict.fromkeys(row.algorithm for row in rows):
        verdicts = Counter(row.verdict for row in rows if row.algorithm == word)
        print(f"{word}: {', '.join(f'{count} {name}' for name, count in sorted(verdicts.items()))}")


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _check_chart(out: Path, bars: int) -> None:
    if out.suffix.lower() != ".png":
        raise Failure(f"{out}: the name must end in .png")
    if not out.parent.is_dir():
        raise Failure(f"{out}: there is no folder {out.parent}")
    if bars > MOST_BARS:
        raise Failure(f"{out}: {bars:,} bars pass a chart's limit of {MOST_BARS}; --csv has none")


def _seconds(word: str) -> float:
    try:
        if 0 < (seconds := float(word.removesuffix("s").replace(",", "."))) <= LONGEST_TIMEOUT:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(
        f"expected seconds, above 0 and up to {LONGEST_TIMEOUT:,}, not {word!r}"
    )
