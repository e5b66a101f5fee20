"""`generate`: new solvable levels."""

from __future__ import annotations

from argparse import Namespace

from tqdm import tqdm

from game.cli.failure import Failure
from game.cli.sources import reported
from game.model.generator import Generation, Request


def run(arguments: Namespace) -> int:
    texts = []
    bar = "{l_bar}{bar}| {elapsed}"
    with tqdm(total=arguments.count, bar_format=bar, leave=False, disable=None) as progress:
        for number in range(arguments.count):
            seed = f"{arguments.seed}.{number + 1}"
            request = Request(
                arguments.puzzle, seed, arguments.size, arguments.min_moves, arguments.classic
            )
            with reported("generate"):
                generation = Generation(request)
            for _ in generation.slices():
                progress.update(number + generation.progress - progress.n)
            if generation.level is None:
                raise Failure(f"generate: {generation.failure}")
            # The judges' format has no titles and no empty lines.
            level = generation.level
            texts.append(
                level._replace(title="", intro=()).text() if arguments.classic else level.text()
            )
    print(*texts, sep="" if arguments.classic else "\n", end="")
    return 0
