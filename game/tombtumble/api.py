"""The model, for other people's programs and notebooks. Only the pictures load pygame."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from os import PathLike
from pathlib import Path

from tombtumble.core import search
from tombtumble.core.model import LOST, WON, Level, Rules, State, after_choice
from tombtumble.core.search import Solution
from tombtumble.core.source import InputError, describe
from tombtumble.files.links import is_link, parse_link
from tombtumble.files.reader import FILE_LIMIT, decode, read_levels

PICTURE_SIZE = (640, 480)


class LoadedLevel:
    """A level, as a graph of states. States are hashable, and mean nothing to another level."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self.title = level.title
        self.puzzle = level.plan.puzzle

    @property
    def start(self) -> State:
        return self._rules.opening.state

    def successors(self, state: State) -> Iterator[tuple[str, State]]:
        """Each counted move that is not refused and does not lose, and the state after it.

        A move of the other cube comes with its change of cube, as "XU".
        """
        for choice in self._rules.choices if state != WON else ():
            if (after := after_choice(self._rules, state, choice)) != LOST:
                yield choice, after

    def is_won(self, state: State) -> bool:
        return state == WON

    def squares(self, state: State) -> list[tuple[int, int]]:
        """The row and column, from 1, of the explorer or of each square under the block."""
        squares = [self._rules.goal] if state == WON else self._rules.squares(state)
        return [(row + 1, column + 1) for row, column in squares]

    def write_gif(self, path: str | PathLike[str], size: tuple[int, int] = PICTURE_SIZE) -> None:
        """Write an optimal solution as an animation."""
        from tombtumble.hosts.desktop.export import write_solution_gif

        write_solution_gif(self._level, Path(path), size)

    def __str__(self) -> str:
        return self._level.text()

    def __repr__(self) -> str:
        return "<{} level {!r}, {} x {}>".format(self.puzzle, self.title, *self._level.plan.shape)

    def _repr_png_(self) -> bytes:
        """How a notebook shows it."""
        from tombtumble.hosts.desktop.export import level_png

        return level_png(self._level, PICTURE_SIZE)

    @cached_property
    def _rules(self) -> Rules:
        return self._level.plan.rules()


def load(path: str | PathLike[str]) -> list[LoadedLevel]:
    """The levels of a file. Raises InputError, which names the file, the line and the cause."""
    try:
        with Path(path).open("rb") as file:
            return _levels(decode(file.read(FILE_LIMIT + 1)))
    except (InputError, OSError) as error:
        raise _located(str(path), error) from None


def parse(text: str) -> list[LoadedLevel]:
    """The levels in a text, or in a link. Raises InputError."""
    try:
        return _levels(text)
    except InputError as error:
        raise _located("<text>", error) from None


def solve(level: LoadedLevel) -> Solution:
    return search.solve(level._rules)


def _levels(text: str) -> list[LoadedLevel]:
    return list(map(LoadedLevel, read_levels(parse_link(text).text if is_link(text) else text)))


def _located(source: str, error: InputError | OSError) -> InputError:
    located = error if isinstance(error, InputError) else InputError(error.strerror or str(error))
    located.args = (describe(source, error),)
    return located
