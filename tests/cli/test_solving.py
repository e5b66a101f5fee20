import io
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest
from samples import CASES, MAZE, ROOT, SPLIT, STAGE

from tombtumble.cli import progress, solving
from tombtumble.core.search import solve
from tombtumble.files.reader import read_levels

COMMAND = [sys.executable, ROOT / "main.py"]


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods()[:2])
def test_workers_give_the_same_solutions_in_order(monkeypatch, method):
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context(method).Process)
    monkeypatch.setattr(solving, "_cores", lambda: 3)
    monkeypatch.setattr(solving, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(solving, "SECONDS_A_WORKER", 1e-9)
    monkeypatch.setattr(solving, "STATE_LIMIT", 100)  # more than a worker's share for some
    levels = read_levels((CASES / "corners.txt").read_text() + SPLIT)
    solutions = solving.solutions(levels, spelled=True)
    got = [next(solutions), next(solutions)]
    for worker in multiprocessing.active_children():
        worker.join()
    solved_here, alone = [], solving._solve
    monkeypatch.setattr(
        solving, "_solve", lambda *given: solved_here.append(given) or alone(*given)
    )
    assert [*got, *solutions] == [solve(level.plan.rules(), 100) for level in levels]
    assert 0 < len(solved_here) < len(levels) / 2


def test_progress_within_a_level_shows_only_on_a_terminal(monkeypatch):
    monkeypatch.setattr(progress, "FIRST_WAIT", 0)
    for on_terminal in (True, False):
        monkeypatch.setattr(sys, "stderr", io.StringIO())
        sys.stderr.isatty = lambda on_terminal=on_terminal: on_terminal
        list(solving.solutions(read_levels(MAZE)))
        assert ("of at most 5,000,000 states" in sys.stderr.getvalue()) == on_terminal


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_stops_every_process_without_a_traceback():
    command = [sys.executable, "-u", *COMMAND[1:], "solve", *[CASES / "heavy-mummy.txt"] * 20]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        for _ in range(20):
            process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=30)  # the pipes close only when all have gone
    assert (process.returncode, errors) == (130, b"")


@pytest.mark.skipif(os.name != "posix", reason="closes a stream with the shell")
@pytest.mark.parametrize(
    ("closing", "status", "said"),
    [("<&-", 2, "<stdin>: standard input is closed"), (">&-", 2, "<stdout>: "), ("2>&-", 0, "6")],
)
def test_a_closed_stream_gives_no_traceback(closing, status, said):
    command = ["sh", "-c", f'"$@" solve {closing}', "sh", *COMMAND]
    done = subprocess.run(command, input=STAGE, capture_output=True, text=True)
    (line,) = (done.stdout + done.stderr).splitlines()
    assert done.returncode == status
    assert line.startswith(said)
