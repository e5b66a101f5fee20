"""Python's side of the memory snapshot that `page/python.js` takes and restores."""

from __future__ import annotations

import gc
import random
from importlib import import_module
from pathlib import Path

from tombtumble.resources import LEVELS, shipped_levels


def prepare() -> None:
    """Imports every module and reads every level, as a restored Python is given no files."""
    for path in sorted(Path().rglob("*.pyc")):
        import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    for path in LEVELS.rglob("*.*"):
        shipped_levels(path.relative_to(LEVELS).as_posix())
    gc.collect()
    gc.freeze()  # later collections need not look through the modules


def wake() -> None:
    random.seed()  # or every visit would draw the same numbers
