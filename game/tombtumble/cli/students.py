"""Searches named on the command line: the game's own, or FILE.py:FUNCTION."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from traceback import extract_tb
from types import ModuleType

from tombtumble.cli.sources import reported
from tombtumble.teaching.algorithms import Algorithm, algorithm_named, algorithm_of

ALGORITHM_HELP = "bfs, dfs, iddfs, greedy, astar, FILE.py:FUNCTION, or FILE.py for its `search`"
_GAME = Path(__file__).resolve().parents[1]


class Submission:
    """Fails at once if the word names neither one of the game's searches nor a file."""

    def __init__(self, word: str) -> None:
        path, _, self._function = word.rpartition(":")
        if word.lower().endswith(".py"):
            path, self._function = word, "search"
        self.word, self._path = word, Path(path).resolve() if path and self._function else None
        self._title = f"{Path(*Path(path).parts[-2:])}:{self._function}"
        self._modules: dict[str, ModuleType] = {}
        with reported(path or "--algorithm"):
            if self._path:
                self._path.open("rb").close()
            else:
                algorithm_named(word)

    @contextmanager
    def own_imports(self) -> Iterator[None]:
        """Two students may each have a `utils.py`."""
        if not self._path:
            yield
            return
        before, folder = set(sys.modules), str(self._path.parent)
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
        if not self._path:
            return algorithm_named(self.word)
        loader = SourceFileLoader("submitted", str(self._path))
        spec = spec_from_loader(loader.name, loader)
        assert spec
        module = sys.modules[loader.name] = module_from_spec(spec)
        loader.exec_module(module)
        if not callable(search := getattr(module, self._function, None)):
            raise NameError(f"{self._path.name} has no function {self._function!r}")
        return algorithm_of(search)._replace(name=self.word, title=self._title)

    def in_one_line(self, error: BaseException) -> str:
        """With the last line of the student's own that it passed through."""
        words = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(":")
        for frame in reversed(extract_tb(error.__traceback__)):
            if self._is_own(frame.filename):
                file = Path(frame.filename)
                return f"{words} ({f'{file.name}, ' * (file != self._path)}line {frame.lineno})"
        return words

    def _is_own(self, file: str | None) -> bool:
        """The game, or an environment, may lie within the student's folder."""
        above = Path(file or "").parents
        installed = _GAME in above or any(each.name == "site-packages" for each in above)
        return self._path is not None and self._path.parent in above and not installed
