"""What happens within a trial's own process."""

from __future__ import annotations

import json
import multiprocessing
import os
import random
import sys
from collections.abc import Iterator
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from time import process_time
from typing import Any, NamedTuple

from tombtumble.api import RecordedLevel
from tombtumble.cli.marking import desk
from tombtumble.cli.marking.exam import Question
from tombtumble.cli.marking.students import HEURISTIC, Submission
from tombtumble.cli.marking.watch import Watch
from tombtumble.cli.solving import end_with_parent
from tombtumble.core.model import State
from tombtumble.teaching import heuristics
from tombtumble.teaching.algorithms import astar_with, moves_in

LONGEST_ANSWER = 5_000_000  # moves; no search may keep more states
OUTPUT, DESK = "printed", "desk"  # within a trial's folder


class Task(NamedTuple):
    submission: Submission
    files: list[Path]  # its own first
    question: Question


class Trial(NamedTuple):
    moves: str | None = None
    expanded: int | None = None
    seconds: float | None = None
    used: tuple[str, ...] = ()
    failure: str = ""  # "timeout" or "error"
    why: str = ""
    traceback: str = ""
    printed: str = ""  # the end of it
    check: heuristics.HeuristicCheck = heuristics.HeuristicCheck()

    @classmethod
    def read(cls, fields: list[Any]) -> Trial:
        return cls(*fields[:-1])._replace(check=heuristics.HeuristicCheck(*fields[-1]))


def work(task: Task, folder: Path, pipe: Connection) -> None:
    """Sends None as the student's time begins, any solver's name, and each part's trial."""

    def send(message: object) -> None:
        """As JSON, since unpickling would run whatever a student's process sent."""
        pipe.send_bytes(json.dumps(message).encode())

    _withdraw(folder / OUTPUT)
    submission, level = task.submission, RecordedLevel(task.question.level)
    watch = Watch(level, send)
    if submission.path:
        sys.path.insert(0, str(submission.path.parent))  # for any module that was not copied
        submission.path = desk.move_to(folder / DESK, task.files)
        sys.argv = [submission.path.name]
        watch.start()
    level.describe(level.start)  # so that compiling the level is not timed
    send(None)
    try:
        with submission.own_imports():
            for trial in _parts(task, level, watch):
                send(trial)
    except BaseException as error:  # even `exit()`
        why, told = submission.in_one_line(error), submission.traceback(error)
        if not watch.is_loaded and isinstance(error, SystemExit | EOFError):
            why += ". Put whatever runs the file under `if __name__ == '__main__':`"
        send(Trial(failure="error", why=why, traceback=told))


def _parts(task: Task, level: RecordedLevel, watch: Watch) -> Iterator[Trial]:
    """The search, and then any check of its heuristic."""
    algorithm, guesses = task.submission.load(), dict[State, object]()
    heuristic = algorithm.heuristic if task.submission.kind == HEURISTIC else None

    def guess(_: object, state: State) -> Any:
        """Once for each state, so that the guesses that are checked are those that A* was given."""
        if state not in guesses:
            assert heuristic
            guesses[state] = heuristic(level, state)
        return guesses[state]

    watch.is_loaded, start = True, process_time()
    moves = moves_in((astar_with(guess) if heuristic else algorithm).search(level))
    seconds, expanded = round(process_time() - start, 6), level.expanded + watch.elsewhere
    note = f"{watch.elsewhere:,} of its expansions were on a copy of the level, or by solve."
    why = note if watch.elsewhere else ""
    yield (trial := Trial(moves and moves[:LONGEST_ANSWER], expanded, seconds, why=why))
    if heuristic:
        yield trial._replace(
            check=heuristics.check(level, task.question.survey, partial(guess, level))
        )


def _withdraw(output: Path) -> None:
    """From the marker's terminal, and from all that would differ between systems."""
    if sys.platform != "win32":
        os.setsid()
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    printed = output.open("a", encoding="utf-8", errors="replace", buffering=1)
    sys.stdout = sys.stderr = printed
    for stream in (1, 2):
        os.dup2(printed.fileno(), stream)
    multiprocessing.set_start_method("spawn", force=True)
    random.seed(0)
    Thread(target=end_with_parent, daemon=True).start()
