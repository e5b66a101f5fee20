"""Levels that are generated ahead of being asked for: the daily puzzles and the endless ones."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from itertools import chain

from tombtumble.core.generate import generator
from tombtumble.core.model import Level
from tombtumble.puzzles import PUZZLES
from tombtumble.session.campaign.dailies import Dailies
from tombtumble.session.campaign.endless import request_for


class Order:
    """A level on its way. Whoever has time may advance its `slices`."""

    def __init__(
        self, request: generator.Request, keep: Callable[[Level, int], None] | None = None
    ) -> None:
        self.generation = generator.Generation(request)
        self.slices = chain(self._work(keep))  # a chain stays open when one of its users gives up

    def _work(self, keep: Callable[[Level, int], None] | None) -> Iterator[None]:
        yield from self.generation.slices()
        if keep and self.generation.level:
            keep(self.generation.level, self.generation.par)


class Orders:
    """Asking for the same level again gives the same order, however far it has got."""

    def __init__(self, dailies: Dailies) -> None:
        self._dailies = dailies
        self._placed: dict[tuple[str, date | str], Order] = {}

    def daily(self, puzzle: str, day: date) -> Order:
        if (puzzle, day) not in self._placed:
            request = generator.daily(PUZZLES[puzzle].recipe(), day.isoformat())
            self._placed[puzzle, day] = Order(request, partial(self._dailies.keep, puzzle, day))
        return self._placed[puzzle, day]

    def endless(self, puzzle: str, difficulty: str) -> Order:
        if (puzzle, difficulty) not in self._placed:
            self._placed[puzzle, difficulty] = Order(request_for(puzzle, difficulty))
        return self._placed[puzzle, difficulty]

    def use_up(self, puzzle: str, difficulty: str) -> None:
        """The next endless level is to be a new one."""
        self._placed.pop((puzzle, difficulty), None)
