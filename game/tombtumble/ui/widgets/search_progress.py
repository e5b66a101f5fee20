"""A search that the player waits for, in words."""

from __future__ import annotations

from tombtumble.core.model import STATE_LIMIT, Solver
from tombtumble.ui.game import Game
from tombtumble.ui.widgets.dialogs import Choice


class SearchProgress:
    def __init__(self) -> None:
        self._solver: Solver | None = None

    def watch(self, solver: Solver) -> None:
        self._solver = solver

    def report(self) -> tuple[float, str]:
        seen = self._solver.states if self._solver else 0
        return seen / STATE_LIMIT, f"{seen:,} states seen, of at most {STATE_LIMIT:,}"


def say_too_large(game: Game) -> None:
    text = f"The search passed {STATE_LIMIT:,} states. The level can still be played."
    game.push(Choice(game, "Too large to solve", text))
