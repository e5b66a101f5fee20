"""The player's moves on one level: a list and a cursor, so that even a restart can be undone."""

from __future__ import annotations

from typing import NamedTuple

from tombtumble.core.model import LOST, WON, Outcome, Rules, State, Turn, count_moves


class Step(NamedTuple):
    move: str  # empty at the start, and for a restart
    state: State
    spent: int  # moves since the last restart


class Attempt:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.clear()

    def clear(self) -> None:
        self.steps = [Step("", self.rules.opening.state, 0)]
        self.cursor = 0
        self.helped = False
        self.clean_from = 0  # the restart that followed a helped win

    @property
    def state(self) -> State:
        return self.steps[self.cursor].state

    @property
    def count(self) -> int:
        return self.steps[self.cursor].spent

    @property
    def won(self) -> bool:
        return self.state == WON

    @property
    def lost(self) -> bool:
        return self.state == LOST

    @property
    def over(self) -> bool:
        return self.won or self.lost

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.steps) - 1

    @property
    def run(self) -> list[Step]:
        """The steps from the last restart to here."""
        first = self.cursor
        while self.steps[first].move:
            first -= 1
        return self.steps[first : self.cursor + 1]

    @property
    def moves(self) -> str:
        return "".join(step.move for step in self.run)

    @property
    def turn(self) -> Turn:
        """The turn that led here."""
        move = self.steps[self.cursor].move
        return (
            self.rules.play(self.steps[self.cursor - 1].state, move) if move else self.rules.opening
        )

    def play(self, move: str) -> Turn | None:
        """None where the level is over."""
        if self.over:
            return None
        turn = self.rules.play(self.state, move)
        if turn.outcome is not Outcome.REFUSED:
            self._add(Step(move, turn.state, self.count + count_moves(move)))
        return turn

    def restart(self) -> None:
        if self.won and self.helped:  # a fresh try can earn a clean win
            self.helped, self.clean_from = False, self.cursor + 1
        if self.steps[self.cursor].move:
            self._add(self.steps[0])

    def seek(self, cursor: int) -> None:
        self.cursor = max(0, min(cursor, len(self.steps) - 1))
        self.helped |= self.cursor < self.clean_from

    def runs(self) -> list[str]:
        """Every move, those undone included, as one string for each start."""
        return "".join(step.move or " " for step in self.steps[1:]).split(" ")

    def _add(self, step: Step) -> None:
        self.cursor += 1
        self.steps[self.cursor :] = [step]
