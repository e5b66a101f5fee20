"""`levels`: the files that come with the game."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from tombtumble.cli.sources import read_source
from tombtumble.resources import shipped_files


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="@NAME", nargs="?", help="print this one's text")


def run(arguments: Namespace) -> int:
    if arguments.name:
        print(read_source("@" + arguments.name.removeprefix("@")).text, end="")
        return 0
    for name, path in shipped_files().items():
        levels = read_source(str(path)).levels()
        puzzles = " and ".join(dict.fromkeys(level.plan.puzzle for level in levels))
        print(f"@{name:18}{len(levels):3} levels  {puzzles:16}{path.parent.name}")
    return 0
