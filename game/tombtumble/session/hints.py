"""Hints in steps: the idea that is still needed, then a position to aim for, then the move."""

from __future__ import annotations

from collections.abc import Iterator

from tombtumble.core.ideas import Idea, Proof
from tombtumble.core.model import FREE_MOVE, Outcome, Plan, State, Turn, Work, replay
from tombtumble.puzzles import PUZZLES
from tombtumble.session.guide import Guide

HINT_PROOF_LIMIT = 4_000  # states for each idea; one that takes more to prove is passed over
AIM_AHEAD = 6  # moves, where no idea marks a position


class Hints:
    """The idea and the position stay while the player works towards them."""

    def __init__(self, plan: Plan, guide: Guide) -> None:
        self._plan, self._guide, self._rules = plan, guide, guide.rules
        self.idea: Idea | None = None
        self.target: Turn | None = None
        self.move = ""
        self.thinking = False
        self._learnt: set[str] = set()  # ideas that were told and then used, not to be told again
        self._asked = 0  # counts requests and moves, so that an outdated proof stops

    def ask(self, state: State, way: str) -> Iterator[None]:
        """Take the next step, given a shortest way. What it gives is work that is left to do."""
        turns = list(replay(self._rules, state, way))
        impatient, self.thinking = self.thinking, False
        self._asked += 1
        if self.target and self._among(self.target, turns):
            self.move = way[0]
        elif impatient or (self.idea and self._first_showing(self.idea, turns)):
            self._aim(turns)
        else:
            self.idea, self.target, self.thinking = None, None, True
            return self._think(state, turns, self._asked)
        return iter(())

    def follow(self, turn: Turn) -> None:
        """The player is now here, by a move, an undo or a restart."""
        self.move, self.thinking = "", False
        self._asked += 1
        if turn.outcome is Outcome.LOST:
            return
        arrived = self.target and self._among(self.target, [turn])
        shown = self.idea and self.idea.shown_by(self._plan, turn)
        if arrived or turn.outcome is Outcome.WON or (shown and self._guide.can_win(turn.state)):
            if self.idea and shown:
                self._learnt.add(self.idea.name)
            self.idea = self.target = None
        if not turn.move:  # back at the start
            self._learnt.clear()

    def _think(self, state: State, turns: list[Turn], asked: int) -> Iterator[None]:
        for _ in self._find_idea(state, turns) if asked == self._asked else ():
            yield
            if asked != self._asked:
                return

    def _find_idea(self, state: State, turns: list[Turn]) -> Work[None]:
        proof = Proof(self._plan, self._rules, self._guide.distances, HINT_PROOF_LIMIT)
        for idea in PUZZLES[self._plan.puzzle].ideas:  # the most telling first
            news = idea.name not in self._learnt and self._first_showing(idea, turns)
            if news and (yield from proof.is_needed(idea, state)):
                self.idea = idea
                break
        else:
            self._aim(turns)
        self.thinking = False

    def _aim(self, turns: list[Turn]) -> None:
        """With nothing to aim for beyond the next move, that move is the hint."""
        counted = [turn for turn in turns if turn.move != FREE_MOVE]
        showing = self.idea and self._first_showing(self.idea, counted)
        before_the_win = counted[:-1] or counted
        self.target = showing or before_the_win[:AIM_AHEAD][-1]
        if self.target.outcome is Outcome.WON:
            self.target = before_the_win[-1]
        if self.target is counted[0]:
            self.target, self.move = None, turns[0].move

    def _first_showing(self, idea: Idea, turns: list[Turn]) -> Turn | None:
        return next((turn for turn in turns if idea.shown_by(self._plan, turn)), None)

    def _among(self, target: Turn, turns: list[Turn]) -> bool:
        canonical = self._rules.canonical
        return any(canonical(turn.state) == canonical(target.state) for turn in turns)
