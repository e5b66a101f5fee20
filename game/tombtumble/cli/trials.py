"""Runs one search on one level in a process of its own, so that nothing it does harms the rest."""

from __future__ import annotations

import json
import os
import signal
import sys
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from threading import Thread
from time import perf_counter
from typing import NamedTuple

from tombtumble.api import LoadedLevel, record
from tombtumble.cli.solving import FORKS, end_with_parent
from tombtumble.cli.students import Submission
from tombtumble.core.model import Level
from tombtumble.teaching.algorithms import moves_in

LONGEST_ANSWER = 5_000_000  # moves; no search may keep more states


class Trial(NamedTuple):
    moves: str | None = None
    expanded: int | None = None
    seconds: float | None = None
    failure: str = ""  # "timeout" or "error"
    why: str = ""


def trial(submission: Submission, level: Level, timeout: float) -> Trial:
    context = get_context("fork") if FORKS else get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    worker = context.Process(target=_work, args=(submission, level, theirs))
    sys.stdout.flush()  # or a forked worker would hold a copy of what is not yet written
    with theirs:
        worker.start()
    try:
        ours.recv_bytes()  # it has started, and the student's time begins
        if not ours.poll(timeout):
            return Trial(seconds=timeout, failure="timeout", why=f"no answer in {timeout:g} s")
        return Trial(*json.loads(ours.recv_bytes()))
    except (EOFError, OSError):
        return Trial(failure="error", why="its process ended with no answer")
    finally:
        if worker.pid and sys.platform != "win32":
            with suppress(OSError):
                os.killpg(worker.pid, signal.SIGKILL)  # with any processes that it started
        worker.kill()
        worker.join()
        ours.close()


def _work(submission: Submission, level: Level, pipe: Connection) -> None:
    if sys.platform != "win32":
        os.setsid()
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    sys.stdout = sys.stderr = os.fdopen(nowhere, "w", errors="replace")
    Thread(target=end_with_parent, daemon=True).start()
    recorded = record(LoadedLevel(level))
    recorded.describe(recorded.start)  # so that compiling the level is not timed
    pipe.send_bytes(b"")
    try:
        with submission.own_imports():
            search = submission.load().search
            start = perf_counter()
            answer = search(recorded)
            seconds, moves = perf_counter() - start, moves_in(answer)
        result = Trial(moves and moves[:LONGEST_ANSWER], recorded.expanded, round(seconds, 6))
    except BaseException as error:  # even `exit()`
        result = Trial(None, recorded.expanded, None, "error", submission.in_one_line(error))
    pipe.send_bytes(json.dumps(result).encode())
