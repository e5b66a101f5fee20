"""`generate`: new levels."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from random import Random

from tqdm import tqdm

from tombtumble.cli.failure import Failure
from tombtumble.cli.options import dimensions, positive, text
from tombtumble.cli.sources import reported
from tombtumble.core.generator import Generation, Recipe, Request
from tombtumble.core.ideas import Idea
from tombtumble.core.model import Level
from tombtumble.core.suggestions import Suggestion
from tombtumble.puzzles import PUZZLES

COUNT_LIMIT = 100_000  # levels; all are held until the last is made
TRIES_TO_SPOIL = 5


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", choices=PUZZLES)
    parser.add_argument("--seed", type=text, default="1", metavar="S", help="any text")
    parser.add_argument("--count", type=positive, default=1, metavar="K")
    parser.add_argument("--size", type=dimensions, metavar="N|HxW")
    parser.add_argument("--min-moves", type=positive, metavar="M")
    parser.add_argument("--classic", action="store_true", help="only the judges' pieces")
    parser.add_argument("--stone", action="store_true", help="mazes with a stone and its socket")
    parser.add_argument("--needs", metavar="IDEA", help="an idea that every win must use")
    parser.add_argument(
        "--unsolvable", type=_from_zero, default=0, metavar="K", help="so many have the answer -1"
    )


def run(arguments: Namespace) -> int:
    count, classic = arguments.count, arguments.classic
    if count > COUNT_LIMIT:
        raise Failure(f"generate: --count is {count}, outside the limit of 1 to {COUNT_LIMIT:,}")
    if arguments.unsolvable > count:
        raise Failure(f"generate: --unsolvable is {arguments.unsolvable}, but --count is {count}")
    needs = _ideas(arguments)
    recipe = _recipe(arguments, needs)
    spoiled = set(Random(arguments.seed).sample(range(count), arguments.unsolvable))
    texts: list[str] = []
    bar = "{l_bar}{bar}| {elapsed}"
    with tqdm(total=count, bar_format=bar, leave=False, disable=None) as progress:
        for number in range(count):
            seed = f"{arguments.seed}.{number + 1}"
            request = Request(recipe, seed, arguments.size, arguments.min_moves, classic, needs)
            make = _unsolvable if number in spoiled else _solvable
            level = make(request, lambda share: progress.update(len(texts) + share - progress.n))
            # The judges' format has no titles and no empty lines.
            texts.append((Level(level.plan) if classic else level).text())
    print(*texts, sep="" if classic else "\n", end="")
    return 0


def _from_zero(word: str) -> int:
    return 0 if word == "0" else positive(word)


def _recipe(arguments: Namespace, needs: tuple[Idea, ...]) -> Recipe:
    """An idea that only the stone can show asks for the stone."""
    puzzle = PUZZLES[arguments.puzzle]
    if not arguments.stone and set(needs) <= set(puzzle.recipe().ideas):
        return puzzle.recipe()
    if not puzzle.stone_recipe:
        raise Failure("generate: --stone is for mazes; try 'generate maze --stone'")
    return puzzle.stone_recipe()


def _ideas(arguments: Namespace) -> tuple[Idea, ...]:
    if arguments.needs is None:
        return ()
    ideas = {idea.name: idea for idea in PUZZLES[arguments.puzzle].ideas}
    if idea := ideas.get(arguments.needs.lower()):
        return (idea,)
    known = f"those of {arguments.puzzle} are {', '.join(ideas)}"
    raise Failure(f"generate: there is no idea {arguments.needs!r}; {known}")


def _solvable(request: Request, show_progress: Callable[[float], object]) -> Level:
    with reported("generate"):
        generation = Generation(request)
    for _ in generation.slices():
        show_progress(generation.progress)
    if generation.level is None:
        raise Failure(f"generate: {generation.failure}")
    return generation.level


def _unsolvable(request: Request, show_progress: Callable[[float], object]) -> Level:
    """A level as the others are, with a small change that ruins it."""
    for attempt in range(TRIES_TO_SPOIL):
        seed = request.seed + "+" * attempt
        level = _solvable(request._replace(seed=seed), show_progress)
        if plan := Suggestion(level.plan, request.recipe, seed, spoil=True).finish().plan:
            return level._replace(plan=plan)
    raise Failure("generate: no level that only looks possible was found; try a larger size")
