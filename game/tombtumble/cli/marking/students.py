"""What is named on the command line: a search of the game's own, or a student's function."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from glob import glob, has_magic
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from traceback import TracebackException, extract_tb
from types import ModuleType

from tombtumble.cli.failure import Failure
from tombtumble.cli.sources import reported
from tombtumble.core.source import describe
from tombtumble.teaching.algorithms import Algorithm, algorithm_named, algorithm_of, astar_with

ALGORITHM_HELP = "bfs, dfs, iddfs, greedy, astar, FILE.py:FUNCTION, or FILE.py for its `search`"
HEURISTIC_HELP = "FILE.py:FUNCTION, or FILE.py for its `heuristic`, to run in the game's A*"
SEARCH, HEURISTIC = "search", "heuristic"  # the kinds, and the usual names of their functions
MODULE = "submitted"
_GAME = Path(__file__).resolve().parents[2]


def expanded(word: str) -> list[str]:
    """Windows' shells leave a * to the program. A folder that lacks the file is named too."""
    path, function = _parts(word)
    if not has_magic(path) or Path(path).exists():
        return [word]
    folder, name = Path(path).parent, Path(path).name
    if has_magic(name):
        paths = glob(path)  # noqa: PTH207 (Path.glob refuses an absolute pattern)
    else:
        paths = [str(Path(each, name)) for each in glob(f"{folder}/")]  # noqa: PTH207
    return [each + (function and f":{function}") for each in sorted(paths)] or [word]


def _parts(word: str) -> tuple[str, str]:
    path, _, function = word.rpartition(":")
    return (word, "") if word.lower().endswith(".py") else (path, function)


class Submission:
    """Fails at once if the word names neither one of the game's searches nor a file."""

    def __init__(self, word: str, kind: str = SEARCH) -> None:
        path, function = _parts(word)
        self.word, self.kind, self.function = word, kind, function or kind
        self.path = Path(path).resolve() if path else None
        self._title = f"{Path(*Path(path).parts[-2:])}:{self.function}"
        self._modules: dict[str, ModuleType] = {}
        if not path and kind == HEURISTIC:
            raise Failure(f"--heuristic: expected FILE.py or FILE.py:FUNCTION, not {word!r}")
        if not path:
            with reported("--algorithm"):
                algorithm_named(word)

    @property
    def trouble(self) -> str:
        """Why its file cannot be read, if it cannot."""
        try:
            if self.path:
                self.path.open("rb").close()
        except OSError as error:
            others = self.path and [each.name for each in self.path.parent.glob("*.py")][:3]
            there = f"; its folder has {', '.join(others)}" if others else ""
            return describe(_parts(self.word)[0], error) + there
        return ""

    @contextmanager
    def own_imports(self) -> Iterator[None]:
        """Two students may each have a `utils.py`."""
        if not self.path:
            yield
            return
        before, folder = set(sys.modules), str(self.path.parent)
        sys.dont_write_bytecode = True  # a student's folder stays as it was handed in
        sys.path.insert(0, folder)
        sys.modules.update(self._modules)
        try:
            yield
        finally:
            sys.path[:] = [each for each in sys.path if each is not folder]
            for name in sys.modules.keys() - before:
                module = sys.modules[name]
                places = [getattr(module, "__file__", None), *getattr(module, "__path__", ())]
                if any(map(self._is_own, places)):
                    self._modules[name] = sys.modules.pop(name)

    def load(self) -> Algorithm:
        """It runs the file, with the user's own rights, and lets through whatever that raises."""
        if not self.path:
            return algorithm_named(self.word)
        loader = SourceFileLoader(MODULE, str(self.path))
        spec = spec_from_loader(loader.name, loader)
        assert spec
        module = sys.modules[loader.name] = module_from_spec(spec)
        loader.exec_module(module)
        if not callable(function := getattr(module, self.function, None)):
            lack = f"{self.path.name} has no function {self.function!r}"
            other = next((x for x in (SEARCH, HEURISTIC) if hasattr(module, x)), self.kind)
            option = "--heuristic" if other == HEURISTIC else "--algorithm"
            raise NameError(lack + f"; its {other} goes with {option}" * (other != self.kind))
        algorithm = astar_with(function) if self.kind == HEURISTIC else algorithm_of(function)
        return algorithm._replace(name=self.word, title=self._title)

    def traceback(self, error: BaseException) -> str:
        """Only the student's own lines, by their files' names."""
        told = TracebackException.from_exception(error)
        told.stack[:] = [frame for frame in told.stack if self._is_own(frame.filename)]
        folder = f"{self.path.parent}{os.sep}" if self.path else ""
        return "".join(told.format(chain=False)).replace(folder, "")

    def in_one_line(self, error: BaseException) -> str:
        """With the last line of the student's own that it passed through."""
        words = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(":")
        for frame in reversed(extract_tb(error.__traceback__)):
            if self._is_own(frame.filename):
                file = Path(frame.filename)
                return f"{words} ({f'{file.name}, ' * (file != self.path)}line {frame.lineno})"
        return words

    def _is_own(self, file: str | None) -> bool:
        """The game, or an environment, may lie within the student's folder."""
        above = Path(file or "").parents
        installed = _GAME in above or any(each.name == "site-packages" for each in above)
        return self.path is not None and self.path.parent in above and not installed
