import errno
import io
import multiprocessing
import os
import signal
import subprocess
import sys
import threading

import pytest
from samples import CASES, MAZE, ROOT, SPLIT, STAGE

from tombtumble.cli import progress, solving
from tombtumble.core.solver.search import solve
from tombtumble.files.reader import read_levels

COMMAND = [sys.executable, ROOT / "main.py"]
FORKING = sorted({False, solving.FORKS})


@pytest.fixture(params=FORKING)
def eager(request, monkeypatch):
    """Two workers start after the first level."""
    monkeypatch.setattr(solving, "FORKS", request.param)
    monkeypatch.setattr(solving, "cores", lambda: 3)
    monkeypatch.setattr(solving, "TRIAL_SECONDS", 0)
    monkeypatch.setattr(solving, "SECONDS_A_WORKER", 1e-9)


def test_workers_give_the_same_solutions_in_order(monkeypatch, eager):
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


@pytest.mark.parametrize(
    ("owner", "error"),
    [
        (multiprocessing.process.BaseProcess, OSError(errno.EAGAIN, "no more processes")),
        (threading.Thread, RuntimeError("no more threads")),
    ],
)
def test_it_goes_on_alone_if_no_worker_starts(monkeypatch, capfd, eager, owner, error):
    def refuse(_):
        raise error

    monkeypatch.setattr(owner, "start", refuse)
    solutions = solving.solutions(read_levels((MAZE + STAGE) * 3))
    assert [solution.answer for solution in solutions] == [4, 6] * 3
    assert (multiprocessing.active_children(), capfd.readouterr().err) == ([], "")


def run_with_workers(tmp_path, forks, levels, prelude):
    """Solves in a process of its own. It and its worker run the prelude as they load."""
    (tmp_path / "levels").write_text(levels)
    (tmp_path / "run.py").write_text(f"""
import multiprocessing, sys, threading
sys.path.insert(0, {str(ROOT / "game")!r})
from tombtumble.cli import main, solving
{prelude}
if __name__ == "__main__":
    solving.FORKS, solving._cores = {forks}, lambda: 2
    solving.TRIAL_SECONDS, solving.SECONDS_A_WORKER = 0, 1e-9
    sys.exit(main.main(["solve", "levels"]))
""")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-u", "run.py"], cwd=tmp_path, text=True, **pipes)


def test_a_spawned_worker_that_never_loads_is_not_waited_for(tmp_path):
    never_loads = "if __name__ != '__main__': threading.Event().wait(60)"
    wide = "1 100 2\nS..G" + "." * 96 + "\n"  # together, more than a pipe holds
    with run_with_workers(tmp_path, False, wide * 3000, never_loads) as process:
        assert process.communicate(timeout=30) == ("2\n" * 3000, "")


@pytest.mark.parametrize("forks", FORKING)
def test_a_worker_in_a_long_search_ends_with_the_main_process(tmp_path, forks):
    stalls = """
def stall(plan, *_):
    if plan.puzzle == "maze":
        return solving.Solution(4, "", 0)
    if multiprocessing.parent_process():
        print("searching", file=sys.stderr, flush=True)
    threading.Event().wait(60)
solving._solve = stall"""
    with run_with_workers(tmp_path, forks, MAZE + STAGE * 2, stalls) as process:
        assert process.stderr.readline() == "searching\n"
        process.terminate()
        assert process.communicate(timeout=30)[1] == ""  # the pipes close only when all have gone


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
