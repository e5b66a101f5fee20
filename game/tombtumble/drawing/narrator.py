"""What a demonstration may ask a puzzle to put into words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple, Protocol

from tombtumble.core.model import Square, Turn, spell_square, steps_between
from tombtumble.drawing.shapes import Drawing, Rect

LARGEST_TOLD = 400  # squares; the walls or the ground of more could not be taken in by ear
EXPLORE = "The rest is too large to tell. Inspect walks it a square at a time."


class Fact(NamedTuple):
    """One part of a state, such as where a monster stands."""

    picture: Callable[[Rect], Drawing]
    name: str  # of what the picture shows: "white mummy"
    value: str  # "2,3"


class Narrator(Protocol):
    """Tells of one plan. A state is given as `Rules.at_rest` makes it."""

    def beats(self, turn: Turn) -> list[str]:
        """A caption for each beat; empty for one in which nothing happens."""

    def brief(self, turn: Turn) -> str:
        """A whole turn in few words: what the player did, and all that moved or changed."""

    def facts(self, way: Sequence[Turn]) -> list[Fact]:
        """All that tells the last state of a way from any other, the player first.

        Ways from one state give their facts in the same order, a piece to a place.
        """

    def square(self, state: Turn, square: Square) -> str:
        """What is on it, and which of its sides are open."""

    def board(self, state: Turn) -> str:
        """Everything that decides the level, the player first."""

    def floor(self) -> list[Square]:
        """The squares that look as though the player might reach them."""

    def milestones(self) -> list[str]:
        """What the player might hope to bring about, the most important first."""

    def milestones_in(self, state: Turn) -> Iterable[str]: ...


def bearing(square: Square, state: Turn) -> str:
    """As in "2 up and 1 left", from the nearest square of the player. Empty on one of them."""
    row, column = min(state.player, key=partial(steps_between, square))
    down, right = square[0] - row, square[1] - column
    ways = (down, "down" if down > 0 else "up"), (right, "right" if right > 0 else "left")
    return listed([f"{abs(steps)} {way}" for steps, way in ways if steps])


def located(name: str, square: Square, state: Turn) -> str:
    away = bearing(square, state)
    return f"{name.capitalize()} at {spell_square(square)}{', ' * bool(away)}{away}."


def spans(numbers: Iterable[int]) -> str:
    """As in "2 to 4 and 7", of numbers that count from 0."""
    groups = groupby(enumerate(numbers), lambda each: each[1] - each[0])
    runs = ([number + 1 for _, number in group] for _, group in groups)
    return listed([f"{run[0]} to {run[-1]}" if run[1:] else str(run[0]) for run in runs])


def listed(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
