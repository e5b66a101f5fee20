"""Random classic levels, for timing on input that nothing was tuned to."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from functools import cache
from itertools import count, islice, product
from random import Random

from tombtumble.core.generate.generator import Generation, endless
from tombtumble.core.model import LOST, WON, Level, State
from tombtumble.core.solver.search import Search, solve
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES
from tombtumble.puzzles.maze.level import Maze
from tombtumble.resources import shipped_levels
from tombtumble.session.campaign.campaign import Campaign
from tombtumble.ui.keymap import MOVES

SEARCH_LIMIT = 300_000  # states; keeps the largest boards' searches to seconds


def random_maze(random: Random, size: int) -> str:
    side = 2 * size + 1

    def mark(row: int, column: int) -> str:
        if row % 2 == column % 2:
            return " " if row % 2 else "+"
        walled = {row, column} & {0, side - 1} or random.random() < 0.3
        return "-|"[row % 2] if walled else " "

    grid = [[mark(row, column) for column in range(side)] for row in range(side)]
    squares = [(row, column) for row in range(1, side, 2) for column in range(1, side, 2)]
    for (row, column), piece in zip(random.sample(squares, 4), "EMMK", strict=True):
        grid[row][column] = piece
    grid[random.randrange(1, side, 2)][random.randrange(2, side - 1, 2)] = "G"
    grid[random.choice((0, side - 1))][random.randrange(1, side, 2)] = " "
    return "\n".join([str(size), *map("".join, grid)]) + "\n"


def random_stage(random: Random, size: int) -> str:
    marks = random.choices(".#^ABCDEabcde", [80, 5, 6, *[1] * 10], k=size * size)
    start, goal = random.sample(range(size * size), 2)
    marks[start], marks[goal] = "S", "G"
    rows = ("".join(marks[first : first + size]) for first in range(0, size * size, size))
    return "\n".join([f"{size} {size} {random.choice((2, 3))}", *rows]) + "\n"


def most_searching(
    make: Callable[[Random, int], str], random: Random, size: int, keep: int, of: int
) -> list[str]:
    """The levels with the most states, among some that are made at random."""
    texts = [make(random, size) for _ in range(of)]
    return sorted(
        texts, key=lambda text: -solve(read_levels(text)[0].plan.rules(), SEARCH_LIMIT).states
    )[:keep]


def fresh_levels(random: Random, each: int) -> dict[str, str]:
    """As Endless makes them, by names that start with the puzzle's. A name chooses a place."""
    levels = {}
    for _, puzzle in product(range(each), PUZZLES.values()):
        seed = str(random.randrange(10**9))
        level = Generation(endless(puzzle.recipe(), "Medium", seed)).finish().level
        assert level
        levels[f"{puzzle.name} {seed}"] = level.text()
    return levels


def keys_of(text: str) -> list[str]:
    """Those that win a level."""
    keys = {move: action.value.keys[0] for action, move in MOVES.items()}
    return [keys.get(move, " ") for move in solve(read_levels(text)[0].plan.rules()).moves]


def large_levels(random: Random) -> dict[str, str]:
    """Each can be won, and is the one with most states among some that are made at random."""
    sizes = (random_maze, 20, "maze"), (random_stage, 25, "stage"), (random_stage, 100, "stage")
    levels = {}
    for make, size, noun in sizes:
        made = (make(random, size) for _ in count())
        solved = ((solve(read_levels(text)[0].plan.rules(), SEARCH_LIMIT), text) for text in made)
        won = ((each.states, text) for each, text in solved if (each.answer or 0) > 0)
        levels[f"{size} x {size} {noun}"] = max(islice(won, 3))[1]
    return levels


@cache
def largest_in_campaign() -> list[str]:
    """The shipped levels with the most states for hints to cover: a stage, and by their stones."""
    campaign = Campaign(shipped_levels)
    levels = (level for chapter in campaign.chapters for level in campaign.pack(chapter).levels)
    largest = {
        len(level.plan.stones) if isinstance(level.plan, Maze) else None: level
        for level in sorted(levels, key=_reachable_states)
    }
    return [level.text() for level in largest.values()]


def _reachable_states(level: Level) -> int:
    rules = level.plan.rules()

    def expand(states: Iterable[State], known: Container[State]) -> dict[State, State]:
        return rules.expand([state for state in states if state != WON], known)

    return Search(rules.canonical(rules.opening.state), expand, goal=LOST).finish().states
