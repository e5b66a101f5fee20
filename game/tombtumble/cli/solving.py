"""Solves many levels in order, on more cores once that is seen to pay.

This process works from the first level on, while workers work from the last one back. It never
waits for them, so a worker that is slow to start, or dies, costs only its help.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from time import perf_counter
from typing import TYPE_CHECKING

from tombtumble.cli.progress import SolvingBar
from tombtumble.core.model import STATE_LIMIT, Level, Plan
from tombtumble.core.search import Solution, solver_for

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

TRIAL_SECONDS = 0.01  # of solving on one core, from which the rest is estimated
SECONDS_A_WORKER = 0.15  # the least work that pays for starting one
REPORT_SECONDS = 0.003  # between a worker's reports


def solutions(levels: Sequence[Level], spelled: bool = False) -> Iterator[Solution]:
    """Moves are spelled only where they are asked for, since that takes time."""
    plans, spare_cores, start = [level.plan for level in levels], _cores() - 1, perf_counter()
    pipes: list[Connection] = []
    solved: dict[int, Solution] = {}  # by the workers
    with SolvingBar(len(plans)) as bar, ExitStack() as cleanup:
        for index, plan in enumerate(plans):
            seconds, left = perf_counter() - start, len(plans) - index
            if spare_cores and index and seconds >= TRIAL_SECONDS:
                worth = int(seconds / index * left / SECONDS_A_WORKER)
                if workers := min(spare_cores, worth, left - 1):
                    jobs = list(enumerate(plans))[:index:-1]
                    pipes, spare_cores = _start_workers(jobs, workers, spelled, cleanup), 0
            if index not in solved:
                _collect(pipes, solved)
            yield bar.counted(solved.get(index) or _solve(plan, spelled, STATE_LIMIT, bar))


def _solve(plan: Plan, spelled: bool, limit: int, bar: SolvingBar | None = None) -> Solution:
    rules = plan.rules()
    solver = solver_for(rules, rules.opening.state, limit)
    for _ in solver.slices():
        if bar:
            bar.tick(solver)
    if spelled:
        return Solution.of(solver, rules, rules.opening.state)
    return Solution(solver.answer, "", solver.states)


def _start_workers(
    jobs: list[tuple[int, Plan]], workers: int, spelled: bool, cleanup: ExitStack
) -> list[Connection]:
    """Between them they get one search's worth of memory."""
    import signal
    from multiprocessing import Pipe, Process  # slow to import, and most files never need it

    pipes = []
    # Workers inherit this, so that Ctrl+C is heard only here.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for first in range(workers):
            ours, theirs = Pipe(duplex=False)
            arguments = jobs[first::workers], spelled, STATE_LIMIT // workers, ours, theirs
            worker = Process(target=_work, args=arguments, daemon=True)
            worker.start()
            cleanup.callback(worker.join)
            cleanup.callback(worker.kill)
            theirs.close()
            pipes.append(ours)
    finally:
        signal.signal(signal.SIGINT, handler)
    return pipes


def _collect(pipes: list[Connection], solved: dict[int, Solution]) -> None:
    for pipe in pipes:
        with suppress(EOFError, OSError):  # its worker has ended
            while pipe.poll():
                solved.update(pipe.recv())


def _work(
    jobs: list[tuple[int, Plan]], spelled: bool, limit: int, other_end: Connection, pipe: Connection
) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    other_end.close()  # so that the pipe breaks if the main process is killed
    solved, reported = {}, perf_counter()
    with suppress(BrokenPipeError):
        for index, plan in jobs:
            solution = _solve(plan, spelled, limit)
            if solution.answer is not None or limit == STATE_LIMIT:  # or it needs the whole limit
                solved[index] = solution
            if perf_counter() - reported >= REPORT_SECONDS:
                pipe.send(solved)
                solved, reported = {}, perf_counter()
        pipe.send(solved)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
