"""The command line."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import repeat

from benchmarks import heuristics
from benchmarks.levels import large_levels, most_searching, random_maze, random_stage
from benchmarks.timing import ROOT, SHARED, Row, against, command, ms, race
from tombtumble.api import generate
from tombtumble.core.generate.generator import Generation, Request
from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels
from tombtumble.puzzles import PUZZLES

BASELINE = ROOT / "benchmarks" / "baseline.py"
SEEDS = 45
PEER_VARIABLE = "BLOXORZ_SOLVER"  # the path of tkoz0/bloxorz-solver's solver.py


def measure() -> Iterator[Row]:
    random = Random()
    yield from _against_baseline(random)
    if PEER_VARIABLE in os.environ and (SHARED / "cases").exists():
        yield from _against_peer(Path(os.environ[PEER_VARIABLE]))
    ours, bare = race(command("solve"), ["-c", "pass"], text=random_maze(random, 4), rounds=21)
    yield (
        "`solve`, one small level, and `python -c pass`",
        against(ours, bare),
        "6x as long",
        ours <= 6 * bare,
    )
    for puzzle, target in (("maze", 0), ("block", 0.15)):
        times = [_generating(puzzle, str(random.random())) for _ in range(SEEDS)]
        yield (
            f"`generate {puzzle}`, a 30-move level, {SEEDS} seeds",
            f"median {ms(median(times))}, longest {ms(max(times))}",
            ms(target) if target else "",
            median(times) <= target,
        )
    yield from _by_the_number_of_stones(random)
    yield _late_mistake(random)
    yield _a_class(random)
    for name, text in large_levels(random).items():
        moves = solve(read_levels(text)[0].plan.rules()).moves
        with TemporaryDirectory() as folder:
            (file := Path(folder, "level.txt")).write_text(text)
            commands = command("check", file), command("verify", file, moves)
            checking, verifying = race(*commands, rounds=1)
        yield f"`check` and `verify`, {name}", f"{ms(checking)}, {ms(verifying)}", "", True
    with TemporaryDirectory() as folder:
        examples, gif = ROOT / "levels" / "examples", Path(folder, "demo.gif")
        (taken,) = race(command("check", *examples.iterdir()))
        yield "`check`, the example files", ms(taken), "", True
        (taken,) = race(command("demo", examples / "maze.txt", "--out", gif), rounds=1)
        yield (
            "`demo --out`, the example maze",
            f"{taken:.1f} s, {gif.stat().st_size / 1e6:.1f} MB",
            "",
            True,
        )


def _against_baseline(random: Random) -> Iterator[Row]:
    sets = {
        f"`{name}`": (ROOT / "tests" / "cases" / f"{name}.txt").read_text()
        for name in ("heavy-mummy", "heavy-block")
    }
    sets["100 fresh 10 x 10 mazes"] = "".join(most_searching(random_maze, random, 10, 100, of=3000))
    sets["40 fresh 25 x 25 stages"] = "".join(most_searching(random_stage, random, 25, 40, of=400))
    for name, text in sets.items():
        ours, theirs = race(command("solve"), [BASELINE], text=text)
        ratio = 5 if "+-" in text else 12
        what = f"`solve` and the baseline, {name}"
        yield what, against(ours, theirs), f"{ratio}x as fast", ratio * ours <= theirs
        if "+-" in text:
            with _one_core():
                ours, theirs = race(command("solve"), [BASELINE], text=text, rounds=3)
            yield f"{what}, one core", against(ours, theirs), "3x as fast", 3 * ours <= theirs


@contextmanager
def _one_core() -> Iterator[None]:
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def _generating(puzzle: str, seed: str) -> float:
    start = perf_counter()
    Generation(Request(PUZZLES[puzzle].recipe(), seed, min_moves=30)).finish()
    return perf_counter() - start


def _by_the_number_of_stones(random: Random) -> Iterator[Row]:
    """On generated chambers, with the making of their tables."""
    rates = []
    for recipe in PUZZLES["maze"].recipes():
        made = (
            Generation(Request(recipe, str(random.random()), (6, 6))).finish() for _ in range(8)
        )
        plans = [each.level.plan for each in made if each.level]
        start = perf_counter()
        states = sum(solve(plan.rules()).states for plan in plans * 5)
        rates.append(states / (perf_counter() - start))
    what = "States a second in 6 x 6 chambers, with 0, 1 and 2 stones"
    yield (
        what,
        "; ".join(f"{x:,.0f}" for x in rates),
        "half of the first",
        2 * min(rates) >= rates[0],
    )


def _a_class(random: Random) -> Row:
    """Half of the exam has a stone. Each heuristic is also checked on every state."""
    seed, source = random.randrange(10**6), Path(heuristics.__file__).read_text()
    exam = [*generate("maze", seed, 10, stone=True), *generate("maze", seed, 10)]
    with TemporaryDirectory() as folder:
        for student, name in zip(range(120), cycle(heuristics.__all__)):
            Path(folder, f"{student}.py").write_text(f"{source}\nheuristic = {name}\n")
        marking = command(
            "compare", "-", "--heuristic", f"{folder}/*.py", "--sheet", f"{folder}/marks"
        )
        (taken,) = race(marking, text="".join(map(str, exam)), rounds=1)
    return "`compare`, 120 heuristics on 20 levels", f"{taken:.0f} s", "60 s", taken <= 60


def _late_mistake(random: Random) -> Row:
    some = "".join(make(random, 10) for _ in range(500) for make in (random_maze, random_stage))
    text = some * (30_000_000 // len(some)) + "1 3 2\nS?G\n"
    (taken,) = race(command("solve"), text=text, rounds=1, status=2)
    return "`solve` reports a mistake at the end of 30 MB", f"{taken:.1f} s", "5 s", taken <= 5


def _against_peer(peer: Path) -> Iterator[Row]:
    text = (SHARED / "cases" / "bloxorz-33.txt").read_text()
    ours, theirs, bare = race(
        command("solve", "--moves"),
        [peer, "coolmath.json"],
        ["-c", "import json"],
        text=text,
        rounds=9,
        folder=peer.parent,
    )
    levels = read_levels(text)
    solving = median(
        repeat(
            lambda: [solve(level.plan.rules()) for level in levels],
            "gc.enable()",
            number=1,
            repeat=9,
        )
    )
    yield (
        "`bloxorz-33` and its peer, solving",
        against(solving, theirs - bare),
        "5x as fast",
        5 * solving <= theirs - bare,
    )
    yield (
        "`bloxorz-33` and its peer, whole process",
        against(ours, theirs),
        "no slower",
        ours <= theirs,
    )
