"""The model, for other people's programs and notebooks. Only the pictures load pygame."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tombtumble.core.model import LOST, WON, State, finish
from tombtumble.core.solver.search import Solution, solving
from tombtumble.core.source import InputError, describe
from tombtumble.files.links import is_link, parse_link
from tombtumble.files.reader import FILE_LIMIT, decode, read_levels
from tombtumble.graph import Graph, Recording
from tombtumble.resources import located
from tombtumble.teaching import heuristics
from tombtumble.teaching.heuristics import HeuristicCheck

if TYPE_CHECKING:
    from PIL.Image import Image

Size = tuple[int, int]
Search = Callable[[Any], object] | str  # or the name of one of the five
PICTURE_SIZE = (640, 480)


class Animation(NamedTuple):
    """A GIF, which plays when it ends a notebook's cell."""

    gif: bytes

    def save(self, path: str | PathLike[str]) -> None:
        from tombtumble.hosts.desktop.storage import write_file

        write_file(Path(path), self.gif)

    def __repr__(self) -> str:
        return f"<animation of {len(self.gif):,} bytes>"

    def _repr_html_(self) -> str:
        return (
            f'<img alt="An animation" src="data:image/gif;base64,{b64encode(self.gif).decode()}">'
        )


class LoadedLevel(Graph):
    """A level, as a graph of states. They are hashable, and can be ordered and pickled."""

    def picture(self, state: State = None, size: Size = PICTURE_SIZE) -> Image:
        """A Pillow image of a state, or of the start. It has `save`, and shows in a notebook."""
        from tombtumble.hosts.desktop.export import state_picture

        inner = self.inner(self.start if state is None else state)
        if inner == LOST:
            raise ValueError("the level is lost, and a lost state keeps no position")
        return state_picture(self.written, inner, size)

    def watch(
        self, *searches: Search, moves: str | None = None, size: Size | None = None
    ) -> Animation:
        """A search, or a race of two; or else these moves; or else a shortest solution."""
        from tombtumble.hosts.desktop.export import gif_of

        return Animation(gif_of(self.written, searches, moves, size))

    def write_gif(
        self, path: str | PathLike[str], size: Size = PICTURE_SIZE, moves: str | None = None
    ) -> None:
        """These moves, played to their end, or else a shortest solution."""
        self.watch(moves=moves, size=size).save(path)

    def _repr_png_(self) -> bytes | None:
        """How a notebook shows it."""
        return self.picture()._repr_png_()


class RecordedLevel(Recording, LoadedLevel):
    """`order` lists the states whose successors were asked for, and `expanded` counts them."""


def load(path: str | PathLike[str]) -> list[LoadedLevel]:
    """The levels of a file, or of "@NAME". Raises InputError, with the file, line and cause."""
    try:
        with located(fspath(path)).open("rb") as file:
            return _levels(decode(file.read(FILE_LIMIT + 1)))
    except (InputError, OSError) as error:
        raise _naming(str(path), error) from None


def parse(text: str) -> list[LoadedLevel]:
    """The levels in a text, or in a link. Raises InputError."""
    try:
        return _levels(text)
    except InputError as error:
        raise _naming("<text>", error) from None


def solve(level: Graph, start: State = None) -> Solution:
    """The fewest moves that win, from the level's start or from a state."""
    _check_one("solve", level)
    state = level.inner(level.start if start is None else start)
    if state in (WON, LOST):
        return Solution(0 if state == WON else -1, "", 1)
    return finish(solving(level.rules, state))


def record(level: LoadedLevel) -> RecordedLevel:
    """A level that acts the same, and keeps the order in which `successors` was asked."""
    _check_one("record", level)
    return RecordedLevel(level)


def check_heuristic(level: Graph, heuristic: Callable[[Any, State], float]) -> HeuristicCheck:
    """Whether it is admissible and consistent at every state, and if not, where it first fails."""
    _check_one("check_heuristic", level)
    plain = LoadedLevel(level.written)
    return heuristics.check(plain, finish(heuristics.survey(plain)), partial(heuristic, plain))


def generate(
    puzzle: str,
    seed: str | int = 1,
    count: int = 1,
    size: int | Size | None = None,
    min_moves: int | None = None,
    max_moves: int | None = None,
    classic: bool = False,
    stone: bool = False,
    needs: str | None = None,
    unsolvable: int = 0,
    stones: int | None = None,
) -> list[LoadedLevel]:
    """The levels that `tombtumble generate` prints for "maze" or "block". Raises InputError."""
    from tombtumble.puzzles.batch import Batch

    shape = (size, size) if isinstance(size, int) else size and (size[0], size[1])
    options = min_moves, max_moves, classic, stone, needs, unsolvable, stones
    return list(map(LoadedLevel, Batch(puzzle, str(seed), count, shape, *options).levels()))


def _check_one(name: str, level: object) -> None:
    if not isinstance(level, Graph):
        advice = f"`load` gives a list, so try {name}(load(path)[0])"
        raise TypeError(f"{name} takes one level, not a {type(level).__name__}: {advice}")


def _levels(text: str) -> list[LoadedLevel]:
    return list(map(LoadedLevel, read_levels(parse_link(text).text if is_link(text) else text)))


def _naming(source: str, error: InputError | OSError) -> InputError:
    named = error if isinstance(error, InputError) else InputError(error.strerror or str(error))
    named.args = (describe(source, error),)
    return named
