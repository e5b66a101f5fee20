"""Hints in steps: a question, the trick in words, then a position to aim for, then the move."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tombtumble.core.model import FREE_MOVE, WON, Level, Outcome, State, Turn, Work, replay
from tombtumble.core.solver.ideas import Idea, Proof
from tombtumble.puzzles import PUZZLES
from tombtumble.session.play.guide import Guide

HINT_PROOF_LIMIT = 4_000  # states for each proof; an idea that takes more is passed over
IN_SIGHT = 1  # moves from the win
AIM_AHEAD = 6  # moves, where no idea marks a position
KEY_MOVE = re.compile(r"\s*\(move (\d{1,9})\)(?=\.?$)", re.IGNORECASE)  # may end an author's hint


class Hints:
    """The words and the position stay while the player works towards them."""

    def __init__(self, level: Level, guide: Guide) -> None:
        self._level, self._guide, self._rules = level, guide, guide.rules
        self._proof = Proof(level.plan, guide.rules, guide.distances, HINT_PROOF_LIMIT)
        self._authors = KEY_MOVE.sub("", level.hint)
        self.words = ""  # the author's question or hint, or else an idea's nudge
        self.target: Turn | None = None
        self.move = ""
        self.thinking = False
        self.is_fresh = False  # an author's words were the last thing asked for
        self._matters: dict[str, bool | None] = {}  # by idea
        self._used: set[str] = set()  # nudges that were followed, not to be given again
        self._key_turn: Turn | None = None  # where the idea that was last found does its work
        self._asked = 0  # counts requests and moves, so that an outdated proof stops

    @property
    def is_question(self) -> bool:
        return bool(self.words) and self.words == self._level.question

    def give_authors(self) -> bool:
        """The question, and then the hint. Tells whether one was still to be given.

        They come first and need no search, so they serve in a dead end too.
        """
        if self.words and not self.is_question:
            self.is_fresh = False
            return False
        untold = [self._authors] if self.is_question else [self._level.question, self._authors]
        words = next((each for each in untold if each and each not in self._used), self.words)
        self.is_fresh, self.words = words != self.words, words
        return self.is_fresh

    def ask(self, state: State, way: str) -> Iterator[None]:
        """Take the next step, given a shortest way. What it gives is work that is left to do."""
        turns = list(replay(self._rules, state, way))
        impatient, self.thinking = self.thinking, False
        self._asked += 1
        if self.target and self._among(self.target, turns):
            self.move = way[0]
        elif impatient or (self._key_turn and self._among(self._key_turn, turns)):
            self._aim(turns)
        else:
            self.target, self.thinking = None, True
            return self._think(state, turns, self._asked)
        return iter(())

    def follow(self, turn: Turn) -> None:
        """The player is now here, by a move, an undo or a restart."""
        self.move, self.thinking, self.is_fresh = "", False, False
        self._asked += 1
        won, had_key_turn = turn.outcome is Outcome.WON, bool(self._key_turn)
        if won or (self.target and self._among(self.target, [turn])):
            self.target = None
        if won or (self._key_turn and self._among(self._key_turn, [turn])):
            self._key_turn = None
        self._retire_words(turn, won or (had_key_turn and not self._key_turn))
        if not turn.move:  # back at the start
            self._used.clear()

    def _retire_words(self, turn: Turn, arrived: bool) -> None:
        """An author's may tell of more than one turn, so they stay until the win is in sight."""
        if self._authors and self.words:
            arrived = turn.state == WON or 0 < len(self._guide.way(turn.state) or "") <= IN_SIGHT
        if arrived:
            self._used |= {self.words, self._level.question}
            self.words = ""

    def _think(self, state: State, turns: list[Turn], asked: int) -> Iterator[None]:
        for _ in self._find_idea(state, turns) if asked == self._asked else ():
            yield
            if asked != self._asked:
                return

    def _find_idea(self, state: State, turns: list[Turn]) -> Work[None]:
        """An idea is put into words only if that is news. Otherwise its position is shown."""
        told, words, self._key_turn = self.words, "", self._authors_turn(turns)
        for idea in () if self._key_turn else PUZZLES[self._level.plan.puzzle].ideas:
            if key_turn := (yield from self._key_turn_of(idea, state, turns)):
                words, self._key_turn = idea.nudge, key_turn
                break
        self.words, self.thinking = told if self._authors else words, False
        if self.words in ("", told):
            self._aim(turns)

    def _authors_turn(self, turns: list[Turn]) -> Turn | None:
        """The turn of the level's solution that its hint names, if that still lies ahead."""
        named, start = KEY_MOVE.search(self._level.hint), self._rules.opening.state
        solution = replay(self._rules, start, (named and self._guide.way(start)) or "")
        for number, turn in enumerate((each for each in solution if each.move != FREE_MOVE), 1):
            if named and number == int(named[1]) and self._among(turn, turns):
                return turn
        return None

    def _key_turn_of(self, idea: Idea, state: State, turns: list[Turn]) -> Work[Turn | None]:
        """Of an idea that is needed and matters: the start of its last run that is needed."""
        shown = [idea.shown_by(self._level.plan, turn) for turn in turns]
        if idea.nudge in self._used or not any(shown):
            return None
        if not (yield from self._proof.is_needed(idea, state)):
            return None
        if idea.name not in self._matters:
            best = self._guide.way(self._rules.opening.state)
            self._matters[idea.name] = (
                (yield from self._proof.matters(idea, best)) if best else None
            )
        if not self._matters[idea.name]:
            return None
        runs = [n for n, now in enumerate(shown) if now and not (n and shown[n - 1])]
        for number in reversed(runs[1:]):
            if (yield from self._proof.is_needed(idea, turns[number - 1].state)):
                return turns[number]
        return turns[runs[0]]

    def _aim(self, turns: list[Turn]) -> None:
        """With nothing to aim for beyond the next move, that move is the hint."""
        counted = [turn for turn in turns if turn.move != FREE_MOVE]
        before_the_win = counted[:-1] or counted
        key_turn = self._key_turn
        on_the_way = key_turn and self._among(key_turn, counted)
        target = key_turn if key_turn and on_the_way else before_the_win[:AIM_AHEAD][-1]
        self.target = before_the_win[-1] if target.outcome is Outcome.WON else target
        if self._among(self.target, counted[:1]):
            self.target, self.move = None, turns[0].move

    def _among(self, target: Turn, turns: list[Turn]) -> bool:
        canonical = self._rules.canonical
        return any(canonical(turn.state) == canonical(target.state) for turn in turns)
