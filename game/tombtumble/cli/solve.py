"""`solve`: each level's answer on a line of its own."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, Namespace

from tombtumble.cli.failure import SEARCH_LIMIT
from tombtumble.cli.solving import solutions
from tombtumble.cli.sources import STANDARD_INPUT, read_source
from tombtumble.core.model import Level
from tombtumble.core.solver.search import TOO_LARGE, Solution


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="*", help="default: standard input")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--moves", action="store_true", help="add one optimal move string")
    form.add_argument("--json", action="store_true", help="print one object a line")


def run(arguments: Namespace) -> int:
    sources = [read_source(word) for word in arguments.files or [STANDARD_INPUT]]
    files = [(source.name, source.levels()) for source in sources]
    levels = [level for _, levels in files for level in levels]
    places = ((name, index + 1) for name, levels in files for index in range(len(levels)))
    solved = solutions(levels, spelled=arguments.moves or arguments.json)
    status = 0
    for level, (name, number), solution in zip(levels, places, solved, strict=True):
        if solution.answer is None:
            print(f"{name}: level {number} is {TOO_LARGE}", file=sys.stderr)
            status = SEARCH_LIMIT
        print(_as_json(level, solution) if arguments.json else _as_line(solution))
    return status


def _as_line(solution: Solution) -> str:
    return "?" if solution.answer is None else f"{solution.answer} {solution.moves}".rstrip()


def _as_json(level: Level, solution: Solution) -> str:
    import json

    return json.dumps({"title": level.title, "puzzle": level.plan.puzzle, **solution._asdict()})
