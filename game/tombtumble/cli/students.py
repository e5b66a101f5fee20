"""Searches named on the command line: the game's own, or FILE.py:FUNCTION."""

from __future__ import annotations

import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from traceback import extract_tb

from tombtumble.cli.failure import Failure
from tombtumble.cli.sources import reported
from tombtumble.session.algorithms import Algorithm, algorithm_named, algorithm_of

ALGORITHM_HELP = "bfs, dfs, iddfs, greedy, astar or FILE.py:FUNCTION"


def file_in(word: str) -> Path | None:
    """None for one of the game's searches. Fails if it names neither that nor a file."""
    path, _, function = word.rpartition(":")
    if word.lower().endswith(".py"):
        raise Failure(f"{word}: name its function too, as {word}:search")
    with reported(path or "--algorithm"):
        if not path or not function:
            algorithm_named(word)
            return None
        Path(path).open("rb").close()
    return Path(path)


def load_algorithm(word: str) -> Algorithm:
    """It runs the file, with the user's own rights, and lets through whatever that raises."""
    if not (path := file_in(word)):
        return algorithm_named(word)
    sys.dont_write_bytecode = True  # a student's folder stays as it was handed in
    sys.path.insert(0, str(path.resolve().parent))
    loader, name = (
        SourceFileLoader(f"submitted_{len(sys.modules)}", str(path)),
        word.rpartition(":")[2],
    )
    spec = spec_from_loader(loader.name, loader)
    assert spec
    module = sys.modules[loader.name] = module_from_spec(spec)
    loader.exec_module(module)
    if not callable(search := getattr(module, name, None)):
        raise NameError(f"{path.name} has no function {name!r}")
    return algorithm_of(search)._replace(name=word, title=f"{path.name}:{name}")


def in_one_line(error: BaseException, word: str) -> str:
    """With the last line of the student's file that it passed through."""
    path = str(Path(word.rpartition(":")[0]))
    lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename == path]
    words = " ".join(f"{type(error).__name__}: {error}".split())[:200].rstrip(":")
    return words + (f" (line {lines[-1]})" if lines else "")
