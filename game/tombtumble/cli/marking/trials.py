"""Runs each trial in a process of its own, on every core, within limits of CPU time and memory."""

from __future__ import annotations

import json
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from multiprocessing import get_context
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

import psutil

from tombtumble.cli.marking.students import HEURISTIC
from tombtumble.cli.marking.worker import OUTPUT, Task, Trial, work
from tombtumble.cli.solving import FORKS, cores
from tombtumble.teaching.heuristics import HeuristicCheck

LOOK_SECONDS = 0.05  # between looks at what each has used
LEAST_SHARE = 0.05  # of a core; one that uses less for a whole time limit is asleep
TIMES_FOR_A_CHECK = 5  # the limit, since it visits every state and the search only a few
KEPT_OUTPUT = 2_000  # bytes


class Limits(NamedTuple):
    seconds: float
    gigabytes: float


def trials(tasks: Iterable[tuple[int, Task]], limits: Limits) -> Iterator[tuple[int, Trial]]:
    """Each under its task's number, as it ends."""
    waiting, running = iter(tasks), dict[int, _Run]()
    try:
        while True:
            for number, task in islice(waiting, cores() - len(running)):
                running[number] = _Run(task, limits)
            if not running:
                return
            wait([run.pipe for run in running.values()], LOOK_SECONDS)
            for number, run in list(running.items()):
                if trial := run.result():
                    printed = running.pop(number).end()
                    yield number, trial._replace(used=tuple(run.used), printed=printed)
    finally:
        for run in running.values():
            run.end()


class _Run:
    def __init__(self, task: Task, limits: Limits) -> None:
        self._limits, self._is_checked = limits, task.submission.kind == HEURISTIC
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self._folder = Path(self._scratch.name).resolve()
        context = get_context("fork") if FORKS else get_context("spawn")
        self.pipe, theirs = context.Pipe(duplex=False)
        self._worker = context.Process(target=work, args=(task, self._folder, theirs))
        sys.stdout.flush()  # or a forked worker would hold a copy of what is not yet written
        with theirs:
            self._worker.start()
        self._process = psutil.Process(self._worker.pid)
        self.used: list[str] = []
        self._searched: Trial | None = None  # while its heuristic is checked
        self._before: tuple[float, int] | None = None  # what it had used as this part began
        self._looked = self._stirred = monotonic()
        self._used_when_stirred, self._tail = 0.0, b""

    def result(self) -> Trial | None:
        """None while it goes on."""
        try:
            while self.pipe.poll():
                if trial := self._take(json.loads(self.pipe.recv_bytes())):
                    return trial
        except (EOFError, OSError):
            return Trial(failure="error", why="its process ended with no answer")
        if self._before and monotonic() - self._looked >= LOOK_SECONDS:
            self._looked = monotonic()
            self._keep_the_end_of_its_output()
            return self._past_a_limit(*self._before)
        return None

    def end(self) -> str:
        """Gives the end of what it printed."""
        if self._worker.pid and sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._worker.pid, signal.SIGKILL)  # with any processes that it started
        self._worker.kill()
        self._worker.join()
        self._worker.close()
        self.pipe.close()
        self._keep_the_end_of_its_output()
        self._scratch.cleanup()
        return self._tail.decode(errors="replace")

    def _take(self, message: str | list[object] | None) -> Trial | None:
        if isinstance(message, str):
            self.used.append(message)
            return None
        trial = Trial.read(message) if message else None
        if trial and (trial.seconds or 0) > self._limits.seconds:
            return self._timeout(f"{self._limits.seconds:g} s of CPU time")
        if trial and (trial.failure or self._searched or not self._is_checked):
            return trial
        self._searched, self._before = trial, self._usage(alone=True)
        self._stirred, self._used_when_stirred = monotonic(), self._before[0]
        return None

    def _past_a_limit(self, seconds_before: float, bytes_before: int) -> Trial | None:
        (seconds, size), (most_seconds, most_gigabytes) = self._usage(), self._limits
        if size - bytes_before > most_gigabytes * 1e9:
            return Trial(failure="error", why=f"it took more than {most_gigabytes:g} GB of memory")
        allowed = most_seconds * (TIMES_FOR_A_CHECK if self._searched else 1)
        if seconds - seconds_before > allowed:
            return self._timeout(f"{allowed:g} s of CPU time")
        patience = max(1, most_seconds)
        if seconds - self._used_when_stirred > LEAST_SHARE * patience:
            self._stirred, self._used_when_stirred = monotonic(), seconds
        is_asleep = monotonic() - self._stirred > patience
        return self._timeout(f"{patience:g} s asleep") if is_asleep else None

    def _timeout(self, spent: str) -> Trial:
        if self._searched:
            why = f"Not checked on every state within {spent}; a longer --timeout would tell."
            return self._searched._replace(check=HeuristicCheck(why=why))
        return Trial(seconds=self._limits.seconds, failure="timeout", why=f"no answer in {spent}")

    def _usage(self, alone: bool = False) -> tuple[float, int]:
        """The CPU seconds and the bytes of the worker, and of all that it has started."""
        seconds, size = 0.0, 0
        with suppress(psutil.Error):
            for each in [self._process, *([] if alone else self._process.children(recursive=True))]:
                seconds, size = seconds + sum(each.cpu_times()[:4]), size + each.memory_info().rss
        return seconds, size

    def _keep_the_end_of_its_output(self) -> None:
        """It is emptied as it goes, so that an endless print cannot fill the disk."""
        with suppress(OSError), (self._folder / OUTPUT).open("r+b") as file:
            size = file.seek(0, os.SEEK_END)
            file.seek(max(0, size - KEPT_OUTPUT))
            self._tail = (self._tail + file.read(KEPT_OUTPUT))[-KEPT_OUTPUT:]
            file.truncate(0)
