"""Solves many levels in order, on more cores once that is seen to pay.

This process works from the first level on, while workers work from the last one back. It never
waits for them, so a worker that is slow to start, or dies, costs only its help.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from time import perf_counter
from typing import TYPE_CHECKING

from tombtumble.cli.progress import SolvingBar
from tombtumble.core.model import STATE_LIMIT, Level, Plan, finish
from tombtumble.core.solver.search import Solution, solving

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

TRIAL_SECONDS = 0.01  # of solving on one core, from which the rest is estimated
SECONDS_A_WORKER = 0.15  # the least work that pays for starting one
REPORT_SECONDS = 0.003  # between a worker's reports
FORKS = sys.platform == "linux"  # or spawns; a fork server would have to be waited for
CANNOT_START = (OSError, RuntimeError, ImportError)  # no process, no thread, no multiprocessing

Jobs = list[tuple[int, Plan]]


def solutions(levels: Sequence[Level], spelled: bool = False) -> Iterator[Solution]:
    """Moves are spelled only where they are asked for, since that takes time."""
    plans, spare_cores, start = [level.plan for level in levels], cores() - 1, perf_counter()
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
    watch = bar.tick if bar else None
    return finish(solving(plan.rules(), limit=limit, spelled=spelled, watch=watch))


def _start_workers(jobs: Jobs, workers: int, spelled: bool, cleanup: ExitStack) -> list[Connection]:
    """As many as the system allows. Between them they get one search's worth of memory."""
    import signal

    pipes = []
    # Workers inherit this, so that Ctrl+C is heard only here.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with suppress(*CANNOT_START):
            for first in range(workers):
                pipes.append(_start(jobs[first::workers], spelled, STATE_LIMIT // workers, cleanup))
    finally:
        signal.signal(signal.SIGINT, handler)
    return pipes


def _start(jobs: Jobs, spelled: bool, limit: int, cleanup: ExitStack) -> Connection:
    """A forked worker inherits its jobs. A spawned one takes them only once it has loaded."""
    import pickle
    from multiprocessing import get_context  # slow to import, and most files never need it
    from threading import Thread

    context = get_context("fork") if FORKS else get_context("spawn")
    ours, theirs = context.Pipe()
    arguments = jobs if FORKS else None, spelled, limit, theirs
    worker = context.Process(target=_work, args=arguments, daemon=True)
    with theirs:
        worker.start()
    cleanup.callback(worker.join)
    cleanup.callback(worker.kill)
    if not FORKS:
        Thread(target=_send, args=(ours, pickle.dumps(jobs)), daemon=True).start()
    return ours


def _send(pipe: Connection, pickled: bytes) -> None:
    with suppress(OSError):  # its worker has ended
        pipe.send_bytes(pickled)


def _collect(pipes: list[Connection], solved: dict[int, Solution]) -> None:
    for pipe in pipes:
        with suppress(EOFError, OSError):  # its worker has ended
            while pipe.poll():
                solved.update(pipe.recv())


def _work(jobs: Jobs | None, spelled: bool, limit: int, pipe: Connection) -> None:
    import signal
    from threading import Thread

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    solved, reported = {}, perf_counter()
    with suppress(EOFError, MemoryError, *CANNOT_START):
        Thread(target=end_with_parent, daemon=True).start()
        for index, plan in jobs or pipe.recv():
            solution = _solve(plan, spelled, limit)
            if solution.answer is not None or limit == STATE_LIMIT:  # or it needs the whole limit
                solved[index] = solution
            if perf_counter() - reported >= REPORT_SECONDS:
                pipe.send(solved)
                solved, reported = {}, perf_counter()
        pipe.send(solved)


def end_with_parent() -> None:
    """A main process that is killed cannot stop its workers, so each watches for that."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(0)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
