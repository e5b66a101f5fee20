"""The words that every puzzle shares."""

from __future__ import annotations

from collections.abc import Container, Generator, Hashable, Iterable, Iterator, Mapping
from enum import Enum
from math import ceil
from typing import Any, Final, NamedTuple, Protocol, TypeVar, cast

Square = tuple[int, int]  # row and column, from 0; files and messages count from 1
State = Hashable
Members = tuple[int, int]  # a set of states: their group, and a bit for each; see set_search.py
Result = TypeVar("Result")
Work = Generator[None, None, Result]  # long work, which yields whenever a frame may interrupt it

LATER: Final = "later"  # a job yields this when it can do nothing more before the next frame
WON: Final = -2  # the one state that every win leads to
LOST: Final = -4
STATE_LIMIT: Final = 5_000_000  # for one search
DIRECTIONS: Final = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
WAYS: Final = {"U": "up", "D": "down", "L": "left", "R": "right"}  # also their arrows' icons
FREE_MOVE: Final = "X"


class Outcome(Enum):
    PLAYING = "playing"
    REFUSED = "refused"
    WON = "won"
    LOST = "lost"


class Turn(NamedTuple):
    """A move and all that followed from it."""

    move: str  # empty for a level's opening
    state: State  # after the move
    outcome: Outcome
    beats: tuple[Any, ...]  # what happened, in order, in the puzzle's own words
    cause: str = ""  # a sentence that explains a loss, or a refusal

    @property
    def player(self) -> list[Square]:
        """The squares of the piece that the next move would move."""
        return list(self.beats[-1].player)


class Solver(Protocol):
    """A search for a shortest win. What it tells is final once its slices have run out."""

    def slices(self) -> Iterator[None]: ...

    @property
    def answer(self) -> int | None:
        """The fewest moves; -1 where nothing wins; None where the search passed its limit."""

    @property
    def states(self) -> int: ...

    @property
    def depth(self) -> int:
        """It has met every state that is fewer moves than this from the start."""

    def path(self) -> list[State]:
        """The canonical states of a shortest win, from the start to WON; empty if there is none."""


class SetRules(Protocol):
    """A level's rules on whole sets of states."""

    def after(self, group: int, members: int) -> Iterable[Members]:
        """The states that are a move later, less any that it need not give twice."""

    def before(self, group: int, members: int, among: Mapping[int, int]) -> Iterable[Members]:
        """Those that are a move earlier, among some that `after` has been given."""

    def members(self, state: State) -> Members: ...

    def state(self, group: int, number: int) -> State:
        """The canonical state that a bit stands for."""

    def count(self, group: int, members: int) -> int: ...


class Rules(Protocol):
    """A level compiled for play. A puzzle inherits the methods that it need not make faster."""

    opening: Turn
    moves: str  # the letters that `play` accepts
    choices: tuple[str, ...]  # every way to spend one counted move
    goal: Square

    def play(self, state: Any, move: str) -> Turn:
        """One move, told in full."""

    def at_rest(self, state: Any) -> Turn:
        """A state as a turn in which nothing moves, so that a board can show it."""

    def squares(self, state: Any) -> Iterable[Square]:
        """Where the player stands."""

    def advance(self, state: Any, move: str) -> State:
        """Only where a move leads: LOST if it loses or is refused."""
        turn = self.play(state, move)
        return LOST if turn.outcome is Outcome.REFUSED else turn.state

    def expand(self, states: Iterable[Any], known: Container[State]) -> dict[State, State]:
        """Each state not yet known that is one move from `states`, and the one it came from.

        Either `states` are known, or nothing is.
        """
        steps = ((self.advance(state, move), state) for state in states for move in self.moves)
        return {after: state for after, state in steps if after != LOST and after not in known}

    def successors(self, state: Any) -> list[tuple[str, State]]:
        """Each choice that is not refused and does not lose, in order, and where it leads."""
        steps = ((choice, after_choice(self, state, choice)) for choice in self.choices)
        return [step for step in steps if step[1] != LOST]

    def steps_to_goal(self, state: Any) -> int:
        """Rows plus columns, from the player's nearest square."""
        return min(steps_between(at, self.goal) for at in self.squares(state))

    def remoteness(self, state: Any) -> int:
        """How far from a win it looks. That orders a search for any win, so it may be too much."""
        return self.steps_to_goal(state)

    def near(self, states: list[Any], targets: Iterable[Any]) -> list[State]:
        """All of `states` that may be one move before a target, and as few others as is cheap."""
        return states

    def canonical(self, state: Any) -> State:
        """The state as `expand` spells it: free moves make no difference."""
        return cast(State, state)

    def as_sets(self) -> SetRules | None:
        """For one search, if that is likely to beat searching state by state on this level."""
        return None

    def choice_to(self, state: Any, target: Any) -> tuple[str, State]:
        """The choice that leads to a canonical state, and that state as the choice leaves it."""
        steps = ((choice, after_choice(self, state, choice)) for choice in self.choices)
        return next(step for step in steps if self.canonical(step[1]) == target)


class Plan(Protocol):
    """A level's board as it was written. One in the editor may be unfinished."""

    @property
    def puzzle(self) -> str: ...

    @property
    def shape(self) -> tuple[int, int]:
        """Rows and columns of squares."""

    def lines(self) -> list[str]:
        """The header, the grid and the legend."""

    def rules(self) -> Rules: ...

    def without_each_piece(self) -> Iterator[Removal]: ...


class Removal(NamedTuple):
    piece: str  # as a report names it: "key at 2,1"
    centres: list[tuple[float, float]]  # of its squares or its edge; square 0,0 has 0.5,0.5
    plan: Plan  # without it


class Level(NamedTuple):
    plan: Plan
    title: str = ""
    intro: tuple[str, ...] = ()
    hint: str = ""  # its author's, which a player is given before any other
    question: str = ""  # and this before that

    def text(self) -> str:
        comments = [self.title, *self.intro] if self.title or self.intro else []
        comments += [f"Ask: {self.question}"] if self.question else []
        comments += [f"Hint: {self.hint}"] if self.hint else []
        lines = [f"; {comment}".rstrip() for comment in comments] + self.plan.lines()
        return "\n".join(lines) + "\n"


def count_moves(moves: str) -> int:
    return len(moves) - moves.count(FREE_MOVE)


def beside(square: Square, move: str) -> Square:
    """The next square in a direction; for any other move, the same square."""
    down, right = DIRECTIONS.get(move, (0, 0))
    return square[0] + down, square[1] + right


def steps_between(one: Square, other: Square) -> int:
    """Rows plus columns."""
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def square_of(centre: tuple[float, float]) -> Square:
    """For a place between two, such as a gate's, the one above it or to its left."""
    return ceil(centre[0]) - 1, ceil(centre[1]) - 1


def centre_of(square: Square) -> tuple[float, float]:
    return square[0] + 0.5, square[1] + 0.5


def finish(work: Work[Result] | Iterator[None]) -> Result:
    """Do long work in one go."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(Result, end.value)


def spell_square(square: Square) -> str:
    return f"{square[0] + 1},{square[1] + 1}"


def after_choice(rules: Rules, state: State, choice: str) -> State:
    """LOST if the choice loses or is refused."""
    for move in choice:
        state = rules.advance(state, move) if state != LOST else LOST
    return state


def replay(rules: Rules, state: State, moves: str) -> Iterator[Turn]:
    """The turns that `moves` make, until they run out or the level ends."""
    for move in moves:
        if state in (WON, LOST):
            return
        turn = rules.play(state, move)
        state = turn.state
        yield turn
