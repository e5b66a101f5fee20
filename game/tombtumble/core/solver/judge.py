"""Judges someone's moves: whether they win, and where they go wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from tombtumble.core.model import (
    FREE_MOVE,
    LOST,
    WON,
    Outcome,
    Rules,
    State,
    Turn,
    Work,
    count_moves,
    replay,
)
from tombtumble.core.solver.search import Solution, solving


class SlipKind(Enum):
    REFUSED = "is refused"
    WASTED = "wastes time"
    HOPELESS = "leaves no way to win"
    LOST = "loses"


class Slip(NamedTuple):
    kind: SlipKind
    place: int  # in the moves and in `Judgement.turns`, from 0
    number: int  # as the game counts: a swap or a refused move has that of the move after it
    move: str
    why: str  # a sentence, or nothing where the kind says it all
    better: str  # a shortest win from just before the move; empty if none is known

    def describe(self) -> str:
        said = f"Move {self.number} ({self.move}) {self.kind.value}. {self.why}".rstrip()
        better = self.better[: 2 if self.better.startswith(FREE_MOVE) else 1]
        return f"{said} Better: {better}." if better else said


class Judgement:
    """Its facts are known once `slices` has run out."""

    def __init__(self, rules: Rules, moves: str, start: State = None) -> None:
        """The moves are played from `start`, or else from the opening, and `par` is from there."""
        self.rules = rules
        self._start = rules.opening.state if start is None else start
        self.moves = moves
        self.turns: list[Turn] = []  # one a move, until the level ends
        self.par: int | None = None  # -1 where nothing wins; None where the search is too large
        self.flaw: str | None = None  # why a marker would not take the moves for a solution
        self.slips: list[Slip] = []  # the first of each kind, in the order of the moves
        self._solutions: dict[State, Solution] = {
            LOST: Solution(-1, "", 0),
            WON: Solution(0, "", 0),
        }

    @property
    def won(self) -> bool:
        return self._state(len(self.turns)) == WON

    @property
    def count(self) -> int:
        """The moves that were made and are counted."""
        return sum(map(_is_counted, self.turns))

    @property
    def verdict(self) -> str:
        if self.won:
            but = f", but as an answer they are wrong: {self.flaw}" if self.flaw else ""
            return f"The moves win in {self.count}{but.rstrip('.')}."
        if self.turns and self.turns[-1].state == LOST:
            return f"The moves lose at move {self.count}."
        made = "1 move" if self.count == 1 else f"{self.count} moves"
        return f"The moves do not win: after {made} the level is unfinished."

    def slices(self) -> Iterator[None]:
        for turn in replay(self.rules, self._start, self.moves):
            self.turns.append(turn)
            yield
        self.flaw = _flaw(self._start, self.turns, self.moves)
        self.par = par = (yield from self._solution(0)).answer
        outcomes = [turn.outcome for turn in self.turns]
        kinds: dict[int | None, SlipKind] = {}
        if par is not None and par >= 0:
            spent = [0, *accumulate(map(_is_counted, self.turns))]
            late = yield from self._first(lambda made, left: left < 0 or spent[made] + left > par)
            hopeless = yield from self._first(lambda made, left: left < 0)
            kinds = {late: SlipKind.WASTED, hopeless: SlipKind.HOPELESS}  # on one move, the worse
        for outcome, kind in ((Outcome.REFUSED, SlipKind.REFUSED), (Outcome.LOST, SlipKind.LOST)):
            if outcome in outcomes:
                kinds[outcomes.index(outcome)] = kind
        for place in sorted(place for place in kinds if place is not None):
            self.slips.append((yield from self._slip(kinds[place], place)))

    def _state(self, made: int) -> State:
        return self.turns[made - 1].state if made else self._start

    def _solution(self, made: int) -> Work[Solution]:
        """A shortest win from where the first `made` moves lead."""
        state = self._state(made)
        if state not in self._solutions:
            self._solutions[state] = yield from solving(self.rules, state)
        return self._solutions[state]

    def _first(self, is_bad: Callable[[int, int], bool]) -> Work[int | None]:
        """The place of the move after which `is_bad(moves made, moves left)` first holds.

        Time that is lost is never won back, so halving finds it in a few searches.
        """
        good, bad = 0, len(self.turns) + 1
        made = len(self.turns)
        while bad - good > 1:
            left = (yield from self._solution(made)).answer
            if left is None:
                return None
            good, bad = (good, made) if is_bad(made, left) else (made, bad)
            made = (good + bad) // 2
        return good if good < len(self.turns) else None

    def _slip(self, kind: SlipKind, place: int) -> Work[Slip]:
        turn, why = self.turns[place], self.turns[place].cause
        before = yield from self._solution(0 if self.par is None else place)  # spares a vain search
        if kind is SlipKind.WASTED:
            left = (yield from self._solution(place + 1)).answer
            why = f"The win was {before.answer} away before it, and is {left} away after it."
        elif kind is SlipKind.REFUSED and not why:
            why = "There are no cubes to change." if turn.move == FREE_MOVE else "The way is shut."
        return Slip(kind, place, _number_at(self.turns, place), turn.move, why, before.moves)


def why_no_win(rules: Rules, state: State, moves: str) -> str | None:
    """A program's moves must win, with none refused and none left over."""
    if strange := set(moves).difference(rules.moves):
        return f"{min(strange)!r} is not a move"
    return _flaw(state, list(replay(rules, state, moves)), moves)


def _flaw(start: State, turns: list[Turn], moves: str) -> str | None:
    for place, turn in enumerate(turns):
        if turn.outcome in (Outcome.REFUSED, Outcome.LOST):
            fate = "loses" if turn.outcome is Outcome.LOST else "is refused"
            return f"move {_number_at(turns, place)} ({turn.move}) {fate}. {turn.cause}".rstrip()
    if (turns[-1].state if turns else start) != WON:
        return "the moves leave the level unfinished"
    left = len(moves) - len(turns)
    return f"the moves go on after the win, with {left} more" if left else None


def _number_at(turns: list[Turn], place: int) -> int:
    return sum(map(_is_counted, turns[:place])) + 1


class Mark(NamedTuple):
    verdict: str  # "optimal", "longer" or "wrong"; "unknown" where the par is
    length: int | None  # of a win
    why: str = ""


def mark(rules: Rules, state: State, moves: str | None, par: int | None) -> Mark:
    """Of what a search gave: moves, or None to say that nothing wins."""
    if moves is None:
        if par is None or par < 0:
            return Mark("optimal" if par else "unknown", None)
        return Mark("wrong", None, f"it found no win, but there is one in {par}")
    if why := why_no_win(rules, state, moves):
        return Mark("wrong", None, why)
    length = count_moves(moves)
    return Mark("unknown" if par is None else "optimal" if length == par else "longer", length)


def _is_counted(turn: Turn) -> bool:
    return turn.outcome is not Outcome.REFUSED and turn.move != FREE_MOVE
