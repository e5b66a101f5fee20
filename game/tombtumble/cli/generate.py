"""`generate`: new levels."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

from tqdm import tqdm

from tombtumble.cli.options import dimensions, positive, text
from tombtumble.cli.sources import reported
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.batch import Batch


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", choices=PUZZLES)
    parser.add_argument("--seed", type=text, default="1", metavar="S", help="any text")
    parser.add_argument("--count", type=positive, default=1, metavar="K", dest="how_many")
    parser.add_argument("--size", type=dimensions, metavar="N|HxW")
    parser.add_argument("--min-moves", type=positive, metavar="M")
    parser.add_argument("--max-moves", type=positive, metavar="M")
    parser.add_argument("--classic", action="store_true", help="only the judges' pieces")
    parser.add_argument("--stone", action="store_true", help="mazes with a stone and its socket")
    parser.add_argument(
        "--stones", type=positive, metavar="1|2", help="with 2, one of them is spare"
    )
    parser.add_argument("--needs", metavar="IDEA", help="an idea that every win must use")
    parser.add_argument(
        "--unsolvable", type=_from_zero, default=0, metavar="K", help="so many have the answer -1"
    )


def run(arguments: Namespace) -> int:
    batch = Batch(*(getattr(arguments, name) for name in Batch._fields))
    form = "{l_bar}{bar}| {elapsed}"
    with (
        reported("generate"),
        tqdm(total=batch.how_many, bar_format=form, leave=False, disable=None) as bar,
    ):
        texts = [level.text() for level in batch.levels(lambda done: bar.update(done - bar.n))]
    print(*texts, sep="" if batch.classic else "\n", end="")  # the judges' has no empty lines
    return 0


def _from_zero(word: str) -> int:
    return 0 if word == "0" else positive(word)
