"""A class is marked as a lecturer would mark it, and no mark depends on anything else."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from samples import HOPELESS, MAZE, ROOT, STAGE

import tombtumble
from tombtumble.cli.main import main
from tombtumble.core.model import finish
from tombtumble.teaching.heuristics import survey

ZERO = "def heuristic(level, state): return 0\n"
MANHATTAN = """
def heuristic(level, state):
    row, column = level.squares(state)[0]
    return abs(row - level.goal[0]) + abs(column - level.goal[1])
"""
BFS = "from tombtumble.searches import bfs\n"
WON_ALREADY = "1\n+-+\n|E \n+-+\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("exam.txt").write_text(f"{MAZE}{STAGE}{HOPELESS}{WON_ALREADY}")


def hand_in(**files):
    for student, text in files.items():
        Path("in", student).mkdir(parents=True, exist_ok=True)
        if text:
            Path("in", student, "work.py").write_text(text, "utf-8")


def rows(capfd, *words, levels="exam.txt --level 1", option="--heuristic"):
    assert main(["compare", *levels.split(), "--json", *words, option, "in/*/work.py"]) == 0
    return [json.loads(line) for line in capfd.readouterr().out.splitlines()]


def search_rows(capfd, *words):
    return rows(capfd, *words, option="--algorithm")


def test_a_heuristic_that_wins_at_par_is_still_caught_guessing_too_many(capfd):
    hand_in(ada=MANHATTAN)
    (row,) = rows(capfd, levels="search --level 7")
    assert (row["verdict"], row["admissible"], row["consistent"]) == ("optimal", False, False)
    assert row["why"] == (
        "upright at 3,2, at the start: it guesses 13, and 9 moves win. "
        "It fails at 186 of 287 states."
    )


@pytest.mark.parametrize(
    ("guess", "marks", "why"),
    [
        ("0", ("optimal", True, True), ""),
        ("2 * (state == level.start)", ("optimal", True, False), "only 0 after one more move, L"),
        ("-level.is_won(state)", ("optimal", False, False), "the win, after LDDR: it guesses -1"),
        ("None", ("error", None, None), "a heuristic gives a number, not None"),
        ("float('nan')", ("error", None, None), "a heuristic gives a number, not nan"),
    ],
)
def test_each_kind_of_heuristic(capfd, guess, marks, why):
    hand_in(ada=f"def heuristic(level, state): return {guess}")
    (row,) = rows(capfd)
    assert (row["verdict"], row["admissible"], row["consistent"]) == marks
    assert why in row["why"]


def test_levels_of_par_0_and_minus_1_are_checked_and_one_too_large_is_not(capfd, monkeypatch):
    hand_in(ada=ZERO)
    marked = rows(capfd, levels="exam.txt")
    assert {(x["verdict"], x["admissible"], *x["used"]) for x in marked} == {("optimal", True)}
    monkeypatch.setattr("tombtumble.cli.marking.exam.survey", lambda level: iter(()))
    assert [(x["verdict"], x["admissible"]) for x in rows(capfd)] == [("optimal", None)]


def test_a_heuristic_that_calls_solve_is_noted_and_pays_for_it(capfd):
    cheat = "import tombtumble\nheuristic = lambda x, s: max(0, tombtumble.solve(x, s).answer)"
    hand_in(ada=ZERO, bob=cheat)
    honest, cheating = rows(capfd)
    assert (honest["used"], cheating["used"]) == ([], ["solve"])
    assert cheating["expanded"] > honest["expanded"]


def test_a_borrowed_search_is_noted_even_if_it_times_out(capfd):
    borrowed = "from tombtumble.searches import astar\ndef search(level):\n    "
    hand_in(ada=borrowed + "return astar(level)", bob=borrowed + "while astar(level): pass")
    marked = search_rows(capfd, "--timeout", "0.3")
    assert [(x["verdict"], x["used"]) for x in marked] == [
        ("optimal", ["astar"]),
        ("timeout", ["astar"]),
    ]


def test_each_trial_has_its_own_data_and_sees_nothing_that_was_written(capfd):
    code = f"""{BFS}import os, sys
def search(level):
    assert open("data.txt").read() == "mine" and sys.argv == ["work.py"]
    for name in "note", os.path.join(os.path.dirname(__file__), "cache"):
        open(name, "x").close()
    return bfs(level)
"""
    hand_in(ada=code, bob=code)
    for student in "ada", "bob":
        Path("in", student, "data.txt").write_text("mine")
    marked = rows(capfd, levels="exam.txt", option="--algorithm")
    assert {row["verdict"] for row in marked} == {"optimal"}
    assert sorted(path.name for path in Path("in/ada").iterdir()) == ["data.txt", "work.py"]


@pytest.mark.parametrize("forks", [True, False])
def test_a_process_pool_is_marked_alike_however_workers_start(capfd, monkeypatch, forks):
    monkeypatch.setattr("tombtumble.cli.marking.trials.FORKS", forks)
    code = f"""{BFS}from multiprocessing import Pool
def solved(level): return bfs(level)
def search(level):
    with Pool(1) as pool:
        return pool.apply(solved, [level])
