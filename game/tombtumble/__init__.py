"""Tomb & Tumble: a mummy maze and a rolling block, as graphs to search.

    level = tombtumble.load("@judge-mummy")[3]
    tombtumble.solve(level).moves
    tombtumble.searches.astar(tombtumble.record(level))

`help(tombtumble.LoadedLevel)` lists what a level can tell.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "InputError",
    "LoadedLevel",
    "Solution",
    "check_heuristic",
    "generate",
    "load",
    "parse",
    "record",
    "searches",
    "solve",
]

if TYPE_CHECKING:
    from tombtumble import searches
    from tombtumble.api import LoadedLevel, check_heuristic, generate, load, parse, record, solve
    from tombtumble.core.solver.search import Solution
    from tombtumble.core.source import InputError
else:

    def __getattr__(name: str) -> object:
        """The names load on first use, since every start of the game passes through here."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name == "searches":
            return import_module("tombtumble.searches")
        return getattr(import_module("tombtumble.api"), name)

    def __dir__() -> list[str]:
        return __all__
