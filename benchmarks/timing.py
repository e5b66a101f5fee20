"""Timing whole processes side by side."""

from __future__ import annotations

import subprocess
import sys
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"  # the original games' levels, where they exist

Row = tuple[str, str, str, bool]  # what, measured, target, met
Program = list[str | Path]  # Python's arguments


def command(*words: str | Path) -> Program:
    return [ROOT / "main.py", *words]


def race(
    *programs: Program, text: str = "", rounds: int = 5, folder: Path = ROOT, status: int = 0
) -> list[float]:
    """Each program's median seconds, run by turns with the text as standard input."""
    times: list[list[float]] = [[] for _ in programs]
    for _ in range(rounds):
        for program, taken in zip(programs, times, strict=True):
            start = time.perf_counter()
            done = subprocess.run(
                [sys.executable, *program],
                input=text.encode(),
                cwd=folder,
                capture_output=True,
            )
            taken.append(time.perf_counter() - start)
            if done.returncode != status:
                raise RuntimeError(done.stderr.decode())
    return [median(taken) for taken in times]


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{1 if seconds < 0.1 else 0}f} ms"


def against(ours: float, theirs: float) -> str:
    ratio = f"{theirs / ours:.1f}x as fast" if ours < theirs else f"{ours / theirs:.1f}x as long"
    return f"{ms(ours)} against {ms(theirs)}: {ratio}"


def at_most(what: str, values: list[float], most: float, unit: str, digits: int = 0) -> Row:
    """The median is judged."""
    worst = f" (worst {max(values):.{digits}f})" if len(values) > 1 else ""
    measured = f"{median(values):.{digits}f} {unit}".strip() + worst
    return what, measured, f"{most} {unit}".strip(), median(values) <= most