"""
    hand_in(ada=code)
    assert [(x["verdict"], x["expanded"]) for x in search_rows(capfd)] == [("optimal", None)]


def test_time_is_cpu_time_with_a_backstop_and_memory_is_limited(capfd):
    paused = "for _ in range(8):\n    time.sleep(0.1)\n    sum(range(1_000_000))"
    hand_in(
        ada=f"{BFS}import time\n{paused}\nsearch = bfs",
        bob="import time\ntime.sleep(60)",
        cy="kept = []\nwhile True: kept.append(b'x' * 10_000_000)",
    )
    marked = search_rows(capfd, "--timeout", "0.7", "--memory", "0.05")
    assert [(x["verdict"], x["why"]) for x in marked] == [
        ("optimal", ""),
        ("timeout", "no answer in 1 s asleep"),
        ("error", "it took more than 0.05 GB of memory"),
    ]


@pytest.mark.parametrize(
    ("code", "why"),
    [
        (ZERO, "no function 'search'; its heuristic goes with --heuristic"),
        ("search = lambda x: [x.start]", "its moves, such as 'RRD', not a list of states"),
        ("search = lambda x: list(x.successors(x.start))", "not a list of (move, state) pairs"),
        ("search = lambda x: x.is_won(next(x.successors(x.start)))", "a (move, state) pair, not"),
        ("search = lambda x: x.successors(x.step(x.start, 'L'))", "(outcome, state) pair, not"),
    ],
)
def test_a_slip_is_named(capfd, code, why):
    hand_in(ada=code)
    (row,) = search_rows(capfd)
    assert (row["verdict"], row["expanded"]) == ("error", None)
    assert why in row["why"]


def test_the_sheet_has_a_fair_row_and_a_page_for_everyone(capfd):
    loud = "print('<script>x</script>')\ndef heuristic(level, state): return 1 / 0"
    hand_in(**{"=ada": ZERO, "李": MANHATTAN, "bob": loud, "cy": "def (", "dee": None})
    rows(capfd, "--sheet", "marks", levels="exam.txt")
    with Path("marks/grades.csv").open(encoding="utf-8-sig") as file:
        grades = {row["student"]: row for row in csv.DictReader(file)}
    shares = {student: row["share_of_bfs"] for student, row in grades.items()}
    assert shares.keys() == {"'=ada", "李", "bob", "cy", "dee"}
    assert (shares["'=ada"], shares["cy"], shares["dee"]) == ("1.0", "", "")
    assert "No such file" in grades["dee"]["first_fault"]
    pages = {
        name: Path("marks", row["feedback"]).read_text("utf-8") for name, row in grades.items()
    }
    assert "data:image/jpeg" in pages["李"]
    assert "&lt;script&gt;x" in pages["bob"]
    assert "File &quot;work.py&quot;, line 2" in pages["bob"]
    assert "SyntaxError" in pages["cy"]


def run_compare(*words, **options):
    command = [sys.executable, ROOT / "main.py", "compare", "exam.txt", *words]
    return subprocess.Popen(command, stdout=subprocess.PIPE, **options)


def test_redirected_text_is_utf_8_whatever_the_code_page():
    hand_in(李=ZERO)
    legacy = os.environ | {"PYTHONIOENCODING": "cp1252"}
    printed, _ = run_compare("--csv", "--heuristic", "in/*/work.py", env=legacy).communicate()
    assert "李" in printed.decode()


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_keeps_the_rows_that_are_finished():
    reached = Path("reached").resolve()
    waits = f"if level.puzzle == 'block':\n        open({str(reached)!r}, 'w')\n        while 1: 0"
    hand_in(ada=f"{BFS}def search(level):\n    {waits}\n    return bfs(level)")
    process = run_compare("--json", "--algorithm", "in/ada/work.py")
    while not reached.exists() and process.poll() is None:
        time.sleep(0.05)
    time.sleep(1)
    process.send_signal(signal.SIGINT)
    printed, _ = process.communicate()
    assert (process.returncode, json.loads(printed.splitlines()[0])["verdict"]) == (130, "optimal")


def test_work_on_this_level_counts_even_as_the_file_loads_and_a_self_test_does_not(capfd):
    loading = "import tombtumble\ntombtumble.solve(tombtumble.load({!r})[0])\n" + ZERO
    hand_in(ada=loading.format("search"), bob=loading.format(str(Path("exam.txt").resolve())))
    honest, early = rows(capfd)
    assert (honest["used"], early["used"]) == ([], ["solve"])
    assert early["expanded"] == honest["expanded"] + 10
    assert "on a copy of the level, or by solve" in early["why"]


def test_a_heuristic_too_slow_to_prove_is_neither_failed_nor_given_a_share(capfd):
    last = finish(survey(tombtumble.load("search")[6])).states[-1]  # which A* never meets
    hand_in(ada=f"def heuristic(level, state):\n    while state == {last}: pass\n    return 0\n")
    (row,) = rows(capfd, "--timeout", "0.2", "--sheet", "marks", levels="search --level 7")
    assert (row["verdict"], row["admissible"]) == ("optimal", None)
    (grades,) = csv.DictReader(Path("marks/grades.csv").read_text("utf-8-sig").splitlines())
    assert (grades["unchecked"], grades["share_of_bfs"]) == ("1", "")


def test_a_student_who_is_marked_alone_is_still_named(capfd):
    hand_in(ada=ZERO)
    rows(capfd, "--sheet", "marks")
    assert "<h1>ada/work</h1>" in Path("marks/ada-work.html").read_text("utf-8")
