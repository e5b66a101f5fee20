"""Run by Pyodide at build time, so that a visitor's browser has no Python to compile.

Reads `sources/` and `stdlib.zip` in the working folder, and writes two archives in `compiled/`.
"""

from __future__ import annotations

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

PYC_HEADER = MAGIC_NUMBER + bytes(12)  # with no source beside it, the rest is never checked


def main() -> None:
    import_module("game.web.bridge")
    imported = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    needed = {path.partition(".zip/")[2] for path in imported}
    with ZipFile("stdlib.zip") as archive:
        stdlib = {name: archive.read(name) for name in archive.namelist()}
    _pack("python_stdlib.zip", stdlib, to_compile=needed)

    root = Path("sources")
    paths = [path for path in root.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    sources = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    _pack("game.zip", sources, to_compile={name for name in sources if name.endswith(".py")})


def _pack(archive_name: str, files: dict[str, bytes], to_compile: set[str]) -> None:
    with ZipFile(Path("compiled", archive_name), "w") as archive:
        for name, data in sorted(files.items()):
            if name in to_compile:
                name, data = f"{name}c", PYC_HEADER + marshal.dumps(_code(name, data))
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so builds repeat


def _code(name: str, source: bytes) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True)
