"""Proves a heuristic admissible and consistent, or finds the nearest state at which it is not."""

from __future__ import annotations

from collections.abc import Callable
from math import inf, isnan
from numbers import Real
from typing import NamedTuple

from tombtumble.core.model import State, Work
from tombtumble.core.solver.search import SLICE
from tombtumble.graph import Graph
from tombtumble.puzzles import PUZZLES

MOST_STATES = 200_000
ROUNDING = 1e-9  # a sum of floats may be this much too large


class Survey(NamedTuple):
    """All of a level's states. Each list is by their numbers, which go up from the start."""

    states: list[State]
    steps: list[list[tuple[str, int]]]  # each move, and where it leads
    came_from: list[tuple[int, str]]
    left: list[float]  # the fewest moves that win; infinite where none do

    def moves_to(self, number: int) -> str:
        moves = []
        while number:
            number, move = self.came_from[number]
            moves.append(move)
        return "".join(reversed(moves))


class HeuristicCheck(NamedTuple):
    admissible: bool | None = None  # None where the level is too large to tell
    consistent: bool | None = None
    why: str = ""
    moves: str | None = None  # from the start to the nearest state that fails


def survey(level: Graph, limit: int = MOST_STATES) -> Work[Survey | None]:
    """One search forward and one backward. None past the limit."""
    found, numbers = Survey([level.start], [], [(0, "")], []), {level.start: 0}
    sources: list[list[int]] = [[]]
    for number, state in enumerate(found.states):
        found.steps.append([])
        for move, after in level.successors(state):
            if after not in numbers:
                numbers[after] = len(numbers)
                found.states.append(after)
                found.came_from.append((number, move))
                sources.append([])
            found.steps[number].append((move, numbers[after]))
            sources[numbers[after]].append(number)
        if len(numbers) > limit:
            return None
        if number % SLICE == 0:
            yield
    found.left.extend(0 if level.is_won(state) else inf for state in found.states)
    queue = [number for number, left in enumerate(found.left) if not left]
    for number in queue:
        for source in sources[number]:
            if found.left[source] == inf:
                found.left[source] = found.left[number] + 1
                queue.append(source)
    return found


def as_a_guess(value: object) -> float:
    """Raises TypeError unless it is a number."""
    if not isinstance(value, int | float | Real) or isnan(value):
        raise TypeError(f"a heuristic gives a number, not {value!r:.40}")
    return float(value)


def is_too_many(guess: float, left: float) -> bool:
    return guess > left + ROUNDING


def check(level: Graph, found: Survey | None, guess: Callable[[State], object]) -> HeuristicCheck:
    """`guess` is asked about every state, and whatever it raises is let through."""
    if not found:
        return HeuristicCheck(why=f"Not checked: it has over {MOST_STATES:,} states.")
    guesses = [as_a_guess(guess(state)) for state in found.states]

    def failure(number: int, admissible: bool, words: str) -> HeuristicCheck:
        moves = found.moves_to(number)
        where = f"{in_words(level, found.states[number])}, {after(moves)}"
        return HeuristicCheck(
            admissible, False, f"{where}: it guesses {guesses[number]:g}, {words}", moves
        )

    # A* takes a win for less than it costs if that is guessed at below 0.
    wrong = [
        number
        for number, (value, left) in enumerate(zip(guesses, found.left, strict=True))
        if is_too_many(value, left) or (not left and value < -ROUNDING)
    ]
    if wrong:
        left = found.left[wrong[0]]
        truth = "it should be 0" if not left else f"{left} move{'s win' if left > 1 else ' wins'}"
        return failure(
            wrong[0], False, f"and {truth}. It fails at {len(wrong):,} of {len(guesses):,} states."
        )
    for number, steps in enumerate(found.steps):
        for move, later in steps:
            if is_too_many(guesses[number], guesses[later] + 1):
                return failure(
                    number, True, f"but only {guesses[later]:g} after one more move, {move}."
                )
    return HeuristicCheck(True, True)


def in_words(level: Graph, state: State) -> str:
    if level.is_won(state):
        return "the win"
    narrator = PUZZLES[level.puzzle].view().narrator(level.written.plan)
    facts = (f"{name} {value}" for _, name, value in narrator.facts([level.rules.at_rest(state)]))
    return ", ".join(facts).removeprefix("block ").replace("upright ", "upright at ")


def after(moves: str) -> str:
    return f"after {moves}" if moves else "at the start"
