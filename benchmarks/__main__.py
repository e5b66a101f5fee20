"""Prints a table of timings. Name parts to run only those: `python -m benchmarks solver`."""

from __future__ import annotations

import gc
import os
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from tombtumble.core.solver.search import GC_THRESHOLDS

PARTS = ("scale", "solver", "desktop", "browser")


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # time starts as an installed game has them
    gc.set_threshold(*GC_THRESHOLDS)
    print("| What | Measured | Target | Met |\n|---|---|---|---|")
    for part in sys.argv[1:] or PARTS:
        with TemporaryDirectory() as home:
            os.environ["TOMBTUMBLE_HOME"] = home
            for what, measured, target, met in import_module(f"benchmarks.{part}").measure():
                verdict = "" if not target else "yes" if met else "**no**"
                print(f"| {what} | {measured} | {target} | {verdict} |", flush=True)


main()
