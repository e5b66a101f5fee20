"""What a demonstration may ask a puzzle to put into words."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from tombtumble.core.model import Square, Turn
from tombtumble.drawing.shapes import Drawing, Rect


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

    def floor(self) -> list[Square]:
        """The squares that look as though the player might reach them."""

    def milestones(self) -> list[str]:
        """What the player might hope to bring about, the most important first."""

    def milestones_in(self, state: Turn) -> Iterable[str]: ...


def listed(items: Sequence[str]) -> str:
    """As in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
