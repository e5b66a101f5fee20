"""Run by Pyodide at build time, so that a visitor's browser has no Python to compile.

Each function leaves bytecode, and no source, in the working folder.
"""

from __future__ import annotations

import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile


def game() -> None:
    """Compiles the sources that are in the folder."""
    _compile_folder()


def standard_library(*wanted: str) -> None:
    """Takes the modules that Pyodide starts with, those wanted, and all that they import."""
    for name in wanted:
        import_module(name)
    paths = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    imported = {path.partition(".zip/")[2] for path in paths}
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        for name in archive.namelist():
            if name in imported or name.startswith("encodings/"):  # a file may be in any of them
                archive.extract(name)
    _compile_folder()


def _compile_folder() -> None:
    """Without docstrings, which a visitor would only have to download."""
    import py_compile  # not above, or it would count among the modules that Pyodide starts with

    undated = py_compile.PycInvalidationMode.UNCHECKED_HASH  # so that builds repeat
    for source in list(Path().rglob("*.py")):
        py_compile.compile(
            str(source), f"{source}c", doraise=True, optimize=2, invalidation_mode=undated
        )
        source.unlink()
